- id: docker/socket-permission
  when:
    output:
      - '(?i)permission denied while trying to connect to the docker (?:daemon socket|API)'
      - 'docker\.sock: connect: permission denied'
      - 'Error while fetching server API version: \(.Connection aborted\.., PermissionError'
      - 'connect EACCES \S*docker\.sock'
    # A sandbox refuses with another errno than the socket's mode does.
    unless: 'connect: operation not permitted'
  rank: root
  let:
    nested: command.name is matching('^(docker|podman|nerdctl)') and exists('/var/run/docker.sock') and is_writable('/var/run/docker.sock')
  cause: Your user may not use the Docker socket, which belongs to the docker group.
  fixes:
    - advice: "You may use the socket, so it is the container's user who may not: give it the socket's group with --group-add (group_add in Compose)."
      if: nested and command.has('run', 'exec', 'up', 'start', 'logs')
    - run: '{{ sudo }} usermod -aG docker $USER && newgrp docker'
      if: not machine.macos
      advice: That group is as good as root. Then run it again.
      otherwise: true
    - run: '{{ command.sudo() }}'
      if: not machine.macos and not nested and command.name is matching('^docker')
    - advice: Restart Docker Desktop as this user, then run docker context use desktop-linux.
      otherwise: true
  examples:
    - &socket-permission
      command: docker ps
      source: documented, Docker 20.10.24 source
      output: 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.24/containers/json": dial unix /var/run/docker.sock: connect: permission denied'
      fix: sudo usermod -aG docker $USER && newgrp docker
      later_fixes: [sudo docker ps]
    - command: docker exec ci docker ps
      source: documented, Docker 20.10.24 source
      machine: [root]
      files: {/var/run/docker.sock: ''}
      output: 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.24/containers/json": dial unix /var/run/docker.sock: connect: permission denied'
      fix: it is the container's user
    - command: docker-compose up
      source: documented, docker-py 5.0.3 source
      output: 'docker.errors.DockerException: Error while fetching server API version: (''Connection aborted.'', PermissionError(13, ''Permission denied''))'
      fix: sudo usermod -aG docker $USER && newgrp docker
      later_fixes: [sudo docker-compose up]
    - command: node deploy.js
      source: captured, Node 20
      output: 'Error: connect EACCES /home/dev/app/docker.sock'
      fix: sudo usermod -aG docker $USER && newgrp docker
    - { <<: *socket-permission, machine: [macos], fix: 'Restart Docker Desktop as this user, then run', later_fixes: [] }
  near_misses:
    - command: docker ps
      output: 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: dial unix /var/run/docker.sock: connect: operation not permitted'

