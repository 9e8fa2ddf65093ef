- id: docker/dockerfile-missing
  when:
    output:
      - 'failed to read dockerfile: .*no such file or directory'
      - unable to evaluate symlinks in Dockerfile path
      - Cannot locate specified Dockerfile
      - no Containerfile or Dockerfile specified or found
  let:
    found: (glob('[Dd]ocker[Ff]ile*') + glob('*ockerfile*') + find_down('Dockerfile') + find_down('Containerfile')) | unique | list | only
  cause: There is no Dockerfile where the build looks for one.
  fixes:
    - run: "{{ command.option('-f', found) }}"
      if: "'compose' not in command.text and command.name in ['docker', 'podman', 'buildah'] and 'push' not in command.text"
    - advice: Correct build.context or build.dockerfile in the Compose file; the name is case-sensitive.
      if: '''compose'' in command.text'
    - advice: cd to the folder with the Dockerfile, or name it with -f. It must be spelt Dockerfile, with no extension.
  examples:
    - command: docker build .
      source: captured, Docker 29.5
      output: 'unable to prepare context: unable to evaluate symlinks in Dockerfile path: lstat /home/dev/app/Dockerfile: no such file or directory'
      files: { docker/Dockerfile: '' }
      fix: docker build . -f docker/Dockerfile

- id: docker/context-not-found
  when:
    output:
      - 'unable to prepare context: path "(?<folder>[^"]+)" not found'
      - 'build path (?<folder>\S+) either does not exist'
      - 'unable to prepare context: context must be a directory: (?<folder>\S+)'
  cause: The build context {{ folder }} is not a folder.
  fixes:
    - run: '{{ command.replace(folder, ''-f'', folder, ''.'') }}'
      if: is_file(folder)
    - run: '{{ command.replace(folder, closest_path(folder)) }}'
      if: "'push' not in command.text"
    - run: git submodule update --init --recursive && {{ command }}
      if: folder | basename in read('.gitmodules')
    - advice: Give an existing folder as the context, such as . here; name the image with -t and the Dockerfile with -f.
  examples:
    - command: docker build nope
      source: captured, Docker 29.5
      output: 'unable to prepare context: path "nope" not found'
      fix: Give an existing folder as the context

- id: docker/copy-source-missing
  when:
    output:
      - failed to (?:compute cache key|calculate checksum).*"/?(?<file>[^"]*)":? not found
      - '(?:COPY|ADD) failed: (?:file not found in build context or excluded by \.dockerignore: )?stat (?:\S+docker-builder\d+/)?(?<file>[^:\s]+):'
      - '(?:COPY|ADD) failed: (?:no source files were specified|[Ff]orbidden path outside the build context)'
      - '(?:solve|failed to walk \S+): lstat (?:\S+buildkit-mount\d+)?/(?<file>\S+): no such file'
  cause: COPY cannot find {{ file or 'its source' }} in the build context.
  fixes:
    - advice: 'The earlier stage did not produce that path: correct the COPY --from path to where the build writes.'
      if: 'output is matching(''(?:>>>|ERROR \\[.*\\]) COPY --from'')'
    - advice: Build it first (mvn package, gradle build, npm run build), and check that .dockerignore does not exclude it from the context.
      if: file is matching('^(target|build|dist|out)(/|$)')
    - advice: COPY paths are relative to the context folder and cannot leave it. Build from the folder that holds the file, and check .dockerignore.
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref a1::b2: "/requirements.txt": not found'
      fix: COPY paths are relative to the context

- id: docker/copy-needs-slash
  when:
    output: When using (?:COPY|ADD) with more than one source file, the destination must be a directory
  cause: COPY with several sources needs a destination that ends in a slash.
  fixes:
    - advice: End the destination with /, as in COPY package*.json ./
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: When using COPY with more than one source file, the destination must be a directory and end with a /
      fix: End the destination with /, as in

- id: docker/copy-over-folder
  when:
    output: 'cannot (?:replace to directory|copy to non-directory:?) (?<target>\S+)'
  cause: COPY would put a file or link where the image has a folder, or the other way round.
  fixes:
    - advice: Add {{ 'node_modules' if 'node_modules' in target else target | basename }} to .dockerignore, so that the host's copy is not sent.
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: cannot replace to directory /var/lib/docker/overlay2/a1/merged/app/node_modules/react with file'
      fix: to .dockerignore, so that the host's copy

- id: docker/context-unreadable
  when:
    output:
      - 'error from sender: (?:open|failed to xattr|lstat) (?<file>\S+): (?:permission denied|operation not permitted)'
      - '(?i)error checking context: ''?(?:can''t stat|no permission to read from) ''(?<file>[^'']+)'''
  cause: '{{ file }} is in the build context, and you may not read it.'
  fixes:
    - run: "{{ append_line('.dockerignore', relative(file)) }} && {{ command }}"
      if: not failed_in_container and (command.has('.') or 'compose' in command.text) and relative(file) is not matching('^(/|~|\\.\\.|\\.$)')
    - advice: Add {{ file | basename }} to the .dockerignore in the build context's folder, or build from a folder that does not hold it.
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: error from sender: open pgdata: permission denied'
      fix: echo pgdata >> .dockerignore && docker build .
    - command: docker build web
      source: documented, the output of the first example
      output: 'ERROR: failed to build: failed to solve: error from sender: open pgdata: permission denied'
      fix: Add

