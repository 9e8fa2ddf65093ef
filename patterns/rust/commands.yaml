- id: rust/no-manifest
  when:
    output: '^error: could not find `Cargo\.toml` in'
  let:
    below: find_down('Cargo.toml') | first
  cause: There is no Cargo.toml here or above.
  fixes:
    - run: mv cargo.toml Cargo.toml && {{ command }}
      if: '''cargo.toml'' in list(''.'')'
    - run: cd {{ below | dirname }} && {{ command }}
      if: command.subcommand != 'publish'
      otherwise: true
    - if: (glob('*.rs') or glob('src/*.rs')) and cwd != home and command.subcommand != 'publish'
      otherwise: true
      run: cargo init && {{ command }}
    - otherwise: true
      advice: Change to the project's folder, or start one here with cargo init.
  examples:
    - &no-manifest
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: could not find `Cargo.toml` in `/home/dev/app` or any parent directory
      files:
        api/Cargo.toml: ''
      fix: cd api && cargo build
    - command: cargo publish
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: could not find `Cargo.toml` in `/home/dev/app` or any parent directory
      files:
        api/Cargo.toml: ''
      fix: Change to the project's folder
    - { <<: *no-manifest, files: { cargo.toml: '' }, fix: mv cargo.toml Cargo.toml && cargo build }
    - { <<: *no-manifest, files: { main.rs: '' }, fix: cargo init && cargo build }

- id: rust/subcommand-missing
  when:
    output: '^error: no such (?:sub)?command:? `?(?<name>[\w-]+)`?$'
  let:
    meant: output | capture('(?:similar name exists:|Did you mean) `([\\w-]+)`')
    row: lookup('tools', 'cargo-' ~ name)
  cause: cargo has no command {{ name }}{% if row %} installed{% endif %}.
  fixes:
    - if: name in ['fmt', 'clippy']
      run: rustup component add {{ 'rustfmt' if name == 'fmt' else name }} && {{ command }}
    - if: row
      otherwise: true
      run: cargo install --locked {{ package('cargo', row | last) }} && {{ command }}
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
  examples:
    - command: cargo biuld
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no such command: `biuld`
  
        help: a command with a similar name exists: `build`
      fix: cargo build
    - command: cargo watch -x run
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no such command: `watch`

        help: a command with a similar name exists: `fetch`

        help: view all installed commands with `cargo --list`
        help: find a package to install `watch` with `cargo search cargo-watch`
      fix: cargo install --locked cargo-watch && cargo watch -x run
    - &subcommand-missing
      command: cargo fmt
      exit: 101
      source: documented, cargo 1.95 source
      output: 'error: no such command: `fmt`'
      fix: rustup component add rustfmt && cargo fmt
  near_misses:
    - <<: *subcommand-missing
      command: cargo acme
      output: 'error: no such command: `acme`'

- id: rust/toolchain-prefix-without-rustup
  when:
    output: '^error: no such (?:sub)?command:? `\+(?<toolchain>[\w.-]+)`'
  cause: This cargo is not rustup's, so it does not understand +{{ toolchain }}.
  fixes:
    - run: "{{ command.drop('+' ~ toolchain).prefix('rustup', 'run', toolchain) }}"
    - advice: Install Rust with rustup, and put ~/.cargo/bin first on PATH.
  examples:
    - command: cargo +nightly build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no such command: `+nightly`
      fix: rustup run nightly cargo build
      later_fixes: ['Install Rust with rustup, and put ~/.cargo/bin']

- id: rust/arguments-need-separator
  when:
    output: '^error: (?:unexpected argument|Found argument) ''(?<word>-[^'']+)'' (?:found|which wasn''t expected)'
    command: \bcargo (?:\+\S+ )?(?:run|r|test|t|bench|clippy)\b
  let:
    typed: command.args | select('matching', '^' ~ word) | first
    meant: closest(word, ['--release', '--features', '--example', '--package', '--workspace', '--all-features', '--target'])
  cause: cargo took {{ word }} as its own; options for the program go after --.
  fixes:
    - run: '{{ command.replace(word, meant) }}'
    - otherwise: true
      run: '{{ command.replace(typed, ''--'', typed) }}'
  examples:
    - command: cargo run --port 1
      source: captured, cargo 1.95
      output: |
        error: unexpected argument '--port' found
  
          tip: to pass '--port' as a value, use '-- --port'
      fix: cargo run -- --port 1
    - command: cargo test --nocapture
      source: captured, cargo 1.95
      output: |
        error: unexpected argument '--nocapture' found
  
          tip: a similar argument exists: '--features'
      fix: cargo test -- --nocapture
    - command: cargo run --relase
      source: documented, cargo 1.95 source
      output: "error: unexpected argument '--relase' found"
      fix: cargo run --release

- id: rust/profile-as-argument
  when:
    output: '^error: unexpected argument ''(?<word>release|-release|--debug|debug|--prod|--dev)'' found'
    command: \bcargo (?:build|b|check|doc)\b
  cause: cargo builds for debugging by default, and optimised with --release.
  fixes:
    - run: '{{ command.drop(word) if ''de'' in word else command.replace(word, ''--release'') }}'
  examples:
    - command: cargo build release
      source: captured, cargo 1.95
      output: |
        error: unexpected argument 'release' found
      fix: cargo build --release

- id: rust/several-test-filters
  when:
    output: '^error: unexpected argument ''(?<word>\w[^'']*)'' found'
    command: \bcargo test\b
  cause: cargo test takes one name; several go after --.
  fixes:
    - run: '{{ command.replace(command.operands[1], ''--'', command.operands[1]) }}'
  examples:
    - command: cargo test a b
      source: captured, cargo 1.95
      output: |
        error: unexpected argument 'b' found
      fix: cargo test -- a b

- id: rust/which-binary
  when:
    output: '`cargo run` (?:could not determine which binary|requires that a project only have one)(?s:.*)available binaries: (?<names>.+)'
  let:
    binaries: names | split(', ')
    own: toml('Cargo.toml').package.name
    # Beside the application, a project often keeps tools that change its data.
    others: binaries | reject('eq', own) | reject('matching', 'migrat|seed|reset|drop|clean|purge|delete|deploy|release|publish|import|setup|init') | list
  cause: 'The project has several binaries: {{ names }}.'
  fixes:
    - if: own in binaries
      run: '{{ command.after(command.subcommand, ''--bin'', own) }}'
    - run: '{{ command.after(command.subcommand, ''--bin'', others[0]) }}'
    - run: '{{ command.after(command.subcommand, ''--bin'', others[1]) }}'
    - otherwise: true
      run: '{{ command.after(command.subcommand, ''--bin'', ''<name>'') }}'
  examples:
    - &which-binary
      command: cargo run
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: `cargo run` could not determine which binary to run. Use the `--bin` option to specify a binary, or the `default-run` manifest key.
        available binaries: a, b
      fix: cargo run --bin a
      later_fixes: [cargo run --bin b]
      proof:
        needs: cargo
        setup: |
          cargo init -q --vcs none; mkdir src/bin
          echo 'fn main() { println!("app got {}", std::env::args().nth(1).unwrap()) }' >src/main.rs
          echo 'fn main() {}' >src/bin/admin.rs
        command: cargo run -- serve
        check: grep -q 'app got serve' "$FIX_OUTPUT"
        proved: cargo 1.95
    - <<: *which-binary
      files: { Cargo.toml: "[package]\nname = \"b\"\n" }
      fix: cargo run --bin b
      later_fixes: [cargo run --bin a]
      # No binary has the package's name, and the first by name changes data.
      proof:
        needs: cargo
        setup: |
          cargo init -q --lib --vcs none; mkdir src/bin
          echo 'fn main() { std::fs::write("migrated", "").unwrap() }' >src/bin/migrate.rs
          echo 'fn main() { println!("serving") }' >src/bin/server.rs
        check: grep -q serving "$FIX_OUTPUT"; test ! -e migrated
        fix: 2
        proved: cargo 1.95
    - <<: *which-binary
      source: documented, cargo 1.95 source
      output: |
        error: `cargo run` could not determine which binary to run.
        available binaries: migrate, seed
      fix: cargo run --bin <name>
      later_fixes: []

- id: rust/target-name-unknown
  when:
    output: '^error: no (?<kind>bin|example|test|bench) target named `(?<name>[^`]+)`'
  let:
    listed: output | captures('(?m)^    ([\\w-]+)$')
    meant: (output | capture('(?:similar name exists:|Did you mean) `([^`]+)`')) or (name | basename | stem if name is matching('\\.rs$') else none) or closest(name, listed) or (listed | only)
  cause: There is no {{ kind }} target {{ name }}.
  fixes:
    - run: '{{ command.replace(''--bin'', ''--example'') }}'
      if: is_file('examples/' ~ name ~ '.rs')
    - run: '{{ command.replace(''--example'', ''--bin'') }}'
      if: is_file('src/bin/' ~ name ~ '.rs')
      otherwise: true
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - if: kind == 'test'
      otherwise: true
      run: '{{ command.drop(''--test'') }}'
      advice: --test names a file in tests/; a bare name filters tests.
  examples:
    - &target-name-unknown
      command: cargo run --bin b
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no bin target named `b` in default-run packages
  
        help: a target with a similar name exists: `a`
      fix: cargo run --bin a
    - command: cargo run --example b
      exit: 101
      source: captured, cargo 1.95
      output: 'error: no example target named `b` in default-run packages'
      files:
        src/bin/b.rs: ''
      fix: cargo run --bin b
    - { <<: *target-name-unknown, files: { examples/b.rs: '' }, fix: cargo run --example b }
    - command: cargo test --test parses
      exit: 101
      source: documented, cargo 1.95 source
      output: 'error: no test target named `parses` in default-run packages'
      fix: cargo test parses

- id: rust/package-name-unknown
  when:
    output:
      - '^error: package ID specification `(?<name>[^`]+)` (?:did not match any|matched no) packages'
      - '^error: package\(s\) `(?<name>[^`]+)` not found in workspace'
  cause: No package is called {{ name }}.
  fixes:
    - run: '{{ command.replace(name, (output | capture(''(?:similar name exists:|Did you mean) `([^`]+)`'')) or toml(find_down(name ~ ''/Cargo.toml'') | first).package.name) }}'
    - otherwise: true
      advice: Use the name from the package's Cargo.toml, not its folder; cargo tree --depth 0 --workspace lists them.
  examples:
    - command: cargo build -p b
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: package ID specification `b` did not match any packages
  
        help: a package with a similar name exists: `a`
      fix: cargo build -p a
    - command: cargo run -p b
      exit: 101
      source: captured, cargo 1.95
      output: 'error: package(s) `b` not found in workspace `/home/dev/app`'
      fix: Use the name from the package's Cargo.toml

- id: rust/package-ambiguous
  when:
    # Cargo 1.95 misspells the first word.
    output: specificationm? `(?<name>[^`]+)` is ambiguous(?s:.*?)\n\s+(?<first>\S+[@:]\d\S*)
  cause: Several versions of {{ name }} are in use.
  fixes:
    - run: '{{ command.replace(name, first) }}'
  examples:
    - command: cargo update syn
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: specificationm `syn` is ambiguous
        help: re-run this command with one of the following specifications
          syn@1.0.109
      fix: cargo update syn@1.0.109

- id: rust/which-package
  when:
    output: 'could not determine which package to modify.*\navailable packages: (?<first>[\w-]+)(?<rest>.*)'
  cause: 'This is a workspace; name the package to change: {{ first }}{% if rest %}{{ rest }}{% endif %}.'
  fixes:
    - run: '{{ command.append(''-p'', ''<package>'' if rest else first) }}'
  examples:
    - command: cargo add x
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: `cargo add` could not determine which package to modify. Use the `--package` option to specify a package.
        available packages: a, b
      fix: cargo add x -p <package>

- id: rust/virtual-manifest
  when:
    output:
      - found a virtual manifest at `.*` instead of a package manifest
      - is a virtual manifest, but this command requires running against an actual package
  let:
    member: find_down('src/main.rs') | first | dirname | dirname
  cause: This Cargo.toml is a workspace, and the command needs one package.
  fixes:
    - if: command.subcommand == 'install'
      run: '{{ command.option(''--path'', member or ''<member>'') }}'
    - otherwise: true
      run: '{{ command.after(command.subcommand, ''-p'', ''<package>'') }}'
  examples:
    - command: cargo install --path .
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: found a virtual manifest at `/home/dev/app/Cargo.toml` instead of a package manifest
      files:
        cli/src/main.rs: ''
      fix: cargo install --path cli
    - command: cargo rustdoc
      exit: 101
      source: documented, cargo 1.95 source
      output: 'error: manifest path `/home/dev/app/Cargo.toml` is a virtual manifest, but this command requires running against an actual package in this workspace'
      fix: cargo rustdoc -p <package>

- id: rust/no-binary
  when:
    output: '^error: a bin target must be available for `cargo run`'
  cause: This package is a library, with nothing to run.
  fixes:
    - run: '{{ command.after(command.subcommand, ''--example'', glob(''examples/*.rs'') | first | basename | stem) }}'
    - advice: Add src/main.rs with a main function, or run cargo test.
  examples:
    - &no-binary
      command: cargo run
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: a bin target must be available for `cargo run`
      fix: src/main.rs
    - { <<: *no-binary, files: { examples/demo.rs: '' }, fix: cargo run --example demo }

- id: rust/no-library
  when:
    output: '^error: no library targets found in package'
  cause: This package has no library.
  fixes:
    - run: '{{ command.replace(''--lib'', ''--bins'') }}'
  examples:
    - command: cargo test --lib
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no library targets found in package `a`
      fix: cargo test --bins

- id: rust/install-of-library
  when:
    output: there is nothing to install in `(?<name>[\w-]+)
  cause: '{{ name }} is a library; dependencies are added with cargo add.'
  fixes:
    - run: cargo add {{ name }}
  examples:
    - command: cargo install serde
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: there is nothing to install in `serde v1.0.200`, because it has no binaries
      fix: cargo add serde

- id: rust/install-needs-path
  when:
    output: '^error: [Uu]sing `cargo install` to install the binaries'
  cause: cargo install needs --path for the local package.
  fixes:
    - run: '{{ command.append(''--path'', ''.'') }}'
  examples:
    - command: cargo install
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: using `cargo install` to install the binaries from the package in current working directory is no longer supported, use `cargo install --path .` instead.
      fix: cargo install --path .

- id: rust/install-url
  when:
    output: '^error: invalid package name: `(?<url>https?://\S+)`'
  cause: A repository is installed with --git.
  fixes:
    - run: '{{ command.replace(url, ''--git'', url) }}'
  examples:
    - command: cargo install https://example.com/a.git
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: invalid package name: `https://example.com/a.git`
      fix: cargo install --git https://example.com/a.git

- id: rust/install-unlocked
  when:
    output: '^error: failed to compile `[^`]+`, intermediate artifacts'
    also:
      - error\[E0|Try re-running `?cargo install`? with `--locked`
    command: \bcargo install\b
    if: not command.has('--locked', '--path')
  rank: general
  cause: cargo install took newer dependencies than the crate was released with.
  fixes:
    - run: '{{ command.after(''install'', ''--locked'') }}'
  examples:
    - command: cargo install tool
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error[E0282]: type annotations needed for `Box<_>`
        error: failed to compile `tool v1.0.0`, intermediate artifacts can be found at `/tmp/cargo-installx`.
      fix: cargo install --locked tool

- id: rust/new-in-existing-folder
  when:
    output: '^error: destination `.+` already exists'
    command: \bcargo new\b
  cause: The folder exists; cargo init makes a package in place.
  fixes:
    - run: '{{ command.replace(''new'', ''init'') }}'
  examples:
    - command: cargo new src
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: destination `/home/dev/app/src` already exists
      fix: cargo init src

- id: rust/package-name-invalid
  when:
    output: '^error: (?:invalid character `.` in (?:package|crate) name: |invalid package name |the name )`(?<name>[^`]+)`'
    command: \bcargo (?:new|init)\b
  cause: '{{ name }} cannot be a package name.'
  fixes:
    - run: '{{ command.append(''--name'', (name | sub(''[^\\w-]+'', ''-'') | sub(''^(\\d|\\w+$)'', ''my-${1}''))) }}'
  examples:
    - command: cargo new 1a
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: invalid character `1` in package name: `1a`, the name cannot start with a digit
      fix: cargo new 1a --name my-1a

- id: rust/profile-unknown
  when:
    output:
      - '^error: profile `(?<name>[^`]+)` is not defined'
      - '^error: profile name `(?<name>debug)` is reserved'
  cause: There is no profile {{ name }}.
  fixes:
    - run: '{{ command.replace(name, closest(name, read(''Cargo.toml'') | captures(''\\[profile\\.([\\w-]+)'')) or (''dev'' if name is matching(''^de'') else ''release'')) }}'
  examples:
    - command: cargo build --profile prod
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: profile `prod` is not defined
      fix: cargo build --profile release
    - command: cargo build --profile debug
      exit: 101
      source: captured, cargo 1.95
      output: 'error: profile name `debug` is reserved'
      fix: cargo build --profile dev

- id: rust/manifest-path-is-folder
  when:
    output: '^error: (?:manifest path `.+` is a directory|the manifest-path must be a path to a Cargo\.toml)'
  cause: --manifest-path takes the Cargo.toml itself.
  fixes:
    - run: '{{ command.option(''--manifest-path'', (command.value(''--manifest-path'') | sub(''/$'', '''')) ~ ''/Cargo.toml'') }}'
  examples:
    - command: cargo build --manifest-path src
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: manifest path `src` is a directory but expected a file
      fix: cargo build --manifest-path src/Cargo.toml

