- id: c/header-missing
  when:
    output:
      - '^(?:npm (?:ERR!|error))?\s*\S+:\d+(?::\d+)?: (?:fatal )?error: ''?(?<header>[\w/.+-]+\.(?:h|hpp|hh|H)|Eigen/\w+|Q[\w/]+)(?:: No such file or directory|'' file not found)'
      - '(?:cargo:warning=|warning: \S+ )\S+:\d+:\d+: fatal error: ''?(?<header>[\w/.+-]+\.h)(?:: No such file|'' file not found)'
      - '^\s*fatal error: ''?(?<header>[\w/.+-]+\.h)(?:: No such file|'' file not found)'
  let:
    local: find_down(header) | first
    folder: (local[:-(header | length)] | sub('/$', '')) or '.'
    meant: closest(header, (find_down('*.h') | map('basename') | list) + ['stdio.h', 'stdlib.h', 'string.h', 'unistd.h', 'stdbool.h'])
  cause: The compiler cannot find the header {{ header }}.
  fixes:
    - if: local and runs_c_compiler
      run: '{{ command.insert(''-I'' ~ folder) }}'
    - if: local and not runs_c_compiler and 'CPATH=' not in command.text
      run: "{{ command.env('CPATH', [absolute(folder), env('CPATH')] | select | join(':')) }}"
    - if: local
      otherwise: true
      advice: Add -I{{ folder }} to the build's flags.
    - if: machine.macos
      otherwise: true
      run: '{{ install_header(header) }} && CPATH="$(brew --prefix)/include"{% if env(''CPATH'') %}:{{ env(''CPATH'') }}{% endif %} LIBRARY_PATH="$(brew --prefix)/lib"{% if env(''LIBRARY_PATH'') %}:{{ env(''LIBRARY_PATH'') }}{% endif %} {{ command }}'
    - otherwise: true
      run: '{{ install_header(header) }} && {{ command }}'
    - if: exists('.gitmodules')
      otherwise: true
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - if: meant != header
      otherwise: true
      advice: 'Correct the #include to {{ meant }}.'
    - otherwise: true
      advice: Install the -dev package that has it (apt-file search {{ header }}), or name its folder with -I<dir>.
  examples:
    - command: gcc i.c
      source: captured, gcc 12.2
      output: |
        i.c:1:10: fatal error: x.h: No such file or directory
      files:
        include/x.h: ''
      fix: gcc -Iinclude i.c
    - command: pip install .
      source: captured, pip 23.2 with gcc 12.2
      output: |2
              audio.c:1:10: fatal error: portaudio.h: No such file or directory
      fix: sudo apt install portaudio19-dev && pip install .
    - command: gcc i.c
      source: captured, gcc 12.2
      output: |
        i.c:1:10: fatal error: x.h: No such file or directory
      files:
        .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n[submodule \"b\"]\n\tpath = lib/b\n"
        lib/a/a.c: ''
        lib/b/: ''
      fix: git submodule update --init --recursive lib/b && gcc i.c
    - command: gcc i.c
      source: captured, gcc 12.2
      output: |
        i.c:1:10: fatal error: x.h: No such file or directory
      files:
        .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n[submodule \"b\"]\n\tpath = lib/b\n"
        lib/a/a.c: ''
        lib/b/b.c: ''
      fix: apt-file search
    - command: make
      source: captured, gcc 12.2
      output: |
        i.c:1:10: fatal error: x.h: No such file or directory
      files:
        include/x.h: ''
      env:
        CPATH: /opt/include
      fix: CPATH=/home/dev/app/include:/opt/include make
  near_misses:
    - command: pytest
      output: |
        E   AssertionError: assert 'a.c:1:10: fatal error: zlib.h: No such file or directory' == ''

- id: c/header-needs-include-path
  when:
    output: 'fatal error: ''?(?<header>gtk/gtk\.h|glib\.h|glibconfig\.h|libxml/\w+\.h|opencv2/\S+pp|Eigen/\w+|ft2build\.h|dbus/dbus\.h|cairo\.h|SDL\.h|gst/gst\.h)(?:: No such file|'' file not found)'
    program: [gcc, g++, cc, c++, clang, clang++]
    unless:
      - pkg-config
    if: command.programs | length == 1
  let:
    module: dictionary('c/header-modules')[header | capture('^(\\w+)')]
  beats: c/header-missing
  cause: '{{ header }} lies in a folder that the compiler does not search by default.'
  fixes:
    - run: '{{ command }} $(pkg-config --cflags --libs {{ module }})'
      fish: '{{ command }} (pkg-config --cflags --libs {{ module }} | string split -n '' '')'
    - run: '{{ install_header(header) }}'
  examples:
    - command: gcc app.c
      source: captured, gcc 12.2
      output: |
        app.c:1:10: fatal error: gtk/gtk.h: No such file or directory
      fix: gcc app.c $(pkg-config --cflags --libs gtk+-3.0)

- id: c/header-of-another-system
  when:
    output: 'fatal error: ''?(?<header>conio\.h|[Ww]indows\.h|iostream\.h|malloc\.h|bits/stdc\+\+\.h|sys/epoll\.h|endian\.h|direct\.h|winsock2\.h)(?:: No such file|'' file not found)'
  beats: c/header-missing
  cause: '{{ header }} does not exist on this system.'
  fixes:
    - advice: "{{ dictionary('c/foreign-headers')[header] or 'It is Windows-only: guard it with #ifdef _WIN32, or cross-compile with mingw-w64.' }}"
  examples:
    - command: gcc a.c
      source: captured, GCC 12.2
      output: |
        a.c:2:10: fatal error: conio.h: No such file or directory
      fix: 'remove the #include'

- id: c/system-headers-missing
  when:
    output:
      - 'fatal error: ''?(?:stdio|stdlib|string|limits|assert|wchar|math|sys/types)\.h(?:: No such file|'' file not found)'
      - cannot find (?:S?crt1|crti)\.o
    unless:
      - -m32
  beats: c/header-missing
  cause: The C library's headers and start-up files are not installed.
  fixes:
    - if: machine.macos
      run: xcode-select --install
      advice: If they are installed, export SDKROOT=$(xcrun --show-sdk-path).
      risk: system
    - otherwise: true
      run: '{{ install(''build-essential'') }} && {{ command }}'
  examples:
    - command: gcc a.c
      source: captured, gcc 12.2
      output: |
        a.c:1:10: fatal error: stdio.h: No such file or directory
      fix: sudo apt install build-essential && gcc a.c

- id: c/multilib-missing
  when:
    output:
      - 'fatal error: ''?(?:bits/libc-header-start|gnu/stubs-32|bits/wordsize|bits/c\+\+config)\.h'
      - skipping incompatible \S+libgcc\.a when searching for -lgcc
  beats: [c/header-missing, c/system-headers-missing, c/library-missing]
  cause: The 32-bit C library is not installed.
  fixes:
    - run: '{{ install(apt=[''gcc-multilib'', ''g++-multilib''] | join('' ''), dnf=''glibc-devel.i686'', pacman=''lib32-glibc'', zypper=''gcc-32bit'') }} && {{ command }}'
  examples:
    - command: gcc -m32 s.c
      source: captured, gcc 12.2
      output: |
        /usr/include/math.h:27:10: fatal error: bits/libc-header-start.h: No such file or directory
      fix: sudo apt install gcc-multilib g++-multilib && gcc -m32 s.c

- id: c/cpp-header-missing
  when:
    output: '^(?:npm (?:ERR!|error))?\s*(?<file>\S+):\d+:\d+: fatal error: ''?(?:iostream|vector|string|cstdio|cstdlib|cstdint|cstddef|memory|algorithm|map|cmath)(?:: No such file|'' file not found)'
  cause: The C++ standard headers are not on the compiler's path.
  fixes:
    - if: file is matching('\\.c$') and command.name in ['gcc', 'cc', 'clang']
      run: '{{ command.program(''clang++'' if command.name == ''clang'' else ''g++'').insert(''-x'', ''c++'') }}'
    - if: machine.macos
      otherwise: true
      advice: 'Reinstall the Command Line Tools: remove /Library/Developer/CommandLineTools, then run xcode-select --install.'
    - otherwise: true
      run: '{{ install(apt=''g++'', dnf=''gcc-c++'', apk=''g++'', zypper=''gcc-c++'', pacman=''gcc'') }} && {{ command }}'
  examples:
    - command: gcc hc.c
      source: captured, gcc 12.2
      output: |
        hc.c:1:10: fatal error: iostream: No such file or directory
      fix: g++ -x c++ hc.c

- id: c/compiler-too-old
  when:
    output: 'fatal error: ''?(?<header>format|print|expected|span|ranges|concepts|filesystem|optional|variant|string_view|charconv|generator|stacktrace)(?:: No such file|'' file not found)'
  let:
    version: dictionary('c/header-since-gcc')[header] or 8
  cause: This compiler is too old to have <{{ header }}>.
  fixes:
    - advice: Install GCC {{ version }} or later and build with it (CXX=g++-{{ version }}){% if header in ['format', 'print'] %}, or use the fmt library{% endif %}.
  examples:
    - command: g++ f.cpp
      source: captured, gcc 12.2
      output: |
        f.cpp:2:10: fatal error: format: No such file or directory
      fix: GCC 13

- id: c/needs-newer-standard
  when:
    output:
      - '(?:note|error): .*only available (?:with [''"`‘’]?-std=c\+\+|from C\+\+)(?<year>\d\w)'
      - '(?:note|error): use (?:option )?[''"`‘’]?-std=c\+\+(?<year>\d\w)'
      - 'error: .*(?:requires compiler and library support for the ISO C\+\+ 20|is a C\+\+)(?<year>\d\d)(?: standard| extension)'
      - 'error: .*C\+\+ versions less than C\+\+(?<year>\d\d) are not supported'
      - 'error: #error "?C\+\+(?<year>\d\d) or later'
      - 'error: (?:[''"`‘’]|no (?:member|template|type) named '')(?<feature>optional|variant|string_view|filesystem|span|ranges|views|format|jthread|numbers|expected|make_unique)[''"`‘’] (?:is not a member of [''"`‘’]std[''"`‘’]|in namespace [''"`‘’]std[''"`‘’])'
      - 'error: [''"`‘’]std::(?<feature>filesystem|ranges|views|numbers)[''"`‘’] has not been declared'
      - 'warning: .* is a C\+\+(?<year>11) extension(?s:.*)errors? generated'
    if: not (given and given[-2:] >= wanted and given[-2:] != '98') and (year or given or wanted > '17' or 'only available' in output or 'in namespace' in output)
  let:
    wanted: year or (output | capture('only available from C\\+\\+(\\d\\d)')) or dictionary('c/feature-since-standard')[feature] or '20'
    given: command.args | select('matching', '^-std=') | first
  cause: The code needs C++{{ wanted }}, and is compiled as an older standard.
  fixes:
    - if: runs_c_compiler
      run: '{{ command.replace(given, ''-std=c++'' ~ wanted) if given else command.insert(''-std=c++'' ~ wanted) }}'
    - run: '{{ command.append(''CXXFLAGS='' ~ ([env(''CXXFLAGS''), ''-std=c++'' ~ wanted] | select | join('' ''))) }}'
      if: command.name == 'make' and 'CXXFLAGS=' not in command.text and '$(CXXFLAGS)' in read('Makefile') and read('Makefile') is not matching('CXXFLAGS\\s*[:+?]?=')
      otherwise: true
    - otherwise: true
      advice: 'Build with -std=c++{{ wanted }}: in CXXFLAGS, or set(CMAKE_CXX_STANDARD {{ wanted }}) in CMake.'
  examples:
    - command: g++ -std=c++11 o.cpp
      source: captured, gcc 12.2
      output: |
        o.cpp:2:17: error: ‘optional’ is not a member of ‘std’
        o.cpp:2:17: note: ‘std::optional’ is only available from C++17 onwards
      fix: g++ -std=c++17 o.cpp
    - command: g++ g.cpp
      source: captured, gcc 12.2
      output: |
        g.cpp:3:17: error: ‘span’ is not a member of ‘std’
      fix: g++ -std=c++20 g.cpp
  near_misses:
    - command: g++ -std=c++20 g.cpp
      output: |
        g.cpp:3:17: error: ‘span’ is not a member of ‘std’

- id: c/needs-c99
  when:
    output:
      - 'error: [''"`‘’]for[''"`‘’] loop initial declarations are only allowed in C99'
      - 'error: C\+\+ style comments are not allowed in ISO C90'
  let:
    given: command.args | select('matching', '^-(std=|ansi)') | first
  cause: The code needs C99 or later, and is compiled as C90.
  fixes:
    - if: command.name in ['gcc', 'cc']
      run: '{{ command.replace(given, ''-std=c99'') if given else command.insert(''-std=gnu99'') }}'
    - if: "'CFLAGS=' not in command.text"
      otherwise: true
      run: "{{ command.env('CFLAGS', [env('CFLAGS'), '-std=gnu99'] | select | join(' ')) }}"
    - otherwise: true
      advice: Add -std=gnu99 to your CFLAGS.
  examples:
    - command: gcc -std=c89 l.c
      source: captured, gcc 12.2
      output: |
        l.c:1:12: error: ‘for’ loop initial declarations are only allowed in C99 or C11 mode
      fix: gcc -std=c99 l.c

- id: c/c23-default
  when:
    output: 'note: [''"`‘’](?:bool|false|true)[''"`‘’] is a keyword with [''"`‘’]-std=c23[''"`‘’] onwards'
  cause: GCC 15 compiles as C23 by default, and this code was written for an older C.
  fixes:
    - if: command.name in ['gcc', 'cc']
      run: '{{ command.insert(''-std=gnu17'') }}'
    - if: "'CFLAGS=' not in command.text"
      otherwise: true
      run: "{{ command.env('CFLAGS', [env('CFLAGS'), '-std=gnu17'] | select | join(' ')) }}"
    - otherwise: true
      advice: Add -std=gnu17 to your CFLAGS.
  examples:
    - command: make
      exit: 2
      source: captured, gcc 15.3
      output: |
        util.h:1:13: error: 'bool' cannot be defined via 'typedef'
        util.h:1:13: note: 'bool' is a keyword with '-std=c23' onwards
      fix: CFLAGS=-std=gnu17 make
    - command: make
      exit: 2
      source: captured, gcc 15.3
      output: |
        util.h:1:13: error: 'bool' cannot be defined via 'typedef'
        util.h:1:13: note: 'bool' is a keyword with '-std=c23' onwards
      env:
        CFLAGS: -O2
      fix: CFLAGS='-O2 -std=gnu17' make
    - command: CFLAGS=-O2 make
      exit: 2
      source: captured, gcc 15.3
      output: |
        util.h:1:13: error: 'bool' cannot be defined via 'typedef'
        util.h:1:13: note: 'bool' is a keyword with '-std=c23' onwards
      fix: Add -std=gnu17 to your CFLAGS

- id: c/standard-unknown
  when:
    output:
      - 'error: unrecognized command.line option [''"`‘’](?<option>-std=(?<language>c\+\+|gnu\+\+|c|gnu)(?<year>\d\d))[''"`‘’]'
      - 'error: invalid value ''(?<language>c\+\+|gnu\+\+|c|gnu)(?<year>\d\d)'' in ''(?<option>-std=\S+)'''
    if: draft
  let:
    draft: (dictionary('c/cpp-draft-standards') if '+' in language else dictionary('c/c-draft-standards'))[year]
  rank: root
  cause: This compiler is too old for {{ option }}.
  fixes:
    - run: '{{ command.replace(option, ''-std='' ~ language ~ draft) }}'
    - advice: Install a newer GCC or Clang and select it with CC and CXX, or use -std={{ language }}{{ draft }}.
  examples:
    - command: gcc -std=c++26 s.c
      source: captured, gcc 12.2
      output: |
        gcc: error: unrecognized command-line option ‘-std=c++26’; did you mean ‘-std=c++20’?
      fix: gcc -std=c++2b s.c

- id: c/cpu-feature-off
  when:
    output:
      - 'error: inlining failed in call to [''"`‘’]?always_inline.*target specific option mismatch'
      - 'error: always_inline function .* requires target feature'
  cause: The code uses CPU instructions that the compiler was not told it may use.
  fixes:
    - if: runs_c_compiler
      run: '{{ command.insert(''-march=native'') }}'
    - otherwise: true
      advice: Add -march=native, or the exact flag such as -mavx2, to CFLAGS and CXXFLAGS.
  examples:
    - command: gcc -c a.c
      source: captured, gcc 12.2
      output: |
        avx2intrin.h:119:1: error: inlining failed in call to ‘always_inline’ ‘_mm256_add_epi32’: target specific option mismatch
      fix: gcc -march=native -c a.c

- id: c/source-missing
  when:
    output:
      - '^(?:cc1\w*|gcc|g\+\+|cc|c\+\+): (?:fatal )?error: (?<file>[^:]+): No such file or directory'
      - '^clang(?:\+\+)?: error: no such file or directory: ''(?<file>.+)'''
    program: [gcc, g++, cc, c++, clang, clang++]
  let:
    meant: closest_path(file) or (find_down(file) | only)
  cause: There is no file {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, meant) }}'
  examples:
    - command: gcc mian.c
      source: captured, gcc 12.2
      output: |
        cc1: fatal error: mian.c: No such file or directory
      files:
        main.c: ''
      fix: gcc main.c

