- id: git/not-a-repository
  when:
    output:
      - '^(?:failed to run git: )?fatal: [Nn]ot a git repository \(or any'
      - '^warning: Not a git repository\. Use --no-index'
  let:
    inside: glob('*/.git') | map('dirname') | list
    direct: command.name in ['git', 'gh', 'glab']
    # These hold far more than one project.
    is_shared: inside or cwd in ['/', '/tmp', home, home | dirname] or (cwd | dirname == home and cwd | basename in ['Desktop', 'Documents', 'Downloads'])
  rank: general
  cause: This folder is not inside a git repository.
  fixes:
    - run: cd {{ inside | only }} && {{ command }}
      if: direct
    - run: cd <repository> && {{ command }}
      if: direct and inside | length > 1
      advice: 'There are several here: {{ inside[:4] | join('', '') }}.'
    - run: git init && {{ command }}
      if: direct and not is_shared and command.has('add', 'commit', 'remote', 'status', 'branch', 'checkout', 'submodule')
      advice: For a new project. Otherwise cd into the existing clone.
    - advice: 'cd into the project''s clone. A downloaded archive has no .git: use git clone, or start one with git init.'
      if: 'direct or output | trim | split(''\n'') | list | length < 6'
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a git repository (or any parent up to mount point /)'
      files:
        shop/.git/: ''
      fix: cd shop && git status
    - command: git add .
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a git repository (or any parent up to mount point /)'
      fix: git init && git add .
    - command: git add .
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a git repository (or any parent up to mount point /)'
      env:
        PWD: /home/dev
      fix: cd into the project's clone

