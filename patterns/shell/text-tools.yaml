- id: shell/sed-slash-in-text
  when:
    output:
      - '^sed: -e expression #\d+, char \d+: unknown option to `s'''
      - 'bad flag in substitute command|^sed: bad option in substitution expression'
  let:
    script: command.args | select('matching', '^s/') | first
    parts: script[2:] | split('/') | list
    body: script | capture('^s/(.*)/[gi]*$')
    from: >-
      body | capture('^(/[^/]+(?:/[^/]+)*)//') or body | capture('^(\\w+://.+?)/\\w+://')
      or (parts[0] if parts[0] and parts[0] is not matching(':$'))
    in_place: command.text is matching(' -[a-zA-Z]*i|--in-place')
  cause: The delimiter is in the text too, which ended sed's s command early.
  fixes:
    - if: command.name == 'sed' and command.text is not matching('[$|]') and from and not in_place
      run: "{{ command.replace(script, 's|' ~ from ~ '|' ~ body[(from | length) + 1:] ~ '|' ~ (parts | last)) }}"
    - otherwise: true
      advice: Use another delimiter, one that neither the text nor a variable in it holds, as in s#old#new#.
  examples:
    - command: sed 's/PREFIX//usr/bin/' f
      source: captured, GNU sed 4.9
      output: "sed: -e expression #1, char 11: unknown option to `s'"
      fix: sed 's|PREFIX|/usr/bin|' f
      proof:
        setup: echo PREFIX/cc >f
        check: grep -q '^/usr/bin/cc' "$FIX_OUTPUT"
        proved: sed 4.9
    - command: sed -i 's/a//usr/bin/' f
      source: captured, BusyBox 1.35
      output: 'sed: bad option in substitution expression'
      fix: Use another delimiter

- id: shell/sed-not-closed
  when:
    output: 'unterminated `s'' command|unterminated substitute (?:in regular expression|pattern)'
  let:
    script: command.args | select('matching', '^s/[^/]+/[^/]*$') | first
    in_place: command.text is matching(' -[a-zA-Z]*i|--in-place')
  cause: sed's s command has no closing delimiter.
  fixes:
    - if: command.text is not matching('\\$\\w') and not in_place
      run: "{{ command.replace(script, script ~ '/') }}"
    - otherwise: true
      advice: Quote the whole script and end it with the delimiter, as in 's/old/new/'. A variable in it may hold a line break.
  examples:
    - &sed_not_closed
      command: sed 's/a/b' f
      source: captured, GNU sed 4.9
      output: "sed: -e expression #1, char 5: unterminated `s' command"
      fix: sed s/a/b/ f
    - { <<: *sed_not_closed, command: sed -i 's/a/b' f, fix: Quote the whole script }

- id: shell/sed-needs-extended
  when:
    output: 'invalid reference \\\d on `s'' command''s RHS|\\\d not defined in the RE'
    if: not command.has('-E', '-r')
  cause: Without -E, sed takes parentheses for plain text.
  fixes:
    - run: "{{ command.holding('sed').insert('-E') }}"
  examples:
    - command: sed 's/(a)/\1/' f
      source: captured, GNU sed 4.9
      output: "sed: -e expression #1, char 9: invalid reference \\1 on `s' command's RHS"
      fix: sed -E 's/(a)/\1/' f
      proof:
        setup: echo cat >f
        command: sed 's/(a)/[\1]/' f
        check: grep -qF 'c[a]t' "$FIX_OUTPUT"
        proved: sed 4.9

- id: shell/sed-range-misspelt
  when:
    output: '^sed: -e expression #1, char \d+: (?:missing command|unknown command: `[-:]'')'
    if: command.holding('-n') and script
  let:
    script: command.holding('-n').args | select('matching', '^\\d+(?:[-:,]\\d+)?p?$') | first
  cause: sed prints a range of lines with FIRST,LASTp.
  fixes:
    - run: "{{ command.replace(script, script | sub('[-:]', ',') | sub('p$', '') ~ 'p') }}"
  examples:
    - command: sed -n 10-20p f
      source: captured, GNU sed 4.9
      output: 'sed: -e expression #1, char 3: unknown command: `-'''
      fix: sed -n 10,20p f

