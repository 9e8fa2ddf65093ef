- id: c/no-makefile
  when:
    output:
      - '^g?make: \*\*\* No targets specified and no makefile found'
      - '^g?make: \*\*\* No rule to make target [''"`‘’](?<target>[\w-]+)[''"`‘’]\.'
    if: not (exists('Makefile') or exists('makefile') or exists('GNUmakefile') or command.has('-C', '-f'))
    unless: 'Configuring incomplete|configure: error'
  let:
    above: find_up('Makefile', 'makefile')
    # A target such as clean or deploy must not run in whichever project comes first.
    below: (glob('*/Makefile') | only) or (find_down('Makefile') | only) or (find_down('Makefile') | first if not target)
    other: (glob('*akefile*') + glob('*AKEFILE*') + glob('MakeFile') + glob('*.mk')) | reject('matching', '\\.(am|in|PL|bak\\d*|orig)$|~$|^[^Mm]akefile') | only
    programs: (glob('*.c') + glob('*.cpp')) | map('stem') | list
  cause: There is no Makefile in this folder.
  fixes:
    - if: is_executable('configure')
      run: ./configure && {{ command }}
    - if: exists('configure')
      otherwise: true
      run: sh ./configure && {{ command }}
    - if: exists('configure.ac')
      otherwise: true
      run: autoreconf -i && ./configure && {{ command }}
    - otherwise: true
      run: '{{ command.insert(''-f'', other) }}'
    - otherwise: true
      run: '{{ command.insert(''-C'', below | dirname) }}'
    - if: exists('CMakeLists.txt')
      otherwise: true
      run: cmake -S . -B build && {{ command.insert('-C', 'build') }}
    - otherwise: true
      run: '{{ command.insert(''-C'', relative(above | dirname)) }}'
    - if: exists('../CMakeLists.txt')
      otherwise: true
      run: cmake .. && {{ command }}
    - if: project.just_recipes
      otherwise: true
      run: '{{ command.program(''just'') }}'
    - if: exists('build.ninja')
      otherwise: true
      run: '{{ command.program(''ninja'') }}'
    # make's own rules build a program from the source of its name.
    - if: not target and programs | length == 1
      otherwise: true
      run: '{{ command.append(programs[0]) }}'
    - if: not target
      otherwise: true
      advice: Change to the folder that has it, or generate it first with ./configure or cmake.
  examples:
    - &no-makefile
      command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: *** No targets specified and no makefile found.  Stop.
      files:
        CMakeLists.txt: ''
      fix: cmake -S . -B build && make -C build
    - { <<: *no-makefile, files: { configure*: '' }, fix: ./configure && make }
    - { <<: *no-makefile, files: { configure: '' }, fix: sh ./configure && make }
    - { <<: *no-makefile, files: { configure.ac: '' }, fix: autoreconf -i && ./configure && make }
    - { <<: *no-makefile, files: { Makefile.linux: '' }, fix: make -f Makefile.linux }
    - { <<: *no-makefile, files: { src/Makefile: '' }, fix: make -C src }
    - <<: *no-makefile
      files: { /home/dev/app/Makefile: '', /home/dev/app/.git/: '', /home/dev/app/src/: '' }
      env: { PWD: /home/dev/app/src }
      fix: make -C ..
    - <<: *no-makefile
      files: { /home/dev/app/CMakeLists.txt: '', /home/dev/app/build/: '' }
      env: { PWD: /home/dev/app/build }
      fix: cmake .. && make
    - { <<: *no-makefile, files: { build.ninja: '' }, fix: ninja }
    - { <<: *no-makefile, files: {}, fix: Change to the folder that has it }
    - command: make test
      exit: 2
      source: captured, GNU Make 4.3
      output: "make: *** No rule to make target 'test'.  Stop."
      files: { justfile: "test:\n  true\n" }
      fix: just test
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: 'make: *** No targets specified and no makefile found.  Stop.'
      files: { hello.c: '' }
      fix: make hello
  near_misses:
    - command: ./build.sh
      exit: 2
      output: |
        -- Configuring incomplete, errors occurred!
        make: *** No targets specified and no makefile found.  Stop.

