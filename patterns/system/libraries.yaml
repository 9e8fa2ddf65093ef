- id: system/shared-library-missing
  when:
    output:
      - '(?:error while loading shared libraries: |: |\(|")(?<name>lib[\w.+-]+\.so[\d.]*): cannot open shared object file: No such file'
      - 'Error loading shared library (?<name>lib[\w.+-]+\.so[\d.]*): No such file'
    unless:
      - '^.*(?:\bW tensorflow|dso_loader|[Ww]arning|WARN|dlerror).*cannot open shared object'
  let:
    local: find_down(name) | first
    prefix: "['/usr/local/lib', '/usr/local/lib64', '/usr/local/cuda/lib64', (env('CONDA_PREFIX') or '/opt/conda') ~ '/lib']"
    folder: (glob(prefix[0] ~ '/' ~ name) + glob(prefix[1] ~ '/' ~ name) + glob(prefix[2] ~ '/' ~ name) + glob(prefix[3] ~ '/' ~ name)) | first | dirname
    already: (command.text | capture('\\bLD_LIBRARY_PATH=([\\w/.:+-]+) ')) or env('LD_LIBRARY_PATH')
    rest: "':' ~ already if already else ''"
  rank: general
  cause: The loader cannot find {{ name }}.
  fixes:
    - run: "{{ command.env('LD_LIBRARY_PATH', absolute(local | dirname or '.') ~ rest) }}"
      if: local
    - run: '{{ sudo }} ldconfig && {{ command }}'
      if: folder == '/usr/local/lib'
    - run: "{{ command.env('LD_LIBRARY_PATH', folder ~ rest) }}"
      if: folder
    - run: '{{ install_shared(name) }} && {{ command }}'
      if: not local and not folder
    - advice: Install the CUDA or NVIDIA package of that version, or add its folder to LD_LIBRARY_PATH. In Docker, pass --gpus all.
      if: name is matching('^lib(?:cu|nv|nccl)') and name is not matching('^libcu(?:rl|ps|rses)')
      otherwise: true
    - advice: Install the package that has it (apt-file search {{ name }}, dnf provides). If it is built locally, run sudo ldconfig or add its folder to LD_LIBRARY_PATH.
      otherwise: true
  examples:
    - &shared-library-missing
      command: ./viewer
      source: documented, glibc 2.36 source
      output: './viewer: error while loading shared libraries: libGL.so.1: cannot open shared object file: No such file or directory'
      exit: 127
      fix: sudo apt install libgl1 && ./viewer
    - command: apache2
      source: captured, glibc 2.36
      output: 'apache2: error while loading shared libraries: libaprutil-1.so.0: cannot open shared object file: No such file or directory'
      exit: 127
      fix: apt-file search
    - { <<: *shared-library-missing, files: { lib/libGL.so.1: '' }, fix: LD_LIBRARY_PATH=/home/dev/app/lib ./viewer }
    - <<: *shared-library-missing
      files: { /usr/local/lib/libGL.so.1: '' }
      fix: sudo ldconfig && ./viewer
      later_fixes: [LD_LIBRARY_PATH=/usr/local/lib ./viewer]
    - <<: *shared-library-missing
      output: './viewer: error while loading shared libraries: libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
      fix: '--gpus all'
    - <<: *shared-library-missing
      source: documented, musl 1.2.3 source
      output: 'Error loading shared library libstdc++.so.6: No such file or directory (needed by ./viewer)'
      machine: [alpine]
      fix: sudo apk add libstdc++ && ./viewer
  near_misses:
    - command: python3 train.py
      output: |
        Warning: could not load 'libcudart.so.12': libcudart.so.12: cannot open shared object file: No such file or directory
        ValueError: no rows

- id: system/shared-library-retired
  when:
    output: '(?<name>lib(?:ssl|crypto)\.so\.(?:1\.[01][\d.]*|10)|lib(?:tinfo|ncursesw?)\.so\.5|libffi\.so\.[67]|libreadline\.so\.[67]|libpng12\.so\.0|libgconf-2\.so\.4|libicu\w+\.so\.\d+|libwebkit2gtk-4\.0\.so\.37)(?:: cannot open shared object file|: No such file)'
  let:
    legacy: name is matching('tinfo|curses')
  cause: The program was built for {{ name }}, a version of the library that this system does not have.
  fixes:
    - run: "{{ install(apt='libncurses5' if 'curses' in name else 'libtinfo5', dnf='ncurses-compat-libs') }} && {{ command }}"
      if: legacy
    - advice: Upgrade or rebuild the program for this release, or install the compatibility package with that version{% if name is matching('so.1.1') %} (libssl1.1, compat-openssl11){% endif %}.
  examples:
    - &shared-library-retired
      command: mongod
      source: documented, glibc 2.36 source
      output: 'mongod: error while loading shared libraries: libcrypto.so.1.1: cannot open shared object file: No such file or directory'
      exit: 127
      fix: libssl1.1
    - <<: *shared-library-retired
      command: clang
      programs: [clang]
      output: 'clang: error while loading shared libraries: libtinfo.so.5: cannot open shared object file: No such file or directory'
      fix: sudo apt install libtinfo5 && clang

