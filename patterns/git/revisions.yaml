- id: git/no-commits-yet
  when:
    output:
      - '^You do not have the initial commit yet'
      - '^fatal: (?:ambiguous argument ''HEAD'': unknown revision|Failed to resolve ''HEAD'' as a valid ref|bad revision ''HEAD'')'
      - '^error: refname refs/heads/\S+ not found\s+fatal: Branch rename failed'
      - '^fatal: [Nn]ot a valid object name:? ''(?<branch>master|main|HEAD)'''
      - '^fatal: Not a valid object name HEAD$'
    if: not branch or not git.has_commits and not command.has(branch)
  beats: git/unknown-revision
  cause: The repository has no commits yet.
  fixes:
    # Before the first commit, only git add makes an index.
    - run: git commit -m 'Initial commit' && {{ command }}
      if: git.dir and exists(git.dir ~ '/index') and command.subcommand in ['branch', 'tag', 'worktree']
      advice: Commits what is staged.
    - run: git commit --allow-empty --only -m 'Initial commit' && {{ command }}
      if: command.subcommand in ['branch', 'worktree', 'stash']
      advice: Starts with an empty commit.
      otherwise: true
    - run: "{{ command.drop('HEAD') }}"
      if: command.subcommand == 'reset' and not command.has('--hard', '--soft')
      advice: Unstages, and keeps the files.
    - advice: 'Make the first commit: git add the files that belong in it, then git commit -m ''Initial commit''.'
      otherwise: true
  examples:
    - command: git branch dev
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a valid object name: ''master'''
      fix: git commit --allow-empty --only -m 'Initial commit' && git branch dev
      proof:
        needs: git
        setup: git init; echo first >a; git add a
        check: test "$(git ls-tree --name-only dev)" = a
        proved: git 2.47
    - command: git stash
      source: captured, git 2.47
      output: You do not have the initial commit yet
      fix: git commit --allow-empty --only -m 'Initial commit' && git stash
    - command: git reset HEAD a
      exit: 128
      source: captured, git 2.14
      output: 'fatal: ambiguous argument ''HEAD'': unknown revision or path not in the working tree.'
      fix: git reset a
    - command: git branch -M trunk
      exit: 128
      source: captured, git 2.14
      output: |
        error: refname refs/heads/main not found
        fatal: Branch rename failed
      fix: git commit --allow-empty --only -m 'Initial commit' && git branch -M trunk
    - { command: git ls-tree -r HEAD, exit: 128, source: 'captured, git 2.47', output: 'fatal: Not a valid object name HEAD', fix: Make the first commit }
    - command: git branch dev
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a valid object name: ''main'''
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/index: DIRC }
      fix: git commit -m 'Initial commit' && git branch dev
  near_misses:
    - command: git log
      exit: 128
      source: captured, git 2.47
      output: 'fatal: your current branch ''main'' does not have any commits yet'
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/index: DIRC }

- id: git/unstage-before-first-commit
  when:
    output: '^fatal: could not resolve ''?HEAD'
    if: command.has('restore') and command.has('--staged', '-S')
  cause: There is no commit yet to restore from.
  fixes:
    - run: git reset -- {{ command.operands[1:] }}
      advice: Unstages, and keeps the files.
  examples:
    - command: git restore --staged a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: could not resolve HEAD'
      fix: git reset -- a
      proof:
        needs: git
        setup: git init; echo first >a; git add a; echo more >>a
        check: test -z "$(git ls-files)"; grep -q more a
        proved: git 2.47

- id: git/history-too-short
  when:
    output: '^fatal: (?:ambiguous argument|invalid upstream|invalid object name|bad revision) ''?(?<name>HEAD[~^][\d^]*)'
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
    - &history-too-short
      command: git rebase -i HEAD~3
      exit: 128
      source: captured, git 2.47
      output: 'fatal: invalid upstream ''HEAD~3'''
      fix: git rebase -i --root
    - <<: *history-too-short
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/shallow: ''
      fix: git fetch --unshallow && git rebase -i HEAD~3
    - &history-too-short-2
      command: git reset --soft HEAD~1
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: ambiguous argument ''HEAD~1'': unknown revision or path not in the working tree.'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
      fix: git update-ref -d HEAD
      proof:
        needs: git
        setup: git init; commit_file first
        check: test -z "$(git rev-list --all)"; test "$(git diff --cached --name-only)" = first
        may_change: commit *first*
        fix: 3
        proved: git 2.47
    - <<: *history-too-short-2
      command: git diff HEAD~1
      fix: In a shallow clone
    - { command: 'git show HEAD^:a.ts', exit: 128, source: 'captured, git 2.47', output: "fatal: invalid object name 'HEAD^'.", fix: count the commits }

