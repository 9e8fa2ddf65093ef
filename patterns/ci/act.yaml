- id: ci/act-no-workflows
  when:
    output: '^Error: stat \S*\.github/workflows/?: no such file or directory'
  rank: root
  cause: act looks for .github/workflows in the current folder.
  fixes:
    - run: cd {{ path(git.root) }} && {{ command }}
      if: git.root and is_dir(git.root ~ '/.github/workflows')
    - advice: Run act from the repository's root, or name the workflow with -W <file>.
      otherwise: true
  examples:
    - command: act
      source: captured, act 0.2.87
      output: 'Error: stat /home/dev/app/.github/workflows: no such file or directory'
      fix: Run act from the repository's root

- id: ci/act-no-docker
  when:
    output: 'Couldn''t get a valid docker connection: no DOCKER_HOST'
  cause: act cannot find Docker's socket.
  fixes:
    - run: export DOCKER_HOST=$(docker context inspect --format {{ '{{.Endpoints.docker.Host}}' }}) && {{ command }}
      if: which('docker')
      advice: Docker must be running.
    - advice: Install and start Docker, or set DOCKER_HOST to Podman's or Colima's socket.
      otherwise: true
  examples:
    - command: act
      source: captured, act 0.2.87
      output: 'time="2026-12-25T22:17:51Z" level=warning msg="Couldn''t get a valid docker connection: no DOCKER_HOST and an invalid container socket ''''"'
      fix: Install and start Docker, or set

- id: ci/act-no-such-job
  when:
    output: Could not find any stages to run
  cause: No job matches that event or id.
  fixes:
    - run: act --list
      advice: Give the event, as in act pull_request, or a job id after -j.
  examples:
    - command: act -j biuld
      source: documented, act 0.2.87 source
      output: 'Error: Could not find any stages to run. View the valid jobs with `act --list`.'
      fix: act --list

- id: ci/act-image-too-small
  when:
    output: 'exec: \\?"(?<tool>node|bash)\\?": executable file not found in \$PATH'
    program: act
  rank: root
  beats: docker/program-not-in-image
  cause: The job's image lacks {{ tool }}, which GitHub's runners provide.
  fixes:
    - run: '{{ command.append(''-P'', ''ubuntu-latest=catthehacker/ubuntu:act-latest'') }}'
      advice: If the job sets container:, that image must have {{ tool }}.
  examples:
    - command: act
      source: documented, nektos/act issues
      output: '| OCI runtime exec failed: exec failed: container_linux.go:370: starting container process caused: exec: "node": executable file not found in $PATH: unknown'
      fix: act -P ubuntu-latest=catthehacker/ubuntu:act-latest

- id: ci/act-no-artifact-server
  when:
    output: Unable to get (?:the )?ACTIONS_RUNTIME_(?:TOKEN|URL) env variable
  cause: Under act, artifacts need its own artifact server.
  fixes:
    - run: '{{ command.append(''--artifact-server-path'', ''.artifacts'') }}'
      if: command.name == 'act'
    - advice: Run act with --artifact-server-path <folder>.
      otherwise: true
  examples:
    - command: act
      source: documented, act output quoted in public repositories
      output: '[CI/test]   ❗  ::error::Unable to get the ACTIONS_RUNTIME_TOKEN env variable'
      fix: act --artifact-server-path .artifacts

- id: ci/act-apple-silicon
  when:
    output: 'You are using Apple M\S+ chip and you have not specified container architecture'
    also: 'exec format error|no matching manifest|rosetta error|qemu-x86_64: Could not open'
  rank: root
  cause: The job's image or tools are for Intel machines.
  fixes:
    - run: '{{ command.append(''--container-architecture'', ''linux/amd64'') }}'
  examples:
    - command: act
      source: documented, act source
      output: |
        WARN  ⚠ You are using Apple M-series chip and you have not specified container architecture, you might encounter issues while running act.
        exec format error
      fix: act --container-architecture linux/amd64

- id: ci/act-too-old
  when:
    output: 'The runs\.using key in action\.yml must be one of: \[[^\]]*\], got (?<runtime>\w+)'
  cause: This act or runner is too old for actions that use {{ runtime }}.
  fixes:
    - run: brew upgrade act && {{ command }}
      if: machine.macos
    - advice: Upgrade act (or the runner), or pin the action to its previous major version.
  examples:
    - command: act
      source: documented, act 0.2.87 source
      output: 'Error: The runs.using key in action.yml must be one of: [composite docker node12 node16], got node20'
      fix: Upgrade act (or the runner), or

- id: ci/act-socket-mount
  when:
    output: 'error while creating mount source path ''[^'']*docker\.sock'''
    program: act
  rank: root
  cause: Docker's socket cannot be mounted into the job from that path.
  fixes:
    - run: '{{ command }} --container-daemon-socket -'
  examples:
    - command: act
      source: documented, act output quoted in public repositories
      output: 'Error: failed to start container: Error response from daemon: error while creating mount source path ''/Users/dev/.colima/docker.sock'': mkdir /Users/dev/.colima/docker.sock: operation not supported'
      fix: act --container-daemon-socket -

- id: ci/act-clone-needs-token
  when:
    output: 'Unable to clone https://\S+ \S+: authentication required|Error: authentication required'
    program: act
  cause: act could not download an action with the token that it has.
  fixes:
    - run: '{{ command }} -s GITHUB_TOKEN="$(gh auth token)"'
      advice: The workflow's actions get your GitHub token.
  examples:
    - command: act
      source: documented, nektos/act#1301
      output: 'Error: authentication required'
      fix: act -s GITHUB_TOKEN="$(gh auth token)"
