- id: system/inotify-watches
  when:
    output: &watches '(?i)inotify watch(?:es)? limit (?:reached|exceeded)|OS file watch limit reached|upper limit on inotify watches reached|User limit of inotify watches reached|inotify_add_watch.*(?:No space left|ENOSPC)|Failed to (?:add .*to directory watch|watch .*): .*(?:No space left|inotify watch)|unable to monitor directories for changes|inotify resources exhausted|user limit on the total number of inotify watches|MaxFilesWatch|(?:fsnotify|watcher|watching).*no space left on device'
  let:
    count: "[524288, ((read('/proc/sys/fs/inotify/max_user_watches') | trim or 0) | int) * 2] | max"
  cause: The limit on watched files (inotify) is used up.
  fixes:
    - run: '{{ sudo }} sysctl -w fs.inotify.max_user_watches={{ count }} && {{ command }}'
      if: not machine.container
      advice: Lasts until a reboot; /etc/sysctl.d/ keeps it.
    - advice: Run sudo sysctl -w fs.inotify.max_user_watches={{ count }} on the container's host, whose kernel it shares.
      otherwise: true
  examples:
    - &inotify-watches
      command: mkdocs serve
      source: documented, watchdog 7.1.1 source
      output: 'OSError: [Errno 28] inotify watch limit reached'
      fix: sudo sysctl -w fs.inotify.max_user_watches=524288 && mkdocs serve
    - command: mkdocs serve
      source: documented, watchdog 7.1.1 source
      output: 'OSError: [Errno 28] inotify watch limit reached'
      files: { /proc/sys/fs/inotify/max_user_watches: "524288\n" }
      fix: sudo sysctl -w fs.inotify.max_user_watches=1048576 && mkdocs serve
    - { <<: *inotify-watches, machine: [container], fix: container's host }

- id: system/inotify-instances
  when:
    output: &instances '(?i)inotify instance limit reached|(?:user )?limit (?:\(\d+\) )?(?:on the number )?of inotify instances|(?:inotify_init1?|inotify cannot be used|(?:create|creating|allocate) (?:\w+ )?(?:fsnotify |directory |file )?watch(?:er)?|initialize inotify).*too many open files'
  let:
    count: "[1024, ((read('/proc/sys/fs/inotify/max_user_instances') | trim or 0) | int) * 2] | max"
  beats: [system/open-files]
  cause: The limit on file watchers (inotify instances) is used up.
  fixes:
    - run: '{{ sudo }} sysctl -w fs.inotify.max_user_instances={{ count }} && {{ command }}'
      if: not machine.container
      advice: Lasts until a reboot; /etc/sysctl.d/ keeps it.
    - advice: Run sudo sysctl -w fs.inotify.max_user_instances={{ count }} on the container's host, whose kernel it shares.
      otherwise: true
  examples:
    - command: dotnet watch
      source: documented, .NET runtime 10.0.12 source
      output: 'System.IO.IOException: The configured user limit (128) on the number of inotify instances has been reached'
      fix: sudo sysctl -w fs.inotify.max_user_instances=1024 && dotnet watch
    - command: dotnet watch
      source: documented, .NET runtime 10.0.12 source
      output: 'System.IO.IOException: The configured user limit (128) on the number of inotify instances has been reached'
      machine: [container]
      fix: on the container's host

- id: system/open-files
  when:
    output: '(?:: |\] |\(|, |- )[Tt]oo many open files|\bEMFILE\b|max file descriptors \[\d+\] for \w+ process is too low'
    unless:
      - AssertionError
  rank: general
  cause: The process reached its limit on open files.
  fixes:
    - run: ulimit -n {{ 10240 if machine.macos else 65536 }} && {{ command }}
  examples:
    - command: python3 index.py
      source: captured, Python 3.11
      output: "OSError: [Errno 24] Too many open files: 'part-1021.csv'"
      fix: ulimit -n 65536 && python3 index.py
  near_misses:
    - command: python3 check.py
      output: 'AssertionError: [Errno 24] Too many open files'

- id: system/hard-limit
  when:
    output: 'ulimit: .*cannot modify limit: (?:Operation not permitted|Invalid argument)|ulimit(?::\d+)?: (?:value exceeds hard limit|can''t raise hard limits|setrlimit failed|error setting limit|Permission denied when changing)'
  cause: That is above the hard limit, which only root can raise.
  fixes:
    - run: "{{ command.replace(command.operands[0], 'hard') }}"
      if: command.name == 'ulimit' and command.operands | length == 1 and not command.has('-H', '-Hn')
      advice: That is as high as you may go.
    - advice: Stay within ulimit -Hn, or raise the hard limit {% if machine.macos %}with sudo launchctl limit maxfiles{% else %}in /etc/security/limits.conf (docker run --ulimit in a container) and log in again{% endif %}.
  examples:
    - command: ulimit -n 9999999
      source: captured, bash 5.2
      output: 'bash: ulimit: open files: cannot modify limit: Operation not permitted'
      fix: ulimit -n hard
      later_fixes: [limits.conf]

- id: system/process-limit
  when:
    output: 'fork(?: failed)?: (?:retry: )?(?:[Rr]esource temporarily unavailable|No child processes)|pthread_create.*(?:Resource temporarily unavailable|EAGAIN)|can''t start new thread|runtime: failed to create new OS thread|: Cannot fork$|spawn \S* ?EAGAIN'
  rank: general
  cause: The limit on processes and threads is used up.
  fixes:
    - advice: End runaway processes (ps -u $USER) or use fewer workers, or raise the limit with ulimit -u, TasksMax or docker run --pids-limit.
  examples:
    - command: make -j
      source: captured, bash 5.2
      output: 'bash: fork: retry: Resource temporarily unavailable'
      fix: ulimit -u

- id: system/killed-for-memory
  when:
    output: '^Killed(?:: 9)?\s*$|^\S+: line \d+: +\d+ Killed\b|^(?:zsh: |\[\d+\] +\d+ )killed |terminated by signal SIGKILL|^make.*\*\*\* .*(?:Killed|Error 137)$|\bOut of memory: Kill(?:ed)? process|oom[-_]kill event|died with <Signals\.SIGKILL'
    unless:
      - ^Command exited|timed out
    if: command.name not in ['kill', 'pkill', 'killall', 'timeout'] and command.text is not matching('^timeout ')
  rank: general
  cause: The process was killed{{ ' by the system' if machine.macos else ', most likely because memory ran out' }}.
  fixes:
    - advice: If it dies as it starts, macOS has refused its signature; reinstall it, or run codesign --force -s - on it. Otherwise memory ran out.
      if: machine.macos and output | trim | lines | length == 1
    - advice: Use fewer jobs or smaller batches, or add memory or swap{% if not machine.macos %} (or raise the container's limit); sudo dmesg | grep -i oom confirms it{% endif %}.
      otherwise: true
  examples:
    - &killed-for-memory
      command: python3 train.py
      source: captured, bash 5.2
      output: Killed
      exit: 137
      fix: add memory or swap
    - { <<: *killed-for-memory, machine: [macos], fix: codesign }
  near_misses:
    - command: ./run-tests
      output: |
        The job timed out.
        Killed
      exit: 137

- id: system/out-of-memory
  when:
    output: '(?:: |\] |\(|- )[Cc]annot allocate memory(?:$|[ )''",.](?:[^i]|$))|virtual memory exhausted|\bspawn ENOMEM|fatal error: runtime: out of memory|^memory allocation of \d{1,10} bytes failed|: memory exhausted$|xmalloc: cannot allocate'
  rank: general
  cause: The machine, or this process's limit, ran out of memory.
  fixes:
    - advice: Check free -h and ulimit -v, then close other programs, use fewer jobs, or add swap or memory.
  examples:
    - command: python3 pool.py
      source: captured, Python 3.11
      output: 'OSError: [Errno 12] Cannot allocate memory'
      fix: add swap

- id: system/map-count
  when:
    output: &maps 'vm\.max_map_count \[\d+\] is too low, increase to at least \[(?<count>\d+)\]'
  cause: The kernel allows too few memory maps.
  fixes:
    - run: '{{ sudo }} sysctl -w vm.max_map_count={{ count }} && {{ command }}'
      if: not machine.container
      advice: Lasts until a reboot; /etc/sysctl.d/ keeps it.
    - advice: Run sudo sysctl -w vm.max_map_count={{ count }} on the container's host, whose kernel it shares.
      otherwise: true
  examples:
    - &map-count
      command: bin/elasticsearch
      source: 'documented, elastic/cloud-on-k8s#2853'
      output: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      fix: sudo sysctl -w vm.max_map_count=262144 && bin/elasticsearch
    - { <<: *map-count, machine: [container], fix: container's host }

# These show inside a container and are mended outside it. Naming the launchers keeps the fix for this machine.
- id: system/container-host-limit
  when:
    output: [*maps, *instances, *watches, 'ENOSPC: System limit for number of file watchers reached']
    program: [docker, docker-compose, podman, podman-compose, nerdctl, kubectl, oc]
  let:
    name: "'vm.max_map_count' if count else 'fs.inotify.max_user_instances' if output is matching('(?i)instance|too many open') else 'fs.inotify.max_user_watches'"
    value: count or (1024 if 'instances' in name else 524288)
    in_cluster: command.name in ['kubectl', 'oc']
    is_this_kernel: >-
      machine.linux and not machine.container and not in_cluster and not command.has('-H', '--host', '--context')
      and env('DOCKER_HOST') is not matching('^(?:ssh|tcp):') and not env('DOCKER_CONTEXT')
      and read('~/.docker/config.json') | capture('"currentContext": *"([^"]+)"') in [none, 'default', 'rootless']
    now: (read('/proc/sys/' ~ name | replace('.', '/')) | trim or 0) | int
  beats: [system/map-count, system/inotify-watches, system/inotify-instances, system/open-files, node/watcher-limit]
  cause: The limit {{ name }} is too low, and a container has that of its host's kernel.
  fixes:
    - run: '{{ sudo }} sysctl -w {{ name }}={{ value }} && {{ command }}'
      if: is_this_kernel and now < value | int
      advice: Lasts until a reboot; /etc/sysctl.d/ keeps it.
    - advice: Raise it with sudo sysctl -w {{ name }}={{ value }} (or more) on {{ 'the node' if in_cluster else "the engine's host or virtual machine" }}, not in the container.
      otherwise: true
  examples:
    - command: docker compose up
      source: 'documented, elastic/cloud-on-k8s#2853'
      output: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      fix: sudo sysctl -w vm.max_map_count=262144 && docker compose up
    - command: docker compose up
      source: 'documented, elastic/cloud-on-k8s#2853'
      output: max virtual memory areas vm.max_map_count [65530] is too low, increase to at least [262144]
      machine: [macos]
      fix: host or virtual machine
    - command: docker run -it docs
      source: documented, watchdog 7.1.1 source
      output: 'OSError: [Errno 28] inotify watch limit reached'
      fix: sudo sysctl -w fs.inotify.max_user_watches=524288 && docker run -it docs
    - command: kubectl exec api -- dotnet watch
      source: documented, .NET runtime 10.0.12 source
      output: 'System.IO.IOException: The configured user limit (128) on the number of inotify instances has been reached'
      fix: max_user_instances=1024 (or more) on the node
    - command: docker compose up
      source: documented, Node 26.10.0 source
      output: "Error: ENOSPC: System limit for number of file watchers reached, watch '/home/dev/app/src'"
      fix: sudo sysctl -w fs.inotify.max_user_watches=524288 && docker compose up

- id: system/shared-memory-small
  when:
    output: 'insufficient shared memory \(shm\)|could not resize shared memory segment .*No space left|/dev/shm\S*.*No space left on device'
  rank: general
  beats: [system/disk-full]
  cause: /dev/shm is too small, as it is by default in a container.
  fixes:
    - advice: Start the container with --shm-size=2g (shm_size in Compose), or use fewer workers.
  examples:
    - command: python3 train.py
      source: documented, PyTorch 1.13.1 source
      output: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
      fix: --shm-size

- id: system/container-lacks-option
  when:
    output:
      - '(?<shm>insufficient shared memory \(shm\)|could not resize shared memory segment .*No space left|/dev/shm\S*.*No space left on device)'
      - 'fuse: device not found, try ''modprobe fuse'' first|fuse: failed to open /dev/fuse'
    program: [docker, docker-compose, podman, podman-compose, nerdctl]
  beats: [system/shared-memory-small, system/fuse-unavailable, system/disk-full]
  cause: The container was started {{ 'with too small a /dev/shm' if shm else 'without /dev/fuse' }}.
  fixes:
    - run: "{{ command.after('run', '--shm-size=2g') }}"
      if: shm and command.subcommand == 'run' and not command.has('--shm-size')
    - advice: Start it with a larger --shm-size, such as 2g (shm_size in Compose).
      if: shm
      otherwise: true
    - advice: If you trust the image, start it with --device /dev/fuse --cap-add SYS_ADMIN.
      otherwise: true
  examples:
    - &container-lacks-option
      command: docker run --rm trainer
      source: documented, PyTorch 1.13.1 source
      output: 'ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).'
      fix: docker run --shm-size=2g --rm trainer
    - { <<: *container-lacks-option, command: docker compose up, fix: shm_size in Compose }
    - command: docker run --rm backup
      source: documented, libfuse 3.14 source
      output: "fuse: device not found, try 'modprobe fuse' first"
      fix: '--device /dev/fuse'
