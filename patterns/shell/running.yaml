# A script or a binary that is there, and does not start.

- id: shell/not-executable
  when:
    output:
      - '^(?:\S+: )(?:(?:line )?\d+: )?(?:exec: )?(?<file>[^‘:\n]+): Permission denied$'
      - '^\S+: permission denied: (?<file>.+)$'
      - '^fish: Unknown command\. ''(?<file>.+)'' exists but is not an executable file'
      - '^sudo: (?<file>\S*/\S+): command not found$'
      - '^(?:/usr/bin/)?(?:env|nohup|timeout|xargs): (?:failed to run command )?[''‘](?<file>.+)[''’]: Permission denied$'
    if: >-
      (exit == 126 or output is matching('Error 12[67]|(?:status|code):? 126|^sudo: ') or file is matching('^\\./.*\\.sh$'))
      and file is not matching('\\.(?:o|txt|md|json|ya?ml|c|cpp|java|log|csv|env|html|css|pdf)$') and not is_dir(target) and not is_executable(target) and (exists(target) or '/' in target)
  let:
    in_modules: "'node_modules/.bin/' ~ file"
    target: in_modules if '/' not in file and is_file(in_modules) else file
    # With no #! line, the shell would read the file as its own script.
    is_bare: file_type(target) == 'text'
    runner: dictionary('shell/interpreters')[target | extension]
    is_shell_script: target is matching('\\.(?:sh|bash|zsh|command)$|^(?:\\./)?(?:[\\w-]+/)*[\\w-]+$')
  cause: '{{ file }} is not marked as executable.'
  fixes:
    - if: is_bare and runner
      run: '{{ command.replace(file, runner, file) }}'
    - if: not is_bare or is_shell_script
      run: chmod +x {{ path(target) }} && {{ command }}
    - if: is_bare and runner
      otherwise: true
      advice: 'Make #!/usr/bin/env {{ runner }} its first line, then run chmod +x {{ target }}.'
    - if: is_bare
      otherwise: true
      advice: 'It has no #! line, so it may be no program. Open it in an editor, or add that line and run chmod +x {{ target }}.'
  examples:
    - command: ./release.sh --dry-run
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./release.sh: Permission denied'
      files: { release.sh: "#!/bin/sh\n" }
      fix: chmod +x release.sh && ./release.sh --dry-run
      proof:
        setup: printf '#!/bin/sh\necho "$1" >ran\n' >release.sh
        check: grep -qx -- --dry-run ran
        fix: 2
        proved: bash 5.2
    - command: make gen
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: ./gen.sh: Permission denied
        make: *** [Makefile:2: gen] Error 127
      files: { gen.sh: "#!/bin/sh\n" }
      fix: chmod +x gen.sh && make gen
    - command: ./server.py
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./server.py: Permission denied'
      files: { server.py: "import os\n" }
      fix: python3 ./server.py
    - command: /etc/hosts
      exit: 126
      source: captured, bash 5.2
      output: 'bash: /etc/hosts: Permission denied'
      files: { /etc/hosts: "127.0.0.1 localhost\n" }
      fix: it may be no program
    - command: ./run.sh
      exit: 126
      source: captured, zsh 5.9
      output: 'zsh: permission denied: ./run.sh'
      files: { run.sh: "#!/bin/sh\n" }
      machine: [zsh]
      fix: chmod +x run.sh && ./run.sh
    - command: ./run.sh
      exit: 126
      source: captured, fish 3.6
      output: "fish: Unknown command. './run.sh' exists but is not an executable file."
      files: { run.sh: "#!/bin/sh\n" }
      machine: [fish]
      fix: chmod +x run.sh && ./run.sh
    - command: sudo ./run.sh
      source: captured, sudo 1.9.13
      output: 'sudo: ./run.sh: command not found'
      files: { run.sh: "#!/bin/sh\n" }
      fix: chmod +x run.sh && sudo ./run.sh
    - command: env ./run.sh
      exit: 126
      source: captured, GNU coreutils 9.1
      output: 'env: ‘./run.sh’: Permission denied'
      files: { run.sh: "#!/bin/sh\n" }
      fix: chmod +x run.sh && env ./run.sh
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        ./gen.py
        make: ./gen.py: Permission denied
        make: *** [Makefile:2: all] Error 127
      files: { gen.py: "print(1)\n", Makefile: "all:\n\t./gen.py\n" }
      fix: its first line

- id: shell/ran-a-data-file
  when:
    output: '^(?<line>\S+: (?:.+: Permission denied|permission denied: .+))$'
    exit: 126
    if: file | extension in ['txt', 'md', 'json', 'yaml', 'yml', 'toml', 'log', 'csv', 'css'] and not command.args
  let:
    file: path_error(line).path
  beats: shell/not-executable
  cause: '{{ file }} holds data, and is no program.'
  fixes:
    - run: cat {{ path(file) }}
  examples:
    - command: ./notes.md
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./notes.md: Permission denied'
      files: { notes.md: "milk\n" }
      fix: cat notes.md

- id: shell/mounted-noexec
  when:
    output:
      - '^\S+: (?:line \d+: )?(?<file>[^:\n]+): (?:\S+: bad interpreter: )?Permission denied$'
      - '^(?:zsh|\(eval\))(?::\d+)?: permission denied: (?<file>.+)$'
    exit: 126
    if: is_file(file) and is_executable(file) and file_type(file) == 'script'
  cause: '{{ file }} is executable, but its disk is mounted noexec or its interpreter may not be run.'
  fixes:
    - run: "{{ command.replace(file, read(file) | capture('\\\\A#! ?(?:/usr/bin/env )?(\\\\S+)'), file) }}"
  examples:
    - command: ./setup.sh
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./setup.sh: Permission denied'
      files: { setup.sh*: "#!/usr/bin/env bash\n" }
      fix: bash ./setup.sh
    - command: ./setup.sh
      exit: 126
      source: captured, zsh 5.9
      output: 'zsh: permission denied: ./setup.sh'
      files: { setup.sh*: "#!/usr/bin/env bash\n" }
      machine: [zsh]
      fix: bash ./setup.sh

