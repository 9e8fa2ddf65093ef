# One message, many causes. Each pattern beats those below it, so the file reads from the surest cause to the least sure.

- id: shell/program-in-this-folder
  when:
    output: &not_found
      - '^(?:\S+: )?(?:line \d+: |\d+: )?(?<name>[^\s:]+): [Cc]ommand not found(?:\.\.\.|\.)?$'
      - '^\S+: (?:(?:line )?\d+: )(?:\S+: )?(?<name>[^\s:/]+): not found$'
      - '^(?:/bin/|-)?a?sh: (?:exec: )?(?<name>[^\s:/]+): not found$'
      - '^\S+: command not found: (?<name>\S+)$'
      - '^(?:\S+ \(line \d+\): |fish: )Unknown command:? ''?(?<name>[^\s'']+)''?$'
      - '^(?:Command|No command|The program) ''(?<name>[^\s'']+)'' (?:not found|found, did you mean|is currently not installed|can be found in|is available in)'
      - '^(?:/usr/bin/)?(?:env|xargs|nohup|timeout|nice|time): (?:failed to run command |cannot run |can''t execute )?[''‘]?(?<name>[\w.+-]+)[''’]?: No such file or directory$'
      - '^g?make(?:\[\d+\])?: (?<name>[\w.+-]+): No such file or directory\n.*Error (?:1|127)$'
      - '\bexec: "(?<name>[\w.+-]+)": executable file not found in \$PATH'
      - 'in _execute_child\n(?:.*\n){1,2}FileNotFoundError: \[Errno 2\] No such file or directory: ''(?<name>[\w.+-]+)'''
      - 'Cannot run program "(?<name>[\w.+-]+)"(?: \(in directory .*\))?: (?:error=2,|Exec failed, error: 2 )'
      - '^(?<name>[\w.+-]+): not found\n-{6}$'
    if: is_file(name) and '/' not in name and (is_executable(name) or file_type(name) == 'script' or runner)
  let:
    runner: dictionary('shell/interpreters')[name | extension] or ('bash' if name | extension in ['sh', 'bash']) or (['java', '-jar'] if name | extension == 'jar')
    is_program: file_type(name) in ['script', 'elf', 'mach-o'] or (is_executable(name) and not runner)
  rank: general
  beats: [shell/sudo-has-own-path, shell/manager-not-loaded, shell/tool-in-project, shell/program-off-path, shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/other-version, shell/program-left-off, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is in this folder, where the shell does not look for commands.'
  fixes:
    - if: is_program and is_executable(name)
      run: '{{ command.replace(name, runnable(name)) }}'
    - if: is_program and not is_executable(name)
      run: chmod +x {{ path(name) }} && {{ command.replace(name, runnable(name)) }}
    - otherwise: true
      run: '{{ command.replace(name, runner, name) }}'
    - otherwise: true
      advice: Write ./{{ name }} where the script calls {{ name }}.
  examples:
    - command: backup.sh --full
      exit: 127
      source: captured, bash 5.2
      output: 'bash: backup.sh: command not found'
      files: { backup.sh*: "#!/bin/sh\n" }
      fix: ./backup.sh --full
      proof:
        setup: printf '#!/bin/sh\necho "$1" >ran\n' >backup.sh; chmod +x backup.sh
        check: grep -qx -- --full ran
        proved: bash 5.2
    - command: report.py
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: report.py'
      files: { report.py: "print(1)\n" }
      fix: python3 report.py
    - command: backup.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: backup.sh: command not found'
      files: { backup.sh: "#!/bin/sh\n" }
      fix: chmod +x backup.sh && ./backup.sh
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        gen.sh
        make: gen.sh: No such file or directory
        make: *** [Makefile:2: all] Error 127
      files: { gen.sh*: "#!/bin/sh\n", Makefile: "all:\n\tgen.sh\n" }
      fix: Write ./gen.sh where

- id: shell/sudo-has-own-path
  when:
    output: '^sudo: (?<name>[^\s:/]+): command not found$'
    if: which(name) or name in ['npm', 'npx', 'node', 'yarn', 'pnpm', 'cargo', 'go', 'conda', 'gem', 'bundle', 'pm2', 'uv']
  let:
    has_options: command.text is matching('sudo -')
  rank: general
  beats: [shell/manager-not-loaded, shell/tool-in-project, shell/program-off-path, shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/missing-space, shell/program-typo]
  cause: sudo uses its own PATH (secure_path), and {{ name }} is not on it.
  fixes:
    - if: name in ['npm', 'npx', 'yarn', 'pnpm', 'cargo', 'conda', 'gem', 'bundle', 'pip', 'pip3', 'uv', 'brew'] and not has_options
      run: '{{ command.unsudo() }}'
    - if: not has_options
      run: sudo env "PATH=$PATH" {{ command.unsudo() }}
    - run: '{{ command.replace(name, which(name)) }}'
  examples:
    - command: sudo node server.js
      source: captured, sudo 1.9.13
      output: 'sudo: node: command not found'
      fix: sudo env "PATH=$PATH" node server.js
    - command: sudo uv sync
      source: captured, sudo 1.9.13
      output: 'sudo: uv: command not found'
      programs: [uv]
      fix: uv sync
      later_fixes: [sudo env "PATH=$PATH" uv sync, sudo /usr/bin/uv sync]

- id: shell/manager-not-loaded
  when:
    output: *not_found
    if: loader and not can_run(name)
  let:
    tool: dictionary('shell/managed-tools')[name]
    manager: version_manager(tool) if tool else name
    loader: load_manager(manager) if not can_run(manager)
  rank: general
  beats: [shell/program-off-path, shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/other-version, shell/program-left-off, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: '{{ manager }} is installed, but this shell has not loaded it.'
  fixes:
    - run: '{{ loader }} && {{ command }}'
      advice: Lasts for this shell; add it to your startup file to keep it.
  examples:
    - command: npm test
      exit: 127
      source: captured, bash 5.2
      output: 'bash: npm: command not found'
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && npm test

- id: shell/tool-in-project
  when:
    output: *not_found
    if: "'/' not in name and (in_node or in_venv or local or wrapper)"
  let:
    in_node: node.has_bin(name)
    in_venv: python.inactive_venv and python.venv_has(name) and is_file(python.venv ~ '/bin/' ~ name)
    wrapper: project.wrapper('gradle') if name == 'gradle' else project.wrapper('maven') if name == 'mvn'
    local: >-
      ('bin/' ~ name) if is_executable('bin/' ~ name) and is_file('bin/' ~ name)
      else ('vendor/bin/' ~ name) if is_file('vendor/bin/' ~ name)
      else ('scripts/' ~ name) if is_executable('scripts/' ~ name) and is_file('scripts/' ~ name)
      else (name ~ '.sh') if is_executable(name ~ '.sh') and not lookup('commands', name)
  rank: general
  beats: [shell/manager-not-loaded, shell/program-off-path, shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/other-version, shell/program-left-off, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is part of this project, and is not on PATH.'
  fixes:
    - if: in_venv
      run: "{{ python.activate(python.venv) }}{% if name != 'activate' %} && {{ command }}{% endif %}"
    - if: in_node
      run: '{{ command.replace(name, node.exec, name) or command.prefix(node.exec) }}'
    - run: '{{ command.replace(name, wrapper or runnable(local)) }}'
    - if: local and local | basename == name
      otherwise: true
      run: export PATH={{ absolute(local | dirname) }}:"$PATH" && {{ command }}
  examples:
    - command: phpunit tests
      exit: 127
      source: captured, bash 5.2
      output: 'bash: phpunit: command not found'
      files: { vendor/bin/phpunit*: "#!/usr/bin/env php\n" }
      fix: vendor/bin/phpunit tests
    - command: flake8 src
      exit: 127
      source: captured, bash 5.2
      output: 'bash: flake8: command not found'
      files: { .venv/pyvenv.cfg: '', .venv/bin/flake8*: '' }
      fix: . .venv/bin/activate && flake8 src
    - command: sh ci.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'ci.sh: 1: vite: not found'
      files: { ci.sh: "vite build\n", package.json: '{}', node_modules/.bin/vite*: '' }
      fix: npx sh ci.sh
    - command: sh ci.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'ci.sh: 1: seed: not found'
      files: { ci.sh: "seed\n", bin/seed*: "#!/bin/sh\n" }
      fix: export PATH=/home/dev/app/bin:"$PATH" && sh ci.sh

- id: shell/program-off-path
  when:
    output: *not_found
    if: folder
  let:
    folder: off_path(name) or (output | capture('is available in ''(/\\S+)/[^/'']+'''))
  rank: general
  beats: [shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/other-version, shell/program-left-off, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is installed in {{ folder }}, which is not on PATH.'
  fixes:
    - run: export PATH={{ path(folder) }}:"$PATH" && {{ command }}
      fish: fish_add_path {{ path(folder) }} && {{ command }}
      advice: Lasts for this shell; add it to your startup file to keep it.
    - run: "{{ command.replace(name, path(folder ~ '/' ~ name)) }}"
  examples:
    - command: stew sync
      exit: 127
      source: captured, bash 5.2
      output: 'bash: stew: command not found'
      files: { /home/dev/.local/bin/stew*: '' }
      fix: export PATH=~/.local/bin:"$PATH" && stew sync
      later_fixes: [~/.local/bin/stew sync]
      proof:
        setup: mkdir -p ~/.local/bin; printf '#!/bin/sh\necho "$1" >ran\n' >~/.local/bin/stew; chmod +x ~/.local/bin/stew
        check: grep -qx sync ran; command -v stew
        proved: bash 5.2

- id: shell/program-renamed
  when:
    output: *not_found
    if: other and (can_run(program) or name in ['python', 'pip', 'docker-compose'] or not lookup('commands', name))
  let:
    other: >-
      dictionary('shell/other-names')[name] or
      {'pip3': ['python3', '-m', 'pip'] if python.isolated,
       'ipconfig': 'ifconfig' if machine.macos else ['ip', 'addr'],
       'open': 'explorer.exe' if machine.wsl else 'xdg-open',
       'xdg-open': 'open' if machine.macos,
       'pbcopy': 'clip.exe' if machine.wsl else 'wl-copy' if env('WAYLAND_DISPLAY') else ['xclip', '-selection', 'clipboard'],
       'pbpaste': 'wl-paste' if env('WAYLAND_DISPLAY') else ['xclip', '-selection', 'clipboard', '-o'],
       'nproc': ['sysctl', '-n', 'hw.ncpu'] if machine.macos,
       'ldd': ['otool', '-L'] if machine.macos,
       'gsed': 'sed' if machine.linux,
       'gtar': 'tar' if machine.linux,
       'ifconfig': ['ip', 'addr'] if not command.args,
       'yum': 'dnf' if can_run('dnf')}[name]
    program: other if other is string else other | first
  rank: general
  beats: [shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/other-version, shell/program-left-off, shell/name-as-command, shell/missing-space, shell/program-typo]
  cause: There is no {{ name }} here; the command for that is {{ other if other is string else other | join(' ') }}.
  fixes:
    - if: can_run(program) or not install_program(program) or name in ['python', 'docker-compose']
      run: '{{ command.replace(name, other) }}'
    - if: name == 'pip' and can_run('python3')
      run: "{{ command.replace(name, 'python3', '-m', 'pip') }}"
    - if: not can_run(program)
      run: '{{ install_program(program) }} && {{ command.replace(name, other) }}'
    - if: name == 'pip' and not command.holding(name) and not can_run('pip3')
      run: "{{ install_program('pip') }} && {{ command }}"
    - if: name == 'python' and machine.package_manager == 'apt'
      run: "{{ install(apt='python-is-python3') }} && {{ command }}"
    - if: not command.holding(name)
      advice: Change {{ name }} to {{ other if other is string else other | join(' ') }} in the script or Makefile that calls it.
  examples:
    - command: ll src
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ll: command not found'
      fix: ls -l src
    - command: sha256sum app.tgz
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: sha256sum'
      machine: [macos, zsh]
      programs: [shasum]
      fix: shasum -a 256 app.tgz
    - command: pip install rich
      exit: 127
      source: captured, bash 5.2
      output: 'bash: pip: command not found'
      programs: [python3]
      fix: python3 -m pip install rich
      later_fixes: [sudo apt install python3-pip && pip3 install rich]
    - command: python app.py
      exit: 127
      source: captured, bash 5.2
      output: 'bash: python: command not found'
      programs: [python3]
      fix: python3 app.py
      later_fixes: [sudo apt install python-is-python3 && python app.py]
      proof:
        needs: python3
        setup: |
          mkdir ~/bin; ln -s "$(command -v python3)" "$(command -v env)" ~/bin; all=$PATH
          echo 'open("ran", "w").write("yes")' >app.py
          PATH=~/bin
        check: PATH=$all; grep -qx yes ran
        proved: python3 3.11
    - command: sh run.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'run.sh: 2: nodejs: not found'
      files: { run.sh: "PATH=/absent\nnodejs app.js\n" }
      programs: [node]
      fix: Change nodejs to node
    - command: cls
      exit: 127
      source: captured, bash 5.2
      output: 'bash: cls: command not found'
      programs: [clear]
      fix: clear
    - command: sh setup.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'setup.sh: 1: pip: not found'
      fix: sudo apt install python3-pip && sh setup.sh

- id: shell/other-version
  when:
    output: *not_found
    if: other and not (name is matching('^(?:python|pip)3') and other is matching('^(?:python|pip)2'))
  let:
    other: other_version(name)
  rank: general
  beats: [shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/missing-space, shell/program-typo]
  cause: There is no {{ name }} here, but there is {{ other }}.
  fixes:
    - if: name is matching('^python2')
      run: '{{ command.replace(name, other) }}'
      advice: Code that only runs on Python 2 needs that version, from pyenv or conda.
    - otherwise: true
      run: "{{ command.replace(name, other) if command.path == name }}"
    # The shell itself looked for a name that was not typed, so an alias gave it.
    - if: other is startingwith(command.path) and name not in command.text and output is matching('(?m)^(?:zsh|\\(eval\\)):(?:\\d+:)? command not found')
      run: "{{ command.prefix('command') }}"
      advice: '{{ command.path }} is an alias for {{ name }}; mend that in your startup file.'
    - if: name is matching('^python3\\.\\d+$') and can_run('uv')
      run: uv python install {{ name[6:] }} && {{ command }}
  examples:
    - command: python2 setup.py build
      exit: 127
      source: captured, bash 5.2
      output: 'bash: python2: command not found'
      programs: [python3, python3.11]
      fix: python3 setup.py build
    - command: python3.9 app.py
      exit: 127
      source: captured, bash 5.2
      output: 'bash: python3.9: command not found'
      programs: [python3, python3.11, uv]
      fix: python3 app.py
      later_fixes: [uv python install 3.9 && python3.9 app.py]
    - command: gcc-9 main.c
      exit: 127
      source: captured, bash 5.2
      output: 'bash: gcc-9: command not found'
      programs: [gcc, gcc-12]
      fix: gcc main.c
    - command: pip3.8 list
      exit: 127
      source: captured, bash 5.2
      output: 'bash: pip3.8: command not found'
      programs: [pip, pip3]
      fix: pip3 list
    - command: clang main.c
      exit: 127
      source: captured, bash 5.2
      output: 'bash: clang: command not found'
      programs: [clang-14, clang-15]
      fix: clang-15 main.c
    - command: python3 app.py
      exit: 127
      source: captured, zsh 5.9
      output: '(eval):1: command not found: python3.12'
      programs: [python3, python3.11]
      fix: command python3 app.py
  near_misses:
    - command: base32 key
      exit: 127
      output: 'bash: base32: command not found'
      programs: [base64]
    - command: python3 app.py
      exit: 127
      output: 'bash: python3: command not found'
      programs: [python2]

- id: shell/program-missing
  when:
    output: *not_found
    if: install_program(name)
  rank: general
  beats: [shell/tool-missing, shell/vendor-program-missing, shell/handler-names-package, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is not installed.'
  fixes:
    - run: '{{ install_program(name) }} && {{ command }}'
  examples:
    - command: cat a.json | jq .name
      exit: 127
      source: captured, bash 5.2
      output: 'bash: jq: command not found'
      fix: sudo apt install jq && cat a.json | jq .name
      proof:
        network: true
        system: true
        setup: |
          sudo apt-get remove -qq jq; hash -r
          echo '{"name": "ada"}' >a.json
        check: grep -q ada "$FIX_OUTPUT"
        proved: apt 2.6
    - command: sh fetch.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'fetch.sh: 3: wget: not found'
      fix: sudo apt install wget && sh fetch.sh
    - command: tree
      exit: 127
      source: captured, BusyBox 1.35
      output: 'sh: tree: not found'
      machine: [alpine, root]
      fix: apk add tree && tree
    - command: tree
      exit: 127
      source: documented, command-not-found 23.04 source
      output: |
        Command 'tree' not found, but can be installed with:
        sudo apt install tree
      fix: sudo apt install tree && tree
    - command: env tree
      exit: 127
      source: captured, GNU coreutils 9.1
      output: 'env: ‘tree’: No such file or directory'
      fix: sudo apt install tree && env tree
    - command: sudo tree /root
      source: captured, sudo 1.9.13
      output: 'sudo: tree: command not found'
      fix: sudo apt install tree && sudo tree /root
    - command: python3 list.py
      source: captured, Python 3.11
      output: "  File \"/usr/lib/python3.11/subprocess.py\", line 1901, in _execute_child\n    raise child_exception_type(errno_num, err_msg, err_filename)\nFileNotFoundError: [Errno 2] No such file or directory: 'tree'"
      fix: sudo apt install tree && python3 list.py
    - command: java List.java
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.io.IOException: Cannot run program "tree": error=2, No such file or directory'
      fix: sudo apt install tree && java List.java
    - command: acme sync
      source: documented, as printed in STAR-RG/shipwright
      output: 'exec: "git": executable file not found in $PATH'
      fix: sudo apt install git && acme sync
    - command: docker build .
      source: documented, as printed in coinse/installamatic
      output: |
        #7 [3/3] RUN tree
        ------
         > [3/3] RUN tree:
        tree: not found
        ------
        ERROR: failed to solve: process "/bin/sh -c tree" did not complete successfully: exit code: 127
      fix: apt-get install -y tree
    # As an agent runs it, through `bash -c`. The launcher itself is missing, so nothing ran in a container.
    - command: docker run --rm alpine
      exit: 127
      source: captured, bash 5.2
      output: 'bash: line 1: docker: command not found'
      fix: sudo apt install docker.io && docker run --rm alpine
    - command: docker run --rm debian bash -c 'docker ps'
      exit: 127
      source: captured, bash 5.2
      output: 'bash: line 1: docker: command not found'
      fix: In the container or its image

- id: shell/tool-missing
  when:
    output: *not_found
    if: row
  let:
    row: lookup('tools', name)
    kind: row[1]
    wanted: package(kind, row[2])
    is_global: name in ['yarn', 'pnpm', 'corepack', 'pm2', 'vercel', 'netlify', 'firebase', 'uv', 'uvx', 'poetry', 'pipenv', 'pdm', 'hatch', 'pipx', 'bundle', 'bundler']
    declared: node.declares(row[2]) if kind == 'npm' else python.declares(row[2]) if kind == 'pypi' else project.declares(row[2])
    in_npm_script: command.name in ['npm', 'pnpm', 'yarn', 'bun'] and command.name != name
  rank: general
  beats: [shell/vendor-program-missing, shell/handler-names-package, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is not installed; it comes with the {{ kind }} package {{ row[2] }}.'
  fixes:
    - if: kind == 'npm' and not is_global and (declared or (node.root and in_npm_script))
      run: '{{ node.install(row[2], dev=true) }} && {{ command.replace(name, node.exec, name) or (command if in_npm_script else command.prefix(node.exec)) }}'
    - if: kind == 'npm' and name in ['yarn', 'pnpm'] and can_run('corepack') and node.manifest.packageManager
      run: corepack enable && {{ command }}
    - if: kind == 'npm'
      run: npm install -g {{ wanted }} && {{ command }}
    - if: kind == 'npm' and not is_global
      run: "{{ command.replace(name, 'npx', '-p', wanted, name) }}"
    - if: kind == 'pypi' and not is_global and (declared or python.venv or python.isolated or not (can_run('uv') or can_run('pipx')))
      run: '{{ python.install(row[2]) }} && {{ python.retry }}'
    - if: kind == 'pypi' and can_run('uv')
      run: uv tool install {{ wanted }} && {{ command }}
    - if: kind == 'pypi' and can_run('pipx')
      run: pipx install {{ wanted }} && {{ command }}
    - if: kind == 'pypi' and name != 'pipx' and not can_run('pipx')
      run: "{{ install_program('pipx') }} && pipx install {{ wanted }} && {{ command }}"
    - if: kind == 'gem' and declared and not is_global
      run: bundle install && {{ command.replace(name, 'bundle', 'exec', name) or command }}
    - if: kind == 'gem'
      run: gem install {{ wanted }} && {{ command }}
    - if: kind == 'cargo'
      run: cargo install --locked {{ wanted }} && {{ command }}
    - if: kind == 'go'
      run: go install {{ wanted }}@latest && export PATH="$PATH:$(go env GOPATH)/bin" && {{ command }}
      fish: go install {{ wanted }}@latest && fish_add_path (go env GOPATH)/bin && {{ command }}
  examples:
    - command: mdbook serve
      exit: 127
      source: captured, fish 3.6
      output: 'fish: Unknown command: mdbook'
      machine: [fish]
      fix: cargo install --locked mdbook && mdbook serve
    - &tool_missing_2
      command: yt-dlp --version
      exit: 127
      source: captured, bash 5.2
      output: 'bash: yt-dlp: command not found'
      programs: [pipx]
      fix: pipx install yt-dlp && yt-dlp --version
    - command: eslint .
      exit: 127
      source: captured, bash 5.2
      output: 'bash: eslint: command not found'
      programs: [npm]
      fix: npm install -g eslint && eslint .
      later_fixes: [npx -p eslint eslint .]
      proof:
        needs: npm
        network: true
        setup: export npm_config_prefix=~/.local PATH=~/.local/bin:$PATH
        command: nodemon --version
        check: tail -n 1 "$FIX_OUTPUT" | grep -Eq '[0-9]+\.[0-9]+\.[0-9]+'; test -x ~/.local/bin/nodemon
        fix: 3
        proved: npm 11.19
    - command: sh ci.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'ci.sh: 1: eslint: not found'
      files: { ci.sh: "eslint .\n", package.json: '{"devDependencies": {"eslint": "9"}}' }
      programs: [npm]
      fix: npm install && npx sh ci.sh
    - command: pnpm install
      exit: 127
      source: captured, bash 5.2
      output: 'bash: pnpm: command not found'
      files: { package.json: '{"packageManager": "pnpm@9.0.0"}' }
      programs: [corepack]
      fix: corepack enable && pnpm install
    - command: black .
      exit: 127
      source: captured, bash 5.2
      output: 'bash: black: command not found'
      programs: [pip, python3]
      fix: pip install black && black .
      later_fixes: [sudo apt install pipx && pipx install black && black .]
      proof:
        needs: python3
        network: true
        setup: |
          python3 -m venv .venv; VIRTUAL_ENV_DISABLE_PROMPT=1 . .venv/bin/activate
          echo 'def test_sum(): assert 1 + 1 == 2' >test_sum.py
        command: pytest -q
        check: grep -q '1 passed' "$FIX_OUTPUT"; test -x .venv/bin/pytest
        fix: 5
        proved: pip 23.0
    - { <<: *tool_missing_2, programs: [uv], fix: uv tool install yt-dlp && yt-dlp --version }
    - command: rubocop
      exit: 127
      source: captured, bash 5.2
      output: 'bash: rubocop: command not found'
      files: { Gemfile: "gem \"rubocop\"\n" }
      fix: bundle install && bundle exec rubocop
      later_fixes: [gem install rubocop && rubocop]
    - command: air
      exit: 127
      source: captured, bash 5.2
      output: 'bash: air: command not found'
      fix: go install github.com/air-verse/air@latest && export PATH="$PATH:$(go env GOPATH)/bin" && air

- id: shell/vendor-program-missing
  when:
    output: *not_found
    if: how
  let:
    how: dictionary('shell/install-advice')[name]
  rank: general
  beats: [shell/missing-space, shell/program-typo]
  cause: '{{ name }} is not installed, or is not on PATH.'
  fixes:
    - advice: '{{ how }}'
  examples:
    - command: code .
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: command not found: code'
      programs: [node]
      fix: Install code command in PATH
  near_misses:
    - command: yq . app.yaml
      exit: 127
      source: captured, bash 5.2
      output: 'bash: yq: command not found'

- id: shell/handler-names-package
  when:
    output:
      - '^Command ''(?<name>\S+)'' not found, but can be installed with:\n+(?:.*snap install.*\n)?(?:sudo )?apt install (?<wanted>[a-z0-9][\w.+-]*)'
      - '^The program ''(?<name>\S+)'' is currently not installed\..*\n+(?:sudo )?apt(?:-get)? install (?<wanted>[a-z0-9][\w.+-]*)'
      - '^Command ''(?<name>\S+)'' not found, but can be installed with:\n+(?:sudo )?snap install (?<snap>[a-z0-9][\w.+-]*)'
    if: name not in ['sl', 'gti']
  rank: general
  beats: [shell/vendor-program-missing, shell/missing-space, shell/program-typo]
  cause: '{{ name }} is not installed.'
  fixes:
    - if: wanted
      run: '{{ install(apt=wanted, dnf=wanted) }} && {{ command }}'
    - run: '{{ sudo }} snap install {{ snap }} && {{ command }}'
  examples:
    - command: nyancat
      exit: 127
      source: documented, command-not-found 23.04 source
      output: |
        Command 'nyancat' not found, but can be installed with:
        sudo apt install nyancat
      fix: sudo apt install nyancat && nyancat
    - command: boxes hi
      exit: 127
      source: documented, nvbn/thefuck#599
      output: |
        The program 'boxes' is currently not installed. You can install it by typing:
        sudo apt install boxes
      fix: sudo apt install boxes && boxes hi
    - command: dust
      exit: 127
      source: documented, command-not-found 23.04 source
      output: |
        Command 'dust' not found, but can be installed with:
        sudo snap install dust
      fix: sudo snap install dust && dust

- id: shell/program-typo
  when:
    output: *not_found
    if: meant and not can_run(name) and not lookup('commands', name) and not lookup('tools', name) and (meant != 'cd' or command.args)
  let:
    near: closest_program(name)
    meant: near if can_run(near) or not can_run(near ~ '3') else near ~ '3'
    is_drastic: meant in ['rm', 'shred', 'unlink', 'truncate', 'dd', 'mkfs', 'wipefs', 'reboot', 'shutdown', 'halt', 'poweroff', 'kill', 'killall', 'pkill']
  rank: general
  cause: There is no command {{ name }}; it looks like a slip for {{ meant }}.
  fixes:
    - if: is_drastic
      advice: If you meant {{ meant }}, type it yourself; what it does cannot be undone.
    - if: not can_run(meant) and command.has(name)
      otherwise: true
      run: '{{ install_program(meant) }} && {{ command.replace(name, meant) }}'
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - if: name | length > 4 or name | list | sort == meant | list | sort
      otherwise: true
      advice: Change {{ name }} to {{ meant }} in the script that calls it.
  examples:
    - command: dokcer ps -a
      exit: 127
      source: captured, bash 5.2
      output: 'bash: dokcer: command not found'
      programs: [docker]
      fix: docker ps -a
      proof:
        command: mkdri build
        check: test -d build
        fix: 3
        proved: bash 5.2
    - command: mr notes.txt
      exit: 127
      source: captured, bash 5.2
      output: 'bash: mr: command not found'
      programs: [rm]
      fix: type it yourself
    - command: rsycn -a src out
      exit: 127
      source: captured, bash 5.2
      output: 'bash: rsycn: command not found'
      fix: sudo apt install rsync && rsync -a src out
    - command: li
      exit: 127
      source: captured, bash 5.2
      output: 'bash: li: command not found'
      programs: [ls, ln, ld]
      fix: ls
    - command: cs src
      exit: 127
      source: captured, bash 5.2
      output: 'bash: cs: command not found'
      files: { src/: '' }
      programs: [ls, cp]
      fix: cd src
    - command: get log
      exit: 127
      source: captured, bash 5.2
      output: 'bash: get: command not found'
      programs: [git, GET]
      fix: git log
    - command: pyhton app.py
      exit: 127
      source: captured, bash 5.2
      output: 'bash: pyhton: command not found'
      programs: [python3]
      fix: python3 app.py
    - command: jdp Main
      exit: 127
      source: captured, bash 5.2
      output: 'bash: jdp: command not found'
      files: { ~/.bash_history: "jdb Main\njdb Main\njdb App\n" }
      programs: [jdb]
      fix: jdb Main
    - command: sh build.sh
      exit: 127
      source: captured, dash 0.5.12
      output: 'build.sh: 1: mkdri: not found'
      files: { build.sh: "mkdri out\n" }
      programs: [mkdir]
      fix: Change mkdri to mkdir
  near_misses:
    - command: bat notes.md
      exit: 127
      output: 'bash: bat: command not found'
      programs: [cat]
    - command: list
      exit: 127
      output: 'bash: list: command not found'
      programs: [last, ls]
    - command: jdp Main
      exit: 127
      output: 'bash: jdp: command not found'
      programs: [jdb]
