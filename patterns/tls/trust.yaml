# A certificate that the client does not accept.

- id: tls/issuer-unknown
  when:
    output:
      - "SSL certificate problem: (?:unable to get (?:local )?issuer|self.signed certificate in)|SSL certificate OpenSSL verify result: (?:unable to get|self.signed certificate in)|[Ss]erver (?:certificate )?verification failed[.:] (?:CAfile|certificate signer not trusted)|Peer's Certificate issuer is not recognized|Peer's certificate issuer has been marked as not trusted|Peer certificate cannot be authenticated"
      - 'x509: certificate signed by unknown authority|x509: .* certificate is not trusted|invalid peer certificate: UnknownIssuer|certificate verify failed \((?:unable to get|self.signed)|state=error: certificate verify failed|SSL routines:\w*:certificate verify failed|errors in the certificate chain: (?:UntrustedRoot|PartialChain)|The certificate issuer is unknown'
      - 'ERROR: cannot verify \S+ certificate, issued by|ERROR: The certificate of \S+ (?:doesn''t have|hasn''t got) a known issuer'
    unless: '(?i)certificate has expired'
  let:
    ca: "'<ca.pem>'"
    has_bundle: exists('/etc/ssl/certs/ca-certificates.crt') or exists('/etc/ssl/cert.pem')
  rank: general
  cause: "The certificate's authority is not trusted here: a company proxy, a private CA or a missing intermediate."
  fixes:
    - run: "{{ install('ca-certificates') }} && {{ command }}"
      if: machine.linux and machine.package_manager in ['apt', 'apk'] and not has_bundle and output is not matching('-c .*(?:\\sca-certificates|--cacert)')
      advice: This system has no trusted certificates, or old ones.
    - advice: Add that CA to the trust store ({% if machine.macos %}Keychain Access{% elif machine.package_manager in ['dnf', 'pacman'] %}trust anchor FILE{% else %}update-ca-certificates{% endif %}) or name it with {{ '--cacert' if command.name == 'curl' else '--ca-certificate' if command.name == 'wget' else 'http.sslCAInfo' if command.name == 'git' else 'SSL_CERT_FILE' }}. For a public site, install or update ca-certificates.
    - run: "{{ command.insert('--cacert', ca) }}"
      if: command.name == 'curl'
    - run: "{{ command.insert('-c', 'http.sslCAInfo=<ca.pem>') }}"
      if: command.name == 'git'
  examples:
    - &issuer-unknown
      command: curl https://localhost:8444
      exit: 60
      source: captured, curl 7.88
      output: 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
      fix: Add that CA to the trust store
      files: { /etc/ssl/certs/ca-certificates.crt: '' }
      later_fixes: [curl --cacert <ca.pem> https://localhost:8444]
    - command: go get example.com/m
      source: documented, go 1.26.3 source
      output: 'go: example.com/m: Get "https://example.com/m": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      fix: SSL_CERT_FILE
      files: { /etc/ssl/certs/ca-certificates.crt: '' }
    - <<: *issuer-unknown
      command: git fetch
      exit: 128
      source: documented, git 2.39 and curl 7.88.1 source
      output: "fatal: unable to access 'https://example.com/app.git/': SSL certificate problem: unable to get local issuer certificate"
      fix: http.sslCAInfo
      later_fixes: [git -c 'http.sslCAInfo=<ca.pem>' fetch]
    - command: wget https://example.com
      source: captured, Wget 1.21
      output: |
        ERROR: The certificate of ‘example.com’ is not trusted.
        ERROR: The certificate of ‘example.com’ doesn't have a known issuer.
      exit: 5
      fix: sudo apt install ca-certificates && wget https://example.com
  near_misses:
    - command: wget https://example.com
      output: |
        ERROR: cannot verify example.com's certificate, issued by ‘CN=CA’:
          Issued certificate has expired.
      exit: 5

- id: tls/self-signed
  when:
    output: 'SSL certificate (?:problem|OpenSSL verify result): self.signed certificate(?: \(18\))?$|Self-signed certificate encountered'
  rank: general
  beats: tls/issuer-unknown
  cause: The server's certificate is self-signed.
  fixes:
    - run: "{{ command.insert('--cacert', '<server.pem>') }}"
      if: command.name == 'curl'
      advice: Get that certificate from the server's owner.
    - advice: "Get the certificate from the server's owner and trust it: {{ 'git config http.sslCAInfo FILE' if command.name == 'git' else 'SSL_CERT_FILE=FILE' }}, or add it to the system's trust store."
  examples:
    - command: curl https://localhost:8443
      exit: 60
      source: captured, curl 7.88
      output: 'curl: (60) SSL certificate problem: self-signed certificate'
      fix: curl --cacert <server.pem> https://localhost:8443
      later_fixes: [trust store]

- id: tls/python-issuer-unknown
  when:
    output: 'CERTIFICATE_VERIFY_FAILED\] certificate verify failed(?:: (?:unable to get|self.signed)| \(_ssl)'
  let:
    version: 'output | capture(''Python\\.framework/Versions/(3\\.\\d+)'')'
    official: "'/Library/Frameworks/Python.framework' in output and 'urlopen error' in output"
    variable: "'PIP_CERT' if command.name == 'pip' else 'AWS_CA_BUNDLE' if 'SSL validation failed for' in output else 'REQUESTS_CA_BUNDLE' if 'HTTPSConnectionPool' in output else 'SSL_CERT_FILE'"
  rank: general
  beats: tls/issuer-unknown
  cause: Python does not trust the authority that signed the server's or proxy's certificate.
  fixes:
    - run: "{{ '/Applications/Python ' ~ version ~ '/Install Certificates.command' }} && {{ command }}"
      if: official and version
      risk: system
    - run: "{{ command.env(variable, '<ca.pem>') }}"
      advice: Name your company's CA. For a public site, upgrade certifi.
  examples:
    - &python-issuer-unknown
      command: python3 fetch.py
      source: captured, Python 3.11
      output: 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)>'
      fix: SSL_CERT_FILE=<ca.pem> python3 fetch.py
    - <<: *python-issuer-unknown
      source: documented, CPython 3.11 source
      output: "  File \"/Library/Frameworks/Python.framework/Versions/3.11/lib/python3.11/urllib/request.py\", line 1351, in do_open\nurllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)>"
      files: { /Applications/Python 3.11/Install Certificates.command*: '' }
      fix: "'/Applications/Python 3.11/Install Certificates.command' && python3 fetch.py"

