# macOS has the BSD tools and Linux the GNU ones, and commands are copied from one to the other.

- id: shell/sed-in-place-on-macos
  when:
    output: '^sed: (?:\d+: ".*": (?:invalid command code|command \w expects \\ followed by text|undefined label|extra characters at the end of \w command|unterminated substitute pattern|bad flag in substitute)|-I or -i may not be used with stdin)'
    if: (command.holding('-i') and not command.holding('')) or not command.holding('sed')
  beats: [shell/sed-not-closed, shell/sed-slash-in-text]
  cause: The sed of macOS needs a backup suffix after -i, even an empty one.
  fixes:
    - run: "{{ command.holding('-i').replace('-i', '-i' ~ backup(command.holding('-i').operands | last)) }}"
    - otherwise: true
      advice: Write sed -i '' or sed -i.bak there, or install GNU sed with brew install gnu-sed.
  examples:
    - &sed_in_place_on_macos
      command: sed -i 's/a/b/' config.txt
      source: documented, asciinema/asciinema#36
      output: 'sed: 1: "config.txt": command c expects \ followed by text'
      machine: [macos]
      fix: sed -i.bak 's/a/b/' config.txt
    - { <<: *sed_in_place_on_macos, command: sh setup.sh, fix: install GNU sed }

- id: shell/sed-in-place-on-linux
  when:
    output: '^sed: can''t read (?:\d*s[/|#].*|/.*/d|): No such file or directory'
  cause: GNU sed takes no separate suffix after -i.
  fixes:
    - run: "{{ command.holding('').drop('') }}"
    - otherwise: true
      advice: Remove the '' after sed -i, or write -i.bak, which works on macOS too.
  examples:
    - &sed_in_place_on_linux
      command: sed -i '' 's/a/b/' f
      exit: 2
      source: captured, GNU sed 4.9
      output: "sed: can't read s/a/b/: No such file or directory"
      fix: sed -i 's/a/b/' f
    - { <<: *sed_in_place_on_linux, command: sh setup.sh, fix: works on macOS too }

- id: shell/gnu-option-on-macos
  when:
    output:
      - '^(?<tool>cat|date|stat|readlink|du|ls|cp|mv|ln|sort|head|xargs|sed|mktemp|find|cut|touch|wc|split|realpath|df|install): illegal (?:option -- (?<letter>\S)|line count -- -)'
      - '^(?<tool>date): illegal time format'
      - '^(?<tool>grep): invalid option -- (?<letter>P)$'
      - '^(?<tool>ls|du|cp|sort|base64): (?:unrecognized option `--|invalid option -- w$)'
  let:
    formula: dictionary('shell/gnu-formulas')[tool] or 'coreutils'
    gnu: command.replace(tool, 'g' ~ tool)
    depth: command.value('--max-depth')
    format: command.value('-c') if tool == 'stat'
    field: "{'%s': '%z', '%Y': '%m', '%a': '%Lp', '%A': '%Sp', '%U': '%Su', '%y': '%Sm'}[format]"
    day: command.value('-d') if tool == 'date'
    ago: day | sub('^yesterday$', '1 day ago') | capture('^(\\d+) days? ago$')
  cause: That is an option of GNU {{ tool }}, and macOS has the BSD one.
  fixes:
    - if: tool == 'du' and depth
      run: "{{ command.drop_option('--max-depth').insert('-d', depth) }}"
    - if: tool == 'cat' and letter == 'A'
      run: "{{ command.replace('-A', '-vet') }}"
    - if: field
      run: "{{ command.replace('-c', '-f').replace(format, field) }}"
    - if: ago
      run: "{{ command.drop_option('-d').insert(('-v-' ~ ago ~ 'd')) }}"
    - if: day is matching('^@\\d+$')
      run: "{{ command.replace('-d', '-r').replace(day, day[1:]) }}"
    - if: tool == 'head' and command.value('-n') == '-1' and command.args | length < 4
      run: "{{ command.drop_option('-n').program('sed', literal('$d')) }}"
    - if: tool == 'find' and command.args[0] is matching('^-')
      run: "{{ command.insert('.') }}"
    - if: can_run('g' ~ tool)
      run: '{{ gnu }}'
    - if: not can_run('g' ~ tool)
      run: brew install {{ formula }} && {{ gnu }}
    - otherwise: true
      run: brew install {{ formula }} && PATH="$(brew --prefix {{ formula }})/libexec/gnubin:$PATH" {{ command }}
  examples:
    - &gnu_option_on_macos
      command: date -d friday +%F
      source: documented, frankbria/ralph-claude-code#5
      output: 'date: illegal option -- d'
      machine: [macos]
      fix: brew install coreutils && gdate -d friday +%F
    - { <<: *gnu_option_on_macos, programs: [gdate], fix: gdate -d friday +%F }
    - command: sh backup.sh
      source: documented, alphapapa/restic-runner#9
      output: 'date: illegal time format'
      machine: [macos]
      fix: brew install coreutils && PATH="$(brew --prefix coreutils)/libexec/gnubin:$PATH" sh backup.sh
    - command: grep -P '\d' f
      exit: 2
      source: documented, algmyr/e-maxx-eng-book#8
      output: 'grep: invalid option -- P'
      machine: [macos]
      fix: brew install grep && ggrep -P '\d' f
    - command: du --max-depth=1
      source: documented, ranger/ranger#2999
      output: "du: unrecognized option `--max-depth=1'"
      machine: [macos]
      fix: du -d 1
    - command: cat -A f
      source: documented, as printed in PackmindHub/context-evaluator
      output: 'cat: illegal option -- A'
      machine: [macos]
      fix: cat -vet f
    - command: find -name a.c
      source: documented, emacs-circe/circe#211
      output: 'find: illegal option -- n'
      machine: [macos]
      fix: find . -name a.c
    - { <<: *gnu_option_on_macos, command: date -d yesterday +%F, fix: date -v-1d +%F }
    - { <<: *gnu_option_on_macos, command: date -d @1700000000, fix: date -r 1700000000 }
    - command: stat -c %s f
      source: documented, google/jsonnet#900
      output: 'stat: illegal option -- c'
      machine: [macos]
      fix: stat -f '%z' f
    - command: head -n -1 f
      source: documented, as printed in ANikfarjam/cs131
      output: 'head: illegal line count -- -1'
      machine: [macos]
      fix: sed '$d' f