- id: rust/option-one-dash
  when:
    output: '^error: unexpected argument ''-\w'' found'
    command: \bcargo .* -(?<word>release|workspace|locked|offline|all|target|lib|bin|example)\b
  rank: root
  cause: Long options of cargo take two dashes.
  fixes:
    - run: '{{ command.replace(''-'' ~ word, (''--'' ~ word) | flag) }}'
  examples:
    - command: cargo build -release
      source: captured, cargo 1.95
      output: 'error: unexpected argument ''-e'' found'
      fix: cargo build --release

- id: rust/file-as-argument
  when:
    output: '^error: unexpected argument ''(?<file>\S+\.rs)'' found'
    program: cargo
  cause: cargo builds the package, and takes no file name.
  fixes:
    - run: '{{ command.replace(file, ''--example'' if ''examples/'' in file else ''--bin'', file | basename | stem) }}'
      if: file is matching('(?:bin|examples)/')
    - run: '{{ command.drop(file) }}'
      if: find_up('Cargo.toml')
      otherwise: true
    - run: rustc {{ file }}
      otherwise: true
  examples:
    - &file-as-argument
      command: cargo build src/main.rs
      source: captured, cargo 1.95
      output: 'error: unexpected argument ''src/main.rs'' found'
      files:
        Cargo.toml: |
          [package]
          name = "app"
      fix: cargo build
    - { <<: *file-as-argument, files: {}, fix: rustc src/main.rs }
    - <<: *file-as-argument
      command: cargo build examples/demo.rs
      source: documented, cargo 1.95 source
      output: "error: unexpected argument 'examples/demo.rs' found"
      fix: cargo build --example demo