- id: shell/tail-count-needs-option
  when:
    output: '^tail: option used in invalid context -- \d'
  let:
    count: command.holding('tail').args | select('matching', '^-\\d+$') | first
  cause: With several files, tail takes the count only after -n.
  fixes:
    - run: "{{ command.replace(count, '-n', count[1:]) }}"
  examples:
    - command: tail -5 a.log b.log
      source: captured, GNU coreutils 9.1
      output: 'tail: option used in invalid context -- 5'
      fix: tail -n 5 a.log b.log

- id: shell/find-type-is-a-letter
  when:
    output: '^find: Must separate multiple arguments to -type'
    if: command.value('-type') in ['file', 'dir', 'directory', 'folder']
  cause: -type takes one letter, f for a file and d for a folder.
  fixes:
    - run: "{{ command.option('-type', 'f' if command.value('-type') == 'file' else 'd') }}"
  examples:
    - command: find . -type file
      source: captured, GNU findutils 4.9
      output: 'find: Must separate multiple arguments to -type using: '','''
      fix: find . -type f

- id: shell/find-pattern-unquoted
  when:
    output:
      - '^find: paths must precede expression'
      - '^find: [^-\s]\S*: unknown primary or operator'
  let:
    pattern: command.value('-name', '-iname', '-path')
    last: command.args | last
  cause: The shell expanded the pattern before find saw it, or the folder does not come first.
  fixes:
    - if: pattern is matching('[*?]') and command.text is matching('name [^''"]*[*?]')
      run: '{{ command.replace(pattern, literal(pattern)) }}'
    - if: is_dir(last) and command.args[0] is matching('^-')
      run: '{{ command.drop(last).insert(last) }}'
    - otherwise: true
      advice: "Name the folder first and quote the pattern: find . -name '*.txt'."
  examples:
    - command: find . -name *.py
      source: captured, GNU findutils 4.9
      output: "find: paths must precede expression: `n.py'"
      fix: find . -name '*.py'
      proof:
        setup: mkdir src; touch m.py n.py src/deep.py
        check: grep -q src/deep.py "$FIX_OUTPUT"
        proved: find 4.9
    - command: find -type f src
      source: captured, GNU findutils 4.9
      output: |
        find: paths must precede expression: `src'
        find: possible unquoted pattern after predicate `-type'?
      files: { src/: '' }
      fix: find src -type f
    - command: find . -name a b
      source: captured, GNU findutils 4.9
      output: "find: paths must precede expression: `b'"
      fix: Name the folder first
    - command: find . -name *.py
      source: documented, materye/poormanswiki#4
      output: 'find: b.py: unknown primary or operator'
      machine: [macos]
      fix: find . -name '*.py'

- id: shell/find-exec-not-closed
  when:
    output:
      - '^find: (?:missing argument to `-exec(?:dir)?''|-exec: no terminating)'
      - '(?<syntax>syntax error near unexpected token `(?:\||&&)'')'
    if: not syntax or command.text is matching('\\{\\} \\\\\\\\;')
  cause: -exec must end with a quoted semicolon or a plus, as a word of its own.
  fixes:
    - if: command.args | last == '{}'
      run: "{{ command.append(';') }}"
    - run: "{{ command.replace('{};', '{}', ';') or command.replace('{}+', '{}', '+') }}"
    - otherwise: true
      advice: End it with {} \; with one backslash, and a space between the two.
  examples:
    - command: find . -exec wc -l {}
      source: captured, GNU findutils 4.9
      output: "find: missing argument to `-exec'"
      fix: find . -exec wc -l {} ';'
    - command: find . -exec wc -l {}\;
      source: captured, GNU findutils 4.9
      output: "find: missing argument to `-exec'"
      fix: find . -exec wc -l '{}' ';'
    - command: find . -exec wc -l
      source: captured, GNU findutils 4.9
      output: "find: missing argument to `-exec'"
      fix: End it with
    - command: find . -exec wc -l {}+
      source: captured, GNU findutils 4.9
      output: 'find: missing argument to `-exec'''
      fix: find . -exec wc -l '{}' +
    - command: find . -exec ls {} \\; | wc -l
      exit: 2
      source: captured, bash 5.2
      output: '/bin/bash: -c: line 1: syntax error near unexpected token `|'''
      fix: with one backslash

