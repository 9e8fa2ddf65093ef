- id: git/checkout-unknown
  when:
    output:
      - '^error: pathspec ''(?<name>[^'']+)'' did not match any file'
      - '^fatal: invalid reference: (?<name>\S+)'
    program: git
    if: 'command.has(''checkout'', ''switch'', ''co'', ''worktree'') and not command.has(''--'') and not (name is matching(''\\.[a-z]{1,4}$'') and not meant)'
  let:
    theirs: '(git.remote_branches or []) | map(''sub'', ''^[^/]+/'', '''') | list'
    all: '((git.branches or []) + theirs + (git.tags or [])) | unique | list'
    other: dictionary('git/other-default-branch')[name]
    meant: closest(name, all) or (other if other in all) or (all | select('matching', '/' ~ (name | escape_regex) ~ '$') | list | only)
    remote: git.remotes or not git.root
  beats: git/path-unknown
  cause: There is no branch {{ name }} here.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - run: git remote set-branches origin '*' && git fetch origin && {{ command }}
      if: git_fetches_one_branch and not meant
      advice: This clone follows only one branch.
    - run: git fetch --all && {{ command }}
      if: remote and not git_fetches_one_branch
      advice: If it is new on the remote. To create it, use git switch -c.
    - run: "{{ command.replace(name, '-c' if command.has('switch') else '-b', name) }}"
      if: name is not matching('^origin/|^-') and command.operands | length == (4 if command.has('worktree') else 2)
  examples:
    - command: git checkout feature
      source: captured, git 2.47
      output: 'error: pathspec ''feature'' did not match any file(s) known to git'
      fix: git fetch --all && git checkout feature
    - command: git switch featrue
      exit: 128
      source: captured, git 2.47
      output: 'fatal: invalid reference: featrue'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/refs/heads/feature: "1111111111111111111111111111111111111111\n"
      fix: git switch feature

- id: git/start-point-unknown
  when:
    output:
      - '^fatal: ''(?<start>[^'']+)'' is not a commit and a branch ''(?<branch>[^'']+)'' cannot be created from it'
      - '^fatal: Cannot update paths and switch to branch ''(?<branch>[^'']+)'' at the same time'
  let:
    meant: closest(start, (git.branches or []) + (git.remote_branches or [])) if start
    spaced: not start or (start is matching('^[a-zA-Z]+$') and start not in ['main', 'master', 'develop'] and 'origin/' ~ start not in (git.remote_branches or []))
  cause: Git does not know the commit to start {{ branch }} from.
  fixes:
    - run: '{{ command.replace(start, ''origin/'' ~ start) }}'
      if: '''origin/'' ~ start in (git.remote_branches or [])'
    - run: '{{ command.replace(start, meant) }}'
      otherwise: true
    - run: "{{ command.drop(command.operands[2:]).replace(branch, command.operands[1:] | join('-')) }}"
      if: spaced and '/' not in command.operands | last
      advice: A branch name cannot hold spaces.
      otherwise: true
    - run: git remote set-branches origin '*' && git fetch origin && {{ command }}
      if: git_fetches_one_branch
      otherwise: true
    - run: git fetch --all && {{ command }}
      otherwise: true
  examples:
    - command: git checkout -b f origin/feature
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''origin/feature'' is not a commit and a branch ''f'' cannot be created from it'
      fix: git fetch --all && git checkout -b f origin/feature
    - command: git checkout -b my new thing
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Cannot update paths and switch to branch ''my'' at the same time.'
      fix: git checkout -b my-new-thing

- id: git/branch-exists
  when:
    output: '^fatal: [Aa] branch named ''(?<branch>[^'']+)'' already exists'
  cause: The branch {{ branch }} already exists.
  fixes:
    - run: '{{ command.drop(''-b'', branch).append(branch) }}'
      if: command.has('worktree')
    - run: '{{ command.replace(branch, ''<other-name>'') }}'
      if: command.has('-m')
      otherwise: true
    # A start point left in place would be read as a path to overwrite.
    - run: "{{ command.drop('-b', '-c', '--create', '-t', '--track', '--no-track', '--orphan', command.operands[1:]).append(branch) }}"
      if: command.subcommand in ['checkout', 'co', 'switch']
      otherwise: true
    - run: git switch {{ branch }}
      otherwise: true
  examples:
    - command: git switch -c master
      exit: 128
      source: captured, git 2.47
      output: 'fatal: a branch named ''master'' already exists'
      fix: git switch master
    - command: git checkout -q -b master origin/main
      exit: 128
      source: captured, git 2.47
      output: 'fatal: a branch named ''master'' already exists'
      fix: git checkout -q master

