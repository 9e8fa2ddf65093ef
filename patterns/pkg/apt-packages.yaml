- id: pkg/needs-root
  when:
    output:
      - 'Could not open lock file /var/(?:lib|cache)/(?:dpkg|apt)/\S+ - open \(13: Permission denied\)'
      - Unable to (?:acquire the dpkg frontend lock|lock the administration directory) \([^)]+\), are you root
      - List directory /var/lib/apt/lists/partial is missing\. - Acquire \(13
      - requested operation requires superuser privilege
      - This command has to be run (?:with superuser privileges|under the root user)
      - You need to be root to perform this command
      - The requested operation requires superuser privileges
      - 'error: you cannot perform this operation unless you are root'
      - 'ERROR: Unable to lock database: Permission denied'
      - can't create transaction lock on \S+ \(Permission denied\)
      - 'error: access denied \(try with sudo\)'
      - '^(?:Error: must run as root|\S*dpkg-reconfigure must be run as root)'
      - 'Root privileges are required (?:for|to) '
    unless:
      - Could not get lock
  rank: root
  cause: Changing system packages needs root.
  fixes:
    - advice: Put USER root before this step in the Dockerfile, and switch back to the other user after it.
      if: output is matching('did not complete successfully|returned a non-zero code|executor failed running|building at STEP')
    - run: '{{ command.sudo() }}'
      if: command.name is matching('^(?:apt|dpkg|dnf|yum|rpm|pacman|add-apt-)|^(?:apk|zypper|snap|microdnf|tdnf|debconf-.*|do-release-upgrade|unattended-upgrades?)$')
    - advice: Put sudo before the package manager's command, also where a script runs it. Without sudo, use su -, or docker exec -u root.
      otherwise: true
  examples:
    - command: apt install jq
      source: captured, apt 2.6.1
      output: |
        E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)
        E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?
      fix: sudo apt install jq
    - command: sudo apt update && apt install jq
      source: captured, apt 2.6.1
      output: 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
      fix: sudo apt install jq
    - command: ./setup.sh
      source: captured, apt 2.6.1
      output: 'E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)'
      fix: Put sudo before the package manager's command
    - command: apt-get update
      source: documented, apt 2.6.1 source
      output: 'E: List directory /var/lib/apt/lists/partial is missing. - Acquire (13: Permission denied)'
      fix: sudo apt-get update
    - command: dpkg -i tool.deb
      source: documented, dpkg 1.21 source
      output: 'dpkg: error: requested operation requires superuser privilege'
      fix: sudo dpkg -i tool.deb
    - command: dnf install jq
      source: documented, dnf 4.14.0 source
      output: 'Error: This command has to be run with superuser privileges (under the root user on most systems).'
      fix: sudo dnf install jq
    - command: yum install jq
      source: documented, oracle/docker-images#1244
      output: You need to be root to perform this command.
      fix: sudo yum install jq
    - command: dnf upgrade
      source: documented, rpm-software-management/dnf5#2026
      output: The requested operation requires superuser privileges. Please log in as a user with elevated rights
      fix: sudo dnf upgrade
    - command: pacman -S jq
      source: documented, pacman 6.0.2 source
      output: 'error: you cannot perform this operation unless you are root.'
      fix: sudo pacman -S jq
    - command: apk add jq
      source: documented, apk-tools 2.14.4 source
      output: 'ERROR: Unable to lock database: Permission denied'
      fix: sudo apk add jq
    - command: zypper verify
      source: documented, zypper 1.14.42 source
      output: Root privileges are required to fix broken package dependencies.
      fix: sudo zypper verify
    - command: rpm -i tool.rpm
      source: documented, rpm 4.18.0 source
      output: 'error: can''t create transaction lock on /var/lib/rpm/.rpm.lock (Permission denied)'
      fix: sudo rpm -i tool.rpm
    - command: snap install jq
      source: documented, snapd 2.57.6 source
      output: 'error: access denied (try with sudo)'
      fix: sudo snap install jq
    - command: add-apt-repository contrib
      source: documented, software-properties 0.99.30 source
      output: 'Error: must run as root'
      fix: sudo add-apt-repository contrib
    - command: docker build .
      source: documented, oracle/docker-images#1244
      output: |
        #5 0.412 You need to be root to perform this command.
        ERROR: failed to solve: process "/bin/sh -c yum install -y jq" did not complete successfully: exit code: 1
      fix: Put USER root before this step in the
  near_misses:
    - command: sudo apt install jq
      output: "E: Could not get lock /var/lib/dpkg/lock-frontend - open (11: Resource temporarily unavailable)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?"

