- id: rust/not-formatted
  when:
    output: ^Diff in \S+\.rs(?::| at line )\d+
  cause: The code is not formatted as rustfmt wants.
  fixes:
    - if: command.name not in ['cargo', 'rustfmt']
      run: "{{ project.task('cargo (?:\\\\+\\\\S+ )?fmt(?: --all)?(?:\\\\n|$)') }} && {{ command }}"
    - if: command.name in ['cargo', 'rustfmt']
      run: '{{ command.drop(''--check'') }}'
    - otherwise: true
      run: cargo fmt --all && {{ command }}
  examples:
    - &not-formatted
      command: cargo fmt --check
      source: captured, cargo 1.95
      output: |
        Diff in /home/dev/app/src/main.rs:1:
        - fn main(){ }
        +fn main() {}
      fix: cargo fmt
    - { <<: *not-formatted, command: make lint, fix: cargo fmt --all && make lint }
    - { <<: *not-formatted, command: make lint, files: { Makefile: "fmt:\n\tcargo fmt --all\n" }, fix: make fmt && make lint }

- id: rust/lint-fixable
  when:
    # Lints whose suggestion the compiler marks as safe to apply.
    output: >-
      `-D (?<lint>unused-(?:imports|mut|parens|braces)|clippy::(?:needless-(?:return|borrow|borrows-for-generic-args|lifetimes)|redundant-(?:closure|field-names|static-lifetimes)|collapsible-(?:if|else-if)|clone-on-copy|len-zero|uninlined-format-args|useless-(?:conversion|format|vec)|single-char-add-str|unnecessary-(?:cast|map-or)|manual-range-contains|derivable-impls))`
      implied by
    unless: '^error\[E\d'
  cause: Warnings are errors here, and cargo can mend {{ lint }} by itself.
  fixes:
    - run: "{{ project.task('clippy .*--fix') }} && {{ command }}"
    - otherwise: true
      run: cargo clippy --fix --allow-dirty --all-targets && {{ command }}
      advice: Edits the sources, uncommitted ones too.
  examples:
    - &lint-fixable
      command: cargo clippy -- -D warnings
      exit: 101
      source: captured, cargo 1.95
      output: |
        error: unneeded `return` statement
          = note: `-D clippy::needless-return` implied by `-D warnings`
      fix: cargo clippy --fix --allow-dirty --all-targets && cargo clippy -- -D warnings
    - <<: *lint-fixable
      files: { Makefile: "fix:\n\tcargo clippy --fix --allow-dirty\n" }
      fix: make fix && cargo clippy -- -D warnings
  near_misses:
    - command: cargo clippy -- -D warnings
      exit: 101
      output: |2
          = note: `-D unused-imports` implied by `-D warnings`
        error[E0308]: mismatched types
