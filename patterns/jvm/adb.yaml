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
    - &adb-several-devices
      command: adb shell
      source: documented, adb 29.0.6 source
      output: |
        adb: more than one device/emulator
      fix: adb -s <serial> shell
    - { <<: *adb-several-devices, command: ./gradlew installDebug, fix: ANDROID_SERIAL=<serial> ./gradlew installDebug }

- id: jvm/adb-no-device
  when:
    output: '^(?:adb: |error: )+(?:failed to get feature set: )?no devices/emulators found'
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
    output: '^(?:adb: |error: )+(?:failed to get feature set: )?device (?:unauthorized|offline|still authorizing)'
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
    - otherwise: true
      advice: For an app that you trust, pass {{ option }} when you run adb install.
  examples:
    - &apk-needs-flag
      command: adb install a.apk
      source: documented, niklashigi/apk-mitm#123
      output: |
        adb: failed to install a.apk: Failure [INSTALL_FAILED_TEST_ONLY: installPackageLI]
      fix: adb install -t a.apk
    - <<: *apk-needs-flag
      output: 'adb: failed to install a.apk: Failure [INSTALL_FAILED_VERSION_DOWNGRADE]'
      fix: Raise versionCode, or use adb install -d
    - { <<: *apk-needs-flag, command: ./install.sh, fix: 'For an app that you trust, pass' }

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
    - &emulator-wrong-binary
      command: emulator -avd p
      source: documented, alibaba/macaca#935
      output: |
        PANIC: Missing emulator engine program for 'x86' CPU.
      env:
        ANDROID_HOME: /opt/sdk
      fix: /opt/sdk/emulator/emulator -avd p
    - { <<: *emulator-wrong-binary, env: {}, fix: Put the SDK's emulator folder ($ANDROID_HOME/emulator) before }
