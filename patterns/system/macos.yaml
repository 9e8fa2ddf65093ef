- id: system/developer-tools-missing
  when:
    output: 'xcrun: error: invalid active developer path|xcode-select: (?:note|error): [Nn]o developer tools were found|xcrun: error: active developer path .* does not exist|xcode-select: error: [Uu]nable to get active developer directory|xcrun: error: invalid DEVELOPER_DIR'
  rank: root
  cause: Apple's command line tools are missing, as happens after a macOS upgrade.
  fixes:
    - run: sudo xcode-select --reset && {{ command }}
      if: output is matching('path .* does not exist')
    - run: xcode-select --install
  examples:
    - command: git status
      source: documented, nvm-sh/nvm#2778
      output: 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'
      fix: xcode-select --install
    - command: git status
      source: 'documented, sunnyyoung/WeChatTweak#232'
      output: 'xcrun: error: active developer path ("/Applications/Xcode.app/Contents/Developer") does not exist'
      fix: sudo xcode-select --reset && git status

- id: system/needs-full-xcode
  when:
    output: 'requires Xcode, but active developer directory .* is a command line tools instance|xcrun: error: (?:unable to find utility "(?:simctl|xcodebuild|metal|xctest|altool|actool|ibtool|xctrace|devicectl)"|SDK "(?:iphone|watch|appletv)\w+" cannot be located|unable to lookup item ''PlatformPath'')'
    unless:
      - gyp ERR!
  rank: root
  cause: This needs the full Xcode, but only the command line tools are selected.
  fixes:
    - run: sudo xcode-select -s /Applications/Xcode.app/Contents/Developer && {{ command }}
      advice: Install Xcode first if it is not there.
  examples:
    - command: xcodebuild
      source: 'documented, alrra/dotfiles#13'
      output: "xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory '/Library/Developer/CommandLineTools' is a command line tools instance"
      fix: sudo xcode-select -s /Applications/Xcode.app/Contents/Developer && xcodebuild
  near_misses:
    - command: npm install
      output: |
        xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory '/Library/Developer/CommandLineTools' is a command line tools instance
        gyp ERR! build error

- id: system/xcode-licence
  when:
    output: You have not agreed to the Xcode (?:and Apple SDKs )?licen|Agreeing to the Xcode/iOS license requires admin|Xcode end user license agreement not signed
  rank: root
  cause: Xcode's licence has not been accepted.
  fixes:
    - run: sudo xcodebuild -license accept && {{ command }}
  examples:
    - command: make
      source: 'documented, AndrewDryga/vagrant-box-osx#15'
      output: You have not agreed to the Xcode license agreements.
      fix: sudo xcodebuild -license accept && make

- id: system/xcode-first-launch
  when:
    output: A required plugin failed to load.*|xcodebuild failed to load a required plug-in|Xcode requires additional components to be installed
  cause: Xcode has not installed its components since it was updated.
  fixes:
    - run: sudo xcodebuild -runFirstLaunch && {{ command }}
  examples:
    - command: xcodebuild
      source: 'documented, glyph/Encrust#12'
      output: A required plugin failed to load. Please ensure system content is up-to-date — try running 'xcodebuild -runFirstLaunch'.
      fix: sudo xcodebuild -runFirstLaunch && xcodebuild

- id: system/developer-tools-present
  when:
    output: 'xcode-select: (?:error|note): [Cc]ommand line tools are already installed'
  cause: The command line tools are installed already.
  fixes:
    - run: softwareupdate --list
      advice: Install any update of the tools that it lists.
  examples:
    - command: xcode-select --install
      source: documented, Homebrew/brew#465
      output: 'xcode-select: error: command line tools are already installed, use "Software Update" to install updates'
      fix: softwareupdate --list

- id: system/gatekeeper
  when:
    output: cannot be opened because (?:the developer cannot be verified|Apple cannot check it|it is from an unidentified)|library load disallowed by system policy|Apple could not verify .* is free of malware|is damaged and can[’']t be opened
  let:
    file: '(output | capture(''\''(/[^\'']+)\''[^\'']*not valid for use'')) or (command.path if ''/'' in command.path else which(command.name) if command.name != ''open'' else command.operands[-1])'
  beats: [system/dylib-missing]
  cause: Gatekeeper has quarantined a downloaded file.
  fixes:
    - advice: If you trust it, run xattr -dr com.apple.quarantine {{ file or '<file>' }}, or choose Open Anyway in System Settings, Privacy & Security.
  examples:
    - command: ./viewer
      source: 'documented, structureio/OpenNI2#165'
      output: |
        dyld[812]: Library not loaded: 'libdraw.dylib'
          Reason: tried: 'libdraw.dylib' (code signature in <1A2B> '/Users/dev/app/libdraw.dylib' not valid for use in process: library load disallowed by system policy)
      fix: com.apple.quarantine /Users/dev/app/libdraw.dylib

