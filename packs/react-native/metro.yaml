- id: react-native/module-unresolved
  when:
    output: 'Unable to resolve (?:module )?"?(?<spec>[@\w][^"\s]*)"? from "?\S+'
  let:
    name: node.package(spec)
  cause: Metro cannot find {{ name }}.
  fixes:
    - run: npx expo install {{ package('npm', name) }} && {{ command }}
      if: (node.declares('expo') or command.name == 'expo') and not node.installed(name)
    - run: '{{ node.install(name) }} && {{ command }}'
      if: not node.installed(name)
      otherwise: true
    - run: "{{ command.append('--clear') }}"
      if: command.name == 'expo' and command.subcommand in ['start', 'export']
    - run: "{{ command.append('--reset-cache') }}"
      if: command.name == 'react-native' and command.subcommand in ['start', 'bundle']
    - advice: "Restart Metro with an empty cache: {{ 'expo start --clear' if node.declares('expo') else 'react-native start --reset-cache' }}."
      otherwise: true
  examples:
    - &module-unresolved
      command: npx expo start
      source: documented, @expo/cli 59.0.5 source
      output: Unable to resolve "expo-font" from "App.js"
      fix: npx expo install expo-font && npx expo start
    - <<: *module-unresolved
      command: npx react-native start
      fix: npm install expo-font && npx react-native start
      later_fixes: [npx react-native start --reset-cache]
    - <<: *module-unresolved
      files: { package.json: '{}', node_modules/expo-font/package.json: '{}' }
      fix: npx expo start --clear
    - <<: *module-unresolved
      command: npm start
      files: { package.json: '{}', node_modules/expo-font/package.json: '{}' }
      fix: 'Restart Metro with an empty cache: react-native start'

- id: react-native/cli-missing
  when:
    output: 'react-native depends on @react-native-community/cli for cli commands'
  cause: React Native no longer brings its command line.
  fixes:
    - run: "{{ node.add('@react-native-community/cli', dev=true) }} && {{ command }}"
  examples:
    - command: npx react-native start
      source: documented, react-native 0.77.3 source
      output: '⚠️ react-native depends on @react-native-community/cli for cli commands. To fix update your package.json to include:'
      fix: npm install -D @react-native-community/cli && npx react-native start

- id: react-native/init-removed
  when:
    output: 'The `init` command is deprecated'
    command: 'react-native'
  cause: react-native init has moved to the community CLI.
  fixes:
    - run: npx @react-native-community/cli@latest {{ command.args }}
      risk: system
  examples:
    - command: npx react-native init Shop
      source: documented, react-native 0.77.3 source
      output: '🚨️ The `init` command is deprecated.'
      fix: npx @react-native-community/cli@latest init Shop

- id: react-native/link-removed
  when:
    output: '(?:[Uu]nrecognized command "|unknown command '')(?:un)?link'
    command: 'react-native'
  cause: Native modules are linked automatically, and the link command is gone.
  fixes:
    - run: npx pod-install
      risk: system
      advice: npx downloads pod-install to run it.
    - advice: For fonts and other assets, run `npx react-native-asset`.
  examples:
    - command: npx react-native link
      source: captured, React Native CLI 9.3
      output: "error: unknown command 'link'"
      fix: npx pod-install
      later_fixes: ['For fonts and other assets, run `npx react-native-asset`']

- id: react-native/pods-not-installed
  when:
    output: 'Unable to open base configuration reference file ''[^'']*Pods'
  cause: The iOS project's pods are not installed.
  fixes:
    - run: npx pod-install && {{ command }}
      risk: system
      advice: npx downloads pod-install to run it.
  examples:
    - command: npx react-native run-ios
      source: documented, dopebase/react-native-starter-kit#36
      output: "error Unable to open base configuration reference file '/Users/dev/app/ios/Pods/Target Support Files/Pods-app/Pods-app.debug.xcconfig'."
      fix: npx pod-install && npx react-native run-ios

- id: react-native/no-android-device
  when:
    output: 'No Android connected device found, and no emulators could be started|Failed to launch emulator\. Reason: No emulators found'
  cause: No Android device is connected, and there is no emulator.
  fixes:
    - advice: Create an emulator in Android Studio's Device Manager, or connect a phone with USB debugging and check `adb devices`.
  examples:
    - command: npx expo run:android
      source: documented, Expo CLI 59.0.5 source
      output: 'CommandError: No Android connected device found, and no emulators could be started automatically.'
      fix: Create an emulator in Android Studio's Device

- id: react-native/android-sdk-not-found
  when:
    output: 'Failed to resolve the Android SDK path\. Default install location not found'
  cause: The Android SDK is not where Expo looks for it.
  fixes:
    - advice: Install the SDK with Android Studio, set ANDROID_HOME to it, and put its platform-tools on PATH.
  examples:
    - command: npx expo start --android
      source: documented, Expo CLI 59.0.5 source
      output: 'Failed to resolve the Android SDK path. Default install location not found: /home/dev/Android/sdk. Use ANDROID_HOME to set the Android SDK location.'
      fix: Install the SDK with Android Studio, set

- id: react-native/simulator-not-found
  when:
    output: '(?:Could not find "[^"]+" simulator|No simulator (?:found|available) with name)'
  cause: That iOS simulator is not installed.
  fixes:
    - run: xcrun simctl list devices available
      advice: Pass one of these with --simulator.
  examples:
    - command: npx react-native run-ios
      source: documented, @react-native-community/cli-platform-ios 9.3.0 source
      output: 'error No simulator available with name "iPhone X"'
      fix: xcrun simctl list devices available

