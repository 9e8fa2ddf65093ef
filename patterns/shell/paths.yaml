# A path that is not what the command took it for.

- id: shell/name-has-spaces
  when:
    output:
      - '\bcd:(?:\d+:)? (?:too many arguments|string not in pwd: )|^Too many args for cd command'
      - '(?i)no such file or directory|not a directory|can''t open file|extra operand|did not match any file'
    if: name
  let:
    words: command.operands
    all: words | join(' ')
    head: words[:-1] | join(' ')
    tail: words[1:] | join(' ')
    # Where the folder's listing is at hand, a name that is not in it is no fix.
    is_unseen: not list(words[0] | dirname or '.') or output is matching('(?i)too many arg|string not in pwd')
    name: >-
      all if words | length > 1 and exists(all) else head if words | length > 2 and exists(head)
      else tail if words | length > 2 and exists(tail) else all if words | length > 1 and command.name == 'cd' and not exists(words[0]) and is_unseen
    parts: name | split(' ') | list
  rank: general
  beats: [shell/path-typo, shell/folder-missing, shell/file-elsewhere]
  cause: The name {{ name }} has spaces, so it needs quotes.
  fixes:
    - run: '{{ command.drop(parts[1:]).replace(parts[0], path(name)) }}'
  examples:
    - command: cd My Documents
      source: captured, bash 5.2
      output: 'bash: cd: too many arguments'
      files: { My Documents/: '' }
      fix: cd 'My Documents'
      proof:
        setup: mkdir 'My Documents'
        check: test "$PWD" = ~/'app/My Documents'
        proved: bash 5.2
    - command: cp tax form.pdf out
      source: captured, GNU coreutils 9.1
      output: "cp: cannot stat 'tax': No such file or directory"
      files: { tax form.pdf: '', out/: '' }
      fix: cp 'tax form.pdf' out
    - command: cd My Documents
      source: captured, bash 5.2
      output: '/bin/bash: line 1: cd: too many arguments'
      files: { My Documents/: '' }
      fix: cd 'My Documents'
    - command: cd My Documents
      source: captured, zsh 5.9
      output: '(eval):cd:1: string not in pwd: My'
      files: { My Documents/: '' }
      fix: cd 'My Documents'
  near_misses:
    - { command: cd notes clear, output: 'bash: cd: notes: No such file or directory', files: { src/: '' } }

