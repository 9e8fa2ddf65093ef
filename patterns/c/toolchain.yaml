- id: c/compiler-missing
  when:
    output:
      - 'error: linker `cc` not found'
      - '(?:error: command|unable to execute) ''(?:\S*[/-])?(?:gcc|cc|g\+\+|clang)''(?: failed)?: No such file or directory'
      - 'configure: error: no acceptable C compiler found'
      - No CMAKE_C_COMPILER could be found
      - CMAKE_C_COMPILER not set, after EnableLanguage
      - CMAKE_MAKE_PROGRAM is not set(?s:.*)Unix Makefiles|build program corresponding to "Unix Makefiles"
      - '^(?:npm (?:ERR!|error))?\s*g?make(?:\[\d+\])?: (?:gcc|cc|g\+\+|c\+\+): (?:No such file or directory|[Cc]ommand not found|not found)'
      - '(?:cgo: C compiler "(?:gcc|cc)" not found|exec: "(?:gcc|g\+\+)": executable file not found)'
      - 'gyp ERR! stack Error: not found: make'
      - 'ERROR: Unknown compiler\(s\): \[\[''(?:cc|c\+\+)'''
      - You have to install development tools first
      - '[Ff]ailed to find tool(?:\. Is `| ")(?:cc|c\+\+)[`"]'
      - make failedNo such file or directory - make
  rank: root
  cause: No C compiler and build tools are installed.
  fixes:
    - if: machine.macos
      run: xcode-select --install
      risk: system
    - otherwise: true
      run: '{{ install(''build-essential'') }} && {{ command }}'
    - otherwise: true
      advice: Install gcc, g++ and make (build-essential on Debian and Ubuntu).
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: linker `cc` not found
      fix: sudo apt install build-essential && cargo build

- id: c/cpp-compiler-missing
  when:
    output:
      - (?:cannot execute|error trying to exec) ['"`‘’]cc1plus['"`‘’]
      - No CMAKE_CXX_COMPILER could be found
      - C\+\+ preprocessor "/lib/cpp" fails sanity check
      - 'configure: error: .*(?:A compiler with support for C\+\+\d\d language features is required|C\+\+ compiler cannot create executables)'
    unless:
      - No CMAKE_C_COMPILER could
  rank: root
  cause: No working C++ compiler is installed.
  fixes:
    - run: '{{ install(apt=''g++'', dnf=''gcc-c++'', apk=''g++'', zypper=''gcc-c++'', pacman=''gcc'') }} && {{ command }}'
    - if: machine.macos
      otherwise: true
      run: xcode-select --install
  examples:
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        No CMAKE_CXX_COMPILER could be found.
      fix: sudo apt install g++ && cmake -B build

- id: c/fortran-missing
  when:
    output:
      - No CMAKE_Fortran_COMPILER could be found
      - 'Unknown compiler\(s\): \[\[''gfortran'''
      - 'configure: error: (?:No F77|[Nn]o Fortran) compiler'
  cause: No Fortran compiler is installed.
  fixes:
    - run: '{{ install(''gfortran'') }} && {{ command }}'
  examples:
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        No CMAKE_Fortran_COMPILER could be found.
      fix: sudo apt install gfortran && cmake -B build

- id: c/compiler-broken
  when:
    output:
      - 'configure: error: C compiler cannot create executables'
      - is not able to compile a simple test program
  rank: general
  cause: The C compiler cannot build even a test program.
  fixes:
    - if: env('CC') or env('CFLAGS') or env('LDFLAGS')
      run: "{{ command.prefix('env', '-u', 'CC', '-u', 'CFLAGS', '-u', 'LDFLAGS') }}"
      advice: Builds without your CC, CFLAGS and LDFLAGS.
    - if: machine.macos
      run: xcode-select --install
      risk: system
    - otherwise: true
      run: '{{ install(''build-essential'') }} && {{ command }}'
      advice: config.log has the compiler's own error.
  examples:
    - command: ./configure
      exit: 77
      source: captured, Autoconf 2.71
      output: |
        configure: error: C compiler cannot create executables
      fix: sudo apt install build-essential && ./configure

- id: c/pkg-config-missing
  when:
    output:
      - The pkg-config (?:command|script) could not be found
      - Could NOT find PkgConfig
      - 'exec: "pkg-config": executable file not found'
      - '(?:sh|make)(?:: line \d+|: \d+)?: pkg-config: (?:command not found|not found|No such file)'
      - Could not run `.*"?pkg-config
      - 'possibly undefined macro: PKG_|syntax error near unexpected token .*\n.*PKG_CHECK_MODULES'
      - Did not find pkg-config by name|Pkg-config (?:binary )?for machine .* not found
      - 'configure: error: pkg-config (?:not found|is required)'
  rank: root
  cause: pkg-config is not installed.
  fixes:
    - if: '''openssl'' in output'
      run: '{{ install(apt=''pkg-config libssl-dev'', dnf=''pkgconf openssl-devel'', apk=''pkgconf openssl-dev'') }} && {{ command }}'
    - otherwise: true
      run: '{{ install(''pkg-config'') }} && {{ command }}'
  examples:
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)
      fix: sudo apt install pkg-config && cmake -B build

- id: c/package-missing
  when:
    output:
      - Package ['"`‘’]?(?<name>[\w.+-]+)['"`‘’]? was not found in the pkg-config search path
      - No package '(?<name>[\w.+-]+)' found
      - Package '(?<name>[\w.+-]+)',? (?:required by '.*', )?not found
      - The system library `(?<name>[\w.+-]+)` required by crate
      - 'ERROR: Dependency "(?<name>[\w.+-]+)" not found'
  let:
    local: find_down(name ~ '.pc') | first
  cause: pkg-config cannot find the development files of {{ name }}.
  fixes:
    - if: local and 'PKG_CONFIG_PATH=' not in command.text
      run: "{{ command.env('PKG_CONFIG_PATH', [absolute(local) | dirname, env('PKG_CONFIG_PATH')] | select | join(':')) }}"
    - run: '{{ install_pkgconfig(name) }} && {{ command }}'
    - otherwise: true
      advice: Install the -dev or -devel package that has {{ name }}.pc, or add its folder to PKG_CONFIG_PATH.
  examples:
    - command: pkg-config --libs foo
      source: captured, pkgconf 1.8
      output: |
        Package foo was not found in the pkg-config search path.
      fix: PKG_CONFIG_PATH
    - command: npm install canvas
      source: documented, Automattic/node-canvas#2404
      output: |
        npm ERR! Package pixman-1 was not found in the pkg-config search path.
      fix: sudo apt install libpixman-1-dev && npm install canvas

- id: c/package-too-old
  when:
    output:
      - Package '(?<name>\S+)' has version '(?<have>\S+)', required version is
      - Requested '(?<name>\S+) [^']+' but version of .* is (?<have>\S+)
  cause: The installed {{ name }} {{ have }} is not the version that the build needs.
  fixes:
    - advice: Install a newer {{ name }} and put its lib/pkgconfig folder first in PKG_CONFIG_PATH, or build an older release of this project.
  examples:
    - command: pkg-config --libs "zlib > 9"
      source: captured, pkgconf 1.8
      output: |
        Package 'zlib' has version '1.2.13', required version is '> 9'
      fix: PKG_CONFIG_PATH

