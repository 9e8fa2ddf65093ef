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
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0432]: unresolved import `rand`
          = help: if you wanted to use a crate named `rand`, use `cargo add rand` to add it to your `Cargo.toml`
      fix: cargo add rand && cargo build
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0433]: cannot find module or crate `tokio` in this scope
      fix: cargo add tokio --features full && cargo build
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
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          = help: if you wanted to use a crate named `ledger`, use `cargo add ledger` to add it to your `Cargo.toml`
      files:
        ledger/Cargo.toml: ''
      fix: cargo add --path ledger && cargo build

- id: rust/derive-feature-off
  when:
    output:
      - '^error: cannot find derive macro `(?<macro>Serialize|Deserialize|Parser|Subcommand|Args|ValueEnum)` in this scope'
      - '^error\[E0433\]: cannot find `(?<macro>Serialize|Deserialize)` in `serde`'
    unless:
      - consider importing
  let:
    crate: '''serde'' if ''erialize'' in macro else ''clap'''
  cause: The derive feature of {{ crate }} is off.
  fixes:
    - run: cargo add {{ crate }} --features derive && {{ command }}
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: cannot find derive macro `Serialize` in this scope
      fix: cargo add serde --features derive && cargo build
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0433]: cannot find `Serialize` in `serde`
      fix: cargo add serde --features derive && cargo build

- id: rust/tokio-feature-off
  when:
    output:
      - (?:could not|cannot) find `(?:main|test|net|time|fs|sync|signal|process|spawn|select)` in `tokio`
      - The default runtime flavor is `multi_thread`, but the `rt-multi-thread` feature is disabled
      - 'The #\[tokio::main\] macro requires rt or rt-multi-thread'
  beats: rust/crate-not-added
  cause: The parts of tokio that the code uses are switched off.
  fixes:
    - run: cargo add tokio --features full && {{ command }}
  examples:
    - command: cargo run
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0433]: cannot find `main` in `tokio`
      fix: cargo add tokio --features full && cargo run

- id: rust/item-behind-feature
  when:
    output: the item is gated behind the `(?<feature>[\w-]+)` feature
  let:
    crate: output | capture('registry/src/[^/]+/([\\w-]+?)-\\d+\\.\\d')
  beats: rust/crate-not-added
  cause: The item needs the feature {{ feature }}, which is off.
  fixes:
    - run: cargo add {{ crate }} --features {{ feature }} && {{ command }}
    - if: command.name == 'cargo'
      otherwise: true
      run: '{{ command.after(command.subcommand, ''--features'', feature) }}'
  examples:
    - command: cargo build
      exit: 101
      source: documented, rustc 1.95 source
      output: |
        note: found an item that was configured out
           --> /home/dev/.cargo/registry/src/example.com-1949cf8c6b5b557f/reqwest-0.12.4/src/lib.rs:343:13
            = note: the item is gated behind the `blocking` feature
      fix: cargo add reqwest --features blocking && cargo build

- id: rust/method-behind-feature
  when:
    output: '^error\[E0599\]: no (?:function or associated item|method) named `(?:(?<uuid>(?:new|now)_v\d)` found for struct `(?:uuid::)?Uuid|json` found for struct `(?:reqwest::(?:blocking::)?)?(?:RequestBuilder|Response))'
    if: uuid or 'reqwest' in output or project.declares('reqwest')
  let:
    crate: '''uuid'' if uuid else ''reqwest'''
    feature: uuid[-2:] if uuid else 'json'
  cause: The {{ feature }} feature of {{ crate }} is off.
  fixes:
    - run: cargo add {{ crate }} --features {{ feature }} && {{ command }}
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0599]: no function or associated item named `new_v4` found for struct `Uuid` in the current scope
      fix: cargo add uuid --features v4 && cargo build

- id: rust/target-needs-features
  when:
    output: '^error: target `[^`]+` in package `[^`]+` requires the features: (?<names>.+)'
  cause: This target is built only with the features {{ names }}.
  fixes:
    - run: '{{ command.after(command.subcommand, ''--features'', names | captures(''`([^`]+)`'') | join('','')) }}'
  examples:
    - command: cargo run
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: target `a` in package `a` requires the features: `f`
      fix: cargo run --features f

- id: rust/feature-unknown
  when:
    output:
      - '^error: (?:the package ''[^'']+'' does not contain|none of the selected packages contains) (?:this feature|these features): (?<name>[\w/-]+)'
      - '^error: Package `[^`]+` does not have (?:the )?feature `(?<name>[^`]+)`'
  let:
    known: (toml(find_up('Cargo.toml')).features or {}) | list
  cause: The package has no feature {{ name }}.
  fixes:
    - run: '{{ command.replace(name, (output | capture(''(?:did you mean:|similarly named feature:) `?([\\w-]+)'')) or closest(name, known)) }}'
    - otherwise: true
      advice: Use one of those under [features] in Cargo.toml; a dependency's feature is written crate/feature.
  examples:
    - command: cargo build --features jsno
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: the package 'a' does not contain this feature: jsno
      files:
        Cargo.toml: "[features]\njson = []\n"
      fix: cargo build --features json

