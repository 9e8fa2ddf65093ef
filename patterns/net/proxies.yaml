# Proxies, and the variables that name them.

- id: net/proxy-unreachable
  when:
    output: 'Could(?: not|n''t) resolve proxy|proxyconnect tcp: |ProxyError\(''(?:Cannot|Unable to) connect to proxy|Failed to connect to proxy URL|Unable to connect to (?:the )?proxy|Failed to connect to \S+ port \d+ via |ERR_PROXY_CONNECTION_FAILED'
    unless: '\b40[37]\b |only use HTTP|does not look like a TLS'
  let:
    without_proxy: >-
      (['-u', 'http_proxy'] if env('http_proxy') else []) + (['-u', 'HTTP_PROXY'] if env('HTTP_PROXY') else [])
      + (['-u', 'https_proxy'] if env('https_proxy') else []) + (['-u', 'HTTPS_PROXY'] if env('HTTPS_PROXY') else [])
      + (['-u', 'all_proxy'] if env('all_proxy') else []) + (['-u', 'ALL_PROXY'] if env('ALL_PROXY') else [])
  cause: The proxy in your settings cannot be reached.
  fixes:
    - advice: Correct the proxy's address in the command.
      if: command.has('-x', '--proxy')
    - run: "{{ command.prefix('env', without_proxy) }}"
      if: without_proxy
      otherwise: true
      advice: Goes without the proxy; if you need it, join its VPN.
    - advice: Correct or unset http_proxy and https_proxy, or the program's own proxy setting. It may need a VPN.
      otherwise: true
  examples:
    - &proxy-unreachable
      command: curl https://example.com
      exit: 5
      source: captured, curl 7.88
      output: 'curl: (5) Could not resolve proxy: proxy.example.com'
      env: { https_proxy: 'http://proxy.example.com:3128' }
      fix: env -u https_proxy curl https://example.com
    - { <<: *proxy-unreachable, command: curl -x proxy.example.com https://example.com, fix: in the command }
    - command: python3 fetch.py
      source: captured, requests 2.34
      output: 'requests.exceptions.ProxyError: HTTPSConnectionPool(host=''example.com'', port=443): Max retries exceeded with url: / (Caused by ProxyError(''Unable to connect to proxy'', NewConnectionError("HTTPSConnection(host=''localhost'', port=9): Failed to establish a new connection: [Errno 111] Connection refused")))'
      fix: Correct or unset
  near_misses:
    - command: ./client
      output: 'proxyconnect tcp: tls: first record does not look like a TLS handshake'

- id: net/proxy-login
  when:
    output: 'CONNECT tunnel failed, response 407|HTTP code 407 from proxy|\b407 +Proxy Authentication Required|: Proxy Authentication Required|tunneling socket could not be established, statusCode=407'
    unless: 'npm (?:ERR!|error)'
  cause: The proxy wants a user name and password.
  fixes:
    - advice: 'Put them in its address, with special characters URL-encoded: export https_proxy=http://USER:PASSWORD@HOST:PORT, and http_proxy too. curl also takes --proxy-user.'
  examples:
    - command: curl https://example.com
      exit: 56
      source: captured, curl 7.88
      output: 'curl: (56) CONNECT tunnel failed, response 407'
      fix: Put them in its address, with special
  near_misses:
    - command: npm install
      output: npm error 407 Proxy Authentication Required - GET https://example.com/left-pad

- id: net/proxy-refuses-host
  when:
    output: 'CONNECT tunnel failed, response (?<status>40[035]|50\d)|Received HTTP code (?<old>40[035]|50\d) from proxy|Tunnel connection failed: (?<python>40[035]|50\d)|Proxy tunneling failed: (?:Forbidden|Service Unavailable|Bad Gateway)'
  cause: The proxy will not or cannot connect to this host.
  fixes:
    - advice: For an internal host, bypass the proxy by adding it to no_proxy. Otherwise ask for it to be allowed on the proxy.
  examples:
    - command: curl https://example.com
      exit: 56
      source: documented, curl 7.88.1 source
      output: 'curl: (56) CONNECT tunnel failed, response 403'
      fix: For an internal host, bypass the proxy

- id: net/proxy-is-plain-http
  when:
    output: 'Your proxy appears to only use HTTP and not HTTPS|proxyconnect tcp: tls: (?:first record does not look|oversized record)|ValueError: check_hostname requires server_hostname'
  let:
    name: "'HTTPS_PROXY' if env('HTTPS_PROXY') is matching('^https:') else 'https_proxy'"
    plain: env(name) | sub('^https:', 'http:')
    retry: command.env(name, plain)
  rank: root
  cause: The proxy speaks plain HTTP, but its address starts with https://.
  fixes:
    - run: "{{ retry.env('https_proxy', plain) if env('https_proxy') is matching('^https:') else retry }}"
      if: env(name) is matching('^https://[^@]+$')
    - advice: Start the address with http://, even in HTTPS_PROXY.
      otherwise: true
  examples:
    - &proxy-is-plain-http
      command: go mod download
      source: documented, go 1.26.3 source
      output: 'proxyconnect tcp: tls: first record does not look like a TLS handshake'
      env: { https_proxy: 'https://proxy.example.com:3128' }
      fix: https_proxy=http://proxy.example.com:3128 go mod download
    - { <<: *proxy-is-plain-http, env: {}, fix: even in HTTPS_PROXY }

- id: net/proxy-address-malformed
  when:
    output: 'Unsupported proxy (?:scheme|syntax)|Error parsing proxy URL|Proxy URL had no scheme|Not supported proxy scheme|Unknown scheme for proxy URL|Please check proxy URL\. It is malformed|invalid proxy address'
  cause: The proxy's address is not a URL that this program understands.
  fixes:
    - advice: Write http_proxy, https_proxy and all_proxy as http://HOST:PORT or socks5://HOST:PORT, with any password URL-encoded, or unset them.
  examples:
    - command: curl -x sock://a http://localhost:8000
      exit: 7
      source: captured, curl 7.88
      output: "curl: (7) Unsupported proxy scheme for 'sock://a'"
      fix: Write http_proxy, https_proxy and all_proxy as http://HOST:PORT

- id: net/socks-support-missing
  when:
    output: "Missing dependencies for SOCKS support|Using SOCKS proxy, but the 'socksio' package is not installed"
  rank: root
  cause: A SOCKS proxy is set, and Python lacks the package for it.
  fixes:
    - run: "{{ python.add('socksio' if 'socksio' in output else 'pysocks') }} && {{ command }}"
      if: command.name != 'pip' and not command.has('install')
    - advice: Unset all_proxy and ALL_PROXY, run pip install pysocks, then set them again.
  examples:
    - command: pip install flask
      source: documented, pip 26.3.1 source
      output: 'ERROR: Could not install packages due to an OSError: Missing dependencies for SOCKS support.'
      fix: Unset all_proxy
    - command: python3 fetch.py
      source: documented, requests 2.34 source
      output: 'requests.exceptions.InvalidSchema: Missing dependencies for SOCKS support.'
      fix: python3 -m pip install pysocks && python3 fetch.py
