- id: pkg/pacman-locked
  when:
    output: 'could not lock database: File exists'
  let:
    holder: lock_holder('/var/lib/pacman/db.lck', 'pacman', 'pamac-daemon', 'packagekitd')
  cause: Another pacman is running, or an interrupted one left its lock.
  fixes:
    - run: fg
      if: holder and holder.stopped
    - advice: Wait for the running {{ holder.name }} (process {{ holder.pid }}) to finish, then retry.
      if: holder
      otherwise: true
    - run: "{{ remove_lock('/var/lib/pacman/db.lck', 'pacman', 'pamac-daemon', 'packagekitd') }} && {{ command }}"
      otherwise: true
  examples:
    - &pacman-locked
      command: sudo pacman -S git
      source: documented, pacman 6.0.2 source
      output: |
        error: failed to init transaction (unable to lock database)
        error: could not lock database: File exists
      fix: sudo rm -f /var/lib/pacman/db.lck && sudo pacman -S git
    - command: sudo pacman -S git
      source: documented, pacman 6.0.2 source
      output: |
        error: failed to init transaction (unable to lock database)
        error: could not lock database: File exists
      processes: [{"pid": 4242, "name": "pacman"}]
      fix: Wait for the running pacman
    - { <<: *pacman-locked, processes: [{ pid: 4242, name: pacman, stopped: true }], fix: fg }

