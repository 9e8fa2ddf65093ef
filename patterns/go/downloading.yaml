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

- id: go/private-module
  when:
    output:
      - '(?:^go: |\s)(?<module>[\w.-]+\.\w+/[\w.-]+)\S*: (?:verifying (?:module|go\.mod): .*reading https://\S+: (?:404|410))'
      - '(?:^go: |\s)(?:module )?(?<module>[\w.-]+\.\w+/[\w.-]+)\S*: (?:invalid version: |reading .*)?git (?:ls-remote|fetch) (?s:.*)terminal prompts disabled'
  let:
    host: module | split('/') | first
    saved: (read('~/.config/go/env') ~ read('~/Library/Application Support/go/env')) | capture('(?m)^GOPRIVATE=(.+)')
    private: "[env('GOPRIVATE') or saved, module] | select | join(',')"
    repository: >-
      output | capture('([\\w.-]+\\.\\w+/[\\w.-]+/[\\w.-]+)[^\\s:]*: (?:invalid version: |reading [^:]*: )?git (?:ls-remote|fetch)')
  rank: root
  cause: '{{ module }} looks private, and go is fetching it as a public module.'
  fixes:
    # Git asks for a login only where the repository is not public, so its checksum could not be looked up anyway.
    - if: repository and 'prompts disabled' in output and command.name not in ['docker', 'podman']
      run: "{{ command.env('GIT_TERMINAL_PROMPT', '1').env('GOPRIVATE', [env('GOPRIVATE') or saved, repository] | select | join(',')) }}"
      advice: Git then asks for a login; give a token as the password.
    # A mistyped or just published public module fails alike, and GOPRIVATE turns off its checksum lookup.
    - advice: If it is private, set GOPRIVATE={{ private }} (go env -w keeps it), which skips the proxy and the checksum database. Git needs a login for it too.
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
    - command: go get example.com/team/x
      source: documented, docsy/docsy#2588
      output: "go: module example.com/team/x: git ls-remote -q origin in /home/dev/go/pkg/mod/cache/vcs/71d0: exit status 128:\n\tfatal: could not read Username for 'https://example.com': terminal prompts disabled"
      fix: GOPRIVATE=example.com/team/x GIT_TERMINAL_PROMPT=1 go get example.com/team/x
      later_fixes: ['If it is private, set GOPRIVATE=example.com/team', 'Give git a login for example.com, or use']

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
    - &revision-unknown
      command: go get example.com/x.git@1.2.0
      source: captured, go 1.26
      output: |
        go: example.com/x.git@1.2.0: invalid version: unknown revision 1.2.0
      fix: go get example.com/x.git@v1.2.0
      later_fixes: [go get example.com/x.git@latest]
    - { <<: *revision-unknown, command: go mod tidy, fix: go list -m -versions example.com/x.git, later_fixes: [] }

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
    - command: go get example.com/x
      source: captured, go 1.26
      output: 'go: example.com/x: GOPROXY list is not the empty string, but contains no entries'
      fix: Set GOPROXY to your team's proxy, or to the public

- id: go/proxy-unreachable
  when:
    output: Get "?https://(?:proxy\.golang\.org|storage\.googleapis\.com/proxy-golang-org-prod)/\S+ .*(?:i/o timeout|connection refused|connection reset|TLS handshake timeout)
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
      later_fixes: ['Or set GOPROXY to a mirror, or HTTPS_PROXY']
  near_misses:
    - command: go mod download
      output: |
        go: example.com/x@v1.0.0: Get "https://proxy.golang.org/example.com/x/@v/v1.0.0.mod": proxyconnect tcp: dial tcp 127.0.0.1:9: connect: connection refused

- id: go/git-missing
  when:
    output:
      - '^go: missing Git command'
      - '^(?:package \S+|go: .*): exec: "git": executable file not found'
  cause: go needs git to fetch this module.
  fixes:
    - run: '{{ install(''git'') }} && {{ command }}'
  examples:
    - command: go mod download
      source: captured, go 1.26
      output: |
        go: missing Git command. See https://golang.org/s/gogetcmd
      fix: sudo apt install git && go mod download
    - command: go get example.com/x
      source: documented, as printed in innogames/pirate
      output: 'package example.com/x: exec: "git": executable file not found in $PATH'
      fix: sudo apt install git && go get example.com/x
