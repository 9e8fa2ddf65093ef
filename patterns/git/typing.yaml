- id: git/subcommand-typo
  when:
    output: '^git: ''(?<word>[^'']+)'' is not a git command'
  let:
    offered: 'output | capture(''(?:most similar commands? (?:is|are)|Did you mean (?:this|one of these)\\?)\\s+(\\S+)'')'
    common: '[''status'', ''commit'', ''push'', ''pull'', ''checkout'', ''branch'', ''add'', ''log'', ''diff'', ''merge'', ''rebase'', ''stash'', ''fetch'', ''clone'', ''switch'', ''restore'', ''reset'', ''remote'', ''init'', ''tag'', ''show'', ''config'', ''cherry-pick'']'
    habit: dictionary('git/subcommand-habits')[word]
    meant: habit or (word | lower if word | lower in common) or (offered if 'command is' in output and offered in common) or closest(word, common) or offered
    glued: 'word | capture(''^(?:add|commit|push|checkout|branch|log|status)(\\.|-[a-zA-Z])$'')'
  cause: Git has no command {{ word }}.
  fixes:
    - run: '{{ command.with_args(command.args[1:]) }}'
      if: word == 'git'
    - run: '{{ command.replace(word, ''add'', ''.'') }}'
      if: word == 'add.'
      otherwise: true
    - run: '{{ command.replace(word, word | sub(''-.$'', ''''), glued | flag) }}'
      if: glued
      otherwise: true
    - run: '{{ command.replace(word, ''restore'', ''--staged'') }}'
      if: word in ['unstage', 'unadd']
      otherwise: true
    - run: git reset --soft HEAD~1
      if: word == 'uncommit'
      otherwise: true
    - run: '{{ command.replace(word, meant) }}'
      otherwise: true
  examples:
    - command: git comit -m x
      source: captured, git 2.47
      output: |
        git: 'comit' is not a git command. See 'git --help'.

        The most similar command is
        	commit
      fix: git commit -m x
    - command: git git status
      source: captured, git 2.47
      output: 'git: ''git'' is not a git command. See ''git --help''.'
      fix: git status
    - command: git add.
      source: captured, git 2.47
      output: 'git: ''add.'' is not a git command. See ''git --help''.'
      fix: git add .

- id: git/extension-missing
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?git: ''(?<word>lfs|filter-repo|flow|svn|gui|send-email|subtree|crypt|review|annex|absorb|cliff)'' is not a git command'
  let:
    name: "'git-' ~ ('email' if word == 'send-email' else word)"
  beats: git/subcommand-typo
  cause: git {{ word }} is a separate package, which is not installed.
  fixes:
    - run: '{{ install(''git-lfs'') }} && git lfs install && {{ command }}'
      if: word == 'lfs'
    - run: '{{ install_program(''git-'' ~ word) or install(apt=name, dnf=name, brew=name) }} && {{ command }}'
      otherwise: true
    - advice: Install {{ name }} with your package manager.
      otherwise: true
  examples:
    - command: git lfs pull
      source: captured, git 2.47
      output: 'git: ''lfs'' is not a git command. See ''git --help''.'
      fix: sudo apt install git-lfs && git lfs install && git lfs pull

- id: git/subcommand-too-new
  when:
    output: '^git: ''(?<word>switch|restore)'' is not a git command'
  beats: git/subcommand-typo
  cause: git {{ word }} came with git 2.23, and this one is older.
  fixes:
    - run: '{{ (command.replace(''-c'', ''-b'') or command).replace(''switch'', ''checkout'') }}'
    - run: '{{ command.drop(''--staged'').replace(''restore'', ''reset'', ''HEAD'') }}'
    - run: '{{ command.replace(''restore'', ''checkout'', ''--'') }}'
      risk: destructive
      otherwise: true
  examples:
    - command: git switch -c topic
      source: captured, git 2.20
      output: 'git: ''switch'' is not a git command. See ''git --help''.'
      fix: git checkout -b topic

- id: git/alias-broken
  when:
    output: '^[Ee]xpansion of alias ''(?<name>[^'']+)'' failed; ''(?<word>[^'']+)'' is not a git command'
  cause: The alias {{ name }} runs {{ word }}, which git does not have.
  fixes:
    - run: git config --global {{ 'alias.' ~ name }} <command>
      advice: Leave out the word git; start with ! to run a shell command.
  examples:
    - command: git x
      source: captured, git 2.39
      output: expansion of alias 'x' failed; 'chekout' is not a git command
      fix: git config --global alias.x <command>

- id: git/second-word-typo
  when:
    output:
      - '^error: [Uu]nknown subcommand: `?(?<word>[\w-]+)'
      - '^fatal: subcommand wasn''t specified; ''push'' can''t be assumed due to unexpected token ''(?<word>[^'']+)'''
      - '^usage: git submodule \[--quiet\]'
    program: git
    if: known and typed not in known
  let:
    typed: word or command.operands[1]
    known: dictionary('git/second-words')[command.subcommand]
    habit: dictionary('git/second-word-habits')[command.subcommand ~ ' ' ~ typed]
    meant: habit or closest(typed, known)
  cause: git {{ command.subcommand }} has no subcommand {{ typed }}.
  fixes:
    - advice: git stash clear deletes every entry, and git stash drop one; git stash list shows them.
      if: meant in ['clear', 'drop']
    - run: '{{ command.replace(typed, meant) }}'
      if: not command.has('-m')
      otherwise: true
    - run: '{{ command.after(''stash'', ''push'') }}'
      if: exists(typed)
      otherwise: true
    - run: "{{ (command.drop('-m', command.operands[2:]) or command).replace(typed, 'push', '-m', command.operands[1:] | join(' ')) }}"
      if: command.subcommand == 'stash'
      otherwise: true
    - run: git rm {{ command.operands[2] }}
      if: command.subcommand == 'submodule' and typed in ['rm', 'remove', 'delete']
      otherwise: true
  examples:
    - command: git stash pip
      exit: 128
      source: captured, git 2.47
      output: 'fatal: subcommand wasn''t specified; ''push'' can''t be assumed due to unexpected token ''pip'''
      fix: git stash pop
    - command: git submodule udpate
      source: captured, git 2.47
      output: 'usage: git submodule [--quiet] [--cached]'
      fix: git submodule update

