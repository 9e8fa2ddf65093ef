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
    - command: make
      exit: 2
      source: captured, gcc 12.2
      output: |
        gcc -std=c11 main.c
        main.c:2:19: error: ‘M_PI’ undeclared (first use in this function)
      fix: Use -std=gnu11, or add -D_DEFAULT_SOURCE to CFLAGS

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
    - &gnu-extension-hidden
      command: gcc main.c
      source: captured, GCC 12.2
      output: 'main.c:4:45: error: ‘O_DIRECT’ undeclared (first use in this function)'
      fix: gcc -D_GNU_SOURCE main.c
    - { <<: *gnu-extension-hidden, command: make, fix: 'Put #define _GNU_SOURCE before the first #include' }

- id: c/include-no-longer-implied
  when:
    output: 'note: .*(?:did you forget to|this is probably fixable by adding) [''"`‘’]#include <cstdint>'
    also: 'error: '
    if: not runs_c_compiler
  rank: general
  cause: Since GCC 13, other standard headers no longer bring in <cstdint>, which older code relies on.
  fixes:
    - if: command.name in ['pip', 'pip3', 'npm', 'gem', 'bundle', 'cargo', 'uv'] and 'CXXFLAGS=' not in command.text
      run: "{{ command.env('CXXFLAGS', [env('CXXFLAGS'), '-include cstdint'] | select | join(' ')) }}"
    - otherwise: true
      advice: Build with -include cstdint in CXXFLAGS (CMAKE_CXX_FLAGS for CMake), or add the line to that file, or take a newer release.
  examples:
    - &include-no-longer-implied
      command: make
      exit: 2
      source: documented, qpdf/qpdf#1259
      output: |
        util.cc:7:3: error: ‘uint8_t’ was not declared in this scope
        util.cc:2:1: note: ‘uint8_t’ is defined in header ‘<cstdint>’; this is probably fixable by adding ‘#include <cstdint>’
      fix: Build with -include cstdint in CXXFLAGS (CMAKE_CXX_FLAGS for CMake)
    - { <<: *include-no-longer-implied, command: pip install ., fix: CXXFLAGS='-include cstdint' pip install . }
  near_misses:
    - command: g++ m.cpp
      output: |
        m.cpp:3:22: error: ‘vector’ is not a member of ‘std’
        m.cpp:2:1: note: ‘std::vector’ is defined in header ‘<vector>’; did you forget to ‘#include <vector>’?