- id: docker/daemon-not-running
  when:
    output:
      - 'Cannot connect to the Docker daemon(?: at (?<socket>unix://\S+))?\. Is'
      - 'failed to connect to the docker API at (?<socket>unix://[^\s;]+)'
      - 'Couldn''t connect to Docker daemon(?: at http\+docker| - you might need)'
      - 'Error while fetching server API version: \(.Connection aborted\.., (?:FileNotFoundError|ConnectionRefusedError)'
      - '(?:dial unix|connect ENOENT|connect ECONNREFUSED) (?<socket>\S*docker(?:\.raw)?\.sock)(?:: connect: (?:no such file|connection refused)|$)'
  rank: root
  let:
    at: socket or ''
    mac: machine.macos or '/Users/' in at
    other: at is matching('colima|orbstack|/\\.rd/|podman')
    profile: at | capture('colima/([\\w-]+)/docker\\.sock')
    colima: "'colima' in at or (mac and not other and which('colima') and not exists('/Applications/Docker.app'))"
  cause: The Docker daemon is not running.
  fixes:
    - advice: 'Docker runs here, so it is the container that has no daemon: mount /var/run/docker.sock into it, or set its DOCKER_HOST.'
      if: at is matching('^(unix://)?/var/run/docker\\.sock$') and command.name is matching('^docker') and command.has('run', 'exec', 'up') and running('dockerd') and exists('/var/run/docker.sock')
    - run: colima start{% if profile and profile != 'default' %} {{ profile }}{% endif %} && {{ command }}
      if: colima
    - run: orb start && {{ command }}
      if: '''orbstack'' in at'
    - run: rdctl start
      if: '''/.rd/'' in at'
      advice: Run it again once Rancher Desktop is up.
    - run: open -a Docker
      if: machine.macos and not other and not colima
      advice: Run it again once Docker Desktop has started.
    - run: podman machine start && {{ command }}
      if: "'podman' in at and mac"
    - run: systemctl --user start docker-desktop && {{ command }}
      if: '''/desktop/'' in at and not mac'
    - advice: To use Docker Engine in place of Docker Desktop, with its own containers and volumes, run docker context use default.
      if: "'/desktop/' in at and not mac"
    - run: systemctl --user start podman.socket && {{ command }}
      if: '''podman'' in at and not mac'
    - run: systemctl --user start docker && {{ command }}
      if: '''/run/user/'' in at and ''podman'' not in at'
    - run: '{{ sudo }} service docker start && {{ command }}'
      if: machine.wsl and not machine.systemd and not other and not mac
      otherwise: true
    - run: '{{ sudo }} systemctl start docker && {{ command }}'
      otherwise: true
      advice: With Docker Desktop, start that instead.
      if: not other and not mac
    - advice: Start Docker Desktop, or whichever engine serves that socket; docker context ls shows which is in use.
      otherwise: true
  examples:
    - &daemon-not-running
      command: docker ps
      source: captured, Docker 29.5
      output: 'failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running: dial unix /var/run/docker.sock: connect: no such file or directory'
      fix: sudo systemctl start docker && docker ps
    - &daemon-not-running-2
      command: docker ps
      source: documented, Docker CLI 29.5.2 source
      output: Cannot connect to the Docker daemon at unix:///Users/dev/.colima/default/docker.sock. Is the docker daemon running?
      fix: colima start && docker ps
    - command: docker exec ci docker ps
      source: captured, Docker 29.5
      files: {/var/run/docker.sock: ''}
      processes: [{pid: 700, name: dockerd}]
      output: 'failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running: dial unix /var/run/docker.sock: connect: no such file or directory'
      fix: it is the container that has no daemon
    - command: docker images
      source: documented, Docker CLI 29.5.2 source
      programs: [open]
      output: Cannot connect to the Docker daemon at unix:///Users/dev/.colima/default/docker.sock. Is the docker daemon running?
      fix: is installed
    - command: docker ps
      source: captured, Docker 29.5
      machine: [macos]
      output: 'failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running: dial unix /var/run/docker.sock: connect: no such file or directory'
      fix: open -a Docker
    - command: docker-compose up
      source: documented, Docker Compose 1.29.2 source
      output: 'ERROR: Couldn''t connect to Docker daemon at http+docker://localhost - is it running?'
      fix: sudo systemctl start docker && docker-compose up
    - command: docker-compose up
      source: documented, docker-py 5.0.3 source
      output: 'docker.errors.DockerException: Error while fetching server API version: (''Connection aborted.'', FileNotFoundError(2, ''No such file or directory''))'
      fix: sudo systemctl start docker && docker-compose up
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///Users/dev/.orbstack/run/docker.sock. Is the docker daemon running?', fix: orb start && docker ps }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///Users/dev/.rd/docker.sock. Is the docker daemon running?', fix: rdctl start }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///Users/dev/.local/share/containers/podman/machine/podman.sock. Is the docker daemon running?', fix: podman machine start && docker ps }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///home/dev/.docker/desktop/docker.sock. Is the docker daemon running?', fix: systemctl --user start docker-desktop && docker ps, later_fixes: [To use Docker Engine in place of Docker] }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///run/user/1000/podman/podman.sock. Is the docker daemon running?', fix: systemctl --user start podman.socket && docker ps }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///run/user/1000/docker.sock. Is the docker daemon running?', fix: systemctl --user start docker && docker ps }
    - { <<: *daemon-not-running-2, output: 'Cannot connect to the Docker daemon at unix:///Users/dev/.docker/run/docker.sock. Is the docker daemon running?', fix: 'Start Docker Desktop, or whichever engine serves that' }
    - { <<: *daemon-not-running, machine: [wsl, container], fix: sudo service docker start && docker ps }

- id: docker/host-unreachable
  when:
    output:
      - '(?:Cannot connect to the Docker daemon|failed to connect to the docker API) at (?<host>tcp://[\w.-]+:\d+)'
      - 'error during connect: .*"?https?://(?<host>[\w.-]+:237[56])/'
      - 'unable to resolve docker endpoint: (?:invalid bind address format: |open )(?<host>[^\s]+?)(?:: no such|$)'
  rank: root
  cause: DOCKER_HOST or the Docker context points at {{ host }}, which cannot be used.
  fixes:
    - advice: Give the job a docker:dind service with privileged = true, and make DOCKER_HOST agree with DOCKER_TLS_CERTDIR (2376 with TLS, 2375 without).
      if: host is matching('^(tcp://)?docker:')
    - advice: Start or reconnect that daemon. If you meant this machine's, unset DOCKER_HOST, or run docker context use default.
      otherwise: true
  examples:
    - &host-unreachable
      command: docker ps
      source: captured, Docker 29.5
      output: Cannot connect to the Docker daemon at tcp://localhost:2375. Is the docker daemon running?
      fix: Start or reconnect that daemon
    - { <<: *host-unreachable, output: 'Cannot connect to the Docker daemon at tcp://docker:2375. Is the docker daemon running?', source: 'documented, in the wording of Docker 29.5', fix: Give the job a docker:dind service with privileged }
    - command: docker ps
      source: captured, Docker CLI 28.2.2
      output: 'error during connect: Get "http://127.0.0.1:2375/v1.50/containers/json": dial tcp 127.0.0.1:2375: connect: network is unreachable'
      fix: Start or reconnect that daemon. If you meant
    - command: docker ps
      source: captured, Docker CLI 28.2.2
      output: 'Failed to initialize: unable to resolve docker endpoint: open /home/dev/.docker/ca.pem: no such file or directory'
      fix: Start or reconnect that daemon. If you meant

- id: docker/desktop-not-running
  when:
    output:
      - 'open //\./pipe/(?:docker_engine|dockerDesktop\w+Engine): The system cannot find'
      - '(?:this error may indicate|This error may also indicate) that the docker daemon is not running'
      - Docker Desktop is (?:unable to start|manually paused)
      - request returned (?:500 )?Internal Server Error for API route and version
  rank: root
  cause: Docker Desktop is stopped, paused or stuck.
  fixes:
    - run: docker desktop start && {{ command }}
      if: output is matching('cannot find|daemon is not running')
    - advice: Resume Docker Desktop from its menu. If it is stuck, run docker desktop restart, which stops every container.
      otherwise: true
  examples:
    - command: docker ps
      source: documented, docker/desktop-feedback#117
      output: 'Error response from daemon: Docker Desktop is unable to start'
      fix: Resume Docker Desktop from its menu. If it
    - command: docker ps
      source: documented, docker/for-win#14975
      output: 'error during connect: Get "http://%2F%2F.%2Fpipe%2FdockerDesktopLinuxEngine/v1.51/containers/json": open //./pipe/dockerDesktopLinuxEngine: The system cannot find the file specified.'
      fix: docker desktop start && docker ps
    - command: docker ps
      source: documented, Docker CLI 28.2.2 source
      output: 'error during connect: this error may indicate that the docker daemon is not running'
      fix: docker desktop start && docker ps
    - command: docker ps
      source: documented, Docker CLI 28.2.2 source
      output: request returned 500 Internal Server Error for API route and version http://example.com/v1.50/containers/json, check if the server supports the requested API version
      fix: Resume Docker Desktop from its menu. If it

- id: docker/client-too-old
  when:
    output: 'client version [\d.]+ is too old\. Minimum supported API version is (?<version>\d+\.\d+)'
  rank: root
  cause: The Docker client is older than the daemon allows; upgrade the client or Compose.
  fixes:
    - run: '{{ command.program(''docker'', ''compose'') }}'
      if: command.name == 'docker-compose'
    - run: '{{ command.env(''DOCKER_API_VERSION'', version) }}'
    - advice: Upgrade the tool, or set "min-api-version" in /etc/docker/daemon.json and restart Docker.
  examples:
    - &client-too-old
      command: docker compose ps
      source: documented, docker/compose issue 13389
      output: 'Error response from daemon: client version 1.42 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version'
      fix: DOCKER_API_VERSION=1.44 docker compose ps
      later_fixes: ['Upgrade the tool, or set "min-api-version" in /etc/docker/daemon.json']
    - { <<: *client-too-old, command: docker-compose ps, fix: docker compose ps, later_fixes: [DOCKER_API_VERSION=1.44 docker-compose ps, 'Upgrade the tool, or set "min-api-version" in /etc/docker/daemon.json'] }

- id: docker/client-too-new
  when:
    output: 'client version [\d.]+ is too new\. Maximum supported API version is (?<version>\d+\.\d+)'
  cause: The Docker client is newer than the daemon, which speaks API {{ version }}.
  fixes:
    - run: "{{ command.env('DOCKER_API_VERSION', version) }}"
  examples:
    - command: docker ps
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: client version 1.52 is too new. Maximum supported API version is 1.43'
      fix: DOCKER_API_VERSION=1.43 docker ps

- id: docker/service-missing
  when:
    output: 'Unit (?:file )?docker\.service (?:not found|could not be found|does not exist)'
  cause: 'There is no docker service: the engine is not installed, or came from snap or Desktop.'
  fixes:
    - run: '{{ sudo }} snap start docker'
      if: exists('/snap/bin/docker') and command.name in ['systemctl', 'service'] and command.has('start', 'restart')
    - run: "{{ install('docker.io') }} && {{ command }}"
      if: command.name in ['systemctl', 'service'] and command.has('start', 'restart', 'enable') and not which('docker')
    - advice: Install Docker Engine (docker-ce or docker.io), or start Docker Desktop.
  examples:
    - &service-missing
      command: sudo systemctl start docker
      source: documented, systemd 252 source
      output: 'Failed to start docker.service: Unit docker.service not found.'
      fix: sudo apt install docker.io && sudo systemctl start docker
    - command: docker exec web systemctl start docker
      source: documented, systemd 252 source
      output: 'Failed to start docker.service: Unit docker.service not found.'
      fix: Install Docker Engine
    - { <<: *service-missing, files: { /snap/bin/docker*: '' }, fix: sudo snap start docker }

- id: docker/daemon-json
  when:
    output: 'unable to configure the Docker daemon with file (?<file>\S+?):'
  rank: root
  cause: dockerd rejects {{ file }}.
  fixes:
    - advice: 'Set the option in one place only: take it out of {{ file }}, or out of ExecStart with systemctl edit docker.'
      if: '''both as a flag'' in output'
    - advice: Mend the JSON or the option named in {{ file }}; sudo dockerd --validate checks it. Then restart Docker.
  examples:
    - &daemon-json
      command: sudo dockerd
      source: documented, Docker 20.10.24 source
      output: 'unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character ''}'' looking for beginning of object key string'
      fix: sudo dockerd --validate checks it. Then
    - { <<: *daemon-json, output: 'unable to configure the Docker daemon with file /etc/docker/daemon.json: the following directives are specified both as a flag and in the configuration file: hosts', fix: 'Set the option in one place only: take' }

