- id: ansible/no-hosts
  when:
    output: '(?i)leaves us with no hosts to target|Specified (?:hosts and/or )?--limit does not match any hosts|No inventory was parsed, please check your configuration'
  let:
    found: '(glob(''inventory*'') + glob(''hosts*'')) | only'
  cause: No host in the inventory matches the pattern or --limit.
  fixes:
    - run: "{{ command.append('-i', found) }}"
      if: not command.has('-i', '--inventory') and 'No inventory was parsed' in output and is_file(found) and found is matching('^(inventory|hosts)(\\.(ini|ya?ml))?$')
    - advice: Give the inventory with -i FILE, and check the host and group names with ansible-inventory --graph.
  examples:
    - command: ansible-playbook -i localhost, site.yml --limit web
      source: captured, ansible-core 2.20
      output: '[ERROR]: Specified inventory, host pattern and/or --limit leaves us with no hosts to target.'
      fix: Give the inventory with -i FILE, and
    - command: ansible-playbook site.yml --limit web
      source: captured, ansible-core 2.19
      output: '[ERROR]: No inventory was parsed, please check your configuration and options.'
      files: { site.yml: '[{hosts: all}]', inventory.ini: web }
      fix: ansible-playbook site.yml --limit web -i inventory.ini

- id: ansible/config-ignored
  when:
    output: Ansible is being run in a world writable directory
    also:
      - '(?i)ERROR|fatal:'
  rank: root
  cause: Ansible ignores ansible.cfg in a world-writable directory.
  fixes:
    - run: chmod o-w . && {{ command }}
      if: is_mine('.') and not (machine.wsl and cwd is matching('^/mnt/')) and cwd is not matching('/tmp$')
      advice: Read ansible.cfg first if other people could write here.
    - advice: 'If you trust this ansible.cfg, name it: ANSIBLE_CONFIG=./ansible.cfg.'
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: |
        [WARNING]: Ansible is being run in a world writable directory (/home/dev/app), ignoring it as an ansible.cfg source.
        ERROR! the role 'web' was not found
      fix: chmod o-w . && ansible-playbook site.yml
      later_fixes: [If you trust this ansible.cfg]

