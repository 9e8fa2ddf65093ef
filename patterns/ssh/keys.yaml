# Logging in with keys, and the agent that holds them.

- id: ssh/key-too-open
  when:
    output:
      - 'Permissions 0?\d+ for ''(?<key>[^'']+)'' are too open'
      - 'Load key "(?<key>[^"]+)": bad permissions'
  let:
    private: 'key | sub(''\\.pub$'', '''')'
  rank: root
  cause: '{% if private != key %}{{ key }} is the public key; ssh needs the private one.{% else %}ssh ignores {{ key }} because other users can read it.{% endif %}'
  fixes:
    - run: '{{ command.replace(key, path(private)) }}'
      if: private != key
    - advice: Name {{ private }}, without .pub, after -i or IdentityFile.
      if: private != key
    - run: "install -m 600 {{ key }} ~/.ssh/ && {{ command.replace(key, path('~/.ssh/' ~ key | basename)) }}"
      if: "key is matching('^/mnt/[a-z]/') and not exists('~/.ssh/' ~ key | basename)"
    - run: chmod 600 {{ path(key) }} && {{ command }}
      if: private == key
  examples:
    - command: ssh -i o localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        Permissions 0644 for 'o' are too open.
        Load key "o": bad permissions
        root@localhost: Permission denied (publickey).
      fix: chmod 600 o && ssh -i o localhost
    - command: ssh-add k.pub
      source: captured, OpenSSH 9.2
      output: Permissions 0644 for 'k.pub' are too open.
      fix: ssh-add k
      later_fixes:
        - Name k, without .pub
    - command: ssh -i /mnt/c/k.pem example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: Permissions 0777 for '/mnt/c/k.pem' are too open.
      programs: [chmod]
      fix: install -m 600 /mnt/c/k.pem ~/.ssh/ && ssh -i ~/.ssh/k.pem example.com
      later_fixes: [chmod 600 /mnt/c/k.pem && ssh -i /mnt/c/k.pem example.com]

- id: ssh/key-unreadable
  when:
    output: 'Load key "(?<key>[^"]+)": Permission denied'
  rank: root
  cause: You may not read {{ key }}.
  fixes:
    - run: '{% if not is_mine(key) %}{{ take_ownership(key) }} && {% endif %}chmod 600 {{ path(key) }} && {{ command }}'
    - advice: If the key is meant for you, sudo chown "$USER" {{ key }} and chmod 600 it. Otherwise use one of your own.
      otherwise: true
  examples:
    - &key-unreadable
      command: ssh -i key.pem example.com
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'Load key "key.pem": Permission denied'
      files: { key.pem: '' }
      fix: chmod 600 key.pem && ssh -i key.pem example.com
    - <<: *key-unreadable
      files: {}
      fix: If the key is meant for you

- id: ssh/key-malformed
  when:
    output: '(?:Load key|Error loading key) "(?<key>[^"]+)": (?:invalid format|error in libcrypto)'
  let:
    text: read(key)
  rank: root
  cause: '{{ key }} is not a private key in the form that OpenSSH reads.'
  fixes:
    - run: "puttygen {{ path(key) }} -O private-openssh -o {{ path((key | stem) ~ '.pem') }} && {{ command.replace(key, (key | stem) ~ '.pem') }}"
      if: key is endingwith('.ppk') and not exists((key | stem) ~ '.pem')
    - run: '{{ command.replace(key, path(key | stem)) }}'
      if: key is endingwith('.pub')
    - run: 'perl -pi -e ''s/\r$//'' {{ path(key) }} && {{ command }}'
      if: 'text is matching(''\\r'')'
    - run: "{{ append_line(key, ' ') }} && {{ command }}"
      if: 'text is matching(''PRIVATE KEY-----\\z'')'
    - advice: Use the private key, not the .pub, whole from BEGIN to END, with Unix line endings and a final newline. Convert a PuTTY key with puttygen.
      otherwise: true
  examples:
    - &key-malformed
      command: ssh -i nonl localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        Load key "nonl": error in libcrypto
        root@localhost: Permission denied (publickey).
      files: { nonl: -----END OPENSSH PRIVATE KEY----- }
      fix: printf '\n%s\n' ' ' >> nonl && ssh -i nonl localhost
    - command: ssh -i crlf localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'Load key "crlf": error in libcrypto'
      files: { crlf: "-----END OPENSSH PRIVATE KEY-----\r\n" }
      fix: perl -pi -e 's/\r$//' crlf && ssh -i crlf localhost
    - command: ssh -i k.ppk example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: 'Load key "k.ppk": invalid format'
      programs: [puttygen]
      fix: puttygen k.ppk -O private-openssh -o k.pem && ssh -i k.pem example.com
    - command: ssh -i k.pub example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: 'Load key "k.pub": invalid format'
      fix: ssh -i k example.com
    - <<: *key-malformed
      files: {}
      fix: Use the private key

- id: ssh/key-file-missing
  when:
    output:
      - 'Warning: Identity file (?<key>.+) not accessible: No such file'
      - 'no such identity: (?<key>.+): No such file'
    also: 'Permission denied|Connection closed|Too many auth'
  let:
    kept: "'~/.ssh/' ~ (key | basename)"
    fetched: "'~/Downloads/' ~ (key | basename)"
    meant: closest_path(key) or (kept if exists(kept) else fetched if exists(fetched))
  rank: root
  cause: The key file {{ key }} does not exist.
  fixes:
    - run: '{{ command.replace(key, path(meant)) }}'
    - advice: Give the full path of the private key after -i or IdentityFile; ls ~/.ssh shows yours.
      otherwise: true
  examples:
    - command: ssh -i no localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        Warning: Identity file no not accessible: No such file or directory.
        root@localhost: Permission denied (publickey).
      files: { /home/dev/.ssh/no: '' }
      fix: ssh -i ~/.ssh/no localhost
    - command: ssh example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: |
        no such identity: /home/dev/.ssh/work: No such file or directory
        dev@example.com: Permission denied (publickey).
      fix: Give the full path of the private key after

- id: ssh/key-pair-mismatch
  when:
    output: 'identity_sign: private key (?<key>\S+) contents do not match public'
  rank: root
  cause: The .pub file beside {{ key }} belongs to another key.
  fixes:
    - run: "{{ move_aside(key ~ '.pub') }} && ssh-keygen -y -f {{ path(key) }} > {{ path(key ~ '.pub') }} && {{ command }}"
  examples:
    - command: ssh -i k example.com
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: 'identity_sign: private key k contents do not match public'
      files: { k: '', k.pub: other }
      fix: mv k.pub k.pub.bak && ssh-keygen -y -f k > k.pub && ssh -i k example.com

- id: ssh/forge-rejects-key
  when:
    output:
      - '\b(?:git|hg)@(?<host>[\w.-]+): Permission denied \((?:publickey|password,publickey)'
      - 'Permission denied \(publickey[\w,-]*\)\.\s+fatal: (?:Could not read from remote|The remote end hung up)'
  let:
    key: "'~/.ssh/id_ed25519' if exists('~/.ssh/id_ed25519') else '~/.ssh/id_rsa' if exists('~/.ssh/id_rsa')"
    repo: 'command.args | select(''matching'', ''^git@[\\w.-]+:'') | first'
  beats: ssh/key-not-accepted
  cause: "{{ host or 'The host' }} accepts none of your SSH keys."
  fixes:
    - run: '{{ command.unsudo() }}'
      if: command.text is matching('^sudo ')
    - run: "{{ command.replace(repo, repo | sub('^git@([^:]+):', 'https://${1}/')) }}"
      if: command.subcommand == 'clone'
      advice: A public repository needs no key over HTTPS.
    - run: cat {{ path(key ~ '.pub') }}
      if: key
      advice: Add this public key to your account's SSH keys, and load the private one with ssh-add.
    - run: ssh-keygen -t ed25519 && cat ~/.ssh/id_ed25519.pub
      if: not key and command.name in ['git', 'gh', 'ssh'] and not glob('~/.ssh/*.pub')
      advice: Add this public key to your account's SSH keys, or use the https:// URL.
    - advice: Add your public key to your account's SSH keys and load the private one with ssh-add, or use the https:// URL.
      otherwise: true
  examples:
    - &forge-rejects-key
      command: git push
      exit: 128
      source: captured, OpenSSH 9.2
      output: |
        git@github.com: Permission denied (publickey).
        fatal: Could not read from remote repository.
      fix: ssh-keygen -t ed25519 && cat ~/.ssh/id_ed25519.pub
      proof:
        needs: [ssh, git, /usr/sbin/sshd]
        apt: [openssh-server, git]
        system: true
        setup: |
          ssh-keygen -q -t ed25519 -N '' -f ~/host_key
          /usr/sbin/sshd -D -f /dev/null -h ~/host_key -p 2222 -o ListenAddress=127.0.0.1 -o PidFile=none -o AuthenticationMethods=publickey &
          wait_for_port 2222; mkdir -m 700 ~/.ssh; ssh-keyscan -p 2222 127.0.0.1 >~/.ssh/known_hosts
          new_repo; git remote add origin ssh://git@127.0.0.1:2222/app.git
          # A passphrase prompt discards what was typed ahead.
          export SSH_ASKPASS=/bin/true SSH_ASKPASS_REQUIRE=force
        command: git push origin main
        input: "\n"
        check: grep -qF "$(ssh-keygen -y -f ~/.ssh/id_ed25519 | cut -d' ' -f2)" "$FIX_OUTPUT"
        fix: 4
        proved: OpenSSH 9.2
    - <<: *forge-rejects-key
      command: git clone git@github.com:dev/app.git
      files: { /home/dev/.ssh/id_ed25519: '', /home/dev/.ssh/id_ed25519.pub: '' }
      programs: [cat]
      fix: git clone https://github.com/dev/app.git
      later_fixes: [cat ~/.ssh/id_ed25519.pub]
    - <<: *forge-rejects-key
      command: sudo git push
      programs: [ssh-keygen, cat]
      fix: git push
      later_fixes: [ssh-keygen -t ed25519 && cat ~/.ssh/id_ed25519.pub]
    - <<: *forge-rejects-key
      command: npm install
      fix: Add your public key to your account's SSH keys

- id: ssh/key-not-accepted
  when:
    output: 'Permission denied \((?:publickey|gssapi)[\w,-]*\)'
  let:
    target: 'output | capture(''(\\S+@[\\w.:-]+): Permission denied'')'
    port: command.value('-p') if command.name == 'ssh' else command.value('-P') if command.name in ['scp', 'sftp']
  cause: The server accepts none of the keys that ssh offered for this user.
  fixes:
    - advice: Check the user name (ubuntu, ec2-user…), name the right key with -i or ssh-add, and put its .pub in the server's ~/.ssh/authorized_keys (ssh-copy-id).
    - run: ssh-copy-id {{ target }} && {{ command }}
      if: "'password' in output and not port"
  examples:
    - command: ssh localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'root@localhost: Permission denied (publickey).'
      fix: Check the user name (ubuntu, ec2-user…), name
    - command: ssh example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: 'dev@example.com: Permission denied (publickey,password).'
      programs: [ssh-copy-id]
      fix: Check the user name (ubuntu, ec2-user…)
      later_fixes: [ssh-copy-id dev@example.com && ssh example.com]

- id: ssh/too-many-keys
  when:
    output: '(?:Received disconnect from|Disconnected from).*Too many authentication failures'
  rank: root
  cause: The agent offered so many keys that the server gave up.
  fixes:
    - run: "{{ command.insert('-o', 'IdentitiesOnly=yes') }}"
      if: command.name in ['ssh', 'scp', 'sftp', 'ssh-copy-id']
      advice: Name the right key with -i.
    - advice: Set IdentitiesOnly yes and an IdentityFile for this host in ~/.ssh/config.
  examples:
    - command: ssh -i k7 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'Received disconnect from 127.0.0.1 port 22:2: Too many authentication failures'
      fix: ssh -o IdentitiesOnly=yes -i k7 localhost
      later_fixes: [Set IdentitiesOnly yes and an IdentityFile for this host]

- id: ssh/rsa-signature-refused
  when:
    output: "(?:send_pubkey_test|sign_and_send_pubkey): no mutual signature (?:algorithm|supported)|ERROR: You're using an RSA key with SHA-1"
  rank: root
  cause: One side signs RSA keys only with SHA-1, which the other refuses.
  fixes:
    - advice: Use a new key from ssh-keygen -t ed25519, or for an old server set PubkeyAcceptedAlgorithms +ssh-rsa for that host in ~/.ssh/config.
  examples:
    - command: ssh -v example.com
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: 'debug1: send_pubkey_test: no mutual signature algorithm'
      fix: Use a new key from ssh-keygen -t

- id: ssh/agent-not-running
  when:
    output: "^Could not open a connection to your authentication agent|^Error connecting to agent: (?:No such file|Connection refused)|Couldn't get agent socket"
  cause: No SSH agent is running for this shell.
  fixes:
    - run: '{{ command.unsudo() }}'
      if: command.text is matching('^sudo ')
    - run: eval "$(ssh-agent -s)" && {{ command }}
      fish: eval (ssh-agent -c) && {{ command }}
  examples:
    - &agent-not-running
      command: ssh-add k
      exit: 2
      source: captured, OpenSSH 9.2
      output: Could not open a connection to your authentication agent.
      fix: eval "$(ssh-agent -s)" && ssh-add k
      proof:
        needs: ssh-add
        apt: openssh-client
        setup: ssh-keygen -q -t ed25519 -N '' -C ada -f k
        check: ssh-add -l | grep -q ada; ssh-agent -k
        fix: 2
        proved: OpenSSH 9.2
    - <<: *agent-not-running
      command: sudo ssh-add k
      fix: ssh-add k
      later_fixes: [eval "$(ssh-agent -s)" && sudo ssh-add k]

- id: ssh/agent-empty
  when:
    output: '^The agent has no identities'
  cause: The agent holds no keys.
  fixes:
    - run: ssh-add && {{ command }}
  examples:
    - command: ssh-add -l
      source: captured, OpenSSH 9.2
      output: The agent has no identities.
      fix: ssh-add && ssh-add -l

- id: ssh/agent-refuses
  when:
    output: 'signing failed(?: for \S+ "(?<key>[^"]*)")?(?: from agent)?: agent refused operation|^Agent admitted failure to sign'
  rank: root
  cause: 'The agent would not sign: the key is too open or not loaded, or its prompt could not appear.'
  fixes:
    - run: gpg-connect-agent updatestartuptty /bye && {{ command }}
      if: env('SSH_AUTH_SOCK') is matching('gpg') or key is matching('^cardno')
    - run: chmod 600 {{ path(key) }} && ssh-add {{ path(key) }} && {{ command }}
      if: key is matching('^/')
    - run: chmod 600 ~/.ssh/id_* && ssh-add && {{ command }}
      otherwise: true
  examples:
    - &agent-refuses
      command: git pull
      exit: 128
      source: captured, OpenSSH 9.2
      output: 'sign_and_send_pubkey: signing failed for RSA "/home/dev/.ssh/id_rsa" from agent: agent refused operation'
      fix: chmod 600 ~/.ssh/id_rsa && ssh-add ~/.ssh/id_rsa && git pull
    - <<: *agent-refuses
      programs: [gpg-connect-agent, chmod, ssh-add]
      env: { SSH_AUTH_SOCK: /run/user/1000/gnupg/S.gpg-agent.ssh }
      fix: gpg-connect-agent updatestartuptty /bye && git pull
      later_fixes: [chmod 600 ~/.ssh/id_rsa && ssh-add ~/.ssh/id_rsa && git pull]
    - command: git pull
      exit: 128
      source: documented, message strings of OpenSSH 9.2
      output: 'sign_and_send_pubkey: signing failed for RSA "dev@example.com" from agent: agent refused operation'
      fix: chmod 600 ~/.ssh/id_* && ssh-add && git pull

- id: ssh/apple-keychain-option
  when:
    output: '^Unable to load resident keys|Enter PIN for authenticator|ssh-add: (?:illegal|unknown|invalid) option -- [K-]|^unknown option -- [K-]'
    command: 'ssh-add .*(?:-K|--apple-use-keychain)'
  cause: Only Apple's ssh-add can store a passphrase in the keychain.
  fixes:
    - run: "{{ command.replace('-K', '--apple-use-keychain').program('/usr/bin/ssh-add') }}"
      if: machine.macos
    - run: "{{ command.drop('-K', '--apple-use-keychain') }}"
  examples:
    - &apple-keychain-option
      command: ssh-add -K k
      source: captured, OpenSSH 9.2
      output: 'Unable to load resident keys: device not found'
      fix: ssh-add k
    - <<: *apple-keychain-option
      files: { /usr/bin/ssh-add*: '' }
      machine: [macos]
      fix: /usr/bin/ssh-add --apple-use-keychain k
      later_fixes: [ssh-add k]

- id: ssh/no-key-to-copy
  when:
    output: 'ssh-copy-id: ERROR: (?:No identities found|failed to open ID file)'
  cause: There is no public key to copy.
  fixes:
    - run: ssh-keygen -t ed25519 && {{ command }}
      if: not command.has('-i') and not exists('~/.ssh/id_ed25519')
    - advice: Name an existing .pub file after -i; ssh-keygen -y -f KEY prints it from a private key.
      otherwise: true
  examples:
    - &no-key-to-copy
      command: ssh-copy-id localhost
      source: captured, OpenSSH 9.2
      output: '/usr/bin/ssh-copy-id: ERROR: No identities found'
      fix: ssh-keygen -t ed25519 && ssh-copy-id localhost
    - <<: *no-key-to-copy
      command: ssh-copy-id -i k localhost
      fix: Name an existing .pub file after -i

- id: ssh/key-type-unknown
  when:
    output: '^unknown key type (?<kind>\S+)'
    program: ssh-keygen
  cause: This ssh-keygen has no key type {{ kind }}.
  fixes:
    - run: "{{ command.replace(kind, closest(kind, ['ed25519', 'ecdsa']) or 'ed25519') }}"
      if: kind != 'ed25519' and 'sk' not in kind
  examples:
    - command: ssh-keygen -t ed2551
      exit: 255
      source: captured, OpenSSH 9.2
      output: unknown key type ed2551
      fix: ssh-keygen -t ed25519

- id: ssh/keygen-split
  when:
    output:
      - '^ssh: Could not resolve hostname keygen: '
      - '^Bad escape character ''ygen'''
  rank: root
  cause: The program is ssh-keygen, one word.
  fixes:
    - run: "{{ command.drop('keygen', '-keygen').program('ssh-keygen') }}"
  examples:
    - command: ssh keygen -t ed25519
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        Pseudo-terminal will not be allocated because stdin is not a terminal.
        ssh: Could not resolve hostname keygen: Temporary failure in name resolution
      fix: ssh-keygen -t ed25519
      proof:
        needs: ssh-keygen
        apt: openssh-client
        command: ssh keygen -t ed25519 -N '' -f key
        check: ssh-keygen -lf key.pub | grep -q ED25519
        proved: OpenSSH 9.2
    - command: ssh -keygen
      exit: 255
      source: captured, OpenSSH 9.2
      output: Bad escape character 'ygen'.
      fix: ssh-keygen

