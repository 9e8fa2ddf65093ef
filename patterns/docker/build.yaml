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
    - command: docker compose build
      source: documented, Docker 26.1.5 source
      output: 'failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory'
      fix: Correct build.context or build.dockerfile in the Compose file
    - command: docker build -f Dockerfile.dev .
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: Cannot locate specified Dockerfile: Dockerfile.dev'
      fix: cd to the folder with the Dockerfile, or
    - command: podman build .
      source: documented, Podman 5.4.2 source
      output: 'Error: no Containerfile or Dockerfile specified or found in context directory, /home/dev/app: no such file or directory'
      fix: cd to the folder with the Dockerfile, or

- id: docker/context-not-found
  when:
    output:
      - 'unable to prepare context: path "(?<folder>[^"]+)" not found'
      - 'build path (?<folder>\S+) either does not exist'
      - 'unable to prepare context: context must be a directory: (?<folder>\S+)'
  cause: The build context {{ folder }} is not a folder.
  fixes:
    - run: '{{ command.replace(as_typed(folder) or folder, ''-f'', as_typed(folder) or folder, ''.'') }}'
      if: is_file(folder)
    - run: '{{ command.replace(folder, closest_path(folder)) }}'
      if: "'push' not in command.text"
    - run: git submodule update --init --recursive && {{ command }}
      if: folder | basename in read('.gitmodules')
    - advice: Give an existing folder as the context, such as . here; name the image with -t and the Dockerfile with -f.
  examples:
    - &context-not-found
      command: docker build nope
      source: captured, Docker 29.5
      output: 'unable to prepare context: path "nope" not found'
      fix: Give an existing folder as the context
    - { <<: *context-not-found, command: docker build wbe, output: 'unable to prepare context: path "wbe" not found', files: { web/: '' }, source: 'documented, in the wording of Docker 29.5', fix: docker build web }
    - command: docker-compose build
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: build path /home/dev/app/api either does not exist, is not accessible, or is not a valid URL.'
      files: { .gitmodules: path = api }
      fix: git submodule update --init --recursive && docker-compose build
    - command: docker build Dockerfile
      source: documented, Docker CLI 28.2.2 source
      output: 'unable to prepare context: context must be a directory: Dockerfile'
      files: { Dockerfile: '' }
      fix: docker build -f Dockerfile .
    - command: docker build Dockerfile
      source: captured, Docker CLI 28.2.2
      output: 'unable to prepare context: context must be a directory: /home/dev/app/Dockerfile'
      files: { Dockerfile: "FROM scratch\n" }
      fix: docker build -f Dockerfile .

