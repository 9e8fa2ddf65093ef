# Mistakes in a Dockerfile that show only when a step runs.

- id: docker/instruction-run-as-command
  when:
    output: '^/bin/(?:ba)?sh: (?:(?:line )?1: )?(?<word>RUN|COPY|ADD|ENV|ARG|EXPOSE|WORKDIR|USER|CMD|ENTRYPOINT|VOLUME): (?:command )?not found'
    also: &step_failed did not complete successfully|returned a non-zero code|executor failed running|building at STEP
  rank: root
  cause: The instruction {{ word }} was read as part of a RUN's command.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/^RUN +\KRUN +//' {{ dockerfile }} && {{ command }}
      if: read(dockerfile) is matching('(?m)^RUN +RUN ')
    - advice: Take the backslash, and any && or ; before it, off the line above {{ word }}.
      otherwise: true
  examples:
    - &instruction-run-as-command
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        /bin/sh: 1: RUN: not found
        The command '/bin/sh -c RUN apt-get clean' returned a non-zero code: 127
      files: { Dockerfile: "FROM debian\nRUN RUN apt-get clean\n" }
      fix: perl -pi.bak -e 's/^RUN +\KRUN +//' Dockerfile && docker build .
    - { <<: *instruction-run-as-command, files: {}, fix: Take the backslash }

- id: docker/requirement-unquoted
  when:
    output: '^/bin/sh: (?:1: )?(?:cannot|can''t) open =?\d[\d.]*: [Nn]o such file'
    also: [*step_failed, '-c .*pip3? install .*<=?\d']
  cause: The shell read the < of a version limit as a redirection.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/\s\K([a-z][\w.\[\]-]*[<>]=?\d[\d.,<>=!]*)(?=\s)/"$1"/gi' {{ dockerfile }} && {{ command }}
      if: read(dockerfile) is matching('\\s[A-Za-z][\\w.\\[\\]-]*(?:>=?[\\d.]+,)?<=?\\d')
    - advice: Put each requirement in quotes, as in "numpy>=1.12,<2".
      otherwise: true
  examples:
    - &requirement-unquoted
      command: docker build .
      source: documented, as printed in coinse/installamatic
      output: |
        #7 0.285 /bin/sh: 1: cannot open 2: No such file
        ERROR: failed to solve: process "/bin/sh -c pip install numpy<2" did not complete successfully: exit code: 2
      files: { Dockerfile: "FROM python\nRUN pip install numpy<2\n" }
      fix: perl -pi.bak -e 's/\s\K([a-z][\w.\[\]-]*[<>]=?\d[\d.,<>=!]*)(?=\s)/"$1"/gi' Dockerfile && docker build .
    - { <<: *requirement-unquoted, files: {}, fix: Put each requirement in quotes }

- id: docker/script-cannot-start
  when:
    output: '^/bin/sh: (?:1: )?(?<file>\./[\w./-]+): not found'
    also: *step_failed
  let:
    local: file if is_file(file) else find_down(file | basename) | only
  cause: '{{ file }} is not in the image at that step, or its interpreter is not.'
  fixes:
    - run: perl -pi -e 's/\r$//' {{ local }} && {{ command }}
      advice: Its CRLF line endings break the first line.
      if: read(local) is matching('\\A#!.*\\r')
    - advice: It needs bash, which Alpine lacks. Add RUN apk add --no-cache bash before the step.
      if: read(local) is matching('\\A#!.*bash') and read(dockerfile) is matching('(?im)^FROM .*alpine')
    - advice: COPY {{ relative(local) }} into the WORKDIR before that step, and check that .dockerignore lets it in.
      if: local
      otherwise: true
  examples:
    - &script-cannot-start
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        /bin/sh: 1: ./gradlew: not found
        The command '/bin/sh -c ./gradlew build' returned a non-zero code: 127
      files: { gradlew: "#!/bin/sh\r\n" }
      fix: perl -pi -e 's/\r$//' ./gradlew && docker build .
    - { <<: *script-cannot-start, files: { gradlew: "#!/bin/bash\n", Dockerfile: "FROM alpine\n" }, fix: It needs bash }
    - { <<: *script-cannot-start, files: { gradlew: "#!/bin/sh\n" }, fix: COPY gradlew into the WORKDIR }

