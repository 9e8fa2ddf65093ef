# The two sides do not agree on TLS.

- id: tls/port-is-plain-http
  when:
    output: 'SSL routines:\w*:(?:wrong version number|unknown protocol|packet length too long|record layer failure)|\[SSL(?:: (?:WRONG_VERSION_NUMBER|UNKNOWN_PROTOCOL|RECORD_LAYER_FAILURE)\]|\] record layer failure)|state=\S+(?: \w+)*: wrong version number|server gave HTTP response to HTTPS client|first record does not look like a TLS handshake|An unexpected TLS packet was received|Unrecognized SSL message|Unsupported or unrecognized SSL message|SSL received a record that exceeded the maximum|corrupt message of type InvalidContentType'
  let:
    url: 'command.args | select(''matching'', ''^https://(?:localhost|127\\.0\\.0\\.1)[:/]'') | first'
  rank: general
  cause: That port, or your proxy, answers without TLS.
  fixes:
    - run: "{{ command.replace(url, url | sub('^https', 'http')) }}"
      if: url
    - advice: Use http:// for this port, or the server's real TLS port; https_proxy should start with http://. For mail, port 587 needs STARTTLS and 465 SSL.
  examples:
    - command: curl https://localhost:8000
      exit: 35
      source: captured, curl 7.88
      output: 'curl: (35) OpenSSL/3.0.19: error:0A00010B:SSL routines::wrong version number'
      fix: curl http://localhost:8000
      later_fixes: [STARTTLS]

