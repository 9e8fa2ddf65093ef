- id: git/password-not-accepted
  when:
    output: 'remote: (?:Support for password authentication was removed|Invalid username or token\. Password authentication is not supported)'
  let:
    repo: 'output | capture("Authentication failed for ''https://(?:[^@/]+@)?github\\.com/([^'']+?)/?''")'
  beats: git/authentication-failed
  cause: GitHub takes a personal access token or an SSH key, not a password or an expired token.
  fixes:
    - run: gh auth login && gh auth setup-git && {{ command }}
      if: which('gh')
    - advice: Create a personal access token at github.com/settings/tokens and give it as the password, or run gh auth login.
    - run: git remote set-url origin {{ 'git@github.com:' ~ repo }} && {{ command }}
      if: repo and not command.has('clone') and repo in (git.config('remote.origin.url') or '')
  examples:
    - command: git push
      exit: 128
      source: documented, public bug reports
      output: |
        remote: Invalid username or token. Password authentication is not supported for Git operations.
        fatal: Authentication failed for 'https://example.com/dev/app.git/'
      fix: Create a personal access token at

- id: git/gitlab-token-needed
  when:
    output: 'remote: HTTP Basic: Access denied'
  beats: git/authentication-failed
  cause: GitLab refused the password; with 2FA it takes only a token.
  fixes:
    - advice: Create a personal access token with write_repository (Preferences > Access tokens) and give it as the password. Erase a saved one with git credential reject.
  examples:
    - command: git push
      exit: 128
      source: documented, public bug reports
      output: 'remote: HTTP Basic: Access denied. The provided password or token is incorrect'
      fix: Create a personal access token with