- id: shell/path-typo
  when:
    output: &absent
      - '^(?<line>.*[Nn]o such file.*)$'
      - '^(?<line>cd: The directory .+ does not exist)$'
      - '^(?<line>\S+: \d+: cd: can''t cd to .+)$'
      - '^(?<line>fish: Unknown command: \S*/\S+)$'
      - '^(?<line>source: Error encountered while sourcing file .+)\nsource: No such file'
      - '^(?<line>unzip:  cannot find or open .+)$'
      - '^(?<line>Could not open input file: .+)$'
      - '^(?<line>.*NoSuchFileException: .+)$'
    # Python's own pattern knows more ways to find a script.
    if: >-
      typed and meant and 'can\'t open file' not in line
      and command.text is not matching('[\\s>]' ~ (meant | escape_regex) ~ '(?:\\s|$)')
  let:
    file: path_error(line).path
    typed: as_typed(file)
    # Only an ending that was left off: .env.production and data.csv.gz are other files.
    longer: glob(file ~ '.*') | only if '.' not in (file | basename)
    lacks_ending: longer and (longer | basename) is matching('^[^.]+\\.(?:sh|bash|py|[cm]?js|ts|rb|pl|php|md|txt)$')
    meant: closest_folder(file) if command.name in ['cd', 'pushd', 'rmdir'] else closest_path(file) or (relative(longer) if lacks_ending)
    corrected: command.replace(typed, runnable(meant) if command.path == typed else path(meant))
  rank: general
  beats: [shell/folder-missing, shell/file-elsewhere]
  cause: There is no {{ typed }}; it looks like a slip for {{ meant }}.
  fixes:
    # The archive is a guess, so -k keeps the files that are there.
    - if: command.name == 'tar' and command.args[0] is matching('^-?[a-zA-Z]*x') and not command.has('-k')
      run: "{{ corrected.append('-k') }}"
    - otherwise: true
      run: "{{ corrected.correct_paths(error_paths('ENOENT')) or corrected }}"
  examples:
    - command: cd scr
      source: captured, bash 5.2
      output: 'bash: cd: scr: No such file or directory'
      files: { src/: '' }
      fix: cd src
      proof:
        setup: mkdir src
        check: test "$PWD" = ~/app/src
        fix: 2
        proved: bash 5.2
    - command: cat readme.md
      source: captured, GNU coreutils 9.1
      output: 'cat: readme.md: No such file or directory'
      files: { README.md: '' }
      fix: cat README.md
    - command: ./deploy
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./deploy: No such file or directory'
      files: { deploy.sh*: "#!/bin/sh\n" }
      fix: ./deploy.sh
    - command: rm ntoes.txt
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'ntoes.txt': No such file or directory"
      files: { notes.txt: '' }
      fix: Did you mean notes.txt? Type it yourself
    - command: cd sr
      source: captured, zsh 5.9
      output: 'cd: no such file or directory: sr'
      files: { src/: '', srv.log: '' }
      machine: [zsh]
      fix: cd src
    - command: cd Docs
      source: captured, fish 3.6
      output: "cd: The directory 'Docs' does not exist"
      files: { docs/: '' }
      machine: [fish]
      fix: cd docs
    - command: cd biuld
      exit: 2
      source: captured, dash 0.5.12
      output: "/bin/sh: 1: cd: can't cd to biuld"
      files: { build/: '' }
      fix: cd build
    - command: cd ~/Documnets
      source: captured, bash 5.2
      output: 'bash: cd: /home/dev/Documnets: No such file or directory'
      files: { ~/Documents/: '' }
      fix: cd ~/Documents
    - command: cat READ.md
      source: captured, GNU coreutils 9.1
      output: 'cat: READ.md: No such file or directory'
      files: { README.md: '' }
      fix: cat README.md
    - command: wc -l dtaa.csv notes.tx
      source: captured, GNU coreutils 9.1
      output: |
        wc: dtaa.csv: No such file or directory
        wc: notes.tx: No such file or directory
        0 total
      files: { data.csv: '', notes.txt: '' }
      fix: wc -l data.csv notes.txt
    - command: tail logs.app.log
      source: captured, GNU coreutils 9.1
      output: "tail: cannot open 'logs.app.log' for reading: No such file or directory"
      files: { logs/app.log: '' }
      fix: tail logs/app.log
    - command: ./biuld.sh
      exit: 127
      source: captured, fish 3.6
      output: 'fish: Unknown command: ./biuld.sh'
      files: { build.sh*: "#!/bin/sh\n" }
      machine: [fish]
      fix: ./build.sh
    - command: source evn.fish
      source: captured, fish 3.6
      output: |
        source: Error encountered while sourcing file 'evn.fish':
        source: No such file or directory
      files: { env.fish: '' }
      machine: [fish]
      fix: source env.fish
    - command: unzip stie.zip
      exit: 9
      source: captured, UnZip 6.0
      output: 'unzip:  cannot find or open stie.zip, stie.zip.zip or stie.zip.ZIP.'
      files: { site.zip: '' }
      fix: unzip site.zip
    - command: php idnex.php
      source: documented, as printed in STAR-RG/shipwright
      output: 'Could not open input file: idnex.php'
      files: { index.php: '' }
      fix: php index.php
    - command: java Count.java dtaa.csv
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.nio.file.NoSuchFileException: dtaa.csv'
      files: { data.csv: '' }
      fix: java Count.java data.csv
    - command: ruby count.rb dtaa.csv
      source: captured, Ruby 3.1
      output: "count.rb:1:in `read': No such file or directory @ rb_sysopen - dtaa.csv (Errno::ENOENT)"
      files: { data.csv: '' }
      fix: ruby count.rb data.csv
    - command: node count.js dtaa.csv
      source: captured, Node.js 20.20
      output: "Error: ENOENT: no such file or directory, open 'dtaa.csv'"
      files: { data.csv: '' }
      fix: node count.js data.csv
    - command: rg total dtaa.csv
      exit: 2
      source: documented, as printed in EntityProcess/agentv
      output: 'rg: dtaa.csv: No such file or directory (os error 2)'
      files: { data.csv: '' }
      fix: rg total data.csv
    - command: tar xf stie.tar
      exit: 2
      source: captured, GNU tar 1.34
      output: "tar: stie.tar: Cannot open: No such file or directory\ntar: Error is not recoverable: exiting now"
      files: { site.tar: '' }
      fix: tar xf site.tar -k
    - command: cd dosc
      source: captured, bash 5.2
      output: '/bin/bash: line 1: cd: dosc: No such file or directory'
      files: { docs/: '' }
      fix: cd docs
  near_misses:
    - command: cat notes.txt
      output: 'cat: notes.txt: No such file or directory'
      files: { README.md: '' }
    - command: ./install.sh
      exit: 127
      output: 'bash: ./install.sh: No such file or directory'
      files: { uninstall.sh*: "#!/bin/sh\n" }
    - command: source .env
      output: 'bash: .env: No such file or directory'
      files: { .env.production: '' }
    - command: unlink data.csv
      output: "unlink: cannot unlink 'data.csv': No such file or directory"
      files: { data.csv.gz: '' }
    - command: cd app
      output: 'bash: cd: app: No such file or directory'
      files: { app-server/: '', app-client/: '' }
    - command: cat newfile.md >> nextfile.md
      output: 'cat: newfile.md: No such file or directory'
      files: { nextfile.md: '' }

- id: shell/several-path-typos
  when:
    output: '^fatal: pathspec ''(?<file>.+)'' did not match any files'
    program: git
    if: command.correct_paths(file) and corrected.args != command.correct_paths(file).args
  let:
    corrected: command.correct_paths(command.operands[1:])
  rank: root
  cause: '{{ file }} is not the only name here that is mistyped.'
  fixes:
    - run: '{{ corrected }}'
  examples:
    - command: git add mian.c utlis.c
      exit: 128
      source: captured, git 2.47
      output: "fatal: pathspec 'mian.c' did not match any files"
      files: { main.c: '', utils.c: '' }
      fix: git add main.c utils.c

