- id: git/local-changes-in-the-way
  when:
    output:
      - '^error: Your local changes to the following files would be overwritten by (?<verb>\w+)'
      - '^error: [Yy]our local changes would be overwritten by (?<verb>[\w-]+)'
      - '^(?:error: )?[Cc]annot (?<verb>rebase|pull) ?(?:with rebase)?: (?:You have unstaged changes|Your index contains uncommitted changes)'
      - '^Cannot rewrite branches: (?:You have unstaged changes|Your index contains uncommitted changes)'
  let:
    untracked: '''untracked working tree files would be'' in output'
    # Another program, or a submodule's update, met the changes in some other repository.
    is_here: command.name in ['git', 'gh', 'glab'] and 'in submodule path' not in output
  cause: Uncommitted changes are in the way.
  fixes:
    - run: git add -u && {{ command }}
      if: is_here and command.has('stash')
      advice: Stages your changes, so that the stash is merged with them.
    # Unlike a stash and a pop, this cannot bring out an older entry.
    - run: '{{ command.after(command.subcommand, ''--autostash'') }}'
      if: command.name == 'git' and is_here and command.subcommand in ['rebase', 'pull', 'merge'] and not untracked and not command.has('--continue', '--autostash')
      otherwise: true
    - run: git stash -u && {{ command }}
      if: is_here and untracked
      advice: git stash pop brings your changes back.
      otherwise: true
    - run: git stash && {{ command }}
      if: is_here
      advice: git stash pop brings your changes back.
      otherwise: true
    - run: git commit -am <message> && {{ command }}
      if: is_here and not untracked
    - advice: In the repository that has those changes, commit them or run git stash, then try again.
      otherwise: true
  examples:
    - &local-changes-in-the-way
      command: git pull
      source: captured, git 2.47
      output: |
        error: Your local changes to the following files would be overwritten by merge:
        	a
      fix: git pull --autostash && git diff --quiet --diff-filter=U
      later_fixes: [git commit -am <message> && git pull]
      proof:
        needs: git
        setup: |
          new_repo; commit_file list "$(seq 20)"; commit_file list "$(seq 21)"; new_origin; git reset --hard HEAD~
          sed -i 1s/1/draft/ list
        check: grep -qx 21 list; grep -qx draft list; test -z "$(git stash list)"
        may_change: list
        fix: 2
        proved: git 2.47
    - command: git pull --rebase
      exit: 128
      source: captured, git 2.47
      output: 'error: cannot pull with rebase: You have unstaged changes.'
      fix: git pull --autostash --rebase && git diff --quiet --diff-filter=U
    - <<: *local-changes-in-the-way
      command: git stash pop
      fix: git add -u && git stash pop
      later_fixes: []
      proof:
        needs: git
        setup: new_repo; commit_file list "$(seq 20)"; echo stashed >>list; git stash; sed -i 1s/1/draft/ list
        check: test "$(cat list)" = "$(echo draft; seq 2 20; echo stashed)"
        may_change: list
        proved: git 2.47
    - command: git checkout f
      source: captured, git 2.47
      output: |
        error: Your local changes to the following files would be overwritten by checkout:
        	a
        error: The following untracked working tree files would be overwritten by checkout:
        	n
      fix: git stash -u && git checkout f
    - command: git checkout f
      source: captured, git 2.47
      output: |
        error: Your local changes to the following files would be overwritten by checkout:
        	a
      fix: git stash && git checkout f
      proof:
        needs: git
        setup: new_repo; git switch -c f; commit_file README.md theirs; git switch main; echo draft >>README.md
        check: test "$(git branch --show-current)" = f; git switch main; git stash pop; grep -q draft README.md
        fix: 4
        proved: git 2.47
    - command: git cherry-pick f
      exit: 128
      source: captured, git 2.47
      output: |
        error: your local changes would be overwritten by cherry-pick.
        fatal: cherry-pick failed
      fix: git stash && git cherry-pick f
    - command: git filter-branch --tree-filter true
      source: captured, git 2.47
      output: 'Cannot rewrite branches: You have unstaged changes.'
      fix: git stash && git filter-branch --tree-filter true
    - <<: *local-changes-in-the-way
      command: brew update
      fix: In the repository that has those changes
      later_fixes: []

- id: git/untracked-in-the-way
  when:
    output: '^error: (?:The following untracked working tree files would be (?:overwritten|removed) by|Untracked working tree file ''[^'']+'' would be overwritten by)'
    unless: Your local changes to the following
  let:
    files: 'output | capture(''untracked working tree files would be \\w+ by \\w+:\\n((?:[\\t ]+.+\\n?)+)'') | trim | split(''\n'') | map(''trim'') | list'
    file: relative(git.root ~ '/' ~ files[0]) if git.root and files | length == 1
    # The copy may hold secrets, and no rule that ignored the file knows its new name.
    exclude: git.dir ~ '/info/exclude' if file and is_dir(git.dir ~ '/info')
    hide: append_line(exclude, (file | basename) ~ backup(file)) if exclude
  cause: Untracked files have the same names as files that are coming in.
  fixes:
    - run: '{% if hide %}{{ hide }} && {% endif %}{{ move_aside(file) }} && {{ command }}'
      if: exclude and exists(file) and command.name == 'git' and 'in submodule path' not in output
    - run: git stash --include-untracked && {{ command }}
      if: command.name in ['git', 'gh', 'glab'] and not command.has('stash') and 'in submodule path' not in output and (git.has_commits or not git.root)
      advice: Your copies, and all other changes, stay in the stash.
      otherwise: true
    - advice: Move the files listed out of the repository, or git stash --include-untracked there, then try again.
      otherwise: true
  examples:
    - &untracked-in-the-way
      command: git checkout feature
      source: captured, git 2.47
      output: |
        error: The following untracked working tree files would be overwritten by checkout:
        	n
      fix: git stash --include-untracked && git checkout feature
      proof:
        needs: git
        setup: new_repo; git switch -c feature; commit_file a theirs; commit_file b theirs; git switch main; echo mine | tee a b
        check: grep -qx theirs a; git switch main; git stash pop; grep -qx mine a; grep -qx mine b
        fix: 2
        proved: git 2.47
    - command: git pull
      source: captured, git 2.47
      output: |
        error: The following untracked working tree files would be overwritten by merge:
        	.env
        Please move or remove them before you merge.
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/info/exclude: '', .env: '', .env.bak: '' }
      fix: echo .env.bak2 >> .git/info/exclude && mv .env .env.bak2 && git pull
    - <<: *untracked-in-the-way
      command: ./release.sh
      fix: Move the files listed out of the repository
  near_misses:
    - command: git checkout f
      output: |
        error: Your local changes to the following files would be overwritten by checkout:
        	a
        error: The following untracked working tree files would be overwritten by checkout:
        	n

- id: git/unresolved-conflicts
  when:
    output:
      - '^(?:error|fatal): (?:\w[\w-]+ing|''?\w+''?) is not possible because you have unmerged files'
      - '^error: (?:you need to resolve your current index first|path ''[^'']+'' is unmerged)'
      - '^(?:You must edit all merge conflicts and then|\S+: needs merge$)'
  let:
    files: 'output | captures(''(?m)^U\\s+(.+)$'') or output | captures(''(?m)^(.+): needs merge$'')'
    settled: files and files | length == 1 and is_file(files[0]) and '<<<<<<<' not in read(files[0])
    operation: (git.operation if git.operation != 'bisect') or ('rebase' if command.has('rebase') and command.has('--continue'))
  cause: '{{ files | join('', '') if files and files | length < 3 else ''A file'' }} is still marked as in conflict.'
  fixes:
    - run: git add {{ files }} && {{ command }}
      if: settled and command.has('commit', '--continue')
      advice: Its conflict markers are gone.
    - advice: Resolve the conflicts that git status lists, git add those files, then run git {{ 'commit' if operation == 'merge' else operation ~ ' --continue' }}; or give up with git {{ operation }} --abort.
      if: operation
    # A stash, an autostash or a squash leaves conflicts with nothing to abort.
    - advice: Resolve the conflicts that git status lists, git add those files, then try again.
      if: not operation
  examples:
    - command: git commit -m x
      exit: 128
      source: captured, git 2.47
      output: |
        error: Committing is not possible because you have unmerged files.
        fatal: Exiting because of an unresolved conflict.
        U	a
      files: { a: "settled\n" }
      fix: git add a && git commit -m x
      later_fixes: [Resolve the conflicts that git status lists]
      proof:
        needs: git
        setup: new_repo; git switch -c topic; commit_file a theirs; git switch main; commit_file a ours; git merge topic || echo both >a
        check: test "$(git show HEAD:a)" = both; git rev-parse HEAD^2
        proved: git 2.47
    - command: git checkout feature
      source: captured, git 2.47
      output: |
        error: you need to resolve your current index first
        a: needs merge
      fix: Resolve the conflicts that git status
    - &unresolved-conflicts
      command: git pull
      exit: 128
      source: captured, git 2.47
      output: 'error: Pulling is not possible because you have unmerged files.'
      files: { .git/HEAD: "ref: refs/heads/main\n" }
      fix: git add those files, then try again
    - <<: *unresolved-conflicts
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/MERGE_HEAD: "1111111111111111111111111111111111111111\n"
      fix: Resolve the conflicts that git status lists

- id: git/merge-unfinished
  when:
    output:
      - '^(?:error|fatal): You have not concluded your (?<kind>merge|cherry-pick) \('
      - '^fatal: You are in the middle of a (?<kind>merge|cherry-pick) -- cannot amend'
  cause: An earlier {{ kind }} has not been committed.
  fixes:
    - run: git commit --no-edit && {{ command }}
    - advice: Or give it up with git {{ kind }} --abort, which drops the conflicts that you resolved.
  examples:
    - command: git pull
      exit: 128
      source: captured, git 2.47
      output: 'error: You have not concluded your merge (MERGE_HEAD exists).'
      fix: git commit --no-edit && git pull
      later_fixes: [Or give it up with git merge --abort]
    - command: git commit --amend
      exit: 128
      source: captured, git 2.47
      output: 'fatal: You are in the middle of a merge -- cannot amend.'
      fix: git commit --no-edit && git commit --amend

- id: git/partial-commit-in-merge
  when:
    output: '^fatal: cannot do a partial commit during a (?<kind>merge|cherry-pick|rebase)'
  cause: A {{ kind }} is committed whole, not file by file.
  fixes:
    - run: '{{ command.after(''commit'', ''--include'') }}'
  examples:
    - command: git commit -m x a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: cannot do a partial commit during a merge.'
      fix: git commit --include -m x a

- id: git/operation-unfinished
  when:
    output:
      - '^(?:fatal: )?It (?:seems that there is already a (?<state>rebase-merge|rebase-apply) directory|looks like ''git am'' is in progress)'
      - '^fatal: (?:cannot switch branch (?:while (?<doing>merging|rebasing|cherry-picking|reverting)|in the middle of an am session)|previous rebase directory \S+ still exists)'
      - '^error: (?:a )?(?<named>cherry-pick|revert)(?: or revert)? is already in progress'
  let:
    operation: git.operation or named or dictionary('git/operations')[doing] or ('rebase' if state else 'am')
  cause: An earlier git {{ operation }} is unfinished.
  fixes:
    - run: git -c core.editor=true {{ operation }} --continue && {{ command }}
      advice: Or drop it with git {{ operation }} --abort.
  examples:
    - command: git rebase master
      exit: 128
      source: captured, git 2.47
      output: 'fatal: It seems that there is already a rebase-merge directory, and'
      fix: git -c core.editor=true rebase --continue && git rebase master
    - command: git switch f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: cannot switch branch while merging'
      fix: git -c core.editor=true merge --continue && git switch f
    - command: git cherry-pick f f~1
      exit: 128
      source: captured, git 2.47
      output: |
        error: cherry-pick is already in progress
        fatal: cherry-pick failed
      fix: git -c core.editor=true cherry-pick --continue && git cherry-pick f f~1

- id: git/wrong-operation
  when:
    output: '^(?:fatal|error): (?:[Nn]o rebase in progress|There is no merge (?:to abort|in progress)|no cherry-pick or revert in progress)'
    if: git.operation and git.operation not in [command.subcommand, 'bisect']
  cause: What is in progress is a {{ git.operation }}.
  fixes:
    - run: '{{ command.replace(command.subcommand, git.operation) }}'
  examples:
    - command: git rebase --continue
      exit: 128
      source: captured, git 2.47
      output: 'fatal: no rebase in progress'
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/MERGE_HEAD: "1\n"
      fix: git merge --continue
  near_misses:
    - command: git rebase --continue
      exit: 128
      output: 'fatal: no rebase in progress'

- id: git/no-merge-to-abort
  when:
    output: '^fatal: There is no merge to abort'
    if: not git.operation
  cause: No merge is in progress; conflicts may come from a stash or a squash.
  fixes:
    - advice: git reset --merge clears such conflicts, and drops staged changes too. A finished merge is undone with git reset --merge ORIG_HEAD.
  examples:
    - command: git merge --abort
      exit: 128
      source: captured, git 2.47
      output: 'fatal: There is no merge to abort (MERGE_HEAD missing).'
      fix: git reset --merge

- id: git/picked-commit-empty
  when:
    output:
      - '^The previous cherry-pick is now empty'
      - '^No changes - did you forget to use ''git add''\?'
  let:
    operation: output | capture('git (rebase|am|cherry-pick) --skip') or git.operation or 'cherry-pick'
    # These started the operation, and git refuses them beside --skip.
    started: command.operands[1:] + (command.args | select('matching', '^-') | reject('matching', '^-(?:[Cc]$|-git-dir|-work-tree)') | list)
  beats: git/nothing-staged
  cause: That commit's changes are here already.
  fixes:
    - advice: If you resolved a conflict, git add the files and run git {{ operation }} --continue; otherwise git {{ operation }} --skip.
      if: '''did you forget'' in output'
    - run: "{{ (command.drop(started) or command).replace(command.subcommand, operation, '--skip') }}"
      if: command.name == 'git'
      advice: git commit --allow-empty would keep it as an empty commit.
      otherwise: true
    - advice: Go on with git {{ operation }} --skip, or keep it with git commit --allow-empty.
      otherwise: true
  examples:
    - &picked-commit-empty
      command: git cherry-pick HEAD~1
      source: captured, git 2.47
      output: |
        The previous cherry-pick is now empty, possibly due to conflict resolution.
        Otherwise, please use 'git cherry-pick --skip'
      fix: git cherry-pick --skip
      proof:
        needs: git
        setup: new_repo; commit_file a; commit_file b; echo draft >>README.md
        check: test ! -e .git/CHERRY_PICK_HEAD; test "$(git rev-list --count HEAD)" = 3; grep -q draft README.md
        fix: 2
        proved: git 2.47
    - command: git am --continue
      exit: 128
      source: captured, git 2.47
      output: |
        hint: If you prefer to skip this patch, run "git am --skip" instead.
        No changes - did you forget to use 'git add'?
      fix: If you resolved a conflict
    - <<: *picked-commit-empty
      command: ./release.sh
      fix: Go on with git cherry-pick --skip