- id: git/name-invalid
  when:
    output: '^fatal: ''(?<name>.+)'' is not a valid (?<kind>branch|tag) name'
  let:
    clean: 'name | sub(''[\\s~^:?*\\[\\]\\\\]+|\\.\\.+'', ''-'') | sub(''^[-/.]+|[-/.]+$'', '''')'
  cause: 'A {{ kind }} name cannot hold spaces or any of ~ ^ : ? * [.'
  fixes:
    - run: '{{ command.replace(name, clean) }}'
      if: clean != name
  examples:
    - command: git checkout -b "a b"
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''a b'' is not a valid branch name'
      fix: git checkout -b a-b

- id: git/branch-name-clash
  when:
    output: 'cannot lock ref ''refs/heads/(?<new>[^'']+)'': ''refs/heads/(?<old>[^'']+)'' exists; cannot create'
  let:
    flat: (new | sub('/', '-')) if '/' in new else new ~ '-work'
  cause: '{{ new }} cannot exist beside the branch {{ old }}, since a slash makes a folder.'
  fixes:
    - run: git branch -m {{ new }} {{ flat }} && {{ command.replace(new, flat) }}
      if: command.has('push')
    - run: '{{ command.replace(new, flat if new | length > old | length else new ~ ''/main'') }}'
      if: not command.has('push')
    - advice: Use another name, such as {{ flat }}; git branch -m renames a branch.
      otherwise: true
  examples:
    - command: git checkout -b master/x
      exit: 128
      source: captured, git 2.47
      output: 'fatal: cannot lock ref ''refs/heads/master/x'': ''refs/heads/master'' exists; cannot create ''refs/heads/master/x'''
      fix: git checkout -b master-x

- id: git/delete-current-branch
  when:
    output: '^error: [Cc]annot delete (?:the )?branch ''(?<branch>[^'']+)'' (?:(?:checked out|used by worktree) at ''(?<folder>[^'']+)''|which you are currently on)'
  let:
    others: '(git.branches or []) | reject(''eq'', branch) | list'
    base: '(git.default_branch if git.default_branch != branch) or (others | first) or (''main'' if branch != ''main'' else ''<branch>'')'
  cause: '{{ branch }} is checked out, so it cannot be deleted.'
  fixes:
    - advice: Run git worktree remove {{ folder }} first, which deletes its ignored files too; or switch that worktree to another branch.
      if: git.branch and git.branch != branch
    - run: git switch {{ base }} && {{ command }}
      advice: If another worktree has it, git worktree remove that.
      otherwise: true
  examples:
    - command: git branch -d topic
      source: captured, git 2.47
      output: 'error: cannot delete branch ''topic'' used by worktree at ''/home/dev/app'''
      fix: git switch main && git branch -d topic

- id: git/delete-unmerged-branch
  when:
    output: '^error: [Tt]he branch ''(?<branch>[^'']+)'' is not fully merged'
  cause: '{{ branch }} has commits that are not merged here, as after a squash merge.'
  fixes:
    - run: "{{ command.replace('-d', '-D') or command.replace('--delete', '-D') }}"
      risk: destructive
      advice: git log HEAD..{{ branch }} shows what would go.
    - advice: git branch -D {{ branch }} deletes it all the same; git log HEAD..{{ branch }} shows what would go.
      otherwise: true
  examples:
    - command: git branch -d topic
      source: captured, git 2.47
      output: 'error: the branch ''topic'' is not fully merged'
      fix: git branch -D topic