- id: shell/bsd-option-on-linux
  when:
    output:
      - '^(?<tool>date): invalid option -- ''[vj]'''
      - '^(?<tool>base64): invalid option -- ''[Db]'''
      - '^(?<tool>xargs): invalid option -- ''J'''
      - '^(?<tool>stat): cannot read file system information for ''%'
      - '^(?<tool>mktemp): too few X''s in template'
  let:
    shift: command.text | capture(' -v ?([+-]\\d+[dwmyHM])')
    unit: dictionary('shell/date-units')[shift[-1]]
  cause: That is how {{ tool }} is called on macOS, and Linux has the GNU one.
  fixes:
    - if: tool == 'date' and shift
      run: "{{ command.replace('-v' ~ shift, '-d', 'now ' ~ shift[:-1] ~ ' ' ~ unit) }}"
    - run: "{{ command.replace('-D', '-d') if tool == 'base64' else command.replace('-J', '-I') if tool == 'xargs' }}"
    - otherwise: true
      advice: "{{ dictionary('shell/bsd-option-advice')[tool] }}"
  examples:
    - command: date -v-1d +%F
      source: captured, GNU coreutils 9.1
      output: "date: invalid option -- 'v'"
      fix: date -d 'now -1 day' +%F
    - command: base64 -D f
      source: captured, GNU coreutils 9.1
      output: |
        base64: invalid option -- 'D'
        Try 'base64 --help' for more information.
      fix: base64 -d f
    - command: xargs -J % echo %
      source: captured, GNU findutils 4.9
      output: |
        xargs: invalid option -- 'J'
        Try 'xargs --help' for more information.
      fix: xargs -I % echo %
    - command: stat -f %z f
      source: captured, GNU coreutils 9.1
      output: "stat: cannot read file system information for '%z': No such file or directory"
      files: { f: '' }
      fix: Use stat -c
    - command: mktemp -t app
      source: captured, GNU coreutils 9.1
      output: "mktemp: too few X's in template ‘app’"
      fix: End the template

- id: shell/bytes-not-in-locale
  when:
    output: '^(?:sed: RE error|tr|sort|cut)(?:: .*)?: [Ii]llegal byte sequence'
  cause: The input is not valid UTF-8, which the tools of macOS refuse.
  fixes:
    - run: "{{ command.holding(output | capture('(?m)^(sed|tr|sort|cut):')).env('LC_ALL', 'C') }}"
    - otherwise: true
      run: "{{ command.env('LC_ALL', 'C') }}"
  examples:
    - &bytes_not_in_locale
      command: tr -dc a-z < /dev/urandom
      source: documented, drduh/pwd.sh#36
      output: 'tr: Illegal byte sequence'
      machine: [macos]
      fix: LC_ALL=C tr -dc a-z < /dev/urandom
    - { <<: *bytes_not_in_locale, command: sh keys.sh, fix: LC_ALL=C sh keys.sh }