- id: system/needs-rosetta
  when:
    output: (?i)bad CPU type in executable|Rosetta 2 is not installed|spawn Unknown system error -86
  beats: [shell/wrong-binary-format]
  cause: The program was built for another processor, most often Intel on Apple silicon.
  fixes:
    - run: softwareupdate --install-rosetta && {{ command }}
  examples:
    - command: ./tool
      source: 'documented, m1guelpf/chatgpt-telegram#75'
      output: 'zsh: bad CPU type in executable: ./tool'
      exit: 126
      fix: softwareupdate --install-rosetta && ./tool

- id: system/wrong-mac-architecture
  when:
    output: 'incompatible architecture \(have [''(](?<have>\w+)['')], need [''(](?<need>\w+)|mach-o, but wrong architecture'
  rank: general
  beats: [system/dylib-missing]
  cause: The library was built for {{ have or 'another processor' }}, but the program runs as {{ need or 'this one' }}.
  fixes:
    - advice: Reinstall or rebuild the package without its cache for the same architecture, and check with arch that the terminal is not under Rosetta.
  examples:
    - command: python3 app.py
      source: 'documented, ml-explore/mlx#621'
      output: 'dlopen(_cffi_backend.so, 0x0002): tried: ''_cffi_backend.so'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
      fix: Reinstall or rebuild
    - command: ./tool
      source: 'documented, leptos-null/classdumpctl#1'
      output: "'/Users/dev/lib/a.so' (mach-o file, but is an incompatible architecture (have (arm64), need (x86_64)))"
      fix: Reinstall or rebuild

- id: system/dylib-missing
  when:
    output: 'Library not loaded: ''?(?<file>[^\s'']+)'
  let:
    formula: 'file | capture(''/opt/(?:homebrew/opt/)?([\\w@.+-]+)/lib/'')'
    user: 'output | capture(''Referenced from:.*/Cellar/([\\w@.+-]+)/'')'
  rank: general
  cause: '{{ file | basename }} is gone or has moved, most often in a Homebrew upgrade.'
  fixes:
    - run: brew reinstall {{ user }} && {{ command }}
    - run: brew install {{ formula }} && {{ command }}
      if: not user and formula is not matching('^(?:icu4c|openssl|readline|homebrew)$')
    - advice: Reinstall or rebuild the program that needs it, so that it links the present version. For @rpath, add the library's folder with install_name_tool -add_rpath.
  examples:
    - &dylib-missing
      command: php -v
      source: documented, mikehaertl/php-pdftk#332
      output: |
        dyld[812]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuio.73.dylib
          Referenced from: <1A2B> /opt/homebrew/Cellar/php/8.2.10/bin/php
      exit: 134
      fix: brew reinstall php && php -v
      later_fixes: [install_name_tool]
    - <<: *dylib-missing
      command: ./tool
      output: |
        dyld[812]: Library not loaded: /opt/homebrew/opt/libpq/lib/libpq.5.dylib
          Referenced from: <1A2B> /Users/dev/app/tool
      fix: brew install libpq && ./tool
      later_fixes: []

- id: system/macos-too-old
  when:
    output: '\(which was built for Mac OS X (?<version>[\d.]+)\)|built for macOS (?<other>[\d.]+) which is newer than running OS'
  beats: [system/dylib-missing]
  cause: The program was built for macOS {{ version or other }}, which is newer than this one.
  fixes:
    - advice: Install an older release of it, build it from source, or upgrade macOS.
  examples:
    - command: ./tool
      source: 'documented, v002/v002-Camera-Live#73'
      output: |
        dyld: Symbol not found: _SecTrustCopyCertificateChain
          Referenced from: ./tool (which was built for Mac OS X 12.0)
      fix: older release

