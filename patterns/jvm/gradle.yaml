- id: jvm/gradle-task-unknown
  when:
    output: '[Tt]ask ''(?<task>[^'']+)'' (?:not found|is ambiguous) in (?:root )?project'
  let:
    typed: command.operands | select('matching', '(^|:)' ~ (task | escape_regex) ~ '$') | first
    meant: >-
      (output | capture("andidates are: '([^']+)'")) or dictionary('jvm/gradle-task-habits')[task] or closest(task, ['build', 'test', 'clean', 'assemble', 'bootRun', 'assembleDebug', 'assembleRelease'])
  cause: The build has no task {{ task }}.
  fixes:
    - if: meant and meant != task and (meant is not matching('(?i)publish|deploy|upload|uninstall|drop|.clean') or closest(task, [meant]))
      run: '{{ command.replace(typed, typed | replace(task, meant)) }}'
  examples:
    - command: ./gradlew biuld
      source: captured, Gradle 9.3
      output: |
        Task 'biuld' not found in root project 'app'. Some candidates are: 'build'.
      fix: ./gradlew build
  near_misses:
    - command: ./gradlew jacocoReport
      source: documented, Gradle 9.3.1 source
      output: Task 'jacocoReport' not found in root project 'app'.

- id: jvm/no-gradle-build
  when:
    output:
      - Directory '.+' does not contain a Gradle build
      - Project directory '.+' is not part of the build defined by
  cause: This folder is not part of a Gradle build.
  fixes:
    - if: not jvm_may_publish
      run: '{{ command.insert(''-p'', find_down(''settings.gradle*'') | first | dirname) }}'
    - otherwise: true
      advice: Change to the folder that has settings.gradle, include this one there, or run gradle init.
  examples:
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: |
        Directory '/home/dev/app' does not contain a Gradle build.
      files:
        android/settings.gradle: ''
      fix: gradle -p android build
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: Project directory '/home/dev/app' is not part of the build defined by settings file '/home/dev/settings.gradle'.
      fix: Change to the folder that has settings.gradle

