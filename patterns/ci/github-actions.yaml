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

- id: ci/may-not-open-pull-requests
  when:
    output: GitHub Actions is not permitted to (?:create or )?approve pull requests
  cause: The repository does not let workflows open pull requests.
  fixes:
    - advice: In Settings > Actions > General, tick "Allow GitHub Actions to create and approve pull requests", or use a personal access token.
  examples:
    - command: gh pr create --fill
      source: documented, public bug reports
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
      source: documented, nektos/act issues
      output: '[CI/test]   ❗  ::error::Input required and not supplied: token'
      fix: act -s GITHUB_TOKEN="$(gh auth token)"

- id: ci/action-version-unknown
  when:
    output: 'Unable to resolve action `?(?<action>[^\s`,]+?)`?[,.] (?<why>unable to find version|[Rr]epository not found|the provided ref)'
  cause: The action {{ action }} cannot be found.
  fixes:
    - advice: 'Correct the uses: line to a repository and tag that exist; some actions publish only full versions such as v1.2.3.'
  examples:
    - command: gh run view --log-failed
      source: documented, public bug reports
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
      source: documented, GitHub Actions output quoted in public repositories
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
      source: documented, GitHub Actions output quoted in public repositories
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
      source: documented, public bug reports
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
    - command: act
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Unable to locate executable file: pnpm. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable.'
      fix: Put pnpm/action-setup before actions/setup-node

- id: ci/pnpm-version-setting
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:Error: )?(?<what>No pnpm version is specified|Multiple versions of pnpm specified)'
  cause: pnpm/action-setup needs its version in exactly one place.
  fixes:
    - advice: 'Keep "packageManager": "pnpm@<version>" in package.json, and remove version: from the step.'
  examples:
    - command: act
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: No pnpm version is specified.'
      fix: 'Keep "packageManager": "pnpm@<version>" in package.json, and'

- id: ci/runtime-version-unavailable
  when:
    output:
      - '(?:^|\s)(?:Error: |##\[error\]|::error::)(?:The v|V)ersion ''?(?<version>[\w.]+)''? with arch(?:itecture)? ''?\w+''? (?:was )?not found'
      - '(?:^|\s)(?:Error: |##\[error\]|::error::)Unable to find (?:Node|Go) version ''(?<version>[^'']+)'' for platform'
  cause: This runner has no build of version {{ version }}.
  fixes:
    - advice: 'Put the version in quotes, as ''{{ version }}0'': YAML reads it as the number {{ version }}.'
      if: version in ['3.1', '1.2']
    - advice: Ask for a newer version, or set runs-on to an older image (such as ubuntu-22.04) that has it.
      otherwise: true
  examples:
    - command: act
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: The version ''3.1'' with architecture ''x64'' was not found for Ubuntu 22.04.'
      fix: as '3.10'

- id: ci/workflow-command-disabled
  when:
    output: The `(?<name>set-env|add-path)` command is disabled
  cause: The {{ name }} workflow command was removed.
  fixes:
    - advice: Append to the file instead, as echo "NAME=value" >> "$GITHUB_ENV" or echo DIR >> "$GITHUB_PATH"; update any action that uses it.
  examples:
    - command: act
      source: documented, GitHub Actions output quoted in public repositories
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
      source: documented, public bug reports
      output: |
        ##[error]Unable to process file command 'output' successfully.
        ##[error]Invalid format '0'
      fix: Write a multi-line value with a

- id: ci/artifact-name-taken
  when:
    output: 'Failed to CreateArtifact: .*an artifact with this name already exists'
  cause: Each artifact of a run needs its own name.
  fixes:
    - advice: 'Add the matrix values to the artifact''s name:, or set overwrite: true; download them with pattern: and merge-multiple: true.'
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Failed to CreateArtifact: Received non-retryable error: Failed request: (409) Conflict: an artifact with this name already exists on the workflow run'
      fix: Add the matrix values to the

- id: ci/artifact-not-found
  when:
    output: 'Unable to download artifact\(s\): Artifact not found for name: (?<name>\S+)'
  cause: This run has no artifact {{ name }}.
  fixes:
    - advice: 'Add needs: for the job that uploads it, and use the same name and major version in upload-artifact and download-artifact.'
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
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
    - command: gh workflow run ci.yml
      source: documented, public bug reports
      output: 'Error: action.yml (Line: 17, Col: 10): Unrecognized named-value: ''inputs''. Located at position 1 within expression: inputs.version'
      fix: Move the expression into a step