- id: git/bitbucket-token-needed
  when:
    output:
      - '^\s*remote: .*(?:Bitbucket Cloud recently stopped supporting account passwords|create an app password|[Aa]pp passwords (?:are|have been) (?:deprecated|removed))'
      - '^fatal: Authentication failed for ''https://(?:[^@/]+@)?bitbucket\.org'
  beats: git/authentication-failed
  cause: Bitbucket does not take account passwords for git.
  fixes:
    - advice: Create an API token (it replaces app passwords) in your Atlassian account's Security settings and give it as the password, or use an SSH key.
  examples:
    - command: git push
      exit: 128
      source: documented, Atlassian support articles
      output: 'remote: Bitbucket Cloud recently stopped supporting account passwords for Git authentication.'
      fix: Create an API token (it replaces

- id: git/authentication-failed
  when:
    output:
      - '^\s*(?:npm (?:ERR!|error) )?fatal: Authentication failed for ''(?<scheme>https?)://(?:[^@/'']+@)?(?<host>[^/'']+)'
      - '^\s*(?:npm (?:ERR!|error) )?fatal: unable to access ''(?<scheme>https?)://(?:[^@/'']+@)?(?<host>[^/'']+)[^'']*'': The requested URL returned error: 401'
  cause: '{{ host }} refused your password or token.'
  fixes:
    - run: gh auth login && gh auth setup-git && {{ command }}
      if: host == 'github.com' and which('gh')
    - advice: Give a new personal access token as the password, or use SSH. If git does not ask, erase the saved one for {{ scheme }}://{{ host }} with git credential reject.
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: Authentication failed for ''https://example.com/a/'''
      fix: Give a new personal access token as the password

- id: git/cannot-ask-for-login
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?fatal: could not read (?:Username|Password) for ''(?:https?://)(?:[^@/'']+@)?(?<host>[^/'']+)[^'']*'': '
    unless: '^go: |^go get|GOPRIVATE'
  rank: general
  cause: '{{ host }} wants a login, and git cannot ask for one here.'
  fixes:
    - run: gh auth login && gh auth setup-git && {{ command }}
      if: host == 'github.com' and which('gh')
    - run: "{{ command.insert('-c', 'url.git@' ~ host ~ ':.insteadOf=https://' ~ host ~ '/') }}"
      if: command.name == 'git'
      advice: Uses your SSH key. In CI, give a credential helper a token.
    - advice: Give a credential helper an access token, or use your SSH key with git config --global url.git@{{ host }}:.insteadOf https://{{ host }}/.
      otherwise: true
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: could not read Username for ''https://example.com'': No such device or address'
      fix: git -c url.git@example.com:.insteadOf=https://example.com/ pull

- id: git/credential-helper-missing
  when:
    output: '^git: ''credential-(?<helper>[\w.-]+)'' is not a git command'
  let:
    # Picks the one value to replace, so that other helpers stay.
    broken: '''^'' ~ helper ~ ''$'''
  beats:
    - git/subcommand-typo
    - git/cannot-ask-for-login
  cause: The credential helper {{ helper }} is configured but not installed.
  fixes:
    - run: git config --global --replace-all credential.helper manager {{ broken }} && {{ command }}
      if: helper == 'manager-core' and which('git-credential-manager')
      risk: system
    - run: git config --global --replace-all credential.helper {{ 'osxkeychain' if machine.macos and helper != 'osxkeychain' else 'cache' }} {{ broken }} && {{ command }}
      risk: system
      advice: Or install it; manager-core is now called manager.
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'git: ''credential-manager-core'' is not a git command. See ''git --help''.'
      fix: git config --global --replace-all credential.helper cache '^manager-core$' && git pull

- id: git/credential-helper-moved
  when:
    output: 'auth git-credential \w+: (?:\d+: |line \d+: )?\S*gh: (?:not found|No such file)'
  beats: git/cannot-ask-for-login
  cause: Git's credential helper points to a gh that has moved.
  fixes:
    - run: gh auth setup-git && {{ command }}
  examples:
    - command: git push
      exit: 128
      source: captured, git 2.47
      output: '/usr/bin/gh auth git-credential get: 1: /usr/bin/gh: not found'
      fix: gh auth setup-git && git push

- id: git/credential-store-unset
  when:
    output: '^fatal: No credential (?:backing )?store has been selected'
  beats: git/cannot-ask-for-login
  cause: Git Credential Manager has not been told where to keep logins.
  fixes:
    - run: git config --global credential.credentialStore cache && {{ command }}
      risk: system
      advice: On a desktop, secretservice keeps them for good.
  examples:
    - command: git push
      exit: 128
      source: documented, Git Credential Manager output quoted in public repositories
      output: 'fatal: No credential store has been selected.'
      fix: git config --global credential.credentialStore cache && git push

- id: git/no-write-access
  when:
    output: '^(?:remote|ERROR): Permission to (?<repo>\S+?)(?:\.git)? denied to (?<user>[\w-]+)\.?$'
    unless: denied to deploy key
  beats: git/access-forbidden
  cause: You are signed in as {{ user }}, who may not push to {{ repo }}.
  fixes:
    - advice: Sign in with the right account (gh auth login), use a token with write access, or push to a fork (gh repo fork --remote).
  examples:
    - command: git push
      exit: 128
      source: documented, foundation/foundation-sites#8146
      output: |
        remote: Permission to acme/app.git denied to dev.
        fatal: unable to access 'https://example.com/acme/app.git/': The requested URL returned error: 403
      fix: Sign in with the right account

- id: git/deploy-key-read-only
  when:
    output:
      - '^ERROR: (?:The key you are authenticating with has been marked as read only|Permission to \S+ denied to deploy key)'
      - This deploy key does not have write access to this project
  cause: The SSH key in use is a deploy key without write access here.
  fixes:
    - advice: 'Tick "Allow write access" on the deploy key, or push with your own key: git config core.sshCommand ''ssh -i <key> -o IdentitiesOnly=yes''.'
  examples:
    - command: git push
      exit: 128
      source: documented, GitHub output quoted in public repositories
      output: 'ERROR: The key you are authenticating with has been marked as read only.'
      fix: Tick "Allow write access" on the

- id: git/access-forbidden
  when:
    output:
      - '^\s*(?:npm (?:ERR!|error) )?fatal: unable to access ''[^'']+'': The requested URL returned error: 403'
      - '^\s*remote: (?:Write access to repository not granted|(?:GitLab: )?You are not allowed to (?:upload code|download code|push code to this project)|TF401027: )'
  rank: general
  cause: Your account or token lacks permission for this repository.
  fixes:
    - advice: 'Use a personal access token with write access to it (repo scope, or Contents: write), and erase any saved credential of another account; or ask for access, or fork.'
  examples:
    - command: git push
      exit: 128
      source: captured, git 2.39
      output: 'fatal: unable to access ''https://example.com/a.git/'': The requested URL returned error: 403'
      fix: Use a personal access token with

- id: git/repository-not-found
  when:
    output:
      - '^\s*(?:npm (?:ERR!|error) )?(?:remote|ERROR): Repository not found'
      - '^\s*(?:npm (?:ERR!|error) )?fatal: repository ''https?://[^'']+'' not found'
      - '^\s*remote: (?:ERROR: )?(?:The project you were looking for could not be found|TF401019: The Git repository with name)'
      - '^(?:GitLab: The project you were looking for could not be found|The requested repository either does not exist or you do not have access)'
    unless: '^go: '
  cause: The address is wrong, or the repository is private and this account cannot see it.
  fixes:
    - advice: Check the address (git remote -v; git remote set-url origin <url>), then sign in with an account, token or SSH key that has access (gh auth login).
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: repository ''https://example.com/a.git/'' not found'
      fix: Check the address (git remote -v

- id: git/sso-not-authorized
  when:
    output: '^(?:remote|ERROR): The [`''‘](?<org>[^''’]+)[''’] organization has enabled or enforced SAML SSO'
  rank: root
  cause: '{{ org }} uses single sign-on, and your token or key is not authorized for it.'
  fixes:
    - advice: In GitHub's settings, choose Configure SSO beside the token or SSH key and authorize {{ org }}; with gh, run gh auth refresh.
  examples:
    - command: git pull
      exit: 128
      source: documented, GitHub output quoted in public repositories
      output: 'remote: The `acme'' organization has enabled or enforced SAML SSO. To access'
      fix: In GitHub's settings, choose Configure SSO
