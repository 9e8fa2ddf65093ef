- id: pkg/brew-as-root
  when:
    output: Running Homebrew as root is extremely dangerous
  cause: Homebrew must not run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run brew as the ordinary user who owns its prefix.
      otherwise: true
  examples:
    - &brew-as-root
      command: sudo brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Running Homebrew as root is extremely dangerous and no longer supported.'
      fix: brew install jq
    - { <<: *brew-as-root, command: brew install jq, machine: [root], fix: Run brew as the ordinary user who owns its prefix }

- id: pkg/brew-not-writable
  when:
    output:
      - The following directories are not writable by your user:\n(?<dirs>(?:/[^\n]+\n)+)
      - '(?:Error: |^)(?<dirs>/(?:usr/local|opt/homebrew)\S*) is not writable'
      - 'Error: Permission denied @ \w+ - (?<dirs>/(?:usr/local|opt/homebrew)/(?:(?:share|lib|var|Cellar|Caskroom)/)?[^/\s]+)'
    if: command.name == 'brew' or 'brew' in output | lower
  cause: Your user does not own some of Homebrew's folders.
  fixes:
    - advice: 'If this Homebrew is yours, and not another account''s, run: sudo chown -R "$USER" {{ dirs | trim | split(''\n'') | join('' '') }}'
  examples:
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: |
        Error: The following directories are not writable by your user:
        /usr/local/share/zsh
        /usr/local/share/zsh/site-functions

        You should change the ownership of these directories to your user.
      fix: sudo chown -R "$USER"
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: /opt/homebrew/Cellar is not writable. You should change the'
      fix: If this Homebrew is yours, and not another
    - command: brew cleanup
      source: documented, Homebrew/homebrew-core#53889
      output: 'Error: Permission denied @ apply2files - /usr/local/lib/node_modules/tool/.DS_Store'
      fix: If this Homebrew is yours, and not another

- id: pkg/brew-link-conflict
  when:
    output: To force the link and overwrite all conflicting files:\s+brew link --overwrite (?<name>\S+)
  let:
    other: output | capture('brew unlink (\\S+)')
  cause: Other files are in the way of {{ name }}'s links.
  fixes:
    - run: brew unlink {{ other }} && brew link {{ name }}
    - advice: brew link --overwrite {{ name }} deletes the files that are in the way; add --dry-run to list them first.
  examples:
    - &brew-link-conflict
      command: brew install node
      source: documented, Homebrew 6.0.18 source
      output: |
        To force the link and overwrite all conflicting files:
          brew link --overwrite node
      fix: brew link --overwrite node
    - { <<: *brew-link-conflict, output: "Target /usr/local/bin/node\nis a symlink belonging to node@18. You can unlink it:\n  brew unlink node@18\n\nTo force the link and overwrite all conflicting files:\n  brew link --overwrite node", fix: brew unlink node@18 && brew link node }