- id: git/continue-takes-no-message
  when:
    output: '^error: (?:option `mainline'' expects|switch `m'' expects) a num'
    if: command.has('--continue')
  cause: Here -m picks a parent; --continue takes no message.
  fixes:
    - run: git commit -m {{ command.value('-m') }}
      advice: Finishes this commit; --continue then goes on to any others.
  examples:
    - command: git cherry-pick --continue -m 'Keep both'
      exit: 129
      source: captured, git 2.47
      output: 'error: option `mainline'' expects a number greater than zero'
      fix: git commit -m 'Keep both'

- id: git/merge-needs-parent
  when:
    output: '^(?:error|fatal): [Cc]ommit [0-9a-f]+ is a merge but no -m option was given'
  cause: That is a merge commit, so git must be told which parent is the mainline.
  fixes:
    - run: '{{ command.after(''revert'', ''-m'', ''1'') or command.after(''cherry-pick'', ''-m'', ''1'') }}'
  examples:
    - command: git revert HEAD
      exit: 128
      source: captured, git 2.47
      output: 'error: commit 1fbdbf74def90fd2ad5816e921fbdc13291590b7 is a merge but no -m option was given.'
      fix: git revert -m 1 HEAD
      proof:
        needs: git
        setup: new_repo; git switch -c topic; commit_file a; git switch main; commit_file b; git merge --no-edit topic; export GIT_EDITOR=true
        check: test ! -e a; test -f b
        proved: git 2.47

