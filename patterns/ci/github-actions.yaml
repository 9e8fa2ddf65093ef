- id: ci/token-lacks-permission
  when:
    output:
      - Resource not accessible by integration
      - 'remote: Permission to \S+ denied to github-actions\[bot\]'
      - 'denied: installation not allowed to (?:Write|Create) organization package'
    unless: '^\s*(?:assert|expect)'
  rank: root
  cause: The workflow's GITHUB_TOKEN lacks a permission.
  fixes:
    - advice: 'Add a permissions: block to the job, with contents: write (or pull-requests, issues or packages: write). Runs from forks get a read-only token.'
  examples:
    - command: git push
      exit: 128
      source: documented, gautamkrishnar/keepalive-workflow#16
      output: 'remote: Permission to dev/app.git denied to github-actions[bot].'
      fix: 'Add a permissions: block to the'
    - command: gh pr create --fill
      source: documented, repo-sync/pull-request#129
      output: Resource not accessible by integration
      fix: 'Add a permissions: block to the job, with'
    - command: docker push ghcr.io/acme/app
      source: documented, hyperledger-firefly/signer#74
      output: 'denied: installation not allowed to Write organization package'
      fix: 'Add a permissions: block to the job, with'
  near_misses:
    - command: npm test
      output: '  expect(message).toBe(''Resource not accessible by integration'')'

- id: ci/may-not-open-pull-requests
  when:
    output: GitHub Actions is not permitted to (?:create or )?approve pull requests
  cause: The repository does not let workflows open pull requests.
  fixes:
    - advice: In Settings > Actions > General, tick "Allow GitHub Actions to create and approve pull requests", or use a personal access token.
  examples:
    - command: gh pr create --fill
      source: documented, microsoft/AL-Go#159
      output: 'pull request create failed: GraphQL: GitHub Actions is not permitted to create or approve pull requests (createPullRequest)'
      fix: In Settings > Actions > General

- id: ci/id-token-missing
  when:
    output: 'Unable to get ACTIONS_ID_TOKEN_REQUEST_(?:URL|TOKEN) env variable|did not inject \$ACTIONS_ID_TOKEN_REQUEST_TOKEN|Did you mean to set the `id-token` permission'
  rank: root
  cause: The job may not request an OIDC token.
  fixes:
    - advice: 'Add permissions: with id-token: write (and contents: read) to the job.'
  examples:
    - command: ./deploy.sh
      source: documented, @actions/core 1.11 source
      output: Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable
      fix: 'Add permissions: with id-token: write (and'

- id: ci/input-missing
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:Unhandled error: Error: )?Input required and not supplied: (?<name>[\w-]+)'
  cause: The action's input {{ name }} is empty, often because a secret is not set.
  fixes:
    - run: '{{ command }} -s GITHUB_TOKEN="$(gh auth token)"'
      if: command.name == 'act' and name is matching('(?i)^(?:(?:github|gh|repo)[-_])?token$')
      advice: The workflow's actions get your GitHub token.
    - advice: Set {{ name }} under the step's with:, and check that its secret exists. Forks, Dependabot and reusable workflows do not get secrets by default.
  examples:
    - command: act
      source: documented, @actions/core 1.11 source
      output: '[CI/test]   ❗  ::error::Input required and not supplied: token'
      fix: act -s GITHUB_TOKEN="$(gh auth token)"
      later_fixes: ['Set token under the step''s with:, and check']

- id: ci/action-version-unknown
  when:
    output: 'Unable to resolve action `?(?<action>[^\s`,]+?)`?[,.] (?<why>unable to find version|[Rr]epository not found|the provided ref)'
  cause: The action {{ action }} cannot be found.
  fixes:
    - advice: 'Correct the uses: line to a repository and tag that exist; some actions publish only full versions such as v1.2.3.'
  examples:
    - command: gh run view --log-failed
      source: documented, pulibrary/orangelight#5673
      output: '##[error]Unable to resolve action `acme/scan@0.28.0`, unable to find version `0.28.0`'
      fix: 'Correct the uses: line to a'

- id: ci/action-retired
  when:
    output: 'automatically failed because it uses a deprecated version of `?(?<action>[\w/-]+): ?(?<version>[\w.]+)'
  cause: '{{ action }} {{ version }} has been retired.'
  fixes:
    - advice: 'Change the uses: line to {{ action }}@v4 or later.'
  examples:
    - command: gh run view --log-failed
      source: documented, awalsh128/cache-apt-pkgs-action#147
      output: 'Error: This request has been automatically failed because it uses a deprecated version of `actions/upload-artifact: v3`.'
      fix: actions/upload-artifact@v4