- id: shell/find-test-misspelt
  when:
    output: '^find: (?:unknown predicate `(?<word>-[\w-]+)''|(?<bsd>-[\w-]+): unknown primary or operator)'
  let:
    typed: word or bsd
    tests: "['-name', '-iname', '-type', '-path', '-size', '-mtime', '-mmin', '-newer', '-maxdepth', '-mindepth', '-exec', '-print', '-print0', '-empty', '-user', '-perm', '-regex', '-prune']"
    meant: typed[1:] if typed[1:] in tests else closest(typed, tests)
  beats: shell/find-pattern-unquoted
  cause: find has no test {{ typed }}.
  fixes:
    - if: typed != '-printf'
      run: '{{ command.replace(typed, meant | flag) }}'
    - if: typed == '-printf'
      run: brew install findutils && {{ command.program('gfind') }}
  examples:
    - command: find . --name x
      source: captured, GNU findutils 4.9
      output: "find: unknown predicate `--name'"
      fix: find . -name x
    - command: find . -printf %p
      source: documented, materye/poormanswiki#4
      output: 'find: -printf: unknown primary or operator'
      machine: [macos]
      fix: brew install findutils && gfind . -printf %p

- id: shell/awk-in-double-quotes
  when:
    output: '^g?awk: .*(?:syntax error|unexpected|illegal statement)'
    command: 'awk (?:-F\s?\S+ )?"(?<script>[^"]*\$\d[^"]*)"'
  cause: Inside double quotes, the shell replaced $1 before awk saw it.
  fixes:
    - run: '{{ command.replace(script, literal(script)) }}'
  examples:
    - command: awk "{print $1,$2}" f
      exit: 2
      source: captured, mawk 1.3.4
      output: 'awk: line 1: syntax error at or near ,'
      fix: awk '{print $1,$2}' f
      proof:
        setup: echo one two three >f
        check: test "$(tr -d '\r' <"$FIX_OUTPUT")" = 'one two'
        proved: mawk 1.3

- id: shell/awk-is-not-gawk
  when:
    output:
      - '^m?awk: line \d+: function (?:gensub|asorti?|strtonum|patsplit|and|or|xor) never defined'
      - '^m?awk: line \d+: (?<comma>syntax error at or near ,)'
    if: not comma or command.text is matching('match\\(\\$?\\w+, */.*/, *\\w+\\)')
  let:
    gnu: command.replace('awk', 'gawk') or command.replace('mawk', 'gawk') or command
  cause: The program uses a function of GNU awk, and this awk is mawk.
  fixes:
    - run: "{% if not can_run('gawk') %}{{ install_program('gawk') }} && {% endif %}{{ gnu }}"
  examples:
    - command: mawk '{print gensub(/a/,"b","g")}' f
      exit: 2
      source: captured, mawk 1.3.4
      output: 'mawk: line 2: function gensub never defined'
      fix: sudo apt install gawk && gawk '{print gensub(/a/,"b","g")}' f
    - command: mawk '{match($0,/a/,m)}' f
      exit: 2
      source: captured, mawk 1.3.4
      output: 'mawk: line 1: syntax error at or near ,'
      programs: [gawk]
      fix: gawk '{match($0,/a/,m)}' f

- id: shell/delimiter-not-one-character
  when:
    output: '^(?:cut: (?:the delimiter must be a single character|bad delimiter)|sort: multi-character tab)'
  cause: The delimiter must be one character, and '\t' in quotes is two.
  fixes:
    - if: output is matching('^cut') and command.text is matching('\\\\t')
      run: "{{ command.holding('-d').drop_option('-d') or command.holding('-d\\\\t').drop('-d\\\\t') }}"
    - otherwise: true
      advice: Write a tab as $'\t'. For a longer delimiter, use awk -F.
  examples:
    - command: cut -d '\t' -f1 f
      source: captured, GNU coreutils 9.1
      output: 'cut: the delimiter must be a single character'
      fix: cut -f1 f
      proof:
        setup: printf 'one\ttwo\n' >f
        check: test "$(tr -d '\r' <"$FIX_OUTPUT")" = one
        proved: cut 9.1
    - command: cut -d '::' -f1 f
      source: captured, GNU coreutils 9.1
      output: |
        cut: the delimiter must be a single character
        Try 'cut --help' for more information.
      fix: use awk -F

