# Lines that the shell reads otherwise than they were meant.

- id: shell/pasted-prompt
  when:
    output:
      - '^(?:\S+: )?(?:line \d+: )?(?<sign>[$%❯]): command not found$'
      - '^\S+: (?:command not found|Unknown command): (?<sign>[$%❯])$'
    if: command.args and command.text is not matching('\\n> |[‘’“”]')
  cause: The {{ sign }} is the prompt of the page that this was copied from.
  fixes:
    - run: '{{ command.shift() }}'
  examples:
    - command: $ npm install
      exit: 127
      source: captured, bash 5.2
      output: 'bash: $: command not found'
      fix: npm install
    - command: $ ls -l
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: $'
      machine: [zsh]
      fix: ls -l
      proof:
        setup: touch notes
        check: grep -q '^-rw.*notes' "$FIX_OUTPUT"
        proved: bash 5.2

- id: shell/pasted-with-marks
  when:
    output:
      - '^(?:zsh|\(eval\))(?::\d+)?: bad pattern: (?:\^\[)?\[200~'
      - '^\S+: (?:\$''\\E)?\[200~\S*: command not found'
    command: '^\S{0,2}\[200~(?<program>[\w./-]+)'
    if: command.text is not matching('~$')
  rank: root
  cause: The terminal's mark for the start of a paste came into the line.
  fixes:
    - run: '{{ command.program(program) }}'
  examples:
    - command: '[200~mkdir out'
      source: captured, zsh 5.9
      output: 'zsh: bad pattern: [200~mkdir'
      machine: [zsh]
      fix: mkdir out
    - command: '[200~mkdir out'
      exit: 127
      source: captured, bash 5.2
      output: 'bash: [200~mkdir: command not found'
      fix: mkdir out

- id: shell/pasted-with-host
  when:
    output: '(?i)command not found|no such file or directory|bad pattern: \['
    command: '^(?:[\w.-]+@[\w.-]+:\S*[$#]|~\S*[$#%]|(?<two>\[[\w.-]+@[\w.-]+ \S+\][$#]|[\w.-]+:\S+ [\w.-]+\$|~\S* [$%❯])|(?<three>[\w.-]+@[\w.-]+ \S+ [%$])) [\w.]'
  rank: root
  cause: The line starts with the prompt that it was copied from.
  fixes:
    - run: '{{ command.shift().shift().shift() if three else command.shift().shift() if two else command.shift() }}'
  examples:
    - command: dev@laptop:~/app$ git log
      exit: 127
      source: captured, bash 5.2
      output: 'bash: dev@laptop:~/app$: No such file or directory'
      fix: git log
    - command: '[dev@box app]$ ls -l'
      exit: 127
      source: captured, bash 5.2
      output: 'bash: [dev@box: command not found'
      programs: [ls]
      fix: ls -l
    - command: dev@box app % ls -l app
      exit: 127
      source: captured, bash 5.2
      output: 'bash: dev@box: command not found'
      programs: [ls]
      fix: ls -l app
    - command: ~/app$ git log
      exit: 127
      source: captured, bash 5.2
      output: 'bash: /home/dev/app$: No such file or directory'
      fix: git log

- id: shell/prompt-joined-to-program
  when:
    output: '(?i)command not found|no such file or directory'
    exit: 127
    command: '^(?:~|[\w.-]+@[\w.-]+:~[\w/.-]*)?\$(?<name>[a-z][a-z0-9]+) '
    if: (can_run(name) or lookup('commands', name)) and not env(name)
  rank: root
  cause: The $ of a copied prompt made a variable of {{ name }}.
  fixes:
    - run: '{{ command.program(name) }}'
  examples:
    - command: ~$git commit -m "First page"
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ~: command not found'
      programs: [git]
      fix: git commit -m "First page"
      proof:
        needs: git
        setup: new_repo; echo more >>README.md; git add README.md
        check: test "$(git log -1 --format=%s)" = 'First page'
        proved: git 2.47
    - command: $git log
      exit: 127
      source: captured, bash 5.2
      output: 'bash: log: command not found'
      programs: [git]
      fix: git log