- id: shell/ran-a-folder
  when:
    output:
      - '^(?:\S*/|-)?(?:bash|cyx): (?:line \d+: )?(?<folder>[^:\n]+): [Ii]s a directory$'
      - '^(?:zsh|\(eval\))(?::\d+)?: permission denied: (?<folder>.+)$'
    exit: 126
    if: (is_dir(folder) or 'directory' in output) and not command.args
  cause: '{{ folder }} is a folder, not a program.'
  fixes:
    - run: cd {{ path(folder) }}
  examples:
    - command: ./docs
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./docs: Is a directory'
      files: { docs/: '' }
      fix: cd docs
    - command: ./docs
      exit: 126
      source: captured, zsh 5.9
      output: 'zsh: permission denied: ./docs'
      files: { docs/: '' }
      machine: [zsh]
      fix: cd docs
    - command: ./docs
      exit: 126
      source: captured, bash 5.2
      output: '/bin/bash: line 1: ./docs: Is a directory'
      files: { docs/: '' }
      fix: cd docs
    - command: ./docs
      exit: 126
      source: captured, zsh 5.9
      output: '(eval):1: permission denied: ./docs'
      files: { docs/: '' }
      fix: cd docs

- id: shell/windows-line-endings
  when:
    output:
      - '(?<named>[^\s:]+): (?:\S+\^M: bad interpreter|bad interpreter: \S+\^M)'
      - '^(?:/usr/bin/)?env: (?:can''t execute )?[''‘]?[\w.]+\\r[''’]?: No such file or directory'
      - '^(?<named>[^\s:]+): line \d+: (?:\$''.*\\r'': command not found|syntax error near unexpected token `\$''.*\\r'''')'
      - '^(?<named>[^\s:]+):\d+: (?:command not found: .*\^M|parse error near `.*\^M'')'
      - 'Failed to execute process ''(?<named>.+)'':\s+The file uses Windows line endings'
      - '^: (?:invalid option(?: name)?|not found|command not found|No such file or directory)(?<overdrawn>.*)$'
      - '^\S+: (?:(?:line )?\d+: )?(?<seen>[^:\n]+): (?:cannot execute: required file not found|not found)$'
      - '^(?<seen>[^\s:]+): (?:line )?\d+: (?:[Ss]yntax error|set: (?:Illegal option|.*invalid option))'
      - '^g?make(?:\[\d+\])?: (?<seen>\S+): No such file or directory$'
    if: (not seen or has_returns) and 'nodejs/np' not in output
  let:
    given: (command.operands or []) | select('matching', '\\.(?:sh|bash|zsh|env)$') | first
    file: named or seen or given or (command.path if '/' in command.path)
    has_returns: read(file) is matching('\\r\\n')
  rank: root
  cause: '{{ file or "The script" }} has Windows line endings (CRLF).'
  fixes:
    - if: not machine.macos
      run: sed -i 's/\r$//' {{ path(file) }} && {{ command }}
    - if: machine.macos
      run: perl -pi -e 's/\r$//' {{ path(file) }} && {{ command }}
    - otherwise: true
      advice: Convert the script to LF line endings with dos2unix, and set `* text=auto eol=lf` in .gitattributes.
  examples:
    - &windows_line_endings
      command: ./start.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./start.sh: cannot execute: required file not found'
      files: { start.sh*: "#!/bin/bash\r\necho hi\r\n" }
      fix: sed -i 's/\r$//' start.sh && ./start.sh
      proof:
        setup: printf '#!/bin/sh\r\necho yes >ran\r\n' >start.sh; chmod +x start.sh
        check: grep -qx yes ran
        may_change: start.sh
        proved: bash 5.2
    - &windows_line_endings_2
      command: ./start.sh
      exit: 127
      source: captured, GNU coreutils 9.1
      output: '/usr/bin/env: ‘bash\r’: No such file or directory'
      fix: sed -i 's/\r$//' start.sh && ./start.sh
    - command: bash start.sh
      exit: 2
      source: captured, bash 5.2
      output: |
        start.sh: line 2: $'\r': command not found
        start.sh: line 6: syntax error: unexpected end of file
      fix: sed -i 's/\r$//' start.sh && bash start.sh
    - command: ./start.sh
      exit: 126
      source: captured, bash 4.4
      output: 'bash: ./start.sh: /bin/bash^M: bad interpreter: No such file or directory'
      files: { start.sh*: "#!/bin/bash\r\necho hi\r\n" }
      fix: sed -i 's/\r$//' start.sh && ./start.sh
    - command: zsh start.sh
      exit: 127
      source: captured, zsh 5.9
      output: 'start.sh:1: command not found: ^M'
      files: { start.sh: "\r\n" }
      fix: sed -i 's/\r$//' start.sh && zsh start.sh
    - command: ./start.sh
      exit: 127
      source: captured, fish 3.6
      output: 'exec: Failed to execute process ''./start.sh'':  The file uses Windows line endings (\r\n). Run dos2unix or similar to fix it.'
      files: { start.sh*: "#!/bin/bash\r\necho hi\r\n" }
      machine: [fish]
      fix: sed -i 's/\r$//' start.sh && ./start.sh
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        ./start.sh
        make: ./start.sh: No such file or directory
        make: *** [Makefile:2: all] Error 127
      files: { start.sh*: "#!/bin/bash\r\necho hi\r\n", Makefile: "all:\n\t./start.sh\n" }
      fix: sed -i 's/\r$//' start.sh && make
    - command: bash start.sh
      exit: 2
      source: captured, bash 5.2
      output: "start.sh: line 1: set: pipefail\r: invalid option name"
      fix: sed -i 's/\r$//' start.sh && bash start.sh
    - { <<: *windows_line_endings, machine: [macos], fix: perl -pi -e 's/\r$//' start.sh && ./start.sh }
    - { <<: *windows_line_endings_2, command: npm start, fix: Convert the script }
    - command: ./start.sh
      exit: 127
      source: captured, bash 5.2
      output: '/bin/bash: line 1: ./start.sh: cannot execute: required file not found'
      files: { start.sh*: "#!/bin/bash\r\nls\r\n" }
      fix: sed -i 's/\r$//' start.sh && ./start.sh

- id: shell/byte-order-mark
  when:
    output: '^(?<file>[^\s:]+): (?:line )?1: \x{FEFF}?#!\S+: (?:No such file or directory|not found)'
  rank: root
  cause: '{{ file }} starts with a byte order mark, which hides its #! line.'
  fixes:
    - run: perl -pi -e 's/^\xEF\xBB\xBF//; s/\r$//' {{ path(file) }} && {{ command }}
  examples:
    - command: ./b.sh
      source: captured, bash 5.2
      output: "./b.sh: line 1: \uFEFF#!/bin/bash: No such file or directory"
      fix: perl -pi -e 's/^\xEF\xBB\xBF//; s/\r$//' b.sh && ./b.sh

- id: shell/saved-as-rich-text
  when:
    output: '^(?:\s*\{\\rtf1\\|\S+: (?:line )?1: \{rtf1)'
  rank: root
  cause: The file was saved as rich text (RTF), as TextEdit does by default.
  fixes:
    - advice: Save it again as plain text; in TextEdit, choose Format, then Make Plain Text.
  examples:
    - command: python3 app.py
      source: captured, Python 3.11
      output: "  File \"/home/dev/app/app.py\", line 1\n    {\\rtf1\\ansi\\ansicpg1252\\cocoartf2821\n      ^\nSyntaxError: unexpected character after line continuation character"
      fix: Make Plain Text
    - command: bash run.sh
      exit: 127
      source: captured, bash 5.2
      output: 'run.sh: line 1: {rtf1ansiansicpg1252cocoartf2821: command not found'
      fix: Make Plain Text

- id: shell/interpreter-missing
  when:
    output:
      - '^\S+: (?:line \d+: )?(?<file>[^:\n]+): (?<wanted>/[^:\s]+): bad interpreter: No such file or directory'
      - '^\S+: (?<file>[^:\n]+): bad interpreter: (?<wanted>[^:\s]+): no such file or directory'
      - 'Failed to execute process ''(?<file>.+)'': The file specified the interpreter ''(?<wanted>[^'']+)'''
      - '^\S+: (?:line \d+: |\d+: )?(?<file>[^:\n]*/[^:\n]+): (?:cannot execute: required file not found|not found)$'
      - '^g?make(?:\[\d+\])?: (?<file>\S*/\S+): No such file or directory$'
    if: interpreter and not exists(interpreter)
  let:
    interpreter: wanted or (read(file) | capture('\\A#! ?(\\S+)'))
    base: interpreter | basename
    other: >-
      base if can_run(base) else 'python3' if base is matching('^python') else 'node' if base == 'nodejs'
      else closest(base, ['bash', 'sh', 'zsh', 'perl', 'ruby', 'node'])
    venv: file | dirname | dirname
    in_venv: exists(venv ~ '/pyvenv.cfg') or interpreter is matching('env[^/]*/bin/python')
    tool: file | basename
  cause: '{{ file }} starts with #!{{ interpreter }}, which is not there.'
  fixes:
    - if: in_venv and exists(venv ~ '/bin/python')
      run: "{{ command.program(path(venv ~ '/bin/python'), '-m', 'pip' if tool is matching('^pip[0-9.]*$') else tool) }}"
      advice: The environment was moved, and needs to be made again.
    - if: in_venv
      advice: The virtual environment was moved or its Python removed. Recreate it with python3 -m venv --clear, and install the requirements again.
    - if: not in_venv and tool is matching('^pip[0-9.]*$')
      run: "{{ command.program('python3', '-m', 'pip') }}"
    - if: not in_venv and file is matching('^/.*/bin/') and tool is not matching('^pip[0-9.]*$')
      advice: Reinstall {{ tool }} (pipx reinstall, brew reinstall or gem install), since the interpreter that it was installed with is gone.
    - otherwise: true
      run: '{{ command.replace(file, other, file) }}'
    - otherwise: true
      advice: 'Make the first line of {{ file }} #!/usr/bin/env {{ other or base }}, and install that if it is missing.'
  examples:
    - command: ./report.py
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./report.py: cannot execute: required file not found'
      files: { report.py*: "#!/usr/bin/python\n" }
      fix: python3 ./report.py
    - command: ./report.py
      exit: 126
      source: captured, bash 4.4
      output: 'bash: ./report.py: /usr/bin/python2: bad interpreter: No such file or directory'
      files: { report.py*: "#!/usr/bin/python2\n" }
      fix: python3 ./report.py
    - command: ./report.py
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: ./report.py: bad interpreter: /usr/bin/python2: no such file or directory'
      files: { report.py*: "#!/usr/bin/python2\n" }
      machine: [zsh]
      fix: python3 ./report.py
    - command: ./report.py
      exit: 127
      source: captured, fish 3.6
      output: "exec: Failed to execute process './report.py': The file specified the interpreter '/usr/bin/python2', which is not an executable command."
      files: { report.py*: "#!/usr/bin/python2\n" }
      machine: [fish]
      fix: python3 ./report.py
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        ./report.py
        make: ./report.py: No such file or directory
        make: *** [Makefile:2: all] Error 127
      files: { report.py*: "#!/usr/bin/python2\n", Makefile: "all:\n\t./report.py\n" }
      fix: Make the first line
    - command: .venv/bin/pip list
      exit: 127
      source: captured, bash 5.2
      output: 'bash: .venv/bin/pip: cannot execute: required file not found'
      files: { .venv/bin/pip*: "#!/home/dev/old/.venv/bin/python\n", .venv/pyvenv.cfg: '', .venv/bin/python*: '' }
      fix: .venv/bin/python -m pip list
      later_fixes: [Recreate it]
    - command: pip list
      exit: 127
      source: captured, bash 5.2
      output: 'bash: /home/dev/bin/pip: cannot execute: required file not found'
      files: { ~/bin/pip*: "#!/usr/bin/python3.8\n" }
      fix: python3 -m pip list
    - command: http example.com
      exit: 127
      source: captured, bash 5.2
      output: 'bash: /home/dev/bin/http: cannot execute: required file not found'
      files: { ~/bin/http*: "#!/usr/bin/python3.8\n" }
      fix: Reinstall http

