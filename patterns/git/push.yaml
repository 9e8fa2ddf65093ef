- id: git/push-no-upstream
  when:
    output: '^fatal: The current branch (?<branch>\S+) has no upstream branch'
  let:
    remote: 'output | capture(''git push --set-upstream (\\S+) '') or ''origin'''
    is_push: command.name == 'git' and command.subcommand == 'push'
    option: '[] if command.has(''-u'', ''--set-upstream'') else ''--set-upstream'''
  cause: Branch {{ branch }} has no remote branch yet.
  fixes:
    - run: "{{ command.append(option, [] if command.operands[1] else remote, branch) }}"
      if: is_push
    # A script or an alias pushed, with options that cannot be seen.
    - advice: Run git push --set-upstream {{ remote }} {{ branch }} once; later pushes then know where to go.
      otherwise: true
  examples:
    - &push-no-upstream
      command: git push
      exit: 128
      source: captured, git 2.47
      output: |
        fatal: The current branch topic has no upstream branch.
        To push the current branch and set the remote as upstream, use

            git push --set-upstream origin topic
      fix: git push --set-upstream origin topic
      proof:
        needs: git
        setup: new_repo; new_origin; git switch -c topic; commit_file a
        check: test "$(git rev-parse @{upstream})" = "$(git rev-parse HEAD)"
        proved: git 2.47
    - command: git push --dry-run --no-verify -o ci.skip --force-with-lease
      exit: 128
      source: captured, git 2.47
      output: 'fatal: The current branch topic has no upstream branch.'
      fix: git push --dry-run --no-verify -o ci.skip --force-with-lease --set-upstream origin topic
    - <<: *push-no-upstream
      command: ./release.sh
      fix: Run git push --set-upstream origin topic once

- id: git/push-behind
  when:
    output: '^\s*! \[rejected\]\s+(?<local>\S+) -> (?<branch>\S+) \((?:fetch first|non-fast-forward)\)'
    also: failed to push some refs|Updates were rejected
  let:
    remote: '(command.operands[1] if command.name == ''git'' and command.subcommand == ''push'') or git.remote or ''origin'''
    elsewhere: 'local not in [''HEAD'', git.branch] if git.branch else ''a pushed branch tip is behind'' in output and local == branch'
    # Another program may have pushed from a clone of its own, and a dry run must leave the branch alone.
    may_pull: command.name == 'git' and command.args | select('matching', '^--dry-run|^-[a-z]*n') | list | length == 0
    # A rebase drops merge commits, and leaves a tag behind on the old commit.
    tip: read(git.dir ~ '/refs/heads/' ~ git.branch) if git.branch
    is_tagged: >-
      command.text is matching('\\btags?\\b|npm version')
      or (git.tags and tip and read(git.dir ~ '/refs/tags/' ~ (git.tags | last)) == tip)
    has_merge: >-
      git.branch and read(git.dir ~ '/logs/refs/heads/' ~ git.branch) | trim | split('\n') | last is matching('Merge made|commit \\(merge\\)')
    keeps_history: is_tagged or has_merge
  cause: The remote's {{ branch }} has commits that yours lacks.
  fixes:
    - run: git switch {{ local }} && git pull --rebase {{ remote }} {{ branch }} && {{ command }}
      if: may_pull and elsewhere and (local == branch or local in (git.branches or [])) and command.text is not matching('[&;|\\n]')
    - run: git pull --rebase --autostash {{ remote }} {{ branch }} && {{ command }}
      if: may_pull and not elsewhere and not keeps_history
    - run: git pull --no-rebase --no-edit {{ remote }} {{ branch }} && {{ command }}
      if: may_pull and not elsewhere
      advice: Merges instead of rebasing.
    - advice: On {{ local }}, run git pull --rebase {{ remote }} {{ branch }}, then push again.
      otherwise: true
  examples:
    - &push-behind
      command: git push
      source: captured, git 2.39
      output: |
        To ../r.git
         ! [rejected]        main -> main (fetch first)
        error: failed to push some refs to '../r.git'
      fix: git pull --rebase --autostash origin main && git diff --quiet --diff-filter=U && git push
      later_fixes: [git pull --no-rebase --no-edit origin main && git push]
      proof:
        needs: git
        setup: new_repo; commit_file theirs; new_origin; git reset --hard HEAD~; commit_file mine; echo draft >>README.md
        check: git cat-file -e origin/main:mine; git cat-file -e origin/main:theirs; grep -q draft README.md
        fix: 2
        proved: git 2.47
    - <<: *push-behind
      command: git tag v2 && git push && echo done
      fix: git pull --no-rebase --no-edit origin main && git push && echo done
      later_fixes: []
      proof:
        needs: git
        setup: new_repo; commit_file theirs; new_origin; git reset --hard HEAD~; commit_file mine
        check: git merge-base --is-ancestor v2 origin/main; git cat-file -e origin/main:theirs
        fix: 3
        proved: git 2.47
    - <<: *push-behind
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/logs/refs/heads/main: "1 2 Dev <dev@example.com> 1 +0000\tmerge topic: Merge made by the 'ort' strategy.\n"
      fix: git pull --no-rebase --no-edit origin main && git push
      later_fixes: []
    - <<: *push-behind
      command: git push origin main
      files:
        .git/HEAD: "ref: refs/heads/topic\n"
        .git/refs/heads/topic: "1111111111111111111111111111111111111111\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
      fix: git switch main && git pull --rebase origin main && git push origin main
      later_fixes: []
      proof:
        needs: git
        setup: new_repo; commit_file theirs; new_origin; git reset --hard HEAD~; commit_file mine; git switch -c topic; commit_file unready
        check: git cat-file -e origin/main:mine; git cat-file -e origin/main:theirs; test -z "$(git ls-tree origin/main unready)"
        proved: git 2.47
    - <<: *push-behind
      command: ./release.sh
      fix: On main, run git pull --rebase origin main
      later_fixes: []

