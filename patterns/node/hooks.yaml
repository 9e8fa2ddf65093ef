# Git hooks: husky, lint-staged and commitlint.

- id: node/commit-header-unconventional
  when:
    output: '^⧗ +input: (?<header>.+)$'
    if: rules and not rules | reject('in', ['type-empty', 'type-enum', 'type-case', 'subject-empty', 'subject-case', 'subject-full-stop']) | list
  let:
    rules: output | captures('(?m)^✖ .*\\[([a-z-]+)\\]$')
    types: "['build', 'chore', 'ci', 'docs', 'feat', 'fix', 'perf', 'refactor', 'revert', 'style', 'test']"
    word: header | capture('^(\\w+)') | lower
    type: word if word in types else dictionary('node/commit-types')[word] or closest(word, types) or 'chore'
    scope: header | capture('^\\w+(\\([^)]*\\)!?|!):') or ''
    subject: header | sub('^\\w+(?:\\([^)]*\\))?!?:\\s*', '') | sub('\\.+$', '')
    conventional: "type ~ scope ~ ': ' ~ subject[:1] | lower ~ subject[1:]"
  cause: 'commitlint wants a message of the form type: subject, in lower case and with no full stop.'
  fixes:
    - run: '{{ command.replace(header, conventional) }}'
      if: conventional != header and type in (output | capture('must be one of \\[(.*?)\\]') or type)
  examples:
    - command: git commit -m "Add login"
      source: captured, commitlint 19.8
      output: |
        ⧗   input: Add login
        ✖   subject may not be empty [subject-empty]
        ✖   type may not be empty [type-empty]
        husky - commit-msg script failed (code 1)
      fix: "git commit -m 'feat: add login'"
    - command: 'git commit -m "feat: Add login."'
      source: captured, commitlint 19.8
      output: |
        ⧗   input: feat: Add login.
        ✖   subject must not be sentence-case, start-case, pascal-case, upper-case [subject-case]
        ✖   subject may not end with full stop [subject-full-stop]
        husky - commit-msg script failed (code 1)
      fix: "git commit -m 'feat: add login'"
    - command: 'git commit -m "feature: add login"'
      source: captured, commitlint 19.8
      output: |
        ⧗   input: feature: add login
        ✖   type must be one of [build, chore, ci, docs, feat, fix, perf, refactor, revert, style, test] [type-enum]
        husky - commit-msg script failed (code 1)
      fix: "git commit -m 'feat: add login'"

- id: node/commit-message-refused
  when:
    output: '^✖ +(?<problem>.+) \[(?:header|body|footer|subject|type|scope)-[a-z-]+\]$'
    command: '\bgit\b.* commit\b'
  let:
    shorter: command.drop_option('-m', '--message') or command
  rank: general
  cause: 'commitlint refused the message: {{ problem }}.'
  fixes:
    - run: "{{ (shorter.drop_option('-m', '--message') or shorter).append('--edit', '--file', relative(git.dir ~ '/COMMIT_EDITMSG')) }}"
      if: git.dir and not command.has('-am', '-F', '--file') and command.args | select('eq', '-m') | list | length <= 2
      advice: Opens the refused message in your editor.
  examples:
    - command: 'git commit -m "feat: add login" -m "$body"'
      source: captured, commitlint 19.8
      output: |
        ✖   body's lines must not be longer than 100 characters [body-max-line-length]
        husky - commit-msg script failed (code 1)
      files: { .git/HEAD: 'ref: refs/heads/main' }
      fix: git commit --edit --file .git/COMMIT_EDITMSG

- id: node/staged-task-missing
  when:
    output: '^✖ (?<tool>[\w-]+)(?: .*)? failed without output \(ENOENT\)'
    if: not node.has_bin(tool) and (node.declares(name) or lookup('npm-packages', name))
  let:
    name: dictionary('node/command-packages')[tool] or tool
  cause: lint-staged runs {{ tool }}, which is not installed.
  fixes:
    - run: '{{ node.install(name, dev=true) }} && {{ command }}'
  examples:
    - command: git commit -m x
      source: documented, as printed by lint-staged 15.5
      output: ✖ eslint --fix failed without output (ENOENT).
      files: { package.json: '{"dependencies":{"eslint":"*"}}' }
      fix: npm install && git commit -m x

- id: node/husky-command-missing
  when:
    output: '\.husky/[\w-]+: (?:line )?\d+: (?<tool>[\w-]+): (?:command )?not found'
  cause: The git hook cannot find {{ tool }}.
  fixes:
    - advice: 'Hooks do not load your shell profile: load nvm or set PATH in ~/.config/husky/init.sh.'
      if: tool in ['npx', 'npm', 'node', 'yarn', 'pnpm', 'bun']
    - run: '{{ node.sync }} && {{ command }}'
      if: not node.has_bin(tool)
      otherwise: true
    - advice: Hooks before husky 9.1 lack node_modules/.bin on PATH, so write `npx {{ tool }}` there.
      otherwise: true
  examples:
    - &husky-command-missing
      command: git commit -m x
      source: captured, bash 5.2
      output: '.husky/pre-commit: line 4: npx: command not found'
      fix: Hooks do not load your shell profile
    - <<: *husky-command-missing
      source: documented, as printed by bash 5.2
      output: '.husky/pre-commit: line 4: lint-staged: command not found'
      fix: npm install && git commit -m x
    - <<: *husky-command-missing
      source: documented, as printed by bash 5.2
      output: '.husky/pre-commit: line 4: lint-staged: command not found'
      files: { node_modules/.bin/lint-staged*: '', package.json: '{}' }
      fix: Hooks before husky 9.1 lack node_modules/.bin on PATH

- id: node/husky-outside-repository
  when:
    output: '(?:husky - )?\.git can''t be found'
  cause: husky is not running at the root of a git repository.
  fixes:
    - run: git init && {{ command }}
      if: not git.root and cwd != home and command.name != 'docker'
    - advice: 'In a subfolder, use "prepare": "cd .. && husky sub/.husky"; in CI or Docker, set HUSKY=0.'
  examples:
    - command: npm install
      source: documented, husky 8.0.3 source
      output: husky - .git can't be found (see https://typicode.github.io/husky/#/?id=custom-directory)
      fix: git init && npm install
      later_fixes: ['In a subfolder, use "prepare": "cd .. &&']

- id: node/lint-staged-no-config
  when:
    output: 'No valid configuration found\.'
    also: 'lint-staged|husky|✖'
  cause: lint-staged has no configuration.
  fixes:
    - advice: 'Add a "lint-staged" section to package.json, such as { "*.js": "eslint --fix" }.'
  examples:
    - command: npx lint-staged
      source: captured, lint-staged 15.5
      output: '✖ No valid configuration found.'
      fix: Add a "lint-staged" section to package.json, such
