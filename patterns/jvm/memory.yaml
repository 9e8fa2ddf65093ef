- id: jvm/heap-size-invalid
  when:
    output: '^Invalid (?:maximum|initial) heap size: (?<option>-Xm[xs]\S*)'
  let:
    corrected: option | sub('[=:]', '') | sub('(?i)([kmg])i?b$', '${1}')
  cause: The JVM cannot use {{ option }}.
  fixes:
    - if: corrected != option
      run: '{{ command.replace(option, ''-X'' ~ corrected[2:]) }}'
    - otherwise: true
      advice: Write a whole number with m or g, such as -Xmx2g; more than 4g needs a 64-bit Java.
  examples:
    - command: java -Xmx1gb Main
      source: captured, OpenJDK 17
      output: |
        Invalid maximum heap size: -Xmx1gb
      fix: java -Xmx1g Main
    - command: java -Xmx1.5g A
      source: captured, OpenJDK 17
      output: 'Invalid maximum heap size: -Xmx1.5g'
      fix: Write a whole number with m or g

- id: jvm/initial-heap-too-large
  when:
    output: ^Initial heap size set to a larger value than the maximum heap size
  cause: -Xms is larger than -Xmx.
  fixes:
    - run: '{{ command.drop(command.args | select(''matching'', ''^-Xms'') | first) }}'
    - otherwise: true
      advice: Lower -Xms or raise -Xmx in JAVA_OPTS or _JAVA_OPTIONS.
  examples:
    - &initial-heap-too-large
      command: java -Xms2g -Xmx1g Main
      source: captured, OpenJDK 17
      output: |
        Initial heap size set to a larger value than the maximum heap size
      fix: java -Xmx1g Main
    - { <<: *initial-heap-too-large, command: ./start.sh, fix: Lower -Xms or raise -Xmx in JAVA_OPTS }

- id: jvm/heap-too-large
  when:
    output:
      - ^Could not reserve enough space for .*object heap
      - There is insufficient memory for the Java Runtime Environment to continue
  cause: The machine cannot give the JVM the memory that it asks for.
  fixes:
    - advice: Lower -Xmx and -Xms (such as -Xmx512m, in JAVA_OPTS or org.gradle.jvmargs), or free memory or add swap.
  examples:
    - command: java -Xmx64g Main
      source: documented, OpenJDK 17.0.21 source
      output: |
        Could not reserve enough space for 67108864KB object heap
      fix: Lower -Xmx
    - command: java -Xms900g -Xmx900g A
      source: captured, OpenJDK 17
      output: '# There is insufficient memory for the Java Runtime Environment to continue.'
      fix: Lower -Xmx and -Xms (such as -Xmx512m, in JAVA_OPTS or org.gradle.jvmargs)

- id: jvm/out-of-heap
  when:
    output:
      - 'java\.lang\.OutOfMemoryError: (?<area>Java heap space|GC overhead limit exceeded|Metaspace)'
      - JVM garbage collector is thrashing
  let:
    given: command.args | select('matching', '^-Xmx') | first
    is_gradle: command.name is matching('gradle')
    variable: "'MAVEN_OPTS' if command.name is matching('mvn') else 'JAVA_TOOL_OPTIONS'"
    # Gradle takes the user's properties before the project's.
    own: ((read('~/.gradle/gradle.properties') ~ '\n' ~ read(find_up('gradle.properties'))) | capture('(?m)^org\\.gradle\\.jvmargs\\s*=\\s*(.*\\S)') if is_gradle else env(variable)) or ''
    now: given or own
    gigabytes: (now | capture('-Xmx(\\d+)[gG]') or 0) | int or (now | capture('-Xmx(\\d+)[mM]') or 0) | int // 1024
    size: "'-Xmx' ~ ([4, gigabytes * 2] | max) ~ 'g'"
    options: (own | sub('-Xmx\\S+ ?' ~ ('|-XX:MaxMetaspaceSize=\\S+ ?' if area == 'Metaspace' else ''), '') ~ ' ' ~ size ~ (' -XX:MaxMetaspaceSize=1g' if area == 'Metaspace' else '')) | sub(' +', ' ') | trim
  cause: The JVM ran out of {{ 'Metaspace' if area == 'Metaspace' else 'heap memory' }}.
  fixes:
    - if: is_gradle and 'jvmargs' not in command.text
      run: '{{ command.append(''-Dorg.gradle.jvmargs='' ~ options) }}'
    - if: variable == 'MAVEN_OPTS' and 'MAVEN_OPTS=' not in command.text
      otherwise: true
      run: '{{ command.env(variable, options) }}'
      advice: For forked tests, raise -Xmx in argLine.
    - if: is_gradle or output is matching('Gradle|Execution failed for task')
      otherwise: true
      advice: Raise org.gradle.jvmargs in gradle.properties, such as -Xmx4g -XX:MaxMetaspaceSize=1g.
    - if: area == 'Metaspace'
      otherwise: true
      advice: Raise -XX:MaxMetaspaceSize.
    - if: command.name == 'java'
      otherwise: true
      run: '{{ command.replace(given, size) if given else command.insert(size) }}'
    - if: variable ~ '=' not in command.text
      otherwise: true
      run: '{{ command.env(variable, options) }}'
    - otherwise: true
      advice: Raise -Xmx in your {{ variable }}.
  examples:
    - &out-of-heap
      command: java -Xmx64m -jar a.jar
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      fix: java -Xmx4g -jar a.jar
    - command: java -Xmx8g -jar a.jar
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      fix: java -Xmx16g -jar a.jar
    - command: mvn package
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      env:
        MAVEN_OPTS: -Xmx1g -Duser.language=en
      fix: MAVEN_OPTS='-Duser.language=en -Xmx4g' mvn package
    - command: ./gradlew build
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      files:
        gradle.properties: org.gradle.jvmargs=-Xmx4096m -Dfile.encoding=UTF-8
      fix: ./gradlew build '-Dorg.gradle.jvmargs=-Dfile.encoding=UTF-8 -Xmx8g'
    - command: sbt test
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
      fix: JAVA_TOOL_OPTIONS=-Xmx4g sbt test
    - command: flutter build apk
      source: documented, Gradle 9.3.1 source
      output: 'Gradle build daemon has been stopped: since the JVM garbage collector is thrashing'
      fix: Raise org.gradle.jvmargs in gradle.properties, such as -Xmx4g
    - { <<: *out-of-heap, command: JAVA_TOOL_OPTIONS=-Xmx1g sbt test, fix: Raise -Xmx in your JAVA_TOOL_OPTIONS }
    - { <<: *out-of-heap, command: sbt test, output: 'java.lang.OutOfMemoryError: Metaspace', fix: Raise -XX:MaxMetaspaceSize }
