# What a program that no other pattern knows says about its own failure.

- id: advice/run-this-first
  when:
    output:
      - '(?i)(?:^|[.:!,;(] ?|\b(?:please|try|to|must|should|you|by) )(?:re-?)?(?:run|running|execute|executing):?\s+(?:the (?:following )?command:?\s+)?(?:`(?<a>[^`\n]+)`|''(?<b>[^''\n]+)''|"(?<c>[^"\n]+)")(?<rest>.*)'
      - '(?i)\b(?:did you (?:forget to )?run|have you run|(?:install|create|generate|start|fix|update|enable|initiali[sz]e) (?:it|them|one|this) (?:with|using|via)|(?:log|sign) ?in (?:first )?(?:with|using|via)):?\s+(?:`(?<a>[^`\n]+)`|''(?<b>[^''\n]+)''|"(?<c>[^"\n]+)")(?<rest>.*)'
      - '(?i)(?:\b(?:please run|try running|you (?:need to|must|should|can) run|by running)|(?:\. |, |^ *(?:hint: |help: |fix: )?)run)(?: (?:the following(?: commands?)?|this command))?(?: first| to [^:\n]{3,50})?:\s+(?:[$>] )?(?<a>[^\n`]+)$(?<rest>)'
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert )|^\s*Expected:|^\s*--- FAIL:|\bFAILED\b.*::|test result: FAILED'
    if: >-
      suggestion(text) and ' ' in text and text != command.text
      and text is not matching('(?:^| )(?:--?help|-h|help|man|--verbose|-v+|--debug|--stacktrace|--info|--version|doctor|logs?|explain|--explain|info|list|ls|status|show|fund|audit|--trace-\\w+)(?: |$)|upgrade pip|pip install -U pip|self update|autoremove|install -g npm|(?:^| )(?:apply|deploy|publish|release|delete|remove|reset|uninstall|push|--skip|--abort|--force)(?: |$)')
      and rest is not matching('(?i)^\\W*(?:for (?:more|details|usage|help|a list|info)|to (?:see|list|view|get (?:more|help)|learn|show|disable|silence|suppress|opt)|failed|exited|returned|gave|:|in \\S+$)')
      and output is not matching('(?im)\\b(?:if|when|whenever|next time) you (?:re-?)?run .?' ~ (text | escape_regex) ~ '|^\\W*(?:\\w+ )?(?:warn|notice|info\\b|debug).*' ~ (text | escape_regex) ~ '|(?:failed|unable|could not|couldn.t|cannot|error) (?:to |while )?(?:run|execut)\\w*:? .?' ~ (text | escape_regex))
  let:
    text: (a or b or c) | trim
    replaces: (text | capture('^(?:sudo )?(\\S+ \\S+)')) == command.name ~ ' ' ~ command.subcommand or rest is matching('^ instead')
  rank: fallback
  cause: '{{ command.name or "The program" }} asks for another command to be run.'
  fixes:
    - if: not replaces
      run: '{{ suggestion(text) }} && {{ command }}'
    - otherwise: true
      run: '{{ suggestion(text) }}'
  examples:
    - command: mix phx.server
      source: documented, Mix output quoted in public repositories
      output: |
        * jason (Hex package)
          the dependency is not available, run "mix deps.get"
      fix: mix deps.get && mix phx.server
  near_misses:
    - command: acme up
      output: "error: bad input\nRun 'acme up --help' for usage."
    - command: acme up
      output: 'error: failed to run `acme build`'
    - command: acme up
      output: "notice: version 2 is out, run `acme upgrade` to get it\nerror: bad input"

- id: advice/did-you-mean
  when:
    output: '(?i)(?:did you mean|perhaps you meant|maybe you meant|most similar (?:commands?|choices?) (?:to \S+ )?(?:is|are)|a similar (?:sub)?(?:command|argument|option|value) exists|some similar subcommands exist|possible options?)(?: this| one of these| to (?:run|use)| the command)?[:?]*\s+(?:[-*•] )?[`''"‘]?(?<meant>-{0,2}\w[\w:.-]*\w(?: [a-z][\w:-]*){0,2})'
    also:
      - '(?i)unknown|unrecogni[sz]ed|no such|invalid|not a |not found|unexpected|not defined|don''t know|no \w+ named|could not find|couldn''t find|misspelled|does not exist'
    if: typed and not command.has(right)
  let:
    words: meant | split(' ') | reject('eq', command.name) | list
    args: command.args | map('split', '=') | map('first') | list
    right: words | reject('in', command.args) | first
    typed: closest(right, args)
  rank: fallback
  beats: advice/option-typo
  cause: '{{ command.name }} does not know {{ typed }}, and suggests {{ right }}.'
  fixes:
    - run: "{{ command.replace(typed, right | flag if right is matching('^-') else right) }}"
  examples:
    - command: hugo serverr -D
      source: captured, hugo 0.162
      output: |
        ERROR command error: unknown command "serverr" for "hugo"

        Did you mean this?
        	server
      fix: hugo server -D
    - command: cargo metadata --ofline
      exit: 1
      source: captured, cargo 1.95
      output: |
        error: unexpected argument '--ofline' found

          tip: a similar argument exists: '--offline'
      fix: cargo metadata --offline
  near_misses:
    - command: gcc a.c
      output: "a.c:4:1: error: unknown type name 'unit8_t'; did you mean 'uint8_t'?"

