- id: jvm/gradle-offline
  when:
    output: No cached version (?:of \S+ )?available for offline mode
  cause: Gradle is offline, and a dependency is not cached.
  fixes:
    - run: '{{ command.drop(''--offline'') }}'
    - otherwise: true
      advice: Build once without --offline, which the script or the IDE's settings pass, to fill the cache.
  examples:
    - &gradle-offline
      command: ./gradlew build --offline
      source: documented, Gradle 9.3.1 source
      output: |2
           > No cached version of a:b:1 available for offline mode.
      fix: ./gradlew build
    - { <<: *gradle-offline, command: ./build.sh, fix: 'Build once without --offline, which the script' }

- id: jvm/gradle-no-repositories
  when:
    output: Cannot resolve external dependency \S+ because no repositories are defined
  cause: The build declares no repositories.
  fixes:
    - if: exists('build.gradle') and 'repositories' not in read('build.gradle') and 'include' not in read('settings.gradle')
      run: "{{ append_line('build.gradle', 'repositories { mavenCentral() }') }} && {{ command }}"
    - otherwise: true
      advice: Add repositories { mavenCentral() } to build.gradle.
  examples:
    - &gradle-no-repositories
      command: gradle build
      source: documented, Gradle 9.3.1 source
      output: |2
           > Cannot resolve external dependency a:b:1 because no repositories are defined.
      fix: mavenCentral()
    - <<: *gradle-no-repositories
      files: { build.gradle: "plugins { id 'java' }\n" }
      fix: echo 'repositories { mavenCentral() }' >> build.gradle && gradle build

- id: jvm/gradle-dependency-missing
  when:
    output: ^\s*(?:> )?Could not find (?<artifact>[\w.-]+:[\w.-]+:\S*)\.$
  rank: general
  cause: No declared repository has {{ artifact }}
  fixes:
    - advice: Check its version, and add the repository that hosts it (mavenCentral(), google() or JitPack); JCenter has shut down.
  examples:
    - command: gradle build
      source: captured, Gradle 9.3
      output: |2
           > Could not find com.example:lib:1.0.
      fix: mavenCentral()

- id: jvm/gradle-plugin-missing
  when:
    output: 'Plugin \[id: ''(?<name>[^'']+)''.*\] was not found in any of the following sources'
  cause: Gradle cannot find the plugin {{ name }}.
  fixes:
    - advice: Check its version, and list gradlePluginPortal() and google() under pluginManagement in settings.gradle; behind a proxy, set it in gradle.properties.
  examples:
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: |
        Plugin [id: 'com.android.application', version: '8.1.0'] was not found in any of the following sources:
      fix: pluginManagement

- id: jvm/gradle-insecure-repository
  when:
    output: Using insecure protocols with repositories, without explicit opt-in, is unsupported
  cause: Gradle refuses repositories over plain http.
  fixes:
    - advice: Change the URL to https://, or set allowInsecureProtocol = true on that repository.
  examples:
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: |2
           > Using insecure protocols with repositories, without explicit opt-in, is unsupported.
      fix: https://

- id: jvm/gradle-repositories-in-settings
  when:
    output: Build was configured to prefer settings repositories over project repositories
  cause: This build takes its repositories only from settings.gradle.
  fixes:
    - advice: Move the repositories block into dependencyResolutionManagement in settings.gradle.
  examples:
    - command: gradle build
      source: documented, Gradle 9.3.1 source
      output: |
        > Build was configured to prefer settings repositories over project repositories but repository 'Google' was added by build file 'build.gradle'
      fix: dependencyResolutionManagement

- id: jvm/gradle-lock-state-stale
  when:
    output: which is not part of the dependency lock state|which is part of the dependency lock state
  let:
    modules: output | captures("'([\\w.-]+:[\\w.-]+):[^']+' which is (?:not )?part of") | unique | join(',')
  cause: The dependency lock file is out of date.
  fixes:
    - if: command.name is matching('gradle')
      run: '{{ command.append(''--update-locks'', modules) }}'
    - otherwise: true
      advice: Run ./gradlew dependencies --write-locks, which also moves every dynamic version to its newest.
  examples:
    - &gradle-lock-state-stale
      command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: |2
           > Resolved 'a:b:2' which is not part of the dependency lock state
      fix: ./gradlew build --update-locks a:b
    - { <<: *gradle-lock-state-stale, command: make, fix: 'Run ./gradlew dependencies --write-locks, which also moves' }

