- id: system/not-in-sudoers
  when:
    output: '^(?:Sorry, user )?(?<user>\S+) (?:is not in the sudoers file|is not allowed to (?:run sudo|execute)|may not run sudo)'
  cause: '{{ user }} has not been allowed to run this with sudo.'
  fixes:
    - advice: As root (su -, or {% if machine.wsl %}wsl -u root{% else %}an administrator{% endif %}), run usermod -aG {{ 'sudo' if machine.package_manager == 'apt' else 'wheel' }} {{ user }}, then log in again.
  examples:
    - command: sudo ls
      source: documented, strings of sudo 1.9.13
      output: dev is not in the sudoers file.
      fix: usermod -aG sudo dev

- id: system/sudo-needs-terminal
  when:
    output: 'sudo: (?:a terminal is required to read the password|no tty present and no askpass|sorry, you must have a tty|a password is required|no askpass program specified)'
    unless:
      - module_std
  cause: sudo wants a password and has no terminal to ask on.
  fixes:
    - advice: Run it from a terminal (ssh -t) or after sudo -v. For unattended runs, allow that one command with NOPASSWD through visudo.
  examples:
    - command: ./deploy.sh
      source: documented, strings of sudo 1.9.13
      output: 'sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper'
      fix: NOPASSWD
  near_misses:
    - command: ansible-playbook site.yml
      output: 'fatal: [web]: FAILED! => {"module_stderr": "sudo: a password is required\n"}'
      exit: 2

- id: system/su-wrong-password
  when:
    output: '^su: (?:Authentication failure|Sorry|incorrect password)'
    program: su
  let:
    user: command.operands | reject('in', ['-', 'root']) | first
  cause: su asks for the other account's password, which is often locked; sudo asks for your own.
  fixes:
    - run: sudo -i{% if user %} -u {{ user }}{% endif %}
      if: not command.has('-c', '--command')
    - advice: Run that command with sudo, or with sudo -u USER for another account.
      otherwise: true
  examples:
    - &su-wrong-password
      command: su
      source: captured, util-linux 2.38
      output: 'su: Authentication failure'
      fix: sudo -i
    - { <<: *su-wrong-password, command: su -c id, fix: sudo -u USER }

- id: system/sudo-not-setuid
  when:
    output: 'sudo: (?:\S+ must be owned by uid 0 and have the setuid bit set|effective uid is not 0|must be setuid root)'
  cause: sudo has lost its owner or its setuid bit, or is on a nosuid disk.
  fixes:
    - advice: As root (su -, recovery mode or wsl -u root), run chown root:root /usr/bin/sudo && chmod 4755 /usr/bin/sudo.
  examples:
    - command: sudo ls
      source: documented, strings of sudo 1.9.13
      output: 'sudo: /usr/bin/sudo must be owned by uid 0 and have the setuid bit set'
      fix: chmod 4755

- id: system/sudoers-broken
  when:
    output: 'sudo: (?:no valid sudoers sources found|parse error in /etc/sudoers|/etc/sudoers\S* is (?:world writable|owned by uid))|^(?:>>> )?/etc/sudoers[^:\n]*:(?:\d+:\d+:)? syntax error'
  cause: The sudoers file has a syntax error, or the wrong owner or mode.
  fixes:
    - run: 'pkexec chown root:root {{ output | capture(''(/etc/sudoers\\S*) is'') }} && pkexec chmod go-w {{ output | capture(''(/etc/sudoers\\S*) is'') }}'
      advice: Without pkexec, do it from su - or recovery mode.
    - run: 'pkexec visudo -f {{ output | capture(''(/etc/sudoers[^:\\s]*)'') or ''/etc/sudoers'' }}'
      otherwise: true
      advice: Without pkexec, run visudo from su - or recovery mode.
  examples:
    - &sudoers-broken
      command: sudo ls
      source: documented, strings of sudo 1.9.13
      output: 'sudo: no valid sudoers sources found, quitting'
      fix: pkexec visudo -f /etc/sudoers
    - <<: *sudoers-broken
      output: 'sudo: /etc/sudoers is world writable'
      fix: pkexec chown root:root /etc/sudoers && pkexec chmod go-w /etc/sudoers