- id: git/rebase-todo-invalid
  when:
    output: '^error: (?:cannot ''(?:squash|fixup)'' without a previous commit|invalid line \d+: )'
    also: git rebase --edit-todo
  let:
    # These started the rebase, and git refuses them beside --continue.
    started: command.operands[1:] + (command.args | select('matching', '^-') | reject('matching', '^-(?:[Cc]$|-git-dir|-work-tree)') | list)
  cause: The rebase's to-do list is not valid; its first line must be a pick.
  fixes:
    - run: git rebase --edit-todo && {{ (command.drop(started) or command).after('rebase', '--continue') }}
  examples:
    - command: git rebase -i HEAD~2
      source: documented, message strings of git 2.47
      output: |
        error: cannot 'squash' without a previous commit
        You can fix this with 'git rebase --edit-todo' and then run 'git rebase --continue'.
      fix: git rebase --edit-todo && git rebase --continue

- id: git/lockfile-conflict
  when:
    output: '^CONFLICT \(content\): Merge conflict in (?<file>package-lock\.json|yarn\.lock|pnpm-lock\.yaml|poetry\.lock|uv\.lock|Cargo\.lock)$'
    if: output | captures('(?m)^(CONFLICT) ') | length == 1
  let:
    refresh: dictionary('git/lockfile-commands')[file]
  cause: The only conflict is in {{ file }}, which can be generated again.
  fixes:
    - run: git checkout --theirs {{ file }} && {{ refresh }} && git add {{ file }}
      advice: Then commit, or continue the rebase.
  examples:
    - command: git merge topic
      source: documented, message strings of git 2.47
      output: 'CONFLICT (content): Merge conflict in yarn.lock'
      fix: git checkout --theirs yarn.lock && yarn install && git add yarn.lock
      proof:
        needs: [npm, git]
        setup: |
          for name in b c; do mkdir ~/$name; echo "{\"name\": \"$name\", \"version\": \"1.0.0\"}" >~/$name/package.json; done
          new_repo; commit_file .gitignore node_modules
          printf '{\n  "dependencies": {},\n  "name": "app",\n  "version": "1.0.0",\n  "devDependencies": {}\n}\n' >package.json
          npm config set audit=false update-notifier=false; npm install; git add package*; git commit -m start
          git switch -c topic; sed -i '2s|{}|{"b": "file:../b"}|' package.json; npm install; git commit -am b
          git switch main; sed -i '5s|{}|{"c": "file:../c"}|' package.json; npm install; git commit -am c
        check: git commit --no-edit; for name in b c; do git grep -q node_modules/$name HEAD -- package-lock.json; done; npm ci
        may_change: package-lock.json
        proved: npm 11.19