- id: c/source-given-as-output
  when:
    output:
      - '(?:fatal )?error: no input files'
      - 'fatal error: input file [''"`‘’].+[''"`‘’] is the same as output file'
    command: \s-o\s+(?<file>\S+\.(?:c|cpp|cc))\b
  let:
    # The compiler replaces its output, which must not be a script or data of that name.
    program: file | stem if file_type(file | stem) in [none, 'elf', 'mach-o'] else '<program>'
  cause: -o names the program to write, and was given the source file.
  fixes:
    - if: '''no input'' in output'
      run: '{{ command.replace(file, program, file) }}'
    - otherwise: true
      run: '{{ command.option(''-o'', program) }}'
  examples:
    - command: gcc -o m.c
      source: captured, gcc 12.2
      output: |
        gcc: fatal error: no input files
      fix: gcc -o m m.c

- id: c/output-name-missing
  when:
    output: 'error: (?:missing filename after [''"`‘’]-o[''"`‘’]|argument to ''-o'' is missing)'
  let:
    program: command.operands | select('matching', '\\.(?:c|cpp|cc|cxx|o)$') | first | stem
  cause: -o needs the name of the program to write.
  fixes:
    - if: file_type(program) in [none, 'elf', 'mach-o']
      run: '{{ command.after(''-o'', program) }}'
    - otherwise: true
      run: '{{ command.after(''-o'', ''<program>'') }}'
  examples:
    - command: gcc l.c -o
      source: captured, gcc 12.2
      output: |
        gcc: error: missing filename after ‘-o’
      fix: gcc l.c -o l
    - command: gcc l.c -o
      source: captured, gcc 12.2
      output: |
        gcc: error: missing filename after ‘-o’
      files:
        l: "#!/bin/sh\n"
      fix: gcc l.c -o <program>

- id: c/one-output-many-sources
  when:
    output: 'error: cannot specify [''"`‘’]?-o[''"`‘’]? (?:with [''"`‘’]?-c|when generating multiple output files)'
    program: [gcc, g++, cc, c++, clang, clang++]
  cause: -c writes an object file for each source, so one -o cannot name them.
  fixes:
    - if: command.value('-o') is matching('\\.o$')
      run: '{{ command.drop_option(''-o'') }}'
    - otherwise: true
      run: '{{ command.drop(''-c'') }}'
  examples:
    - command: gcc -c m.c u.c -o x.o
      source: captured, gcc 12.2
      output: |
        gcc: fatal error: cannot specify ‘-o’ with ‘-c’, ‘-S’ or ‘-E’ with multiple files
      fix: gcc -c m.c u.c

- id: c/openmp-on-apple-clang
  when:
    output: 'clang(?:\+\+)?: error: unsupported option ''-fopenmp'''
  cause: Apple's clang has no OpenMP of its own.
  fixes:
    - if: command.name is not matching('^(gcc|g\\+\\+|cc|clang)')
      run: brew install llvm libomp && CC="$(brew --prefix llvm)/bin/clang" CXX="$(brew --prefix llvm)/bin/clang++" {{ command }}
    - otherwise: true
      advice: Run brew install libomp, and build with -Xpreprocessor -fopenmp -lomp.
  examples:
    - command: clang -fopenmp a.c
      source: documented, karpathy/llama2.c#49
      output: |
        clang: error: unsupported option '-fopenmp'
      fix: libomp