- id: react-native/expo-not-installed
  when:
    output: 'Cannot determine (?:the project''s Expo SDK version|which native SDK version your project uses) because the module `expo` is not installed'
  cause: The project's expo package is not installed.
  fixes:
    - run: "{{ node.install('expo') }} && {{ command }}"
  examples:
    - command: npx expo start
      source: documented, Expo CLI 59.0.5 source
      output: "ConfigError: Cannot determine the project's Expo SDK version because the module `expo` is not installed. Install it with `npm install expo` and try again."
      fix: npm install expo && npx expo start

- id: react-native/expo-wrong-folder
  when:
    output: 'ConfigError: The expected package\.json path: \S+ does not exist'
  cause: This is not the Expo project's folder.
  fixes:
    - run: cd {{ find_down('app.json') | only | dirname }} && {{ command }}
  examples:
    - command: npx expo start
      source: documented, @expo/config 59.0.3 source
      output: 'ConfigError: The expected package.json path: /home/dev/app/package.json does not exist'
      files: { mobile/app.json: '' }
      fix: cd mobile && npx expo start

- id: react-native/expo-versions-mismatched
  when:
    output: 'The following packages should be updated for best compatibility with the installed expo version|Some dependencies are incompatible with the installed expo'
    also: 'Found outdated dependencies|checks? failed'
  cause: Some packages do not match the Expo SDK.
  fixes:
    - run: "{{ command.replace('--check', '--fix') }}"
    - run: npx expo install --fix
      otherwise: true
  examples:
    - &expo-versions-mismatched
      command: npx expo install --check
      source: documented, Expo CLI 59.0.5 source
      output: |
        The following packages should be updated for best compatibility with the installed expo version:
        Found outdated dependencies
      fix: npx expo install --fix
    - { <<: *expo-versions-mismatched, command: npx expo-doctor, fix: npx expo install --fix }

- id: react-native/expo-web-packages
  when:
    output: 'It looks like you''re trying to use web support but don''t have the required dependencies'
  cause: Expo's web support is not installed.
  fixes:
    - run: npx expo install react-dom react-native-web @expo/metro-runtime && {{ command }}
  examples:
    - command: npx expo start --web
      source: documented, Expo CLI 59.0.5 source
      output: "CommandError: It looks like you're trying to use web support but don't have the required dependencies installed."
      fix: npx expo install react-dom react-native-web @expo/metro-runtime && npx expo start --web

- id: react-native/expo-plugin-missing
  when:
    output: 'Failed to resolve plugin for module "(?<name>[^"]+)" relative to'
  cause: app.json lists the plugin {{ name }}, which is not installed.
  fixes:
    - run: '{{ node.sync }} && {{ command }}'
      if: node.declares(name)
    - run: '{{ node.add(node.package(name)) }} && {{ command }}'
      otherwise: true
  examples:
    - &expo-plugin-missing
      command: npx expo start
      source: documented, @expo/config-plugins 59.0.3 source
      output: 'PluginError: Failed to resolve plugin for module "expo-router" relative to "/home/dev/app"'
      fix: npm install expo-router && npx expo start
    - <<: *expo-plugin-missing
      files: { package.json: '{"dependencies":{"expo-router":"*"}}' }
      fix: npm install && npx expo start

- id: react-native/expo-no-development-build
  when:
    output: 'No development build \(\S+\) for this project is installed'
  cause: The device has no development build of this app.
  fixes:
    - run: npx expo run:{{ 'ios' if command.has('--ios') else 'android' if command.has('--android') else '<platform>' }}
    - run: "{{ command.append('--go') }}"
      if: command.name == 'expo' and command.subcommand == 'start' and not command.has('--dev-client')
  examples:
    - command: npx expo start --ios
      source: documented, Expo CLI 59.0.5 source
      output: 'CommandError: No development build (com.example.app) for this project is installed. Please make and install a development build on the device first.'
      fix: npx expo run:ios
      later_fixes: [npx expo start --ios --go]

- id: react-native/native-module-not-in-build
  when:
    output: 'TurboModuleRegistry\.getEnforcing\(\.\.\.\): ''(?<name>\w+)'' could not be found|Cannot find native module ''(?<other>\w+)'''
  cause: The installed app was built without the native module {{ name or other }}.
  fixes:
    - advice: Rebuild the app (npx expo run:ios or run:android, or pod install and run-ios); Expo Go cannot load extra native modules.
  examples:
    - command: npx expo start
      source: documented, react-native 0.77.3 source
      output: " ERROR  Invariant Violation: TurboModuleRegistry.getEnforcing(...): 'RNGestureHandlerModule' could not be found. Verify that a module by this name is registered in the native binary."
      fix: Rebuild the app (npx expo run:ios or

- id: react-native/watchman-stuck
  when:
    output: 'Watchman (?:error|crawl failed)|watchman::CommandValidationError|WatchmanError: '
  cause: Watchman cannot watch the project.
  fixes:
    - run: watchman watch-del-all && watchman shutdown-server && {{ command }}
  examples:
    - command: npx react-native start
      source: documented, metro-file-map 0.80.12 source
      output: 'Error: Watchman error: std::__1::system_error: open: /Users/dev/app: Operation not permitted.'
      fix: watchman watch-del-all && watchman shutdown-server && npx react-native start
