- id: docker/name-in-use
  when:
    output: '(?:container name|The name) \\?"/?(?<name>[\w.-]+)\\?" is already in use'
  cause: A container named {{ name }} already exists.
  fixes:
    - run: '{{ docker }} start {{ name }}'
      if: command.has('run') and 'compose' not in command.text
      advice: Starts the old container, with its old image and options.
    - run: "{{ docker }} rename {{ name }} {{ name ~ '-old' }} && {{ command }}"
      advice: Keeps the old container, and its ports if it is running.
    - advice: Or remove it with docker rm -f {{ name }}, which loses whatever it holds outside named volumes.
  examples:
    - command: docker run --name web nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "1a2b3c". You have to remove (or rename) that container to be able to reuse that name.'
      fix: docker start web
      later_fixes: [docker rename web web-old && docker run --name web nginx, Or remove it with docker rm -f web]
    - command: docker --context prod run --name web nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "1a2b3c". You have to remove (or rename) that container to be able to reuse that name.'
      fix: docker --context prod start web
      later_fixes: [docker --context prod rename web web-old && docker --context prod run --name web nginx, Or remove it with docker rm -f web]
    - command: sudo DOCKER_HOST=ssh://example.com docker run -c 512 --name web nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "1a2b3c". You have to remove (or rename) that container to be able to reuse that name.'
      fix: sudo DOCKER_HOST=ssh://example.com docker start web
      later_fixes: [sudo DOCKER_HOST=ssh://example.com docker rename web web-old && sudo DOCKER_HOST=ssh://example.com docker run -c 512 --name web nginx, Or remove it with docker rm -f web]
    - command: docker compose up
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "1a2b3c". You have to remove (or rename) that container to be able to reuse that name.'
      fix: docker rename web web-old && docker compose up

- id: docker/port-taken
  when:
    output:
      - 'Bind for \S*:(?<port>\d+) failed: port is already allocated'
      - '(?i)(?:starting userland proxy|ports are not available|rootlessport).*:(?<port>\d+)(?: failed)?: (?:bind: )?(?:address already in use|Only one usage|port is already)'
      - 'failed to bind host port (?:for )?[\d.]+:(?<port>\d+)\S*: address already in use'
  rank: root
  let:
    mapping: 'command.args | select(''matching'', ''^'' ~ port ~ '':\\d'') | first'
    next: free_port(port)
  cause: Host port {{ port }} is already taken by another container or program.
  fixes:
    - run: '{{ command.replace(mapping, mapping | sub(''^\\d+'', next | string)) }}'
      advice: Publishes on a different host port.
    - run: '{{ docker }} ps --filter publish={{ port }}'
      if: "'already allocated' in output"
      advice: Then stop that container, or change the host port.
    - run: '{{ sudo }} lsof -i :{{ port }}'
      if: '''already allocated'' not in output'
      advice: Stop that program, or change the host port in the mapping.
  examples:
    - command: docker run -p 48080:80 nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: driver failed programming external connectivity on endpoint web: Bind for 0.0.0.0:48080 failed: port is already allocated.'
      fix: docker run -p 48081:80 nginx
      later_fixes: [docker ps --filter publish=48080]
    - command: docker compose up
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: driver failed programming external connectivity on endpoint web: Error starting userland proxy: listen tcp4 0.0.0.0:5432: bind: address already in use'
      fix: sudo lsof -i :5432
    - command: docker start web
      source: documented, winboat-org/winboat#29
      output: 'Error response from daemon: failed to set up container networking: driver failed programming external connectivity on endpoint web (1a2b3c): failed to bind host port for 0.0.0.0:8080:172.18.0.2:80/tcp: address already in use'
      fix: sudo lsof -i :8080

- id: docker/port-reserved
  when:
    output: '(?i)ports are not available: .*bind: An attempt was made to access a socket in a way forbidden'
  cause: Windows has reserved this port for Hyper-V.
  fixes:
    - advice: As administrator, run net stop winnat and net start winnat, or publish a different host port.
  examples:
    - command: docker compose up
      source: documented, msemn/bd-infra#6
      output: 'Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:3000 -> 0.0.0.0:0: listen tcp 0.0.0.0:3000: bind: An attempt was made to access a socket in a way forbidden by its access permissions.'
      fix: As administrator, run net stop winnat and

- id: docker/privileged-port
  when:
    output: 'cannot expose privileged port (?<port>\d+)'
  let:
    mapping: command.args | select('matching', '^' ~ port ~ ':\\d') | first
  cause: A rootless container may not publish port {{ port }}.
  fixes:
    - run: '{{ command.replace(mapping, mapping | sub(''^\\d+'', (port | int + 8000) | string)) }}'
      advice: Publishes on a different host port.
    - advice: Publish a host port from 1024 up, or open low ports to every user with sudo sysctl net.ipv4.ip_unprivileged_port_start={{ port }}.
  examples:
    - command: podman run -p 80:80 nginx
      source: documented, Podman 5.8.2 source
      output: 'Error: rootlessport cannot expose privileged port 80, you can add ''net.ipv4.ip_unprivileged_port_start=80'' to /etc/sysctl.conf (currently 1024), or choose a larger port number (>= 1024): listen tcp 0.0.0.0:80: bind: permission denied'
      fix: podman run -p 8080:80 nginx
      later_fixes: ['Publish a host port from 1024 up, or']

- id: docker/no-such-image
  when:
    output:
      - '(?:daemon|Error): No such image: (?<name>\S+)'
      - 'Error: (?<name>\S+): image not known'
  cause: There is no local image {{ name }}.
  fixes:
    - run: '{{ docker }} images'
      advice: Use one of these, or pull or build the image first.
  examples:
    - command: docker tag app acme/app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: No such image: app:latest'
      fix: docker images
    - command: podman tag app acme/app
      source: documented, Podman 5.4.2 source
      output: 'Error: app: image not known'
      fix: podman images

- id: docker/container-stopped
  when:
    output:
      - 'daemon: [Cc]ontainer (?<id>\S+) is not running'
      - can only create exec sessions on running containers
  let:
    name: ((id | capture('^(\\w{12})\\w{20}')) or id) if id else command.operands[1]
  cause: The container is not running.
  fixes:
    - run: '{{ docker }} start {{ name }} && {{ command }}'
      if: command.has('exec') and command.name in ['docker', 'podman']
    - run: '{{ docker }} logs --tail 50 {{ name }}'
  examples:
    - command: docker exec web ls
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: container 3f01d32652ec15de41542389585ab89e467368a2062fc645864958656b4c0880 is not running'
      fix: docker start 3f01d32652ec && docker exec web ls
    - command: docker kill web
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: container 3f01d32652ec15de41542389585ab89e467368a2062fc645864958656b4c0880 is not running'
      fix: docker logs --tail 50 3f01d32652ec
    - command: podman exec web ls
      source: documented, Podman 5.4.2 source
      output: 'Error: can only create exec sessions on running containers: container state improper'
      fix: podman start web && podman exec web ls
      later_fixes: [podman logs --tail 50 web]

- id: docker/container-paused
  when:
    output: '[Cc]ontainer (?<name>\S+) is paused, unpause the container'
  cause: The container is paused.
  fixes:
    - run: '{{ docker }} unpause {{ name }} && {{ command }}'
  examples:
    - command: docker exec web ls
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: Container web is paused, unpause the container before exec'
      fix: docker unpause web && docker exec web ls

- id: docker/remove-running
  when:
    output:
      - 'You cannot remove a running container (?<name>\w+)'
      - 'cannot remove container "/?(?<name>[^"]+)": container is running'
      - 'cannot remove container (?<name>\w+) as it is running'
  cause: The container is still running.
  fixes:
    - run: '{{ docker }} stop {{ name }} && {{ command }}'
      if: command.subcommand == 'rm' and command.operands | length == 2 and command.text is not matching('[$`]|xargs')
    - advice: If it should go too, stop it first with docker stop {{ name[:12] if name is matching('^[0-9a-f]{64}$') else name }}.
      otherwise: true
  examples:
    - command: docker rm web
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: cannot remove container "/web": container is running: stop the container before removing or force remove'
      fix: docker stop web && docker rm web
    - command: docker rm $(docker ps -aq)
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: cannot remove container "/web": container is running: stop the container before removing or force remove'
      fix: If it should go too
    - command: docker rm web
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: You cannot remove a running container 3f01d32652ec. Stop the container before attempting removal or force remove'
      fix: docker stop 3f01d32652ec && docker rm web
    - command: podman rm web
      source: documented, Podman 5.4.2 source
      output: 'Error: cannot remove container 3f01d32652ec as it is running - running or paused containers cannot be removed without force: container state improper'
      fix: podman stop 3f01d32652ec && podman rm web

- id: docker/image-in-use
  when:
    output:
      - 'image is being used by (?:stopped|running) container (?<id>\w+)'
      - 'container (?<id>\w+) is using its referenced image'
      - '(?i)image used by (?<id>\w+): image is in use by a container'
  cause: The container {{ id }} still uses this image.
  fixes:
    - run: '{{ docker }} ps -a --filter id={{ id }}'
    - advice: If that container and its files can go, remove it with docker rm -f {{ id[:12] }}, and then the image.
  examples:
    - command: docker rmi 9c7a54a9a43c
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: conflict: unable to delete 9c7a54a9a43c (must be forced) - image is being used by stopped container 1a2b3c4d5e6f'
      fix: docker ps -a --filter id=1a2b3c4d5e6f
      later_fixes: [If that container and its files can go]
    - command: docker rmi app
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: conflict: unable to remove repository reference "app" (must force) - container 1a2b3c4d5e6f is using its referenced image 9c7a54a9a43c'
      fix: docker ps -a --filter id=1a2b3c4d5e6f
    - command: podman rmi app
      source: documented, Podman 5.4.2 source
      output: 'Error: image used by 1a2b3c4d5e6f: image is in use by a container'
      fix: podman ps -a --filter id=1a2b3c4d5e6f

- id: docker/image-has-other-names
  when:
    output: 'unable to delete (?<id>\w+) \(\w+ be forced\) - image (?:is referenced in|has dependent child)'
  cause: Other tags or images still refer to {{ id }}.
  fixes:
    - run: '{{ docker }} images -a'
      advice: Remove each name of {{ id }} with docker rmi REPOSITORY:TAG, child images first.
  examples:
    - command: docker rmi 9c7a54a9a43c
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: conflict: unable to delete 9c7a54a9a43c (must be forced) - image is referenced in multiple repositories'
      fix: docker images -a

- id: docker/volume-in-use
  when:
    output: 'volume is in use - \[(?<ids>[\w, ]+)\]'
  let:
    containers: 'ids | captures(''(\\w{12})\\w*'')'
  cause: A container, perhaps a stopped one, still uses this volume.
  fixes:
    - run: '{{ docker }} ps -a --filter id={{ containers | first }}'
    - advice: If the container and its files can go, remove it with docker rm -f {{ containers | join(' ') }}, and then the volume.
  examples:
    - command: docker volume rm data
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: remove data: volume is in use - [3f01d32652ec15de41542389585ab89e467368a2062fc645864958656b4c0880]'
      fix: docker ps -a --filter id=3f01d32652ec
      later_fixes: [If the container and its files can go]

- id: docker/stop-denied
  when:
    output: '(?i)cannot (?:stop|kill|restart) container: .*permission denied'
  cause: A stale AppArmor profile, often from the Docker snap, blocks signals to the container.
  fixes:
    - advice: Reboot, or run sudo aa-remove-unknown, which also unloads the profiles that confine snaps and running containers.
  examples:
    - command: docker stop web
      source: documented, canonical/docker-snap#272
      output: 'Error response from daemon: cannot stop container: web: permission denied'
      fix: sudo aa-remove-unknown

- id: docker/no-terminal
  when:
    output:
      - the input device is not a TTY
      - cannot attach stdin to a TTY-enabled container because stdin is not a terminal
  cause: The command asks for a terminal (-t), but its input is not one.
  fixes:
    - run: '{{ command.after(''exec'', ''-T'') or command.after(''run'', ''-T'') }}'
      if: '''compose'' in command.text'
    - run: '{{ command.replace(''-it'', ''-i'') or command.replace(''-ti'', ''-i'') or command.drop(''-t'', ''--tty'') }}'
      if: '''compose'' not in command.text and command.name in [''docker'', ''podman'']'
    - advice: Use -i in place of -it for docker run and exec, and add -T for docker compose.
      otherwise: true
  examples:
    - &no-terminal
      command: docker exec -it db psql < dump.sql
      source: documented, Docker 20.10.24 source
      output: the input device is not a TTY
      fix: docker exec -i db psql < dump.sql
    - { <<: *no-terminal, command: make shell, fix: Use -i in place of -it for docker }
    - command: docker compose exec db psql < dump.sql
      source: documented, Docker Compose 5.5.1 source
      output: cannot attach stdin to a TTY-enabled container because stdin is not a terminal
      fix: docker compose exec -T db psql < dump.sql

- id: docker/program-not-in-image
  when:
    output:
      - 'exec: \\?"(?<name>[^"\\]+)\\?": (?:executable file not found in \$PATH|stat \S.*: no such file or directory)'
      - 'crun: executable file `(?<name>[^`]+)` not found'
    also:
      - 'OCI runtime|container process|crun:'
    if: name is not matching('^-')
  rank: root
  cause: The container has no program called {{ name }}.
  fixes:
    - run: '{{ command.replace(name, ''sh'') }}'
      if: name is matching('(^|/)(bash|zsh)$')
    - run: '{{ command.replace(name, ''sh'', ''-c'', name) }}'
      if: ''' '' in name'
    - run: '{{ command.replace(''mongo'', ''mongosh'') }}'
      if: name == 'mongo'
    - run: '{{ command.replace(''mysql'', ''mariadb'') }}'
      if: name == 'mysql'
    - advice: The image has no shell, as scratch and distroless ones do not. Run such steps in an earlier stage and COPY the result, or look inside with docker debug.
      if: name in ['sh', '/bin/sh']
    - advice: Install or COPY it in the Dockerfile, or correct the path in CMD or ENTRYPOINT. Check that no volume hides it.
      otherwise: true
  examples:
    - &program-not-in-image
      command: docker exec -it web bash
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown'
      fix: docker exec -it web sh
    - { <<: *program-not-in-image, command: docker exec web 'ls -l', output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "ls -l": executable file not found in $PATH: unknown', source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: docker exec web sh -c 'ls -l' }
    - { <<: *program-not-in-image, command: docker exec -it db mongo, output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "mongo": executable file not found in $PATH: unknown', source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: docker exec -it db mongosh }
    - { <<: *program-not-in-image, command: docker exec -it db mysql, output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "mysql": executable file not found in $PATH: unknown', source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: docker exec -it db mariadb }
    - command: podman run app serve
      source: documented, crun 1.21 source
      output: 'Error: crun: executable file `serve` not found in $PATH: No such file or directory'
      fix: Install or COPY it in the Dockerfile, or
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'OCI runtime create failed: container_linux.go:348: starting container process caused "exec: \"/bin/sh\": stat /bin/sh: no such file or directory": unknown'
      fix: The image has no shell

- id: docker/entrypoint-not-executable
  when:
    output: 'container process.*exec: \\?"(?<file>[^"\\]+)\\?": permission denied'
  rank: root
  let:
    local: find_down(file | basename) | only
  cause: '{{ file }} is not executable inside the image.'
  fixes:
    - run: chmod +x {{ local }} && {{ command.after('up', '--build') }}
    - advice: Run chmod +x on the script and rebuild, or add RUN chmod +x {{ file }} after its COPY in the Dockerfile.
  examples:
    - &entrypoint-not-executable
      command: docker run app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/entrypoint.sh": permission denied: unknown'
      fix: Run chmod +x on the script and
    - { <<: *entrypoint-not-executable, command: docker compose up, files: { entrypoint.sh: '' }, fix: chmod +x entrypoint.sh && docker compose up --build }

- id: docker/wrong-architecture
  when:
    output:
      - '^exec \S+: exec format error'
      - exec user process caused:? "?exec format error
      - 'exec container process .*: Exec format error'
  cause: 'The image is for another CPU architecture, or its script has no #! line.'
  fixes:
    - run: sudo apt install qemu-user-static && {{ command }}
      advice: Emulates the base image's CPU, slowly.
      if: which('apt') and command.name in ['docker', 'podman'] and output is matching('did not complete successfully|returned a non-zero code')
    - advice: 'Use an image for this machine, with --platform or another FROM, or add #!/bin/sh to the script. To emulate: docker run --privileged --rm tonistiigi/binfmt --install all'
  examples:
    - command: docker run app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'exec /usr/local/bin/docker-entrypoint.sh: exec format error'
      fix: Use an image for this machine, with --platform
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        standard_init_linux.go:190: exec user process caused "exec format error"
        The command '/bin/sh -c apt-get update' returned a non-zero code: 1
      fix: sudo apt install qemu-user-static && docker build .
    - command: podman run app
      source: documented, crun 1.21 source
      output: 'exec container process `/bin/sh`: Exec format error'
      fix: Use an image for this machine, with --platform

- id: docker/entrypoint-interpreter
  when:
    output:
      - '^exec (?<file>[/.]\S+): no such file or directory'
      - exec user process caused:? "?no such file or directory
  let:
    local: find_down(file | basename) | only
  cause: The entrypoint's interpreter or loader is missing in the image.
  fixes:
    - run: perl -pi -e 's/\r$//' {{ local }}
      advice: It has CRLF line endings. Then build the image again.
      if: read(local) is matching('\\A#!.*\\r')
    - advice: 'Convert the script from CRLF line endings to LF (dos2unix) and rebuild. On Alpine, its shebang must be #!/bin/sh, not bash.'
      if: 'not file or file is matching(''\\.sh$|entry|start'')'
    - advice: Build the binary statically (CGO_ENABLED=0) or on the same libc as the image. For a script, convert CRLF line endings to LF.
  examples:
    - &entrypoint-interpreter
      command: docker run app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'exec /entrypoint.sh: no such file or directory'
      fix: CRLF line endings
      later_fixes: [Build the binary statically]
    - { <<: *entrypoint-interpreter, files: { entrypoint.sh: "#!/bin/sh\r\n" }, fix: perl -pi -e 's/\r$//' entrypoint.sh, later_fixes: [] }
    - command: docker run app
      source: documented, Kong/docker-kong#157
      output: 'standard_init_linux.go:190: exec user process caused "no such file or directory"'
      fix: Convert the script from CRLF line endings to

- id: docker/no-command
  when:
    output: 'daemon: [Nn]o command specified'
  cause: The image has no CMD or ENTRYPOINT, as after docker import.
  fixes:
    - run: "{{ command.append('<command>') }}"
      advice: For a docker save archive, use docker load, which keeps them.
  examples:
    - command: docker run app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: Error response from daemon: no command specified'
      fix: docker run app <command>

- id: docker/user-missing
  when:
    output: 'unable to find user (?<name>[^\s:]+): no matching entries in passwd file'
  cause: The image has no user {{ name }}.
  fixes:
    - advice: Create it before the USER line (RUN useradd {{ name }}, or adduser -D on Alpine), or give a numeric uid.
  examples:
    - command: docker run -u app alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: unable to find user app: no matching entries in passwd file.'
      fix: or adduser -D on Alpine), or

- id: docker/killed-for-memory
  when:
    output:
      - 'did not complete successfully: (?:exit code: 137|cannot allocate memory)'
      - 'returned a non-zero code: 137'
      - '^\S+ exited with code 137$'
    unless:
      - Gracefully stopping|Aborting on container exit
  rank: general
  beats: [system/killed-for-memory]
  cause: The container was killed, most likely for running out of memory.
  fixes:
    - advice: 'Raise the memory limit (Docker Desktop: Settings > Resources; colima start --memory 8; --memory or mem_limit), or run fewer jobs at once.'
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      output: |
        #7 0.281 Killed
        ERROR: failed to build: failed to solve: process "/bin/sh -c ./build.sh" did not complete successfully: exit code: 137
      fix: 'Raise the memory limit (Docker Desktop: Settings'
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Killed
        The command '/bin/sh -c make' returned a non-zero code: 137
      fix: Raise the memory limit
    - command: docker compose up
      source: documented, Docker Compose 5.5.1 source
      output: web-1 exited with code 137
      fix: Raise the memory limit
  near_misses:
    - command: docker compose up
      output: "Gracefully stopping... (press Ctrl+C again to force)\nweb-1 exited with code 137"

- id: docker/option-after-image
  when:
    output: 'exec: \\?"(?<option>--?[a-z][\w-]*)\\?": executable file not found'
  beats: [docker/program-not-in-image]
  cause: Docker options go before the image name; all after it is the container's command.
  fixes:
    - run: '{{ command.drop(option).after(''run'', option | flag) }}'
      if: option in ['-d', '-it', '-ti', '--rm', '-i', '-t', '--privileged']
    - run: "{{ command.replace('-c', 'sh', '-c') }}"
      if: option == '-c' and command.args[-2] == '-c'
      advice: The image has no shell as its entrypoint.
    - advice: Move {{ option }} and its value before the image name.
      otherwise: true
  examples:
    - &option-after-image
      command: docker run nginx -p 80:80
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "-p": executable file not found in $PATH: unknown'
      fix: before the image name
    - { <<: *option-after-image, command: docker run nginx -d, output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "-d": executable file not found in $PATH: unknown', source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: docker run -d nginx }
    - command: docker run acme/builder -c 'make all'
      exit: 127
      source: documented, as printed in koalaman/shellcheck
      output: 'docker: Error response from daemon: oci runtime error: container_linux.go:265: starting container process caused "exec: \"-c\": executable file not found in $PATH".'
      fix: docker run acme/builder sh -c 'make all'

- id: docker/name-invalid
  when:
    output: 'Invalid container name \((?<name>[^)]*)\), only'
  cause: A container name takes only letters, digits, _, . and -.
  fixes:
    - run: '{{ command.replace(name, name | sub(''[^\\w.-]+'', ''-'')) }}'
    - advice: Give --name a plain word, before the image name.
      otherwise: true
  examples:
    - &name-invalid
      command: docker run --name my/app nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Invalid container name (my/app), only [a-zA-Z0-9][a-zA-Z0-9_.-] are allowed.'
      fix: docker run --name my-app nginx
    - { <<: *name-invalid, command: docker compose up, fix: 'Give --name a plain word, before the image name' }

- id: docker/workdir-relative
  when:
    output: the working directory '(?<folder>[^']+)' is invalid, it needs to be an absolute path
  cause: -w takes an absolute path inside the container.
  fixes:
    - run: "{{ command.replace(folder, '/' ~ folder) }}"
      if: folder is matching('^\\w[\\w/.-]*$') and command.args | select('eq', folder) | list | length == 1
    - advice: Write it from the root, as in -w /app. In Git Bash, set MSYS_NO_PATHCONV=1.
      otherwise: true
  examples:
    - &workdir-relative
      command: docker run -w app node
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: the working directory ''app'' is invalid, it needs to be an absolute path.'
      fix: docker run -w /app node
    - { <<: *workdir-relative, command: docker compose up, fix: 'Write it from the root, as in -w' }

- id: docker/workdir-gone
  when:
    output: current working directory is outside of container mount namespace root
  cause: The container's mounted folder was deleted or replaced on the host.
  fixes:
    - run: '{{ docker }} restart <container> && {{ command }}'
      advice: It then mounts the new folder.
  examples:
    - command: docker exec web ls
      source: documented, runc 1.4.1 source
      output: 'OCI runtime exec failed: exec failed: unable to start container process: current working directory is outside of container mount namespace root -- possible container breakout detected: unknown'
      fix: docker restart <container> && docker exec web ls

- id: docker/removal-stuck
  when:
    output:
      - 'removal of container \S+ is already in progress|container is marked for removal and cannot be started|tried to kill container, but did not receive an exit event'
      - failed to remove root filesystem.*device or resource busy
  cause: The container is stuck part of the way through stopping or removal.
  fixes:
    - advice: Wait a moment. If it stays, restart Docker ({{ 'Docker Desktop' if machine.macos else 'sudo systemctl restart docker' }}), which stops every container.
  examples:
    - command: docker rm web
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: removal of container web is already in progress'
      fix: Wait a moment
    - command: docker rm web
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: container 3f01d32652ec: driver "overlay2" failed to remove root filesystem: unlinkat /var/lib/docker/overlay2/a1/merged: device or resource busy'
      fix: Wait a moment. If it stays, restart Docker

- id: docker/cgroup-unavailable
  when:
    output: 'cgroups: (?:cgroup mountpoint does not exist|cannot find cgroup mount destination)|Devices cgroup isn''t mounted'
  cause: This Docker does not understand the host's cgroup layout.
  fixes:
    - advice: Upgrade Docker to 20.10 or later for cgroup v2, or boot with systemd.unified_cgroup_hierarchy=0.
  examples:
    - command: docker run alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: cgroups: cgroup mountpoint does not exist: unknown.'
      fix: Upgrade Docker to 20.10 or later for

- id: docker/apparmor-missing
  when:
    output: AppArmor enabled on system but the docker-default profile could not be loaded
  cause: Docker cannot load its AppArmor profile.
  fixes:
    - advice: Install the apparmor package on Docker's host and restart Docker, which stops every container. In an LXC guest, enable nesting.
  examples:
    - command: docker run alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded: running `apparmor_parser --version` failed'
      fix: Install the apparmor package

- id: docker/cpus-out-of-range
  when:
    output: '(?i)range of CPUs is from 0\.01 to (?<most>\d+)'
  cause: Docker has only {{ most }} CPUs to give.
  fixes:
    - run: '{{ command.option(''--cpus'', most) }}'
      if: command.has('--cpus') or '--cpus=' in command.text
    - advice: Lower cpus in the Compose file to {{ most }}, or give Docker's machine more.
      otherwise: true
  examples:
    - &cpus-out-of-range
      command: docker run --cpus 8 alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Range of CPUs is from 0.01 to 2.00, as there are only 2 CPUs available.'
      fix: docker run --cpus 2 alpine
    - { <<: *cpus-out-of-range, command: docker compose up, fix: Lower cpus in the Compose file to 2 }

- id: docker/logs-unreadable
  when:
    output: configured logging driver does not support reading
  cause: This container's logs go to another logging driver.
  fixes:
    - advice: Read them there (journalctl, syslog), or recreate it with --log-driver local.
  examples:
    - command: docker logs web
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: configured logging driver does not support reading'
      fix: Read them there (journalctl, syslog), or recreate

- id: docker/seccomp-too-old
  when:
    output: '(?:can''t start new thread|getaddrinfo\(\) thread failed to start|Problem executing scripts APT::Update::Post-Invoke ''rm -f /var/cache/apt|pthread_create failed: Operation not permitted)'
    program: [docker, docker-compose]
  cause: This Docker's seccomp profile blocks clone3, which newer base images use.
  fixes:
    - advice: Upgrade Docker to 20.10.10 or later (and libseccomp), or use an older base image such as bullseye.
  examples:
    - command: docker build .
      source: documented, docker-library/python#835
      output: 'RuntimeError: can''t start new thread'
      fix: Upgrade Docker to 20.10.10 or later (and

- id: docker/platform-mismatch
  when:
    output: 'The requested image''s platform \((?<image>[\w/]+)\) does not match the detected host platform \((?<host>[\w/]+)\)'
    also:
      - 'exec format error|qemu: uncaught target signal|rosetta error'
  beats: [docker/wrong-architecture]
  cause: The image is for {{ image }}, and this host is {{ host }}.
  fixes:
    - advice: Build or pull the image with --platform {{ host }}, or turn on Rosetta in Docker Desktop.
    - advice: "To emulate {{ image }}, install QEMU's handlers: docker run --privileged --rm tonistiigi/binfmt --install all"
      if: "'exec format error' in output"
  examples:
    - command: docker run app
      source: documented, Docker 20.10.24 source
      output: |
        WARNING: The requested image's platform (linux/arm64) does not match the detected host platform (linux/amd64) and no specific platform was requested
        exec /bin/sh: exec format error
      fix: Build or pull the image with --platform
      later_fixes: ['To emulate linux/arm64, install QEMU''s handlers: docker run']
