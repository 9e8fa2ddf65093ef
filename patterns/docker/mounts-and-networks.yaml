- id: docker/mount-not-shared
  when:
    output: '(?i)The path (?<folder>.+?)\s+is not shared from (?:the host|OS X)'
  cause: Docker Desktop does not share {{ folder }} with its virtual machine.
  fixes:
    - advice: Add the folder under Settings > Resources > File sharing, or mount one inside your home.
  examples:
    - command: docker run -v /srv/data:/data alpine
      source: documented, docker/desktop-linux#177
      output: |
        docker: Error response from daemon: Mounts denied:
        The path /srv/data is not shared from the host and is not known to Docker.
      fix: Add the folder under Settings > Resources

- id: docker/mount-file-as-folder
  when:
    output: 'Are you trying to mount a directory onto a file \(or vice-versa\)'
  rank: root
  let:
    source: 'output | capture(''mounting \\\\*"(?:/host_mnt)?([^"\\\\]+)'')'
  cause: '{{ source or "The mount source" }} was missing, so Docker made a directory where a file belongs.'
  fixes:
    - advice: Remove that empty directory (rmdir) and create the file, or correct the host path of the volume.
  examples:
    - command: docker compose up
      source: documented, Docker 20.10.24 source
      output: 'error mounting "/home/dev/app/nginx.conf" to rootfs at "/etc/nginx/nginx.conf": not a directory: unknown: Are you trying to mount a directory onto a file (or vice-versa)? Check if the specified host path exists and is the expected type'
      fix: Remove that empty directory (rmdir) and create

- id: docker/mount-source-missing
  when:
    output: 'bind source path does not exist: (?:/host_mnt)?(?<folder>[^\n]+?)\.?$'
  cause: The host path {{ folder }} does not exist.
  fixes:
    - run: mkdir -p {{ path(folder) }} && {{ command }}
      if: not (folder | extension) and not failed_in_container
      advice: The container gets an empty folder.
    - advice: Create the file, or correct the source path of the mount.
      otherwise: true
  examples:
    - &mount-source-missing
      command: docker run --mount type=bind,src=/home/dev/data,dst=/data alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /home/dev/data.'
      fix: mkdir -p ~/data && docker run --mount type=bind,src=/home/dev/data,dst=/data alpine
    - { <<: *mount-source-missing, command: docker compose up, output: 'Error response from daemon: invalid mount config for type "bind": bind source path does not exist: /home/dev/app/nginx.conf', fix: 'Create the file, or correct the source path' }

- id: docker/mount-source-denied
  when:
    output: 'error while creating mount source path ''(?<folder>[^'']+)'': (?:mkdir|chown) .*: (?<why>read-only file system|permission denied|operation not permitted|file exists)'
  cause: Docker cannot create the host folder {{ folder }}.
  fixes:
    - advice: 'The Docker snap can only mount from your home: move the folder there, or replace the snap with docker-ce.'
      if: why == 'read-only file system'
    - advice: Create the folder yourself with mkdir -p, check that it is shared with Docker, and restart Docker.
  examples:
    - command: docker compose up
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: error while creating mount source path ''/opt/data'': mkdir /opt/data: read-only file system'
      fix: Docker snap
      later_fixes: ['Create the folder yourself with mkdir -p, check']

- id: docker/mount-relative-source
  when:
    output: '"(?<folder>[^"]+)" includes invalid characters for a local volume name'
  let:
    mount: command.args | select('startingwith', folder ~ ':') | first
  cause: A host folder in -v must be an absolute path; {{ folder }} was read as a volume name.
  fixes:
    - run: '{{ command.replace(mount, absolute(folder) ~ mount[folder | length:]) }}'
      if: folder is not matching('[$%]')
    - advice: Write the host path in full, such as -v "$(pwd)/data":/data.
  examples:
    - command: docker run -v data/db:/db alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: create data/db: "data/db" includes invalid characters for a local volume name, only "[a-zA-Z0-9][a-zA-Z0-9_.-]" are allowed. If you intended to pass a host directory, use absolute path.'
      fix: docker run -v /home/dev/app/data/db:/db alpine
      later_fixes: ['Write the host path in full, such as -v "$(pwd)/data":/data']