- id: docker/copy-needs-folder
  when:
    output: 'When using (?<word>COPY|ADD) with more than one source file, the destination must be a directory'
  let:
    step: >-
      output | captures('(?m)^Step \\d+/\\d+ : (.*)') | last
  cause: With several sources, the destination of {{ word }} must end with a slash.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's#^\\Q' ~ step ~ '\\E\\K(?=\\s*$)#/#' }} {{ dockerfile }} && {{ command }}
      if: step is matching('^[\\w ./*=:-]+$') and step in read(dockerfile) | split('\n') | map('trim') | list
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : COPY package*.json .
        When using COPY with more than one source file, the destination must be a directory and end with a /
      files: { Dockerfile: "FROM node\nCOPY package*.json .\n" }
      fix: perl -pi.bak -e 's#^\QCOPY package*.json .\E\K(?=\s*$)#/#' Dockerfile && docker build .

- id: docker/step-argument-empty
  when:
    output: '(?:The command ''|process ")/bin/\w+ -c (?<step>.*\$.*)(?:'' returned a non-zero code|" did not complete successfully)'
    program: [docker, podman]
    if: name and command.subcommand != 'compose'
  rank: fallback
  beats: docker/download-not-an-archive
  let:
    # Docker fills in the platform's and the proxy's arguments itself.
    name: >-
      read(dockerfile) | captures('(?im)^ARG +(\\w+)\\s*$') | select('in', step | captures('\\$\\{?(\\w+)(?:[^-:\\w]|$)'))
      | reject('matching', '^(?:TARGET|BUILD)(?:PLATFORM|OS|ARCH|VARIANT)$|(?i:proxy|args|opts|options|flags|extra|skip|debug|cache|mirror|cores|jobs)')
      | reject('in', command.text) | reject('in', read(dockerfile) | captures('(\\w+)=(?:[^\\s$]|\\$\\()'))
      | reject('in', read(dockerfile) | captures('(?im)^ENV +(\\w+) +[^\\s$]')) | first
  cause: The step that failed uses {{ name }}, an ARG that has no default and was not passed.
  fixes:
    - run: "{{ command.after('build', '--build-arg', name ~ '=<value>') }}"
      advice: Or give its ARG line a default.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 3/3 : RUN test -n "$COMMIT"
        The command '/bin/sh -c test -n "$COMMIT"' returned a non-zero code: 1
      files: { Dockerfile: "FROM debian\nARG COMMIT\nRUN test -n \"$COMMIT\"\n" }
      fix: docker build --build-arg 'COMMIT=<value>' .
  near_misses:
    - command: docker build .
      output: "The command '/bin/sh -c make $TARGETARCH' returned a non-zero code: 2"
      files: { Dockerfile: "FROM gcc\nARG TARGETARCH\nRUN make $TARGETARCH\n" }

- id: docker/base-image-too-old
  when:
    output:
      - 'it supports only (?<tool>Elixir) (?:~>|>=) (?<version>\d+\.\d+)'
      - 'requires (?:a )?minimum (?<tool>Swift) tools version (?:of )?(?<version>\d+\.\d+)'
    also: [*step_failed, '^\*\* \(Mix\) You|error: ']
  cause: The project needs {{ tool }} {{ version }}, and the base image has another.
  fixes:
    - advice: Change FROM to an image that has it, such as {{ tool | lower }}:{{ version }}.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        ** (Mix) You're trying to run :shop on Elixir v1.14.5 but it has declared in its mix.exs file it supports only Elixir ~> 1.17
        The command '/bin/sh -c mix compile' returned a non-zero code: 1
      fix: such as elixir:1.17
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        error: package at '/app' requires a minimum Swift tools version of 4.2.0 (currently 4.0.0)
        The command '/bin/sh -c swift build' returned a non-zero code: 1
      fix: such as swift:4.2