- id: git/branch-not-found
  when:
    output:
      - '^error: branch ''(?<name>[^'']+)'' not found'
      - '^(?:fatal|error): (?:[Nn]o branch named|no such branch(?:/commit)?:?) ''(?<name>[^'']+)'''
      - '^fatal: branch ''(?<name>[^'']+)'' does not exist'
  let:
    theirs: name | capture('^(?:remotes/)?origin/(.+)')
  cause: There is no local branch {{ name }}.
  fixes:
    - run: '{{ command.replace(name, closest(name, git.branches)) }}'
      if: not theirs
    - run: "{{ command.replace(name, '-r', 'origin/' ~ theirs) }}"
      if: theirs and command.has('-d', '-D')
      advice: Only your copy; git push origin --delete removes the remote's.
    - run: git branch --all
      otherwise: true
  examples:
    - command: git branch -d origin/feature
      source: captured, git 2.47
      output: 'error: branch ''origin/feature'' not found.'
      fix: git branch -d -r origin/feature

- id: git/upstream-missing
  when:
    output: '^(?:fatal|error): the requested upstream branch ''(?<name>[^'']+)'' does not exist'
  cause: '{{ name }} has not been fetched, or was never pushed.'
  fixes:
    - run: '{{ command.replace(name, closest(name, git.remote_branches)) }}'
    - run: git fetch --all && {{ command }}
      advice: If the remote lacks it too, run git push -u origin HEAD.
  examples:
    - command: git branch -u origin/feature
      exit: 128
      source: captured, git 2.47
      output: 'fatal: the requested upstream branch ''origin/feature'' does not exist'
      fix: git fetch --all && git branch -u origin/feature

- id: git/switch-needs-branch
  when:
    output: '^fatal: a branch is expected, got (?<kind>remote branch|tag|commit) ''(?<name>[^'']+)'''
  cause: git switch goes to local branches, and {{ name }} is a {{ kind }}.
  fixes:
    - run: "{{ command.replace(name, name | sub('^(?:remotes/)?[^/]+/', '')) }}"
      if: kind == 'remote branch'
    - run: "{{ command.replace(name, '--detach', name) }}"
  examples:
    - command: git switch origin/feature
      exit: 128
      source: captured, git 2.47
      output: 'fatal: a branch is expected, got remote branch ''origin/feature'''
      fix: git switch feature

- id: git/branch-on-many-remotes
  when:
    output:
      - '^fatal: ''(?<name>[^'']+)'' matched multiple \(\d+\) remote tracking branches'
      - '^hint: ''(?<name>[^'']+)'' matched more than one remote tracking branch'
  beats: git/checkout-unknown
  cause: More than one remote has a branch {{ name }}.
  fixes:
    - run: "{{ command.replace(name, '--track', 'origin/' ~ name) }}"
    - advice: Name the remote, as in git switch --track origin/{{ name }}.
      otherwise: true
  examples:
    - command: git checkout topic
      exit: 128
      source: captured, git 2.39
      output: 'fatal: ''topic'' matched multiple (2) remote tracking branches'
      fix: git checkout --track origin/topic

- id: git/branch-or-file
  when:
    output: '^fatal: (?:ambiguous argument ''(?<name>[^'']+)'': both revision and filename|''(?<name2>[^'']+)'' could be both a local file and a tracking branch)'
  let:
    given: name or name2
  cause: '{{ given }} is both a branch and a path.'
  fixes:
    - run: '{{ command.append(''--'') }}'
      advice: Means the branch.
    - run: '{{ command.replace(given, ''--'', given) }}'
      if: not command.has('checkout', 'co')
      advice: Means the path.
  examples:
    - command: git log docs
      exit: 128
      source: captured, git 2.39
      output: 'fatal: ambiguous argument ''docs'': both revision and filename'
      fix: git log docs --

