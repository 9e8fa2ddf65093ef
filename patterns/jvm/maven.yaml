- id: jvm/no-pom
  when:
    output: requires a project to execute but there is no POM in this directory
  cause: There is no pom.xml here.
  fixes:
    - if: not jvm_may_publish
      run: '{{ command.insert(''-f'', find_down(''pom.xml'') | first) }}'
    - otherwise: true
      run: '{{ command.insert(''-f'', relative(find_up(''pom.xml''))) }}'
    - if: glob('build.gradle*')
      otherwise: true
      advice: 'This project builds with Gradle: use ./gradlew build.'
    - otherwise: true
      advice: Change (cd) to the folder that has pom.xml, or name it with -f.
  examples:
    - &no-pom
      command: mvn compile
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/home/dev/app).
      files:
        api/pom.xml: ''
      fix: mvn -f api/pom.xml compile
    - command: mvn deploy
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/home/dev/app).
      files:
        api/pom.xml: ''
      fix: name it with -f
    - <<: *no-pom
      files: { /home/dev/app/.git/: '', /home/dev/app/pom.xml: '', /home/dev/app/src/: '' }
      env: { PWD: /home/dev/app/src }
      fix: mvn -f ../pom.xml compile
    - { <<: *no-pom, files: { build.gradle: '' }, fix: 'This project builds with Gradle: use ./gradlew' }

- id: jvm/no-goal
  when:
    output: ^(?:\[ERROR\] )+No goals have been specified for this build
  cause: Maven needs a phase or goal.
  fixes:
    - run: '{{ command.append(''package'') }}'
  examples:
    - command: mvn
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] No goals have been specified for this build. You must specify a valid lifecycle phase or a goal
      fix: mvn package

