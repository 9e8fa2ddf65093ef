# Keys and certificates on disk, and the openssl command.

- id: tls/key-does-not-match
  when:
    output: '(?i)key[ _]values[ _]mismatch|tls: private key does not match public key|No cert(?:ificate| in -in file \S+) matches private key'
  cause: The private key does not belong to the certificate.
  fixes:
    - advice: Use the key that made its request, and put the server's certificate first in a chain. Compare openssl x509 -noout -pubkey -in CERT with openssl pkey -pubout -in KEY.
  examples:
    - command: python3 serve.py
      source: captured, Python 3.11
      output: 'ssl.SSLError: [X509: KEY_VALUES_MISMATCH] key values mismatch (_ssl.c:3895)'
      fix: Use the key that made its request,

- id: tls/client-key-unusable
  when:
    output: 'unable to set private key file|could not load PEM client certificate|SSLError: \[SSL\] PEM lib'
  cause: The certificate or its private key could not be loaded.
  fixes:
    - run: "{{ command.insert('--cert-type', 'P12') }}"
      if: 'command.name == ''curl'' and command.text is matching(''\\.(?:p12|pfx)\\b'') and not command.has(''--cert-type'')'
    - advice: Give both the certificate and its matching key (curl --cert and --key), as PEM files, with the passphrase if it has one.
  examples:
    - &client-key-unusable
      command: curl --cert leaf.pem https://localhost:8443
      exit: 58
      source: captured, curl 7.88
      output: "curl: (58) unable to set private key file: 'leaf.pem' type PEM"
      fix: Give both the certificate
    - <<: *client-key-unusable
      command: curl --cert c.p12 https://localhost:8443
      output: 'curl: (58) could not load PEM client certificate from c.p12, OpenSSL error error:0480006C:PEM routines::no start line, (no key found, wrong pass phrase, or wrong file format?)'
      fix: curl --cert-type P12 --cert c.p12 https://localhost:8443

- id: tls/not-a-pem-certificate
  when:
    output: '(?i)^unable to load certificate|^Could not (?:read|find) certificate from|Expecting: (?:TRUSTED )?CERTIFICATE|failed to find (?:any|certificate) PEM data|NO_CERTIFICATE_OR_CRL_FOUND'
    unless: 'No such file|Permission denied'
  let:
    text: read(command.value('-in'))
  rank: general
  cause: 'The file is not a PEM certificate: it may be DER, a request or a key.'
  fixes:
    - run: "{{ command.replace('x509', 'req') }}"
      if: text is matching('BEGIN (?:NEW )?CERTIFICATE REQUEST') and not command.has('-req')
    - run: "{{ command.drop_option('-inform') }}"
      if: text is matching('BEGIN CERTIFICATE-')
    - advice: It should start with -----BEGIN CERTIFICATE-----. Convert DER with openssl x509 -inform der, and .pfx with openssl pkcs12; read a CSR with openssl req.
  examples:
    - &not-a-pem-certificate
      command: openssl x509 -in r.csr
      source: captured, OpenSSL 3.0
      output: Unable to load certificate
      files: { r.csr: '-----BEGIN CERTIFICATE REQUEST-----' }
      fix: openssl req -in r.csr
    - <<: *not-a-pem-certificate
      command: openssl x509 -inform der -in leaf.pem
      files: { leaf.pem: '-----BEGIN CERTIFICATE-----' }
      fix: openssl x509 -in leaf.pem
      later_fixes: [It should start with]
  near_misses:
    - command: openssl x509 -in none.pem
      output: |
        80EBFD182D7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:266:calling stat(none.pem)
        Unable to load certificate

- id: tls/not-a-pem-key
  when:
    output: '(?i)^unable to load private key|^Could not (?:read|find) private key (?:of \S+ )?from|Expecting: ANY PRIVATE KEY|Could not deserialize key data'
    unless: 'No such file|Permission denied|bad decrypt'
  rank: general
  cause: The file is not a PEM private key.
  fixes:
    - advice: Check that it is the private key, with its BEGIN line and real newlines. Convert a copy of an OpenSSH key with ssh-keygen -p -m PEM -f KEY, or DER with -inform der.
  examples:
    - command: openssl rsa -in leaf.pem
      source: captured, OpenSSL 3.0
      output: Could not read private key from leaf.pem
      fix: Check that it is the private key,
  near_misses:
    - command: openssl rsa -in none.pem
      output: |
        Could not read private key from none.pem
        80EBFD182D7F0000:error:80000002:system library:file_open:No such file or directory:../providers/implementations/storemgmt/file_store.c:266:calling stat(none.pem)

