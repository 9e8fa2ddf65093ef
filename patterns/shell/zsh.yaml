# What zsh does otherwise than bash. An agent's commands run through eval, so their errors begin with (eval).

- id: shell/glob-not-meant
  when:
    output:
      - '^(?:zsh|\(eval\))(?::\d+)?: (?:no matches found|bad pattern): (?<word>.+)$'
      - '^fish: No matches for wildcard [''“](?<word>.+)[''”]\.'
    if: >-
      not is_prose and (word is matching('[\\[?^=:#(]')
      or (command.has(word) and command.name in ['find', 'git', 'scp', 'rsync', 'grep', 'apt', 'apt-get', 'dnf', 'unzip', 'zip', 'tar', 'locate', 'rg', 'kubectl', 'redis-cli']))
  let:
    is_prose: command.path is matching('^[A-Z][a-z]*\\W?$') and not can_run(command.path)
    # The shell stops at the first, so those like it are quoted too.
    alike: >-
      '^--\\w[\\w-]*=[^\\s$]*\\*' if word is matching('^--') else '^[\\w./@\\[\\]-]*\\[[\\w.-]+\\][\\w./\\[\\]-]*$' if '[' in word
      else '^\\*[\\w.*-]+$' if command.name == 'find' else '^$'
    words: ([word] + command.args | select('matching', alike) | select('ne', '') | list) | unique | map('sub', '^--[\\w-]+=', '') | list
  cause: The shell took {{ word }} for a file pattern, so it needs quotes.
  fixes:
    - run: >-
        {% set line = namespace(edited=command) %}{% for each in words %}{% set line.edited = line.edited.replace(each, literal(each)) %}{% endfor %}{{ line.edited }}
    - if: shell == 'zsh' and command.has(word)
      run: "{{ command.prefix('noglob') }}"
    - otherwise: true
      advice: Put '{{ word }}' in single quotes.
  examples:
    - command: pip install httpx[http2]
      source: captured, zsh 5.9
      output: 'zsh: no matches found: httpx[http2]'
      machine: [zsh]
      later_fixes: ['noglob pip install httpx[http2]']
      fix: pip install 'httpx[http2]'
    - command: git add app/[slug]/page.tsx app/[id]/page.tsx *.md
      source: captured, zsh 5.9
      output: '(eval):1: no matches found: app/[slug]/page.tsx'
      fix: git add 'app/[slug]/page.tsx' 'app/[id]/page.tsx' *.md
      proof:
        needs: [zsh, git]
        setup: |
          new_repo; mkdir -p 'app/[slug]' 'app/[id]'; touch 'app/[slug]/page.tsx' 'app/[id]/page.tsx' notes.md
          # A proof's shell is bash, so a line that starts with git is handed to zsh as it was typed.
          trap 'line=$BASH_COMMAND' DEBUG
          git() { zsh -fc "$line"; }
        check: |
          test "$(command git diff --cached --name-only)" = $'app/[id]/page.tsx\napp/[slug]/page.tsx\nnotes.md'
        proved: zsh 5.9
    - command: rsync -a --exclude=*.log --exclude=*.tmp src out
      source: captured, zsh 5.9
      output: 'zsh:1: no matches found: --exclude=*.log'
      fix: rsync -a --exclude='*.log' --exclude='*.tmp' src out
    - command: find . -name *.py
      exit: 124
      source: captured, fish 3.6
      output: 'fish: No matches for wildcard ''*.py''. See `help wildcards-globbing`.'
      machine: [fish]
      fix: find . -name '*.py'
    - command: echo $(ls a[1])
      source: captured, zsh 5.9
      output: 'zsh: no matches found: a[1]'
      machine: [zsh]
      fix: in single quotes
  near_misses:
    - command: ls *.log
      output: 'zsh: no matches found: *.log'
    - command: ls a.* && git log
      output: '(eval):1: no matches found: a.*'
    - { command: 'Hello, is it ready?', exit: 127, output: 'zsh: no matches found: ready?', machine: [zsh] }

- id: shell/empty-glob-stops-zsh
  when:
    output: '^(?:zsh|\(eval\))(?::\d+)?: no matches found: (?<word>[^\[(\n]*\*.*)$'
    program: [rm, rg, grep, cat, wc]
    if: >-
      command.has(word) and word is not matching('^-') and (command.args[0] is matching('^-\\w*f') and (globs | length > 1 or '&&' in command.text)
      if command.name == 'rm' else globs | length > 1)
  let:
    globs: command.args | select('matching', '^[\\w./~*-]*\\*[\\w./*-]*$') | list
  beats: shell/glob-not-meant
  cause: Nothing matches {{ word }}, and unlike bash, zsh then does not run the command at all.
  fixes:
    - run: setopt nonomatch && {{ command }}
      advice: Lasts for this shell.
  examples:
    - command: rm -f *.tmp *.old && make
      source: captured, zsh 5.9
      output: 'zsh:1: no matches found: *.tmp'
      machine: [zsh]
      fix: setopt nonomatch && rm -f *.tmp *.old && make
  near_misses:
    - command: rm *.tmp
      output: 'zsh: no matches found: *.tmp'