- id: pkg/brew-formula-conflict
  when:
    output: Please `brew unlink (?<names>[^`]+)` before continuing
  cause: '{{ names }} installs the same files.'
  fixes:
    - run: brew unlink {{ names | split(' ') }} && {{ command }}
  examples:
    - command: brew install mariadb
      source: documented, Homebrew 6.0.18 source
      output: |
        Error: Cannot install mariadb because conflicting formulae are installed.
        Please `brew unlink mysql` before continuing.
      fix: brew unlink mysql && brew install mariadb

- id: pkg/brew-unknown-formula
  when:
    output:
      - No available formula (?:or cask )?with the name "(?<name>[^"]+)"
      - Cask '(?<name>[^']+)' is unavailable
  let:
    known: dictionary('pkg/brew-names')[name]
    meant: known or (output | capture('Did you mean ([\\w@.+/-]*\\w)'))
  cause: Homebrew has nothing named {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: meant and command.subcommand not in ['uninstall', 'remove', 'rm']
    - run: brew update && brew search {{ name | basename | split('@') | first }}
  examples:
    - command: brew install ripgrp
      source: documented, Homebrew 6.0.18 source
      output: No available formula with the name "ripgrp". Did you mean ripgrep?
      fix: brew install ripgrep
      later_fixes: [brew update && brew search ripgrp]
    - command: brew install --cask vscode
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Cask ''vscode'' is unavailable: No Cask with this name exists.'
      fix: brew install --cask visual-studio-code

- id: pkg/brew-cask-command
  when:
    output: '(?:Unknown command: (?:brew )?cask|`brew cask` is no longer a `brew` command|Calling `?brew cask \w+`? is disabled)'
  cause: brew cask has become the --cask option.
  fixes:
    - run: '{{ command.drop(''cask'').after(command.operands[1], ''--cask'') }}'
  examples:
    - command: brew cask install firefox
      source: documented, Homebrew 4.2.0 source
      output: 'Error: `brew cask` is no longer a `brew` command. Use `brew <command> --cask` instead.'
      fix: brew install --cask firefox

- id: pkg/brew-disabled
  when:
    output: 'Error: (?:Cask '')?(?<name>[\w@.+/-]+)''? has been disabled because it'
  let:
    base: name | split('@') | first
  cause: Homebrew no longer offers {{ name }}.
  fixes:
    - advice: 'Install a supported PHP, or if you trust that third-party tap: brew install shivammathur/php/{{ name }}'
      if: base == 'php'
    - run: brew search {{ base }}
      advice: Install a supported version from this list.
  examples:
    - &brew-disabled
      command: brew install node@14
      source: documented, Homebrew 3.0.0 source
      output: 'Error: node@14 has been disabled because it is not supported upstream!'
      fix: brew search node
    - { <<: *brew-disabled, command: brew install php@7.4, output: 'Error: php@7.4 has been disabled because it is a versioned formula!', fix: 'Install a supported PHP, or if you trust', later_fixes: [brew search php] }

- id: pkg/brew-shallow-clone
  when:
    output: homebrew-(?<tap>core|cask) is a shallow clone
  cause: Homebrew cannot update a shallow clone of its tap.
  fixes:
    - run: git -C "$(brew --repository homebrew/{{ tap }})" fetch --unshallow && {{ command }}
  examples:
    - command: brew update
      source: documented, Homebrew 6.0.18 source
      output: |
        Error:
          homebrew-core is a shallow clone.
      fix: git -C "$(brew --repository homebrew/core)" fetch --unshallow && brew update

- id: pkg/brew-tap-retired
  when:
    output:
      - 'Error: (?<tap>(?i:homebrew|caskroom)/[\w-]+) was (?:deprecated\. This tap is now empty|moved)'
      - Tapping (?<tap>homebrew/\w+) is no longer typically necessary
  cause: The tap {{ tap }} is no longer needed.
  fixes:
    - advice: Skip this tap and remove it from your Brewfile (brew untap {{ tap }}); install its packages directly with brew install.
  examples:
    - command: brew tap homebrew/cask-fonts
      source: documented, Homebrew 6.0.18 source
      output: 'Error: homebrew/cask-fonts was deprecated. This tap is now empty and all its contents were either deleted or migrated.'
      fix: Skip this tap and remove it from your
    - command: brew tap homebrew/core
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Tapping homebrew/core is no longer typically necessary.'
      fix: Skip this tap and remove it from your

- id: pkg/brew-tap-gone
  when:
    output:
      - 'Error: (?<tap>[\w-]+/[\w-]+) does not exist! Run `?brew untap'
      - 'Error: Fetching \S+/Taps/(?<tap>[\w-]+/[\w-]+) failed'
    # The main taps never go away, so a failure to fetch them is the network's.
    if: tap is not matching('^homebrew/homebrew-(?:core|cask)$')
  cause: The tap {{ tap }} can no longer be fetched.
  fixes:
    - advice: "Copy any formula that you still need from the folder that `brew --repository {{ tap | replace('/homebrew-', '/') }}` prints, since `brew untap {{ tap | replace('/homebrew-', '/') }}` deletes your only copy."
      if: "'does not exist' in output"
    - run: brew tap --repair && {{ command }}
      if: "'does not exist' not in output"
    - advice: "Check your network and your access to it. If the tap is gone for good: brew untap {{ tap | replace('/homebrew-', '/') }}"
      if: "'does not exist' not in output"
  examples:
    - command: brew update
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Fetching /usr/local/Homebrew/Library/Taps/homebrew/homebrew-boneyard failed!'
      fix: brew tap --repair && brew update
      later_fixes: [Check your network and your access to it]
    - command: brew update
      source: documented, Homebrew 6.0.18 source
      output: 'Error: acme/homebrew-tools does not exist! Run `brew untap acme/homebrew-tools` to remove it.'
      fix: '`brew untap acme/tools` deletes your only copy'
  near_misses:
    - command: brew update
      output: 'Error: Fetching /usr/local/Homebrew/Library/Taps/homebrew/homebrew-core failed!'

