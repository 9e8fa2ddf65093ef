- id: git/branch-in-other-worktree
  when:
    output: '^fatal: ''(?<branch>[^'']+)'' is already (?:checked out|used by worktree) at ''(?<folder>[^'']+)'''
  cause: '{{ branch }} is checked out in another worktree.'
  fixes:
    - run: git worktree prune && {{ command }}
      if: git.root and not exists(folder)
      advice: That folder is gone.
    - run: "{{ command.after('add', '-b', '<new-branch>') }}"
      if: command.subcommand == 'worktree'
      advice: Starts a new branch from {{ branch }}.
      otherwise: true
    - run: cd {{ folder }}
      advice: Or free the branch with git worktree remove.
      otherwise: true
    - run: "{{ command.replace(branch, '-c' if command.subcommand == 'switch' else '-b', '<new-branch>', branch) }}"
      if: command.subcommand in ['checkout', 'switch'] and (exists(folder) or not git.root)
      advice: Stays here, on a new branch from {{ branch }}.
  examples:
    - &branch-in-other-worktree
      command: git switch t
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''t'' is already used by worktree at ''/home/dev/w'''
      fix: cd /home/dev/w
      later_fixes: [git switch -c <new-branch> t]
      proof:
        needs: git
        setup: new_repo; git worktree add -b t ../w
        check: test "$(git branch --show-current)" = t
        fix: 3
        proved: git 2.47
    - <<: *branch-in-other-worktree
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
      fix: git worktree prune && git switch t
      later_fixes: []
    - command: git worktree add ../w main
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''main'' is already used by worktree at ''/home/dev/app'''
      fix: git worktree add -b <new-branch> ../w main

- id: git/worktree-path-taken
  when:
    output: '^fatal: ''(?<folder>[^'']+)'' already exists$'
    if: command.subcommand == 'worktree'
  cause: '{{ folder }} already exists.'
  fixes:
    - run: cd {{ folder }}
      if: is_file(folder ~ '/.git')
      advice: It is a worktree already.
    - run: "{{ command.replace(folder, '<new-folder>') }}"
  examples:
    - command: git worktree add ../w f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''../w'' already exists'
      files: { /home/dev/w/.git: '' }
      fix: cd ../w
      later_fixes: [git worktree add <new-folder> f]

- id: git/worktree-stale
  when:
    output: '^fatal: ''[^'']+'' is a missing but already registered worktree'
  cause: A deleted worktree is still registered at that path.
  fixes:
    - run: git worktree prune && {{ command }}
  examples:
    - command: git worktree add ../w t
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''../w'' is a missing but already registered worktree;'
      fix: git worktree prune && git worktree add ../w t
      proof:
        needs: git
        setup: new_repo; git worktree add -b t ../w; rm -r ../w
        check: test "$(git -C ../w branch --show-current)" = t
        proved: git 2.47

- id: git/worktree-dirty
  when:
    output: '^fatal: ''(?<folder>[^'']+)'' contains modified or untracked files, use --force'
  cause: The worktree {{ folder }} has uncommitted work.
  fixes:
    - run: git -C {{ folder }} stash -u && {{ command }}
      advice: Keeps that work in the stash, but not ignored files.
    - advice: git worktree remove --force deletes that work with it.
  examples:
    - command: git worktree remove ../w
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ''../w'' contains modified or untracked files, use --force to delete it'
      fix: git -C ../w stash -u && git worktree remove ../w
      later_fixes: [git worktree remove --force deletes that work with it]
      proof:
        needs: git
        setup: new_repo; git worktree add -b t ../w; echo draft >../w/u
        check: test ! -e ../w; git stash pop; grep -qx draft u
        may_change: ~/w/.git
        proved: git 2.47

- id: git/gitdir-link-broken
  when:
    output: '^fatal: [Nn]ot a git repository: ''?(?<target>[^''\n]+)'
  cause: A .git file points to {{ target }}, which is gone.
  fixes:
    - advice: Run git worktree repair <this folder> from the main repository, which has moved.
      if: '''worktrees'' in target'
    - advice: Move that submodule's folder aside and run git submodule update --init --recursive. If GIT_DIR is set, unset it.
      otherwise: true
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.39
      output: 'fatal: not a git repository: sub/../nope'
      fix: git submodule update --init
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not a git repository: /home/dev/app/.git/worktrees/w'
      fix: Run git worktree repair <this folder> from the main repository

- id: git/bare-repository
  when:
    output: '^fatal: [Tt]his operation must be run in a work tree'
  let:
    up: 'cwd | capture(''^(.+)/\\.git(?:/|$)'')'
    tree: command.value('--work-tree') or env('GIT_WORK_TREE')
    is_absent: tree and not exists(tree)
  cause: "{{ 'The work tree ' ~ tree ~ ' does not exist' if is_absent else 'This is a bare repository or a .git folder, with no working files' }}."
  fixes:
    - run: mkdir -p {{ path(tree) }} && {{ command }}
      if: is_absent and command.has('checkout')
    - run: cd {{ path(up) }} && {{ command }}
      otherwise: true
    - advice: Run it in a working copy (git clone <this folder>), or set git config core.bare false if this should be one.
      otherwise: true
  examples:
    - &bare-repository
      command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: this operation must be run in a work tree'
      fix: Run it in a working copy
    - <<: *bare-repository
      env: { PWD: /home/dev/app/.git }
      fix: cd .. && git status
    - { <<: *bare-repository, command: git --work-tree=/tmp/site checkout main, fix: mkdir -p /tmp/site && git --work-tree=/tmp/site checkout main }

- id: git/outside-sparse-checkout
  when:
    output: 'outside of your sparse-checkout definition, so will not be\s+updated in the index:\s+(?<file>.+)'
  cause: '{{ file }} is outside the sparse checkout.'
  fixes:
    - run: '{{ command.after(command.subcommand, ''--sparse'') }}'
    - run: git sparse-checkout add {{ file | dirname }} && {{ command }}
  examples:
    - command: git add y/f
      source: captured, git 2.39
      output: |
        The following paths and/or pathspecs matched paths that exist
        outside of your sparse-checkout definition, so will not be
        updated in the index:
        y/f
      fix: git add --sparse y/f
      later_fixes: [git sparse-checkout add y && git add y/f]

- id: git/sparse-checkout-off
  when:
    output: '^fatal: no sparse-checkout to add to'
  cause: This checkout is not sparse yet.
  fixes:
    - advice: Start with git sparse-checkout set <folder>. It clears the other folders from the working tree, their ignored files included.
  examples:
    - command: git sparse-checkout add x
      exit: 128
      source: captured, git 2.47
      output: 'fatal: no sparse-checkout to add to'
      fix: git sparse-checkout set
