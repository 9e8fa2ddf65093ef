- id: ci/runner-shell-profile
  when:
    output: 'ERROR: Job failed(?: \(system failure\))?: (?:prepare|preparing) environment: exit status 1'
  cause: The runner user's login or logout script fails.
  fixes:
    - advice: Comment out the clear_console lines in /home/gitlab-runner/.bash_logout, and check that user's .bashrc and .profile.
  examples:
    - command: gitlab-runner run
      source: documented, GitLab Runner 19.3.0 source
      output: 'ERROR: Job failed: prepare environment: exit status 1. Check https://docs.gitlab.com/runner/shells/index.html#shell-profile-loading for more information'
      fix: Comment out the clear_console lines in

- id: ci/runner-certificate
  when:
    output: 'ERROR: (?:Registering|Verifying) runner\.\.\. failed.*\s?.*x509: certificate'
  rank: root
  cause: The runner does not trust the GitLab server's certificate.
  fixes:
    - advice: Reissue the server's certificate with its host name as a subjectAltName.
      if: output is matching('legacy Common Name|IP SANs')
    - run: '{{ command.append(''--tls-ca-file'', ''<ca-file>'') }}'
      advice: Or save it as /etc/gitlab-runner/certs/<host>.crt.
  examples:
    - &runner-certificate
      command: gitlab-runner register
      source: documented, GitLab Runner 19.3.0 source
      output: 'ERROR: Registering runner... failed                 runner=abc status=couldn''t execute POST against https://example.com/api/v4/runners: Post "https://example.com/api/v4/runners": x509: certificate is not valid for any names, but wanted to match example.com'
      fix: gitlab-runner register --tls-ca-file <ca-file>
    - { <<: *runner-certificate, output: 'ERROR: Registering runner... failed  runner=abc status=couldn''t execute POST against https://example.com/api/v4/runners: x509: certificate relies on legacy Common Name field, use SANs instead', fix: Reissue the server's certificate with its host name }

- id: ci/runner-token-rejected
  when:
    output: 'ERROR: (?:Registering|Verifying|Checking for) (?:runner|jobs)\.\.\. (?:forbidden|is not valid|is removed|failed.*status=.*\b(?:401|403|404|410) )'
  cause: GitLab rejected the runner's token or address.
  fixes:
    - advice: Create a runner in Settings > CI/CD > Runners, and give its glrt- token to gitlab-runner register --url <gitlab-url> --token <token>. The URL has no project path.
  examples:
    - command: gitlab-runner register
      source: documented, GitLab Runner 19.3.0 source
      output: 'ERROR: Registering runner... forbidden (check registration token)  runner=abc'
      fix: Create a runner in Settings > CI/CD >

- id: ci/runner-reserved-options
  when:
    output: Runner configuration other than name and executor configuration is reserved
  cause: With a glrt- token, tags and the like are set in GitLab, not here.
  fixes:
    - run: '{{ command.drop_option(''--tag-list'', ''--access-level'', ''--maximum-timeout'', ''--maintenance-note'') }}'
      advice: Also leave out --locked and --run-untagged.
    - advice: Leave out --locked, --run-untagged, --paused and --tag-list, and set them on the runner's page.
      otherwise: true
  examples:
    - &runner-reserved-options
      command: gitlab-runner register --tag-list a
      source: documented, GitLab Runner 19.3.0 source
      output: 'FATAL: Runner configuration other than name and executor configuration is reserved'
      fix: gitlab-runner register
    - { <<: *runner-reserved-options, command: gitlab-runner register --locked, fix: 'Leave out --locked, --run-untagged, --paused and --tag-list, and' }

- id: ci/runner-exec-removed
  when:
    output: 'FATAL: Command exec not found'
  cause: gitlab-runner exec was removed in version 17.
  fixes:
    - run: npx gitlab-ci-local {{ command.operands[2] or '<job>' }}
  examples:
    - command: gitlab-runner exec docker test
      source: documented, GitLab Runner 19.3.0 source
      output: 'FATAL: Command exec not found.'
      fix: npx gitlab-ci-local test

- id: ci/runner-rbac
  when:
    output: 'ERROR: Job failed \(system failure\): .*(?:secrets|pods|configmaps) is forbidden: User "system:serviceaccount'
  rank: root
  cause: The runner's service account may not create its pods and secrets.
  fixes:
    - advice: 'Set rbac.create: true in the runner chart''s values, then run helm upgrade.'
  examples:
    - command: gitlab-runner run
      source: documented, GitLab Runner 19.3.0 source
      output: 'ERROR: Job failed (system failure): secrets is forbidden: User "system:serviceaccount:gitlab:default"'
      fix: 'Set rbac.create: true in the runner'

- id: ci/job-timed-out
  when:
    output: 'ERROR: Job failed: execution took longer than (?<limit>\S+)'
  cause: The job passed its time limit of {{ limit }}.
  fixes:
    - advice: 'Raise timeout: on the job, and the runner''s own maximum; or look for a step that waits for input.'
  examples:
    - command: glab ci trace
      source: documented, GitLab Runner 19.3.0 source
      output: 'ERROR: Job failed: execution took longer than 1h0m0s seconds'
      fix: 'Raise timeout:'
