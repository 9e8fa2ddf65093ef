# Keyrings, password managers and Kerberos.

- id: auth/python-keyring-unavailable
  when:
    output: 'NoKeyringError|No recommended backend was available|keyring\.errors\.(?:KeyringLocked|InitError)|Failed to (?:unlock|create) the collection|secretstorage\.exceptions\.\w+'
  cause: No unlocked system keyring is available in this session.
  fixes:
    - advice: Start and unlock a keyring (gnome-keyring), or on a headless machine install keyrings.alt or set PYTHON_KEYRING_BACKEND.
  examples:
    - command: python3 sync.py
      source: documented, keyring 25.7.0 source
      output: 'keyring.errors.KeyringLocked: Failed to unlock the collection!'
      fix: Start and unlock a keyring (gnome-keyring), or

- id: auth/secret-service-missing
  when:
    output: 'Cannot create an item in a locked collection|failed to unlock correct collection|secrets/collection/login.*(?:does not exist|No such)|(?:does not exist at path|No such interface).*secrets/collection/login'
  rank: general
  cause: No unlocked keyring serves this session.
  fixes:
    - advice: Install gnome-keyring and unlock it (gnome-keyring-daemon --unlock, inside a D-Bus session), or switch the tool to pass or a token variable.
  examples:
    - command: secret-tool store --label a a b
      source: documented, gnome-keyring 42.1 source
      output: Cannot create an item in a locked collection
      fix: Install gnome-keyring and unlock it (gnome-keyring-daemon --unlock,

- id: auth/onepassword-signed-out
  when:
    output: '\[ERROR\].*(?:(?:not currently|account is not) signed in|session expired|no active session found|[Nn]o accounts configured)|^No accounts configured for use with 1Password'
  cause: The 1Password CLI is not signed in.
  fixes:
    - run: eval "$(op signin)" && {{ command }}
      fish: 'op signin | source && {{ command }}'
      advice: The first time, run op account add, or turn on the desktop app's CLI integration.
  examples:
    - command: op item list
      source: documented, 1Password CLI output quoted in public repositories
      output: '[ERROR] 2024/05/01 10:00:00 You are not currently signed in. Please run `op signin --help` for instructions'
      fix: eval "$(op signin)" && op item list

- id: auth/onepassword-app-unreachable
  when:
    output: "connecting to desktop app: |1Password CLI couldn't connect to the 1Password desktop app|1Password: (?:Could not connect to socket|failed to fill whole buffer|agent returned an error)"
  cause: The 1Password app is closed, locked, or not set up for this.
  fixes:
    - advice: Open and unlock it, and turn on the CLI integration or SSH agent under Settings, Developer.
  examples:
    - command: op item list
      source: documented, 1Password CLI output quoted in public repositories
      output: '[ERROR] error initializing client: connecting to desktop app: read: connection reset'
      fix: Open and unlock it, and turn on

- id: auth/bitwarden-locked
  when:
    output: '^(?:Vault is locked|You are not logged in)\.'
    program: bw
  cause: The Bitwarden vault is locked, or you are logged out.
  fixes:
    - run: export BW_SESSION="$(bw {{ 'unlock' if 'locked' in output else 'login' }} --raw)" && {{ command }}
  examples:
    - command: bw list items
      source: documented, Bitwarden CLI 2026.6.0 source
      output: Vault is locked.
      fix: export BW_SESSION="$(bw unlock --raw)" && bw list items

- id: auth/vault-token-refused
  when:
    output: 'URL: \w+ \S+/v1/\S+\s+Code: 40[03]\. Errors:\s+(?:\* \d+ errors? occurred:\s+)?\* (?:permission denied|missing client token|invalid token|preflight capability check)'
  cause: Vault's token is missing or expired, or its policy does not cover this path.
  fixes:
    - run: vault login && {{ command }}
      advice: If it is valid, check the policy (KV v2 paths have data/) and VAULT_NAMESPACE.
  examples:
    - command: vault kv get secret/app
      exit: 2
      source: captured, Vault 2.0
      output: |
        Error making API request.

        URL: GET http://127.0.0.1:8200/v1/sys/internal/ui/mounts/secret/app
        Code: 403. Errors:

        * 2 errors occurred:
        	* permission denied
        	* invalid token
      fix: vault login && vault kv get secret/app

- id: auth/vault-sealed
  when:
    output: '\* Vault is sealed'
  cause: Vault is sealed.
  fixes:
    - run: vault operator unseal
      advice: Repeat until the threshold of keys is reached.
  examples:
    - command: vault kv get secret/app
      exit: 2
      source: captured, Vault 2.0
      output: |
        Error making API request.

        URL: GET http://127.0.0.1:8200/v1/sys/internal/ui/mounts/secret/app
        Code: 503. Errors:

        * Vault is sealed
      fix: vault operator unseal

- id: auth/vault-address
  when:
    output: '"?https://127\.0\.0\.1:8200/v1/.*server gave HTTP response'
  cause: The development server speaks plain HTTP, and vault assumes HTTPS.
  fixes:
    - run: export VAULT_ADDR=http://127.0.0.1:8200 && {{ command }}
  examples:
    - command: vault status
      source: captured, Vault 2.0
      output: 'Error checking seal status: Get "https://127.0.0.1:8200/v1/sys/seal-status": http: server gave HTTP response to HTTPS client'
      fix: export VAULT_ADDR=http://127.0.0.1:8200 && vault status

- id: auth/kerberos-no-ticket
  when:
    output: 'No Kerberos credentials available|No credentials cache found|Credentials cache (?:file |keyring )?''[^'']+'' not found|Failed to find any Kerberos tgt|(?:: |\(|'')Ticket expired'
  cause: You have no current Kerberos ticket.
  fixes:
    - run: kinit && {{ command }}
  examples:
    - command: klist
      source: captured, MIT Kerberos 1.20
      output: 'klist: No credentials cache found (filename: /tmp/krb5cc_0)'
      fix: kinit && klist

- id: auth/kerberos-realm-unknown
  when:
    output: 'Cannot (?:find|contact any) KDC for (?:requested )?realm|does not specify default realm|KDC reply did not match expectations|unable to reach any KDC in realm|Cannot locate default realm'
  let:
    who: "command.operands | select('matching', '@.*[a-z]') | first if command.name == 'kinit'"
  cause: Kerberos cannot find the realm or its KDC.
  fixes:
    - run: "{{ command.replace(who, (who | split('@') | first) ~ '@' ~ (who | split('@') | last | upper)) }}"
      if: who
      advice: Realms are in capitals.
    - advice: Write the realm in capitals, set default_realm and its kdc in /etc/krb5.conf, and check the VPN and DNS.
  examples:
    - command: kinit a@EXAMPLE.COM
      source: captured, MIT Kerberos 1.20
      output: 'kinit: Cannot find KDC for realm "EXAMPLE.COM" while getting initial credentials'
      fix: Write the realm in capitals
    - command: kinit a@example.com
      source: documented, message strings of MIT Kerberos 1.20.1
      output: 'kinit: Cannot find KDC for realm "example.com" while getting initial credentials'
      fix: kinit a@EXAMPLE.COM
      later_fixes: [Write the realm in capitals]

- id: auth/kerberos-principal-unknown
  when:
    output: '(?<side>Client|Server) (?:\S+ )?not found in Kerberos database'
  cause: The KDC does not know that principal.
  fixes:
    - advice: "{% if side == 'Client' %}Check the user name and REALM, or create the principal.{% else %}Connect by the full host name, check reverse DNS (rdns = false), and have the service's SPN registered.{% endif %}"
  examples:
    - command: kinit a
      source: documented, MIT Kerberos 1.20.1 source
      output: 'kinit: Client ''a@EXAMPLE.COM'' not found in Kerberos database while getting initial credentials'
      fix: Check the user name

- id: auth/kerberos-secret-wrong
  when:
    output: 'kinit: (?:Preauthentication failed|Password incorrect|Keytab contains no suitable keys|Key table entry not found|KDC has no support for encryption type)'
  cause: The password or keytab does not match what the KDC holds.
  fixes:
    - advice: Check the password, or compare the principal with klist -kte KEYTAB and export a new keytab with AES keys.
  examples:
    - command: kinit -k a
      source: documented, MIT Kerberos 1.20.1 source
      output: 'kinit: Keytab contains no suitable keys for a@EXAMPLE.COM while getting initial credentials'
      fix: Check the password, or compare the principal

- id: auth/clock-skew
  when:
    output: 'Clock skew too great|Token used too early|[Tt]oken used before issued|The token is not yet valid \((?:iat|nbf)\)|Token must be a short-lived token \(60 minutes\)'
  beats: auth/oauth-grant-expired
  cause: This machine's clock differs from the server's.
  fixes:
    - run: '{{ sudo }} timedatectl set-ntp true && {{ command }}'
      if: machine.systemd
    - advice: Synchronise the clock with network time (NTP).
  examples:
    - command: kinit
      source: documented, MIT Kerberos 1.20.1 source
      output: Clock skew too great
      fix: sudo timedatectl set-ntp true && kinit
      later_fixes: [Synchronise the clock with network time (NTP)]
