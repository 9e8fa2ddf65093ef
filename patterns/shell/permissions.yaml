- id: shell/redirection-needs-root
  when:
    output:
      - '^(?:\S*/|-)?(?:bash|sh|cyx): (?:line \d+: |\d+: cannot create )?(?<file>/[^:\n]+): Permission denied$'
      - '^(?:zsh|\(eval\))(?::\d+)?: permission denied: (?<file>/.+)$'
      - '^warning: An error occurred while redirecting file ''(?<file>/.+)''\nopen: Permission denied'
    command: '(?<arrow>>>?)\s*["'']?/'
    if: not is_mine(file) or file is matching('^/(?:etc|proc|sys|usr|var)/')
  let:
    elevate: sudo or 'sudo'
    writer: (command.alone().unsudo() if command.name in ['echo', 'printf']) or command.alone()
    appends: arrow == '>>'
    is_plain_line: appends and command.name == 'echo' and command.text is not matching('[$`*?~{\\\\]|echo -')
    would_replace: not appends and is_file(file) and file is not matching('^/(?:proc|sys)/')
    is_simple: command.text is not matching('[<|]|[\\d&]>') and file is not matching('^/(?:home|Users)/')
  beats: shell/not-executable
  cause: The shell opens {{ file }} as you, before any sudo runs.
  fixes:
    - if: is_simple and is_plain_line
      run: "{{ append_line(file, command.args | join(' '), root=true) }}"
    - if: is_simple and not is_plain_line and not would_replace
      run: "{{ writer }} | {{ elevate }} tee {{ ['-a', file] if appends else file }}"
    - otherwise: true
      advice: Pipe it into sudo tee -a {{ file }} to add to the file, or into sudo tee to replace all that is in it.
  examples:
    - command: sudo echo 127.0.0.1 app.test >> /etc/hosts
      source: captured, bash 5.2
      output: 'bash: /etc/hosts: Permission denied'
      fix: echo '127.0.0.1 app.test' | sudo tee -a /etc/hosts
      proof:
        system: true
        setup: echo '# first' | sudo tee /etc/app.conf
        command: sudo echo port 8080 >> /etc/app.conf
        check: test "$(cat /etc/app.conf)" = $'# first\nport 8080'
        proved: bash 5.2
    - command: echo 127.0.0.1 app.test > /etc/hosts
      source: captured, bash 5.2
      output: 'bash: /etc/hosts: Permission denied'
      files: { /etc/hosts: "127.0.0.1 localhost\n" }
      fix: Pipe it into sudo tee -a
    - command: date | tr a-z A-Z >> /etc/hosts
      source: captured, bash 5.2
      output: 'bash: /etc/hosts: Permission denied'
      fix: Pipe it into sudo tee -a
    - command: date >> /etc/motd
      source: captured, zsh 5.9
      output: 'zsh: permission denied: /etc/motd'
      machine: [zsh]
      fix: date | sudo tee -a /etc/motd
      proof:
        system: true
        setup: echo first | sudo tee /etc/app.log
        command: date +%Y >> /etc/app.log
        check: test "$(head -1 /etc/app.log)" = first; grep -qx '[0-9]\{4\}' /etc/app.log
        fix: 2
        proved: bash 5.2
    - command: date >> /etc/motd
      source: captured, fish 3.6
      output: |
        warning: An error occurred while redirecting file '/etc/motd'
        open: Permission denied
      machine: [fish]
      fix: date | sudo tee -a /etc/motd
    - command: date >> /etc/motd
      source: captured, bash 5.2
      output: '/bin/bash: line 1: /etc/motd: Permission denied'
      fix: date | sudo tee -a /etc/motd

- id: shell/own-file-is-locked
  when:
    output: &denied '^(?<line>.*[Pp]ermission denied(?:[:,] .+| @ .+|\)| \(os error 13\))?)$'
    # Root is kept out by a mode only where its capabilities were dropped, as in a container's project folder.
    if: exit != 126 and is_path and absolute(target) != home and is_mine(target) and (not machine.root or file is matching('^[^/]'))
  let:
    file: path_error(line).path
    target: file if exists(file) and command.name not in ['rm', 'mv'] else nearest_existing(file | dirname)
    is_path: >-
      file and 'fork/exec' not in line and (exists(file) or target != '.' or ('/' not in file and 'cd:' not in line and line is matching('cannot .*[\'‘"`]|\\d: cannot create|^(?:touch|mkdir|\\S*bash|zsh|.eval.):|Errno 13|EACCES')))
    would_replace: >-
      is_file(target) and ((command.name in ['cp', 'dd', 'truncate', 'tee'] and not command.has('-a') and 'for reading' not in output)
      or command.text is matching('(?:^|[^>])>\\s*["\']?' ~ (target | escape_regex)))
  rank: general
  beats: shell/needs-root
  cause: '{{ target }} is yours, but its mode keeps you out.'
  fixes:
    - if: not would_replace
      run: chmod u+rwX {{ path(target) }} && {{ command }}
    - otherwise: true
      advice: It may be read-only so that it is not overwritten. If it can be, run chmod u+w {{ target }} first.
  examples:
    - command: date >> notes.txt
      source: captured, bash 5.2
      output: 'bash: notes.txt: Permission denied'
      files: { notes.txt: '' }
      fix: chmod u+rwX notes.txt && date >> notes.txt
      proof:
        setup: echo first >notes.txt; chmod 444 notes.txt
        check: test "$(wc -l <notes.txt)" = 2
        proved: bash 5.2
    - command: date > notes.txt
      source: captured, bash 5.2
      output: 'bash: notes.txt: Permission denied'
      files: { notes.txt: kept }
      fix: If it can be, run chmod u+w
    - command: cd temp
      source: captured, zsh 5.9
      output: 'cd: permission denied: temp'
      files: { temp/: '' }
      machine: [zsh]
      fix: chmod u+rwX temp && cd temp
    - command: python3 log.py
      source: captured, Python 3.11
      output: "PermissionError: [Errno 13] Permission denied: 'logs/a/b.txt'"
      files: { logs/: '' }
      fix: chmod u+rwX logs && python3 log.py
  near_misses:
    - command: ssh example.com
      exit: 255
      output: 'dev@example.com: Permission denied, please try again.'
    - { command: acme snapshot create, output: 'ERROR: cannot create snapshot: Permission denied' }