- id: jvm/phase-unknown
  when:
    output: ^(?:\[ERROR\] )+Unknown lifecycle phase "(?<phase>[^"]+)"
  let:
    meant: dictionary('jvm/maven-phase-habits')[phase] or (('spring-boot:run' if 'spring-boot' in read('pom.xml') else 'exec:java') if phase == 'run') or closest(phase, ['validate', 'compile', 'test', 'package', 'verify', 'install', 'deploy', 'clean', 'site', 'test-compile'])
  cause: Maven has no phase {{ phase }}.
  fixes:
    - run: '{{ command.replace(phase, meant) }}'
    - if: '''.m2'' in phase'
      otherwise: true
      run: "{{ command.prefix('env', '-u', 'MAVEN_CONFIG') }}"
    - otherwise: true
      advice: Use a phase such as compile, test or package, and quote any -D option that holds spaces.
  examples:
    - command: mvn build
      source: captured, Maven 3.8
      output: |
        [ERROR] Unknown lifecycle phase "build". You must specify a valid lifecycle phase or a goal
      fix: mvn package
    - command: ./mvnw package
      source: captured, Maven 3.8
      output: '[ERROR] Unknown lifecycle phase "/home/dev/.m2". You must specify a valid lifecycle phase or a goal'
      fix: env -u MAVEN_CONFIG ./mvnw package
    - command: mvn pkg
      source: captured, Maven 3.8
      output: '[ERROR] Unknown lifecycle phase "pkg". You must specify a valid lifecycle phase or a goal'
      fix: Use a phase such as compile, test

- id: jvm/plugin-prefix-unknown
  when:
    output: ^(?:\[ERROR\] )+No plugin found for prefix '(?<prefix>[^']+)'
  let:
    typed: command.operands | select('matching', '^' ~ prefix ~ ':') | first
    meant: closest(prefix, ['spring-boot', 'dependency', 'exec', 'versions', 'archetype', 'quarkus', 'jetty', 'javafx'])
    full: dictionary('jvm/maven-plugins')[prefix]
  cause: No plugin for {{ prefix }} is declared in a pom.xml here.
  fixes:
    - if: meant and meant != prefix
      run: '{{ command.replace(typed, typed | replace(prefix, meant)) }}'
    - if: not exists('pom.xml') and not jvm_may_publish
      otherwise: true
      run: '{{ command.insert(''-f'', find_down(''pom.xml'') | first) }}'
    - if: full
      otherwise: true
      run: '{{ command.replace(typed, typed | replace(prefix, full)) }}'
    - otherwise: true
      advice: Run it in the module whose pom.xml has the plugin, or add the plugin under <build><plugins>.
  examples:
    - &plugin-prefix-unknown
      command: mvn spring-boot:run
      source: captured, Maven 3.8
      output: |
        [ERROR] No plugin found for prefix 'spring-boot' in the current project and in the plugin groups
      fix: mvn org.springframework.boot:spring-boot-maven-plugin:run
    - <<: *plugin-prefix-unknown
      command: mvn springboot:run
      source: documented, Maven 3.8.7 source
      output: "[ERROR] No plugin found for prefix 'springboot' in the current project and in the plugin groups"
      fix: mvn spring-boot:run
    - { <<: *plugin-prefix-unknown, files: { api/pom.xml: '' }, fix: mvn -f api/pom.xml spring-boot:run }
    - <<: *plugin-prefix-unknown
      command: mvn flyway:info
      source: documented, Maven 3.8.7 source
      output: "[ERROR] No plugin found for prefix 'flyway' in the current project and in the plugin groups"
      fix: Run it in the module whose pom.xml

- id: jvm/goal-unknown
  when:
    output: ^(?:\[ERROR\] )+Could not find goal '(?<goal>[^']+)' in plugin .* among available goals (?<goals>.+?) ->
  let:
    typed: command.operands | select('matching', ':' ~ goal ~ '$') | first
  cause: The plugin has no goal {{ goal }}.
  fixes:
    - run: '{{ command.replace(typed, typed | sub(''[^:]+$'', closest(goal, goals | split('', '')))) }}'
  examples:
    - command: mvn dependency:tre
      source: captured, Maven 3.8
      output: |
        [ERROR] Could not find goal 'tre' in plugin org.apache.maven.plugins:maven-dependency-plugin:3.5.0 among available goals analyze, copy, get, help, list, resolve, sources, tree, unpack -> [Help 1]
      fix: mvn dependency:tree

- id: jvm/property-without-d
  when:
    output:
      - 'The specified user settings file does not exist: \S*kipTests'
      - 'Unable to parse command line options: Unrecognized option: --skip-?[Tt]ests'
  cause: Properties are set with -D.
  fixes:
    - run: '{{ command.replace(command.args | select(''matching'', ''^--?skip'') | first, ''-DskipTests'') }}'
  examples:
    - command: mvn package -skipTests
      source: captured, Maven 3.8
      output: |
        [ERROR] The specified user settings file does not exist: /home/dev/app/kipTests
      fix: mvn package -DskipTests
    - command: mvn package --skipTests
      source: captured, Maven 3.8
      output: 'Unable to parse command line options: Unrecognized option: --skipTests'
      fix: mvn package -DskipTests

- id: jvm/module-unknown
  when:
    output: '^(?:\[ERROR\] )+Could not find the selected project in the reactor: (?<name>\S+)'
  let:
    modules: find_down('pom.xml') | map('dirname') | list
  cause: The build has no module at {{ name }}.
  fixes:
    - run: '{{ command.replace(name, (modules | select(''matching'', ''/'' ~ name ~ ''$'') | first) or closest(name, modules)) }}'
    - otherwise: true
      advice: Run from the top folder, and give -pl the module's path or :artifactId.
  examples:
    - &module-unknown
      command: mvn -pl x compile
      source: captured, Maven 3.8
      output: |
        [ERROR] Could not find the selected project in the reactor: x -> [Help 1]
      fix: :artifactId
    - { <<: *module-unknown, files: { services/x/pom.xml: '' }, fix: mvn -pl services/x compile }

- id: jvm/sibling-module-not-built
  when:
    output: ^(?:\[ERROR\] )+.*Could not resolve dependencies for project(?s:.*)SNAPSHOT
    command: \s(?:-pl|--projects)\b
    if: not command.has('-am')
  beats: jvm/failure-cached
  cause: The module needs other modules of this project, which are not built.
  fixes:
    - run: '{{ command.append(''-am'') }}'
  examples:
    - command: mvn -pl api package
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] Failed to execute goal on project api: Could not resolve dependencies for project a:api:jar:1-SNAPSHOT: Could not find artifact a:core:jar:1-SNAPSHOT
      fix: mvn -pl api package -am

- id: jvm/dependency-version-missing
  when:
    output: '''dependencies\.dependency\.version'' for (?<artifact>\S+) is missing'
  cause: '{{ artifact }} has no version, and no parent or BOM gives one.'
  fixes:
    - if: '''mysql-connector-java'' in artifact'
      advice: 'MySQL''s driver is now com.mysql:mysql-connector-j: change its groupId and artifactId.'
    - otherwise: true
      advice: Add a <version> to it in pom.xml, or import the BOM that manages it.
  examples:
    - &dependency-version-missing
      command: mvn compile
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] 'dependencies.dependency.version' for a:b:jar is missing. @ line 12, column 17
      fix: <version>
    - <<: *dependency-version-missing
      output: "[ERROR] 'dependencies.dependency.version' for mysql:mysql-connector-java:jar is missing. @ line 12, column 17"
      fix: "MySQL's driver is now com.mysql:mysql-connector-j: change its groupId"

- id: jvm/maven-too-old
  when:
    output:
      - The plugin \S+ requires Maven version (?<version>[\d.]+)
      - 'Detected Maven Version: \S+ is not in the allowed range \[?(?<version>[\d.]+)'
  cause: The build needs Maven {{ version }} or later.
  fixes:
    - if: exists('mvnw') and command.name == 'mvn'
      run: '{{ command.program(''./mvnw'') }}'
    - otherwise: true
      advice: Upgrade Maven (sdk install maven, or brew upgrade maven), or pin an older version of the plugin.
  examples:
    - command: mvn package
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.10.1:compile (default-cli) on project app: The plugin org.apache.maven.plugins:maven-compiler-plugin:3.10.1 requires Maven version 3.9.6 -> [Help 1]
      fix: Upgrade Maven
    - command: mvn package
      source: documented, maven-enforcer 3.1.0 source
      output: 'Detected Maven Version: 3.6.3 is not in the allowed range [3.9.0,).'
      files: { mvnw*: '' }
      fix: ./mvnw package

- id: jvm/no-tests-matched
  when:
    output: ^(?:\[ERROR\] )+.*(?:No tests were executed!|No tests matching pattern "[^"]*" were executed)
  cause: The -Dtest filter matches no test in one of the modules.
  fixes:
    - if: "'<module>' in read('pom.xml') or command.has('-pl', '-am')"
      run: '{{ command.append(''-Dsurefire.failIfNoSpecifiedTests=false'', ''-DfailIfNoTests=false'') }}'
      advice: A mistyped test name then passes too.
    - otherwise: true
      advice: Check the name after -Dtest. In a build of several modules, add -Dsurefire.failIfNoSpecifiedTests=false.
  examples:
    - command: mvn test -Dtest=ATest
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:2.22.3:test (default-cli) on project app: No tests were executed!  (Set -DfailIfNoTests=false to ignore this error.) -> [Help 1]
      files:
        pom.xml: <modules><module>api</module></modules>
      fix: mvn test -Dtest=ATest -Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false
    - command: mvn test -Dtest=ATest
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:2.22.3:test (default-cli) on project app: No tests were executed!  (Set -DfailIfNoTests=false to ignore this error.) -> [Help 1]
      fix: Check the name after -Dtest

- id: jvm/exec-needs-main-class
  when:
    output: The parameters 'mainClass' for goal \S+ are missing or invalid
  cause: exec:java does not know which class to run.
  fixes:
    - run: '{{ command }} -Dexec.mainClass=<class>'
  examples:
    - command: mvn exec:java
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.codehaus.mojo:exec-maven-plugin:3.1.0:java (default-cli) on project app: The parameters 'mainClass' for goal org.codehaus.mojo:exec-maven-plugin:3.1.0:java are missing or invalid -> [Help 1]
      fix: mvn exec:java -Dexec.mainClass=<class>

- id: jvm/maven-wrapper-incomplete
  when:
    output: (?:main class|ClassNotFoundException:) org\.apache\.maven\.wrapper\.MavenWrapperMain
  cause: The .mvn/wrapper folder is missing or incomplete.
  fixes:
    # wrapper:wrapper would replace the Maven version and the address that the properties pin.
    - if: not exists('.mvn/wrapper/maven-wrapper.properties')
      run: mvn -N wrapper:wrapper && {{ command }}
    - otherwise: true
      advice: Restore .mvn/wrapper from git, or run mvn -N wrapper:wrapper -Dmaven=<version> with the version in maven-wrapper.properties.
  examples:
    - &maven-wrapper-incomplete
      command: ./mvnw package
      source: documented, spring-projects/spring-boot#13002
      output: |
        Error: Could not find or load main class org.apache.maven.wrapper.MavenWrapperMain
      fix: mvn -N wrapper:wrapper && ./mvnw package
    - <<: *maven-wrapper-incomplete
      files: { .mvn/wrapper/maven-wrapper.properties: '' }
      fix: Restore .mvn/wrapper from git, or run mvn

- id: jvm/signing-fails
  when:
    output: Failed to execute goal \S*maven-gpg-plugin
  cause: The build signs its artifacts, and gpg could not.
  fixes:
    - if: command.name is matching('mvn') and not jvm_may_publish
      run: '{{ command.append(''-Dgpg.skip'') }}'
      advice: The artifacts are left unsigned.
    - otherwise: true
      advice: Check that gpg --list-secret-keys shows your key, and export GPG_TTY=$(tty). -Dgpg.skip would publish unsigned artifacts.
  examples:
    - command: mvn install
      source: documented, diva-e/parallel-test-runner#1
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-gpg-plugin:1.6:sign (sign-artifacts) on project a: Exit code: 2
      fix: mvn install -Dgpg.skip
    - command: mvn deploy
      source: documented, diva-e/parallel-test-runner#1
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-gpg-plugin:1.6:sign (sign-artifacts) on project a: Exit code: 2
      fix: gpg --list-secret-keys

- id: jvm/formatter-check
  when:
    output: Run '(?<tool>mvn|\./mvnw|\./gradlew) (?<task>[\w:-]*spotless:?[aA]pply)' to fix
  cause: The build's formatter would change some files.
  fixes:
    - if: command.name is matching('mvn|gradle')
      run: '{{ command.with_args(task).alone() }} && {{ command }}'
    - otherwise: true
      run: '{{ tool }} {{ task }} && {{ command }}'
  examples:
    - &formatter-check
      command: ./gradlew build
      source: documented, diffplug/spotless#2592
      output: "  Run './gradlew :app:spotlessApply' to fix these violations."
      fix: ./gradlew :app:spotlessApply && ./gradlew build
    - { <<: *formatter-check, command: make lint, files: { gradlew*: '' }, fix: ./gradlew :app:spotlessApply && make lint }

- id: jvm/forked-vm-died
  when:
    output: The forked VM terminated without properly saying goodbye
  rank: general
  cause: The JVM that ran the tests was killed, crashed or called System.exit.
  fixes:
    - run: '{{ command.append(''-DforkCount=0'') }}'
      advice: Runs the tests inside Maven, without argLine.
    - advice: Read target/surefire-reports/*.dump*; exit code 137 means too little memory, so lower -Xmx in argLine.
  examples:
    - command: mvn test
      source: documented, surefire 2.22.3 source
      output: '[ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?'
      fix: mvn test -DforkCount=0
      later_fixes: [Read target/surefire-reports/*.dump*; exit code 137 means too]

- id: jvm/war-without-web-xml
  when:
    output: 'Error assembling WAR: webxml attribute is required'
  cause: This old maven-war-plugin insists on a web.xml.
  fixes:
    - run: '{{ command.append(''-DfailOnMissingWebXml=false'') }}'
  examples:
    - command: mvn package
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-war-plugin:3.3.2:war (default-cli) on project app: Error assembling WAR: webxml attribute is required (or pre-existing WEB-INF/web.xml if executing in update mode) -> [Help 1]
      fix: mvn package -DfailOnMissingWebXml=false

- id: jvm/resource-not-utf-8
  when:
    output: maven-resources-plugin.*(?:Input length = \d|MalformedInputException)
  cause: Maven is filtering a resource that is not UTF-8.
  fixes:
    - advice: Save the .properties file as UTF-8, and list binary files under nonFilteredFileExtensions of maven-resources-plugin.
  examples:
    - command: mvn package
      source: captured, Maven 3.8
      output: |
        [ERROR] Failed to execute goal org.apache.maven.plugins:maven-resources-plugin:3.3.0:resources (default-cli) on project app: filtering /home/dev/app/src/main/resources/a.properties to /home/dev/app/target/classes/a.properties failed with MalformedInputException: Input length = 1 -> [Help 1]
      fix: as UTF-8

- id: jvm/clean-cannot-delete
  when:
    output: 'Failed to clean project: Failed to delete (?<file>\S+)'
  cause: Something in target/ belongs to another user or is in use.
  fixes:
    - advice: Stop the program that runs from target/. If a sudo or Docker build wrote it, take it back with sudo chown -R "$USER" target.
  examples:
    - command: mvn clean
      source: documented, maven-clean-plugin 3.2.0 source
      output: '[ERROR] Failed to clean project: Failed to delete /home/dev/app/target/classes/A.class -> [Help 1]'
      fix: Stop the program