- id: shell/pasted-with-environment
  when:
    output:
      - 'syntax error near unexpected token'
      - '^zsh(?::\d+)?: parse error near'
    if: rest
  let:
    rest: >-
      command.text | capture('^\\([\\w.-]+\\) (?:\\S+ ){0,2}?\\S*[$%>] ([\\w.].*)$')
  rank: root
  cause: The line starts with the prompt that it was copied from.
  fixes:
    - run: '{{ suggestion(rest) }}'
    - otherwise: true
      advice: 'Type only what follows the prompt: {{ rest }}'
  examples:
    - &pasted_with_environment
      command: (venv) ~/app$ python3 a.py
      exit: 2
      source: captured, bash 5.2
      output: "bash: syntax error near unexpected token `~/app$'"
      programs: [python3]
      fix: python3 a.py
    - { <<: *pasted_with_environment, command: (venv) ~/app$ ls | wc -l, fix: 'what follows the prompt: ls | wc -l' }
    - command: (venv) ~/app$ ls
      source: captured, zsh 5.9
      output: "zsh:1: parse error near `~/app$'"
      programs: [ls]
      machine: [zsh]
      fix: ls

- id: shell/typographic-dash
  when:
    output: '[\s''"‘`][–—−]-?[A-Za-z]'
    command: '(?:^|\s)(?<word>-?[–—−]-?(?<name>[A-Za-z][\w-]*))'
    if: word in output
  rank: root
  cause: '{{ word }} starts with a typographic dash, not a hyphen.'
  fixes:
    - run: "{{ command.replace(word, (('-' if name | length < 3 or command.name in ['find', 'java', 'go', 'terraform', 'openssl'] or (command.name == 'tar' and name | length < 5) else '--') ~ name) | flag) }}"
  examples:
    - command: ls –l
      exit: 2
      source: captured, GNU coreutils 9.1
      output: "ls: cannot access '–l': No such file or directory"
      fix: ls -l
      proof:
        setup: touch notes
        check: grep -q '^-rw.*notes' "$FIX_OUTPUT"
        proved: ls 9.1

- id: shell/typographic-quotes
  when:
    output: '[“”]'
    command: '^(?<before>[^“”"'']*)“(?<inside>[^“”]*)”\s*$'
    if: inside | split(' ') | last ~ '”' in output
  let:
    count: inside | split(' ') | list | length
    first: command.args[-count]
  rank: root
  cause: The line has typographic quotes, which the shell takes for letters.
  fixes:
    - if: first is matching('^“')
      run: '{{ command.with_args(command.args[:-count] + [inside]) }}'
    - otherwise: true
      advice: Retype the curly quotes as straight ones.
  examples:
    - command: git commit -m “first try”
      source: captured, git 2.47
      output: "error: pathspec 'try”' did not match any file(s) known to git"
      fix: git commit -m 'first try'
      proof:
        needs: git
        setup: new_repo; echo more >>README.md; git add README.md
        check: test "$(git log -1 --format=%s)" = 'first try'
        proved: git 2.47
    - command: cat x“a b”
      source: captured, GNU coreutils 9.1
      output: |
        cat: x“a: No such file or directory
        cat: b”: No such file or directory
      fix: Retype the curly

- id: shell/non-breaking-space
  when:
    output:
      - '^\S+: \$''.*\\302\\240.*'': command not found'
      - '\x{A0}.*(?:command not found|No such file)|command not found: .*\x{A0}'
  rank: root
  cause: The line holds a non-breaking space, as text copied from a page often does.
  fixes:
    - advice: Retype the spaces in the command by hand.
  examples:
    - command: "ls | \u00A0grep a"
      exit: 127
      source: captured, bash 5.2
      output: "bash: \u00A0grep: command not found"
      fix: Retype the spaces
    - command: "ls\u00A0-l"
      exit: 127
      source: captured, bash 5.2
      output: 'bash: $''ls\302\240-l'': command not found'
      fix: Retype the spaces

