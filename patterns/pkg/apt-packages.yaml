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
      - 'ERROR: Unable to (?:lock database|open log): Permission denied'
      - Root privileges are required (?:for|to)
      - can't create transaction lock on \S+ \(Permission denied\)
      - 'error: access denied \(try with sudo\)'
      - '^(?:Error: must run as root|\S*dpkg-reconfigure must be run as root)'
    unless:
      - Could not get lock
  let:
    building: command.text is matching('(docker|podman)\\b.*\\bbuild')
  rank: root
  cause: Changing system packages needs root.
  fixes:
    - advice: Put USER root before this step in the Dockerfile, and switch back to the other user after it.
      if: building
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

- id: pkg/apt-unknown-package
  when:
    output: '(?:E|Error): Unable to locate package (?<name>\S+)'
  let:
    known: dictionary('pkg/apt-names')[name]
    vendor: name | capture('^(docker-(?:ce|compose-plugin|buildx-plugin)|containerd\\.io|mongodb-org|terraform|kube(?:ctl|adm|let)|google-c(?:hrome|loud)|dotnet-|msodbcsql|code$|nvidia-(?:container|docker)|ros-|postgresql-(?:client-)?\\d)')
  cause: apt's package lists have no {{ name }}.
  fixes:
    - run: '{{ command.replace(name, ''./'' ~ name) }}'
      if: name is matching('^[^/]+\\.deb$')
    - run: '{{ command.replace(name, known) }}'
      if: known and not command.has('remove', 'purge', 'autoremove')
    - run: '{{ sudo }} dpkg --add-architecture {{ name | split('':'') | last }} && {{ sudo }} apt-get update && {{ command }}'
      if: name is matching(':(i386|arm64|armhf|amd64)$')
    - advice: The third-party deadsnakes archive has other Pythons (sudo add-apt-repository ppa:deadsnakes/ppa); uv and pyenv install them without root.
      if: name is matching('^python3\\.\\d+') and machine.distro == 'ubuntu'
    - advice: 'It comes from its maker''s own apt repository: add that repository and its key for your release, run sudo apt update, and retry.'
      if: vendor
    - run: '{{ sudo }} apt-get update && {{ command }}'
      if: not known
    - run: apt-cache search {{ name | sub('[-\\d.]+$', '') }}
  examples:
    - command: sudo apt-get install nopkgg
      source: captured, apt 2.6.1
      output: 'E: Unable to locate package nopkgg'
      fix: sudo apt-get update && sudo apt-get install nopkgg
    - command: sudo apt install build-essentials
      source: documented, apt 2.6.2 source
      output: 'E: Unable to locate package build-essentials'
      fix: sudo apt install build-essential

