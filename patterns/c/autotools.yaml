- id: c/configure-library-missing
  when:
    output: '(?:checking (?<checked>.*)\.\.\. )?configure: error: (?<line>.*(?i:not found|no \S+ detected|require|missing|not available|not installed|need|\binstall|(?:not|unable to|n''t) (?:find|locate)).*)'
  let:
    # Each script words it differently, so the first word that names a known library or build tool is taken.
    words: (line | sub('^\\S+ support ', '') ~ ' ' ~ (checked or '')) | captures('([A-Za-z][\\w+/-]{2,}(?:\\.h\\b)?|\\bm4\\b)') | reject('matching', '(?i)^(?:mount|benchmark|ruby|python3|util|form|menu|panel|event|config|check|archive|magic|wrap|audit|profiler)$') | list
    tools: "['bison', 'flex', 'gperf', 'nasm', 'yasm', 'm4', 'gawk', 'pkg-config', 'cmake', 'swig', 'gettext', 're2c', 'gfortran']"
  rank: general
  cause: configure cannot find a library's development files, or a tool that the build needs.
  fixes:
    - run: >-
        {% set found = namespace(it=none) %}{% for word in words[:20] %}{% set key = word | lower | sub('^lib', '') %}{% set found.it = found.it
        or install_header(word) or (install(key) if key in tools) or install_pkgconfig(word) or install_pkgconfig(key) or install_pkgconfig('lib' ~ key)
        or install_library(key) %}{% endfor %}{{ found.it or none }} && {{ command }}
  examples:
    - command: ./configure
      source: documented, smashedtoatoms/asdf-postgres#29
      output: |
        configure: error: readline library not found
      fix: sudo apt install libreadline-dev && ./configure
    - command: ./configure
      source: documented, as printed in meteorhacks/mup-frontend-server
      output: './configure: error: the HTTP gzip module requires the zlib library.'
      fix: sudo apt install zlib1g-dev && ./configure
    - &configure-library-missing
      command: ./configure
      source: documented, as printed in megawubs/trakt-api-wrapper
      output: 'checking for the location of libuuid... configure: error: not found'
      fix: sudo apt install uuid-dev && ./configure
    - <<: *configure-library-missing
      source: documented, as printed in STAR-RG/shipwright
      output: 'checking for the location of zlib... configure: error: zip support requires ZLIB. Use --with-zlib-dir=<DIR> to specify prefix'
      fix: sudo apt install zlib1g-dev && ./configure
  near_misses:
    - command: ./configure
      output: 'configure: error: --with-backend is required'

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
    - command: automake
      source: documented, automake 1.16.5 source
      output: "Makefile.am:1: error: Libtool library used but 'LIBTOOL' is undefined"
      fix: sudo apt install libtool && autoreconf -fi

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
    - &autoconf-macro-missing
      command: autoconf
      source: documented, autoconf 2.71 source
      output: |
        configure.ac:3: error: possibly undefined macro: AM_INIT_AUTOMAKE
      fix: autoreconf -fi
    - <<: *autoconf-macro-missing
      command: ./autogen.sh
      fix: sudo apt install autoconf-archive pkg-config libtool gettext && ./autogen.sh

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
    - command: make
      exit: 2
      source: documented, automake 1.16.5 source
      output: "WARNING: 'aclocal-1.15' is missing on your system."
      fix: autoreconf -fi && make
    - command: automake
      source: documented, automake 1.16.5 source
      output: "configure.ac:4: error: required file './install-sh' not found"
      fix: automake --add-missing
    - command: ./configure
      source: documented, autoconf 2.71 source
      output: "config.status: error: cannot find input file: `Makefile.in'"
      fix: autoreconf -fi && ./configure
    - command: make
      exit: 2
      source: documented, libtool 2.4.7 source
      output: 'libtool: Version mismatch error.  This is libtool 2.4.7, but the'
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
    - if: exists('Configure') and exists('config')
      otherwise: true
      run: "{{ command.program('./config') }}"
    - otherwise: true
      run: cd {{ find_down('configure') | only | dirname }} && {{ command }}
    # In a script that went on, something else may have ended the run.
    - if: output is matching('configure.*\\n?(?:The command .*|g?make.*)?\\s*$')
      otherwise: true
      advice: In a git checkout, make it with ./autogen.sh or autoreconf -i.
  examples:
    - &configure-not-generated
      command: ./configure
      exit: 127
      source: captured, bash 5.2
      output: |
        bash: ./configure: No such file or directory
      files:
        configure.ac: ''
      fix: autoreconf -i && ./configure
    - command: ./configure
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: no such file or directory: ./configure'
      files: { autogen.sh: '' }
      machine: [zsh]
      fix: sh ./autogen.sh && ./configure
    - { <<: *configure-not-generated, files: { CMakeLists.txt: '' }, fix: cmake -S . -B build }
    - { <<: *configure-not-generated, files: { meson.build: '' }, fix: meson setup build }
    - { <<: *configure-not-generated, files: {}, fix: 'In a git checkout, make it with ./autogen.sh' }
    - { <<: *configure-not-generated, files: { Configure*: '', config*: '' }, fix: ./config }
    - { <<: *configure-not-generated, files: { src/configure*: '' }, fix: cd src && ./configure }

- id: c/no-configure-ac
  when:
    output: '^auto(?:re)?conf: (?:error: )?[`'']configure\.ac'' (?:or [`'']configure\.in'' )?is required'
  let:
    folder: find_down('configure.ac') | only | dirname
  cause: There is no configure.ac in the folder where that ran.
  fixes:
    - if: command.name is matching('^auto')
      run: cd {{ folder }} && {{ command }}
    - otherwise: true
      advice: Run it at the top of the sources. If that folder is an empty submodule, fetch it with git submodule update --init --recursive.
  examples:
    - &no-configure-ac
      command: autoreconf -i
      source: documented, as printed in STAR-RG/shipwright
      output: "autoreconf: 'configure.ac' or 'configure.in' is required"
      fix: If that folder is an empty submodule
    - { <<: *no-configure-ac, files: { libfoo/configure.ac: '' }, fix: cd libfoo && autoreconf -i }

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
      later_fixes: [Replace config.guess and config.sub with the copies]

- id: c/pkg-config-macros-unexpanded
  when:
    output: '^\S*configure: (?:line )?\d+: (?:PKG_PROG_PKG_CONFIG: (?:command )?not found|.?\s*PKG_CHECK_MODULES\()'
  rank: root
  cause: configure was generated without pkg-config's macros.
  fixes:
    - if: command.name == 'configure'
      run: "{{ install('pkg-config') }} && autoreconf -fi && {{ command }}"
    - otherwise: true
      run: "{{ install('pkg-config') }} && {{ command }}"
  examples:
    - &pkg-config-macros-unexpanded
      command: ./configure
      exit: 2
      source: documented, as printed in jpmens/jo
      output: './configure: line 4100: PKG_PROG_PKG_CONFIG: not found'
      fix: sudo apt install pkg-config && autoreconf -fi && ./configure
    - { <<: *pkg-config-macros-unexpanded, command: ./autogen.sh, fix: sudo apt install pkg-config && ./autogen.sh }
