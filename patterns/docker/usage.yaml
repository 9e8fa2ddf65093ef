- id: docker/uppercase-name
  when:
    output: 'repository name (?:\((?<part>[^)]+)\) )?must be lowercase'
  let:
    name: '(output | capture(''(?:invalid (?:argument|tag)|parsing reference:) "([^"]+)"'')) or (command.operands | select(''matching'', ''^[^=]*'' ~ ((part or '''') | basename | escape_regex)) | select(''matching'', ''^[\\w./-]*[A-Z][\\w./:-]*$'') | first)'
  cause: Image names must be lowercase.
  fixes:
    - advice: 'Quote the path, as in -v "$(pwd)":/app: a space in it split the argument.'
      if: command.text is matching('(?i) (-v|--volume)[ =][$`][({]?pwd')
    - run: '{{ command.replace(name, name | lower) }}'
    - advice: Write the image name in lowercase, and quote any path with a space, which is otherwise read as the image.
      otherwise: true
  examples:
    - &uppercase-name
      command: docker build -t MyApp .
      source: captured, Docker 29.5
      output: 'invalid argument "MyApp" for "-t, --tag" flag: invalid reference format: repository name (library/MyApp) must be lowercase'
      fix: docker build -t myapp .
    - { <<: *uppercase-name, command: docker run -v $(pwd):/app node, output: 'docker: invalid reference format: repository name (library/Projects) must be lowercase', source: 'documented, in the wording of Docker 29.5', fix: 'Quote the path, as in -v "$(pwd)":/app: a' }
    - { <<: *uppercase-name, command: ./run.sh, output: 'docker: invalid reference format: repository name (library/Projects) must be lowercase', source: 'documented, in the wording of Docker 29.5', fix: 'Write the image name in lowercase, and quote' }

- id: docker/invalid-reference
  when:
    output: 'invalid reference format\.?$'
  let:
    url: command.operands | select('matching', '^https?://') | first
  cause: What Docker read as the image name is not of the form name:tag.
  fixes:
    - run: '{{ command.replace(url, url | sub(''^https?://'', '''')) }}'
    - advice: Retype the long dash as two hyphens (--).
      if: command.text is matching('[–—]')
    - advice: Look for an empty variable in the name or tag, an unquoted path with a space ("$(pwd)"), or a space after a line's backslash.
      otherwise: true
  examples:
    - &invalid-reference
      command: docker pull https://example.com/a
      source: captured, Docker 29.5
      output: invalid reference format
      fix: docker pull example.com/a
    - { <<: *invalid-reference, command: docker run –rm nginx, fix: Retype the long dash as two hyphens }
    - { <<: *invalid-reference, command: docker pull app:$TAG, fix: Look for an empty variable in the name }

- id: docker/build-context-missing
  when:
    output: '["'']docker (?:buildx |image |builder )?build["''] requires (?:exactly )?1 argument'
  cause: docker build takes exactly one context folder, usually a dot at the end.
  fixes:
    - run: '{{ command.append(''.'') }}'
      if: not command.has('.')
    - advice: Quote values with spaces, retype any long dash as a hyphen, and check that no variable is empty.
      otherwise: true
  examples:
    - &build-context-missing
      command: docker build -t app
      source: captured, Docker 29.5
      output: 'docker: ''docker build'' requires 1 argument'
      fix: docker build -t app .
    - { <<: *build-context-missing, command: docker build -t my app ., fix: 'Quote values with spaces, retype any long dash' }