- id: c/old-code-new-compiler
  when:
    output: '^(?:npm (?:ERR!|error))?\s*\S+:\d+:\d+: error: .*\[(?:-Werror,)?-W(?<warning>implicit-function-declaration|incompatible-(?:function-)?pointer-types|int-conversion|implicit-int)\]'
    command: \b(?:pip3?|gem|bundle|pyenv|rbenv|npm|pecl|cpanm?|asdf|uv|poetry) (?:install|add|sync|ci)\b
  rank: general
  cause: A newer C compiler treats this package's old-style code as an error.
  fixes:
    - if: command.name == 'gem' and not command.has('--')
      run: '{{ command }} -- --with-cflags=-Wno-error={{ warning }}'
    - if: "'CFLAGS=' not in command.text"
      otherwise: true
      run: "{{ command.env('CFLAGS', [env('CFLAGS'), '-Wno-error=' ~ warning] | select | join(' ')) }}"
    - otherwise: true
      advice: Add -Wno-error={{ warning }} to your CFLAGS.
  examples:
    - command: pip install oldpkg
      source: documented, gcc 12.2.0 source
      output: |2
              src/a.c:9:5: error: implicit declaration of function 'foo' [-Wimplicit-function-declaration]
      fix: CFLAGS=-Wno-error=implicit-function-declaration pip install oldpkg

