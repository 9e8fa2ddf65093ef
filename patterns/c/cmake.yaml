- id: c/cmake-wrong-source-folder
  when:
    output: 'CMake Error: The source directory "(?<folder>.+)" does not (?:appear to contain CMakeLists\.txt|exist)'
  let:
    found: find_up('CMakeLists.txt') or (find_down('CMakeLists.txt') | first)
    source: relative(found | dirname) or '.'
  cause: There is no CMakeLists.txt in {{ folder }}.
  fixes:
    - if: found
      run: '{{ (command.drop_option(''-S'') or command.drop(''.'', ''..'', ''../'', ''build'') or command).insert(''-S'', source, ''-B'', ''.'' if source == ''..'' and (exists(''CMakeCache.txt'') or not exists(''Makefile'')) else ''build'') if not command.has(''-B'') else command.option(''-S'', source) }}'
    - otherwise: true
      advice: Name the folder that has it (cmake -S <source> -B build). An empty one may be a submodule, which git submodule update --init fetches.
  examples:
    - &cmake-wrong-source-folder
      command: cmake .
      source: captured, CMake 4.4
      output: |
        CMake Error: The source directory "/home/dev/app" does not appear to contain CMakeLists.txt.
      files:
        src/CMakeLists.txt: ''
      fix: cmake -S src -B build
    - { <<: *cmake-wrong-source-folder, files: {}, fix: Name the folder that has it (cmake -S <source> -B build) }

- id: c/cmake-not-configured
  when:
    output: '^Error: (?:\S+ is not a directory|could not load cache|not a CMake build directory)'
    command: cmake\s+--(?:build|install)\s+(?<folder>\S+)
  cause: '{{ folder }} has not been configured as a build folder.'
  fixes:
    - run: '{{ command.replace(folder, find_down(''CMakeCache.txt'') | only | dirname) }}'
    - if: folder == '.' and not exists('../CMakeLists.txt')
      otherwise: true
      run: cmake -S . -B build && {{ command.replace('.', 'build') }}
    # Configuring there would write over a hand-written Makefile.
    - if: not exists(folder ~ '/Makefile')
      otherwise: true
      run: cmake -S {{ '..' if folder == '.' else '.' }} -B {{ folder }} && {{ command }}
    - otherwise: true
      advice: Configure a folder of its own with cmake -S <source> -B <folder>, and name that one.
  examples:
    - &cmake-not-configured
      command: cmake --build build
      source: captured, CMake 4.4
      output: |
        Error: /home/dev/app/build is not a directory
      fix: cmake -S . -B build && cmake --build build
    - command: cmake --build build
      source: captured, CMake 4.4
      output: |
        Error: /home/dev/app/build is not a directory
      files:
        build/Makefile: ''
      fix: a folder of its own
    - { <<: *cmake-not-configured, files: { out/CMakeCache.txt: '' }, fix: cmake --build out }
    - command: cmake --build .
      source: captured, CMake 4.4
      output: 'Error: not a CMake build directory (missing CMakeCache.txt)'
      fix: cmake -S . -B build && cmake --build build

- id: c/cmake-cache-stale
  when:
    output:
      - The current CMakeCache\.txt directory (?<cache>\S+) is different than
      - Does not match the generator used previously
      - does not match the source ".*" used to generate cache
  let:
    folder: (cache and relative(cache | dirname)) or command.value('-B') or '.'
  rank: root
  cause: CMakeCache.txt was made for another folder or generator.
  fixes:
    - if: command.name == 'cmake' and not command.has('--build', '--install')
      run: '{{ command.insert(''--fresh'') }}'
      advice: Forgets the -D options of earlier runs. Needs CMake 3.24.
    - otherwise: true
      advice: Configure again with cmake --fresh and your -D options (before CMake 3.24, delete CMakeCache.txt first).
  examples:
    - command: cmake -B b -GNinja
      source: captured, CMake 4.4
      output: |
        CMake Error: Error: generator : Ninja
        Does not match the generator used previously: Unix Makefiles
      fix: cmake --fresh -B b -GNinja
    - &cmake-cache-stale
      command: cmake -B build
      source: captured, CMake 4.4
      output: |
        CMake Error: The current CMakeCache.txt directory /home/dev/app/b/build/CMakeCache.txt is different than the directory /home/dev/app/a/build where CMakeCache.txt was created. This may result in binaries being created in the wrong place. If you are not sure, reedit the CMakeCache.txt
        CMake Error: The source "/home/dev/app/b/CMakeLists.txt" does not match the source "/home/dev/app/a/CMakeLists.txt" used to generate cache.  Re-run cmake with a different source directory.
      fix: cmake --fresh -B build
    - { <<: *cmake-cache-stale, command: make, fix: Configure again with cmake --fresh and your }