- id: jvm/gradle-wrapper-jar-missing
  when:
    output:
      - (?:main class|ClassNotFoundException:) org\.gradle\.wrapper\.GradleWrapperMain
      - (?:Unable to access|Invalid or corrupt) jarfile \S*gradle-wrapper\.jar
  let:
    properties: read('gradle/wrapper/gradle-wrapper.properties')
    version: properties | capture('services\\.gradle\\.org/distributions/gradle-([\\d.]+)-(?:bin|all)')
  cause: gradle/wrapper/gradle-wrapper.jar is missing, often because *.jar is ignored by git.
  fixes:
    # gradle wrapper writes the properties anew, with the public address and its own version unless told otherwise.
    - if: "'Sha256Sum' not in properties"
      run: gradle wrapper --gradle-version {{ version }}{% if '-all.zip' in properties %} --distribution-type all{% endif %} && {{ command }}
    - if: not properties
      run: gradle wrapper && {{ command }}
    - otherwise: true
      advice: Restore the jar from git, or run gradle wrapper --gradle-distribution-url with the distributionUrl of gradle-wrapper.properties.
  examples:
    - command: ./gradlew build
      source: captured, Gradle 9.3
      output: |
        Error: Unable to access jarfile /home/dev/app/gradle/wrapper/gradle-wrapper.jar
      fix: gradle wrapper && ./gradlew build
    - command: ./gradlew build
      source: captured, Gradle 9.3
      output: |
        Error: Unable to access jarfile /home/dev/app/gradle/wrapper/gradle-wrapper.jar
      files:
        gradle/wrapper/gradle-wrapper.properties: distributionUrl=https\://example.com/gradle-8.5-bin.zip
      fix: --gradle-distribution-url
    - command: ./gradlew build
      source: documented, Jimdo/gradle-apt-plugin#7
      output: 'Error: Could not find or load main class org.gradle.wrapper.GradleWrapperMain'
      files: { gradle/wrapper/gradle-wrapper.properties: distributionUrl=https\://services.gradle.org/distributions/gradle-8.5-bin.zip }
      fix: gradle wrapper --gradle-version 8.5 && ./gradlew build

- id: jvm/wrapper-not-here
  when:
    output: '(?:\./(?<name>gradlew|mvnw): No such file or directory|no such file or directory: \./(?<name2>gradlew|mvnw))$'
    if: not exists(script)
  let:
    script: name or name2
  cause: There is no {{ script }} in this folder.
  fixes:
    - if: not jvm_may_publish
      run: cd {{ find_down(script) | first | dirname }} && {{ command }}
    - otherwise: true
      run: cd {{ relative(find_up(script) | dirname) }} && {{ command }}
    - otherwise: true
      run: '{{ command.program(''mvn'' if script == ''mvnw'' else ''gradle'') }}'
  examples:
    - &wrapper-not-here
      command: ./gradlew build
      exit: 127
      source: captured, bash 5.2
      output: |
        bash: ./gradlew: No such file or directory
      files:
        android/gradlew: ''
      fix: cd android && ./gradlew build
    - <<: *wrapper-not-here
      files: { /home/dev/app/.git/: '', /home/dev/app/gradlew*: '', /home/dev/app/src/: '' }
      env: { PWD: /home/dev/app/src }
      fix: cd .. && ./gradlew build
    - { <<: *wrapper-not-here, files: {}, fix: gradle build }

- id: jvm/gradle-too-old
  when:
    output:
      - Minimum supported Gradle version is (?<version>\d[\d.]*\d)
      - supports Gradle (?<version>\d+\.\d+)\+ only
  let:
    file: find_down('gradle/wrapper/gradle-wrapper.properties') | first
  rank: root
  cause: A plugin needs Gradle {{ version }} or later.
  fixes:
    - if: command.name == 'gradle' and exists('gradlew')
      run: '{{ command.program(''./gradlew'') }}'
    - if: "'Sha256Sum' not in read(file)"
      run: perl -pi{{ backup(file) }} -e 's/gradle-[\d.]+-/gradle-{{ version }}-/' {{ file }} && {{ command }}
    - otherwise: true
      advice: Set distributionUrl in gradle/wrapper/gradle-wrapper.properties to gradle-{{ version }}-bin.zip, or upgrade the installed Gradle or its image.
  examples:
    - &gradle-too-old
      command: ./gradlew build
      source: documented, uber-common/android-build-eval#8
      output: |
        Caused by: java.lang.RuntimeException: Minimum supported Gradle version is 6.7.1. Current version is 6.7.
      fix: gradle-6.7.1-bin.zip
    - command: gradle build
      source: documented, as printed in cflint/CFLint
      output: '   > This version of Shadow supports Gradle 5.0+ only. Please upgrade.'
      files: { gradlew*: '' }
      fix: ./gradlew build
    - <<: *gradle-too-old
      files: { gradle/wrapper/gradle-wrapper.properties: distributionUrl=https\://example.com/gradle-6.7-bin.zip }
      fix: perl -pi.bak -e 's/gradle-[\d.]+-/gradle-6.7.1-/' gradle/wrapper/gradle-wrapper.properties && ./gradlew build

- id: jvm/gradle-configuration-removed
  when:
    output:
      - Could not find method (?<old>compile|testCompile|runtime|testRuntime|androidTestCompile|jcenter)\(\) for arguments
      - Configuration with name '(?<old>compile|testCompile|runtime)' not found
      - Plugin with id '(?<old>maven)' not found
  cause: This Gradle no longer has {{ old }}.
  fixes:
    - if: command.name == 'gradle' and exists('gradlew')
      run: "{{ command.program('./gradlew') }}"
    - advice: Replace it with {{ dictionary('jvm/gradle-removed')[old] }} in build.gradle, or use the project's ./gradlew.
  examples:
    - command: gradle build
      source: captured, Gradle 9.3
      output: |
        > Could not find method compile() for arguments [a:b:1] on object
      fix: implementation
    - command: gradle build
      source: documented, Gradle 4.4.1 source
      output: "> Configuration with name 'compile' not found."
      fix: Replace it with implementation in build.gradle, or use
    - command: gradle build
      source: documented, Gradle 4.4.1 source
      output: "> Plugin with id 'maven' not found."
      files: { gradlew*: '' }
      fix: ./gradlew build

- id: jvm/gradle-toolchain-missing
  when:
    output: (?:No matching toolchains found for requested specification|No compatible toolchains found for request \w+|Cannot find a Java installation on your machine).*languageVersion=(?<version>\d+)
  cause: The build asks for JDK {{ version }}, which is not installed.
  fixes:
    # Debian packages a single version.
    - if: version in ['8', '11', '17', '21'] and machine.distro != 'debian'
      run: "{{ install(apt='openjdk-' ~ version ~ '-jdk', apk='openjdk' ~ version, pacman='jdk' ~ version ~ '-openjdk') }} && {{ command }}"
    - advice: Install JDK {{ version }}, or add the org.gradle.toolchains.foojay-resolver-convention plugin to settings.gradle to download it.
  examples:
    - &gradle-toolchain-missing
      command: ./gradlew build
      source: captured, Gradle 9.3
      output: |2
              > Cannot find a Java installation on your machine (Linux 7.3.0 amd64) matching: {languageVersion=21, vendor=any vendor, implementation=vendor-specific, nativeImageCapable=false}.
      fix: JDK 21
    - { <<: *gradle-toolchain-missing, machine: [arch], fix: sudo pacman -S jdk21-openjdk && ./gradlew build }

- id: jvm/gradle-locked
  when:
    output: Timeout waiting to lock .*It is currently in use by another
  cause: Another Gradle process holds the lock.
  fixes:
    - if: command.name is matching('gradle')
      run: '{{ command.with_args(''--stop'').alone() }} && {{ command }}'
      advice: Also stops other builds that use this Gradle.
    - otherwise: true
      advice: Stop the other build or the IDE's daemon with ./gradlew --stop.
  examples:
    - &gradle-locked
      command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |
        > Timeout waiting to lock journal cache (/home/dev/.gradle/caches/journal-1). It is currently in use by another Gradle instance.
      fix: ./gradlew --stop && ./gradlew build
    - { <<: *gradle-locked, command: flutter run, fix: Stop the other build or the IDE's }

- id: jvm/gradle-daemon-died
  when:
    output: Gradle build daemon disappeared unexpectedly
  cause: The Gradle daemon was killed, most often for lack of memory.
  fixes:
    - if: command.name is matching('gradle')
      run: '{{ command.append(''--no-daemon'', ''--max-workers=2'') }}'
      advice: Fit -Xmx in org.gradle.jvmargs to the memory available.
    - otherwise: true
      advice: Fit -Xmx in org.gradle.jvmargs (gradle.properties) to the memory available.
  examples:
    - &gradle-daemon-died
      command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |
        Gradle build daemon disappeared unexpectedly (it may have been killed or may have crashed)
      fix: ./gradlew build --no-daemon --max-workers=2
    - { <<: *gradle-daemon-died, command: flutter run, fix: Fit -Xmx in org.gradle.jvmargs (gradle.properties) to the memory }

- id: jvm/gradle-cache-corrupt
  when:
    output: Could not read workspace metadata from (?<folder>\S+/caches/[^/]+)/
  cause: Gradle's cache is damaged.
  fixes:
    - if: command.name is matching('gradle')
      run: "{{ command.with_args('--stop').alone() }} && {{ move_aside(folder) }} && {{ command }}"
      advice: Also stops other builds that use this Gradle.
  examples:
    - command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |
        > Could not read workspace metadata from /home/dev/.gradle/caches/8.8/transforms/ab/metadata.bin
      files: { /home/dev/.gradle/caches/8.8/: '' }
      fix: ./gradlew --stop && mv ~/.gradle/caches/8.8 ~/.gradle/caches/8.8.bak && ./gradlew build

- id: jvm/gradle-download-corrupt
  when:
    output: '(?:ZipException|Reason): (?:zip END header not found|error in opening zip file|zip file is empty)(?s:.*)org\.gradle\.wrapper'
  cause: The wrapper's download of Gradle was cut short.
  fixes:
    - run: find ~/.gradle/wrapper/dists -name '*.zip' -delete && {{ command }}
  examples:
    - command: ./gradlew build
      source: captured, Gradle 9.3
      output: |
        Could not unzip /home/dev/.gradle/wrapper/dists/gradle-9-bin/949zrpptrejignksn4goa8vfe/gradle-9-bin.zip to /home/dev/.gradle/wrapper/dists/gradle-9-bin/949zrpptrejignksn4goa8vfe.
        Reason: zip END header not found
        	at org.gradle.wrapper.GradleWrapperMain.main(SourceFile:67)
      fix: find ~/.gradle/wrapper/dists -name '*.zip' -delete && ./gradlew build

- id: jvm/gradle-duplicate-entry
  when:
    output: Entry \S+ is a duplicate but no duplicate handling strategy has been set
  cause: Two files have the same path in the archive.
  fixes:
    - advice: Set duplicatesStrategy = DuplicatesStrategy.EXCLUDE on that task.
  examples:
    - command: gradle jar
      source: documented, Gradle 9.3.1 source
      output: |
        > Entry META-INF/LICENSE is a duplicate but no duplicate handling strategy has been set.
      fix: duplicatesStrategy

- id: jvm/gradle-no-tests-matched
  when:
    output: 'No tests found for given includes: \['
  cause: The --tests filter matches no test.
  fixes:
    - advice: Check the name (--tests '*ClassName'), name the module (:app:test), and for JUnit 5 set useJUnitPlatform() in the test task.
  examples:
    - command: gradle test --tests A
      source: documented, Gradle 9.3.1 source
      output: |
        > No tests found for given includes: [A](--tests filter)
      fix: useJUnitPlatform()

- id: jvm/gradle-test-takes-no-filter
  when:
    output: 'Problem configuring task (?<task>\S*:test) from command line\.\s+> Unknown command-line option ''--tests'''
  let:
    typed: command.operands | select('matching', '(?:^|:)test$') | first
    is_android: find_down('AndroidManifest.xml') or output is matching('(?i)android')
  cause: '{{ task }} only gathers other test tasks, and takes no filter.'
  fixes:
    - run: "{{ command.replace(typed, typed ~ 'DebugUnitTest') }}"
      if: is_android
      advice: With product flavours, the task is testFlavourDebugUnitTest.
    - advice: Give --tests to the task of one variant or target, such as testDebugUnitTest on Android or jvmTest in Kotlin Multiplatform.
      otherwise: true
  examples:
    - &gradle-test-takes-no-filter
      command: gradle test --tests FooTest
      source: captured, Gradle 9.3
      output: |
        * What went wrong:
        Problem configuring task :test from command line.
        > Unknown command-line option '--tests'.
      fix: Give --tests to the task of one variant
    - { <<: *gradle-test-takes-no-filter, files: { src/main/AndroidManifest.xml: '' }, fix: gradle testDebugUnitTest --tests FooTest }

- id: jvm/kotlin-too-old
  when:
    output: was compiled with an incompatible version of Kotlin\. The (?:binary version of its metadata|actual metadata version) is (?<version>\d+\.\d+)
  cause: A dependency was built with Kotlin {{ version }}, newer than the project's.
  fixes:
    - advice: Upgrade the Kotlin Gradle plugin (org.jetbrains.kotlin, or kotlin_version) to {{ version }} or later.
  examples:
    - command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |
        e: Module was compiled with an incompatible version of Kotlin. The binary version of its metadata is 1.9.0, expected version is 1.7.1.
      fix: Kotlin Gradle plugin

- id: jvm/kotlin-jvm-target
  when:
    output: Inconsistent JVM.target compatibility detected for tasks '\w+' \((?<version>[\d.]+)\)
  cause: Java and Kotlin are compiled for different JVM versions.
  fixes:
    - advice: 'Give both one version: kotlin { jvmToolchain(17) }, or the same jvmTarget and targetCompatibility in build.gradle.'
  examples:
    - command: ./gradlew build
      source: documented, philipplackner/Runique#12
      output: |
        > Inconsistent JVM-target compatibility detected for tasks 'compileJava' (11) and 'compileKotlin' (21).
      fix: jvmToolchain

- id: jvm/junit-launcher-missing
  when:
    output: Failed to load JUnit Platform|OutputDirectory(?:Provider|Creator) not available; probably due to unaligned versions
  cause: The JUnit launcher is missing from the test class path, or is of another version.
  fixes:
    - advice: Add testRuntimeOnly("org.junit.platform:junit-platform-launcher") to the dependencies.
  examples:
    - command: ./gradlew test
      source: documented, Gradle 9.3.1 source
      output: '> Failed to load JUnit Platform.  Please ensure that all JUnit Platform dependencies are available'
      fix: junit-platform-launcher

- id: jvm/gradle-wrapper-task-twice
  when:
    output: Cannot add task 'wrapper' as a task with that name already exists
  cause: Since Gradle 5 the wrapper task is built in.
  fixes:
    - advice: 'In build.gradle, change task wrapper(type: Wrapper) { to wrapper {.'
  examples:
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: '> Cannot add task ''wrapper'' as a task with that name already exists.'
      fix: change task wrapper
