- id: git/hook-cannot-start
  when:
    output: '^(?:fatal|error): cannot (?:run|exec|spawn) ''?(?<hook>[^\s'':]*(?:hooks|\.husky)/[\w/-]+)''?: (?:No such file|Exec format)'
  cause: 'The #! line of {{ hook }} is missing, names no installed program, or ends in CRLF.'
  fixes:
    - run: 'perl -pi -e ''s/\r$//'' {{ hook }} && {{ command }}'
      if: '''\r'' in read(hook)'
    - run: pre-commit install && {{ command }}
      if: '''pre-commit.com'' in read(hook)'
      otherwise: true
    - advice: 'Make its first line #!/bin/sh or another interpreter that exists, with LF line endings; or reinstall the hook.'
      otherwise: true
  examples:
    - command: git commit -m x
      source: captured, git 2.39
      output: 'fatal: cannot run .git/hooks/pre-commit: No such file or directory'
      fix: 'Make its first line #!/bin/sh or'

- id: git/hook-changed-files
  when:
    output: '^- files were modified by this hook'
  cause: A pre-commit hook reformatted files, and its changes are not staged.
  fixes:
    - run: git add -u && {{ command }}
      if: command.has('commit') and 'Unstaged files detected' not in output
    - advice: Review the hook's changes with git diff, git add those files, and run it again.
      otherwise: true
  examples:
    - command: git commit -m x
      source: documented, pre-commit 4.7.0 source
      output: |
        trim trailing whitespace.................................................Failed
        - hook id: trailing-whitespace
        - files were modified by this hook
      fix: git add -u && git commit -m x

- id: git/pre-commit-gone
  when:
    output: '^`pre-commit` not found\.\s+Did you forget to activate your virtualenv'
  cause: The hook needs pre-commit, which is not on PATH.
  fixes:
    - run: '{{ python.activate(python.venv) }} && {{ command }}'
      if: python.venv_has('pre-commit')
    - run: '{{ python.pip }} install pre-commit && pre-commit install && {{ command }}'
  examples:
    - command: git commit -m x
      source: documented, pre-commit 4.7.0 source
      output: '`pre-commit` not found.  Did you forget to activate your virtualenv?'
      programs: [pip]
      fix: python3 -m pip install pre-commit && pre-commit install && git commit -m x

- id: git/pre-commit-no-config
  when:
    output: '^No \.pre-commit-config\.yaml file was found'
  cause: The pre-commit hook is installed, but this branch has no configuration for it.
  fixes:
    - run: '{{ command.env(''PRE_COMMIT_ALLOW_NO_CONFIG'', ''1'') }}'
    - advice: If no branch uses it any more, run pre-commit uninstall.
  examples:
    - command: git commit -m x
      source: captured, pre-commit 4.7
      output: No .pre-commit-config.yaml file was found
      fix: PRE_COMMIT_ALLOW_NO_CONFIG=1 git commit -m x

- id: git/pre-commit-config-unstaged
  when:
    output: Your pre-commit configuration is unstaged
  cause: .pre-commit-config.yaml has changes that are not staged.
  fixes:
    - run: git add .pre-commit-config.yaml && {{ command }}
  examples:
    - command: git commit -m x
      source: documented, pre-commit 4.7.0 source
      output: '[ERROR] Your pre-commit configuration is unstaged.'
      fix: git add .pre-commit-config.yaml && git commit -m x

- id: git/pre-commit-hooks-path
  when:
    output: 'Cowardly refusing to install hooks with `core\.hooksPath` set'
  cause: core.hooksPath sends git to other hooks.
  fixes:
    - advice: git config --unset-all core.hooksPath (with --global if it is set there) lets it install, and switches off the hooks in that folder.
  examples:
    - command: pre-commit install
      source: documented, pre-commit 4.7.0 source
      output: '[ERROR] Cowardly refusing to install hooks with `core.hooksPath` set.'
      fix: git config --unset-all core.hooksPath

- id: git/pre-commit-stale-cache
  when:
    output: 'InvalidManifestError:\s+=*>? ?\S*\.pre-commit-hooks\.yaml (?:is not a file|does not exist)'
  cause: A hook's repository has no manifest at that revision, or its cached copy is broken.
  fixes:
    - run: pre-commit clean && {{ command }}
    - advice: If the revision is at fault, pre-commit autoupdate moves every hook to its latest.
  examples:
    - command: pre-commit run
      source: captured, pre-commit 4.7
      output: |
        An error has occurred: InvalidManifestError:
        =====> /home/dev/.cache/pre-commit/repoab12/.pre-commit-hooks.yaml is not a file
      fix: pre-commit clean && pre-commit run

