- id: docker/compose-plugin-missing
  when:
    output:
      - '''compose'' is not a docker command|unknown command: docker compose|unknown command "compose" for "docker"'
      - '(?s)unknown (?:shorthand )?flag: .*Usage:\s+docker \[OPTIONS\] COMMAND'
    command: '\bdocker compose\b'
  rank: root
  cause: The Docker Compose plugin is not installed.
  fixes:
    - run: "{{ command.drop('compose').program('docker-compose') }}"
      if: which('docker-compose') and command.subcommand == 'compose'
    - run: "{{ install(apt='docker-compose-v2' if machine.distro == 'ubuntu' else 'docker-compose-plugin', dnf='docker-compose-plugin', pacman='docker-compose', apk='docker-cli-compose', zypper='docker-compose', brew='docker-compose') }} && {{ command }}"
      if: command.subcommand == 'compose'
    - advice: Install the Compose plugin (docker-compose-plugin) where that docker runs, which may be in the container.
      otherwise: true
  examples:
    - command: docker compose up
      source: captured, Docker CLI 28.2.2
      output: 'docker: unknown command: docker compose'
      programs: [docker-compose]
      fix: docker-compose up
      later_fixes: [sudo apt install docker-compose-plugin && docker compose up]
    - command: docker exec ci docker compose up
      source: captured, Docker CLI 28.2.2
      output: 'docker: unknown command: docker compose'
      programs: [docker-compose]
      fix: Install the Compose plugin
    - command: docker compose -f a.yml up
      source: captured, Docker CLI 28.2.2
      output: |
        unknown shorthand flag: 'f' in -f

        Usage:  docker [OPTIONS] COMMAND [ARG...]
      fix: sudo apt install docker-compose-plugin && docker compose -f a.yml up

- id: docker/compose-v1-broken
  when:
    output:
      - 'KeyError: ''ContainerConfig'''
      - 'Not supported URL scheme http\+docker'
      - '(?s)docker.*unexpected keyword argument ''(?:chunked|ssl_version)'''
      - 'Version in "\S+" is unsupported'
  rank: root
  cause: This is the retired Python docker-compose (v1) or an old docker library.
  fixes:
    - run: '{{ command.program(''docker'', ''compose'') }}'
      if: command.name == 'docker-compose'
    - advice: Use docker compose (v2). For the Python library, run pip install -U docker.
      otherwise: true
  examples:
    - command: docker-compose up -d
      source: documented, jhj0517/Whisper-WebUI#604
      output: 'KeyError: ''ContainerConfig'''
      fix: docker compose up -d
    - command: python deploy.py
      source: documented, docker/docker-py#3256
      output: 'docker.errors.DockerException: Error while fetching server API version: Not supported URL scheme http+docker'
      fix: Use docker compose
    - command: docker-compose up
      source: documented, geerlingguy/ansible-role-docker#462
      output: 'docker.errors.DockerException: Error while fetching server API version: request() got an unexpected keyword argument ''chunked'''
      fix: docker compose up
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: Version in "./docker-compose.yml" is unsupported.'
      fix: docker compose up

- id: docker/compose-file-missing
  when:
    output:
      - 'no configuration file provided: not found'
      - Can't find a suitable configuration file in this directory
      - 'no compose\.yaml, docker-compose\.yml or container-compose\.yml file found'
  let:
    found: (glob('*compose*.y*ml') + find_down('*compose*.y*ml')) | unique | list | only
  cause: There is no compose.yaml or docker-compose.yml in this folder.
  fixes:
    - run: "{{ command.after('compose', '-f', found) or command.insert('-f', found) }}"
      if: command.has('up', 'build', 'pull', 'ps', 'logs', 'config') and found is not matching('prod|stag') and command.text is not matching('\\b(down|rm|exec|run)\\b')
    - advice: 'cd to the folder with the Compose file, or name it: docker compose -f FILE.'
  examples:
    - command: docker-compose up
      source: captured, Docker Compose 5.5.1
      output: 'no configuration file provided: not found'
      files: { deploy/compose.yaml: '' }
      fix: docker-compose -f deploy/compose.yaml up
    - command: docker-compose down -v
      source: captured, Docker Compose 5.5.1
      output: 'no configuration file provided: not found'
      files: { deploy/compose.yaml: '' }
      fix: cd to the folder with the Compose file
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: Can't find a suitable configuration file in this directory or any
      fix: cd to the folder with the Compose file
    - command: podman-compose up
      source: documented, podman-compose 1.3.0 source
      output: no compose.yaml, docker-compose.yml or container-compose.yml file found, pass files with -f
      fix: cd to the folder with the Compose file

