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
    - advice: Upgrade Go to {{ version or 'a current release' }} from go.dev/dl, or use a newer golang image; system packages are often too old.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        /home/dev/app/go.mod:3: invalid go version '1.22.0': must match format 1.23
      fix: Upgrade Go to 1.22.0
    - command: go build
      source: captured, go 1.19
      output: |
        go: errors parsing go.mod:
        /home/dev/app/go.mod:3: unknown directive: toolchain
      fix: Upgrade Go to a current release from
    - command: go mod tidy
      source: captured, go 1.19
      output: 'go: go.mod file indicates go 1.21, but maximum version supported by tidy is 1.19'
      programs: [mise]
      fix: mise use go@1.21 && go mod tidy
    - command: go build
      source: documented, go 1.19.8 source
      output: 'note: module requires Go 1.21'
      fix: Upgrade Go to 1.21 from go.dev/dl, or use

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
    - command: go build
      source: documented, go 1.26.3 source
      output: 'go: download go1.22 for linux/amd64: toolchain not available'
      fix: perl -pi.bak -e 's/^go 1\.\d+$/$&.0/' go.mod && go build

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
    - command: go build
      source: documented, go 1.26.3 source
      output: 'compile: version "go1.21.5" does not match go tool version "go1.22.0"'
      fix: unset GOROOT && go build
    - command: go build
      source: captured, go 1.26
      output: 'go: no such tool "compile"'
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
    output: '^go: GOPATH entry (?:is relative|cannot start with shell metacharacter)'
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
      - 'open \S+/go-build/\S+: (?:operation not permitted|permission denied|read-only file system)'
  cause: Go has no build cache that it can write to.
  fixes:
    # Whoever owns the cache decides what goes into the program.
    - if: not exists('/tmp/go-build') or is_mine('/tmp/go-build')
      run: "{{ command.env('GOCACHE', '/tmp/go-build') }}"
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        build cache is required, but could not be located: GOCACHE is not defined and neither $XDG_CACHE_HOME nor $HOME are defined
      fix: GOCACHE=/tmp/go-build go build
    - command: go build
      source: documented, go 1.26.3 source
      output: 'failed to initialize build cache at /.cache/go-build: mkdir /.cache: permission denied'
      fix: GOCACHE=/tmp/go-build go build
    - command: go test ./...
      source: documented, as printed in entireio/external-agents
      output: 'pattern ./...: open /home/dev/.cache/go-build/4e/4e01-a: operation not permitted'
      fix: GOCACHE=/tmp/go-build go test ./...

- id: go/module-cache-not-mine
  when:
    output: '^go: .*(?:mkdir|open) (?<folder>/\S*?)/pkg\b\S*: permission denied'
  cause: Go cannot write to its module cache in {{ folder }}.
  fixes:
    - run: "{{ take_ownership(folder ~ '/pkg') or (take_ownership(folder) if folder != home) }} && {{ command }}"
    - if: folder != home ~ '/go'
      otherwise: true
      run: "{{ command.env('GOPATH', home ~ '/go') }}"
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        go: could not create module cache: mkdir /go/pkg/mod: permission denied
      fix: GOPATH=/home/dev/go go build
    - command: go build
      source: documented, go 1.26.3 source
      output: 'go: could not create module cache: mkdir /home/dev/go/pkg/mod: permission denied'
      files: { /home/dev/go/pkg/: '' }
      fix: sudo chown -R "$USER" ~/go/pkg && go build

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
    - command: ./app
      source: documented, go-sqlite3 1.14.16 source
      output: Binary was compiled with 'CGO_ENABLED=0', go-sqlite3 requires cgo to work. This is a stub
      fix: Rebuild the program with CGO_ENABLED=1 and a C
    - command: go build
      source: documented, go 1.26.3 source
      output: 'package example.com/x: C source files not allowed when not using cgo or SWIG: x.c'
      fix: CGO_ENABLED=1 go build
    - command: go build
      source: documented, go 1.26.3 source
      output: 'imports example.com/go-gl/gl: build constraints exclude all Go files in /home/dev/go/pkg/mod/example.com/go-gl/gl'
      fix: CGO_ENABLED=1 go build
  near_misses:
    - command: go build
      output: 'package app: C source files not allowed when not using cgo or SWIG: main.c'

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

- id: go/ran-for-other-platform
  when:
    output: 'fork/exec \S*/go-build\d+/\S+: exec format error'
  cause: GOOS or GOARCH names another platform, whose programs cannot run here.
  fixes:
    - if: command.name == 'go' and command.subcommand == 'test' and command.args == command.operands
      run: "{{ command.replace('test', 'vet') }}"
      advice: Checks that the code and its tests compile for that platform, and runs nothing.
    - advice: To run it here, unset GOOS and GOARCH, in the shell and with go env -u.
  examples:
    - command: GOOS=windows go test ./auth
      source: documented, as printed in entireio/git-sync
      output: 'fork/exec /tmp/go-build1234/b001/auth.test.exe: exec format error'
      fix: GOOS=windows go vet ./auth
      later_fixes: [unset GOOS and GOARCH]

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
  examples:
    - &platform-unknown
      command: GOOS=macos go build
      exit: 2
      source: captured, go 1.26
      output: |
        go: unsupported GOOS/GOARCH pair macos/amd64
      fix: GOARCH=amd64 GOOS=darwin go build
  near_misses:
    - { <<: *platform-unknown, command: make }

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
    - &vcs-stamping
      command: go build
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
    - { <<: *vcs-stamping, command: GOFLAGS=-mod=mod make, fix: Add -buildvcs=false to your GOFLAGS }