- id: shell/xargs-quotes-in-names
  when:
    output: '^xargs: (?:unmatched (?:single|double) quote|unterminated quote)'
  cause: xargs treats quotes in its input as syntax.
  fixes:
    - if: command.text is matching('^find [^|]*\\| *xargs')
      run: "{{ command.holding('find').append('-print0').holding('xargs').insert('-0') }}"
    - otherwise: true
      advice: Feed it with tr '\n' '\0' and use xargs -0.
  examples:
    - &xargs_quotes_in_names
      command: find . -type f | xargs wc -l
      source: captured, GNU findutils 4.9
      output: 'xargs: unmatched single quote; by default quotes are special to xargs unless you use the -0 option'
      fix: find . -type f -print0 | xargs -0 wc -l
      proof:
        setup: echo text >"it's here"
        check: grep -q "1 ./it's here" "$FIX_OUTPUT"
        proved: xargs 4.9
    - { <<: *xargs_quotes_in_names, command: ls | xargs wc -l, fix: use xargs -0 }

- id: shell/input-not-sorted
  when:
    output: '^(?:comm|join): (?:file \d is not in sorted order|.+ is not sorted|input is not in sorted order)'
    if: command.operands | length == 2
  let:
    options: command.args | select('matching', '^-') | list
  cause: '{{ command.name }} needs both files sorted.'
  fixes:
    - run: '{{ [command.name] + options }} <(sort {{ command.operands[0] }}) <(sort {{ command.operands[1] }})'
      fish: '{{ [command.name] + options }} (sort {{ command.operands[0] }} | psub) (sort {{ command.operands[1] }} | psub)'
  examples:
    - command: comm -12 a b
      source: captured, GNU coreutils 9.1
      output: 'comm: file 1 is not in sorted order'
      fix: comm -12 <(sort a) <(sort b)
      proof:
        setup: printf '%s\n' z b a >a; printf '%s\n' y a z >b
        check: test "$(tr -d '\r' <"$FIX_OUTPUT" | xargs)" = 'a z'
        proved: comm 9.1

- id: shell/patch-strip-level
  when:
    output: 'Perhaps you (?:used the wrong|should have used the) -p or --strip option'
  let:
    level: "'-p1' if output is matching('(?m)^\\\\|\\\\+\\\\+\\\\+ b/') else '-p0'"
    typed: command.args | select('matching', '^-p\\d$') | first
  cause: The paths in the patch do not lead to files from here.
  fixes:
    - if: typed != level
      run: '{{ command.replace(typed, level) if typed else command.insert(level) }}'
    - otherwise: true
      advice: Run it from the top folder of the source that the patch was made for.
  examples:
    - &patch_strip_level
      command: patch -p0 < fix.diff
      source: captured, GNU patch 2.7
      output: |
        can't find file to patch at input line 3
        Perhaps you used the wrong -p or --strip option?
        |--- a/t.txt
        |+++ b/t.txt
      fix: patch -p1 < fix.diff
    - { <<: *patch_strip_level, command: patch -p1 < fix.diff, fix: top folder }

- id: shell/jq-key-needs-quotes
  when:
    output:
      - '^jq: error: (?<undefined>\w+)/0 is not defined'
      # After the dash came a function that exists, as in .content-type.
      - '^jq: error \(at [^)]*\): null \(null\) and .* cannot be subtracted'
    if: part
  let:
    filter: command.holding('jq').operands | first
    part: undefined or (filter | capture('\\.\\w+-([a-z]\\w*)'))
  cause: jq read {{ part }} as a function; a key needs a dot before it, and quotes if it has a dash.
  fixes:
    - if: filter is matching('\\.\\w+-' ~ part)
      run: "{{ command.replace(filter, filter | sub('\\\\.(\\\\w+(?:-\\\\w+)+)', '.\"${1}\"')) }}"
    - if: is_file(filter)
      run: "{{ command.replace(filter, '.', filter) }}"
    - if: filter is matching('^' ~ part ~ '\\b') and not is_file(filter)
      run: "{{ command.replace(filter, '.' ~ filter) }}"
    - otherwise: true
      advice: Put the filter in single quotes and strings in it in double quotes; pass shell values with --arg.
  examples:
    - command: jq .content-type h.json
      exit: 5
      source: captured, jq 1.6
      output: 'jq: error (at h.json:1): null (null) and string ("object") cannot be subtracted'
      fix: jq '."content-type"' h.json
      proof:
        needs: jq
        setup: |
          echo '{"content-type": "text/html"}' >h.json
        check: grep -q text/html "$FIX_OUTPUT"
        proved: jq 1.6
    - command: jq data.json
      exit: 3
      source: captured, jq 1.6
      output: 'jq: error: data/0 is not defined at <top-level>, line 1:'
      files: { data.json: '{}' }
      fix: jq . data.json
    - command: jq name data.json
      exit: 3
      source: captured, jq 1.6
      output: 'jq: error: name/0 is not defined at <top-level>, line 1:'
      fix: jq .name data.json
    - command: jq 'select(.a == yes)' data.json
      exit: 3
      source: captured, jq 1.6
      output: 'jq: error: yes/0 is not defined at <top-level>, line 1:'
      fix: Put the filter in single quotes
    - command: jq .user-id h.json
      exit: 3
      source: captured, jq 1.6
      output: 'jq: error: id/0 is not defined at <top-level>, line 1:'
      fix: jq '."user-id"' h.json
  near_misses:
    - command: jq .total-1 h.json
      exit: 5
      output: 'jq: error (at h.json:1): null (null) and number (1) cannot be subtracted'

