- id: git/identity-unknown
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?(?:\*\*\* Please tell me who you are|(?:Author|Committer) identity unknown|fatal: (?:unable to auto-detect email address|empty ident name|no (?:email|name) was given and auto-detection is disabled))'
  let:
    name: git.config('user.name')
    email: git.config('user.email')
  cause: Git does not know your name and e-mail address.
  fixes:
    - run: git config --global user.email <email> && {{ command }}
      if: name and not email
      risk: system
    - run: git config --global user.name <name> && {{ command }}
      if: email and not name
      risk: system
    - run: git config --global user.name <name> && git config --global user.email <email> && {{ command }}
      risk: system
      otherwise: true
  examples:
    - &identity-unknown
      command: git commit -m x
      exit: 128
      source: captured, git 2.47
      output: |
        Author identity unknown

        *** Please tell me who you are.
      fix: git config --global user.name <name> && git config --global user.email <email> && git commit -m x
      proof:
        needs: git
        setup: new_repo; git add .; git config --global --remove-section user; git config user.useConfigOnly true
        blanks: { name: "'Ada L'", email: ada@example.com }
        check: test "$(git log -1 --format='%an %ae')" = 'Ada L ada@example.com'
        fix: 3
        proved: git 2.47
    - <<: *identity-unknown
      files: { .git/HEAD: "ref: refs/heads/main\n", /home/dev/.gitconfig: "[user]\n\tname = Dev\n" }
      fix: git config --global user.email <email> && git commit -m x
    - <<: *identity-unknown
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        /home/dev/.gitconfig: "[user]\n\temail = dev@example.com\n"
      fix: git config --global user.name <name> && git commit -m x