- id: shell/env-interpreter-renamed
  when:
    output: '^(?:/usr/bin/)?env: [''‘]?(?<wanted>python|python2|nodejs)[''’]?: No such file or directory$'
    if: read(command.path) is matching('\\A#!.*env ' ~ wanted) and can_run(other)
  let:
    other: "'node' if wanted == 'nodejs' else 'python3'"
  cause: '{{ command.path }} asks for {{ wanted }}, and here it is called {{ other }}.'
  fixes:
    - run: '{{ command.prefix(other) }}'
  examples:
    - command: ./manage.py check
      exit: 127
      source: captured, GNU coreutils 9.1
      output: '/usr/bin/env: ‘python’: No such file or directory'
      programs: [python3]
      files: { manage.py*: "#!/usr/bin/env python\n" }
      fix: python3 ./manage.py check

- id: shell/shebang-with-arguments
  when:
    output: '^(?:/usr/bin/)?env: [''‘]?(?<line>\w+ [^''’\n]+)[''’]?: No such file or directory$'
  cause: 'Linux passes everything after #!/usr/bin/env as one word.'
  fixes:
    - if: read(command.path) is matching('\\A#!.*env ' ~ (line | escape_regex))
      run: sed -i{{ backup(command.path) }} '1s/env /env -S /' {{ path(command.path) }} && {{ command }}
    - otherwise: true
      advice: 'Make the first line #!/usr/bin/env -S {{ line }}.'
  examples:
    - &shebang_with_arguments
      command: ./run.sh
      exit: 127
      source: captured, GNU coreutils 9.1
      output: '/usr/bin/env: ‘bash -e’: No such file or directory'
      files: { run.sh*: "#!/usr/bin/env bash -e\n" }
      fix: sed -i.bak '1s/env /env -S /' run.sh && ./run.sh
    - { <<: *shebang_with_arguments, command: npm start, fix: Make the first line }

