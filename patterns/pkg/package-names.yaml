- id: pkg/apt-unknown-package
  when:
    output:
      - &apt_unknown '(?:E|Error): Unable to locate package (?<name>\S+)'
      - &apt_no_candidate Package '?(?<name>[^\s']+)'? has no installation candidate
  let: &successors
    names: >-
      output | captures("(?m)(?:Unable to locate package |^(?:E|Error): Package '?|No match for argument: |^No package )([\\w.+-]+?)(?:'? has no| available\\.|$)")
      or output | captures('(?m)^\\s+([\\w.+-]+) \\((?:no such package|missing)\\):')
    is_apt: output is matching('Unable to locate package|no installation candidate')
    is_apk: output is matching('\\((?:no such package|missing)\\):')
    known: dictionary('pkg/apt-names') if is_apt else dictionary('pkg/apk-names') if is_apk else dictionary('pkg/dnf-names')
    is_updated: (command.text ~ '\n' ~ output) is matching('(?m)apt(?:-get)? [^\\n&;]*update|^Fetched |^(?:Hit|Get):\\d+ .*Release')
    unlisted: names | reject('in', known) | join('\n')
    # Each rule turns a line that holds a name into "name successor".
    for_apk: unlisted | sub('(?m)^py2?-(\\S+)$', '${0} py3-${1}')
    # Where yum says "No package", Python 2 is still the system's.
    for_dnf: >-
      (unlisted | sub('(?m)^python2?-(\\S+)$', '${0} python3-${1}') if 'No match' in output else unlisted)
      | sub('(?m)^(\\S+)-dev$', '${0} ${1}-devel')
    renamed: >-
      unlisted
      | sub('(?m)^python2?(?:\\.\\d)?-(\\S+)$', '${0} python3-${1}')
      | sub('(?m)^(libapache2-mod-)?php5(-\\S+)?$', '${0} ${1}php${2}')
      | sub('(?m)^oracle-java\\d+-\\S+$', '${0} default-jdk')
      | sub('(?m)^mysql-(server|client)-5\\S+$', '${0} default-mysql-${1}')
    # With old lists, a versioned name may only be too new.
    unversioned: >-
      renamed
      | sub('(?m)^openjdk-\\d+-(j\\S+)$', '${0} default-${1}')
      | sub('(?m)^(python3)\\.\\d+(-\\S+)?$', '${0} ${1}${2}')
      | sub('(?m)^(libapache2-mod-php|php|ruby|emacs)\\d[\\d.]*(-\\S+)?$', '${0} ${1}${2}')
      | sub('(?m)^(clang(?:-format|-tidy)?|llvm|lld|gcc|g\\+\\+|gfortran|golang|(?:postgresql|mariadb)(?:-client|-contrib|-server)?)-\\d[\\d.]*(-dev)?$', '${0} ${1}${2}')
    for_apt: unversioned if is_updated or failed_in_container or 'candidate' in output else renamed
    by_rule: (for_apt if is_apt else for_apk if is_apk else for_dnf) | captures('(?m)^(\\S+ \\S+)$')
    offered: >-
      output | captures('(Package \\S+ is (?:not available.*\\n.*\\n.*\\nHowever the following packages replace it|a virtual package provided by):\\n\\s+[\\w.+-]+)')
      | map('sub', '(?s)^Package (\\S+) .*\\s(\\S+)$', '${1} ${2}') | reject('matching', '^(?:apt-utils|chromium) ') | list
    pairs: (((known | items | selectattr('0', 'in', names) | map('join', ' ') | list) + by_rule) or offered) | unique | map('split', ' ') | map('list') | list
    old: pairs | map('first') | list
    changes: pairs | map('join', ' with ') | join(', ')
    is_typed: old and old | reject('in', command.args) | list == [] and not command.has('remove', 'purge', 'autoremove', 'erase', 'del')
    in_dockerfile: read(dockerfile) | sub('(?m)^\\s*#.*', '') | captures('([^\\s;]+)') | select('in', old) | list
    provider: lookup('packages', lookup('commands', name)[1]) if lookup('commands', name) and not lookup('packages', name)
    common: >-
      ['build-essential', 'ca-certificates', 'cmake', 'curl', 'default-jdk', 'docker.io', 'ffmpeg', 'htop', 'imagemagick', 'neovim', 'net-tools', 'nginx',
       'nodejs', 'openssh-server', 'postgresql', 'python3', 'python3-pip', 'python3-venv', 'software-properties-common', 'sqlite3', 'tmux', 'unzip', 'wget']
    python_name: name | capture('^python3-([\\w.-]+)$')
    is_non_free: name is matching('^(unrar|rar|p7zip-rar|ttf-mscorefonts-installer|libfdk-aac-dev|snmp-mibs-downloader|nvidia-(driver|cuda-toolkit)|steamcmd)$')
    tool: "'yum' if command.name == 'yum' or output is matching('(?m)^No package |\\\\byum ') else 'dnf'"
  cause: apt's package lists have no {{ name }} to install.
  fixes:
    - run: "{{ command.replace(name, './' ~ name) }}"
      if: name is matching('^[^/]+\\.deb$')
    - run: "{{ command.with_args(command.args | map('sub', ',$', '') | list) }}"
      if: name is matching('\\w,$') and name in command.args
    - run: '{{ command.replace(name, name | lower) }}'
      if: name is matching('^[A-Z][A-Za-z0-9+-]+$') and command.has('install') and lookup('packages', name | lower)
    - advice: The third-party deadsnakes archive has other Pythons (sudo add-apt-repository ppa:deadsnakes/ppa); uv and pyenv install them without root.
      if: name is matching('^python3\\.\\d+') and machine.distro == 'ubuntu' and not failed_in_container
    - &replace_typed
      run: '{% set edited = namespace(command=command) %}{% for pair in pairs %}{% set edited.command = edited.command.replace(pair[0], pair[1]) %}{% endfor %}{{ edited.command }}'
      if: is_typed and not failed_in_container
    - &replace_elsewhere
      advice: Replace {{ changes }} in the script or Dockerfile that asks for it; this release uses the other name.
      if: pairs
      otherwise: true
    - run: "{{ command.replace(name, provider[0] if provider[1] == '=' else provider[1] | split(' ') | list) }}"
      if: not pairs and provider and provider[1] != '-' and command.has('install')
    - run: "{{ command.replace(name, closest(name, common)) }}"
      if: not pairs and command.has('install') and not lookup('packages', name) and (is_updated or glob('/var/lib/apt/lists/*Packages*'))
    # That apt knows the command's other Python packages shows that its lists are there.
    - run: '{{ python.add(python_name) }}'
      advice: This release has no package of it; PyPI does.
      if: >-
        not pairs and python_name and python.distribution(python_name) == python_name and not lookup('packages', name) and not failed_in_container
        and (is_updated or command.args | select('matching', '^python3-') | reject('in', names) | list)
    - advice: uname -r names the host's kernel, which the image's release has no headers for. Install linux-headers-generic, or mount the host's /usr/src.
      if: name is matching('^linux-headers-\\d') and (failed_in_container or machine.container or machine.wsl)
    - run: "sed -i.bak 's/^Components: main$/& contrib non-free/' /etc/apt/sources.list.d/debian.sources && {{ command }}"
      advice: It is not free software, so this adds Debian's contrib and non-free.
      if: is_non_free and failed_in_container and output is matching('debian\\.org/debian (?:bookworm|trixie)') and output is matching('-c .*apt(?:-get)? [^&;]*update')
    - run: "{{ sudo }} dpkg --add-architecture {{ name | split(':') | last }} && {{ sudo }} apt-get update && {{ command }}"
      if: name is matching(':(i386|arm64|armhf|amd64)$')
    - advice: "It is not free software: add contrib and non-free (on Ubuntu, multiverse) to the components of apt's sources, then run apt-get update."
      if: is_non_free
    - advice: "It comes from its maker's own apt repository or installer: add that repository and its key for this release, and run apt-get update."
      if: name is matching('^(docker-(ce|compose-plugin|buildx-plugin)|containerd\\.io|mongodb(-org|$)|terraform|kube(ctl|adm|let)|google-c(hrome|loud)|dotnet-|msodbcsql|code$|(mini|ana)?conda$|nvidia-(container|docker)|ros-|postgresql-(client-)?\\d)')
    - run: '{{ sudo }} apt-get update && {{ command }}'
      if: not pairs and not is_updated and not command.has('remove', 'purge') and name is not matching('\\.deb$|:') and output is not matching('did not complete successfully|returned a non-zero code')
    - run: dpkg -l | grep -i {{ name | sub('[-\\d.]+$', '') }}
      if: command.has('remove', 'purge') and not failed_in_container
      advice: Remove it by the name that this lists.
    - run: apt-cache search {{ name | sub('[-\\d.]+$', '') }}
      if: not pairs and not failed_in_container and name is not matching('\\.deb$|:')
    - advice: This release lacks {{ name }}. Find its present name with apt-cache search, or pin FROM to the release that the Dockerfile was written for.
      otherwise: true
  examples:
    - &apt-unknown-package
      command: sudo apt-get install nopkgg
      source: captured, apt 2.6.1
      output: 'E: Unable to locate package nopkgg'
      fix: sudo apt-get update && sudo apt-get install nopkgg
      later_fixes: [apt-cache search nopkgg]
    - { <<: *apt-unknown-package, command: sudo apt install tool.deb, output: 'E: Unable to locate package tool.deb', source: 'documented, in the wording of apt 2.6.1', fix: sudo apt install ./tool.deb, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt install build-essentials python-lxml php5-gd, output: "E: Unable to locate package build-essentials\nE: Unable to locate package python-lxml\nE: Unable to locate package php5-gd", source: 'documented, in the wording of apt 2.6.1', fix: sudo apt install build-essential python3-lxml php-gd, later_fixes: [] }
    - { <<: *apt-unknown-package, command: ./setup.sh, output: 'E: Unable to locate package libpng12-dev', source: 'documented, in the wording of apt 2.6.1', fix: Replace libpng12-dev with libpng-dev in the script or, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt install python3.9, output: 'E: Unable to locate package python3.9', files: { /etc/os-release: ID=ubuntu }, source: 'documented, in the wording of apt 2.6.1', fix: The third-party deadsnakes archive has other Pythons, later_fixes: [sudo apt-get update && sudo apt install python3.9, apt-cache search python] }
    - { <<: *apt-unknown-package, command: sudo apt install libc6:i386, output: 'E: Unable to locate package libc6:i386', source: 'documented, in the wording of apt 2.6.1', fix: sudo dpkg --add-architecture i386 && sudo apt-get update && sudo apt install libc6:i386, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt install docker-ce, output: 'E: Unable to locate package docker-ce', source: 'documented, in the wording of apt 2.6.1', fix: It comes from its maker's own apt repository, later_fixes: [sudo apt-get update && sudo apt install docker-ce, apt-cache search docker-ce] }
    - { <<: *apt-unknown-package, command: sudo apt install rar, output: 'E: Unable to locate package rar', source: 'documented, in the wording of apt 2.6.1', fix: 'It is not free software: add contrib and', later_fixes: [sudo apt-get update && sudo apt install rar, apt-cache search rar] }
    - { <<: *apt-unknown-package, command: sudo apt update && sudo apt install clang-7, output: "Hit:1 http://example.com/debian bookworm InRelease\nE: Unable to locate package clang-7", source: 'documented, in the wording of apt 2.6.1', fix: sudo apt install clang, later_fixes: [] }
    - command: sudo apt-get install python
      source: captured, apt 2.6.1
      output: |
        However the following packages replace it:
          python-is-python3 2to3
        E: Package 'python' has no installation candidate
      fix: sudo apt-get install python3
    - command: sudo apt-get install editor1
      source: documented, apt 2.6.1 source
      output: |
        Package editor1 is not available, but is referred to by another package.
        This may mean that the package is missing, has been obsoleted, or
        is only available from another source
        However the following packages replace it:
          scribe

        E: Package 'editor1' has no installation candidate
      fix: sudo apt-get install scribe
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        E: Unable to locate package oldtool
        The command '/bin/sh -c apt-get update && apt-get install -y oldtool' returned a non-zero code: 100
      fix: This release lacks oldtool. Find its present name
    - { <<: *apt-unknown-package, command: 'sudo apt-get install gcc, make', output: 'E: Unable to locate package gcc,', fix: sudo apt-get install gcc make, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt-get install Curl, output: 'E: Unable to locate package Curl', fix: sudo apt-get install curl, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt-get install objdump, output: 'E: Unable to locate package objdump', fix: sudo apt-get install binutils, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt-get remove nothere, output: 'E: Unable to locate package nothere', fix: dpkg -l | grep -i nothere, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt-get install python3-pandas python3-pyarrow, output: 'E: Unable to locate package python3-pyarrow', env: { VIRTUAL_ENV: /home/dev/app/.venv }, programs: [python3, pip], fix: pip install pyarrow, later_fixes: [] }
    - { <<: *apt-unknown-package, command: sudo apt-get install linux-headers-9.9.9-linuxkit, output: 'E: Unable to locate package linux-headers-9.9.9-linuxkit', machine: [container], fix: Install linux-headers-generic, later_fixes: [] }
    - command: docker build .
      source: documented, as printed in coinse/installamatic
      output: |
        #6 0.412 Get:1 http://ftp.debian.org/debian bookworm InRelease [151 kB]
        #6 2.118 E: Package 'unrar' has no installation candidate
        ERROR: failed to solve: process "/bin/sh -c apt-get update && apt-get install -y unrar" did not complete successfully: exit code: 100
      fix: "RUN sed -i.bak 's/^Components: main$/& contrib non-free/' /etc/apt/sources.list.d/debian.sources"
    - { <<: *apt-unknown-package, command: sudo apt-get install curll, output: 'E: Unable to locate package curll', files: { /var/lib/apt/lists/example.com_main_Packages: '' }, fix: sudo apt-get install curl, later_fixes: [] }

- id: pkg/apk-unknown-package
  when:
    output: &apk_unknown '^\s+(?<name>[\w.+-]+) \((?:no such package|missing)\):'
    unless: &index_unread
      - temporary error|DNS lookup error|network error
  let: *successors
  cause: Alpine's index has no package {{ name }}.
  fixes:
    - *replace_typed
    - *replace_elsewhere
    - advice: This Alpine has dropped or renamed {{ name }}. Find it at pkgs.alpinelinux.org, or pin FROM to the Alpine that the Dockerfile was written for.
      if: failed_in_container and not pairs
    - run: '{{ sudo }} apk update && apk search {{ name }}'
      advice: It may be in the community repository.
      otherwise: true
  examples:
    - &apk-unknown-package
      command: apk add python
      source: documented, apk-tools 2.14.4 source
      output: |
        ERROR: unable to select packages:
          python (no such package):
            required by: world[python]
      fix: apk add python3
    - { <<: *apk-unknown-package, command: ./setup.sh, output: "ERROR: unable to select packages:\n  py2-yaml (no such package):\n    required by: world[py2-yaml]", fix: Replace py2-yaml with py3-yaml in the script or }
    - { <<: *apk-unknown-package, command: apk add oldtool, output: "ERROR: unable to select packages:\n  oldtool (no such package):\n    required by: world[oldtool]", fix: sudo apk update && apk search oldtool }
    - { <<: *apk-unknown-package, command: docker build ., output: "ERROR: unable to select packages:\n  oldtool (no such package):\n    required by: world[oldtool]\nThe command '/bin/sh -c apk add oldtool' returned a non-zero code: 1", fix: This Alpine has dropped or renamed oldtool. Find }
  near_misses:
    - command: apk add curl
      output: "WARNING: fetching https://example.com/main: temporary error (try again later)\nERROR: unable to select packages:\n  curl (no such package):\n    required by: world[curl]"

- id: pkg/dnf-unknown-package
  when:
    output:
      - &dnf_unknown 'No match for argument: (?<name>\S+)'
      - ^No package (?<name>\S+) available\.
    # yum goes on without a package that it lacks, as long as it has another to install.
    also: 'Error: (?:Unable to find a match|Nothing to do|Not tolerating)|Failed to resolve the transaction'
  let: *successors
  cause: No enabled repository has {{ name }}.
  fixes:
    - *replace_typed
    - *replace_elsewhere
    - run: '{{ sudo }} {{ tool }} install {% if failed_in_container %}-y {% endif %}epel-release && {{ command }}'
      advice: Adds the EPEL repository.
      if: not pairs and (lookup('packages', name) or lookup('commands', name)) and machine.distro not in ['fedora', 'amzn'] and name != 'epel-release' and not command.has('remove') and name is not matching('^(?:java|kde|mysql|mongodb|docker)-|\\.')
    - run: '{{ tool }} search {{ name }}'
      if: not pairs and not failed_in_container
    - advice: This release lacks {{ name }}. Find its present name with {{ tool }} search, or pin FROM to the release that the Dockerfile was written for.
      if: not pairs and failed_in_container
  examples:
    - &dnf-unknown-package
      command: sudo dnf install htop
      source: documented, dnf 4.14 source
      output: |
        No match for argument: htop
        Error: Unable to find a match: htop
      fix: sudo dnf install epel-release && sudo dnf install htop
      later_fixes: [dnf search htop]
    - { <<: *dnf-unknown-package, command: sudo dnf install libxml2-dev, output: "No match for argument: libxml2-dev\nError: Unable to find a match: libxml2-dev", fix: sudo dnf install libxml2-devel, later_fixes: [] }
    - { <<: *dnf-unknown-package, command: ./setup.sh, output: "No match for argument: python-devel\nError: Unable to find a match: python-devel", fix: Replace python-devel with python3-devel in the script or, later_fixes: [] }
    - command: sudo yum install htop
      source: documented, as printed in STAR-RG/shipwright
      output: |
        No package htop available.
        Error: Nothing to do
      fix: sudo yum install epel-release && sudo yum install htop
      later_fixes: [yum search htop]
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        No match for argument: java-1.7.0-openjdk
        Error: Unable to find a match: java-1.7.0-openjdk
        The command '/bin/sh -c yum install -y java-1.7.0-openjdk' returned a non-zero code: 1
      fix: This release lacks java-1.7.0-openjdk
  near_misses:
    - command: ./setup.sh
      output: "No package htop available.\nComplete!\nsetup: the tests failed"

- id: pkg/renamed-in-image
  when:
    output: [*apt_unknown, *apt_no_candidate, *apk_unknown, *dnf_unknown]
    also: did not complete successfully|returned a non-zero code|executor failed running|building at STEP
    unless: *index_unread
    program: [docker, docker-compose, podman, buildah, nerdctl]
    # A name that the Dockerfile has twice may be a command or a path too.
    if: old and in_dockerfile | sort == old | sort
  let: *successors
  cause: "The base image's release has renamed or dropped {{ old | join(', ') }}."
  fixes:
    - run: >-
        perl -pi{{ backup(dockerfile) }} -e {{ pairs | map('join', '\\E(?![^\\s;])/') | map('sub', '.+', 's/(?<!\\S)\\Q${0}/') | join('; ') }}
        {{ dockerfile }} && {{ command }}
      advice: Replaces {{ changes }}. To keep the old versions, pin FROM to an older release.
  examples:
    - &renamed-in-image
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        E: Unable to locate package python-pip
        E: Package 'openjdk-8-jdk' has no installation candidate
        The command '/bin/sh -c apt-get update && apt-get install -y python-pip openjdk-8-jdk' returned a non-zero code: 100
      files: { Dockerfile: "FROM debian\nRUN apt-get update && apt-get install -y python-pip openjdk-8-jdk\n" }
      fix: perl -pi.bak -e 's/(?<!\S)\Qpython-pip\E(?![^\s;])/python3-pip/; s/(?<!\S)\Qopenjdk-8-jdk\E(?![^\s;])/default-jdk/' Dockerfile && docker build .
    - { <<: *renamed-in-image, output: "ERROR: unable to select packages:\n  py-pip (no such package):\n    required by: world[py-pip]\nThe command '/bin/sh -c apk add py-pip' returned a non-zero code: 1", files: { Dockerfile: "FROM alpine\nRUN apk add py-pip\n" }, fix: 'perl -pi.bak -e ''s/(?<!\S)\Qpy-pip\E(?![^\s;])/py3-pip/'' Dockerfile && docker build .' }
    - { <<: *renamed-in-image, output: "No match for argument: python-devel\nError: Unable to find a match: python-devel\nThe command '/bin/sh -c dnf install -y python-devel' returned a non-zero code: 1", files: { Dockerfile: "FROM fedora\nRUN dnf install -y python-devel\n" }, fix: 'perl -pi.bak -e ''s/(?<!\S)\Qpython-devel\E(?![^\s;])/python3-devel/'' Dockerfile && docker build .' }
  near_misses:
    - command: docker build .
      output: "ERROR: unable to select packages:\n  python (no such package):\n    required by: world[python]\nThe command '/bin/sh -c apk add python' returned a non-zero code: 1"
      files: { Dockerfile: "FROM alpine\nRUN apk add python\nRUN python setup.py\n" }

- id: pkg/amazon-linux-extra
  when:
    output: (?<name>\S+) is available in Amazon Linux Extra topic "(?<topic>[\w.-]+)"
  beats: pkg/dnf-unknown-package
  cause: On Amazon Linux 2, {{ name }} comes from the extras library.
  fixes:
    - run: '{{ sudo }} amazon-linux-extras install {{ topic }} && {{ command }}'
  examples:
    - command: sudo yum install redis
      source: documented, as printed in Prodbylino/Bio_Project
      output: |
        No package redis available.
        Error: Nothing to do

        redis is available in Amazon Linux Extra topic "redis6"
      fix: sudo amazon-linux-extras install redis6 && sudo yum install redis

- id: pkg/pacman-unknown-package
  when:
    output: 'error: target not found: (?<name>\S+)'
    if: command.text is not matching('\\s-R')
  cause: The synced repositories have no {{ name }}.
  fixes:
    - run: "{{ (command.unsudo() or command).replace('-S', '-Ss') }}"
      if: command.operands == [name]
    - advice: If pacman -Ss {{ name }} finds nothing, it may be in the AUR, or in multilib (/etc/pacman.conf). A new package needs sudo pacman -Syu first.
  examples:
    - command: sudo pacman -S spotify
      source: captured, pacman 6.0
      output: 'error: target not found: spotify'
      fix: pacman -Ss spotify
      later_fixes: ['If pacman -Ss spotify finds nothing, it may']

- id: pkg/zypper-unknown-package
  when:
    output: No provider of '(?<name>[^']+)' found
  cause: No enabled repository has {{ name }}.
  fixes:
    - run: '{{ sudo }} zypper refresh && zypper search {{ name }}'
  examples:
    - command: sudo zypper install nodjs
      source: documented, zypper 1.14 source
      output: No provider of 'nodjs' found.
      fix: sudo zypper refresh && zypper search nodjs