- id: jvm/gradle-verification-failed
  when:
    output: Dependency verification failed for configuration
  cause: gradle/verification-metadata.xml lacks or disagrees with a checksum.
  fixes:
    - advice: If you changed dependencies, record them with ./gradlew --write-verification-metadata sha256 help, and review the difference.
  examples:
    - command: ./gradlew build
      source: documented, Gradle 9.3.1 source
      output: '> Dependency verification failed for configuration '':classpath'''
      fix: --write-verification-metadata

- id: jvm/bintray-shut-down
  when:
    output: 'Could not (?:GET|HEAD|get resource|transfer) .*https?://\w+\.bintray\.com'
  let:
    file: (glob('build.gradle*') + glob('android/build.gradle*')) | reject('matching', 'bak') | first
  rank: root
  cause: JCenter and Bintray have shut down.
  fixes:
    - if: "'jcenter()' in read(file)"
      run: perl -pi{{ backup(file) }} -e 's/jcenter\(\)/mavenCentral()/' {{ file }} && {{ command }}
      advice: A library that was only there needs a newer version.
    - otherwise: true
      advice: Replace that repository with Maven Central (mavenCentral()) or JitPack, and upgrade the libraries that were only there.
  examples:
    - &bintray-shut-down
      command: ./gradlew build
      source: documented, lojewalo/khttp#84
      output: "> Could not GET 'https://jcenter.bintray.com/com/example/lib/1.0/lib-1.0.pom'. Received status code 502 from server: Bad Gateway"
      files: { build.gradle: "repositories { jcenter() }\n" }
      fix: perl -pi.bak -e 's/jcenter\(\)/mavenCentral()/' build.gradle && ./gradlew build
    - { <<: *bintray-shut-down, files: {}, fix: Replace that repository with Maven Central (mavenCentral()) }

- id: jvm/maven-offline
  when:
    output: Cannot access \S+ \(\S+\) in offline mode
  cause: Maven is offline, and something has not been downloaded yet.
  fixes:
    - run: '{{ command.drop(''-o'', ''--offline'') }}'
    - otherwise: true
      advice: Remove <offline>true</offline> from ~/.m2/settings.xml, or -o from .mvn/maven.config.
  examples:
    - &maven-offline
      command: mvn -o compile
      source: captured, Maven 3.8
      output: |
        [ERROR] Plugin a:b:2.6 or one of its dependencies could not be resolved: Cannot access central (https://example.com/maven2) in offline mode and the artifact
      fix: mvn compile
    - { <<: *maven-offline, command: mvn compile, fix: 'Remove <offline>true</offline> from ~/.m2/settings.xml, or -o from' }

- id: jvm/failure-cached
  when:
    output: (?:was|failure was) cached in the local repository,? (?:and )?resolution (?:will not be|is not) reattempted
    if: not command.has('-U')
  cause: Maven remembers an earlier failed download, and will not retry yet.
  fixes:
    - run: '{{ command.insert(''-U'') }}'
      advice: If it fails again, check the version and repository in pom.xml.
  examples:
    - command: mvn package
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] Failure to find a:b:jar:1 in https://example.com/maven2 was cached in the local repository, resolution will not be reattempted until the update interval of central has elapsed
      fix: mvn -U package