- id: rust/dependency-feature-unknown
  when:
    output:
      - depends on `(?<crate>[\w-]+)`,? with features?:? `(?<feature>[^`]+)` but `[\w-]+` does not have
      - '^error: unrecognized features? for crate (?<crate>[\w-]+): (?<feature>.+)'
  rank: root
  cause: This version of {{ crate }} has no feature {{ feature }}.
  fixes:
    - run: '{{ command.replace(output | capture(''unrecognized feature for crate \\S+ (\\S+)''), output | capture(''similar name exists: `([^`]+)`'')) }}'
    - advice: Correct or remove it in the features of {{ crate }} in Cargo.toml; cargo info {{ crate }} lists them.
      otherwise: true
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        package `app` depends on `serde` with feature `derives` but `serde` does not have that feature.
      fix: cargo info serde
    - command: cargo add smallvec --features const-new
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: unrecognized feature for crate smallvec: const-new
        help: a feature with a similar name exists: `const_new`
      fix: cargo add smallvec --features const_new

- id: rust/crate-unknown
  when:
    output:
      - '^error: no matching package (?:named `(?<name>[^`]+)` )?found'
      - '^error: (?:the crate|could not find) `(?<name>[^`]+)` (?:could not be found in registry|in registry)'
  let:
    meant: output | capture('(?:perhaps you meant:|similar names:)\\s+([\\w-]+)')
  cause: '{{ name or ''The crate'' }} was not found in the registry{% if ''offline'' in output %} cache{% endif %}.'
  fixes:
    - run: '{{ command.replace(''--frozen'', ''--locked'') or command.drop(''--offline'') }}'
    - if: "'directory source' in output and is_dir('vendor')"
      otherwise: true
      run: cargo vendor --no-delete && {{ command }}
      advice: May undo edits made in vendor/.
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - otherwise: true
      advice: Correct its name in Cargo.toml to {{ meant }}.
    - otherwise: true
      run: cargo search {{ name }}
      advice: Check its spelling in Cargo.toml.
  examples:
    - command: cargo build --offline
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: no matching package named `x` found
        As a reminder, you're using offline mode (--offline) which can sometimes cause surprising resolution failures
      fix: cargo build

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
  cause: No available version of {{ name }} matches {{ wanted }}.
  fixes:
    - if: "'directory source' in output and is_dir('vendor')"
      run: cargo vendor --no-delete && {{ command }}
      advice: May undo edits made in vendor/.
    - if: '''locked to'' in output or ''yanked'' in output'
      otherwise: true
      run: cargo update {{ name }} && {{ command }}
    - otherwise: true
      run: 'cargo add {{ name }}@{{ output | capture(''didn.t match: ([\\w.+-]+)'') }} && {{ command }}'
      advice: Changes the version in Cargo.toml.
    - otherwise: true
      advice: Change its version in Cargo.toml to one that exists; see cargo info {{ name }}.
  examples:
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: failed to select a version for the requirement `rand = "^9"`
        candidate versions found which didn't match: 0.9.2, 0.9.1, 0.9.0, ...
      fix: cargo add rand@0.9.2 && cargo build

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
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: failed to select a version for `serde`.
        all possible versions conflict with previously selected packages.
      fix: cargo update serde && cargo build

- id: rust/lockfile-outdated
  when:
    output: the lock file \S+ (?:needs to be updated but|because) --(?:locked|frozen) was passed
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
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: failed to parse lock file at: /home/dev/app/Cargo.lock
          TOML parse error at line 8, column 9
      fix: Mend the line

- id: rust/path-dependency-missing
  when:
    output:
      - failed to (?:load source|load manifest) for dependency `(?<name>[^`]+)`(?s:.*)failed to read `(?<file>[^`]+)`
      - failed to load manifest for workspace member `(?<name>[^`]+)`(?s:.*)failed to read `(?<file>[^`]+)`
  cause: Cargo.toml points to {{ file | dirname }}, where there is no crate.
  fixes:
    - if: exists('.gitmodules')
      # Only the empty ones: an update moves a checked-out submodule off the commit that is being worked on.
      run: git submodule update --init --recursive{% for it in git_submodules if not list(it) %} {{ it }}{% else %}{{ none }}{% endfor %} && {{ command }}
    - if: '''workspace member'' not in output'
      run: cargo add --path {{ (find_down(name ~ '/Cargo.toml') or glob('../' ~ name ~ '/Cargo.toml')) | only | dirname }} && {{ command }}
    - advice: Correct the path in Cargo.toml, or check out the missing folder or submodule.
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          failed to load source for dependency `x`
          failed to read `/home/dev/x/Cargo.toml`
      fix: Correct the path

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
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: current package believes it's in a workspace when it's not:
      fix: to members under [workspace]