- id: git/patch-does-not-apply
  when:
    output: '^error: .+: patch does not apply'
    program: git
  cause: The patch was made against other contents.
  fixes:
    - run: git am --abort && {{ command.after('am', '--3way') }}
      if: not command.has('--3way', '-3')
    - run: '{{ command.after(''apply'', ''--3way'', ''--ignore-whitespace'') }}'
      if: not command.has('--3way', '-3')
    - run: '{{ command.after(''apply'', ''--reject'') }}'
      advice: Applies what fits, and leaves the rest in .rej files.
  examples:
    - command: git apply ../p
      source: captured, git 2.39
      output: |
        error: patch failed: a:1
        error: a: patch does not apply
      fix: git apply --3way --ignore-whitespace ../p
      later_fixes: [git apply --reject ../p]
    - command: git am ../p
      exit: 128
      source: captured, git 2.47
      output: |
        error: patch failed: a:1
        error: a: patch does not apply
      files:
        .git/HEAD: "ref: refs/heads/main\n"
        .git/refs/heads/main: "1111111111111111111111111111111111111111\n"
        .git/rebase-apply/applying: ''
      fix: git am --abort && git am --3way ../p
      proof:
        needs: git
        setup: |
          new_repo; commit_file list "$(seq 9)"; git switch -c topic; commit_file list "$(seq 9 | sed s/5/five/)"
          git format-patch -1 --stdout >../p; git switch main; commit_file list "$(seq 9 | sed s/3/three/)"; echo draft >>README.md
        check: git show HEAD:list | xargs | grep -q 'three 4 five'; grep -q draft README.md
        proved: git 2.47

