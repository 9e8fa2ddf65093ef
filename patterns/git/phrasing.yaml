# Commands whose words are right but misplaced, or are those of another command.
- id: git/verb-before-noun
  when:
    output: '^git: ''(?<verb>create|new|make|delete|remove|rename|list|check)'' is not a git command'
  let:
    noun: command.operands[1]
    rest: command.drop(noun)
  beats: git/subcommand-typo
  cause: git names the thing first, and has no {{ verb }} command.
  fixes:
    - run: "{{ rest.replace(verb, 'checkout') }}"
      if: verb == 'check' and noun == 'out'
    - run: "{{ rest.replace(verb, noun | sub('e?s$', ''), {'delete': '-d', 'remove': '-d', 'rename': '-m'}[verb] or []) }}"
      if: verb != 'check' and noun in ['branch', 'branches', 'tag', 'tags']
  examples:
    - command: git create branch x
      source: captured, git 2.47
      output: "git: 'create' is not a git command. See 'git --help'."
      fix: git branch x
    - command: git delete branch dev
      source: captured, git 2.47
      output: "git: 'delete' is not a git command. See 'git --help'."
      fix: git branch -d dev
    - command: git list branch
      source: captured, git 2.47
      output: "git: 'list' is not a git command. See 'git --help'."
      fix: git branch
    - command: git check out dev
      source: captured, git 2.47
      output: "git: 'check' is not a git command. See 'git --help'."
      fix: git checkout dev

- id: git/subcommand-left-out
  when:
    output:
      - '^git: ''(?<word>(?:user|core|init)\.\w+|set-url|get-url)'' is not a git command'
      - '^[Uu]nknown option: (?<word>-m|-am|--amend|--global|--oneline)\s+usage: git \['
    program: git
    if: command.args[0] == word
  let:
    missing: "'remote' if 'url' in word else 'commit' if word in ['-m', '-am', '--amend'] else 'log' if word == '--oneline' else 'config'"
  beats: git/subcommand-typo
  cause: '{{ word }} belongs to git {{ missing }}.'
  fixes:
    - run: '{{ command.insert(missing) }}'
      if: command.operands[0] != missing
    - run: '{{ command.drop(missing).insert(missing) }}'
      otherwise: true
  examples:
    - command: git -m "fix it"
      exit: 129
      source: captured, git 2.47
      output: |
        unknown option: -m
        usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]
      fix: git commit -m "fix it"
    - command: git set-url origin git@example.com:dev/app.git
      source: captured, git 2.47
      output: "git: 'set-url' is not a git command. See 'git --help'."
      fix: git remote set-url origin git@example.com:dev/app.git
    - command: git --global user.name dev
      exit: 129
      source: captured, git 2.47
      output: |
        unknown option: --global
        usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]
      fix: git config --global user.name dev
    - command: git --global config user.name dev
      exit: 129
      source: documented, as printed by git 2.47
      output: |
        unknown option: --global
        usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]
      fix: git config --global user.name dev

- id: git/subcommand-with-dashes
  when:
    output: '^[Uu]nknown option: (?<typed>--?(?<name>status|commit|add|push|pull|init|log|branch|clone|checkout|config|diff|fetch|V))\s+usage: git \['
    program: git
  rank: root
  cause: git has no option {{ typed }}.
  fixes:
    - run: "{{ command.replace(typed, '--version' if name == 'V' else name) }}"
  examples:
    - command: git -commit -m "fix it"
      exit: 129
      source: captured, git 2.47
      output: |
        unknown option: -commit
        usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]
      fix: git commit -m "fix it"
    - command: git -V
      exit: 129
      source: captured, git 2.47
      output: |
        unknown option: -V
        usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]
      fix: git --version

- id: git/remote-words-jumbled
  when:
    output:
      - '^git: ''origin'' is not a git command'
      - '^fatal: pathspec ''(?:origin|remote)'' did not match any file'
      - '^fatal: ''\S+'' is not a valid remote name'
      - '^error: [Uu]nknown subcommand: .*\s+usage: git remote'
      - '^error: did you mean `--add` \(with two dashes'
    program: git
    if: url and not words | reject('in', ['git', 'remote', 'add', 'origin', 'upstream']) | list
  let:
    url: command.operands | select('matching', '://|@.*:') | list | only
    words: command.operands | reject('eq', url) | list
    name: "'upstream' if 'upstream' in words else 'origin'"
    verb: "'set-url' if name in (git.remotes or []) else 'add'"
  rank: root
  cause: The order is git remote {{ verb }} NAME URL.
  fixes:
    - run: "{{ (command.drop('-add') or command).drop(words).insert('remote', verb, name) }}"
      advice: "{% if verb == 'set-url' %}Replaces the address that {{ name }} has now.{% endif %}"
  examples:
    - command: git origin add git@example.com:dev/app.git
      source: captured, git 2.47
      output: "git: 'origin' is not a git command. See 'git --help'."
      fix: git remote add origin git@example.com:dev/app.git
    - command: git add origin git@example.com:dev/app.git
      exit: 128
      source: captured, git 2.47
      output: "fatal: pathspec 'origin' did not match any files"
      fix: git remote add origin git@example.com:dev/app.git
    - command: git add remote origin git@example.com:dev/app.git
      exit: 128
      source: captured, git 2.47
      output: "fatal: pathspec 'remote' did not match any files"
      fix: git remote add origin git@example.com:dev/app.git
    - command: git remote add git@example.com:dev/app.git origin
      exit: 128
      source: captured, git 2.47
      output: "fatal: 'git@example.com:dev/app.git' is not a valid remote name"
      fix: git remote add origin git@example.com:dev/app.git
    - command: git remote -add origin git@example.com:dev/app.git
      exit: 129
      source: captured, git 2.47
      output: 'error: did you mean `--add` (with two dashes)?'
      fix: git remote add origin git@example.com:dev/app.git
    - command: git remote origin git@example.com:dev/app.git
      exit: 129
      source: captured, git 2.47
      output: |
        error: unknown subcommand: `origin'
        usage: git remote [-v | --verbose]
      fix: git remote add origin git@example.com:dev/app.git
    - command: git remote origin git remote add origin git@example.com:dev/app.git
      exit: 129
      source: captured, git 2.47
      output: |
        error: unknown subcommand: `origin'
        usage: git remote [-v | --verbose]
      fix: git remote add origin git@example.com:dev/app.git

