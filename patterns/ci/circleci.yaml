- id: ci/circleci-token
  when:
    output: please set a token with 'circleci setup'
  cause: The CircleCI CLI has no API token.
  fixes:
    - run: circleci setup && {{ command }}
  examples:
    - command: circleci context list
      exit: 255
      source: documented, circleci 0.1.34770 source
      output: 'Error: please set a token with ''circleci setup'''
      fix: circleci setup && circleci context list

- id: ci/circleci-no-config
  when:
    output: 'Could not load config file at \.circleci/config\.yml'
  cause: There is no .circleci/config.yml in this folder.
  fixes:
    - run: cd {{ path(git.root) }} && {{ command }}
      if: git.root and is_dir(git.root ~ '/.circleci')
    - advice: Run it from the repository's root, or give the file's path.
      otherwise: true
  examples:
    - &circleci-no-config
      command: circleci config validate
      exit: 255
      source: documented, circleci 0.1.34770 source
      output: 'Error: Could not load config file at .circleci/config.yml: open .circleci/config.yml: no such file or directory'
      fix: Run it from the repository's root
    - { <<: *circleci-no-config, env: { PWD: /home/dev/app/src }, files: { /home/dev/app/.git/HEAD: 'ref: refs/heads/main', /home/dev/app/.circleci/: '' }, fix: cd .. && circleci config validate }
