- id: rust/uncommitted-changes
  when:
    output:
      - '^error: the working directory of this package has uncommitted changes'
      - '^error: \d+ files? in the working directory contains? changes that were not yet committed'
      - '^error: no VCS found for this package'
  cause: cargo will not do this over changes that git does not hold.
  fixes:
    - if: command.subcommand == 'package'
      run: '{{ command.after(''package'', ''--allow-dirty'') }}'
    - if: command.subcommand == 'publish'
      advice: Commit or ignore the listed files first. --allow-dirty would publish them for good, secrets included.
    - otherwise: true
      advice: Commit your work first, or pass {{ '--allow-no-vcs' if 'no VCS' in output else '--allow-dirty' }} to let cargo go on with no way back.
  examples:
    - command: cargo fix
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: the working directory of this package has uncommitted changes, and `cargo fix` can potentially perform destructive changes
      fix: pass --allow-dirty
    - command: cargo publish
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: the working directory of this package has uncommitted changes, and `cargo fix` can potentially perform destructive changes
      fix: secrets included
    - command: cargo package
      exit: 101
      source: captured, cargo 1.95
      output: 'error: 2 files in the working directory contain changes that were not yet committed into git:'
      fix: cargo package --allow-dirty
    - command: cargo fix
      exit: 101
      source: captured, cargo 1.95
      output: "error: no VCS found for this package and `cargo fix` can potentially perform destructive changes; if you'd like to suppress this error pass `--allow-no-vcs`"
      fix: Commit your work first, or pass --allow-no-vcs

- id: rust/not-logged-in
  when:
    output: 'no token found, please run `cargo login'
  cause: cargo has no token for the registry.
  fixes:
    - run: cargo login && {{ command }}
  examples:
    - command: cargo publish
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: no token found, please run `cargo login`
      fix: cargo login && cargo publish

- id: rust/version-already-published
  when:
    output: crate (?:version `[^`]+` is already uploaded|\S+@\S+ already exists on)
  cause: This version is already published, and cannot be replaced.
  fixes:
    - advice: Raise version in Cargo.toml, then publish again.
  examples:
    - command: cargo publish
      exit: 101
      source: documented, cargo 1.95 source
      output: |
        error: crate app@0.1.0 already exists on crates.io index
      fix: Raise version

- id: rust/publish-path-dependency
  when:
    output: all (?:path )?dependencies must have a version (?:requirement )?specified when (?:publishing|packaging)(?s:.*?)dependency `(?<name>[^`]+)`
  cause: The dependency {{ name }} has no version to publish with.
  fixes:
    - advice: Add version = "…" beside its path or git key in Cargo.toml, and publish {{ name }} first.
  examples:
    - command: cargo package
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: failed to verify manifest at `/home/dev/app/Cargo.toml`

        Caused by:
          all dependencies must have a version requirement specified when packaging.
          dependency `util` does not specify a version
      fix: Add version