- id: shell/not-a-shell-script
  when:
    output:
      - '^(?<file>[^\s:]+): (?:line )?\d+: (?<word>import|from|const|use|puts): (?:command )?not found'
      - '^(?<file>[^\s:]+\.(?:py|[cm]?js|rb|pl|php)): (?:line )?\d+: .*(?:not found|[Ss]yntax error|No such file|s a directory)'
      - '^(?<word>import)(?:[-.]im6(?:\.q16)?)?: (?:unable to open X server|attempt to perform an operation not allowed|not authorized)'
    if: runner and script
  let:
    script: file or command.path
    runner: dictionary('shell/interpreters')[script | extension] or dictionary('shell/interpreters-by-keyword')[word]
    by_shell: command.name in ['sh', 'bash', 'zsh', 'source', '.']
  rank: root
  cause: '{{ script }} was read by the shell, but it is written for {{ runner }}.'
  fixes:
    - if: by_shell and command.has(script)
      run: '{{ command.program(runner) }}'
    - if: command.path == script
      run: '{{ command.prefix(runner) }}'
  examples:
    - command: ./n.py
      exit: 2
      source: captured, bash 5.2
      output: |
        ./n.py: line 1: import: command not found
        ./n.py: line 2: syntax error near unexpected token `"x"'
      fix: python3 ./n.py
    - command: sh n.py
      exit: 2
      source: captured, dash 0.5.12
      output: 'n.py: 1: Syntax error: word unexpected (expecting ")")'
      fix: python3 n.py
    - command: ./n.py
      source: documented, flipkart-incubator/watchdog#10
      output: "import-im6.q16: unable to open X server `' @ error/import.c/ImportImageCommand/360."
      fix: python3 ./n.py