- id: pkg/brew-under-rosetta
  when:
    output: Cannot install under Rosetta 2 in ARM default prefix
  cause: This shell runs as Intel under Rosetta, but Homebrew is for ARM.
  fixes:
    - run: '{{ command.prefix(''arch'', ''-arm64'') }}'
  examples:
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Cannot install under Rosetta 2 in ARM default prefix (/opt/homebrew)!'
      fix: arch -arm64 brew install jq

- id: pkg/brew-intel-prefix
  when:
    output: Cannot install in Homebrew on ARM processor in Intel default prefix
  cause: This is the Intel Homebrew, on an Apple Silicon Mac.
  fixes:
    - run: '{{ command.program(''/opt/homebrew/bin/brew'') }}'
      if: exists('/opt/homebrew/bin/brew')
    - advice: Install Homebrew afresh into /opt/homebrew and put it first on PATH, or run this one with arch -x86_64.
  examples:
    - &brew-intel-prefix
      command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Cannot install in Homebrew on ARM processor in Intel default prefix (/usr/local)!'
      fix: Install Homebrew afresh into /opt/homebrew and put it first
    - { <<: *brew-intel-prefix, files: { /opt/homebrew/bin/brew*: '' }, fix: /opt/homebrew/bin/brew install jq }

- id: pkg/brew-outdated
  when:
    output:
      - 'unknown or unsupported macOS version: '
      - (?:Formula|Cask) '[^']+' (?:is unreadable|definition is invalid)
  cause: This Homebrew is too old for the system or the package's definition.
  fixes:
    - advice: Run brew update-reset, which brings Homebrew up to date and discards any local edits to it and its taps.
      if: "'macOS version' in output"
    - run: brew update && {{ command }}
      otherwise: true
  examples:
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'version.rb:33:in `initialize'': unknown or unsupported macOS version: "14.0" (MacOSVersionError)'
      fix: Run brew update-reset
    - command: brew install --cask tool
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Cask ''tool'' definition is invalid: invalid ''depends_on macos'' value'
      fix: brew update && brew install --cask tool

- id: pkg/brew-locked
  when:
    output:
      - Another active Homebrew [\w -]*process is already in progress
      - process has already locked /\S+
      - Another `brew update` process is already running
  cause: Another brew process is running.
  fixes:
    - run: pgrep -fl brew
      advice: Wait for it to finish, or end it, and retry.
  examples:
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: |
        A `brew install jq` process has already locked /opt/homebrew/Cellar/jq.
        Please wait for it to finish or terminate it to continue.
      fix: pgrep -fl brew
    - command: brew update
      source: documented, Homebrew 4.2.0 source
      output: 'Error: Another active Homebrew update process is already in progress.'
      fix: pgrep -fl brew
    - command: brew update
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Another `brew update` process is already running.'
      fix: pgrep -fl brew

- id: pkg/brew-checksum
  when:
    output: 'Error: (?:\S+: )?SHA-?256 mismatch'
    program: brew
  cause: The download does not match the checksum that Homebrew expects.
  fixes:
    - run: brew update && {{ command }}
    - advice: 'Delete the download that the message names, and retry. If it recurs, the publisher changed the file: report it to the tap.'
  examples:
    - command: brew install --cask tool
      source: documented, Homebrew 6.0.18 source
      output: 'Error: SHA-256 mismatch'
      fix: brew update && brew install --cask tool
      later_fixes: ['Delete the download that the message names, and']
  near_misses:
    - command: ./install.sh
      output: 'Error: SHA256 mismatch for tool.tar.gz'

