- id: c/old-project-new-compiler
  when:
    output:
      - 'error: .*\[-Werror=(?<warning>stringop-(?:truncation|overflow|overread)|format-(?:truncation|overflow)|array-parameter|use-after-free|dangling-pointer|address-of-packed-member|implicit-fallthrough|misleading-indentation|deprecated-(?:copy|declarations)|class-memaccess|cast-function-type)=?\]'
      - 'error: ISO C\+\+17 does not allow (?:dynamic exception|.register. storage)'
      - '^\S+\.c:\d+:\d+: error: .*\[-W(?<lax>implicit-function-declaration|incompatible-pointer-types|int-conversion|implicit-int)\]'
    # In code that is being worked on, these are the person's own mistakes.
    if: not (warning or lax) or project.old_date or (lax and exists('configure')) or (warning and machine.root)
  let:
    variable: "'CXX' if not (warning or lax) or output is matching('cc1plus|\\\\.(?:cc|cpp):\\\\d+:\\\\d+: error') else 'CC'"
    option: "'-Wno-error=' ~ (warning or lax) if warning or lax else '-std=gnu++14'"
    makefile: read('Makefile')
    # A compiler on make's command line replaces the Makefile's own, with its options.
    is_plain: >-
      not env(variable) and variable ~ '=' not in command.text and command.text is not matching('\\s-[Cf]|CROSS')
      and 'CMAKE' not in makefile
      and not (makefile | captures('(?m)^' ~ variable ~ '\\s*[:?+]?=\\s*(.*\\S)') | reject('in', ['cc', 'gcc', 'c++', 'g++']) | list)
  rank: general
  cause: This compiler rejects what older ones let pass.
  fixes:
    - if: runs_c_compiler and not (warning or lax) and '-std=' not in command.text
      run: "{{ command.insert('-std=gnu++14') }}"
    - if: command.name == 'make' and is_plain and ('$(' ~ variable ~ ')' in makefile or '<builtin>' in output)
      run: "{{ command.append(variable ~ ('=gcc ' if variable == 'CC' else '=g++ ') ~ option) }}"
    - if: not runs_c_compiler
      otherwise: true
      advice: Add {{ option }} to {{ 'CFLAGS' if variable == 'CC' else 'CXXFLAGS' }}, or build with an older compiler.
  examples:
    - &old-project-new-compiler
      command: make
      exit: 2
      source: captured, gcc 12.2
      output: |
        m.c:1:22: error: ‘__builtin_strncpy’ output truncated copying 2 bytes from a string of length 6 [-Werror=stringop-truncation]
        cc1: all warnings being treated as errors
        make: *** [<builtin>: m] Error 1
      files: { Makefile: "CFLAGS=-O2 -Wall -Werror\nm: m.c\n" }
      machine: [root]
      fix: make 'CC=gcc -Wno-error=stringop-truncation'
    - <<: *old-project-new-compiler
      files: { Makefile: "CC = arm-none-eabi-gcc\n" }
      fix: 'Add -Wno-error=stringop-truncation to CFLAGS, or build with an'
    - command: g++ m.cpp
      source: captured, gcc 12.2
      output: 'm.cpp:1:10: error: ISO C++17 does not allow dynamic exception specifications'
      fix: g++ -std=gnu++14 m.cpp
    - command: make
      exit: 2
      source: documented, gcc 12.2.0 source
      output: "src/a.c:9:5: error: implicit declaration of function 'foo' [-Wimplicit-function-declaration]"
      files: { configure: '', Makefile: "CC = gcc\nm.o: m.c\n\t$(CC) -c m.c\n" }
      fix: make 'CC=gcc -Wno-error=implicit-function-declaration'
  near_misses:
    - command: make
      exit: 2
      output: |
        m.c:1:22: error: ‘__builtin_strncpy’ output truncated copying 2 bytes from a string of length 6 [-Werror=stringop-truncation]
        cc1: all warnings being treated as errors
        make: *** [<builtin>: m] Error 1

- id: c/device-macros-moved
  when:
    output: undefined reference to ['"`‘’](?<name>major|minor|makedev)['"`‘’]
  cause: Since glibc 2.28, <sys/types.h> no longer defines {{ name }}.
  fixes:
    - if: runs_c_compiler
      run: "{{ command.insert('-include', 'sys/sysmacros.h') }}"
    - otherwise: true
      advice: 'Add #include <sys/sysmacros.h> to that file, or -include sys/sysmacros.h to CPPFLAGS.'
  examples:
    - &device-macros-moved
      command: gcc m.c
      source: captured, gcc 12.2
      output: "m.c:(.text+0x14): undefined reference to `makedev'"
      fix: gcc -include sys/sysmacros.h m.c
    - <<: *device-macros-moved
      command: make
      exit: 2
      fix: 'Add #include <sys/sysmacros.h> to that file, or -include'
