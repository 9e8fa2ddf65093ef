- id: ansible/collection-missing
  when:
    output:
      - 'couldn''t resolve module/action ''(?<name>[\w.]+)'''
      - '(?:Could not load|No filter named|no filter named) \\?["''](?<name>json_query|ipaddr|ipv4|\w+\.\w+\.\w+)'
      - '(?:lookup plugin \(|The lookup plugin '')(?<name>\w+\.\w+\.\w+)'
  let:
    short: dictionary('cloud/ansible-collections')[name | split('_') | first]
    collection: '(name | capture(''^(\\w+\\.\\w+)\\.'')) or short or (''ansible.posix'' if name in [''sysctl'', ''mount'', ''synchronize'', ''authorized_key'', ''firewalld'', ''selinux'', ''seboolean'', ''acl'']) or (''community.general'' if name in [''ufw'', ''json_query'', ''timezone'', ''homebrew'', ''npm'', ''snap'', ''ini_file'', ''modprobe'', ''pacman'', ''locale_gen'', ''archive'', ''make''])'
    listed: find_down('requirements.y*ml') | first
  cause: '{{ name }} is in a collection that is not installed, or is misspelt.'
  fixes:
    - run: ansible-galaxy collection install -r {{ listed }} && {{ command }}
      if: collection and collection in read(listed)
    - run: ansible-galaxy collection install {{ collection }} && {{ command }}
      if: collection != 'ansible.builtin'
    - advice: Check the name with ansible-doc -l, and install its collection with ansible-galaxy collection install.
      otherwise: true
  examples:
    - &collection-missing
      command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: couldn''t resolve module/action ''community.general.ufw''. This often indicates a misspelling, missing collection, or incorrect module path.'
      fix: ansible-galaxy collection install community.general && ansible-playbook site.yml
    - <<: *collection-missing
      files: { requirements.yml: "collections:\n  - community.general\n" }
      fix: ansible-galaxy collection install -r requirements.yml && ansible-playbook site.yml
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "Error while resolving value for 'msg': Syntax error in template: No filter named 'community.general.json_query'."
      fix: ansible-galaxy collection install community.general && ansible-playbook site.yml
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "Error while resolving value for 'msg': The lookup plugin 'community.general.random_string' was not found."
      fix: ansible-galaxy collection install community.general && ansible-playbook site.yml
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "[ERROR]: couldn't resolve module/action 'frobnicate'. This often indicates a misspelling, missing collection, or incorrect module path."
      files: { site.yml: "- hosts: localhost\n  tasks:\n    - frobnicate:\n" }
      fix: Check the name with ansible-doc -l

- id: ansible/role-missing
  when:
    output: '(?i)the role ''(?<name>[^'']+)'' was not found'
  let:
    listed: find_down('requirements.y*ml') | first
    local: find_down(name ~ '/tasks/main.y*ml') | only | dirname | dirname | dirname
  cause: The role {{ name }} is not installed, or not on roles_path.
  fixes:
    - run: "{{ command.env('ANSIBLE_ROLES_PATH', env('ANSIBLE_ROLES_PATH') ~ ':' ~ local if env('ANSIBLE_ROLES_PATH') else local) }}"
      if: local
    - run: ansible-galaxy install -r {{ listed }} && {{ command }}
      if: name in read(listed)
    - run: 'ansible-galaxy collection install {{ name | capture(''^(\\w+\\.\\w+)\\.\\w+$'') }} && {{ command }}'
    - run: ansible-galaxy role install {{ name }} && {{ command }}
      if: 'name is matching(''^[\\w-]+\\.[\\w-]+$'')'
    - advice: Put it in roles/ beside the playbook, set roles_path in ansible.cfg, or run ansible-galaxy install -r requirements.yml.
      otherwise: true
  examples:
    - &role-missing
      command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: the role ''geerlingguy.docker'' was not found in /home/dev/app/roles:/home/dev/.ansible/roles'
      fix: ansible-galaxy role install geerlingguy.docker && ansible-playbook site.yml
    - <<: *role-missing
      files: { requirements.yml: '- src: geerlingguy.docker' }
      fix: ansible-galaxy install -r requirements.yml && ansible-playbook site.yml
    - &role-missing-2
      command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "[ERROR]: the role 'web' was not found in /home/dev/app/roles:/home/dev/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/dev/app"
      files: { site.yml: '[{hosts: localhost, roles: [web]}]', shared/web/tasks/main.yml: '' }
      fix: ANSIBLE_ROLES_PATH=shared ansible-playbook site.yml
    - { <<: *role-missing-2, files: {}, fix: Put it in roles/ beside the playbook }
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "[ERROR]: the role 'devsec.hardening.os_hardening' was not found in /home/dev/app/roles:/home/dev/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/dev/app"
      files: { site.yml: '[{hosts: localhost, roles: [devsec.hardening.os_hardening]}]' }
      fix: ansible-galaxy collection install devsec.hardening && ansible-playbook site.yml

