- id: git/conflict
  when:
    output: '^CONFLICT \([\w/ -]+\): '
    also: '^Automatic merge failed|[Cc]ould not (?:apply|revert) |^Patch failed at|^error: Failed to merge in the changes'
  let:
    operation: (output | capture('git (rebase|cherry-pick|revert|am) --(?:continue|abort)')) or git.operation or 'merge'
    files: 'output | captures(''(?m)^CONFLICT \\([^)]+\\): Merge conflict in (.+)$'')'
    names: files | join(', ') if files and files | length < 4 else 'the files that git status lists'
    # A squash or --no-commit leaves nothing to continue or abort.
    is_open: git.operation == operation or (not git.root and 'Squash commit' not in output)
  rank: general
  cause: Both sides changed the same part, so the {{ operation }} stopped on a conflict.
  fixes:
    - advice: Resolve the conflict in {{ names }}, git add the result, then run git {{ 'commit' if operation == 'merge' else operation ~ ' --continue' }}; or give up with git {{ operation }} --abort.
      if: is_open
    - advice: Resolve the conflict in {{ names }}, git add the result, then run git commit.{% if 'Squash commit' in output %} A squash cannot be aborted; git reset --merge backs out.{% endif %}
      otherwise: true
  examples:
    - command: git merge f
      source: captured, git 2.47
      output: |
        CONFLICT (content): Merge conflict in a
        Automatic merge failed; fix conflicts and then commit the result.
      fix: Resolve the conflict in a, git add the result, then run git commit
    - command: git rebase f
      source: captured, git 2.47
      output: |
        CONFLICT (content): Merge conflict in a
        error: could not apply 992b25a... m
        hint: You can instead skip this commit: run "git rebase --skip".
        hint: To abort and get back to the state before "git rebase", run "git rebase --abort".
      fix: then run git rebase --continue
    - command: git merge --squash f
      source: captured, git 2.47
      output: |
        Auto-merging a
        CONFLICT (content): Merge conflict in a
        Squash commit -- not updating HEAD
        Automatic merge failed; fix conflicts and then commit the result.
      fix: Resolve the conflict in a

- id: git/stash-conflict
  when:
    output: '^CONFLICT \([\w/ -]+\): '
    if: '''The stash entry is kept'' in output or command.has(''stash'')'
  let:
    files: 'output | captures(''(?m)^CONFLICT \\([^)]+\\): Merge conflict in (.+)$'')'
    names: files | join(', ') if files and files | length < 4 else 'the files that git status lists'
  beats: git/conflict
  cause: The stash was applied with conflicts, and is still in the stash list.
  fixes:
    - advice: Resolve the conflict in {{ names }} and git add the result; once it is right, git stash drop that entry. git reset --merge backs out, but drops staged changes too.
  examples:
    - command: git stash pop
      source: captured, git 2.47
      output: |
        CONFLICT (content): Merge conflict in a
        Unmerged paths:
        	both modified:   a
        The stash entry is kept in case you need it again.
      fix: Resolve the conflict in a and git add

- id: git/autostash-conflict
  when:
    output: '^Applying autostash resulted in conflicts'
  rank: root
  cause: Your uncommitted changes conflict with the new commits, and a copy is in the stash.
  fixes:
    - advice: Resolve the conflicts that git status lists and git add those files; once they are right, git stash drop.
  examples:
    - command: git pull --autostash && git diff --quiet --diff-filter=U
      source: captured, git 2.47
      output: |
        Applying autostash resulted in conflicts.
        Your changes are safe in the stash.
      fix: once they are right, git stash drop

- id: git/deleted-on-one-side
  when:
    output: '^CONFLICT \(modify/delete\): (?<file>.+?) deleted in .* and modified in '
    if: output | captures('(?m)^(CONFLICT) ') | length == 1 and not command.has('stash')
  let:
    operation: (output | capture('git (rebase|cherry-pick|revert|am) --(?:continue|abort)')) or git.operation or 'merge'
  cause: One side deleted {{ file }}, and the other changed it.
  fixes:
    - advice: Keep it with git add {{ file }}, or drop it with git rm {{ file }}; then git {{ 'commit' if operation == 'merge' else operation ~ ' --continue' }}.
  examples:
    - command: git merge f
      source: captured, git 2.47
      output: |
        CONFLICT (modify/delete): a deleted in HEAD and modified in f.  Version f of a left in tree.
        Automatic merge failed; fix conflicts and then commit the result.
      fix: Keep it with git add a, or drop it with git rm a

- id: git/binary-conflict
  when:
    output: '^warning: Cannot merge binary files: (?<file>.+) \(\S+ vs\. '
    also: '^CONFLICT '
  cause: '{{ file }} is binary, so one side has to be chosen whole.'
  fixes:
    - advice: Run git checkout --ours {{ file }} or git checkout --theirs {{ file }} (a rebase swaps the two), git add it, and continue.
  examples:
    - command: git merge f
      source: captured, git 2.47
      output: |
        warning: Cannot merge binary files: p.png (HEAD vs. f)
        CONFLICT (content): Merge conflict in p.png
      fix: git checkout --ours p.png