- id: rust/file-name-not-a-crate-name
  when:
    output: '^error: invalid character \S+ in crate name: `(?<name>[^`]+)`'
    program: rustc
  cause: rustc names the crate after the file, and {{ name }} cannot be a crate's name.
  fixes:
    - run: "{{ command.insert('--crate-name', name | capture('^(\\\\w+)')) }}"
  examples:
    - command: rustc a.b.rs
      source: captured, rustc 1.95
      output: "error: invalid character '.' in crate name: `a.b`"
      fix: rustc --crate-name a a.b.rs

- id: rust/fmt-has-no-workspace
  when:
    output: '^error: unexpected argument ''--workspace'' found'
    command: \bcargo (?:\+\S+ )?fmt\b
  rank: root
  cause: cargo fmt calls that option --all.
  fixes:
    - run: "{{ command.replace('--workspace', '--all') }}"
  examples:
    - command: cargo fmt --workspace
      exit: 2
      source: captured, cargo 1.95
      output: "error: unexpected argument '--workspace' found"
      fix: cargo fmt --all

- id: rust/source-missing
  when:
    output: '^error: couldn''t read `?(?<file>[^`:]+)`?: No such file or directory'
    program: rustc
  cause: There is no {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, meant_file(file)) }}'
  examples:
    - command: rustc main.rs
      source: captured, rustc 1.95
      output: "error: couldn't read `main.rs`: No such file or directory (os error 2)"
      files: { src/main.rs: '' }
      fix: rustc src/main.rs
