- id: c/include-forgotten
  when:
    output:
      - 'note: .*did you forget to [''"`‘’]#include <(?<header>[\w./]+)>'
      - 'note: .*this is probably fixable by adding [''"`‘’]#include <(?<header>[\w./]+)>'
      - 'note: include (?:the header )?[''"`‘’]?<(?<header>[\w./]+)>[''"`‘’]? or (?:explicitly )?provide a declaration'
    if: file
  let:
    file: 'output | capture(''(?m)^(\\S+?):\\d+:\\d+: error: (?:.*(?:is not a member of|was not declared|does not name a|undeclared|has not been declared|has no type)|unknown type name|implicit declaration|call to undeclared)'')'
  rank: general
  cause: '{{ file }} uses a name from <{{ header }}> without including it.'
  fixes:
    - run: '{{ command.insert(''-include'', header) }}'
      if: command.name is matching('^(?:gcc|g\\+\\+|cc|c\\+\\+|clang)')
    - advice: 'Add #include <{{ header }}> at the top of it. For code that is not yours, add -include {{ header }} to CFLAGS or CXXFLAGS.'
      otherwise: true
  examples:
    - command: g++ m.cpp
      source: captured, GCC 12.2
      output: |
        m.cpp:3:22: error: ‘vector’ is not a member of ‘std’
        m.cpp:2:1: note: ‘std::vector’ is defined in header ‘<vector>’; did you forget to ‘#include <vector>’?
      fix: g++ -include vector m.cpp
  near_misses:
    - command: gcc a.c
      output: |
        a.c:2:1: note: include ‘<string.h>’ or provide a declaration of ‘strlen’
        a.c:4:5: error: expected ‘;’ before ‘return’

- id: c/strict-standard-hides-posix
  when:
    output: 'error: (?:[''"`‘’](?:M_PI\w*|M_E|M_SQRT2|CLOCK_[A-Z_]+|PATH_MAX|SA_[A-Z]+|MAP_ANON\w*|DT_DIR|DT_REG|optarg|optind)[''"`‘’] undeclared|unknown type name [''"`‘’](?:sigset_t|siginfo_t|useconds_t|u_int|u_char|ssize_t|pthread_(?:barrier|rwlock)_t)|(?:implicit declaration of|call to undeclared) function [''"`‘’](?:strdup|strndup|getline|usleep|nanosleep|fileno|popen|strtok_r|clock_gettime|kill|setenv|getopt)\b)'
    if: year
  let:
    year: (command.text ~ ' ' ~ output) | capture('-std=c(\\d\\d)')
  cause: -std=c{{ year }} hides the POSIX names in the system headers.
  fixes:
    - run: '{{ command.replace(''-std=c'' ~ year, ''-std=gnu'' ~ year) }}'
    - advice: Use -std=gnu{{ year }}, or add -D_DEFAULT_SOURCE to CFLAGS.
      otherwise: true
  examples:
    - command: gcc -std=c11 main.c
      source: captured, GCC 12.2
      output: 'main.c:3:26: error: ‘M_PI’ undeclared (first use in this function)'
      fix: gcc -std=gnu11 main.c

- id: c/gnu-extension-hidden
  when:
    output: 'error: (?:[''"`‘’](?:RTLD_NEXT|RTLD_DEFAULT|O_DIRECT|CLONE_NEW[A-Z]+)[''"`‘’] undeclared|(?:implicit declaration of|call to undeclared) function [''"`‘’](?:v?asprintf|strcasestr|memmem|pipe2|accept4|CPU_(?:SET|ZERO)|sched_[gs]etaffinity|pthread_set(?:name|affinity)_np)\b)'
  cause: glibc declares that name only when _GNU_SOURCE is defined.
  fixes:
    - run: '{{ command.insert(''-D_GNU_SOURCE'') }}'
      if: command.name in ['gcc', 'cc', 'clang']
    - advice: 'Put #define _GNU_SOURCE before the first #include, or add -D_GNU_SOURCE to CFLAGS.'
      otherwise: true
  examples:
    - command: gcc main.c
      source: captured, GCC 12.2
      output: 'main.c:4:45: error: ‘O_DIRECT’ undeclared (first use in this function)'
      fix: gcc -D_GNU_SOURCE main.c