- id: docker/copy-source-missing
  when:
    output:
      - failed to (?:compute cache key|calculate checksum).*\n?.*"/?(?<file>[^"]*)":? not found
      - '(?:COPY|ADD) failed: (?:file not found in build context or excluded by \.dockerignore: )?stat (?:\S+docker-builder\d+/)?(?<file>[^:\s]+):'
      - '(?:COPY|ADD) failed: (?:no source files were specified|[Ff]orbidden path outside the build context)'
      - '(?:solve|failed to walk \S+): lstat (?:\S+buildkit-mount\d+)?/(?<file>\S+): no such file'
  let:
    is_built: file is matching('^(target|build|dist|out)(/|$)') and not exists(file | split('/') | first) and 'COPY --from' not in output
    top: file | split('/') | first
    ignored: read('.dockerignore') | capture('(?m)^((?:\\*\\*)?/?(?:' ~ top | escape_regex ~ '|' ~ file | escape_regex ~ ')/?|\\*)$')
  cause: COPY cannot find {{ file or 'its source' }} in the build context.
  fixes:
    - advice: 'The earlier stage did not produce that path: correct the COPY --from path to where the build writes.'
      if: output is matching('(?:>>>|ERROR \\[.*\\]|Step \\d+/\\d+ :) COPY --from.*' ~ (top or '') | escape_regex)
    - advice: The line {{ ignored }} of .dockerignore keeps it out. Add !{{ file }} at the end of that file.
      if: exists(file) and ignored
    - run: "{{ project.wrapper('maven') or 'mvn' }} package && {{ command }}"
      if: is_built and top == 'target' and exists('pom.xml')
    - run: "{{ project.wrapper('gradle') }} assemble && {{ command }}"
      if: is_built and top == 'build' and glob('build.gradle*')
    - run: '{{ node.manager }} run build && {{ command }}'
      if: is_built and top != 'target' and exists('package.json') and 'build' in node.scripts
    - advice: Build it first (mvn package, gradle build, npm run build), and check that .dockerignore does not exclude it from the context.
      if: file is matching('^(target|build|dist|out)(/|$)')
      otherwise: true
    - advice: COPY paths are relative to the context folder and cannot leave it. Build from the folder that holds the file, and check .dockerignore.
      otherwise: true
  examples:
    - &copy-source-missing
      command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref a1::b2: "/requirements.txt": not found'
      fix: COPY paths are relative to the context folder
    - { <<: *copy-source-missing, files: { requirements.txt: '', .dockerignore: "requirements.txt\n" }, fix: The line requirements.txt of .dockerignore keeps it out }
    - { <<: *copy-source-missing, output: "  12 | >>> COPY --from=build /app/dist /srv\nERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref a1::b2: \"/app/dist\": not found", fix: The earlier stage did not produce that path }
    - { <<: *copy-source-missing, output: 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref a1::b2: "/dist": not found', files: { package.json: '{"scripts": {"build": "vite build"}}' }, programs: [npm], fix: npm run build && docker build . }
    - { <<: *copy-source-missing, output: 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref a1::b2: "/build/libs/app.jar": not found', files: { build.gradle: '', gradlew*: '' }, fix: ./gradlew assemble && docker build . }
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'COPY failed: file not found in build context or excluded by .dockerignore: stat target/app.jar: file does not exist'
      files: { pom.xml: '' }
      fix: mvn package && docker build .
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'COPY failed: no source files were specified'
      fix: COPY paths are relative to the context folder
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: failed to walk /var/lib/docker/tmp/buildkit-mount123/target: lstat /var/lib/docker/tmp/buildkit-mount123/target: no such file or directory'
      fix: Build it first

- id: docker/copy-over-folder
  when:
    output: 'cannot (?:replace to directory|copy to non-directory:?) (?<target>\S+)'
  cause: COPY would put a file or link where the image has a folder, or the other way round.
  fixes:
    - run: "{{ append_line('.dockerignore', 'node_modules') }} && {{ command }}"
      if: "'/node_modules' in target and is_dir('node_modules') and (command.has('.') or 'compose' in command.text)"
    - advice: Add {{ 'node_modules' if 'node_modules' in target else target | basename }} to .dockerignore, so that the host's copy is not sent.
      otherwise: true
  examples:
    - &copy-over-folder
      command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'ERROR: failed to solve: cannot replace to directory /var/lib/docker/overlay2/a1/merged/app/node_modules/react with file'
      fix: Add node_modules to .dockerignore, so that the host's
    - { <<: *copy-over-folder, files: { node_modules/: '' }, fix: echo node_modules >> .dockerignore && docker build . }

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
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: error from sender: open pgdata: permission denied'
      fix: Add
    - command: docker build .
      source: documented, Docker CLI 28.2.2 source
      output: 'error checking context: no permission to read from ''/home/dev/app/pgdata'''
      fix: echo pgdata >> .dockerignore && docker build .

- id: docker/needs-buildkit
  when:
    output:
      - the --(?:mount|chmod|link|ssh|secret|network) option requires BuildKit
      - 'Dockerfile parse error line \d+: Unknown flag: (?:mount|chmod|link|platform)'
      - 'failed to parse platform : "" is an invalid'
  cause: The Dockerfile needs BuildKit, and the legacy builder ran.
  fixes:
    - run: "{{ command.env('DOCKER_BUILDKIT', '1') }}"
  examples:
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: the --mount option requires BuildKit. Refer to https://docs.docker.com/go/buildkit/ to learn how to build images with BuildKit enabled
      fix: DOCKER_BUILDKIT=1 docker build .
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'Error response from daemon: Dockerfile parse error line 1: Unknown flag: platform'
      fix: DOCKER_BUILDKIT=1 docker build .
    - command: docker build .
      source: documented, Docker 20.10.24 source
      output: 'failed to parse platform : "" is an invalid component of "": platform specifier component must match "^[A-Za-z0-9_-]+$": invalid argument'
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
      source: captured, Docker 29.5
      output: 'docker: unknown command: docker buildx'
      fix: Install the buildx plugin
    - command: DOCKER_BUILDKIT=1 docker build .
      source: captured, Docker CLI 28.2.2
      output: 'ERROR: BuildKit is enabled but the buildx component is missing or broken.'
      fix: sudo apt install docker-buildx && DOCKER_BUILDKIT=1 docker build .
    - command: docker compose build
      source: documented, Docker Compose 5.5.1 source
      output: compose build requires buildx 0.17.0 or later
      fix: sudo apt install docker-buildx && docker compose build
    - command: docker build --progress plain .
      source: captured, Docker CLI 28.2.2
      output: |
        DEPRECATED: The legacy builder is deprecated and will be removed in a future release.

        unknown flag: --progress
      fix: sudo apt install docker-buildx && docker build --progress plain .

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
    - run: "{{ command.option('--platform', 'linux/arm64' if machine.arm else 'linux/amd64') }}"
      advice: Builds for this machine only; --push in place of --load publishes all platforms.
      if: command.value('--platform')
    - advice: Build a single --platform with --load. To publish all platforms to the registry, use --push in its place.
      otherwise: true
  examples:
    - &load-many-platforms
      command: docker buildx build --platform linux/amd64,linux/arm64 --load .
      source: documented, Docker Buildx 0.34.1 source
      output: 'ERROR: docker exporter does not currently support exporting manifest lists'
      fix: docker buildx build --platform linux/amd64 --load .
    - { <<: *load-many-platforms, command: make image, fix: Build a single --platform with --load. To publish }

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
    - &stage-missing
      command: docker build --target prod .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: target stage "prod" could not be found'
      fix: Make the target match a FROM …
    - { <<: *stage-missing, command: docker build --target biuld ., output: 'ERROR: failed to build: failed to solve: target stage "biuld" could not be found', files: { Dockerfile: "FROM node AS build\n" }, source: 'documented, in the wording of Docker Engine 26.1 with Buildx 0.34', fix: docker build --target build . }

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
    - &base-name-blank
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: base name (${BASE}) should not be blank'
      fix: docker build --build-arg 'BASE=<image>' .
    - { <<: *base-name-blank, command: make image, fix: 'Declare ARG BASE before the first FROM, and' }

- id: docker/dockerfile-without-from
  when:
    output: '[Nn]o build stage in current context|(?i:the Dockerfile (?:\(\S+\) )?cannot be empty)|solve: file with no instructions'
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

- id: docker/unknown-instruction
  when:
    output: '(?i)(?:dockerfile parse error|parse error on) (?:on )?line (?<line>\d+): unknown instruction: (?<word>\S+)'
  let:
    meant: 'output | capture(''did you mean (\\w+)'')'
    # A word in lowercase, such as cd, is a shell command that has lost its RUN.
    is_slip: meant and word is matching('^[a-z]?[A-Z]+[a-z]?$') and word is matching('[A-Z]{2}')
  cause: Line {{ line }} of the Dockerfile starts with {{ word }}, which is no instruction.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's/\\w+/' ~ meant | upper ~ '/ if $. == ' ~ line }} {{ dockerfile }} && {{ command }}
      if: is_slip and (read(dockerfile) | split('\n') | list)[line | int - 1] is matching('^\\s*' ~ word ~ '\\s')
    - advice: Write {{ meant | upper }} there.
      if: is_slip
      otherwise: true
    - advice: 'If it is only text, begin it with #. If it is a command, start it with RUN, or end the line before it with a backslash.'
      otherwise: true
  examples:
    - &unknown-instruction
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: dockerfile parse error on line 3: unknown instruction: apt-get'
      fix: backslash
    - { <<: *unknown-instruction, output: 'ERROR: failed to build: failed to solve: dockerfile parse error on line 3: unknown instruction: COYP (did you mean COPY?)', source: 'documented, Docker 26.1.5 source', fix: Write COPY there }
    - <<: *unknown-instruction
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: dockerfile parse error on line 2: unknown instruction: COYP (did you mean COPY?)'
      files: { Dockerfile: "FROM alpine\nCOYP . /app\n" }
      fix: perl -pi.bak -e 's/\w+/COPY/ if $. == 2' Dockerfile && docker build .