- id: git/nothing-staged
  when:
    output: '^(?<what>no changes added to commit|nothing added to commit but untracked files present)(?: \(use "git add"|$)'
    unless: Unmerged paths
    program: git
    # Files that a `git add` of the line did not name were left out on purpose.
    if: command.has('commit') and not (what is matching('^nothing') and command.text is matching('\\bgit add '))
  let:
    inner: 'output | capture(''modified:\\s+(\\S+) \\((?:modified|untracked) content'')'
    untracked: output | capture('(?s)Untracked files:(.*)') | captures('(?m)^#?[\\t ]+([^\\s(].*)$')
    changed: output | captures('(?m)^#?\\s+(?:modified|deleted|typechange):\\s+(.+)$')
    has_added: command.text is matching('\\bgit add ')
    # A tracked database or log changes by itself, and is not what the commit was for.
    is_work_only: not changed | select('matching', '\\.(?:db|sqlite3?|log|jsonl)(?:-\\w+)?$|(?:^|/)(?:logs/|\\.DS_Store)') | list
    private: >-
      '(?i)^"|(?:^|/)(?:\\.|(?:node_modules|venv|env|vendor|dist|build|target|__pycache__|data|logs?|tmp)/$)'
      ~ '|\\.(?:env|pem|key|p12|pfx|jks|db|sqlite3?|sql|dump|tfstate|tfvars|bak\\d*|save|log|zip)$'
      ~ '|^typescript$|secret|credential|token|passw|id_[a-z]+|key.*\\.json|account.*\\.json'
    # A folder may hold anything, so folders count only where no secret lies in any of them.
    has_secret: find_down('.env') or glob('*/.env*') or find_down('*.pem') or find_down('*.key') or find_down('*.sqlite*') or find_down('*credentials*') or find_down('*secret*')
    plain: >-
      (untracked | select('in', ['.gitignore', '.gitattributes', '.editorconfig', '.github/']) | list)
      + (untracked | reject('matching', private ~ ('|/$' if has_secret else '')) | list)
  cause: Nothing is staged for the commit.
  fixes:
    - advice: 'The changes are inside the submodule {{ inner }}: commit there first, then git add {{ inner }}.'
    - run: git add -u && {{ command }}
      if: what is matching('^no ') and not inner and not has_added and is_work_only
      advice: Stages the changes to tracked files.
    - run: git add {{ plain }} && {{ command }}
      if: plain and what is matching('^nothing') and plain | length <= 20 and command.text is not matching('\\bpush\\b')
      advice: "{{ 'Leaves out what looks private or generated' if plain | length < untracked | length else 'Stages the new files' }}."
      otherwise: true
    - run: git add <files> && {{ command }}
      if: what is matching('^nothing')
      advice: git add -A takes them all, so first put any secrets in .gitignore.
      otherwise: true
  examples:
    - command: git commit -m x
      source: captured, git 2.47
      output: |
        Changes not staged for commit:
        	modified:   a

        no changes added to commit (use "git add" and/or "git commit -a")
      fix: git add -u && git commit -m x
      proof:
        needs: git
        setup: new_repo; echo more >>README.md
        check: git show HEAD:README.md | grep -q more; test "$(git ls-files)" = README.md
        fix: 2
        proved: git 2.47
    - &nothing-staged
      command: git commit -m x
      source: captured, git 2.47
      output: |
        Untracked files:
          (use "git add <file>..." to include in what will be committed)
        	u

        nothing added to commit but untracked files present (use "git add" to track)
      fix: git add u && git commit -m x
    - command: git commit -m x
      source: captured, git 2.47
      output: |
        Untracked files:
          (use "git add <file>..." to include in what will be committed)
        	.env
        	u

        nothing added to commit but untracked files present (use "git add" to track)
      fix: git add u && git commit -m x
    - command: git commit -m x
      source: captured, git 2.47
      output: |
        Untracked files:
        	u
        nothing added to commit but untracked files present
      fix: git add u && git commit -m x
    - &nothing-staged-2
      command: git commit -m x
      source: captured, git 2.47
      output: |
        Untracked files:
        	.env
        	.gitignore
        	node_modules/
        	src/
        nothing added to commit but untracked files present (use "git add" to track)
      fix: git add .gitignore src/ && git commit -m x
    - <<: *nothing-staged-2
      files: { src/.env: '' }
      fix: git add .gitignore && git commit -m x
    - command: git commit -m x
      source: captured, git 2.47
      output: |
        Changes not staged for commit:
        	modified:   lib (modified content)
        no changes added to commit (use "git add" and/or "git commit -a")
      fix: The changes are inside the submodule lib
    - <<: *nothing-staged
      command: git commit -m x && git push
      fix: git add <files> && git commit -m x && git push
  near_misses:
    - command: git commit -m x
      output: nothing to commit, working tree clean
    - command: git commit --dry-run
      output: |
        Unmerged paths:
        	both modified:   a
        no changes added to commit (use "git add" and/or "git commit -a")
    - command: git add a.txt && git commit -m x
      output: |
        On branch main
        Your branch is up to date with 'origin/main'.

        Untracked files:
          (use "git add <file>..." to include in what will be committed)
        	n.txt

        nothing added to commit but untracked files present (use "git add" to track)

- id: git/message-empty
  when:
    output: '^Aborting commit due to empty commit message'
  let:
    editor: git.config('core.editor') or env('VISUAL') or env('EDITOR')
  cause: The commit message was empty.
  fixes:
    - run: git config --global core.editor {{ editor ~ ' --wait' }} && {{ command }}
      if: editor is matching('^(?:code|subl|atom|zed|cursor|mate)$')
      risk: system
      advice: The editor returned before you had written it.
    - run: "{{ command.replace('', '<message>') or command.append('-m', '<message>') }}"
      # Leaving the editor empty is how a commit is called off.
      if: command.has('-m', '-am', '--message') or editor is matching('code|subl|atom|zed|cursor|mate|gedit|gvim|open')
      advice: An editor with its own window needs --wait in core.editor.
  examples:
    - &message-empty
      command: git commit -am ""
      source: captured, git 2.47
      output: Aborting commit due to empty commit message.
      fix: git commit -am <message>
    - <<: *message-empty
      command: git commit
      env: { EDITOR: code }
      fix: git config --global core.editor 'code --wait' && git commit
      later_fixes: [git commit -m <message>]

