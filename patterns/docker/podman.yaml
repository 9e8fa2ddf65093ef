- id: docker/podman-machine-stopped
  when:
    output: Cannot connect to Podman|unable to connect to Podman
  rank: root
  cause: Podman's virtual machine or service is not running.
  fixes:
    - run: podman machine start && {{ command }}
      advice: The first time, run podman machine init before it.
    - run: systemctl --user start podman.socket && {{ command }}
      if: machine.linux
  examples:
    - command: podman ps
      source: documented, Podman 5.8.2 source
      output: Cannot connect to Podman. Please verify your connection to the Linux system using `podman system connection list`, or try `podman machine init` and `podman machine start` to manage a new Linux VM
      fix: podman machine start && podman ps
      later_fixes: [systemctl --user start podman.socket && podman ps]

- id: docker/podman-machine-missing
  when:
    output: 'podman-machine-default: VM does not exist'
  cause: Podman has no virtual machine yet.
  fixes:
    - run: podman machine init && {{ command }}
  examples:
    - command: podman machine start
      source: captured, Podman 5.8
      output: 'Error: podman-machine-default: VM does not exist'
      fix: podman machine init && podman machine start

- id: docker/podman-short-name
  when:
    output:
      - short-name "(?<image>[^"]+)" did not resolve to an alias
      - short-name resolution enforced but cannot prompt without a TTY
  cause: Podman does not assume Docker Hub for a short image name.
  fixes:
    - run: "{{ command.replace(image, 'docker.io/' ~ ('' if '/' in image else 'library/') ~ image) }}"
      advice: Takes the image from Docker Hub.
    - advice: Write the name in full (docker.io/…), or set unqualified-search-registries = ["docker.io"] in /etc/containers/registries.conf.
  examples:
    - command: podman pull nginx
      source: documented, Podman 5.8.2 source
      output: 'Error: short-name "nginx" did not resolve to an alias and no unqualified-search registries are defined in "/etc/containers/registries.conf"'
      fix: podman pull docker.io/library/nginx
    - command: podman build .
      source: documented, Podman 5.4.2 source
      output: 'Error: short-name resolution enforced but cannot prompt without a TTY'
      fix: Write the name in full

- id: docker/podman-subuid
  when:
    output:
      - potentially insufficient UIDs or GIDs available in user namespace
      - no subuid ranges found for user
  cause: Your user has no subordinate ids in /etc/subuid and /etc/subgid.
  fixes:
    - advice: 'Add a range that /etc/subuid gives nobody else: sudo usermod --add-subuids 100000-165535 --add-subgids 100000-165535 $USER. Then run podman system migrate, which stops your containers.'
  examples:
    - command: podman pull docker.io/library/alpine
      source: documented, Podman 5.8.2 source
      output: 'Error: writing blob: adding layer with blob: processing tar file(potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/shadow): Check /etc/subuid and /etc/subgid'
      fix: sudo usermod --add-subuids
    - command: podman info
      source: documented, Podman 5.4.2 source
      output: no subuid ranges found for user "dev" in /etc/subuid
      fix: Add a range that /etc/subuid gives nobody else

- id: docker/podman-helper-missing
  when:
    output:
      - 'exec: "(?<helper>newuidmap|slirp4netns|pasta|fuse-overlayfs)": executable file not found'
      - could not find (?<helper>pasta|slirp4netns), the network namespace can't be configured
  let:
    name: helper | replace('pasta', 'passt')
  cause: Rootless containers need {{ helper }}, which is not installed.
  fixes:
    - run: "{{ install(apt='uidmap', dnf='shadow-utils', pacman='shadow', apk='shadow-subids') if helper == 'newuidmap' else install(apt=name, dnf=name, pacman=name, apk=name, zypper=name) }} && {{ command }}"
      if: not failed_in_container
    - advice: Install {{ 'uidmap' if helper == 'newuidmap' else name }} where that podman runs, which may be in the container.
      otherwise: true
  examples:
    - command: podman info
      source: documented, Podman 5.8.2 source
      output: 'Error: command required for rootless mode with multiple IDs: exec: "newuidmap": executable file not found in $PATH'
      fix: sudo apt install uidmap && podman info
    - command: docker exec ci podman info
      source: documented, Podman 5.8.2 source
      output: 'Error: command required for rootless mode with multiple IDs: exec: "newuidmap": executable file not found in $PATH'
      fix: where that podman runs
    - command: podman run alpine
      source: documented, Podman 5.4.2 source
      output: 'Error: could not find pasta, the network namespace can''t be configured'
      fix: sudo apt install passt && podman run alpine

- id: docker/podman-stale-state
  when:
    output: invalid internal status, (?:try resetting the|unable to create a new) pause process
  cause: Podman's pause process from an earlier session is gone.
  fixes:
    - run: podman system migrate && {{ command }}
      if: not failed_in_container
      advice: Stops any of your containers that still run.
  examples:
    - command: podman ps
      source: documented, Podman 5.4.2 source
      output: 'ERRO[0000] invalid internal status, try resetting the pause process with "podman system migrate": could not find any running process: no such process'
      fix: podman system migrate && podman ps
    - command: podman ps
      source: documented, Podman 5.8.2 source
      output: 'Error: fatal error, invalid internal status, unable to create a new pause process: no such process. Try running "podman system migrate" and if that doesn''t work reboot to recover'
      fix: podman system migrate && podman ps

- id: docker/podman-compose-provider
  when:
    output: looking up compose provider failed
  cause: podman compose needs podman-compose or docker-compose to do the work.
  fixes:
    - run: "{{ install('podman-compose') }} && {{ command }}"
      if: command.subcommand not in ['exec', 'run']
    - advice: Install podman-compose where that podman runs, which may be in the container.
      otherwise: true
  examples:
    - &podman-compose-provider
      command: podman compose up
      source: documented, Podman 5.8.2 source
      output: 'Error: looking up compose provider failed'
      fix: sudo apt install podman-compose && podman compose up
    - { <<: *podman-compose-provider, command: podman exec ci podman compose up, fix: 'Install podman-compose where that podman runs, which may' }