- id: tls/legacy-cipher
  when:
    output: 'inner_evp_generic_fetch:unsupported.*Algorithm \((?:RC2|RC4|BF|DES|MD4|CAST|IDEA|SEED)'
  cause: It uses an old algorithm that OpenSSL 3 keeps in its legacy provider.
  fixes:
    - run: "{{ command.after('pkcs12', '-legacy') }}"
      if: command.name == 'openssl'
    - run: "{{ command.after(command.subcommand, '-provider', 'legacy', '-provider', 'default') }}"
      if: command.name == 'openssl' and command.subcommand != 'pkcs12'
    - advice: Export it again with a current cipher, reading it with openssl pkcs12 -legacy.
      otherwise: true
  examples:
    - &legacy-cipher
      command: openssl pkcs12 -in old.p12 -nodes
      source: captured, OpenSSL 3.0
      output: '809BA0C1787F0000:error:0308010C:digital envelope routines:inner_evp_generic_fetch:unsupported:../crypto/evp/evp_fetch.c:386:Global default library context, Algorithm (RC2-40-CBC : 0), Properties ()'
      fix: openssl pkcs12 -legacy -in old.p12 -nodes
    - <<: *legacy-cipher
      command: openssl dgst -md4 a.txt
      output: '800BBD26417F0000:error:0308010C:digital envelope routines:inner_evp_generic_fetch:unsupported:../crypto/evp/evp_fetch.c:386:Global default library context, Algorithm (MD4 : 88), Properties ()'
      fix: openssl dgst -provider legacy -provider default -md4 a.txt
    - { <<: *legacy-cipher, command: ./sign.sh, fix: Export it again }

- id: tls/pkcs12-password
  when:
    output: 'Mac verify error: invalid password|MAC verification failed during PKCS12 import|Error: mac verify failure'
  cause: The password for the PKCS#12 file is wrong, or its format is too new for the reader.
  fixes:
    - advice: Check the password, quoting it. For macOS or an older reader, export it again with openssl pkcs12 -export -legacy.
  examples:
    - command: openssl pkcs12 -in old.p12
      source: captured, OpenSSL 3.0
      output: 'Mac verify error: invalid password?'
      fix: Check the password, quoting it. For macOS

- id: tls/bad-decrypt
  when:
    output: '^bad decrypt$|routines:\w*:bad decrypt|^bad magic number$'
    program: openssl
  cause: The password is wrong, or the options differ from those used to encrypt.
  fixes:
    - advice: Check the password, and use the same cipher, -pbkdf2 and -a as when encrypting. A file from OpenSSL 1.0 needs -md md5.
  examples:
    - command: openssl enc -d -aes-256-cbc -in e.enc
      source: captured, OpenSSL 3.0
      output: bad decrypt
      fix: Check the password, and use the same

- id: tls/subject-malformed
  when:
    output: '(?i)subject name is expected to be in the format|Subject does not start with ''/''|ASN1_mbstring_ncopy:string too long.*maxsize=(?<most>\d+)'
  let:
    subject: command.value('-subj')
  cause: The subject is not in the form that openssl takes.
  fixes:
    - advice: "{% if most == '2' %}The country (C) must be a two-letter code, such as US.{% else %}Shorten the field to {{ most }} characters; put long host names in subjectAltName.{% endif %}"
      if: most
    - run: "{{ command.option('-subj', '/' ~ (subject | sub(', *', '/'))) }}"
      if: 'not most and subject is matching(''^\\w+='')'
    - advice: Write it as -subj /C=US/O=Name/CN=host; in Git Bash, set MSYS_NO_PATHCONV=1.
      otherwise: true
  examples:
    - &subject-malformed
      command: openssl req -new -key k.pem -subj CN=a
      source: captured, OpenSSL 3.0
      output: 'req: subject name is expected to be in the format /type0=value0/type1=value1/type2=... where characters may be escaped by \. This name is not in that format: ''CN=a'''
      fix: openssl req -new -key k.pem -subj /CN=a
    - <<: *subject-malformed
      command: openssl req -new -key k.pem -subj /C=USA
      output: '802B51CF0A7F0000:error:06800097:asn1 encoding routines:ASN1_mbstring_ncopy:string too long:../crypto/asn1/a_mbstr.c:106:maxsize=2'
      fix: two-letter code
    - { <<: *subject-malformed, command: ./make-cert.sh, fix: MSYS_NO_PATHCONV }

