- id: git/protected-branch
  when:
    output:
      - '^\s*remote: error: GH006: Protected branch update failed'
      - '^\s*remote: (?:- |error: )?Changes must be made through a pull request'
      - '^\s*remote: GitLab: You are not allowed to push code to (?:protected branches|this branch)'
      - '^\s*! \[remote rejected\] .*\(protected branch hook declined'
  let:
    remote: git_remote
    bare: git_bare_push
  cause: The branch is protected; changes go in through a pull request.
  fixes:
    - run: git switch -c <branch> && {{ bare.append('-u', remote, 'HEAD') }}
      if: command.name == 'git' and command.subcommand == 'push' and not command.has('-d', '--delete', '--all', '--mirror')
      advice: Then open a pull or merge request.
    - advice: Push a new branch (git switch -c <branch>, git push -u origin HEAD), and open a pull or merge request.
      otherwise: true
  examples:
    - &protected-branch
      command: git push
      source: documented, desktop/desktop#17586
      output: |
        remote: error: GH006: Protected branch update failed for refs/heads/main.
        remote: error: Changes must be made through a pull request.
         ! [remote rejected] main -> main (protected branch hook declined)
      fix: git switch -c <branch> && git push -u origin HEAD
    - command: git push
      source: documented, snu-sf-class/pp202302#54
      output: 'remote: GitLab: You are not allowed to push code to protected branches on this project.'
      fix: git switch -c <branch> && git push -u origin HEAD
    - <<: *protected-branch
      command: ./release.sh
      fix: Push a new branch (git switch -c <branch>

- id: git/force-push-forbidden
  when:
    output: '^\s*remote: (?:GitLab: You are not allowed to force push code|(?:- |error: )?Cannot force-push to (?:this|a) |error: denying non-fast-forward)'
  beats:
    - git/protected-branch
    - git/access-forbidden
  cause: The remote forbids force pushes to this branch.
  fixes:
    - advice: Push to a new branch, or git pull --rebase and undo with git revert; or have force pushes allowed in the protected branch settings.
  examples:
    - command: git push -f
      source: documented, bitcoin/bitcoin#6697
      output: 'remote: error: Cannot force-push to a protected branch'
      fix: git pull --rebase and undo with git revert

- id: git/unsigned-commits
  when:
    output: '^\s*remote: (?:- |error: |GitLab: )?(?:Commits must have (?:verified|valid) signatures|Commit must be signed with a GPG key)'
  beats: git/protected-branch
  cause: The branch takes only signed commits.
  fixes:
    - advice: Sign them with git rebase --exec 'git commit --amend --no-edit -S' {{ git.upstream or 'origin/HEAD' }}, which rewrites them. It needs user.signingkey, with the key added to your account.
  examples:
    - command: git push
      source: documented, sustainable-computing-io/kepler#240
      output: 'remote: error: Commits must have valid signatures.'
      fix: git rebase --exec 'git commit --amend --no-edit -S' origin/HEAD

- id: git/file-too-large
  when:
    output: '^\s*remote: error: File (?<file>.+) is (?<size>[\d.]+ [MG]B); this exceeds GitHub'
  let:
    files: 'output | captures(''error: File (.+) is [\\d.]+ [MG]B; this exceeds'')'
  cause: '{{ file }} is over the host''s size limit, and is in your commits.'
  fixes:
    - advice: Move it to Git LFS with git lfs migrate import --include={{ files | join(',') }}, which rewrites the unpushed commits. If only the last has it, git rm --cached it and git commit --amend.
  examples:
    - command: git push
      source: documented, git-lfs/git-lfs#4491
      output: 'remote: error: File data/dump.tar.gz is 235.00 MB; this exceeds GitHub''s file size limit of 100.00 MB'
      fix: git lfs migrate import --include=data/dump.tar.gz

- id: git/pack-too-large
  when:
    output: '^\s*remote: fatal: pack exceeds maximum allowed size'
  beats:
    - git/push-too-big-for-http
    - git/transfer-cut-off
  cause: One push may not be this large.
  fixes:
    - run: git push origin <older-commit>:refs/heads/<branch> && {{ command }}
      advice: Push the history in steps.
  examples:
    - command: git push
      source: documented, desktop/desktop#15032
      output: 'remote: fatal: pack exceeds maximum allowed size (2.00 GiB)'
      fix: git push origin <older-commit>:refs/heads/<branch> && git push

- id: git/secret-in-commit
  when:
    output: '^\s*remote: \s*(?:- )?(?:Push cannot contain secrets|GITHUB PUSH PROTECTION|error: GH009: Secrets detected|PUSH BLOCKED: Secrets detected)'
  let:
    file: 'output | capture(''path: (\\S+?):\\d+'')'
  beats: git/protected-branch
  cause: A commit holds a secret{% if file %}, in {{ file }}{% endif %}.
  fixes:
    - advice: Remove the secret from that commit itself (git commit --amend, or git rebase -i for an older one), push again, and revoke it. A new commit is not enough.
    # No push follows, since the amended commit takes in whatever else is staged.
    - run: git rm --cached {{ file }} && {{ append_line('.gitignore', file) }} && git commit --amend --no-edit
      if: 'file is matching(''(?:^|/)\\.env|\\.(?:env|pem|key)$|(?:credentials|secret)[^/]*\\.json$'') and (git.root or cwd) == cwd'
      advice: Check git show --stat, then push.
  examples:
    - command: git push
      source: documented, as printed in daviswhitehead/chef-chopsky
      output: |
        remote: error: GH013: Repository rule violations found for refs/heads/main.
        remote:   - GITHUB PUSH PROTECTION
        remote:      - Push cannot contain secrets
        remote:            path: .env:1
      fix: Remove the secret from that commit
      later_fixes: [git rm --cached .env && echo .env >> .gitignore && git commit --amend --no-edit]

- id: git/private-email
  when:
    output: '^\s*remote: error: GH007: Your push would publish a private email'
  cause: Your commits carry an e-mail address that you keep private on GitHub.
  fixes:
    - run: git config user.email <id+name>@users.noreply.github.com && git commit --amend --only --reset-author --no-edit && {{ command }}
      advice: The address is at github.com/settings/emails.
  examples:
    - command: git push
      source: documented, desktop/dugite#92
      output: 'remote: error: GH007: Your push would publish a private email address.'
      fix: git config user.email <id+name>@users.noreply.github.com && git commit --amend --only --reset-author --no-edit && git push

- id: git/workflow-scope
  when:
    output: 'refusing to allow an? (?<kind>OAuth App|Personal Access Token|GitHub App|integration) to create or update (?:workflow )?\S+ without .workflows?. (?:scope|permission)'
  cause: Your token may not change files in .github/workflows.
  fixes:
    - run: gh auth refresh -s workflow && {{ command }}
      if: kind == 'OAuth App'
      advice: Or use a personal access token with the workflow scope.
    - advice: Give the personal access token the workflow scope at github.com/settings/tokens, and push with it. A workflow's own GITHUB_TOKEN can never do this.
  examples:
    - command: git push
      source: documented, gitpod-io/gitpod#1188
      output: ' ! [remote rejected] main -> main (refusing to allow an OAuth App to create or update workflow `.github/workflows/ci.yml` without `workflow` scope)'
      fix: gh auth refresh -s workflow && git push
      later_fixes: [Give the personal access token the workflow scope at github.com/settings/tokens]

- id: git/repository-archived
  when:
    output: '^(?:remote|ERROR): (?:This repository was archived so it is read-only|(?:GitLab: |ERROR: )?You (?:can''t|are not allowed to) push code to an archived project)'
  cause: The repository is archived and read-only.
  fixes:
    - advice: Unarchive it in its settings (gh repo unarchive), or fork it and push to the fork.
  examples:
    - command: git push
      exit: 128
      source: documented, nextcloud/docker-ci#859
      output: 'ERROR: This repository was archived so it is read-only.'
      fix: Unarchive it in its settings (gh

- id: git/gerrit-change-id
  when:
    output: '^\s*remote: ERROR: .*missing Change-Id in (?:commit )?message footer'
  cause: Gerrit needs a Change-Id line, which its commit-msg hook adds.
  fixes:
    - run: curl -fLo .git/hooks/commit-msg <gerrit-url>/tools/hooks/commit-msg && chmod +x .git/hooks/commit-msg && git commit --amend --only --no-edit && {{ command }}
      if: not exists('.git/hooks/commit-msg')
    - advice: Have .git/hooks/commit-msg run Gerrit's hook (<gerrit-url>/tools/hooks/commit-msg), then git commit --amend --no-edit.
      otherwise: true
  examples:
    - &gerrit-change-id
      command: git push origin HEAD:refs/for/main
      source: documented, hanwen/go-fuse#322
      output: 'remote: ERROR: commit 1a2b3c4: missing Change-Id in message footer'
      fix: curl -fLo .git/hooks/commit-msg <gerrit-url>/tools/hooks/commit-msg && chmod +x .git/hooks/commit-msg && git commit --amend --only --no-edit && git push origin HEAD:refs/for/main
    - <<: *gerrit-change-id
      files: { .git/hooks/commit-msg: '' }
      fix: Have .git/hooks/commit-msg run Gerrit's hook (<gerrit-url>/tools/hooks/commit-msg)