- id: ssh/keygen-comment-flag
  when:
    output: '^Too many arguments\.\s+usage: ssh-keygen'
    if: command.has('-t') and command.has('-c')
  cause: A new key's comment goes after a capital -C.
  fixes:
    - run: "{{ command.replace('-c', '-C') }}"
  examples:
    - command: ssh-keygen -t rsa -b 4096 -c dev@example.com
      source: captured, OpenSSH 9.2
      output: |
        Too many arguments.
        usage: ssh-keygen [-q] [-a rounds] [-b bits] [-C comment] [-f output_keyfile]
      fix: ssh-keygen -t rsa -b 4096 -C dev@example.com

- id: ssh/key-not-saved
  when:
    output: '^Saving key "(?<key>[^"]+)" failed: No such file'
  cause: The folder for {{ key }} does not exist.
  fixes:
    - advice: 'The prompt does not expand ~: press Enter for the default, or type the full path.'
      if: key is startingwith('~')
    - run: 'mkdir -p -m 700 {{ path(key | dirname) }} && {{ command }}'
      otherwise: true
  examples:
    - command: ssh-keygen -f no/z
      source: captured, OpenSSH 9.2
      output: 'Saving key "no/z" failed: No such file or directory'
      fix: mkdir -p -m 700 no && ssh-keygen -f no/z
    - command: ssh-keygen
      source: documented, message strings of OpenSSH 9.2
      output: 'Saving key "~/.ssh/work" failed: No such file or directory'
      fix: The prompt does not expand ~