- id: docker/exec-without-command
  when:
    output: '["'']docker (?:container )?exec["''] requires at least 2 arguments'
  cause: docker exec needs a container and a command to run in it.
  fixes:
    - run: '{{ command.append(''sh'') }}'
      if: command.has('exec') and command.operands | length == 2 and '$' not in command.text
    - advice: Give both; if the container comes from $(docker ps -q), check that one is running.
      otherwise: true
  examples:
    - &exec-without-command
      command: docker exec web
      source: captured, Docker 29.5
      output: 'docker: ''docker exec'' requires at least 2 arguments'
      fix: docker exec web sh
    - { <<: *exec-without-command, command: docker exec $(docker ps -q), fix: Give both; if the container comes from $(docker }

- id: docker/empty-list
  when:
    output: '["'']docker (?<verb>[a-z ]+)["''] requires at least 1 argument'
    command: '\$\(|`|xargs'
  cause: The inner command listed nothing, so docker {{ verb }} had nothing to act on.
  fixes:
    - advice: Nothing needs doing. In a script, pipe the list to xargs -r docker {{ verb }}, which skips an empty one.
  examples:
    - command: docker rm $(docker ps -aq)
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: ''docker rm'' requires at least 1 argument'
      fix: Nothing needs doing. In a script, pipe

- id: docker/env-file-malformed
  when:
    output:
      - '(?:poorly formatted environment|invalid env file \(\S+\)): variable ''(?<name>[^'']*)'' (?:contains|has) white ?spaces'
      - 'failed to read \S+: line \d+: (?:key cannot contain a space|unexpected character|unterminated quoted value)'
  cause: The env file has a line that is not plain NAME=value.
  fixes:
    - advice: 'Write each line of the .env file as NAME=value, with no export and no space in the name; start comments with #.'
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'failed to read /home/dev/app/.env: line 1: key cannot contain a space'
      fix: Write each line of the .env file
    - command: docker run --env-file .env app
      source: captured, Docker CLI 28.2.2
      output: 'docker: invalid env file (.env): variable ''A B'' contains whitespaces'
      fix: Write each line of the .env file as

- id: docker/env-file-missing
  when:
    output:
      - '(?i)env file (?<file>\S+) not found'
      - '(?i)couldn''t find env file: (?<file>\S+)'
      - '^(?:docker: (?:--env-file: )?open|Failed to load) (?<file>\S*\.env[\w.]*): .*no such file'
  let:
    found: glob(relative(file) ~ '.*') | select('matching', '(example|sample|template|dist)$') | first
  cause: The env file {{ relative(file) }} does not exist.
  fixes:
    - run: cp {{ found }} {{ relative(file) }} && {{ command }}
      if: not failed_in_container and file is not matching('prod|stag')
      advice: The example's values may be placeholders.
    - run: cp .env.example {{ relative(file) }} && {{ command }}
      if: not found and exists('.env.example') and not failed_in_container and file is not matching('prod|stag')
      advice: The example's values may be placeholders.
    - advice: Create it, usually with cp .env.example {{ relative(file) }}, or correct the env_file path.
      otherwise: true
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'env file /home/dev/app/.env not found: stat /home/dev/app/.env: no such file or directory'
      files: { .env.example: '' }
      fix: cp .env.example .env && docker-compose config -q
    - command: docker-compose --env-file dev.env config
      source: captured, Docker Compose 5.5.1
      output: 'couldn''t find env file: /home/dev/app/dev.env'
      files: { .env.example: '' }
      fix: cp .env.example dev.env && docker-compose --env-file dev.env config
    - command: docker run --env-file .env app
      source: captured, Docker CLI 28.2.2
      output: 'docker: open .env: no such file or directory'
      fix: Create it, usually with cp .env.example .env, or

- id: docker/rm-with-restart
  when:
    output: '(?i)conflicting options: (?:cannot specify both )?--restart and --rm'
  cause: A container cannot both restart and be removed on exit.
  fixes:
    - run: '{{ command.drop(''--rm'') }}'
  examples:
    - command: docker run --rm --restart always nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Conflicting options: --restart and --rm.'
      fix: docker run --restart always nginx

- id: docker/save-to-terminal
  when:
    output: '(?i)cowardly refusing to save to a terminal'
  cause: The archive needs a file to go to.
  fixes:
    - run: "{{ command.append('-o', '<file>' if exists('image.tar') else 'image.tar') }}"
  examples:
    - command: docker save app
      source: captured, Docker 29.5
      output: cowardly refusing to save to a terminal. Use the -o flag or redirect
      fix: docker save app -o image.tar
    - command: docker save app
      source: captured, Docker 29.5
      files: {image.tar: ''}
      output: cowardly refusing to save to a terminal. Use the -o flag or redirect
      fix: docker save app -o <file>

- id: docker/load-without-input
  when:
    output: requested load from stdin, but stdin is empty|["']docker load["'] accepts no arguments
  cause: docker load reads its archive from -i or from standard input.
  fixes:
    - run: '{{ command.after(''load'', ''-i'') if command.operands | length > 1 else command.append(''-i'', ''<archive>'') }}'
  examples:
    - command: docker load
      source: captured, Docker 29.5
      output: requested load from stdin, but stdin is empty
      fix: docker load -i <archive>

- id: docker/load-exported-archive
  when:
    output: 'docker-import-\d+/\S*json: no such file or directory'
  cause: The archive came from docker export, which docker load does not read.
  fixes:
    - run: '{{ docker }} import {{ command.value(''-i'', ''--input'') or ''<archive>'' }} <name>'
  examples:
    - command: docker load -i app.tar
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'open /var/lib/docker/tmp/docker-import-94806915/bin/json: no such file or directory'
      fix: docker import app.tar <name>

- id: docker/copy-without-container
  when:
    output: '^must specify at least one container source'
  cause: One side of docker cp must name a container.
  fixes:
    - advice: Write the container's side as CONTAINER:PATH, such as docker cp app.conf web:/etc/.
  examples:
    - command: docker cp a b
      source: captured, Docker 29.5
      output: must specify at least one container source
      fix: Write the container's side as CONTAINER:PATH, such

- id: docker/port-malformed
  when:
    output: '(?i)(?:invalid (?:hostPort|containerPort)|no port specified): (?<value>\S*)'
  cause: A port mapping is not of the form HOST:CONTAINER.
  fixes:
    - advice: Write it like 8080:80, with numbers up to 65535, and set any variable that it uses in .env.
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: 'no port specified: :<empty>'
      fix: Write it like 8080:80, with numbers up

- id: docker/memory-without-unit
  when:
    output: Minimum memory limit allowed is \dMB
  let:
    size: command.value('-m', '--memory')
  cause: A memory limit without a unit counts in bytes.
  fixes:
    - run: '{{ command.replace(size, size ~ ''m'') }}'
      if: size is matching('^\\d+$')
    - advice: Give it a unit, such as 512m.
      otherwise: true
  examples:
    - &memory-without-unit
      command: docker run -m 512 nginx
      exit: 125
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Minimum memory limit allowed is 6MB.'
      fix: docker run -m 512m nginx
    - { <<: *memory-without-unit, command: docker compose up, fix: 'Give it a unit, such as 512m' }

- id: docker/subcommand-left-out
  when:
    output: '^unknown (?:shorthand )?flag: (?:''\w'' in )?(?<option>-[\w-]+)'
    command: '^(?:sudo )?docker (?<first>--rm|-it|-d|-a) '
  rank: general
  cause: '{{ option }} belongs after the subcommand.'
  fixes:
    - run: '{{ command.drop(first).after(command.subcommand, first) }}'
      if: command.subcommand in ['run', 'exec', 'ps', 'logs']
    - run: '{{ command.insert(''run'') }}'
      otherwise: true
  examples:
    - &subcommand-left-out
      command: docker --rm nginx
      exit: 125
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'unknown flag: --rm'
      fix: docker run --rm nginx
    - { <<: *subcommand-left-out, command: docker --rm run nginx, fix: docker run --rm nginx }