- id: shell/placeholder-left-in
  when:
    output:
      - 'syntax error near unexpected token `(?:newline|[<>|])'''
      - '^(?:zsh|\(eval\))(?::\d+)?: parse error near `(?:\\n|[<>])'''
      - '^\S+: (?:line \d+: )?(?:[\w-]+: No such file or directory|no such file or directory: [\w-]+)$'
      - '^fish: Expected a string, but found '
    command: '(?<blank><(?:[A-Za-z][\w .-]*|(?:https?://|git@)[\w.:/@~-]+)>)'
  let:
    inner: blank[1:-1]
    start: command.text | capture('^([\\w ]+) <[^<>]+>$')
  cause: '{{ blank }} stands for a value of your own, and the shell reads < and > as redirections.'
  fixes:
    - if: start and (exists(inner) or inner is matching('^(?:https?://|git@)'))
      run: '{{ start | split | list }} {{ inner }}'
    - otherwise: true
      advice: Replace the placeholder {{ blank }} with the real value, without the angle brackets.
  examples:
    - command: git clone <url>
      exit: 2
      source: captured, bash 5.2
      output: "bash: syntax error near unexpected token `newline'"
      fix: Replace the placeholder
    - command: git add <index.html>
      source: captured, zsh 5.9
      output: 'zsh: parse error near `\n'''
      files: { index.html: '' }
      machine: [zsh]
      fix: git add index.html
    - command: cp <source> out
      source: captured, bash 5.2
      output: 'bash: source: No such file or directory'
      fix: Replace the placeholder
    - command: git clone <url>
      exit: 123
      source: captured, fish 3.6
      output: 'fish: Expected a string, but found end of the statement'
      machine: [fish]
      fix: Replace the placeholder
    - command: git clone <https://example.com/app.git>
      exit: 2
      source: captured, bash 5.2
      output: "bash: syntax error near unexpected token `newline'"
      fix: git clone https://example.com/app.git

- id: shell/version-bound-is-redirection
  when:
    output:
      - '^\S+: (?:line \d+: )?=?\d[\d.]*: No such file or directory$'
      - '^(?:zsh|\(eval\))(?::\d+)?: (?:no such file or directory: \d[\d.]*|\d[\d.]*,? not found)$'
    command: '^(?<start>pip3?|uv|poetry|conda) (?<verb>install|add) (?<wanted>[\w.\[\]-]+[<>]=?[\d.]+(?:,[<>]=?[\d.]+)?)$'
  cause: The shell took the < or > in {{ wanted }} for a redirection.
  fixes:
    - run: '{{ start }} {{ verb }} {{ wanted }}'
  examples:
    - command: pip install numpy<2
      source: captured, bash 5.2
      output: 'bash: 2: No such file or directory'
      fix: pip install 'numpy<2'
    - command: pip install numpy<2
      source: captured, zsh 5.9
      output: 'zsh: no such file or directory: 2'
      machine: [zsh]
      fix: pip install 'numpy<2'

- id: shell/spaces-in-assignment
  when:
    output:
      - 'export: `='': not a valid identifier'
      - '^(?:zsh|\(eval\))(?::\d+)?: bad assignment'
      - '^(?:\S*/|-)?(?:bash|cyx): (?:line \d+: )?\w+: command not found$'
      - '^(?:zsh|\(eval\))(?::\d+)?: command not found: \w+$'
    command: '\A(?<export>export )?(?<name>[A-Za-z_]\w*) += *["'']?(?<value>[^"''$`]*)["'']?\z'
  rank: root
  cause: An assignment takes no spaces around the equals sign.
  fixes:
    - if: export
      run: export {{ name }}={{ value }}
    - if: not export
      run: '{{ name }}={{ value }}'
      fish: set {{ name }} {{ value }}
  examples:
    - command: export PORT = 8080
      source: captured, bash 5.2
      output: "bash: export: `=': not a valid identifier"
      fix: export PORT=8080
      proof:
        check: test "$(printenv PORT)" = 8080
        proved: bash 5.2
    - command: export PORT = 8080
      source: captured, zsh 5.9
      output: 'zsh: bad assignment'
      machine: [zsh]
      fix: export PORT=8080
    - command: PORT = 8080
      exit: 127
      source: captured, bash 5.2
      output: 'bash: PORT: command not found'
      fix: PORT=8080
      proof:
        check: test "$PORT" = 8080
        fix: 2
        proved: bash 5.2
    - command: PORT = 8080
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: PORT'
      machine: [zsh]
      fix: PORT=8080
  near_misses:
    - { command: "python - <<'PY'\nrows = []\nPY", exit: 127, output: 'bash: python: command not found' }

