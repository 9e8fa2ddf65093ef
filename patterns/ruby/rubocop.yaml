- id: ruby/rubocop-correctable
  when:
    output:
      - '\d+ offenses? detected, \d+ offenses? auto-?correctable'
      # Versions that do not count what they can correct.
      - '\.rb:\d+:\d+: C: (?:Layout/(?:Space|Empty|Trailing|Indent|Align|Extra)|Style/(?:StringLiterals|FrozenStringLiteralComment|HashSyntax)|Performance/)'
    also: 'offenses? detected'
    unless: 'offenses? corrected'
  cause: RuboCop found offences that it can correct by itself.
  fixes:
    - run: "{{ project.task('rubocop.* (?:-[aA]|--auto-?correct)') }} && {{ command }}"
    - if: command.name == 'rubocop'
      otherwise: true
      run: "{{ command.insert('-a') }}"
    - otherwise: true
      run: '{% if find_up("Gemfile") %}bundle exec {% endif %}rubocop -a && {{ command }}'
  examples:
    - &rubocop-correctable
      command: bundle exec rubocop
      source: documented, RuboCop 1.39.0 source
      output: 3 files inspected, 2 offenses detected, 2 offenses autocorrectable
      fix: bundle exec rubocop -a
    - { <<: *rubocop-correctable, files: { Makefile: "fix:\n\tbundle exec rubocop -a\n" }, fix: make fix && bundle exec rubocop }
    - command: script/lint
      source: documented, as printed in discourse/discourse
      output: |
        app.rb:1:1: C: Style/FrozenStringLiteralComment: Missing magic comment # frozen_string_literal: true.
        3 files inspected, 1 offense detected
      files: { Gemfile: '' }
      fix: bundle exec rubocop -a && script/lint
  near_misses:
    - command: rubocop -a
      output: |
        a.rb:1:1: C: Layout/SpaceAroundOperators: Surrounding space missing.
        3 files inspected, 2 offenses detected, 1 offense corrected
