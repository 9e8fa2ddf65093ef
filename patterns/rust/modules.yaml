- id: rust/module-not-declared
  when:
    output:
      - to make use of source file (?<file>\S+), use `mod (?<name>\w+)`
      - could not find `(?<name>\w+)` in the crate root
    if: file or is_file('src/' ~ name ~ '.rs') or is_file('src/' ~ name ~ '/mod.rs')
  let:
    root: output | capture('--> (src/(?:main|lib)\\.rs)') or ('src/lib.rs' if exists('src/lib.rs') else 'src/main.rs')
  cause: src/{{ name }}.rs is not part of the crate until a mod line names it.
  fixes:
    - advice: Add mod {{ name }}; at the top of {{ root }}.
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0432]: unresolved import `crate::util`
        1 | use crate::util::f;
          |            ^^^^ could not find `util` in the crate root
      files:
        src/util.rs: ''
      fix: Add mod util; at the top of src/main.rs

- id: rust/module-file-missing
  when:
    output: to create the module `(?<name>\w+)`, create file "(?<file>[^"]+)"
  let:
    meant: closest_path(file) if (closest_path(file) | basename) not in ['main.rs', 'lib.rs', 'mod.rs']
  cause: mod {{ name }}; names a file that is not there.
  fixes:
    - advice: Correct the mod line to {{ meant | basename | stem }}, or rename {{ meant }} to {{ file }} if no other mod line names it.
    - advice: Create {{ file }}. If the module is declared elsewhere already, write use crate::{{ name }}; instead of mod.
      otherwise: true
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0583]: file not found for module `util`
          = help: to create the module `util`, create file "src/util.rs" or "src/util/mod.rs"
      fix: Create src/util.rs
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0583]: file not found for module `util`
          = help: to create the module `util`, create file "src/util.rs" or "src/util/mod.rs"
      files:
        src/utils.rs: ''
      fix: Correct the mod line to utils

- id: rust/use-forgotten
  when:
    output: 'help: (?:consider importing (?:this|one of these) \w+.*|trait `\w+` which provides `\w+` is implemented but not in scope.*|the following traits? (?:is|are) implemented but not in scope.*)\n[ |]*\n\s*\d+ \+ +use (?<item>[\w:]+);'
    also: ^error\[E0
    unless: cannot find value|similar name exists
  rank: fallback
  cause: '{{ item | split("::") | last }} is used without being imported.'
  fixes:
    - advice: Add use {{ item }}; at the top of the file.
  examples:
    - command: cargo build
      exit: 101
      source: captured, cargo 1.95
      output: |
        error[E0425]: cannot find type `HashMap` in this scope
        help: consider importing this struct
          |
        1 + use std::collections::HashMap;
      fix: use std::collections::HashMap;