- id: shell/bash-script-under-sh
  when:
    output:
      - '^(?<file>[^\s:]+): \d+: (?:\S+: )?(?:Syntax error: (?:"\(" unexpected|redirection unexpected|Bad for loop variable|"\}" unexpected|Bad fd number)|Bad substitution|set: Illegal option -(?:o pipefail|E)|(?:\[\[|source|function|declare|shopt|pushd|popd|let|mapfile|readarray|typeset|select): not found|read: (?:Illegal option -\w|arg count)|\[: .*unexpected operator|trap: (?:ERR|SIG\w+): bad trap|local: .*bad variable name)'
      - '^(?<file>[^\s:]+): line \d+: syntax error: (?:unexpected "\("|bad substitution|unexpected redirection)'
      - '^(?<file>[^\s:]+): line \d+: (?<posix>syntax error near unexpected token `[<(]'')\n.*[<>]\('
    if: (not posix or command.name == 'sh') and (inline or file_type(file) not in ['elf', 'html']) and read(file) is not matching('\\A\\s*<')
  let:
    inline: file is matching('^(?:/bin/|/usr/bin/)?sh$')
    is_typed: command.text is matching('[<>=]\\(|\\[\\[|<<<|\\(\\(|\\$\\{\\w+[:/^,\\[]|pipefail|\\b(?:source|pushd|shopt|declare|mapfile|function) ')
  rank: root
  cause: The script uses features of bash, and was run by plain sh.
  fixes:
    - if: command.name in ['sh', 'dash'] or (inline and command.holding('sh'))
      run: "{{ (command.holding('sh') or command).program('bash') }}"
    # The . of dash passes no arguments on, so conda would enter the wrong environment.
    - if: inline and command.name == 'source' and command.args | length == 1
      run: "{{ command.program('.').replace(command.args[0], runnable(command.args[0])) }}"
    - if: inline and command.name in ['docker', 'podman']
      advice: Put SHELL ["/bin/bash", "-c"] before that RUN line in the Dockerfile, or write . for source.
    # Another shell would lack this one's variables, and keep what it sets to itself.
    - if: inline and is_typed and command.text is not matching('[$;\\n]|&&') and command.name not in ['source', 'set', 'pushd', 'shopt', 'declare', 'mapfile']
      otherwise: true
      run: bash -c {{ command.text }}
    - if: inline and is_typed
      otherwise: true
      advice: This shell is plain sh. Put the whole line inside bash -c '…'.
    - if: not inline and command.path == file
      run: "{{ command.prefix('bash') }}"
    - if: not inline and is_file(file) and read(file) is matching('\\A#! ?/bin/sh') and not machine.macos
      run: sed -i{{ backup(file) }} '1s|/bin/sh|/usr/bin/env bash|' {{ path(file) }} && {{ command }}
    - if: command.name != 'make'
      otherwise: true
      advice: 'Run it with bash instead of sh, or give it the first line #!/usr/bin/env bash.'
  examples:
    - &bash_script_under_sh
      command: sh a.sh
      exit: 2
      source: captured, dash 0.5.12
      output: 'a.sh: 2: Syntax error: "(" unexpected'
      fix: bash a.sh
      proof:
        setup: printf '%s\n' '#!/bin/bash' 'names=(a b)' 'echo "${names[1]}" >ran' >a.sh
        check: grep -qx b ran
        proved: bash 5.2
    - command: ./a.sh
      exit: 2
      source: captured, dash 0.5.12
      output: './a.sh: 2: set: Illegal option -o pipefail'
      fix: bash ./a.sh
    - command: sh a.sh
      exit: 2
      source: captured, BusyBox 1.35
      output: 'a.sh: line 2: syntax error: unexpected "("'
      fix: bash a.sh
    - command: sh a.sh
      exit: 2
      source: captured, bash 4.4
      output: |
        a.sh: line 1: syntax error near unexpected token `('
        a.sh: line 1: `cat <(date)'
      fix: bash a.sh
    - command: source env.sh
      exit: 127
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: source: not found'
      fix: . ./env.sh
    - command: ./a.sh
      exit: 2
      source: captured, dash 0.5.12
      output: './a.sh: 2: Syntax error: "(" unexpected'
      files: { a.sh*: "#!/bin/sh\nx=(1 2)\n" }
      fix: bash ./a.sh
      later_fixes: [sed -i.bak '1s|/bin/sh|/usr/bin/env bash|' a.sh && ./a.sh]
    - { <<: *bash_script_under_sh, command: npm start, fix: Run it with bash }
    - command: docker build .
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: Syntax error: "(" unexpected'
      fix: Put SHELL
    - command: source .venv/bin/activate && pytest
      exit: 127
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: source: not found'
      files: { .venv/bin/activate: '', /bin/sh*: "\x7fELF" }
      fix: . .venv/bin/activate && pytest
    - command: diff <(ls a) <(ls b)
      exit: 2
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: Syntax error: "(" unexpected'
      fix: bash -c 'diff <(ls a) <(ls b)'
    - command: set -o pipefail
      exit: 2
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: set: Illegal option -o pipefail'
      fix: Put the whole line
    - command: source /opt/conda/bin/activate ml && pip install rich
      exit: 127
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: source: not found'
      fix: Put the whole line

- id: shell/bash-too-old
  when:
    output:
      - '^(?<file>[^\s:]+): line \d+: (?:(?:declare|local|typeset): -[Agn]: invalid option|(?:mapfile|readarray|coproc): command not found|shopt: (?:globstar|inherit_errexit|lastpipe): invalid shell option name|.*\$\{\w+(?:,,?|\^\^?|@[QUL])\}.*: bad substitution|wait: -n: invalid option)'
  rank: root
  cause: The script needs bash 4 or later, and macOS ships bash 3.2.
  fixes:
    - if: command.path == file
      run: brew install bash && {{ command.prefix('bash') }}
    - otherwise: true
      run: brew install bash && hash -r && {{ command }}
      fish: brew install bash && {{ command }}
      advice: 'The script must start with #!/usr/bin/env bash.'
  examples:
    - &bash_too_old
      command: ./build.sh
      exit: 127
      source: documented, as printed in melagiri/code-insights
      output: './build.sh: line 4: mapfile: command not found'
      machine: [macos]
      fix: brew install bash && bash ./build.sh
    - { <<: *bash_too_old, command: make, exit: 2, fix: brew install bash && hash -r && make }