- id: shell/spaces-in-script-assignment
  when:
    output:
      - '^(?<file>[^\s:]+): (?:line )?(?<line>\d+): (?<name>[A-Za-z_]\w*): (?:command )?not found$'
      - '^(?<file>[^\s:]+):(?<line>\d+): command not found: (?<name>[A-Za-z_]\w*)$'
    if: read(file) is matching('(?m)^\\s*' ~ name ~ ' +=')
  cause: Line {{ line }} of {{ file }} has spaces around the equals sign.
  fixes:
    # A copy of a .env file would hold its secrets under a name that git does not ignore.
    - if: file is not matching('\\.env') and (read(file) | split('\n') | list)[(line | int) - 1] is matching('^\\s*' ~ name ~ ' +=')
      run: perl -pi{{ backup(file) }} -e {{ 's/ += */=/ if $. == ' ~ line }} {{ path(file) }} && {{ command }}
    - otherwise: true
      advice: Write {{ name }}=value there, with no spaces.
  examples:
    - command: source .env
      exit: 127
      source: captured, bash 5.2
      output: '.env: line 2: PORT: command not found'
      files: { .env: "A=1\nPORT = 2\n" }
      fix: Write PORT=value
    - command: bash run.sh
      exit: 127
      source: captured, bash 5.2
      output: 'run.sh: line 2: PORT: command not found'
      files: { run.sh: "A=1\nPORT = 2\n", run.sh.bak: older }
      fix: perl -pi.bak2 -e 's/ += */=/ if $. == 2' run.sh && bash run.sh
    - command: zsh run.sh
      exit: 127
      source: captured, zsh 5.9
      output: 'run.sh:1: command not found: PORT'
      files: { run.sh: "PORT = 2\n" }
      fix: perl -pi.bak -e 's/ += */=/ if $. == 1' run.sh && zsh run.sh

- id: shell/bad-export
  when:
    output:
      - 'export: `(?<word>[^\n]*)'': not a valid identifier'
      - '^(?:\S+:)?export:(?:\d+:)? not (?:valid in this context|an identifier): (?<word>.*)'
      - 'export: (?<word>[^\n]*): bad variable name'
  let:
    file: command.text | capture('\\$\\(.*?([\\w./-]*\\.env[\\w.]*)')
  cause: export got {{ word }}, which is not a variable's name.
  fixes:
    - if: file
      run: set -a && . {{ runnable(file) }} && set +a
      fish: bash -c 'set -a && . "$0" && exec fish' {{ runnable(file) }}
    - if: command.text is matching('^export \\$\\w+=')
      advice: Leave out the $ before the name that is being set.
    - if: word is matching('^\\w+[.-][\\w.-]*(?:=|$)')
      advice: A name may have only letters, digits and underscores. Rename it, or pass it with env '{{ word }}' before the command.
    - otherwise: true
      advice: Put double quotes around the value, as in export PATH="$PATH:/some dir", and no spaces around the equals sign.
  examples:
    - command: export $(cat .env)
      source: captured, bash 5.2
      output: "bash: export: `#': not a valid identifier"
      fix: set -a && . ./.env && set +a
      proof:
        setup: printf '# settings\nNAME="Ada L"\nPORT=8080\n' >.env
        check: test "$(printenv NAME PORT | xargs)" = 'Ada L 8080'
        proved: bash 5.2
    - command: export $PORT=80
      source: captured, bash 5.2
      output: "bash: export: `=80': not a valid identifier"
      fix: Leave out the $
    - command: export app.port=80
      source: captured, zsh 5.9
      output: 'export: not valid in this context: app.port'
      machine: [zsh]
      fix: only letters
    - command: export DIR=/my 2nd/app
      exit: 2
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: export: 2nd/app: bad variable name'
      fix: Put double quotes
    - command: export app.port=80
      source: captured, zsh 5.9
      output: '(eval):export:1: not valid in this context: app.port'
      fix: only letters

