- id: jvm/android-sdk-not-found
  when:
    output: SDK location not found\. Define
  cause: The build does not know where the Android SDK is.
  fixes:
    - if: env('ANDROID_HOME')
      advice: Check that ANDROID_HOME ({{ env('ANDROID_HOME') }}) holds the SDK, or set sdk.dir in local.properties.
    - if: machine.macos
      otherwise: true
      run: export ANDROID_HOME="$HOME/Library/Android/sdk" && {{ command }}
    - otherwise: true
      run: export ANDROID_HOME="$HOME/Android/Sdk" && {{ command }}
  examples:
    - &android-sdk-not-found
      command: ./gradlew assembleDebug
      source: documented, Android Gradle plugin 2.2.2 source
      output: |
        > SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable
      fix: export ANDROID_HOME="$HOME/Android/Sdk" && ./gradlew assembleDebug
    - { <<: *android-sdk-not-found, machine: [macos], fix: export ANDROID_HOME="$HOME/Library/Android/sdk" && ./gradlew assembleDebug }
    - { <<: *android-sdk-not-found, env: { ANDROID_HOME: /opt/sdk }, fix: Check that ANDROID_HOME (/opt/sdk) holds the SDK }

- id: jvm/android-licences
  when:
    output: some licen[cs]es have not been accepted|You have not accepted the license agreements of the following SDK
  rank: root
  cause: The Android SDK licences have not been accepted.
  fixes:
    - if: command.name == 'flutter'
      run: flutter doctor --android-licenses && {{ command }}
    - otherwise: true
      run: sdkmanager --licenses && {{ command }}
  examples:
    - &android-licences
      command: ./gradlew assembleDebug
      source: documented, jitpack/jitpack.io#3695
      output: |
        > Failed to install the following Android SDK packages as some licences have not been accepted.
      fix: sdkmanager --licenses && ./gradlew assembleDebug
    - { <<: *android-licences, command: flutter build apk, fix: flutter doctor --android-licenses && flutter build apk }