- id: shell/equals-word-in-zsh
  when:
    output: '^(?:zsh|\(eval\))(?::\d+)?: (?<rest>=\S*) not found$'
  let:
    word: "'=' ~ rest"
  rank: root
  cause: zsh takes a word that starts with = for the path of a command, and stopped the line there.
  fixes:
    - if: command.holding(word)
      run: "{{ command.replace(word, literal(word)) }}"
    - if: word == '=='
      otherwise: true
      advice: Write a single = inside [ ], or use [[ ]].
    - otherwise: true
      advice: Put the word in quotes, as in echo '{{ word }}', and run the rest of the line again.
  examples:
    - command: echo ===
      source: captured, zsh 5.9
      output: 'zsh:1: == not found'
      fix: echo '==='
    - command: ls; echo ===; ls src
      source: captured, zsh 5.9
      output: '(eval):1: == not found'
      fix: Put the word in quotes
    - command: '[ a == b ] && make; ls'
      source: captured, zsh 5.9
      output: '(eval):1: = not found'
      fix: Write a single =

- id: shell/reserved-variable-in-zsh
  when:
    output:
      - '^(?:zsh|\(eval\))(?::\d+)?: read-only variable: (?<name>status|history)$'
      - '^(?:zsh|\(eval\))(?::\d+)?: command not found: \w+$'
    if: name or command.text | sub('(?s)"[^"]*"|\'[^\']*\'|<<.*', '') is matching('(?:^|[;&\\s])(?:path=|for path in |read (?:-r )?path\\b)')
  rank: root
  beats: shell/path-is-broken
  cause: "{{ name ~ ' is a variable of zsh, and cannot be set' if name else 'In zsh, setting path replaces PATH' }}."
  fixes:
    - advice: Give the variable {{ name or 'path' }} another name, such as {{ 'my_' ~ name if name else 'file' }}{% if not name %}; exec zsh brings PATH back{% endif %}.
  examples:
    - command: status=1; echo $status
      source: captured, zsh 5.9
      output: '(eval):1: read-only variable: status'
      fix: such as my_status
    - command: for path in a b; do ls; done
      exit: 127
      source: captured, zsh 5.9
      output: '(eval):1: command not found: ls'
      fix: such as file
  near_misses:
    - { command: 'python -c "import os; path=os.getcwd()"', exit: 127, machine: zsh, output: 'zsh: command not found: python' }

- id: shell/bash-syntax-in-zsh
  when:
    output: '^(?:zsh|\(eval\))?(?::?read)?(?::\d+)?: (?:bad substitution|-p: no coprocess|bad option: -a|command not found: (?:shopt|mapfile|readarray))$'
    command: '\$\{(?:!\w|\w+(?:,|\^))|\b(?:read (?:-\w+ )*-\w*[pa]|shopt|mapfile|readarray) '
  let:
    # What these set would be gone when bash ends.
    sets: command.text is matching('\\b(?:read|shopt|mapfile|readarray) |\\w=')
  rank: root
  beats: shell/bash-script-under-zsh
  cause: That is bash's syntax, and this shell is zsh.
  fixes:
    # bash sees only exported variables.
    - if: not sets and env(command.text | captures('\\$\\{?!?(\\w+)') | unique | list | only)
      run: bash -c {{ command.text }}
    - otherwise: true
      advice: Run the whole line inside bash -c '…'. zsh's own forms are ${name:l}, ${name:u}, ${(P)name}, read 'name?prompt', read -A and setopt.
  examples:
    - command: echo ${USER^^}
      source: captured, zsh 5.9
      output: '(eval):1: bad substitution'
      env: { USER: dev }
      fix: bash -c 'echo ${USER^^}'
    - command: read -p "Go? " answer
      source: captured, zsh 5.9
      output: '(eval):read:1: -p: no coprocess'
      fix: inside bash -c

- id: shell/variable-not-split-in-zsh
  when:
    output: '^(?:zsh|\(eval\))(?::\d+)?: (?:command not found|no such file or directory): \S+ .+$'
    exit: 127
    command: '(?:^|[;&|\n]\s*|\bdo )\$\{?(?<name>\w+)\}?(?:\s|$)'
  cause: zsh does not split ${{ name }} into words, so all of it was taken for the program's name.
  fixes:
    - advice: Write $={{ name }} to split it, or keep the command in an array or a function.
  examples:
    - command: RUN="ls -l"; $RUN
      exit: 127
      source: captured, zsh 5.9
      output: '(eval):1: command not found: ls -l'
      fix: Write $=RUN

