- id: rust/no-default-toolchain
  when:
    output: rustup could not choose a version of \S+ to run
  rank: root
  cause: rustup has no default toolchain.
  fixes:
    - run: '{{ command.unsudo() }}'
    - otherwise: true
      run: rustup default stable && {{ command }}
  examples:
    - &no-default-toolchain
      command: cargo build
      source: captured, rustup 1.29
      output: |
        error: rustup could not choose a version of cargo to run, because one wasn't specified explicitly, and no default is configured.
      fix: rustup default stable && cargo build
    - { <<: *no-default-toolchain, command: sudo cargo build, fix: cargo build }

- id: rust/toolchain-missing
  when:
    output: '^error: (?:override )?toolchain ''(?<name>[^'']+)'' is not installed'
  let:
    channel: name | sub('-(x86_64|aarch64)-.*', '')
    meant: closest(channel, ['stable', 'nightly', 'beta'])
  cause: The toolchain {{ channel }} is not installed.
  fixes:
    - if: channel not in ['stable', 'nightly', 'beta']
      run: "{{ command.replace('+' ~ channel, '+' ~ meant) or command.replace(name, meant) if meant else none }}"
    - otherwise: true
      run: rustup toolchain install {{ channel }} && {{ command }}
  examples:
    - command: cargo +nightly build
      source: documented, rustup 1.29 source
      output: |
        error: toolchain 'nightly-x86_64-unknown-linux-gnu' is not installed
      fix: rustup toolchain install nightly && cargo +nightly build
    - command: cargo +nigthly build
      source: documented, rustup 1.29 source
      output: "error: toolchain 'nigthly' is not installed"
      fix: cargo +nightly build

- id: rust/component-missing
  when:
    output:
      - '^error: ''(?:cargo-)?(?<tool>fmt|rustfmt|clippy|miri|rust-analyzer)(?:-driver)?'' is not installed for the toolchain ''(?<toolchain>[^'']+)'''
      - '^error: Unknown binary ''(?<tool>rust-analyzer)'' in official toolchain ''(?<toolchain>[^'']+)'''
  let:
    component: '''rustfmt'' if tool == ''fmt'' else tool'
  cause: The component {{ component }} is not installed.
  fixes:
    - if: command.text is matching(' \\+')
      run: rustup component add {{ component }} --toolchain {{ toolchain }} && {{ command }}
    - otherwise: true
      run: rustup component add {{ component }} && {{ command }}
  examples:
    - &component-missing
      command: cargo fmt
      source: documented, rustup 1.29 source
      output: |
        error: 'cargo-fmt' is not installed for the toolchain 'stable-x86_64-unknown-linux-gnu'.
      fix: rustup component add rustfmt && cargo fmt
    - command: rust-analyzer
      source: captured, rustup 1.29
      output: "error: Unknown binary 'rust-analyzer' in official toolchain 'stable-x86_64-unknown-linux-gnu'."
      fix: rustup component add rust-analyzer && rust-analyzer
    - <<: *component-missing
      command: cargo +stable fmt
      fix: rustup component add rustfmt --toolchain stable-x86_64-unknown-linux-gnu && cargo +stable fmt

- id: rust/miri-needs-nightly
  when:
    output: the 'miri' component which provides the command 'cargo-miri' is not available
  cause: Miri exists only on nightly.
  fixes:
    - run: rustup toolchain install nightly --component miri && {{ command.insert('+nightly') }}
  examples:
    - command: cargo miri test
      source: captured, rustup 1.29
      output: |
        error: the 'miri' component which provides the command 'cargo-miri' is not available for the 'stable-x86_64-unknown-linux-gnu' toolchain
      fix: rustup toolchain install nightly --component miri && cargo +nightly miri test

- id: rust/source-component-missing
  when:
    output: 'does not exist, unable to build with the standard library, try:\s+rustup component add rust-src(?: --toolchain (?<toolchain>\S+))?'
  cause: Building the standard library needs the rust-src component.
  fixes:
    - run: rustup component add rust-src --toolchain {{ toolchain or 'nightly' }} && {{ command }}
  examples:
    - command: cargo +nightly build -Zbuild-std
      source: documented, cargo 1.95 source
      output: |
        error: "/home/dev/.rustup/library/Cargo.lock" does not exist, unable to build with the standard library, try:
                rustup component add rust-src
      fix: rustup component add rust-src --toolchain nightly && cargo +nightly build -Zbuild-std

- id: rust/toolchain-damaged
  when:
    output:
      - '^error: Missing manifest in toolchain ''(?<name>[^'']+)'''
      - binary, normally provided by the '\w+' component, is not applicable to the '(?<name>[^']+)'
      - '^error: failed to install component: ''[^'']+'', detected conflict'
  cause: The toolchain is only partly installed.
  fixes:
    - advice: Run rustup toolchain uninstall {{ name or '<name>' }}, then rustup toolchain install {{ name or '<name>' }}. Targets and components must be added again.
  examples:
    - command: rustc -V
      source: documented, rustup 1.29 source
      output: |
        error: Missing manifest in toolchain 'stable'
      fix: rustup toolchain uninstall stable
    - command: cargo build
      source: documented, rustup 1.29 source
      output: "error: the 'cargo' binary, normally provided by the 'cargo' component, is not applicable to the 'stable' toolchain"
      fix: Run rustup toolchain uninstall stable, then rustup
    - command: rustup update
      source: documented, rustup 1.29 source
      output: "error: failed to install component: 'rust-src', detected conflict: 'lib/rustlib/src'"
      fix: Run rustup toolchain uninstall <name>, then rustup