- id: git/push-rewritten-history
  when:
    output: '^\s*! \[rejected\]\s+(?<local>\S+) -> (?<branch>\S+) \(non-fast-forward\)'
    also: failed to push some refs
    if: 'last is matching(''\\t(?:commit \\(amend\\)|rebase(?: -i)? \\(finish\\))'') and branch not in [''main'', ''master'', git.default_branch]'
  let:
    last: 'read(git.dir ~ ''/logs/refs/heads/'' ~ local) | trim | split(''\n'') | last'
  beats: git/push-behind
  cause: You amended or rebased {{ local }} after it was pushed.
  fixes:
    - run: '{{ command.after(''push'', ''--force-with-lease'', ''--force-if-includes'') }}'
      if: output | captures('(\\[rejected\\])') | length == 1
      risk: destructive
      advice: Replaces the old commits, unless someone else has added to them.
  examples:
    - command: git push
      source: captured, git 2.47
      output: |2
         ! [rejected]        topic -> topic (non-fast-forward)
        error: failed to push some refs to '../r.git'
      files:
        .git/HEAD: "ref: refs/heads/topic\n"
        .git/refs/heads/topic: "1111111111111111111111111111111111111111\n"
        .git/logs/refs/heads/topic: "1 2 Dev <dev@example.com> 1 +0000\tcommit (amend): Fix\n"
      fix: git push --force-with-lease --force-if-includes
      proof:
        needs: git
        setup: new_repo; new_origin; git switch -c topic; commit_file draft; git push -u origin topic; git commit --amend -m final
        check: test "$(git -C ~/origin.git log -1 --format=%s topic)" = final
        may_change: commit *draft*
        proved: git 2.47

- id: git/push-stale-lease
  when:
    output: '^\s*! \[rejected\]\s+\S+ -> (?<branch>\S+) \(stale info\)'
  cause: The remote's {{ branch }} has changed since you last fetched.
  fixes:
    - run: git fetch --prune && git log --oneline {{ 'HEAD..' ~ (git.remote or 'origin') ~ '/' ~ branch }}
      advice: Shows what a forced push would drop; rebase onto it.
  examples:
    - command: git push --force-with-lease
      source: captured, git 2.39
      output: ' ! [rejected]        main -> main (stale info)'
      fix: git fetch --prune && git log --oneline HEAD..origin/main