- id: ansible/playbook-missing
  when:
    output: 'the playbook: (?<file>\S+) could not be found'
  let:
    meant: meant_file(file)
  cause: There is no playbook {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, meant) }}'
      if: meant | stem == file | stem or command.has('--check', '-C', '--syntax-check')
    - advice: Did you mean {{ meant }}?
      otherwise: true
    - advice: cd to its folder or give its path; check .yml against .yaml.
      otherwise: true
  examples:
    - &playbook-missing
      command: ansible-playbook no.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: the playbook: no.yml could not be found'
      fix: cd to its folder or give its
    - { <<: *playbook-missing, files: { prod/no.yml: '' }, fix: Did you mean prod/no.yml }
    - { <<: *playbook-missing, files: { no.yaml: '' }, fix: ansible-playbook no.yaml }

- id: ansible/playbook-given-to-ansible
  when:
    output: 'did you mean to run ansible-playbook\?'
  cause: ansible runs single modules; playbooks need ansible-playbook.
  fixes:
    - run: '{{ command.program(''ansible-playbook'') }}'
  examples:
    - command: ansible site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: No argument passed to command module (did you mean to run ansible-playbook?)'
      fix: ansible-playbook site.yml

- id: ansible/tasks-as-playbook
  when:
    output: '''(?<key>[\w.]+)'' is not a valid attribute for a Play'
  cause: '{{ key }} stands where a play''s keywords belong.'
  fixes:
    - advice: 'A playbook needs hosts: and its tasks indented under tasks:. Load a plain task file with import_tasks.'
  examples:
    - command: ansible-playbook t.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: ''debug'' is not a valid attribute for a Play'
      fix: 'A playbook needs hosts: and its tasks'

- id: ansible/warn-removed
  when:
    output: 'Unsupported parameters for \((?:ansible\.\w+\.)?command\) module: warn'
  cause: The warn parameter was removed in ansible-core 2.14.
  fixes:
    - advice: 'Delete warn: from the task''s args, or upgrade the role that sets it.'
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (ansible.legacy.command) module: warn. Supported parameters include: argv, chdir"}'
      fix: 'Delete warn: from the task''s args, or'

- id: ansible/callback-missing
  when:
    output: '(?:Could not load ''|Invalid callback for stdout specified: )(?:community\.general\.)?yaml|community\.general\.yaml''?(?: callback plugin)? has been removed'
  cause: The yaml output callback is gone; the default one now does its job.
  fixes:
    - run: "{{ command.env('ANSIBLE_STDOUT_CALLBACK', 'default').env('ANSIBLE_CALLBACK_RESULT_FORMAT', 'yaml') }}"
      advice: For good, set callback_result_format = yaml in ansible.cfg.
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: Could not load ''yaml'' callback plugin.'
      fix: ANSIBLE_CALLBACK_RESULT_FORMAT=yaml ANSIBLE_STDOUT_CALLBACK=default ansible-playbook site.yml

- id: ansible/conditional-not-boolean
  when:
    output: Conditionals must have a boolean result
  cause: 'Since ansible-core 2.19, when: must give true or false.'
  fixes:
    - advice: Make the test explicit, with | bool or | length > 0. ANSIBLE_ALLOW_BROKEN_CONDITIONALS=true allows the old form for now.
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: Task failed: Conditional result (True) was derived from value of type ''int'' at ''/home/dev/app/site.yml:5:11''. Conditionals must have a boolean result.'
      fix: Make the test explicit, with | bool

- id: ansible/source-file-missing
  when:
    output: Could not find or access '(?<file>[^']+)'
    also:
      - Ansible Controller|Searched in
  cause: '{{ file }} is not on the control machine where Ansible looked.'
  fixes:
    - advice: 'Put it in files/ or templates/ beside the playbook or role. If it is on the target, add remote_src: true.'
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: |
        [ERROR]: Task failed: Unexpected AnsibleActionFail error: Could not find or access 'no'
        Searched in:
      fix: Put it in files/ or templates/ beside

- id: ansible/requirements-need-flag
  when:
    output: '(?i)(?:invalid collection name ''|versions of collection |- |\* )(?<file>\S*requirements\.ya?ml)'
    program: [ansible-galaxy]
    if: not command.has('-r', '--role-file', '--requirements-file')
  rank: root
  cause: A requirements file is given with -r.
  fixes:
    - run: '{{ command.replace(file, ''-r'', file) }}'
  examples:
    - command: ansible-galaxy collection install requirements.yml
      source: captured, ansible-core 2.20
      output: '[WARNING]: Skipping Galaxy server https://galaxy.ansible.com. Got an unexpected error when getting available versions of collection requirements.yml: Unknown error'
      fix: ansible-galaxy collection install -r requirements.yml

- id: ansible/collection-installed-as-role
  when:
    output: '- (?<name>(?:community|ansible|amazon|kubernetes|google|azure)\.\w+) was NOT installed successfully'
  cause: '{{ name }} is a collection, and ansible-galaxy install looks for roles.'
  fixes:
    - run: "{{ command.replace('role', 'collection') or command.insert('collection') }}"
      if: command.name == 'ansible-galaxy' and command.has(name)
    - advice: Install it with ansible-galaxy collection install {{ name }}; in requirements.yml, list it under collections:.
      otherwise: true
  examples:
    - &collection-installed-as-role
      command: ansible-galaxy install community.general
      source: documented, ansible-core 2.19.15 source
      output: '[WARNING]: - community.general was NOT installed successfully: - sorry, community.general was not found on https://galaxy.ansible.com/api/.'
      fix: ansible-galaxy collection install community.general
    - <<: *collection-installed-as-role
      command: ansible-galaxy install -r requirements.yml
      fix: Install it with ansible-galaxy collection install community.general

- id: ansible/vault-password-needed
  when:
    output: Attempting to decrypt but no vault secrets found|A vault password (?:or secret )?(?:must be specified|is required) to decrypt|Attempt to use undecryptable variable
  let:
    file: '(glob(''.vault*pass*'') + glob(''vault*pass*'')) | only'
  cause: The play uses vault-encrypted data, and no vault password was given.
  fixes:
    - run: '{{ command.append(''--vault-password-file'', file) }}'
    - run: '{{ command.append(''--ask-vault-pass'') }}'
  examples:
    - &vault-password-needed
      command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: Attempting to decrypt but no vault secrets found.
      fix: ansible-playbook site.yml --ask-vault-pass
      proof:
        needs: ansible-playbook
        apt: ansible-core
        setup: |
          echo placeholder >.vault_pass; echo 'word: swordfish' >vars.yml; ansible-vault encrypt --vault-password-file .vault_pass vars.yml
          echo '[{hosts: localhost, gather_facts: false, vars_files: [vars.yml], tasks: [{debug: {var: word}}]}]' >site.yml
        check: grep -q swordfish "$FIX_OUTPUT"
        proved: ansible-core 2.14
    - <<: *vault-password-needed
      command: ansible-playbook -v site.yml
      fix: ansible-playbook -v site.yml --ask-vault-pass
      proof:
        needs: ansible-playbook
        apt: ansible-core
        setup: |
          echo placeholder >~/secret; echo 'word: swordfish' >vars.yml; ansible-vault encrypt --vault-password-file ~/secret vars.yml
          echo '[{hosts: localhost, gather_facts: false, vars_files: [vars.yml], tasks: [{debug: {var: word}}]}]' >site.yml
          # A password prompt discards what was typed ahead, so the answer comes through a pipe.
          ansible-playbook() { command ansible-playbook "$@" <<<placeholder; }
        check: grep -q swordfish "$FIX_OUTPUT"
        fix: 2
        proved: ansible-core 2.14
    - <<: *vault-password-needed
      files: { .vault_pass: '' }
      fix: ansible-playbook site.yml --vault-password-file .vault_pass

- id: ansible/vault-password-wrong
  when:
    output: 'Decryption failed \(no vault secrets (?:were found that could|would found that could) decrypt\)'
  beats: [ansible/vault-password-needed]
  cause: The vault password is not the one that this data was encrypted with.
  fixes:
    - run: '{{ (command.drop_option(''--vault-password-file'', ''--vault-pass-file'') or command.drop(''--ask-vault-pass'') or command).append(''--ask-vault-pass'') }}'
      advice: Give the right password, or the right --vault-id.
  examples:
    - command: ansible-playbook site.yml --vault-password-file pw2
      source: captured, ansible-core 2.20
      output: Decryption failed (no vault secrets were found that could decrypt).
      fix: ansible-playbook site.yml --ask-vault-pass

- id: ansible/vault-file-missing
  when:
    output: 'The vault password file (?<file>\S+) was not found'
  cause: The vault password file {{ file }} does not exist.
  fixes:
    - advice: Create it with the vault password (mode 600), or remove vault_password_file from ansible.cfg and use --ask-vault-pass.
  examples:
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: The vault password file /home/dev/app/pw3 was not found'
      fix: Create it with the vault password (mode

- id: ansible/vault-file-executable
  when:
    output: 'Problem running vault password script (?<file>\S+) \(\[Errno 8\]'
  rank: root
  cause: '{{ file }} is executable, so Ansible tried to run it.'
  fixes:
    - run: chmod -x {{ path(file) }} && {{ command }}
  examples:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'ERROR! Problem running vault password script /home/dev/app/pw ([Errno 8] Exec format error: ''/home/dev/app/pw''). If this is not a script, remove the executable bit from the file.'
      fix: chmod -x pw && ansible-playbook site.yml

- id: ansible/vault-already-encrypted
  when:
    output: input is already encrypted
    program: [ansible-vault]
  cause: The file is encrypted already.
  fixes:
    - run: "{{ command.replace('encrypt', 'edit') }}"
  examples:
    - command: ansible-vault encrypt v.yml
      source: captured, ansible-core 2.20
      output: '[ERROR]: input is already encrypted'
      fix: ansible-vault edit v.yml

- id: ansible/vault-not-encrypted
  when:
    output: '(?i)input is not vault encrypted data'
  cause: The file as a whole is not vault-encrypted.
  fixes:
    - advice: Encrypt it with ansible-vault encrypt. To read an inline !vault value, use ansible localhost -m debug -a var=NAME -e @FILE.
  examples:
    - command: ansible-vault view pw2
      source: captured, ansible-core 2.20
      output: '[ERROR]: Input is not vault encrypted data. for pw2'
      fix: Encrypt it with ansible-vault encrypt. To read

- id: ansible/variable-undefined
  when:
    output: (?:undefined variable|AnsibleUndefinedVariable|Error while resolving value).*?'(?<name>\w+)' is undefined
  cause: No variable {{ name }} is set for this host.
  fixes:
    - if: name is matching('^ansible_')
      advice: 'Facts are missing: set gather_facts: true on the play.'
    - if: name == 'item'
      advice: Give the task a loop, level with the module name.
      otherwise: true
    - run: "{{ command.append('-e', name ~ '=<value>') }}"
      otherwise: true
  examples:
    - command: ansible-playbook site.yml
      exit: 2
      source: documented, ansible-core 2.15.0 source
      output: 'fatal: [web]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: ''ansible_os_family'' is undefined"}'
      fix: 'gather_facts: true'
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "Error while resolving value for 'msg': 'item' is undefined"
      fix: Give the task a loop
    - command: ansible-playbook site.yml
      source: captured, ansible-core 2.19
      output: "Error while resolving value for 'msg': 'nope' is undefined"
      fix: ansible-playbook site.yml -e 'nope=<value>'

- id: ansible/parameter-unsupported
  when:
    output: 'Unsupported parameters for \((?<module>[\w.]+)\) module: (?<name>\w+)'
  rank: general
  cause: The {{ module }} module takes no {{ name }}.
  fixes:
    - if: name in ['when', 'become', 'register', 'notify', 'loop', 'with_items', 'tags']
      advice: '{{ name }} is a task keyword: indent it level with the module name.'
  examples:
    - command: ansible-playbook site.yml
      exit: 2
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "Unsupported parameters for (apt) module: become. Supported parameters include: name"}'
      fix: is a task keyword
  near_misses:
    - command: ansible-playbook site.yml
      source: documented, ansible-core 2.19.15 source
      output: 'fatal: [web]: FAILED! => {"msg": "Unsupported parameters for (apt) module: colour. Supported parameters include: name"}'

- id: ansible/check-needs-earlier-task
  when:
    output: 'FAILED! => .*(?:must be an existing dir|No RPM file matching|Could not find the requested service|Failed to find required executable|does not exist|is absent, cannot continue|[Ss]ource .* not found)'
    also:
      - '\bchanged=[1-9]'
    if: command.has('--check', '-C')
  cause: With --check the earlier tasks changed nothing, so what they would make or install is not there.
  fixes:
    - advice: 'A run without --check can still succeed. To let --check pass, give this task when: not ansible_check_mode.'
  examples:
    - command: ansible-playbook site.yml --check
      exit: 2
      source: captured, ansible-core 2.19
      output: &needs-earlier-task |
        fatal: [localhost]: FAILED! => {"changed": false, "msg": "dest '/opt/app' must be an existing dir"}

        PLAY RECAP *********************************************************************
        localhost                  : ok=1    changed=1    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
      fix: not ansible_check_mode
  near_misses:
    - { command: ansible-playbook site.yml, exit: 2, output: *needs-earlier-task }
