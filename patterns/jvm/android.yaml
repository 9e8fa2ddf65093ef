- id: jvm/android-sdk-not-found
  when:
    output:
      - SDK location not found\. Define
      - Failed to (?:find '|resolve the Android SDK path.*)ANDROID_HOME
      - No Android SDK found\. Try setting the ANDROID
      - Neither ANDROID_HOME nor ANDROID_SDK_ROOT environment variable was exported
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
    - command: ./gradlew assembleDebug
      source: documented, Android Gradle plugin 2.2.2 source
      output: |
        > SDK location not found. Define a valid SDK location with an ANDROID_HOME environment variable
      fix: export ANDROID_HOME="$HOME/Android/Sdk" && ./gradlew assembleDebug

- id: jvm/android-licences
  when:
    output:
      - some licen[cs]es have not been accepted|You have not accepted the license agreements of the following SDK
      - Android license status unknown|Some Android licenses not accepted
  rank: root
  cause: The Android SDK licences have not been accepted.
  fixes:
    - if: command.name == 'flutter'
      run: flutter doctor --android-licenses && {{ command }}
    - otherwise: true
      run: sdkmanager --licenses && {{ command }}
  examples:
    - command: ./gradlew assembleDebug
      source: documented, jitpack/jitpack.io#3695
      output: |
        > Failed to install the following Android SDK packages as some licences have not been accepted.
      fix: sdkmanager --licenses && ./gradlew assembleDebug

- id: jvm/android-package-missing
  when:
    output:
      - '[Ff]ailed to find target with hash string ''(?<platform>android-\d+)'''
      - '[Ff]ailed to find Build Tools revision (?<tools>[\d.]*\d)'
      - No version of NDK matched the requested version (?<ndk>[\d.]*\d)
      - NDK not configured\..*Preferred NDK version is '(?<ndk>[\d.]+)'
      - CMake '(?<cmake>[\d.]+)' was not found in SDK
  let:
    name: '''platforms;'' ~ platform if platform else ''build-tools;'' ~ tools if tools else ''ndk;'' ~ ndk if ndk else ''cmake;'' ~ cmake'
  cause: The SDK package {{ name }} is not installed.
  fixes:
    - run: sdkmanager {{ name }} && {{ command }}
  examples:
    - command: ./gradlew assembleDebug
      source: documented, Android Gradle plugin 2.2.2 source
      output: |
        > Failed to find target with hash string 'android-34' in: /home/dev/Android/Sdk
      fix: sdkmanager 'platforms;android-34' && ./gradlew assembleDebug

- id: jvm/ndk-incomplete
  when:
    output: NDK at (?<folder>\S+) did not have a source\.properties file
  cause: The NDK's download was cut short.
  fixes:
    - advice: Delete {{ folder }} and build again, or reinstall that NDK with sdkmanager.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, flutter/flutter#164085
      output: |
        > [CXX1101] NDK at /home/dev/Android/Sdk/ndk/26.1.1 did not have a source.properties file
      fix: Delete

- id: jvm/sdkmanager-misplaced
  when:
    output: Could not determine SDK root
  cause: The command-line tools must lie in <sdk>/cmdline-tools/latest.
  fixes:
    - if: env('ANDROID_HOME')
      run: '{{ command }} --sdk_root="$ANDROID_HOME"'
    - advice: Move them into cmdline-tools/latest, or pass --sdk_root=<sdk>.
  examples:
    - command: sdkmanager --list
      source: documented, tadfisher/android-nixpkgs#52
      output: |
        Error: Could not determine SDK root.
      fix: --sdk_root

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

- id: jvm/android-compile-sdk
  when:
    output:
      - depend on it to compile against version (?<version>\d+) or later
      - The minCompileSdk \((?<version>\d+)\) specified in a
      - resource android:attr/lStar not found
  cause: A library needs a newer compileSdk.
  fixes:
    - advice: Set compileSdk to {{ version or 34 }} or later in build.gradle.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, huhx/flutter-cnblog#17
      output: |2
                   depend on it to compile against version 34 or later of the
      fix: compileSdk to 34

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

- id: jvm/android-exported
  when:
    output: android:exported needs to be explicitly specified|required to specify an explicit value for `?android:exported
  cause: Android 12 needs android:exported on components with an intent filter.
  fixes:
    - advice: Add android:exported="true" (or "false") to each such activity, service and receiver in AndroidManifest.xml.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, mozilla-mobile/fenix#22539
      output: |
        Manifest merger failed : android:exported needs to be explicitly specified for <activity>.
      fix: android:exported

- id: jvm/androidx-off
  when:
    output: 'android\.useAndroidX[`'']? property is not enabled'
  cause: The dependencies use AndroidX, which is off.
  fixes:
    - advice: Add android.useAndroidX=true to gradle.properties.
  examples:
    - command: ./gradlew assembleDebug
      source: documented, ultramega/elementary#40
      output: |
        > This project uses AndroidX dependencies, but the 'android.useAndroidX' property is not enabled.
      fix: android.useAndroidX=true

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
    - command: ./gradlew assembleDebug
      source: documented, tommybuonomo/dotsindicator#184
      output: |
        Duplicate class kotlin.collections.jdk8.CollectionsJDK8Kt found in modules kotlin-stdlib-1.8.10 (org.jetbrains.kotlin:kotlin-stdlib:1.8.10) and kotlin-stdlib-jdk8-1.7.10 (org.jetbrains.kotlin:kotlin-stdlib-jdk8:1.7.10)
      fix: kotlin-bom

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

- id: jvm/adb-several-devices
  when:
    output: '^(?:adb: )?(?:error: )?(?:failed to get feature set: )?more than one (?:device/emulator|device|emulator)'
  cause: Several devices are connected.
  fixes:
    - if: command.name == 'adb'
      run: '{{ command.insert(''-s'', ''<serial>'') }}'
      advice: adb devices lists the serials.
    - otherwise: true
      run: "{{ command.env('ANDROID_SERIAL', '<serial>') }}"
  examples:
    - command: adb shell
      source: documented, adb 29.0.6 source
      output: |
        adb: more than one device/emulator
      fix: adb -s <serial> shell

- id: jvm/adb-no-device
  when:
    output:
      - '^(?:adb: |error: )+(?:failed to get feature set: )?no devices/emulators found'
      - 'DeviceException: No connected devices!'
      - No emulators found as an output of `emulator -list-avds`|No Android connected device found
  cause: No Android device or emulator is connected.
  fixes:
    - advice: Start an emulator (emulator -avd <name>), or plug in a device with USB debugging on; check with adb devices.
  examples:
    - command: adb shell
      source: captured, adb 29.0
      output: |
        error: no devices/emulators found
      fix: USB debugging

- id: jvm/adb-unauthorized
  when:
    output:
      - '^(?:adb: |error: )+(?:failed to get feature set: )?device (?:unauthorized|offline|still authorizing)'
      - adb server version \(\d+\) doesn't match this client
  cause: The device has not accepted this computer, or the connection is stale.
  fixes:
    - run: adb kill-server && adb devices && {{ command }}
      advice: Unlock the device and allow USB debugging.
  examples:
    - command: adb shell
      source: documented, joaomgcd/Tasker-Permissions#30
      output: |
        adb: device unauthorized.
      fix: adb kill-server && adb devices && adb shell

- id: jvm/adb-no-permission
  when:
    output: insufficient permissions for device
  cause: Your user may not open the USB device.
  fixes:
    - run: '{{ install(apt=''android-sdk-platform-tools-common'', pacman=''android-udev'') }} && {{ sudo }} usermod -aG plugdev "$USER"'
      advice: That adds udev rules; log in again and replug.
    - otherwise: true
      advice: Add a udev rule for the device, and join the plugdev group.
  examples:
    - command: adb shell
      source: documented, adb 29.0.6 source
      output: |
        adb: insufficient permissions for device: user in plugdev group; are your udev rules wrong?
      fix: sudo apt install android-sdk-platform-tools-common && sudo usermod -aG plugdev "$USER"

- id: jvm/apk-signed-differently
  when:
    output: 'INSTALL_FAILED_UPDATE_INCOMPATIBLE(?:: (?:Existing p|P)ackage (?<name>[\w.]+))?'
  cause: The installed app was signed with another key.
  fixes:
    - advice: Sign it with the same key, or run adb uninstall {{ name or '<package>' }}, which deletes the app's data on the device.
  examples:
    - command: adb install a.apk
      source: documented, SerafiniJose/rusty#6
      output: |
        adb: failed to install a.apk: Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Package com.example.app signatures do not match previously installed version; ignoring!]
      fix: adb uninstall com.example.app

- id: jvm/apk-needs-flag
  when:
    output: INSTALL_FAILED_(?<reason>ALREADY_EXISTS|VERSION_DOWNGRADE|TEST_ONLY|DEPRECATED_SDK_VERSION)
  let:
    option: dictionary('jvm/adb-install-options')[reason]
  cause: The device refuses this install without {{ option }}.
  fixes:
    - if: command.name == 'adb' and option in ['-r', '-t']
      run: '{{ command.after(''install'', option) }}'
    - if: option == '-d'
      advice: Raise versionCode, or use adb install -d; the older app may not cope with the newer one's data.
    - if: reason == 'DEPRECATED_SDK_VERSION'
      advice: Raise targetSdk, or for an app that you trust use adb install {{ option }}.
    - otherwise: true
      advice: Install it with adb install {{ option }}.
  examples:
    - command: adb install a.apk
      source: documented, niklashigi/apk-mitm#123
      output: |
        adb: failed to install a.apk: Failure [INSTALL_FAILED_TEST_ONLY: installPackageLI]
      fix: adb install -t a.apk

- id: jvm/apk-unfit-for-device
  when:
    output: INSTALL_(?:PARSE_)?FAILED_(?<reason>INSUFFICIENT_STORAGE|NO_MATCHING_ABIS|OLDER_SDK|NO_CERTIFICATES|USER_RESTRICTED)
  cause: The device refused the app ({{ reason }}).
  fixes:
    - advice: "{{ dictionary('jvm/adb-install-advice')[reason] }}"
  examples:
    - command: adb install a.apk
      source: documented, element-hq/riot-android#3329
      output: |
        adb: failed to install a.apk: Failure [INSTALL_FAILED_NO_MATCHING_ABIS: Failed to extract native libraries, res=-113]
      fix: abiFilters

- id: jvm/emulator-unknown
  when:
    output: '(?:PANIC: |ERROR: |ERROR\s+\| )Unknown AVD name \[(?<name>[^\]]+)\]'
  cause: There is no virtual device {{ name }}.
  fixes:
    - run: emulator -list-avds
  examples:
    - command: emulator -avd tmp1
      source: documented, ashishb/androidtool#43
      output: |
        emulator: ERROR: Unknown AVD name [tmp1], use -list-avds to see valid list.
      fix: emulator -list-avds

- id: jvm/emulator-wrong-binary
  when:
    output: 'PANIC: Missing emulator engine program for'
  cause: The obsolete emulator in the SDK's tools folder comes first on PATH.
  fixes:
    - if: env('ANDROID_HOME') and command.name == 'emulator'
      run: "{{ command.program(env('ANDROID_HOME') ~ '/emulator/emulator') }}"
    - otherwise: true
      advice: Put the SDK's emulator folder ($ANDROID_HOME/emulator) before its tools folder on PATH.
  examples:
    - command: emulator -avd p
      source: documented, alibaba/macaca#935
      output: |
        PANIC: Missing emulator engine program for 'x86' CPU.
      env:
        ANDROID_HOME: /opt/sdk
      fix: /opt/sdk/emulator/emulator -avd p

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