- id: git/push-nothing-committed
  when:
    output: '^error: src refspec (?<branch>\S+) does not match any'
    if: git.root and not git.has_commits
  let:
    # Before the first commit, only git add makes an index.
    is_staged: exists(git.dir ~ '/index') and not command.has('--dry-run', '-n')
  beats: git/push-unknown-branch
  cause: There is no commit to push yet.
  fixes:
    - run: git commit -m 'Initial commit' && {{ command }}
      if: is_staged and branch in [git.branch, 'HEAD']
      advice: Publishes what is staged.
    - run: git commit -m 'Initial commit' && {{ command.replace(branch, git.branch) }}
      if: is_staged and branch == 'master' and git.branch == 'main'
      advice: Publishes what is staged, as main.
    - run: git commit -m 'Initial commit' && git branch -m {{ branch }} && {{ command }}
      if: is_staged and branch not in [git.branch, 'HEAD']
      advice: Publishes what is staged.
      otherwise: true
    - run: git add <files> && git commit -m 'Initial commit' && {{ command.replace(branch, git.branch) if branch in ['main', 'master'] and branch != git.branch else command }}
      if: branch | sub('^refs/heads/', '') in [git.branch, 'HEAD', 'main', 'master'] and not command.has('--dry-run', '-n')
      advice: git add . takes every file, so first put any secrets in .gitignore.
      otherwise: true
  examples:
    - &push-nothing-committed
      command: git push origin main
      source: captured, git 2.47
      output: 'error: src refspec main does not match any'
      files: { .git/HEAD: "ref: refs/heads/main\n" }
      fix: git add <files> && git commit -m 'Initial commit' && git push origin main
    - <<: *push-nothing-committed
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/index: DIRC }
      fix: git commit -m 'Initial commit' && git push origin main
    - command: git push origin master
      source: documented, message strings of git 2.47
      output: 'error: src refspec master does not match any'
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/index: DIRC }
      fix: git commit -m 'Initial commit' && git push origin main
    - <<: *push-nothing-committed
      files: { .git/HEAD: "ref: refs/heads/master\n", .git/index: DIRC }
      fix: git commit -m 'Initial commit' && git branch -m main && git push origin main

- id: git/push-unknown-branch
  when:
    output: '^error: src refspec (?<branch>\S+?) does not match any'
  let:
    bare: branch | sub('^origin/', '')
    meant: '(bare if bare != branch) or closest(branch, (git.branches or []) + (git.tags or []))'
    other: dictionary('git/other-default-branch')[branch]
    is_forced: command.has('-f', '--force', '--force-with-lease')
  cause: There is no local branch or tag {{ branch }} to push.
  fixes:
    - run: '{{ command.drop(command.operands[1]) }}'
      if: branch in (git.remotes or ['origin']) and command.operands[2] == branch and command.operands[1] in subcommands('git') and not is_forced
      advice: The remote comes first after push.
    - run: '{{ command.replace(branch, meant) }}'
    - advice: Make the tag first, with git tag {{ branch }} on the commit to release, then push again.
      if: 'not meant and branch is matching(''^v?\\d+\\.\\d'')'
    - run: git branch -m {{ branch }} && {{ command }}
      if: branch == 'main' and git.branch == 'master' and 'origin/master' not in git.remote_branches
    - run: '{{ command.replace(branch, other) }}'
      if: other and other == git.branch and other != meant and not is_forced
    - run: '{{ command.replace(branch, ''HEAD'') }}'
      if: other and not git.root and not is_forced
      advice: Pushes the current branch. In a new repository, git commit first.
      otherwise: true
  examples:
    - command: git push origin master
      source: captured, git 2.47
      output: 'error: src refspec master does not match any'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
      fix: git push origin main
      proof:
        needs: git
        setup: new_repo; new_origin; commit_file a
        check: git -C ~/origin.git cat-file -e main:a
        fix: 5
        proved: git 2.47
    - &push-unknown-branch
      command: git push -u origin main
      source: captured, git 2.47
      output: 'error: src refspec main does not match any'
      fix: git push -u origin HEAD
    - command: git push origin v1.2
      source: documented, message strings of git 2.47
      output: 'error: src refspec v1.2 does not match any'
      fix: Make the tag first
    - <<: *push-unknown-branch
      files:
        .git/HEAD: "ref: refs/heads/master\n"
        .git/refs/heads/master: "1111111111111111111111111111111111111111\n"
      fix: git branch -m main && git push -u origin main
      later_fixes: [git push -u origin master]
    - <<: *push-unknown-branch
      files:
        .git/HEAD: "ref: refs/heads/topic\n"
        .git/refs/heads/topic: "1111111111111111111111111111111111111111\n"
        .git/refs/heads/mains: "1111111111111111111111111111111111111111\n"
      fix: git push -u origin mains
    - { command: git push commit origin main, source: 'captured, git 2.47', output: 'error: src refspec origin does not match any', fix: git push origin main }
  near_misses:
    - <<: *push-unknown-branch
      files:
        .git/HEAD: "ref: refs/heads/topic\n"
        .git/refs/heads/topic: "1111111111111111111111111111111111111111\n"

