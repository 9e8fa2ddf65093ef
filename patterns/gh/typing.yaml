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
    - run: '{{ command.append(''--squash'') }}'
      if: '''--squash'' in what'
    - advice: Add --yes to confirm it; gh asks because it may not be undone.
      if: '''--yes'' in what'
    - advice: 'Add to the command: {{ what | sub(''^must provide '', '''') }}.'
      otherwise: true
  examples:
    - command: gh repo create x
      source: captured, gh 2.102
      output: '`--public`, `--private`, or `--internal` required when not running interactively'
      fix: gh repo create x --private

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

- id: gh/json-field-unknown
  when:
    output: '^Unknown JSON field: "(?<field>[^"]+)"'
  let:
    meant: 'closest(field, output | captures(''(?m)^  (\\w+)$''))'
    fields: command.value('--json')
  cause: There is no JSON field {{ field }}.
  fixes:
    - run: '{{ command.replace(fields, fields | sub(''\\b'' ~ (field | escape_regex) ~ ''\\b'', meant)) }}'
      if: meant
    - advice: Use one of the fields listed, or upgrade gh if the field is new.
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
    - advice: Put quotes around the whole title or body.
      otherwise: true
  examples:
    - command: gh issue create -t a b c
      source: captured, gh 2.102
      output: unknown arguments ["b" "c"]; please quote all values that have spaces
      fix: gh issue create -t 'a b c'