- id: rust/rustup-over-system-rust
  when:
    output: '^error: cannot install while Rust is installed'
  cause: Another Rust, from a package manager, is already on PATH.
  fixes:
    - advice: Uninstall that one (apt remove rustc, or brew uninstall rust), or set RUSTUP_INIT_SKIP_PATH_CHECK=yes.
  examples:
    - command: sh rustup-init.sh
      source: documented, rustup 1.29 source
      output: |
        error: cannot install while Rust is installed
      fix: RUSTUP_INIT_SKIP_PATH_CHECK

- id: rust/target-unknown
  when:
    output:
      - '[Cc]ould not find specification for target "(?<name>[^"]+)"'
      - '^error: toolchain ''[^'']+'' does not (?:support target|contain component ''rust-std'' for target) ''(?<name>[^'']+)'''
  let:
    meant: dictionary('rust/target-names')[name] or closest(name, ['wasm32-unknown-unknown', 'x86_64-unknown-linux-gnu', 'x86_64-unknown-linux-musl', 'aarch64-unknown-linux-gnu', 'aarch64-unknown-linux-musl', 'aarch64-apple-darwin', 'x86_64-apple-darwin', 'x86_64-pc-windows-gnu'])
  cause: Rust has no target called {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - otherwise: true
      advice: Use a full name from rustc --print target-list.
  examples:
    - &target-unknown
      command: rustup target add wasm
      source: captured, rustup 1.29
      output: |
        error: toolchain 'stable-x86_64-unknown-linux-gnu' does not support target 'wasm'
      fix: rustup target add wasm32-unknown-unknown
    - command: cargo build --target wasm
      exit: 101
      source: captured, cargo 1.95
      output: '  error: error loading target specification: could not find specification for target "wasm"'
      fix: cargo build --target wasm32-unknown-unknown
    - <<: *target-unknown
      command: rustup target add acme
      source: documented, rustup 1.29 source
      output: "error: toolchain 'stable-x86_64-unknown-linux-gnu' does not support target 'acme'"
      fix: Use a full name from rustc --print

- id: rust/target-missing
  when:
    output: the `(?<target>[\w.-]+)` target may not be installed
  rank: root
  cause: The standard library for {{ target }} is not installed.
  fixes:
    - run: rustup target add {{ target }} && {{ command }}
  examples:
    - command: cargo build --target wasm32-wasip1
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0463]: can't find crate for `std`
          = note: the `wasm32-wasip1` target may not be installed
      fix: rustup target add wasm32-wasip1 && cargo build --target wasm32-wasip1

- id: rust/needs-nightly
  when:
    output:
      - '^error\[E0554\]: `?#!\[feature\]`? may not be used on the \w+ release channel'
      - '^error: the (?:`-Z` flag|option `Z`) is only accepted on the nightly'
      - requires a nightly version of Cargo, but this is the `\w+` channel
      - flag is unstable, and only available on the nightly channel
  cause: This needs the nightly toolchain.
  fixes:
    - if: command.name in ['cargo', 'rustc']
      run: '{{ command.insert(''+nightly'') }}'
    - otherwise: true
      run: "{{ command.env('RUSTUP_TOOLCHAIN', 'nightly') }}"
    - run: rustup override set nightly && {{ command }}
      advice: Stays in force for this folder.
  examples:
    - &needs-nightly
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0554]: `#![feature]` may not be used on the stable release channel
      fix: cargo +nightly build
    - { <<: *needs-nightly, command: make, fix: RUSTUP_TOOLCHAIN=nightly make, later_fixes: [rustup override set nightly && make] }
    - command: cargo build -Zbuild-std
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the `-Z` flag is only accepted on the nightly channel of Cargo, but this is the `stable` channel'
      fix: cargo +nightly build -Zbuild-std
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: '  the cargo feature `codegen-backend` requires a nightly version of Cargo, but this is the `stable` channel'
      fix: cargo +nightly build
    - command: cargo build --artifact-dir x
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the `--artifact-dir` flag is unstable, and only available on the nightly channel of Cargo, but this is the `stable` channel'
      fix: cargo +nightly build --artifact-dir x