- id: ci/pages-not-enabled
  when:
    output: '(?:Get Pages site failed|Failed to create deployment \(status: 404\))'
  cause: GitHub Pages is not enabled for this repository.
  fixes:
    - advice: In Settings > Pages, set Source to GitHub Actions, then run the workflow again.
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Get Pages site failed. Please verify that the repository has Pages enabled and configured to build using GitHub Actions'
      fix: In Settings > Pages, set Source

- id: ci/registry-login-empty
  when:
    output: '(?:^|\s)(?:Error: |##\[error\]|::error::)Username and password required'
    if: command.name in ['act', 'gh'] or 'login-action' in output
  cause: The registry login step got empty secrets.
  fixes:
    - advice: 'Define the secrets that username: and password: name. A reusable workflow needs secrets: inherit, and forks get none.'
  examples:
    - command: act
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Username and password required'
      fix: 'Define the secrets that username: and'
  near_misses:
    - command: node login.js
      output: 'Error: Username and password required'

- id: ci/runner-as-root
  when:
    output: '^Must not run (?:interactively )?with sudo'
  cause: The Actions runner refuses to run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run it as a plain user. RUNNER_ALLOW_RUNASROOT=1 overrides the check, and then every job runs as root.
      otherwise: true
  examples:
    - command: ./config.sh
      source: documented, actions/runner source
      output: Must not run with sudo
      fix: Run it as a plain user

- id: ci/runner-token-expired
  when:
    output: 'Http response code: (?:NotFound|Unauthorized) from ''POST \S+/actions/runner-registration'
  cause: The runner's registration token is wrong, or over an hour old.
  fixes:
    - advice: Get a new token from Settings > Actions > Runners > New self-hosted runner; a personal access token does not work here.
  examples:
    - command: ./config.sh
      source: documented, GitHub Actions output quoted in public repositories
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

- id: ci/container-too-old-for-node
  when:
    output: '/__e/node\d+/bin/node: .*version `GLIBC_[\d.]+'' not found'
  rank: root
  cause: The job's container is too old for the Node that runs actions.
  fixes:
    - advice: 'Use a container: image with glibc 2.28 or later, or run the old image with docker run inside a step.'
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
      output: '/__e/node20/bin/node: /lib64/libc.so.6: version `GLIBC_2.28'' not found (required by /__e/node20/bin/node)'
      fix: 'Use a container: image with glibc'

- id: ci/billing-stopped
  when:
    output: The job was not started because (?:recent account payments have failed|your account is locked due to a billing issue)
  cause: GitHub has stopped jobs for this account over billing.
  fixes:
    - advice: Update the payment method or raise the spending limit under Settings, Billing; or use a self-hosted runner.
  examples:
    - command: gh run view
      source: documented, GitHub Actions output quoted in public repositories
      output: The job was not started because recent account payments have failed or your spending limit needs to be increased.
      fix: spending limit

- id: ci/cache-folder-absent
  when:
    output: 'Cache folder path is retrieved for \w+ but doesn''t exist on disk|Path Validation Error: Path\(s\) specified in the action for caching do\(es\) not exist'
  rank: general
  cause: The setup step caches a folder that this job never filled.
  fixes:
    - advice: 'Remove cache: from the setup step, or install the dependencies in this job.'
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Cache folder path is retrieved for pip but doesn''t exist on disk: /home/runner/.cache/pip'
      fix: 'Remove cache:'

- id: ci/container-action-needs-linux
  when:
    output: Container (?:action is|operations are) only supported on Linux(?:[^,]|$)
  cause: Container actions and services run only on Linux runners.
  fixes:
    - advice: 'Move that step to a job with runs-on: ubuntu-latest.'
  examples:
    - command: gh run view --log-failed
      source: documented, GitHub Actions output quoted in public repositories
      output: 'Error: Container action is only supported on Linux'
      fix: ubuntu-latest
  near_misses:
    - command: gh run view --log-failed
      output: Container action is only supported on Linux, skip pull and build