- id: system/macos-privacy
  when:
    output: '(?:Desktop|Documents|Downloads|\.Trash|Library/\w+|/Volumes/|^ls: \.|^crontab: )[^:\n]*: Operation not permitted|Operation not permitted: ''/Users/[^/]+/(?:Desktop|Documents|Downloads|Library)'
    if: machine.macos
  rank: general
  cause: macOS privacy protection keeps the terminal out of that folder.
  fixes:
    - advice: Give your terminal Full Disk Access in System Settings, Privacy & Security, and restart it.
  examples:
    - command: ls ~/Downloads
      source: 'documented, nivekuil/rip#30'
      output: 'ls: /Users/dev/Downloads: Operation not permitted'
      machine: [macos]
      fix: Full Disk Access

- id: system/macos-protected-folder
  when:
    output: '(?:/usr/(?:bin|lib|share|include|sbin)|/System|: /s?bin)/[^:\n]*: Operation not permitted'
    # A shell that may not start a program has not tried to write there.
    unless: 'line \d+: /(?:usr/)?s?bin/\w+: Operation not permitted'
    if: machine.macos
  beats: [shell/not-the-owner, system/macos-privacy]
  cause: System Integrity Protection guards that folder, even against sudo.
  fixes:
    - advice: Use /usr/local (such as /usr/local/bin) or your home folder instead.
  examples:
    - command: sudo ln -s tool /usr/bin/tool
      source: 'documented, selfspy/selfspy#138'
      output: 'ln: /usr/bin/tool: Operation not permitted'
      machine: [macos]
      fix: /usr/local/bin
  near_misses:
    - { command: pytest, machine: macos, output: 'shellenv.sh: line 18: /bin/ps: Operation not permitted' }

- id: system/keychain-locked
  when:
    output: errSecInternalComponent|errSecInteractionNotAllowed|User interaction is not allowed
  cause: The login keychain is locked, as it is over SSH and in CI.
  fixes:
    - run: security unlock-keychain ~/Library/Keychains/login.keychain-db && {{ command }}
  examples:
    - command: codesign -s Dev App.app
      source: 'documented, frobware/cmd-key-happy#46'
      output: 'App.app: errSecInternalComponent'
      fix: security unlock-keychain ~/Library/Keychains/login.keychain-db && codesign -s Dev App.app

- id: system/codesign-attributes
  when:
    output: resource fork, Finder information, or similar detritus not allowed
  let:
    bundle: >-
      (output | capture('(?m)^(.+\\.(?:app|appex|framework)): resource fork')) or (command.operands | last if command.name == 'codesign')
  cause: Files in the bundle carry extended attributes, which codesign refuses.
  fixes:
    - advice: '`xattr -cr {{ path(bundle) }}` removes them all for good, resource forks and Finder tags included. Then sign again.'
      if: command.name == 'codesign'
    - advice: Run xattr -cr on {{ bundle or "the project's folder" }}, and keep the project out of iCloud folders.
      otherwise: true
  examples:
    - &codesign-attributes
      command: codesign -s Dev App.app
      source: 'documented, flutter/flutter#79689'
      output: 'App.app: resource fork, Finder information, or similar detritus not allowed'
      fix: '`xattr -cr App.app` removes them all'
    - { <<: *codesign-attributes, command: flutter build ios, fix: Run xattr -cr on App.app }

- id: system/launchd-load-failed
  when:
    output: '(?:Load|Bootstrap) failed: 5: Input/output error|Path had bad ownership/permissions'
  rank: general
  cause: launchd has that job loaded already, or rejects its plist.
  fixes:
    - advice: Unload it first with launchctl bootout, and check the plist with plutil -lint. A daemon's plist must be root:wheel with mode 644.
  examples:
    - command: launchctl load job.plist
      source: documented, dmunozv04/iSponsorBlockTV#30
      output: 'Load failed: 5: Input/output error'
      fix: bootout

- id: system/quarantined-file
  when:
    output: '^\S+: (?<file>[^:\n]+): (?:[^:\n]+: bad interpreter: )?Operation not permitted$|^zsh: operation not permitted: (?<other>.+)$'
    exit: 126
  beats: [shell/interpreter-missing]
  cause: macOS will not run a file that is marked as quarantined.
  fixes:
    - advice: If you trust it, run xattr -d com.apple.quarantine {{ file or other }}.
  examples:
    - command: ./setup.command
      source: 'documented, chilcote/outset#104'
      output: 'zsh: operation not permitted: ./setup.command'
      exit: 126
      fix: If you trust it, run xattr -d com.apple.quarantine ./setup.command

