- id: c/ninja-missing
  when:
    output:
      - unable to find a build program corresponding to "Ninja"
      - 'ERROR: Could not detect Ninja v'
      - 'RuntimeError: Ninja is required to load C\+\+ extensions'
  rank: root
  beats: c/compiler-missing
  cause: Ninja is not installed.
  fixes:
    - run: '{{ install(''ninja-build'') }} && {{ command }}'
  examples:
    - command: cmake -G Ninja -B build
      source: documented, CMake 3.25.1 source
      output: |
        CMake Error: CMake was unable to find a build program corresponding to "Ninja".  CMAKE_MAKE_PROGRAM is not set.
      fix: sudo apt install ninja-build && cmake -G Ninja -B build
    - command: meson setup build
      source: captured, Meson 1.0
      output: 'ERROR: Could not detect Ninja v1.8.2 or newer'
      fix: sudo apt install ninja-build && meson setup build
    - command: python train.py
      source: documented, NX-AI/xlstm#76
      output: 'RuntimeError: Ninja is required to load C++ extensions'
      fix: sudo apt install ninja-build && python train.py

- id: c/no-build-ninja
  when:
    output: '^ninja: (?:error: loading ''build\.ninja''|fatal: chdir to ''\S+'' -):? No such file'
  let:
    folder: command.value('-C') or 'build'
  cause: There is no build.ninja here.
  fixes:
    - run: '{{ command.option(''-C'', find_down(''build.ninja'') | first | dirname) }}'
    - if: exists('meson.build')
      otherwise: true
      run: meson setup {{ folder }} && {{ command.option('-C', folder) }}
    - if: exists('CMakeLists.txt')
      otherwise: true
      run: cmake -S . -B {{ folder }} -G Ninja && {{ command.option('-C', folder) }}
    - otherwise: true
      advice: Run ninja -C <build folder>, after generating it with cmake -G Ninja or meson setup.
  examples:
    - &no-build-ninja
      command: ninja
      source: captured, ninja 1.13
      output: |
        ninja: error: loading 'build.ninja': No such file or directory
      files:
        meson.build: ''
      fix: meson setup build && ninja -C build
    - { <<: *no-build-ninja, files: { out/build.ninja: '' }, fix: ninja -C out }
    - { <<: *no-build-ninja, files: { CMakeLists.txt: '' }, fix: cmake -S . -B build -G Ninja && ninja -C build }
    - { <<: *no-build-ninja, files: {}, fix: 'Run ninja -C <build folder>, after generating' }

- id: c/ninja-target-unknown
  when:
    output: '^ninja: error: unknown target ''(?<target>[^'']+)''(?:, did you mean ''(?<meant>[^'']+)'')?'
  cause: There is no target {{ target }}.
  fixes:
    - run: '{{ command.replace(target, meant) }}'
    - otherwise: true
      run: "{{ command.drop(target).append('-t', 'targets') }}"
  examples:
    - command: ninja al
      source: captured, ninja 1.13
      output: |
        ninja: error: unknown target 'al', did you mean 'all'?
      fix: ninja all
    - command: ninja docs
      source: captured, ninja 1.13
      output: "ninja: error: unknown target 'docs'"
      fix: ninja -t targets

- id: c/meson-not-set-up
  when:
    output: 'ERROR: Current directory is not a meson build directory'
  let:
    folder: command.value('-C') or 'build'
  cause: That is not a Meson build folder.
  fixes:
    - run: '{{ command.option(''-C'', find_down(''build.ninja'') | first | dirname) }}'
    - otherwise: true
      run: meson setup {{ folder }} && {{ command.option('-C', folder) }}
  examples:
    - &meson-not-set-up
      command: meson compile -C build
      source: captured, Meson 1.12
      output: |
        ERROR: Current directory is not a meson build directory: `/home/dev/app/build`.
      fix: meson setup build && meson compile -C build
    - { <<: *meson-not-set-up, files: { out/build.ninja: '' }, fix: meson compile -C out }

- id: c/meson-needs-folder
  when:
    output: '^ERROR: Must specify at least one directory name'
  cause: meson setup needs the name of a build folder.
  fixes:
    - run: '{{ command.append(''build'') }}'
  examples:
    - command: meson setup
      source: captured, Meson 1.12
      output: |
        ERROR: Must specify at least one directory name.
      fix: meson setup build

- id: c/meson-folder-stale
  when:
    output: Build (?:directory has been generated with Meson version|data file .* references functions or classes that don't exist)
  cause: The build folder was made by another version of Meson.
  fixes:
    - advice: Run meson setup --wipe {{ command.value('-C') or '<build folder>' }}, which first deletes everything in that folder.
  examples:
    - command: ninja -C build
      source: documented, meson 1.13.1 source
      output: |
        ERROR: Build directory has been generated with Meson version 0.61.2, which is incompatible with the current version 1.3.0.
      fix: meson setup --wipe build

- id: c/meson-too-old
  when:
    output: 'ERROR: Meson version is \S+ but project requires (?<version>.+)'
  cause: The project needs Meson {{ version }}.
  fixes:
    - run: pipx install meson
      advice: Then open a new shell.
  examples:
    - command: meson setup build
      source: captured, Meson 1.13
      output: |
        meson.build:1:26: ERROR: Meson version is 1.13.1 but project requires >= 9.0
      fix: pipx install meson
