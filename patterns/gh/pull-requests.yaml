- id: gh/branch-unpushed
  when:
    output: you must first push the current branch to a remote|Head sha can't be blank
  cause: The branch has not been pushed.
  fixes:
    - run: git push -u origin HEAD && {{ command }}
  examples:
    - command: gh pr create --fill
      source: documented, message strings of gh 2.102
      output: 'aborted: you must first push the current branch to a remote, or use the --head flag'
      fix: git push -u origin HEAD && gh pr create --fill

- id: gh/base-unpushed
  when:
    output: 'Base ref must be a branch'
    program: gh
  let:
    base: command.value('-B', '--base')
    other: dictionary('git/other-default-branch')[base or '']
  beats: [gh/branch-unpushed, gh/no-commits-between]
  cause: GitHub has no branch {{ base }} to merge into.
  fixes:
    - run: '{{ command.replace(base, other) }}'
    - advice: Push it with git push origin {{ base }}, or if it was merged and deleted, use --base {{ git.default_branch or 'main' }}.
      otherwise: true
  examples:
    - command: gh pr create --fill --base master
      source: documented, as printed in entireio/cli
      output: "pull request create failed: GraphQL: Head sha can't be blank, Base sha can't be blank, No commits between master and topic, Base ref must be a branch (createPullRequest)"
      fix: gh pr create --fill --base main
    - command: gh pr create --fill --base stage-1
      source: documented, as printed in entireio/cli
      output: "pull request create failed: GraphQL: Head sha can't be blank, Base sha can't be blank, No commits between stage-1 and topic, Base ref must be a branch (createPullRequest)"
      fix: Push it with git push origin stage-1

- id: gh/no-commits-between
  when:
    output: '(?:GraphQL(?: error)?: No|could not find any) commits between (?<base>\S+) and (?<head>[^\s,]+)'
  cause: '{{ head }} has no pushed commits that {{ base }} lacks.'
  fixes:
    - advice: Commit your changes and git push them first, or pick another base with --base.
  examples:
    - command: gh pr create
      source: documented, as printed in melagiri/code-insights
      output: 'pull request create failed: GraphQL: No commits between main and topic'
      fix: Commit your changes and git push

