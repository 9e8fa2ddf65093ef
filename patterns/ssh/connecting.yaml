# Reaching the server, and agreeing with it on keys and ciphers.

- id: ssh/host-key-changed
  when:
    output: 'REMOTE HOST IDENTIFICATION HAS CHANGED|[Hh]ost key for \S+ has changed and you have requested|host key for ''[^'']+'' differs from the key for the IP address'
  let:
    host: '(output | capture(''ssh-keygen -f \\S+ -R ["\'']?([^"\''\\s]+)'')) or (output | capture(''ost key for (\\S+) has changed'')) or (output | capture(''for the IP address .([\\w.:]+)'')) or ''<host>'''
    file: 'output | capture(''Offending (?:\\S+ )?key (?:for IP )?in (.+):\\d+'')'
  rank: root
  cause: "The server's key differs from the saved one: it was rebuilt, or someone is in between."
  fixes:
    - advice: Once its owner confirms the new fingerprint, run ssh-keygen -R {{ "'" ~ host ~ "'" if '[' in host else host }}{% if file and not file is endingwith('/.ssh/known_hosts') %} -f {{ file }}{% endif %} and connect again.
  examples:
    - command: ssh -p 26 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        @    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @
        Offending ED25519 key in kh:1
          ssh-keygen -f "kh" -R "[localhost]:26"
        Host key verification failed.
      fix: ssh-keygen -R '[localhost]:26' -f kh and connect

- id: ssh/host-key-unknown
  when:
    output: 'Host key verification failed|No \S+ host key is known for|ssh: handshake failed: knownhosts: key is unknown|SSHException: Server ''[^'']+'' not found in known_hosts'
  let:
    host: '(output | capture(''host key is known for ([\\w.-]+) '')) or (command.text | capture(''\\w@([\\w.-]+)'')) or (git.config(''remote.origin.url'') | capture(''@([\\w.-]+)'') if command.name == ''git'')'
    port: command.value('-p') if command.name == 'ssh' else command.value('-P') if command.name in ['scp', 'sftp']
  cause: The server's key is not in known_hosts yet.
  fixes:
    - run: ssh -T {{ 'git@' ~ host }}
      if: command.name == 'git' and host in ['github.com', 'gitlab.com', 'bitbucket.org']
      advice: Compare the fingerprint with the published one, type yes, and then try again.
    - advice: Run ssh {% if port %}-p {{ port }} {% endif %}{{ host or 'HOST' }} once in a terminal, compare the fingerprint with the published one, and type yes. A script can use ssh-keyscan, checked likewise.
      otherwise: true
  examples:
    - &host-key-unknown
      command: ssh -o BatchMode=yes dev@localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: Host key verification failed.
      fix: Run ssh localhost once
    - <<: *host-key-unknown
      command: git clone git@github.com:dev/app.git
      exit: 128
      fix: ssh -T git@github.com

- id: ssh/old-algorithms
  when:
    output: 'no matching (?<kind>host key type|key exchange method|cipher|MAC) found\. Their offer: (?<offer>[\w@.,-]+)'
  let:
    best: "['ssh-rsa', 'diffie-hellman-group-exchange-sha1', 'diffie-hellman-group14-sha1', 'aes256-cbc', 'aes128-cbc'] | select('in', offer | split(',') | list) | first or (offer | split(',') | first)"
    setting: dictionary('system/ssh-algorithm-settings')[kind]
    options: "['-o', setting ~ '=+' ~ best] + (['-o', 'PubkeyAcceptedKeyTypes=+ssh-rsa'] if best == 'ssh-rsa' else [])"
  rank: root
  cause: The server offers only an old {{ kind }} that ssh has switched off.
  fixes:
    - advice: If you accept the weaker {{ kind }}, add {{ options | join(' ') }}. Better, upgrade the server.
      if: command.name in ['ssh', 'scp', 'sftp', 'ssh-copy-id']
    - advice: Add {{ setting }} +{{ best }}{% if best == 'ssh-rsa' %} and PubkeyAcceptedKeyTypes +ssh-rsa{% endif %} under this Host in ~/.ssh/config, or upgrade the server.
  examples:
    - command: ssh -p 23 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'Unable to negotiate with 127.0.0.1 port 23: no matching host key type found. Their offer: ssh-rsa'
      fix: add -o HostKeyAlgorithms=+ssh-rsa -o PubkeyAcceptedKeyTypes=+ssh-rsa
      later_fixes: [Add HostKeyAlgorithms +ssh-rsa and PubkeyAcceptedKeyTypes +ssh-rsa under this Host]
    - command: git fetch
      exit: 128
      source: captured, OpenSSH 9.2
      output: 'Unable to negotiate with 127.0.0.1 port 25: no matching cipher found. Their offer: aes128-cbc'
      fix: Add Ciphers +aes128-cbc

- id: ssh/port-after-host
  when:
    output: 'ssh: Could not resolve hostname (?<host>[\w.-]+):(?<port>\d+): '
  let:
    word: "command.args | select('endingwith', host ~ ':' ~ port) | first"
  rank: root
  cause: ssh takes the port with -p, not after a colon.
  fixes:
    - run: '{{ command.replace(word, ''-p'', port, word | sub('':\\d+$'', '''')) }}'
      if: command.name in ['ssh', 'ssh-copy-id']
    - advice: In ~/.ssh/config, put HostName {{ host }} and Port {{ port }} on separate lines.
      otherwise: true
  examples:
    - &port-after-host
      command: ssh localhost:22
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'ssh: Could not resolve hostname localhost:22: Name or service not known'
      fix: ssh -p 22 localhost
    - <<: *port-after-host
      command: git pull
      exit: 128
      fix: In ~/.ssh/config, put HostName localhost and Port 22

- id: ssh/capital-p
  when:
    output: 'ssh: connect to host 0\.0\.\d+\.\d+ port|ssh: connect to host \S+ port 22: '
    command: '\bssh (?:.* )?-P ?\d+'
  rank: root
  cause: ssh takes the port with a small -p.
  fixes:
    - run: "{{ command.replace('-P', '-p') }}"
  examples:
    - command: ssh -P 22 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'ssh: connect to host 0.0.0.22 port 22: Network is unreachable'
      fix: ssh -p 22 localhost

- id: ssh/host-not-resolved
  when:
    output: 'ssh: Could not resolve hostname (?<host>\S+): '
  let:
    meant: 'closest(host, read(''~/.ssh/config'') | captures(''(?im)^\\s*Host +([\\w.-]+)'') + [''github.com'', ''gitlab.com'', ''bitbucket.org''])'
    word: "command.args | select('matching', '(?:^|@)' ~ (host | escape_regex) ~ '(?::|$)') | first"
  cause: ssh cannot resolve {{ host }}.
  fixes:
    - run: '{{ command.replace(word, word | replace(host, meant)) }}'
      # Only to log in or clone: a command or files are not sent to a host that was guessed.
      if: meant and meant != host and word and (command.subcommand == 'clone' or (command.name in ['ssh', 'sftp'] and command.args | last == word))
    - advice: The name is right, so this machine is offline or its DNS is down. Reconnect the network or VPN, or let the sandbox reach it, and run it again.
      if: host in ['github.com', 'gitlab.com', 'bitbucket.org']
    - advice: Add a Host entry with its HostName to ~/.ssh/config, or its address to /etc/hosts; or use the IP address.
      if: "'.' not in host"
      otherwise: true
  examples:
    - command: ssh stagng
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: 'ssh: Could not resolve hostname stagng: Name or service not known'
      files: { /home/dev/.ssh/config: "Host staging\n" }
      fix: ssh staging
    - command: ssh node2
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: 'ssh: Could not resolve hostname node2: Name or service not known'
      fix: Add a Host entry
    - command: git fetch
      exit: 128
      source: documented, OpenSSH 9.2 source
      output: 'ssh: Could not resolve hostname github.com: Temporary failure in name resolution'
      fix: this machine is offline
  near_misses:
    - command: ssh example.com
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'ssh: Could not resolve hostname example.com: Temporary failure in name resolution'

- id: ssh/forge-port-blocked
  when:
    output: 'ssh: connect to host (?<host>github\.com|gitlab\.com|bitbucket\.org) port 22: '
  let:
    other: dictionary('system/ssh-on-port-443')[host]
  beats: ssh/server-not-listening
  cause: Your network blocks port 22 to {{ host }}.
  fixes:
    - run: "{{ command.insert('-c', 'url.ssh://git@' ~ other ~ ':443/.insteadOf=git@' ~ host ~ ':') }}"
      if: command.name == 'git' and 'ssh://' not in command.text ~ (git.config('remote.origin.url') or '')
      advice: Goes through port 443 this once.
    - advice: 'Use SSH over port 443: in ~/.ssh/config, under Host {{ host }}, set HostName {{ other }} and Port 443. Or switch the remote to its https:// URL.'
  examples:
    - command: git pull
      exit: 128
      source: captured, OpenSSH 9.2
      output: 'ssh: connect to host github.com port 22: Connection timed out'
      fix: 'git -c url.ssh://git@ssh.github.com:443/.insteadOf=git@github.com: pull'
      later_fixes: [Use SSH over port 443]

- id: ssh/server-not-listening
  when:
    output: 'ssh: connect to host (?<host>\S+) port (?<port>\d+): Connection refused'
  let:
    local: host in ['localhost', '127.0.0.1'] and port == '22'
  cause: No SSH server is listening on {{ host }} port {{ port }}.
  fixes:
    - advice: Turn on Remote Login in System Settings, under General, Sharing.
      if: local and machine.macos
    - run: "{{ install('openssh-server') }} && {{ service('start', 'ssh' if machine.package_manager == 'apt' else 'sshd') }} && {{ command }}"
      if: local and not machine.macos
      advice: Other machines can then log in here too.
    - advice: Check the port (-p), and that sshd is installed and started there (sudo systemctl start ssh) and allowed by its firewall.
  examples:
    - command: ssh -p 2 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'ssh: connect to host localhost port 2: Connection refused'
      fix: Check the port
    - &server-not-listening
      command: ssh localhost
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: 'ssh: connect to host localhost port 22: Connection refused'
      fix: sudo apt install openssh-server && sudo systemctl start ssh && ssh localhost
      later_fixes: [Check the port (-p)]
    - <<: *server-not-listening
      machine: [macos]
      fix: Turn on Remote Login in System Settings
      later_fixes: []

- id: ssh/idle-disconnect
  when:
    output: 'client_loop: send disconnect: (?:Broken pipe|Connection reset)|packet_write_wait: Connection to .*Broken pipe|^Write failed: Broken pipe|^Timeout, server \S+ not responding'
    program: [ssh, scp, rsync, sftp, git]
  cause: The connection was lost, most often for being idle.
  fixes:
    - run: "{{ command.insert('-o', 'ServerAliveInterval=60') }}"
      if: command.name in ['ssh', 'scp', 'sftp']
    - advice: Set ServerAliveInterval 60 in ~/.ssh/config.
  examples:
    - command: ssh example.com
      exit: 255
      source: captured, OpenSSH 9.2
      output: Timeout, server example.com not responding.
      fix: ssh -o ServerAliveInterval=60 example.com
      later_fixes: [Set ServerAliveInterval 60 in ~/.ssh/config]

- id: ssh/forwarding-refused
  when:
    output: 'open failed: administratively prohibited|remote port forwarding failed for listen port (?<port>\d+)'
  cause: The server would not forward the port.
  fixes:
    - advice: 'Port {{ port }} is taken on the server, perhaps by an old session, or is below 1024: stop its holder or pick another. Check AllowTcpForwarding too.'
      if: port
    - advice: Set AllowTcpForwarding yes in the server's sshd_config, check PermitOpen, and check that the server can resolve the target.
      otherwise: true
  examples:
    - command: ssh -W localhost:22 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'channel 0: open failed: administratively prohibited: open failed'
      fix: Set AllowTcpForwarding yes
    - command: ssh -R 8080:localhost:80 example.com
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: 'Error: remote port forwarding failed for listen port 8080'
      fix: Port 8080 is taken on the server

- id: ssh/tunnel-target-closed
  when:
    output: 'channel \d+: open failed: connect failed: '
  cause: The tunnel is up, but its far end cannot be reached from the server.
  fixes:
    - advice: Start the service there, and check the host and port in -L or -J; try 127.0.0.1 for localhost.
  examples:
    - command: ssh -N -L 8080:localhost:80 example.com
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'channel 2: open failed: connect failed: Connection refused'
      fix: Start the service there, and check the

- id: ssh/forwarding-malformed
  when:
    output: "^Bad (?:local|remote|dynamic) forwarding specification '(?<spec>[^']*)'"
  cause: A forwarding is written PORT:HOST:PORT.
  fixes:
    - run: '{{ command.replace(spec, (spec | capture(''^(\\d+)'')) ~ '':localhost:'' ~ (spec | capture(''(\\d+)$''))) }}'
      if: 'spec is matching(''^\\d+(?::\\d+)?$'')'
  examples:
    - command: ssh -L 80 localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: Bad local forwarding specification '80'
      fix: ssh -L 80:localhost:80 localhost

- id: ssh/no-shell-here
  when:
    output: '^(?:PTY allocation|shell) request failed on channel'
    unless: successfully authenticated
  cause: The server gives this account no terminal or shell.
  fixes:
    - run: "{{ command.insert('-T') }}"
      if: command.name == 'ssh' and 'PTY' in output
    - advice: On the server, check the account's process limit and that /dev/pts is mounted.
  examples:
    - command: ssh example.com
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: PTY allocation request failed on channel 0
      fix: ssh -T example.com
      later_fixes:
        - On the server, check the account's process limit
  near_misses:
    - command: ssh git@example.com
      output: |
        PTY allocation request failed on channel 0
        Hi dev! You've successfully authenticated, but GitHub does not provide shell access.