- id: docker/comment-after-variable
  when:
    output: 'Syntax error - can''t find = in "(?<word>[^"]+)"\. Must be of the form: name=value'
  cause: An ENV or LABEL line has the word {{ word }} after its value.
  fixes:
    - if: word is matching('^#')
      advice: Move the comment to a line of its own; a Dockerfile has none after an instruction.
    - otherwise: true
      advice: Put double quotes around the value that has spaces, as in NAME="two words".
  examples:
    - &comment-after-variable
      command: docker build .
      source: documented, as printed in coinse/installamatic
      output: 'ERROR: failed to solve: Syntax error - can''t find = in "#". Must be of the form: name=value'
      fix: Move the comment to a line of its own
    - { <<: *comment-after-variable, output: 'ERROR: failed to solve: Syntax error - can''t find = in "words". Must be of the form: name=value', fix: Put double quotes around the value }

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
    - &secret-missing
      command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: 'ERROR: failed to build: failed to solve: secret npmrc: not found'
      fix: docker build --secret 'id=npmrc,src=<file>' .
    - { <<: *secret-missing, command: docker compose build, fix: List it under the service's build.secrets and the }

- id: docker/build-argument-missing
  when:
    output:
      - '(?i)^Step \d+/\d+ : FROM .*\ninvalid reference format'
      - 'failed to parse stage name "[^"]*": invalid reference format'
      - ^cannot normalize nothing
      - '^(?:useradd|groupadd|usermod): invalid (?:user|group) ID'
      # The legacy builder takes an empty FROM for scratch.
      - 'exec: \\"/bin/sh\\": stat /bin/sh: no such file'
  rank: root
  beats: docker/program-not-in-image
  let:
    has_no_shell: "'stat /bin/sh' in output"
    step: >-
      output | captures('(?m)^Step \\d+/\\d+ : (FROM \\$.*)' if has_no_shell else '(?m)(?:^Step \\d+/\\d+ : |>>> |process ")(.*)') | last
    used: step | captures('\\$\\{?(\\w+)')
    name: read(dockerfile) | captures('(?im)^ARG +(\\w+)\\s*$') | select('in', used) | reject('in', command.text) | first
  cause: The step uses {{ name or used | first or 'a placeholder' }}, which has no value.
  fixes:
    - run: "{{ command.after('build', '--build-arg', name ~ '=<value>') }}"
      advice: Or give its ARG line a default.
      if: name
    - advice: Declare ARG {{ name or used | first }} with a default before it is used (for FROM, above the first FROM), or pass it with --build-arg.
      if: used
      otherwise: true
    - advice: The FROM line holds no image name. Fill in its placeholder or tag, or run the project's script that generates the Dockerfile.
      if: step is matching('(?i)^FROM ')
      otherwise: true
  examples:
    - &build-argument-missing
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/5 : FROM postgres:${VERSION}-alpine
        invalid reference format
      files: { Dockerfile: "ARG VERSION\nFROM postgres:${VERSION}-alpine\n" }
      fix: docker build --build-arg 'VERSION=<value>' .
    - { <<: *build-argument-missing, output: "Step 1/5 : FROM acme/%%MACHINE%%-node\ninvalid reference format: repository name must be lowercase", files: {}, fix: The FROM line holds no image name. Fill }
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: |2
           1 | >>> FROM postgres:${VERSION}-alpine
        ERROR: failed to solve: failed to parse stage name "postgres:-alpine": invalid reference format
      fix: Declare ARG VERSION with a default before it
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 3/5 : WORKDIR $folder
        cannot normalize nothing
      files: { Dockerfile: "FROM alpine\nARG folder\nWORKDIR $folder\n" }
      fix: docker build --build-arg 'folder=<value>' .
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 3/3 : RUN useradd -u $UID app
        useradd: invalid user ID 'app'
        The command '/bin/sh -c useradd -u $UID app' returned a non-zero code: 3
      files: { Dockerfile: "FROM debian\nARG UID\nRUN useradd -u $UID app\n" }
      fix: docker build --build-arg 'UID=<value>' .
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/3 : FROM $BASE
        Step 3/3 : RUN make
        OCI runtime create failed: container_linux.go:348: starting container process caused "exec: \"/bin/sh\": stat /bin/sh: no such file or directory": unknown
      files: { Dockerfile: "ARG BASE\nFROM $BASE\nRUN make\n" }
      fix: docker build --build-arg 'BASE=<value>' .
  near_misses:
    - command: useradd -u app
      output: 'useradd: invalid user ID ''app'''