- id: shell/name-cut-short
  when:
    output: *absent
    program: [cd, cat, less]
    if: >-
      command.operands | length == 1 and as_typed(file) == typed and names | length in [1, 2, 3] and command.text is not matching('[&;|>]')
      and (enters or (start | length > 2 and '.' not in start))
  let:
    file: path_error(line).path
    typed: command.operands[0]
    enters: command.name == 'cd'
    start: typed | sub('/$', '') | basename
    folder: typed | sub('[^/]+/?$', '')
    all: list(folder or '.') | reject('matching', '\\.[A-Za-z]\\w{0,3}$' if enters else '(?i)env|key|secret') | list
    # A slip within the part that was typed: lera for learning.
    heads: all | map('sub', '^(.{' ~ (start | length) ~ '}).*', '${1}') | unique | list
    head: start if start | lower in (heads | map('lower') | list) or start | length < 4 or not enters else closest(start, heads)
    names: all | select('matching', '(?i)^' ~ (head | escape_regex)) | sort if head else []
  rank: fallback
  cause: There is no {{ typed }}, but there is a longer name that starts like it.
  fixes:
    - if: names[0] and is_dir(folder ~ names[0]) == enters
      run: '{{ command.replace(typed, path(folder ~ names[0])) }}'
    - if: names[1] and is_dir(folder ~ names[1]) == enters
      run: '{{ command.replace(typed, path(folder ~ names[1])) }}'
    - if: names[2] and is_dir(folder ~ names[2]) == enters
      run: '{{ command.replace(typed, path(folder ~ names[2])) }}'
  examples:
    - &name_cut_short
      command: cd f
      source: captured, bash 5.2
      output: 'bash: cd: f: No such file or directory'
      files: { forms/: '' }
      fix: cd forms
    - { <<: *name_cut_short, files: { fonts/: '', forms/: '', frames/: '', f.zip: '' }, fix: cd fonts, later_fixes: [cd forms, cd frames] }
    - command: cd lera
      source: captured, bash 5.2
      output: 'bash: cd: lera: No such file or directory'
      files: { learning_rust/: '' }
      fix: cd learning_rust
  near_misses:
    - { command: cd f && rm -r build, output: 'bash: cd: f: No such file or directory', files: { forms/: '' } }

- id: shell/argument-typo
  when:
    output: '(?i)^(?<line>.*(?:does not exist|can(?:.t|not) (?:open|load|find|read)|could not (?:open|find|read)|file not found).*)$'
    if: >-
      '[Errno 2]' not in line and typed and not exists(typed) and meant and not command.has(meant) and meant | extension == typed | extension
  let:
    typed: command.operands | select('matching', '^[^:]*\\w\\.[A-Za-z]\\w*$') | select('in', line) | first
    meant: closest_path(typed)
  rank: fallback
  cause: There is no {{ typed }}; it looks like a slip for {{ meant }}.
  fixes:
    - run: '{{ command.replace(typed, path(meant)) }}'
  examples:
    - command: open ntoes.txt
      source: documented, as printed in BlazeZNT/GitTestDemo
      output: The file /home/dev/app/ntoes.txt does not exist.
      files: { notes.txt: '' }
      machine: [macos]
      fix: open notes.txt

- id: shell/only-file-of-its-kind
  when:
    output: *absent
    program: [make, docker, docker-compose, podman]
    if: typed and kind and typed in line and not exists(typed) and other
  let:
    typed: command.value('-f', '--file')
    kind: typed | basename | capture('(?i)(makefile|dockerfile|compose)')
    other: list('.') | select('matching', '(?i)' ~ kind) | reject('matching', '(?i)^composer|\\.bak|ignore$') | list | only
  rank: fallback
  cause: There is no {{ typed }}.
  fixes:
    # It may describe another environment, so the choice is the person's.
    - advice: The only such file here is {{ other }}; give -f {{ other }} if that is the one.
  examples:
    - command: make -f Makefile.linux
      exit: 2
      source: captured, GNU make 4.3
      output: "make: Makefile.linux: No such file or directory\nmake: *** No rule to make target 'Makefile.linux'.  Stop."
      files: { GNUmakefile: '' }
      fix: The only such file here is GNUmakefile

- id: shell/entry-has-another-name
  when:
    output:
      - 'can''t open file ''[^'']+'': \[Errno 2\]'
      - '^Error: Cannot find module ''/'
    program: [python, node]
    if: typed is matching(entry) and typed in output and not exists(typed) and not find_down(typed) and other
  let:
    typed: command.operands[0]
    entry: "'^(?:main|app|index|server|run|script|start)\\\\.(?:py|[cm]?js)$'"
    files: list('.') | select('matching', '\\.' ~ (typed | extension) ~ '$') | list
    # Any other script may do something that was not asked for, so it is only named.
    usual: files | select('matching', entry) | list | only
    other: usual or files | reject('matching', '^(?:setup|conftest|__init__)\\.|\\.config\\.|^\\.') | list | only
  rank: fallback
  cause: There is no {{ typed }} here; the program seems to start in {{ other }}.
  fixes:
    - if: usual
      run: '{{ command.replace(typed, guess(usual)) }}'
    - otherwise: true
      advice: The only script in this folder is {{ other }}; run {{ command.name }} {{ other }} if that is the one.
  examples:
    - &entry_has_another_name
      command: python3 main.py
      exit: 2
      source: captured, Python 3.11
      output: "python3: can't open file '/home/dev/app/main.py': [Errno 2] No such file or directory"
      files: { server.py: '', models.py: '' }
      fix: python3 server.py
    - { <<: *entry_has_another_name, files: { report.py: '' }, fix: The only script in this folder is report.py }
    - command: node main.js
      source: captured, Node 20.20.2
      output: "Error: Cannot find module '/home/dev/app/main.js'"
      files: { server.js: '' }
      fix: node server.js