- id: docker/daemon-already-running
  when:
    output: '(?:pid file found, ensure docker is not running|ensure docker is not running or delete /var/run/docker\.pid)'
  cause: Another dockerd is already running.
  fixes:
    - advice: Use the daemon that is running. To load new settings, run sudo systemctl restart docker, which stops every container.
  examples:
    - command: sudo dockerd
      source: documented, Docker 20.10.24 source
      output: 'failed to start daemon: pid file found, ensure docker is not running or delete /var/run/docker.pid'
      fix: Use the daemon that is running

- id: docker/iptables-backend
  when:
    output: 'Error initializing network controller: .*(?:iptables|NAT chain)'
  cause: dockerd cannot set up its firewall rules with this iptables backend.
  fixes:
    - advice: After a kernel upgrade, reboot. Otherwise try sudo update-alternatives --set iptables /usr/sbin/iptables-legacy, which changes the backend of the whole firewall. In a container, dockerd needs --privileged.
  examples:
    - command: sudo dockerd
      source: documented, Docker 20.10.24 source
      output: 'failed to start daemon: Error initializing network controller: error obtaining controller instance: failed to create NAT chain DOCKER: iptables failed'
      fix: After a kernel upgrade, reboot

- id: docker/iptables-chain-missing
  when:
    output: 'iptables failed: .*DOCKER.*(?:No chain/target/match by that name|does not exist)'
  cause: Docker's iptables chains were flushed, usually by a firewall reload.
  fixes:
    - advice: Run sudo systemctl restart docker to make them again; it stops every container.
  examples:
    - command: docker run -p 80:80 nginx
      source: documented, moby/moby#26494
      output: 'Error response from daemon: driver failed programming external connectivity on endpoint web (68f0fa06fb21):  (iptables failed: iptables --wait -t nat -A DOCKER -p tcp -d 0/0 --dport 80 -j DNAT --to-destination 172.17.0.2:80 ! -i docker0: iptables: No chain/target/match by that name.'
      fix: Run sudo systemctl restart docker