- id: shell/needs-root
  when:
    output: *denied
    if: exit != 126 and file and 'fork/exec' not in line and (in_home or is_tool) and command.name not in ['find', 'du', 'rg']
  let:
    file: path_error(line).path
    full: absolute(file)
    in_home: full is matching('^' ~ (home | escape_regex) ~ '/|^/(?:home|Users)/[^/]+/')
    target: file if exists(file) else file | dirname or '.'
    is_in_system_folder: cwd is matching('^/(?:$|(?:etc|opt|srv|usr|var|mnt|media)(?:/|$))') and not is_mine(cwd)
    is_tool: >-
      command.name in ['mkdir', 'touch', 'cp', 'mv', 'rm', 'ln', 'cat', 'tail', 'head', 'less', 'ls', 'tee', 'sed', 'install', 'tar', 'grep', 'rmdir', 'dd', 'unzip', 'truncate',
      'more', 'wc', 'sort', 'cut', 'stat', 'diff', 'gzip', 'gunzip', 'zcat', 'md5sum', 'sha256sum']
      and output is matching('(?m)^' ~ command.name ~ ': ') and (file is matching('^/') or is_in_system_folder)
      and (command.name in ['tar', 'cp'] or output | captures('(Permission denied)') | length < 4)
    in_other_home: in_home and not full is startingwith(home ~ '/')
    # A database stops working when its files change owner.
    is_server_data: relative(target) is matching('(?i)(?:^|[/._-])(?:pg|pgdata|postgres\\w*|mysql|mariadb|mongo\\w*|redis|db|data|volumes?)(?:[/._-]|$)')
    is_drastic: command.name in ['dd', 'truncate'] or (command.name == 'rm' and command.text is matching(' -\\w*[rR]|--recursive|\\*'))
  rank: general
  cause: '{{ file }} belongs to another user, most often root.'
  fixes:
    - if: in_home and not is_mine(target) and not is_server_data
      run: '{{ take_ownership(target) }} && {{ command }}'
    - if: is_tool and not in_other_home and not is_drastic
      run: '{{ command.sudo() }}'
    - if: in_other_home and exists(full | capture('^(/\\w+/[^/]+)'))
      otherwise: true
      advice: It is in another user's home. Use a path in your own, or act as that user with sudo -u.
    - if: is_drastic
      otherwise: true
      advice: Check the path, then put sudo before {{ command.name }}; nothing will stop it then.
    - if: in_home and exists(target) and not is_mine(target)
      otherwise: true
      advice: If no server or container uses it, take it over with sudo chown -R "$USER" {{ target }}.
    - if: in_home and not exists(target) and (not in_other_home or target is matching('/\\.'))
      otherwise: true
      advice: '{{ target }} has most likely belonged to root since an earlier sudo. If ls -ld shows that, run sudo chown -R "$USER" {{ target }}.'
  examples:
    - command: mkdir /opt/tool
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘/opt/tool’: Permission denied'
      fix: sudo mkdir /opt/tool
      proof:
        system: true
        check: test -d /opt/tool
        fix: 2
        proved: mkdir 9.1
    - command: touch /home/alice/x
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch '/home/alice/x': Permission denied"
      files: { /home/alice/: '' }
      fix: another user's home
    - command: rm -rf /opt/tool
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove '/opt/tool': Permission denied"
      files: { /opt/tool/: '' }
      fix: Check the path
    - command: touch build/stamp
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch 'build/stamp': Permission denied"
      files: { build/!: '' }
      fix: sudo chown -R "$USER" build && touch build/stamp
    - command: touch data/stamp
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch 'data/stamp': Permission denied"
      files: { data/!: '' }
      fix: If no server or container uses it
    - command: python3 login.py
      source: captured, Python 3.11
      output: 'PermissionError: [Errno 13] Permission denied: ''/home/dev/.config/acme'''
      fix: If ls -ld shows that
    - command: mkdir site
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘site’: Permission denied'
      env: { PWD: /var/www }
      fix: sudo mkdir site
    - command: tar -cf logs.tar /var/log
      exit: 2
      source: captured, GNU tar 1.34
      output: |
        tar: /var/log/btmp: Cannot open: Permission denied
        tar: /var/log/private: Cannot open: Permission denied
        tar: /var/log/apt/term.log: Cannot open: Permission denied
        tar: /var/log/apt/term.log.1.gz: Cannot open: Permission denied
        tar: Exiting with failure status due to previous errors
      fix: sudo tar -cf logs.tar /var/log
  near_misses:
    - { command: find ~ -name notes.txt, output: "find: '/home/dev/.cache/dconf': Permission denied" }