- id: gh/head-is-base
  when:
    output: head branch "(?<branch>[^"]+)" is the same as base branch|must be on a branch named differently than "(?<branch2>[^"]+)"
  cause: A pull request needs a branch other than {{ branch or branch2 }}.
  fixes:
    - run: git switch -c <branch> && git push -u origin HEAD && {{ command }}
  examples:
    - command: gh pr create --fill
      source: documented, message strings of gh 2.102
      output: head branch "main" is the same as base branch "main", cannot create a pull request
      fix: git switch -c <branch> && git push -u origin HEAD && gh pr create --fill

- id: gh/pull-request-exists
  when:
    output:
      - a pull request for branch "[^"]+" into branch "[^"]+" already exists
      - 'GraphQL: A pull request already exists for '
  cause: This branch already has an open pull request; pushing updates it.
  fixes:
    - run: git push && gh pr view
      advice: gh pr edit changes its title and body.
  examples:
    - command: gh pr create --fill
      source: documented, gh 2.102.0 source
      output: 'a pull request for branch "topic" into branch "main" already exists:'
      fix: git push && gh pr view
    - command: gh pr create --fill
      source: documented, as printed in obsessiondb/chkit
      output: 'pull request create failed: GraphQL: A pull request already exists for dev:topic. (createPullRequest)'
      fix: git push && gh pr view

- id: gh/no-pull-request
  when:
    output: '^no (?:open )?pull requests found for branch "(?<branch>[^"]+)"'
  cause: There is no pull request for {{ branch }}.
  fixes:
    - run: gh pr list
      if: branch in ['main', 'master', git.default_branch] or command.operands[2]
      advice: Then give the number of the one that you mean.
    - run: gh pr create
      advice: Asks before it opens one.
      otherwise: true
  examples:
    - &no-pull-request
      command: gh pr view
      source: documented, gh 2.102.0 source
      output: no pull requests found for branch "topic"
      fix: gh pr create
    - <<: *no-pull-request
      command: gh pr view topic
      fix: gh pr list

- id: gh/not-mergeable
  when:
    output: 'Pull request \S*#(?<number>\d+) is not mergeable: (?<why>.+?)\.?$'
  cause: 'It cannot be merged yet: {{ why }}.'
  fixes:
    - run: '{{ command.append(''--auto'') }}'
      if: '''policy'' in why'
      advice: Merges once the checks and reviews pass.
    - run: gh pr update-branch {{ number }} && {{ command.append('--auto') }}
      if: '''up to date'' in why'
    - run: gh pr checkout {{ number }} && git pull --no-rebase origin {{ git.default_branch or 'main' }}
      advice: Resolve the conflicts, and push.
      otherwise: true
  examples:
    - command: gh pr merge 7 --squash
      source: documented, gh 2.102.0 source
      output: 'X Pull request dev/app#7 is not mergeable: the base branch policy prohibits the merge.'
      fix: gh pr merge 7 --squash --auto
    - command: gh pr merge 7 --squash
      source: documented, message strings of gh 2.102
      output: 'X Pull request dev/app#7 is not mergeable: the head branch is not up to date with the base branch.'
      fix: gh pr update-branch 7 && gh pr merge 7 --squash --auto
    - command: gh pr merge 7 --squash
      source: documented, message strings of gh 2.102
      output: 'X Pull request dev/app#7 is not mergeable: the merge commit cannot be cleanly created.'
      fix: gh pr checkout 7 && git pull --no-rebase origin main

- id: gh/still-a-draft
  when:
    output: Pull [Rr]equest is still a draft
  let:
    repo: command.value('-R', '--repo')
  cause: The pull request is a draft.
  fixes:
    - run: gh pr ready{% if command.operands[2] %} {{ command.operands[2] }}{% endif %}{% if repo %} --repo {{ repo }}{% endif %}
      advice: Marks it as ready for review; then merge it.
  examples:
    - command: gh pr merge 7 --squash
      source: documented, ship-studio/ship-studio#482
      output: 'GraphQL: Pull Request is still a draft (mergePullRequest)'
      fix: gh pr ready 7

- id: gh/merge-method-forbidden
  when:
    output: '(?i)(?<kind>merge commits|squash merg(?:es|ing)|rebase merg(?:es|ing)) (?:are|is) not allowed on this repository'
  cause: This repository does not allow {{ kind | lower }}.
  fixes:
    - run: '{{ (command.drop(''--merge'', ''-m'', ''--rebase'', ''-r'') or command).append(''--squash'') }}'
      if: kind is not matching('(?i)squash')
    - run: '{{ (command.drop(''--squash'', ''-s'') or command).append(''--merge'') }}'
      otherwise: true
  examples:
    - command: gh pr merge 7 --auto --merge
      source: documented, coder/coder#16297
      output: 'GraphQL: Merge method merge commits are not allowed on this repository (enablePullRequestAutoMerge)'
      fix: gh pr merge 7 --auto --squash
    - command: gh pr merge 7 --auto --squash
      source: documented, tokuhirom/mutsu#5583
      output: 'GraphQL: Merge method squash merging is not allowed on this repository (enablePullRequestAutoMerge)'
      fix: gh pr merge 7 --auto --merge

- id: gh/merged-in-worktree
  when:
    output: '^failed to run git: fatal: ''(?<branch>[^'']+)'' is already (?:checked out|used by worktree) at'
    command: '\bpr merge\b'
  let:
    repo: command.value('-R', '--repo')
  cause: The merge came first; then gh could not switch to {{ branch }}, which another worktree has.
  fixes:
    - run: gh pr view{% if command.operands[2] %} {{ command.operands[2] }}{% endif %}{% if repo %} --repo {{ repo }}{% endif %} --json state,headRefName
      advice: If it says MERGED, only the branch is left to delete, with git push origin --delete.
  examples:
    - command: gh pr merge 7 --squash --delete-branch
      source: documented, message strings of gh 2.23 and git 2.47
      output: 'failed to run git: fatal: ''main'' is already used by worktree at ''/home/dev/main'''
      fix: gh pr view 7 --json state,headRefName

- id: gh/review-of-own
  when:
    output: 'Can not (?:approve|request changes on) your own pull request'
    program: gh
  let:
    as_comment: command.drop('--approve', '-a', '--request-changes', '-r').append('--comment')
  cause: The author of a pull request can only comment on it.
  fixes:
    - run: "{{ as_comment if command.value('-b', '--body', '-F', '--body-file') else as_comment.append('--body', '<text>') }}"
      advice: An approval must come from another account.
  examples:
    - &review-of-own
      command: gh pr review 7 --approve --body Fine
      source: documented, rjwalters/loom#842
      output: 'failed to create review: GraphQL: Can not approve your own pull request (addPullRequestReview)'
      fix: gh pr review 7 --body Fine --comment
    - <<: *review-of-own
      command: gh pr review 7 --approve
      fix: gh pr review 7 --comment --body <text>

- id: gh/label-unknown
  when:
    output: 'could not add label: ''(?<label>[^'']+)'' not found'
  let:
    repo: command.value('-R', '--repo')
  cause: The repository has no label {{ label }}.
  fixes:
    - run: gh label create {{ label }}{% if repo %} --repo {{ repo }}{% endif %} && {{ command }}
      advice: Or pick one from gh label list.
  examples:
    - command: gh issue create -l urgent
      source: documented, gh 2.23 source
      output: 'could not add label: ''urgent'' not found'
      fix: gh label create urgent && gh issue create -l urgent

- id: gh/issues-disabled
  when:
    output: '^the ''(?<repo>[^'']+)'' repository has disabled issues'
  cause: Issues are switched off in {{ repo }}, as they are in a new fork.
  fixes:
    - advice: Use the original with --repo, or switch them on with gh repo edit {{ repo }} --enable-issues.
  examples:
    - command: gh issue list
      source: documented, message strings of gh 2.102
      output: the 'dev/app' repository has disabled issues
      fix: gh repo edit dev/app --enable-issues

- id: gh/classic-projects-gone
  when:
    output: 'GraphQL: Projects \(classic\) is being deprecated'
  let:
    title: command.value('-t', '--title')
    body: command.value('-b', '--body')
    sets_only_text: not command.args | select('matching', '^--?[a-zA-Z][\\w-]*$') | reject('in', ['-t', '--title', '-b', '--body', '-F', '--body-file', '-R', '--repo']) | list
    file: command.value('-F', '--body-file')
    pull: "'repos/' ~ (command.value('-R', '--repo') or '{owner}/{repo}') ~ '/pulls/' ~ command.args[2]"
  cause: This gh is too old for GitHub's API.
  fixes:
    - run: gh api -X PATCH {{ pull }}{% if title %} -f {{ 'title=' ~ title }}{% endif %}{% if body %} -f {{ 'body=' ~ body }}{% endif %}{% if file %} -F {{ 'body=@' ~ file }}{% endif %} --jq .html_url
      if: command.args[:2] == ['pr', 'edit'] and command.args[2] is matching('^\\d+$') and (title or body or file) and sets_only_text and file != '-' and (command.args | join(' ') if file else command.text) is not matching('[$`]')
    - run: "{{ (command.drop('--comments', '-c') or command).append('--json', 'title,state,author,body,comments') }}"
      if: command.operands[1] == 'view' and not command.has('--json')
    - run: brew upgrade gh && {{ command }}
      if: machine.macos
    - advice: Upgrade gh from cli.github.com; distributions' packages lag behind. Until then, gh api and --json avoid that query.
  examples:
    - &classic-projects-gone
      command: gh pr edit 7
      source: documented, as printed in obsessiondb/chkit
      output: 'GraphQL: Projects (classic) is being deprecated in favor of the new Projects experience'
      fix: Upgrade gh from cli.github.com; distributions' packages
    - <<: *classic-projects-gone
      command: gh pr edit 7 --title Tidy
      fix: gh api -X PATCH 'repos/{owner}/{repo}/pulls/7' -f title=Tidy --jq .html_url
      later_fixes: [Upgrade gh from cli.github.com]
    - <<: *classic-projects-gone
      machine: [macos]
      fix: brew upgrade gh && gh pr edit 7
    - command: gh pr edit 7 --body-file notes.md
      source: documented, as printed in obsessiondb/chkit
      output: 'GraphQL: Projects (classic) is being deprecated in favor of the new Projects experience'
      fix: gh api -X PATCH 'repos/{owner}/{repo}/pulls/7' -F body=@notes.md --jq .html_url
    - command: gh issue view 7 --comments
      source: documented, as printed in obsessiondb/chkit
      output: 'GraphQL: Projects (classic) is being deprecated in favor of the new Projects experience'
      fix: gh issue view 7 --json title,state,author,body,comments