- id: ci/local-action-not-checked-out
  when:
    output: 'Can''t find ''action\.yml'', ''action\.yaml'' or ''Dockerfile'' under'
  cause: The local action's files are not in the workspace.
  fixes:
    - advice: 'Put a step with uses: actions/checkout@v4 before it, and point uses: at the folder that holds action.yml.'
  examples:
    - command: gh run view --log-failed
      source: documented, actions/runner 2.336.0 source
      output: 'Error: Can''t find ''action.yml'', ''action.yaml'' or ''Dockerfile'' under ''/home/dev/app/.github/actions/setup''.'
      fix: 'Put a step with uses: actions/checkout@v4'

- id: ci/lock-file-not-found
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:Dependencies lock file is not found in|Some specified paths were not resolved, unable to cache dependencies|No file in \S+ matched to \[)'
  cause: 'The setup step''s cache: option finds no lock file.'
  fixes:
    - advice: 'Commit the lock file, set cache-dependency-path to where it is, or remove cache: from the step.'
  examples:
    - command: act
      source: documented, lando/pkg-action#4
      output: 'Error: Dependencies lock file is not found in /home/dev/app. Supported file patterns: yarn.lock'
      fix: Commit the lock file, set cache-dependency-path

- id: ci/tool-not-set-up
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)Unable to locate executable file: (?<tool>[\w-]+)'
  cause: '{{ tool }} is not installed when this step runs.'
  fixes:
    - advice: Put pnpm/action-setup before actions/setup-node.
      if: tool == 'pnpm'
    - advice: Install {{ tool }} in an earlier step of the job, before any setup step that caches for it.
      otherwise: true
  examples:
    - &tool-not-set-up
      command: act
      source: documented, @actions/io 1.1.3 source
      output: 'Error: Unable to locate executable file: pnpm. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable.'
      fix: Put pnpm/action-setup before actions/setup-node
    - { <<: *tool-not-set-up, output: 'Error: Unable to locate executable file: poetry.', fix: Install poetry in an earlier step of the }

- id: ci/pnpm-version-setting
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:Error: )?(?<what>No pnpm version is specified|Multiple versions of pnpm specified)'
  cause: pnpm/action-setup needs its version in exactly one place.
  fixes:
    - advice: 'Keep "packageManager": "pnpm@<version>" in package.json, and remove version: from the step.'
  examples:
    - command: act
      source: documented, pnpm/action-setup#104
      output: 'Error: No pnpm version is specified.'
      fix: 'Keep "packageManager": "pnpm@<version>" in package.json, and'

- id: ci/runtime-version-unavailable
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:The v|V)ersion ''?(?<version>[\w.]+)''? with arch(?:itecture)? ''?\w+''? (?:was )?not found'
  cause: This runner has no build of version {{ version }}.
  fixes:
    - advice: 'Put the version in quotes, as ''{{ version }}0'': YAML reads it as the number {{ version }}.'
      if: version in ['3.1', '1.2']
    - advice: Ask for a newer version, or set runs-on to an older image (such as ubuntu-22.04) that has it.
      otherwise: true
  examples:
    - &runtime-version-unavailable
      command: act
      source: documented, actions/setup-python#665
      output: 'Error: The version ''3.1'' with architecture ''x64'' was not found for Ubuntu 22.04.'
      fix: as '3.10'
    - { <<: *runtime-version-unavailable, output: 'Error: The version ''3.7'' with architecture ''x64'' was not found for Ubuntu 24.04.', fix: 'Ask for a newer version, or set runs-on' }

- id: ci/workflow-command-disabled
  when:
    output: The `(?<name>set-env|add-path)` command is disabled
  cause: The {{ name }} workflow command was removed.
  fixes:
    - advice: Append to the file instead, as echo "NAME=value" >> "$GITHUB_ENV" or echo DIR >> "$GITHUB_PATH"; update any action that uses it.
  examples:
    - command: act
      source: documented, actions/runner 2.336.0 source
      output: 'Error: The `set-env` command is disabled. Please upgrade to using Environment Files'
      fix: Append to the file instead, as

- id: ci/multiline-output
  when:
    output: Unable to process file command '(?<kind>env|output)' successfully
  cause: A line written to GITHUB_{{ kind | upper }} is not name=value; the value may span lines.
  fixes:
    - advice: Write a multi-line value with a delimiter (name<<EOF, the value, then EOF), or make it one line, as with jq -c.
  examples:
    - command: gh run view --log-failed
      source: documented, actions/runner 2.336.0 source
      output: |
        ##[error]Unable to process file command 'output' successfully.
        ##[error]Invalid format '0'
      fix: Write a multi-line value with a