- id: docker/veth-unsupported
  when:
    output: 'failed to add the host \(veth\w+\) <=> sandbox \(veth\w+\) pair interfaces: operation not supported'
  cause: The veth kernel module cannot be loaded, usually after a kernel upgrade.
  fixes:
    - advice: Reboot into the new kernel. On Ubuntu for Raspberry Pi, install linux-modules-extra-raspi first.
  examples:
    - command: docker run hello-world
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: failed to create endpoint web on network bridge: failed to add the host (veth1a2b) <=> sandbox (veth3c4d) pair interfaces: operation not supported.'
      fix: Reboot into the new kernel. On Ubuntu

- id: docker/disk-full
  when:
    output:
      - '(?i)(?:/var/lib/(?:docker|containerd|containers|desktop-containerd)|failed to (?:register layer|solve|copy|extract layer)|Error response from daemon|Error processing tar file).*no space left on device'
      - 'You don''t have enough free space in /var/cache/apt/archives/[\s\S]*(?:did not complete successfully|returned a non-zero code)'
      - '(?i)no space left on device[\s\S]*(?:did not complete successfully|returned a non-zero code)'
  rank: root
  cause: Docker's storage is full.
  fixes:
    - run: '{{ docker }} builder prune && {{ command }}'
      if: command.name == 'docker' and command.has('build', '--build')
      advice: Clears the build cache, which is made again as it is needed.
    - run: '{{ docker }} system df'
    - advice: Free space with docker builder prune (build cache) or docker image prune. docker system prune also removes stopped containers and their files.
  examples:
    - command: docker pull postgres
      source: documented, Docker 20.10.24 source
      output: 'failed to register layer: write /usr/lib/libLLVM.so: no space left on device'
      fix: docker system df
      later_fixes: [Free space with docker builder prune]
    - command: docker build .
      source: documented, apt 2.6.1 source
      output: |
        #5 0.412 E: You don't have enough free space in /var/cache/apt/archives/.
        ERROR: failed to solve: process "/bin/sh -c apt-get install -y texlive" did not complete successfully: exit code: 100
      fix: docker builder prune && docker build .
    - command: docker build .
      source: documented, coreutils 9.1 source, in a step of Docker 26.1.5
      output: |
        #5 0.412 cp: error writing 'b': No space left on device
        ERROR: failed to solve: process "/bin/sh -c cp a b" did not complete successfully: exit code: 1
      fix: docker builder prune && docker build .