- id: system/sudo-no-new-privileges
  when:
    output: The "no new privileges" flag is set, which prevents sudo from running as root
  cause: This container or sandbox does not let processes become root.
  fixes:
    - advice: Enter as root from outside (docker exec -u root), or start it without no-new-privileges.
  examples:
    - command: sudo ls
      source: documented, strings of sudo 1.9.13
      output: 'sudo: The "no new privileges" flag is set, which prevents sudo from running as root.'
      fix: docker exec -u root

- id: system/hostname-unresolved
  when:
    output: 'sudo: unable to resolve host (?<name>[\w.-]+).*\s*\z'
  rank: general
  cause: The machine's name, {{ name }}, is not in /etc/hosts.
  fixes:
    - run: "{{ append_line('/etc/hosts', '127.0.1.1 ' ~ name) }}"
  examples:
    - command: sudo true
      source: documented, strings of sudo 1.9.13
      output: 'sudo: unable to resolve host box: Name or service not known'
      fix: echo '127.0.1.1 box' | sudo tee -a /etc/hosts

- id: system/administration-needs-root
  when:
    output: 'must be superuser to|^dmesg: read kernel buffer failed: Operation not permitted|^sysctl: (?:permission denied on key|setting key .*Permission denied)|^(?:user|group)(?:add|mod|del): Permission denied|^RTNETLINK answers: Operation not permitted|^modprobe: ERROR: could not insert .*Operation not permitted|^(?:insmod|rmmod): ERROR: .*Operation not permitted|^date: cannot set date: Operation not permitted|^hostname: you must be root|^(?:fdisk|mkfs\S*|mke2fs|blockdev|smartctl|losetup): .*Permission denied|^chroot: cannot change root directory.*not permitted|^SIOC[A-Z]+: Operation not permitted|Permission denied \(you must be root\)|^nice: cannot set niceness|^mount: .*(?:permission denied|only root can)|^swapo(?:n|ff): .*(?:Not superuser|not permitted)|You don''t have permission to (?:capture|perform this capture) on that device|^ping: (?:socket: Operation not permitted|permission denied)|must be privileged to use -u|^(?:reboot|shutdown|halt): (?:NOT super-user|Operation not permitted)'
  cause: "{% if machine.root or command.text is matching('^sudo ') %}Root here lacks the capability for this, as in a container{% else %}Only root may do this{% endif %}."
  fixes:
    - advice: Check the device with lsblk -f, then put sudo before {{ command.name }}, which erases it.
      if: not machine.root and command.text is not matching('^sudo ') and command.name is matching('^mk(?:fs|e2fs|swap)')
    - run: '{{ command.sudo() }}'
      if: not machine.root and command.text is not matching('^sudo ')
      otherwise: true
    - advice: Do it on the host, or start the container with the capability (--cap-add NET_ADMIN, NET_RAW or SYS_ADMIN).
      otherwise: true
  examples:
    - &administration-needs-root
      command: dmesg
      source: captured, util-linux 2.38
      output: 'dmesg: read kernel buffer failed: Operation not permitted'
      fix: sudo dmesg
    - command: useradd ci
      source: captured, shadow 4.13
      output: |
        useradd: Permission denied.
        useradd: cannot lock /etc/passwd; try again later.
      fix: sudo useradd ci
      proof:
        needs: useradd
        apt: passwd
        system: true
        check: id ci
        fix: 2
        proved: shadow 4.13
    - { <<: *administration-needs-root, machine: [root, container], fix: '--cap-add' }
    - command: mkfs.ext4 /dev/sdb1
      source: documented, e2fsprogs 1.47 source
      output: 'mkfs.ext4: Permission denied while trying to determine filesystem size'
      fix: which erases it

- id: system/signal-denied
  when:
    output: '(?:kill|pkill)(?::\d+)?: .*[Oo]peration not permitted'
    program: [kill, pkill, killall]
  cause: That process belongs to another user.
  fixes:
    - run: ps -fp {{ command.operands | last }}
      if: command.name == 'kill'
      advice: Stop a service through its manager, and anything else with sudo kill.
    - advice: See whose it is with pgrep -l. Stop a service through its manager, and anything else with sudo kill and its id.
      otherwise: true
  examples:
    - command: kill 812
      source: captured, bash 5.2
      output: 'bash: line 1: kill: (812) - Operation not permitted'
      fix: ps -fp 812
      proof:
        needs: ps
        apt: procps
        system: true
        setup: sudo sh -c 'sleep 600 & echo $! >pid'
        command: kill 1
        check: grep -Eq '^root +1 ' "$FIX_OUTPUT"
        proved: bash 5.2
    - command: pkill nginx
      source: documented, procps 4.0 source
      output: 'pkill: killing pid 812 failed: Operation not permitted'
      fix: pgrep -l