- id: shell/already-in-folder
  when:
    output: *absent
    program: cd
    if: cwd is endingwith('/' ~ folder) and '&&' in command.text
  let:
    folder: path_error(line).path | sub('^\\./|/$', '')
  rank: general
  beats: [shell/path-typo, shell/file-elsewhere]
  cause: The shell is in {{ folder }} already.
  fixes:
    - run: "{{ command.replace(command.operands[0], '.') }}"
  examples:
    - command: cd app && make
      source: captured, bash 5.2
      output: 'bash: cd: app: No such file or directory'
      fix: cd . && make

- id: shell/file-elsewhere
  when:
    output: *absent
    if: >-
      file and found and absolute(found) != cwd and not exists(file) and line is not matching('(?i)fatal error|warn|can.t open file')
      and command.name not in ['rm', 'rmdir', 'shred', 'unlink', 'mkdir', 'touch'] and not is_searched
  let:
    file: path_error(line).path
    typed: as_typed(file)
    bare: relative(file) | sub('^\\./', '')
    above: find_up(bare) if file is not matching('^[/~]') or bare is not matching('^[/.]')
    only_looks: command.name in ['cd', 'ls']
    # The same path from another start: /Desktop for ~/Desktop, or usr/bin for /usr/bin.
    tail: typed | sub('^~?/|^(?:\\.\\./)+' if only_looks else '^~?/', '')
    restarted: >-
      none if not typed or tail is matching('^\\.\\.?/') else tail if exists(tail)
      else '~/' ~ tail if exists('~/' ~ tail) and (only_looks or '/' in tail or tail is matching('^\\.(?:bash|zsh|profile)'))
      else '/' ~ tail if exists('/' ~ tail) and (only_looks or '/' in tail) and tail is matching('^(?:etc|usr|var|opt|tmp|mnt|home|Users)\\b')
    # The right name in the wrong folder. Names that every package has say nothing.
    moved: >-
      find_down(bare | basename) | only
      if typed and command.name in ['cat', 'sed', 'head', 'tail', 'less', 'nl', 'wc', 'grep', 'rg'] and command.text is not matching(' -\\w*i\\b|>')
      and bare is matching('^[^/~.].*/[^/]+\\.\\w+$')
      and bare is not matching('(?i)/(?:readme|changelog|index|main|mod|lib|__init__|package|tsconfig|cargo|go|page|route|layout|config|types|utils)\\.\\w+$')
    found: (find_down(bare) | only if bare is not matching('^[/~]|^\\.\\.')) or above or restarted or moved
    is_searched: command.name in ['rg', 'grep', 'find'] and (relative(found) | split('/') | first) in command.operands
    folder: absolute(found)[:-(bare | length)]
    script: command.operands[0] if is_file(command.operands[0])
    is_live: relative(found) is matching('(?i)(?:^|[/._-])(?:prod|production|prd|live|staging)[/._-]')
  rank: general
  cause: '{{ bare }} is not here, but there is {{ relative(found) }}.'
  fixes:
    - if: is_live
      advice: That one is for a deployed environment; if you mean it, cd {{ relative(folder) }} first.
    - if: not is_live and typed and (command.path != typed or found == restarted)
      run: '{{ command.replace(typed, runnable(found) if command.path == typed else path(found)) }}'
    - if: not is_live and (command.path == typed or not typed)
      otherwise: true
      run: cd {{ path(folder) }} && {{ command.replace(script, absolute(script)) if script else command }}
  examples:
    - command: cd components
      source: captured, bash 5.2
      output: 'bash: cd: components: No such file or directory'
      files: { src/components/: '' }
      fix: cd src/components
      proof:
        setup: mkdir -p src/components
        check: test "$PWD" = ~/app/src/components
        fix: 2
        proved: bash 5.2
    - command: ./serve.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./serve.sh: No such file or directory'
      files: { web/serve.sh*: '' }
      fix: cd web && ./serve.sh
    - command: ./serve.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./serve.sh: No such file or directory'
      files: { prod/serve.sh*: '' }
      fix: if you mean it
    - command: cd Desktop
      source: captured, bash 5.2
      output: 'bash: cd: Desktop: No such file or directory'
      files: { ~/Desktop/: '' }
      fix: cd ~/Desktop
    - command: cd /src
      source: captured, bash 5.2
      output: 'bash: cd: /src: No such file or directory'
      files: { src/: '' }
      fix: cd src
    - command: python3 tools/report.py
      source: captured, Python 3.11
      output: "FileNotFoundError: [Errno 2] No such file or directory: 'sales.csv'"
      files: { tools/report.py: "open('sales.csv')\n", tools/sales.csv: '' }
      fix: cd tools && python3 /home/dev/app/tools/report.py
    - command: cat src/button.tsx
      source: captured, GNU coreutils 9.1
      output: 'cat: src/button.tsx: No such file or directory'
      files: { src/ui/button.tsx: '' }
      fix: cat src/ui/button.tsx
    - command: cd ../docs
      source: captured, bash 5.2
      output: 'bash: cd: ../docs: No such file or directory'
      files: { docs/: '' }
      fix: cd docs
  near_misses:
    - { command: rg total src api, exit: 2, output: 'rg: api: No such file or directory (os error 2)', files: { src/api/a.py: total } }