- id: git/dubious-ownership
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?(?:error obtaining VCS status.*)?fatal: (?:detected dubious ownership in repository at ''(?<folder>[^'']+)''|unsafe repository \(''(?<folder2>[^'']+)'' is owned by someone else)'
  rank: root
  cause: The repository belongs to another user, so git will not trust it.
  fixes:
    # Trusting it lets its owner's hooks and settings run commands as you.
    - advice: If you trust its owner, run git config --global --add safe.directory {{ folder or folder2 }}. If it should be yours, chown it.
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.39
      output: 'fatal: detected dubious ownership in repository at ''/home/dev/app'''
      fix: git config --global --add safe.directory /home/dev/app

- id: git/lock-left-behind
  when:
    output:
      - 'Unable to create ''(?<lock>[^'']+\.lock)'': File exists'
      - '^error: could not lock config file (?<config>.+): File exists'
  let:
    file: lock or config ~ '.lock'
    # Git closes the lock while its editor is open, so a running git counts as a holder.
    holder: lock_holder(file, 'git')
  cause: '{{ file | basename }} is held by another git, or was left by one that crashed.'
  fixes:
    - run: fg
      if: holder and holder.stopped
      advice: The git that holds it was stopped with Ctrl-Z.
    - advice: Wait for {{ holder.name }} (process {{ holder.pid }}) to finish, or close its editor, then try again.
      if: holder
      otherwise: true
    - run: '{{ remove_lock(file, ''git'') }} && {{ command }}'
      otherwise: true
    - advice: Once no other git is running, delete {{ file }} and try again.
      otherwise: true
  examples:
    - command: git add a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Unable to create ''/home/dev/app/.git/index.lock'': File exists.'
      fix: rm -f .git/index.lock && git add a
    - command: git add a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Unable to create ''/home/dev/app/.git/index.lock'': File exists.'
      files:
        .git/index.lock: ''
      processes:
        - {pid: 4242, name: git}
      fix: Wait for git (process 4242)

- id: git/files-owned-by-other
  when:
    output:
      - '^(?:error|fatal): insufficient permission for adding an object to repository database'
      - '^(?:error|fatal): .*(?:[Uu]nable to (?:create|append to)|cannot open|could not open|could not lock config file) ''?[^''\n]*\.git/[^''\n]*''?(?: for writing)?: Permission denied'
      - '^(?:error|warning): unable to (?:unlink(?: old)? ''(?<file>[^'']+)''|create file (?<file2>.+)):? \(?Permission denied'
  let:
    mine: git.dir and is_mine(git.dir ~ '/objects') and (not is_writable(git.dir) or not is_writable(git.dir ~ '/objects'))
  cause: You cannot write to some of the repository's files, as after running git with sudo.
  fixes:
    - run: chmod -R u+w {{ relative(git.dir) }} && {{ command }}
      if: mine
    # The working tree may hold a container's or a server's data, which must keep its owner.
    - run: "{{ take_ownership(git.dir) }} && {{ command }}"
      if: git.dir and not (file or file2)
    - advice: See who owns {{ file or file2 or '.git' }} and its folder with ls -ld; if they should be yours, sudo chown -R "$USER" that folder.
      otherwise: true
  examples:
    - command: git fetch
      exit: 255
      source: captured, git 2.39
      output: 'error: cannot open ''.git/FETCH_HEAD'': Permission denied'
      fix: sudo chown -R "$USER" .git && git fetch
      files:
        .git/HEAD: "ref: refs/heads/main\n"

- id: git/chmod-unsupported
  when:
    output: '^error: chmod on \S+/config\.lock failed: Operation not permitted'
  rank: root
  cause: This drive does not keep Unix permissions, which git sets.
  fixes:
    - advice: Work under your Linux home, or in WSL add options = "metadata" under [automount] in /etc/wsl.conf and run wsl --shutdown.
  examples:
    - command: git init
      exit: 128
      source: captured, git 2.47 with the errno injected
      output: 'error: chmod on /mnt/c/app/.git/config.lock failed: Operation not permitted'
      fix: Work under your Linux home, or

- id: git/index-corrupt
  when:
    output: '^fatal: (?:index file corrupt|\S*index: index file smaller than expected|unknown index entry format)'
  let:
    index: relative(git.dir ~ '/index') if git.dir else '.git/index'
  cause: The index is damaged; it can be rebuilt from the last commit.
  fixes:
    - run: "{{ move_aside(index, '.bad') }} && git reset && {{ command }}"
      advice: Your files are kept; staged changes become unstaged.
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: |
        error: bad signature 0x00000000
        fatal: index file corrupt
      fix: mv .git/index .git/index.bad && git reset && git status

- id: git/object-corrupt
  when:
    output:
      - '^error: object file (?<file>\S+) is empty'
      - '^fatal: (?:loose|packed) object [0-9a-f]+ \(stored in (?<file>[^)]+)\) is corrupt'
  rank: root
  cause: An object in .git is damaged, as after a crash or a full disk.
  fixes:
    - run: cp -a .git ../git-backup && find .git/objects -type f -empty -delete && git fetch --refetch && git fsck --full
      if: '''is empty'' in output and not exists(''../git-backup'')'
    - advice: Back up the folder, move {{ file }} away, then run git fetch --refetch and git fsck --full; or clone afresh and copy your files over.
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: |
        error: object file .git/objects/91/0eb49df0905602c02e06c28bff0c8c66423f38 is empty
        fatal: bad object HEAD
      fix: cp -a .git ../git-backup && find .git/objects -type f -empty -delete && git fetch --refetch && git fsck --full

- id: git/ref-broken
  when:
    output:
      - '^fatal: bad object (?<ref>refs/.+)$'
      - 'unable to resolve reference ''?(?<ref>refs/remotes/[^'':]+)''?: (?:reference broken|Invalid argument|No such file)'
  let:
    folder: relative(git.dir) if git.dir else '.git'
    # Left under refs, the copy would be a broken ref too.
    aside: folder ~ '/broken-ref'
  beats:
    - git/fetch-stale-refs
    - git/unknown-revision
  cause: The ref {{ ref }} is damaged, or is a stray copy made by a sync service.
  fixes:
    - run: mv {{ folder ~ '/' ~ ref }} {{ aside ~ backup(aside) }} && git fetch --prune && {{ command }}
      if: ref is matching('^refs/remotes/| ')
    - advice: Back up .git, and write the last good commit id from .git/logs/{{ ref }} to .git/{{ ref }}; git fsck then checks the rest.
      otherwise: true
  examples:
    - command: git pull
      source: captured, git 2.39
      output: 'fatal: bad object refs/remotes/origin/main'
      fix: mv .git/refs/remotes/origin/main .git/broken-ref.bak && git fetch --prune && git pull

- id: git/head-broken
  when:
    output: '^fatal: (?:your current branch appears to be broken|bad object HEAD$|cannot lock ref ''HEAD'': unable to resolve reference)'
  cause: The current branch's ref is damaged.
  fixes:
    - advice: Back up .git. Take the last commit id from .git/logs/HEAD, write it to .git/refs/heads/{{ git.branch or '<branch>' }}, then run git fetch and git fsck.
  examples:
    - command: git log
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: your current branch appears to be broken'
      fix: Back up .git. Take the last

- id: git/gc-stuck
  when:
    output:
      - '^(?:error|warning): The last gc run reported the following'
      - '^fatal: gc is already running on machine'
  rank: general
  cause: An earlier git gc did not finish cleanly.
  fixes:
    - run: rm -f .git/gc.log && {{ command.drop('--auto') or command }}
      if: '''last gc run'' in output and command.subcommand == ''gc'''
    - run: rm -f .git/gc.log && git gc
      if: '''last gc run'' in output'
      otherwise: true
    - advice: Wait for it; if that process is gone, delete .git/gc.pid.
      otherwise: true
  examples:
    - command: git gc --auto
      source: documented, message strings of git 2.47
      output: 'warning: The last gc run reported the following. Please correct the root cause'
      fix: rm -f .git/gc.log && git gc

- id: git/packing-out-of-memory
  when:
    output: '^(?:remote: )?(?:fatal: Out of memory, (?:malloc|realloc|calloc) failed|error: (?:pack-objects|index-pack) died of signal 9)'
  cause: Git ran out of memory while packing.
  fixes:
    - run: '{{ command.insert(''-c'', ''pack.threads=1'', ''-c'', ''pack.windowMemory=100m'') }}'
      if: 'command.name == ''git'' and ''remote: fatal'' not in output'
    - advice: Set pack.windowMemory to 100m and pack.threads to 1 on the side that failed, or clone with --depth 1.
      otherwise: true
  examples:
    - command: git push
      source: documented, git 2.39.5 source
      output: 'error: pack-objects died of signal 9'
      fix: git -c pack.threads=1 -c pack.windowMemory=100m push

- id: git/config-bad-line
  when:
    output: '^fatal: bad config (?:file )?line (?<line>\d+) in (?:file )?(?<file>.+)'
  cause: '{{ file }} has a syntax error, which stops every git command.'
  fixes:
    - advice: Open {{ file }} in an editor, and correct or delete line {{ line }}.
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad config line 18 in file .git/config'
      fix: delete line 18

- id: git/config-bad-value
  when:
    output:
      - '^fatal: bad (?:boolean|numeric) config value ''(?<value>[^'']*)'' for ''(?<key>[^'']+)'''
      - '^(?:fatal|error): [Ii]nvalid value for ''(?<key>[\w.]+)'': ''(?<value>[^'']*)'''
      - '^error: [Mm]alformed value for (?<key>[\w.]+): (?<value>.+)'
      - '^(?:fatal|error): unknown style ''(?<value>[^'']+)'' given for ''(?<key>[^'']+)'''
  let:
    meant: '''diff3'' if value == ''zdiff3'' else closest(value, [''true'', ''false'', ''input'', ''simple'', ''current'', ''upstream'', ''matching'', ''merges'', ''only'', ''auto'', ''ssh''])'
  cause: The setting {{ key }} cannot be {{ value or 'empty' }}.
  fixes:
    - advice: Change it to {{ meant or 'a valid value' }}, or delete the line, in ~/.gitconfig or .git/config; git config --show-origin {{ key }} tells which.
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad boolean config value ''ture'' for ''core.autocrlf'''
      fix: Change it to true

- id: git/config-outside-repository
  when:
    output:
      - '^fatal: (?:not in a git directory|--local can only be used inside a git repository)'
      - '^error: could not lock config file \.git/config: No such file'
  let:
    key: command.operands[1] or ''
    # A value meant for one repository must not replace the one for all.
    is_set: (read('~/.gitconfig') ~ read('~/.config/git/config')) is matching('(?mi)^\\s*' ~ (key | split('.') | last | escape_regex) ~ '\\s*=')
  cause: Outside a repository, only the global configuration can be set.
  fixes:
    - run: '{{ (command.drop(''--local'') or command).after(''config'', ''--global'') }}'
      if: key is matching('^(?:user|init|alias|color|pull|push)\\.|^core\\.(?:editor|autocrlf)$') and not is_set
      risk: system
    - advice: 'Run it inside the repository, or add --global to set it for all. If you are there, git may distrust its owner: git config --global --add safe.directory <folder>.'
      otherwise: true
  examples:
    - command: git config user.name x
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not in a git directory'
      fix: git config --global user.name x

- id: git/config-key-malformed
  when:
    output: '^error: (?:key does not contain a section|invalid key): (?<key>.+)'
    program: git
  let:
    parts: key | split('=') | list
  cause: A setting is written as section.name, then a space and its value.
  fixes:
    - run: '{{ command.replace(key, parts[0], parts[1:] | join(''='')) }}'
      if: parts | length > 1
    - run: '{{ command.replace(key, (''--'' ~ (key | sub(''^[–—]'', ''''))) | flag) }}'
      if: key is matching('^[–—]?(?:global|list|local)$')
      otherwise: true
    - run: '{{ command.replace(key, ''user.'' ~ (key | sub(''^user_?'', ''''))) }}'
      if: key is matching('^(?:user_?)?(?:name|email)$')
      otherwise: true
  examples:
    - command: git config name x
      exit: 2
      source: captured, git 2.47
      output: 'error: key does not contain a section: name'
      fix: git config user.name x

- id: git/config-value-unquoted
  when:
    output:
      - '^error: (?:no action specified|wrong number of arguments)'
      - '^usage: git config '
    program: git
    if: command.subcommand == 'config' and command.operands | length > 3
  let:
    words: command.operands[2:] | reject('eq', '=') | list
  cause: The value must be one word, in quotes and with no = before it.
  fixes:
    - run: '{{ command.drop(command.operands[3:]).replace(command.operands[2], words | join('' '')) }}'
  examples:
    - command: git config user.name = Dev X
      exit: 129
      source: captured, git 2.47
      output: 'error: no action specified'
      fix: git config user.name 'Dev X'

- id: git/config-many-values
  when:
    output: '^error: cannot overwrite multiple values with a single value'
  cause: That setting is there more than once.
  fixes:
    - run: '{{ command.after(''config'', ''--replace-all'') }}'
      if: command.operands[1] in ['user.name', 'user.email', 'core.editor']
    - advice: --add sets one more value, and --replace-all replaces them all; git config --get-all lists them.
      otherwise: true
  examples:
    - command: git config a.b 3
      exit: 5
      source: captured, git 2.47
      output: |
        warning: a.b has multiple values
        error: cannot overwrite multiple values with a single value
      fix: --replace-all replaces them all

- id: git/config-unwritable
  when:
    output:
      - '^error: could not lock config file (?<file>\S*gitconfig): (?:Permission denied|Read-only file system|No such file)'
      - '^fatal: \$HOME not set'
  cause: Git cannot write {{ file or 'the global configuration' }}.
  fixes:
    - run: '{{ command.replace(''--system'', ''--global'') }}'
    - run: '{{ command.drop(''--global'') }}'
      advice: Sets it for this repository. Check that HOME is your own, writable folder.
      otherwise: true
  examples:
    - command: git config --system a.b c
      exit: 255
      source: documented, git 2.39.5 source
      output: 'error: could not lock config file /etc/gitconfig: Permission denied'
      fix: git config --global a.b c
