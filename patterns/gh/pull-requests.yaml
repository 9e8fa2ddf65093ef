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

- id: gh/no-commits-between
  when:
    output: '(?:GraphQL(?: error)?: No|could not find any) commits between (?<base>\S+) and (?<head>[^\s,]+)'
  cause: '{{ head }} has no pushed commits that {{ base }} lacks.'
  fixes:
    - advice: Commit your changes and git push them first, or pick another base with --base.
  examples:
    - command: gh pr create
      source: documented, public bug reports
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
    output: a pull request for branch "[^"]+" into branch "[^"]+" already exists|Another open merge request already exists for this source branch
  cause: This branch already has an open request; pushing updates it.
  fixes:
    - run: git push && glab mr view
      if: command.name == 'glab'
    - run: git push && gh pr view
      otherwise: true
  examples:
    - command: gh pr create --fill
      source: documented, gh 2.102.0 source
      output: 'a pull request for branch "topic" into branch "main" already exists:'
      fix: git push && gh pr view

- id: gh/no-pull-request
  when:
    output: '^no (?:open )?pull requests found for branch "(?<branch>[^"]+)"'
  cause: There is no pull request for {{ branch }}.
  fixes:
    - advice: Open one with gh pr create --fill, or give the number of one from gh pr list.
  examples:
    - command: gh pr view
      source: documented, gh 2.102.0 source
      output: no pull requests found for branch "topic"
      fix: gh pr create --fill

- id: gh/number-unknown
  when:
    output: 'Could not resolve to an? (?<kind>PullRequest|[Ii]ssue)(?: or pull request)? with the number of (?<number>\d+)'
  cause: This repository has no number {{ number }} of that kind.
  fixes:
    - run: gh {{ 'pr' if kind == 'PullRequest' else 'issue' }} list --state all
      advice: In a fork, point gh at the original with --repo.
  examples:
    - command: gh pr view 99
      source: documented, gh output quoted in public repositories
      output: 'GraphQL: Could not resolve to a PullRequest with the number of 99. (repository.pullRequest)'
      fix: gh pr list --state all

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

- id: gh/still-a-draft
  when:
    output: Pull [Rr]equest is still a draft
  cause: The pull request is a draft.
  fixes:
    - advice: Once it is finished, mark it with gh pr ready{% if command.operands[2] %} {{ command.operands[2] }}{% endif %}, then merge it.
  examples:
    - command: gh pr merge 7 --squash
      source: documented, gh output quoted in public repositories
      output: 'GraphQL: Pull Request is still a draft (mergePullRequest)'
      fix: gh pr ready 7

- id: gh/merge-method-forbidden
  when:
    output: '(?<kind>Merge commits|Squash merges|Rebase merges) are not allowed on this repository'
  cause: '{{ kind }} are switched off in this repository.'
  fixes:
    - run: '{{ (command.drop(''--merge'', ''-m'', ''--rebase'', ''-r'') or command).append(''--squash'') }}'
      if: kind != 'Squash merges'
    - run: '{{ (command.drop(''--squash'', ''-s'') or command).append(''--merge'') }}'
      otherwise: true
  examples:
    - command: gh pr merge 7 --merge
      source: documented, gh output quoted in public repositories
      output: 'GraphQL: Merge commits are not allowed on this repository. (mergePullRequest)'
      fix: gh pr merge 7 --squash

- id: gh/label-unknown
  when:
    output: 'could not add label: ''(?<label>[^'']+)'' not found'
  cause: The repository has no label {{ label }}.
  fixes:
    - advice: Pick one from gh label list, or add it to the repository with gh label create "{{ label }}".
  examples:
    - command: gh issue create -l urgent
      source: documented, gh 2.23 source
      output: 'could not add label: ''urgent'' not found'
      fix: gh label create "urgent"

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
  cause: This gh is too old for GitHub's API.
  fixes:
    - run: brew upgrade gh && {{ command }}
      if: machine.macos
    - advice: Upgrade gh from cli.github.com; distributions' packages lag behind.
  examples:
    - command: gh pr edit 7
      source: documented, gh output quoted in public repositories
      output: 'GraphQL: Projects (classic) is being deprecated in favor of the new Projects experience'
      fix: Upgrade gh from cli.github.com; distributions' packages