- id: git/word-branch-typed
  when:
    output:
      - '^error: pathspec ''branch'' did not match any file'
      - '^fatal: only one reference expected'
    command: '\bgit (?:checkout|switch) branch \S'
  rank: root
  cause: git {{ command.subcommand }} takes the branch's name alone.
  fixes:
    - run: "{{ command.drop('branch') }}"
  examples:
    - command: git checkout branch dev
      source: captured, git 2.47
      output: "error: pathspec 'branch' did not match any file(s) known to git"
      fix: git checkout dev
    - command: git switch branch dev
      exit: 128
      source: captured, git 2.47
      output: 'fatal: only one reference expected'
      fix: git switch dev

- id: git/letter-without-dash
  when:
    output:
      - '^error: pathspec ''(?:m|am|b)'' did not match any file'
      - '^error: src refspec \S+ does not match any'
    command: '\bgit (?:commit|checkout|push) (?<typed>m|am|b|u|- u|--set upstream) \S'
    if: command.subcommand ~ ' ' ~ typed in ['commit m', 'commit am', 'checkout b', 'push u', 'push - u', 'push --set upstream']
  let:
    words: typed | split(' ') | list
    option: "{'m': '-m', 'am': '-am', 'b': '-b'}[typed] or '-u'"
  rank: root
  cause: The option is written {{ option }}.
  fixes:
    - run: '{{ (command.drop(words[1:]) or command).replace(words[0], option) }}'
  examples:
    - command: git commit m "fix it"
      source: captured, git 2.47
      output: |
        error: pathspec 'm' did not match any file(s) known to git
        error: pathspec 'fix it' did not match any file(s) known to git
      fix: git commit -m "fix it"
    - command: git push u origin main
      source: captured, git 2.47
      output: |
        error: src refspec origin does not match any
        error: failed to push some refs to 'u'
      fix: git push -u origin main
    - command: git push --set upstream origin main
      source: captured, git 2.47
      output: |
        error: src refspec origin does not match any
        error: failed to push some refs to 'upstream'
      fix: git push -u origin main

- id: git/option-of-other-subcommand
  when:
    output:
      - '^error: unknown option `(?<name>[\w-]+)'''
      - '^(?:fatal: unrecognized argument|error: invalid option): --(?<name>[\w-]+)$'
    program: git
    if: meant or name == 'no-pager'
  let:
    meant: >-
      {'status oneline': '--short', 'status name-only': '--short', 'status stat': '--short', 'restore cached': '--staged',
      'rm staged': '--cached', 'diff stat-only': '--stat', 'log stat-only': '--stat', 'show stat-only': '--stat',
      'diff name': '--name-only', 'diff files': '--name-only', 'branch current': '--show-current'}[command.subcommand ~ ' ' ~ name]
  beats: git/option-typo
  cause: git {{ command.subcommand }} has no --{{ name }}.
  fixes:
    - run: "{{ command.drop('--no-pager').insert('--no-pager') }}"
      if: name == 'no-pager'
    - run: "{{ command.replace('--' ~ name, meant) }}"
  examples:
    - command: git log --no-pager
      exit: 128
      source: captured, git 2.47
      output: 'fatal: unrecognized argument: --no-pager'
      fix: git --no-pager log
    - command: git restore --cached a.txt
      exit: 129
      source: captured, git 2.47
      output: "error: unknown option `cached'"
      fix: git restore --staged a.txt
    - command: git diff --stat-only
      exit: 129
      source: captured, git 2.47
      output: 'error: invalid option: --stat-only'
      fix: git diff --stat

- id: git/grep-has-no-include
  when:
    output: '^(?:error: unknown option `|fatal: option ''--)include=(?<files>[^'']+)'''
    command: '\bgit grep '
    if: not command.has('--')
  beats: git/option-after-path
  cause: git grep takes the files to search after --.
  fixes:
    - run: "{{ command.drop_option('--include').append('--', files) }}"
      if: command.args | select('startingwith', '--include') | list | length == 1
  examples:
    - command: git grep --include='*.js' foo
      exit: 129
      source: captured, git 2.47
      output: "error: unknown option `include=*.js'"
      fix: git grep foo -- '*.js'

- id: git/dot-joined-to-option
  when:
    output: '^error: unknown switch `\.'''
    command: '\bgit add (?<typed>-[Au]\.)'
  cause: A space is missing before the dot.
  fixes:
    - run: "{{ command.replace(typed, typed[:2] | flag, '.') }}"
  examples:
    - command: git add -A.
      exit: 129
      source: captured, git 2.47
      output: "error: unknown switch `.'"
      fix: git add -A .