- id: shell/bash-script-under-zsh
  when:
    output: '^(?<file>[^\s:]+):(?:read:)?\d+: (?:bad substitution|-p: no coprocess|command not found: (?:shopt|mapfile|readarray)|= not found|BASH_SOURCE\[0\]: parameter not set|bad option: -a)'
    if: file not in ['zsh', '(eval)']
  cause: '{{ file }} is written for bash, and was read by zsh.'
  fixes:
    - if: file is matching('bashrc$|bash_profile$')
      advice: Do not source {{ file }} from zsh. Put those settings in ~/.zshrc, and run source ~/.zshrc.
    - if: command.name in ['zsh', 'source', '.']
      otherwise: true
      run: "{{ command.program('bash') }}"
  examples:
    - command: zsh ask.sh
      source: captured, zsh 5.9
      output: 'ask.sh:read:1: -p: no coprocess'
      fix: bash ask.sh
    - command: source ~/.bashrc
      exit: 127
      source: captured, zsh 5.9
      output: '/home/dev/.bashrc:1: command not found: shopt'
      machine: [zsh]
      fix: Do not source

- id: shell/zsh-script-under-bash
  when:
    output:
      - '^(?:-?bash: )?(?:(?<file>[^\s:]+): line \d+: )?(?:setopt|autoload|zstyle|bindkey|zmodload): command not found'
      - 'Oh My Zsh can''t be loaded from: '
  rank: root
  cause: That file is written for zsh, and was read by bash.
  fixes:
    - if: command.text is matching('zshrc|zprofile')
      run: exec zsh
    - if: command.name in ['bash', 'sh']
      run: "{{ command.program('zsh') }}"
  examples:
    - command: bash prompt.zsh
      source: captured, bash 5.2
      output: 'prompt.zsh: line 1: setopt: command not found'
      fix: zsh prompt.zsh
    - command: source ~/.zshrc
      source: documented, 42paris/42header#24
      output: "Error: Oh My Zsh can't be loaded from: bash. You need to run zsh instead."
      fix: exec zsh

- id: shell/script-is-a-web-page
  when:
    output:
      - '^\S+: line \d+: `(?:<!(?:DOCTYPE|doctype) html|<html|<\?xml)'
      - '^\S+: (?:line )?1: (?:404:?|Not|Moved|Found\.?|Redirecting\.*): (?:command )?not found'
  rank: root
  cause: What was downloaded is a web page or an error message, not the script.
  fixes:
    - advice: Download it again from its raw URL with curl -fsSL, which follows redirects and fails on an error page.
  examples:
    - command: bash install.sh
      exit: 2
      source: captured, bash 5.2
      output: |
        install.sh: line 1: syntax error near unexpected token `newline'
        install.sh: line 1: `<!DOCTYPE html>'
      fix: raw URL
    - command: sh install.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'install.sh: 1: 404:: not found'
      fix: raw URL

- id: shell/binary-given-to-shell
  when:
    output: '^(?<file>[^\s:]+): \S+: cannot execute binary file$'
    program: [bash, sh]
  cause: '{{ file }} is not a shell script in UTF-8.'
  fixes:
    - if: not command.has(file) and command.args[0] == file | basename and '|' not in command.text
      run: '{{ command.shift() }}'
    - if: not command.has(file) and command.args[0] == file | basename
      otherwise: true
      advice: Two commands have run together. Put && before {{ file | basename }}.
    - if: file_type(file) in ['elf', 'mach-o'] and is_executable(file)
      run: '{{ command.drop(file).program(runnable(file)) }}'
    - if: file_type(file) in ['elf', 'mach-o']
      otherwise: true
      run: chmod +x {{ path(file) }} && {{ command.drop(file).program(runnable(file)) }}
    - if: file_type(file) not in ['elf', 'mach-o']
      otherwise: true
      advice: If it is text, it was saved as UTF-16; convert it with iconv -f UTF-16 -t UTF-8.
  examples:
    - &binary_given_to_shell
      command: bash tool -v
      exit: 126
      source: captured, bash 5.2
      output: 'tool: tool: cannot execute binary file'
      files: { tool*: "\x7fELF" }
      fix: ./tool -v
    - { <<: *binary_given_to_shell, files: { tool: "\u007FELF" }, fix: chmod +x tool && ./tool -v }
    - command: bash ls -l
      exit: 126
      source: captured, bash 5.2
      output: '/usr/bin/ls: /usr/bin/ls: cannot execute binary file'
      fix: ls -l
    - { <<: *binary_given_to_shell, files: {}, fix: saved as UTF-16 }
    - command: cat setup.sh | bash ls -l
      exit: 126
      source: captured, bash 5.2
      output: '/usr/bin/ls: /usr/bin/ls: cannot execute binary file'
      fix: Put && before ls

- id: shell/wrong-binary-format
  when:
    output:
      - '^\S+: (?:line \d+: )?(?<file>[^:\n]+): cannot execute binary file(?:: Exec format error)?$'
      - '^\S+: exec format error: (?<file>.+)$'
      - '^\S+: \d+: (?<file>[^:\n]+): Exec format error$'
      - 'Failed to execute process:? ''(?<file>[^''\n]+)''.*(?:could not be run by the operating system|\n?.*Exec format error)'
      - '\[Errno 8\] Exec format error: ''(?<file>[^''\n]+)'''
  let:
    kind: file_type(file)
  rank: general
  cause: '{{ file }} is not a program for this system and processor.'
  fixes:
    - if: kind == 'text'
      advice: 'Give {{ file }} a first line such as #!/bin/sh.'
    - if: file is matching('\\.o$')
      advice: That is an object file. Compile without -c to link a program.
    - otherwise: true
      advice: Compare `file {{ file }}` with `uname -sm`, then download or build it for this architecture (arm64 or x86_64) and OS.
  examples:
    - command: ./kubectl version
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./kubectl: cannot execute binary file: Exec format error'
      fix: for this architecture
    - command: ./tool
      exit: 126
      source: captured, zsh 5.9
      output: 'zsh: exec format error: ./tool'
      machine: [zsh]
      fix: for this architecture
    - command: ./tool
      exit: 126
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: ./tool: Exec format error'
      fix: for this architecture
    - command: ./tool
      exit: 126
      source: captured, fish 3.6
      output: "exec: Failed to execute process: './tool' the file could not be run by the operating system."
      machine: [fish]
      fix: for this architecture
    - command: python3 run.py
      source: captured, Python 3.11
      output: "OSError: [Errno 8] Exec format error: './tool'"
      files: { tool*: "echo hi\n" }
      fix: a first line such as
    - command: ./main.o
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./main.o: cannot execute binary file: Exec format error'
      fix: without -c

