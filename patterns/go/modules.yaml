- id: go/no-module
  when:
    output:
      - go\.mod file not found in current directory or any parent directory
      - '^go: cannot find main module'
      - directory prefix \S+ does not contain main module
    unless:
      - is no longer supported outside a module
  let:
    below: find_down('go.mod') | first
  cause: This folder is not inside a Go module.
  fixes:
    - run: cd {{ below | dirname }} && {{ command }}
    - if: cwd != home and find_down('*.go')
      otherwise: true
      run: go mod init {{ cwd | basename }} && go mod tidy && {{ command }}
    - otherwise: true
      advice: Change to the project's folder, or start a module here with go mod init <name>.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        go: go.mod file not found in current directory or any parent directory; see 'go help modules'
      files:
        main.go: ''
      fix: go mod init app && go mod tidy && go build
    - command: go build
      source: captured, go 1.26
      output: |
        go: go.mod file not found in current directory or any parent directory; see 'go help modules'
      files:
        /home/dev/try.go: ''
      env:
        PWD: /home/dev
      fix: go mod init <name>

- id: go/get-outside-module
  when:
    output: '''go get'' is no longer supported outside a module'
  let:
    target: command.operands | last
  cause: go get works only inside a module; programs are installed with go install.
  fixes:
    - if: not glob('*.go') or cwd == home
      run: "{{ (command.drop('-u', '-d') or command).replace('get', 'install').replace(target, target if '@' in target else target ~ '@latest') }}"
    - if: cwd != home
      run: go mod init {{ cwd | basename }} && {{ command }}
  examples:
    - command: go get -u example.com/x
      source: captured, go 1.26
      output: "go: go.mod file not found in current directory or any parent directory.\n\t'go get' is no longer supported outside a module.\n"
      fix: go install example.com/x@latest

- id: go/install-needs-version
  when:
    output:
      - '''go install'' requires a version when current directory is not in a module'
      - '^go install: version is required when current directory is not in a module'
      - no required module provides package \S+; to add it
    command: \bgo install (?:-\S+ )*(?<target>\w[\w-]*\.\w[^\s@]+)$
  beats: go/module-not-required
  cause: go install needs a version for a program outside this module.
  fixes:
    - run: '{{ command.replace(target, target ~ ''@latest'') }}'
  examples:
    - command: go install example.com/x
      source: captured, go 1.26
      output: |
        go: 'go install' requires a version when current directory is not in a module
      fix: go install example.com/x@latest

- id: go/init-needs-name
  when:
    output: '^go: cannot determine module path for source directory'
  cause: go mod init needs a module name.
  fixes:
    - run: '{{ command.append(cwd | basename) }}'
  examples:
    - command: go mod init
      source: captured, go 1.26
      output: |
        go: cannot determine module path for source directory /home/dev/app (outside GOPATH, module path must be specified)
      fix: go mod init app

- id: go/already-a-module
  when:
    output: '^go(?: mod init)?: \S+go\.mod already exists'
  cause: This folder is already a module.
  fixes:
    - run: go mod tidy
    - run: go mod edit -module {{ command.operands[2] }}
      advice: Renames the module, but not its imports.
  examples:
    - command: go mod init app
      source: captured, go 1.26
      output: |
        go: /home/dev/app/go.mod already exists
      fix: go mod tidy

- id: go/module-not-required
  when:
    output: no required module provides package (?<name>[^\s;:]+); to add it
  cause: go.mod does not require the module that has {{ name }}.
  fixes:
    - run: go get {{ package('go', name) }} && {{ command }}
    - run: go mod tidy && {{ command }}
  examples:
    - command: go build
      source: captured, go 1.26
      output: "g.go:2:8: no required module provides package example.com/x/y; to add it:\n\tgo get example.com/x/y\n"
      fix: go get example.com/x/y && go build

- id: go/go-sum-incomplete
  when:
    output:
      - 'missing go\.sum entry(?: for|;)'
      - '^go: updates to go\.(?:mod|sum) needed'
      - is replaced but not required
  cause: go.mod and go.sum are behind the code's imports.
  fixes:
    - run: go mod tidy && {{ command }}
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        g.go:2:8: missing go.sum entry for module providing package example.com/x/y (imported by app); to add:
      fix: go mod tidy && go build