- id: jvm/android-package-missing
  when:
    output:
      - '[Ff]ailed to find target with hash string ''(?<platform>android-\d+)'''
      - '[Ff]ailed to find Build Tools revision (?<tools>[\d.]*\d)'
      - No version of NDK matched the requested version (?<ndk>[\d.]*\d)
  let:
    name: '''platforms;'' ~ platform if platform else ''build-tools;'' ~ tools if tools else ''ndk;'' ~ ndk'
  cause: The SDK package {{ name }} is not installed.
  fixes:
    - run: sdkmanager {{ name }} && {{ command }}
  examples:
    - command: ./gradlew assembleDebug
      source: documented, Android Gradle plugin 2.2.2 source
      output: |
        > Failed to find target with hash string 'android-34' in: /home/dev/Android/Sdk
      fix: sdkmanager 'platforms;android-34' && ./gradlew assembleDebug
    - command: ./gradlew assembleDebug
      source: documented, googlevr/gvr-android-sdk#506
      output: '   > Failed to find Build Tools revision 34.0.0'
      fix: sdkmanager 'build-tools;34.0.0' && ./gradlew assembleDebug
    - command: ./gradlew assembleDebug
      source: documented, actions/runner-images#1413
      output: '> No version of NDK matched the requested version 21.0.6113669. Versions available locally: 21.3.6528147'
      fix: sdkmanager 'ndk;21.0.6113669' && ./gradlew assembleDebug

- id: jvm/ndk-incomplete
  when:
    output: NDK at (?<folder>\S+) did not have a source\.properties file
  cause: The NDK's download was cut short.
  fixes:
    - run: '{{ move_aside(folder) }} && {{ command }}'
      advice: Gradle downloads it again.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, flutter/flutter#164085
      output: |
        > [CXX1101] NDK at /home/dev/Android/Sdk/ndk/26.1.1 did not have a source.properties file
      files: { /home/dev/Android/Sdk/ndk/26.1.1/: '' }
      fix: mv ~/Android/Sdk/ndk/26.1.1 ~/Android/Sdk/ndk/26.1.1.bak && ./gradlew assembleDebug

- id: jvm/sdkmanager-misplaced
  when:
    output: Could not determine SDK root
  cause: The command-line tools must lie in <sdk>/cmdline-tools/latest.
  fixes:
    - if: env('ANDROID_HOME')
      run: '{{ command }} --sdk_root="$ANDROID_HOME"'
    - advice: Move them into cmdline-tools/latest, or pass --sdk_root=<sdk>.
  examples:
    - &sdkmanager-misplaced
      command: sdkmanager --list
      source: documented, tadfisher/android-nixpkgs#52
      output: |
        Error: Could not determine SDK root.
      fix: --sdk_root
    - { <<: *sdkmanager-misplaced, env: { ANDROID_HOME: /opt/sdk }, fix: sdkmanager --list --sdk_root="$ANDROID_HOME" }

- id: jvm/android-min-sdk
  when:
    output: uses-sdk:minSdkVersion \d+ cannot be smaller than version (?<version>\d+)
  cause: A library needs minSdk {{ version }}.
  fixes:
    - advice: Set minSdkVersion to {{ version }} in app/build.gradle.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, Android Gradle plugin 2.2.2 source
      output: |
        > Manifest merger failed : uses-sdk:minSdkVersion 16 cannot be smaller than version 21 declared in library
      fix: minSdkVersion to 21

- id: jvm/android-namespace
  when:
    output: Namespace not specified\. (?:Please s|S)pecify a namespace in the module's build
  cause: Android Gradle Plugin 8 needs a namespace in each module.
  fixes:
    - advice: Add namespace "<package>" to the android block of that module's build.gradle; if it is a dependency, upgrade it.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, shinewanna/BackgroundSmsPlugin#17
      output: |2
           > Namespace not specified. Specify a namespace in the module's build file.
      fix: Add namespace

- id: jvm/androidx-off
  when:
    output: 'android\.useAndroidX[`'']? property is not enabled'
  cause: The dependencies use AndroidX, which is off.
  fixes:
    - if: exists('gradlew') and 'useAndroidX' not in read('gradle.properties')
      run: "{{ append_line('gradle.properties', 'android.useAndroidX=true') }} && {{ command }}"
    - otherwise: true
      advice: Add android.useAndroidX=true to gradle.properties.
  examples:
    - &androidx-off
      command: ./gradlew assembleDebug
      source: documented, ultramega/elementary#40
      output: |
        > This project uses AndroidX dependencies, but the 'android.useAndroidX' property is not enabled.
      fix: android.useAndroidX=true
    - <<: *androidx-off
      files: { gradlew*: '', gradle.properties: '' }
      fix: echo android.useAndroidX=true >> gradle.properties && ./gradlew assembleDebug

- id: jvm/android-multidex
  when:
    output: Cannot fit requested classes in a single dex file
  cause: The app has more than 65,536 methods.
  fixes:
    - advice: Set minSdk to 21 or later, or multiDexEnabled true, in app/build.gradle.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, ammarahm-ed/react-native-admob-native-ads#29
      output: |
        D8: Cannot fit requested classes in a single dex file (# methods: 72226 > 65536)
      fix: multiDexEnabled

- id: jvm/android-desugaring
  when:
    output: requires core library desugaring to be enabled
  cause: A library needs core library desugaring.
  fixes:
    - advice: Set coreLibraryDesugaringEnabled true in compileOptions, and add com.android.tools:desugar_jdk_libs as coreLibraryDesugaring.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, MaikuB/flutter_local_notifications#2587
      output: |2
               1.  Dependency ':notifications' requires core library desugaring to be enabled
      fix: coreLibraryDesugaringEnabled

- id: jvm/duplicate-class
  when:
    output: Duplicate class (?<name>\S+) found in modules
  cause: Two dependencies both hold {{ name }}.
  fixes:
    - if: name is matching('^kotlin\\.')
      advice: 'Align Kotlin''s libraries: implementation(platform("org.jetbrains.kotlin:kotlin-bom:1.8.22")), or upgrade Kotlin.'
    - if: name is matching('^android\\.support')
      otherwise: true
      advice: Set android.enableJetifier=true in gradle.properties.
    - otherwise: true
      advice: Find them with ./gradlew app:dependencies, and exclude one or align their versions.
  examples:
    - &duplicate-class
      command: ./gradlew assembleDebug
      source: documented, tommybuonomo/dotsindicator#184
      output: |
        Duplicate class kotlin.collections.jdk8.CollectionsJDK8Kt found in modules kotlin-stdlib-1.8.10 (org.jetbrains.kotlin:kotlin-stdlib:1.8.10) and kotlin-stdlib-jdk8-1.7.10 (org.jetbrains.kotlin:kotlin-stdlib-jdk8:1.7.10)
      fix: kotlin-bom
    - <<: *duplicate-class
      output: Duplicate class android.support.v4.os.ResultReceiver found in modules a-1.0 (com.example:a:1.0) and b-2.0 (com.example:b:2.0)
      fix: Set android.enableJetifier=true in gradle.properties
    - <<: *duplicate-class
      output: Duplicate class com.example.Util found in modules a-1.0 (com.example:a:1.0) and b-2.0 (com.example:b:2.0)
      fix: Find them with ./gradlew app:dependencies, and exclude

- id: jvm/google-services-missing
  when:
    output: File google-services\.json is missing
  cause: The Firebase configuration is not in the project.
  fixes:
    - advice: Download google-services.json from the Firebase console into the app module (android/app).
  examples:
    - command: ./gradlew assembleDebug
      source: documented, googlesamples/google-services#221
      output: |
        > File google-services.json is missing. The Google Services Plugin cannot function without it.
      fix: Firebase console

- id: jvm/android-file-twice
  when:
    output: (?:\d+ files found with path|More than one file was found with OS independent path) '(?<file>[^']+)'
  cause: Several dependencies each package {{ file }}.
  fixes:
    - advice: In the app's build.gradle, add android { packagingOptions { {{ 'pickFirst' if file is matching('so$') else 'exclude' }} '{{ file }}' } }.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, aws/aws-sdk-java#2069
      output: |
        More than one file was found with OS independent path 'META-INF/DEPENDENCIES'
      fix: exclude 'META-INF/DEPENDENCIES'

- id: jvm/google-services-other-package
  when:
    output: No matching client found for package name '(?<name>[\w.]+)'
  cause: google-services.json has no app {{ name }}.
  fixes:
    - advice: Add that package to the Firebase project and download google-services.json again, or make applicationId match its package_name.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, DroidKaigi/conference-app-2019#705
      output: '> No matching client found for package name ''com.example.app'''
      fix: download google-services.json again