- id: docker/compose-file-misnamed
  when:
    output: '(?:open|stat) \S*\.ya?ml: no such file or directory'
    command: 'compose (?:-f|--file) (?<file>\S+)'
    if: not exists(file)
  cause: The Compose file {{ file }} does not exist.
  fixes:
    - run: '{{ command.replace(file, meant_file(file)) }}'
      if: command.has('up', 'build', 'pull', 'ps', 'logs', 'config')
  examples:
    - &compose-file-misnamed
      command: docker-compose -f no.yml up
      source: captured, Docker Compose 5.5.1
      output: 'compose file "/home/dev/app/no.yml" is invalid: open /home/dev/app/no.yml: no such file or directory'
      files: { no.yaml: '' }
      fix: docker-compose -f no.yaml up
    - { <<: *compose-file-misnamed, command: docker-compose -f compose.dev.yml up, output: 'open /home/dev/app/compose.dev.yml: no such file or directory', source: 'documented, as printed in AngieToro/Fullstack_Course_Contenedores', files: { deploy/compose.dev.yml: '' }, fix: docker-compose -f deploy/compose.dev.yml up }

- id: docker/service-unknown
  when:
    output: '(?i)^(?:ERROR: )?no such service: (?<name>\S+)'
  let:
    meant: closest(name, read(compose_file) | captures('(?m)^  ([\\w.-]+):'))
  cause: The Compose project has no service {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: not command.has('down', 'rm', 'kill', 'stop', 'restart')
    - run: '{{ compose }} config --services'
      advice: Use a name from this list; one in a profile needs --profile.
  examples:
    - command: docker-compose logs wbe
      source: captured, Docker Compose 5.5.1
      output: 'no such service: wbe'
      files: { compose.yaml: "services:\n  web:\n    image: a\n" }
      fix: docker-compose logs web
      later_fixes: [docker-compose config --services]

- id: docker/service-not-running
  when:
    output:
      - '^service "(?<name>[^"]+)" is not running'
      - 'No container found for (?<name>\S+)_1'
  cause: The service {{ name }} is not running.
  fixes:
    - run: '{{ compose }} up -d --no-recreate {{ name }} && {{ command }}'
      if: command.name is matching('^(docker|podman)')
    - run: '{{ compose }} logs --tail 50 {{ name }}'
  examples:
    - command: docker compose exec web sh
      source: captured, Docker Compose 5.5
      output: service "web" is not running
      fix: docker compose up -d --no-recreate web && docker compose exec web sh
      later_fixes: [docker compose logs --tail 50 web]
    - command: docker compose --project-name=shop --file=a.yml --file=b.yml exec web sh
      source: captured, Docker Compose 5.5
      output: service "web" is not running
      fix: docker compose --project-name=shop --file=a.yml --file=b.yml up -d --no-recreate web && docker compose --project-name=shop --file=a.yml --file=b.yml exec web sh
      later_fixes: [docker compose --project-name=shop --file=a.yml --file=b.yml logs --tail 50 web]
    - command: docker-compose exec web sh
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: No container found for web_1'
      fix: docker-compose up -d --no-recreate web && docker-compose exec web sh
      later_fixes: [docker-compose logs --tail 50 web]

- id: docker/dependency-without-healthcheck
  when:
    output: 'container (?<name>\S+) has no healthcheck configured'
  cause: depends_on waits for service_healthy, and {{ name }} has no healthcheck.
  fixes:
    - advice: 'Add a healthcheck to that service, or use condition: service_started.'
  examples:
    - command: docker compose up
      source: documented, Docker Compose 5.5.1 source
      output: 'dependency failed to start: container app-db-1 has no healthcheck configured'
      fix: Add a healthcheck to that service, or

- id: docker/variable-required
  when:
    output: '(?i)required variable "?(?<name>\w+)"? is missing a value'
  cause: The Compose file requires the variable {{ name }}.
  fixes:
    - run: cp .env.example .env && {{ command }}
      if: not exists('.env') and name in read('.env.example')
      advice: The example's values may be placeholders.
    - run: "{{ command.env(name, '<value>') }}"
  examples:
    - &variable-required
      command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'error while interpolating services.web.image: required variable A is missing a value: set it'
      fix: A=<value> docker-compose config -q
    - { <<: *variable-required, files: { .env.example: "A=1\n" }, fix: cp .env.example .env && docker-compose config -q }

- id: docker/undeclared-resource
  when:
    output:
      - 'refers to undefined (?<kind>volume|network|secret|config) "?(?<name>[^\s:"]+)'
      - Named (?<kind>volume) "(?<name>[^:"]+).* no declaration was found
      - uses an undefined (?<kind>network) "(?<name>[^"]+)
  cause: The {{ kind }} {{ name }} is used but not declared.
  fixes:
    - advice: 'Declare {{ name }} under the top-level {{ kind }}s: key of the Compose file{% if kind == ''volume'' %}, or write ./{{ name }} for a host folder{% endif %}.'
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'service "web" refers to undefined volume data: invalid compose project'
      fix: 'top-level volumes:'
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: Named volume "data:/data:rw" is used in service "web" but no declaration was found in the volumes section.'
      fix: 'Declare data under the top-level volumes: key of'
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: Service "web" uses an undefined network "backend"'
      fix: 'Declare backend under the top-level networks: key of'