- id: pkg/apt-locked
  when:
    output:
      - Could not get lock (?<lock>/var/(?:lib|cache)/(?:dpkg|apt)/[\w/-]+)
      - dpkg (?:frontend lock|frontend|database lock|status database) (?:was|is) locked by another process
  let:
    pid: output | capture('(?:held by process|with pid) (\\d+)')
  rank: root
  beats: pkg/needs-root
  cause: Another package manager{% if pid %} (process {{ pid }}){% endif %} holds the lock, often an automatic update.
  fixes:
    - run: '{{ command.insert(''-o'', ''DPkg::Lock::Timeout=600'') }}'
      advice: Waits for it to finish.
      if: command.name in ['apt', 'apt-get'] and lock is matching('dpkg')
    - advice: Wait for it to finish ({% if pid %}ps -p {{ pid }}{% else %}pgrep -a apt{% endif %} shows it), then retry. Do not delete the lock file.
  examples:
    - command: sudo apt-get install jq
      source: captured, apt 2.6
      output: 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (unattended-upgr)'
      fix: sudo apt-get -o DPkg::Lock::Timeout=600 install jq
    - command: sudo dpkg -i tool.deb
      source: documented, dpkg 1.21 source
      output: 'dpkg: error: dpkg frontend lock was locked by another process with pid 812'
      fix: Wait for it to finish

- id: pkg/dpkg-interrupted
  when:
    output: dpkg was interrupted, you must manually run
  rank: root
  cause: An earlier install was interrupted.
  fixes:
    - run: '{{ sudo }} dpkg --configure -a && {{ command }}'
  examples:
    - command: sudo apt install jq
      source: documented, apt 2.6.2 source
      output: 'E: dpkg was interrupted, you must manually run ''sudo dpkg --configure -a'' to correct the problem.'
      fix: sudo dpkg --configure -a && sudo apt install jq

