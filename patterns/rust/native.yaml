- id: rust/openssl-missing
  when:
    output:
      - Could not find (?:directory of OpenSSL installation|openssl via pkg-config)
      - The system library `openssl` required by crate
  rank: root
  beats: c/package-missing
  cause: openssl-sys needs OpenSSL's development files and pkg-config.
  fixes:
    - if: command.has('--target')
      run: cargo add openssl --features vendored && {{ command }}
    - if: machine.macos
      otherwise: true
      run: brew install openssl@3 pkgconf && {{ command }}
    - otherwise: true
      run: '{{ install(apt=''pkg-config libssl-dev'', dnf=''pkgconf openssl-devel'', pacman=''pkgconf openssl'', apk=''pkgconf openssl-dev'', zypper=''pkg-config libopenssl-devel'') }} && {{ command }}'
  examples:
    - &openssl-missing
      command: cargo build
      exit: 101
      source: documented, openssl-sys 0.9 source
      output: |2
          Could not find directory of OpenSSL installation, and this `-sys` crate cannot
      fix: sudo apt install pkg-config libssl-dev && cargo build
    - command: cargo build
      exit: 101
      source: documented, pkg-config crate 0.3.34 source
      output: '  The system library `openssl` required by crate `openssl-sys` was not found.'
      machine: [macos]
      fix: brew install openssl@3 pkgconf && cargo build
    - <<: *openssl-missing
      command: cargo build --target x86_64-unknown-linux-musl
      fix: cargo add openssl --features vendored && cargo build --target x86_64-unknown-linux-musl

- id: rust/libclang-missing
  when:
    output: 'Unable to find libclang: "couldn\\?''t find any valid shared libraries'
  rank: root
  cause: bindgen needs libclang.
  fixes:
    - run: '{{ install(''libclang-dev'') }} && {{ command }}'
      advice: If it is installed, set LIBCLANG_PATH.
  examples:
    - command: cargo build
      exit: 101
      source: documented, bindgen 0.71 and clang-sys 1.9 source
      output: |2
          Unable to find libclang: "couldn't find any valid shared libraries matching: ['libclang.so']"
      fix: sudo apt install libclang-dev && cargo build

- id: rust/protoc-missing
  when:
    output: Could not find `protoc`
  rank: root
  cause: The build needs the Protocol Buffers compiler.
  fixes:
    - run: '{{ install(''protobuf-compiler'') }} && {{ command }}'
  examples:
    - command: cargo build
      exit: 101
      source: documented, prost-build 0.13 source
      output: |2
          Could not find `protoc`. If `protoc` is installed, try setting the `PROTOC` environment variable
      fix: sudo apt install protobuf-compiler && cargo build

