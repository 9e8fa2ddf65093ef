- id: docker/build-dns
  when:
    output: Temporary failure (?:resolving '|in name resolution)|getaddrinfo EAI_AGAIN
    also: &step_failed did not complete successfully|returned a non-zero code|executor failed running|building at STEP
  rank: root
  cause: Containers cannot resolve host names with the DNS server that Docker gave them.
  fixes:
    - run: "{{ command.after('build', '--network=host') }}"
      if: command.name in ['docker', 'podman'] and command.subcommand != 'compose'
      advice: The build's steps can then reach this machine's local ports.
    - advice: Set "dns" in /etc/docker/daemon.json to a server that works here, and restart Docker.
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 12.49 W: Failed to fetch http://example.com/debian/dists/bookworm/InRelease  Temporary failure resolving 'example.com'
        #5 12.51 E: Unable to locate package curl
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get update && apt-get install -y curl" did not complete successfully: exit code: 100
      fix: docker build --network=host .
      later_fixes: [Set "dns" in /etc/docker/daemon.json to a server that]

- id: docker/apt-without-update
  when:
    output: 'E: (?:Unable to locate package \S+|Package ''\S+'' has no installation candidate)'
    also:
      - '(?:process "|The command ''|running \[)/bin/\w+ -c [^\n]*apt(?:-get)? [^\n]*install'
    unless:
      - '(?:process "|The command ''|running \[)/bin/\w+ -c [^\n]*apt(?:-get)? [^\n]*update'
    if: lacks_basics or earlier is not matching('apt(?:-get)? [^\\n&;]*update') or earlier is matching('(?s)rm -\\w+ [^\\n&;]*/var/lib/apt/lists.*\\nRUN [^\\n]*$')
  beats: pkg/renamed-in-image
  let:
    name: output | capture("(?:locate package |E. Package ')([\\w.+-]+)")
    earlier: output if 'Step 1/' in output else (read(dockerfile) or output) | split(' ' ~ name) | first
    lacks_basics: output is matching('(?m)Unable to locate package (?:curl|wget|git|make|gcc|sudo|unzip|vim|build-essential)$')
  cause: The image has no package lists when apt-get install runs.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/^RUN +\K(?=apt(-get)? [^&;]*install)/apt-get update && /' {{ dockerfile }} && {{ command }}
      if: read(dockerfile) is matching('(?m)^RUN +apt(-get)? [^&;\\n]*install')
    - advice: 'Update in the same step of the Dockerfile: RUN apt-get update && apt-get install -y PACKAGE'
      otherwise: true
  examples:
    - &apt-without-update
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.337 E: Unable to locate package curl
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get install -y curl" did not complete successfully: exit code: 100
      fix: Update in the same step of the Dockerfile
    - { <<: *apt-without-update, files: { Dockerfile: "FROM debian\nRUN apt-get install -y curl\n" }, fix: 'perl -pi.bak -e ''s/^RUN +\K(?=apt(-get)? [^&;]*install)/apt-get update && /'' Dockerfile && docker build .' }
  near_misses:
    - command: docker build .
      output: "#5 0.412 E: Unable to locate package crul\nERROR: failed to solve: process \"/bin/sh -c apt-get update && apt-get install -y crul\" did not complete successfully: exit code: 100"

- id: docker/apt-without-yes
  when:
    output:
      - 'Do you want to continue\? \[Y/n\] Abort'
      - 'Is this ok \[y/N\]: Operation aborted'
    also: *step_failed
  cause: The package manager asked for confirmation, and a build cannot answer.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/\b(apt|apt-get|dnf|yum) \K(?=(install|(dist-)?upgrade|(auto)?remove|purge|build-dep)(?![^&;]* -y))/-y /g' {{ dockerfile }} && {{ command }}
      if: read(dockerfile) | captures('\\b(?:apt|apt-get|dnf|yum) ((?:install|(?:dist-)?upgrade|(?:auto)?remove|purge|build-dep)[^&;\\n]*)') | reject('matching', ' -y') | list
    - advice: 'Add -y in the Dockerfile, as in RUN apt-get install -y PACKAGE'
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #6 0.312 Do you want to continue? [Y/n] Abort.
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get install curl" did not complete successfully: exit code: 1
      fix: Add -y in the Dockerfile, as in RUN
    - command: docker build .
      source: documented, dnf 4.14.0 source
      output: |
        #5 0.412 Is this ok [y/N]: Operation aborted.
        ERROR: failed to solve: process "/bin/sh -c dnf install git" did not complete successfully: exit code: 1
      files: { Dockerfile: "FROM fedora\nRUN dnf install git\n" }
      fix: perl -pi.bak -e 's/\b(apt|apt-get|dnf|yum) \K(?=(install|(dist-)?upgrade|(auto)?remove|purge|build-dep)(?![^&;]* -y))/-y /g' Dockerfile && docker build .

- id: docker/wrong-package-manager
  when:
    output: '/bin/(?:ba)?sh: (?:(?:line )?1: )?(?<name>apt-get|apt|apk|yum|dnf|sudo|source|useradd|groupadd): (?:command )?not found'
    also: *step_failed
  rank: root
  let:
    is_one_stage: read(dockerfile) | captures('(?im)^(FROM) .*[^\\\\\\n]$') | length == 1
  cause: The base image has no {{ name }}.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/(^RUN|&&|[|;]) *\Ksudo (?!-)//g' {{ dockerfile }} && {{ command }}
      advice: The steps run as root already.
      if: name == 'sudo' and read(dockerfile) is matching('(?m)^RUN +sudo [^-]') and read(dockerfile) is not matching('(?im)^USER |install.* sudo|^\\s*sudo |sudo -')
    - run: perl -pi{{ backup(dockerfile) }} -e 's/^FROM .*\n\K/RUN apt-get update && apt-get install -y sudo\n/i' {{ dockerfile }} && {{ command }}
      # Only dash, and so Debian or Ubuntu, numbers the line like this.
      if: >-
        'sh: 1: sudo' in output and is_one_stage and read(dockerfile) | split('sudo') | first is not matching('(?im)^USER ')
      otherwise: true
    - run: perl -pi{{ backup(dockerfile) }} -e 's/^FROM .*\n\K/SHELL ["\/bin\/bash", "-c"]\n/i' {{ dockerfile }} && {{ command }}
      advice: RUN uses sh, which has no source. What a step sources lasts for that step only.
      if: name == 'source' and is_one_stage and read(dockerfile) is not matching('(?im)^SHELL ')
    - advice: Drop sudo from the RUN line; put USER root before it if the user was changed.
      if: name == 'sudo'
      otherwise: true
    - advice: 'RUN uses sh: write . in place of source, or add SHELL ["/bin/bash", "-c"].'
      if: name == 'source'
    - advice: On Alpine, use adduser -D and addgroup.
      if: name is matching('add$')
    - advice: 'Use the image''s own package manager: apk add on Alpine, apt-get on Debian and Ubuntu, dnf or microdnf on Red Hat and Oracle.'
      otherwise: true
  examples:
    - &wrong-package-manager
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.291 /bin/sh: apt-get: not found
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get update" did not complete successfully: exit code: 127
      fix: 'Use the image''s own package manager: apk'
    - { <<: *wrong-package-manager, output: "#5 0.412 /bin/sh: 1: sudo: not found\nERROR: failed to solve: process \"/bin/sh -c sudo make install\" did not complete successfully: exit code: 127", files: { Dockerfile: "FROM debian\nRUN sudo make install\n" }, source: 'documented, in the wording of Docker Engine 26.1 with Buildx 0.34', fix: 'perl -pi.bak -e ''s/(^RUN|&&|[|;]) *\Ksudo (?!-)//g'' Dockerfile && docker build .' }
    - { <<: *wrong-package-manager, output: "#5 0.412 /bin/sh: 1: sudo: not found\nERROR: failed to solve: process \"/bin/sh -c sudo make install\" did not complete successfully: exit code: 127", source: 'documented, in the wording of Docker Engine 26.1 with Buildx 0.34', fix: Drop sudo from the RUN line; put USER }
    - { <<: *wrong-package-manager, output: "#5 0.412 /bin/sh: 1: source: not found\nERROR: failed to solve: process \"/bin/sh -c source env.sh\" did not complete successfully: exit code: 127", source: 'documented, in the wording of Docker Engine 26.1 with Buildx 0.34', fix: 'RUN uses sh: write . in place of' }
    - { <<: *wrong-package-manager, output: "#5 0.412 /bin/sh: useradd: not found\nERROR: failed to solve: process \"/bin/sh -c useradd app\" did not complete successfully: exit code: 127", source: 'documented, in the wording of Docker Engine 26.1 with Buildx 0.34', fix: 'On Alpine, use adduser -D and addgroup' }
    - <<: *wrong-package-manager
      source: documented, as printed in STAR-RG/shipwright
      output: "/bin/sh: 1: sudo: not found\nThe command '/bin/sh -c echo a | sudo tee /etc/motd' returned a non-zero code: 127"
      files: { Dockerfile: "FROM debian\nRUN echo a | sudo tee /etc/motd\n" }
      fix: perl -pi.bak -e 's/^FROM .*\n\K/RUN apt-get update && apt-get install -y sudo\n/i' Dockerfile && docker build .
    - <<: *wrong-package-manager
      source: documented, as printed in STAR-RG/shipwright
      output: "/bin/sh: 1: source: not found\nThe command '/bin/sh -c source env.sh && make' returned a non-zero code: 127"
      files: { Dockerfile: "FROM debian\nRUN source env.sh && make\n" }
      fix: perl -pi.bak -e 's/^FROM .*\n\K/SHELL ["\/bin\/bash", "-c"]\n/i' Dockerfile && docker build .

- id: docker/build-not-root
  when:
    output:
      - 'E: (?:List directory /var/lib/apt/lists/partial is missing|Could not open lock file).*Permission denied'
      - 'ERROR: Unable to lock database: Permission denied'
    also: *step_failed
  rank: root
  cause: This step runs as the image's unprivileged user.
  fixes:
    - advice: Put USER root before the RUN line in the Dockerfile, and switch back after it.
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.286 E: Could not open lock file /var/lib/apt/lists/lock - open (13: Permission denied)
        #5 0.286 E: Unable to lock directory /var/lib/apt/lists/
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get update" did not complete successfully: exit code: 100
      fix: Put USER root before the RUN line
    - command: docker build .
      source: documented, apk-tools 2.14.4 source
      output: |
        #5 0.412 ERROR: Unable to lock database: Permission denied
        ERROR: failed to solve: process "/bin/sh -c apk add curl" did not complete successfully: exit code: 99
      fix: Put USER root before the RUN line in

- id: docker/script-not-executable
  when:
    output: '/bin/sh: (?:1: )?(?<file>\.?/\S+): Permission denied'
    also:
      - 'did not complete successfully: exit code: 126|returned a non-zero code: 126'
  cause: '{{ file }} was copied into the image without its execute bit.'
  fixes:
    - run: chmod +x {{ file }} && {{ command }}
      if: 'is_file(file) and file is matching(''^\\./'')'
    - run: >-
        perl -pi{{ backup(dockerfile) }} -e {{ 's#(^RUN|&&) +\\K(?=\\Q' ~ file ~ '\\E\\s)#chmod +x ' ~ file ~ ' && #' }} {{ dockerfile }} && {{ command }}
      if: file is matching('^[\\w./-]+$') and read(dockerfile) is matching('(?m)(?:^RUN|&&) +' ~ file | escape_regex ~ '\\s') and read(dockerfile) is not matching('(?im)^USER ')
      otherwise: true
    - advice: Add RUN chmod +x {{ file }} before the step in the Dockerfile, or use COPY --chmod=755.
  examples:
    - &script-not-executable
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #7 0.319 /bin/sh: 1: ./mvnw: Permission denied
        ERROR: failed to build: failed to solve: process "/bin/sh -c ./mvnw package" did not complete successfully: exit code: 126
      fix: before the step in the Dockerfile, or
    - { <<: *script-not-executable, files: { mvnw: '' }, fix: chmod +x ./mvnw && docker build . }
    - <<: *script-not-executable
      files: { Dockerfile: "FROM maven\nRUN ./mvnw package\n" }
      fix: >-
        perl -pi.bak -e 's#(^RUN|&&) +\K(?=\Q./mvnw\E\s)#chmod +x ./mvnw && #' Dockerfile && docker build .

- id: docker/user-id-taken
  when:
    output: '(?:groupadd|useradd|addgroup|adduser): (?:(?:GID|gid|UID|uid) ''?\d+''? (?:already exists|is not unique|in use))'
    also: *step_failed
  cause: The base image already has a user or group with this id.
  fixes:
    - advice: Use the one that is there (node, or ubuntu in Ubuntu 24.04), pick another id, or allow a duplicate with -o.
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.231 groupadd: GID '1000' already exists
        ERROR: failed to build: failed to solve: process "/bin/sh -c groupadd -g 1000 app" did not complete successfully: exit code: 4
      fix: Use the one that is there (node

- id: docker/folder-exists
  when:
    output: "^mkdir: (?:cannot|can't) create directory ['‘](?<folder>[^'’]+)['’]: File exists"
    also: *step_failed
    if: output is matching('-c .*mkdir [^-]')
  cause: The image has {{ folder }} already, and mkdir fails on that without -p.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/\bmkdir \K(?=[^-])/-p /g' {{ dockerfile }} && {{ command }}
      if: read(dockerfile) is matching('\\bmkdir [^-]')
    - advice: Write mkdir -p in that step of the Dockerfile, which succeeds either way.
      otherwise: true
  examples:
    - &folder-exists
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        mkdir: can't create directory '/srv': File exists
        The command '/bin/sh -c mkdir /srv' returned a non-zero code: 1
      files: { Dockerfile: "FROM alpine\nRUN mkdir /srv\n" }
      fix: perl -pi.bak -e 's/\bmkdir \K(?=[^-])/-p /g' Dockerfile && docker build .
    - { <<: *folder-exists, files: {}, fix: Write mkdir -p in that step of the }

- id: docker/project-left-uninstalled
  when:
    output: '^E? *ModuleNotFoundError: No module named ''(?<module>\w+)''$'
    also: did not complete successfully|returned a non-zero code
    program: [docker, podman]
    if: >-
      not python.distribution(module) and not lookup('python-stdlib', module) and not python.declares(module)
      and read(dockerfile) | captures('(poetry install.*)') | last is matching('--no-root')
  beats: [python/module-missing, python/module-not-on-path]
  cause: The Dockerfile's poetry install --no-root leaves out the project itself, to which {{ module }} seems to belong.
  fixes:
    - advice: Add RUN poetry install --only-root after the step that copies the sources.
  examples:
    - command: docker build .
      source: documented, as printed in coinse/installamatic
      output: |
        E   ModuleNotFoundError: No module named 'ledger'
        ERROR: failed to solve: process "/bin/sh -c poetry run pytest" did not complete successfully: exit code: 2
      files: { Dockerfile: "FROM python:3.12\nCOPY . .\nRUN poetry install --no-root\nRUN poetry run pytest\n" }
      fix: poetry install --only-root

- id: docker/pinned-package-gone
  when:
    output:
      - "Version '[^']+' for '[^']+' was not found"
      - 'breaks: world\[[\w.+-]+[=~]'
    also: *step_failed
    # name==1.0 is pip's pin, and a quote after the version closes a string that began earlier.
    if: read(dockerfile) is matching(pin ~ '(?:~|=[^=]|==\\D)') and read(dockerfile) is not matching(pin ~ '[=~][^\\s\\x22\\x27]*\\w[\\x22\\x27]')
  let:
    names: >-
      output | captures("(?:Version '[^']+' for '|breaks: world\\[)([\\w.+-]+)") | unique | list
    pin: >-
      '\\s(?:' ~ names | map('escape_regex') | join('|') ~ ')'
  cause: "The mirrors keep only the latest version of {{ names | join(', ') }}, and the Dockerfile pins an older one."
  fixes:
    - run: >-
        perl -pi{{ backup(dockerfile) }} -e {{ 's/\\s(' ~ names | join('|') | replace('+', '\\+') ~ ')\\K(?!==\\d)[=~][^\\s;&\\\\]+//g' }}
        {{ dockerfile }} && {{ command }}
      advice: Drops the pin, so you get the release's current version.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        E: Version '1.5-1' for 'jq' was not found
        The command '/bin/sh -c apt-get update && apt-get install -y jq=1.5-1' returned a non-zero code: 100
      files: { Dockerfile: "FROM debian\nRUN apt-get update && apt-get install -y jq=1.5-1\n" }
      fix: perl -pi.bak -e 's/\s(jq)\K(?!==\d)[=~][^\s;&\\]+//g' Dockerfile && docker build .
    - command: docker build .
      source: documented, apk-tools 2.14.4 source
      output: |
        ERROR: unable to select packages:
          git-2.45.2-r0:
            breaks: world[git=2.24.1-r0]
        The command '/bin/sh -c apk add git=2.24.1-r0' returned a non-zero code: 1
      files: { Dockerfile: "FROM alpine\nRUN apk add git=2.24.1-r0\n" }
      fix: perl -pi.bak -e 's/\s(git)\K(?!==\d)[=~][^\s;&\\]+//g' Dockerfile && docker build .
