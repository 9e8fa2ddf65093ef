- id: rust/crate-not-added
  when:
    output:
      - '^error(?:\[E043[23]\])?: (?:failed to resolve: )?(?:use of (?:undeclared crate or module|unresolved module or unlinked crate)|cannot find module or crate|maybe a missing crate|you might be missing crate) `(?<name>\w+)`'
      - '^error\[E0432\]: unresolved import `(?<name>\w+)[`:]'
      - '^error\[E0463\]: can''t find crate for `(?<name>\w+)`'
    if: row and not project.declares(crate) and not find_down(name ~ '.rs') and not find_down(name ~ '/mod.rs') and output is not matching('no `\\w+` in (the root|`' ~ name ~ ')|could not find `\\w+` in `' ~ name)
  let:
    row: lookup('crates', name)
    crate: name if (row | last) == '=' else row | last
    features: dictionary('rust/usual-features')[name]
  cause: The crate {{ crate }} is not in Cargo.toml.
  fixes:
    - if: command.name == 'rustc'
      advice: 'rustc does not fetch crates: run cargo init and cargo add {{ crate }}, then cargo run.'
    - otherwise: true
      run: cargo add {{ crate }} --features {{ features }} && {{ command }}
    - otherwise: true
      run: cargo add {{ crate }} && {{ command }}
  examples:
    - &crate-not-added
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0432]: unresolved import `rand`
          = help: if you wanted to use a crate named `rand`, use `cargo add rand` to add it to your `Cargo.toml`
      fix: cargo add rand && cargo build
      proof:
        needs: cargo
        network: true
        setup: |
          cargo init -q --vcs none
          echo 'fn main() { println!("{}", hex::encode("hi")) }' >src/main.rs
        command: cargo build
        check: target/debug/app | grep -x 6869
        fix: 3
        proved: cargo 1.95
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0433]: cannot find module or crate `tokio` in this scope
      fix: cargo add tokio --features full && cargo build
    - command: cargo check
      exit: 101
      source: captured, cargo 1.95
      output: "error[E0463]: can't find crate for `rand`"
      fix: cargo add rand && cargo check
    - <<: *crate-not-added
      command: rustc main.rs
      fix: 'rustc does not fetch crates: run cargo init and cargo add rand, then cargo run.'
  near_misses:
    - command: cargo build
      exit: 101
      output: |
        error[E0432]: unresolved import `crate::billing`