- id: git/push-ambiguous-name
  when:
    output: '^error: (?:src|dst) refspec (?<name>\S+) matches more than one'
  cause: '{{ name }} is both a branch and a tag.'
  fixes:
    - run: '{{ command.replace(name, ''refs/heads/'' ~ name) }}'
      advice: Means the branch.
    - run: '{{ command.replace(name, ''refs/tags/'' ~ name) }}'
      advice: Means the tag.
  examples:
    - command: git push origin v1
      source: captured, git 2.47
      output: 'error: src refspec v1 matches more than one'
      fix: git push origin refs/heads/v1
      later_fixes: [git push origin refs/tags/v1]
      proof:
        needs: git
        setup: new_repo; new_origin; git branch v1; git tag v1
        check: git -C ~/origin.git rev-parse --verify refs/heads/v1
        proved: git 2.47

- id: git/push-upstream-name-differs
  when:
    output: '^fatal: The upstream branch of your current branch does not match'
  let:
    remote: 'output | capture(''git push (\\S+) HEAD'') or ''origin'''
    upstream: 'output | capture(''git push \\S+ HEAD:(\\S+)'')'
    bare: git_bare_push
  cause: This branch tracks a remote branch of another name.
  fixes:
    - run: "{{ bare.append('-u', remote, 'HEAD') }}"
      if: command.name == 'git' and command.subcommand == 'push'
      advice: Pushes it under its own name, and tracks that.
    - advice: git push {{ remote }} HEAD:{{ upstream or '<branch>' }} pushes to the branch that it tracks, and git push -u {{ remote }} HEAD to its own name.
  examples:
    - command: git push
      exit: 128
      source: captured, git 2.47
      output: |
        fatal: The upstream branch of your current branch does not match
        the name of your current branch.  To push to the upstream branch
        on the remote, use
            git push origin HEAD:feature
      fix: git push -u origin HEAD
      later_fixes:
        - git push origin HEAD:feature pushes to the branch
      proof:
        needs: git
        setup: new_repo; new_origin; git switch -c topic origin/main; commit_file a
        check: git cat-file -e origin/topic:a; test "$(git rev-parse origin/main)" = "$(git rev-parse main)"
        proved: git 2.47

- id: git/push-detached
  when:
    output: '^fatal: You are not currently on a branch\.\s+To push'
  let:
    remote: git_remote
    bare: git_bare_push
  cause: HEAD is detached, so there is no branch to push.
  fixes:
    - run: git rebase --continue && {{ command }}
      if: git.operation == 'rebase'
    - run: git switch -c <branch> && {{ bare.append('-u', remote, 'HEAD') }}
      if: command.name == 'git' and command.subcommand == 'push'
      otherwise: true
    - advice: git push origin HEAD:<branch> pushes this commit to a branch that exists; git switch -c <branch> makes a new one.
      if: git.operation != 'rebase'
  examples:
    - &push-detached
      command: git push
      exit: 128
      source: captured, git 2.47
      output: |
        fatal: You are not currently on a branch.
        To push the history leading to the current (detached HEAD)
      fix: git switch -c <branch> && git push -u origin HEAD
      later_fixes:
        - git push origin HEAD:<branch> pushes this commit
    - <<: *push-detached
      files: { .git/HEAD: "1111111111111111111111111111111111111111\n", .git/rebase-merge/: '' }
      fix: git rebase --continue && git push
      later_fixes: []