- id: pkg/apt-no-candidate
  when:
    output: Package '?(?<name>[^\s']+)'? has no installation candidate
  let:
    known: dictionary('pkg/apt-successors')[name]
    heir: (output | capture('following packages replace it:\\n\\s+([\\w.+-]+)')) or (output | capture('virtual package provided by:\\n\\s+([\\w.+-]+)'))
    instead: known or heir or ('default-jdk' if name is matching('^openjdk-\\d+-jdk') else none)
  cause: No configured repository offers {{ name }} itself.
  fixes:
    - run: '{{ command.replace(name, instead) }}'
      if: instead
    - advice: Install {{ instead }} in its place.
      if: instead and not command.has(name)
    - advice: Add Docker's apt repository for your release and run sudo apt update, or install the distribution's docker.io.
      if: name is matching('^docker-ce')
    - run: '{{ sudo }} apt-get update && {{ command }}'
    - advice: Find its present name with apt-cache search, or enable the repository that has it (universe, contrib, non-free or the maker's own).
  examples:
    - command: sudo apt-get install python
      source: captured, apt 2.6.1
      output: |
        However the following packages replace it:
          python-is-python3 2to3
        E: Package 'python' has no installation candidate
      fix: sudo apt-get install python3

- id: pkg/apt-version-gone
  when:
    output: Version '(?<version>[^']+)' for '(?<name>[^']+)' was not found
  cause: The repositories do not offer {{ name }} {{ version }}.
  fixes:
    - run: apt-cache madison {{ name }}
      advice: Pin one of the versions that this lists.
    - run: '{{ command.replace(name ~ ''='' ~ version, name) }}'
  examples:
    - command: sudo apt-get install jq=1.0
      source: captured, apt 2.6.1
      output: 'E: Version ''1.0'' for ''jq'' was not found'
      fix: apt-cache madison jq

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

- id: pkg/apt-unknown-operation
  when:
    output: '(?:E|Error): Invalid operation (?<word>\S+)'
  let:
    meant: dictionary('pkg/apt-subcommand-habits')[word] or closest(word, ['install', 'update', 'upgrade', 'remove', 'purge', 'autoremove', 'search', 'show', 'list', 'clean', 'dist-upgrade', 'full-upgrade', 'reinstall'])
  cause: '{{ command.name }} has no operation {{ word }}.'
  fixes:
    - run: '{{ command.program(''apt'') }}'
      if: command.name != 'apt' and word in ['search', 'show', 'list', 'policy', 'install']
    - run: '{{ command.drop(''get'').program(''apt-get'') }}'
      if: word == 'get'
    - run: '{{ command.replace(word, meant) }}'
      otherwise: true
    - run: '{{ command.replace(word, ''install'', word) }}'
      otherwise: true
      if: command.operands | length == 1
    - advice: 'Name the operation first: install, remove, search, update or upgrade.'
      otherwise: true
  examples:
    - command: apt instal jq
      source: captured, apt 2.6.1
      output: 'E: Invalid operation instal'
      fix: apt install jq
    - command: apt-get search jq
      source: captured, apt 2.6.1
      output: 'E: Invalid operation search'
      fix: apt search jq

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
    - run: '{{ sudo }} apt-get install -f'
      if: command.name == 'dpkg'
    - run: '{{ sudo }} apt --fix-broken install && {{ command }}'
      otherwise: true
  examples:
    - command: sudo apt install jq
      source: documented, apt 2.6.2 source
      output: 'E: Unmet dependencies. Try ''apt --fix-broken install'' with no packages (or specify a solution).'
      fix: sudo apt --fix-broken install && sudo apt install jq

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
    - advice: Run apt update, check apt-mark showhold, and remove repositories meant for another release; aptitude install proposes ways out.
  examples:
    - command: sudo apt-get install exim4-daemon-light postfix
      source: captured, apt 2.6.1
      output: |2
         exim4-config : Conflicts: postfix but 3.7.11-0+deb12u1 is to be installed
        E: Unable to correct problems, you have held broken packages.
      fix: 'Two packages conflict: leave postfix out of the request'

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
    - command: sudo apt-get install -y kubelet
      source: documented, apt 2.6.2 source
      output: 'E: Held packages were changed and -y was used without --allow-change-held-packages.'
      fix: sudo apt-get install kubelet

- id: pkg/apt-unanswered-prompt
  when:
    output:
      - Do you want to continue\? \[Y/n\] Abort\.
      - 'Is this ok \[y/N\]: (?:Operation aborted|Exiting on user command)'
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

- id: pkg/apt-no-source-repositories
  when:
    output: You must put some '(?:deb-src|source)' URIs in your sources\.list
  cause: No source repositories are enabled.
  fixes:
    - advice: 'Enable the deb-src lines in /etc/apt/sources.list (or write Types: deb deb-src in the .sources file), then run sudo apt update.'
  examples:
    - command: apt-get source jq
      source: captured, apt 2.6.1
      output: 'E: You must put some ''deb-src'' URIs in your sources.list'
      fix: Enable the deb-src lines in /etc/apt/sources.list (or write Types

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