- id: rust/unfamiliar-crate-not-added
  when:
    output: if you wanted to use a crate named `(?<name>\w+)`, use `cargo add
    unless:
      - similar (?:name|path)|consider importing|to make use of source file
    if: not find_down(name ~ '.rs') and not find_down(name ~ '/mod.rs') and name not in ['io', 'fs', 'env', 'fmt', 'thread', 'mem', 'process', 'utils', 'util', 'models']
  let:
    local: find_down((name | replace('_', '?')) ~ '/Cargo.toml') or find_down((name | replace('_', '-')) ~ '/Cargo.toml') or glob('../' ~ name ~ '/Cargo.toml')
  rank: general
  cause: No crate {{ name }} is in Cargo.toml.
  fixes:
    - run: cargo add --path {{ local | first | dirname }} && {{ command }}
    - otherwise: true
      run: cargo add {{ package('cargo', name) }} && {{ command }}
  examples:
    - &unfamiliar-crate-not-added
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          = help: if you wanted to use a crate named `ledger`, use `cargo add ledger` to add it to your `Cargo.toml`
      files:
        ledger/Cargo.toml: ''
      fix: cargo add --path ledger && cargo build
      proof:
        needs: cargo
        network: true
        setup: |
          cargo init -q --vcs none
          echo 'fn main() { println!("{}", unicode_xid::UnicodeXID::is_xid_start(char::from(97))) }' >src/main.rs
        command: cargo build
        check: target/debug/app | grep -x true
        fix: 2
        proved: cargo 1.95
    - { <<: *unfamiliar-crate-not-added, files: {}, fix: cargo add ledger && cargo build }
  near_misses:
    - command: cargo build
      exit: 101
      output: |
        help: to make use of source file src/ledger.rs, use `mod ledger` in this file to declare the module
          = help: if you wanted to use a crate named `ledger`, use `cargo add ledger` to add it to your `Cargo.toml`

- id: rust/crate-unknown
  when:
    output: '^error: no matching package (?:named `(?<name>[^`]+)` )?found'
  let:
    meant: output | capture('(?:perhaps you meant:|similar names:)\\s+([\\w-]+)')
  cause: '{{ name or ''The crate'' }} was not found in the registry{% if ''offline'' in output %} cache{% endif %}.'
  fixes:
    - run: '{{ command.replace(''--frozen'', ''--locked'') or command.drop(''--offline'') }}'
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - otherwise: true
      advice: Correct its spelling under [dependencies] in Cargo.toml to {{ meant }}.
  examples:
    - command: cargo build --offline
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no matching package named `x` found
        As a reminder, you're using offline mode (--offline) which can sometimes cause surprising resolution failures
      fix: cargo build
    - &crate-unknown
      command: cargo add serd
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: no matching package named `serd` found
        perhaps you meant:      serde
      fix: cargo add serde
    - { <<: *crate-unknown, command: cargo build, fix: 'Correct its spelling under [dependencies] in Cargo.toml' }
  near_misses:
    - command: cargo add nosuchcratex
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the crate `nosuchcratex` could not be found in registry index.'

- id: rust/offline-download
  when:
    output: attempting to make an HTTP request, but (?<option>--offline|--frozen) was specified
  cause: A dependency is not in the cache, and {{ option }} forbids fetching it.
  fixes:
    - run: cargo fetch && {{ command }}
  examples:
    - command: cargo build --offline
      exit: 101
      source: documented, cargo 1.95 source
      output: |2
          attempting to make an HTTP request, but --offline was specified
      fix: cargo fetch && cargo build --offline

- id: rust/version-unavailable
  when:
    output: failed to select a version for the requirement `(?<name>[\w-]+) = "(?<wanted>[^"]+)"`
  let:
    manifest: toml(find_up('Cargo.toml')) or {}
    is_normal: name in (manifest.dependencies or [])
    table: >-
      none if is_normal else
      '--dev' if name in (manifest['dev-dependencies'] or []) else '--build' if name in (manifest['build-dependencies'] or [])
  cause: No available version of {{ name }} matches {{ wanted }}.
  fixes:
    - if: "'directory source' in output and is_dir('vendor')"
      run: cargo vendor --no-delete && {{ command }}
      advice: May undo edits made in vendor/.
    - if: '''locked to'' in output or ''yanked'' in output'
      otherwise: true
      run: cargo update {{ name }} && {{ command }}
    # cargo add changes only this package's own tables, and leaves a requirement that stands anywhere else.
    - if: is_normal or table or not manifest
      otherwise: true
      run: 'cargo add {% if table %}{{ table }} {% endif %}{{ name }}@{{ output | capture(''didn.t match: ([\\w.+-]+)'') }} && {{ command }}'
      advice: Changes the version in Cargo.toml.
  examples:
    - &version-unavailable
      command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: failed to select a version for the requirement `rand = "^9"`
        candidate versions found which didn't match: 0.9.2, 0.9.1, 0.9.0, ...
      fix: cargo add rand@0.9.2 && cargo build
      proof:
        needs: cargo
        network: true
        setup: |
          cargo init -q --vcs none
          printf '[dev-dependencies]\nitoa = "99"\n' >>Cargo.toml
          echo '#[test] fn one() { assert_eq!(itoa::Buffer::new().format(1), "1") }' >>src/main.rs
        command: cargo test
        check: grep -q '1 passed' "$FIX_OUTPUT"; test "$(grep -c itoa Cargo.toml)" = 1
        may_change: Cargo.toml
        fix: 3
        proved: cargo 1.95
    - <<: *version-unavailable
      output: 'error: failed to select a version for the requirement `rand = "^0.8"` (locked to 0.8.9)'
      fix: cargo update rand && cargo build
    - <<: *version-unavailable
      output: |
        error: failed to select a version for the requirement `rand = "^0.8"`
        location searched: directory source `/home/dev/app/vendor` (which is replacing registry `crates-io`)
      files: { vendor/: '' }
      fix: cargo vendor --no-delete && cargo build
    - <<: *version-unavailable
      files: { Cargo.toml: "[dev-dependencies]\nrand = \"9\"\n" }
      fix: cargo add --dev rand@0.9.2 && cargo build
    - <<: *version-unavailable
      files: { Cargo.toml: "[build-dependencies]\nrand = \"9\"\n" }
      fix: cargo add --build rand@0.9.2 && cargo build
  near_misses:
    - <<: *version-unavailable
      files: { Cargo.toml: "[workspace]\nmembers = [\"core\"]\n" }

- id: rust/version-conflict
  when:
    output: '^error: failed to select a version for `(?<name>[\w-]+)`'
  cause: Two dependencies need versions of {{ name }} that cannot be used together.
  fixes:
    - if: '''links to the native library'' in output'
      advice: 'Only one crate may link that native library: move the crates that use {{ name }} to releases that share one version.'
    - otherwise: true
      run: cargo update {{ name }} && {{ command }}
      advice: If it persists, loosen the pinned version in Cargo.toml.
  examples:
    - &version-conflict
      command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: failed to select a version for `serde`.
        all possible versions conflict with previously selected packages.
      fix: cargo update serde && cargo build
    - <<: *version-conflict
      output: |
        error: failed to select a version for `libsqlite3-sys`.
        the package `libsqlite3-sys` links to the native library `sqlite3`, but it conflicts with a previous package which links to `sqlite3` as well:
      fix: Only one crate may link that native

- id: rust/lockfile-outdated
  when:
    output: the lock file (?:\S+ )?(?:needs to be updated but|because) --(?:locked|frozen) was passed
  cause: Cargo.lock does not match Cargo.toml, and --locked forbids changing it.
  fixes:
    - if: command.subcommand != 'install'
      run: cargo update --workspace && {{ command }}
      advice: Then commit Cargo.lock.
    - run: '{{ command.drop(''--locked'', ''--frozen'') }}'
  examples:
    - command: cargo build --locked
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: cannot update the lock file /home/dev/app/Cargo.lock because --locked was passed to prevent this
      fix: cargo update --workspace && cargo build --locked
      later_fixes: [cargo build]

- id: rust/lockfile-damaged
  when:
    output: '^error: failed to parse lock file at: (?<file>.+)'
    unless:
      - lock file version
  cause: Cargo.lock is damaged, as by a merge conflict.
  fixes:
    - if: git.root
      advice: Take the committed one with git checkout HEAD -- {{ relative(file) }}; the next build adds what it lacks and keeps the other versions.
    - advice: Mend the line that the error names. Deleting it and running cargo generate-lockfile works too, but upgrades every dependency.
  examples:
    - &lockfile-damaged
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: failed to parse lock file at: /home/dev/app/Cargo.lock
          TOML parse error at line 8, column 9
      fix: Mend the line
    - { <<: *lockfile-damaged, files: { .git/HEAD: "ref: refs/heads/main\n" }, fix: Take the committed one with git checkout }
  near_misses:
    - command: cargo build
      exit: 101
      output: |
        error: failed to parse lock file at: /home/dev/app/Cargo.lock
          lock file version `9` was found, but this version of Cargo does not understand this lock file, perhaps Cargo needs to be updated?

- id: rust/path-dependency-missing
  when:
    output: failed to (?:load source|load manifest) for dependency `(?<name>[^`]+)`(?s:.*)failed to read `(?<file>[^`]+)`
  cause: Cargo.toml points to {{ file | dirname }}, where there is no crate.
  fixes:
    - if: exists('.gitmodules')
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - if: '''workspace member'' not in output'
      run: cargo add --path {{ (find_down(name ~ '/Cargo.toml') or glob('../' ~ name ~ '/Cargo.toml')) | only | dirname }} && {{ command }}
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          failed to load source for dependency `x`
          failed to read `/home/dev/x/Cargo.toml`
      fix: git submodule update --init --recursive x && cargo build
      files:
        .gitmodules: "[submodule \"x\"]\n\tpath = x\n"
        x/: ''
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          failed to load source for dependency `x`
          failed to read `/home/dev/x/Cargo.toml`
      fix: cargo add --path crates/x && cargo build
      files: {crates/x/Cargo.toml: ''}
  near_misses:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          failed to load source for dependency `x`
          failed to read `/home/dev/x/Cargo.toml`

- id: rust/not-a-workspace-member
  when:
    output: current package believes it's in a workspace when it's not
  let:
    member: output | capture('by adding `([^`]+)`')
  cause: The package lies inside a workspace that does not list it.
  fixes:
    - if: exists('Cargo.toml') and not command.has('--manifest-path')
      run: "{{ append_line('Cargo.toml', '[workspace]') }} && {{ command }}"
      advice: Makes the package stand alone.
    - advice: Add {{ member or 'it' }} to members under [workspace] in the root Cargo.toml.
  examples:
    - &not-a-workspace-member
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: current package believes it's in a workspace when it's not:
      fix: to members under [workspace]
    - { <<: *not-a-workspace-member, files: { Cargo.toml: "[package]\n" }, fix: "echo '[workspace]' >> Cargo.toml && cargo build" }

- id: rust/no-targets
  when:
    output: ^\s+no targets specified in the manifest
  cause: cargo finds neither src/main.rs nor src/lib.rs.
  fixes:
    - run: mkdir -p src && mv {{ (glob('main.rs') + glob('lib.rs')) | first }} src/ && {{ command }}
    - otherwise: true
      advice: Create src/main.rs or src/lib.rs, or name the file in a [[bin]] section. In a Dockerfile, copy src before building.
  examples:
    - &no-targets
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          no targets specified in the manifest
      files:
        main.rs: ''
      fix: mkdir -p src && mv main.rs src/ && cargo build
    - { <<: *no-targets, files: {}, fix: 'Create src/main.rs or src/lib.rs, or name the file' }

- id: rust/git-dependency-login
  when:
    output:
      - if the git CLI succeeds then `net\.git-fetch-with-cli` may help
      - failed to authenticate when downloading repository
  rank: root
  cause: cargo's built-in git cannot use your credentials or proxy settings.
  fixes:
    - run: "{{ command.env('CARGO_NET_GIT_FETCH_WITH_CLI', 'true') }}"
  examples:
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |2
          failed to authenticate when downloading repository
      fix: CARGO_NET_GIT_FETCH_WITH_CLI=true cargo build
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: '  if the git CLI succeeds then `net.git-fetch-with-cli` may help here'
      fix: CARGO_NET_GIT_FETCH_WITH_CLI=true cargo build

- id: rust/registry-unknown
  when:
    output: '(?:no index found for registry|registry index was not found in any configuration): `(?<name>[^`]+)`'
  cause: The registry {{ name }} is not configured.
  fixes:
    - advice: Add [registries.{{ name }}] with its index URL to .cargo/config.toml.
  examples:
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |2
          registry index was not found in any configuration: `corp`
      fix: '[registries.corp]'

- id: rust/download-flaky
  when:
    output:
      - \[(?:16|92)\] (?:Error|Stream error) in the HTTP/?2 framing layer
      - spurious network error.*\[28\] Timeout was reached
    also:
      - 'error: (?:failed to|download of)'
  cause: Downloads from the registry keep stalling.
  fixes:
    - run: "{{ command.env('CARGO_HTTP_TIMEOUT', '120').env('CARGO_HTTP_MULTIPLEXING', 'false') }}"
      advice: Behind a proxy, set HTTPS_PROXY.
  examples:
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        warning: spurious network error (2 tries remaining): [28] Timeout was reached
        error: failed to download from `https://example.com/a`
      fix: CARGO_HTTP_MULTIPLEXING=false CARGO_HTTP_TIMEOUT=120 cargo build
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: failed to download from `https://example.com/a`
          [16] Error in the HTTP2 framing layer
      fix: CARGO_HTTP_MULTIPLEXING=false CARGO_HTTP_TIMEOUT=120 cargo build

- id: rust/time-crate-too-old
  when:
    output: 'error\[E0282\]: type annotations needed for `Box<_>`\n\s+--> \S+/time-0\.3'
  rank: root
  cause: This release of the time crate does not compile on Rust 1.80 and later.
  fixes:
    - if: command.subcommand == 'install'
      run: '{{ command.drop(''--locked'') }}'
    - otherwise: true
      run: cargo update time && {{ command }}
  examples:
    - &time-crate-too-old
      command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0282]: type annotations needed for `Box<_>`
          --> /home/dev/.cargo/registry/src/example.com-6f17/time-0.3.30/src/format_description/parse/mod.rs:83:9
      fix: cargo update time && cargo build
    - { <<: *time-crate-too-old, command: cargo install --locked tool, fix: cargo install tool }

- id: rust/proc-macro2-too-old
  when:
    output: 'error\[E0635\]: unknown feature `(?<feature>proc_macro_span_shrink|stdsimd)`'
  let:
    crate: '''ahash'' if feature == ''stdsimd'' else ''proc-macro2'''
  rank: root
  cause: The locked {{ crate }} is too old for this nightly.
  fixes:
    - run: cargo update {{ crate }} && {{ command }}
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0635]: unknown feature `proc_macro_span_shrink`
      fix: cargo update proc-macro2 && cargo build

- id: rust/sqlx-needs-database
  when:
    output: '^error: (?:set `DATABASE_URL` to use query macros online|`DATABASE_URL` must be set)'
  cause: sqlx checks queries while compiling, and has no database or saved data.
  fixes:
    - if: exists('.sqlx')
      run: "{{ command.env('SQLX_OFFLINE', 'true') }}"
    - otherwise: true
      run: "{{ command.env('DATABASE_URL', '<url>') }}"
  examples:
    - &sqlx-needs-database
      command: cargo build
      exit: 101
      source: documented, sqlx 0.8 source
      output: |
        error: set `DATABASE_URL` to use query macros online, or run `cargo sqlx prepare` to update the query cache
      files:
        .sqlx/: ''
      fix: SQLX_OFFLINE=true cargo build
    - { <<: *sqlx-needs-database, files: {}, fix: DATABASE_URL=<url> cargo build }

- id: rust/remove-unknown
  when:
    output: '^error: the dependency `(?<name>[\w-]+)` could not be found in `dependencies`'
  let:
    manifest: toml(find_up('Cargo.toml'))
    meant: closest(name, manifest.dependencies | list)
  cause: '{{ name }} is not under [dependencies].'
  fixes:
    - run: '{{ command.append(''--dev'') }}'
      if: name in (manifest['dev-dependencies'] or [])
    - run: '{{ command.append(''--build'') }}'
      if: name in (manifest['build-dependencies'] or [])
      otherwise: true
    - advice: If you meant {{ meant }}, run cargo remove {{ meant }}.
      otherwise: true
  examples:
    - &remove-unknown
      command: cargo remove itao
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the dependency `itao` could not be found in `dependencies`'
      files:
        Cargo.toml: |
          [dependencies]
          itoa = "1"
      fix: cargo remove itoa
    - { <<: *remove-unknown, files: { Cargo.toml: "[dev-dependencies]\nitao = \"1\"\n" }, fix: cargo remove itao --dev }
    - { <<: *remove-unknown, files: { Cargo.toml: "[build-dependencies]\nitao = \"1\"\n" }, fix: cargo remove itao --build }

- id: rust/add-version-unknown
  when:
    output: the crate `(?<name>[\w-]+)@(?<version>[^`]+)` could not be found in registry index
  beats: rust/crate-unknown
  cause: The registry has no {{ name }} {{ version }}.
  fixes:
    - run: '{{ command.replace(name ~ ''@'' ~ version, name) }}'
      advice: Takes the latest version.
  examples:
    - command: cargo add itoa@99
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the crate `itoa@99` could not be found in registry index.'
      fix: cargo add itoa

- id: rust/rustc-lacks-crate
  when:
    output: you might be missing (?:a )?crate (?:named )?`(?<name>\w+)`
    program: rustc
  rank: general
  cause: rustc alone does not fetch or link crates such as {{ name }}.
  fixes:
    - run: cargo build
      if: project.declares(name)
    - advice: Make a package with cargo init, run cargo add {{ name }}, then cargo run.
      otherwise: true
  examples:
    - &rustc-lacks-crate
      command: rustc main.rs
      source: captured, rustc 1.95
      output: |
        error[E0432]: unresolved import `acme`
        help: you might be missing a crate named `acme`, add it to your project and import it in your code
      fix: cargo add acme
    - { <<: *rustc-lacks-crate, files: { Cargo.toml: "[dependencies]\nacme = \"1\"\n" }, fix: cargo build }