- id: c/make-target-unknown
  when:
    output: '^g?make: \*\*\* No rule to make target [''"`‘’](?<target>[^''`]+)[''"`‘’]\.'
  let:
    # A longer name can be another job altogether (db, db-reset), so only harmless ones are completed.
    begun: project.make_targets | select('matching', '^' ~ (target | escape_regex) ~ '|' ~ (target | escape_regex) ~ '$') | select('matching', '^(?:(?:unit|all)[-_]?)?(?:build|tests?|lint|check|docs?|format)(?:[-_]?(?:unit|all))?$') | only
  cause: The Makefile has no target {{ target }}.
  fixes:
    - run: '{{ command.replace(target, closest(target, project.make_targets) or begun) }}'
    - if: project.make_targets
      otherwise: true
      advice: Its targets are {{ project.make_targets[:10] | join(', ') }}.
  examples:
    - command: make biuld
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: *** No rule to make target 'biuld'.  Stop.
      files:
        Makefile: "build:\n\techo\n"
      fix: make build
    - command: make biuld
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: *** No rule to make target 'biuld'.  Stop.
      files: { Makefile: "all:\ncheck:\nclean:\nbiuld-and-deploy:\n" }
      fix: Its targets are all, check, clean, biuld-and-deploy

- id: c/make-spaces-for-tab
  when:
    output: '^(?<file>[^\s:]+):(?<line>\d+): \*\*\* missing separator'
    if: read(makefile) is not matching('(?m)^<<<<<<< ')
  let:
    makefile: command.value('-C') ~ '/' ~ file if command.has('-C') and file is not matching('^/') else file
    indented: (read(makefile) | split('\n') | list)[line | int - 1] is matching('^ +\\S')
  cause: Recipe lines in {{ file }} must begin with a tab, not spaces.
  fixes:
    # Spaces inside a conditional or a define are right, and a tab would turn those lines into commands.
    - if: indented and read(makefile) is matching('(?m)^ *(?:ifn?eq|ifn?def|define)\\b')
      run: perl -pi{{ backup(makefile) }} -e 's/^ +/\t/ if {{ line }} .. /^\S/' {{ makefile }} && {{ command }}
    - if: indented or not exists(makefile)
      otherwise: true
      run: perl -pi{{ backup(makefile) }} -e 's/^ +/\t/' {{ makefile }} && {{ command }}
    - otherwise: true
      advice: Put a tab at the start of line {{ line }}.
  examples:
    - &make-spaces-for-tab
      command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:2: *** missing separator.  Stop.
      fix: perl -pi.bak -e 's/^ +/\t/' Makefile && make
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:2: *** missing separator.  Stop.
      files:
        Makefile: "all:\n    echo a\n"
        Makefile.bak: ''
      fix: perl -pi.bak2 -e 's/^ +/\t/' Makefile && make
    - command: make -C lib
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:2: *** missing separator.  Stop.
      files:
        lib/Makefile: "all:\n    echo a\nifdef X\n  B = 2\nendif\n"
      fix: perl -pi.bak -e 's/^ +/\t/ if 2 .. /^\S/' lib/Makefile && make -C lib
    - { <<: *make-spaces-for-tab, files: { Makefile: "all:\necho a\n" }, fix: Put a tab at the start of line }

