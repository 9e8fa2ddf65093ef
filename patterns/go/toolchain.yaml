- id: go/go-too-old
  when:
    output: requires go >= (?<version>[\d.]+\w*) \(running go [\d.]+; GOTOOLCHAIN=
  rank: root
  cause: This needs Go {{ version }}, and GOTOOLCHAIN forbids fetching it.
  fixes:
    - run: "{{ command.env('GOTOOLCHAIN', 'auto') }}"
      advice: Downloads Go {{ version }}.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        go: go.mod requires go >= 1.99 (running go 1.26.3; GOTOOLCHAIN=local)
      fix: GOTOOLCHAIN=auto go build

- id: go/go-predates-module
  when:
    output:
      - 'invalid go version ''(?<version>[\d.]+)'': must match format 1\.23'
      - 'go\.mod:\d+: unknown (?:directive|block type): (?:toolchain|tool|godebug)'
      - 'note: module requires Go (?<version>[\d.]+)'
      - go\.mod file indicates go (?<version>[\d.]+), but maximum (?:supported version|version supported)
  rank: root
  cause: The installed Go is older than the module needs.
  fixes:
    - run: '{{ switch_version(''go'', version) }} && {{ command }}'
    - advice: Upgrade Go to {{ version or 'a current release' }} from go.dev/dl; system packages are often too old.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        /home/dev/app/go.mod:3: invalid go version '1.22.0': must match format 1.23
      fix: Upgrade Go to 1.22.0

- id: go/toolchain-unavailable
  when:
    output: 'download go(?<version>[\d.]+) for \S+: toolchain not available'
  let:
    file: relative(find_up('go.mod')) or 'go.mod'
  cause: There is no Go release called {{ version }}.
  fixes:
    - if: version is matching('^1\\.\\d+$')
      run: perl -pi{{ backup(file) }} -e 's/^go 1\.\d+$/$&.0/' {{ file }} && {{ command }}
    - otherwise: true
      advice: Correct the go or toolchain line in go.mod to a released version, or install that Go yourself.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        go: download go1.99.0 for linux/amd64: toolchain not available
      fix: toolchain line

- id: go/language-version-old
  when:
    output: requires go(?<version>1\.\d+) or later \(-lang was set to go1\.\d+; check go\.mod\)
  cause: The code uses Go {{ version }}, but go.mod declares an older version.
  fixes:
    - run: go mod edit -go={{ version }} && {{ command }}
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        ./g.go:2:8: type parameter requires go1.18 or later (-lang was set to go1.16; check go.mod)
      fix: go mod edit -go=1.18 && go build

- id: go/goroot-wrong
  when:
    output:
      - '^go: cannot find GOROOT directory'
      - 'compile: version "go\S+" does not match go tool version'
      - '^go: no such tool "compile"'
  cause: GOROOT points to a missing or different Go installation.
  fixes:
    - run: unset GOROOT && {{ command }}
      fish: set -e GOROOT; {{ command }}
      advice: Remove it from your shell's start-up file too.
  examples:
    - command: go build
      exit: 2
      source: captured, go 1.26
      output: |
        go: cannot find GOROOT directory: /x
      fix: unset GOROOT && go build

- id: go/go-unpacked-over-old
  when:
    output: '/go/src/(?:runtime|internal)/\S+\.go:\d+:\d+: \w+ redeclared in this block'
  rank: root
  cause: A new Go was unpacked over an old one.
  fixes:
    - advice: Remove the Go folder (usually /usr/local/go), then unpack the release again.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        /usr/local/go/src/runtime/mbitmap.go:12:2: mallocHeaderSize redeclared in this block
      fix: unpack the release again

- id: go/gopath-wrong
  when:
    output:
      - '^go: GOPATH entry (?:is relative|cannot start with shell metacharacter)'
      - \$GOPATH/go\.mod exists but should not
  cause: GOPATH must be an absolute path, outside any module.
  fixes:
    - run: "{{ command.env('GOPATH', home ~ '/go') }}"
      advice: Correct or unset GOPATH in your shell's start-up file.
  examples:
    - command: go build
      exit: 2
      source: captured, go 1.26
      output: |
        go: GOPATH entry is relative; must be absolute path: "x".
      fix: GOPATH=/home/dev/go go build

- id: go/build-cache-unusable
  when:
    output:
      - ^build cache is (?:required, but could not be located|disabled by GOCACHE=off)
      - failed to initialize build cache at
  cause: Go has no build cache that it can write to.
  fixes:
    # Whoever owns the cache decides what goes into the program.
    - if: not exists('/tmp/go-build') or is_mine('/tmp/go-build')
      run: "{{ command.env('GOCACHE', '/tmp/go-build') }}"
    - otherwise: true
      advice: Set GOCACHE to a folder of your own.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        build cache is required, but could not be located: GOCACHE is not defined and neither $XDG_CACHE_HOME nor $HOME are defined
      fix: GOCACHE=/tmp/go-build go build

- id: go/module-cache-not-mine
  when:
    output: '^go: .*(?:mkdir|open) (?<folder>/\S*?)/pkg\b\S*: permission denied'
  cause: Go cannot write to its module cache in {{ folder }}.
  fixes:
    - run: "{{ take_ownership(folder ~ '/pkg') or (take_ownership(folder) if folder != home) }} && {{ command }}"
    - if: folder != home ~ '/go'
      otherwise: true
      run: "{{ command.env('GOPATH', home ~ '/go') }}"
    - otherwise: true
      advice: Take {{ folder }}/pkg back with chown, or set GOMODCACHE to a folder of your own.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        go: could not create module cache: mkdir /go/pkg/mod: permission denied
      fix: GOPATH=/home/dev/go go build

- id: go/install-folder-not-mine
  when:
    output: '^(?:\S+: )?go install \S+ (?:copying \S+ )?open /\S+: permission denied'
  cause: go install cannot write to the folder that GOBIN names.
  fixes:
    - run: "{{ command.env('GOBIN', home ~ '/go/bin') }}"
  examples:
    - command: go install .
      source: captured, go 1.26
      output: |
        app: go install app: copying /tmp/go-build3660325489/b001/exe/a.out: open /usr/local/bin/app: permission denied
      fix: GOBIN=/home/dev/go/bin go install .

- id: go/cgo-off
  when:
    output:
      - -race requires cgo
      - Binary was compiled with 'CGO_ENABLED=0', go-sqlite3 requires cgo
      - C source files not allowed when not using cgo
      - build constraints exclude all Go files in \S*(?:go-gl|sqlite|kafka|tree-sitter)
    unless:
      - 'C source files not allowed when not using cgo or SWIG: main'
  cause: This needs cgo, which is off.
  fixes:
    - if: command.name in ['go', 'make']
      run: '{{ command.env(''CGO_ENABLED'', ''1'') }}'
      advice: A C compiler must be installed.
    - otherwise: true
      advice: Rebuild the program with CGO_ENABLED=1 and a C compiler installed.
  examples:
    - command: go test -race
      exit: 2
      source: captured, go 1.26
      output: |
        go: -race requires cgo; enable cgo by setting CGO_ENABLED=1
      fix: CGO_ENABLED=1 go test -race

- id: go/cgo-cross-compiling
  when:
    output: ^# runtime/cgo\n(?s:.*)(?:gcc_\w+\.S|unrecognized command.line option|linux_syscall\.c)
    command: GO(?:OS|ARCH)=
  cause: cgo cannot cross-compile with the host's C compiler.
  fixes:
    - run: '{{ command.env(''CGO_ENABLED'', ''0'') }}'
      advice: If the code needs cgo, set CC to a cross compiler.
  examples:
    - command: GOARCH=arm64 go build
      source: captured, go 1.26
      output: |
        # runtime/cgo
        gcc_arm64.S: Assembler messages:
      fix: CGO_ENABLED=0 GOARCH=arm64 go build

- id: go/platform-unknown
  when:
    output: unsupported GOOS/GOARCH pair (?<os>\S+)/(?<arch>\S+)
  let:
    system: dictionary('go/systems')[os | lower] or closest(os, ['linux', 'darwin', 'windows']) or (os | lower)
    cpu: dictionary('go/architectures')[arch] or arch
  cause: Go does not know the platform {{ os }}/{{ arch }}.
  fixes:
    - if: (system != os or cpu != arch) and command.name == 'go'
      run: "{{ command.env('GOOS', system).env('GOARCH', cpu) }}"
    - otherwise: true
      run: go tool dist list
  examples:
    - command: GOOS=macos go build
      exit: 2
      source: captured, go 1.26
      output: |
        go: unsupported GOOS/GOARCH pair macos/amd64
      fix: GOARCH=amd64 GOOS=darwin go build

- id: go/vcs-stamping
  when:
    output: 'error obtaining VCS status: exit status'
  cause: Go cannot read the git status that it stamps into the binary.
  fixes:
    - if: command.name == 'go'
      run: '{{ command.after(command.subcommand, ''-buildvcs=false'') }}'
    # go env also knows the flags that go env -w has saved.
    - if: "'GOFLAGS=' not in command.text"
      otherwise: true
      run: GOFLAGS="$(go env GOFLAGS) -buildvcs=false" {{ command }}
    - otherwise: true
      advice: Add -buildvcs=false to your GOFLAGS.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        error obtaining VCS status: exit status 128
      fix: go build -buildvcs=false
    - command: make
      source: captured, go 1.26
      output: |
        error obtaining VCS status: exit status 128
      programs: [go]
      fix: GOFLAGS="$(go env GOFLAGS) -buildvcs=false" make

- id: go/old-x-sys
  when:
    output:
      - 'golang\.org/x/(?<name>sys)@\S+: //go:linkname must refer to declared function'
      - 'golang\.org/x/(?<name>tools)@\S+: invalid array length -delta \* delta'
      - 'link: golang\.org/x/(?<name>net)/\S+ invalid reference to syscall'
  rank: root
  cause: The pinned golang.org/x/{{ name }} is too old for this Go.
  fixes:
    - run: go get golang.org/x/{{ name }}@latest && {{ command }}
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        /home/dev/go/pkg/mod/golang.org/x/sys@v0.0.0-2020/unix/syscall_darwin.1_13.go:25:3: //go:linkname must refer to declared function or variable
      fix: go get golang.org/x/sys@latest && go build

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
      source: captured, golangci-lint (devel)
      output: |
        Error: can't load config: unsupported version of the configuration: "" See https://golangci-lint.run/docs/product/migration-guide for migration instructions
      fix: golangci-lint migrate && golangci-lint run

- id: go/generator-missing
  when:
    output:
      - '^(?<tool>protoc-gen-go(?:-grpc)?): program not found or is not executable'
      - '\.go:\d+: running "(?<tool>[\w-]+)": exec: "[\w-]+": executable file not found'
  let:
    row: lookup('tools', tool)
  cause: '{{ tool }} is not installed, or Go''s bin folder is not on PATH.'
  fixes:
    - if: row and not exists('~/go/bin/' ~ tool)
      run: go install {{ row | last }}@latest && env PATH="$(go env GOPATH)/bin:$PATH" {{ command }}
    - otherwise: true
      run: env PATH="$(go env GOPATH)/bin:$PATH" {{ command }}
  examples:
    - command: go generate
      source: captured, go 1.26
      output: |
        main.go:2: running "stringer": exec: "stringer": executable file not found in $PATH
      fix: go install golang.org/x/tools/cmd/stringer@latest && env PATH="$(go env GOPATH)/bin:$PATH" go generate
