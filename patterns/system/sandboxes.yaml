- id: system/sandbox-refuses-network
  when:
    output:
      - 'Error: (?:listen|connect) EPERM\b'
      - '\b(?:listen|dial) (?:tcp|udp|unix)[46]? \S+ (?:bind|connect|socket): operation not permitted'
      - '^ssh: connect to host \S+ port \d+: Operation not permitted'
      - '\.(?:bind|connect)\(.*\n(?:[ ~^]+\n)?PermissionError: \[Errno 1\] Operation not permitted'
  # A closed or privileged port has another errno, so EPERM comes from a policy.
  rank: root
  cause: A sandbox or a firewall does not let this command use the network.
  fixes:
    - advice: Allow network access in the sandbox's settings, or ask for approval to run it outside the sandbox. Another port will not help.
  examples:
    - command: node server.js
      source: captured, Node 20.20 under a seccomp filter
      output: 'Error: listen EPERM: operation not permitted 127.0.0.1:3000'
      fix: Allow network access in the sandbox's settings
    - command: go run ./cmd/app
      source: captured, go 1.26 under a seccomp filter
      output: 'panic: listen tcp 127.0.0.1:8080: bind: operation not permitted'
      fix: Allow network access in the sandbox's settings
    - command: git push
      exit: 128
      source: documented, openai/codex#29410
      output: 'ssh: connect to host example.com port 22: Operation not permitted'
      fix: Allow network access in the sandbox's settings
    - command: python3 -m http.server
      source: captured, Python 3.11 under a seccomp filter
      output: |2
            self.socket.bind(self.server_address)
        PermissionError: [Errno 1] Operation not permitted
      fix: Allow network access in the sandbox's settings
  near_misses:
    - { command: node server.js, output: 'Error: listen EACCES: permission denied 0.0.0.0:80' }

- id: system/sandbox-guards-git
  when:
    output: '(?:Unable to create|cannot open) ''?[^''\n]*\.git/[^''\n]+''?: (?:Operation not permitted|Read-only file system)'
  beats: [system/macos-privacy, system/read-only-disk]
  cause: The .git folder is write-protected, as a coding agent's sandbox keeps it.
  fixes:
    - advice: Ask for approval to run it outside the sandbox. There is no lock to remove. Without a sandbox, check the folder's flags (ls -lO, lsattr) and its mount.
  examples:
    - command: git commit -m fix
      exit: 128
      source: documented, openai/codex#29410
      output: "fatal: Unable to create '/Users/dev/Documents/app/.git/index.lock': Operation not permitted"
      machine: macos
      fix: run it outside the sandbox
    - command: git add .
      exit: 128
      source: documented, openai/codex#23661
      output: "fatal: Unable to create '/home/dev/app/.git/worktrees/topic/index.lock': Read-only file system"
      fix: run it outside the sandbox
    - command: git fetch
      exit: 255
      source: captured, git 2.47 with an immutable .git
      output: "error: cannot open '.git/FETCH_HEAD': Operation not permitted"
      fix: run it outside the sandbox

- id: system/sandbox-refuses-write
  when:
    output:
      - '^(?:touch|mkdir|cp|mv|rm|tee): (?:[\w ]+ .)?(?:[^:\n]*/)?\.(?:git|codex|agents)/[^:\n]*: Operation not permitted$'
      - '^(?:zsh|\(eval\))(?::\d+)?: can.t create temp file for here document: operation not permitted$'
  # A file's mode gives another errno, and macOS's privacy protection guards neither these folders nor /tmp.
  beats: system/macos-privacy
  cause: A coding agent's sandbox does not let this command write there.
  fixes:
    - advice: Ask for approval to run it outside the sandbox, or let the sandbox write to that folder. sudo and chmod will not help.
  examples:
    - command: touch .git/probe
      source: captured, coreutils 9.1 with an immutable .git
      output: "touch: cannot touch '.git/probe': Operation not permitted"
      fix: run it outside the sandbox
    - command: "python3 - <<'PY'\nprint(1)\nPY"
      source: documented, zsh's Src/exec.c
      output: "zsh:1: can't create temp file for here document: operation not permitted"
      machine: [macos, zsh]
      fix: run it outside the sandbox