- id: git/push-needs-full-ref
  when:
    output:
      - '^error: The destination you provided is not a full refname'
      - '^error: unable to push to unqualified destination'
  let:
    spec: command.operands | select('matching', '^[^:/]+:[^/]') | first
  cause: A commit pushed to a new branch needs the branch's full name.
  fixes:
    - run: '{{ command.replace(spec, spec | sub('':'', '':refs/heads/'')) }}'
    - run: git switch -c <branch> && {{ command }}
      if: not spec and command.has('HEAD') and not git.operation
      advice: No branch is checked out; this makes one.
  examples:
    - command: git push origin HEAD~1:new
      source: captured, git 2.47
      output: 'error: The destination you provided is not a full refname (i.e.,'
      fix: git push origin 'HEAD~1:refs/heads/new'
      proof:
        needs: git
        setup: new_repo; new_origin; commit_file a; commit_file b
        check: test "$(git -C ~/origin.git rev-parse new)" = "$(git rev-parse HEAD~)"
        proved: git 2.47
    - command: git push origin HEAD~1:new
      source: captured, git 2.14
      output: 'error: unable to push to unqualified destination: new'
      fix: git push origin 'HEAD~1:refs/heads/new'
    - command: git push origin HEAD
      source: captured, git 2.47
      output: 'error: The destination you provided is not a full refname (i.e.,'
      fix: git switch -c <branch> && git push origin HEAD

- id: git/push-delete-gone
  when:
    output: '^error: unable to delete ''(?<branch>[^'']+)'': remote ref does not exist'
  let:
    bare: branch | capture('^(?:remotes/)?origin/(.+)')
    gone: output | captures("unable to delete '([^']+)'")
  cause: The remote has no branch {{ branch }}.
  fixes:
    - run: '{{ command.replace(branch, bare) }}'
    - run: '{{ command.drop(gone) }}'
      if: not bare and command.operands[2:] | reject('in', gone) | list
      advice: Nothing was deleted; this leaves out what is gone already.
    - run: git fetch --prune
      advice: It is gone already; this drops your stale copy.
      otherwise: true
  examples:
    - &push-delete-gone
      command: git push origin :nope
      source: captured, git 2.47
      output: 'error: unable to delete ''nope'': remote ref does not exist'
      fix: git fetch --prune
    - command: git push origin --delete origin/f
      source: captured, git 2.47
      output: 'error: unable to delete ''origin/f'': remote ref does not exist'
      fix: git push origin --delete f
    - <<: *push-delete-gone
      command: git push origin --delete f nope
      fix: git push origin --delete f

- id: git/push-tag-exists
  when:
    output: '^\s*! \[rejected\]\s+(?<tag>\S+) -> \S+ \(already exists\)'
  cause: The remote already has a different tag {{ tag }}.
  fixes:
    - advice: Tag a new version, since others may have fetched this one; git push --force origin refs/tags/{{ tag }} would move the published tag.
  examples:
    - command: git push --tags
      source: captured, git 2.39
      output: ' ! [rejected]        v1 -> v1 (already exists)'
      fix: Tag a new version

- id: git/push-to-checked-out-branch
  when:
    output: '^\s*remote: error: refusing to update checked out branch: refs/heads/(?<branch>\S+)'
  cause: The other repository is not bare, and has {{ branch }} checked out.
  fixes:
    - advice: In that repository, run git config receive.denyCurrentBranch updateInstead; or push to a bare one (git init --bare) or to another branch.
  examples:
    - command: git push ../b master
      source: captured, git 2.47
      output: 'remote: error: refusing to update checked out branch: refs/heads/master'
      fix: In that repository, run git config