- id: git/option-one-dash
  when:
    output:
      - '^error: did you mean `--(?<name>[\w=-]+)` \(with two dashes'
      - '^(?:fatal: unrecognized argument|[Uu]nknown option|error: invalid option): -(?<name>oneline|version|graph|stat|cached|staged|help|all|decorate|name-only)$'
    program: git
  cause: Long options take two dashes.
  fixes:
    - run: '{{ command.replace(''-'' ~ name, (''--'' ~ name) | flag) }}'
  examples:
    - command: git commit -amend
      exit: 129
      source: captured, git 2.47
      output: 'error: did you mean `--amend` (with two dashes)?'
      fix: git commit --amend

- id: git/option-typo
  when:
    output:
      - '^error: unknown option [`''](?<name>[\w-]+)(?:=[^'']*)?'''
      - '^(?:fatal: unrecognized argument|[Uu]nknown option|error: invalid option): --(?<name>[\w-]+)'
    program: git
  let:
    listed: 'output | captures(''--(?:\\[no-\\])?([a-z][\\w-]+)'') | reject(''eq'', name) | unique | list'
    usual: '[''oneline'', ''graph'', ''decorate'', ''stat'', ''cached'', ''staged'', ''name-only'', ''name-status'', ''author'', ''since'', ''pretty'', ''format'', ''all'', ''version'', ''amend'', ''no-edit'', ''no-verify'', ''message'', ''force'', ''force-with-lease'', ''set-upstream'', ''rebase'', ''continue'', ''abort'', ''hard'', ''soft'', ''global'', ''tags'', ''delete'', ''recursive'', ''depth'', ''follow'', ''patch'', ''reverse'']'
    meant: closest(name, listed) or (closest(name, usual) if name not in usual)
  cause: This git command has no option --{{ name }}; it has --{{ meant }}.
  fixes:
    - run: '{{ command.replace(''--'' ~ name, (''--'' ~ meant) | flag) }}'
      if: meant
  examples:
    - command: git log --online
      exit: 128
      source: captured, git 2.47
      output: 'fatal: unrecognized argument: --online'
      fix: git log --oneline