- id: shell/folder-is-closed
  when:
    output: *denied
    program: [cd, touch, mkdir]
    if: file is matching('^[^/~]') and (command.name == 'cd' or '/' in file)
  let:
    file: path_error(line).path
    folder: (file if command.name == 'cd' else file | dirname) | sub('/$', '')
  rank: fallback
  cause: Going into {{ folder }} takes its execute permission{% if command.name != 'cd' %}, and making a file there its write permission{% endif %}.
  fixes:
    - advice: If it is yours, run chmod u+rwx {{ folder }}; otherwise work in it from a root shell (sudo -i).
  examples:
    - command: cd private
      source: captured, bash 5.2
      output: 'bash: cd: private: Permission denied'
      files: { private/: '' }
      env: { PWD: /srv }
      fix: chmod u+rwx private

- id: shell/not-the-owner
  when:
    output: '^(?:chown|chgrp|chmod): (?:changing (?:ownership|group|permissions) of .+|Unable to change file mode on .+|[^:\n]+): Operation not permitted'
    program: [chown, chgrp, chmod]
  let:
    is_sweeping: >-
      command.has('-R', '--recursive') and command.operands | select('matching',
      '^/(?:(?:usr|etc|var|opt|bin|lib|home|Users)(?:/(?:bin|lib|share|local))?)?/?\\*?$|^/(?:etc|var/lib)/') | list
  cause: Only root may give a file away, or change one that belongs to another user.
  fixes:
    - if: is_sweeping
      advice: With sudo this would change the system's own files, and can break it. Name only the folder that you need.
    - otherwise: true
      run: '{{ command.sudo() }}'
    - otherwise: true
      advice: Root was refused too, so the file is immutable (lsattr, then chattr -i) or its disk has no Unix owners (set uid= when mounting).
  examples:
    - &not_the_owner
      command: chown root f
      source: captured, GNU coreutils 9.1
      output: "chown: changing ownership of 'f': Operation not permitted"
      fix: sudo chown root f
    - command: chown -R dev /usr/local
      source: captured, GNU coreutils 9.1
      output: "chown: changing ownership of '/usr/local': Operation not permitted"
      fix: Name only the folder
    - { <<: *not_the_owner, command: sudo chown root f, fix: Root was refused too }

- id: shell/chmod-mode
  when:
    output: '^chmod: (?:invalid mode: [''‘]|Invalid file mode: )(?<word>[^’''\n]+)'
    program: chmod
  let:
    mode: command.operands | select('matching', '^(?:[0-7]{3,4}|[ugoa]*[+=][rwxX]+)$') | first
  cause: chmod takes a mode such as +x or 644 first, then the files.
  fixes:
    - run: "{{ command.replace(word, '+' ~ (word | capture('^([rwx]+)[+]?$'))) }}"
      if: word is matching('^[rwx]+[+]?$')
    - if: mode
      run: '{{ command.with_args(command.args | select("matching", "^-") | list, mode, command.operands | reject("eq", mode) | list) }}'
  examples:
    - command: chmod run.sh 755
      source: captured, GNU coreutils 9.1
      output: 'chmod: invalid mode: ‘run.sh’'
      fix: chmod 755 run.sh
      proof:
        setup: touch run.sh
        check: test -x run.sh
        fix: 2
        proved: bash 5.2
    - command: chmod x run.sh
      source: captured, GNU coreutils 9.1
      output: 'chmod: invalid mode: ‘x’'
      fix: chmod +x run.sh

- id: shell/chown-group-unknown
  when:
    output: '^chown: (?:invalid group: |\S+ illegal group name)'
    command: '\s(?<owner>(?<user>[\w.-]+):[\w.-]+)\s'
  cause: There is no such group; with a bare colon, chown uses the user's own.
  fixes:
    - run: "{{ command.replace(owner, user ~ (':staff' if machine.macos else ':')) }}"
  examples:
    - command: sudo chown dev:devs data
      source: captured, GNU coreutils 9.1
      output: 'chown: invalid group: ‘dev:devs’'
      fix: 'sudo chown dev: data'