- id: system/group-missing
  when:
    output: '^(?:usermod|useradd|gpasswd|newgrp): group ''(?<name>[^''\n]+)'' does not exist|^adduser: The group `(?<other>[^''\n]+)'' does not exist'
  let:
    group: name or other
    known: read('/etc/group') | captures('(?m)^([^:]+):')
    meant: dictionary('system/group-names')[group] or closest(group, known)
  cause: There is no group {{ group }}.
  fixes:
    - run: '{{ command.replace(group, meant) }}'
    - run: '{{ sudo }} groupadd {{ group }} && {{ command }}'
      if: group not in ['sudo', 'wheel']
  examples:
    - &group-missing
      command: sudo usermod -aG docker dev
      source: captured, shadow 4.13
      output: "usermod: group 'docker' does not exist"
      fix: sudo groupadd docker && sudo usermod -aG docker dev
    - <<: *group-missing
      command: sudo usermod -aG wheel dev
      source: documented, shadow 4.13 source
      output: "usermod: group 'wheel' does not exist"
      fix: sudo usermod -aG sudo dev

- id: system/user-missing
  when:
    output: '^(?:usermod|passwd|chage): user ''(?<name>[^''\n]+)'' does not exist|^su: (?:user (?<a>\S+) does not exist|unknown (?:login|user):? (?<b>\S+))|^sudo: unknown user:? (?<c>\S+)|^chown: invalid user: [''‘](?<d>[^:''’\n]+)'
  let:
    user: name or a or b or c or d
  cause: There is no user {{ user }}.
  fixes:
    - run: "{{ command.replace(user, closest(user, read('/etc/passwd') | captures('(?m)^([^:]+):'))) }}"
      if: not name and not d
  examples:
    - command: sudo -u postgers id
      source: captured, sudo 1.9.13
      output: 'sudo: unknown user postgers'
      files: { /etc/passwd: postgres:x:104:110::/var/lib/postgresql:/bin/bash }
      fix: sudo -u postgres id
  near_misses:
    - command: sudo passwd deploy
      source: captured, shadow 4.13
      output: "passwd: user 'deploy' does not exist"

- id: system/user-exists
  when:
    output: '^(?:useradd: user|groupadd: group) ''(?<name>[^''\n]+)'' already exists|^useradd: group (?<group>\S+) exists - if you want to add this user'
  cause: '{{ name or group }} exists already.'
  fixes:
    - run: "{{ command.insert('-g', group) }}"
    - advice: Change it with usermod or groupmod, or skip the step when it is there (id {{ name }} || useradd …, groupadd -f).
  examples:
    - command: sudo useradd dev
      source: captured, shadow 4.13
      output: "useradd: user 'dev' already exists"
      fix: usermod
    - command: sudo useradd deploy
      source: documented, shadow 4.13 source
      output: 'useradd: group deploy exists - if you want to add this user to that group, use -g.'
      exit: 9
      fix: sudo useradd -g deploy deploy

- id: system/user-in-use
  when:
    output: '^user(?:del|mod): user (?<name>\S+) is currently (?:used by process \d+|logged in)'
  cause: '{{ name }} still has processes running.'
  fixes:
    - advice: Log that user out or end its processes (sudo loginctl terminate-user {{ name }}), then retry from another account.
  examples:
    - command: sudo userdel ci
      source: documented, shadow 4.13.1 source
      output: 'userdel: user ci is currently used by process 4242'
      fix: terminate-user

- id: system/account-has-no-shell
  when:
    output: '^This account is currently not available\.'
    program: [su, sudo]
  cause: That account's login shell is nologin.
  fixes:
    - run: "{{ command.insert('-s', '/bin/bash') }}"
      if: command.name == 'su'
    - advice: Name a shell, as in sudo -u <user> bash.
      otherwise: true
  examples:
    - &account-has-no-shell
      command: sudo su www-data
      source: captured, util-linux 2.38
      output: This account is currently not available.
      fix: sudo su -s /bin/bash www-data
    - { <<: *account-has-no-shell, command: sudo -iu www-data, fix: sudo -u <user> bash }

