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
    - &act-no-workflows
      command: act
      source: captured, act 0.2.87
      output: 'Error: stat /home/dev/app/.github/workflows: no such file or directory'
      fix: Run act from the repository's root
    - { <<: *act-no-workflows, env: { PWD: /home/dev/app/src }, files: { /home/dev/app/.git/HEAD: 'ref: refs/heads/main', /home/dev/app/.github/workflows/: '' }, fix: cd .. && act }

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
    - &act-no-docker
      command: act
      source: captured, act 0.2.87
      output: 'time="2026-12-25T22:17:51Z" level=warning msg="Couldn''t get a valid docker connection: no DOCKER_HOST and an invalid container socket ''''"'
      fix: Install and start Docker, or set
    - { <<: *act-no-docker, programs: [docker], fix: 'export DOCKER_HOST=$(docker context inspect --format ''{{.Endpoints.docker.Host}}'') && act' }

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
    - &act-no-artifact-server
      command: act
      source: documented, @actions/artifact 6.3.1 source
      output: '[CI/test]   ❗  ::error::Unable to get the ACTIONS_RUNTIME_TOKEN env variable'
      fix: act --artifact-server-path .artifacts
    - { <<: *act-no-artifact-server, command: make ci, fix: Run act with --artifact-server-path <folder> }

- id: ci/act-too-old
  when:
    output: 'The runs\.using key in action\.yml must be one of: \[[^\]]*\], got (?<runtime>\w+)'
  cause: This act or runner is too old for actions that use {{ runtime }}.
  fixes:
    - run: brew upgrade act && {{ command }}
      if: machine.macos
    - advice: Upgrade act (or the runner), or pin the action to its previous major version.
  examples:
    - &act-too-old
      command: act
      source: documented, act 0.2.87 source
      output: 'Error: The runs.using key in action.yml must be one of: [composite docker node12 node16], got node20'
      fix: Upgrade act (or the runner), or
    - { <<: *act-too-old, machine: [macos], fix: brew upgrade act && act }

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