- id: go/old-x-sys
  when:
    output:
      - 'golang\.org/x/(?<name>sys)@\S+: //go:linkname must refer to declared function'
      - 'golang\.org/x/(?<name>tools)@\S+: invalid array length -delta \* delta'
      - 'link: golang\.org/x/(?<name>net)/\S+ invalid reference to syscall'
  rank: root
  cause: The pinned golang.org/x/{{ name }} is too old for this Go.
  fixes:
    - if: "'@' in command.text and name == 'tools'"
      run: "{{ command.env('GOTOOLCHAIN', 'go1.24.6') }}"
      advice: Builds the tool with the last Go that its dependency fits.
    - otherwise: true
      run: go get golang.org/x/{{ name }}@latest && {{ command }}
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        /home/dev/go/pkg/mod/golang.org/x/sys@v0.0.0-2020/unix/syscall_darwin.1_13.go:25:3: //go:linkname must refer to declared function or variable
      fix: go get golang.org/x/sys@latest && go build
    - command: go install example.com/tool@latest
      source: documented, cosmos72/gomacro#166
      output: '/home/dev/go/pkg/mod/golang.org/x/tools@v0.14.0/internal/tokeninternal/tokeninternal.go:78:9: invalid array length -delta * delta (constant -256 of type int64)'
      fix: GOTOOLCHAIN=go1.24.6 go install example.com/tool@latest
    - command: go build
      source: documented, go 1.26.3 source
      output: 'link: golang.org/x/net/internal/socket: invalid reference to syscall.recvmsg'
      fix: go get golang.org/x/net@latest && go build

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
    - command: protoc --go_out=. a.proto
      source: documented, protobuf 3.21.12 source
      output: 'protoc-gen-go: program not found or is not executable'
      files: { /home/dev/go/bin/protoc-gen-go*: '' }
      fix: env PATH="$(go env GOPATH)/bin:$PATH" protoc --go_out=. a.proto

- id: go/standard-library-too-old
  when:
    output:
      - 'unrecognized import path "(?<name>[a-z][\w/]*)"'
      - 'cannot find package "(?<name>[a-z][\w/]*)" in any of'
      - 'package (?<name>[a-z][\w/]*) is not in (?:std|GOROOT)'
      - '\.go:\d+(?::\d+)?: undefined: "?(?:\w+/)*(?<package>[a-z]\w*)"?\.(?<member>[A-Z]\w*)$'
      - cannot find module providing package (?<name>[a-z][\w/]*)$
      - undefined \(type \*?(?:\w+/)*(?<package>[a-z]+\.[A-Z]\w*) has no field or method (?<member>[A-Z]\w*)
    if: since
  let:
    since: dictionary('go/std-since')[name] if name else dictionary('go/api-since')[package ~ '.' ~ member]
    # What needs Go 1.9 today is likely to need far more once that is met.
    wanted: read(find_up('go.mod')) | capture('(?m)^go (\\S+)')
  rank: root
  cause: "{{ name or package ~ '.' ~ member }} came with Go 1.{{ since }}, and this Go is older."
  fixes:
    - if: (wanted | capture('^1\\.(\\d+)') or 0) | int >= since | int
      run: "{{ switch_version('go', wanted) }} && {{ command }}"
    - advice: Upgrade Go to a current release from go.dev/dl, or use a newer golang base image.
  examples:
    - command: go get example.com/x
      source: documented, as printed in spotify/docker-bigtable
      output: 'package math/bits: unrecognized import path "math/bits" (import path does not begin with hostname)'
      fix: Upgrade Go to a current release from
    - command: go build
      source: captured, go 1.19
      output: "main.go:2:8: cannot find package \"slices\" in any of:\n\t/usr/lib/go/src/slices (from $GOROOT)"
      fix: Upgrade Go to a current release from
    - command: go build
      source: captured, go 1.19
      output: 'main.go:2:8: package slices is not in GOROOT (/usr/lib/go/src/slices)'
      files: { go.mod: "module app\ngo 1.21\n" }
      programs: [mise]
      fix: mise use go@1.21 && go build
    - command: make
      exit: 2
      source: documented, as printed in gustavonalle/oc-cluster-up
      output: 'vendor/example.com/x/errors.go:9:10: undefined: errors.Is'
      fix: Upgrade Go to a current release from
    - command: go build
      source: documented, as printed in ipfs-search/ipfs-search
      output: 'build app: cannot load crypto/ed25519: cannot find module providing package crypto/ed25519'
      fix: Upgrade Go to a current release from go.dev/dl
    - command: go build
      exit: 2
      source: documented, as printed in jingweno/jqplay
      output: 'main.go:8: srv.Shutdown undefined (type *http.Server has no field or method Shutdown)'
      fix: Upgrade Go to a current release from go.dev/dl
  near_misses:
    - command: go build
      output: './main.go:9:10: undefined: config.Load'

- id: go/wrapper-removed
  when:
    output: '\bgo-wrapper: (?:command )?not found'
  rank: root
  cause: The golang images no longer have go-wrapper.
  fixes:
    - advice: Write go get -d ./... (go mod download in a module) for go-wrapper download, and go install for go-wrapper install.
  examples:
    - command: docker build .
      exit: 127
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : RUN go-wrapper download
         ---> Running in 0123456789ab
        /bin/sh: go-wrapper: not found
        The command '/bin/sh -c go-wrapper download' returned a non-zero code: 127
      fix: 'In the image: Write go get -d ./'