- id: tls/node-issuer-unknown
  when:
    output: '(?:Error|reason): (?:self.signed certificate|unable to verify the first certificate|unable to get local issuer certificate)'
  rank: general
  cause: Node does not trust the certificate's authority, or the server leaves out an intermediate.
  fixes:
    - run: "{{ command.env('NODE_EXTRA_CA_CERTS', '<ca.pem>') }}"
  examples:
    - command: node fetch.js
      source: captured, Node 20.20
      output: '  [cause]: Error: unable to verify the first certificate'
      fix: NODE_EXTRA_CA_CERTS=<ca.pem> node fetch.js

- id: tls/python-strict-checks
  when:
    output: 'certificate verify failed: (?:Missing Authority Key Identifier|Basic Constraints of CA cert not marked critical|CA cert does not include key usage extension|Missing Subject Key Identifier)'
  cause: Python 3.13 checks certificates strictly, and this CA's lacks a required extension.
  fixes:
    - advice: Have the CA or proxy certificate reissued with it. Until then use Python 3.12, or clear ssl.VERIFY_X509_STRICT in the context's verify_flags.
  examples:
    - command: python3 fetch.py
      source: documented, CPython 3.13 source
      output: 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Missing Authority Key Identifier (_ssl.c:1020)'
      fix: Have the CA or proxy certificate reissued

