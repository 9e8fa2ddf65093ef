# Names that do not resolve, and hosts that do not answer.

- id: net/nothing-listening
  when:
    output:
      - '(?:Failed|Failed to|Couldn''t|Could not) connect to (?:localhost|127\.0\.0\.1|0\.0\.0\.0|::1)(?: port |:)(?<port>\d+)'
      - 'Connecting to (?:localhost|127\.0\.0\.1)\S*(?: \S+)?:(?<port>\d+)\.\.\. failed: Connection refused'
      - 'ECONNREFUSED (?:127\.0\.0\.1|localhost|0\.0\.0\.0):(?<port>\d+)|ERR_CONNECTION_REFUSED at https?://(?:localhost|127\.0\.0\.1):(?<web>\d+)'
      - 'host=''(?:localhost|127\.0\.0\.1|0\.0\.0\.0)'', port=(?<port>\d+)\).*Connection refused'
      - '(?:localhost|127\.0\.0\.1|\[::1\]|0\.0\.0\.0):(?<port>\d+)\b.{0,60}(?i:connection refused|Connect call failed)'
      - 'connect to (?:localhost|127\.0\.0\.1)(?: \S+)? port (?<port>\d+) \(tcp\) failed: Connection refused'
      - 'Connection refused(?:: \S*/127\.0\.0\.1:| - connect\(2\) for "?(?:localhost|127\.0\.0\.1)"?(?: port |:))(?<port>\d+)'
    unless: 'ProxyError|proxyconnect|^Error from server'
  let:
    number: port or web
    proxied: '((env(''https_proxy'') or env(''HTTPS_PROXY'') or env(''http_proxy'') or env(''ALL_PROXY'') or env(''all_proxy'')) is matching('':'' ~ number ~ ''/?$'')) or (command.name in [''curl'', ''wget''] and command.text is matching(''https?://\\w+\\.[a-z]'') and number not in command.text and not command.text is matching(''localhost|127\\.0''))'
    without_proxy: >-
      (['-u', 'http_proxy'] if env('http_proxy') else []) + (['-u', 'HTTP_PROXY'] if env('HTTP_PROXY') else [])
      + (['-u', 'https_proxy'] if env('https_proxy') else []) + (['-u', 'HTTPS_PROXY'] if env('HTTPS_PROXY') else [])
      + (['-u', 'all_proxy'] if env('all_proxy') else []) + (['-u', 'ALL_PROXY'] if env('ALL_PROXY') else [])
    publisher: 'compose_service(''- ["\'']?(?:[\\d.]+:)?'' ~ number ~ '':'')'
  rank: general
  cause: Nothing is listening on port {{ number }} of this machine.
  fixes:
    - run: "{{ command.prefix('env', without_proxy) }}"
      if: proxied and without_proxy
      advice: That port is your proxy, and this goes without it.
    - advice: That port is your proxy setting. Start the proxy, or unset http_proxy and https_proxy.
      if: proxied and not without_proxy
    - advice: Start the Ollama server with ollama serve.
      if: number == '11434'
    - run: '{{ compose }} up -d {{ publisher }} && {{ command }}'
      if: not proxied and publisher
      advice: Start the server that Compose has on this port.
    - run: "{% if machine.macos or not can_run('ss') %}lsof -nP -iTCP -sTCP:LISTEN{% else %}ss -ltnp{% endif %}"
      otherwise: true
      advice: Start the server, or use the port that this shows for it.{% if machine.container %} In a container, another service is not on localhost.{% endif %}
  examples:
    - &nothing-listening
      command: curl localhost:9
      exit: 7
      source: captured, curl 7.88
      output: "curl: (7) Failed to connect to localhost port 9 after 8 ms: Couldn't connect to server"
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: node client.js
      source: captured, Node 20.20
      output: '  [cause]: Error: connect ECONNREFUSED 127.0.0.1:99'
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: curl https://example.com
      exit: 7
      source: captured, curl 7.88
      output: "curl: (7) Failed to connect to localhost port 9 after 0 ms: Couldn't connect to server"
      env: { https_proxy: 'http://localhost:9' }
      fix: env -u https_proxy curl https://example.com
    - <<: *nothing-listening
      programs: [ss]
      fix: ss -ltnp
      proof:
        needs: [curl, ss, python3]
        apt: [curl, iproute2, python3]
        setup: python3 -m http.server 8001 >/dev/null 2>&1 & wait_for_port 8001
        command: curl localhost:8000
        check: grep -q ':8001 .*python3' "$FIX_OUTPUT"
        fix: 5
        proved: curl 7.88
    - { <<: *nothing-listening, command: curl https://example.com, fix: unset http_proxy }
    - <<: *nothing-listening
      files: { compose.yaml: "services:\n  web:\n    ports:\n      - \"9:80\"\n" }
      programs: [docker]
      fix: docker compose up -d web && curl localhost:9
    - <<: *nothing-listening
      command: curl localhost:11434
      output: "curl: (7) Failed to connect to localhost port 11434 after 16 ms: Couldn't connect to server"
      fix: ollama serve
    - command: wget localhost:9
      source: captured, Wget 1.21
      output: 'Connecting to localhost (localhost)|127.0.0.1|:9... failed: Connection refused.'
      exit: 4
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: python3 fetch.py
      source: captured, requests 2.34
      output: 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=9): Max retries exceeded with url: / (Caused by NewConnectionError("HTTPConnection(host=''localhost'', port=9): Failed to establish a new connection: [Errno 111] Connection refused"))'
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: ./client
      source: documented, go 1.26.3 source
      output: 'dial tcp 127.0.0.1:9: connect: connection refused'
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: nc -v localhost 9
      source: captured, OpenBSD netcat 1.219
      output: 'nc: connect to localhost (127.0.0.1) port 9 (tcp) failed: Connection refused'
      fix: lsof -nP -iTCP -sTCP:LISTEN
    - command: ruby client.rb
      source: captured, Ruby 3.1
      output: 'client.rb:1:in `initialize'': Connection refused - connect(2) for "127.0.0.1" port 9 (Errno::ECONNREFUSED)'
      fix: lsof -nP -iTCP -sTCP:LISTEN
  near_misses:
    - command: python3 fetch.py
      output: 'requests.exceptions.ProxyError: HTTPSConnectionPool(host=''example.com'', port=443): Max retries exceeded with url: / (Caused by ProxyError(''Unable to connect to proxy'', NewConnectionError("HTTPSConnection(host=''localhost'', port=9): Failed to establish a new connection: [Errno 111] Connection refused")))'