- id: c/make-needs-bash
  when:
    output:
      - '^g?make(?:\[\d+\])?: source: (?:No such file|[Cc]ommand not found)'
      - '^/bin/sh: \d+: (?:(?:source|\[\[|pushd|shopt): not found|set: Illegal option -o pipefail|Bad substitution|Syntax error: "\(" unexpected)'
    program: [make, gmake]
  rank: root
  cause: make runs recipes with /bin/sh, and this one is written for bash.
  fixes:
    - run: '{{ command.append(''SHELL=/bin/bash'') }}'
  examples:
    - command: make j
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        /bin/sh: 1: [[: not found
        make: *** [Makefile:8: j] Error 127
      fix: make j SHELL=/bin/bash
    - command: make a
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: source: No such file or directory
        make: *** [Makefile:2: a] Error 127
      fix: make a SHELL=/bin/bash

- id: c/make-include-missing
  when:
    output: '^\S+:\d+: (?<file>\S+): No such file or directory\n(?:.*\n)?g?make.*No rule to make target'
  let:
    sample: glob(file ~ '.*') | select('matching', '(example|sample|dist|template|default)$') | first
  beats: c/make-target-unknown
  cause: The Makefile includes {{ file }}, which does not exist.
  fixes:
    - run: cp {{ sample }} {{ file }} && {{ command }}
    # A second ./configure would forget the options of the first.
    - if: exists('configure') and not exists('config.status')
      otherwise: true
      run: ./configure && {{ command }}
    - if: exists('.gitmodules')
      otherwise: true
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - otherwise: true
      advice: Create it (often by ./configure, or from an example file), or write -include if it is optional.
  examples:
    - &make-include-missing
      command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:1: c.mk: No such file or directory
        make: *** No rule to make target 'c.mk'.  Stop.
      files:
        c.mk.example: ''
      fix: cp c.mk.example c.mk && make
    - { <<: *make-include-missing, files: { configure*: '' }, fix: ./configure && make }
    - <<: *make-include-missing
      files: { .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n", lib/a/: '' }
      fix: git submodule update --init --recursive lib/a && make
    - { <<: *make-include-missing, files: {}, fix: 'Create it (often by ./configure, or from an example file)' }

- id: c/make-prerequisite-missing
  when:
    output: '^g?make(?:\[\d+\])?: \*\*\* No rule to make target [''"`‘’](?<file>[^''`]+)[''"`‘’], needed by'
  let:
    here: command.name == 'make' and command.text is not matching('\\s(?:-[Cf]|--directory|--file)')
  cause: The build depends on {{ file }}, which does not exist.
  fixes:
    - advice: The nearest file is {{ closest_path(file) }}; correct the spelling in the Makefile.
    - if: exists('.gitmodules')
      otherwise: true
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - if: here and file is matching('\\.(h|hpp|so|a)$') and (not exists('Makefile') or ('clean' in read('Makefile') and file not in read('Makefile')))
      otherwise: true
      run: make clean && {{ command }}
  examples:
    - &make-prerequisite-missing
      command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: *** No rule to make target 'old.h', needed by 'main.o'.  Stop.
      fix: make clean && make
    - { <<: *make-prerequisite-missing, files: { olds.h: '' }, fix: The nearest file is olds.h; correct the spelling }
    - <<: *make-prerequisite-missing
      files: { .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n", lib/a/: '' }
      fix: git submodule update --init --recursive lib/a && make

- id: c/make-stray-recipe
  when:
    output: '^(?<file>[^\s:]+):(?<line>\d+): \*\*\* (?:recipe commences|commands commence) before first target'
  cause: Line {{ line }} of {{ file }} begins with a tab but is under no target.
  fixes:
    - advice: Remove the tab, or add the backslash that is missing from the line above.
  examples:
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:1: *** recipe commences before first target.  Stop.
      fix: Remove the tab

- id: c/make-folder-missing
  when:
    output: '^g?make: \*\*\* (?<folder>\S+): No such file or directory\.  Stop'
    command: \s-C
  cause: There is no folder {{ folder }}.
  fixes:
    - run: '{{ command.replace(folder, closest_path(folder)) }}'
    - if: exists('CMakeLists.txt')
      run: cmake -S . -B {{ folder }} && {{ command }}
  examples:
    - command: make -C bb
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: *** bb: No such file or directory.  Stop.
      files:
        CMakeLists.txt: ''
      fix: cmake -S . -B bb && make -C bb
    - command: make -C biuld
      exit: 2
      source: captured, GNU Make 4.3
      output: 'make: *** biuld: No such file or directory.  Stop.'
      files: { build/: '' }
      fix: make -C build

- id: c/make-variable-required
  when:
    output: '^\S+:\d+: \*\*\* .*?\b(?<name>[A-Z][A-Z_0-9]{2,}) (?:is (?:not set|required|undefined|not defined)|must be (?:set|defined))'
  cause: The Makefile needs a value for {{ name }}.
  fixes:
    - run: '{{ command }} {{ name }}=<value>'
      if: command.name in ['make', 'gmake']
    - run: '{{ command.env(name, ''<value>'') }}'
      otherwise: true
  examples:
    - &make-variable-required
      command: make deploy
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        Makefile:2: *** STAGE is not set.  Stop.
      fix: make deploy STAGE=<value>
    - { <<: *make-variable-required, command: ./deploy.sh, fix: STAGE=<value> ./deploy.sh }

- id: c/install-needs-root
  when:
    output:
      - '^(?:/usr/bin/)?(?:install|cp|mkdir): .*/(?:usr|opt)/.*Permission denied'
      - file (?:INSTALL )?cannot (?:create directory|copy file|make directory)(?s:.*?)/(?:usr|opt)/
    command: \b(?:make|ninja|cmake)\b.*\binstall\b
  cause: Installing under a system prefix needs root.
  fixes:
    - run: '{{ command.sudo() }}'
    - if: command.name == 'make' and 'PREFIX' in read('Makefile')
      run: '{{ command.append(''PREFIX='' ~ home ~ ''/.local'') }}'
  examples:
    - &install-needs-root
      command: make install
      exit: 2
      source: captured, coreutils 9.1
      output: |
        install: cannot create regular file '/usr/local/bin/app': Permission denied
      fix: sudo make install
    - command: cmake --install build
      source: captured, CMake 4.4
      output: |
        CMake Error at build/cmake_install.cmake:49 (file):
          file cannot create directory: /opt/app.  Maybe need administrative
      fix: sudo cmake --install build
    - <<: *install-needs-root
      files: { Makefile: "PREFIX ?= /usr/local\n" }
      fix: sudo make install
      later_fixes: [make install PREFIX=/home/dev/.local]

- id: c/just-recipe-unknown
  when:
    output: '^error: [Jj]ustfile does not contain recipes? `(?<recipe>[^`]+)`'
  cause: The justfile has no recipe {{ recipe }}.
  fixes:
    - run: '{{ command.replace(recipe, (output | capture(''Did you mean `([^`]+)`'')) or closest(recipe, project.just_recipes)) }}'
  examples:
    - command: just biuld
      source: captured, just 1.48
      output: |
        error: Justfile does not contain recipe `biuld`
        Did you mean `build`?
      fix: just build
  near_misses:
    - command: just docs
      source: captured, just 1.48
      output: 'error: Justfile does not contain recipe `docs`'

- id: c/just-argument-missing
  when:
    output: '^error: [Rr]ecipe `(?<recipe>[^`]+)` got \d+ (?:positional )?arguments? but .*takes.*\nusage:\n\s+just .* [+*]?(?<name>\w+)'
  cause: The recipe {{ recipe }} needs a value for {{ name }}.
  fixes:
    - run: '{{ command }} <value>'
  examples:
    - command: just build
      source: captured, just 1.48
      output: |
        error: Recipe `build` got 0 positional arguments but takes 1
        usage:
            just build x
      fix: just build <value>

- id: c/no-justfile
  when:
    output: '^error: [Nn]o justfile found'
  cause: There is no justfile here or above.
  fixes:
    - run: cd {{ find_down('justfile') | only | dirname }} && {{ command }}
    - if: exists('Makefile')
      run: '{{ command.program(''make'') }}'
    - otherwise: true
      advice: Change to the project's folder, or start a justfile with just --init.
  examples:
    - &no-justfile
      command: just
      source: captured, just 1.48
      output: |
        error: No justfile found
      fix: just --init
    - { <<: *no-justfile, files: { api/justfile: '' }, fix: cd api && just }
    - { <<: *no-justfile, files: { Makefile: '' }, fix: make }

- id: c/recipe-not-repeatable
  when:
    output:
      - '^mkdir: (?:cannot create directory )?[''"`‘’]?(?<file>[^:’\x27]+)[''"`‘’]?: File exists'
      - '^rm: (?:cannot remove )?[''"`‘’]?(?<file>[^:’\x27]+)[''"`‘’]?: No such file or directory'
    also: '(?:File exists|No such file or directory)\ng?make(?:\[\d+\])?: \*\*\* '
  cause: The recipe fails when its work on {{ file }} is done already.
  fixes:
    - advice: In the Makefile, write {{ 'mkdir -p' if 'File exists' in output else 'rm -f' }}, which succeeds either way.
  examples:
    - command: make clean
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        rm *.o
        rm: cannot remove '*.o': No such file or directory
        make: *** [Makefile:2: clean] Error 1
      fix: write rm -f
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        mkdir: cannot create directory ‘src’: File exists
        make: *** [Makefile:2: b] Error 1
      fix: In the Makefile, write mkdir -p, which

- id: c/make-names-other-compiler
  when:
    output: '^g?make(?:\[\d+\])?: (?<compiler>(?:gcc|g\+\+|clang(?:\+\+)?)-\d+|clang(?:\+\+)?|icc): (?:No such file or directory|[Cc]ommand not found)'
    program: make
    if: which('c++' if '++' in compiler else 'cc')
  cause: The Makefile asks for {{ compiler }}, which is not installed.
  fixes:
    - run: '{{ command.append(''CXX=c++'' if ''++'' in compiler else ''CC=cc'') }}'
      advice: Builds with the default compiler instead.
  examples:
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make: gcc-99: No such file or directory
        make: *** [Makefile:3: app] Error 127
      programs:
        - cc
      fix: make CC=cc