- id: git/editor-failed
  when:
    output:
      - '^error: (?:[Tt]here was a problem with the editor|unable to start editor) ''(?<editor>.+)'''
      - '^error: Terminal is dumb, but EDITOR unset'
  let:
    usable: '[''nano'', ''vim'', ''vi''] | reject(''eq'', editor) | list'
    pick: '(usable[0] if which(usable[0])) or (usable[1] if which(usable[1])) or ''nano'''
    is_missing: not editor or output is matching('not found|No such file')
  rank: root
  cause: Git's editor{% if editor %}, {{ editor }},{% endif %} is missing or failed.
  fixes:
    - run: "{{ command.env('GIT_EDITOR', 'true') }}"
      if: command.has('--continue') and (is_missing or 'not a terminal' in output)
      advice: Keeps the message that the commit has.
    # An editor that ran and failed, as vim does on :cq, is still the one that the person wants.
    - run: "{{ command.env('GIT_EDITOR', pick) }}"
      if: not is_missing
      advice: For this once; git config --global core.editor makes it last.
    - run: git config core.editor {{ pick }} && {{ command }}
      if: git.dir and read(git.dir ~ '/config') is matching('(?m)^\\s*editor ?=')
      otherwise: true
    - run: export GIT_EDITOR={{ pick }} && {{ command }}
      if: env('GIT_EDITOR')
      otherwise: true
    - run: git config --global core.editor {{ pick }} && {{ command }}
      risk: system
      otherwise: true
    - run: '{{ command.append(''-m'', ''<message>'') }}'
      if: command.has('commit', 'tag')
  examples:
    - &editor-failed
      command: git commit
      source: captured, git 2.39
      output: |
        subl -w: 1: subl: not found
        error: There was a problem with the editor 'subl -w'.
      fix: git config --global core.editor nano && git commit
      later_fixes: [git commit -m <message>]
    - &editor-failed-2
      command: git commit --amend
      source: captured, git 2.47
      output: 'error: Terminal is dumb, but EDITOR unset'
      fix: git config --global core.editor nano && git commit --amend
      later_fixes: [git commit --amend -m <message>]
    - <<: *editor-failed-2
      command: git rebase --continue
      fix: GIT_EDITOR=true git rebase --continue
      later_fixes: []
    - command: git commit --amend
      source: captured, git 2.47
      output: 'error: there was a problem with the editor ''false'''
      fix: GIT_EDITOR=nano git commit --amend
    - <<: *editor-failed
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/config: "[core]\n\teditor = subl -w\n" }
      fix: git config core.editor nano && git commit
      later_fixes: []
    - <<: *editor-failed
      env: { GIT_EDITOR: subl -w }
      fix: export GIT_EDITOR=nano && git commit
      later_fixes: []

- id: git/author-malformed
  when:
    output: '^fatal: --author ''(?<author>.*)'' is not ''Name <email>'''
  cause: --author takes a name followed by an address in angle brackets.
  fixes:
    - run: "{{ command.option('--author', '<name-and-address>') }}"
      advice: Write it as "{{ author }} <address>", with the quotes and brackets.
  examples:
    - command: git commit -am x --author=me
      exit: 128
      source: captured, git 2.47
      output: 'fatal: --author ''me'' is not ''Name <email>'' and matches no existing author'
      fix: git commit -am x --author=<name-and-address>

- id: git/amend-would-be-empty
  when:
    output: '^You asked to amend the most recent commit, but doing so would make'
  cause: Amending would leave the last commit with no changes.
  fixes:
    - run: git reset --soft HEAD~1
      advice: Drops that commit.
    - run: '{{ command.append(''--allow-empty'') }}'
  examples:
    - command: git commit --amend
      source: documented, message strings of git 2.47
      output: You asked to amend the most recent commit, but doing so would make
      fix: git reset --soft HEAD~1
      later_fixes: [git commit --amend --allow-empty]