- id: jvm/artifact-missing
  when:
    output: ^(?:\[ERROR\] )+.*Could not find artifact (?<artifact>\S+)
  rank: general
  cause: No configured repository has {{ artifact }}.
  fixes:
    - if: '''SNAPSHOT'' in artifact'
      advice: Run mvn install in the project that builds it (for a sibling module, in the top folder).
    - otherwise: true
      advice: Check its version in pom.xml, and add the <repository> that hosts it; for a local jar, use mvn install:install-file.
  examples:
    - &artifact-missing
      command: mvn package
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] Failed to execute goal on project a: Could not find artifact a:b:jar:9 in central (https://example.com/maven2)
      fix: <repository>
    - <<: *artifact-missing
      output: '[ERROR] Failed to execute goal on project a: Could not find artifact a:b:jar:1-SNAPSHOT'
      fix: Run mvn install in the project that builds

- id: jvm/http-repository-blocked
  when:
    output:
      - maven-default-http-blocker|Blocked mirror for repositories
      - '\b501\b.{0,30}HTTPS Required'
      - 'Could not transfer artifact \S+ from/to \S+ \(http://[a-z][\w.-]+\.(?:org|io|com|net)/\S*\): (?:Access denied|.*(?:Forbidden|\b30[18]\b))'
    unless: 'ADD failed: '
  let:
    file: (glob('pom.xml') + glob('build.gradle') + glob('build.gradle.kts') + glob('build.sbt')) | first
    host: output | captures('http://([a-z][\\w.-]+)') | select('in', read(file)) | reject('matching', '^(?:maven|cwiki)\\.apache|^www\\.w3|^localhost') | first
  rank: root
  beats: jvm/repository-login
  cause: Repositories must be reached over https.
  fixes:
    - if: host and 'http://' ~ host in read(file)
      run: perl -pi{{ backup(file) }} -e 's,http://({{ host }}),https://$1,' {{ file }} && {{ command }}
    - otherwise: true
      advice: Change the repository's URL from http:// to https:// in the build file, script or ~/.m2/settings.xml. If it is in none, upgrade Maven or Gradle.
  examples:
    - command: mvn package
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] Could not transfer artifact a:b:pom:1 from/to maven-default-http-blocker (http://0.0.0.0/): Blocked mirror for repositories
      fix: https://
    - command: ./gradlew build
      source: documented, linkedin/dexmaker#160
      output: "> Could not GET 'http://repo.example.com/maven2/a/b/1/b-1.pom'. Received status code 501 from server: HTTPS Required"
      files: { build.gradle: "maven { url 'http://repo.example.com/maven2' }\n" }
      fix: perl -pi.bak -e 's,http://(repo.example.com),https://$1,' build.gradle && ./gradlew build
    - command: mvn package
      source: documented, as printed in EBISPOT/webulous
      output: '[ERROR] Could not transfer artifact a:b:pom:1 from/to milestones (http://repo.example.com/milestone): Access denied to: http://repo.example.com/milestone/a/b/1/b-1.pom , ReasonPhrase:Forbidden.'
      fix: Change the repository's URL from http:// to https://
  near_misses:
    - command: docker build .
      output: 'ADD failed: failed to GET http://example.com/a.jar with status 501 HTTPS Required'

- id: jvm/repository-login
  when:
    output: Could not transfer (?:artifact|metadata) \S+ from/to (?<id>\S+) .*(?:\b401\b|\b403\b|Not authorized)
  cause: The repository {{ id }} refused your credentials.
  fixes:
    - advice: Add a <server> with <id>{{ id }}</id>, a user name and a valid token to ~/.m2/settings.xml.
  examples:
    - command: mvn deploy
      source: documented, Maven 3.9.16 source
      output: |
        [ERROR] Could not transfer artifact a:b:jar:1 from/to corp (https://example.com/repo): status code: 401, reason phrase: Unauthorized (401)
      fix: settings.xml

- id: jvm/cached-jar-corrupt
  when:
    output: error reading (?<jar>\S+/\.m2/repository/\S+\.jar); (?:zip|invalid|error in opening)
  cause: A jar in Maven's local repository is damaged.
  fixes:
    # A jar from install:install-file cannot be downloaded again.
    - run: '{{ move_aside(jar) }} && {{ command }}'
  examples:
    - command: mvn compile
      source: captured, Maven 3.8
      output: |
        [ERROR] error reading /home/dev/.m2/repository/a/b/1/b-1.jar; zip END header not found
      files:
        /home/dev/.m2/repository/a/b/1/b-1.jar: ''
      fix: mv ~/.m2/repository/a/b/1/b-1.jar ~/.m2/repository/a/b/1/b-1.jar.bak && mvn compile

- id: jvm/sbt-launcher-too-old
  when:
    output: '^Error: Could not retrieve sbt 0\.1[23]\.\d+'
  cause: This sbt fetches itself over plain http, which the repositories refuse.
  fixes:
    - advice: Install a current sbt launcher and set sbt.version=0.13.18 in project/build.properties, or list https addresses in ~/.sbt/repositories.
  examples:
    - command: sbt assembly
      source: documented, as printed in STAR-RG/shipwright
      output: 'Error: Could not retrieve sbt 0.13.8'
      fix: Install a current sbt launcher and set sbt.version=0.13.18