- id: git/unknown-revision
  when:
    output:
      - '^fatal: ambiguous argument ''(?<name>[^'']+)'': unknown revision or path'
      - '^fatal: (?:invalid upstream|bad revision|[Nn]ot a valid object name:?|invalid object name|Failed to resolve) ''?(?<name>[^''\s]+)'
      - '^(?:merge|fatal): ''?(?<name>[^''\s]+)''? - not something we can merge'
      - '^fatal: (?:bad object|reference is not a tree:|Invalid (?:revision range|symmetric difference expression)|unable to read tree) \(?(?<name>[0-9a-f.]{7,})'
  let:
    refs: (git.branches or []) + (git.remote_branches or []) + (git.tags or [])
    # The start of a range is what is usually missing.
    start: name | sub('^(.+?)\\.\\..*', '${1}')
    other: start | sub('\\bmaster\\b', 'MAIN') | sub('\\bmain\\b', 'master') | sub('MAIN', 'main')
    known: "['origin/' ~ start, other, 'origin/' ~ other, 'v' ~ start] | select('in', refs) | first if start not in refs"
    offered: output | capture('Did you mean this\\?\\s+(\\S+)')
    meant: >-
      offered or (known ~ name[start | length:] if known)
      or (name | sub('^head', 'HEAD') if name is matching('^head\\b'))
      or (name | sub('-', '~') if name is matching('^HEAD-\\d+$'))
      or closest(name, refs) or closest_path(name) or (find_down(name) | only)
    is_path: name is matching('\\.[a-z]{1,4}$') and '..' not in name
    with_path: command.operands | select('startingwith', name ~ ':') | first
    is_id: name is matching('^[0-9a-f.]{7,}$')
    has_remote: git.remotes or not git.root
  cause: Git knows no branch, commit or file {{ name }}.
  fixes:
    - advice: Did you mean {{ meant }}? Type it yourself, since --hard drops your changes.
      if: command.has('--hard')
    - run: "{{ command.replace(with_path, meant ~ with_path[name | length:]) }}"
      if: meant and with_path
      otherwise: true
    - run: '{{ command.replace(name, meant) }}'
      otherwise: true
    - run: "{{ command.replace(name, '--', name) }}"
      if: is_path and command.subcommand == 'log'
      advice: A deleted file goes after --.
      otherwise: true
    - run: git fetch --unshallow && {{ command }}
      if: git.shallow and is_id
      otherwise: true
    - run: git remote set-branches origin '*' && git fetch origin && {{ command }}
      if: git_fetches_one_branch and not is_path
      otherwise: true
    - run: git fetch {{ git.remote or 'origin' }} && {{ command.replace(name, (git.remote or 'origin') ~ '/' ~ name) }}
      if: git.remotes and command.subcommand in ['merge', 'rebase'] and name is matching('^[a-zA-Z][\\w/-]*$') and name is not matching('^(?:[0-9a-f]{7,}$|v\\d|HEAD)') and name | split('/') | first not in git.remotes
      otherwise: true
    # Only these name what is usually someone else's: a remote branch, a release, a whole id or a commit to take over.
    - run: git fetch --all --tags && {{ command }}
      if: >-
        not is_path and (name is matching('^(?:origin/|upstream/|v?\\d+\\.\\d)')
        or has_remote and command.name in ['git', 'gh'] and (name is matching('^[0-9a-f]{40}\\b') or command.subcommand in ['cherry-pick', 'merge', 'rebase']))
      otherwise: true
  examples:
    - command: git merge feature
      source: captured, git 2.47
      output: |
        merge: feature - not something we can merge

        Did you mean this?
        	origin/feature
      fix: git merge origin/feature
      proof:
        needs: git
        setup: new_repo; new_origin; commit_file a; git push origin main:feature; git reset --hard HEAD~
        check: test -f a
        fix: 3
        proved: git 2.47
    - command: git cherry-pick abc1234
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad revision ''abc1234'''
      fix: git fetch --all --tags && git cherry-pick abc1234
    - command: git merge x
      source: captured, git 2.47
      output: 'merge: x - not something we can merge'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/config: "[remote \"origin\"]\n\turl = ../r.git\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n"
      fix: git fetch origin && git merge origin/x
    - command: git log old.txt
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''old.txt'': unknown revision or path not in the working tree.'
      fix: git log -- old.txt
    - command: git log v1.2..HEAD
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''v1.2..HEAD'': unknown revision or path not in the working tree.'
      fix: git fetch --all --tags && git log v1.2..HEAD
    - &unknown-revision
      command: git diff develop...HEAD
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''develop...HEAD'': unknown revision or path not in the working tree.'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/refs/remotes/origin/develop: "1111111111111111111111111111111111111111\n"
      fix: git diff origin/develop...HEAD
    - command: git diff master..HEAD
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''master..HEAD'': unknown revision or path not in the working tree.'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
      fix: git diff main..HEAD
    - command: git show 1234567890123456789012345678901234567890
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad object 1234567890123456789012345678901234567890'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/shallow: ''
      fix: git fetch --unshallow && git show 1234567890123456789012345678901234567890
    - <<: *unknown-revision
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/config: "[remote \"origin\"]\n\turl = ../r.git\n\tfetch = +refs/heads/main:refs/remotes/origin/main\n"
      fix: git remote set-branches origin '*' && git fetch origin && git diff develop...HEAD
    - command: git reset --hard origin/master
      exit: 128
      source: captured, git 2.47
      output: "fatal: ambiguous argument 'origin/master': unknown revision or path not in the working tree."
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/refs/heads/main: "1111111111111111111111111111111111111111\n", .git/refs/remotes/origin/main: "1111111111111111111111111111111111111111\n" }
      fix: Did you mean origin/main?
    - command: git show master:a.txt
      exit: 128
      source: captured, git 2.47
      output: "fatal: invalid object name 'master'."
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/refs/heads/main: "1111111111111111111111111111111111111111\n", .git/refs/remotes/origin/main: "1111111111111111111111111111111111111111\n" }
      fix: git show main:a.txt
    - { command: git rebase -i HEAD-2, exit: 128, source: 'captured, git 2.47', output: "fatal: invalid upstream 'HEAD-2'", fix: "git rebase -i 'HEAD~2'" }
  near_misses:
    - command: git show abc1234
      exit: 128
      output: 'fatal: ambiguous argument ''abc1234'': unknown revision or path not in the working tree.'
    - command: git diff s/f
      exit: 128
      output: 'fatal: ambiguous argument ''s/f'': unknown revision or path not in the working tree.'
    - command: ./run-tests.sh
      output: 'fatal: reference is not a tree: 1111111111111111111111111111111111111111'

- id: git/rev-parse-one-revision
  when:
    output: '^fatal: Needed a single revision'
    command: '\bgit rev-parse '
  let:
    names: command.operands[1:]
    other: dictionary('git/other-default-branch')[names[0] or '']
  cause: git rev-parse takes exactly one revision that exists when it is given --short or --verify.
  fixes:
    - run: git show --no-patch --format=%h {{ names }}
      if: names | length > 1 and command.has('--short')
    - run: '{{ command.replace(names[0], other) }}'
      if: names | length == 1 and other in (git.branches or [])
  examples:
    - command: git rev-parse --short HEAD origin/main
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Needed a single revision'
      fix: git show --no-patch --format=%h HEAD origin/main
    - command: git rev-parse --verify master
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Needed a single revision'
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/refs/heads/main: "1111111111111111111111111111111111111111\n" }
      fix: git rev-parse --verify main

- id: git/tag-exists
  when:
    output: '^fatal: tag ''(?<tag>[^'']+)'' already exists'
  cause: The tag {{ tag }} already exists.
  fixes:
    - run: '{{ command.replace(tag, ''<new-version>'') }}'
      advice: Or move it with git tag -f, if it was never pushed.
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
    - advice: Did you mean v{{ tag }}? Type it yourself, since that deletes it.
      if: '''v'' ~ tag in (git.tags or [])'
  examples:
    - command: git tag -d 1.2
      source: documented, message strings of git 2.47
      output: 'error: tag ''1.2'' not found.'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/refs/tags/v1.2: "1111111111111111111111111111111111111111\n"
      fix: Did you mean v1.2?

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
      proof:
        needs: git
        setup: new_repo; git tag v1
        check: grep -q '^v1' "$FIX_OUTPUT"
        proved: git 2.47
    - &describe-no-tags
      command: git describe
      exit: 128
      source: captured, git 2.47
      output: 'fatal: No names found, cannot describe anything.'
      fix: git describe --always
    - <<: *describe-no-tags
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/shallow: ''
      fix: git fetch --unshallow --tags && git describe
    - <<: *describe-no-tags
      command: make dist
      fix: git fetch --tags && make dist
