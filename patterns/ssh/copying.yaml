# scp, sftp and rsync.

- id: ssh/scp-port-flag
  when:
    output: '^(?:scp: stat local ")?\d+"?: No such file or directory|ssh: connect to host \S+ port 22: '
    command: '\b(?:scp|sftp) (?:.* )?-p \d+\s'
  rank: root
  cause: scp and sftp take the port with a capital -P.
  fixes:
    - run: "{{ command.replace('-p', '-P') }}"
  examples:
    - command: 'scp -p 22 f localhost:'
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'scp: stat local "22": No such file or directory'
      fix: 'scp -P 22 f localhost:'

- id: ssh/rsync-port-flag
  when:
    output: 'link_stat "[^"]*/\d+" failed|ssh: connect to host \S+ port 22: '
    command: '\brsync (?:.* )?(?<flag>-[pP]|--port)[ =](?<port>\d+)\s'
  rank: root
  cause: rsync takes the SSH port inside -e.
  fixes:
    - run: "{{ command.drop_option(flag).insert('-e', 'ssh -p ' ~ port) }}"
      if: not command.has('-e', '--rsh')
    - advice: Move -p {{ port }} into the ssh command after -e.
      otherwise: true
  examples:
    - &rsync-port-flag
      command: 'rsync -a -p 2222 f example.com:'
      exit: 255
      source: captured, OpenSSH 9.2
      output: 'ssh: connect to host example.com port 22: Connection refused'
      fix: 'rsync -e ''ssh -p 2222'' -a f example.com:'
    - <<: *rsync-port-flag
      command: 'rsync -a -e ssh -p 2222 f example.com:'
      fix: Move -p 2222 into the ssh command after -e

- id: ssh/no-sftp-on-server
  when:
    output: 'subsystem request failed on channel|sftp-server: (?:not found|No such file)'
  rank: root
  cause: The server has no SFTP, which scp uses since OpenSSH 9.
  fixes:
    - run: "{{ command.insert('-O') }}"
      if: command.name == 'scp'
    - advice: Use scp -O, or set Subsystem sftp internal-sftp in the server's sshd_config.
  examples:
    - command: 'scp f localhost:'
      exit: 255
      source: captured, OpenSSH 9.2
      output: |
        subsystem request failed on channel 0
        scp: Connection closed
      fix: 'scp -O f localhost:'
      later_fixes:
        - Use scp -O, or set Subsystem sftp internal-sftp

- id: ssh/shell-prints-text
  when:
    output: 'Received message too long \d+|protocol version mismatch -- is your shell clean|protocol error: (?:unexpected <newline>|mtime\.sec not present)'
  rank: root
  cause: The remote shell prints text at login, which corrupts the transfer.
  fixes:
    - advice: Remove the output from ~/.bashrc on the server, or return early there when the shell is not interactive. A "please login as" notice means the wrong user.
  examples:
    - command: 'rsync -a f localhost:'
      exit: 2
      source: captured, rsync 3.5
      output: protocol version mismatch -- is your shell clean?
      fix: Remove the output from ~/.bashrc on the

- id: ssh/scp-remote-folder-missing
  when:
    output: '^scp: (?:dest open|remote mkdir|realpath) "?(?<target>[^"\n]+?)"?: No such file'
  let:
    host: "command.operands | last | capture('^([^:/]+):')"
    folder: "target if target is endingwith('/') else target | dirname"
  cause: The folder for {{ target }} does not exist on the server.
  fixes:
    - run: ssh {{ host }} mkdir -p {{ folder }} && {{ command }}
      if: 'folder is matching(''^[\\w/.-]+$'') and not command.has(''-i'', ''-P'', ''-o'', ''-J'', ''-F'')'
    - advice: Create it there first with ssh HOST mkdir -p, or correct the path.
      otherwise: true
  examples:
    - &scp-remote-folder-missing
      command: scp f localhost:/no/such/
      source: captured, OpenSSH 9.2
      output: 'scp: dest open "/no/such/": No such file or directory'
      fix: ssh localhost mkdir -p /no/such/ && scp f localhost:/no/such/
    - <<: *scp-remote-folder-missing
      command: scp -P 2222 f localhost:/no/such/
      fix: Create it there first with ssh HOST mkdir -p

- id: ssh/remote-not-writable
  when:
    output: '^scp: (?:dest open |remote mkdir )?"?[^"\n]+"?: Permission denied$|^rsync: (?:\[\w+\] )?(?:mkstemp|(?:recv_generator: )?mkdir) "[^"]+" failed: Permission denied'
  cause: That user may not use that path.
  fixes:
    - advice: Copy to your home folder or /tmp and move it with sudo, or chown the destination to that user{% if 'rsync' in output %}, or add --rsync-path='sudo rsync'{% endif %}.
  examples:
    - command: scp f example.com:/var/www/
      source: captured, OpenSSH 9.2
      output: 'scp: dest open "/var/www/f": Permission denied'
      fix: Copy to your home folder or /tmp

- id: ssh/scp-remote-spaces
  when:
    output: '^scp: ambiguous target|protocol error: filename does not match request'
  cause: The remote shell splits the path at its spaces.
  fixes:
    - advice: Quote the remote path twice, as in host:'"my dir/"'; for a download add -T as well.
  examples:
    - command: scp f 'example.com:my dir/'
      source: captured, OpenSSH 9.2
      output: 'scp: ambiguous target'
      fix: Quote the remote path twice, as in