- id: tls/expired
  when:
    output: '(?:problem:|result:|failed:|failed \(|Error:|reason:|lookup: ?|num=10:|x509:|^The) ?certificate has expired|Issued certificate has expired|Peer''s Certificate has expired|\bCERT_HAS_EXPIRED|CertificateExpiredException|invalid peer certificate: (?:Expired|certificate expired)|PKIX path validation failed: .*validity check failed'
    unless: 'current time \S+ is before'
  rank: general
  beats: tls/issuer-unknown
  cause: A certificate in the chain has expired, or this machine's clock is wrong.
  fixes:
    - run: "{{ install('ca-certificates') }} && {{ command }}"
      if: failed_in_container and machine.package_manager in ['apt', 'apk']
      advice: An old image has roots that have expired since.
    - advice: Renew the server's certificate (certbot renew) and reload it. If the site works elsewhere, check date, and update ca-certificates or certifi.
  examples:
    - command: curl https://localhost:8445
      exit: 60
      source: captured, curl 7.88
      output: 'curl: (60) SSL certificate problem: certificate has expired'
      fix: Renew the server's certificate (certbot renew) and
    - command: docker build .
      source: documented, curl 7.88.1 source
      output: |
        curl: (60) SSL certificate problem: certificate has expired
        The command '/bin/sh -c curl -O https://example.com/tool.tgz' returned a non-zero code: 60
      files: { Dockerfile: "FROM debian\n" }
      fix: RUN apt-get update && apt-get install -y ca-certificates
  near_misses:
    - command: ./client
      output: 'x509: certificate has expired or is not yet valid: current time 2020-01-01T00:00:00Z is before 2026-01-01T00:00:00Z'