- id: docker/mount-malformed
  when:
    output:
      - 'invalid mount path: ''[^'']*'' mount path must be absolute'
      - 'daemon: invalid (?:volume specification|mode): '
      - 'invalid spec: \S*: (?:empty section between colons|too many colons)'
  cause: A volume is not of the form HOST_PATH:/absolute/container/path.
  fixes:
    - advice: Set the variable that the volume uses, in .env or with export.
      if: output is matching('variable is not set|empty section')
    - advice: Write it as -v "$(pwd)/data":/data, with an absolute path after the colon and no further colon but :ro.
  examples:
    - command: docker-compose config -q
      source: captured, Docker Compose 5.5.1
      output: |
        WARN[0000] The "P" variable is not set. Defaulting to a blank string.
        invalid spec: :/a: empty section between colons
      fix: Set the variable
    - command: docker run -v data:data alpine
      source: documented, Docker 26.1.5 source
      output: 'docker: Error response from daemon: invalid volume specification: ''data:data'': invalid mount config for type "volume": invalid mount path: ''data'' mount path must be absolute.'
      fix: Write it as -v "$(pwd)/data":/data, with an absolute

- id: docker/device-missing
  when:
    output: error gathering device information while adding custom device "(?<device>[^"]+)"
  cause: The host has no device {{ device }}.
  fixes:
    - advice: Plug it in or load its driver, or remove it from --device or devices:. Docker Desktop cannot pass host devices through.
  examples:
    - command: docker run --device /dev/kvm alpine
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/kvm": no such file or directory.'
      fix: Plug it in or load its driver

- id: docker/external-missing
  when:
    output:
      - '(?i)(?<kind>network|volume) "?(?<name>[\w.-]+)"? declared as external, but could not be found'
      - external (?<kind>volume) "(?<name>[^"]+)" not found
  cause: The {{ kind | lower }} {{ name }} is declared external, and does not exist yet.
  fixes:
    - run: '{{ docker }} {{ kind | lower }} create {{ name }} && {{ command }}'
      advice: 'If it should exist already, check the name: a new one is empty.'
  examples:
    - command: docker compose up -d
      source: documented, Docker CLI 29.5.2 source
      output: network proxy declared as external, but could not be found
      fix: docker network create proxy && docker compose up -d
    - command: docker compose up
      source: documented, Docker Compose 5.5.1 source
      output: external volume "data" not found
      fix: docker volume create data && docker compose up

- id: docker/network-missing
  when:
    output:
      - '(?:daemon|networking): network (?<name>[\w.-]+) not found'
      - 'unable to find network with name or ID (?<name>[\w.-]+):'
  let:
    stale: name is matching('^[0-9a-f]{25,}$')
  cause: The network {{ name[:24] }} does not exist.
  fixes:
    - advice: 'Recreate the container, which refers to the removed network: docker compose up --force-recreate. Its files outside volumes are lost.'
      if: stale
    - run: '{{ docker }} network create {{ name }} && {{ command }}'
      otherwise: true
  examples:
    - &network-missing
      command: docker run --network backend alpine
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: Error response from daemon: network backend not found'
      fix: docker network create backend && docker run --network backend alpine
    - { <<: *network-missing, command: docker compose up, output: 'Error response from daemon: network 112a445a315b112a445a315b112a445a not found', source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: 'Recreate the container, which refers to the removed' }
    - command: podman run --network backend alpine
      source: documented, Podman 5.4.2 source
      output: 'Error: unable to find network with name or ID backend: network not found'
      fix: podman network create backend && podman run --network backend alpine