- id: rust/workspace-dependency-missing
  when:
    output: '`(?:dependency\.|workspace\.dependencies\.)(?<name>[\w-]+)` was not found in `workspace\.dependencies`'
  cause: '{{ name }} is inherited from the workspace, which does not declare it.'
  fixes:
    - advice: Add {{ name }} under [workspace.dependencies] in the root Cargo.toml.
  examples:
    - command: cargo build
      exit: 101
      source: documented, cargo 1.95 source
      output: |2
          `dependency.serde` was not found in `workspace.dependencies`
      fix: '[workspace.dependencies]'

- id: rust/no-targets
  when:
    output: ^\s+no targets specified in the manifest
  cause: cargo finds neither src/main.rs nor src/lib.rs.
  fixes:
    - run: mkdir -p src && mv {{ (glob('main.rs') + glob('lib.rs')) | first }} src/ && {{ command }}
    - otherwise: true
      advice: Create src/main.rs or src/lib.rs, or name the file in a [[bin]] section. In a Dockerfile, copy src before building.
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |2
          no targets specified in the manifest
      files:
        main.rs: ''
      fix: mkdir -p src && mv main.rs src/ && cargo build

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
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0282]: type annotations needed for `Box<_>`
          --> /home/dev/.cargo/registry/src/example.com-6f17/time-0.3.30/src/format_description/parse/mod.rs:83:9
      fix: cargo update time && cargo build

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
    output:
      - '^error: (?:set `DATABASE_URL` to use query macros online|`DATABASE_URL` must be set)'
      - '`SQLX_OFFLINE=true` but there is no cached data for this query'
  cause: sqlx checks queries while compiling, and has no database or saved data.
  fixes:
    - if: '''no cached data'' in output'
      advice: With DATABASE_URL set and the database up, run cargo sqlx prepare. It replaces the saved queries in .sqlx.
    - if: exists('.sqlx')
      otherwise: true
      run: "{{ command.env('SQLX_OFFLINE', 'true') }}"
    - otherwise: true
      run: "{{ command.env('DATABASE_URL', '<url>') }}"
  examples:
    - command: cargo build
      exit: 101
      source: documented, sqlx 0.8 source
      output: |
        error: set `DATABASE_URL` to use query macros online, or run `cargo sqlx prepare` to update the query cache
      files:
        .sqlx/: ''
      fix: SQLX_OFFLINE=true cargo build

- id: rust/manifest-malformed
  when:
    output: '^error: (?<problem>.+)\n\s*--> (?<file>\S*Cargo\.toml):(?<line>\d+)'
  rank: general
  cause: '{{ file }} has a mistake on line {{ line }}: {{ problem }}.'
  fixes:
    - if: '''duplicate'' in problem'
      advice: Remove one of the two entries.
    - advice: Correct that line. Versions and names go in quotes, as in itoa = "1".
      otherwise: true
  examples:
    - command: cargo check
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: duplicate key
         --> Cargo.toml:8:1
      fix: Remove one of the two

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
    - command: cargo remove itao
      exit: 101
      source: captured, cargo 1.95
      output: 'error: the dependency `itao` could not be found in `dependencies`'
      files:
        Cargo.toml: |
          [dependencies]
          itoa = "1"
      fix: cargo remove itoa

- id: rust/optional-crate-off
  when:
    output:
      - '^error\[E043[23]\]: .*(?:import|crate|module) `(?<name>\w+)'
    program: cargo
    if: listed[crate].optional
  let:
    manifest: find_up('Cargo.toml')
    listed: toml(manifest).dependencies
    crate: name if name in listed else name | replace('_', '-')
  cause: '{{ crate }} is an optional dependency, and its feature is off.'
  fixes:
    - run: '{{ command.after(command.subcommand, ''--features'', crate) }}'
      if: '''dep:'' ~ crate not in read(manifest)'
    - run: '{{ command.after(command.subcommand, ''--all-features'') }}'
      otherwise: true
  examples:
    - command: cargo check
      exit: 101
      source: captured, cargo 1.95
      output: 'error[E0432]: unresolved import `itoa`'
      files:
        Cargo.toml: |
          [dependencies]
          itoa = { version = "1", optional = true }
      fix: cargo check --features itoa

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
    - command: rustc main.rs
      source: captured, rustc 1.95
      output: |
        error[E0432]: unresolved import `acme`
        help: you might be missing a crate named `acme`, add it to your project and import it in your code
      fix: cargo add acme
