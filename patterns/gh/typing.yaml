- id: gh/needs-flags-without-terminal
  when:
    output: '^(?<what>.+?) (?:required )?when not (?:running interactively|attached to a terminal)'
    program: gh
  cause: With no terminal to ask on, gh needs the answer as an option.
  fixes:
    - run: '{{ command.append(''--fill'') }}'
      if: '''--fill'' in what'
    - run: '{{ command.append(''--private'') }}'
      if: '''--private'' in what'
    - run: "{{ command.append('--squash') }}"
      if: "'--squash' in what"
    - run: gh run list
      if: "'run' in what and 'ID' in what"
      advice: Then give the run's ID.
    - run: "{{ command.append([] if command.has('-t', '--title') else ['--title', '<title>'], [] if command.has('-b', '--body', '-F', '--body-file') else ['--body', '<body>']) }}"
      if: "'--title' in what and '--fill' not in what"
  examples:
    - command: gh repo create x
      source: captured, gh 2.102
      output: '`--public`, `--private`, or `--internal` required when not running interactively'
      fix: gh repo create x --private
    - command: gh pr create
      source: captured, gh 2.102
      output: must provide `--title` and `--body` (or `--fill` or `fill-first` or `--fillverbose`) when not running interactively
      fix: gh pr create --fill
    - command: gh run view --log-failed
      source: captured, gh 2.102
      output: run or job ID required when not running interactively
      fix: gh run list
    - command: gh issue create
      source: captured, gh 2.102
      output: must provide `--title` and `--body` when not running interactively
      fix: gh issue create --title <title> --body <body>
    - command: gh pr merge 7
      source: documented, message strings of gh 2.102
      output: --merge, --rebase, or --squash required when not running interactively
      fix: gh pr merge 7 --squash
  near_misses:
    - command: gh repo delete dev/old
      output: --yes required when not running interactively

- id: gh/command-needs-group
  when:
    output: '^unknown command "(?<word>clone|fork|login|logout|checkout|merge|create|sync|push|pull|commit|dash|copilot)" for "gh"'
  let:
    group: dictionary('git/gh-command-groups')[word]
  cause: '{{ word }} is not one of gh''s own top-level commands.'
  fixes:
    - run: '{{ command.insert(group) }}'
      if: group
    - run: '{{ command.program(''git'') }}'
      if: word in ['push', 'pull', 'commit']
    - run: gh extension install {{ 'dlvhdr/gh-dash' if word == 'dash' else 'github/gh-copilot' }} && {{ command }}
      otherwise: true
  examples:
    - command: gh clone dev/app
      source: captured, gh 2.102
      output: unknown command "clone" for "gh"
      fix: gh repo clone dev/app
    - command: gh push
      source: captured, gh 2.102
      output: unknown command "push" for "gh"
      programs: [git]
      fix: git push
    - command: gh dash
      source: captured, gh 2.102
      output: unknown command "dash" for "gh"
      fix: gh extension install dlvhdr/gh-dash && gh dash

- id: gh/part-of-view
  when:
    output: '^unknown command "(?<word>comments|reviews|files|commits|logs?|show|get|info)" for "gh (?<group>pr|issue|run|repo|release)"'
  beats: advice/did-you-mean
  cause: gh {{ group }} view shows that.
  fixes:
    - run: "{{ command.replace(word, 'view').append('--comments') }}"
      if: word == 'comments' and group in ['pr', 'issue']
    - run: "{{ command.replace(word, 'view').append('--json', word) }}"
      if: word in ['reviews', 'files', 'commits'] and group == 'pr' and not command.has('--json')
    - run: "{{ command.replace(word, 'view').append('--log') }}"
      if: word in ['log', 'logs'] and group == 'run'
    - run: "{{ command.replace(word, 'view') }}"
      if: word in ['show', 'get', 'info'] or command.has('--json')
  examples:
    - command: gh pr comments 7
      source: captured, gh 2.102
      output: |
        unknown command "comments" for "gh pr"
        Did you mean this?
        	comment
      fix: gh pr view 7 --comments
    - &part-of-view
      command: gh pr reviews 7
      source: captured, gh 2.102
      output: |
        unknown command "reviews" for "gh pr"
        Did you mean this?
        	review
      fix: gh pr view 7 --json reviews
    - command: gh run logs 12
      source: captured, gh 2.102
      output: unknown command "logs" for "gh run"
      fix: gh run view 12 --log
    - <<: *part-of-view
      command: gh pr reviews 7 --json reviews

