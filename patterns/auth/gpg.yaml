# GnuPG, pass, age and sops.

- id: auth/gpg-cannot-prompt
  when:
    output: '^gpg: .*(?:Inappropriate ioctl for device|Screen or window too small)'
  rank: root
  cause: gpg has no terminal on which to ask for the passphrase.
  fixes:
    - run: export GPG_TTY=$(tty) && {{ command }}
      advice: In a script, use --batch --pinentry-mode loopback.
  examples:
    - command: gpg -s f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: signing failed: Inappropriate ioctl for device'
      fix: export GPG_TTY=$(tty) && gpg -s f

- id: auth/gpg-needs-batch
  when:
    output: "gpg: cannot open '?/dev/tty'?: |gpg: Sorry, (?:we are in batchmode|no terminal at all requested)"
  rank: root
  cause: gpg wants to ask something, and there is no terminal.
  fixes:
    # --yes agrees to overwrite and to delete, which only a converted key can afford.
    - run: "{{ command.holding('gpg').insert(['--batch', '--yes'] if command.has('--dearmor') else '--batch') }}"
      if: "'cannot open' in output and not command.has('--batch')"
      advice: Give a passphrase with --pinentry-mode loopback.
    - advice: Run gpg with --batch --yes --no-tty, and give any passphrase with --pinentry-mode loopback --passphrase-fd 0.
  examples:
    - command: gpg --dearmor -o f k
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: cannot open ''/dev/tty'': No such device or address'
      fix: gpg --batch --yes --dearmor -o f k
      later_fixes: [Run gpg with --batch --yes --no-tty]

- id: auth/pinentry-missing
  when:
    output: '^gpg: .*: No pinentry'
  rank: root
  cause: gpg-agent cannot find a pinentry program to ask for the passphrase.
  fixes:
    - run: "{{ install(apt='pinentry-curses', dnf='pinentry', pacman='pinentry', apk='pinentry', zypper='pinentry', brew='pinentry-mac') }} && gpgconf --kill gpg-agent && {{ command }}"
      advice: Check pinentry-program in ~/.gnupg/gpg-agent.conf.
  examples:
    - command: gpg --gen-key
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: agent_genkey failed: No pinentry'
      fix: sudo apt install pinentry-curses && gpgconf --kill gpg-agent && gpg --gen-key

- id: auth/gpg-prompt-denied
  when:
    output: '^gpg: (?:agent_genkey failed|signing failed|public key decryption failed|problem with the agent|.*error sending to agent): (?:Permission denied|Timeout)'
  rank: root
  cause: The passphrase prompt could not use this terminal, as happens after su or sudo.
  fixes:
    - run: "{{ command.insert('--pinentry-mode', 'loopback') }}"
      if: command.name == 'gpg'
    - advice: Log in directly as this user and export GPG_TTY=$(tty), or set pinentry-mode loopback in gpg.conf.
  examples:
    - command: gpg --gen-key
      exit: 2
      source: documented, message strings of GnuPG 2.2.40
      output: 'gpg: agent_genkey failed: Permission denied'
      fix: gpg --pinentry-mode loopback --gen-key
      later_fixes: [Log in directly as this user and export GPG_TTY=$(tty)]

- id: auth/gpg-wrong-passphrase
  when:
    output: '^gpg: .*failed: Bad (?:passphrase|session key)'
  rank: root
  cause: The passphrase is wrong.
  fixes:
    - advice: Enter the right one; gpgconf --reload gpg-agent forgets a cached one. In a script, quote it and look for a trailing newline.
  examples:
    - command: gpg -d s.gpg
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: decryption failed: Bad session key'
      fix: Enter the right one; gpgconf --reload gpg-agent

- id: auth/gpg-cannot-decrypt
  when:
    output: 'gpg: (?:public key )?decryption failed: (?:No secret key|secret key not available)'
  cause: The private key for this file is not in this user's keyring.
  fixes:
    - run: gpg --import <private-key-file> && {{ command }}
      advice: gpg --export-secret-keys writes it on the machine that has it. Under sudo, gpg uses root's keyring.
  examples:
    - command: gpg -d f.gpg
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: decryption failed: No secret key'
      fix: gpg --import <private-key-file> && gpg -d f.gpg