- id: c/compiler-killed
  when:
    output:
      - 'fatal error: Killed signal terminated program cc1'
      - 'internal compiler error: Killed \(program cc1'
      - ld terminated with signal 9
      - '^virtual memory exhausted: Cannot allocate memory'
  let:
    jobs: command.args | select('matching', '^-j\\d*$') | first
  rank: root
  cause: The compiler ran out of memory and was killed.
  fixes:
    - run: '{{ command.replace(jobs, ''-j1'') }}'
    - if: "'MAKEFLAGS=' not in command.text"
      otherwise: true
      run: "{{ command.env('CARGO_BUILD_JOBS', '1').env('CMAKE_BUILD_PARALLEL_LEVEL', '1').env('MAX_JOBS', '1').env('MAKEFLAGS', [env('MAKEFLAGS'), '-j1'] | select | join(' ')) }}"
    - otherwise: true
      advice: Put -j1 in your MAKEFLAGS, or add swap.
  examples:
    - command: make -j16
      exit: 2
      source: documented, gcc 12.2.0 source
      output: |
        c++: fatal error: Killed signal terminated program cc1plus
      fix: make -j1
    - command: make
      exit: 2
      source: documented, gcc 12.2.0 source
      output: |
        c++: fatal error: Killed signal terminated program cc1plus
      env:
        MAKEFLAGS: -k
      fix: MAKEFLAGS='-k -j1' MAX_JOBS=1 CMAKE_BUILD_PARALLEL_LEVEL=1 CARGO_BUILD_JOBS=1 make