- id: pkg/apt-version-gone
  when:
    output: Version '(?<version>[^']+)' for '(?<name>[^']+)' was not found
  cause: The repositories do not offer {{ name }} {{ version }}.
  fixes:
    - run: apt-cache madison {{ name }}
      advice: Pin one of the versions that this lists.
      if: not failed_in_container
    - run: "{{ command.replace(name ~ '=' ~ version, name) }}"
    - advice: Drop ={{ version }} from {{ name }}, since the mirrors keep only the latest version, or pin the one that apt-cache madison lists.
      otherwise: true
  examples:
    - command: sudo apt-get install jq=1.0
      source: captured, apt 2.6.1
      output: 'E: Version ''1.0'' for ''jq'' was not found'
      fix: apt-cache madison jq
      later_fixes: [sudo apt-get install jq]
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        E: Version '1.0' for 'jq' was not found
        The command '/bin/sh -c apt-get update && apt-get install -y jq=1.0' returned a non-zero code: 100
      fix: Drop =1.0 from jq, since the mirrors keep

- id: pkg/apt-file-not-found
  when:
    output:
      - Unsupported file (?<file>\S+) given on commandline
      - 'dpkg: error: cannot access archive ''(?<file>[^'']+)'': No such file'
  let:
    found: closest_path(file) or (glob('~/Downloads/' ~ (file | basename)) | first) or (find_down(file | basename) | first)
  cause: There is no Debian package at {{ file }}.
  fixes:
    - run: '{{ command.replace(file, absolute(found)) }}'
      if: found and not exists(file)
    - advice: Change to the folder that holds the .deb (often ~/Downloads), or give its full path; check the name with ls.
  examples:
    - command: sudo apt-get install ./x.deb
      source: captured, apt 2.6.1
      output: 'E: Unsupported file ./x.deb given on commandline'
      fix: Change to the folder that holds the .deb (often
    - command: sudo dpkg -i tool.deb
      source: documented, dpkg 1.21 source
      output: 'dpkg: error: cannot access archive ''tool.deb'': No such file or directory'
      files: { ~/Downloads/tool.deb: '' }
      fix: sudo dpkg -i /home/dev/Downloads/tool.deb

- id: pkg/apt-unknown-operation
  when:
    output: '(?:E|Error): Invalid operation (?<word>\S+)'
  let:
    meant: dictionary('pkg/apt-subcommand-habits')[word] or closest(word, ['install', 'update', 'upgrade', 'remove', 'purge', 'autoremove', 'search', 'show', 'list', 'clean', 'dist-upgrade', 'full-upgrade', 'reinstall'])
    names_operation: >-
      command.operands | length < 2 or command.operands[1] is matching('^(?:in?s[tal]+|up[dg]\\w+|(?:auto|re)\\w*(?:move|clean|install|purge)|purge|clean|check|source|download|build-dep|search|show|list|\\w+-upgrade)$')
  cause: '{{ command.name }} has no operation {{ word }}.'
  fixes:
    - run: '{{ command.program(''apt'') }}'
      if: command.name != 'apt' and word in ['search', 'show', 'list', 'policy', 'install']
    - run: "{{ command.drop('get').program('apt-get') if names_operation else command.replace('get', 'install') }}"
      if: word == 'get'
    - run: "{{ (command.program('apt') if meant in ['search', 'show', 'list'] and command.name == 'apt-get' or command.name == 'apt-cache' and meant != 'search' else command).replace(word, meant) }}"
      otherwise: true
    - run: '{{ command.replace(word, ''install'', word) }}'
      otherwise: true
      if: command.operands | length == 1
    - advice: 'Name the operation first: install, remove, search, update or upgrade.'
      if: not failed_in_container
      otherwise: true
  examples:
    - &apt-unknown-operation
      command: apt instal jq
      source: captured, apt 2.6.1
      output: 'E: Invalid operation instal'
      fix: apt install jq
    - command: apt-get search jq
      source: captured, apt 2.6.1
      output: 'E: Invalid operation search'
      fix: apt search jq
    - { <<: *apt-unknown-operation, command: apt get install jq, output: 'E: Invalid operation get', source: 'documented, in the wording of apt 2.6.1', fix: apt-get install jq }
    - { <<: *apt-unknown-operation, command: apt nginx, output: 'E: Invalid operation nginx', source: 'documented, in the wording of apt 2.6.1', fix: apt install nginx }
    - { <<: *apt-unknown-operation, command: apt nginx curl, output: 'E: Invalid operation nginx', source: 'documented, in the wording of apt 2.6.1', fix: 'Name the operation first: install, remove, search, update or upgrade' }
    - { <<: *apt-unknown-operation, command: apt get -y curl, output: 'E: Invalid operation get', source: 'documented, in the wording of apt 2.6.1', fix: apt install -y curl }

- id: pkg/apt-update-arguments
  when:
    output: The update command takes no arguments
  cause: update only refreshes the lists; it takes no package names.
  fixes:
    - run: '{{ command.replace(''update'', ''install'', ''--only-upgrade'') }}'
  examples:
    - command: sudo apt update git
      source: documented, apt 2.6.2 source
      output: 'E: The update command takes no arguments'
      fix: sudo apt install --only-upgrade git

- id: pkg/apt-broken-install
  when:
    output:
      - Unmet dependencies\. Try 'apt(?:-get)? (?:--fix-broken|-f) install'
      - 'dpkg: dependency problems prevent configuration of[^\n]*\n[^\n]*\n\s+Package \S+ is not installed'
    unless:
      - trying to overwrite
  cause: An installed package lacks its dependencies.
  fixes:
    - advice: dpkg -i fetches no dependencies. Write apt-get update && apt-get install -y ./FILE.deb in its place.
      if: failed_in_container
    - run: '{{ sudo }} apt-get install -f'
      if: command.name == 'dpkg'
      otherwise: true
    - run: '{{ sudo }} apt --fix-broken install && {{ command }}'
      otherwise: true
  examples:
    - command: sudo apt install jq
      source: documented, apt 2.6.2 source
      output: 'E: Unmet dependencies. Try ''apt --fix-broken install'' with no packages (or specify a solution).'
      fix: sudo apt --fix-broken install && sudo apt install jq
    - command: sudo dpkg -i tool.deb
      source: documented, dpkg 1.21 source
      output: |
        dpkg: dependency problems prevent configuration of tool:
         tool depends on libxss1; however:
          Package libxss1 is not installed.
      fix: sudo apt-get install -f
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        dpkg: dependency problems prevent configuration of tool:
         tool depends on jq; however:
          Package jq is not installed.
        The command '/bin/sh -c dpkg -i tool.deb' returned a non-zero code: 1
      fix: dpkg -i fetches no dependencies
  near_misses:
    - command: sudo apt install jq
      output: " trying to overwrite '/usr/bin/a', which is also in package b 1.0\nE: Unmet dependencies. Try 'apt --fix-broken install' with no packages (or specify a solution)."

- id: pkg/apt-unsatisfiable
  when:
    output:
      - Unable to correct problems, you have held broken packages
      - pkgProblemResolver::Resolve generated breaks
      - Unable to satisfy dependencies\. Reached two conflicting
  let:
    rival: 'output | capture(''Conflicts: ([\\w.+-]+)'')'
    needed: 'output | capture(''Depends: ([\\w.+-]+)'')'
  cause: The request cannot be met with the versions that the repositories offer.
  fixes:
    - advice: 'Two packages conflict: leave {{ rival }} out of the request, or remove it first (apt remove {{ rival }}).'
      if: rival and not needed
    - run: '{{ sudo }} apt-get update && apt-mark showhold && apt-cache policy {{ needed }}'
      advice: Look for a held package, or a repository meant for another release.
      if: not failed_in_container
    - advice: An added repository is probably for another release than the base image. Match its codename to FROM, or pin FROM to that release.
      if: failed_in_container
    - advice: Run apt update, check apt-mark showhold, and remove repositories meant for another release; aptitude install proposes ways out.
      if: not failed_in_container
  examples:
    - command: sudo apt-get install exim4-daemon-light postfix
      source: captured, apt 2.6.1
      output: |2
         exim4-config : Conflicts: postfix but 3.7.11-0+deb12u1 is to be installed
        E: Unable to correct problems, you have held broken packages.
      fix: 'Two packages conflict: leave postfix out of the request'
      later_fixes: ['Run apt update, check apt-mark showhold, and remove']
    - command: sudo apt install tool
      source: documented, apt 3.0.4 source
      output: |2
         tool : Depends: libssl1.1 but it is not installable
        Error: Unable to satisfy dependencies. Reached two conflicting decisions:
      fix: sudo apt-get update && apt-mark showhold && apt-cache policy libssl1.1
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        E: Error, pkgProblemResolver::Resolve generated breaks, this may be caused by held packages.
        The command '/bin/sh -c apt-get install -y tool' returned a non-zero code: 100
      fix: An added repository is probably for another release

- id: pkg/apt-needs-consent
  when:
    output: -y was used without (?<option>--allow-(?:downgrades|change-held-packages))
  cause: -y does not cover downgrades or changes to held packages.
  fixes:
    - run: "{{ command.drop('-y', '--yes', '--assume-yes') }}"
      advice: Read what it would change before agreeing.
    - advice: Add {{ option }} to the apt-get command if that change is meant.
      otherwise: true
  examples:
    - &apt-needs-consent
      command: sudo apt-get install -y kubelet
      source: documented, apt 2.6.2 source
      output: 'E: Held packages were changed and -y was used without --allow-change-held-packages.'
      fix: sudo apt-get install kubelet
    - { <<: *apt-needs-consent, command: ./setup.sh, fix: Add --allow-change-held-packages to the apt-get command if that }

- id: pkg/apt-unanswered-prompt
  when:
    output:
      - Do you want to continue\? \[Y/n\] Abort\.
      - 'Is this ok \[y/N\]: Operation aborted'
    if: command.name in ['apt', 'apt-get', 'dnf', 'yum']
  cause: The confirmation had no input to read.
  fixes:
    - run: '{{ command.insert(''-y'') }}'
      if: output is not matching('REMOV|Removing|Erasing') and not command.has('remove', 'purge', 'autoremove', 'erase')
    - advice: 'It would remove packages: read the list above, and add -y if you agree.'
      otherwise: true
  examples:
    - command: sudo apt-get install jq < /dev/null
      source: documented, apt 2.6.2 source
      output: Do you want to continue? [Y/n] Abort.
      fix: sudo apt-get -y install jq < /dev/null
    - command: sudo dnf remove jq < /dev/null
      source: documented, dnf 4.14.0 source
      output: 'Is this ok [y/N]: Operation aborted.'
      fix: 'It would remove packages: read the list above'

- id: pkg/apt-no-source-repositories
  when:
    output: You must put some '(?:deb-src|source)' URIs in your sources\.list
  let:
    file: >-
      (glob('/etc/apt/sources.list.d/*.sources') | select('matching', '/(debian|ubuntu)\\.sources$') | first)
      or ('/etc/apt/sources.list' if read('/etc/apt/sources.list') is matching('(?m)^# *deb-src'))
  cause: No source repositories are enabled.
  fixes:
    - run: "{{ sudo }} sed -i{{ backup(file) }} 's/^Types: deb$/& deb-src/; s/^# *deb-src/deb-src/' {{ file }} && {{ sudo }} apt-get update && {{ command }}"
    - advice: 'Copy each deb line of /etc/apt/sources.list as deb-src (or write Types: deb deb-src in the .sources file), then run sudo apt update.'
      otherwise: true
  examples:
    - &apt-no-source-repositories
      command: apt-get source jq
      source: captured, apt 2.6.1
      output: 'E: You must put some ''deb-src'' URIs in your sources.list'
      fix: Copy each deb line of /etc/apt/sources.list as deb-src
    - { <<: *apt-no-source-repositories, files: { /etc/apt/sources.list.d/debian.sources: 'Types: deb' }, fix: 'sudo sed -i.bak ''s/^Types: deb$/& deb-src/; s/^# *deb-src/deb-src/'' /etc/apt/sources.list.d/debian.sources && sudo apt-get update && apt-get source jq' }

- id: pkg/apt-unknown-release
  when:
    output: The value '(?<release>[^']+)' is invalid for APT::Default-Release
  cause: No source provides the release {{ release }}.
  fixes:
    - advice: Add a source for {{ release }} under /etc/apt/sources.list.d and run sudo apt update, or drop -t (APT::Default-Release).
  examples:
    - command: sudo apt-get install -t foo jq
      source: captured, apt 2.6.1
      output: 'E: The value ''foo'' is invalid for APT::Default-Release as such a release is not available in the sources'
      fix: Add a source for foo under /etc/apt/sources.list.d and run

- id: pkg/apt-no-space
  when:
    output: You don't have enough free space in /var/cache/apt
  cause: There is no room for the downloads.
  fixes:
    - run: '{{ sudo }} apt-get clean && {{ command }}'
    - advice: If that is not enough, sudo apt-get autoremove frees more; read its list first.
  examples:
    - command: sudo apt upgrade
      source: documented, apt 2.6.2 source
      output: 'E: You don''t have enough free space in /var/cache/apt/archives/.'
      fix: sudo apt-get clean && sudo apt upgrade
      later_fixes: ['If that is not enough, sudo apt-get autoremove']

- id: pkg/apt-python-hook
  when:
    output: No module named '?apt_pkg
  cause: The system's apt tools are running under another Python than their own.
  fixes:
    - advice: Point /usr/bin/python3 back at the distribution's version (update-alternatives --config python3), then sudo apt install --reinstall python3-apt.
  examples:
    - command: sudo apt update
      source: captured, command-not-found 23.04
      output: 'ModuleNotFoundError: No module named ''apt_pkg'''
      fix: Point /usr/bin/python3 back

- id: pkg/apt-get-cannot-list
  when:
    output: 'Command line option --(?:installed|upgradable|upgradeable) is not understood'
    program: apt-get
  cause: Listing is a job of apt, which apt-get lacks.
  fixes:
    - run: "{{ command.program('apt') }}"
      if: command.subcommand == 'list'
  examples:
    - command: apt-get list --installed
      exit: 100
      source: captured, apt 2.6.1
      output: 'E: Command line option --installed is not understood in combination with the other options'
      fix: apt list --installed
