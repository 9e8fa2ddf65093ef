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
      source: documented, as printed in piahebbinckuys/data-analytics-load-data-and-first-model
      output: |
        remote: Invalid username or token. Password authentication is not supported for Git operations.
        fatal: Authentication failed for 'https://example.com/dev/app.git/'
      fix: Create a personal access token at
    - command: git push
      exit: 128
      source: documented, theshteves/commit-bot#16
      output: |
        remote: Support for password authentication was removed on August 13, 2021.
        fatal: Authentication failed for 'https://github.com/dev/app.git/'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/config: "[remote \"origin\"]\n\turl = https://github.com/dev/app.git\n"
      programs: [gh]
      fix: gh auth login && gh auth setup-git && git push
      later_fixes:
        - Create a personal access token at github.com/settings/tokens and give
        - git remote set-url origin git@github.com:dev/app.git && git push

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
      source: documented, mikeizbicki/cmc-csci046#481
      output: 'remote: HTTP Basic: Access denied. The provided password or token is incorrect'
      fix: Create a personal access token with

- id: git/bitbucket-token-needed
  when:
    output: '^fatal: Authentication failed for ''https://(?:[^@/]+@)?bitbucket\.org'
  beats: git/authentication-failed
  cause: Bitbucket does not take account passwords for git.
  fixes:
    - advice: Create an API token (it replaces app passwords) in your Atlassian account's Security settings and give it as the password, or use an SSH key.
  examples:
    - command: git push
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: Authentication failed for ''https://bitbucket.org/dev/app.git/'''
      fix: Create an API token (it replaces app passwords)

- id: git/authentication-failed
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?fatal: Authentication failed for ''(?<scheme>https?)://(?:[^@/'']+@)?(?<host>[^/'']+)'
  cause: '{{ host }} refused your password or token.'
  fixes:
    - run: gh auth login && gh auth setup-git && {{ command }}
      if: host == 'github.com' and which('gh')
    - advice: A deleted or renamed repository asks for a login too, so check that dependency's address. For a private one, give git an access token.
      if: output is matching('npm (?:ERR!|error) fatal')
    - advice: Give a new personal access token as the password, or use SSH. If git does not ask, erase the saved one for {{ scheme }}://{{ host }} with git credential reject.
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: Authentication failed for ''https://example.com/a/'''
      fix: Give a new personal access token as the password
    - command: git push
      exit: 128
      source: documented, as printed in heh2/241repo
      output: |
        remote: Invalid username or password.
        fatal: Authentication failed for 'https://github.com/dev/app.git/'
      programs: [gh]
      fix: gh auth login && gh auth setup-git && git push
      later_fixes: [Give a new personal access token as the password]
    - command: npm install
      source: documented, as printed in STAR-RG/shipwright
      output: "npm ERR! fatal: Authentication failed for 'https://example.com/dev/widget.git/'"
      fix: A deleted or renamed repository asks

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
      if: command.name == 'git' and glob('~/.ssh/*.pub')
      advice: Uses your SSH key. In CI, give a credential helper a token.
    - advice: A deleted or renamed repository asks for one too, so check the address. For a private one, give a credential helper an access token, or use SSH.
      otherwise: true
  examples:
    - &cannot-ask-for-login
      command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: could not read Username for ''https://example.com'': No such device or address'
      fix: A deleted or renamed repository asks for one too
    - <<: *cannot-ask-for-login
      files: { /home/dev/.ssh/id_ed25519.pub: '' }
      fix: git -c url.git@example.com:.insteadOf=https://example.com/ pull
    - command: git pull
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: could not read Username for ''https://github.com'': terminal prompts disabled'
      programs: [gh]
      fix: gh auth login && gh auth setup-git && git pull
  near_misses:
    - command: go mod download
      output: |
        go: example.com/dev/lib@v1.0.0: invalid version: git ls-remote -q origin: exit status 128:
        	fatal: could not read Username for 'https://example.com': terminal prompts disabled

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
    - &credential-helper-missing
      command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'git: ''credential-manager-core'' is not a git command. See ''git --help''.'
      fix: git config --global --replace-all credential.helper cache '^manager-core$' && git pull
    - <<: *credential-helper-missing
      programs: [git-credential-manager]
      fix: git config --global --replace-all credential.helper manager '^manager-core$' && git pull
      later_fixes:
        - git config --global --replace-all credential.helper cache '^manager-core$' && git pull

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
      source: documented, git-ecosystem/git-credential-manager, src/shared/Core/CredentialStore.cs
      output: 'fatal: No credential store has been selected.'
      fix: git config --global credential.credentialStore cache && git push