- id: shell/file-from-template
  when:
    output:
      - '[\s''"‘](?<file>[^\s:''"‘’]+)[''"’]?:? (?:[Nn]o such file or directory|not found|does not exist)'
      - '(?:[Nn]o such file or directory|not found)(?:, \w+|:| @ \w+ -)? [''"]?(?<file>[^\s:''"]+)'
    if: sample and not exists(file) and command.name not in ['rm', 'unlink', 'shred', 'mv']
  let:
    stem: file | stem
    sample: >-
      (glob(file ~ '.*') + glob(stem ~ '.*.' ~ (file | extension or 'x')) + glob(stem ~ '-*'))
      | select('matching', '[.-](?:example|sample|template|dist|default)(?:\\.\\w+)?$') | first
  rank: general
  beats: [shell/path-typo, shell/file-elsewhere, shell/folder-missing]
  cause: '{{ file | basename }} has not been made yet from {{ sample | basename }}.'
  fixes:
    - run: cp {{ path(relative(sample)) }} {{ path(relative(file)) }} && {{ command }}
      advice: Check the values in it.
  examples:
    - command: source .env
      source: captured, bash 5.2
      output: 'bash: .env: No such file or directory'
      files: { .env.example: '' }
      fix: cp .env.example .env && source .env
      proof:
        setup: echo PORT=8080 >.env.example
        check: test "$PORT" = 8080; cmp .env .env.example
        proved: bash 5.2
    - command: node app.js
      source: captured, Node.js 20.20
      output: "Error: ENOENT: no such file or directory, open 'config.json'"
      files: { config.example.json: '{}' }
      fix: cp config.example.json config.json && node app.js

- id: shell/parents-missing
  when:
    output: '^mkdir: .+: No such file or directory'
    program: mkdir
    if: not command.has('-p')
  cause: The folders above that one do not exist yet.
  fixes:
    - run: "{{ command.insert('-p') }}"
  examples:
    - command: mkdir a/b/c
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘a/b/c’: No such file or directory'
      fix: mkdir -p a/b/c
      proof:
        check: test -d a/b/c
        proved: mkdir 9.1

- id: shell/folder-exists
  when:
    output: '^(?<line>mkdir: .+: File exists)'
    program: mkdir
    if: is_dir(folder) and command.text is matching('&&')
  let:
    folder: path_error(line).path
  cause: '{{ folder }} is there already, which stopped the rest of the line.'
  fixes:
    - run: "{{ command.holding(folder).insert('-p') }}"
  examples:
    - command: mkdir build && touch build/stamp
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘build’: File exists'
      files: { build/: '' }
      fix: mkdir -p build && touch build/stamp
      proof:
        setup: mkdir build
        check: test -f build/stamp
        proved: bash 5.2

