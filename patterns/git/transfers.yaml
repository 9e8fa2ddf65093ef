- id: git/transfer-http2
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?(?:error: RPC failed; curl (?:92|16) |fatal: unable to access ''[^'']+'': (?:Error in the HTTP2 framing layer|HTTP/2 stream \d+ was not closed cleanly))'
  beats: git/transfer-cut-off
  cause: The HTTP/2 connection broke during the transfer.
  fixes:
    - run: '{{ command.insert(''-c'', ''http.version=HTTP/1.1'') }}'
      if: command.name == 'git'
    - run: git config --global http.version HTTP/1.1 && {{ command }}
      risk: system
      otherwise: true
    - run: '{{ command.after(''clone'', ''--depth'', ''1'') }}'
  examples:
    - &transfer-http2
      command: git clone https://example.com/a.git
      exit: 128
      source: documented, renesas-rcar/linux-bsp#7
      output: 'error: RPC failed; curl 92 HTTP/2 stream 5 was not closed cleanly: CANCEL (err 8)'
      fix: git -c http.version=HTTP/1.1 clone https://example.com/a.git
      later_fixes:
        - git clone --depth 1 https://example.com/a.git
    - <<: *transfer-http2
      command: brew update
      fix: git config --global http.version HTTP/1.1 && brew update
      later_fixes: []

