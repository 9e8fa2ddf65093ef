- id: go/linter-built-with-old-go
  when:
    output: the Go language version \(go[\d.]+\) used to build golangci-lint is lower than the targeted
  cause: golangci-lint was built with an older Go than the project uses.
  fixes:
    - run: go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@latest && {{ command }}
      advice: Installs version 2, which cannot read a version 1 config.
  examples:
    - command: golangci-lint run
      exit: 3
      source: captured, golangci-lint 1.64
      output: |
        Error: can't load config: the Go language version (go1.23) used to build golangci-lint is lower than the targeted Go version (1.26)
      fix: go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@latest && golangci-lint run

- id: go/linter-config-old
  when:
    output: 'can''t load config: unsupported version of the configuration'
  cause: golangci-lint 2 does not read a version 1 configuration.
  fixes:
    - run: golangci-lint migrate && {{ command }}
  examples:
    - command: golangci-lint run
      exit: 3
      source: captured, golangci-lint 2.12
      output: |
        Error: can't load config: unsupported version of the configuration: "" See https://golangci-lint.run/docs/product/migration-guide for migration instructions
      fix: golangci-lint migrate && golangci-lint run

- id: go/not-formatted
  when:
    output:
      - '\.go:\d+:\d*:.* [Ff]ile is not .*\((?<tool>gofmt|gofumpt|goimports|gci|golines)\)$'
      - '^diff (?:-u )?\S+\.go\.orig \S+\.go$'
  let:
    files: >-
      (output | captures('(\\S+\\.go):\\d+:\\d*:.* [Ff]ile is not ') + output | captures('(?m)^diff .* (\\S+\\.go)$')) | unique | list
  cause: The code is not formatted as {{ tool or 'gofmt' }} wants.
  fixes:
    - run: "{{ project.task('(?:gofmt|gofumpt|goimports).* -\\\\w*w|\\\\bgo fmt|golangci-lint fmt') }} && {{ command }}"
    # Only version 2 counts its issues, and has fmt.
    - if: output is matching('\\d issues:')
      otherwise: true
      run: golangci-lint fmt && {{ command }}
    - if: command.name == 'golangci-lint'
      otherwise: true
      run: "{{ command.after('run', '--fix') }}"
    - if: tool not in ['gci', 'golines']
      otherwise: true
      run: "{{ tool or 'gofmt' }}{% if tool == 'gofmt' and 'with -s' in output %} -s{% endif %} -w {{ files }} && {{ command }}"
  examples:
    - &not-formatted
      command: golangci-lint run
      source: captured, golangci-lint 2.12
      output: |
        main.go:2:1: File is not properly formatted (gofmt)
        1 issues:
        * gofmt: 1
      fix: golangci-lint fmt && golangci-lint run
    - { <<: *not-formatted, files: { Makefile: "fmt:\n\tgofmt -w .\n" }, fix: make fmt && golangci-lint run }
    - { <<: *not-formatted, output: 'main.go:2:1: File is not properly formatted (gofmt)', fix: golangci-lint run --fix }
    - command: make lint
      exit: 2
      source: captured, go 1.26
      output: |
        diff main.go.orig main.go
        --- main.go.orig
        +++ main.go
      fix: gofmt -w main.go && make lint

- id: go/gofmt-takes-folders
  when:
    output: '^l?stat (?<typed>\S*/\.\.\.): no such file or directory'
    program: [gofmt, gofumpt, goimports]
  cause: '{{ command.name }} takes folders, which it searches to any depth, and no /... patterns.'
  fixes:
    - run: '{{ command.replace(typed, typed[:-4]) }}'
  examples:
    - command: gofmt -l ./...
      exit: 2
      source: captured, go 1.26
      output: 'lstat ./...: no such file or directory'
      fix: gofmt -l .