- id: docker/storage-corrupt
  when:
    output:
      - 'parent snapshot \S+ does not exist: not found'
      - failed to (?:prepare extraction snapshot|get layer|stat parent).*(?:not found|does not exist|no such file)
      - 'error creating overlay mount to \S+: no such file or directory'
  cause: Docker's layer cache is damaged.
  fixes:
    - run: "{{ command.after('build', '--no-cache') }}"
      if: command.name is matching('^(docker|podman)')
    - advice: Clear the build cache with docker builder prune -a. If it goes on, restart Docker, and pull the image again.
  examples:
    - command: docker compose build
      source: documented, Docker 20.10.24 source
      output: 'failed to solve: failed to prepare extraction snapshot "extract-1": parent snapshot sha256:1a2b does not exist: not found'
      fix: docker compose build --no-cache
    - command: docker start web
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: error creating overlay mount to /var/lib/docker/overlay2/a1/merged: no such file or directory'
      fix: Clear the build cache with docker builder prune

- id: docker/config-permission
  when:
    output: '(?:open|stat|mkdir) (?<folder>\S*/\.docker)/\S+: permission denied'
  cause: Files in {{ folder }} belong to root, from an earlier sudo docker.
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
      if: not failed_in_container
    - advice: Give {{ folder }} back to the user who runs docker there, with chown -R.
      otherwise: true
  examples:
    - command: docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      files: {~/.docker/: ''}
      output: 'ERROR: stat /home/dev/.docker/buildx/instances: permission denied'
      fix: sudo chown -R "$USER" ~/.docker && docker build .
    - command: docker exec ci docker build .
      source: captured, Docker Engine 26.1 with Buildx 0.34
      files: {~/.docker/: ''}
      output: 'ERROR: stat /home/dev/.docker/buildx/instances: permission denied'
      fix: with chown -R