- id: gh/runs-of-workflow
  when:
    output: '^unknown command "runs" for "gh workflow"'
  # The nearest word, run, starts a workflow.
  beats: advice/did-you-mean
  cause: gh run lists the runs.
  fixes:
    - run: "{{ command.drop('runs').replace('workflow', 'run', 'list', '--workflow' if command.args[2] is matching('^[^-]') else []) }}"
  examples:
    - command: gh workflow runs
      source: captured, gh 2.23
      output: |
        unknown command "runs" for "gh workflow"

        Did you mean this?
        	run
      fix: gh run list

- id: gh/diff-has-no-summary
  when:
    output: '^unknown flag: (?<option>--(?:stat|numstat|shortstat|name-status|summary))\s+Usage:  gh pr diff'
  cause: gh pr diff has no {{ option }}.
  fixes:
    - run: "{{ command.replace(option, '--name-only') }}"
    - run: "{{ command.drop(option).replace('diff', 'view').append('--json', 'files') }}"
      advice: With the lines added and deleted.
  examples:
    - command: gh pr diff 7 --stat
      source: captured, gh 2.102
      output: |
        unknown flag: --stat
        Usage:  gh pr diff [<number> | <url> | <branch>] [flags]
      fix: gh pr diff 7 --name-only
      later_fixes: [gh pr view 7 --json files]

- id: gh/option-of-other-tool
  when:
    output: '^unknown flag: (?<option>--[\w-]+)\s+Usage:  gh (?<group>\w+)(?: (?<verb>\w+))?'
  let:
    meant: >-
      {'list --status': '--state', 'create --description': '--body', 'create --message': '--body', 'edit --description': '--body',
      'comment --message': '--body', 'review --message': '--body', 'close --reason': '--comment', 'close --body': '--comment',
      'checks --wait': '--watch'}[verb ~ ' ' ~ option] if group in ['pr', 'issue']
  cause: This gh command has no {{ option }}.
  fixes:
    - run: '{{ command.replace(option, meant) }}'
    - run: "{{ command.replace('--all', '--state', 'all') }}"
      if: verb == 'list' and group in ['pr', 'issue'] and option == '--all'
    - run: "{{ command.replace(option, '--json', 'files' if option == '--stat' else option[2:]) }}"
      if: group == 'pr' and verb == 'view' and option in ['--stat', '--files', '--commits', '--reviews'] and not command.has('--json')
    - run: "{{ command.drop(option).replace('view', 'diff') }}"
      if: group == 'pr' and verb == 'view' and option in ['--diff', '--patch']
    - run: '{{ command.drop(option) }}'
      if: verb ~ ' ' ~ option == 'merge --yes' or verb == 'view' and group ~ ' ' ~ option in ['repo --repo', 'release --tag']
    - run: "{{ command.drop_option('--repo').env('GH_REPO', command.value('--repo')) }}"
      if: group == 'api' and option == '--repo'
  examples:
    - command: gh pr list --status open
      source: captured, gh 2.23
      output: |
        unknown flag: --status

        Usage:  gh pr list [flags]
      fix: gh pr list --state open
    - command: gh pr ls --all
      source: captured, gh 2.23
      output: |
        unknown flag: --all

        Usage:  gh pr list [flags]
      fix: gh pr ls --state all
    - command: gh pr view 1 --files
      source: captured, gh 2.23
      output: |
        unknown flag: --files

        Usage:  gh pr view [<number> | <url> | <branch>] [flags]
      fix: gh pr view 1 --json files
    - command: gh pr view 1 --diff
      source: captured, gh 2.23
      output: |
        unknown flag: --diff

        Usage:  gh pr view [<number> | <url> | <branch>] [flags]
      fix: gh pr diff 1
    - command: gh repo view --repo a/b
      source: captured, gh 2.23
      output: |
        unknown flag: --repo

        Usage:  gh repo view [<repository>] [flags]
      fix: gh repo view a/b
    - command: gh api repos/a/b --repo a/b
      source: captured, gh 2.23
      output: |
        unknown flag: --repo

        Usage:  gh api <endpoint> [flags]
      fix: GH_REPO=a/b gh api repos/a/b