- id: go/checksum-mismatch
  when:
    output: 'verifying (?<module>\S+): checksum mismatch'
  cause: The download of {{ module }} differs from the recorded checksum.
  fixes:
    - advice: If only your copy is damaged, go clean -modcache mends it. Otherwise the tag was moved or tampered with, so check before you change go.sum.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        verifying example.com/x@v1.0.0: checksum mismatch
      fix: go clean -modcache

- id: go/go-sum-conflict
  when:
    output: '^(?:go: )?malformed go\.sum:'
  let:
    file: relative(find_up('go.sum')) or 'go.sum'
  cause: go.sum is damaged, as by a merge conflict.
  fixes:
    - run: perl -ni{{ backup(file) }} -e 'print if /^\S+ v\S+ h1:/' {{ file }} && go mod tidy && {{ command }}
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        malformed go.sum:
        /home/dev/app/go.sum:1: wrong number of fields 2
      fix: perl -ni.bak -e 'print if /^\S+ v\S+ h1:/' go.sum && go mod tidy && go build

- id: go/vendor-stale
  when:
    output:
      - '^go: inconsistent vendoring in'
      - import lookup disabled by -mod=vendor
      - cannot find package .* in:\n\s+\S+/vendor/
  cause: The vendor folder does not match go.mod.
  fixes:
    - if: '''go work vendor'' in output'
      run: go work vendor && {{ command }}
      advice: Undoes any edits made in vendor/.
    - if: '''lookup disabled'' in output'
      otherwise: true
      run: go mod tidy && go mod vendor && {{ command }}
      advice: Undoes any edits made in vendor/.
    - otherwise: true
      run: go mod vendor && {{ command }}
      advice: Undoes any edits made in vendor/.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        go: inconsistent vendoring in /home/dev/app:
      fix: go mod vendor && go build

- id: go/private-module
  when:
    output:
      - '(?:^go: |\s)(?<module>[\w.-]+\.\w+/[\w.-]+)\S*: (?:verifying (?:module|go\.mod): .*reading https://\S+: (?:404|410))'
      - '(?:^go: |\s)(?:module )?(?<module>[\w.-]+\.\w+/[\w.-]+)\S*: (?:invalid version: |reading .*)?git (?:ls-remote|fetch) (?s:.*)terminal prompts disabled'
  let:
    host: module | split('/') | first
    saved: (read('~/.config/go/env') ~ read('~/Library/Application Support/go/env')) | capture('(?m)^GOPRIVATE=(.+)')
    private: "[env('GOPRIVATE') or saved, module] | select | join(',')"
  rank: root
  cause: '{{ module }} looks private, and go is fetching it as a public module.'
  fixes:
    # A mistyped or just published public module fails alike, and GOPRIVATE turns off its checksum lookup.
    - advice: If it is private, set GOPRIVATE={{ private }} (go env -w keeps it), which skips the proxy and the checksum database.
    - if: "'prompts disabled' in output"
      advice: Give git a login for {{ host }}, or use SSH with git config --global url.git@{{ host }}:.insteadOf https://{{ host }}/
  examples:
    - command: go mod tidy
      source: captured, go 1.26
      output: |
        go: app imports
        	example.com/team/x: example.com/team/x@v1.0.0: verifying module: example.com/team/x@v1.0.0: reading https://sum.example.com/lookup/example.com/team/x@v1.0.0: 404 File not found
      fix: GOPRIVATE=example.com/team
    - command: go mod tidy
      source: captured, go 1.26
      output: |
        go: app imports
        	example.com/team/x: example.com/team/x@v1.0.0: verifying module: example.com/team/x@v1.0.0: reading https://sum.example.com/lookup/example.com/team/x@v1.0.0: 404 File not found
      env:
        GOPRIVATE: example.com/other
      fix: GOPRIVATE=example.com/other,example.com/team

- id: go/module-renamed
  when:
    output: 'module declares its path as: (?<new>\S+)\s+but was required as: (?<old>\S+)'
  let:
    typed: command.args | select('matching', '^' ~ (old | escape_regex)) | first
  cause: The module {{ old }} calls itself {{ new }}.
  fixes:
    - if: typed
      run: '{{ command.replace(typed, typed | replace(old, new)) }}'
    - otherwise: true
      advice: 'Import it as {{ new }}, or add: replace {{ old }} => {{ new }} <version> to go.mod.'
  examples:
    - command: go get example.com/old
      source: documented, go 1.26.3 source
      output: "\tmodule declares its path as: example.com/new\n\t        but was required as: example.com/old\n"
      fix: go get example.com/new