- id: git/patch-not-a-mail
  when:
    output: '^Patch format detection failed'
  cause: git am takes the output of git format-patch, not a plain diff.
  fixes:
    - run: '{{ command.replace(''am'', ''apply'') }}'
  examples:
    - command: git am fix.diff
      exit: 128
      source: captured, git 2.47
      output: Patch format detection failed.
      fix: git apply fix.diff

- id: git/patch-damaged
  when:
    output: '^(?:error|fatal): (?:corrupt patch at |No valid patches in input|unrecognized input$)'
    program: git
    if: command.has('apply')
  cause: The patch is cut short, edited, coloured or not UTF-8.
  fixes:
    - run: '{{ command.after(''apply'', ''--recount'') }}'
      if: '''corrupt'' in output'
    - advice: The *** Begin Patch format is for apply_patch. git apply takes a unified diff, with --- a/FILE, +++ b/FILE and numbered @@ lines.
      if: "'*** Begin Patch' in command.text ~ read(command.operands[1] or '')"
    - advice: git apply takes only a unified diff, with --- a/FILE, +++ b/FILE and numbered @@ lines, and not the *** Begin Patch format.
      if: "'corrupt' not in output and not command.operands[1]"
      otherwise: true
    - advice: Make it again with git diff --no-color --output=<file>, and keep its last line break.
      otherwise: true
  examples:
    - &patch-damaged
      command: git apply a
      exit: 128
      source: captured, git 2.47
      output: 'error: No valid patches in input (allow with "--allow-empty")'
      fix: Make it again with git diff
    - command: git apply ../p
      exit: 128
      source: captured, git 2.47
      output: 'error: corrupt patch at line 6'
      fix: git apply --recount ../p
    - <<: *patch-damaged
      command: git apply p
      files: { p: "*** Begin Patch\n" }
      fix: The *** Begin Patch format is for apply_patch
    - command: git apply -p0
      exit: 128
      source: captured, git 2.47
      output: 'error: No valid patches in input (allow with "--allow-empty")'
      fix: git apply takes only a unified diff

- id: git/stash-entry-missing
  when:
    output: '^(?:error|fatal): (?:''?(?<name>(?:refs/)?stash@\S*?)''? is not a (?:valid|stash) reference|log for ''(?:refs/)?stash'' only has \d+ entr)'
  let:
    number: 'name | capture(''^stash@(\\d+)$'')'
  cause: There is no such stash entry.
  fixes:
    - run: '{{ command.replace(name, number) }}'
      advice: The shell ate the braces; the number alone works.
  examples:
    - command: git stash apply stash@0
      source: captured, git 2.47
      output: 'error: stash@0 is not a valid reference'
      fix: git stash apply 0
  near_misses:
    - command: git stash apply 7
      exit: 128
      source: captured, git 2.39
      output: 'fatal: log for ''refs/stash'' only has 2 entries'

- id: git/stash-untracked-clash
  when:
    output: '^(?<file>.+) already exists, no checkout$'
    also: ould not restore untracked files from stash
  let:
    here: relative((git.root or cwd) ~ '/' ~ file)
    # The copy may hold secrets, and no rule that ignored the file knows its new name.
    exclude: git.dir ~ '/info/exclude' if git.dir and is_dir(git.dir ~ '/info')
    hide: append_line(exclude, (here | basename) ~ backup(here)) if exclude
    # Git has applied the rest of the stash by now, and a second try would stop at that.
    is_all: output | captures('(?m)(already exists), no checkout$') | length == 1 and 'Changes ' not in output
    typed: command.operands[2] or '0'
    entry: '''stash@{'' ~ typed ~ ''}'' if typed is matching(''^\\d+$'') else typed'
  cause: The stash holds {{ file }}, which exists here too.
  fixes:
    - run: '{% if hide %}{{ hide }} && {% endif %}{{ move_aside(here) }} && {{ command }}'
      if: is_all and (exclude or not git.root)
    - advice: git show '{{ entry }}^3:{{ file }}' prints the stashed copy; take what you need, check the rest with git status, then git stash drop that entry.
  examples:
    - command: git stash pop
      source: captured, git 2.39
      output: |
        u already exists, no checkout
        error: could not restore untracked files from stash
      fix: mv u u.bak && git stash pop
      later_fixes:
        - git show 'stash@{0}^3:u' prints the stashed copy
      proof:
        needs: git
        setup: new_repo; echo stashed >u; git stash push -u u; echo newer >u
        check: grep -qx stashed u; grep -qx newer u.bak
        proved: git 2.47
    - command: git stash pop
      source: captured, git 2.47
      output: |
        .env already exists, no checkout
        error: could not restore untracked files from stash
      files: { .git/HEAD: "ref: refs/heads/main\n", .git/info/exclude: '', .env: '', .env.local: '' }
      fix: echo .env.bak >> .git/info/exclude && mv .env .env.bak && git stash pop