- id: net/name-not-resolved
  when:
    output:
      - '(?:Could(?: not|n''t) resolve host:? ''?|unable to resolve host address [‘''`]|getaddrinfo (?:ENOTFOUND|EAI_AGAIN) |UnknownHostException: |Failed to resolve ''|Temporary failure resolving ''|Could not resolve ''|server can''t find )(?<host>[\w.-]+)'
      - 'lookup (?<host>[\w.-]+)(?: on \S+)?: (?:no such host|server misbehaving|Temporary failure|read udp)'
      - 'host=''(?<host>[^'']+)'', port=\d+\).*(?:Name or service not known|nodename nor servname|failure in name resolution|Name does not resolve)'
      - '^(?:ping6?|nc|telnet|traceroute): (?:cannot resolve )?(?<host>[\w.-]+): (?:Name or service not known|Unknown host|Temporary failure in name resolution)'
      - '(?:\[Errno -?\d+\]|getaddrinfo:|getaddrinfo failed:|failed to lookup address information:|getaddrinfo\(3\):) (?:Name or service not known|nodename nor servname|Temporary failure in name resolution|No address associated|Name does not resolve|Try again)'
      - '^(?:wget|ping6?|nc): bad address ''(?<host>[\w.-]+)'
  let:
    resolver: "output is matching('Temporary failure|EAI_AGAIN|server misbehaving|read udp')"
    typed: command.args | select('matching', '(?:^|[/@])' ~ (host | escape_regex) ~ '(?:[:/]|$)') | only if host
    known: "['localhost', 'github.com', 'gitlab.com', 'bitbucket.org', 'raw.githubusercontent.com', 'google.com']"
    meant: closest(host, known) if typed and host not in known
    doubled: command.args | select('matching', '^https?://https?://') | only
    glued: command.args | select('matching', '^https?//') | only
    # A test's message, or a line that a program logged and outlived, is not why the run ended.
    is_the_end: >-
      output is not matching('(?m)^(?:=+ )?\\d+ failed\\b|^FAILED \\(|^ *--- FAIL|^ *Tests:? .*\\d failed')
      and (output | split('\n') | reject('matching', '^\\s*$|^\\s+(?:at|from|\\.\\.\\.) ') | list)[-8:] | join('\n')
      is matching('(?i)resol|ENOTFOUND|EAI_AGAIN|UnknownHost|lookup |not known|bad address|can.t find|unknown host|getaddrinfo|no address')
    is_public: host in known or host is matching('(?:^|\\.)(?:github|pypi|pythonhosted|npmjs|crates|golang|debian|ubuntu)\\.(?:com|org|io)$')
  rank: general
  cause: DNS could not resolve {{ host or 'the host name' }}.
  fixes:
    - advice: Start the container with --add-host=host.docker.internal:host-gateway (extra_hosts in Compose); on the host itself use localhost.
      if: host == 'host.docker.internal'
    - run: "{{ command.replace(doubled, doubled | sub('^https?://', '')) }}"
      if: doubled
    - run: "{{ command.replace(glued, glued | sub('^(https?)', '${1}:')) }}"
      if: glued
    - run: "{{ command.replace(host, '-X', host) }}"
      if: command.name == 'curl' and host in ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] and not command.has('-X')
      advice: The request that just ran used the default method.
    - advice: That host has shut down. Use https://repo1.maven.org/maven2 in its place.
      if: host in ['central.maven.org', 'repo2.maven.org']
    - run: '{{ command.replace(typed, typed | replace(host, meant)) }}'
      if: meant and not resolver
    - advice: Give the host name alone, and check that the URL has http:// only once.
      if: host in ['http', 'https']
      otherwise: true
    - advice: 'A bare name resolves only inside its Docker network or LAN: use localhost or the full name, or add it to /etc/hosts. If it is no host, quote the argument that it is part of.'
      if: host and '.' not in host and (is_the_end or host is matching('^(?:db|database|postgres|mysql|mongo|redis)'))
      otherwise: true
    - advice: The name is right, so this machine is offline or its DNS is down. Reconnect the network or VPN, or let the sandbox reach it, and run it again.
      if: is_the_end and is_public
      otherwise: true
    - advice: '{{ host }} has shut down or is private. Update the URL to where the file is kept now, or build inside its network.'
      if: is_the_end and host and failed_in_container and not resolver
      otherwise: true
    - advice: Check the spelling, and your network, VPN or proxy. If no name resolves, set a working nameserver in /etc/resolv.conf{% if machine.wsl %}, or restart WSL with wsl.exe --shutdown{% elif resolver and machine.systemd %}, or restart systemd-resolved{% endif %}.
      if: is_the_end
      otherwise: true
  examples:
    - &name-not-resolved
      command: curl example.com
      exit: 6
      source: captured, curl 7.88
      output: 'curl: (6) Could not resolve host: example.com'
      fix: Check the spelling
    - command: python3 fetch.py
      source: captured, Python 3.11
      output: 'urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
      fix: set a working nameserver
    - command: node app.js
      source: captured, Node 20
      output: 'Error: getaddrinfo ENOTFOUND host.docker.internal'
      fix: Start the container with --add-host=host.docker.internal:host-gateway (extra_hosts in
    - <<: *name-not-resolved
      command: curl http://http://example.com
      output: 'curl: (6) Could not resolve host: http'
      fix: curl http://example.com
    - { <<: *name-not-resolved, command: ./fetch.sh, output: 'curl: (6) Could not resolve host: http', fix: http:// only once }
    - { <<: *name-not-resolved, command: curl http://web, output: 'curl: (6) Could not resolve host: web', fix: A bare name }
    - <<: *name-not-resolved
      command: curl locahost:8000
      source: documented, curl 7.88.1 source
      output: 'curl: (6) Could not resolve host: locahost'
      fix: curl localhost:8000
    - <<: *name-not-resolved
      command: curl https://gitlab.com
      output: 'curl: (6) Could not resolve host: gitlab.com'
      fix: The name is right
    - <<: *name-not-resolved
      command: curl https://gitee.com
      output: 'curl: (6) Could not resolve host: gitee.com'
      fix: Check the spelling
    - command: ./client
      source: documented, go 1.26.3 source
      output: 'dial tcp: lookup db.example.com: no such host'
      fix: Check the spelling
    - command: python3 fetch.py
      source: captured, requests 2.34
      output: 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''db.example.com'', port=80): Max retries exceeded with url: / (Caused by NameResolutionError("HTTPConnection(host=''db.example.com'', port=80): Failed to resolve ''db.example.com'' ([Errno -3] Temporary failure in name resolution)"))'
      fix: Check the spelling
    - command: ping db.example.com
      source: captured, iputils 20221126
      output: 'ping: db.example.com: Temporary failure in name resolution'
      exit: 2
      fix: Check the spelling
    - command: wget http://db.example.com
      source: captured, BusyBox 1.35
      output: "wget: bad address 'db.example.com'"
      fix: Check the spelling
    - { <<: *name-not-resolved, command: curl https//localhost:9, output: 'curl: (6) Could not resolve host: https', fix: 'curl https://localhost:9' }
    - { <<: *name-not-resolved, command: curl GET http://localhost:9, output: 'curl: (6) Could not resolve host: GET', fix: 'curl -X GET http://localhost:9' }
    - { <<: *name-not-resolved, command: ./fetch.sh, output: 'curl: (6) Could not resolve host: central.maven.org', source: 'documented, as printed in STAR-RG/shipwright', fix: repo1.maven.org }
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        wget: unable to resolve host address 'files.example.com'
        The command '/bin/sh -c wget http://files.example.com/tool.tgz' returned a non-zero code: 4
      fix: has shut down or is private
  near_misses:
    - command: pytest
      output: |
        E   requests.exceptions.ConnectionError: HTTPConnectionPool(host='web.example.com', port=80): Max retries exceeded with url: / ([Errno -2] Name or service not known)
        ===== 3 failed, 2 passed in 4.10s =====
    - command: ./check-links README.md
      output: "3. https://old.example.com (getaddrinfo: Name or service not known)\nRedirects:\nNone\nDuplicates:\nNone\nSkipped:\nNone\nChecked 80 links\nWrote report.json"

- id: net/url-for-host
  when:
    output:
      - '^(?:ping6?|traceroute|nc|telnet): (?:cannot resolve |unknown host |could not resolve |getaddrinfo for host ")?(?<url>\w+://[^\s"]+?)(?::|"|$)(?:\s|$)'
      - '^(?:ping6?): (?:cannot resolve )?(?<url>[\w.-]+(?::\d+|/\S*)): '
    program: [ping, ping6, traceroute, nc, telnet]
  cause: '{{ command.name }} takes a host name, not a URL or a port.'
  fixes:
    - run: '{{ command.replace(url, url | sub(''^\\w+://|[:/].*$'', '''')) }}'
  examples:
    - &url-for-host
      command: ping https://example.com/
      exit: 2
      source: captured, iputils 20221126
      output: 'ping: https://example.com/: Name or service not known'
      fix: ping example.com
    - <<: *url-for-host
      command: ping example.com:80
      output: 'ping: example.com:80: Name or service not known'
      fix: ping example.com
    - { <<: *url-for-host, command: ping example.com/, output: 'ping: example.com/: Name or service not known' }

- id: net/closed-without-reply
  when:
    output: 'curl: \((?:52\) Empty reply from server|56\) Recv failure: Connection reset by peer)'
  rank: general
  cause: The server closed the connection without an answer.
  fixes:
    - advice: If the port speaks TLS, use https://. If the server is in a container, make it listen on 0.0.0.0 and check the port mapping. Otherwise see its log for a crash.
  examples:
    - command: curl http://localhost:8443
      exit: 56
      source: captured, curl 7.88
      output: 'curl: (56) Recv failure: Connection reset by peer'
      fix: If the port speaks TLS, use https://.