- id: docker/gpu-runtime
  when:
    output:
      - 'could not select device driver "[^"]*" with capabilities: \[\[[^\]]*gpu'
      - '(?i)unknown (?:or invalid runtime name:|runtime specified) nvidia'
  cause: 'Docker has no NVIDIA runtime: nvidia-container-toolkit is missing or not set up.'
  fixes:
    - advice: Run sudo nvidia-ctk runtime configure --runtime=docker, and restart Docker, which stops every container.
      if: which('nvidia-ctk')
    - advice: Install nvidia-container-toolkit, run sudo nvidia-ctk runtime configure --runtime=docker, and restart Docker. Without a GPU, drop --gpus.
      otherwise: true
  examples:
    - command: docker run --gpus all ubuntu nvidia-smi
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
      fix: Install nvidia-container-toolkit, run sudo nvidia-ctk runtime configure
    - command: docker run --runtime nvidia ubuntu
      source: documented, Docker 26.1.5 source
      output: 'docker: Error response from daemon: unknown or invalid runtime name: nvidia.'
      programs: [nvidia-ctk]
      fix: Run sudo nvidia-ctk runtime configure --runtime=docker, and restart

- id: docker/gpu-driver
  when:
    output: 'nvidia-container-cli: (?:initialization error|requirement error|mount error)'
  cause: The host's NVIDIA driver is missing, not loaded, or too old for this image.
  fixes:
    - advice: Upgrade the NVIDIA driver, or use an image with an older CUDA version; nvidia-smi shows the newest that it supports.
      if: output is matching('condition. cuda ?>=')
    - advice: Install or reload the NVIDIA driver (reboot after an upgrade) until nvidia-smi works on the host. Docker Desktop for Linux has no GPU access.
  examples:
    - command: docker run --gpus all ubuntu nvidia-smi
      source: documented, NVIDIA/nvidia-container-toolkit#154
      output: 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory: unknown.'
      fix: Install or reload the NVIDIA driver (reboot
    - command: docker run --gpus all app
      source: documented, NVIDIA/nvidia-docker#688
      output: 'nvidia-container-cli: requirement error: unsatisfied condition: cuda >= 12.4'
      fix: Upgrade the NVIDIA driver, or use an image

- id: docker/colima-stopped
  when:
    output: 'level=fatal msg="colima is not running"|FATA\[\d+\] colima is not running'
  cause: Colima's virtual machine is stopped.
  fixes:
    - run: colima start{% if command.value('-p', '--profile') %} -p {{ command.value('-p', '--profile') }}{% endif %} && {{ command }}
      if: not command.has('stop', 'delete')
  examples:
    - command: colima status
      source: documented, abiosoft/colima#777
      output: FATA[0000] colima is not running
      fix: colima start && colima status

- id: docker/colima-stuck
  when:
    output: 'error starting vm: error at ''(?:starting|creating and starting)'''
  cause: Colima's virtual machine did not start, often after an unclean shutdown.
  fixes:
    - run: colima stop --force && {{ command }}
      if: command.args == ['start']
    - advice: Run colima stop --force on that profile, and start it again. The last resort is colima delete, which loses its images and volumes.
  examples:
    - command: colima start
      source: documented, abiosoft/colima#786
      output: 'FATA[0001] error starting vm: error at ''starting'': exit status 1'
      fix: colima stop --force && colima start
    - command: colima start work
      source: documented, abiosoft/colima#786
      output: 'FATA[0001] error starting vm: error at ''starting'': exit status 1'
      fix: on that profile

- id: docker/testcontainers-no-docker
  when:
    output: Could not find a valid Docker environment|Could not find a working container runtime strategy
  cause: Testcontainers cannot reach a Docker daemon.
  fixes:
    - advice: Start Docker. With Colima or Podman, set DOCKER_HOST to its socket; with Docker 29 or later, upgrade Testcontainers.
  examples:
    - command: npm test
      source: documented, testcontainers 12.0.4 source
      output: 'Error: Could not find a working container runtime strategy'
      fix: Start Docker. With Colima or Podman, set
