# Words and options that people expect Docker's command line to have.

- id: docker/option-misspelt
  when:
    output:
      - '^unknown flag: (?<option>--[\w-]+)'
      - '^unknown shorthand flag: ''\w'' in -\w+'
    program: docker
  let:
    spellings: dictionary('pkg/docker-options')
    typed: option or command.args | select('in', spellings) | first
  cause: Docker spells {{ typed }} as {{ spellings[typed] }}.
  fixes:
    - run: '{{ command.replace(typed, spellings[typed]) }}'
      if: typed in spellings and command.has('run', 'create', 'exec')
  examples:
    - &option-misspelt
      command: docker run --port 80:80 nginx
      exit: 125
      source: captured, Docker CLI 28.2.2
      output: 'unknown flag: --port'
      fix: docker run --publish 80:80 nginx
    - { <<: *option-misspelt, command: docker run -it -rm ubuntu, output: "unknown shorthand flag: 'r' in -rm", fix: docker run -it --rm ubuntu }

- id: docker/terminal-option-of-run
  when:
    output: "^unknown shorthand flag: '[it]' in -(?:it|ti|t)$"
    program: docker
    if: command.has('start', 'attach')
  let:
    typed: command.args | select('in', ['-it', '-ti']) | first
  cause: A container gets its terminal when it is created, so only run and exec take {{ typed }}.
  fixes:
    - run: "{{ command.replace(typed, '-ai') if command.has('start') else command.drop(typed) }}"
  examples:
    - &terminal-option-of-run
      command: docker start -it web
      exit: 125
      source: captured, Docker CLI 28.2.2
      output: "unknown shorthand flag: 't' in -t"
      fix: docker start -ai web
    - { <<: *terminal-option-of-run, command: docker attach -it web, output: "unknown shorthand flag: 'i' in -it", fix: docker attach web }

- id: docker/subcommand-habit
  when:
    output:
      - '^docker: unknown command: docker (?<word>ls|list|up|down|ssh|shell)$|^docker: ''(?<old>ls|list|up|down|ssh|shell)'' is not a docker command'
      - "^unknown shorthand flag: '[ad]' in -[ad]$"
    program: docker
    if: command.args[0] in ['ls', 'list', 'up', 'down', 'ssh', 'shell']
  let:
    typed: command.args[0]
  cause: Docker has no command {{ typed }}.
  fixes:
    - run: "{{ command.replace(typed, 'ps') }}"
      if: typed in ['ls', 'list']
    - run: "{{ command.insert('compose') }}"
      if: typed in ['up', 'down']
    - run: "{{ command.replace(typed, 'exec', '-it').append('sh') }}"
      if: typed in ['ssh', 'shell'] and command.args | length == 2
  examples:
    - &subcommand-habit
      command: docker ls
      source: captured, Docker CLI 28.2.2
      output: 'docker: unknown command: docker ls'
      fix: docker ps
    - { <<: *subcommand-habit, command: docker up -d, exit: 125, output: "unknown shorthand flag: 'd' in -d", fix: docker compose up -d }
    - { <<: *subcommand-habit, command: docker ssh web, output: 'docker: unknown command: docker ssh', fix: docker exec -it web sh }

- id: docker/ps-with-argument
  when:
    output: '["'']docker (?:ps|container ls)["''] accepts no arguments'
  let:
    word: command.operands | last
  cause: docker ps takes only options.
  fixes:
    - run: "{{ command.replace(word, '-a') }}"
      if: word in ['a', 'all']
    - run: "{{ command.replace(word, '--filter', 'name=' ~ word) }}"
      if: word is matching('^\\w[\\w.-]+$') and word not in ['ps', 'ls', 'aux', 'list']
      otherwise: true
  examples:
    - &ps-with-argument
      command: docker ps all
      source: captured, Docker CLI 28.2.2
      output: "docker: 'docker ps' accepts no arguments"
      fix: docker ps -a
    - { <<: *ps-with-argument, command: docker ps web, fix: docker ps --filter name=web }

- id: docker/filter-without-key
  when:
    output: '^invalid argument "(?<word>\w[\w.-]*)" for "-f, --filter" flag: bad format of filter'
  cause: A filter is written as key=value.
  fixes:
    - run: "{{ command.replace(word, 'name=' ~ word) }}"
      if: command.has('ps', 'ls') and not command.has('image')
  examples:
    - command: docker ps --filter web
      exit: 125
      source: captured, Docker CLI 28.2.2
      output: 'invalid argument "web" for "-f, --filter" flag: bad format of filter (expected name=value)'
      fix: docker ps --filter name=web

- id: docker/format-field-unknown
  when:
    output: 'can''t evaluate field (?<field>Name|Port|Id|Label|Mount|Network) in type \*formatter\.[cC]ontainerContext'
  let:
    meant: "'ID' if field == 'Id' else field ~ 's'"
    format: command.value('--format')
  cause: docker ps calls that field {{ meant }}.
  fixes:
    - run: "{{ command.option('--format', format | sub('\\\\.' ~ field ~ '\\\\b', '.' ~ meant)) }}"
  examples:
    - command: docker ps --format '{{.Name}}'
      source: captured, Docker CLI 28.2.2
      output: 'failed to execute template: template: :1:2: executing "" at <.Name>: can''t evaluate field Name in type *formatter.ContainerContext'
      fix: docker ps --format '{{.Names}}'

- id: docker/tag-as-argument
  when:
    output: '["'']docker (?:image )?pull["''] requires (?:exactly )?1 argument'
  let:
    image: command.operands[-2]
    tag: command.operands[-1]
  cause: The tag follows the image's name after a colon.
  fixes:
    - run: "{{ command.drop(tag).replace(image, image ~ ':' ~ tag) }}"
      if: command.operands | length == 3 and image != 'pull' and ':' not in image and tag is matching('^(?:v?\\d[\\w.-]*|latest)$')
  examples:
    - command: docker pull ubuntu 22.04
      source: captured, Docker CLI 28.2.2
      output: "docker: 'docker pull' requires 1 argument"
      fix: docker pull ubuntu:22.04

- id: docker/run-without-image
  when:
    output: '["'']docker (?:container )?run["''] requires at least 1 argument'
    if: command.args | length > 1 and command.text is not matching('[$`]')
  cause: After its options, docker run needs the image to run.
  fixes:
    - run: "{{ command.append('<image>') }}"
  examples:
    - command: docker run -p 8080:80
      source: captured, Docker CLI 28.2.2
      output: "docker: 'docker run' requires at least 1 argument"
      fix: docker run -p 8080:80 <image>

- id: docker/detach-taken-for-file
  when:
    output: '(?:stat|open) \S*/-d: no such file or directory'
    command: 'compose -f -d \S+ up'
  cause: -f took -d for the name of the Compose file; -d goes after up.
  fixes:
    - run: "{{ command.drop('-d').after('up', '-d') }}"
  examples:
    - command: docker-compose -f -d compose.dev.yml up
      source: documented, as printed in AnimeshRy/containers-fso
      output: 'stat /home/dev/app/-d: no such file or directory'
      fix: docker-compose -f compose.dev.yml up -d