- id: shell/loader-missing
  when:
    output:
      - '^\S+: (?:line \d+: |\d+: )?(?<file>[^:\n]*/[^:\n]+): (?:cannot execute: required file not found|not found|No such file or directory)$'
      - '^(?:zsh|\(eval\))(?::\d+)?: no such file or directory: (?<file>.+)$'
    if: (exit == 127 and file_type(file) == 'elf') or (not exists(file) and 'required file not found' in output)
  cause: '{{ file }} is there, but the loader or interpreter that it needs is not.'
  fixes:
    - if: machine.package_manager == 'apk'
      run: "{{ install(apk='gcompat') }} && {{ command }}"
    - if: file_type(file) == 'elf'
      otherwise: true
      advice: Run `file {{ file }}` to see its interpreter. It was built for another libc (musl or glibc) or for 32 bits; get the build for this system.
    - otherwise: true
      advice: 'Check its first line with `head -1 {{ file }} | cat -A`: a ^M means CRLF line endings (run dos2unix), and otherwise the #! interpreter is missing.'
  examples:
    - command: ./tool
      exit: 127
      source: captured, BusyBox 1.35
      output: 'sh: ./tool: not found'
      machine: [alpine, root]
      files: { tool*: "\x7fELF" }
      fix: apk add gcompat && ./tool
    - command: ./tool
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: no such file or directory: ./tool'
      files: { tool*: "\u007FELF" }
      machine: [zsh]
      fix: another libc
    - command: ./tool
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./tool: cannot execute: required file not found'
      fix: Check its first line

- id: shell/program-moved
  when:
    output: '^(?:\S*/|-)?(?:bash|cyx): (?:line \d+: )?(?<old>/\S+/(?<name>[^/\s]+)): No such file or directory$'
    exit: 127
    if: command.path == name
  cause: bash remembers {{ name }} at {{ old }}, where it no longer is.
  fixes:
    - run: hash -r && {{ command }}
  examples:
    - command: npm -v
      exit: 127
      source: captured, bash 5.2
      output: 'bash: /home/dev/bin/npm: No such file or directory'
      fix: hash -r && npm -v

- id: shell/path-is-broken
  when:
    output:
      - '^(?:\S*sh: )?(?:line \d+: )?(?:ls|cat|sudo|grep|sed|mkdir|uname|dirname|rm|cp): (?:command not found|No such file or directory)$'
      - '^\S+: command not found: (?:ls|cat|sudo|grep|sed|mkdir|uname|dirname|rm|cp)$'
      - 'The command could not be located because ''[^''\n]*/usr/bin[^''\n]*'' is not included in the PATH'
    if: "'could not be located' in output or not can_run('ls') or output is matching('(?m)\\\\b(?:ls|cat): command not found|not found: (?:ls|cat)$')"
  cause: PATH has lost the system's folders.
  fixes:
    - run: export PATH="/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin:$PATH" && {{ command }}
      advice: Look for a PATH= line without $PATH in your startup file.
  examples:
    - command: ls
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ls: command not found'
      fix: export PATH="/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin:$PATH" && ls
    - command: ls
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: ls'
      machine: [zsh]
      fix: export PATH="/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin:$PATH" && ls
    - command: env
      exit: 127
      source: documented, command-not-found 23.04 source
      output: |
        Command 'env' is available in '/usr/bin/env'
        The command could not be located because '/usr/bin' is not included in the PATH environment variable.
      fix: export PATH="/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin:$PATH" && env

- id: shell/text-file-busy
  when:
    output:
      - '^cp: cannot create regular file [''‘](?<file>.+)[''’]: Text file busy'
      - '^\S+: (?:line \d+: )?(?<written>[^:\n]+): (?:\S+: bad interpreter: )?Text file busy'
  cause: '{{ file or written }} is being run or written by another process.'
  fixes:
    - if: file
      run: "{{ command.insert('--remove-destination') }}"
    - run: fuser -v {{ path(file or written) }}
      advice: Stop that process, and try again.
  examples:
    - command: cp build/server bin/server
      source: captured, GNU coreutils 9.1
      output: "cp: cannot create regular file 'bin/server': Text file busy"
      fix: cp --remove-destination build/server bin/server
      later_fixes: [fuser -v bin/server]
    - command: date > server
      source: captured, bash 5.2
      output: 'bash: server: Text file busy'
      fix: fuser -v server

- id: shell/script-argument-missing
  when:
    output: '^(?<file>[^\s:]+):(?: line)? ?\d+: \$?(?<place>[1-9]): (?:unbound variable|parameter (?:null or )?not set)'
  cause: '{{ file }} needs argument {{ place }}, and did not get it.'
  fixes:
    - run: "{{ command.append('<argument>') }}"
  examples:
    - command: ./deploy.sh
      source: captured, bash 5.2
      output: './deploy.sh: line 3: $1: unbound variable'
      fix: ./deploy.sh <argument>