- id: ansible/become-password
  when:
    output:
      - Missing sudo password|Incorrect (?:sudo|su) password|waiting for privilege escalation prompt
      - '(?:module_stderr|module_stdout|become success).*sudo: (?:a password is required|interactive authentication is required)'
  rank: root
  cause: sudo on the target wants a password, and got none or a wrong one.
  fixes:
    - run: '{{ command.append(''--ask-become-pass'') }}'
      if: not command.has('-K', '--ask-become-pass') and command.name is matching('^ansible')
    - advice: Give the remote user's sudo password with -K or ansible_become_password. With sudo-rs, set ansible_become_exe=sudo.ws.
      otherwise: true
  examples:
    - &become-password
      command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "Missing sudo password"}'
      fix: ansible-playbook site.yml --ask-become-pass
    - { <<: *become-password, command: ansible-playbook site.yml -K, fix: Give the remote user's sudo password }
    - command: ansible-playbook site.yml
      source: documented, geerlingguy/ansible-role-postgresql#8
      output: 'fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE"}'
      fix: ansible-playbook site.yml --ask-become-pass

- id: ansible/needs-become
  when:
    output: 'FAILED! => .*(?:are you root\?|Failed to lock apt for exclusive operation|This command has to be run (?:under the root user|with superuser)|You need to be root|Destination /(?:etc|usr|opt|var)\S* not writable|Interactive authentication required|\[Errno 13\] Permission denied: b?''/(?:etc|usr|opt|var|srv)/)'
  rank: root
  cause: The task needs root on the target.
  fixes:
    - advice: 'Set become: true on that task, or add --become to run every task as root; add -K if sudo asks for a password.'
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: 'fatal: [web]: FAILED! => {"changed": false, "checksum": "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", "msg": "Destination /opt not writable"}'
      fix: 'Set become: true on that task'
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: 'fatal: [web]: FAILED! => {"changed": false, "msg": "There was an issue creating /opt/app as requested: [Errno 13] Permission denied: b''/opt/app''", "path": "/opt/app/bin"}'
      fix: 'Set become: true on that task'

- id: ansible/become-unprivileged
  when:
    output: Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user
  cause: Becoming an unprivileged user needs setfacl on the target.
  fixes:
    - advice: Install the acl package on the target in an earlier task, or set pipelining = true in ansible.cfg.
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [db]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode"}'
      fix: Install the acl package on the target

- id: ansible/sshpass-missing
  when:
    output: you must install the sshpass program
  rank: root
  cause: Password logins need sshpass on this machine.
  fixes:
    - run: '{{ install(''sshpass'') }} && {{ command }}'
  examples:
    - command: ansible all -m ping -k
      source: documented, ansible-core 2.19.15 source
      output: 'web | FAILED! => {"msg": "to use the ''ssh'' connection type with passwords or pkcs11_provider, you must install the sshpass program"}'
      fix: sudo apt install sshpass && ansible all -m ping -k

- id: ansible/host-key-unknown
  when:
    output:
      - Using a SSH password instead of a key is not possible because Host Key checking is enabled
      - 'Failed to connect to the host via ssh: .*Host key verification failed'
    unless:
      - IDENTIFICATION HAS CHANGED
  rank: root
  let:
    host: 'output | capture(''(?m)^(?:fatal: \\[)?([\\w.-]+)(?:\\]:| \\|) (?:FAILED|UNREACHABLE)'')'
  cause: The target's host key is not in known_hosts yet.
  fixes:
    - advice: Connect once with ssh {{ host if host is matching('\\.') else 'ADDRESS' }}, and accept the key if its fingerprint is the host's.
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [example.com]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Host key verification failed.", "unreachable": true}'
      fix: Connect once with ssh
    - command: ansible all -m ping -k
      source: documented, ansible-core 2.19.15 source
      output: 'web | FAILED! => {"msg": "Using a SSH password instead of a key is not possible because Host Key checking is enabled."}'
      fix: Connect once with ssh ADDRESS
  near_misses:
    - command: ansible all -m ping
      output: 'Failed to connect to the host via ssh: WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED! Host key verification failed.'

- id: ansible/login-refused
  when:
    output: 'Failed to connect to the host via ssh: .*Permission denied \((?<methods>[\w,-]+)\)'
    unless:
      - UNPROTECTED PRIVATE KEY
  rank: root
  cause: The target refuses this SSH user or key.
  fixes:
    - run: "{{ command.append('--private-key', '<key>') if command.has('-u', '--user') else command.append('-u', '<user>', '--private-key', '<key>') }}"
    - run: '{{ command.append(''--ask-pass'') }}'
      if: '''password'' in methods'
  examples:
    - command: ansible all -m ping
      source: documented, ansible-core 2.19.15 source
      output: 'web | UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: dev@example.com: Permission denied (publickey,password).", "unreachable": true}'
      fix: ansible all -m ping -u <user> --private-key <key>
      later_fixes: [ansible all -m ping --ask-pass]
  near_misses:
    - command: ansible all -m ping
      output: 'Failed to connect to the host via ssh: WARNING: UNPROTECTED PRIVATE KEY FILE! dev@example.com: Permission denied (publickey).'

- id: ansible/localhost-over-ssh
  when:
    output: 'Failed to connect to the host via ssh: ssh: connect to host (?:localhost|127\.0\.0\.1) port 22:'
  rank: root
  cause: Ansible tries SSH to reach this machine.
  fixes:
    - run: "{{ command.append('--connection=local') }}"
      if: command.value('-i', '--inventory') in ['localhost,', '127.0.0.1,']
    - advice: Set ansible_connection=local for that host in the inventory. --connection=local would run every host's tasks on this machine.
      otherwise: true
  examples:
    - &localhost-over-ssh
      command: ansible-playbook -i localhost, site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [localhost]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host localhost port 22: Connection refused"}'
      fix: ansible-playbook -i localhost, site.yml --connection=local
    - { <<: *localhost-over-ssh, command: ansible-playbook -i hosts site.yml, fix: Set ansible_connection=local }

- id: ansible/remote-temp
  when:
    output: 'Failed to create temporary directory\. ?In some cases, you may have been able to authenticate'
  cause: Ansible cannot write its temporary folder in the remote user's home.
  fixes:
    - run: '{{ command.env(''ANSIBLE_REMOTE_TMP'', ''/tmp'') }}'
      advice: Check too that the target's disk is not full.
  examples:
    - command: ansible all -m ping
      source: documented, ansible-core 2.19.15 source
      output: 'web | UNREACHABLE! => {"msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory."}'
      fix: ANSIBLE_REMOTE_TMP=/tmp ansible all -m ping

- id: ansible/interpreter-missing
  when:
    output:
      - The module interpreter '[^']+' was not found|you probably need to set the interpreter
      - '"module_std(?:out|err)": "/bin/sh: (?:1: )?\S*python[\d.]*: (?:not found|No such file)'
  rank: root
  cause: The target has no Python at the path that Ansible uses.
  fixes:
    - run: '{{ command.append(''-e'', ''ansible_python_interpreter=/usr/bin/python3'') }}'
      if: 'output is not matching(''/usr/bin/python3[:\'']'')'
    - advice: Install python3 on the target with the raw module, or set ansible_python_interpreter to where it is.
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: Task failed: Action failed: The module interpreter ''/usr/bin/python9'' was not found.'
      fix: ansible-playbook site.yml -e ansible_python_interpreter=/usr/bin/python3
      later_fixes: [Install python3 on the target with the raw module]
    - command: ansible-playbook site.yml
      source: documented, vmware-archive/tgik#283
      output: 'fatal: [web]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python: not found\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 127}'
      fix: ansible-playbook site.yml -e ansible_python_interpreter=/usr/bin/python3

- id: ansible/target-python-too-old
  when:
    output:
      - '(?i)ansible(?:-core)? requires (?:a minimum of Python|Python [\d.]+ or newer on the target)'
      - '(?s)(?:AnsiballZ_|_ansiballz_main).*(?:future feature annotations is not defined|No module named ''ansible\.module_utils\.six\.moves'')'
  rank: root
  cause: This ansible-core does not support the target's Python version.
  fixes:
    - advice: 'Point ansible_python_interpreter at a supported Python on the target, or change ansible-core: 2.16 runs on both Python 3.6 and 3.12.'
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible/ansible#84358
      output: |
        File "<stdin>", line 99, in _ansiballz_main
        File "/tmp/ansible_setup_payload_gkarwtna/ansible_setup_payload.zip/ansible/module_utils/basic.py", line 5
        SyntaxError: future feature annotations is not defined
      fix: Point ansible_python_interpreter at a supported Python on
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "ansible-core requires a minimum of Python version 3.8. Current version: 3.6.8"}'
      fix: Point ansible_python_interpreter at a supported Python on the target

- id: ansible/library-missing
  when:
    output:
      - 'Failed to import the required Python library \((?<name>[^)]+?)(?:\)| \().*?(?:''s Python (?<python>\S+?)\. |$)'
      - 'You need to install \\?"(?<name>jmespath)\\?" prior to running'
      - '(?<name>winrm) or requests is not installed'
      - (?<name>passlib) must be installed
  rank: root
  let:
    dist: dictionary('cloud/ansible-libraries')[name] or name
  cause: The Python that runs this task{% if python %} ({{ python }}){% endif %} lacks {{ dist }}.
  fixes:
    - advice: Install it there (pip install {{ dist }}, the distro's python3- package, or pipx inject), or set ansible_python_interpreter to one that has it.
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "Failed to import the required Python library (kubernetes) on web''s Python /usr/bin/python3. Please read the module documentation"}'
      fix: pip install kubernetes
    - command: ansible-playbook site.yml
      source: documented, ansible 12.3.0 source
      output: 'fatal: [web]: FAILED! => {"msg": "You need to install \"jmespath\" prior to running json_query filter"}'
      fix: Install it there (pip install jmespath
    - command: ansible win -m win_ping
      source: documented, ansible-core 2.19.15 source
      output: 'win | FAILED! => {"msg": "winrm or requests is not installed: No module named ''winrm''"}'
      fix: Install it there (pip install pywinrm
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "Unable to encrypt nor hash, passlib must be installed."}'
      fix: Install it there (pip install passlib

- id: ansible/apt-cache-stale
  when:
    output: FAILED! => .*No package matching '(?<name>[^']+)' is available
  cause: apt on the target does not know {{ name }}.
  fixes:
    - advice: 'Add update_cache: true to the apt task, and check the package''s name and repository for that release.'
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"changed": false, "msg": "No package matching ''nginx'' is available"}'
      fix: 'Add update_cache: true to the apt task'

- id: ansible/locale
  when:
    output: Ansible (?:requires the locale encoding to be UTF-8|could not initialize the preferred locale)
  rank: root
  cause: Ansible needs a UTF-8 locale that is installed here.
  fixes:
    - run: '{{ command.env(''LC_ALL'', ''en_US.UTF-8'' if machine.macos else ''C.UTF-8'') }}'
  examples:
    - command: ansible --version
      source: captured, ansible-core 2.20
      output: 'ERROR: Ansible could not initialize the preferred locale: unsupported locale setting'
      fix: LC_ALL=C.UTF-8 ansible --version

- id: ansible/blocking-io
  when:
    output: Ansible requires blocking IO on stdin/stdout/stderr
  cause: Ansible was started with non-blocking input or output.
  fixes:
    - run: '{{ command }} </dev/null 2>&1 | cat'
      if: "'&&' not in command.text"
    - advice: 'Give it pipes of its own: add </dev/null 2>&1 | cat, with set -o pipefail so that a failure still stops the line.'
      otherwise: true
  examples:
    - &blocking-io
      command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'ERROR: Ansible requires blocking IO on stdin/stdout/stderr. Non-blocking file handles detected: <stdout>'
      fix: ansible-playbook site.yml </dev/null 2>&1 | cat
    - { <<: *blocking-io, command: ansible-playbook site.yml && ./notify.sh, fix: Give it pipes of its own }

- id: ansible/macos-fork
  when:
    output: 'may have been in progress in another thread when fork\(\) was called|A worker was found in a dead state'
    program: [ansible, ansible-playbook, molecule]
  rank: root
  cause: A worker crashed; on macOS this comes from the fork safety check.
  fixes:
    - run: "{{ command.env('OBJC_DISABLE_INITIALIZE_FORK_SAFETY', 'YES') }}"
      if: machine.macos or 'objc[' in output
    - advice: 'A worker was killed, usually for lack of memory: lower --forks, and look for the OOM killer in dmesg.'
      otherwise: true
  examples:
    - &macos-fork
      command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: '[ERROR]: A worker was found in a dead state'
      fix: A worker was killed
    - { <<: *macos-fork, machine: [macos], fix: OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES ansible-playbook site.yml }

- id: ansible/control-path-long
  when:
    output: too long for Unix domain socket|ControlPath too long
    program: [ansible, ansible-playbook]
  cause: The SSH control socket's path is too long.
  fixes:
    - run: "{{ command.env('ANSIBLE_SSH_CONTROL_PATH', 'none') }}"
      advice: Gives up shared connections; a shorter control_path keeps them.
  examples:
    - command: ansible all -m ping
      source: captured, ansible-core 2.19
      output: '"msg": "Task failed: Failed to connect to the host via ssh: ControlPath too long (''/home/dev/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/.ansible/cp/21f0e6a9ae'' >= 108 bytes)",'
      fix: ANSIBLE_SSH_CONTROL_PATH=none ansible all -m ping