- id: git/no-write-access
  when:
    output: '^(?:remote|ERROR): Permission to (?<repo>\S+?)(?:\.git)? denied to (?<user>[\w-]+)\.?$'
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
      source: documented, travis-ci/travis-ci#8686
      output: 'ERROR: The key you are authenticating with has been marked as read only.'
      fix: Tick "Allow write access" on the
    - command: git push
      exit: 128
      source: documented, gitlabhq/gitlabhq, lib/gitlab/git_access.rb
      output: 'remote: This deploy key does not have write access to this project.'
      fix: Tick "Allow write access" on the deploy key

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
    - command: git push
      exit: 128
      source: documented, QIN2DIM/epic-awesome-gamer#255
      output: 'remote: Write access to repository not granted.'
      fix: Use a personal access token with write access

- id: git/repository-not-found
  when:
    output:
      - '^\s*(?:npm (?:ERR!|error) )?(?:remote|ERROR): Repository not found'
      - '^\s*(?:npm (?:ERR!|error) )?fatal: repository ''https?://[^'']+'' not found'
      - '^\s*remote: (?:ERROR: )?(?:The project you were looking for could not be found|TF401019: The Git repository with name)'
      - 'fatal: remote error:\s+(?:Repository not found|\S+ is not a valid repository name)'
    unless: '^go: '
  cause: The address is wrong, or the repository is private and this account cannot see it.
  fixes:
    - advice: Check the spelling of the address, and whether the repository has moved. If it is private, sign in with an account, token or SSH key that has access.
      if: not command.has('push', 'pull', 'fetch')
    - advice: Create the repository on the host if it is new, correct the address (git remote set-url origin <url>), or sign in with an account that has access.
      otherwise: true
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.39
      output: 'fatal: repository ''https://example.com/a.git/'' not found'
      fix: Create the repository on the host if it is new
    - command: git clone https://example.com/dev/app.git
      exit: 128
      source: documented, as printed in Krulletom/excursion
      output: 'remote: Repository not found.'
      fix: Check the spelling of the address
    - command: git push
      exit: 128
      source: documented, gitlabhq/gitlabhq, lib/gitlab/git_access.rb
      output: 'remote: The project you were looking for could not be found or you don''t have permission to view it.'
      fix: Create the repository on the host if it is new
    - command: git push
      exit: 128
      source: documented, as printed in Coffey-May/hello-world-gregarious-gondolas
      output: |
        fatal: remote error:
          dev/app/.git/ is not a valid repository name
      fix: Create the repository on the host if it is new
  near_misses:
    - command: go mod download
      output: |
        go: example.com/dev/lib@v1.0.0: invalid version: git ls-remote -q origin: exit status 128:
        	remote: Repository not found.

- id: git/address-is-placeholder
  when:
    output: '^fatal: (?:Authentication failed for|repository|unable to access) ''https://(?:[^@/]+@)?[^/]+/(?<owner>(?i:your[-_]?(?:git(?:hub)?[-_]?)?(?:user[-_]?)?name|user_?name|your[-_]?user))/'
    program: git
  let:
    typed: command.args | select('matching', '://') | first
  rank: root
  cause: The address still has {{ owner }} from the instructions in place of your account.
  fixes:
    - run: "{{ command.replace(typed, '<url>') }}"
    - run: git remote set-url {{ git.remote or 'origin' }} <url> && {{ command }}
      advice: The password that it asks for is a personal access token.
      otherwise: true
  examples:
    - &address-is-placeholder
      command: git push
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: repository ''https://example.com/your-username/app.git/'' not found'
      fix: git remote set-url origin <url> && git push
    - <<: *address-is-placeholder
      command: git clone https://example.com/your-username/app.git
      fix: git clone <url>

- id: git/sso-not-authorized
  when:
    output: '^(?:remote: |ERROR: )?The [`''‘](?<org>[^''’]+)[''’] organization has enabled or enforced SAML SSO'
  rank: root
  cause: '{{ org }} uses single sign-on, and your token or key is not authorized for it.'
  fixes:
    - advice: In GitHub's settings, choose Configure SSO beside the token or SSH key and authorize {{ org }}; with gh, run gh auth refresh.
  examples:
    - command: git pull
      exit: 128
      source: documented, ministryofjustice/operations-engineering#4904
      output: |
        The 'acme' organization has enabled or enforced SAML SSO.
        remote: To access this repository, you must re-authorize the OAuth Application 'GitHub CLI'.
      fix: In GitHub's settings, choose Configure SSO