- id: system/disk-is-mounted
  when:
    output: '^dd: (?<disk>/dev/r?disk\d+)\w*: Resource busy'
  cause: macOS has volumes of that disk mounted.
  fixes:
    - advice: Check with diskutil list that it is the right disk, then run diskutil unmountDisk {{ disk }} and try again.
  examples:
    - command: sudo dd if=os.img of=/dev/disk4
      source: 'documented, raspberrypi/documentation#1366'
      output: 'dd: /dev/disk4: Resource busy'
      fix: then run diskutil unmountDisk /dev/disk4

- id: system/xcode-destination
  when:
    output: Unable to find a (?:destination|device) matching the provided destination specifier
  rank: general
  cause: Xcode has no such simulator or device.
  fixes:
    - run: xcodebuild -downloadPlatform iOS && {{ command }}
      if: 'output is matching(''iOS [\\d.]+ is not installed'')'
    - run: xcrun simctl list devices available
      otherwise: true
      advice: Name one of these in -destination.
  examples:
    - &xcode-destination
      command: xcodebuild test
      source: 'documented, 0xOpenBytes/ios-base#3'
      output: 'xcodebuild: error: Unable to find a destination matching the provided destination specifier:'
      fix: xcrun simctl list devices available
    - <<: *xcode-destination
      source: 'documented, openfoodfacts/smooth-app#7482'
      output: |
        xcodebuild: error: Unable to find a destination matching the provided destination specifier:
          { platform:iOS, name:Any iOS Device, error:iOS 26.0 is not installed. Please download and install the platform from Xcode > Settings > Components. }
      fix: xcodebuild -downloadPlatform iOS && xcodebuild test

- id: system/macos-sdk-moved
  when:
    output: '(?:xcrun|xcodebuild): error: SDK "[^"\n]*(?:macosx|MacOSX)[^"\n]*" cannot be located|this SDK is not supported by the compiler'
  rank: general
  cause: The macOS SDK that is named does not match the installed tools.
  fixes:
    - run: export SDKROOT=$(env -u SDKROOT xcrun --sdk macosx --show-sdk-path) && {{ command }}
  examples:
    - command: make
      source: 'documented, actions/runner-images#2785'
      output: 'xcodebuild: error: SDK "/Library/Developer/CommandLineTools/SDKs/MacOSX13.1.sdk" cannot be located.'
      fix: export SDKROOT=$(env -u SDKROOT xcrun --sdk macosx --show-sdk-path) && make

- id: system/signature-invalid
  when:
    output: code signature (?:invalid|in .* not valid for use in process)|Code Signature Invalid
    unless:
      - disallowed by system policy
  beats: [system/dylib-missing]
  cause: A binary's code signature is broken, often because it was changed after signing.
  fixes:
    - advice: Reinstall it, or sign it again for this Mac with codesign --force --sign - <file>.
  examples:
    - command: python3 app.py
      source: 'documented, johnno1962/InjectionIII#491'
      output: "dlopen(/Users/dev/lib/a.so, 0x0002): tried: '/Users/dev/lib/a.so' (code signature in <1A2B> '/Users/dev/lib/a.so' not valid for use in process: mapped file has no cdhash, completely unsigned? Code has to be at least ad-hoc signed.)"
      fix: codesign --force --sign -
  near_misses:
    - command: ./viewer
      output: |
        dyld[812]: Library not loaded: 'libdraw.dylib'
          Reason: tried: 'libdraw.dylib' (code signature in <1A2B> '/Users/dev/app/libdraw.dylib' not valid for use in process: library load disallowed by system policy)

- id: system/fork-unsafe-on-macos
  when:
    output: 'may have been in progress in another thread when fork\(\) was called'
  cause: macOS stops a process that forks after its frameworks have started threads.
  fixes:
    - run: "{{ command.env('OBJC_DISABLE_INITIALIZE_FORK_SAFETY', 'YES') }}"
  examples:
    - command: rq worker
      source: 'documented, aboutcode-org/scancode-toolkit#1019'
      output: 'objc[812]: +[__NSCFConstantString initialize] may have been in progress in another thread when fork() was called.'
      fix: OBJC_DISABLE_INITIALIZE_FORK_SAFETY=YES rq worker