- id: system/shell-not-listed
  when:
    output: '^chsh: "?(?<file>[^\s":]+)"?(?: is an invalid shell|: non-standard shell| is not listed in /etc/shells)'
  let:
    full: file if file is matching('^/') else which(file)
    retry: command.replace(file, full) if full != file else command
  cause: chsh takes only the full path of a shell that /etc/shells lists.
  fixes:
    # A login shell that is not there locks the account out.
    - run: "{{ append_line('/etc/shells', full) }} && {{ retry }}"
      if: is_executable(full)
    - run: '{{ retry }}'
      if: is_executable(full) and full != file
      otherwise: true
    - advice: Install that shell, and give chsh the path that command -v prints for it; /etc/shells must list it.
      otherwise: true
  examples:
    - command: chsh -s /opt/homebrew/bin/fish
      source: 'documented, Homebrew/brew#9460'
      output: 'chsh: /opt/homebrew/bin/fish: non-standard shell'
      files: { /opt/homebrew/bin/fish*: '' }
      fix: echo /opt/homebrew/bin/fish | sudo tee -a /etc/shells && chsh -s /opt/homebrew/bin/fish
    - command: chsh -s /opt/homebrew/bin/fish
      source: 'documented, Homebrew/brew#9460'
      output: 'chsh: /opt/homebrew/bin/fish: non-standard shell'
      fix: Install that shell
    - command: chsh -s fish
      source: 'documented, fish-shell/fish-shell#1612'
      output: 'chsh: fish: non-standard shell'
      programs: [fish]
      files: { /etc/shells: "/usr/bin/fish\n" }
      fix: chsh -s /usr/bin/fish

- id: system/uid-has-no-name
  when:
    output: 'getpwuid\(\): uid not found: \d+|^No user exists for uid \d+|whoami: cannot find name for user ID|sudo: (?:you do not exist in the passwd database|unknown uid)|user: unknown userid \d+|uv_os_get_passwd returned ENOENT'
  rank: general
  cause: This user id has no entry in /etc/passwd, as under docker run --user.
  fixes:
    - advice: Create the user in the image (useradd -u <uid>), or mount /etc/passwd read-only. Setting USER and HOME is enough for many programs.
  examples:
    - command: python3 train.py
      source: documented, CPython 3.13 source
      output: "KeyError: 'getpwuid(): uid not found: 1001'"
      fix: useradd -u

- id: system/user-name-invalid
  when:
    output: 'adduser: Please enter a username matching the regular expression|useradd: invalid user name'
  cause: That is not a valid user name.
  fixes:
    - advice: Use lower-case letters, digits, - and _, starting with a letter.
  examples:
    - command: sudo adduser Bob.X
      source: captured, adduser 3.134
      output: 'adduser: Please enter a username matching the regular expression'
      fix: lower-case

- id: system/user-id-invalid
  when:
    output: '^(?:user|group)(?:add|mod): invalid (?:user|group) ID ''(?<value>[^''\d][^''\n]*)?'''
  cause: The id is missing, so {{ value or 'nothing' }} was taken for it.
  fixes:
    - advice: Give a number after -u or -g. If a variable holds it, set that; in a Dockerfile, pass --build-arg NAME=$(id -u), or give the ARG a default after FROM.
  examples:
    - command: sudo useradd --uid $APP_UID --gid 5 app
      source: captured, shadow 4.13
      output: "useradd: invalid user ID '--gid'"
      exit: 3
      fix: --build-arg

- id: system/chsh-refused
  when:
    output: '^chsh: PAM(?:: Authentication failure| authentication failed)'
  cause: chsh needs your password, which is wrong or has never been set.
  fixes:
    # Root's chsh takes a shell that is not there, and changes root's own unless a user is named.
    - run: "{{ command.append(env('USER')).sudo() }}"
      if: is_executable(command.value('-s')) and command.operands | length == 1 and not machine.root
    - advice: Run sudo chsh -s SHELL USER, with the full path of a shell that is installed.
      otherwise: true
  examples:
    - &chsh-refused
      command: chsh -s /bin/zsh
      source: captured, shadow 4.13
      output: 'chsh: PAM: Authentication failure'
      files: { /bin/zsh*: '' }
      fix: sudo chsh -s /bin/zsh dev
    - { <<: *chsh-refused, files: {}, fix: with the full path }

- id: system/sudo-keeps-no-environment
  when:
    output: 'sudo: sorry, you are not allowed to (?:preserve the environment|set the following environment variables)'
  cause: Your sudo rule does not let variables through.
  fixes:
    - advice: Have SETENV added to the rule, or the variables to env_keep, with visudo.
  examples:
    - command: sudo -E make install
      source: documented, strings of sudo 1.9.13
      output: 'sudo: sorry, you are not allowed to preserve the environment'
      fix: env_keep

