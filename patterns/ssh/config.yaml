# The client's and the server's own files.

- id: ssh/config-too-open
  when:
    output: Bad owner or permissions on (?<file>/.+)$
  rank: root
  cause: ssh refuses {{ file }} because others may write to it, or it is not yours.
  fixes:
    - run: '{{ sudo }} chown root {{ file }} && {{ sudo }} chmod 644 {{ file }} && {{ command }}'
      if: file is startingwith('/etc/')
    - run: '{% if exists(file) and not is_mine(file) %}{{ take_ownership(file) }} && {% endif %}chmod 600 {{ path(file) }} && {{ command }}'
      otherwise: true
    - advice: Make it yours with sudo chown "$USER" {{ file }}, and then chmod 600 it.
      otherwise: true
  examples:
    - command: ssh a
      exit: 255
      source: captured, OpenSSH 9.2
      output: Bad owner or permissions on /home/dev/.ssh/config
      fix: chmod 600 ~/.ssh/config && ssh a
    - command: ssh a
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: Bad owner or permissions on /etc/ssh/ssh_config.d/a.conf
      fix: sudo chown root /etc/ssh/ssh_config.d/a.conf && sudo chmod 644 /etc/ssh/ssh_config.d/a.conf && ssh a
    - command: ssh a
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: Bad owner or permissions on /srv/ssh/config
      files: { /srv/ssh/config: '' }
      fix: Make it yours with sudo chown "$USER" /srv/ssh/config

- id: ssh/config-option-unknown
  when:
    output: '(?<file>[^\s:]+):? line (?<line>\d+): Bad configuration option: (?<option>\S+)'
  let:
    meant: "closest(option | lower, ['host', 'hostname', 'user', 'port', 'identityfile', 'identitiesonly', 'identityagent', 'proxyjump', 'proxycommand', 'forwardagent', 'addkeystoagent', 'serveraliveinterval', 'stricthostkeychecking', 'preferredauthentications', 'localforward', 'userknownhostsfile', 'passwordauthentication', 'connecttimeout'])"
    real: "'pubkeyacceptedkeytypes' if option | lower == 'pubkeyacceptedalgorithms' else meant"
  rank: root
  cause: This ssh does not know the option {{ option }}.
  fixes:
    - advice: "Remove UseKeychain from {{ file }}, or put IgnoreUnknown UseKeychain above it: only Apple's ssh has it."
      if: "option | lower == 'usekeychain' and not is_mine(file)"
    - run: 'perl -pi{{ backup(file) }} -e ''print "IgnoreUnknown UseKeychain\n" if $. == 1'' {{ path(file) }} && {{ command }}'
      if: "option | lower == 'usekeychain' and is_mine(file)"
    - run: perl -pi{{ backup(file) }} -e {{ 's/' ~ option ~ '/' ~ real ~ '/i if $. == ' ~ line }} {{ path(file) }} && {{ command }}
      if: 'real and is_mine(file) and option is matching(''^\\w+$'')'
    - advice: Correct or remove it at {{ file }} line {{ line }}{% if real %}; it should be {{ real }}{% endif %}. Server options belong in sshd_config.
      otherwise: true
  examples:
    - &config-option-unknown
      command: ssh a
      exit: 255
      source: captured, OpenSSH 9.2
      output: '/home/dev/.ssh/config: line 2: Bad configuration option: hostnme'
      files: { /home/dev/.ssh/config: "Host a\n Hostnme b\n" }
      fix: perl -pi.bak -e 's/hostnme/hostname/i if $. == 2' ~/.ssh/config && ssh a
    - &config-option-unknown-2
      command: ssh a
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: '/home/dev/.ssh/config: line 2: Bad configuration option: usekeychain'
      files: { /home/dev/.ssh/config: "Host a\n UseKeychain yes\n" }
      fix: perl -pi.bak -e 'print "IgnoreUnknown UseKeychain\n" if $. == 1' ~/.ssh/config && ssh a
    - <<: *config-option-unknown-2
      files: {}
      fix: Remove UseKeychain from /home/dev/.ssh/config
    - <<: *config-option-unknown
      files: {}
      fix: Correct or remove it at /home/dev/.ssh/config line 2

- id: ssh/config-value-wrong
  when:
    output: '(?<file>\S*ssh\S*config\S*|command-line):? line (?<line>\d+): (?<what>no argument after keyword|[Mm]issing argument|garbage at end of line|keyword \S+ extra arguments|Bad key types|Bad SSH2 \w+|Bad port|unsupported option|invalid quotes)'
  cause: ssh cannot read line {{ line }} of {{ file }}.
  fixes:
    - advice: Remove the algorithm that this version lacks, such as ssh-dss; ssh -Q key, cipher, kex and mac list the others.
      if: "what is matching('key types|SSH2')"
    - advice: Give the option exactly one value, on the same line; quote a path with spaces, and put comments on their own line.
      otherwise: true
  examples:
    - command: ssh -o Port localhost
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'command-line line 0: no argument after keyword "port"'
      fix: Give the option exactly one value
    - command: ssh a
      exit: 255
      source: documented, message strings of OpenSSH 9.2
      output: '/home/dev/.ssh/config line 3: Bad key types ''+ssh-dss''.'
      fix: Remove the algorithm that this version lacks

- id: ssh/server-has-no-host-keys
  when:
    output: 'sshd: no hostkeys available'
  cause: sshd has no host keys, or may not read them.
  fixes:
    - run: '{{ sudo }} ssh-keygen -A && {{ command }}'
  examples:
    - command: /usr/sbin/sshd
      source: captured, OpenSSH 9.2
      output: 'sshd: no hostkeys available -- exiting.'
      fix: sudo ssh-keygen -A && /usr/sbin/sshd

- id: ssh/server-needs-full-path
  when:
    output: sshd (?:re-exec )?requires execution with an absolute path
  cause: sshd must be started by its full path.
  fixes:
    - run: "{{ command.program('/usr/sbin/sshd') }}"
  examples:
    - command: sshd
      exit: 255
      source: captured, OpenSSH 9.2
      output: sshd re-exec requires execution with an absolute path
      fix: /usr/sbin/sshd

- id: ssh/server-folder-missing
  when:
    output: 'Missing privilege separation directory: (?<folder>\S+)'
  cause: sshd needs the folder {{ folder }}.
  fixes:
    - run: '{{ sudo }} mkdir -p {{ folder }} && {{ command }}'
  examples:
    - command: /usr/sbin/sshd
      exit: 255
      source: documented, OpenSSH 9.2 source
      output: 'Missing privilege separation directory: /run/sshd'
      fix: sudo mkdir -p /run/sshd && /usr/sbin/sshd