- id: ci/artifact-not-found
  when:
    output: 'Unable to download artifact\(s\): Artifact not found for name: (?<name>\S+)'
  cause: This run has no artifact {{ name }}.
  fixes:
    - advice: 'Add needs: for the job that uploads it, and use the same name and major version in upload-artifact and download-artifact.'
  examples:
    - command: gh run view --log-failed
      source: documented, @actions/artifact 6.3.1 source
      output: 'Error: Unable to download artifact(s): Artifact not found for name: dist'
      fix: 'Add needs: for the job that'

- id: ci/context-unavailable
  when:
    output: 'Unrecognized named-value: ''(?<name>[\w-]+)'''
  cause: '{{ name }} is not available at that place in the workflow.'
  fixes:
    - advice: 'Copy the secret into env: and test env.NAME in the if:; a composite action takes it as an input.'
      if: name == 'secrets'
    - advice: Move the expression into a step, or use vars or inputs; a plain string needs single quotes.
      otherwise: true
  examples:
    - &context-unavailable
      command: gh workflow run ci.yml
      source: documented, actions/runner 2.336.0 source
      output: 'Error: action.yml (Line: 17, Col: 10): Unrecognized named-value: ''inputs''. Located at position 1 within expression: inputs.version'
      fix: Move the expression into a step
    - { <<: *context-unavailable, output: 'Error: ci.yml (Line: 17, Col: 10): Unrecognized named-value: ''secrets''.', fix: 'Copy the secret into env: and test env.NAME' }

- id: ci/runner-as-root
  when:
    output: '^Must not run (?:interactively )?with sudo'
  cause: The Actions runner refuses to run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run it as a plain user. RUNNER_ALLOW_RUNASROOT=1 overrides the check, and then every job runs as root.
      otherwise: true
  examples:
    - &runner-as-root
      command: ./config.sh
      source: documented, actions/runner source
      output: Must not run with sudo
      fix: Run it as a plain user
    - { <<: *runner-as-root, command: sudo ./config.sh, fix: ./config.sh }

- id: ci/runner-token-expired
  when:
    output: 'Http response code: (?:NotFound|Unauthorized) from ''POST \S+/actions/runner-registration'
  cause: The runner's registration token is wrong, or over an hour old.
  fixes:
    - advice: Get a new token from Settings > Actions > Runners > New self-hosted runner; a personal access token does not work here.
  examples:
    - command: ./config.sh
      source: documented, actions/runner 2.336.0 source
      output: 'Http response code: NotFound from ''POST https://api.example.com/actions/runner-registration'''
      fix: Get a new token from Settings

- id: ci/runner-already-configured
  when:
    output: Cannot configure the runner because it is already configured
  cause: This runner is registered already.
  fixes:
    - advice: Start it with ./run.sh, or unregister it with ./config.sh remove --token <token> and configure it again.
  examples:
    - command: ./config.sh
      source: documented, actions/runner source
      output: Cannot configure the runner because it is already configured.
      fix: ./config.sh remove --token <token>

- id: ci/runner-dependencies
  when:
    output: Libicu's dependencies is missing for Dotnet Core
  cause: The runner's system libraries are not installed.
  fixes:
    - run: '{{ sudo }} ./bin/installdependencies.sh && {{ command }}'
  examples:
    - command: ./config.sh
      source: documented, actions/runner source
      output: Libicu's dependencies is missing for Dotnet Core 6.0
      fix: sudo ./bin/installdependencies.sh && ./config.sh

- id: ci/cache-folder-absent
  when:
    output: 'Path Validation Error: Path\(s\) specified in the action for caching do\(es\) not exist'
  rank: general
  cause: The setup step caches a folder that this job never filled.
  fixes:
    - advice: 'Remove cache: from the setup step, or install the dependencies in this job.'
  examples:
    - command: gh run view --log-failed
      source: documented, @actions/cache 4.1.0 source
      output: 'Error: Path Validation Error: Path(s) specified in the action for caching do(es) not exist, hence no cache is being saved.'
      fix: 'Remove cache: from the setup step, or install'

- id: ci/container-action-needs-linux
  when:
    output: Container (?:action is|operations are) only supported on Linux(?:[^,]|$)
  cause: Container actions and services run only on Linux runners.
  fixes:
    - advice: 'Move that step to a job with runs-on: ubuntu-latest.'
  examples:
    - command: gh run view --log-failed
      source: documented, actions/runner 2.336.0 source
      output: 'Error: Container action is only supported on Linux'
      fix: ubuntu-latest
  near_misses:
    - command: gh run view --log-failed
      output: Container action is only supported on Linux, skip pull and build