- id: git/option-too-new
  when:
    output: '^error: unknown (?:option|switch) `(?<name>initial-branch|show-current|b)(?:=[^'']*)?''\s+usage: git (?:init|branch)'
    if: name != 'b' or command.subcommand == 'init'
  let:
    plain: command.drop_option('-b', '--initial-branch')
  cause: This git is too old for that option.
  fixes:
    - run: git rev-parse --abbrev-ref HEAD
      if: name == 'show-current'
    - run: "{{ plain }} && git symbolic-ref HEAD {{ 'refs/heads/' ~ (command.value('-b', '--initial-branch') or 'main') }}"
      if: plain and plain.operands == ['init'] and not git.has_commits
      otherwise: true
    - advice: Run git init without it, then git symbolic-ref HEAD refs/heads/<branch> in the new repository.
      otherwise: true
  examples:
    - command: git init -b main
      exit: 129
      source: captured, git 2.20
      output: |
        error: unknown switch `b'
        usage: git init [-q | --quiet] [--bare]
      fix: git init && git symbolic-ref HEAD refs/heads/main

- id: git/create-flag-mixed-up
  when:
    output: '^error: unknown switch `(?<letter>[bBcC])''\s+usage: git (?<verb>switch|checkout|branch)'
  cause: A new branch is made with git switch -c or git checkout -b.
  fixes:
    - run: '{{ command.replace(''-'' ~ letter, ''-c'') }}'
      if: verb == 'switch'
    - run: '{{ command.replace(''-'' ~ letter, ''-b'') }}'
      if: verb == 'checkout'
    - run: '{{ command.replace(''branch'', ''checkout'') }}'
      if: verb == 'branch'
  examples:
    - command: git switch -b x
      exit: 129
      source: captured, git 2.47
      output: |
        error: unknown switch `b'
        usage: git switch [<options>] [<branch>]
      fix: git switch -c x

- id: git/option-needs-value
  when:
    output: '^error: switch `(?<letter>[mbc])'' requires a value'
    program: git
  let:
    hidden: 'command.text | capture(''m\\s+(#.+)$'')'
  cause: '-{{ letter }} needs a value{% if hidden %}, and # starts a comment in the shell{% endif %}.'
  fixes:
    - run: '{{ command.append(hidden or (''<message>'' if letter == ''m'' else ''<branch>'')) }}'
  examples:
    - command: git commit -m
      exit: 129
      source: captured, git 2.47
      output: 'error: switch `m'' requires a value'
      fix: git commit -m <message>