- id: go/major-version-suffix
  when:
    output:
      - '(?<module>[\w.-]+\.\w+/[\w./-]+)@v(?<major>\d+)\S*: invalid version: .*(?:module path must match major version|major version must be compatible)'
      - 'require (?<module>\S+): version "v(?<major>\d+)\S*" invalid: should be v0 or v1'
  let:
    typed: command.args | select('matching', '@') | first
  cause: From v2 on, the major version is part of the module path.
  fixes:
    - if: typed
      run: '{{ command.replace(typed, typed | replace(''@'', ''/v'' ~ major ~ ''@'')) }}'
    - otherwise: true
      advice: Write it as {{ module }}/v{{ major }} in go.mod and in imports.
  examples:
    - command: go get example.com/x@v2.1.0
      source: documented, go 1.26.3 source
      output: |
        go: example.com/x@v2.1.0: invalid version: module contains a go.mod file, so module path must match major version ("example.com/x/v2")
      fix: go get example.com/x/v2@v2.1.0

- id: go/revision-unknown
  when:
    output: '(?<module>[\w.-]+\.\w+/[\w./-]+)@(?<version>[^\s:]+): (?:invalid version|reading \S+ at revision \S+): unknown revision'
  let:
    typed: command.args | select('matching', '@') | first
  cause: '{{ module }} has no version {{ version }}, or is private.'
  fixes:
    - if: typed and version is matching('^\\d+\\.')
      run: '{{ command.replace(typed, typed | replace(''@'', ''@v'')) }}'
    - otherwise: true
      run: go list -m -versions {{ module }}
      advice: Pick one of these; for a private module, set GOPRIVATE.
    - if: typed
      run: "{{ command.replace(typed, typed | sub('@.*', '@latest')) }}"
  examples:
    - command: go get example.com/x.git@1.2.0
      source: captured, go 1.26
      output: |
        go: example.com/x.git@1.2.0: invalid version: unknown revision 1.2.0
      fix: go get example.com/x.git@v1.2.0

