# macOS has the BSD tools and Linux the GNU ones, and commands are copied from one to the other.

- id: shell/sed-in-place-on-macos
  when:
    output: '^sed: (?:\d+: ".*": (?:invalid command code|command \w expects \\ followed by text|undefined label|extra characters at the end of \w command|unterminated substitute pattern|bad flag in substitute)|-I or -i may not be used with stdin)'
    if: command.holding('-i') or not command.holding('sed')
  beats: [shell/sed-not-closed, shell/sed-slash-in-text]
  cause: The sed of macOS needs a backup suffix after -i, even an empty one.
  fixes:
    - if: not command.holding('-i').has('')
      run: "{{ command.holding('-i').replace('-i', '-i' ~ backup(command.holding('-i').operands | last)) }}"
    - otherwise: true
      advice: Write sed -i '' or sed -i.bak there, or install GNU sed with brew install gnu-sed.
  examples:
    - command: sed -i 's/a/b/' config.txt
      source: documented, macOS output quoted in public repositories
      output: 'sed: 1: "config.txt": command c expects \ followed by text'
      machine: [macos]
      fix: sed -i.bak 's/a/b/' config.txt

- id: shell/sed-in-place-on-linux
  when:
    output: '^sed: can''t read (?:\d*s[/|#].*|/.*/d|): No such file or directory'
  cause: GNU sed takes no separate suffix after -i.
  fixes:
    - run: "{{ command.holding('').drop('') }}"
    - otherwise: true
      advice: Remove the '' after sed -i, or write -i.bak, which works on macOS too.
  examples:
    - command: sed -i '' 's/a/b/' f
      exit: 2
      source: captured, GNU sed 4.9
      output: "sed: can't read s/a/b/: No such file or directory"
      fix: sed -i 's/a/b/' f

- id: shell/gnu-option-on-macos
  when:
    output:
      - '^(?<tool>date|stat|readlink|du|ls|cp|mv|ln|sort|head|xargs|sed|mktemp|find|cut|touch|wc|split|realpath|df|install): illegal (?:option -- (?<letter>\S)|line count -- -)'
      - '^(?<tool>date): illegal time format'
      - '^(?<tool>grep): invalid option -- (?<letter>P)$'
      - '^(?<tool>ls|du|cp|sort|base64): (?:unrecognized option `--|invalid option -- w$)'
      - '^(?<tool>tar): Option --\S+ is not supported'
  let:
    formula: dictionary('shell/gnu-formulas')[tool] or 'coreutils'
    gnu: command.replace(tool, 'g' ~ tool)
    depth: command.value('--max-depth')
  cause: That is an option of GNU {{ tool }}, and macOS has the BSD one.
  fixes:
    - if: tool == 'du' and depth
      run: "{{ command.drop_option('--max-depth').insert('-d', depth) }}"
    - if: tool == 'find' and command.args[0] is matching('^-')
      run: "{{ command.insert('.') }}"
    - if: can_run('g' ~ tool)
      run: '{{ gnu }}'
    - if: not can_run('g' ~ tool)
      run: brew install {{ formula }} && {{ gnu }}
    - otherwise: true
      run: brew install {{ formula }} && PATH="$(brew --prefix {{ formula }})/libexec/gnubin:$PATH" {{ command }}
  examples:
    - command: date -d yesterday +%F
      source: documented, macOS output quoted in public repositories
      output: 'date: illegal option -- d'
      machine: [macos]
      fix: brew install coreutils && gdate -d yesterday +%F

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

- id: shell/bytes-not-in-locale
  when:
    output: '^(?:sed: RE error|tr|sort|cut)(?:: .*)?: [Ii]llegal byte sequence'
  cause: The input is not valid UTF-8, which the tools of macOS refuse.
  fixes:
    - run: "{{ command.holding(output | capture('(?m)^(sed|tr|sort|cut):')).env('LC_ALL', 'C') }}"
    - otherwise: true
      run: "{{ command.env('LC_ALL', 'C') }}"
  examples:
    - command: tr -dc a-z < /dev/urandom
      source: documented, macOS output quoted in public repositories
      output: 'tr: Illegal byte sequence'
      machine: [macos]
      fix: LC_ALL=C tr -dc a-z < /dev/urandom