- id: c/cmake-policy-removed
  when:
    output: Compatibility with CMake < 3\.5 has been removed from CMake
  rank: root
  cause: CMake 4 refuses projects whose cmake_minimum_required is below 3.5.
  fixes:
    - if: command.name == 'cmake' and not command.has('--build')
      run: '{{ command.append(''-DCMAKE_POLICY_VERSION_MINIMUM=3.5'') }}'
    - otherwise: true
      run: "{{ command.env('CMAKE_POLICY_VERSION_MINIMUM', '3.5') }}"
  examples:
    - &cmake-policy-removed
      command: cmake -B b
      source: captured, CMake 4.4
      output: |2
          Compatibility with CMake < 3.5 has been removed from CMake.
      fix: cmake -B b -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    - { <<: *cmake-policy-removed, command: pip install ., fix: CMAKE_POLICY_VERSION_MINIMUM=3.5 pip install . }

- id: c/cmake-too-old
  when:
    output: CMake (?<version>[\d.]+)\S* or higher is required\.\s+You are running version
  cause: The project needs CMake {{ version }} or later.
  fixes:
    - if: machine.macos
      run: brew upgrade cmake && {{ command }}
    - if: command.name in ['docker', 'podman']
      otherwise: true
      advice: Take a newer base image, or install CMake {{ version }} or later with pip install cmake.
    - if: not which('pipx')
      otherwise: true
      run: '{{ python.pip }} install --upgrade cmake'
      advice: If the old one still runs, run hash -r.
    - otherwise: true
      run: pipx install cmake
      advice: Then open a new shell.
  examples:
    - &cmake-too-old
      command: cmake -B b
      source: captured, CMake 4.4
      output: |2
          CMake 9.8 or higher is required.  You are running version 4.4.4
      programs: [pipx]
      fix: pipx install cmake
    - { <<: *cmake-too-old, machine: [macos], fix: brew upgrade cmake && cmake -B b }
    - { <<: *cmake-too-old, programs: [pip, python3], machine: [container, root], fix: pip install --upgrade cmake }
    - <<: *cmake-too-old
      command: docker build .
      programs: [docker]
      fix: 'Take a newer base image, or install CMake'

- id: c/cmake-package-missing
  when:
    output:
      - ^\s*(?:npm (?:ERR!|error)\s+)?Could NOT find (?<name>[\w+-]+)
      - Could not find a package configuration file provided by\s+"(?<name>[\w+-]+)"
    also:
      - CMake Error
  cause: CMake cannot find the development files of {{ name }}.
  fixes:
    - if: output is matching('NOT find ' ~ (name | escape_regex) ~ ':\\s+Found unsuitable version') and name is not matching('^Python')
      advice: The installed {{ name }} is not the version that is needed. Install that one, and pass -D{{ name }}_ROOT=<prefix>.
    - if: "'(missing: glslc)' in output"
      run: "{{ install(apt='glslc', dnf='glslc', pacman='shaderc', brew='shaderc') }} && {{ command }}"
    - otherwise: true
      run: '{{ install_pkgconfig(name) or install_pkgconfig(name | lower) }} && {{ command }}'
    - if: name is matching('^(catkin|ament_|rclcpp)')
      otherwise: true
      advice: 'Source your ROS installation first: . /opt/ros/<distro>/setup.bash.'
    - if: name is matching('^CUDA')
      otherwise: true
      advice: Install the CUDA toolkit, and pass -DCUDAToolkit_ROOT=/usr/local/cuda.
    - otherwise: true
      advice: Install its -dev package, or pass -DCMAKE_PREFIX_PATH=<prefix> or -D{{ name }}_DIR=<dir>.
  examples:
    - command: cmake -B b
      source: captured, CMake 4.4
      output: |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "fmtx" with any of
      fix: CMAKE_PREFIX_PATH
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        CMake Error at FindPackageHandleStandardArgs.cmake:290 (message):
          Could NOT find BISON (missing: BISON_EXECUTABLE)
      fix: sudo apt install bison && cmake -B build
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "catkin" with any
      fix: 'Source your ROS installation first: . /opt/ros/<distro>/setup.bash'
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could not find a package configuration file provided by "CUDAToolkit" with
      fix: Install the CUDA toolkit, and pass -DCUDAToolkit_ROOT=/usr/local/cuda
    - &cmake-package-missing
      command: cmake ..
      source: documented, as printed in STAR-RG/shipwright
      output: |
        CMake Error at FindPackageHandleStandardArgs.cmake:137 (message):
          Could NOT find Protobuf: Found unsuitable version "2.6.1", but required is
      fix: The installed Protobuf is not the version that is
    - <<: *cmake-package-missing
      source: documented, as printed in Daxiongmao87/ghostpad
      output: |
        CMake Error at FindPackageHandleStandardArgs.cmake:137 (message):
          Could NOT find Vulkan (missing: glslc) (found version "1.3.239")
      fix: sudo apt install glslc && cmake ..