- id: shell/must-be-sourced
  when:
    output:
      - '^\S+: (?:(?:line )?\d+: )?(?:(?<file>\S*bin/activate|\S*/\.(?:bashrc|zshrc|profile|bash_profile)): Permission denied|permission denied: (?<zsh>\S*bin/activate|\S*/\.(?:bashrc|zshrc|zprofile)))$'
      - 'can only `return'' from a function or sourced script'
      - '(?i)(?:must|should|needs? to|has to|meant to) be sourced|you must source this script'
    if: command.name not in ['source', '.']
  beats: [shell/not-executable, shell/mounted-noexec]
  cause: That file sets up the current shell, so it must be sourced, not run.
  fixes:
    - if: command.name in ['bash', 'sh', 'zsh']
      run: "{{ command.program('source') }}"
    - if: shell == 'fish' and command.path is matching('activate$')
      run: source {{ path(command.path ~ '.fish') }}
    - if: "'/' in command.path"
      otherwise: true
      run: "{{ command.prefix('source') }}"
  examples:
    - command: .venv/bin/activate
      exit: 126
      source: captured, bash 5.2
      output: 'bash: .venv/bin/activate: Permission denied'
      files: { .venv/bin/activate: '' }
      fix: source .venv/bin/activate
    - command: bash env.sh
      exit: 2
      source: captured, bash 5.2
      output: "env.sh: line 1: return: can only `return' from a function or sourced script"
      fix: source env.sh
    - command: .venv/bin/activate
      exit: 33
      source: documented, virtualenv 21.19 source
      output: 'You must source this script: $ source .venv/bin/activate'
      machine: [fish]
      fix: source .venv/bin/activate.fish
    - command: .venv/bin/activate
      exit: 126
      source: captured, bash 5.2
      output: '/bin/bash: line 1: .venv/bin/activate: Permission denied'
      files: { .venv/bin/activate: '' }
      fix: source .venv/bin/activate

- id: shell/sudo-with-builtin
  when:
    output:
      - '^sudo: (?<name>cd|source|export|ulimit|umask|history|\.): command not found'
  cause: '{{ name }} is part of the shell, so sudo cannot run it.'
  fixes:
    - if: name == 'cd'
      advice: List the folder with sudo ls, or open a root shell with sudo -i and cd there.
    - otherwise: true
      run: '{{ command.unsudo() }}'
  examples:
    - command: sudo source env.sh
      source: captured, sudo 1.9.13
      output: 'sudo: source: command not found'
      fix: source env.sh
    - command: sudo cd /root
      source: captured, sudo 1.9.13
      output: |
        sudo: cd: command not found
        sudo: "cd" is a shell built-in command, it cannot be run directly.
        sudo: the -s option may be used to run a privileged shell.
        sudo: the -D option may be used to run a command in a specific directory.
      fix: sudo -i

- id: shell/no-sudo
  when:
    output:
      - '^(?:\S+: )?(?:line \d+: |\d+: )?sudo: (?:command )?not found$'
      - 'command not found: sudo$'
    if: can_run('ls') or machine.root
  let:
    user: command.text | capture('sudo (?:-[A-Za-z] )*(?:-[A-Za-z]*u ?|--user[ =])([\\w.-]+)')
    is_piped_first: command.text is matching('\\| *sudo .*&& *sudo ')
  beats: shell/path-is-broken
  cause: There is no sudo here{% if machine.root %}, and root needs none{% endif %}.
  fixes:
    # Every sudo of the line would print the same error, so a retry could skip the step that failed.
    - if: is_piped_first
      advice: Run the whole line again without any of its sudo words and their options{% if not machine.root %}, as root{% endif %}.
    - if: user and not is_piped_first
      run: su {{ user }} -c {{ command.unsudo().text }}
      risk: system
    - if: machine.root and not user and not is_piped_first
      run: '{{ command.unsudo() }}'
    - if: not machine.root and can_run('doas') and not is_piped_first
      run: "{{ command.replace('sudo', 'doas') }}"
    - if: not machine.root and command.unsudo()
      otherwise: true
      run: su -c {{ command.unsudo().text }}
      risk: system
    - otherwise: true
      advice: Remove sudo from that step if it runs as root, or install it first (apt-get install -y sudo).
  examples:
    - command: sudo apt-get update
      exit: 127
      source: captured, bash 5.2
      output: 'bash: sudo: command not found'
      machine: [root, container]
      fix: apt-get update
    - command: sudo apt install pipx && pipx install uv
      exit: 127
      source: captured, bash 5.2
      output: 'bash: sudo: command not found'
      programs: [ls]
      fix: su -c 'apt install pipx' && pipx install uv
    - command: sudo apt install pipx && pipx install uv
      exit: 127
      source: captured, bash 5.2
      output: 'bash: sudo: command not found'
      machine: [root, container]
      fix: apt install pipx && pipx install uv
    - command: sudo -u postgres createdb app
      exit: 127
      source: captured, bash 5.2
      output: 'bash: sudo: command not found'
      machine: [root, container]
      fix: su postgres -c 'createdb app'
    - command: sudo apk add jq
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: sudo'
      machine: [zsh]
      programs: [ls, doas]
      fix: doas apk add jq
    - command: sh setup.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'setup.sh: 2: sudo: not found'
      files: { setup.sh: "PATH=/absent\nsudo make install\n" }
      programs: [ls]
      fix: Remove sudo from that step
    - command: curl -fsSL https://example.com/setup | sudo -E bash - && sudo apt-get install -y nodejs
      exit: 127
      source: captured, bash 5.2
      output: 'bash: sudo: command not found'
      machine: [root, container]
      fix: Run the whole line again