- id: c/cuda-host-compiler
  when:
    output: unsupported GNU version! gcc versions later than (?<version>\d+)
  cause: This CUDA release works only with GCC {{ version }} or older.
  fixes:
    - if: "'NVCC_PREPEND_FLAGS=' not in command.text"
      run: "{{ install(apt='g++-' ~ version) }} && {{ command.env('NVCC_PREPEND_FLAGS', [env('NVCC_PREPEND_FLAGS'), '-ccbin g++-' ~ version] | select | join(' ')) }}"
    - otherwise: true
      advice: Install GCC {{ version }} and pass it to nvcc with -ccbin.
  examples:
    - command: nvcc a.cu
      source: documented, CUDA 13.2 headers
      output: |
        #error -- unsupported GNU version! gcc versions later than 15 are not supported!
      fix: sudo apt install g++-15 && NVCC_PREPEND_FLAGS='-ccbin g++-15' nvcc a.cu

- id: c/source-lacks-extension
  when:
    output: 'fatal error: input file [''"`‘’](?<name>[\w/-]+)[''"`‘’] is the same as output file'
  let:
    source: glob(name ~ '.c*') | only
  cause: The source file was named without its extension.
  fixes:
    - run: '{{ command.drop_option(''-o'').replace(name, source).append(''-o'', name) }}'
  examples:
    - command: gcc main -o main
      source: captured, GCC 12.2
      output: 'gcc: fatal error: input file ‘main’ is the same as output file'
      files:
        main.c: ''
      fix: gcc main.c -o main