- id: ssh/scp-needs-target
  when:
    output: '^usage: scp \['
    unless: '(?:unknown|illegal) option'
    if: 'command.operands | length == 1'
  cause: scp needs a source and a destination.
  fixes:
    - run: "{{ command.append('.') }}"
      if: "':' in command.operands[0] and '*' not in command.operands[0] and not exists(command.operands[0] | sub('^.*[:/]', '') or '.')"
    - advice: Add the destination, as USER@HOST:PATH or a local name; a file that is there is replaced.
      otherwise: true
  examples:
    - &scp-needs-target
      command: scp example.com:f
      source: captured, OpenSSH 9.2
      output: 'usage: scp [-346ABCOpqRrsTv] [-c cipher] [-D sftp_server_path] [-F ssh_config]'
      fix: scp example.com:f .
    - <<: *scp-needs-target
      files: { f: mine }
      fix: Add the destination
  near_misses:
    - command: scp -Z f
      output: |
        scp: unknown option -- Z
        usage: scp [-346ABCOpqRrsTv] [-c cipher] [-D sftp_server_path] [-F ssh_config]

- id: ssh/rsync-missing-on-server
  when:
    output: 'rsync: (?:command )?not found|command not found: rsync'
    also: 'connection unexpectedly closed|unexpected end of file'
  rank: root
  cause: rsync is not installed on the other machine.
  fixes:
    - advice: Install rsync on the remote host too, or point --rsync-path at it.
  examples:
    - command: 'rsync -a f example.com:'
      exit: 12
      source: captured, rsync 3.5
      output: |
        bash: line 1: rsync: command not found
        rsync: connection unexpectedly closed (0 bytes received so far) [sender]
      fix: Install rsync on the remote host too,

- id: ssh/rsync-parents-missing
  when:
    output: '^rsync: (?:\[\w+\] )?(?:mkdir|change_dir#3) "(?<folder>[^"]+)" failed: No such file'
  cause: rsync makes only the last folder of the destination.
  fixes:
    - run: mkdir -p {{ path(folder) }} && {{ command }}
      if: "':' not in command.operands | last"
    - run: "{{ command.insert('--mkpath') }}"
      advice: Needs rsync 3.2.3 on both sides.
  examples:
    - &rsync-parents-missing
      command: rsync -a f localhost:/home/no/such/x/
      exit: 11
      source: captured, rsync 3.5
      output: 'rsync: [Receiver] mkdir "/home/no/such/x" failed: No such file or directory (2)'
      fix: rsync --mkpath -a f localhost:/home/no/such/x/
    - <<: *rsync-parents-missing
      command: rsync -a f /home/no/such/x/
      fix: mkdir -p /home/no/such/x && rsync -a f /home/no/such/x/
      later_fixes: [rsync --mkpath -a f /home/no/such/x/]

- id: ssh/rsync-source-missing
  when:
    output: '^rsync: (?:\[\w+\] )?(?:link_stat|change_dir) "(?<file>[^"]+)" failed: No such file'
  let:
    typed: "command.operands | select('matching', '(?:^|/)' ~ (file | basename | escape_regex) ~ '/?$') | first"
  cause: The source {{ file }} does not exist.
  fixes:
    - run: "{{ command.replace(typed, path(closest_path(typed) ~ ('/' if typed is endingwith('/') else ''))) }}"
      if: typed and closest_path(typed) and '--delete' not in command.text
  examples:
    - command: 'rsync -a dcos localhost:'
      exit: 23
      source: documented, message strings of rsync 3.5
      output: 'rsync: [sender] link_stat "/home/dev/app/dcos" failed: No such file or directory (2)'
      files: { docs/: '' }
      fix: 'rsync -a docs localhost:'
  near_misses:
    - command: 'rsync -a no localhost:'
      exit: 23
      output: 'rsync: [sender] link_stat "/home/dev/app/no" failed: No such file or directory (2)'

- id: ssh/rsync-cannot-keep-owner
  when:
    output: '^rsync: (?:\[\w+\] )?(?:chown|chgrp|failed to set (?:times|permissions) on) "[^"]+"(?: failed)?: (?:Operation not (?:permitted|supported)|Function not implemented)'
  cause: The destination does not let you set owners, modes or times.
  fixes:
    - run: "{{ command.append('--no-owner', '--no-group', '--no-perms', '--omit-dir-times') }}"
  examples:
    - command: rsync -a d /mnt/usb
      exit: 23
      source: captured, rsync 3.5
      output: 'rsync: [generator] chgrp "/mnt/usb/d" failed: Operation not permitted (1)'
      fix: rsync -a d /mnt/usb --no-owner --no-group --no-perms --omit-dir-times

- id: ssh/rsync-both-remote
  when:
    output: The source and destination cannot both be remote
  cause: rsync needs one side to be local.
  fixes:
    - advice: Run rsync on one of the two hosts through ssh, or use scp -3. Write a local name that has a colon as ./name.
  examples:
    - command: rsync -a localhost:a localhost:b
      source: captured, rsync 3.5
      output: The source and destination cannot both be remote.
      fix: Run rsync on one of the two

- id: ssh/rsync-too-old
  when:
    output: '^rsync: (?:on remote machine: )?(?:unrecognized option .)?(?<option>--(?:info|mkpath|chown|iconv|append-verify|protect-args|ignore-missing-args))\b.*(?:unknown option|'')$'
  cause: This rsync is too old for {{ option }}.
  fixes:
    - run: brew install rsync && {{ command }}
      if: machine.macos
    - advice: Install rsync 3.2 or later on both sides, or leave out {{ option }}.
  examples:
    - command: rsync -a --info=progress2 a b
      source: documented, stsquad/dired-rsync#25
      output: 'rsync: --info=progress2: unknown option'
      machine: [macos]
      fix: brew install rsync && rsync -a --info=progress2 a b
      later_fixes: [Install rsync 3.2 or later on both sides]
