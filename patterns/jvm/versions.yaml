- id: jvm/runtime-too-old
  when:
    output:
      - compiled by a more recent version of the Java Runtime \(class file version (?<major>\d+)
      - Unsupported major\.minor version (?<major>\d+)
      - class file has wrong version (?<major>\d+)\.0, should be
  let:
    version: (major | int - 44) | string
    installed: (glob('/usr/lib/jvm/*-' ~ version ~ '-*') + glob('/Library/Java/JavaVirtualMachines/*' ~ version ~ '*/Contents/Home')) | first
  rank: root
  cause: The code was compiled for Java {{ version }}, and an older Java is in use.
  fixes:
    - run: env JAVA_HOME={{ installed }} PATH={{ installed ~ '/bin' }}:"$PATH" {{ command }}
    - otherwise: true
      run: '{{ switch_version(''java'', version) }} && {{ command }}'
    # Debian packages a single version, and a JAVA_HOME would go on naming the old one.
    - if: version in ['11', '17', '21'] and machine.distro != 'debian' and not env('JAVA_HOME') and command.name in ['java', 'mvn', 'mvnw', 'gradle', 'gradlew']
      otherwise: true
      run: "{{ install(apt='openjdk-' ~ version ~ '-jdk', apk='openjdk' ~ version) }} && {{ command }}"
    - advice: Install JDK {{ version }} or later (in an image, a newer base) and point JAVA_HOME and PATH at it, or recompile with a lower --release.
  examples:
    - &runtime-too-old
      command: java -jar a.jar
      source: documented, OpenJDK 17.0.21 source
      output: |
        Exception in thread "main" java.lang.UnsupportedClassVersionError: Main has been compiled by a more recent version of the Java Runtime (class file version 65.0), this version of the Java Runtime only recognizes class file versions up to 61.0
      fix: JDK 21
    - command: java -jar a.jar
      source: documented, Nukkit/Nukkit#771
      output: 'Exception in thread "main" java.lang.UnsupportedClassVersionError: app/Main : Unsupported major.minor version 52.0'
      files: { /usr/lib/jvm/java-8-openjdk-amd64/bin/javac*: '' }
      fix: env JAVA_HOME=/usr/lib/jvm/java-8-openjdk-amd64 PATH=/usr/lib/jvm/java-8-openjdk-amd64/bin:"$PATH" java -jar a.jar
    - command: mvn verify
      source: documented, as printed in google/auto
      output: '    class file has wrong version 55.0, should be 52.0'
      programs: [mise]
      fix: mise use java@11 && mvn verify
    - { <<: *runtime-too-old, files: {}, programs: [], machine: [alpine], fix: sudo apk add openjdk21 && java -jar a.jar }

- id: jvm/jdk-too-old
  when:
    output:
      - (?:invalid (?:target|source) release:|release version) (?:1\.)?(?<version>[89]|[1-9]\d)\b
      - Android Gradle plugin requires Java (?<version>\d+) to run
      - (?:Gradle requires JVM|Dependency requires at least JVM runtime version) (?<version>\d+)
      - Detected JDK [Vv]ersion:? .* not in the allowed range \[(?<version>\d\d)
  let:
    installed: (glob('/usr/lib/jvm/*-' ~ version ~ '-*') + glob('/Library/Java/JavaVirtualMachines/*' ~ version ~ '*/Contents/Home')) | first
  rank: root
  cause: The build needs JDK {{ version }}, and runs on an older one.
  fixes:
    - if: command.name == 'javac'
      run: '{{ command.drop_option(''--release'', ''-source'', ''-target'') }}'
      advice: That compiles for the JDK you have.
    - run: "{{ command.env('JAVA_HOME', installed) }}"
    - otherwise: true
      run: '{{ switch_version(''java'', version) }} && {{ command }}'
    # Debian packages a single version, and a JAVA_HOME would go on naming the old one.
    - if: version in ['11', '17', '21'] and machine.distro != 'debian' and not env('JAVA_HOME') and command.name in ['java', 'mvn', 'mvnw', 'gradle', 'gradlew']
      otherwise: true
      run: "{{ install(apt='openjdk-' ~ version ~ '-jdk', apk='openjdk' ~ version) }} && {{ command }}"
    - advice: Install JDK {{ version }} (in an image, a newer base) and point JAVA_HOME at it, or lower the Java version in the build file.
  examples:
    - &jdk-too-old
      command: mvn package
      source: documented, OpenJDK 17.0.21 source
      output: |
        [ERROR] Fatal error compiling: error: invalid target release: 21 -> [Help 1]
      fix: JDK 21
    - <<: *jdk-too-old
      command: javac --release 21 A.java
      source: documented, OpenJDK 17.0.15 source
      output: 'error: release version 21 not supported'
      fix: javac A.java
    - command: ./gradlew build
      source: documented, streetcomplete/StreetComplete#5281
      output: '   > Android Gradle plugin requires Java 17 to run. You are currently using Java 11.'
      files: { /usr/lib/jvm/java-17-openjdk-amd64/bin/javac*: '' }
      fix: JAVA_HOME=/usr/lib/jvm/java-17-openjdk-amd64 ./gradlew build
    - command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: Gradle requires JVM 17 or later to run. You are currently using JVM 11.
      programs: [mise]
      fix: mise use java@17 && ./gradlew build
    - command: mvn verify
      source: documented, maven-enforcer 3.1.0 source
      output: 'Detected JDK Version: 11.0.2 is not in the allowed range [17,).'
      fix: Install JDK 17 (in an image, a newer base)
    - { <<: *jdk-too-old, files: {}, programs: [], machine: [alpine], fix: sudo apk add openjdk21 && mvn package }

- id: jvm/jdk-too-new
  when:
    output:
      - Unsupported class file major version (?<major>\d+)
      - Could not initialize class org\.codehaus\.groovy\.(?:vmplugin\.v7\.Java7|reflection\.ReflectionCache|runtime\.InvokerHelper)
      - Could not determine java version from '
  let:
    version: major | int - 44 if major
    older: '''8'' if not version else ''11'' if version and version <= 17 else ''17'''
    installed: (glob('/usr/lib/jvm/*-' ~ older ~ '-*') + glob('/Library/Java/JavaVirtualMachines/*' ~ older ~ '*/Contents/Home')) | first
  rank: root
  cause: Gradle or a build plugin is too old for {{ 'Java ' ~ version if version else 'this Java' }}.
  fixes:
    - run: "{{ command.env('JAVA_HOME', installed) }}"
    - advice: Point JAVA_HOME at an older JDK such as {{ older }}, or upgrade Gradle (distributionUrl in gradle-wrapper.properties) or the plugin.
  examples:
    - command: ./gradlew build
      source: documented, OpenJDK 17.0.21 source
      output: |
        BUG! exception in phase 'semantic analysis' in source unit '_BuildScript_' Unsupported class file major version 65
      fix: older JDK
    - command: ./gradlew build
      source: documented, koma-im/continuum-desktop#11
      output: 'java.lang.NoClassDefFoundError: Could not initialize class org.codehaus.groovy.vmplugin.v7.Java7'
      files: { /usr/lib/jvm/java-8-openjdk-amd64/bin/javac*: '' }
      fix: JAVA_HOME=/usr/lib/jvm/java-8-openjdk-amd64 ./gradlew build
    - command: ./gradlew build
      source: documented, Gradle 4.4.1 source
      output: Could not determine java version from '11.0.2'.
      fix: Point JAVA_HOME at an older JDK such

- id: jvm/lombok-too-old
  when:
    output:
      - JCTree\$JCImport does not have member field|NoSuchFieldError:? .*\bqualid\b
      - class lombok\.javac\.apt\.LombokProcessor .*cannot access class
      - 'com\.sun\.tools\.javac\.code\.TypeTag :: UNKNOWN'
  rank: root
  cause: Lombok is too old for this JDK.
  fixes:
    - advice: Upgrade Lombok (1.18.30 for JDK 21, 1.18.42 for JDK 25), or build with JDK 17.
  examples:
    - command: javac -proc:full -cp lombok.jar L.java
      source: captured, Lombok 1.18.24 on Temurin 25
      output: |
        java.lang.ExceptionInInitializerError
        Caused by: java.lang.NoSuchFieldException: com.sun.tools.javac.code.TypeTag :: UNKNOWN
      fix: Upgrade Lombok
    - command: mvn package
      source: documented, projectlombok/lombok#530
      output: "java.lang.NoSuchFieldError: Class com.sun.tools.javac.tree.JCTree$JCImport does not have member field 'com.sun.tools.javac.tree.JCTree qualid'"
      fix: Upgrade Lombok (1.18.30 for JDK 21, 1.18.42 for JDK 25)
    - command: mvn package
      source: documented, dromara/CloudEon#124
      output: class lombok.javac.apt.LombokProcessor (in unnamed module @0x1f) cannot access class com.sun.tools.javac.processing.JavacProcessingEnvironment (in module jdk.compiler)
      fix: Upgrade Lombok (1.18.30 for JDK 21, 1.18.42 for JDK 25)

- id: jvm/byte-buddy-too-old
  when:
    output: Java \d+ \(\d+\) is not supported by the current version of Byte Buddy
  rank: root
  cause: Byte Buddy, which Mockito uses, is too old for this JDK.
  fixes:
    - if: "'JAVA_TOOL_OPTIONS=' not in command.text"
      run: "{{ command.env('JAVA_TOOL_OPTIONS', [env('JAVA_TOOL_OPTIONS'), '-Dnet.bytebuddy.experimental=true'] | select | join(' ')) }}"
    - advice: Upgrade Mockito and Byte Buddy; until then, -Dnet.bytebuddy.experimental=true lets it run.
  examples:
    - command: mvn test
      source: captured, Byte Buddy 1.12 on Temurin 25
      output: |
        Exception in thread "main" java.lang.IllegalArgumentException: Java 25 (69) is not supported by the current version of Byte Buddy which officially supports Java 20 (64)
      fix: JAVA_TOOL_OPTIONS=-Dnet.bytebuddy.experimental=true mvn test
      later_fixes: [Upgrade Mockito and Byte Buddy; until then]
    - command: mvn test
      source: captured, Byte Buddy 1.12 on Temurin 25
      output: |
        Exception in thread "main" java.lang.IllegalArgumentException: Java 25 (69) is not supported by the current version of Byte Buddy which officially supports Java 20 (64)
      env:
        JAVA_TOOL_OPTIONS: -Xmx2g
      fix: JAVA_TOOL_OPTIONS='-Xmx2g -Dnet.bytebuddy.experimental=true' mvn test

- id: jvm/jre-without-compiler
  when:
    output:
      - No compiler is provided in this environment\. Perhaps you are running on a JRE
      - Could not find tools\.jar|Unable to locate tools\.jar
      - 'does not provide the required capabilities: \[JAVA_COMPILER\]'
      - Module jdk\.compiler not in boot Layer
  cause: The Java in use is a JRE, which has no compiler.
  fixes:
    - run: "{{ command.env('JAVA_HOME', glob('/usr/lib/jvm/*/bin/javac') | last | dirname | dirname) }}"
    - otherwise: true
      run: '{{ install(''default-jdk'') }} && {{ command }}'
      advice: Then point JAVA_HOME at the JDK.
  examples:
    - command: mvn compile
      source: documented, plexus-compiler 2.12.1 source
      output: |
        [ERROR] No compiler is provided in this environment. Perhaps you are running on a JRE rather than a JDK?
      fix: sudo apt install default-jdk && mvn compile
    - command: gradle build
      source: documented, Gradle 4.4.1 source
      output: '> Could not find tools.jar. Please check that /usr/lib/jvm/jre contains a valid JDK installation.'
      files: { /usr/lib/jvm/java-17-openjdk-amd64/bin/javac*: '' }
      fix: JAVA_HOME=/usr/lib/jvm/java-17-openjdk-amd64 gradle build
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: "> Toolchain installation '/usr/lib/jvm/jre' does not provide the required capabilities: [JAVA_COMPILER]"
      fix: sudo apt install default-jdk && gradle build
    - command: java D.java
      source: captured, OpenJDK 17
      output: 'Exception in thread "main" java.lang.InternalError: Module jdk.compiler not in boot Layer'
      fix: sudo apt install default-jdk && java D.java

- id: jvm/java-missing
  when:
    output:
      - JAVA_HOME is not set and no 'java' command could be found
      - Unable to locate a Java Runtime(?:\.| that supports [^a])|No Java runtime present, requesting install
      - '^(?:Error: |ERROR: )?JAVA_HOME is not set'
      - Java gateway process exited before sending
  cause: No Java is installed, or JAVA_HOME is not set.
  fixes:
    - run: "{{ command.env('JAVA_HOME', (glob('/usr/lib/jvm/*/bin/java') + glob('/opt/homebrew/opt/openjdk*/bin/java')) | last | dirname | dirname) }}"
    - if: machine.macos
      otherwise: true
      run: brew install --cask temurin && {{ command }}
    - otherwise: true
      run: '{{ install(''default-jdk'') }} && {{ command }}'
  examples:
    - command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |
        ERROR: JAVA_HOME is not set and no 'java' command could be found in your PATH.
      fix: sudo apt install default-jdk && ./gradlew build
    - command: java -version
      source: documented, winder/Universal-G-Code-Sender#1475
      output: The operation couldn’t be completed. Unable to locate a Java Runtime that supports (null).
      machine: [macos]
      fix: brew install --cask temurin && java -version
    - command: python job.py
      source: documented, minrk/findspark#37
      output: 'RuntimeError: Java gateway process exited before sending its port number'
      files: { /usr/lib/jvm/java-17-openjdk-amd64/bin/java*: '' }
      fix: JAVA_HOME=/usr/lib/jvm/java-17-openjdk-amd64 python job.py

- id: jvm/java-home-wrong
  when:
    output:
      - JAVA_HOME (?:environment variable )?is not defined correctly
      - JAVA_HOME is set to an invalid directory
  let:
    trimmed: env('JAVA_HOME') | capture('^(.+)/bin(?:/java)?/?$')
  cause: JAVA_HOME does not point to a JDK's top folder.
  fixes:
    - run: export JAVA_HOME={{ trimmed }} && {{ command }}
    - if: machine.macos
      otherwise: true
      run: export JAVA_HOME="$(/usr/libexec/java_home)" && {{ command }}
    - otherwise: true
      run: export JAVA_HOME="$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")" && {{ command }}
      advice: Correct it in your shell's start-up file too.
  examples:
    - command: mvn -v
      source: captured, Maven 3.8
      output: |
        The JAVA_HOME environment variable is not defined correctly,
      env:
        JAVA_HOME: /opt/jdk/bin
      fix: export JAVA_HOME=/opt/jdk && mvn -v
    - &java-home-wrong
      command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: 'ERROR: JAVA_HOME is set to an invalid directory: /opt/jdk'
      fix: export JAVA_HOME="$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")" && ./gradlew build
    - { <<: *java-home-wrong, machine: [macos], fix: export JAVA_HOME="$(/usr/libexec/java_home)" && ./gradlew build }
