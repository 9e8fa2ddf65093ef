- id: jvm/certificate-not-trusted
  when:
    output: PKIX path building failed|unable to find valid certification path to requested target
  rank: root
  cause: Java's trust store lacks the CA of the server or of your proxy.
  fixes:
    - advice: Get the CA's certificate from whoever runs the server or proxy, then run keytool -importcert -cacerts -alias <name> -file <ca.pem>.
  examples:
    - command: mvn package
      source: documented, OpenJDK 17.0.21 source
      output: |
        [ERROR] Could not transfer artifact a:b:pom:1: PKIX path building failed: unable to find valid certification path to requested target
      fix: keytool -importcert -cacerts

- id: jvm/trust-store-empty
  when:
    output: the trustAnchors parameter must be non-empty
  cause: Java's trust store is empty or missing.
  fixes:
    - if: machine.linux
      run: '{{ sudo }} update-ca-certificates -f && {{ command }}'
      advice: Needs the ca-certificates-java package.
    - otherwise: true
      advice: Correct -Djavax.net.ssl.trustStore, or reinstall the JDK to restore cacerts.
  examples:
    - &trust-store-empty
      command: mvn package
      source: documented, OpenJDK 17.0.21 source
      output: |
        java.security.InvalidAlgorithmParameterException: the trustAnchors parameter must be non-empty
      fix: sudo update-ca-certificates -f && mvn package
    - { <<: *trust-store-empty, machine: [macos], fix: 'Correct -Djavax.net.ssl.trustStore, or reinstall the JDK to restore' }

- id: jvm/keystore-password-wrong
  when:
    output: 'Keystore was tampered with, or password was incorrect|IOException: keystore password was incorrect'
  cause: The keystore's password is wrong.
  fixes:
    - advice: Give the right -storepass (storePassword in Gradle). The default is changeit for cacerts, and android for debug.keystore.
  examples:
    - command: keytool -list -keystore k -storepass bbbbbb
      source: captured, keytool 17
      output: |
        keytool error: java.io.IOException: keystore password was incorrect
      fix: changeit

- id: jvm/keystore-missing
  when:
    output: 'Keystore file does not exist: (?<file>.+)'
  let:
    meant: closest_path(file) or (find_down(file | basename) | first)
  cause: There is no keystore at {{ file }}.
  fixes:
    - if: file is matching('debug\\.keystore$') and not exists(file)
      run: keytool -genkeypair -keystore {{ path(file) }} -storepass android -keypass android -alias androiddebugkey -keyalg RSA -validity 10000 -dname 'CN=Android Debug' && {{ command }}
    - if: command.has('-list', '-exportcert')
      otherwise: true
      run: '{{ command.replace(file, meant) }}'
    - otherwise: true
      advice: Correct the path (storeFile in Gradle), perhaps to {{ meant }}.
    - otherwise: true
      advice: Correct the path (storeFile in Gradle), or restore the file. A new key from keytool -genkeypair cannot sign updates to a released app.
  examples:
    - &keystore-missing
      command: keytool -list -keystore k
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: Keystore file does not exist: k
      fix: -genkeypair
    - command: keytool -delete -alias a -keystore k
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: Keystore file does not exist: k
      files:
        release/k: ''
      fix: perhaps to release/k
    - <<: *keystore-missing
      command: keytool -list -keystore debug.keystore
      source: documented, OpenJDK 17.0.15 source
      output: 'keytool error: java.lang.Exception: Keystore file does not exist: debug.keystore'
      fix: keytool -genkeypair -keystore debug.keystore -storepass android -keypass android -alias androiddebugkey -keyalg RSA -validity 10000 -dname 'CN=Android Debug' && keytool -list -keystore debug.keystore
    - { <<: *keystore-missing, files: { release/k: '' }, fix: keytool -list -keystore release/k }

- id: jvm/alias-taken
  when:
    output: '^keytool error: .*alias <(?<name>[^>]+)> already exists'
  cause: The keystore already has an entry {{ name }}.
  fixes:
    - run: '{{ command.option(''-alias'', name ~ ''-2'') }}'
  examples:
    - command: keytool -genkeypair -alias a -keystore k
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: Key pair not generated, alias <a> already exists
      fix: keytool -genkeypair -alias a-2 -keystore k

- id: jvm/alias-missing
  when:
    output: '^keytool error: .*Alias <(?<name>[^>]+)> does not exist'
  cause: The keystore has no entry {{ name }}.
  fixes:
    - run: keytool -list -keystore {{ command.value('-keystore') or '<keystore>' }}
  examples:
    - command: keytool -list -alias b -keystore k
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: Alias <b> does not exist
      fix: keytool -list -keystore k

- id: jvm/key-algorithm-needed
  when:
    output: '^keytool error: .*The -keyalg option must be specified'
  cause: keytool no longer has a default key algorithm.
  fixes:
    - run: '{{ command.append(''-keyalg'', ''RSA'') }}'
  examples:
    - command: keytool -genkeypair -alias c
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: The -keyalg option must be specified.
      fix: keytool -genkeypair -alias c -keyalg RSA

- id: jvm/not-a-certificate
  when:
    output: '^keytool error: .*Input not an X\.509 certificate'
  cause: The file is not a plain certificate.
  fixes:
    - advice: Extract it with openssl x509 -in <file> -out cert.pem; a .p12 or .pfx file needs keytool -importkeystore.
  examples:
    - command: keytool -importcert -file a.p12
      source: captured, keytool 17
      output: |
        keytool error: java.lang.Exception: Input not an X.509 certificate
      fix: -importkeystore

- id: jvm/keystore-format
  when:
    output: 'IOException: Invalid keystore format|KeyStoreException: Unrecognized keystore format|Algorithm HmacPBESHA256 not available'
  cause: The keystore is damaged, or in a newer format than this Java reads.
  fixes:
    - advice: Use a newer JDK or pass -storetype PKCS12, and keep Maven's resource filtering away from the file.
  examples:
    - command: keytool -list -keystore k
      source: captured, OpenJDK 17
      output: |
        keytool error: java.io.IOException: Invalid keystore format
      fix: PKCS12
    - command: keytool -list -keystore k
      source: captured, OpenJDK 17
      output: |
        keytool error: java.security.KeyStoreException: Unrecognized keystore format. Please load it with a specified type
      fix: PKCS12