- id: go/url-as-module
  when:
    output: (?:malformed (?:module|import) path "https?:|argument must be a clean package path|invalid char ':')
    command: \bgo .*\s(?<url>https?://\S+)
  cause: A module path has no https:// in front.
  fixes:
    - run: '{{ command.replace(url, url | sub(''^https?://|\\.git$|/$'', '''')) }}'
  examples:
    - command: go get https://example.com/x
      source: captured, go 1.26
      output: |
        go: malformed module path "https:/example.com/x": invalid char ':'
      fix: go get example.com/x

- id: go/package-not-in-module
  when:
    output: module (?<module>[^\s@]+)@\S+ found \([^)]+\), but does not contain package (?<name>\S+)
  cause: That version of {{ module }} has no package {{ name }}.
  fixes:
    - advice: 'Check the path: the package may have moved, or be under a /v2 or /cmd/… path. Otherwise pin a version that has it.'
  examples:
    - command: go install example.com/x@latest
      source: documented, go 1.26.3 source
      output: |
        go: example.com/x@latest: module example.com/x@latest found (v1.2.0), but does not contain package example.com/x
      fix: /cmd/

- id: go/ambiguous-import
  when:
    output: 'ambiguous import: found package \S+ in multiple modules:\n\s+(?<module>\S+) v'
  cause: An old {{ module }} still holds a package that has become its own module.
  fixes:
    - run: go get {{ module }}@latest && go mod tidy && {{ command }}
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: "main.go:4:2: ambiguous import: found package example.com/x/rpc in multiple modules:\n\texample.com/x v0.1.0 (/home/dev/go/pkg/mod/example.com/x@v0.1.0/rpc)\n"
      fix: go get example.com/x@latest && go mod tidy && go build

- id: go/replacement-missing
  when:
    output:
      - replacement directory (?<folder>\S+) does not exist
      - '\(replaced by (?<folder>[./]\S*)\): reading \S+go\.mod: .*no such file'
  cause: go.mod replaces a module with {{ folder }}, which is not there.
  fixes:
    - advice: Check out that folder, correct the replace line in go.mod, or drop it with go mod edit -dropreplace=<module>.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        main.go:2:8: example.com/x@v1.0.0: replacement directory ../x does not exist
      fix: -dropreplace

- id: go/install-with-replace
  when:
    output: The go\.mod file for the module providing named packages contains one or\s+more (?:replace|exclude) directives
  cause: go install …@version cannot build a module that has replace directives.
  fixes:
    - advice: Clone the repository and run go install inside it, or use the project's released binary.
  examples:
    - command: go install example.com/x@latest
      source: documented, go 1.26.3 source
      output: "\tThe go.mod file for the module providing named packages contains one or\n\tmore replace directives. It must not contain directives that would cause\n"
      fix: Clone the repository

- id: go/not-in-workspace
  when:
    output:
      - does not contain modules listed in go\.work
      - is contained in a module that is not one of the workspace modules listed in go\.work
      - '^go: no modules were found in the current workspace'
  cause: This module is not listed in go.work.
  fixes:
    - run: go work use {{ (find_up('go.mod') and relative(find_up('go.mod') | dirname)) or '.' }} && {{ command }}
    - run: "{{ command.env('GOWORK', 'off') }}"
  examples:
    - command: go build ./...
      source: captured, go 1.26
      output: |
        pattern ./...: directory prefix . does not contain modules listed in go.work or their selected dependencies
      fix: go work use . && go build ./...

- id: go/workspace-stale
  when:
    output:
      - cannot load module (?<folder>\S+) listed in go\.work file
      - listed in go\.work file requires go >= \S+, but go\.work lists go
  cause: go.work is behind the modules that it lists.
  fixes:
    - if: "'no such file' in output"
      run: go work edit -dropuse={{ folder }} && {{ command }}
      advice: Takes that module out of go.work.
    - if: not folder
      run: go work use && {{ command }}
    - otherwise: true
      advice: Mend the go.mod in {{ folder }}, or take it out with go work edit -dropuse={{ folder }}.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: |
        go: module . listed in go.work file requires go >= 1.22, but go.work lists go 1.21; to update it:
      fix: go work use && go build

- id: go/mod-flag-in-workspace
  when:
    output: -mod may only be set to readonly (?:or vendor )?when in workspace mode
  cause: -mod=mod cannot be used in a go.work workspace.
  fixes:
    - run: "{{ command.env('GOWORK', 'off') }}"
  examples:
    - command: go build -mod=mod
      source: documented, go 1.26.3 source
      output: |
        go: -mod may only be set to readonly or vendor when in workspace mode, but it is set to "mod"
      fix: GOWORK=off go build -mod=mod

- id: go/modules-off
  when:
    output:
      - modules disabled by GO111MODULE=off
      - cannot use path@version syntax in GOPATH mode
      - cannot find package "\S+" in any of:\n.*\(from \$GOROOT\)
  cause: Go is running in the old GOPATH mode.
  fixes:
    - run: "{{ command.env('GO111MODULE', 'on') }}"
  examples:
    - command: go mod tidy
      source: captured, go 1.26
      output: |
        go: modules disabled by GO111MODULE=off; see 'go help modules'
      fix: GO111MODULE=on go mod tidy

- id: go/proxy-off
  when:
    output:
      - module lookup disabled by GOPROXY=off
      - GOPROXY list is not the empty string, but contains no entries
  cause: GOPROXY does not allow downloads.
  fixes:
    - advice: Set GOPROXY to your team's proxy, or to the public GOPROXY=https://proxy.golang.org,direct once GOPRIVATE lists your private modules.
  examples:
    - command: go mod tidy
      source: captured, go 1.26
      output: "\texample.com/x/y: module lookup disabled by GOPROXY=off\n"
      fix: GOPROXY=https://proxy.golang.org,direct once

- id: go/proxy-unreachable
  when:
    output: Get "?https://proxy\.golang\.org/\S+ .*(?:i/o timeout|connection refused|connection reset|TLS handshake timeout)
    # Here HTTPS_PROXY is what is down, and a direct fetch goes through it too.
    unless:
      - proxyconnect tcp
  cause: The Go module proxy cannot be reached from this network.
  fixes:
    - run: "{{ command.env('GOPROXY', 'direct') }}"
    - advice: Or set GOPROXY to a mirror, or HTTPS_PROXY to your proxy.
  examples:
    - command: go mod download
      source: captured, go 1.26
      output: |
        go: example.com/x@v1.0.0: Get "https://proxy.golang.org/example.com/x/@v/v1.0.0.mod": dial tcp 127.0.0.1:443: connect: connection refused
      fix: GOPROXY=direct go mod download
  near_misses:
    - command: go mod download
      output: |
        go: example.com/x@v1.0.0: Get "https://proxy.golang.org/example.com/x/@v/v1.0.0.mod": proxyconnect tcp: dial tcp 127.0.0.1:9: connect: connection refused

- id: go/git-missing
  when:
    output:
      - '^go: missing Git command'
      - 'git (?:init|ls-remote).*exec: "git": executable file not found'
  cause: go needs git to fetch this module.
  fixes:
    - run: '{{ install(''git'') }} && {{ command }}'
  examples:
    - command: go mod download
      source: captured, go 1.26
      output: |
        go: missing Git command. See https://golang.org/s/gogetcmd
      fix: sudo apt install git && go mod download

- id: go/relative-import
  when:
    output:
      - '"(?<name>\.[^"]*)" is relative, but relative import paths are not supported'
      - local import "(?<name>\.[^"]*)" in non-local package
  let:
    module: read(find_up('go.mod')) | capture('(?m)^module (\\S+)')
  cause: Modules do not allow relative imports such as {{ name }}.
  fixes:
    - advice: 'Import it by its module path: "{{ module or ''<module>'' }}/{{ name | sub(''^[./]+'', '''') }}".'
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        g.go:2:8: "./e" is relative, but relative import paths are not supported in module mode
      files:
        go.mod: "module app\n"
      fix: '"app/e"'

- id: go/import-not-in-std
  when:
    output: '\.go:\d+:\d+: package (?<name>\S+) is not in (?:std|GOROOT)'
  let:
    module: read(find_up('go.mod')) | capture('(?m)^module (\\S+)')
    since: dictionary('go/std-since')[name]
  cause: '{{ name }} is neither in this Go''s standard library nor under your module''s name.'
  fixes:
    - if: since
      advice: 'Upgrade Go: {{ name }} came with 1.{{ since }}.'
    - if: not module and is_dir(name | sub('^[^/]+/', '')) and '/' in name
      otherwise: true
      run: go mod init {{ name | split('/') | first }} && {{ command }}
    - otherwise: true
      advice: Begin the import with the module name from go.mod{% if module %}{{ ' (' ~ module ~ '/…)' }}{% endif %}, and check its spelling.
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        g.go:2:8: package foo/e is not in std (/usr/local/go/src/foo/e)
      fix: module name from go.mod

- id: go/import-cycle
  when:
    output: import cycle not allowed
  cause: Packages import one another in a circle.
  fixes:
    - advice: Move what they share into a third package, or have one side depend on an interface.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: "\timports example.com/app/a: import cycle not allowed"
      fix: third package

- id: go/internal-package
  when:
    output: use of internal package (?<name>\S+) not allowed
  cause: '{{ name }} can be imported only from inside the tree that holds its internal folder.'
  fixes:
    - advice: Import a public package instead. If the code is yours, make the import path match the module line of go.mod, or move it out of internal.
  examples:
    - command: go build
      source: documented, go 1.26.3 source
      output: 'main.go:4:2: use of internal package example.com/a/internal/x not allowed'
      fix: Import a public package

- id: go/go-mod-malformed
  when:
    output: 'go: errors parsing \S*go\.mod:\s+\S*go\.mod:(?<line>\d+)'
  rank: general
  cause: go.mod has a mistake on line {{ line }}.
  fixes:
    - advice: 'Correct that line or remove its conflict markers, then run go mod tidy. A requirement reads: module/path v1.2.3.'
  examples:
    - command: go build
      source: captured, go 1.26
      output: |
        go: errors parsing go.mod:
        go.mod:5: usage: require module/path v1.2.3
      fix: Correct that line