- id: tls/not-yet-valid
  when:
    output: '(?:problem|failed|Error|reason|result): certificate is not yet valid|is not yet valid: current time \S+ is before|CERT_NOT_YET_VALID|CertificateNotYetValidException|certificate (?:of \S+ )?is not yet activated|Issued certificate not yet valid|invalid peer certificate: NotValidYet'
  rank: general
  beats: tls/issuer-unknown
  cause: This machine's clock is behind the certificate's start date.
  fixes:
    - run: '{{ sudo }} hwclock -s && {{ command }}'
      if: machine.wsl
    - run: '{{ sudo }} timedatectl set-ntp true && {{ command }}'
      if: machine.systemd
    - advice: Set the system's date and time, and switch on network time.
  examples:
    - &not-yet-valid
      command: curl https://example.com
      exit: 60
      source: captured, curl 7.88
      output: 'curl: (60) SSL certificate problem: certificate is not yet valid'
      fix: sudo timedatectl set-ntp true && curl https://example.com
      later_fixes: [network time]
    - { <<: *not-yet-valid, machine: [wsl], fix: sudo hwclock -s && curl https://example.com, later_fixes: [] }

- id: tls/name-mismatch
  when:
    output:
      - "no alternative certificate subject name matches|certificate subject name .* does not match target host|certificate's owner does not match hostname|doesn't match requested host name|requested domain name does not match the server's certificate"
      - '(?:Hostname|IP address) mismatch, certificate is not valid for|hostname ''[^'']+'' doesn''t match (?:either of )?''|ERR_TLS_CERT_ALTNAME_INVALID|does(?: not|n''t) match certificate''s altnames|does not match the server certificate|certificate verify failed \(hostname mismatch'
      - 'x509: certificate is (?:valid for .*, not |not valid for any names)|doesn''t contain any IP SANs|No subject alternative (?:DNS )?names? (?:matching|present)|No name matching \S+ found|doesn''t match any of the subject alternative names|invalid peer certificate: (?:NotValidForName|certificate not valid for name)|RemoteCertificateNameMismatch'
  rank: general
  beats: tls/issuer-unknown
  cause: The certificate was issued for another name than the one you connect to.
  fixes:
    - advice: Connect by a host name that the certificate lists (curl --resolve pins its IP), or reissue it with this name or IP in subjectAltName.
  examples:
    - command: curl https://127.0.0.1:8444
      exit: 60
      source: captured, curl 7.88
      output: "curl: (60) SSL: certificate subject name 'localhost' does not match target host name '127.0.0.1'"
      fix: Connect by a host name that the
    - command: python3 fetch.py
      source: captured, Python 3.11
      output: "urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for 'api.example.com'. (_ssl.c:1006)>"
      fix: Connect by a host name
    - command: ./client
      source: documented, go 1.26.3 source
      output: 'x509: certificate is valid for localhost, not api.example.com'
      fix: Connect by a host name

- id: tls/common-name-only
  when:
    output: 'x509: certificate relies on legacy Common Name field'
  cause: The certificate has only a Common Name, which Go ignores.
  fixes:
    - advice: "Reissue it with a subjectAltName: openssl req … -addext 'subjectAltName=DNS:HOST'."
  examples:
    - command: './client'
      source: documented, go 1.26.3 source
      output: 'x509: certificate relies on legacy Common Name field, use SANs instead'
      fix: 'Reissue it with a subjectAltName: openssl req'

- id: tls/authority-as-server
  when:
    output: 'invalid peer certificate: .*CaUsedAsEndEntity'
  cause: The server presents a CA certificate as its own, which rustls refuses.
  fixes:
    - advice: Reissue it with basicConstraints=CA:FALSE, signed by a separate CA that you trust.
  examples:
    - command: './client'
      source: documented, rustls 0.23.49 and rustls-webpki 0.103.17 source
      output: 'invalid peer certificate: Other(OtherError(CaUsedAsEndEntity))'
      fix: Reissue it with basicConstraints=CA:FALSE, signed by a

- id: tls/bundle-missing
  when:
    output: 'error setting certificate (?:file|verify locations)|Problem with the SSL CA cert|error adding trust anchors from|Could not find a suitable TLS CA certificate bundle|failed to load system roots and no roots provided'
  let:
    variable: "'CURL_CA_BUNDLE' if env('CURL_CA_BUNDLE') and not exists(env('CURL_CA_BUNDLE')) else 'REQUESTS_CA_BUNDLE' if env('REQUESTS_CA_BUNDLE') and not exists(env('REQUESTS_CA_BUNDLE')) else 'SSL_CERT_FILE' if env('SSL_CERT_FILE') and not exists(env('SSL_CERT_FILE')) else 'GIT_SSL_CAINFO' if env('GIT_SSL_CAINFO') and not exists(env('GIT_SSL_CAINFO'))"
  cause: The file of trusted certificates is missing or unreadable.
  fixes:
    - run: unset {{ variable }} && {{ command }}
      fish: set -e {{ variable }}; {{ command }}
    - run: "{{ install('ca-certificates') }} && {{ sudo }} update-ca-certificates && {{ command }}"
      if: "not variable and output is matching('/etc/ssl/certs|system roots')"
    - advice: Correct or unset the path in --cacert, CURL_CA_BUNDLE, REQUESTS_CA_BUNDLE, SSL_CERT_FILE or http.sslCAInfo; if none is set, reinstall ca-certificates.
      otherwise: true
  examples:
    - &bundle-missing
      command: python3 fetch.py
      source: captured, requests under Python 3.11
      output: 'OSError: Could not find a suitable TLS CA certificate bundle, invalid path: /no.pem'
      env: { REQUESTS_CA_BUNDLE: /no.pem }
      fix: unset REQUESTS_CA_BUNDLE && python3 fetch.py
    - { <<: *bundle-missing, env: {}, fix: Correct or unset }
    - command: curl https://example.com
      source: documented, curl 7.88.1 source
      output: 'curl: (77) error setting certificate file: /etc/ssl/certs/ca-certificates.crt'
      exit: 77
      fix: sudo apt install ca-certificates && sudo update-ca-certificates && curl https://example.com

- id: tls/openssl-chain-incomplete
  when:
    output: '^error (?:2|20|21) at \d+ depth lookup: ?unable to|Verify return code: 2[01] \(unable to'
    program: openssl
  cause: openssl cannot find the certificate's issuer.
  fixes:
    - run: "{{ command.after(command.subcommand, '-CAfile', '<ca.pem>') }}"
      if: command.subcommand in ['verify', 's_client'] and not command.has('-CAfile')
    - advice: Give the root with -CAfile and the intermediates with -untrusted. A server should send its full chain (fullchain.pem).
  examples:
    - command: openssl verify leaf.pem
      exit: 2
      source: captured, OpenSSL 3.0
      output: 'error 20 at 0 depth lookup: unable to get local issuer certificate'
      fix: openssl verify -CAfile <ca.pem> leaf.pem
      later_fixes: [Give the root]

- id: tls/certificate-too-weak
  when:
    output: '(?i)\b(?:ee|ca)[ _](?:certificate[ _])?(?:key|md)[ _]too[ _](?:small|weak)|CA signature digest algorithm too weak|x509: cannot verify signature: insecure algorithm|Certificates do not conform to algorithm constraints'
  rank: general
  cause: The certificate's key or signature is too weak for today's defaults.
  fixes:
    - advice: Reissue it with an RSA key of at least 2048 bits and a SHA-256 signature.
  examples:
    - command: python3 serve.py
      source: captured, Python 3.11
      output: 'ssl.SSLError: [SSL: EE_KEY_TOO_SMALL] ee key too small (_ssl.c:3874)'
      fix: Reissue it with an RSA key of