- id: docker/network-in-use
  when:
    output: 'network:? (?<name>[\w.-]+) (?:id \w+ )?has active endpoints'
  cause: Containers are still attached to the network {{ name }}.
  fixes:
    - run: '{{ docker }} network inspect {{ name }}'
      advice: Stop or disconnect each container listed.
    - advice: If they are this project's leftovers and can go, add --remove-orphans.
      if: command.has('down')
  examples:
    - command: docker-compose down
      source: documented, Devidian/docker-spaceengineers#18
      output: 'ERROR: error while removing network: network app_default id ceff8a27facb has active endpoints'
      fix: docker network inspect app_default
      later_fixes: [If they are this project's leftovers and can]
    - command: docker network rm backend
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: error while removing network: network backend id 112a445a315b has active endpoints'
      fix: docker network inspect backend

- id: docker/endpoint-exists
  when:
    output: 'endpoint with name (?<name>\S+) already exists in network (?<network>[\w-]+(?:\.[\w-]+)*)'
  cause: A leftover endpoint {{ name }} is still attached to {{ network }}.
  fixes:
    - run: '{{ docker }} network disconnect -f {{ network }} {{ name }} && {{ command }}'
      if: not command.has('connect')
    - advice: The container is on that network already, so nothing needs doing.
      otherwise: true
  examples:
    - &endpoint-exists
      command: docker start web
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: endpoint with name web already exists in network bridge'
      fix: docker network disconnect -f bridge web && docker start web
    - { <<: *endpoint-exists, command: docker network connect bridge web, fix: 'The container is on that network already, so' }

- id: docker/address-pools
  when:
    output:
      - all predefined address pools have been fully subnetted
      - could not find an available, non-overlapping IPv4 address pool
      - Pool overlaps with other one on this address space
  cause: Other Docker networks, or a VPN, already take up the address range.
  fixes:
    - run: '{{ docker }} network ls'
      advice: Remove those that you do not need (docker network prune takes all unused ones), or choose another subnet.
  examples:
    - command: docker network create c
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: could not find an available, non-overlapping IPv4 address pool among the defaults to assign to the network'
      fix: docker network ls
    - command: docker compose up
      source: documented, coollabsio/coolify#3529
      output: 'Error response from daemon: all predefined address pools have been fully subnetted'
      fix: docker network ls
    - command: docker compose up
      source: documented, Docker 26.1.5 source
      output: 'Error response from daemon: Pool overlaps with other one on this address space'
      fix: docker network ls

- id: docker/swarm-address
  when:
    output: could not choose an IP address to advertise
  cause: This machine has several addresses, and Swarm needs to be told which to use.
  fixes:
    - run: '{{ command.append(''--advertise-addr'', ''<address>'') }}'
  examples:
    - command: docker swarm init
      source: documented, Docker CLI 29.5.2 source
      output: 'Error response from daemon: could not choose an IP address to advertise since this system has multiple addresses on different interfaces'
      fix: docker swarm init --advertise-addr <address>

- id: docker/address-not-local
  when:
    output: '(?:listen tcp4? |bind host port (?:for )?)(?<address>[\d.]+):\d+.*(?:cannot|can''t) assign requested address'
    also:
      - daemon|endpoint
  cause: '{{ address }} is not an address of this machine.'
  fixes:
    - advice: Take the address out of the port mapping, or use one that ip addr lists.
  examples:
    - command: docker run -p 10.0.0.9:80:80 nginx
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'docker: Error response from daemon: driver failed programming external connectivity on endpoint web (1d1b4b0476e3): Error starting userland proxy: listen tcp4 10.0.0.9:80: bind: cannot assign requested address'
      fix: Take the address out of the port

- id: docker/static-address
  when:
    output: '(?i)user.specified IP address is supported (?:only when connecting to networks with user.configured subnets|on user.defined networks only)'
  cause: A fixed IP address needs a network with its own subnet.
  fixes:
    - advice: Create one with docker network create --subnet 172.30.0.0/24 NAME (ipam.config in Compose), and attach the container to it.
  examples:
    - command: docker run --ip 172.30.0.5 nginx
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: user specified IP address is supported on user defined networks only.'
      fix: Create one with docker network create --subnet

- id: docker/link-across-networks
  when:
    output: '[Cc]annot link to /(?<name>\S+), as it does not belong to the default network'
  cause: '{{ name }} is on another network, where --link does not reach.'
  fixes:
    - advice: Drop --link, and join its network with --network (docker inspect {{ name }} names it); it is reached there by name.
  examples:
    - command: docker run --link db app
      exit: 125
      source: documented, Docker 20.10.24 source
      output: 'docker: Error response from daemon: Cannot link to /db, as it does not belong to the default network.'
      fix: --network
