- id: pkg/dpkg-file-conflict
  when:
    output: trying to overwrite '[^']+', which is also in package (?<other>[\w.+-]+)
  rank: root
  cause: The new package has a file that {{ other }} owns.
  fixes:
    - advice: If the new package replaces {{ other }}, run sudo dpkg --remove {{ other }}, then sudo apt-get install -f.
    - advice: 'To keep both, and let the new file win: sudo apt-get -o Dpkg::Options::=--force-overwrite install -f'
  examples:
    - command: sudo apt install nodejs
      source: documented, dpkg 1.21.23 source
      output: ' trying to overwrite ''/usr/include/node/common.gypi'', which is also in package libnode-dev 12.22.9'
      fix: sudo dpkg --remove libnode-dev
      later_fixes: ['To keep both, and let the new file']

- id: pkg/dpkg-wrong-architecture
  when:
    output: package architecture \((?<theirs>\w+)\) does not match system \((?<ours>\w+)\)
  rank: root
  cause: The package is for {{ theirs }}, and this system is {{ ours }}.
  fixes:
    - run: '{{ sudo }} dpkg --add-architecture i386 && {{ sudo }} apt-get update && {{ command }}'
      if: theirs == 'i386' and ours == 'amd64'
    - advice: Download the {{ ours }} build of the package and install that.
  examples:
    - &dpkg-wrong-architecture
      command: sudo dpkg -i tool.deb
      source: documented, dpkg 1.21.23 source
      output: ' package architecture (amd64) does not match system (arm64)'
      fix: Download the arm64 build of the package and install
    - { <<: *dpkg-wrong-architecture, output: ' package architecture (i386) does not match system (amd64)', fix: sudo dpkg --add-architecture i386 && sudo apt-get update && sudo dpkg -i tool.deb, later_fixes: [Download the amd64 build of the package and install that] }

- id: pkg/dpkg-not-a-package
  when:
    output:
      - '[''"`‘’](?<file>[^''\n]+)'' is not a [Dd]ebian format archive'
      - 'E: Invalid archive signature'
  cause: The file is not a Debian package; the download may be an error page or cut short.
  fixes:
    - advice: Check it with the file command, and download it again with curl -fLO, which follows redirects.
  examples:
    - command: dpkg-deb -I s.sql
      source: captured, dpkg 1.21
      output: 'dpkg-deb: error: ''s.sql'' is not a Debian format archive'
      fix: Check it with the file command, and download it
    - command: sudo apt install ./tool.deb
      source: documented, apt 2.6.1 source
      output: 'E: Invalid archive signature'
      fix: Check it with the file command, and download

- id: pkg/dpkg-cached-archive-corrupt
  when:
    output: '(?:corrupted filesystem tarfile|lzma error: compressed data is corrupt|unexpected end of file or stream)'
    also:
      - /var/cache/apt/archives
  cause: A downloaded package is corrupt.
  fixes:
    - run: '{{ sudo }} apt-get clean && {{ sudo }} apt-get install -f && {{ command }}'
  examples:
    - command: sudo apt upgrade
      source: documented, dpkg 1.21.23 source
      output: |
        dpkg: error processing archive /var/cache/apt/archives/vim_9.0_amd64.deb (--unpack):
         corrupted filesystem tarfile - corrupted package archive
      fix: sudo apt-get clean && sudo apt-get install -f && sudo apt upgrade

- id: pkg/dpkg-zstd
  when:
    output: uses unknown compression for member '\w+\.tar\.zst'
  cause: This dpkg is too old for zstd-compressed packages.
  fixes:
    - advice: Use the package built for your release, upgrade dpkg (1.21.18 or later), or repack the .deb with xz.
  examples:
    - command: sudo dpkg -i tool.deb
      source: documented, dpkg 1.21.23 source
      output: 'dpkg-deb: error: archive ''tool.deb'' uses unknown compression for member ''control.tar.zst'', giving up'
      fix: Use the package built for your release, upgrade dpkg