- id: git/message-unquoted
  when:
    output:
      - '^error: pathspec ''.+'' did not match any file'
      - '^fatal: (?:paths ''.+'' with -a does not make sense|Paths with -a does not make sense|too many (?:arguments|params)|Failed to resolve ''.+'' as a valid ref)'
      - '^merge: \S+ - not something we can merge'
    command: '\s(?:-[a-z]*m|--message)\s+[^\s''"]\S*\s+[^\s&|;-]'
    program: git
    if: command.subcommand in ['commit', 'tag', 'stash']
  let:
    line: 'command.args | join(''\n'')'
    before: 'line | capture(''(?s)^(.*?\\n(?:-[a-z]*m|--message))\\n'')'
    words: 'line | capture(''\\n(?:-[a-z]*m|--message)((?:\\n[^-\\n][^\\n]*)+)'')'
    after: 'line[(before ~ words) | length:] | split(''\n'') | select | list'
  beats:
    - git/path-unknown
    - git/checkout-unknown
    - git/unknown-revision
  cause: The message has spaces, so it needs plain quotes around it.
  fixes:
    - run: '{{ command.with_args(before | split(''\n'') | list + [words | trim | sub(''\\n'', '' '') | sub(''^[“”‘’]|[“”‘’]$'', '''')] + after) }}'
  examples:
    - command: git commit -m fix the bug
      source: captured, git 2.47
      output: |
        error: pathspec 'the' did not match any file(s) known to git
        error: pathspec 'bug' did not match any file(s) known to git
      fix: git commit -m 'fix the bug'

- id: git/message-without-flag
  when:
    output:
      - '^error: pathspec ''(?<text>[^'']* .*)'' did not match any file'
      - '^fatal: paths ''(?<text>.+) \.\.\.'' with -a does not make sense'
    program: git
    if: command.subcommand == 'commit' and not command.has('-m', '-am')
  beats: git/path-unknown
  cause: A commit message goes after -m.
  fixes:
    - run: '{{ command.replace(text, ''-m'', text) }}'
  examples:
    - command: git commit -a tidy
      exit: 128
      source: captured, git 2.47
      output: 'fatal: paths ''tidy ...'' with -a does not make sense'
      fix: git commit -a -m tidy

- id: git/message-flag-order
  when:
    output: '^error: pathspec ''.+'' did not match any file'
    command: '\scommit\s+(?:-ma|-m\s+-a)\s'
    program: git
  beats:
    - git/path-unknown
    - git/message-without-flag
    - git/message-unquoted
  cause: -m takes what follows it as the message, so it must come last.
  fixes:
    - run: "{{ command.replace('-ma', '-am') or command.drop('-a').replace('-m', '-am') }}"
  examples:
    - command: git commit -ma tidy
      source: documented, message strings of git 2.47
      output: 'error: pathspec ''tidy'' did not match any file(s) known to git'
      fix: git commit -am tidy

- id: git/option-after-path
  when:
    output: '^fatal: (?:option ''(?<option>-[^'']+)'' must come before non-option arguments|bad flag ''(?<option2>-[^'']+)'' used after filename)'
  let:
    given: option or option2
  cause: Options go before paths.
  fixes:
    - run: '{{ command.drop(given).after(command.subcommand, given) }}'
  examples:
    - command: git log a -p
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: option ''-p'' must come before non-option arguments'
      fix: git log -p a

- id: git/set-upstream-removed
  when:
    output: '^fatal: the ''--set-upstream'' option is no longer supported'
  let:
    names: command.operands[1:]
  cause: git branch --set-upstream became --set-upstream-to.
  fixes:
    - run: "{{ command.drop(names | last).replace('--set-upstream', '--set-upstream-to', names | last) }}"
  examples:
    - command: git branch --set-upstream master origin/master
      exit: 128
      source: captured, git 2.47
      output: 'fatal: the ''--set-upstream'' option is no longer supported. Please use ''--track'' or ''--set-upstream-to'' instead'
      fix: git branch --set-upstream-to origin/master master

- id: git/preserve-merges-removed
  when:
    output: '^fatal: --preserve-merges was replaced by --rebase-merges'
  cause: --preserve-merges became --rebase-merges.
  fixes:
    - run: '{{ command.replace(''--preserve-merges'', ''--rebase-merges'') or command.replace(''-p'', ''--rebase-merges'') }}'
    - run: git config pull.rebase merges && {{ command }}
      otherwise: true
  examples:
    - command: git rebase -p main
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: --preserve-merges was replaced by --rebase-merges'
      fix: git rebase --rebase-merges main

- id: git/option-without-dashes
  when:
    output:
      - '^fatal: (?:ambiguous argument|invalid upstream|bad revision|It seems that there is already|You have not concluded)'
      - (?:does not appear to be a git repository|not something we can merge|did not match any|is not possible because you have unmerged files)
    program: git
    if: word and not exists(word) and word not in (git.branches or []) + (git.remotes or [])
  let:
    words: dictionary('git/dashless-options')[command.subcommand] or []
    word: command.operands[1] if command.operands[1] in words
  rank: root
  cause: '{{ word }} is an option here, and needs its dashes.'
  fixes:
    - run: '{{ command.replace(word, (''--'' ~ word) | flag) }}'
  examples:
    - command: git reset hard HEAD~1
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''hard'': unknown revision or path not in the working tree.'
      fix: git reset --hard HEAD~1
    - command: git merge abort
      exit: 128
      source: captured, git 2.47
      output: 'error: Merging is not possible because you have unmerged files.'
      fix: git merge --abort
    - command: git fetch all
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''all'' does not appear to be a git repository'
      fix: git fetch --all

- id: git/remote-branch-needs-slash
  when:
    output:
      - '^fatal: (?:ambiguous argument|invalid upstream|the requested upstream branch) ''(?<remote>\w+)'''
      - '^merge: (?<remote>\w+) - not something we can merge'
      - '^error: pathspec ''(?<remote>\w+)'' did not match'
    program: git
    if: remote in (git.remotes or ['origin', 'upstream']) and command.args[-2] == remote and branch is matching('^\\w')
  let:
    branch: command.args | last
  rank: root
  cause: Only fetch, pull and push take the remote and the branch as two words.
  fixes:
    - run: git fetch {{ remote }} && git switch {{ branch }}
      if: command.subcommand == 'checkout' and not command.has('-b')
    - run: '{{ command.drop(branch).replace(remote, remote ~ ''/'' ~ branch) }}'
      otherwise: true
  examples:
    - command: git merge origin main
      source: captured, git 2.47
      output: 'merge: origin - not something we can merge'
      fix: git merge origin/main
    - command: git branch --set-upstream-to origin main
      exit: 128
      source: captured, git 2.47
      output: 'fatal: the requested upstream branch ''origin'' does not exist'
      fix: git branch --set-upstream-to origin/main

- id: git/switch-wrong-case
  when:
    output: '^error: unknown switch `(?<letter>[a-zA-Z])'''
    program: git
    if: meant
  let:
    meant: dictionary('git/wrong-case-options')[command.subcommand ~ ' ' ~ letter]
  rank: general
  cause: git {{ command.subcommand }} has no -{{ letter }}.
  fixes:
    - run: '{{ command.replace(''-'' ~ letter, meant | flag) }}'
  examples:
    - command: git add -a
      exit: 129
      source: captured, git 2.47
      output: |
        error: unknown switch `a'
        usage: git add [<options>] [--] <pathspec>...
      fix: git add -A

- id: git/tag-message-unquoted
  when:
    output: '^fatal: too many (?:arguments|params)'
    command: \bgit tag (?:-a )?[^-\s]
  cause: A tag message goes after -m, in quotes.
  fixes:
    - run: "{{ command.drop(command.operands[2:]).after(command.operands[1], '-m', command.operands[2:] | join(' ')) }}"
  examples:
    - command: git tag -a v2 release notes
      exit: 128
      source: captured, git 2.47
      output: 'fatal: too many arguments'
      fix: git tag -a v2 -m 'release notes'