- id: docker/needs-buildkit
  when:
    output:
      - the --(?:mount|chmod|link|ssh|secret|network) option requires BuildKit
      - 'Dockerfile parse error line \d+: Unknown flag: (?:mount|chmod|link)'
      - 'failed to parse platform : "" is an invalid'
  cause: The Dockerfile needs BuildKit, and the legacy builder ran.
  fixes:
    - run: "{{ command.env('DOCKER_BUILDKIT', '1') }}"
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: the --mount option requires BuildKit. Refer to https://docs.docker.com/go/buildkit/ to learn how to build images with BuildKit enabled
      fix: DOCKER_BUILDKIT=1 docker build .

- id: docker/buildx-missing
  when:
    output:
      - BuildKit is enabled but the buildx component is missing
      - '''buildx'' is not a docker command|unknown command: docker buildx'
      - 'compose build requires buildx [\d.]+ or later'
      - '(?s)legacy builder is deprecated.*unknown flag: --(?:secret|ssh|push|load|progress|output)'
  rank: root
  cause: The Docker buildx plugin is missing or too old.
  fixes:
    - run: "{{ install(apt='docker-buildx', dnf='docker-buildx-plugin', pacman='docker-buildx', apk='docker-cli-buildx', zypper='docker-buildx', brew='docker-buildx') }} && {{ command }}"
      advice: Docker's own repository calls it docker-buildx-plugin.
      if: not failed_in_container
    - advice: Install the buildx plugin (docker-buildx or docker-buildx-plugin) where that docker runs, which may be in the container.
      otherwise: true
  examples:
    - command: docker buildx ls
      source: captured, Docker 29.5
      output: 'docker: unknown command: docker buildx'
      fix: sudo apt install docker-buildx && docker buildx ls
    - command: docker exec ci docker buildx ls
      source: documented, the output of the first example
      output: 'docker: unknown command: docker buildx'
      fix: Install the buildx plugin

- id: docker/driver-lacks-feature
  when:
    output: '(?i)(?:multiple platforms feature|multi-platform build|cache export(?: feature)?|attestation|OCI exporter) is (?:currently )?not supported for (?:the )?docker driver'
  cause: The default docker build driver cannot do this; a docker-container builder can.
  fixes:
    - run: '{{ docker }} buildx create --use --driver docker-container && {{ command }}'
      advice: Becomes your default builder, which keeps images only with --load.
  examples:
    - command: docker buildx build --platform linux/amd64,linux/arm64 .
      source: documented, Docker Buildx 0.34.1 source
      output: 'ERROR: Multi-platform build is not supported for the docker driver.'
      fix: docker buildx create --use --driver docker-container && docker buildx build --platform linux/amd64,linux/arm64 .

- id: docker/load-many-platforms
  when:
    output: docker exporter does not (?:currently )?support exporting manifest lists
  cause: --load takes one platform, unless the containerd image store is on.
  fixes:
    - advice: Build a single --platform with --load. To publish all platforms to the registry, use --push in its place.
  examples:
    - command: docker buildx build --platform linux/amd64,linux/arm64 --load .
      source: documented, Docker Buildx 0.34.1 source
      output: 'ERROR: docker exporter does not currently support exporting manifest lists'
      fix: Build a single --platform

- id: docker/builder-missing
  when:
    output:
      - no builder "(?<name>[^"]+)" found
      - 'failed to find instance "(?<name>[^"]+)": open \S+/buildx/instances/\S+ no such file'
  cause: There is no buildx builder {{ name }}.
  fixes:
    - run: '{{ docker }} buildx create --name {{ name }} --use && {{ command }}'
  examples:
    - command: docker buildx use multi
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to find instance "multi": open /home/dev/.docker/buildx/instances/multi: no such file or directory'
      fix: docker buildx create --name multi --use && docker buildx use multi
    - command: docker build --builder multi .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: no builder "multi" found'
      fix: docker buildx create --name multi --use && docker build --builder multi .

- id: docker/builder-exists
  when:
    output: 'existing instance for "?(?<name>[^"\s]+)"? but no append mode'
  cause: The builder {{ name }} already exists.
  fixes:
    - run: '{{ docker }} buildx use {{ name }}'
  examples:
    - command: docker buildx create --name multi
      source: documented, Docker Buildx 0.34.1 source
      output: 'ERROR: existing instance for "multi" but no append mode, specify the node name to make changes for existing instances'
      fix: docker buildx use multi

- id: docker/stage-missing
  when:
    output: '(?:target stage|failed to reach build target) "?(?<name>[\w.-]+)"? (?:could not be found|in Dockerfile)'
  let:
    meant: '(output | capture(''did you mean ([\\w.-]+)'')) or closest(name, read(''Dockerfile'') | captures(''(?im)^FROM .* AS (\\S+)''))'
  cause: The Dockerfile has no stage {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - advice: Make the target match a FROM … AS name in the Dockerfile.
  examples:
    - command: docker build --target prod .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: target stage "prod" could not be found'
      fix: Make the target match a FROM …

- id: docker/base-name-blank
  when:
    output: 'base name \(\$\{?(?<name>\w+)\}?\) should not be blank'
  cause: FROM uses {{ name }}, which has no value.
  fixes:
    - run: '{{ command.after(''build'', ''--build-arg'', name ~ ''=<image>'') }}'
      advice: Its ARG line must come before the first FROM.
    - advice: Declare ARG {{ name }} before the first FROM, and give it a value.
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: base name (${BASE}) should not be blank'
      fix: docker build --build-arg 'BASE=<image>' .

- id: docker/dockerfile-without-from
  when:
    output: 'no build stage in current context|(?i:the Dockerfile (?:\(\S+\) )?cannot be empty)|solve: file with no instructions'
  cause: The Dockerfile is empty or does not begin with FROM.
  fixes:
    - advice: Save the file, with FROM as its first instruction; only ARG may come before it.
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: the Dockerfile cannot be empty'
      fix: Save the file, with FROM as its

- id: docker/ssh-not-forwarded
  when:
    output: invalid empty ssh agent socket
  cause: The build forwards your ssh-agent, and none is running.
  fixes:
    - run: eval "$(ssh-agent)" && ssh-add && {{ command }}
      fish: eval (ssh-agent -c) && ssh-add && {{ command }}
  examples:
    - command: docker build --ssh default .
      source: documented, Docker Buildx 0.34.1 source
      output: 'ERROR: failed to convert agent config {default []}: invalid empty ssh agent socket: make sure SSH_AUTH_SOCK is set'
      fix: eval "$(ssh-agent)" && ssh-add && docker build --ssh default .

- id: docker/build-dns
  when:
    output: Temporary failure (?:resolving '|in name resolution)|getaddrinfo EAI_AGAIN
    also:
      - did not complete successfully|returned a non-zero code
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

- id: docker/apt-without-update
  when:
    output: 'E: (?:Unable to locate package \S+|Package ''\S+'' has no installation candidate)'
    also:
      - '(?:process "|The command '')/bin/\w+ -c [^\n]*apt(?:-get)? [^\n]*install'
    unless:
      - '(?:process "|The command '')/bin/\w+ -c [^\n]*apt(?:-get)? [^\n]*update'
  cause: The image has no package lists when apt-get install runs.
  fixes:
    - advice: 'Update in the same step of the Dockerfile: RUN apt-get update && apt-get install -y PACKAGE'
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.337 E: Unable to locate package curl
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get install -y curl" did not complete successfully: exit code: 100
      fix: Update in the same step of the

- id: docker/apt-without-yes
  when:
    output: 'Do you want to continue\? \[Y/n\] Abort'
    also:
      - did not complete successfully|returned a non-zero code
  cause: apt-get asked for confirmation, and a build cannot answer.
  fixes:
    - advice: 'Add -y in the Dockerfile: RUN apt-get install -y PACKAGE'
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #6 0.312 Do you want to continue? [Y/n] Abort.
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get install curl" did not complete successfully: exit code: 1
      fix: 'Add -y in the Dockerfile: RUN apt-get'

- id: docker/wrong-package-manager
  when:
    output: '/bin/(?:ba)?sh: (?:(?:line )?1: )?(?<name>apt-get|apt|apk|yum|dnf|sudo|source|useradd|groupadd): (?:command )?not found'
    also:
      - did not complete successfully|returned a non-zero code
  rank: root
  cause: The base image has no {{ name }}.
  fixes:
    - advice: Drop sudo from the RUN line; put USER root before it if the user was changed.
      if: name == 'sudo'
    - advice: 'RUN uses sh: write . in place of source, or add SHELL ["/bin/bash", "-c"].'
      if: name == 'source'
    - advice: On Alpine, use adduser -D and addgroup.
      if: name is matching('add$')
    - advice: 'Use the image''s own package manager: apk add on Alpine, apt-get on Debian and Ubuntu, dnf or microdnf on Red Hat and Oracle.'
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #5 0.291 /bin/sh: apt-get: not found
        ERROR: failed to build: failed to solve: process "/bin/sh -c apt-get update" did not complete successfully: exit code: 127
      fix: 'Use the image''s own package manager: apk'

- id: docker/build-not-root
  when:
    output:
      - 'E: (?:List directory /var/lib/apt/lists/partial is missing|Could not open lock file).*Permission denied'
      - 'ERROR: Unable to (?:lock database|open log): Permission denied'
    also:
      - did not complete successfully|returned a non-zero code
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

- id: docker/script-not-executable
  when:
    output: '/bin/sh: (?:1: )?(?<file>\.?/\S+): Permission denied'
    also:
      - 'did not complete successfully: exit code: 126|returned a non-zero code: 126'
  cause: '{{ file }} was copied into the image without its execute bit.'
  fixes:
    - run: chmod +x {{ file }} && {{ command }}
      if: 'is_file(file) and file is matching(''^\\./'')'
    - advice: Add RUN chmod +x {{ file }} before the step in the Dockerfile, or use COPY --chmod=755.
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #7 0.319 /bin/sh: 1: ./mvnw: Permission denied
        ERROR: failed to build: failed to solve: process "/bin/sh -c ./mvnw package" did not complete successfully: exit code: 126
      fix: before the step in the Dockerfile, or

- id: docker/unknown-instruction
  when:
    output: '(?i)(?:dockerfile parse error|parse error on) (?:on )?line (?<line>\d+): unknown instruction: (?<word>\S+)'
  let:
    meant: 'output | capture(''did you mean (\\w+)'')'
  cause: Line {{ line }} of the Dockerfile starts with {{ word }}, which is no instruction.
  fixes:
    - advice: Write {{ meant | upper }} there.
      if: meant
    - advice: End the line before it with a backslash, or start this one with RUN. Check too that -f names a Dockerfile.
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: dockerfile parse error on line 3: unknown instruction: apt-get'
      fix: backslash

- id: docker/empty-variable
  when:
    output: 'invalid key-value pair "[^"]*": empty key|invalid tag "[^"]*[:/]": invalid reference format'
  beats: [docker/invalid-reference]
  cause: A variable in the tag or build argument is empty.
  fixes:
    - advice: Set the variable, or give it a default such as ${TAG:-latest}.
  examples:
    - command: docker build -t app:$TAG .
      source: documented, Docker CLI 29.5.2 source
      output: 'ERROR: invalid tag "app:": invalid reference format'
      fix: Set the variable, or give it a

- id: docker/secret-missing
  when:
    output: 'failed to solve: .*secret (?<name>\S+): not found'
  cause: The Dockerfile mounts the secret {{ name }}, and the build was not given it.
  fixes:
    - run: '{{ command.after(''build'', ''--secret'', ''id='' ~ name ~ '',src=<file>'') }}'
      if: '''compose'' not in command.text'
    - advice: 'List it under the service''s build.secrets and the top-level secrets: key.'
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: secret npmrc: not found'
      fix: docker build --secret 'id=npmrc,src=<file>' .

- id: docker/user-id-taken
  when:
    output: '(?:groupadd|useradd|addgroup|adduser): (?:(?:GID|gid|UID|uid) ''?\d+''? (?:already exists|is not unique|in use))'
    also:
      - did not complete successfully|returned a non-zero code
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

- id: docker/image-already-exists
  when:
    output: 'failed to solve: image "[^"]+": already exists'
  cause: Two services build the same image name at once.
  fixes:
    - advice: 'Keep build: on one of them and only image: on the rest, or give each its own image name.'
  examples:
    - command: docker compose build
      source: documented, Docker output quoted in public repositories
      output: 'failed to solve: image "docker.io/library/app:latest": already exists'
      fix: 'Keep build: on one of them and'

- id: docker/stage-cycle
  when:
    output: 'circular dependency detected on stage: (?<stage>\S+)'
  cause: Stage {{ stage }} copies from itself.
  fixes:
    - advice: Start the next stage with its own FROM line before COPY --from={{ stage }}.
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: circular dependency detected on stage: build'
      fix: its own FROM line
