# CocoaPods, which is a gem.

- id: ruby/pod-specs-stale
  when:
    output: 'Unable to find a specification for [`''"]|CocoaPods''s specs repository is too out-of-date|None of your spec sources contain a spec satisfying'
  cause: The local copy of the pod index does not have that pod or version.
  fixes:
    - run: "{{ command.append('--repo-update') }}"
      if: command.name == 'pod' and command.subcommand == 'install' and not command.has('--repo-update')
    - run: pod repo update && {{ command }}
      advice: If it fails again, check the pod's name, and the source lines in the Podfile.
      otherwise: true
  examples:
    - &pod-specs-stale
      command: pod install
      source: documented, CocoaPods 1.16.2 source
      output: "[!] Unable to find a specification for 'SwiftMessages'."
      fix: pod install --repo-update
    - { <<: *pod-specs-stale, command: pod lib lint, fix: pod repo update && pod lib lint }

- id: ruby/pod-needs-newer-target
  when:
    output: 'required a higher minimum deployment target|requires a higher minimum iOS deployment version'
  rank: root
  cause: A pod needs a newer iOS than the Podfile names.
  fixes:
    - advice: Raise the version in the Podfile's platform :ios line, and the deployment target in Xcode, then run pod install.
  examples:
    - command: pod install
      source: documented, CocoaPods/CocoaPods#9529
      output: 'Specs satisfying the `PubNub (= 4.12.0)` dependency were found, but they required a higher minimum deployment target.'
      fix: Raise the version in the Podfile's platform

- id: ruby/pod-lock-conflict
  when:
    output: CocoaPods could not find compatible versions for pod "(?<name>[^"/]+)
    also: 'In snapshot \(Podfile\.lock\)'
  cause: Podfile.lock or the pod index holds {{ name }} at a version that does not fit.
  fixes:
    - run: "{{ command.replace('install', 'update', name) }}"
      if: command.name == 'pod' and command.subcommand == 'install'
    - advice: Run pod update {{ name }} beside the Podfile, or loosen its constraint there.
  examples:
    - command: pod install
      source: documented, CocoaPods/CocoaPods#9114
      output: |
        [!] CocoaPods could not find compatible versions for pod "GoogleUtilities/UserDefaults":
          In snapshot (Podfile.lock):
      fix: pod update GoogleUtilities
      later_fixes: [Run pod update GoogleUtilities beside the Podfile]

- id: ruby/pod-no-podfile
  when:
    output: No .Podfile' found in the project directory
  let:
    found: "find_up('Podfile') or (find_down('Podfile') | first)"
  cause: There is no Podfile in this folder.
  fixes:
    - run: 'cd {{ path(found | dirname) }} && {{ command }}'
      if: found
    - advice: Change to the folder with the Xcode project, often ios/, or make one with pod init.
      otherwise: true
  examples:
    - &pod-no-podfile
      command: pod install
      source: documented, CocoaPods 1.16.2 source
      output: "[!] No `Podfile' found in the project directory."
      files: { ios/Podfile: '' }
      fix: cd ios && pod install
    - { <<: *pod-no-podfile, files: {}, fix: Change to the folder with the Xcode }

- id: ruby/pod-cdn-failed
  when:
    output: "CDN: trunk (?:URL couldn't be downloaded|Repo update failed)"
  cause: CocoaPods could not download from its CDN.
  fixes:
    - advice: Check your network, proxy or VPN, and retry. If they work, `pod repo remove trunk` clears the local index.
  examples:
    - command: pod install
      source: documented, CocoaPods issue 11478
      output: '[!] CDN: trunk Repo update failed - 56 error(s):'
      fix: pod repo remove trunk

- id: ruby/pod-too-old-for-xcode
  when:
    output: 'Unable to find compatibility version string for object version|attempted to initialize an object with (?:an )?unknown ISA|\[Xcodeproj\] Unknown object version'
  cause: The project's format is newer than this CocoaPods knows.
  fixes:
    - run: "{{ 'bundle' if command.has('exec') or exists('Gemfile') else 'gem' }} update cocoapods xcodeproj && {{ command }}"
  examples:
    - command: pod init
      source: documented, CocoaPods/CocoaPods#12046
      output: 'RuntimeError - [Xcodeproj] Unknown object version (56).'
      fix: gem update cocoapods xcodeproj && pod init