- id: git/push-delete-default-branch
  when:
    output:
      - '^\s*! \[remote rejected\]\s+(?<branch>\S+) \((?:refusing to delete the current branch|deletion of the current branch prohibited)'
      - '^\s*remote: (?:error: By default, deleting the current branch is denied|GitLab: The default branch of a project cannot be deleted)'
  cause: The remote's default branch cannot be deleted.
  fixes:
    - advice: Make another branch the default in the host's settings (gh repo edit --default-branch <branch>), then delete this one.
  examples:
    - command: git push origin :main
      source: captured, git 2.39
      output: 'remote: error: By default, deleting the current branch is denied, because the next'
      fix: Make another branch the default in
    - command: git push origin :main
      source: captured, git 2.47
      output: ' ! [remote rejected] main (deletion of the current branch prohibited)'
      fix: Make another branch the default in the host's settings

- id: git/push-shallow
  when:
    output: '^\s*! \[remote rejected\] .*\(shallow update not allowed\)'
  cause: This clone is shallow, and the remote needs the whole history.
  fixes:
    - run: git fetch --unshallow {{ git.remote or 'origin' }} && {{ command }}
      advice: Fetch from the remote that you cloned.
  examples:
    - command: git push ../e.git main
      source: captured, git 2.39
      output: ' ! [remote rejected] main -> main (shallow update not allowed)'
      fix: git fetch --unshallow origin && git push ../e.git main

- id: git/push-all-with-tags
  when:
    output: '^(?:fatal|error): (?:options ''--(?:tags|all)'' and ''--(?:all|tags)\S*'' cannot be used together|--all and --tags are incompatible)'
  cause: Branches and tags take a push each.
  fixes:
    - run: '{{ command.drop(''--tags'') }} && {{ command.drop(''--all'') }}'
  examples:
    - command: git push --tags --all
      exit: 128
      source: captured, git 2.47
      output: 'fatal: options ''--tags'' and ''--all/--branches'' cannot be used together'
      fix: git push --all && git push --tags
      proof:
        needs: git
        setup: new_repo; new_origin; git branch topic; git tag v1
        check: git -C ~/origin.git rev-parse topic v1 --
        proved: git 2.47

- id: git/push-hidden-ref
  when:
    output: '^\s*! \[remote rejected\] .*\(deny updating a hidden ref\)'
  cause: The host keeps pull request refs read-only, and a mirror push includes them.
  fixes:
    - run: "{{ command.replace('--mirror', '--all') }} && {{ command.replace('--mirror', '--tags') }}"
    - advice: Push branches and tags alone, with git push --all and git push --tags, or mirror from git clone --bare.
      otherwise: true
  examples:
    - &push-hidden-ref
      command: git push --mirror backup
      source: captured, git 2.47
      output: ' ! [remote rejected] refs/pull/1/head -> refs/pull/1/head (deny updating a hidden ref)'
      fix: git push --all backup && git push --tags backup
    - <<: *push-hidden-ref
      command: ./release.sh
      fix: Push branches and tags alone

- id: git/push-remote-unwritable
  when:
    output:
      - '^\s*remote: error: insufficient permission for adding an object to repository database'
      - '^error: (?:remote )?unpack failed: unable to create temporary object directory'
  cause: Your account cannot write to the repository on the server, or its disk is full.
  fixes:
    - advice: On the server, give the repository to your group (chgrp -R <group> . && chmod -R g+rwX .) and run git config core.sharedRepository group.
  examples:
    - command: git push
      source: documented, git 2.39.5 source
      output: 'error: remote unpack failed: unable to create temporary object directory'
      fix: On the server, give the repository
    - command: git push
      source: documented, message strings of git 2.47
      output: 'remote: error: insufficient permission for adding an object to repository database ./objects'
      fix: On the server, give the repository to your group

- id: git/push-delete-needs-remote
  when:
    output: '^fatal: --delete doesn''t make sense without any refs'
  cause: Deleting a remote branch takes both the remote and the branch.
  fixes:
    - run: "{{ command.after('push', git.remote or 'origin') }}"
      if: command.operands[1] and command.operands[1] not in (git.remotes or ['origin'])
  examples:
    - &push-delete-needs-remote
      command: git push --delete f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: --delete doesn''t make sense without any refs'
      fix: git push origin --delete f
    - <<: *push-delete-needs-remote
      command: git push --dry-run --delete keep
      fix: git push origin --dry-run --delete keep