- id: git/nothing-to-amend
  when:
    output: '^fatal: You have nothing to amend'
  cause: There is no commit to amend yet.
  fixes:
    - run: '{{ command.drop(''--amend'') }}'
  examples:
    - command: git commit --amend -m x
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: You have nothing to amend.'
      fix: git commit -m x
      proof:
        needs: git
        setup: git init; echo first >a; git add a
        check: test "$(git log --format=%s)" = x
        proved: git 2.47

- id: git/signing-failed
  when:
    output: '^error: gpg failed to sign the data'
  cause: GPG could not sign; usually it has no terminal on which to ask for the passphrase.
  fixes:
    - run: export GPG_TTY=$(tty) && {{ command }}
      advice: If it still fails, check user.signingkey.
    - run: gpgconf --kill gpg-agent && {{ command }}
    - run: '{{ command.after(''commit'', ''--no-gpg-sign'') }}'
  examples:
    - command: git commit -m x
      exit: 128
      source: captured, git 2.39
      output: |
        error: gpg failed to sign the data
        fatal: failed to write commit object
      programs: [gpgconf]
      fix: export GPG_TTY=$(tty) && git commit -m x
      later_fixes: [gpgconf --kill gpg-agent && git commit -m x, git commit --no-gpg-sign -m x]

- id: git/signing-key-missing
  when:
    output: '^gpg: (?:skipped "(?<key>[^"]*)"|signing failed): (?:No secret key|secret key not available|Unusable secret key)'
    also: gpg failed to sign
  beats: git/signing-failed
  cause: GPG has no usable secret key for signing.
  fixes:
    - run: git config --global gpg.format ssh && {{ command }}
      if: 'key is matching(''\\.pub$|^ssh-'')'
      risk: system
    - run: git config --global user.signingkey <key-id> && {{ command }}
      risk: system
      advice: gpg --list-secret-keys shows yours.
    - run: '{{ command.after(''commit'', ''--no-gpg-sign'') }}'
  examples:
    - command: git commit -m x
      exit: 128
      source: captured, git 2.47
      output: |
        error: gpg failed to sign the data:
        gpg: skipped "Dev <dev@example.com>": No secret key
      fix: git config --global user.signingkey <key-id> && git commit -m x
      later_fixes: [git commit --no-gpg-sign -m x]
    - command: git commit -m x
      exit: 128
      source: documented, message strings of git 2.47 and GnuPG 2.2.40
      output: |
        error: gpg failed to sign the data:
        gpg: skipped "/home/dev/.ssh/id_ed25519.pub": No secret key
      fix: git config --global gpg.format ssh && git commit -m x
      later_fixes:
        - git config --global user.signingkey <key-id> && git commit -m x
        - git commit --no-gpg-sign -m x

- id: git/signing-program-missing
  when:
    output: '^(?:error|fatal): cannot (?:run|exec|spawn) ''?(?<program>[^\s'':]*gpg[^\s'':]*)''?: No such file'
  beats: git/signing-failed
  cause: Git signs with {{ program }}, which is not there.
  fixes:
    - run: git config --global gpg.program {{ which('gpg') }} && {{ command }}
      risk: system
    - run: '{{ install(''gnupg'') }} && {{ command }}'
      otherwise: true
    - run: '{{ command.after(''commit'', ''--no-gpg-sign'') }}'
  examples:
    - &signing-program-missing
      command: git commit -m x
      exit: 128
      source: captured, git 2.39
      output: |
        error: cannot run gpg9: No such file or directory
        error: gpg failed to sign the data
      fix: sudo apt install gnupg && git commit -m x
      later_fixes: [git commit --no-gpg-sign -m x]
    - <<: *signing-program-missing
      programs: [gpg]
      fix: git config --global gpg.program /usr/bin/gpg && git commit -m x
      later_fixes: []