- id: shell/folder-missing
  when:
    output:
      - '^mv: rename (?<source>.+) to (?<moved>.+/.*): No such file or directory$'
      - '^(?:(?:cp|mv): (?<target>.+) is not a directory|cp: directory (?<slashed>.+) does not exist|(?:bsd)?tar: could not chdir to ''(?<entered>.+)'')$'
      - '^(?<line>.*[Nn]o such file.*)$'
      - '^(?<line>(?:cp|mv): .*[Nn]ot a directory)$'
      - '^(?<line>.*: Directory nonexistent)$'
      - '^(?<line>checkdir:  cannot create extraction directory: .+)\n\s+No such file'
      - '^(?<line>.*Cannot save file into a non-existent directory: .+)$'
      - '^warning: An error occurred while redirecting file ''(?<redirected>.+)''\n.*(?:does not exist|No such file)'
    if: >-
      file and (is_folder or is_made or is_written) and not exists(folder) and is_writable(folder) and not was_read
      and not (folder is matching('^/.') and is_dir(folder[1:]))
      and not (is_folder and file is matching('\\.[A-Za-z]{1,4}$')) and not (command.name == 'rsync' and command.text is matching('\\S:'))
  let:
    # BSD's mv has one message for a missing source and a missing folder.
    file: >-
      (moved if exists(source)) or redirected or target or slashed or entered or (path_error(line).path if line is not matching('^mv: rename '))
    is_folder: >-
      target or slashed or entered or line is matching('^(?:cp|mv): target |^rsync: .*mkdir|extraction directory|non-existent directory') or (command.name == 'tar' and command.value('-C', '--directory') == file)
    is_made: >-
      moved or redirected or line is matching('cannot (?:touch|create|move .* to)|^gpg: can.t create|[Ff]ailed to (?:create|open the file)|^(?:touch|tee): ')
      or (line == 'cp: ' ~ (command.operands | last) ~ ': No such file or directory' and exists(command.operands[0]))
    named: (as_typed(file) or file) | escape_regex
    is_written: >-
      command.text is matching('(?:>|-[oO] |-\\w*c\\w*f )\\s*["\']?' ~ named)
      or read(line | capture('^(\\S+): line')) is matching('>\\s*["\']?' ~ named)
      or (line is matching('^FileNotFoundError|ENOENT') and output is matching('["\'](?:w|a|x)[bt+]?["\']|write_(?:text|bytes)|savefig|writeFile|appendFile|FileHandler|_open\\b'))
    # A line that first read the file was run in the wrong folder, and would now write an empty one.
    was_read: >-
      output is matching('(?m)^(?:cat|jq|sed|awk|head|grep): .*' ~ named ~ '.?: No such file')
    folder: file if is_folder else file[:-1] if file is matching('/$') else file | dirname
  rank: general
  beats: shell/file-elsewhere
  cause: The folder {{ folder }} does not exist yet.
  fixes:
    - run: mkdir -p {{ path(relative(folder)) }} && {{ command }}
  examples:
    - command: cp a.txt backup/2026/
      source: captured, GNU coreutils 9.1
      output: "cp: cannot create regular file 'backup/2026/': No such file or directory"
      fix: mkdir -p backup/2026 && cp a.txt backup/2026/
    - command: date > logs/run.txt
      source: captured, bash 5.2
      output: 'bash: logs/run.txt: No such file or directory'
      fix: mkdir -p logs && date > logs/run.txt
      proof:
        check: grep -q "$(date +%Y)" logs/run.txt
        proved: bash 5.2
    - command: tar xf t.tar -C out
      exit: 2
      source: captured, GNU tar 1.34
      output: 'tar: out: Cannot open: No such file or directory'
      fix: mkdir -p out && tar xf t.tar -C out
    - command: mv a.txt old/
      source: captured, GNU coreutils 9.1
      output: "mv: cannot move 'a.txt' to 'old/': Not a directory"
      files: { a.txt: '' }
      fix: mkdir -p old && mv a.txt old/
    - command: date > logs/run.txt
      exit: 2
      source: captured, dash 0.5.12
      output: '/bin/sh: 1: cannot create logs/run.txt: Directory nonexistent'
      fix: mkdir -p logs && date > logs/run.txt
    - command: date > logs/run.txt
      source: captured, fish 3.6
      output: |
        warning: An error occurred while redirecting file 'logs/run.txt'
        warning: Path 'logs' does not exist
      machine: [fish]
      fix: mkdir -p logs && date > logs/run.txt
    - command: touch out/a
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch 'out/a': No such file or directory"
      fix: mkdir -p out && touch out/a
    - command: unzip site.zip -d www/new
      exit: 2
      source: captured, UnZip 6.0
      output: |
        Archive:  site.zip
        checkdir:  cannot create extraction directory: www/new
                   No such file or directory
      fix: mkdir -p www/new && unzip site.zip -d www/new
    - command: python3 save.py
      source: captured, Python 3.11
      output: |
        Traceback (most recent call last):
          File "/home/dev/app/save.py", line 1, in <module>
            open('out/a.txt', 'w')
        FileNotFoundError: [Errno 2] No such file or directory: 'out/a.txt'
      fix: mkdir -p out && python3 save.py
    - command: python3 save.py
      source: documented, suned/house-price-predictor#3
      output: "OSError: Cannot save file into a non-existent directory: 'out'"
      fix: mkdir -p out && python3 save.py
    - command: mv a.txt old/
      source: documented, freebsd/freebsd-src bin/mv/mv.c
      output: 'mv: rename a.txt to old/: No such file or directory'
      files: { a.txt: '' }
      machine: [macos]
      fix: mkdir -p old && mv a.txt old/
    - &bsd_cp
      command: cp a.txt old/2026/a.txt
      source: documented, apple-oss-distributions/file_cmds cp/cp.c
      output: 'cp: old/2026/a.txt: No such file or directory'
      files: { a.txt: '', b.txt: '' }
      machine: [macos]
      fix: mkdir -p old/2026 && cp a.txt old/2026/a.txt
    - { <<: *bsd_cp, command: cp a.txt old/, output: 'cp: directory old does not exist', fix: mkdir -p old && cp a.txt old/ }
    - { <<: *bsd_cp, command: cp a.txt b.txt old, output: 'cp: old is not a directory', fix: mkdir -p old && cp a.txt b.txt old }
    - command: tar xf t.tar -C out
      source: documented, libarchive/libarchive tar/util.c
      output: "tar: could not chdir to 'out'"
      machine: [macos]
      fix: mkdir -p out && tar xf t.tar -C out
    - command: gpg --dearmor -o keys/a.gpg a.asc
      exit: 2
      source: captured, GnuPG 2.2
      output: "gpg: can't create 'keys/a.gpg': No such file or directory"
      fix: mkdir -p keys && gpg --dearmor -o keys/a.gpg a.asc
  near_misses:
    - command: git -C ../old status
      exit: 128
      output: 'fatal: cannot change to ''../old'': No such file or directory'
    - { command: mv a.txt old/, output: 'mv: rename a.txt to old/: No such file or directory', machine: [macos] }
    - command: cat docs/a.json | jq . > /tmp/a && mv /tmp/a docs/a.json
      output: |
        cat: docs/a.json: No such file or directory
        mv: cannot move '/tmp/a' to 'docs/a.json': No such file or directory

