- id: system/no-systemd
  when:
    output: 'System has not been booted with systemd as init system|Failed to get D-Bus connection: Operation not permitted|Running in chroot, ignoring.*\s*\z|"systemd" is not running in this container|systemctl: (?:command )?not found|command not found: systemctl'
  let:
    words: command.operands
    verb: words[0] if command.name == 'systemctl' and words[0] in ['start', 'stop', 'restart', 'reload', 'status']
    unit: 'words[1] | sub(''\\.service$'', '''') if verb and words[1]'
  cause: systemd is not running here, as is usual in containers, WSL and macOS.
  fixes:
    - run: brew services {{ 'info' if verb == 'status' else verb }} {{ unit }}
      if: machine.macos and verb
    - run: '{{ sudo }} service {{ unit }} {{ verb }}'
      if: not machine.macos
    - advice: Use service <name> start, or run the program itself. In WSL, put systemd=true under [boot] in /etc/wsl.conf and run wsl --shutdown.
      otherwise: true
  examples:
    - &no-systemd
      command: sudo systemctl start nginx
      source: captured, systemd 252
      output: |
        System has not been booted with systemd as init system (PID 1). Can't operate.
        Failed to connect to bus: Host is down
      fix: sudo service nginx start
    - <<: *no-systemd
      source: captured, zsh 5.9
      command: systemctl start nginx
      output: 'zsh:1: command not found: systemctl'
      exit: 127
      machine: [macos]
      fix: brew services start nginx
    - { <<: *no-systemd, command: sudo systemctl enable nginx, fix: run the program itself }

- id: system/no-user-bus
  when:
    output: 'Failed to connect to (?:user scope )?bus(?: via local transport)?: (?:No medium found|No such file or directory|\$DBUS_SESSION_BUS_ADDRESS and \$XDG_RUNTIME_DIR not defined|Permission denied|Operation not permitted)'
    unless:
      - has not been booted with systemd
  let:
    user: "'--user' in command.text or output is matching('XDG_RUNTIME|user scope|No medium')"
  cause: '{% if user %}This shell has no systemd user session, as happens after su or sudo{% else %}systemd or D-Bus is not running here{% endif %}.'
  fixes:
    - run: '{{ command.unsudo() }}'
      if: user
    - run: loginctl enable-linger "$USER" && export XDG_RUNTIME_DIR=/run/user/$(id -u) && {{ command }}
      if: user
    - advice: In a container, run the program itself or use service <name> start. On a host, start dbus.
      otherwise: true
  examples:
    - &no-user-bus
      command: systemctl --user status
      source: captured, systemd 252
      output: 'Failed to connect to bus: No medium found'
      fix: loginctl enable-linger "$USER" && export XDG_RUNTIME_DIR=/run/user/$(id -u) && systemctl --user status
    - { <<: *no-user-bus, command: sudo systemctl --user status, fix: systemctl --user status }
    - <<: *no-user-bus
      command: systemctl status
      source: documented, systemd 252 source
      output: 'Failed to connect to bus: No such file or directory'
      fix: start dbus
  near_misses:
    - command: systemctl status
      output: |
        System has not been booted with systemd as init system (PID 1). Can't operate.
        Failed to connect to bus: No such file or directory

- id: system/service-needs-root
  when:
    output: '^(?:Failed to|Could not|Call to) .*: (?:Interactive authentication required|Access denied)|The name org\.freedesktop\.PolicyKit1 was not provided|No journal files were opened due to insufficient permissions'
    if: command.name is matching('ctl$|^(?:service|reboot|shutdown|poweroff)$') or 'nteractive auth' in output
  cause: Managing system services needs root.
  fixes:
    - run: '{{ command.sudo() }}'
  examples:
    - command: systemctl restart nginx
      source: documented, strings of systemd 252
      output: 'Failed to restart nginx.service: Interactive authentication required.'
      fix: sudo systemctl restart nginx

- id: system/unit-missing
  when:
    output:
      - '[Uu]nit (?:file )?(?<name>[\w@.-]+?)\.(?<kind>service|timer|socket) (?:not found|could not be found|does not exist|not loaded|failed to load: No such file)'
      - '^(?<name>[\w.-]+): unrecognized service'
  let:
    units: (list('/lib/systemd/system') or []) + (list('/etc/systemd/system') or [])
    names: 'units | select(''matching'', ''\\.service$'') | map(''sub'', ''\\.service$'', '''') | list'
    other: dictionary('system/unit-names')[name]
    meant: 'other if other in names else closest(name, names) or (names | select(''matching'', ''^'' ~ (name | sub(''-fpm$'', '''') | escape_regex) ~ ''[\\d.-]'') | list | only)'
    file: name ~ '.' ~ (kind or 'service')
  rank: general
  cause: There is no service called {{ name }}.
  fixes:
    - run: "{{ command.unsudo().insert('--user') or command.insert('--user') }}"
      if: exists('~/.config/systemd/user/' ~ file) and not command.has('--user')
    - run: '{{ sudo }} systemctl daemon-reload && {{ command }}'
      if: file in units
    - run: '{{ sudo }} cp {{ file }} /etc/systemd/system/ && {{ sudo }} systemctl daemon-reload && {{ command }}'
      if: is_file(file) and file not in units and not command.has('--user')
    - run: '{{ command.replace(name, meant) or command.replace(file, meant) }}'
      if: meant and meant != name and (meant == other or not command.has('stop', 'restart', 'kill', 'disable', 'mask'))
  examples:
    - command: sudo systemctl restart sshd
      source: documented, systemd 252 source
      output: 'Failed to restart sshd.service: Unit sshd.service not found.'
      files: {/lib/systemd/system/ssh.service: ''}
      fix: sudo systemctl restart ssh
    - command: sudo systemctl enable nope
      source: captured, systemd 252
      output: Failed to enable unit, unit nope.service does not exist.
      fix: systemctl --user enable nope
      files: {~/.config/systemd/user/nope.service: ''}
    - command: sudo systemctl enable nope
      source: captured, systemd 252
      output: Failed to enable unit, unit nope.service does not exist.
      fix: sudo systemctl daemon-reload && sudo systemctl enable nope
      files: {/etc/systemd/system/nope.service: ''}
    - command: sudo systemctl enable nope
      source: captured, systemd 252
      output: Failed to enable unit, unit nope.service does not exist.
      fix: sudo cp nope.service /etc/systemd/system/ && sudo systemctl daemon-reload && sudo systemctl enable nope
      files: {nope.service: ''}
    - command: sudo service sshd restart
      source: captured, init-system-helpers 1.65
      output: 'sshd: unrecognized service'
      files: {/lib/systemd/system/ssh.service: ''}
      fix: sudo service ssh restart
  near_misses:
    - command: sudo systemctl enable nope
      source: captured, systemd 252
      output: Failed to enable unit, unit nope.service does not exist.

- id: system/unit-masked
  when:
    output: '[Uu]nit (?:file )?(?:\S*/)?(?<name>[\w@.-]+) is masked'
  cause: '{{ name }} has been masked, so that it cannot be started.'
  fixes:
    - run: "{% if command.has('--user') %}systemctl --user{% else %}{{ sudo }} systemctl{% endif %} unmask {{ name }} && {{ command }}"
      advice: It may have been masked because it clashes with another service.
  examples:
    - command: sudo systemctl enable hostapd
      source: documented, strings of systemd 252
      output: Failed to enable unit, unit hostapd.service is masked.
      fix: sudo systemctl unmask hostapd.service && sudo systemctl enable hostapd

- id: system/service-failed
  when:
    output: 'Job for (?<unit>[\w@.-]+) failed because start of the service was attempted too often'
  cause: '{{ unit }} has failed so often that systemd refuses to start it.'
  fixes:
    - run: '{{ sudo }} systemctl reset-failed {{ unit }} && {{ command }}'
  examples:
    - command: sudo systemctl start api
      source: documented, strings of systemd 252
      output: Job for api.service failed because start of the service was attempted too often.
      fix: sudo systemctl reset-failed api.service && sudo systemctl start api
  near_misses:
    - command: sudo systemctl start api
      source: documented, strings of systemd 252
      output: Job for api.service failed because the control process exited with error code.

- id: system/unit-cannot-execute
  when:
    output: code=exited, status=(?<status>203/EXEC|217/USER|216/GROUP|200/CHDIR)
  cause: systemd could not set the process up ({{ status }}).
  fixes:
    - advice: 'Make ExecStart the absolute path of an executable file with a #! line, then run systemctl daemon-reload.'
      if: "'EXEC' in status"
    - advice: Correct {{ 'WorkingDirectory' if 'CHDIR' in status else 'User and Group' }} in the unit to what exists (a user unit takes no User), then run systemctl daemon-reload.
      otherwise: true
  examples:
    - &unit-cannot-execute
      command: systemctl status api
      source: 'documented, WebControlCNC/WebControl#184'
      output: '    Process: 812 ExecStart=/srv/api/run.sh (code=exited, status=203/EXEC)'
      exit: 3
      fix: ExecStart
    - <<: *unit-cannot-execute
      source: documented, systemd 252 source
      output: '    Process: 812 ExecStart=/srv/api/run.sh (code=exited, status=217/USER)'
      fix: User and Group

- id: system/unit-file-invalid
  when:
    output: 'Unit (?<name>[\w@.-]+) (?:has a bad unit file setting|is not loaded properly|failed to load properly)'
  cause: The unit file of {{ name }} has a mistake, often an ExecStart that is not an absolute path.
  fixes:
    - run: systemd-analyze verify {{ name }}
      advice: Correct what it names, then run systemctl daemon-reload.
  examples:
    - command: sudo systemctl start api
      source: documented, systemd 252.39 source
      output: 'Failed to start api.service: Unit api.service has a bad unit file setting.'
      fix: systemd-analyze verify api.service

- id: system/unit-changed
  when:
    output: 'changed on disk\. Run ''systemctl(?<user> --user)? daemon-reload'' to reload units'
  rank: general
  beats: [system/service-failed]
  cause: The unit file has changed since systemd read it.
  fixes:
    - run: '{% if user %}systemctl --user{% else %}{{ sudo }} systemctl{% endif %} daemon-reload && {{ command }}'
  examples:
    - command: sudo systemctl restart api
      source: documented, strings of systemd 252
      output: "Warning: The unit file, source configuration file or drop-ins of api.service changed on disk. Run 'systemctl daemon-reload' to reload units."
      fix: sudo systemctl daemon-reload && sudo systemctl restart api

- id: system/unit-not-installable
  when:
    output: The unit files have no installation config
  cause: The unit has no [Install] section, so there is nothing to enable.
  fixes:
    - advice: Add [Install] with WantedBy=multi-user.target (default.target for a user unit), or enable its timer or socket instead.
  examples:
    - command: sudo systemctl enable api
      source: documented, strings of systemd 252
      output: The unit files have no installation config (WantedBy=, RequiredBy=, Also=,
      fix: WantedBy

- id: system/reload-of-stopped-service
  when:
    output: '\.service is not active, cannot reload|Job type reload is not applicable for unit'
  cause: The service is not running, or cannot be reloaded.
  fixes:
    - run: "{{ command.replace('reload', 'start') }}"
      if: "'is not active' in output"
    - run: "{{ command.replace('reload', 'restart') }}"
      otherwise: true
      advice: A restart drops its connections.
  examples:
    - &reload-of-stopped-service
      command: sudo systemctl reload nginx
      source: documented, systemd 252.39 source
      output: nginx.service is not active, cannot reload.
      fix: sudo systemctl start nginx
    - <<: *reload-of-stopped-service
      command: sudo systemctl reload api
      output: 'Failed to reload api.service: Job type reload is not applicable for unit api.service.'
      fix: sudo systemctl restart api

- id: system/verb-and-unit-swapped
  when:
    output: '^Unknown (?:command verb|operation) ''?(?<word>[\w@-]+(?:\.\w+)*)|^(?<word2>start|stop|restart|reload|status): unrecognized service'
    program: [systemctl, service]
  let:
    verbs: "['start', 'stop', 'restart', 'reload', 'status', 'enable', 'disable', 'daemon-reload', 'list-units', 'is-active']"
    words: command.operands
  beats: [system/unit-missing]
  cause: systemctl takes the action and then the unit; service takes them the other way round.
  fixes:
    - run: '{{ command.drop(words[0]).after(words[1], words[0]) }}'
      if: words | length == 2 and (word2 or words[1] in verbs)
    - run: '{{ command.replace(word, closest(word, verbs)) }}'
  examples:
    - &verb-and-unit-swapped
      command: sudo systemctl nginx restart
      source: captured, systemd 252
      output: Unknown command verb nginx.
      fix: sudo systemctl restart nginx
    - <<: *verb-and-unit-swapped
      command: systemctl stauts nginx
      source: documented, systemd 252 source
      output: Unknown command verb stauts.
      fix: systemctl status nginx

- id: system/crontab-invalid
  when:
    output: ':\d+: ?bad (?<field>minute|hour|day-of-month|month|day-of-week|command|time specifier)'
    also:
      - errors in crontab file|crontab
  cause: A crontab line has a bad {{ field }}.
  fixes:
    - advice: Each job is one line of five time fields (minute 0-59, hour 0-23, day 1-31, month 1-12, weekday 0-7) and then the command. There is no seconds field and no ?.
  examples:
    - command: crontab jobs
      source: captured, cron 3.0pl1
      output: |
        "jobs":0: bad day-of-week
        errors in crontab file, can't install.
      fix: five time fields

- id: system/crontab-needs-newline
  when:
    output: 'crontab file is missing newline before EOF|:\d+: premature EOF'
  cause: A crontab must end with a line break.
  fixes:
    - run: "{{ append_line(command.operands[-1], '# End of the crontab') }} && {{ command }}"
      if: command.name == 'crontab' and command.operands and command.operands[-1] != '-'
  examples:
    - command: crontab jobs
      source: captured, cron 3.0pl1
      output: new crontab file is missing newline before EOF, can't install.
      files: { jobs: '@daily true' }
      fix: "printf '\\n%s\\n' '# End of the crontab' >> jobs && crontab jobs"

- id: system/crontab-not-allowed
  when:
    output: 'You \((?<user>\S+)\) are not allowed to (?:use this program|access to) \(crontab\)'
  cause: '{{ user }} may not use cron.'
  fixes:
    - advice: Have root add {{ user }} to /etc/cron.allow, or take it out of /etc/cron.deny. An expired password has the same effect.
  examples:
    - command: crontab -e
      source: documented, cron 3.0 source
      output: You (dev) are not allowed to use this program (crontab)
      fix: cron.allow

- id: system/crontab-editor
  when:
    output: '^crontab: (?:"[^"\n]+" exited with status \d+|temp file must be edited in place)'
  cause: The editor that crontab started is missing, or failed.
  fixes:
    - run: "{{ command.env('VISUAL', 'nano' if can_run('nano') else 'vi') }}"
  examples:
    - command: crontab -e
      source: captured, cron 3.0pl1
      output: |
        /bin/sh: 1: nope: not found
        crontab: "nope" exited with status 127
      fix: VISUAL=vi crontab -e

- id: system/time-zone-unknown
  when:
    output: 'Failed to set time zone: Invalid (?:or not installed )?time zone'
  let:
    zone: glob('/usr/share/zoneinfo/*/' ~ (command.operands | last | basename)) | only
  cause: That is not the name of an installed time zone.
  fixes:
    - run: "{{ command.replace(command.operands | last, zone | replace('/usr/share/zoneinfo/', '')) }}"
      if: zone
    - advice: Use a name from timedatectl list-timezones, such as Europe/Berlin; install tzdata if the list is empty.
      otherwise: true
  examples:
    - &time-zone-unknown
      command: sudo timedatectl set-timezone Berlin
      source: documented, systemd 252.39 source
      output: "Failed to set time zone: Invalid or not installed time zone 'Berlin'"
      fix: list-timezones
    - <<: *time-zone-unknown
      files: { /usr/share/zoneinfo/Europe/Berlin: '' }
      fix: sudo timedatectl set-timezone Europe/Berlin

- id: system/sysctl-key-unknown
  when:
    output: '^sysctl: cannot stat /proc/sys/(?<key>\S+): No such file'
  cause: The kernel has no setting {{ key | replace('/', '.') }}.
  fixes:
    - run: "{{ sudo }} modprobe {{ 'br_netfilter' if 'bridge' in key else 'nf_conntrack' }} && {{ command }}"
      if: key is matching('^net/bridge|conntrack')
    - advice: Check the name with sysctl -a, and write key=value without spaces. In a container, set it on the host.
      otherwise: true
  examples:
    - &sysctl-key-unknown
      command: sudo sysctl -w vm.nope=1
      source: captured, procps 4.0
      output: 'sysctl: cannot stat /proc/sys/vm/nope: No such file or directory'
      fix: sysctl -a
    - <<: *sysctl-key-unknown
      command: sudo sysctl -w net.bridge.bridge-nf-call-iptables=1
      source: documented, procps 4.0 source
      output: 'sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory'
      fix: sudo modprobe br_netfilter && sudo sysctl -w net.bridge.bridge-nf-call-iptables=1

- id: system/alternative-unregistered
  when:
    output: 'update-alternatives: error: (?:no alternatives for (?<name>\S+)|alternative \S+ for (?<other>\S+) not registered)'
    program: update-alternatives
  cause: That {{ name or other }} has not been registered as an alternative.
  fixes:
    - run: "{{ sudo }} update-alternatives --install {{ '/usr/bin/' ~ (name or other) }} {{ name or other }} <path> 1 && {{ command }}"
  examples:
    - command: sudo update-alternatives --config python
      source: captured, dpkg 1.21
      output: 'update-alternatives: error: no alternatives for python'
      fix: sudo update-alternatives --install /usr/bin/python python <path> 1 && sudo update-alternatives --config python

- id: system/supervisor-not-running
  when:
    output: 'unix://\S+supervisor\S*\.sock (?:no such file|refused connection)'
  cause: supervisord is not running.
  fixes:
    - run: "{{ service('start', 'supervisor') }} && {{ command }}"
  examples:
    - command: sudo supervisorctl status
      source: captured, Supervisor 4.2
      output: unix:///var/run/supervisor.sock no such file
      fix: sudo systemctl start supervisor && sudo supervisorctl status

- id: system/logrotate-insecure-folder
  when:
    output: because parent directory has insecure permissions
  cause: logrotate will not work as root in a folder that others can write.
  fixes:
    - advice: Add su <user> <group>, naming the folder's owner, to that log's logrotate block.
  examples:
    - command: sudo logrotate /etc/logrotate.d/app
      source: documented, logrotate 3.21.0 source
      output: 'error: skipping "/var/log/app/a.log" because parent directory has insecure permissions'
      fix: su <user> <group>

- id: system/service-lacks-action
  when:
    output: '^Usage: .*\{\w+\|[^}\n]*\}'
    program: service
    if: command.args | length == 2 and action in ['enable', 'disable']
  let:
    unit: command.args[0]
    action: command.args[1]
  cause: service only starts and stops; what starts at boot is set with another program.
  fixes:
    - if: machine.systemd
      run: "{{ command.program('systemctl').with_args(action, unit) }}"
    - otherwise: true
      advice: Use systemctl {{ action }} {{ unit }}; without systemd, update-rc.d {{ unit }} {{ action }}.
  examples:
    - &service-lacks-action
      command: sudo service dbus enable
      exit: 2
      source: documented, /etc/init.d/dbus of dbus 1.14
      output: 'Usage: /etc/init.d/dbus {start|stop|reload|restart|force-reload|status}'
      fix: sudo systemctl enable dbus
    - { <<: *service-lacks-action, machine: [container], fix: update-rc.d dbus enable }