- id: system/glibc-too-old
  when:
    output: 'version [`''‘]GLIBC_(?<version>2\.[\d.]+)[''’] not found'
  cause: The program needs glibc {{ version }}, which is newer than this system's.
  fixes:
    - advice: Use a build for older systems or a static (musl) one, rebuild it here, or move to a newer OS or base image. Do not replace glibc by hand.
  examples:
    - command: ./tool
      source: documented, glibc 2.36 source
      output: "./tool: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.38' not found (required by ./tool)"
      fix: rebuild it here

- id: system/libstdcxx-too-old
  when:
    output: '(?<library>\S*libstdc\+\+\.so\.6): version [`''‘](?<version>(?:GLIBCXX|CXXABI)_[\d.]+)[''’] not found'
  let:
    conda: output is matching('conda|forge|mamba')
    already: (command.text | capture('\\bLD_LIBRARY_PATH=([\\w/.:+-]+) ')) or env('LD_LIBRARY_PATH')
    rest: "':' ~ already if already else ''"
  cause: The libstdc++ that was loaded is too old to have {{ version }}.
  fixes:
    - run: conda install -c conda-forge libstdcxx-ng && {{ command }}
      if: conda and library is not matching('^/(?:usr/)?lib')
    - run: "{{ command.env('LD_LIBRARY_PATH', env('CONDA_PREFIX') ~ '/lib' ~ rest) }}"
      if: conda and env('CONDA_PREFIX') and library is matching('^/(?:usr/)?lib')
    - advice: Install a newer libstdc++ (libstdc++6 from a newer GCC, or conda's libstdcxx-ng) and put it on LD_LIBRARY_PATH, or rebuild the program here.
      otherwise: true
  examples:
    - command: ./tool
      source: captured, glibc 2.36
      output: "./tool: /usr/lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by ./tool)"
      fix: newer libstdc++
    - command: python3 app.py
      source: documented, glibc 2.36 source
      output: "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /home/dev/app/fast.so)"
      fix: conda install -c conda-forge libstdcxx-ng && python3 app.py
    - command: python3 app.py
      source: documented, glibc 2.36 source
      output: "ImportError: /lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /opt/conda/lib/libfast.so)"
      env: { CONDA_PREFIX: /opt/conda }
      fix: LD_LIBRARY_PATH=/opt/conda/lib python3 app.py

- id: system/library-mismatch
  when:
    output: 'symbol lookup error: (?<file>\S+): undefined symbol|relocation error: (?<other>\S+): symbol |\.so[\d.]*: version [`''](?:OPENSSL|LIBFFI|ZLIB|Qt|GCC|CURL|LIBTIFF|GOMP|GLIBC_PRIVATE)\w*[\w.]*'' not found'
  rank: general
  cause: A different version of a library was loaded than the program was built with.
  fixes:
    - run: "{{ command.prefix('env', '-u', 'LD_LIBRARY_PATH') }}"
      if: env('LD_LIBRARY_PATH')
    - advice: See which copy is loaded with ldd. Take the stray one (conda, snap, /usr/local/lib) off LD_LIBRARY_PATH, or upgrade or rebuild the program to match.
  examples:
    - &library-mismatch
      command: ./tool
      source: captured, glibc 2.36
      output: './tool: symbol lookup error: ./tool: undefined symbol: curl_url_cleanup'
      exit: 127
      fix: ldd
    - { <<: *library-mismatch, env: { LD_LIBRARY_PATH: /opt/conda/lib }, fix: env -u LD_LIBRARY_PATH ./tool }

- id: system/glibc-binary-on-musl
  when:
    output: 'Error loading shared library ld-linux[\w.-]+: No such file|Error relocating \S+: (?:__\w+|gnu_get_libc_version|\w+64|\w+context): symbol not found|Could not open ''/lib(?:64)?/ld-linux[\w.-]+'': No such file|rosetta error: failed to open elf at /lib64/ld-linux'
  beats: [system/shared-library-missing]
  cause: The binary was built for another C library or processor than this system's.
  fixes:
    - advice: Get the arm64 build, or run the container with --platform linux/amd64.
      if: output is matching('qemu|rosetta')
    - run: '{{ sudo }} apk add gcompat && {{ command }}'
      otherwise: true
  examples:
    - command: ./tool
      source: captured, musl 1.2.3
      output: 'Error relocating ./tool: __fprintf_chk: symbol not found'
      exit: 127
      fix: sudo apk add gcompat && ./tool
    - command: ./tool
      source: documented, QEMU 7.2 source
      output: "qemu-x86_64: Could not open '/lib64/ld-linux-x86-64.so.2': No such file or directory"
      exit: 255
      fix: '--platform linux/amd64'

- id: system/library-wrong-class
  when:
    output: '(?<name>[\w.+-]+\.so[\d.]*): (?<why>wrong ELF class: ELFCLASS\d+|invalid ELF header|file too short)'
  rank: general
  cause: '{{ name }} is damaged, or was built for another platform.'
  fixes:
    - advice: Install the library for the program's own architecture (the :i386 or .i686 package for a 32-bit one); file shows which each is.
      if: "'class' in why"
    - advice: Reinstall or rebuild it on this system, instead of copying it from another one. If it came from Git LFS, run git lfs pull.
      otherwise: true
  examples:
    - &library-wrong-class
      command: ./game
      source: documented, glibc 2.36 source
      output: './game: error while loading shared libraries: libGL.so.1: wrong ELF class: ELFCLASS64'
      fix: :i386
    - <<: *library-wrong-class
      output: './game: error while loading shared libraries: libGL.so.1: invalid ELF header'
      fix: git lfs pull

- id: system/static-tls
  when:
    output: '(?<file>/\S+\.so[\w.]*): cannot allocate memory in static TLS block'
  let:
    already: (command.text | capture('\\bLD_PRELOAD=([\\w/.:+-]+) ')) or env('LD_PRELOAD')
    rest: "':' ~ already if already else ''"
  cause: '{{ file | basename }} has to be loaded before the other libraries.'
  fixes:
    - run: "{{ command.env('LD_PRELOAD', file ~ rest) }}"
  examples:
    - command: python3 app.py
      source: documented, glibc 2.36 source
      output: 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
      fix: LD_PRELOAD=/usr/lib/aarch64-linux-gnu/libgomp.so.1 python3 app.py
    - command: python3 app.py
      source: documented, glibc 2.36 source
      output: 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
      env: { LD_PRELOAD: /usr/lib/libjemalloc.so }
      fix: LD_PRELOAD=/usr/lib/aarch64-linux-gnu/libgomp.so.1:/usr/lib/libjemalloc.so python3 app.py

- id: system/library-on-noexec-disk
  when:
    output: '\.(?:so[\w.]*|node): failed to map segment from shared object'
  cause: A library could not be mapped, most often because /tmp is mounted noexec.
  fixes:
    - run: mkdir -p ~/.cache/tmp && {{ command.env('TMPDIR', home ~ '/.cache/tmp') }}
  examples:
    - command: docker-compose up
      source: documented, glibc 2.36 source
      output: 'docker-compose: error while loading shared libraries: libz.so.1: failed to map segment from shared object'
      fix: mkdir -p ~/.cache/tmp && TMPDIR=/home/dev/.cache/tmp docker-compose up

- id: system/executable-stack
  when:
    output: '(?<name>\S+\.so[\w.]*): cannot enable executable stack as shared object requires'
  cause: glibc 2.41 and later refuse libraries that ask for an executable stack.
  fixes:
    - advice: Upgrade the package that has {{ name }}, or run patchelf --clear-execstack on that file.
  examples:
    - command: python3 app.py
      source: documented, glibc 2.36 source
      output: 'ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument'
      fix: --clear-execstack

- id: system/cpu-too-old
  when:
    output: '^Illegal instruction(?::? 4| \(core dumped\))?$|\d+ Illegal instruction|illegal hardware instruction|Fatal glibc error: CPU does not support x86-64-v\d|CPU ISA level is lower than required'
    if: 'command.path is not matching(''^\\./'') or ''CPU'' in output'
  rank: general
  cause: The program uses instructions, such as AVX, that this processor or virtual machine lacks.
  fixes:
    - advice: Install a build for this CPU or an older release, or compile it here. In a VM choose the host CPU type; on Apple silicon use an arm64 build.
  examples:
    - command: python3 -c 'import tensorflow'
      source: captured, bash 5.2
      output: Illegal instruction
      exit: 132
      fix: build for this CPU
  near_misses:
    - command: ./a.out
      output: Illegal instruction (core dumped)

- id: system/appimage-needs-fuse
  when:
    output: 'AppImages require FUSE to run|dlopen\(\): error loading libfuse\.so\.2|Cannot mount AppImage, please check your FUSE setup'
  rank: root
  cause: AppImages need FUSE 2.
  fixes:
    - run: "{{ install('libfuse2') }} && {{ command }}"
      if: not machine.container
    - run: "{{ command.insert('--appimage-extract-and-run') }}"
  examples:
    - command: ./Editor.AppImage
      source: documented, AppImage/AppImageKit#1225
      output: 'dlopen(): error loading libfuse.so.2'
      fix: sudo apt install libfuse2 && ./Editor.AppImage
      later_fixes: [./Editor.AppImage --appimage-extract-and-run]