- id: shell/needs-recursive
  when:
    output:
      - '^cp: (?:-r not specified; )?omitting directory'
      - '^cp: .+ is a directory \(not copied\)'
      - '^grep: .+: Is a directory$'
      - '^scp: (?:local )?.+(?:: not a regular file|is not a regular file)$|^\S+: not a regular file$'
      - '^rm: (?:cannot remove .+: Is a directory|.+: is a directory)$'
    program: [cp, grep, scp, rm]
  cause: That is a folder, and {{ command.name }} goes into folders only with -r.
  fixes:
    - if: command.name != 'rm'
      run: "{{ command.insert('-r') }}"
    - if: command.name == 'rm' and command.args | length == 1 and is_dir(command.args[0]) and not list(command.args[0])
      run: "{{ command.program('rmdir') }}"
    # One folder that was named outright is what the person asked to remove. A glob, a home or a repository may not be.
    - if: >-
        command.name == 'rm' and command.operands | length == 1 and command.operands[0] is not matching('[*?$]|^[/~.]')
        and not exists(command.operands[0] ~ '/.git') and cwd != home
      otherwise: true
      run: "{{ command.insert('-r') }}"
    - if: command.name == 'rm'
      otherwise: true
      advice: rm -r removes a folder with all that is in it, for good; look first with ls -A.
  examples:
    - command: cp src backup
      source: captured, GNU coreutils 9.1
      output: "cp: -r not specified; omitting directory 'src'"
      fix: cp -r src backup
      proof:
        setup: mkdir src; echo code >src/a
        check: cmp src/a backup/a
        proved: cp 9.1
    - command: grep TODO src
      exit: 2
      source: captured, GNU grep 3.8
      output: 'grep: src: Is a directory'
      fix: grep -r TODO src
    - &needs_recursive_3
      command: rm docs
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'docs': Is a directory"
      files: { docs/guide.md: '' }
      fix: rm -r docs
      proof:
        setup: mkdir docs; echo old >docs/a
        check: test ! -e docs
        may_change: docs
        fix: 3
        proved: rm 9.1
    - command: rm docs
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'docs': Is a directory"
      files: { docs/: '' }
      fix: rmdir docs
    - command: cp src backup
      source: documented, merely-useful/py-rse#631
      output: 'cp: src is a directory (not copied).'
      fix: cp -r src backup
    - command: 'scp src backup:'
      source: captured, OpenSSH 9.2
      output: |
        scp: local "src" is not a regular file
        scp: failed to upload file src to .
      files: { src/: '' }
      fix: 'scp -r src backup:'
    - { <<: *needs_recursive_3, files: { docs/.git/: '' }, fix: look first with ls -A }

- id: shell/folder-not-empty
  when:
    output: '^(?<line>rmdir: .+: Directory not empty)'
  let:
    folder: path_error(line).path
  cause: rmdir removes only empty folders, and {{ folder }} has files in it.
  fixes:
    - run: ls -A {{ path(folder) }}
      advice: If all of that can go for good, run rm -r {{ folder }}.
  examples:
    - command: rmdir old
      source: captured, GNU coreutils 9.1
      output: "rmdir: failed to remove 'old': Directory not empty"
      fix: ls -A old
      proof:
        setup: mkdir old; echo keep >old/.hidden
        check: grep -qF .hidden "$FIX_OUTPUT"
        proved: rmdir 9.1

- id: shell/read-a-folder
  when:
    output: '^(?<line>.+ [Ii]s a directory)$'
    program: [cat, less, more]
    if: command.operands | length == 1
  let:
    folder: path_error(line).path or command.operands[0]
  cause: '{{ folder }} is a folder.'
  fixes:
    - run: ls {{ path(folder) }}
  examples:
    - command: cat src
      source: captured, GNU coreutils 9.1
      output: 'cat: src: Is a directory'
      fix: ls src
      proof:
        setup: mkdir src; touch src/main.c
        check: grep -q main.c "$FIX_OUTPUT"
        proved: cat 9.1

- id: shell/entered-a-file
  when:
    output: '^(?<line>.*\bcd:.*[Nn]ot a directory.*)$'
    if: "'/' in file and (is_file(file) or file | extension)"
  let:
    file: path_error(line).path
  cause: '{{ file }} is a file.'
  fixes:
    - run: '{{ command.replace(as_typed(file), path(file | dirname)) }}'
  examples:
    - command: cd src/main.rs
      source: captured, bash 5.2
      output: 'bash: cd: src/main.rs: Not a directory'
      files: { src/main.rs: '' }
      fix: cd src
    - command: cd src/main.rs
      source: captured, fish 3.6
      output: "cd: 'src/main.rs' is not a directory"
      files: { src/main.rs: '' }
      machine: [fish]
      fix: cd src

- id: shell/name-starts-with-dash
  when:
    output: '^\w+: (?:invalid option|illegal option|unrecognized option|unknown option)'
    command: '\s["'']?(?<name>-[^\s"'']+)'
    if: file
  let:
    file: command.args | select('in', list('.')) | select('matching', '^-') | first
  cause: '{{ file }} starts with a dash, so it was read as options.'
  fixes:
    - run: "{{ command.replace(file, './' ~ file) }}"
  examples:
    - command: cat -x.txt
      source: captured, GNU coreutils 9.1
      output: "cat: invalid option -- 'x'"
      files: { -x.txt: '' }
      fix: cat ./-x.txt
      proof:
        setup: echo text >./-x.txt
        check: grep -q text "$FIX_OUTPUT"
        proved: bash 5.2