- id: docker/service-without-image
  when:
    output: '(?i)service "?(?<name>[\w.-]+)"? has neither an image nor a build context'
  cause: 'The service {{ name }} has no image: or build: key.'
  fixes:
    - advice: 'Add one. If this is an override file, pass the base file first: -f compose.yaml -f OVERRIDE.'
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'service "web" has neither an image nor a build context specified: invalid compose project'
      fix: Add one. If this is an override

- id: docker/unknown-key
  when:
    output: '(?:\(root\) |ya?ml:  |(?<place>services\S*) )[Aa]dditional propert(?:y|ies) ''?(?<key>[\w.-]+)''?.* not allowed'
  cause: Compose does not know the key {{ key }} at this place.
  fixes:
    - advice: 'Put the services under a top-level services: key, and check the indentation of {{ key }}.'
      if: not place
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'validating /home/dev/app/compose.yaml:  additional properties ''web'' not allowed'
      fix: 'top-level services:'
  near_misses:
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'Unsupported config option for services.web: ''imge'''

- id: docker/project-name
  when:
    output:
      - 'invalid project name "(?<name>[^"]+)": must consist only of lowercase'
      - '^project name must not be empty'
  cause: A Compose project name takes only lowercase letters, digits, - and _.
  fixes:
    - run: "{{ command.replace(name, name | lower | sub('[^a-z0-9_-]+', '-')) }}"
      if: not command.has('down', 'rm', 'kill', 'stop')
    - run: '{{ command.env(''COMPOSE_PROJECT_NAME'', ''<name>'') }}'
      otherwise: true
  examples:
    - command: docker-compose -p My.App config
      source: captured, Docker Compose 5.5.1
      output: 'invalid project name "My.App": must consist only of lowercase alphanumeric characters, hyphens, and underscores as well as start with a letter or number'
      fix: docker-compose -p my-app config
    - command: docker compose up
      source: documented, Docker Compose 5.5.1 source
      output: project name must not be empty
      fix: COMPOSE_PROJECT_NAME=<name> docker compose up

- id: docker/detach-before-up
  when:
    output: 'unknown shorthand flag: ''d'' in -d'
    command: compose -d up
  cause: -d is an option of up, and goes after it.
  fixes:
    - run: '{{ command.drop(''-d'').after(''up'', ''-d'') }}'
  examples:
    - command: docker-compose -d up
      source: captured, Docker Compose 5.5.1
      output: 'unknown shorthand flag: ''d'' in -d'
      fix: docker-compose up -d

- id: docker/compose-timeout
  when:
    output: An HTTP request took too long to complete
  cause: The Docker daemon did not answer Compose within a minute.
  fixes:
    - run: "{{ command.env('COMPOSE_HTTP_TIMEOUT', '300') }}"
  examples:
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: An HTTP request took too long to complete. Retry with --verbose to obtain debug information.'
      fix: COMPOSE_HTTP_TIMEOUT=300 docker-compose up

- id: docker/network-changed
  when:
    output: Network "[^"]+" needs to be recreated
  cause: A network of this name exists with other settings.
  fixes:
    - advice: "Run docker compose down, which removes the project's containers, and then up. If another project made the network, mark it external: true."
  examples:
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: Network "app_default" needs to be recreated - option "com.docker.network.enable_ipv6" has changed'
      fix: Run docker compose down

- id: docker/compose-empty
  when:
    output: '^empty compose file|Top level object in ''\S+'' needs to be an object|^no service selected'
  cause: The Compose file has no service to run.
  fixes:
    - advice: 'Save the file with a services: section. Services that have profiles: need --profile NAME.'
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: empty compose file
      fix: 'Save the file with a services: section'

- id: docker/compose-yaml-malformed
  when:
    output: 'line (?<line>\d+): mapping key "(?<key>[^"]+)" already defined'
    command: \b(?:docker|podman)[ -](?:compose|stack)\b
  cause: The Compose file is not valid YAML near line {{ line }}.
  fixes:
    - advice: Merge the two {{ key }} entries into one.
  examples:
    - command: docker compose up
      source: captured, Docker Compose 5.5
      output: 'failed to parse /home/dev/app/compose.yaml: yaml: construct errors: line 1: line 4: mapping key "image" already defined at line 3'
      fix: Merge the two image entries
  near_misses:
    - command: docker compose up
      source: captured, Docker Compose 5.5
      output: 'go-yaml load error in parser (while parsing a block mapping) at L2.C3-L4.C4: did not find expected key'