- id: c/build-tool-missing
  when:
    output:
      - '^(?:npm (?:ERR!|error))?\s*g?make(?:\[\d+\])?: (?<name>[\w.+-]+): (?:No such file or directory|[Cc]ommand not found)$'
      - Can't exec "(?<name>aclocal|autopoint|libtoolize|automake|autoreconf)"
      - 'autoreconf: (?:error: )?failed to run (?<name>\w+): No such file'
      - is `(?<name>cmake|nasm|perl)` not installed\?
      - (?<name>CMake) must be installed to build
      - 'ERROR: Program ''(?<name>[\w-]+)[^'']*'' not found'
      - 'configure: error: (?<name>bison|flex|gperf|nasm|yasm|m4|gawk)\b.* (?:not found|required|missing)'
      - ^(?<name>nasm)(?:/yasm)? not found or too old
  let:
    tool: dictionary('c/build-tool-packages')[name] or (name | lower)
  cause: The build needs {{ tool }}, which is not installed.
  fixes:
    - run: '{{ install(tool) or install_program(tool) }} && {{ command }}'
  examples:
    - command: autoreconf -i
      exit: 2
      source: captured, Autoconf 2.71
      output: |
        Can't exec "aclocal": No such file or directory at /usr/share/autoconf/Autom4te/FileUtils.pm line 274.
      fix: sudo apt install automake && autoreconf -i

- id: c/configure-library-missing
  when:
    output:
      - 'configure: error: .*?(?i:(?<name>openssl|zlib|readline|n?curses|libxml2|libcurl|pcre2?|libevent|sqlite3?|libffi|libyaml|gmp|bzip2|libpng|libpcap|icu|boost)\b.*(?:not found|required|missing|not available|not installed))'
      - 'configure: error: .*?(?i:(?:cannot|could not|unable to|can''t) find .*?(?<name>openssl|zlib|readline|n?curses|libxml2|libcurl|pcre2?|libevent|sqlite3?|libffi|libyaml|gmp|bzip2|libpng|libpcap|icu|boost))'
      - 'configure: error: .* requires? the (?<name>\w+) library'
      - 'configure: error: .*?(?<header>[\w/]+\.h)\b'
  let:
    key: name | lower | sub('^lib', '')
  rank: general
  cause: configure cannot find the development files of {{ name or header }}.
  fixes:
    - if: header
      run: '{{ install_header(header) }} && {{ command }}'
    - if: name
      run: '{{ install_pkgconfig(key) or install_pkgconfig(''lib'' ~ key) or install_library(key) }} && {{ command }}'
    - otherwise: true
      advice: Install the -dev or -devel package of {{ name or header }}; config.log shows the test that failed.
  examples:
    - command: ./configure
      source: documented, smashedtoatoms/asdf-postgres#29
      output: |
        configure: error: readline library not found
      fix: sudo apt install libreadline-dev && ./configure