- id: ssh/security-key-absent
  when:
    output: 'Key enrollment failed: (?:device not found|requested feature not supported|invalid format|unknown or unsupported key type)|signing failed for \S+-SK .*: (?:device not found|invalid format)'
  cause: No usable FIDO security key was found.
  fixes:
    - advice: Plug it in and touch it. Older firmware needs -t ecdsa-sk; on macOS use Homebrew's openssh.
  examples:
    - command: ssh-keygen -t ed25519-sk
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'Key enrollment failed: device not found'
      fix: Plug it in and touch it. Older

- id: ssh/cannot-prompt
  when:
    output: 'ssh_askpass: exec\(\S+\): No such file|read_passphrase: can''t open /dev/tty'
  rank: root
  cause: ssh has a question to ask, and no terminal to ask it on.
  fixes:
    - advice: Connect once from a terminal to accept the host key, and load your key with ssh-add.
  examples:
    - command: git fetch
      exit: 128
      source: captured, OpenSSH 9.2
      output: 'ssh_askpass: exec(/usr/bin/ssh-askpass): No such file or directory'
      fix: Connect once from a terminal to accept

- id: ssh/library-cannot-read-key
  when:
    output: 'SSHException: not a valid (?:RSA|OPENSSH|DSA|EC) private key|JSchException: invalid privatekey|ssh: no key found|Cannot parse privateKey: Unsupported key format'
  cause: The SSH library cannot read this private key's format.
  fixes:
    - advice: Give the whole private key, not the .pub, and load it with the class for its type. For an old library, convert a copy with ssh-keygen -p -m PEM -f KEY.
  examples:
    - command: python3 deploy.py
      source: captured, Paramiko 5.1
      output: 'paramiko.ssh_exception.SSHException: not a valid RSA private key file'
      fix: Give the whole private key, not the