- id: git/push-too-big-for-http
  when:
    output: '^error: RPC failed; (?:HTTP (?<status>400|408|411|413|500) |result=22, HTTP code = (?<status2>411|413)|curl 55 )'
  beats: git/transfer-cut-off
  cause: The server or a proxy gave up on a large transfer.
  fixes:
    - advice: Raise the proxy's body limit (client_max_body_size in nginx), push over SSH, or push fewer commits at a time.
      if: '''413'' in [status, status2]'
    - run: git config http.postBuffer 524288000 && {{ command }}
      if: not command.has('clone')
      advice: Or push over SSH, or fewer commits at a time.
    - run: '{{ command.after(''clone'', ''--depth'', ''1'') }}'
  examples:
    - &push-too-big-for-http
      command: git push https://example.com/a.git f
      source: captured, git 2.47
      output: 'error: RPC failed; HTTP 400 curl 22 The requested URL returned error: 400'
      fix: git config http.postBuffer 524288000 && git push https://example.com/a.git f
    - command: git push https://example.com/a.git f
      source: captured, git 2.47
      output: 'error: RPC failed; HTTP 413 curl 22 The requested URL returned error: 413'
      fix: Raise the proxy's body limit (client_max_body_size in nginx)
      later_fixes:
        - git config http.postBuffer 524288000 && git push https://example.com/a.git f
    - <<: *push-too-big-for-http
      command: git clone https://example.com/a.git
      fix: git clone --depth 1 https://example.com/a.git

- id: git/transfer-cut-off
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?(?:error: RPC failed; (?:curl (?:18|28|56)|result=(?:18|56))|fatal: early EOF|fetch-pack: unexpected disconnect while reading sideband)'
    unless: No space left|Out of memory|Permission denied
  cause: The connection dropped in the middle of a large transfer.
  fixes:
    - run: '{{ command.after(''clone'', ''--depth'', ''1'') }}'
      if: not command.has('--depth', '--mirror', '--bare')
      advice: Takes the latest commit only; git fetch --unshallow gets the rest.
    - run: git config --global http.postBuffer 524288000 && git config --global http.version HTTP/1.1 && {{ command }}
      risk: system
      advice: Or use the SSH address.
  examples:
    - command: git clone https://example.com/z.git
      exit: 128
      source: captured, git 2.47
      output: |
        error: RPC failed; curl 18 transfer closed with 8992 bytes remaining to read
        fetch-pack: unexpected disconnect while reading sideband packet
        fatal: protocol error: bad pack header
      fix: git clone --depth 1 https://example.com/z.git
      later_fixes:
        - git config --global http.postBuffer 524288000 && git config --global http.version HTTP/1.1 && git clone https://example.com/z.git
  near_misses:
    - command: git clone https://example.com/z.git
      exit: 128
      output: |
        fatal: write error: No space left on device
        fetch-pack: unexpected disconnect while reading sideband packet

- id: git/host-down
  when:
    output:
      - '^\s*(?:npm (?:ERR!|error) )?fatal: unable to access ''[^'']+'': The requested URL returned error: (?<status>50[0234]|429)'
      - '^\s*remote: (?:Internal Server Error|fatal error in commit_refs)'
  cause: The git host, or a proxy before it, is failing or busy.
  fixes:
    - run: sleep 30 && {{ command }}
      advice: If it lasts, check the host's status page and http.proxy.
  examples:
    - command: git fetch
      exit: 128
      source: captured, git 2.39
      output: 'fatal: unable to access ''https://example.com/a.git/'': The requested URL returned error: 502'
      fix: sleep 30 && git fetch
    - command: git push
      source: documented, as printed in melagiri/code-insights
      output: 'remote: Internal Server Error'
      fix: sleep 30 && git push

- id: git/connection-dropped
  when:
    output: '^fatal: unable to access ''[^'']+'': (?:Recv failure: |Empty reply from server|(?:OpenSSL|LibreSSL) SSL_(?:read|connect): (?:SSL_ERROR_SYSCALL|Connection (?:was )?reset)|GnuTLS recv error)'
    program: git
  cause: The connection to the server was cut.
  fixes:
    - run: sleep 5 && {{ command }}
      if: command.name == 'git'
      advice: If it lasts, check your proxy or VPN, or use the SSH address.
  examples:
    - command: git fetch
      exit: 128
      source: captured, git 2.47
      output: "fatal: unable to access 'http://example.com/app.git/': Recv failure: Connection reset by peer"
      fix: sleep 5 && git fetch

- id: git/proxy-setting-stale
  when:
    output: '^fatal: unable to access ''[^'']+'': (?:Failed to connect to (?:127\.0\.0\.1|localhost) port|Could ?n.t resolve proxy|Unsupported proxy syntax)'
    unless: 'unable to access ''https?://(?:127\.0\.0\.1|localhost)'
    if: git.config('http.proxy') or not variable
  let:
    variable: env('https_proxy') or env('HTTPS_PROXY') or env('ALL_PROXY') or env('all_proxy')
  rank: root
  cause: Git is set to use a proxy that does not answer.
  fixes:
    - run: "{{ command.insert('-c', 'http.proxy=') }}"
      if: command.name == 'git'
      advice: No proxy this once; git config --global --unset http.proxy lasts.
    - advice: Start the proxy, or run git config --global --unset http.proxy. If git has no such setting, unset https_proxy in the shell.
      otherwise: true
  examples:
    - &proxy-setting-stale
      command: git pull
      source: captured, git 2.47
      output: 'fatal: unable to access ''https://example.com/a.git/'': Failed to connect to 127.0.0.1 port 7890 after 0 ms: Couldn''t connect to server'
      fix: git -c http.proxy= pull
    - <<: *proxy-setting-stale
      command: brew update
      fix: Start the proxy, or run git config --global --unset http.proxy
  near_misses:
    - command: git pull
      output: 'fatal: unable to access ''http://localhost:3000/a.git/'': Failed to connect to localhost port 3000 after 0 ms: Couldn''t connect to server'

- id: git/server-prints-text
  when:
    output: '^fatal: protocol error: bad line length character: '
  cause: The server's login prints text, which git takes for data.
  fixes:
    - advice: 'Run ssh <host> true: it must print nothing. Remove the echo from that account''s .bashrc, or give it a working shell.'
  examples:
    - command: git pull
      exit: 128
      source: documented, git 2.39.5 source
      output: 'fatal: protocol error: bad line length character: Welc'
      fix: 'Run ssh <host> true: it must'

- id: git/dumb-server-shallow
  when:
    output: '^fatal: dumb http transport does not support (?:shallow|--depth)'
  cause: This server cannot make shallow clones.
  fixes:
    - run: '{{ command.drop_option(''--depth'') }}'
  examples:
    - command: git clone --depth 1 https://example.com/a.git
      exit: 128
      source: documented, git 2.39.5 source
      output: 'fatal: dumb http transport does not support shallow capabilities'
      fix: git clone https://example.com/a.git