- id: tls/port-needs-tls
  when:
    output: "Client sent an HTTP request to an HTTPS server|The plain HTTP request was sent to HTTPS port|You're speaking plain HTTP to an SSL-enabled|This combination of host and port requires TLS"
  let:
    url: "command.args | select('startingwith', 'http://') | first"
  rank: general
  cause: That port speaks only TLS.
  fixes:
    - run: "{{ command.replace(url, url | sub('^http', 'https')) }}"
      if: url
    - advice: Use https:// in the address.
      otherwise: true
  examples:
    - &port-needs-tls
      command: curl http://localhost:8443
      source: documented, go 1.26.3 source
      output: Client sent an HTTP request to an HTTPS server.
      fix: curl https://localhost:8443
    - { <<: *port-needs-tls, command: ./client, fix: Use https:// }

- id: tls/version-mismatch
  when:
    output: '(?i)tlsv1[ _]alert[ _]protocol[ _]version|SSL routines:\w*:(?:unsupported protocol|no protocols available)|\[SSL: UNSUPPORTED_PROTOCOL|Received fatal alert: protocol_version|tls: (?:protocol version not supported|server selected unsupported protocol)|protocol version TLS1[01] is not accepted|No appropriate protocol \(protocol is disabled'
  rank: general
  cause: The client and the server share no TLS version.
  fixes:
    - run: "{{ command.env('JAVA_TOOL_OPTIONS', '-Dhttps.protocols=TLSv1.2') }}"
      if: "'Could not transfer artifact' in output and 'fatal alert: protocol_version' in output and not env('JAVA_TOOL_OPTIONS')"
      advice: Java 7 leaves TLS 1.2 off; Java 8 and later have it on.
    - advice: Upgrade the older side to TLS 1.2 or later (its OpenSSL, Python, Java or curl), and drop any option that pins an old version. Check that the port speaks TLS.
  examples:
    - command: python3 client.py
      source: captured, Python 3.11
      output: 'ssl.SSLError: [SSL: TLSV1_ALERT_PROTOCOL_VERSION] tlsv1 alert protocol version (_ssl.c:992)'
      fix: Upgrade the older side to TLS 1.2
    - command: lein test
      source: documented, as printed in technomancy/leiningen
      output: 'Could not transfer artifact a:b:jar:1.0 from/to central (https://example.com/): Received fatal alert: protocol_version'
      fix: JAVA_TOOL_OPTIONS=-Dhttps.protocols=TLSv1.2 lein test

- id: tls/legacy-renegotiation
  when:
    output: '(?i)unsafe[ _]legacy[ _]renegotiation[ _]disabled'
  cause: The server or proxy lacks secure renegotiation, which OpenSSL 3 requires.
  fixes:
    - advice: Have it upgraded. Until then set Options = UnsafeLegacyServerConnect in a file named by OPENSSL_CONF, or OP_LEGACY_SERVER_CONNECT in code.
  examples:
    - command: curl https://example.com
      exit: 35
      source: captured, curl 7.88
      output: 'curl: (35) OpenSSL/3.0.19: error:0A000152:SSL routines::unsafe legacy renegotiation disabled'
      fix: Have it upgraded. Until then set Options

- id: tls/dh-key-too-small
  when:
    output: '(?i)\bdh[ _]key[ _]too[ _]small|SSL routines:\w*:wrong signature type'
  cause: The server's key exchange is too weak for this OpenSSL.
  fixes:
    - advice: Give the server 2048-bit DH parameters or ECDHE. If it is not yours, use the ciphers DEFAULT:!DH, or DEFAULT@SECLEVEL=1, for this connection only.
  examples:
    - command: curl https://example.com
      exit: 35
      source: documented, strings of OpenSSL 3.0.19
      output: 'curl: (35) OpenSSL/3.0.19: error:0A00018A:SSL routines::dh key too small'
      fix: Give the server 2048-bit DH parameters or

- id: tls/client-certificate-needed
  when:
    output: '(?i)alert[ _]certificate[ _]required|remote error: tls: (?:bad certificate|certificate required|unknown certificate authority)|alert[ _](?:bad[ _]certificate|unknown[ _]ca)|fatal alert: (?:bad_certificate|certificate_required)|No required SSL certificate was sent'
  rank: general
  cause: The server wants a client certificate from a CA that it trusts.
  fixes:
    - run: "{{ command.insert('--cert', '<client.pem>', '--key', '<client.key>') }}"
      if: command.name == 'curl' and not command.has('--cert', '-E')
    - advice: Present a client certificate and key, with any intermediates, signed by the server's client CA.
  examples:
    - command: curl https://example.com
      exit: 56
      source: captured, curl 7.88
      output: 'curl: (56) OpenSSL SSL_read: OpenSSL/3.0.19: error:0A00045C:SSL routines::tlsv13 alert certificate required, errno 0'
      fix: curl --cert <client.pem> --key <client.key> https://example.com
      later_fixes: [Present a client certificate]

- id: tls/handshake-refused
  when:
    output: '(?i)alert[ _]handshake[ _]failure|fatal alert: (?:handshake_failure|unrecognized_name)|remote error: tls: handshake failure|tlsv1[ _](?:alert[ _]internal[ _]error|unrecognized[ _]name)|no common encryption algorithm'
  rank: general
  cause: The server refused the handshake.
  fixes:
    - advice: Connect by its real host name so that SNI is sent (-servername), update the client for newer ciphers and TLS versions, and see whether it wants a client certificate.
  examples:
    - command: curl --tls-max 1.1 https://localhost:8443
      exit: 35
      source: captured, curl 7.88
      output: 'curl: (35) OpenSSL/3.0.19: error:0A000438:SSL routines::tlsv1 alert internal error'
      fix: Connect by its real host name so

- id: tls/busybox-wget
  when:
    output: '^(?:ssl_client: \S+ TLS connect failed|wget: TLS error from peer)'
  cause: BusyBox's wget, or the helper that it calls, cannot speak this server's TLS.
  fixes:
    - run: "{{ install(apk='wget', apt='wget') }} && {{ install('ca-certificates') }} && {{ command }}"
  examples:
    - command: wget https://example.com/tool.tgz
      source: documented, as printed in STAR-RG/shipwright
      output: |
        ssl_client: example.com: TLS connect failed
        wget: error getting response: Connection reset by peer
      machine: [alpine]
      fix: sudo apk add wget && sudo apk add ca-certificates && wget https://example.com/tool.tgz