- id: rust/rust-too-old
  when:
    output:
      - rustc [\d.]+\S* is not supported by the following package
      - it requires rustc [\d.]+ or newer, while the currently active rustc
      - feature `edition20\d\d` is required
      - this version of Cargo is older than the `20\d\d` edition
      - lock file version (?:\d+ requires `-Znext-lockfile-bump`|`\d+` was found, but this version of Cargo)
      - '^error(?:\[E0658\]: |: expected one of |: .* (?:is|are) unstable).*\n\s*--> \S+[/\\]registry[/\\]src'
  let:
    version: output | capture('requires rustc ([\\d.]+)')
    pin: find_up('rust-toolchain.toml', 'rust-toolchain')
  rank: root
  cause: This needs a newer Rust{% if version %}{{ ' (' ~ version ~ ')' }}{% endif %} than the one in use.
  fixes:
    - if: pin and read(pin) is matching('\\d\\.\\d')
      advice: Raise the channel in {{ pin | basename }}, which pins the old one; rustup update alone will not change it.
    # An image's default toolchain is a numbered release, which an update leaves alone.
    - if: command.name in ['docker', 'podman']
      otherwise: true
      run: rustup default stable && {{ command }}
      advice: Or take a newer rust base image.
    - if: exists('/usr/share/doc/cargo') and not which('rustup')
      otherwise: true
      advice: This Rust is the system's package. Install a current one from rustup.rs, then run . ~/.cargo/env.
    - run: rustup update stable && {{ command }}
      otherwise: true
  examples:
    - &rust-too-old
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: rustc 1.95.0 is not supported by the following package:
          a@0.2.0 requires rustc 1.99
      fix: rustup update stable && cargo build
    - <<: *rust-too-old
      files: { rust-toolchain.toml: "[toolchain]\nchannel = \"1.70\"\n" }
      fix: Raise the channel in rust-toolchain.toml, which pins
    - command: cargo install tool
      exit: 101
      source: documented, cargo 1.95 source
      output: 'error: cannot install package `tool 2.0.0`, it requires rustc 1.85 or newer, while the currently active rustc version is 1.75.0'
      fix: rustup update stable && cargo install tool
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: '  feature `edition2024` is required'
      fix: rustup update stable && cargo build
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: '  this version of Cargo is older than the `2027` edition, and only supports `2015`, `2018`, `2021`, and `2024` editions.'
      fix: rustup update stable && cargo build
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: failed to parse lock file at: /home/dev/app/Cargo.lock
          lock file version `9` was found, but this version of Cargo does not understand this lock file, perhaps Cargo needs to be updated?
      fix: rustup update stable && cargo build
    - command: cargo build
      exit: 101
      source: documented, as printed in algorithmiaio/langpacks
      output: |
        error: expected one of `,` or `as`, found `::`
          --> /home/dev/.cargo/registry/src/example.com-1ecc/acme-0.3.3/src/lib.rs:6:9
      fix: rustup update stable && cargo build
    - <<: *rust-too-old
      files: { /usr/share/doc/cargo/: '' }
      fix: This Rust is the system's package. Install a current
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : RUN cargo build
         ---> Running in 0123456789ab
        error[E0658]: non-builtin inner attributes are unstable
         --> /usr/local/cargo/registry/src/example.com-1/lib-1.0.0/src/lib.rs:1:1
        The command '/bin/sh -c cargo build' returned a non-zero code: 101
      fix: 'In the Dockerfile, before the step that failed: RUN rustup default stable (Or'

- id: rust/edition-too-old
  when:
    output: '= help: (?:pass `--edition (?<edition>\d+)` to `rustc`|set `edition = "(?<edition2>\d+)"` in `Cargo\.toml`)'
    also:
      - ^error
  cause: The code uses syntax from a later edition of Rust.
  fixes:
    - if: command.name == 'rustc'
      run: '{{ command.insert(''--edition'', edition) }}'
    - run: perl -pi{{ backup('Cargo.toml') }} -e {{ 's/^edition *=.*/edition = "' ~ edition2 ~ '"/' }} Cargo.toml && {{ command }}
      if: edition2 and read('Cargo.toml') is matching('(?m)^edition *=')
      advice: Older code may need cargo fix --edition first.
      otherwise: true
    - otherwise: true
      advice: Raise the edition to {{ edition or edition2 }} under [package]; run cargo fix --edition first, which adapts the older code.
  examples:
    - command: rustc x.rs
      source: captured, cargo 1.95
      output: |
        error[E0670]: `async fn` is not permitted in Rust 2015
          = help: pass `--edition 2024` to `rustc`
      fix: rustc --edition 2024 x.rs
    - &edition-too-old
      command: cargo build
      exit: 101
      source: documented, rustc 1.95 source
      output: |
        error[E0670]: `async fn` is not permitted in Rust 2015
          = help: set `edition = "2024"` in `Cargo.toml`
      files: { Cargo.toml: "[package]\nedition = \"2015\"\n" }
      fix: perl -pi.bak -e 's/^edition *=.*/edition = "2024"/' Cargo.toml && cargo build
    - { <<: *edition-too-old, files: {}, fix: 'Raise the edition to 2024 under [package]' }