- id: shell/jq-input-is-array
  when:
    output: '^jq: error \(at [^)\n]*\): Cannot index array with (?:string )?"(?<key>\w+)"'
  let:
    filter: command.holding('jq').operands | first
  cause: The value before .{{ key }} is an array, so it needs [] first.
  fixes:
    - run: "{{ command.replace(filter, filter | sub('\\\\.' ~ key ~ '\\\\b', '[].' ~ key) | sub('^\\\\[', '.[')) }}"
  examples:
    - command: jq .items.name a.json
      exit: 5
      source: captured, jq 1.6
      output: 'jq: error (at a.json:1): Cannot index array with string "name"'
      fix: jq '.items[].name' a.json
      proof:
        needs: jq
        setup: |
          echo '{"items": [{"name": "ada"}, {"name": "bob"}]}' >a.json
        check: test "$(grep -c 'ada\|bob' "$FIX_OUTPUT")" = 2
        proved: jq 1.6

- id: shell/jq-path-is-null
  when:
    output:
      - '^jq: error \(at [^)\n]*\): Cannot iterate over null'
      - '^jq: error \(at [^)\n]*\): null \(null\) (?:has no keys|cannot be matched|and \w+ .* cannot have their containment)'
  let:
    filter: command.holding('jq').operands | select('matching', '^\\s*(?:\\.[^/.]|[\\[({]|map\\()') | first
    # What comes after jq would take the other output for the real one.
    is_last: >-
      filter and command.text is matching((filter | escape_regex) ~ '[\'"]?[\\w ./-]*(?:2>&1)?(?: *\\| *(?:head|tail)[\\w -]*)?$')
    paths: >-
      '[paths | map(strings // "[]") | join(".")] | unique'
  cause: A path in the filter is not in the input, or not in every item of it.
  fixes:
    - if: is_last and 'iterate' in output and '[]' in filter
      run: "{{ command.replace(filter, filter | sub('\\\\[\\\\]\\\\??', '[]?')) }}"
      advice: Skips what lacks the list. If nothing is printed, the path is wrong.
    - if: is_last
      run: '{{ command.replace(filter, paths) }}'
      advice: Lists the paths that the input has.
    - otherwise: true
      advice: Write []? or (.key // []) where the value may be absent, and check the path with jq keys.
  examples:
    - &jq_path_is_null
      command: jq '.items[]' a.json
      exit: 5
      source: captured, jq 1.6
      output: 'jq: error (at a.json:1): Cannot iterate over null (null)'
      fix: jq '.items[]?' a.json
      later_fixes: ['jq ''[paths | map(strings // "[]") | join(".")] | unique'' a.json']
    - { <<: *jq_path_is_null, command: "jq '.items[]' a.json > b.json", fix: 'Write []? or', later_fixes: [] }
    - command: jq '.x|keys' a.json
      exit: 5
      source: captured, jq 1.6
      output: 'jq: error (at a.json:1): null (null) has no keys'
      fix: jq '[paths | map(strings // "[]") | join(".")] | unique' a.json
    - { <<: *jq_path_is_null, command: "jq '.items[]' a.json 2>&1", fix: "jq '.items[]?' a.json 2>&1", later_fixes: [] }

- id: shell/iconv-cannot-convert
  when:
    output: 'iconv: illegal input sequence at position \d+'
  let:
    target: command.holding('iconv').value('-t', '--to-code')
    is_narrow: target is matching('(?i)^(?:(?:us-)?ascii|latin-?\\d|iso-?8859-?\\d+|(?:cp|windows-)125\\d)$')
  cause: "{{ 'The text has characters that ' ~ target ~ ' lacks' if is_narrow else 'The input is not in the encoding given to -f' }}."
  fixes:
    - if: is_narrow
      run: "{{ command.replace(target, target ~ '//TRANSLIT') }}"
      advice: Writes the nearest letter, or a question mark, for each.
    - otherwise: true
      advice: See the input's encoding with file --mime, and give that to -f (often WINDOWS-1252); or add -c to drop what cannot be converted.
  examples:
    - &iconv_cannot_convert
      command: iconv -f UTF-8 -t ASCII a.txt > b.txt
      source: captured, glibc 2.36
      output: 'iconv: illegal input sequence at position 3'
      fix: iconv -f UTF-8 -t ASCII//TRANSLIT a.txt > b.txt
    - { <<: *iconv_cannot_convert, command: iconv -f UTF-8 -t UTF-16 a.txt > b.txt, fix: file --mime }

- id: shell/shellcheck-does-not-follow
  when:
    output: 'SC1091 \(info\): Not following: \S+ was not specified as input'
    program: shellcheck
    if: output | captures('\\b(SC\\d{4})\\b') | unique | list == ['SC1091']
  cause: shellcheck reads the files that a script sources only with -x.
  fixes:
    - run: "{{ command.insert('-x', '-P', 'SCRIPTDIR') }}"
  examples:
    - command: shellcheck s/a.sh
      source: captured, shellcheck 0.9.0
      output: |
        In s/a.sh line 2:
        . ./s/lib.sh
          ^--------^ SC1091 (info): Not following: ./s/lib.sh was not specified as input (see shellcheck -x).
      fix: shellcheck -x -P SCRIPTDIR s/a.sh

- id: shell/jq-input-is-not-json
  when:
    output: '^(?:jq: (?:error \(at \S+\): )?)?parse error: Invalid (?:numeric )?literal at (?:EOF at )?line [12]\b'
    command: '\bjq\b'
  cause: What jq was given is not JSON.
  fixes:
    - if: command.text is matching('curl[^|]* -i ')
      run: "{{ command.holding('-i').drop('-i') }}"
    - if: command.text is matching('^kubectl get') and command.text is not matching(' -o')
      run: "{{ command.holding('kubectl').append('-o', 'json') }}"
  examples:
    - &jq_input_is_not_json
      command: curl -s -i localhost:8000 | jq .
      exit: 4
      source: captured, jq 1.6
      output: 'parse error: Invalid numeric literal at line 1, column 9'
      fix: curl -s localhost:8000 | jq .
    - { <<: *jq_input_is_not_json, command: kubectl get pods | jq ., fix: kubectl get pods -o json | jq . }
  near_misses:
    - { <<: *jq_input_is_not_json, command: jq . page.json }

- id: shell/jq-alternative-needs-parentheses
  when:
    output: '^jq: error: syntax error, unexpected //, expecting ''\}'''
  let:
    filter: command.holding('jq').args | select('matching', '//') | first
  cause: In this jq, a value with // inside an object needs parentheses.
  fixes:
    - run: "{{ command.replace(filter, filter | sub('(\\\\w\"?: *)([^,{}()|:]*//[^,{}()|]*)([,}])', '${1}(${2})${3}')) }}"
      if: filter is matching('^[^$]*:[^,{}()|:]*//[^,{}()|]*[,}][^$]*$')
    - otherwise: true
      advice: 'Write each such value as key: (.a // .b).'
  examples:
    - &jq_alternative
      command: "jq '{b: .c // .a}' d.json"
      exit: 3
      source: captured, jq 1.6
      output: "jq: error: syntax error, unexpected //, expecting '}' (Unix shell quoting issues?) at <top-level>, line 1:"
      fix: "jq '{b: (.c // .a)}' d.json"
    - { <<: *jq_alternative, command: jq -f pick.jq d.json, fix: Write each such value }

- id: shell/jq-number-is-not-text
  when:
    output: '^jq: error \(at [^)\n]*\): (?:number \(.*\) and string|string \(.*\) and number) \(.*\) cannot be added'
    command: '\bjq\b'
  cause: jq does not turn a number into text for +.
  fixes:
    - advice: Write (.field | tostring) for the number, or put it inside the string as "\(.field)".
  examples:
    - command: jq -r '.a + "x"' d.json
      exit: 5
      source: captured, jq 1.6
      output: 'jq: error (at d.json:0): number (1) and string ("x") cannot be added'
      fix: tostring