- id: c/output-option-mistyped
  when:
    output:
      - 'error: unrecognized command.line option [''"`‘’](?<word>-0)[''"`‘’]'
      - '(?:cannot find|error:) (?<word>o): No such file'
    program:
      - gcc
      - g++
      - cc
      - c++
      - clang
      - clang++
  let:
    target: command.text | capture('\\s' ~ word ~ '\\s+(\\S+)')
  rank: root
  cause: 'The output is named with -o: a dash and the letter o.'
  fixes:
    - if: target and target is not matching('^-|\\.(?:c|cpp|cc|cxx|h)\\W?$') and file_type(target) in [none, 'elf', 'mach-o']
      run: '{{ command.replace(word, ''-o'') }}'
    - otherwise: true
      advice: Write -o and then the name of the program to make. The file named after -o is overwritten.
  examples:
    - command: gcc main.c -0 app
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-0’'
      fix: gcc main.c -o app
    - command: gcc main.c -0 util.c
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-0’'
      fix: is overwritten

- id: c/standard-needs-equals
  when:
    output: 'error: unrecognized command.line option [''"`‘’]-std[''"`‘’]'
    command: ' -std (?<standard>(?:c|gnu)[\w+]+)'
  cause: -std is joined to its value with =.
  fixes:
    - run: '{{ command.drop(standard).replace(''-std'', ''-std='' ~ standard) }}'
  examples:
    - command: gcc main.c -std c11
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-std’'
      fix: gcc main.c -std=c11