- id: pkg/other-systems-manager
  when:
    output:
      - '(?:^|: )(?<name>apt|apt-get|yum|dnf|apk|pacman|zypper|port|pkg|choco|winget|scoop): (?:command )?not found$'
      - 'command not found: (?<name>apt|apt-get|yum|dnf|apk|pacman|zypper|port|pkg|choco|winget|scoop)$'
    if: command.name == name and machine.package_manager not in [none, name | replace('-get', '')] and not (name == 'yum' and can_run('dnf'))
  let:
    wanted: command.operands if command.has('-S', '-Sy', '-Syu') else command.operands[1:] if command.subcommand in ['install', 'add'] else []
    key: wanted | only
  cause: "{{ 'MacPorts' if name == 'port' else name }} is not installed; this system's package manager is {{ machine.package_manager }}."
  fixes:
    - run: '{{ install(key) }}'
      if: lookup('packages', key)
    - run: '{{ install(apt=key, dnf=key, pacman=key, apk=key, zypper=key, brew=key) }}'
      advice: The package may have another name here.
      if: key is matching('^[a-z][a-z0-9+-]*$') and not lookup('packages', key)
    - advice: Use {{ machine.package_manager }} in place of {{ name }}, with this system's names for the packages.
      if: wanted or command.subcommand in ['update', 'upgrade', 'search', 'remove']
      otherwise: true
  examples:
    - command: sudo port install git
      source: captured, sudo 1.9.13
      output: 'sudo: port: command not found'
      machine: [macos]
      fix: brew install git
    - command: apt-get install -y libssl-dev
      source: captured, zsh 5.9
      output: 'zsh: command not found: apt-get'
      exit: 127
      machine: [macos]
      fix: brew install openssl@3
    - &other-systems-manager-3
      command: yum install sometool
      source: captured, bash 5.2
      output: 'bash: yum: command not found'
      exit: 127
      fix: sudo apt install sometool
    - { <<: *other-systems-manager-3, command: yum update, fix: 'Use apt in place of yum, with this' }
  near_misses:
    - command: port 8080
      output: 'bash: port: command not found'
      exit: 127