- id: shell/operator-starts-line
  when:
    output:
      - 'syntax error near unexpected token `(?<sign>&&|\|\|?)'''
      - '^(?:zsh|\(eval\))(?::\d+)?: parse error near `(?<sign>&&|\|\|?)'''
      - 'Syntax error: "(?<sign>&&|\|\|?)" unexpected'
    command: '[^\\]\n\s*(?:&&|\|)'
  let:
    rest: command.text | capture('\\A(?:[^&].*\\n+)+&& (.+)\\s*\\z')
    # The && asked for success, which only the output can show.
    is_safe: >-
      output is not matching('(?i)traceback|\\w+error|fail|not found|parse error')
      and rest is matching('^(?:(?:nl|cat|sed -n|head|tail|grep|rg|ls|git (?:diff|status)|pytest|python3? -m (?:py_compile|pytest)) [^;&|>$`]*(?:&& |\\| |$))+$')
  rank: root
  cause: A line cannot start with {{ sign }}, so the shell stopped there.
  fixes:
    - if: is_safe
      run: bash -c {{ rest }}
    - otherwise: true
      advice: Drop it, or move it to the end of the line before (for a here-document, the line that opens it).{% if 'parse error' not in output %} The lines before it have run.{% endif %}
  examples:
    - command: "cat > a.txt <<'EOF'\nhi\nEOF\n&& nl a.txt | head -5"
      exit: 2
      source: captured, bash 5.2
      output: '/bin/bash: -c: line 4: syntax error near unexpected token `&&'''
      fix: bash -c 'nl a.txt | head -5'
    - command: "cat > a.txt <<'EOF'\nhi\nEOF\n&& rm b.txt"
      source: captured, zsh 5.9
      output: '(eval):4: parse error near `&&'''
      fix: the line that opens it
    - command: "ls\n| wc -l"
      exit: 2
      source: captured, dash 0.5.12
      output: '/bin/sh: 2: Syntax error: "|" unexpected'
      fix: The lines before it have run

- id: shell/here-document-not-closed
  when:
    output: 'here-document at line (?<line>\d+) delimited by end-of-file \(wanted `(?<word>\w+)''\)'
  cause: The here-document from line {{ line }} never ends.
  fixes:
    - advice: Put the closing {{ word }} alone at the very start of its line, with no indentation or trailing spaces.
  examples:
    - command: bash h.sh
      exit: 2
      source: captured, bash 5.2
      output: "h.sh: line 3: warning: here-document at line 1 delimited by end-of-file (wanted `EOF')"
      fix: Put the closing EOF

- id: shell/too-many-arguments
  when:
    output:
      - '^\S+: (?:line \d+: |\d+: )?(?:\S+/)?(?<name>[\w.-]+): Argument list too long$'
      - '^(?:zsh|\(eval\))(?::\d+)?: argument list too long: (?<name>\S+)$'
  let:
    pattern: command.operands | select('matching', '\\*') | first
    folder: pattern | dirname or '.'
    last: command.operands | last
    options: command.args | select('matching', '^-') | list
    # Like the shell, find must pass over hidden files.
    is_plain: "'*' not in folder and (pattern | basename) is not matching('^\\\\.|[{$]')"
    names: literal(pattern | basename)
    range: command.text | capture('^\\w+ (\\S*\\{\\d+\\.\\.\\d+\\}\\S*)$')
  cause: The pattern stands for more files than one command can be given.
  fixes:
    - if: name == 'rm' and is_plain and command.operands | length == 1 and not options | reject('matching', '^-[rfv]+$') | list
      run: find {{ path(folder) }} -maxdepth 1 -type f -name {{ names }} ! -name '.*' -delete
    - if: name in ['mv', 'cp'] and is_plain and command.operands | length == 2 and not machine.macos
      run: find {{ path(folder) }} -mindepth 1 -maxdepth 1 -name {{ names }} ! -name '.*' -exec {{ [name] + options }} -t {{ path(last) }} '{}' +
    - if: name == 'ls' and is_plain
      run: find {{ path(folder) }} -maxdepth 1 -name {{ names }}
    - if: range
      advice: 'Hand the names over through a pipe, which has no limit: printf ''%s\n'' {{ range }} | xargs {{ name }}.'
    - otherwise: true
      advice: Pass the files in batches, with find … -exec {{ name }} {} + or with find … -print0 | xargs -0 {{ name }}.
  examples:
    - command: mv logs/*.gz archive
      exit: 126
      source: captured, bash 5.2
      output: 'bash: /usr/bin/mv: Argument list too long'
      fix: find logs -mindepth 1 -maxdepth 1 -name '*.gz' ! -name '.*' -exec mv -t archive '{}' +
    - command: rm logs/*.gz
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: argument list too long: rm'
      programs: [rm, ls]
      machine: [zsh]
      fix: find logs -maxdepth 1 -type f -name '*.gz' ! -name '.*' -delete
      proof:
        setup: |
          mkdir -p logs/sub; for name in .hidden.gz today.log sub/old.gz; do echo "$name" >logs/$name; done
          seq -f 'logs/%0240g.gz' 700 | xargs touch; ulimit -s 512
        check: test "$(find logs -type f | LC_ALL=C sort | xargs)" = 'logs/.hidden.gz logs/sub/old.gz logs/today.log'
        may_change: logs/0*.gz
        proved: find 4.9
    - command: ls logs/*.gz
      exit: 126
      source: captured, bash 5.2
      output: 'bash: /usr/bin/ls: Argument list too long'
      fix: find logs -maxdepth 1 -name '*.gz'
    - command: wc logs/*.gz
      exit: 126
      source: captured, bash 5.2
      output: 'bash: /usr/bin/wc: Argument list too long'
      fix: in batches
    - command: touch {1..300000}.txt
      exit: 126
      source: captured, bash 5.2
      output: 'bash: /usr/bin/touch: Argument list too long'
      fix: "{1..300000}.txt | xargs touch"

- id: shell/no-clobber
  when:
    output:
      - '^(?:\S*/|-)?(?:bash|cyx): (?:line \d+: )?(?<file>[^:\n]+): cannot overwrite existing file$'
      - '^(?:zsh|\(eval\))(?::\d+)?: file exists: (?<file>.+)$'
  cause: The noclobber option keeps > from overwriting {{ file }}.
  fixes:
    - advice: Write >| for > to overwrite it, or >> to append.
  examples:
    - command: sort a > b
      source: captured, bash 5.2
      output: 'bash: b: cannot overwrite existing file'
      fix: to overwrite it
    - command: date > b
      source: captured, zsh 5.9
      output: 'zsh: file exists: b'
      files: { b: '' }
      machine: [zsh]
      fix: to overwrite it