- id: git/pre-commit-too-old
  when:
    output:
      - 'requires pre-commit version (?<wanted>[\d.]+) but version [\d.]+ is installed'
      - 'pre-commit version [\d.]+ is required but version [\d.]+ is installed'
      - '==> At key: stages\s+==> At index \d+\s+=====> Expected one of commit, .* but got: ''pre-'
  cause: A hook needs a newer pre-commit.
  fixes:
    - run: '{{ python.pip }} install --upgrade pre-commit && {{ command }}'
  examples:
    - command: pre-commit run
      source: captured, pre-commit 2.17
      output: '[ERROR] The hook `black` requires pre-commit version 3.2.0 but version 2.17.0 is installed.  Perhaps run `pip install --upgrade pre-commit`.'
      programs: [pip]
      fix: python3 -m pip install --upgrade pre-commit && pre-commit run
    - command: pre-commit run
      source: captured, pre-commit 4.7
      output: =====> pre-commit version 9.2.0 is required but version 4.7.0 is installed.  Perhaps run `pip install --upgrade pre-commit`.
      programs: [pip]
      fix: python3 -m pip install --upgrade pre-commit && pre-commit run

- id: git/pre-commit-python-missing
  when:
    output: 'RuntimeError: failed to find interpreter for Builtin discover of python_spec=''(?<wanted>[^'']+)'''
    also: pre-commit
  cause: The hooks ask for {{ wanted }}, which is not installed.
  fixes:
    - advice: Install {{ wanted }}, or set language_version (or default_language_version) to python3 in .pre-commit-config.yaml.
  examples:
    - command: git commit -m x
      source: captured, pre-commit 4.7
      output: |2
            RuntimeError: failed to find interpreter for Builtin discover of python_spec='python3.8'
        Check the log at /home/dev/.cache/pre-commit/pre-commit.log
      fix: or set language_version (or default_language_version)

- id: git/husky-not-set-up
  when:
    output: '\.husky/_/husky\.sh: No such file|cannot open \.husky/_/husky\.sh'
  cause: Husky's helper files have not been generated in this clone.
  fixes:
    - run: '{{ node.sync }} && npx husky install && {{ command }}'
      if: node.root
    - run: npx husky install && {{ command }}
      otherwise: true
  examples:
    - command: git commit -m x
      source: captured, husky 8.0
      output: '.husky/pre-commit: 2: .: cannot open .husky/_/husky.sh: No such file'
      fix: npx husky install && git commit -m x

- id: git/husky-program-missing
  when:
    output: '^husky - (?:command not found in PATH|[\w-]+ (?:hook exited with code 127|script failed \(code 127\)))'
  let:
    name: 'output | capture(''([\\w.-]+): (?:command )?not found'')'
  rank: root
  cause: The hook cannot find {{ name or 'a program' }}.
  fixes:
    - advice: Load your Node version manager in ~/.config/husky/init.sh (~/.huskyrc before husky 9), so that hooks have it on PATH.
      if: name in ['node', 'npx', 'npm', 'yarn', 'pnpm']
    - run: '{{ node.sync }} && {{ command }}'
      otherwise: true
    - run: npm install && {{ command }}
      otherwise: true
  examples:
    - command: git commit -m x
      source: captured, husky 8.0
      output: |
        .husky/pre-commit: 4: npx: not found
        husky - pre-commit hook exited with code 127 (error)
      fix: Load your Node version manager in

- id: git/commit-message-convention
  when:
    output: '^✖\s+(?:subject|type) may not be empty \[(?:subject|type)-empty\]'
  let:
    message: command.value('-m', '-am', '--message')
  cause: 'Commit messages here need the form "type: subject", such as feat:, fix: or chore:.'
  fixes:
    - run: "{{ command.replace(message, '<type-and-subject>') if message else command.append('-m', '<type-and-subject>') }}"
      if: command.has('commit')
      advice: 'For example "fix: {{ message or ''handle empty input'' }}".'
    - advice: 'Reword it with git commit --amend, as in "fix: handle empty input".'
      otherwise: true
  examples:
    - command: git commit -m tidy
      source: captured, commitlint 19.8
      output: ✖   subject may not be empty [subject-empty]
      fix: git commit -m <type-and-subject>