- id: gh/diff-takes-no-paths
  when:
    output: '^accepts at most 1 arg\(s\), received \d+'
    command: '\bgh pr diff (?<number>\d+) '
    if: paths and not paths | reject('matching', '^[\\w./@()\\[\\] -]+$') | list
  let:
    repo: command.value('-R', '--repo')
    paths: command.operands[3:] | reject('eq', repo) | list
    files: "'repos/' ~ (repo or '{owner}/{repo}') ~ '/pulls/' ~ number ~ '/files'"
    filter: >-
      '.[] | select(.filename | startswith("' ~ (paths | join('", "')) ~ '")) | .filename, .patch'
  cause: gh pr diff cannot be limited to paths.
  fixes:
    - run: gh api {{ files }} --paginate --jq {{ filter }}
  examples:
    - &diff-takes-no-paths
      command: gh pr diff 7 -- src/a.ts
      source: captured, gh 2.102
      output: accepts at most 1 arg(s), received 2
      fix: gh api 'repos/{owner}/{repo}/pulls/7/files' --paginate --jq '.[] | select(.filename | startswith("src/a.ts")) | .filename, .patch'
    - <<: *diff-takes-no-paths
      command: gh pr diff 7 --repo dev/app -- src/a.ts docs
      fix: gh api repos/dev/app/pulls/7/files --paginate --jq '.[] | select(.filename | startswith("src/a.ts", "docs")) | .filename, .patch'

- id: gh/comment-needs-body
  when:
    output: '^accepts (?:at most )?1 arg\(s\), received 2'
    command: '\bgh (?:pr|issue) comment \d+ [''"]'
  cause: The comment's text goes after --body.
  fixes:
    - run: "{{ command.after(command.operands[2], '--body') }}"
  examples:
    - command: gh pr comment 1 "looks good"
      source: captured, gh 2.23
      output: accepts at most 1 arg(s), received 2
      fix: gh pr comment 1 --body "looks good"

- id: gh/create-has-no-json
  when:
    output: '^unknown flag: --(?:json|jq)\s+Usage:  gh \w+ (?:create|edit|comment|merge)'
  cause: This command has no --json; it prints the address.
  fixes:
    - run: "{{ command.drop_option('--json', '--jq', '-q') }}"
  examples:
    - command: gh pr create --fill --json url
      source: captured, gh 2.102
      output: |
        unknown flag: --json
        Usage:  gh pr create [flags]
      fix: gh pr create --fill

- id: gh/json-field-unknown
  when:
    output: '^Unknown JSON field: "(?<field>[^"]+)"'
  let:
    listed: output | captures('(?m)^  (\\w+)$')
    meant: closest(field, listed)
    fields: command.value('--json')
    known: fields | split(',') | select('in', listed) | join(',')
  cause: There is no JSON field {{ field }}.
  fixes:
    - run: '{{ command.replace(fields, fields | sub(''\\b'' ~ (field | escape_regex) ~ ''\\b'', meant)) }}'
      if: meant
    - run: '{{ command.replace(fields, known) }}'
      advice: Leaves out the fields that this gh lacks; gh api may have them.
      otherwise: true
  examples:
    - command: gh pr list --json authr
      source: captured, gh 2.102
      output: |
        Unknown JSON field: "authr"
        Available fields:
          assignees
          author
      fix: gh pr list --json author
    - command: gh run view 12 --json status,actor,url
      source: captured, gh 2.102
      output: |
        Unknown JSON field: "actor"
        Available fields:
          status
          url
      fix: gh run view 12 --json status,url

- id: gh/json-fields-needed
  when:
    output: '^(?:cannot use `--(?:jq|template)` without specifying `--json`|Specify one or more comma-separated fields for `--json`)'
  cause: gh needs the names of the JSON fields to print.
  fixes:
    - run: '{{ command.after(''--json'', ''<fields>'') or command.append(''--json'', ''<fields>'') }}'
  examples:
    - command: gh pr list --jq .a
      source: captured, gh 2.102
      output: cannot use `--jq` without specifying `--json`
      fix: gh pr list --jq .a --json <fields>

- id: gh/value-unquoted
  when:
    output: '^unknown arguments? (?<words>.+); please quote all values that have spaces'
  let:
    extra: words | captures('"([^"]*)"')
    before: '(command.args | join(''\n'')) | capture(''([^\\n]+)\\n'' ~ (extra | join(''\n'') | escape_regex) ~ ''(?:\\n|$)'')'
  cause: A value with spaces needs quotes.
  fixes:
    - run: '{{ command.drop(extra).replace(before, ([before] + extra) | join('' '')) }}'
      if: before
  examples:
    - command: gh issue create -t a b c
      source: captured, gh 2.102
      output: unknown arguments ["b" "c"]; please quote all values that have spaces
      fix: gh issue create -t 'a b c'