- id: rust/stale-artifacts
  when:
    output:
      - '^error\[E0514\]: found crate `\w+` compiled by an incompatible version of rustc'
      - '^error\[E0786\]: found invalid metadata files for crate'
  cause: The target folder holds damaged files, or those of another compiler.
  fixes:
    # A target folder that was named may be shared with other projects, and a bare cargo clean may empty another one.
    - if: not env('CARGO_TARGET_DIR') and command.text is not matching('--manifest-path|--target-dir|CARGO_TARGET_DIR|cargo install')
      run: cargo clean && {{ command }}
    - otherwise: true
      advice: Run cargo clean for that project; it empties the whole target folder, even a shared one.
  examples:
    - command: cargo build
      exit: 101
      source: documented, rustc 1.95 source
      output: |
        error[E0514]: found crate `serde` compiled by an incompatible version of rustc
      fix: cargo clean && cargo build
    - command: cargo build
      exit: 101
      source: documented, rustc 1.95 source
      output: |
        error[E0514]: found crate `serde` compiled by an incompatible version of rustc
      env:
        CARGO_TARGET_DIR: /home/dev/builds
      fix: even a shared one
    - command: cargo build
      exit: 101
      source: captured, rustc 1.95
      output: 'error[E0786]: found invalid metadata files for crate `x`'
      fix: cargo clean && cargo build

- id: rust/wrapper-missing
  when:
    output: could not execute process `\S*sccache .*\(never executed\)
  cause: cargo is set to compile through sccache, which is not installed.
  fixes:
    - run: "{{ command.env('RUSTC_WRAPPER', '') }}"
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: could not execute process `sccache rustc -vV` (never executed)
      fix: RUSTC_WRAPPER='' cargo build

- id: rust/target-folder-not-mine
  when:
    output: failed to (?:open|create directory|write):? `?(?<folder>/\S*?/(?:target|\.cargo))\b(?s:.*)Permission denied \(os error 13\)
  cause: '{{ folder }} belongs to another user, as after sudo or a container build.'
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
    - otherwise: true
      advice: If {{ folder | basename }} should be yours, take it back with chown; or set {{ 'CARGO_HOME' if '.cargo' in folder else 'CARGO_TARGET_DIR' }} to a folder of your own.
  examples:
    - &target-folder-not-mine
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: failed to open: /home/dev/app/target/debug/.cargo-lock

        Caused by:
          Permission denied (os error 13)
      files:
        target/: ''
      fix: sudo chown -R "$USER" target && cargo build
    - <<: *target-folder-not-mine
      source: documented, cargo 1.95 source
      output: |
        error: failed to open: /opt/app/target/debug/.cargo-lock

        Caused by:
          Permission denied (os error 13)
      files: {}
      fix: If target should be yours, take it

- id: rust/rust-needed-by-package
  when:
    output:
      - 'error: can''t find Rust compiler'
      - Cargo, the Rust package manager, is not installed or is not on PATH
  cause: No prebuilt wheel fits, and building the package needs Rust.
  fixes:
    - if: output is not matching('using pip version (?:\\d|1\\d|20)\\.') and not which('cargo')
      run: "{{ install('cargo') }} && {{ command }}"
      advice: Or take a newer release of the package, which may have a wheel.
    - run: '{{ python.pip }} install --upgrade pip && {{ command }}'
      advice: If no wheel fits even then, install Rust with rustup.
  examples:
    - &rust-needed-by-package
      command: pip install tokenizers
      source: documented, setuptools-rust 1.14 source
      output: |2
              error: can't find Rust compiler
      files:
        .venv/pyvenv.cfg: ''
      fix: sudo apt install cargo && pip install tokenizers
    - command: pip install .
      source: documented, contentauth/c2pa-python#4
      output: '      Cargo, the Rust package manager, is not installed or is not on PATH.'
      fix: sudo apt install cargo && pip install .
    - { <<: *rust-needed-by-package, programs: [cargo], fix: . .venv/bin/activate && pip install --upgrade pip && pip install tokenizers }