- id: tls/extension-malformed
  when:
    output: '(?i)Error (?:checking|loading) (?:x509 |request )?extension section|Error (?:checking|adding) (?:request |x509 )?extensions defined (?:using|via) -addext'
  cause: The extension section is not in the config file, or a value in it is malformed.
  fixes:
    - advice: "Add that [section] to the file given with -config, or use -addext 'subjectAltName=DNS:host,IP:127.0.0.1'; each name needs DNS: or IP:."
  examples:
    - command: openssl req -x509 -key k.pem -extensions SAN
      source: captured, OpenSSL 3.0
      output: Error checking x509 extension section SAN
      fix: Add that [section] to the file given

- id: tls/connect-takes-no-url
  when:
    output: 's_client: -connect argument (?:or target parameter )?malformed|Servname not supported for ai_socktype'
  let:
    url: command.value('-connect')
    bare: 'url | sub(''^\\w+://|/.*$'', '''')'
  cause: '-connect takes HOST:PORT, not a URL.'
  fixes:
    - run: "{{ command.option('-connect', bare if ':' in bare else bare ~ ':443') }}"
      if: url
  examples:
    - command: openssl s_client -connect https://localhost:8443
      source: captured, OpenSSL 3.0
      output: 's_client: -connect argument or target parameter malformed or ambiguous'
      fix: openssl s_client -connect localhost:8443

- id: tls/authority-not-set-up
  when:
    output: 'demoCA/(?:private/cakey\.pem|index\.txt|serial|newcerts)|\.srl: No such file or directory'
    program: openssl
  cause: openssl lacks the files in which a CA keeps its state.
  fixes:
    - run: "{{ command.append('-CAcreateserial') }}"
      if: command.subcommand == 'x509'
    - advice: Give your CA's -config, with its index.txt and serial; or sign with openssl x509 -req -CA ca.pem -CAkey ca.key -CAcreateserial.
      otherwise: true
  examples:
    - command: openssl ca -in r.csr
      source: captured, OpenSSL 3.0
      output: Could not open file or uri for loading CA private key from ./demoCA/private/cakey.pem
      fix: Give your CA's -config
    - command: openssl x509 -req -in r.csr -CA ca.pem -CAkey ca.key
      source: 'documented, MinBZK/nl-wallet#15'
      output: 'ca.srl: No such file or directory'
      fix: openssl x509 -req -in r.csr -CA ca.pem -CAkey ca.key -CAcreateserial

- id: tls/certbot-plugin-missing
  when:
    output: 'The requested (?<plugin>[\w-]+) plugin does not appear to be installed'
  cause: Certbot's {{ plugin }} plugin is not installed.
  fixes:
    - run: "{{ install(apt='python3-certbot-' ~ plugin, dnf='python3-certbot-' ~ plugin, pacman='certbot-' ~ plugin, apk='certbot-' ~ plugin) }} && {{ command }}"
  examples:
    - command: sudo certbot --nginx
      source: documented, certbot 5.9.0 source
      output: The requested nginx plugin does not appear to be installed
      fix: sudo apt install python3-certbot-nginx && sudo certbot --nginx

- id: tls/certbot-port-taken
  when:
    output: 'Problem binding to port 80: Could not bind|Could not bind TCP port 80 because it is already in use'
  rank: root
  cause: A web server already holds port 80, which --standalone needs.
  fixes:
    - advice: Use --nginx, --apache or --webroot, or stop the web server while certbot runs.
  examples:
    - command: sudo certbot certonly --standalone
      source: documented, certbot 5.9.0 source
      output: 'Problem binding to port 80: Could not bind to IPv4 or IPv6.'
      fix: Use --nginx, --apache or --webroot, or stop

- id: tls/acme-rate-limit
  when:
    output: 'too many (?:certificates|failed authorizations) (?:\(\d+\) )?(?:already issued|recently|for )|acme:error:rateLimited'
  cause: Let's Encrypt's rate limit was reached.
  fixes:
    - advice: Wait until the time that it gives, reuse the certificate you have, and test with --dry-run or --staging.
  examples:
    - command: sudo certbot certonly
      source: 'documented, JonasAlfredsson/docker-nginx-certbot#295'
      output: too many certificates (5) already issued for this exact set of domains in the last 168h0m0s
      fix: Wait until the time that it gives,

- id: tls/openssl-version
  when:
    output: "^Invalid command '(?<word>--version|-version|-v|-V)'"
    program: openssl
  cause: openssl prints its version with a subcommand.
  fixes:
    - run: "{{ command.replace(word, 'version') }}"
  examples:
    - command: openssl --version
      source: captured, OpenSSL 3.0.19
      output: Invalid command '--version'; type "help" for a list.
      fix: openssl version