- id: auth/gpg-no-signing-key
  when:
    output: 'gpg: (?:no default secret key|skipped "[^"]*": No secret key|(?:\S+ )?(?:clear-?)?sign(?:ing)? failed: (?:No secret key|secret key not available))'
    unless: gpg failed to sign the data
  cause: The keyring has no private key to sign with.
  fixes:
    - run: gpg --list-secret-keys
      advice: Name one of these with -u; or import yours with gpg --import, or make one with gpg --full-generate-key.
  examples:
    - command: gpg -s f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: no default secret key: No secret key'
      fix: gpg --list-secret-keys
  near_misses:
    - command: git commit -m x
      exit: 128
      output: |
        error: gpg failed to sign the data:
        gpg: skipped "Dev <dev@example.com>": No secret key

- id: auth/gpg-signer-unknown
  when:
    output: "gpg: Can't check signature: (?:No public key|public key not found)"
  let:
    key: 'output | capture(''using \\w+ key (?:ID )?([0-9A-F]{8,})'')'
  cause: The signer's public key is not in your keyring.
  fixes:
    # A forged signature names the forger's key, so fetching it unseen would make any file pass.
    - advice: Check that the project publishes this key, then run gpg --keyserver hkps://keyserver.ubuntu.com --recv-keys {{ key }}.
    - advice: Or download the key from the publisher, and gpg --import it.
  examples:
    - command: gpg --verify f.sig f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: |
        gpg:                using EDDSA key A8B59C232A20D1179FCE93F365401857074A1F29
        gpg: Can't check signature: No public key
      fix: --recv-keys A8B59C232A20D1179FCE93F365401857074A1F29
      later_fixes: [Or download the key from the publisher]

- id: auth/gpg-bad-signature
  when:
    output: '^gpg: BAD signature from'
  cause: The file is not the one that was signed.
  fixes:
    - advice: Do not use it. Download the file and its signature again, for the same version.
  examples:
    - command: gpg --verify f.sig k
      source: captured, GnuPG 2.2.40
      output: 'gpg: BAD signature from "a@example.com" [ultimate]'
      fix: Do not use it. Download the file

- id: auth/gpg-recipient-unknown
  when:
    output: '^gpg: (?<who>.+): skipped: (?:No public key|No name|No data|public key not found)'
  cause: Your keyring has no public key for {{ who }}.
  fixes:
    - run: gpg --import <public-key-file> && {{ command }}
      advice: Or correct the recipient; gpg --list-keys shows those you have.
  examples:
    - command: gpg -er b@example.com f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: b@example.com: skipped: No public key'
      fix: gpg --import <public-key-file> && gpg -er b@example.com f

- id: auth/gpg-key-untrusted
  when:
    output: 'gpg: (?<key>\w+): There is no assurance this key belongs to the named user'
  beats: auth/gpg-key-expired
  cause: The recipient's key is imported but not trusted.
  fixes:
    - advice: For your own key, run gpg --edit-key {{ key }} trust and choose ultimate. For another's, check its fingerprint and use gpg --lsign-key.
  examples:
    - command: gpg -er a@example.com f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: |
        gpg: 663400A8D6175BB3: There is no assurance this key belongs to the named user
        gpg: f: encryption failed: Unusable public key
      fix: gpg --edit-key 663400A8D6175BB3 trust

- id: auth/gpg-key-expired
  when:
    output: '^gpg: .*: Unusable (?:public|secret) key'
    unless: gpg failed to sign the data
  cause: The key or its subkey has expired or been revoked.
  fixes:
    - advice: Extend your own with gpg --quick-set-expire FINGERPRINT 1y, and again with '*' for subkeys; for another's, run gpg --refresh-keys.
  examples:
    - command: gpg -er 8DA7C2D1E6EA6964 f
      exit: 2
      source: captured, GnuPG 2.2.40
      output: |
        gpg: 8DA7C2D1E6EA6964: skipped: Unusable public key
        gpg: f: encryption failed: Unusable public key
      fix: Extend your own with gpg --quick-set-expire FINGERPRINT
  near_misses:
    - command: git commit -m x
      exit: 128
      output: |
        error: gpg failed to sign the data:
        gpg: skipped "8DA7C2D1E6EA6964": Unusable secret key

