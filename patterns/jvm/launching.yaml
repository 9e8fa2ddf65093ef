- id: jvm/class-given-as-file
  when:
    output: '^Error: Could not find or load main class (?<name>\S+\.(?:class|java|jar)|\.\S+)$'
    program: java
  let:
    typed: command.operands | select('matching', '\\.(class|java|jar)$|^\\./') | first
    folder: typed | capture('^(target/classes|build/classes/java/main|\\w+)/')
  cause: java takes a class name; a jar needs -jar.
  fixes:
    - if: typed is matching('jar$')
      run: '{{ command.replace(typed, ''-jar'', typed) }}'
    - if: typed is matching('java$')
      otherwise: true
      run: '{{ command.replace(typed, closest_path(typed) or (find_down(typed) | first)) }}'
    - if: typed is matching('^(out|bin|build|classes|target/classes)/.+\\.class$')
      otherwise: true
      run: '{{ command.replace(typed, ''-cp'', folder, typed[(folder | length) + 1:] | stem | replace(''/'', ''.'')) }}'
    - otherwise: true
      run: '{{ command.replace(typed, typed | sub(''^\\./|\\.(class|java)$'', '''') | replace(''/'', ''.'')) }}'
  examples:
    - command: java Main.class
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class Main.class
      fix: java Main
    - command: java a.jar
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class a.jar
      fix: java -jar a.jar
    - command: java out/com/x/Main.class
      source: captured, OpenJDK 17
      output: 'Error: Could not find or load main class out.com.x.Main.class'
      fix: java -cp out com.x.Main
    - command: java Mian.java
      source: documented, OpenJDK 17.0.15 source
      output: 'Error: Could not find or load main class Mian.java'
      files: { Main.java: '' }
      fix: java Main.java

- id: jvm/class-needs-package-name
  when:
    output: 'NoClassDefFoundError: (?<one>[\w/]+) \(wrong name: (?<two>[\w/]+)\)'
    program: java
  let:
    typed: output | capture('load main class (\\S+)')
    real: two if one == (typed or one) | replace('.', '/') else one
    found: find_down(real ~ '.class') | first or glob('target/classes/' ~ real ~ '.class') | first
    given: command.value('-cp', '-classpath')
    depth: real | split('/') | length - 1
    above: (given | sub('/$', '') | sub('/?' ~ (real | dirname) ~ '$', '') or '.') if given is matching((real | dirname) ~ '/?$')
    root: above or (((found | sub('/?' ~ real ~ '\\.class$', '')) or '.') if found else (['..'] * depth) | join('/'))
  beats: jvm/main-class-missing
  cause: The class is really called {{ real | replace('/', '.') }}.
  fixes:
    - run: '{{ (command.drop_option(''-cp'', ''-classpath'') or command).replace(typed or one, ''-cp'', root or ''.'', real | replace(''/'', ''.'')) }}'
  examples:
    - command: java A
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class A
        Caused by: java.lang.NoClassDefFoundError: A (wrong name: com/x/A)
      fix: java -cp ../.. com.x.A
    - command: java -cp bin/com/x Main
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class Main
        Caused by: java.lang.NoClassDefFoundError: Main (wrong name: com/x/Main)
      fix: java -cp bin com.x.Main

- id: jvm/main-class-missing
  when:
    output: '^Error: Could not find or load main class (?<name>[\w.$/]+)$'
    unless:
      - GradleWrapperMain|MavenWrapperMain
  let:
    relative_file: name | replace('.', '/')
    compiled: find_down(relative_file ~ '.class') | first or glob('target/classes/' ~ relative_file ~ '.class') | first or glob('build/classes/*/main/' ~ relative_file ~ '.class') | first
    source: find_down(relative_file ~ '.java') | first
    root: (compiled | sub('/?' ~ (relative_file | escape_regex) ~ '\\.class$', '')) or '.'
    given: command.value('-cp', '-classpath', '--class-path')
    meant: closest(name, find_down('*.class') | map('basename') | map('stem') | list)
    package: read(source) | capture('(?m)^\\s*package ([\\w.]+)') if source and '.' not in name
    classes: (root | sub('/?' ~ (package | replace('.', '/')) ~ '$', '')) or '.'
  cause: '{{ name }} is not on the class path.'
  fixes:
    - run: '{{ command.replace(given, given | replace('';'', '':'')) }}'
      if: given is matching(';')
    - run: '{{ command.drop_option(''-cp'', ''-classpath'').insert(''-cp'', given) }}'
      if: given and command.args[0] == name
      otherwise: true
    - run: '{{ (command if given else command.insert(''-cp'', classes)).replace(name, package ~ ''.'' ~ name) }}'
      if: package and compiled and command.name == 'java'
      otherwise: true
    - if: compiled and command.name == 'java'
      run: '{{ command.replace(given, given ~ '':'' ~ root) if given else command.insert(''-cp'', root) }}'
      otherwise: true
    - if: source == relative_file ~ '.java' and not given
      otherwise: true
      run: javac {{ source }} && {{ command }}
    - if: source and command.name == 'java' and given is not matching('[:*]|jar$')
      otherwise: true
      run: javac -d {{ given or 'out' }} -sourcepath {{ source | sub('/?' ~ relative_file ~ '\\.java$', '') or '.' }} {{ source }} && {{ command if given else command.insert('-cp', 'out') }}
    - otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - otherwise: true
      advice: 'Compile it first, then give its full package name and the folder of classes: java -cp <folder> <package>.{{ name | split(''.'') | last }}.'
  examples:
    - &main-class-missing
      command: java Main
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class Main
      files:
        Main.java: ''
      fix: javac Main.java && java Main
    - command: java Main
      source: captured, OpenJDK 17
      output: |
        Error: Could not find or load main class Main
      files:
        out/Main.class: ''
      fix: java -cp out Main
    - command: java -cp out Main
      source: captured, OpenJDK 17
      output: 'Error: Could not find or load main class Main'
      files:
        src/com/x/Main.java: |
          package com.x;
        out/com/x/Main.class: ''
      fix: java -cp out com.x.Main
    - command: java Main -cp out
      source: captured, OpenJDK 17
      output: 'Error: Could not find or load main class Main'
      fix: java -cp out Main
    - { <<: *main-class-missing, command: java -cp 'lib;out' Main, files: {}, fix: java -cp lib:out Main }
    - { <<: *main-class-missing, files: { src/Main.java: '' }, fix: javac -d out -sourcepath src src/Main.java && java -cp out Main }
    - { <<: *main-class-missing, files: { Mian.class: '' }, fix: java Mian }
    - { <<: *main-class-missing, files: {}, fix: 'Compile it first, then give its full' }
  near_misses:
    - command: ./gradlew build
      output: 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'

- id: jvm/library-not-on-class-path
  when:
    output:
      - '^Exception in thread "main" java\.lang\.NoClassDefFoundError: (?<name>[\w/$]+)$'
      - '^Error: Unable to initialize main class \S+\nCaused by: java\.lang\.NoClassDefFoundError: (?<name>[\w/$]+)'
    program: java
  let:
    jar: find_down('*.jar') | reject('eq', command.value('-jar')) | first
    given: command.value('-cp', '-classpath')
  rank: general
  cause: '{{ name | replace(''/'', ''.'') }} is not on the class path at run time.'
  fixes:
    - if: jar and not command.has('-jar')
      run: '{{ command.option(''-cp'', (given or ''.'') ~ '':'' ~ ((jar | dirname) or ''.'') ~ ''/*'') if given else command.insert(''-cp'', ''.:'' ~ ((jar | dirname) or ''.'') ~ ''/*'') }}'
    - if: command.has('-jar')
      otherwise: true
      advice: '-jar ignores -cp: build a jar with its dependencies (Maven Shade, Gradle Shadow), or run java -cp ''app.jar:lib/*'' <main class>.'
    - otherwise: true
      advice: 'Add the jar that has it to the class path: java -cp ''.:lib/*'' ….'
  examples:
    - &library-not-on-class-path
      command: java Main
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.lang.NoClassDefFoundError: com/google/gson/Gson
      files:
        lib/gson.jar: ''
      fix: java -cp '.:lib/*' Main
    - { <<: *library-not-on-class-path, command: java -jar app.jar, fix: '-jar ignores -cp: build a jar with its dependencies' }
    - command: java A
      source: captured, OpenJDK 17
      output: |
        Error: Unable to initialize main class A
        Caused by: java.lang.NoClassDefFoundError: B
      fix: Add the jar that has it to the class

- id: jvm/jar-has-no-main
  when:
    output: ^no main manifest attribute, in (?<jar>.+)
  let:
    source: (find_down('Main.class') or find_down('Main.java') or find_down('App.java') or (glob('*.class') if glob('*.class') | length == 1 else glob('*.java'))) | only
    package: read((source | stem) ~ '.java') | capture('(?m)^package ([\\w.]+)')
    class: (package ~ '.' if package else '') ~ (source | basename | stem)
  cause: The manifest of {{ jar | basename }} names no Main-Class.
  fixes:
    - if: '''-plain'' in jar'
      run: '{{ command.replace(jar, jar | replace(''-plain'', '''')) }}'
    - if: '''spring-boot'' in read(''pom.xml'')'
      otherwise: true
      run: mvn package spring-boot:repackage && {{ command }}
    - otherwise: true
      run: '{{ command.replace(''-jar'', ''-cp'').after(jar, class or ''<main-class>'') }}'
    - advice: Set Main-Class in the manifest (mainClass in the Maven or Gradle build).
  examples:
    - &jar-has-no-main
      command: java -jar a.jar
      source: captured, OpenJDK 17
      output: |
        no main manifest attribute, in a.jar
      files:
        Main.java: ''
      fix: java -cp a.jar Main
      later_fixes: [Set Main-Class in the manifest (mainClass in the Maven or Gradle]
    - <<: *jar-has-no-main
      command: java -jar a-plain.jar
      source: documented, OpenJDK 17.0.15 source
      output: no main manifest attribute, in a-plain.jar
      fix: java -jar a.jar
      later_fixes: [Set Main-Class in the manifest (mainClass in the Maven or Gradle]
    - <<: *jar-has-no-main
      files: { pom.xml: <artifactId>spring-boot-starter-parent</artifactId> }
      fix: mvn package spring-boot:repackage && java -jar a.jar
      later_fixes: [Set Main-Class in the manifest (mainClass in the Maven or Gradle]

- id: jvm/jar-missing
  when:
    output: '^Error: Unable to access jarfile (?<jar>.+)'
    unless:
      - -wrapper\.jar
  let:
    meant: closest_path(jar) or (find_down(jar | basename) | first) or ((glob('target/*.jar') + glob('build/libs/*.jar') + glob('*.jar')) | reject('matching', '-(plain|sources|javadoc)\\.jar|original-') | only)
  cause: There is no {{ jar }}.
  fixes:
    - run: '{{ command.replace(jar, meant) }}'
    - if: exists('pom.xml') or jar is matching('^(\\./)?target/')
      otherwise: true
      run: '{{ project.wrapper(''maven'') or ''mvn'' }} package && {{ command }}'
    - if: '''build/libs'' in jar'
      otherwise: true
      run: '{{ project.wrapper(''gradle'') or ''gradle'' }} build && {{ command }}'
  examples:
    - &jar-missing
      command: java -jar b.jar
      source: captured, OpenJDK 17
      output: |
        Error: Unable to access jarfile b.jar
      files:
        target/app-1.0.jar: ''
      fix: java -jar target/app-1.0.jar
    - { <<: *jar-missing, files: { pom.xml: '' }, fix: mvn package && java -jar b.jar }
    - <<: *jar-missing
      command: java -jar build/libs/b.jar
      source: documented, OpenJDK 17.0.15 source
      output: 'Error: Unable to access jarfile build/libs/b.jar'
      files: {}
      fix: gradle build && java -jar build/libs/b.jar
  near_misses:
    - command: ./gradlew build
      output: 'Error: Unable to access jarfile /home/dev/app/gradle/wrapper/gradle-wrapper.jar'

- id: jvm/jar-corrupt
  when:
    output: '^Error: Invalid or corrupt jarfile (?<jar>.+)'
  cause: '{{ jar }} is not a valid jar.'
  fixes:
    - if: jar is matching('\\.java$')
      run: '{{ command.drop(''-jar'') }}'
    - if: jar is matching('\\.class$')
      otherwise: true
      run: '{{ command.drop(''-jar'').replace(jar, jar | stem) }}'
    - if: file_type(jar) == 'lfs-pointer'
      otherwise: true
      run: git lfs pull && {{ command }}
    - otherwise: true
      advice: Download or build it again; with curl, pass -L so that you get the file and not a redirect page.
  examples:
    - command: java -jar B.java
      source: captured, OpenJDK 17
      output: |
        Error: Invalid or corrupt jarfile B.java
      fix: java B.java
    - command: java -jar A.class
      source: captured, OpenJDK 17
      output: 'Error: Invalid or corrupt jarfile A.class'
      fix: java A
    - &jar-corrupt
      command: java -jar a.jar
      source: documented, OpenJDK 17.0.15 source
      output: 'Error: Invalid or corrupt jarfile a.jar'
      fix: Download or build it again; with curl
    - <<: *jar-corrupt
      files: { a.jar: "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n" }
      programs: [git-lfs]
      fix: git lfs pull && java -jar a.jar

- id: jvm/shaded-jar-signature
  when:
    output: 'SecurityException: Invalid signature file digest for Manifest main attributes'
  cause: The merged jar still holds the signatures of a dependency.
  fixes:
    - advice: If you merged this jar, exclude META-INF/*.SF, *.DSA and *.RSA when building it (zip -d removes them). If you downloaded it, it has been altered.
  examples:
    - command: java -jar a.jar
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.SecurityException: Invalid signature file digest for Manifest main attributes
      fix: exclude META-INF/*.SF

- id: jvm/vm-option-unknown
  when:
    output:
      - ^Unrecognized VM option '(?<name>[^']+)'
      - '^Unrecognized option: (?<option>\S+)'
    also:
      - Could not create the Java Virtual Machine
  let:
    typed: command.args | select('matching', '^(-XX:[+-]?)?' ~ ((name or option) | escape_regex) ~ '$') | first
  cause: This Java has no option {{ name or option }}.
  fixes:
    - if: option in ['-v', '-V', '--version', '--v']
      run: '{{ command.replace(option, ''-version'') }}'
    - if: option is matching('^--(add-|enable-|module)')
      otherwise: true
      advice: 'It needs Java 9 or later: point JAVA_HOME at a newer JDK.'
    - otherwise: true
      run: '{{ command.drop(typed) }}'
    - if: '''MaxPermSize'' in read(''gradle.properties'')'
      otherwise: true
      run: perl -pi{{ backup('gradle.properties') }} -e 's/ ?-XX:MaxPermSize=\w+//' gradle.properties && {{ command }}
    - otherwise: true
      advice: Remove it from JAVA_OPTS, JAVA_TOOL_OPTIONS, MAVEN_OPTS, org.gradle.jvmargs or the start script.
  examples:
    - &vm-option-unknown
      command: java -XX:+UseConcMarkSweepGC Main
      source: captured, OpenJDK 17
      output: |
        Unrecognized VM option 'UseConcMarkSweepGC'
        Error: Could not create the Java Virtual Machine.
      fix: java Main
    - command: java -v
      source: captured, OpenJDK 17
      output: |
        Unrecognized option: -v
        Error: Could not create the Java Virtual Machine.
      fix: java -version
    - command: java --add-foo A
      source: captured, OpenJDK 17
      output: |
        Unrecognized option: --add-foo
        Error: Could not create the Java Virtual Machine.
      fix: 'It needs Java 9 or later: point'
    - command: ./gradlew build
      source: captured, OpenJDK 17
      output: |
        Unrecognized VM option 'MaxPermSize=1g'
        Error: Could not create the Java Virtual Machine.
      files: { gradle.properties: "org.gradle.jvmargs=-XX:MaxPermSize=1g\n" }
      fix: perl -pi.bak -e 's/ ?-XX:MaxPermSize=\w+//' gradle.properties && ./gradlew build
    - { <<: *vm-option-unknown, command: ./start.sh, fix: 'Remove it from JAVA_OPTS, JAVA_TOOL_OPTIONS, MAVEN_OPTS, org.gradle.jvmargs' }

- id: jvm/package-not-opened
  when:
    output: module (?<module>[\w.]+) does not "opens (?<package>[\w.]+)" to unnamed module
  let:
    option: '''--add-opens='' ~ module ~ ''/'' ~ package ~ ''=ALL-UNNAMED'''
  cause: Java 16 and later block this library's reflection into {{ package }}.
  fixes:
    - if: command.name == 'java'
      run: '{{ command.insert(''--add-opens='' ~ module ~ ''/'' ~ package ~ ''=ALL-UNNAMED'') }}'
    - if: "'JAVA_TOOL_OPTIONS=' not in command.text"
      otherwise: true
      run: "{{ command.env('JAVA_TOOL_OPTIONS', [env('JAVA_TOOL_OPTIONS'), option] | select | join(' ')) }}"
    - otherwise: true
      advice: Add {{ option }} to your JAVA_TOOL_OPTIONS, or upgrade the library.
  examples:
    - &package-not-opened
      command: java -jar a.jar
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not "opens java.lang" to unnamed module @69eee410
      fix: java --add-opens=java.base/java.lang=ALL-UNNAMED -jar a.jar
    - { <<: *package-not-opened, command: mvn test, fix: JAVA_TOOL_OPTIONS=--add-opens=java.base/java.lang=ALL-UNNAMED mvn test }
    - <<: *package-not-opened
      command: JAVA_TOOL_OPTIONS=-Xmx1g mvn test
      fix: Add --add-opens=java.base/java.lang=ALL-UNNAMED to your JAVA_TOOL_OPTIONS, or upgrade

- id: jvm/javafx-missing
  when:
    output:
      - '^Error: JavaFX runtime components are missing'
      - 'FindException: Module javafx\.\w+ not found'
      - '(?:error:|\]) package javafx\.\w+ does not exist'
  beats: jvm/package-not-on-class-path
  cause: JavaFX is not part of the JDK.
  fixes:
    - if: '''javafx-maven-plugin'' in read(''pom.xml'')'
      run: mvn javafx:run
    - advice: Install OpenJFX, and pass --module-path <javafx-sdk>/lib --add-modules javafx.controls,javafx.fxml.
  examples:
    - command: java --add-modules javafx.controls Main
      source: captured, OpenJDK 17
      output: |
        java.lang.module.FindException: Module javafx.controls not found
      fix: --module-path
    - command: java -jar a.jar
      source: documented, OpenJDK 17.0.15 source
      output: 'Error: JavaFX runtime components are missing, and are required to run this application'
      files: { pom.xml: <artifactId>javafx-maven-plugin</artifactId> }
      fix: mvn javafx:run
    - command: javac F.java
      source: captured, OpenJDK 17
      output: 'F.java:1: error: package javafx.stage does not exist'
      fix: Install OpenJFX, and pass --module-path <javafx-sdk>/lib --add-modules

- id: jvm/java-ee-removed
  when:
    output:
      - '(?:NoClassDefFoundError|ClassNotFoundException): javax[./](?:xml[./](?:bind|ws)|activation)'
      - package javax\.xml\.(?:bind|ws)\S* does not exist
  beats: [jvm/library-not-on-class-path, jvm/package-not-on-class-path]
  cause: Java 11 removed JAXB and the other Java EE modules.
  fixes:
    - if: command.name in ['sdkmanager', 'avdmanager'] or output is matching('com\\.android\\.(sdklib|repository)')
      advice: Install the newer Android cmdline-tools and use cmdline-tools/latest/bin/sdkmanager; the one in tools/ needs Java 8.
    - otherwise: true
      advice: Add the dependencies javax.xml.bind:jaxb-api:2.3.1 and org.glassfish.jaxb:jaxb-runtime, or run on Java 8.
  examples:
    - &java-ee-removed
      command: java -jar a.jar
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.lang.NoClassDefFoundError: javax/xml/bind/JAXBException
      fix: jaxb-api
    - command: javac F.java
      source: captured, OpenJDK 17
      output: 'F.java:1: error: package javax.xml.bind does not exist'
      fix: Add the dependencies javax.xml.bind:jaxb-api:2.3.1 and org.glassfish.jaxb:jaxb-runtime, or run
    - { <<: *java-ee-removed, command: sdkmanager --list, fix: Install the newer Android cmdline-tools and use }

- id: jvm/no-display
  when:
    output:
      - java\.awt\.HeadlessException
      - Can't connect to X11 window server using
      - 'UnsatisfiedLinkError: .*libawt_xawt\.so'
  cause: Java cannot open a window here.
  fixes:
    - if: output is matching('libawt_xawt|no headful library')
      run: '{{ install(apt=''default-jre'', dnf=''java-latest-openjdk'') }} && {{ command }}'
    - otherwise: true
      run: '{{ command.prefix(''xvfb-run'') }}'
      advice: Its windows will not be visible.
    - if: output is not matching('libawt_xawt|no headful library')
      advice: Set DISPLAY; code that needs no window can run with -Djava.awt.headless=true.
  examples:
    - command: java -jar a.jar
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.awt.HeadlessException:
      fix: xvfb-run java -jar a.jar
      later_fixes: [Set DISPLAY; code that needs no window]
    - command: java W
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.awt.AWTError: Can''t connect to X11 window server using '':77'' as the value of the DISPLAY variable.'
      fix: xvfb-run java W
    - command: java W
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.lang.UnsatisfiedLinkError: Can''t load library: /usr/lib/jvm/jre/lib/libawt_xawt.so'
      fix: sudo apt install default-jre && java W

- id: jvm/native-library-missing
  when:
    output: 'UnsatisfiedLinkError: no (?<name>[\w.-]+) in java\.library\.path'
  let:
    found: (find_down('lib' ~ name ~ '.so') + find_down('lib' ~ name ~ '.dylib')) | first
  cause: The native library lib{{ name }} is not on java.library.path.
  fixes:
    - if: found and command.name == 'java'
      run: '{{ command.insert(''-Djava.library.path='' ~ ((found | dirname) or ''.'')) }}'
    - otherwise: true
      advice: Pass -Djava.library.path=<folder that has lib{{ name }}.so or .dylib>.
  examples:
    - &native-library-missing
      command: java Main
      source: captured, OpenJDK 17
      output: |
        Exception in thread "main" java.lang.UnsatisfiedLinkError: no hello in java.library.path: /usr/java/packages/lib:/usr/lib/jni:/lib:/usr/lib
      files:
        libhello.so: ''
      fix: java -Djava.library.path=. Main
    - { <<: *native-library-missing, files: {}, fix: Pass -Djava.library.path=<folder that has libhello.so or .dylib> }

- id: jvm/agent-missing
  when:
    output: '^Error opening zip file or JAR manifest missing : (?<jar>.+)'
  cause: The -javaagent jar {{ jar }} is missing or damaged.
  fixes:
    - advice: Correct the -javaagent path, on the command line or in JAVA_TOOL_OPTIONS, or download the jar again.
  examples:
    - command: java -javaagent:x.jar Main
      source: captured, OpenJDK 17
      output: |
        Error opening zip file or JAR manifest missing : x.jar
      fix: -javaagent

- id: jvm/security-manager-removed
  when:
    output: 'UnsupportedOperationException: (?:The Security Manager is deprecated|getSubject is (?:supported only if a security manager|not supported))'
  cause: This program uses the Security Manager, which new Java versions turn off.
  fixes:
    - advice: Point JAVA_HOME at JDK 17, or upgrade the program; up to Java 23, -Djava.security.manager=allow works too.
  examples:
    - command: sbt
      source: documented, OpenJDK 17.0.21 source
      output: |
        java.lang.UnsupportedOperationException: The Security Manager is deprecated and will be removed in a future release
      fix: JDK 17

- id: jvm/run-without-java
  when:
    output: '(?:\.(?:jar|class|java): (?:Permission denied|cannot execute binary file.*)|(?:permission denied|exec format error): \S+\.(?:jar|class|java))$'
    exit: 126
    if: command.path is matching('\\.(?:jar|class|java)$')
  beats: [shell/not-executable, shell/wrong-binary-format]
  cause: '{{ command.path | basename }} is run by java, and not by the shell.'
  fixes:
    - if: command.path is endingwith('.jar')
      run: "{{ command.prefix('java', '-jar') }}"
    - if: command.path is endingwith('.java')
      run: "{{ command.prefix('java') }}"
    - if: command.path is matching('^\\./\\w+\\.class$')
      run: "{{ command.program('java', command.path | basename | stem) }}"
  examples:
    - &run-without-java
      command: ./a.jar
      exit: 126
      source: captured, bash 5.2
      output: 'bash: ./a.jar: Permission denied'
      files: { a.jar: '' }
      programs: [java]
      fix: java -jar ./a.jar
    - <<: *run-without-java
      command: ./Hello.java
      output: 'bash: ./Hello.java: Permission denied'
      files: { Hello.java: '' }
      fix: java ./Hello.java
    - <<: *run-without-java
      command: ./Hello.class
      output: 'bash: ./Hello.class: Permission denied'
      files: { Hello.class: '' }
      fix: java Hello
