- id: gh/not-logged-in
  when:
    output:
      - '^To get started with GitHub CLI, please run:\s+gh auth login'
      - '^(?:You are not logged into any GitHub hosts|no oauth token(?: found for \S+)?$|To authenticate, please run `gh auth login`)'
  cause: gh is not logged in to GitHub.
  fixes:
    - run: gh auth login && {{ command }}
      advice: Or set GH_TOKEN.
  examples:
    - command: gh pr list
      exit: 4
      source: captured, gh 2.102
      output: 'To get started with GitHub CLI, please run:  gh auth login'
      fix: gh auth login && gh pr list
    - command: gh auth status
      source: captured, gh 2.102
      output: 'You are not logged into any GitHub hosts. To log in, run: gh auth login'
      fix: gh auth login && gh auth status

- id: gh/token-needed-in-ci
  when:
    output: 'gh: To use GitHub CLI in (?:a GitHub Actions workflow|automation), set the GH_TOKEN'
  cause: gh has no token in this job.
  fixes:
    - advice: '{% raw %}Add GH_TOKEN: ${{ github.token }} under the step''s env:, or export GH_TOKEN from your CI''s secrets.{% endraw %}'
  examples:
    - command: gh pr list
      exit: 4
      source: captured, gh 2.102
      output: 'gh: To use GitHub CLI in automation, set the GH_TOKEN environment variable.'
      fix: Add GH_TOKEN

- id: gh/token-variable-wins
  when:
    output: '^The value of the (?<name>\w+_TOKEN) environment variable is being used for authentication'
  cause: '{{ name }} is set, and takes the place of a stored login.'
  fixes:
    - run: unset {{ name }} && {{ command }}
      fish: set -e {{ name }}; {{ command }}
  examples:
    - command: gh auth login
      source: captured, gh 2.102
      output: The value of the GH_TOKEN environment variable is being used for authentication.
      fix: unset GH_TOKEN && gh auth login

- id: gh/token-rejected
  when:
    output:
      - 'HTTP 401: (?:Bad credentials|Requires authentication) \(https://'
      - '^\s*- The (?:\S+ )?token in (?<place>\S+) is (?:invalid|no longer valid)'
      - '^gh: (?:Bad credentials|Requires authentication) \(HTTP 401\)'
  let:
    name: '(place if place is matching(''_TOKEN$'')) or (''GH_TOKEN'' if env(''GH_TOKEN'')) or (''GITHUB_TOKEN'' if env(''GITHUB_TOKEN''))'
  cause: GitHub rejected the token; it has expired or been revoked.
  fixes:
    - run: unset {{ name }} && {{ command }}
      fish: set -e {{ name }}; {{ command }}
    - run: gh auth login && {{ command }}
      advice: If GH_TOKEN or GITHUB_TOKEN is set, renew or unset it first.
  examples:
    - command: gh pr list
      source: documented, as printed in EntityProcess/agentv
      output: 'HTTP 401: Bad credentials (https://api.example.com/graphql)'
      fix: gh auth login && gh pr list
    - command: gh api user
      source: documented, message strings of gh 2.102, with the reason printed in EntityProcess/agentv
      output: 'gh: Bad credentials (HTTP 401)'
      fix: gh auth login && gh api user
    - command: gh auth status
      source: documented, message strings of gh 2.102
      output: '  - The token in GH_TOKEN is invalid.'
      fix: unset GH_TOKEN && gh auth status
      later_fixes: [gh auth login && gh auth status]