- id: shell/bash-syntax-in-fish
  when:
    output:
      - '^fish: (?:Unsupported use of ''=''\. In fish, please use ''set (?<name>\w+) (?<value>[^''$]+)''|\$\? is not the exit status|Variables cannot be bracketed|\$\{ is not a valid variable|Missing end to balance this|Expected a string, but found a redirection|Unknown command: (?<unset>unset)$)'
  cause: That is bash's syntax, and this shell is fish.
  fixes:
    - run: set {{ name }} {{ value }}
    - if: unset
      run: set -e {{ command.args }}
    - otherwise: true
      run: bash -c {{ command.text }}
  examples:
    - command: PORT=80
      exit: 123
      source: captured, fish 3.6
      output: "fish: Unsupported use of '='. In fish, please use 'set PORT 80'."
      machine: [fish]
      fix: set PORT 80
    - command: unset PORT
      exit: 127
      source: captured, fish 3.6
      output: 'fish: Unknown command: unset'
      machine: [fish]
      fix: set -e PORT
    - command: echo $?
      exit: 123
      source: captured, fish 3.6
      output: 'fish: $? is not the exit status. In fish, please use $status.'
      machine: [fish]
      fix: bash -c 'echo $?'

- id: shell/bash-file-sourced-in-fish
  when:
    output: '^source: Error while reading file [''“](?<file>.+)[''”]$'
    if: file is not matching('\\.fish$')
  cause: '{{ file }} is written for bash, and this shell is fish.'
  fixes:
    - if: exists(file ~ '.fish') or file is matching('bin/activate$')
      run: "{{ command.replace(file, file ~ '.fish') }}"
    - otherwise: true
      run: exec bash -c '. "$0"; exec fish' {{ path(file) }}
  examples:
    - command: source .venv/bin/activate
      source: captured, fish 3.6
      output: "source: Error while reading file '.venv/bin/activate'"
      machine: [fish]
      fix: source .venv/bin/activate.fish
    - command: source env.sh
      source: captured, fish 3.6
      output: "source: Error while reading file 'env.sh'"
      machine: [fish]
      fix: exec bash -c '. "$0"; exec fish' env.sh