- id: git/no-commits-yet
  when:
    output:
      - '^fatal: (?:your current branch ''[^'']+'' does not have any commits yet|bad default revision ''HEAD''|[Nn]o commit on branch ''[^'']+'' yet)'
      - '^You do not have the initial commit yet'
      - '^fatal: (?:ambiguous argument ''HEAD'': unknown revision|Failed to resolve ''HEAD'' as a valid ref|bad revision ''HEAD'')'
      - '^error: refname refs/heads/\S+ not found\s+fatal: Branch rename failed'
      - '^fatal: [Nn]ot a valid object name:? ''(?<branch>master|main|HEAD)'''
    if: not branch or not git.has_commits and not command.has(branch)
  beats: git/unknown-revision
  cause: The repository has no commits yet.
  fixes:
    # Before the first commit, only git add makes an index.
    - run: git commit -m 'Initial commit' && {{ command }}
      if: git.dir and exists(git.dir ~ '/index') and command.subcommand in ['branch', 'tag', 'worktree', 'log', 'show']
      advice: Commits what is staged.
    - run: git commit --allow-empty --only -m 'Initial commit' && {{ command }}
      if: command.subcommand in ['branch', 'worktree', 'stash']
      advice: Starts with an empty commit.
      otherwise: true
    - advice: Before the first commit, git rm --cached <file> unstages a file.
      if: command.subcommand == 'reset'
    - advice: 'Make the first commit: git add the files that belong in it, then git commit -m ''Initial commit''.'
      otherwise: true
  examples:
    - command: git branch dev
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a valid object name: ''master'''
      fix: git commit --allow-empty --only -m 'Initial commit' && git branch dev

- id: git/unstage-before-first-commit
  when:
    output: '^fatal: could not resolve ''?HEAD'
    if: command.has('restore')
  cause: There is no commit yet to restore from.
  fixes:
    - run: git rm --cached -r {{ command.operands[1:] }}
      advice: Unstages, and keeps the files.
  examples:
    - command: git restore --staged a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: could not resolve HEAD'
      fix: git rm --cached -r a

- id: git/history-too-short
  when:
    output: '^fatal: (?:ambiguous argument|invalid upstream|bad revision) ''?(?<name>HEAD[~^][\d^]*)'
  beats: git/unknown-revision
  cause: The history does not reach back to {{ name }}.
  fixes:
    - run: git fetch --unshallow && {{ command }}
      if: git.shallow
    - run: '{{ command.replace(name, ''--root'') }}'
      if: command.has('rebase') and not git.shallow
      otherwise: true
    - run: git update-ref -d HEAD
      if: command.has('reset') and git.branch and not git.shallow and name in ['HEAD~', 'HEAD~1', 'HEAD^']
      advice: Undoes the very first commit, and keeps its files staged.
      otherwise: true
    - advice: 'In a shallow clone, run git fetch --unshallow (fetch-depth: 0 in GitHub Actions). Otherwise count the commits with git log --oneline.'
      otherwise: true
  examples:
    - command: git rebase -i HEAD~3
      exit: 128
      source: captured, git 2.47
      output: 'fatal: invalid upstream ''HEAD~3'''
      fix: git rebase -i --root

- id: git/unknown-revision
  when:
    output:
      - '^fatal: ambiguous argument ''(?<name>[^'']+)'': unknown revision or path'
      - '^fatal: (?:invalid upstream|bad revision|[Nn]ot a valid object name:?|invalid object name|Failed to resolve) ''?(?<name>[^''\s]+)'
      - '^(?:merge|fatal): ''?(?<name>[^''\s]+)''? - not something we can merge'
      - '^fatal: (?:bad object|reference is not a tree:|Invalid (?:revision range|symmetric difference expression)|unable to read tree) \(?(?<name>[0-9a-f.]{7,})'
  let:
    refs: '(git.branches or []) + (git.remote_branches or []) + (git.tags or [])'
    other: 'name | sub(''\\bmaster\\b'', ''MAIN'') | sub(''\\bmain\\b'', ''master'') | sub(''MAIN'', ''main'')'
    offered: 'output | capture(''Did you mean this\\?\\s+(\\S+)'')'
    meant: 'offered or (''origin/'' ~ name if ''origin/'' ~ name in refs) or (other if other != name and other | sub(''\\.\\..*'', '''') in refs) or (name | sub(''^head'', ''HEAD'') if name is matching(''^head\\b'')) or closest(name, refs) or closest_path(name) or (find_down(name) | only)'
    is_path: 'name is matching(''\\.[a-z]{1,4}$'')'
  cause: Git knows no branch, commit or file {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - run: '{{ command.replace(name, ''--'', name) }}'
      if: is_path
      advice: A deleted file goes after --.
      otherwise: true
    - run: git fetch --unshallow && {{ command }}
      if: git.shallow and name is matching('^[0-9a-f.]+$')
      otherwise: true
    - run: git remote set-branches origin '*' && git fetch origin && {{ command }}
      if: git_fetches_one_branch
      otherwise: true
    - run: git fetch {{ git.remote or 'origin' }} && {{ command.replace(name, (git.remote or 'origin') ~ '/' ~ name) }}
      if: git.remotes and command.subcommand in ['merge', 'rebase'] and name is matching('^[a-zA-Z][\\w/-]*$') and name is not matching('^(?:[0-9a-f]{7,}$|v\\d|HEAD)') and name | split('/') | first not in git.remotes
      otherwise: true
    - run: git fetch --all --tags && {{ command }}
      if: git.remotes or not git.root
      advice: If it is still unknown, check the name with git branch -a.
      otherwise: true
    - advice: Check the name with git branch -a or git log --oneline. A deleted file goes after --.
      otherwise: true
  examples:
    - command: git merge feature
      source: captured, git 2.47
      output: |
        merge: feature - not something we can merge

        Did you mean this?
        	origin/feature
      fix: git merge origin/feature
    - command: git cherry-pick abc1234
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad revision ''abc1234'''
      fix: git fetch --all --tags && git cherry-pick abc1234
    - command: git merge x
      source: captured, git 2.47
      output: 'merge: x - not something we can merge'
      files:
        .git/HEAD: |
          ref: refs/heads/main
        .git/refs/heads/main: |
          1111111111111111111111111111111111111111
        .git/config: "[remote \"origin\"]\n\turl = ../r.git\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n"
      fix: git fetch origin && git merge origin/x