- id: rust/cross-compiler-missing
  when:
    output:
      - '^error: linker `(?<tool>[\w.+-]+)` not found'
      - '[Ff]ailed to find tool(?:\. Is `| ")(?<tool>[\w.+-]+)[`"]'
    if: tool not in ['cc', 'c++']
  rank: root
  cause: The build needs {{ tool }}, which is not installed.
  fixes:
    - if: tool == 'link.exe'
      advice: 'The msvc target links only on Windows: use --target x86_64-pc-windows-gnu with mingw-w64, or cargo xwin.'
    - if: '''musl'' in tool'
      otherwise: true
      run: '{{ install(''musl-tools'') }} && {{ command }}'
    - otherwise: true
      run: '{{ install_program(tool) }} && {{ command }}'
    - otherwise: true
      advice: Install it, or correct the linker setting in .cargo/config.toml.
  examples:
    - &cross-compiler-missing
      command: cargo build --target x86_64-pc-windows-gnu
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: linker `x86_64-w64-mingw32-gcc` not found
      fix: sudo apt install gcc-mingw-w64-x86-64 && cargo build --target x86_64-pc-windows-gnu
    - command: cargo build
      exit: 101
      source: documented, cc crate 1.16 source
      output: 'error occurred in cc-rs: failed to find tool "x86_64-linux-musl-gcc": No such file or directory (os error 2)'
      fix: sudo apt install musl-tools && cargo build
    - <<: *cross-compiler-missing
      command: cargo build --target x86_64-pc-windows-msvc
      source: documented, rustc 1.95 source
      output: 'error: linker `link.exe` not found'
      fix: The msvc target links only on Windows
    - <<: *cross-compiler-missing
      command: cargo build
      source: documented, rustc 1.95 source
      output: 'error: linker `acme-ld` not found'
      fix: Install it, or correct the linker setting

- id: rust/host-linker-for-target
  when:
    output: 'Relocations in generic ELF \(EM: 183\)|is incompatible with elf(?:64-x86-64|_x86_64)'
    command: --target[ =]aarch64-unknown-linux-gnu
  rank: root
  cause: The host's linker cannot link for aarch64.
  fixes:
    - run: '{{ install(''gcc-aarch64-linux-gnu'') }} && {{ command.env(''CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER'', ''aarch64-linux-gnu-gcc'') }}'
    - otherwise: true
      advice: Build with cross or cargo zigbuild, which bring a linker.
  examples:
    - &host-linker-for-target
      command: cargo build --target aarch64-unknown-linux-gnu
      exit: 101
      source: captured, binutils 2.40
      output: |
        /usr/bin/ld: a.o: Relocations in generic ELF (EM: 183)
        /usr/bin/ld: a.o: error adding symbols: file in wrong format
      fix: sudo apt install gcc-aarch64-linux-gnu && CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc cargo build --target aarch64-unknown-linux-gnu
    - { <<: *host-linker-for-target, machine: [macos], fix: 'Build with cross or cargo zigbuild, which' }

- id: rust/pkg-config-cross
  when:
    output: pkg-config has not been configured to support cross-compilation
  cause: A -sys crate needs its C library built for the target.
  fixes:
    - advice: Build with cross, turn on the crate's vendored feature, or set PKG_CONFIG_SYSROOT_DIR to the target's sysroot.
  examples:
    - command: cargo build --target aarch64-unknown-linux-gnu
      exit: 101
      source: documented, pkg-config crate 0.3 source
      output: |2
          pkg-config has not been configured to support cross-compilation.
      fix: PKG_CONFIG_SYSROOT_DIR

- id: rust/python-newer-than-pyo3
  when:
    output: Python interpreter version \([\d.]+\) is newer than PyO3's maximum supported version \((?<newest>[\d.]+)\)
  rank: root
  cause: This package supports Python only up to {{ newest }}.
  fixes:
    - advice: Use Python {{ newest }} (uv venv --python {{ newest }}), or upgrade the package to a release with wheels for yours.
    - run: "{{ command.env('PYO3_USE_ABI3_FORWARD_COMPATIBILITY', '1') }}"
  examples:
    - command: pip install pydantic-core==2.14.1
      source: documented, PyO3 0.22 source
      output: |2
          error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)
      fix: Use Python 3.12
      later_fixes: [PYO3_USE_ABI3_FORWARD_COMPATIBILITY=1 pip install pydantic-core==2.14.1]

- id: rust/getrandom-on-wasm
  when:
    output: wasm\S*-unknown-unknown targets? (?:is|are) not supported by default.*"(?<feature>js|wasm_js)"
  cause: getrandom needs its {{ feature }} feature in a browser.
  fixes:
    - run: cargo add {{ 'getrandom@0.2' if feature == 'js' else 'getrandom' }} --features {{ feature }} && {{ command }}
  examples:
    - command: cargo build --target wasm32-unknown-unknown
      exit: 101
      source: documented, getrandom 0.2 source
      output: |
        error: the wasm*-unknown-unknown targets are not supported by default, you may need to enable the "js" feature.
      fix: cargo add getrandom@0.2 --features js && cargo build --target wasm32-unknown-unknown

- id: rust/rustc-killed
  when:
    output: 'process didn''t exit successfully: `\S*rustc .*\(signal: 9, SIGKILL'
  cause: The compiler was killed, most likely for lack of memory.
  fixes:
    - run: "{{ command.env('CARGO_BUILD_JOBS', '1') }}"
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          process didn't exit successfully: `rustc --crate-name app --edition=2024 src/main.rs` (signal: 9, SIGKILL: kill)
      fix: CARGO_BUILD_JOBS=1 cargo build