# These work on disks, the kernel or the firewall, so any refusal means that root is needed, however it is worded.
- id: system/administration-tool-refused
  when:
    output: '(?i)permission denied|operation not permitted|running as a non-root user|must be super-user'
    command: '^(?:(?:/usr)?/s?bin/)?(?:(?:pv|vg|lv)(?:s|scan|display|create|extend|reduce|resize|remove|rename|change|move)|lvm|lvmdiskscan|dmsetup|mdadm|btrfs|zfs|zpool|cryptsetup|[sc]fdisk|s?gdisk|parted|partprobe|wipefs|mkswap|fsck[.\w]*|e2fsck|tune2fs|resize2fs|dumpe2fs|xfs_\w+|hdparm|nvme|fstrim|u?mount|ip6?tables[\w-]*|nft|ipset|ipvsadm|tc|ethtool|brctl|wg|iw|dmidecode|hwclock|setcap|chattr|setenforce|semanage|setsebool|auditctl|ausearch|visudo|chpasswd|gpasswd|chage|update-grub|grub2?-\w+|update-initramfs|dracut|ldconfig|depmod|update-alternatives|update-ca-certificates|a2(?:en|dis)\w+)(?: |$)'
    if: not machine.root
  let:
    # Without root a wrong device name has done no harm yet.
    may_erase: >-
      command.text is matching('^\\S*(?:wipefs|mkswap|pvcreate|reduce|remove)\\b| (?:destroy|delete|rollback|luksFormat|erase|format|mklabel|rm|--zero-superblock|--create)\\b')
      or (command.name in ['sfdisk', 'sgdisk'] and not command.has('-l', '--list', '-d', '--dump', '-p'))
  rank: general
  beats: [shell/own-file-is-locked, shell/needs-root]
  cause: Only root may do this with {{ command.name }}.
  fixes:
    - if: may_erase
      advice: Check the names with lsblk -f, then put sudo before {{ command.name }}, which can erase data.
    - otherwise: true
      run: '{{ command.sudo() }}'
  examples:
    - &administration-tool-refused
      command: sfdisk -l /dev/sdb
      source: captured, util-linux 2.38
      output: 'sfdisk: cannot open /dev/sdb: Permission denied'
      fix: sudo sfdisk -l /dev/sdb
    - { <<: *administration-tool-refused, command: sfdisk --delete /dev/sdb, fix: Check the names with lsblk -f }
    - command: btrfs inspect-internal dump-super /dev/sdb
      source: captured, btrfs-progs 6.2
      output: 'ERROR: cannot open /dev/sdb: Permission denied'
      fix: sudo btrfs inspect-internal dump-super /dev/sdb
      proof:
        needs: btrfs
        apt: btrfs-progs
        system: true
        setup: sudo truncate -s 120M /srv/disk.img; sudo mkfs.btrfs -q -L backups /srv/disk.img; sudo chmod 600 /srv/disk.img
        command: btrfs inspect-internal dump-super /srv/disk.img
        check: grep -q '^label.*backups' "$FIX_OUTPUT"
        fix: 2
        proved: btrfs-progs 6.2
    - command: lvs
      exit: 5
      source: documented, strings of lvm2 2.03.16
      output: '  WARNING: Running as a non-root user. Functionality may be unavailable.'
      fix: sudo lvs
    - command: mdadm --detail /dev/md0
      source: captured, mdadm 4.2
      output: 'mdadm: must be super-user to perform this action'
      fix: sudo mdadm --detail /dev/md0
  near_misses:
    - { command: sudo sfdisk -l /dev/sdb, output: 'sfdisk: cannot open /dev/sdb: Permission denied' }

- id: system/group-is-primary
  when:
    output: '^groupdel: cannot remove the primary group of user ''(?<name>[^''\n]+)'
  cause: Every user needs a primary group, and this one is {{ name }}'s.
  fixes:
    - advice: Give {{ name }} another first, with sudo usermod -g GROUP {{ name }}. If the account is to go too, userdel removes its own group with it.
  examples:
    - command: sudo groupdel ci
      exit: 8
      source: documented, strings of shadow 4.13
      output: "groupdel: cannot remove the primary group of user 'ci'"
      fix: usermod -g GROUP ci