- id: shell/zsh-completion-not-loaded
  when:
    output: 'command not found: (?<name>compdef|complete)$'
  cause: zsh's completion system was not loaded before it was used.
  fixes:
    - run: autoload -Uz compinit bashcompinit && compinit && bashcompinit && {{ command }}
      advice: Lasts for this shell; put it near the top of ~/.zshrc to keep it.
  examples:
    - command: source kubectl.zsh
      exit: 127
      source: captured, zsh 5.9
      output: 'kubectl.zsh:2: command not found: compdef'
      machine: [zsh]
      fix: autoload -Uz compinit bashcompinit && compinit && bashcompinit && source kubectl.zsh

- id: shell/zsh-insecure-folders
  when:
    output: 'compinit: insecure (?:directories|files)|Insecure completion-dependent directories detected'
  cause: Other users can write to some of zsh's completion folders.
  fixes:
    - run: compaudit | xargs chmod g-w,o-w
      risk: system
  examples:
    - command: compinit
      source: captured, zsh 5.9
      output: 'zsh compinit: insecure directories, run compaudit for list.'
      fix: compaudit | xargs chmod g-w,o-w

- id: shell/zsh-history-corrupt
  when:
    output: '^zsh: corrupt history file (?<file>/.+)$'
  let:
    copy: path(file ~ backup(file))
  cause: zsh's history file has damaged bytes in it.
  fixes:
    - if: command.name == 'fc'
      run: '{{ move_aside(file) }} && strings {{ copy }} > {{ path(file) }} && {{ command }}'
    - if: command.name != 'fc'
      run: '{{ move_aside(file) }} && strings {{ copy }} > {{ path(file) }} && fc -R'
  examples:
    - &zsh_history_corrupt
      command: fc -R
      source: captured, zsh 5.9
      output: 'zsh: corrupt history file /home/dev/.zsh_history'
      files: { ~/.zsh_history: ls }
      fix: mv ~/.zsh_history ~/.zsh_history.bak && strings ~/.zsh_history.bak > ~/.zsh_history && fc -R
    - <<: *zsh_history_corrupt
      command: history
      fix: mv ~/.zsh_history ~/.zsh_history.bak && strings ~/.zsh_history.bak > ~/.zsh_history && fc -R

- id: shell/comment-in-zsh
  when:
    output:
      - '[''"‘]#[''"’]|(?:^|\s)#(?::|$)'
      - '^cd: too many arguments|^(?:cp|mv): (?:target [''‘](?<target>[^''’\n]+)|(?<bsd_target>\S+) is not a directory)'
      - '^zsh: (?:number expected|unknown file attribute|no matches found|unknown sort specifier)'
    command: '(?m)(?:^|\s)#(?: .*?(?<last>\S+))?$'
    # With the option on, these errors are the command's own.
    if: >-
      shell == 'zsh' and line is not matching('[(*?\\[#]') and (target or bsd_target or last) == last
      and (command.name != 'cd' or command.operands | length < 2)
  let:
    line: command.text | sub('(?:^|\\s)# .*', '')
  rank: root
  cause: 'At its prompt, zsh takes # and what follows for more arguments, and not for a comment.'
  fixes:
    - if: line and command.name != 'rm'
      run: setopt interactive_comments && {{ command }}
      advice: Add the setopt to ~/.zshrc to keep it.
    - otherwise: true
      run: setopt interactive_comments
      advice: Add it to ~/.zshrc to keep it.
  examples:
    - &comment_in_zsh
      command: 'git add a.txt # stage it'
      exit: 128
      source: captured, zsh 5.9 and git 2.47
      output: "fatal: pathspec '#' did not match any files"
      machine: [zsh]
      fix: setopt interactive_comments && git add a.txt
    - { <<: *comment_in_zsh, command: 'cd .. # go up', exit: 1, output: 'cd: too many arguments', fix: setopt interactive_comments && cd .. }
    - { <<: *comment_in_zsh, command: 'ls # list (all) files', exit: 1, output: 'zsh: number expected', fix: setopt interactive_comments && ls }
    - { <<: *comment_in_zsh, command: '# Install the tools', exit: 127, output: 'zsh: command not found: #', fix: setopt interactive_comments }
    - <<: *comment_in_zsh
      command: 'mv a.txt .. # Moves the file'
      exit: 1
      output: "mv: target 'file': No such file or directory"
      fix: setopt interactive_comments && mv a.txt ..
  near_misses:
    - { command: 'cd My Documents # go there', output: 'cd: too many arguments', machine: [zsh] }
    - { command: 'mv a b out # both', output: "mv: target 'out': No such file or directory", machine: [zsh] }
    - { command: 'git add "#" # stage it', exit: 128, output: "fatal: pathspec '#' did not match any files", machine: [zsh] }