- id: c/not-compiled-yet
  when:
    output:
      - '(?:^|: )(?<file>\./[\w/-]+(?:\.(?:c|cpp|cc))?): (?:Permission denied|No such file or directory)$'
      - '(?:permission denied|no such file or directory): (?<file>\./[\w/-]+(?:\.(?:c|cpp|cc))?)$'
    exit:
      - 126
      - 127
    if: command.path == file and source and (file == source or not exists(file))
  let:
    program: file | sub('\\.(?:c|cpp|cc)$', '')
    source: (program ~ '.c' if is_file(program ~ '.c')) or (program ~ '.cpp' if is_file(program ~ '.cpp')) or (program ~ '.cc' if is_file(program ~ '.cc'))
  cause: '{{ source }} has to be compiled into a program before it can run.'
  fixes:
    - run: make && {{ command }}
      if: exists('Makefile') and file != source and (program | basename) in read('Makefile')
    - run: '{{ ''gcc'' if source is matching(''\\.c$'') else ''g++'' }} {{ path(source) }} -o {{ path(program) }} && {{ command.replace(file, program) or command }}'
      if: (file == source or not exists('Makefile')) and file_type(program) in [none, 'elf', 'mach-o']
      otherwise: true
    - if: exists(program)
      otherwise: true
      advice: Compile it with cc {{ source }} -o <program>; the name {{ program }} is taken.
  examples:
    - command: ./main.c
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./main.c: Permission denied'
      files:
        main.c: |
          int main(void) {}
      fix: gcc main.c -o main && ./main
    - command: ./main
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./main: No such file or directory'
      files:
        main.cpp: |
          int main() {}
      fix: g++ main.cpp -o main && ./main