- id: pkg/brew-app-exists
  when:
    output: It seems there is already an? (?:App|Binary|Font) at '(?<file>[^']+)'
  cause: '{{ file | basename }} was installed outside Homebrew.'
  fixes:
    - run: '{{ command.append(''--adopt'') }}'
      if: command.has('install')
    - advice: Move {{ file | basename }} away first, or add --force, which deletes it.
  examples:
    - command: brew install --cask firefox
      source: documented, Homebrew 6.0.18 source
      output: 'Error: It seems there is already an App at ''/Applications/Firefox.app''.'
      fix: brew install --cask firefox --adopt
      later_fixes: ['Move Firefox.app away first, or add --force, which deletes it']

- id: pkg/brew-app-gone
  when:
    output: It seems the App source '(?<file>[^']+)' is not there
  let:
    name: '(output | capture(''Error: ([\\w@-]+): It seems'')) or (command.operands[1]) or ''<cask>'''
  cause: '{{ file | basename }} was moved or deleted by hand.'
  fixes:
    - advice: '`brew uninstall --cask --force {{ name }}` removes the rest of it, and Homebrew forgets that it was installed.'
      if: command.subcommand in ['uninstall', 'remove', 'rm']
    - advice: 'Put it back, or start afresh: brew uninstall --cask --force {{ name }}, then brew install --cask {{ name }}.'
      otherwise: true
  examples:
    - &brew-app-gone
      command: brew upgrade
      source: documented, Homebrew 6.0.18 source
      output: 'Error: firefox: It seems the App source ''/Applications/Firefox.app'' is not there.'
      fix: brew uninstall --cask --force firefox
    - { <<: *brew-app-gone, command: brew uninstall firefox, fix: removes the rest of it }

- id: pkg/brew-not-installed
  when:
    output:
      - 'Error: (?:Formula `)?(?<name>[\w@.+/-]+)`? (?:is )?not installed'
      - 'Error: No such keg: \S+/(?<name>[^/\s]+)'
    program: brew
  cause: '{{ name }} is not installed through Homebrew under that name.'
  fixes:
    - run: brew install {{ name }} && {{ command }}
      if: command.subcommand in ['services', 'link']
    - run: brew install {{ name }}
      if: command.subcommand == 'upgrade'
  examples:
    - command: brew services start redis
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Formula `redis` is not installed.'
      fix: brew install redis && brew services start redis
    - command: brew upgrade jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: No such keg: /opt/homebrew/Cellar/jq'
      fix: brew install jq

- id: pkg/brew-service-bootstrap
  when:
    output: 'Bootstrap failed: (?:5: Input/output error|37: Operation already in progress)'
    program: brew
  cause: launchd has the service loaded already, or it died at once.
  fixes:
    - run: '{{ command.replace(''start'', ''restart'') }}'
    - advice: Stop it with brew services stop, read its log in "$(brew --prefix)/var/log" for a stale pid file, and start it again without sudo.
  examples:
    - command: brew services start postgresql@16
      source: documented, Homebrew/homebrew-services#499
      output: 'Bootstrap failed: 5: Input/output error'
      fix: brew services restart postgresql@16
      later_fixes: ['Stop it with brew services stop, read its']