- id: git/tag-exists
  when:
    output: '^fatal: tag ''(?<tag>[^'']+)'' already exists'
  cause: The tag {{ tag }} already exists.
  fixes:
    - run: '{{ command.replace(tag, ''<new-version>'') }}'
      advice: Or move it with git tag -f, if it was never pushed.
    - advice: Use a new version, or move the tag with git tag -f if it was never pushed.
      otherwise: true
  examples:
    - command: git tag v1
      exit: 128
      source: captured, git 2.47
      output: 'fatal: tag ''v1'' already exists'
      fix: git tag <new-version>

- id: git/tag-not-found
  when:
    output: '^error: tag ''(?<tag>[^'']+)'' not found'
  cause: There is no local tag {{ tag }}.
  fixes:
    - run: '{{ command.replace(tag, ''v'' ~ tag) }}'
      if: '''v'' ~ tag in (git.tags or [])'
    - run: git fetch --tags && git tag --list
      otherwise: true
  examples:
    - command: git tag -d v9
      source: captured, git 2.47
      output: 'error: tag ''v9'' not found.'
      fix: git fetch --tags && git tag --list

- id: git/describe-no-tags
  when:
    output: '^fatal: No (?:names found, cannot describe|(?:annotated )?tags can describe)'
  rank: general
  cause: git describe found no tag to use.
  fixes:
    - run: '{{ command.after(''describe'', ''--tags'') }}'
      if: '''try --tags'' in output'
    - run: git fetch --unshallow --tags && {{ command }}
      if: git.shallow
      otherwise: true
    - run: '{{ command.after(''describe'', ''--always'') }}'
      advice: Prints the commit's id; git fetch --tags may bring a tag.
      otherwise: true
    - run: git fetch --tags && {{ command }}
      advice: If the project has none, make one with git tag -a.
      otherwise: true
  examples:
    - command: git describe
      exit: 128
      source: captured, git 2.47
      output: |
        fatal: No annotated tags can describe '46c45e415b98a5c3484b0932188fe8f00a7b9c23'.
        However, there were unannotated tags: try --tags.
      fix: git describe --tags

- id: git/rename-detached
  when:
    output: '^fatal: cannot rename the current branch while not on any'
  cause: HEAD is detached, so there is no branch to rename.
  fixes:
    - run: git switch -c {{ command.operands | last }}
      if: git.operation != 'rebase'
    - advice: Finish the rebase first, with git rebase --continue or --abort.
      otherwise: true
  examples:
    - command: git branch -m new
      exit: 128
      source: captured, git 2.47
      output: 'fatal: cannot rename the current branch while not on any'
      fix: git switch -c new
