- id: pkg/stow-target-exists
  when:
    output:
      - '^ *\* existing target is neither a link nor a directory: (?<file>.+)$'
      - '^ *\* cannot stow .+ over existing target (?<file>.+) since neither a link nor a directory'
  cause: '{{ file }} is already in the target folder, as a file of its own.'
  fixes:
    - advice: Compare each listed file with your package's copy and move it aside. stow --adopt keeps those files instead, and overwrites the package's copies.
  examples:
    - &stow-target-exists
      command: stow zsh
      source: captured, GNU Stow 2.3.1
      output: |
        WARNING! stowing zsh would cause conflicts:
          * existing target is neither a link nor a directory: .zshrc
        All operations aborted.
      fix: move it aside
    - <<: *stow-target-exists
      source: documented, as printed in shaheislam/dotfiles
      output: '  * cannot stow dotfiles/zsh/.zshrc over existing target .zshrc since neither a link nor a directory and --adopt not specified'