- id: advice/choice-typo
  when:
    output:
      - 'invalid choice: ''(?<typed>[^''\n]+)'' \(choose from (?<choices>[^)\n]+)\)'
      - '''(?<typed>[^''\n]+)'' is not one of (?<choices>.+)'
      - 'invalid value ''(?<typed>[^''\n]+)'' for .*\n\s*\[possible values: (?<choices>.+)\]'
      - 'invalid argument [‘''](?<typed>[^’''\n]+)[’''] for .*\nValid arguments are:(?<choices>(?:\n  - .+)+)'
      - 'Argument: \S+, Given: "(?<typed>[^"\n]+)", Choices: (?<choices>.+)'
      - '(?i)(?:unknown|invalid|unsupported) [a-z ]{3,24}:? [`''"](?<typed>[\w.-]+)[`''"].{0,30}?(?:(?:expected|must be|choose) one of|(?:available|valid|supported|allowed) \w+(?: are)?):? (?<choices>.+)'
    if: meant and command.replace(typed, meant)
  let:
    names: choices | captures('(\\w[\\w.:-]*\\w|\\w)')
    meant: closest(typed, names) or (names | select('matching', '^' ~ (typed | escape_regex)) | list | only if typed | length > 2)
  rank: fallback
  cause: '{{ typed }} is not among the choices; {{ meant }} is.'
  fixes:
    - run: '{{ command.replace(typed, meant) }}'
  examples:
    - command: ls --sort=tiem
      exit: 2
      source: captured, GNU coreutils 9.1
      output: |
        ls: invalid argument ‘tiem’ for ‘--sort’
        Valid arguments are:
          - ‘none’
          - ‘time’
          - ‘size’
      fix: ls --sort=time

- id: advice/option-typo
  when:
    output:
      - '(?i)(?:unrecogni[sz]ed|unknown|invalid|illegal|no such|bad|unsupported|unexpected) (?:long )?(?:option|flag|argument|switch)s?:? [`''"‘]?(?<typed>--\w[\w-]+)'
      - 'option (?<typed>--\w[\w-]+): is unknown'
    if: meant and command.replace(typed, meant | flag)
  let:
    listed: output | captures('[ \\[|,](--[a-z][\\w-]+)') | reject('eq', typed) | list
    known: listed + (options_of(command.name) or [])
    meant: closest(typed, known) if typed not in known
  rank: fallback
  cause: '{{ command.name }} has no option {{ typed }}; it looks like a slip for {{ meant }}.'
  fixes:
    - run: '{{ command.replace(typed, meant | flag) }}'
  examples:
    - command: python3 sync.py --verbsoe
      exit: 2
      source: captured, Python 3.11 argparse
      output: |
        usage: sync.py [-h] [--verbose]
        sync.py: error: unrecognized arguments: --verbsoe
      fix: python3 sync.py --verbose

- id: advice/needs-confirmation-flag
  when:
    output: '(?i)(?:non-?interactive|not a (?:tty|terminal)|no tty|cannot prompt|can''t prompt)[^\n]{0,120}?(?:use|pass|add|with|specify)(?: the)? [`''"]?(?<option>--(?:yes|non-interactive|no-input|assume-yes))\b'
    if: not command.has(option)
  rank: fallback
  cause: '{{ command.name }} wants to ask a question, and has no terminal to ask it on.'
  fixes:
    - advice: Run it in a terminal, or add {{ option }}, which agrees to whatever it would have asked.
  examples:
    - command: acme destroy demo
      source: documented, the source of several public command-line tools
      output: Cannot prompt for confirmation in non-interactive mode. Use --yes to skip confirmation.
      fix: add --yes

- id: advice/needs-root
  when:
    output: '(?i)(?:must|need to|has to|should|can only|may only) be (?:run |executed |started )?(?:as |by )?(?:the )?(?:root|superuser)\b|(?:requires?|needs?) (?:root|superuser) (?:privileges|permissions|access|rights)|please (?:re-?)?run (?:this |it |me )?(?:script |command |program )?(?:again )?(?:as root|with sudo)|(?:root|superuser) (?:privileges|permissions|access) (?:are |is )?(?:required|needed)|only root can |are you root\?'
    unless:
      - '(?i)(?:not|never|n''t) (?:be )?(?:re-?)?run[^\n]{0,30} (?:as root|with sudo)|^ERROR:  |AssertionError'
  rank: fallback
  cause: '{{ command.name }} says that it must run as root.'
  fixes:
    # These run other people's code, and under sudo leave files that you cannot change.
    - if: command.name in ['npm', 'npx', 'yarn', 'pnpm', 'bun', 'pip', 'pip3', 'cargo', 'bundle', 'brew', 'pytest']
      advice: Put sudo on the one step that asks for it, not on all of {{ command.name }}.
    - otherwise: true
      run: '{{ command.sudo() }}'
  examples:
    - command: ufw status
      source: captured, ufw 0.36
      output: 'ERROR: You need to be root to run this script'
      fix: sudo ufw status

- id: advice/refuses-root
  when:
    output: '(?i)(?:do not|don''t|must not|should not|cannot|can''t|refusing to) (?:be )?run[^\n]{0,30} (?:as root|with sudo|as the root user)'
  rank: fallback
  cause: '{{ command.name }} refuses to run as root.'
  fixes:
    - run: '{{ command.unsudo() }}'
  examples:
    - command: sudo ./install.sh
      source: documented, the source of several public install scripts
      output: Do not run this script as root.
      fix: ./install.sh

- id: advice/variable-not-set
  when:
    output:
      - '(?:[Ee]nvironment variable|[Ee]nv(?:ironment)? var)s?:? [`''"$]?(?<name>[A-Z][A-Z0-9_]{2,})[`''"]? (?:is |was )?(?:not set|not defined|not found|missing|required|undefined|unset|must be (?:set|defined))'
      - '\b(?<name>[A-Z][A-Z0-9_]{2,})[`''"]? (?:environment variable|env var(?:iable)?) (?:is |was )?(?:not set|not defined|not found|missing|required|undefined|empty|must be (?:set|defined))'
      - '(?:[Mm]issing|[Uu]ndefined|[Ss]et the) (?:required )?(?:environment variable|env var(?:iable)?)s?:? [`''"$]?(?<name>[A-Z][A-Z0-9_]{2,})'
      - '(?:[Pp]lease|must) (?:set|export) (?:the )?[`''"$]?(?<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+)\b'
      - '^(?:(?:\w*[Ee]rror|ERROR|FATAL|[Ff]atal|panic): )?\$?(?<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+) (?:is not set|must be set|not set|is required|is not defined in the environment)\b'
      - '^\S+:(?: line)? ?\d+: (?<name>[A-Z][A-Z0-9_]+): (?:unbound variable|parameter (?:null or )?not set)'
      - 'in __getitem__\n(?:.*\n){0,2}KeyError: ''(?<name>[A-Z][A-Z0-9_]{2,})''$'
      - 'key not found: "(?<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+)" \(KeyError\)'
    unless:
      - 'AssertionError|pandas/'
    if: not env(name) and name not in ['BASH_SOURCE', 'ZSH_VERSION', 'PS1']
  let:
    sets: "'(?m)^(?:export )?' ~ name ~ '='"
    file: >-
      '.env' if read('.env') is matching(sets) else '.env.local' if read('.env.local') is matching(sets)
      else '.envrc' if read('.envrc') is matching(sets)
    sample: "['.env.example', '.env.sample', '.env.template', '.env.dist'] | select('in', list('.')) | first"
  rank: fallback
  cause: The variable {{ name }} is not set{% if file %}, though {{ file }} has it{% endif %}.
  fixes:
    - if: file
      run: set -a && . ./{{ file }} && set +a && {{ command }}
      fish: bash -c 'set -a && . "./$0" && eval "$1"' {{ file }} {{ command.text }}
    - if: not exists('.env') and read(sample) is matching(sets)
      run: cp {{ sample }} .env && set -a && . ./.env && set +a && {{ command }}
      fish: cp {{ sample }} .env
      advice: Check the values in .env.
    - otherwise: true
      run: export {{ name }}=<value> && {{ command }}
  examples:
    - command: bash deploy.sh
      source: captured, bash 5.2
      output: 'deploy.sh: line 2: API_URL: unbound variable'
      fix: export API_URL=<value> && bash deploy.sh
    - command: python3 serve.py
      source: captured, Python 3.11
      output: |
        Traceback (most recent call last):
          File "/home/dev/app/serve.py", line 2, in <module>
          File "<frozen os>", line 679, in __getitem__
        KeyError: 'DATABASE_URL'
      files: { .env: "DATABASE_URL=postgres:///app\n" }
      fix: set -a && . ./.env && set +a && python3 serve.py
