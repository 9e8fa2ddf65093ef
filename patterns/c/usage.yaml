- id: c/source-missing
  when:
    output:
      - '^(?:cc1\w*|gcc|g\+\+|cc|c\+\+): (?:fatal )?error: (?<file>[^:]+): No such file or directory'
      - '^clang(?:\+\+)?: error: no such file or directory: ''(?<file>.+)'''
    program: [gcc, g++, cc, c++, clang, clang++]
  let:
    meant: closest_path(file) or (find_down(file) | only)
  cause: There is no file {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, meant) }}'
  examples:
    - command: gcc mian.c
      source: captured, gcc 12.2
      output: |
        cc1: fatal error: mian.c: No such file or directory
      files:
        main.c: ''
      fix: gcc main.c
    - command: clang mian.c
      source: captured, clang 14.0
      output: "clang: error: no such file or directory: 'mian.c'"
      files: { main.c: '' }
      fix: clang main.c

- id: c/source-given-as-output
  when:
    output:
      - '(?:fatal )?error: no input files'
      - 'fatal error: input file [''"`‘’].+[''"`‘’] is the same as output file'
    command: \s-o\s+(?<file>\S+\.(?:c|cpp|cc))\b
  let:
    # The compiler replaces its output, which must not be a script or data of that name.
    program: file | stem if file_type(file | stem) in [none, 'elf', 'mach-o'] else '<program>'
  cause: -o names the program to write, and was given the source file.
  fixes:
    - if: '''no input'' in output'
      run: '{{ command.replace(file, program, file) }}'
    - otherwise: true
      run: '{{ command.option(''-o'', program) }}'
  examples:
    - command: gcc -o m.c
      source: captured, gcc 12.2
      output: |
        gcc: fatal error: no input files
      fix: gcc -o m m.c
    - command: gcc m.c -o m.c
      source: captured, gcc 12.2
      output: 'gcc: fatal error: input file ‘m.c’ is the same as output file'
      fix: gcc m.c -o m

- id: c/output-name-missing
  when:
    output: 'error: (?:missing filename after [''"`‘’]-o[''"`‘’]|argument to ''-o'' is missing)'
  let:
    program: command.operands | select('matching', '\\.(?:c|cpp|cc|cxx|o)$') | first | stem
  cause: -o needs the name of the program to write.
  fixes:
    - if: file_type(program) in [none, 'elf', 'mach-o']
      run: '{{ command.after(''-o'', program) }}'
    - otherwise: true
      run: '{{ command.after(''-o'', ''<program>'') }}'
  examples:
    - command: gcc l.c -o
      source: captured, gcc 12.2
      output: |
        gcc: error: missing filename after ‘-o’
      fix: gcc l.c -o l
    - command: gcc l.c -o
      source: captured, gcc 12.2
      output: |
        gcc: error: missing filename after ‘-o’
      files:
        l: "#!/bin/sh\n"
      fix: gcc l.c -o <program>

- id: c/one-output-many-sources
  when:
    output: 'error: cannot specify [''"`‘’]?-o[''"`‘’]? (?:with [''"`‘’]?-c|when generating multiple output files)'
    program: [gcc, g++, cc, c++, clang, clang++]
  cause: -c writes an object file for each source, so one -o cannot name them.
  fixes:
    - if: command.value('-o') is matching('\\.o$')
      run: '{{ command.drop_option(''-o'') }}'
    - otherwise: true
      run: '{{ command.drop(''-c'') }}'
  examples:
    - &one-output-many-sources
      command: gcc -c m.c u.c -o x.o
      source: captured, gcc 12.2
      output: |
        gcc: fatal error: cannot specify ‘-o’ with ‘-c’, ‘-S’ or ‘-E’ with multiple files
      fix: gcc -c m.c u.c
    - { <<: *one-output-many-sources, command: gcc -c m.c u.c -o app, fix: gcc m.c u.c -o app }

- id: c/source-lacks-extension
  when:
    output: 'fatal error: input file [''"`‘’](?<name>[\w/-]+)[''"`‘’] is the same as output file'
  let:
    source: glob(name ~ '.c*') | only
  cause: The source file was named without its extension.
  fixes:
    - run: '{{ command.drop_option(''-o'').replace(name, source).append(''-o'', name) }}'
  examples:
    - command: gcc main -o main
      source: captured, GCC 12.2
      output: 'gcc: fatal error: input file ‘main’ is the same as output file'
      files:
        main.c: ''
      fix: gcc main.c -o main

- id: c/output-option-mistyped
  when:
    output:
      - 'error: unrecognized command.line option [''"`‘’](?<word>-0)[''"`‘’]'
      - '(?:cannot find|error:) (?<word>o): No such file'
    program:
      - gcc
      - g++
      - cc
      - c++
      - clang
      - clang++
  let:
    target: command.text | capture('\\s' ~ word ~ '\\s+(\\S+)')
  rank: root
  cause: 'The output is named with -o: a dash and the letter o.'
  fixes:
    - if: target and target is not matching('^-|\\.(?:c|cpp|cc|cxx|h)\\W?$') and file_type(target) in [none, 'elf', 'mach-o']
      run: '{{ command.replace(word, ''-o'') }}'
    - otherwise: true
      advice: Write -o and then the name of the program to make. The file named after -o is overwritten.
  examples:
    - command: gcc main.c -0 app
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-0’'
      fix: gcc main.c -o app
    - command: gcc main.c -0 util.c
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-0’'
      fix: is overwritten
    - command: gcc m.c o app
      source: captured, gcc 12.2
      output: '/usr/bin/ld: cannot find o: No such file or directory'
      fix: gcc m.c -o app

- id: c/standard-needs-equals
  when:
    output: 'error: unrecognized command.line option [''"`‘’]-std[''"`‘’]'
    command: ' -std (?<standard>(?:c|gnu)[\w+]+)'
  cause: -std is joined to its value with =.
  fixes:
    - run: '{{ command.drop(standard).replace(''-std'', ''-std='' ~ standard) }}'
  examples:
    - command: gcc main.c -std c11
      source: captured, GCC 12.2
      output: 'gcc: error: unrecognized command-line option ‘-std’'
      fix: gcc main.c -std=c11

- id: c/not-compiled-yet
  when:
    output:
      - '(?:^|: )(?<file>\./[\w/-]+(?:\.(?:c|cpp|cc))?): (?:Permission denied|No such file or directory)$'
      - '(?:permission denied|no such file or directory): (?<file>\./[\w/-]+(?:\.(?:c|cpp|cc))?)$'
    exit:
      - 126
      - 127
    if: command.path == file and source and (file == source or not exists(file))
  let:
    program: file | sub('\\.(?:c|cpp|cc)$', '')
    source: (program ~ '.c' if is_file(program ~ '.c')) or (program ~ '.cpp' if is_file(program ~ '.cpp')) or (program ~ '.cc' if is_file(program ~ '.cc'))
  cause: '{{ source }} has to be compiled into a program before it can run.'
  fixes:
    - run: make && {{ command }}
      if: exists('Makefile') and file != source and (program | basename) in read('Makefile')
    - run: '{{ ''gcc'' if source is matching(''\\.c$'') else ''g++'' }} {{ path(source) }} -o {{ path(program) }} && {{ command.replace(file, program) or command }}'
      if: (file == source or not exists('Makefile')) and file_type(program) in [none, 'elf', 'mach-o']
      otherwise: true
  examples:
    - command: ./main.c
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./main.c: Permission denied'
      files:
        main.c: |
          int main(void) {}
      fix: gcc main.c -o main && ./main
    - command: ./main
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./main: No such file or directory'
      files:
        main.cpp: |
          int main() {}
      fix: g++ main.cpp -o main && ./main
    - command: ./m
      exit: 127
      source: captured, zsh 5.9
      output: 'zsh: no such file or directory: ./m'
      files: { m.c: '', Makefile: "m: m.c\n" }
      machine: [zsh]
      fix: make && ./m

- id: c/source-suffix-unknown
  when:
    output: 'ld: ?(?<file>[^\s:]+): file format not recognized; treating as linker script'
    if: runs_c_compiler and command.has(file) and (file is matching('\\.c(?:pp)?\\.') or '#include' in read(file))
  cause: The compiler tells a source by its ending, and handed {{ file }} to the linker.
  fixes:
    # -x holds for every file after it.
    - if: command.text is not matching('\\.(?:o|a|so)\\b')
      run: "{{ command.replace(file, '-x', 'c++' if '++' in command.name else 'c', file) }}"
  examples:
    - command: gcc main.txt
      source: captured, gcc 12.2
      output: |
        /usr/bin/ld:main.txt: file format not recognized; treating as linker script
        /usr/bin/ld:main.txt:1: syntax error
      files: { main.txt: "#include <stdio.h>\n" }
      fix: gcc -x c main.txt

- id: c/not-formatted
  when:
    output: 'code should be clang-formatted \[-Wclang-format-violations\]'
  let:
    files: output | captures('(?m)^(\\S+):\\d+:\\d+:.*code should be clang-formatted') | unique | list
  cause: The code is not formatted as clang-format wants.
  fixes:
    - run: "{{ project.task('clang-format.* -i') }} && {{ command }}"
    - if: command.name is matching('^clang-format')
      otherwise: true
      run: "{{ command.drop('--dry-run', '-n').insert('-i') }}"
    - otherwise: true
      run: clang-format -i {{ files }} && {{ command }}
  examples:
    - &not-formatted
      command: clang-format --dry-run -Werror a.c
      source: captured, clang-format 14.0
      output: 'a.c:1:4: error: code should be clang-formatted [-Wclang-format-violations]'
      fix: clang-format -i -Werror a.c
    - { <<: *not-formatted, command: make lint, fix: clang-format -i a.c && make lint }
    - { <<: *not-formatted, command: make lint, files: { Makefile: "format:\n\tclang-format -i *.c\n" }, fix: make format && make lint }

- id: c/standard-misspelt
  when:
    output: 'error: (?:unrecognized command.line option|invalid value .* in) [''"`‘’](?<option>-std=(?:(?:cpp|C\+\+|c\+|\+\+|C)?\d\d|c\d\d\+\+))[''"`‘’]'
  let:
    meant: "('-std=c++' if '+' in command.name ~ option or 'pp' in option else '-std=c') ~ (option | capture('(\\\\d\\\\d)'))"
  rank: root
  cause: The standard is written {{ meant }}.
  fixes:
    - run: "{{ command.replace(option, '-std=' ~ meant[5:]) }}"
  examples:
    - command: g++ -std=17 m.cpp
      source: captured, gcc 12.2
      output: 'g++: error: unrecognized command-line option ‘-std=17’; did you mean ‘-std=c17’?'
      fix: g++ -std=c++17 m.cpp
    - command: g++ -std=c17++ m.cpp
      source: captured, gcc 12.2
      output: 'g++: error: unrecognized command-line option ‘-std=c17++’; did you mean ‘-std=c17’?'
      fix: g++ -std=c++17 m.cpp

- id: c/source-left-off
  when:
    output: 'error: no input files'
    program: [gcc, g++, cc, c++, clang, clang++]
  let:
    source: glob(command.value('-o') ~ '.c*') | select('matching', '\\.(?:c|cpp|cc)$') | only
  cause: The compiler was given a name for the program, and no source file.
  fixes:
    - run: '{{ command.append(source) }}'
  examples:
    - command: gcc -o m
      source: captured, gcc 12.2
      output: 'gcc: fatal error: no input files'
      files: { m.c: '' }
      fix: gcc -o m m.c

- id: c/program-has-another-name
  when:
    output: '(?:^|: )\./a\.(?:out|exe): No such file or directory$|no such file or directory: \./a\.(?:out|exe)$'
    exit: 127
  let:
    sources: glob('*.c') + glob('*.cpp')
    built: sources | map('stem') | select('in', list('.')) | only
  cause: There is no {{ command.path }} here.
  fixes:
    - if: is_file('a.out')
      run: "{{ command.program('./a.out') }}"
    - if: built and is_file(built) and is_executable(built)
      otherwise: true
      run: "{{ command.program('./' ~ built) }}"
    - if: sources | length == 1 and command.path == './a.out'
      otherwise: true
      run: "{{ 'gcc' if sources[0] is endingwith('.c') else 'g++' }} {{ sources[0] }} && {{ command }}"
  examples:
    - &program-has-another-name
      command: ./a.out
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./a.out: No such file or directory'
      files: { m.c: '', m*: '' }
      fix: ./m
    - { <<: *program-has-another-name, files: { m.c: '' }, fix: gcc m.c && ./a.out }
    - <<: *program-has-another-name
      command: ./a.exe
      output: 'bash: ./a.exe: No such file or directory'
      files: { m.c: '', a.out*: '' }
      fix: ./a.out