- id: pkg/dpkg-needs-reinstall
  when:
    output:
      - The package (?<name>\S+) needs to be reinstalled, but I can't find an archive
      - error processing package (?<name>\S+) \([^)]+\):\s+package is in a very bad inconsistent state
  cause: '{{ name }} is half installed.'
  fixes:
    - run: '{{ sudo }} apt-get install --reinstall {{ name }}'
      if: '''very bad'' in output'
    - advice: 'Install its .deb again with dpkg -i, or remove it: sudo dpkg --remove --force-remove-reinstreq {{ name }}'
  examples:
    - command: sudo apt upgrade
      source: documented, apt 2.6.2 source
      output: 'E: The package tool needs to be reinstalled, but I can''t find an archive for it.'
      fix: Install its .deb again with dpkg -i, or remove
    - command: sudo apt upgrade
      source: documented, dpkg 1.21 source
      output: |
        dpkg: error processing package tool (--configure):
         package is in a very bad inconsistent state; you should
      fix: sudo apt-get install --reinstall tool

- id: pkg/dpkg-script-failed
  when:
    output: error processing package (?<name>\S+) \(--\w+\):\s+(?:installed \S+ package|subprocess installed) (?:post|pre)-\w+ script
    if: not failed_in_container
  rank: fallback
  cause: The setup script of {{ name }} failed; the lines above it say why.
  fixes:
    - run: '{{ sudo }} dpkg --configure -a && {{ sudo }} apt-get install -f'
      advice: Mend that cause first.
  examples:
    - command: sudo apt install nginx
      source: documented, dpkg 1.21.23 source
      output: |
        dpkg: error processing package nginx (--configure):
         installed nginx package post-installation script subprocess returned error exit status 1
      fix: sudo dpkg --configure -a && sudo apt-get install -f

- id: pkg/dpkg-boot-full
  when:
    output: 'update-initramfs: failed for /boot/'
    also:
      - No space left on device|cannot write compressed block
  rank: root
  cause: /boot is full of old kernels.
  fixes:
    - advice: Remove old kernels with sudo apt-get autoremove --purge, after reading its list and keeping the one in uname -r; then sudo apt-get install -f.
  examples:
    - command: sudo apt upgrade
      source: documented, initramfs-tools 0.142 source
      output: |
        gzip: stdout: No space left on device
        update-initramfs: failed for /boot/initrd.img-6.1.0-18-amd64 with 1.
      fix: sudo apt-get autoremove --purge

- id: pkg/dpkg-path
  when:
    output: expected programs? not found in PATH or not executable
  cause: Root's PATH lacks the sbin folders, as after a plain su.
  fixes:
    - run: export PATH="$PATH:/usr/local/sbin:/usr/sbin:/sbin" && {{ command }}
      advice: Use su - next time.
  examples:
    - command: dpkg -i tool.deb
      source: documented, dpkg 1.21.23 source
      output: 'dpkg: error: 2 expected programs not found in PATH or not executable'
      fix: export PATH="$PATH:/usr/local/sbin:/usr/sbin:/sbin" && dpkg -i tool.deb

- id: pkg/dpkg-statoverride
  when:
    output: unknown (?:system )?(?<kind>user|group) '(?<name>[^']+)' in statoverride file
  cause: dpkg's overrides name the deleted {{ kind }} {{ name }}.
  fixes:
    - run: "{{ sudo }} sed -i{{ backup('/var/lib/dpkg/statoverride') }} '/^{% if kind == 'group' %}[^ ]* {% endif %}{{ name }} /d' /var/lib/dpkg/statoverride && {{ command }}"
  examples:
    - command: sudo apt install jq
      source: documented, dpkg 1.21.23 source
      output: ' unknown system group ''redis'' in statoverride file; the system group got removed'
      fix: sudo sed -i.bak '/^[^ ]* redis /d' /var/lib/dpkg/statoverride && sudo apt install jq

- id: pkg/debconf-locked
  when:
    output: /var/cache/debconf/config\.dat is locked by another process
  rank: root
  cause: Another process holds debconf's database.
  fixes:
    - run: '{{ sudo }} fuser -v /var/cache/debconf/config.dat'
      advice: Let that process finish, then run dpkg --configure -a.
  examples:
    - command: sudo apt install jq
      source: documented, debconf 1.5.82 source
      output: 'debconf: DbDriver "config": /var/cache/debconf/config.dat is locked by another process: Resource temporarily unavailable'
      fix: sudo fuser -v /var/cache/debconf/config.dat

- id: pkg/dpkg-conffile-prompt
  when:
    output: (?:end of file|EOF) on stdin at conffile prompt
  rank: root
  cause: dpkg asked about a changed configuration file and had no input.
  fixes:
    - run: '{{ sudo }} dpkg --configure -a --force-confold && {{ command }}'
      advice: Keeps your version of the file.
      if: not failed_in_container
    - advice: Add -o Dpkg::Options::=--force-confold to that apt-get command, which keeps the image's version of the file.
      otherwise: true
  examples:
    - command: sudo apt-get -y upgrade
      source: documented, dpkg 1.21.23 source
      output: ' end of file on stdin at conffile prompt'
      fix: sudo dpkg --configure -a --force-confold && sudo apt-get -y upgrade
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |2
         end of file on stdin at conffile prompt
        The command '/bin/sh -c apt-get install -y sudo' returned a non-zero code: 100
      fix: Add -o Dpkg::Options::=--force-confold

- id: pkg/dpkg-manual-folder-missing
  when:
    output: "error creating symbolic link '(?<folder>/usr/share/man/man\\d)/\\S+\\.dpkg-tmp': No such file"
  rank: root
  cause: Slim images have no {{ folder }}, and this package's setup script needs it.
  fixes:
    - run: '{{ sudo }} mkdir -p {{ folder }} && {{ command }}'
  examples:
    - command: apt-get install -y default-jre
      exit: 100
      source: documented, as printed in STAR-RG/shipwright
      output: "update-alternatives: error: error creating symbolic link '/usr/share/man/man1/java.1.gz.dpkg-tmp': No such file or directory"
      machine: [root]
      fix: mkdir -p /usr/share/man/man1 && apt-get install -y default-jre

- id: pkg/dpkg-apt-habit
  when:
    output: '^dpkg: error: need an action option'
    program: dpkg
  cause: dpkg takes its action as an option.
  fixes:
    - run: "{{ command.replace('install', '-i') or command.replace('list', '-l') }}"
    - run: "{{ command.insert('-i') }}"
      if: command.args | length == 1 and command.args[0] is matching('\\.deb$')
  examples:
    - &dpkg-apt-habit
      command: sudo dpkg install a.deb
      exit: 2
      source: captured, dpkg 1.21
      output: 'dpkg: error: need an action option'
      fix: sudo dpkg -i a.deb
    - { <<: *dpkg-apt-habit, command: sudo dpkg a.deb }