- id: gh/scope-missing
  when:
    output:
      - 'This API operation needs the "(?<scope>[\w:]+)" scope'
      - 'missing required scopes? [''\[](?<scope>[\w:]+)'
      - 'gh auth refresh (?:-h \S+ )?-s (?<scope>[\w:,]+)'
  cause: Your token lacks the {{ scope }} scope.
  fixes:
    - run: gh auth refresh -s {{ scope }} && {{ command }}
      if: not command.has('login')
    - advice: Tick {{ scope }} on a classic token at github.com/settings/tokens, or log in through the browser with gh auth login --web.
      otherwise: true
  examples:
    - command: gh repo delete dev/old
      source: documented, message strings of gh 2.102
      output: 'This API operation needs the "delete_repo" scope. To request it, run:  gh auth refresh -h github.com -s delete_repo'
      fix: gh auth refresh -s delete_repo && gh repo delete dev/old
    - command: gh auth login --with-token
      source: documented, message strings of gh 2.102
      output: 'error validating token: missing required scope ''read:org'''
      fix: Tick read:org on a classic token at github.com/settings/tokens

- id: gh/token-lacks-permission
  when:
    output: Resource not accessible by personal access token
  cause: The fine-grained token has no permission for this.
  fixes:
    - advice: 'Add this repository and the permission (such as Contents or Pull requests: write) at github.com/settings/tokens, or unset GH_TOKEN and run gh auth login.'
  examples:
    - command: gh pr create --fill
      source: documented, gh 2.102.0 source
      output: 'pull request create failed: GraphQL: Resource not accessible by personal access token (createPullRequest)'
      fix: Add this repository and the permission

- id: gh/sso-not-authorized
  when:
    output: Resource protected by organization SAML enforcement
  cause: The organization uses single sign-on, and the token is not authorized for it.
  fixes:
    - run: gh auth refresh && {{ command }}
      advice: Authorize the organization in the browser; for a personal token, choose Configure SSO.
  examples:
    - command: gh repo view acme/app
      source: documented, armindarvish/consult-gh#82
      output: 'GraphQL: Resource protected by organization SAML enforcement. You must grant your OAuth token access to this organization. (repository)'
      fix: gh auth refresh && gh repo view acme/app

- id: gh/rate-limit
  when:
    output: 'API rate limit (?:already )?exceeded for (?<who>user|installation|site|[\d.:a-f]{7,})'
  rank: general
  cause: GitHub's API rate limit is used up.
  fixes:
    - advice: "{{ 'Wait for it to reset; gh api rate_limit shows when' if who in ['user', 'installation', 'site'] else 'Set GITHUB_TOKEN to a personal access token (gh auth token prints one), which gets a far higher limit, or wait an hour' }}."
  examples:
    - command: gh pr list
      source: documented, cli/cli#8321
      output: 'GraphQL: API rate limit exceeded for user ID 1'
      fix: Wait for it to reset; gh

- id: gh/glab-not-logged-in
  when:
    output: '(?i)401 (?:\{message: 401 )?Unauthorized|\{error: invalid_token\}|Token (?:is expired|was revoked)|invalid_grant|No token found \(checked'
    program: glab
  cause: GitLab rejected glab's token, or it has none.
  fixes:
    - run: glab auth login && {{ command }}
      advice: Use a token with the api and write_repository scopes, and check GITLAB_TOKEN.
  examples:
    - command: glab auth status
      source: captured, glab 1.91
      output: '  ! No token found (checked config file, keyring, and environment variables).'
      fix: glab auth login && glab auth status

- id: gh/host-unknown
  when:
    output: '[Nn]one of the git remotes configured for this repository points? to a known (?<host>GitHub|GitLab) host'
  let:
    tool: '''gh'' if host == ''GitHub'' else ''glab'''
  cause: No remote is on a {{ host }} host that {{ tool }} is logged in to.
  fixes:
    - run: '{{ tool }} auth login --hostname <host> && {{ command }}'
      advice: Check git remote -v, or name the repository with --repo.
  examples:
    - command: gh pr list
      source: captured, gh 2.102
      output: none of the git remotes configured for this repository point to a known GitHub host. To tell gh about a new GitHub host, please use `gh auth login`
      fix: gh auth login --hostname <host> && gh pr list