- id: git/ssh-signing-key
  when:
    output:
      - '^fatal: either user\.signingkey or gpg\.ssh\.defaultKeyCommand needs to be configured'
      - '^error: Couldn''t load public key .*\s+fatal: failed to write commit object'
  let:
    key: (glob('~/.ssh/*.pub') | only) if not git.config('user.signingkey')
  cause: SSH signing is on, but user.signingkey names no usable key.
  fixes:
    - run: git config --global user.signingkey {{ path(key) if key else '<key-file>' }} && {{ command }}
      risk: system
      advice: For a GPG key, unset gpg.format.
    - run: '{{ command.after(''commit'', ''--no-gpg-sign'') }}'
  examples:
    - command: git commit -m x
      exit: 128
      source: captured, git 2.39
      output: 'fatal: either user.signingkey or gpg.ssh.defaultKeyCommand needs to be configured'
      fix: git config --global user.signingkey <key-file> && git commit -m x
      later_fixes: [git commit --no-gpg-sign -m x]
    - command: git commit -S --allow-empty -m x
      exit: 128
      source: captured, git 2.47
      output: |
        error: Couldn't load public key /no/key.pub: No such file or directory?
        fatal: failed to write commit object
      fix: git config --global user.signingkey <key-file> && git commit -S --allow-empty -m x

- id: git/ssh-signing-agent
  when:
    output:
      - 'Couldn''t (?:get agent socket|find key in agent)'
      - '^Couldn''t sign message \(signer\): (?<refused>agent refused operation|communication with agent failed)'
  let:
    public: git.config('user.signingkey')
    private: public | stem if public is matching('\\.pub$') and is_file(public | stem)
  cause: The SSH agent {{ 'would not sign' if refused else 'does not have the signing key' }}.
  fixes:
    - if: "'agent socket' in output"
      run: eval "$(ssh-agent -s)" && ssh-add {{ path(private) if private else '<key-file>' }} && {{ command }}
      fish: eval (ssh-agent -c) && ssh-add {{ path(private) if private else '<key-file>' }} && {{ command }}
    - if: not refused
      otherwise: true
      run: ssh-add {{ path(private) if private else '<key-file>' }} && {{ command }}
    - otherwise: true
      advice: Unlock the agent or the password manager that holds the key, or load it again with ssh-add. Then run this again, and confirm its prompt or touch the key.
  examples:
    - command: git commit -S -m x
      exit: 128
      source: captured, git 2.47 and OpenSSH 9.2
      output: "error: Couldn't get agent socket?\n\nfatal: failed to write commit object"
      programs: [ssh-agent, ssh-add]
      fix: eval "$(ssh-agent -s)" && ssh-add <key-file> && git commit -S -m x
    - command: git commit -S -m x
      exit: 128
      source: captured, git 2.47 and OpenSSH 9.2
      output: "error: Couldn't find key in agent?\n\nfatal: failed to write commit object"
      programs: [ssh-add]
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/config: "[user]\n\tsigningkey = /home/dev/.ssh/sign.pub\n", /home/dev/.ssh/sign: '' }
      fix: ssh-add ~/.ssh/sign && git commit -S -m x
    - command: git commit -S -m x
      exit: 128
      source: captured, git 2.47 and OpenSSH 9.2
      output: |
        error: Signing file /tmp/.git_signing_buffer_tmp5vQW1T
        Couldn't sign message (signer): agent refused operation?
        Signing /tmp/.git_signing_buffer_tmp5vQW1T failed: agent refused operation?

        fatal: failed to write commit object
      fix: Unlock the agent

- id: git/ssh-signing-too-new
  when:
    output: '^error: (?:unsupported|invalid) value for ''?gpg\.format''?: ''?ssh\b'
  beats:
    - git/config-bad-value
    - git/config-bad-line
  cause: Signing with SSH keys needs git 2.34.
  fixes:
    - advice: Upgrade git, or remove the line format = ssh under [gpg] in ~/.gitconfig.
  examples:
    - command: git commit
      exit: 128
      source: captured, git 2.20
      output: 'error: unsupported value for gpg.format: ssh'
      fix: Upgrade git, or remove the line
