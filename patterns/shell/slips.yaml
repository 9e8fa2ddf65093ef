# A line with a word or a space too many, too few or in the wrong place.

- id: shell/program-left-off
  when:
    output: &typed_not_found
      - '^(?:\S+: )?(?:line \d+: |\d+: )?(?<name>[^\s:]+): (?:command )?not found(?:\.\.\.)?$'
      - '^\S+: (?:command not found|Unknown command): (?<name>\S+)$'
      - '^Command ''(?<name>[^\s'']+)'' not found'
    if: command.path == name and not lookup('commands', name) and not lookup('tools', name) and program
  let:
    first: command.args[0] or ''
    usual: dictionary('shell/forgotten-programs')[name ~ ' ' ~ first] or dictionary('shell/forgotten-programs')[name]
    is_bare: not command.operands
    is_git: >-
      git.root and (name in ['status', 'push', 'pull', 'fetch', 'branch', 'merge', 'remote', 'switch', 'log', 'reflog']
      or (name == 'add' and exists(first)))
    program: >-
      [usual] if usual
      else [node.manager, 'run'] if is_bare and name in (node.scripts or [])
      else [node.manager] if name == 'run' and first in (node.scripts or [])
      else ['make'] if is_bare and name in (project.make_targets or [])
      else ['just'] if is_bare and name in (project.just_recipes or [])
      else ['git'] if is_git
      else ['python3', 'manage.py'] if name in ['runserver', 'migrate', 'makemigrations', 'createsuperuser'] and is_file('manage.py')
      else ['bin/rails'] if name in ['generate', 'server', 'console', 'routes'] and is_file('bin/rails')
      else ['cargo'] if name in ['build', 'run', 'check'] and is_bare and project.manager == 'cargo'
      else [program_before(name)] if program_before(name)
  rank: general
  beats: [shell/handler-names-package, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: '{{ program | join(" ") }} is missing before {{ name }}.'
  fixes:
    - run: '{{ command.program(program, name) }}'
  examples:
    - command: commit -m wip
      exit: 127
      source: captured, bash 5.2
      output: 'bash: commit: command not found'
      fix: git commit -m wip
      proof:
        needs: git
        setup: new_repo; echo more >>README.md; git add README.md
        check: test "$(git log -1 --format=%s)" = wip
        proved: git 2.47
    - command: push origin main
      exit: 127
      source: captured, fish 3.6
      output: 'fish: Unknown command: push'
      machine: [fish]
      fix: git push origin main
    - command: branch
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: branch'
      files: { .git/HEAD: "ref: refs/heads/main\n" }
      machine: [zsh]
      fix: git branch
    - command: run dev
      exit: 127
      source: documented, command-not-found 23.04 source
      output: Command 'run' not found, but there are 21 similar ones.
      files: { package.json: '{"scripts": {"dev": "vite"}}' }
      fix: npm run dev
    - command: lint
      exit: 127
      source: captured, bash 5.2
      output: 'bash: lint: command not found'
      files: { Makefile: "lint:\n\truff check\n" }
      fix: make lint
    - command: plan -out next
      exit: 127
      source: captured, bash 5.2
      output: 'bash: plan: command not found'
      files: { ~/.bash_history: "tofu plan\ncd ..\ntofu plan\n" }
      programs: [tofu]
      fix: tofu plan -out next
  near_misses:
    - command: status
      exit: 127
      output: 'bash: status: command not found'
    - command: notes
      exit: 127
      output: 'bash: notes: command not found'
      files: { ~/.bash_history: "rm notes\nrm notes\n" }
      programs: [rm]

- id: shell/name-as-command
  when:
    output: *typed_not_found
    if: command.path == name and not command.args and not lookup('commands', name) and not lookup('tools', name)
  rank: general
  beats: [shell/missing-space, shell/program-typo]
  cause: '{{ name }} is a {{ "folder" if is_dir(name) else "file" }} here, not a command.'
  fixes:
    - if: is_dir(name)
      run: cd {{ path(name) }}
    - if: file_type(name) in ['text', 'empty'] and name is not matching('env|key|\\.pem$')
      run: cat {{ path(name) }}
    - if: is_file(name) and name | extension in ['html', 'pdf', 'png', 'jpg', 'jpeg']
      run: "{{ 'open' if machine.macos else 'xdg-open' }} {{ path(name) }}"
  examples:
    - command: docs
      exit: 127
      source: captured, bash 5.2
      output: 'bash: docs: command not found'
      files: { docs/: '' }
      fix: cd docs
      proof:
        setup: mkdir docs
        check: test "$PWD" = ~/app/docs
        proved: bash 5.2
    - command: notes.txt
      exit: 127
      source: captured, bash 5.2
      output: 'bash: notes.txt: command not found'
      files: { notes.txt: "milk\n" }
      fix: cat notes.txt
    - command: index.html
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: index.html'
      files: { index.html: <!DOCTYPE html> }
      machine: [macos, zsh]
      fix: open index.html

- id: shell/address-as-command
  when:
    output: '(?<address>(?:https://|git@)\S+\.git|https://git(?:hub|lab)\.com/[\w.-]+/[\w.-]+)(?:: (?:No such file or directory|command not found))?$'
    exit: 127
    if: command.path == address
  cause: That is the address of a repository, not a command.
  fixes:
    - run: "{{ command.program('git', 'clone', address) }}"
  examples:
    - command: https://example.com/dev/app.git
      exit: 127
      source: captured, bash 5.2
      output: 'bash: https://example.com/dev/app.git: No such file or directory'
      fix: git clone https://example.com/dev/app.git

- id: shell/address-as-folder
  when:
    output: '(?i)\bcd:.*no such file or directory'
    command: '^cd (?<address>(?:https://|git@)[\w.-]+[:/][\w./-]+/(?<name>\w[\w.-]*?)(?:\.git)?/?)$'
    if: is_dir(name) or address is matching('\\.git$|^https://git(?:hub|lab)\\.com/[^/]+/[^/]+/?$')
  rank: root
  cause: That is the address of a repository; its clone is the folder {{ name }}.
  fixes:
    - if: is_dir(name)
      run: '{{ command.replace(address, name) }}'
    - otherwise: true
      run: git clone {{ address }} && {{ command.replace(address, name) }}
  examples:
    - &address_as_folder
      command: cd https://example.com/dev/site.git
      source: captured, bash 5.2
      output: 'bash: cd: https://example.com/dev/site.git: No such file or directory'
      programs: [git]
      fix: git clone https://example.com/dev/site.git && cd site
      proof:
        needs: git
        setup: new_repo; git clone --bare . ~/site.git; git config --global url."$HOME/".insteadOf https://example.com/dev/
        check: test "$PWD" = ~/app/site; test -f README.md
        fix: 2
        proved: git 2.47
    - { <<: *address_as_folder, files: { site/: '' }, fix: cd site }

- id: shell/requirement-as-command
  when:
    output: 'command not found'
    command: '^(?<requirement>[A-Za-z][\w.-]*==\d[\w.]*)$'
  rank: root
  cause: That is a line of a requirements file, not a command.
  fixes:
    - run: '{{ python.add(requirement) }}'
  examples:
    - command: typing-extensions==4.12.2
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh:1: command not found: typing-extensions==4.12.2'
      programs: [pip, python3]
      fix: pip install typing-extensions==4.12.2

- id: shell/mode-joined-to-chmod
  when:
    output: 'command not found|not found: '
    command: '^(?:sudo )?(?<word>chmod(?<mode>[ugoa]*\+[rwx]+|[0-7]{3})) '
  rank: root
  cause: A space is missing after chmod.
  fixes:
    - run: "{{ command.program('chmod', '+x' if mode == '+x' else mode) }}"
  examples:
    - command: chmod+x a.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: chmod+x: command not found'
      programs: [chmod]
      fix: chmod +x a.sh
      proof:
        setup: touch a.sh
        check: test -x a.sh
        proved: bash 5.2

- id: shell/name-split-at-dash
  when:
    output: *typed_not_found
    command: '^[\w.]+ (?:- |-)?(?<second>[a-z]{3,})(?: |$)'
    if: command.path == name and (can_run(whole) or is_spaced and (lookup('tools', whole) or lookup('commands', whole)))
  let:
    whole: name ~ '-' ~ second
    is_spaced: command.args[0] == '-'
  rank: general
  beats: [shell/missing-space, shell/program-typo]
  cause: The program is called {{ whole }}, in one word.
  fixes:
    - run: '{{ (command.shift() if is_spaced else command).shift().program(whole) }}'
  examples:
    - command: django - admin startproject site
      exit: 127
      source: captured, bash 5.2
      output: 'bash: django: command not found'
      programs: [django-admin]
      fix: django-admin startproject site

- id: shell/missing-space
  when:
    output:
      - '^(?:\S+: )?(?:line \d+: |\d+: )?(?<name>[^\s:]+): (?:command )?not found(?:\.\.\.)?$'
      - '^\S+: (?:command not found|Unknown command): (?<name>\S+)$'
      - '^Command ''(?<name>[^\s'']+)'' not found'
      - '^(?:\S*/|-)?(?:bash|cyx): (?:line \d+: )?(?<name>\w[^\s:]*/[^\s:]*): No such file or directory$'
      - '^(?:zsh|\(eval\))(?::\d+)?: no such file or directory: (?<name>\w\S*)$'
    if: command.path == name and split and not leads_nowhere and not (word is matching('^\\w{1,2}$') and not split.takes_next and closest_program(name))
  let:
    split: respaced(name)
    typed: split.argument
    # `cd/Desktop` means the folder here or at home, unless there is one at the top.
    tail: typed | sub('^(?:\\.\\.?)?/', '') if split.program == 'cd' and not is_dir(typed)
    found: tail if is_dir(tail) else '~/' ~ tail if tail and is_dir('~/' ~ tail) else closest_folder(typed) if tail
    word: guess(found) if found else typed
    leads_nowhere: tail and not found and not typed is matching('^/(?:Users|home|tmp)\\b')
    rest: command.drop(command.args[0]) if split.takes_next else command
  rank: general
  beats: shell/program-typo
  cause: A space is {{ 'in the wrong place in' if split.takes_next else 'missing after' }} {{ split.program }}.
  fixes:
    - run: >-
        {{ rest.program(split.program, [] if not word else word | flag if word is matching('^-')
        else path(word) if word is matching('^~') else word) }}
  examples:
    - command: cd..
      exit: 127
      source: captured, bash 5.2
      output: 'bash: cd..: command not found'
      fix: cd ..
      proof:
        check: test "$PWD" = "$HOME"
        proved: bash 5.2
    - command: ls-la
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ls-la: command not found'
      fix: ls -la
    - command: gi tpull
      exit: 127
      source: captured, bash 5.2
      output: 'bash: gi: command not found'
      fix: git pull
    - command: c d src
      exit: 127
      source: captured, bash 5.2
      output: 'bash: c: command not found'
      fix: cd src
    - command: vim. bashrc
      exit: 127
      source: captured, bash 5.2
      output: 'bash: vim.: command not found'
      fix: vim .bashrc
    - command: cd/tmp
      exit: 127
      source: captured, bash 5.2
      output: 'bash: cd/tmp: No such file or directory'
      fix: cd /tmp
    - command: cd../docs
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: no such file or directory: cd../docs'
      machine: [zsh]
      files: { /home/dev/docs/: '' }
      fix: cd ../docs
    - command: npminstall
      exit: 127
      source: captured, fish 3.6
      output: 'fish: Unknown command: npminstall'
      machine: [fish]
      fix: npm install
    - command: cd/tmp
      exit: 127
      source: captured, zsh 5.9
      output: '(eval):1: no such file or directory: cd/tmp'
      fix: cd /tmp
    - { command: cd/Desktop, exit: 127, source: 'captured, bash 5.2', output: 'bash: cd/Desktop: No such file or directory', files: { Desktop/: '' }, fix: cd Desktop }
  near_misses:
    - command: git-cliff
      exit: 127
      output: 'bash: git-cliff: command not found'
      programs: [git]
    - { command: cd/Desktop, exit: 127, output: 'bash: cd/Desktop: No such file or directory' }

- id: shell/program-twice
  when:
    output:
      - 'cd:(?:\d+:)? (?:too many arguments|string not in pwd: )|^Too many args for cd command'
      - 'No such file or directory'
    program: [cd, ls, cat, python, source, bash, less, head, tail]
    if: command.args[0] | sub('3$', '') == command.name | sub('3$', '') and not exists(command.args[0])
  rank: root
  cause: '{{ command.name }} is there twice.'
  fixes:
    - run: "{{ command.with_args(command.args[1:]) }}"
  examples:
    - command: cd cd src
      source: captured, bash 5.2
      output: 'bash: cd: too many arguments'
      files: { src/: '' }
      fix: cd src
      proof:
        setup: mkdir src
        check: test "$PWD" = ~/app/src
        proved: bash 5.2
    - command: python3 python app.py
      exit: 2
      source: captured, Python 3.11
      output: "python3: can't open file '/home/dev/app/python': [Errno 2] No such file or directory"
      fix: python3 app.py

- id: shell/word-before-script
  when:
    output: 'No such file or directory|Cannot find module'
    program: [python, ruby, node, perl]
    if: word is matching('^\\w[\\w-]*$') and word in output and not exists(word) and is_file(script) and command.name is startingwith(runner)
  let:
    word: command.args[0]
    script: command.args[1]
    runner: dictionary('shell/interpreters')[script | extension] | sub('3$', '')
  rank: root
  cause: '{{ command.name }} took {{ word }} for the script, which is {{ script }}.'
  fixes:
    - if: word in ['run', 'start'] or script is startingwith(word[:3])
      run: '{{ command.drop(word) }}'
  examples:
    - command: python3 run app.py
      exit: 2
      source: captured, Python 3.11
      output: 'python3: can''t open file ''/home/dev/app/run'': [Errno 2] No such file or directory'
      files: { app.py: '' }
      fix: python3 app.py
  near_misses:
    - command: python3 lint app.py
      exit: 2
      output: 'python3: can''t open file ''/home/dev/app/lint'': [Errno 2] No such file or directory'
      files: { app.py: '' }

- id: shell/word-after-folder
  when:
    output: '\bcd:(?:\d+:)? (?:too many arguments|string not in pwd: |\S+: No such file)'
    program: cd
    if: command.args | length == 2 and is_dir(command.args[0]) and command.args[1] in ['ls', 'clear', 'pwd']
  cause: The next command, {{ command.args[1] }}, has run into this one.
  fixes:
    - run: '{{ command.drop(command.args[1]) }} && {{ command.args[1] }}'
  examples:
    - command: cd docs ls
      source: captured, bash 5.2
      output: 'bash: cd: too many arguments'
      files: { docs/: '' }
      fix: cd docs && ls

- id: shell/dash-left-off
  when:
    output: '^ls: (?:cannot access '')?(?<word>l|la|al|lh|lah|alh|ltr|lrt|a)''?: No such file or directory$'
    program: ls
    if: command.args[0] == word
  rank: root
  cause: Without a dash, {{ word }} is taken for a file's name.
  fixes:
    - run: "{{ command.replace(word, ('-' ~ word) | flag) }}"
  examples:
    - command: ls la
      exit: 2
      source: captured, GNU coreutils 9.1
      output: 'ls: cannot access ''la'': No such file or directory'
      fix: ls -la
      proof:
        check: grep -q '^-rw.*\.bystander' "$FIX_OUTPUT"
        proved: ls 9.1

- id: shell/option-of-another-tool
  when:
    output:
      - '^(?<tool>mkdir): (?:invalid|illegal) option -- ''?[rR]'
      - '\b(?<tool>history): -\d: invalid option'
  let:
    typed: command.args | select('matching', '^-(?:[rR]|\\d+)$') | first
  cause: "{{ 'mkdir makes the folders above with -p' if tool == 'mkdir' else 'history takes the count without a dash' }}."
  fixes:
    - run: "{{ command.replace(typed, '-p' if tool == 'mkdir' else typed[1:]) }}"
  examples:
    - command: mkdir -r a/b
      source: captured, GNU coreutils 9.1
      output: 'mkdir: invalid option -- ''r'''
      fix: mkdir -p a/b
      proof:
        check: test -d a/b
        proved: mkdir 9.1
    - command: history -30
      exit: 2
      source: captured, bash 5.2
      output: 'bash: history: -3: invalid option'
      fix: history 30

- id: shell/pipe-left-off
  when:
    output: '^error: (?:process ID list syntax error|unsupported option \(BSD syntax\)|garbage option)'
    command: '^ps (?<options>-?\w+) grep (?<word>[\w.-]+)$'
  cause: The | before grep is missing.
  fixes:
    - run: "{{ command.drop('grep', word) }} | grep {{ word }}"
  examples:
    - command: ps aux grep node
      source: captured, procps 4.0
      output: 'error: process ID list syntax error'
      fix: ps aux | grep node

- id: shell/dash-misplaced
  when:
    output: '[Nn]o such file or directory|did not match any|unknown revision|[Ii]nvalid (?:flag|option)|[Uu]nrecognized argument'
    command: '\s(?:(?<behind>[a-zA-Z]{1,3})-|0(?<zero>[a-zA-Z]{1,3})|- (?<apart>[a-zA-Z]{1,2}|\d+)|-- (?<long>amend|oneline|global|version|help))(?:\s|$)'
    if: >-
      not exists(word) and output is matching('(?m)(?:^|[^\\w./-])' ~ word ~ '(?:[^\\w./-]|$)')
      and (not zero or command.name == 'ls') and command.name not in ['su', 'tar', 'sh', 'bash', 'cat', 'diff', 'paste']
  let:
    word: behind ~ '-' if behind else '0' ~ zero if zero else apart or long
    option: ('--' ~ long if long else '-' ~ (behind or zero or apart)) | flag
    joined: command.drop('--' if long else '-') if apart or long else command
  rank: root
  cause: An option is written {{ option }}, with its dash right before it.
  fixes:
    - run: '{{ joined.replace(word, option) }}'
  examples:
    - command: git commit m- wip
      source: captured, git 2.47
      output: |
        error: pathspec 'm-' did not match any file(s) known to git
        error: pathspec 'wip' did not match any file(s) known to git
      fix: git commit -m wip
    - command: git commit - m wip
      source: captured, git 2.47
      output: |
        error: pathspec '-' did not match any file(s) known to git
        error: pathspec 'm' did not match any file(s) known to git
        error: pathspec 'wip' did not match any file(s) known to git
      fix: git commit -m wip
    - command: head - 5 app.log
      source: captured, GNU coreutils 9.1
      output: "head: cannot open '5' for reading: No such file or directory"
      files: { app.log: '' }
      fix: head -5 app.log
    - command: ls 0l
      exit: 2
      source: captured, GNU coreutils 9.1
      output: "ls: cannot access '0l': No such file or directory"
      fix: ls -l
  near_misses:
    - command: cat - ab
      output: 'cat: ab: No such file or directory'

- id: shell/count-left-off
  when:
    output: '^(?:head|tail): (?:invalid number of lines: ‘?|illegal (?:line count|offset) -- )(?<file>[^’\n]+)'
    if: is_file(file)
  cause: -n takes the number of lines, before the file's name.
  fixes:
    - run: "{{ command.replace(file, 10, file) }}"
  examples:
    - command: head -n app.log
      source: captured, GNU coreutils 9.1
      output: 'head: invalid number of lines: ‘app.log’'
      files: { app.log: '' }
      fix: head -n 10 app.log
      proof:
        setup: seq 20 >app.log
        check: test "$(wc -l <"$FIX_OUTPUT")" = 10
        proved: head 9.1

- id: shell/removal-by-another-name
  when:
    output: *typed_not_found
    if: name in ['del', 'erase', 'delete', 'remove', 'rd'] and command.path == name and command.operands | length == 1
  let:
    file: command.operands[0]
  rank: general
  beats: [shell/program-typo, shell/missing-space]
  cause: There is no {{ name }} here; the command for that is rm.
  fixes:
    - advice: Type rm {% if is_dir(file) or file is endingwith('/') %}-r {% endif %}{{ file }} yourself; it does not use the trash, and cannot be undone.
  examples:
    - &removal_by_another_name
      command: del notes.txt
      exit: 127
      source: captured, bash 5.2
      output: 'bash: del: command not found'
      fix: Type rm notes.txt yourself
    - { <<: *removal_by_another_name, command: del old, files: { old/: '' }, fix: Type rm -r old yourself }