- id: git/stash-path-untracked
  when:
    output: '^error: pathspec '':\([^)]*\)(?<file>[^'']+)'' did not match any file'
    if: command.has('stash') and not command.has('-u')
  beats: git/path-unknown
  cause: '{{ file }} is untracked, and a stash leaves such files out.'
  fixes:
    - run: '{{ command.after(''push'', ''--include-untracked'') }}'
  examples:
    - command: git stash push u
      source: captured, git 2.39
      output: 'error: pathspec '':(,prefix:0)u'' did not match any file(s) known to git'
      fix: git stash push --include-untracked u
      proof:
        needs: git
        setup: new_repo; echo draft >u
        check: test ! -e u; test -e .bystander; git stash pop; grep -qx draft u
        proved: git 2.47

- id: git/bisect-not-started
  when:
    output: '^You need to start by "git bisect start"'
  cause: No bisection is in progress.
  fixes:
    - run: git bisect start && {{ command }}
  examples:
    - command: git bisect good
      source: captured, git 2.47
      output: You need to start by "git bisect start"
      fix: git bisect start && git bisect good

- id: git/filter-branch-backup
  when:
    output: '^A previous backup already exists in refs/original/'
  cause: An earlier git filter-branch left its backup.
  fixes:
    - advice: git filter-branch -f overwrites that backup, which may be the only copy of the history before the last rewrite.
  examples:
    - command: git filter-branch --tree-filter true
      source: documented, message strings of git 2.47
      output: |
        Cannot create a new backup.
        A previous backup already exists in refs/original/
      fix: git filter-branch -f

- id: git/filter-repo-not-fresh
  when:
    output: '^Aborting: Refusing to (?:destructively )?overwrite repo history since'
  cause: git filter-repo rewrites history for good, so it wants a fresh clone.
  fixes:
    - advice: Run it in a new clone (git clone --no-local . ../filtered). With --force it rewrites this one, and drops its reflog.
  examples:
    - command: git filter-repo --path a
      source: documented, git-filter-repo 2.47.0 source
      output: 'Aborting: Refusing to destructively overwrite repo history since'
      fix: git clone --no-local . ../filtered