- id: pkg/step-program-missing
  when:
    output:
      - '^(?<name>[\w.+-]+): not found$'
      # The status is enough where the step is one command that printed nothing.
      - '^ ?> \[[^\]]+\] RUN (?<name>[\w.+-]+)(?: [^&;|$`\n]*)?:\n+-{6}$'
    also: '(?:did not complete successfully: exit code|returned a non-zero code): 127'
  rank: fallback
  let:
    tool: lookup('tools', name)
  cause: The image has no {{ name }}.
  fixes:
    - run: python3 -m pip install {{ tool[2] }} && {{ command }}
      if: tool and tool[1] == 'pypi'
    - run: '{{ install_program(name) }} && {{ command }}'
      otherwise: true
  examples:
    - &step-program-missing
      command: docker build .
      source: documented, as printed in coinse/installamatic
      output: |
        tox: not found
        ERROR: failed to solve: process "/bin/sh -c tox" did not complete successfully: exit code: 127
      fix: RUN python3 -m pip install tox
    - { <<: *step-program-missing, output: "cmake: not found\nERROR: failed to solve: process \"/bin/sh -c cmake .\" did not complete successfully: exit code: 127", fix: RUN apt-get update && apt-get install -y cmake }
    - <<: *step-program-missing
      output: |2
         > [5/5] RUN tox:
        ------
        ERROR: failed to solve: process "/bin/sh -c tox" did not complete successfully: exit code: 127

- id: pkg/helper-not-installed
  when:
    output: '(?:^|(?:ERROR|[Ee]rror|FATAL|[Ff]atal|but|because):? )[`''"]?(?<name>[a-z][\w+-]+)[`''"]? is (?:required but (?:it''s |is )?)?not installed(?:[.,!;]| or |$)[^\n]*(?:\n[^\n]*){0,2}\s*\z'
    if: install_program(name) and not can_run(name) and not off_path(name) and not command.has(name) and not lookup('tools', name)
  rank: fallback
  cause: '{{ command.name }} needs {{ name }}, which is not installed.'
  fixes:
    - run: '{{ install_program(name) }} && {{ command }}'
  examples:
    - command: yt-dlp --download-sections '*0-5' https://example.com/v
      source: documented, as printed in laude-institute/terminal-bench-leaderboard
      output: 'ERROR: You have requested downloading the video partially, but ffmpeg is not installed. Aborting'
      fix: sudo apt install ffmpeg && yt-dlp --download-sections '*0-5' https://example.com/v
  near_misses:
    - command: rpm -q jq
      output: package jq is not installed
    - command: ./check.sh
      output: 'Error: jq is not installed.'
      programs: [jq]