- id: auth/gpg-not-a-key
  when:
    output: '^gpg: no valid OpenPGP data found'
    unless: 'curl: \(|wget: |No such file|--no-check-certificate|^gpgkeys: '
  cause: The input is not an OpenPGP key or message.
  fixes:
    - advice: The download gave no key, most often because its address has changed. Take the current one from the publisher's install guide, and fetch it with curl -fsSL.
      if: (command.text ~ output) is matching('\\b(?:curl|wget) ')
    - advice: 'Look at it: it may be empty, an error page, or armour that lost its line breaks. Download or export it again.'
  examples:
    - command: gpg --import k
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: no valid OpenPGP data found.'
      fix: 'Look at it: it may be empty,'
    - command: ./install.sh
      exit: 2
      source: documented, as printed in STAR-RG/shipwright
      output: |
        + wget -qO- https://example.com/key.asc
        gpg: no valid OpenPGP data found.
      fix: The download gave no key
  near_misses:
    - command: curl -fsSL https://example.com/key | gpg --import
      exit: 2
      output: |
        curl: (22) The requested URL returned error: 404
        gpg: no valid OpenPGP data found.

- id: auth/dirmngr-missing
  when:
    output: 'failed to start (?:the )?dirmngr .*No such file|keyserver receive failed: No dirmngr'
  rank: root
  cause: gpg needs dirmngr to reach a keyserver.
  fixes:
    - run: "{{ install(apt='dirmngr', dnf='gnupg2', apk='gnupg-dirmngr', pacman='gnupg', brew='gnupg') }} && {{ command }}"
  examples:
    - command: gpg --recv-keys 0123456789ABCDEF
      exit: 2
      source: documented, GnuPG 2.2.40 source
      output: 'gpg: keyserver receive failed: No dirmngr'
      fix: sudo apt install dirmngr && gpg --recv-keys 0123456789ABCDEF

- id: auth/keyserver-failed
  when:
    output:
      - 'gpg: keyserver (?:receive|search|refresh|send) failed: |new key but contains no user ID - skipped'
      - '^gpgkeys: key \w+ can''t be retrieved'
  cause: The keyserver is gone, blocked, or lacks the key.
  fixes:
    - run: "{{ (command.drop_option('--keyserver') or command).insert('--keyserver', 'hkp://keyserver.ubuntu.com:80') }}"
      if: command.name == 'gpg' and output is not matching('(?:send|refresh) failed') and 'keyserver.ubuntu.com:80' not in command.text
    - advice: Use --keyserver hkp://keyserver.ubuntu.com:80, or download the key from its publisher and gpg --import it.
  examples:
    - command: gpg --keyserver hkp://localhost:9 --recv-keys 0123456789ABCDEF
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: keyserver receive failed: Network is unreachable'
      fix: gpg --keyserver hkp://keyserver.ubuntu.com:80 --recv-keys 0123456789ABCDEF
      later_fixes:
        - Use --keyserver hkp://keyserver.ubuntu.com:80, or download the key
    - command: ./install.sh
      exit: 2
      source: documented, as printed in STAR-RG/shipwright
      output: |
        gpgkeys: key 0123456789ABCDEF can't be retrieved
        gpg: no valid OpenPGP data found.
      fix: Use --keyserver hkp://keyserver.ubuntu.com:80

- id: auth/gpg-agent-stuck
  when:
    output: 'gpg: can''t connect to the (?:gpg-)?agent|gpg: .*failed: No agent running|gpg: .*waiting for lock \(held by|gpg: keydb_search failed: (?:Connection|Operation) timed out'
  rank: root
  cause: gpg-agent is stuck, or left a lock behind.
  fixes:
    - run: gpgconf --kill all && {{ command }}
      advice: If it still waits, delete the stale .lock file in ~/.gnupg/public-keys.d.
  examples:
    - command: gpg -K
      exit: 2
      source: documented, GnuPG 2.2.40 source
      output: 'gpg: can''t connect to the agent: IPC connect call failed'
      fix: gpgconf --kill all && gpg -K

- id: auth/gpg-home-too-open
  when:
    output: "gpg: WARNING: unsafe (?<what>permissions|ownership) on homedir '(?<folder>[^']+)'"
  rank: fallback
  cause: '{{ folder }} must be yours alone.'
  fixes:
    - run: chmod -R go-rwx {{ path(folder) }} && {{ command }}
      if: what == 'permissions'
    - run: '{{ take_ownership(folder) }} && {{ command }}'
      if: what == 'ownership' and 'sudo' not in command.text
    - advice: Run gpg as that folder's owner, without sudo; if it should be yours, chown -R it.
      if: what == 'ownership'
      otherwise: true
  examples:
    - command: gpg -K
      exit: 2
      source: documented, GnuPG 2.2.40 source
      output: 'gpg: WARNING: unsafe permissions on homedir ''/home/dev/.gnupg'''
      fix: chmod -R go-rwx ~/.gnupg && gpg -K
    - &gpg-home-too-open
      command: gpg -K
      exit: 2
      source: documented, message strings of GnuPG 2.2.40
      output: 'gpg: WARNING: unsafe ownership on homedir ''/home/dev/.gnupg'''
      files: { /home/dev/.gnupg/: '' }
      fix: sudo chown -R "$USER" ~/.gnupg && gpg -K
    - <<: *gpg-home-too-open
      command: sudo gpg -K
      fix: Run gpg as that folder's owner