- id: shell/kill-by-name
  when:
    output:
      - 'kill: `?(?<name>[A-Za-z][\w.-]*)''?: (?:arguments must be process or job IDs|not a pid or valid job spec)'
      - '^(?:\S+:)?kill:(?:\d+:)? (?:illegal pid|failed to parse argument): ''?(?<name>[A-Za-z][\w.-]*)'
  cause: kill takes a process id; pkill takes a name.
  fixes:
    - run: pgrep -l {{ name }}
      advice: Then kill that id; pkill -x {{ name }} ends every process of that name.
  examples:
    - command: kill firefox
      source: captured, bash 5.2
      output: 'bash: kill: firefox: arguments must be process or job IDs'
      fix: pgrep -l firefox
    - command: kill firefox
      source: captured, zsh 5.9
      output: 'kill: illegal pid: firefox'
      machine: [zsh]
      fix: pgrep -l firefox

- id: shell/process-name-too-long
  when:
    output: '^pkill: pattern that searches for process name longer than 15 characters'
  cause: Process names are cut at 15 characters, so this must match the whole command line.
  fixes:
    - run: pgrep -fl {{ command.operands | last }}
      advice: pkill -f ends all of these, with any editor or pager among them.
  examples:
    - command: pkill background-indexer
      source: captured, procps 4.0
      output: 'pkill: pattern that searches for process name longer than 15 characters will result in zero matches'
      fix: pgrep -fl background-indexer

- id: shell/dollar-in-assignment
  when:
    output: '^\S+: (?:line \d+: )?=\S*: (?:command not found|No such file or directory)$|^zsh: \S+ not found$'
    command: '^\$(?<name>[A-Za-z_]\w*)=["'']?(?<value>[^"''$`\s~]+)["'']?$'
  rank: root
  cause: A variable is set without the $, which only reads it.
  fixes:
    - run: export {{ name }}={{ value }}
  examples:
    - { command: $PORT=8080, exit: 127, source: 'captured, bash 5.2', output: 'bash: =8080: command not found', fix: export PORT=8080 }
    - { command: $PORT=8080, source: 'captured, zsh 5.9', output: 'zsh: 8080 not found', machine: [zsh], fix: export PORT=8080 }

- id: shell/code-at-prompt
  when:
    output:
      - '^(?:\S*/|-)?(?:bash|sh|cyx): (?:syntax error near unexpected token|\w+: command not found)'
      - '^zsh: (?:command not found: \w+$|number expected|unknown file attribute|unknown sort specifier|no matches found: \S*\(|parse error near)'
    command: >-
      (?x)\A(?:
      (?<python>import\ [a-z][\w.]*(?:\ as\ \w+|(?:,\ \w+)*)(?m:$)|from\ [\w.]+\ import\ [\w*]|def\ \w+\(.*\):|print\(|for\ \w+\ in\ range\(|(?:sys|os|np|pd|plt)\.[\w.]+\()
      |(?<node>console\.log\(|(?:const|var)\ \w+\ ?=|import\ .+\ from\ ["'])
      |(?<sql>(?i:select\ .+\ from\ \w|insert\ into\ |(?:create|alter)\ (?:table|database|user)\ |show\ (?:databases|tables)\b|grant\ \w+.*\ on\ )))
    if: not can_run(command.path) or '(' in command.text
  rank: root
  cause: That is {{ 'Python' if python else 'JavaScript' if node else 'SQL' }}, which the shell cannot run.
  fixes:
    - if: sql
      advice: Start the database's client first (mysql, psql or sqlite3), and type it at that prompt.
    - otherwise: true
      advice: Put it in a file and run that with {{ 'python3' if python else 'node' }}, or start {{ 'python3' if python else 'node' }} and type it at that prompt.
  examples:
    - { command: import os, exit: 127, source: 'captured, bash 5.2', output: 'bash: import: command not found', fix: start python3 }
    - { command: 'print("hi")', exit: 2, source: 'captured, bash 5.2', output: "bash: syntax error near unexpected token `\"hi\"'", fix: start python3 }
    - { command: 'for i in range(3):', source: 'captured, zsh 5.9', output: 'zsh: no matches found: range(3):', machine: [zsh], fix: start python3 }
    - { command: 'console.log("a")', source: 'captured, zsh 5.9', output: 'zsh: number expected', machine: [zsh], fix: start node }
    - { command: show databases;, exit: 127, source: 'captured, bash 5.2', output: 'bash: show: command not found', fix: Start the database's client }
  near_misses:
    - { command: import -window root a.png, exit: 127, output: 'bash: import: command not found' }
    - { command: "python - <<'PY'\nimport os\nPY", exit: 127, output: 'bash: python: command not found' }
