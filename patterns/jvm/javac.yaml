- id: jvm/javac-needs-file-name
  when:
    output:
      - '^error: Class names, ''(?<name>[^'',]+)[^'']*'', are only accepted if annotation processing'
      - '^(?:error|javac): invalid flag: (?<name>\w\S*\.class)'
  let:
    source: (name | sub('(?i)(?:\\.java)?(?:\\.txt)?$', '')) ~ '.java'
  cause: javac takes file names that end in .java.
  fixes:
    - if: not is_file(name) or name is matching('\\.class$')
      run: '{{ command.replace(name, (name | sub(''(?i)\\.(class|java?)$'', '''') | replace(''.'', ''/'')) ~ ''.java'') }}'
    - if: not exists(source)
      otherwise: true
      run: mv {{ name }} {{ source }} && {{ command.replace(name, source) }}
  examples:
    - command: javac Main
      source: captured, OpenJDK 17
      output: |
        error: Class names, 'Main', are only accepted if annotation processing is explicitly requested
      fix: javac Main.java
    - command: javac A.class
      exit: 2
      source: captured, OpenJDK 17
      output: 'error: invalid flag: A.class'
      fix: javac A.java
    - command: javac Hello.txt
      source: captured, javac 17
      output: "error: Class names, 'Hello.txt', are only accepted if annotation processing is explicitly requested"
      files: { Hello.txt: '' }
      fix: mv Hello.txt Hello.java && javac Hello.java

- id: jvm/javac-file-missing
  when:
    output: '^(?:error|javac): file not found: (?<file>\S+\.java)'
  cause: There is no {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, closest_path(file) or find_down(file | basename)) }}'
  examples:
    - command: javac main.java
      exit: 2
      source: captured, OpenJDK 17
      output: |
        error: file not found: main.java
      files:
        Main.java: ''
      fix: javac Main.java

- id: jvm/file-named-unlike-class
  when:
    output: '^(?<file>\S+\.java):\d+: error: (?:class|interface|enum) (?<name>\w+) is public, should be declared in a file named'
    program: javac
  let:
    renamed: file | sub('[^/]+$', name ~ '.java')
  cause: A public class must be in a file of its own name.
  fixes:
    - if: not exists(renamed) and read(file) is not matching('public\\s+(?:\\w+\\s+)+' ~ (file | basename | stem | escape_regex) ~ '\\b')
      run: mv {{ file }} {{ renamed }} && {{ command.replace(file, renamed) or command }}
  examples:
    - command: javac B.java
      source: captured, OpenJDK 17
      output: |
        B.java:1: error: class Main is public, should be declared in a file named Main.java
      fix: mv B.java Main.java && javac Main.java
  near_misses:
    - command: javac B.java
      output: 'B.java:1: error: class Main is public, should be declared in a file named Main.java'
      files: { Main.java: '' }

- id: jvm/package-not-on-class-path
  when:
    output: '^(?<file>\S+\.java):\d+: error: package (?<name>[\w.]+) does not exist'
    program: [javac, java]
    if: '''.'' in name or source or (jar and name is matching(''^[a-z]''))'
  let:
    folder: name | replace('.', '/')
    source: find_down(folder ~ '/*.java') | first
    jar: find_down('*.jar') | first
  cause: The package {{ name }} is not on the class path.
  fixes:
    - if: source
      run: '{{ command.insert(''-sourcepath'', (source | sub(''/?'' ~ folder ~ ''/[^/]+$'', '''')) or ''.'') }}'
    - if: jar and not command.has('-cp', '-classpath')
      otherwise: true
      run: '{{ command.insert(''-cp'', ''.:'' ~ ((jar | dirname) or ''.'') ~ ''/*'') }}'
    - if: exists('pom.xml')
      otherwise: true
      run: mvn compile
    - if: name is not matching('^java\\.')
      otherwise: true
      advice: Pass the jar that has it with -cp '.:lib/*', or build with Maven or Gradle.
  examples:
    - &package-not-on-class-path
      command: javac G.java
      source: captured, OpenJDK 17
      output: |
        G.java:1: error: package com.google.gson does not exist
      files:
        lib/gson.jar: ''
      fix: javac -cp '.:lib/*' G.java
    - <<: *package-not-on-class-path
      command: javac src/G.java
      source: documented, OpenJDK 17.0.15 source
      output: 'src/G.java:1: error: package util does not exist'
      files: { src/util/Text.java: '' }
      fix: javac -sourcepath src src/G.java
    - { <<: *package-not-on-class-path, files: { pom.xml: '' }, fix: mvn compile }
    - { <<: *package-not-on-class-path, files: {}, fix: Pass the jar that has it with -cp }

- id: jvm/source-level-too-low
  when:
    output: \(use -source (?<version>\d+) or higher to enable
  cause: The code needs Java {{ version }}, and is compiled as an older version.
  fixes:
    - if: command.name == 'javac'
      run: '{{ (command.drop_option(''-source'', ''-target'', ''--source'') or command).option(''--release'', version) }}'
    - otherwise: true
      advice: Set maven.compiler.release (or source and target) to {{ version }} in pom.xml, or sourceCompatibility in Gradle.
  examples:
    - &source-level-too-low
      command: javac --release 11 R.java
      source: captured, OpenJDK 17
      output: |2
          (use -source 16 or higher to enable records)
      fix: javac --release 16 R.java
    - { <<: *source-level-too-low, command: mvn compile, fix: Set maven.compiler.release (or source and target) to 16 }

- id: jvm/source-level-removed
  when:
    output: Source option (?:1\.)?(?<version>\d) is no longer supported
  cause: This JDK no longer compiles for Java {{ version }}.
  fixes:
    - if: command.name is matching('mvn') and '<source>' not in read('pom.xml')
      run: '{{ command.append(''-Dmaven.compiler.source=8'', ''-Dmaven.compiler.target=8'') }}'
    - if: command.name == 'javac'
      run: '{{ command.drop_option(''-source'', ''-target'', ''--release'') }}'
    - otherwise: true
      advice: Raise source and target to 8 or later in the build file, or use an older JDK.
  examples:
    - &source-level-removed
      command: javac -source 6 R.java
      exit: 2
      source: captured, OpenJDK 17
      output: |
        error: Source option 6 is no longer supported. Use 7 or later.
      fix: javac R.java
    - { <<: *source-level-removed, command: mvn compile, fix: mvn compile -Dmaven.compiler.source=8 -Dmaven.compiler.target=8 }
    - { <<: *source-level-removed, command: ant, fix: Raise source and target to 8 or later }

- id: jvm/preview-off
  when:
    output:
      - \(use --enable-preview to enable
      - Preview features are not enabled for .* Try running with '--enable-preview'
  cause: The code uses a preview feature of this Java.
  fixes:
    - if: '''Try running'' in output and command.name == ''java'''
      run: '{{ command.insert(''--enable-preview'') }}'
    - otherwise: true
      advice: Use a newer JDK, where it is final, or pass --enable-preview with --release <your JDK's version>.
  examples:
    - command: javac P.java
      source: captured, OpenJDK 17
      output: |2
          (use --enable-preview to enable patterns in switch statements)
      fix: --enable-preview
    - command: java P
      source: captured, OpenJDK 17
      output: "Error: LinkageError occurred while loading main class P\n\tjava.lang.UnsupportedClassVersionError: Preview features are not enabled for P (class file version 61.65535). Try running with '--enable-preview'"
      fix: java --enable-preview P

- id: jvm/source-encoding
  when:
    output: 'error: unmappable character (?:\(0x\w+\) )?for encoding (?<encoding>[\w-]+)'
  cause: The source is not in {{ encoding }}, which javac assumed.
  fixes:
    - if: command.name == 'javac'
      run: '{{ command.option(''-encoding'', ''ISO-8859-1'' if ''UTF'' in encoding else ''UTF-8'') }}'
    - if: "'UTF' not in encoding and 'JAVA_TOOL_OPTIONS=' not in command.text"
      otherwise: true
      run: "{{ command.env('JAVA_TOOL_OPTIONS', [env('JAVA_TOOL_OPTIONS'), '-Dfile.encoding=UTF-8'] | select | join(' ')) }}"
    - if: "'UTF' not in encoding"
      otherwise: true
      advice: Add -Dfile.encoding=UTF-8 to your JAVA_TOOL_OPTIONS.
    - otherwise: true
      advice: Save the file as UTF-8.
  examples:
    - &source-encoding
      command: javac A.java
      source: documented, OpenJDK 17.0.21 source
      output: |
        A.java:1: error: unmappable character (0xC3) for encoding US-ASCII
      fix: javac A.java -encoding UTF-8
    - { <<: *source-encoding, command: ant, fix: JAVA_TOOL_OPTIONS=-Dfile.encoding=UTF-8 ant }
    - { <<: *source-encoding, command: JAVA_TOOL_OPTIONS=-Xmx1g ant, fix: Add -Dfile.encoding=UTF-8 to your JAVA_TOOL_OPTIONS }
    - <<: *source-encoding
      command: ant
      output: 'A.java:1: error: unmappable character (0xE9) for encoding UTF-8'
      fix: Save the file as UTF-8

- id: jvm/sibling-source-left-out
  when:
    output: '^(?<file>\S+\.java):\d+: error: cannot find symbol\n.*\n.*\n\s+symbol:\s+(?:class|variable) (?<name>[A-Z]\w*)'
    program:
      - javac
      - java
    if: is_file(folder ~ name ~ '.java') and not command.has(folder ~ name ~ '.java')
  let:
    folder: file | sub('[^/]+$', '')
    sources: glob(folder ~ '*.java')
    package: read(file) | capture('(?m)^\\s*package ([\\w.]+)')
  cause: '{{ name }} is in a source file that was not compiled with this one.'
  fixes:
    - run: '{{ command.after(file, sources | reject(''in'', command.args) | list) }}'
      if: command.name == 'javac'
    - run: javac -d out {{ sources }} && {{ command.replace(file, '-cp', 'out', (package ~ '.' if package else '') ~ (file | basename | stem)) }}
      otherwise: true
  examples:
    - &sibling-source-left-out
      command: javac src/Main.java
      source: captured, OpenJDK 17
      output: |
        src/Main.java:1: error: cannot find symbol
          new H();
              ^
          symbol:   class H
      files:
        src/Main.java: ''
        src/H.java: ''
      fix: javac src/Main.java src/H.java
    - { <<: *sibling-source-left-out, command: java src/Main.java, fix: javac -d out src/H.java src/Main.java && java -cp out Main }

- id: jvm/var-needs-java-10
  when:
    output: symbol:\s+class var$
  cause: var needs Java 10 or later, and this is compiled for an older one.
  fixes:
    - run: '{{ command.replace(command.value(''--release''), ''11'') }}'
    - advice: Use JDK 11 or later, and raise maven.compiler.release or sourceCompatibility to match.
      otherwise: true
  examples:
    - &var-needs-java-10
      command: javac --release 8 Main.java
      source: captured, OpenJDK 17
      output: |
        Main.java:1: error: cannot find symbol
          symbol:   class var
      fix: javac --release 11 Main.java
    - { <<: *var-needs-java-10, command: mvn compile, fix: 'Use JDK 11 or later, and raise' }

- id: jvm/javac-version-option
  when:
    output: '^(?:error|javac): invalid flag: (?<option>-v|-V|--v|--version)$'
    if: command.args | length == 1
  cause: javac calls that option -version.
  fixes:
    - run: "{{ command.replace(option, '-version') }}"
  examples:
    - command: javac -v
      exit: 2
      source: captured, javac 17
      output: 'error: invalid flag: -v'
      fix: javac -version

- id: jvm/class-path-with-semicolon
  when:
    output: '^(?:error|javac): no source files'
    also: '(?:No such file or directory|no such file or directory: .*|not found.*|Permission denied)$'
    command: ' -(?:cp|classpath) [^\s;"'']+;\S'
  rank: root
  cause: Only Windows separates a class path with ; and here it ended the command.
  fixes:
    - advice: Write a colon in its place, as in -cp '.:lib/*'.
  examples:
    - command: javac -cp .;lib/a.jar Hello.java
      exit: 127
      source: captured, javac 17
      output: |
        error: no source files
        bash: lib/a.jar: No such file or directory
      fix: 'Write a colon in its place, as in -cp'