- id: auth/smart-card-unavailable
  when:
    output: 'gpg: (?:OpenPGP card not available|selecting (?:card|openpgp) failed): '
  cause: gpg cannot reach the smart card.
  fixes:
    - run: "{{ install(apt='scdaemon', apk='gnupg-scdaemon', dnf='gnupg2-scdaemon') }} && gpgconf --kill all && {{ command }}"
      if: "'No SmartCard daemon' in output"
    - run: gpgconf --kill scdaemon && {{ command }}
      advice: Plug it in again; with pcscd running, put disable-ccid in ~/.gnupg/scdaemon.conf.
  examples:
    - command: gpg --card-status
      exit: 2
      source: captured, GnuPG 2.2.40
      output: 'gpg: OpenPGP card not available: No SmartCard daemon'
      fix: sudo apt install scdaemon && gpgconf --kill all && gpg --card-status
      later_fixes: [gpgconf --kill scdaemon && gpg --card-status]

- id: auth/pass-not-initialised
  when:
    output: 'Error: password store is empty\. Try "pass init"|Error: You must run:\s+pass init'
  cause: The password store has not been set up.
  fixes:
    - run: pass init <gpg-id> && {{ command }}
      advice: gpg --list-secret-keys shows your key's id.
  examples:
    - command: pass
      source: documented, pass 1.7.4 source
      output: 'Error: password store is empty. Try "pass init".'
      fix: pass init <gpg-id> && pass

- id: auth/age-wrong-identity
  when:
    output: 'age: error: no identity matched any of the recipients'
  cause: The file was not encrypted to any key that you gave.
  fixes:
    - advice: Name the matching private key with -i, or have the file encrypted to your public key (age-keygen -y KEY).
  examples:
    - command: age -d -i a2 f.age
      source: captured, age 1.1
      output: 'age: error: no identity matched any of the recipients'
      fix: Name the matching private key with -i,

- id: auth/sops-no-key
  when:
    output: 'Failed to get the data key required to decrypt the SOPS file|Error getting data key: 0 successful groups'
  rank: root
  cause: sops has none of the keys that this file was encrypted to.
  fixes:
    - advice: Put your age key in ~/.config/sops/age/keys.txt or SOPS_AGE_KEY_FILE, import the PGP key, or log in to the KMS; or have a key holder run sops updatekeys for you.
  examples:
    - command: sops -d secrets.yaml
      exit: 128
      source: documented, sops 3.13.1 source
      output: Failed to get the data key required to decrypt the SOPS file.
      fix: Put your age key in ~/.config/sops/age/keys.txt or SOPS_AGE_KEY_FILE

- id: auth/sops-no-rule
  when:
    output: 'no matching creation rules found|config file not found,? (?:or has no creation rules, )?and no keys provided'
  cause: sops has no key to encrypt this file to.
  fixes:
    - advice: Add a creation_rules entry to .sops.yaml whose path_regex matches the file, or pass --age or --pgp.
  examples:
    - command: sops -e secrets.yaml
      source: documented, sops 3.13.1 source
      output: 'error loading config: no matching creation rules found'
      fix: Add a creation_rules entry to .sops.yaml whose

- id: auth/sops-not-encrypted
  when:
    output: sops metadata not found
  cause: The file is not encrypted with sops, or is read as the wrong format.
  fixes:
    - advice: Encrypt it first with sops -e -i FILE, or give --input-type.
  examples:
    - command: sops -d secrets.yaml
      source: captured, sops 3.13
      output: sops metadata not found
      fix: Encrypt it first with sops -e -i

- id: auth/sops-edited-by-hand
  when:
    output: 'MAC mismatch\. File has'
  cause: The file was edited or merged outside sops.
  fixes:
    - advice: Restore it from git; or review the change, then open it with sops --ignore-mac and save it.
  examples:
    - command: sops -d secrets.yaml
      exit: 51
      source: captured, sops 3.13
      output: MAC mismatch. File has 0DAFD28B4938D63E, computed 60ADFC03055B9030
      fix: Restore it from git; or review the