- id: pkg/pacman-stale-database
  when:
    output:
      - failed retrieving file '[^']+\.pkg\.tar[^']*' from [^\n]*404
      - database file for '\w+' does not exist \(use '-Sy'
  cause: The package database is out of date.
  fixes:
    - run: '{{ sudo }} pacman -Syu{% if failed_in_container %} --noconfirm{% endif %} && {{ command }}'
  examples:
    - command: sudo pacman -S git
      source: documented, libalpm 13.0.2 source
      output: 'error: failed retrieving file ''git-2.43.0-1-x86_64.pkg.tar.zst'' from example.com : The requested URL returned error: 404'
      fix: sudo pacman -Syu && sudo pacman -S git
    - command: sudo pacman -S git
      source: documented, pacman 6.0.2 source
      output: 'warning: database file for ''core'' does not exist (use ''-Sy'' to download)'
      fix: sudo pacman -Syu && sudo pacman -S git

- id: pkg/pacman-keyring-old
  when:
    output:
      - signature from "[^"]+" is (?:unknown trust|marginal trust|invalid|expired)
      - invalid or corrupted package \(PGP signature\)
      - required key missing from keyring
  cause: pacman's keyring is out of date.
  fixes:
    - run: '{{ sudo }} pacman -Sy{% if failed_in_container %} --noconfirm{% endif %} archlinux-keyring && {{ sudo }} pacman -Su{% if failed_in_container %} --noconfirm{% endif %} && {{ command }}'
  examples:
    - command: sudo pacman -Syu
      source: documented, libalpm 13.0.2 source
      output: 'error: failed to commit transaction (invalid or corrupted package (PGP signature))'
      fix: sudo pacman -Sy archlinux-keyring && sudo pacman -Su && sudo pacman -Syu
    - command: sudo pacman -S git
      source: documented, libalpm 13.0.2 source
      output: 'error: git: signature from "A Packager <dev@example.com>" is marginal trust'
      fix: sudo pacman -Sy archlinux-keyring && sudo pacman -Su && sudo pacman -S git
    - command: sudo pacman -S git
      source: documented, libalpm 13.0.2 source
      output: 'error: required key missing from keyring'
      fix: sudo pacman -Sy archlinux-keyring && sudo pacman -Su && sudo pacman -S git

- id: pkg/pacman-keyring-missing
  when:
    output:
      - Public keyring not found; have you run 'pacman-key --init'
      - 'error: keyring is not writable'
  rank: root
  cause: pacman's keyring has not been set up.
  fixes:
    - run: '{{ sudo }} pacman-key --init && {{ sudo }} pacman-key --populate && {{ command }}'
  examples:
    - command: sudo pacman -S git
      source: documented, libalpm 13.0.2 source
      output: 'warning: Public keyring not found; have you run ''pacman-key --init''?'
      fix: sudo pacman-key --init && sudo pacman-key --populate && sudo pacman -S git
    - command: sudo pacman -S git
      source: documented, libalpm 13.0.2 source
      output: 'error: keyring is not writable'
      fix: sudo pacman-key --init && sudo pacman-key --populate && sudo pacman -S git

- id: pkg/pacman-file-conflict
  when:
    output: '^(?<name>[\w.+-]+): (?<file>/\S+) exists in filesystem'
  cause: Files of {{ name }} are on disk already.
  fixes:
    - run: pacman -Qo {{ file }}
      advice: If no package owns them, move them away.
  examples:
    - command: sudo pacman -Syu
      source: captured, pacman 6.0
      output: |
        error: failed to commit transaction (conflicting files)
        npm: /usr/lib/node_modules/npm/index.js exists in filesystem
      fix: pacman -Qo /usr/lib/node_modules/npm/index.js

- id: pkg/pacman-breaks-dependency
  when:
    output: ':: (?<action>installing|removing) (?<name>\S+) [^\n]*breaks dependency ''[^'']+'' required by (?<user>\S+)'
  cause: '{{ user }} needs the installed {{ name }}.'
  fixes:
    - run: '{{ sudo }} pacman -Syu'
      advice: Partial upgrades are not supported.
      if: action == 'installing' and command.text is not matching('-Sy+u')
    - advice: Remove {{ user }} first (sudo pacman -R {{ user }}), retry, and rebuild or reinstall it afterwards if you need it.
  examples:
    - command: sudo pacman -S icu
      source: captured, pacman 6.0
      output: ':: installing icu (75.1-1) breaks dependency ''libicuuc.so=74-64'' required by libxml2'
      fix: sudo pacman -Syu
      later_fixes: [Remove libxml2 first]

- id: pkg/pacman-apt-habit
  when:
    output: 'error: no operation specified \(use -h for help\)'
    program: pacman
  let:
    letter: dictionary('pkg/pacman-operations')[command.subcommand]
  cause: pacman takes its operation as an option.
  fixes:
    - run: '{{ command.replace(command.subcommand, letter) }}'
  examples:
    - command: sudo pacman install git
      source: documented, pacman 6.0.2 source
      output: 'error: no operation specified (use -h for help)'
      fix: sudo pacman -S git

- id: pkg/makepkg-as-root
  when:
    output: Running makepkg as root is not allowed
  cause: makepkg must run as an ordinary user.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run it as a user that is not root; it calls sudo itself when needed.
      otherwise: true
  examples:
    - &makepkg-as-root
      command: sudo makepkg -si
      source: documented, makepkg 6.0.2 source
      output: '==> ERROR: Running makepkg as root is not allowed as it can cause permanent,'
      fix: makepkg -si
    - { <<: *makepkg-as-root, command: makepkg -si, machine: [root], fix: Run it as a user that is not }

- id: pkg/makepkg-needs-base-devel
  when:
    output: Cannot find the (?:fakeroot|strip|debugedit) binary
  cause: The build tools of base-devel are missing.
  fixes:
    - run: '{{ sudo }} pacman -S --needed{% if failed_in_container %} --noconfirm{% endif %} base-devel && {{ command }}'
  examples:
    - command: makepkg -si
      source: documented, makepkg 6.0 source
      output: '==> ERROR: Cannot find the fakeroot binary.'
      fix: sudo pacman -S --needed base-devel && makepkg -si

- id: pkg/makepkg-unknown-key
  when:
    output: FAILED \(unknown public key (?<key>[0-9A-F]+)\)
  cause: The source's signing key is not in your keyring.
  fixes:
    - run: gpg --recv-keys {{ key }} && {{ command }}
      advice: Compare it with validpgpkeys in the PKGBUILD.
  examples:
    - command: makepkg -si
      source: documented, makepkg 6.0 source
      output: '    tool-1.0.tar.gz ... FAILED (unknown public key 0123456789ABCDEF)'
      fix: gpg --recv-keys 0123456789ABCDEF && makepkg -si

- id: pkg/apk-version-gone
  when:
    output: 'breaks: world\[(?<name>[\w.+-]+)(?<pin>[=~<][^\]]+)\]'
  cause: Alpine keeps only the latest {{ name }} of each release.
  fixes:
    - run: '{{ command.replace(name ~ pin, name) }}'
    - advice: Drop the version pin on {{ name }}, or update it to the version shown.
      otherwise: true
  examples:
    - &apk-version-gone
      command: apk add curl=8.4.0-r0
      source: documented, apk-tools 2.14.4 source
      output: |
        ERROR: unable to select packages:
          curl-8.5.0-r0:
            breaks: world[curl=8.4.0-r0]
      fix: apk add curl
    - { <<: *apk-version-gone, command: ./setup.sh, fix: 'Drop the version pin on curl, or update' }

- id: pkg/apk-untrusted
  when:
    output: '(?:ERROR|WARNING): [^\n]*UNTRUSTED signature'
  cause: apk lacks the key that signed this.
  fixes:
    - run: '{{ sudo }} apk add --upgrade alpine-keys && {{ command }}'
      advice: A third party's public key goes in /etc/apk/keys.
  examples:
    - command: apk update
      source: documented, apk-tools 2.14.4 source
      output: 'ERROR: https://example.com/alpine/edge/main: UNTRUSTED signature'
      fix: sudo apk add --upgrade alpine-keys && apk update

- id: pkg/apk-apt-habit
  when:
    output: 'ERROR: ''(?<word>install|remove|uninstall)'' is not an apk command'
  cause: apk's commands are add and del.
  fixes:
    - run: '{{ (command.drop(''-y'') or command).replace(word, ''add'' if word == ''install'' else ''del'') }}'
  examples:
    - command: apk install curl
      source: documented, apk-tools 2.14.4 source
      output: 'ERROR: ''install'' is not an apk command. See ''apk --help''.'
      fix: apk add curl

- id: pkg/pacman-package-conflict
  when:
    output: (?<new>\S+) and (?<old>\S+) are in conflict
    also: unresolvable package conflicts
  cause: '{{ new }} replaces {{ old }}, and pacman needs your consent.'
  fixes:
    - run: '{{ command.drop(''--noconfirm'') or command }}'
      advice: Answer y to removing {{ old }}.
  examples:
    - command: sudo pacman -S --noconfirm pipewire-pulse
      source: captured, pacman 6.0
      output: |
        :: pipewire-pulse and pulseaudio are in conflict. Remove pulseaudio? [y/N] error: unresolvable package conflicts detected
        error: failed to prepare transaction (conflicting dependencies)
        :: pipewire-pulse and pulseaudio are in conflict
      fix: sudo pacman -S pipewire-pulse

- id: pkg/apk-mixed-releases
  when:
    output: '^Error relocating /\S+: \w+: symbol not found'
    also: 'trigger: script exited with error 127'
  rank: root
  cause: Packages from a newer Alpine, such as edge, need a newer musl than this one.
  fixes:
    - advice: Take the edge repositories out of /etc/apk/repositories and use a newer Alpine that has the package, or run apk upgrade --available after adding them.
  examples:
    - command: apk add graphviz
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Error relocating /usr/lib/libexpat.so.1: getrandom: symbol not found
        ERROR: graphviz-2.44.0-r0.trigger: script exited with error 127
      fix: Take the edge repositories out of /etc/apk/repositories and