- id: c/cmake-submodule-missing
  when:
    output: CMake Error at .*\(add_subdirectory\):\n\s+(?:The source directory\s+(?<folder>\S+)\s+does not contain a CMakeLists\.txt|add_subdirectory given source "\S+" which is not an\s+existing)
  cause: A folder that the build adds is empty, as when git submodules are not checked out.
  fixes:
    - run: git submodule update --init --recursive {{ relative(folder) }} && {{ command }}
    - otherwise: true
      advice: Fetch it with git submodule update --init --recursive, or correct the path in add_subdirectory.
  examples:
    - command: cmake -B build
      source: documented, CMake 3.25.1 source
      output: |
        CMake Error at CMakeLists.txt:8 (add_subdirectory):
          The source directory
            /home/dev/app/extern/fmt
          does not contain a CMakeLists.txt file.
      fix: git submodule update --init --recursive extern/fmt && cmake -B build
    - command: cmake -B build
      source: captured, CMake 4.4
      output: |
        CMake Error at CMakeLists.txt:3 (add_subdirectory):
          add_subdirectory given source "extern/fmt" which is not an existing
          directory.
      fix: Fetch it with git submodule update --init

- id: c/cmake-source-file-missing
  when:
    output: CMake Error at .*\n\s+Cannot find source file:\s+(?<file>\S+)
  cause: CMakeLists.txt lists {{ file }}, which does not exist.
  fixes:
    - advice: In add_executable or add_library, correct the name to {{ closest_path(file) }}.
    - if: exists('.gitmodules')
      otherwise: true
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
  examples:
    - &cmake-source-file-missing
      command: cmake -B build
      source: documented, CMake 3.25.1 source
      output: |
        CMake Error at CMakeLists.txt:3 (add_executable):
          Cannot find source file:
            main.cpp
      files: { mian.cpp: '' }
      fix: In add_executable or add_library, correct the name
    - <<: *cmake-source-file-missing
      files: { .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n", lib/a/: '' }
      fix: git submodule update --init --recursive lib/a && cmake -B build

- id: c/cmake-generator-unknown
  when:
    output: 'CMake Error: Could not create named generator (?<name>.+)'
  let:
    meant: '''Ninja'' if name is matching(''(?i)nin'') else ''Unix Makefiles'''
  cause: CMake has no generator {{ name }} on this system.
  fixes:
    - run: '{{ command.replace(name, meant) or command.replace(''-G'' ~ name, ''-G'' ~ meant) }}'
  examples:
    - command: cmake -B c -Gninja
      source: captured, CMake 4.4
      output: |
        CMake Error: Could not create named generator ninja
      fix: cmake -B c -GNinja

- id: c/cmake-preset-unknown
  when:
    output: 'CMake Error: No such (?:\w+ )?preset in .*: "(?<name>.+)"'
  cause: There is no preset {{ name }}.
  fixes:
    - run: '{{ command.replace(name, closest(name, output | captures(''(?m)^\\s+"([^"]+)"''))) }}'
    - otherwise: true
      run: cmake --list-presets
  examples:
    - command: cmake --preset relase
      source: captured, CMake 4.5
      output: |
        CMake Error: No such configure preset in /home/dev/app: "relase"
        Available configure presets:

          "release"
      fix: cmake --preset release
    - command: cmake --preset fast
      source: captured, CMake 4.4
      output: 'CMake Error: No such configure preset in /home/dev/app: "fast"'
      fix: cmake --list-presets

- id: c/cmake-in-source-build
  when:
    output: (?i)^\s*in-source builds? (?:are|is) (?:not (?:allowed|supported|permitted)|disabled|forbidden|prohibited)
  let:
    outside: (command.drop_option('-S', '-B') or command.drop('.', './') or command).insert('-S', '.', '-B', 'build')
  cause: This project must be built in a separate folder.
  fixes:
    - if: command.name == 'cmake' and exists('CMakeCache.txt')
      run: '{{ move_aside(''CMakeCache.txt'') }} && {{ outside }}'
    - if: command.name == 'cmake'
      otherwise: true
      run: '{{ outside }}'
    - otherwise: true
      advice: Run cmake -S . -B build, after removing the CMakeCache.txt beside the sources.
  examples:
    - &cmake-in-source-build
      command: cmake .
      source: captured, CMake 4.5
      output: |
        CMake Error at CMakeLists.txt:3 (message):
          In-source builds are not allowed.
      files:
        CMakeCache.txt: ''
      fix: mv CMakeCache.txt CMakeCache.txt.bak && cmake -S . -B build
    - { <<: *cmake-in-source-build, files: {}, fix: cmake -S . -B build }
    - { <<: *cmake-in-source-build, command: ./build.sh, files: {}, fix: 'Run cmake -S . -B build, after' }

- id: c/ctest-outside-build-folder
  when:
    output: ^No (?:test configuration file found!|tests were found!!!)$
    program: ctest
    if: not exists('CTestTestfile.cmake') and not command.has('--test-dir', '--preset')
  let:
    found: (glob('build/CTestTestfile.cmake') + glob('*/CTestTestfile.cmake') + glob('*/*/CTestTestfile.cmake')) | first
  cause: ctest looks for tests in a build folder, and this is not one.
  fixes:
    - run: '{{ command.insert(''--test-dir'', found | dirname) }}'
    - otherwise: true
      advice: Build the project, then run ctest --test-dir <build folder>. The top CMakeLists.txt must call enable_testing().
  examples:
    - command: ctest
      source: captured, CMake 4.5
      output: |
        *********************************
        No test configuration file found!
        *********************************
      files:
        build/CTestTestfile.cmake: ''
        build/tests/CTestTestfile.cmake: ''
      fix: ctest --test-dir build
    - command: ctest --no-tests=error
      exit: 8
      source: captured, CMake 4.5
      output: |
        No tests were found!!!
        Errors while running CTest
      fix: --test-dir <build folder>
  near_misses:
    - command: ctest -R absent --no-tests=error
      exit: 8
      output: No tests were found!!!
      files:
        CTestTestfile.cmake: ''

- id: c/cuda-compiler-missing
  when:
    output:
      - No CMAKE_CUDA_COMPILER could be found
      - Failed to find nvcc
  cause: CMake cannot find nvcc.
  fixes:
    - run: "{{ command.env('CUDACXX', '/usr/local/cuda/bin/nvcc') }}"
      advice: Needs the CUDA toolkit installed there.
  examples:
    - command: cmake -B build
      source: captured, CMake 4.5
      output: |2
          Failed to find nvcc.
      fix: CUDACXX=/usr/local/cuda/bin/nvcc cmake -B build
    - command: cmake -B build
      source: captured, CMake 4.4
      output: '  No CMAKE_CUDA_COMPILER could be found.'
      fix: CUDACXX=/usr/local/cuda/bin/nvcc cmake -B build

- id: c/submodules-not-checked-out
  when:
    output:
      - (?i)\bsubmodules? (?:are|is|was|were) (?:not (?:initiali[sz]ed|checked out|downloaded|present|found|available|populated)|missing)
      - 'ERROR: +Problem encountered: .*git submodule update'
    also: 'CMake Error|configure: error|\*\*\* |Error:|ERROR:'
  cause: The build needs git submodules that are not checked out.
  fixes:
    - if: exists('.gitmodules')
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - otherwise: true
      advice: Run git submodule update --init --recursive in the checkout first. A downloaded ZIP lacks them, so clone with --recursive.
  examples:
    - &submodules-not-checked-out
      command: cmake -B build
      source: documented, as printed in DarthGandalf/znc
      output: |
        CMake Error at CMakeLists.txt:12 (message):
           It looks like git submodules are not initialized.
      files: { .gitmodules: "[submodule \"a\"]\n\tpath = lib/a\n", lib/a/: '' }
      fix: git submodule update --init --recursive lib/a && cmake -B build
    - { <<: *submodules-not-checked-out, files: {}, fix: Run git submodule update --init --recursive in the checkout }
    - command: meson setup build
      source: documented, as printed in CZ-NIC/knot-resolver
      output: 'meson.build:4:2: ERROR:  Problem encountered: run "git submodule update --init --recursive" to initialize git submodules'
      fix: Run git submodule update --init --recursive in the checkout

- id: c/cmake-library-not-found
  when:
    output: 'but they are set to NOTFOUND\.\n.*\n(?<name>\w+?)_(?:LIBRAR(?:Y|IES)|LIBS?|INCLUDE_DIRS?)\b'
  let:
    key: name | lower | sub('^lib', '')
  cause: CMake cannot find the development files of {{ name }}.
  fixes:
    - run: "{{ install_pkgconfig(name) or install_pkgconfig(key) or install_library(key) }} && {{ command }}"
  examples:
    - command: cmake .
      source: captured, cmake 4.4
      output: |
        CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
        Please set them or make sure they are set and tested correctly in the CMake files:
        ZSTD_LIBRARY
            linked by target "m" in directory /home/dev/app
      fix: sudo apt install libzstd-dev && cmake .