- id: shell/link-exists
  when:
    output: '^(?<line>ln: .+: File exists)'
    program: ln
  let:
    link: path_error(line).path
    words: command.operands
    options: command.args | select('matching', '^-') | list
  cause: '{{ link }} is there already.'
  fixes:
    - if: words | length == 2 and not exists(words[0]) and not is_link(link) and exists(link)
      run: '{{ command.with_args(options + [words[1], words[0]]) }}'
    # What is in the way and cannot be found is a link that leads nowhere.
    - if: is_link(link) or not exists(link)
      run: "{{ command.replace('-s', '-sfn') or command.insert('-fn') }}"
      advice: The link's old target is forgotten.
    - otherwise: true
      advice: Move {{ link }} away first, or replace it with ln -sfn if nothing in it is needed.
  examples:
    - &link_exists
      command: ln -s v2 current
      source: captured, GNU coreutils 9.1
      output: "ln: failed to create symbolic link 'current': File exists"
      files: { v2: '', current: only copy }
      fix: Move current away first
    - command: ln -s current v2
      source: captured, GNU coreutils 9.1
      output: "ln: failed to create symbolic link 'v2': File exists"
      files: { v2: '' }
      fix: ln -s v2 current
    - { <<: *link_exists, files: { v2: '' }, fix: ln -sfn v2 current }

- id: shell/hard-link-impossible
  when:
    output: '^ln: .*(?:hard link not allowed for directory|[Cc]ross-device link|: Is a directory$)'
    program: ln
    if: output is not matching('Is a directory') or command.text is not matching('\\s-\\w*s')
  cause: A hard link cannot name a folder or cross disks; a symbolic link can.
  fixes:
    - run: "{{ command.replace(command.operands[0], absolute(command.operands[0])).insert('-s') }}"
  examples:
    - command: ln data /tmp/data
      source: captured, GNU coreutils 9.1
      output: 'ln: data: hard link not allowed for directory'
      fix: ln -s /home/dev/app/data /tmp/data
    - command: ln data /tmp/data
      source: documented, apple-oss-distributions/file_cmds ln/ln.c
      output: 'ln: data: Is a directory'
      machine: [macos]
      fix: ln -s /home/dev/app/data /tmp/data

- id: shell/folder-was-deleted
  when:
    output:
      - 'getcwd: cannot access parent directories|getcwd\(\) failed: No such file|Unable to read current working directory: No such file'
      - 'ENOENT: (?:no such file or directory|process\.cwd failed.*), uv_cwd'
      - 'os\.getcwd\(\).*\n(?:.*\^\n)?FileNotFoundError: \[Errno 2\] No such file or directory$'
      - 'The folder you are executing pip from can no longer be found|Could not locate working directory|couldn''t get the current directory of the process|getwd: no such file or directory|Current directory does not exist'
  rank: root
  cause: The folder that this shell is in was deleted or replaced.
  fixes:
    - run: cd "$PWD" && {{ command }}
      if: is_dir(cwd)
    - run: cd ~
      if: is_dir(home)
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Unable to read current working directory: No such file or directory'
      fix: cd "$PWD" && git status
      later_fixes: [cd ~]
    - command: node app.js
      source: captured, Node.js 20.20
      output: 'Error: ENOENT: no such file or directory, uv_cwd'
      fix: cd "$PWD" && node app.js
    - command: python3 /opt/a.py
      source: captured, Python 3.11
      output: "    os.getcwd()\nFileNotFoundError: [Errno 2] No such file or directory"
      fix: cd "$PWD" && python3 /opt/a.py
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: couldn't get the current directory of the process

        Caused by:
          No such file or directory (os error 2)
      fix: cd "$PWD" && cargo build

- id: shell/windows-path
  when:
    output: '(?i)no such file or directory|does not exist|command not found'
    command: '(?:^|\s)["'']?(?<word>(?:(?<drive>[A-Za-z]):|\.{1,2}|[\w.-]+)\\[\w.][\w.\\-]*)'
    if: (drive and machine.wsl) or exists(unix)
  let:
    slashed: word | replace('\\', '/')
    unix: ('/mnt/' ~ drive | lower ~ slashed[2:]) if drive else slashed
    read_as: word if command.has(word) else word | replace('\\', '')
  cause: Paths here are written with forward slashes.
  fixes:
    - run: '{{ command.replace(read_as, unix) }}'
  examples:
    - command: cd src\app
      source: captured, bash 5.2
      output: 'bash: cd: srcapp: No such file or directory'
      files: { src/app/: '' }
      fix: cd src/app

# A slip in a name whose ending was left off as well is too far for closest_path. Only for commands that read.
- id: shell/stem-typo
  when:
    output: *absent
    program: [cat, less, more, head, tail, wc, ls]
    if: typed is matching('^[\\w-]{4,}$') and not exists(typed) and meant and command.text is not matching('[&;>]')
  let:
    typed: as_typed(path_error(line).path)
    names: list('.') | reject('matching', '(?i)env|key|secret|^\\.') | list
    near: closest(typed, names | map('stem') | list)
    meant: names | select('matching', '^' ~ (near | escape_regex) ~ '\\.\\w+$') | list | only if near
  rank: fallback
  cause: There is no {{ typed }}; it looks like a slip for {{ meant }}.
  fixes:
    - run: '{{ command.replace(typed, guess(meant)) }}'
  examples:
    - command: cat reprot
      source: captured, GNU coreutils 9.1
      output: 'cat: reprot: No such file or directory'
      files: { report.csv: '' }
      fix: cat report.csv
  near_misses:
    - { command: cat reprot, output: 'cat: reprot: No such file or directory', files: { report.csv: '', report.pdf: '' } }