- id: c/libtool-missing
  when:
    output:
      - Libtool library used but ['"`‘’]LIBTOOL['"`‘’] is undefined
      - 'possibly undefined macro: (?:AC_PROG_LIBTOOL|LT_INIT|AM_PROG_LIBTOOL)'
  cause: libtool's macros are not installed.
  fixes:
    - if: command.name in ['autoconf', 'automake', 'make']
      run: '{{ install(''libtool'') }} && autoreconf -fi'
    - otherwise: true
      run: '{{ install(''libtool'') }} && {{ command }}'
  examples:
    - command: autoreconf -i
      source: documented, autoconf 2.71 source
      output: |
        configure.ac:9: error: possibly undefined macro: AC_PROG_LIBTOOL
      fix: sudo apt install libtool && autoreconf -i

- id: c/autoconf-macro-missing
  when:
    output: 'error: possibly undefined macro: (?<macro>A[XMC]_\w+)'
  rank: general
  cause: The package that defines the macro {{ macro }} is missing, or aclocal has not run.
  fixes:
    - if: command.name == 'autoconf'
      run: autoreconf -fi
    - otherwise: true
      run: '{{ install(apt=''autoconf-archive pkg-config libtool gettext'', brew=''autoconf-archive pkgconf libtool gettext'', dnf=''autoconf-archive pkgconf libtool gettext-devel'') }} && {{ command }}'
  examples:
    - command: autoconf
      source: documented, autoconf 2.71 source
      output: |
        configure.ac:3: error: possibly undefined macro: AM_INIT_AUTOMAKE
      fix: autoreconf -fi

- id: c/autotools-files-stale
  when:
    output:
      - 'WARNING: [''"`‘’](?:aclocal|automake)-[\d.]+[''"`‘’] is (?:missing on your system|probably too old)'
      - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
      - 'error: required file ''\S+'' not found'
      - 'config\.status: error: cannot find input file: .\S*Makefile\.in'
      - 'libtool: Version mismatch error'
  cause: The generated autotools files are missing or from another version.
  fixes:
    # make runs configure again by itself, with the options that it was first given.
    - if: command.name not in ['autoreconf', 'automake']
      run: autoreconf -fi && {{ command }}
    - otherwise: true
      run: '{{ command.insert(''--add-missing'' if command.name == ''automake'' else ''--install'') }}'
  examples:
    - command: ./configure
      source: documented, autoconf 2.71 source
      output: |
        configure: error: cannot find required auxiliary files: install-sh
      fix: autoreconf -fi && ./configure
    - command: make
      source: documented, autoconf 2.71 source
      output: |
        configure: error: cannot find required auxiliary files: install-sh
      fix: autoreconf -fi && make

- id: c/configure-not-generated
  when:
    output:
      - '\./configure: (?:No such file or directory|not found)'
      - 'no such file or directory: \./configure'
  rank: root
  cause: There is no configure script here yet.
  fixes:
    - if: exists('autogen.sh')
      run: sh ./autogen.sh && {{ command }}
    - if: exists('configure.ac')
      run: autoreconf -i && {{ command }}
    - if: exists('CMakeLists.txt')
      otherwise: true
      run: cmake -S . -B build
    - if: exists('meson.build')
      otherwise: true
      run: meson setup build
    - otherwise: true
      advice: In a git checkout, make it with ./autogen.sh or autoreconf -i.
  examples:
    - command: ./configure
      exit: 127
      source: captured, bash 5.2
      output: |
        bash: ./configure: No such file or directory
      files:
        configure.ac: ''
      fix: autoreconf -i && ./configure

- id: c/config-guess-old
  when:
    output: 'configure: error: cannot guess build type; you must specify one'
  cause: The project's config.guess is too old to know this machine.
  fixes:
    - if: command.name == 'configure'
      run: '{{ command }} --build="$(cc -dumpmachine)"'
    - advice: Replace config.guess and config.sub with the copies in /usr/share/misc, or run autoreconf -fi.
  examples:
    - command: ./configure
      source: documented, autoconf 2.71 source
      output: |
        configure: error: cannot guess build type; you must specify one
      fix: ./configure --build="$(cc -dumpmachine)"

- id: c/kernel-headers-missing
  when:
    output:
      - '\*\*\* /lib/modules/(?<release>[^/]+)/build/?: No such file or directory'
      - Your kernel headers for kernel (?<release>\S+) cannot be found
  cause: The headers of the running kernel are not installed.
  fixes:
    - run: '{{ install(apt=''linux-headers-'' ~ release, dnf=''kernel-devel'', pacman=''linux-headers'', zypper=''kernel-devel'') }} && {{ command }}'
  examples:
    - command: make
      exit: 2
      source: captured, GNU Make 4.3
      output: |
        make[1]: *** /lib/modules/6.1.0-18-amd64/build: No such file or directory.  Stop.
      fix: sudo apt install linux-headers-6.1.0-18-amd64 && make