- id: pkg/brew-tools-outdated
  when:
    output:
      - Your Command Line Tools (?:\(CLT\) )?(?:are too outdated|does not support macOS)
      - Your Xcode \([^)]+\) [^\n]*is too outdated
  cause: Apple's developer tools are too old for this macOS.
  fixes:
    - advice: Update the Command Line Tools in Software Update (softwareupdate --list), or reinstall them with xcode-select --install; Xcode updates in the App Store.
  examples:
    - command: brew install jq
      source: documented, Homebrew/homebrew-core#26385
      output: 'Error: Your Command Line Tools are too outdated.'
      fix: Update the Command Line Tools in Software Update (softwareupdate
    - command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Your Xcode (14.2) at /Applications/Xcode.app is too outdated.'
      fix: Update the Command Line Tools in Software Update

- id: pkg/brew-no-bottle
  when:
    output: 'Error: (?<name>[\w@.+-]+): no bottle available'
  cause: There is no prebuilt {{ name }} for this system.
  fixes:
    - run: "{{ command.append('--build-from-source') }}"
      if: command.name == 'brew' and command.has(name)
    - run: brew install --build-from-source {{ name }} && {{ command }}
      otherwise: true
  examples:
    - &brew-no-bottle
      command: brew install jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: jq: no bottle available!'
      fix: brew install jq --build-from-source
    - { <<: *brew-no-bottle, command: brew install tool, fix: brew install --build-from-source jq && brew install tool }

- id: pkg/brew-options-removed
  when:
    output: 'invalid option: (?<option>--with(?:out)?-[\w-]+)'
    program: brew
  cause: Homebrew's core formulae no longer take build options.
  fixes:
    - run: '{{ command.drop(option) }}'
  examples:
    - command: brew install gnu-sed --with-default-names
      source: documented, Ruby 3.1.2 source of OptionParser, which Homebrew uses
      output: 'Error: invalid option: --with-default-names'
      fix: brew install gnu-sed

- id: pkg/brew-will-not-link
  when:
    output: 'Refusing to link macOS[ -]provided(?:/shadowed)? software: (?<name>\S+)'
  cause: Linking {{ name }} would hide the copy that macOS has.
  fixes:
    - run: export PATH="$(brew --prefix {{ name }})/bin:$PATH"
      advice: For this shell only. Compilers find it through LDFLAGS and CPPFLAGS.
  examples:
    - command: brew link openssl
      source: documented, Homebrew 6.0.18 source
      output: 'Warning: Refusing to link macOS provided/shadowed software: openssl'
      fix: export PATH="$(brew --prefix openssl)/bin:$PATH"

- id: pkg/brew-needs-command-line-tools
  when:
    output: Xcode alone is not sufficient on
  cause: Homebrew needs the Command Line Tools as well as Xcode.
  fixes:
    - run: xcode-select --install
  examples:
    - command: brew install wget
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Xcode alone is not sufficient on Sonoma.'
      fix: xcode-select --install

- id: pkg/brew-command-typo
  when:
    output: '^Error: (?:Invalid usage: )?Unknown command: (?:brew )?(?<word>[\w-]+)'
    program: brew
  let:
    meant: dictionary('pkg/brew-subcommand-habits')[word] or closest(word, ['install', 'uninstall', 'reinstall', 'update', 'upgrade', 'search', 'list', 'info', 'services', 'doctor', 'cleanup', 'outdated', 'link'])
  rank: general
  cause: Homebrew has no command {{ word }}.
  fixes:
    - run: '{{ command.replace(word, meant) }}'
  examples:
    - command: brew insatll jq
      source: documented, Homebrew 6.0.18 source
      output: 'Error: Invalid usage: Unknown command: brew insatll'
      fix: brew install jq

- id: pkg/brew-download-failed
  when:
    output: 'Failed to download resource "(?<name>[^"]+)"'
    also: 'returned error: 40[34]'
    program: brew
  cause: The file that Homebrew knows for {{ name }} is gone; its definitions are out of date.
  fixes:
    - run: brew update && {{ command }}
  examples:
    - command: brew install jq
      source: documented, Homebrew 4.2.0 source
      output: |
        curl: (22) The requested URL returned error: 404
        Error: jq: Failed to download resource "jq"
      machine: [macos]
      fix: brew update && brew install jq

- id: pkg/brew-no-brewfile
  when:
    output: '^Error: No Brewfile found'
  let:
    found: (glob('~/Brewfile') + glob('~/.Brewfile') + find_down('Brewfile')) | unique | list | only
  cause: This folder has no Brewfile.
  fixes:
    - run: "{{ command.append('--file', found) }}"
      if: not command.has('cleanup', '--cleanup', '--file')
  examples:
    - command: brew bundle
      source: documented, Homebrew 6.0.18 source
      output: 'Error: No Brewfile found'
      files: { setup/Brewfile: '' }
      machine: [macos]
      fix: brew bundle --file setup/Brewfile
