- id: pkg/apt-key-missing
  when:
    output:
      - NO_PUBKEY (?<key>[0-9A-F]{8,40})
      - Missing key (?<key>[0-9A-F]{40}), which is needed to verify signature
  cause: apt lacks the repository's signing key {{ key }}.
  fixes:
    - advice: Download the maker's current key to the file that the source's signed-by names (curl -fsSL URL | sudo gpg --dearmor -o /etc/apt/keyrings/NAME.gpg), then apt update.
  examples:
    - command: sudo apt update
      source: captured, apt 2.6
      output: 'W: GPG error: https://example.com/apt stable InRelease: The following signatures couldn''t be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF'
      fix: Download the maker's current key to the file that

- id: pkg/apt-key-expired
  when:
    output: 'signatures were invalid: (?:EXPKEYSIG|KEYEXPIRED|REVKEYSIG)'
  cause: The repository's signing key has expired.
  fixes:
    - advice: Download the maker's new key over the keyring file that the source's signed-by names (gpg --dearmor), then run sudo apt update.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'W: GPG error: https://example.com/apt stable InRelease: The following signatures were invalid: EXPKEYSIG 0123456789ABCDEF'
      fix: Download the maker's new key over the keyring file

- id: pkg/apt-invalid-signature
  when:
    output: At least one invalid signature was encountered
  cause: The lists could not be verified, usually because the disk is full.
  fixes:
    - advice: Check df -h and free space (apt clean; in Docker, docker system prune). With a new base image on an old Docker, upgrade Docker.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'W: GPG error: http://example.com/debian bookworm InRelease: At least one invalid signature was encountered.'
      fix: Check df -h and free space (apt clean; in

- id: pkg/apt-release-retired
  when:
    output:
      - The repository '\S+ (?<suite>jessie|stretch|buster|bullseye-backports)\S* Release' (?:does not have|no longer has) a Release file
      - Failed to fetch \S+debian\S*/dists/(?<suite>wheezy|jessie|stretch|buster)\S*\s+404
      - The repository '\S+ubuntu\.com/\S+ (?<suite>cosmic|disco|eoan|groovy|hirsute|impish|kinetic|lunar|mantic|oracular|plucky)\S* Release' (?:does not have|no longer has)
  let:
    archive: '''archive.debian.org'' if suite is matching(''^(wheezy|jessie|stretch|buster|bullseye)'') else ''old-releases.ubuntu.com'''
  beats: [pkg/apt-no-release-file, pkg/apt-stale-lists]
  cause: '{{ suite }} has reached its end of life and left the mirrors.'
  fixes:
    - advice: Move to a supported release or base image, or point the sources in /etc/apt/sources.list at {{ archive }} and run apt update.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'E: The repository ''http://example.com/debian buster Release'' does not have a Release file.'
      fix: Move to a supported release or base image, or

- id: pkg/apt-no-release-file
  when:
    output: The repository '(?<url>\S+) (?<suite>\S+) Release' (?:does not have|no longer has) a Release file
    unless:
      - Certificate verification failed|Could not resolve|Temporary failure resolving
  let:
    ppa: url | capture('ppa\\.launchpad(?:content)?\\.net/([^/]+/[^/]+)')
  cause: That repository has nothing for {{ suite }}.
  fixes:
    - run: '{{ sudo }} add-apt-repository --remove ppa:{{ ppa }} && {{ command }}'
    - advice: 'Comment out its deb cdrom: line in /etc/apt/sources.list.'
      if: url is matching('^(cdrom|file):')
    - advice: 'Remove its entry under /etc/apt/sources.list.d, or correct the URL and codename there to ones that it serves: {{ url }}'
      otherwise: true
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'E: The repository ''https://example.com/linux/ubuntu vera Release'' does not have a Release file.'
      fix: Remove its entry under /etc/apt/sources.list.d, or correct the URL

- id: pkg/apt-cdrom-source
  when:
    output:
      - Please use apt-cdrom to make this CD-ROM recognized
      - 'Media change: please insert the disc labeled'
  cause: The installer's disc is still listed as a package source.
  fixes:
    - run: '{{ sudo }} sed -i{{ backup(''/etc/apt/sources.list'') }} ''/^deb cdrom:/s/^/# /'' /etc/apt/sources.list && {{ sudo }} apt-get update'
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: '  Please use apt-cdrom to make this CD-ROM recognized by APT. apt-get update cannot be used to add new CD-ROMs'
      fix: sudo sed -i.bak '/^deb cdrom:/s/^/# /' /etc/apt/sources.list && sudo apt-get update

- id: pkg/apt-stale-lists
  when:
    output: Failed to fetch \S+\.deb\s+404
  cause: The package lists are out of date and name files that are gone.
  fixes:
    - run: '{{ sudo }} apt-get update && {{ command }}'
  examples:
    - command: sudo apt install curl
      source: captured, apt 2.6
      output: 'E: Failed to fetch http://example.com/debian/pool/main/c/curl/curl_7.88.1-10_amd64.deb  404  File not found [IP: 127.0.0.1 80]'
      fix: sudo apt-get update && sudo apt install curl

- id: pkg/apt-release-info-changed
  when:
    output: '(?:E|Error): Repository ''[^'']+'' changed its ''(?<field>\w+)'' value'
  let:
    is_routine: output is not matching('changed its .(?:Origin|Label|Codename). value')
  cause: A repository changed its {{ field }}, which apt wants confirmed.
  fixes:
    - run: "{{ command.append('--allow-releaseinfo-change') }}"
      if: is_routine and command.name in ['apt', 'apt-get'] and command.subcommand == 'update'
      risk: system
    - advice: If you expect that change, accept it with sudo apt-get update --allow-releaseinfo-change.
      otherwise: true
  examples:
    - command: sudo apt-get update
      source: captured, apt 2.6
      output: 'E: Repository ''http://example.com/debian bullseye InRelease'' changed its ''Suite'' value from ''stable'' to ''oldstable'''
      fix: sudo apt-get update --allow-releaseinfo-change

- id: pkg/apt-clock-behind
  when:
    output: Release file for \S+ is not valid yet
  cause: The system clock is behind.
  fixes:
    - run: '{{ sudo }} hwclock --hctosys && {{ command }}'
      if: machine.wsl
    - run: '{{ sudo }} timedatectl set-ntp true && sleep 5 && {{ command }}'
      advice: In a container, set the host's clock instead.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'E: Release file for http://example.com/debian/dists/bookworm/InRelease is not valid yet (invalid for another 3h 2min 1s). Updates for this repository will not be applied.'
      fix: sudo timedatectl set-ntp true && sleep 5 && sudo apt update

- id: pkg/apt-release-expired
  when:
    output: Release file for \S+ is expired
  cause: The mirror is stale or archived, or the clock is ahead.
  fixes:
    - advice: Check date, then use another mirror. For an archived release, add -o Acquire::Check-Valid-Until=false to apt-get update.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'E: Release file for http://example.com/debian/dists/bookworm/InRelease is expired (invalid since 9d 1h 2min 1s). Updates for this repository will not be applied.'
      fix: Check date, then use another mirror. For an archived

- id: pkg/apt-lists-corrupt
  when:
    output:
      - Hash Sum mismatch
      - Problem with MergeList /var/lib/apt/lists
      - File has unexpected size \(\d+ != \d+\)\. Mirror sync in progress
  cause: The downloaded package lists are corrupt or out of step with the mirror.
  fixes:
    - run: "{{ sudo }} apt-get clean && {{ sudo }} find /var/lib/apt/lists -type f -not -name lock -delete && {% if command.subcommand != 'update' %}{{ sudo }} apt-get update && {% endif %}{{ command }}"
      advice: If it recurs, wait for the mirror to finish syncing.
      if: not running('apt', 'apt-get', 'aptitude')
    - advice: Let the running apt finish, then run apt-get update again.
      otherwise: true
  examples:
    - command: sudo apt update
      source: captured, apt 2.6
      output: 'E: Problem with MergeList /var/lib/apt/lists/example.com_debian_dists_bookworm_main_binary-amd64_Packages'
      fix: sudo apt-get clean && sudo find /var/lib/apt/lists -type f -not -name lock -delete && sudo apt update

- id: pkg/apt-captive-portal
  when:
    output: Clearsigned file isn't valid, got 'NOSPLIT'
  cause: A proxy or login page answered in place of the repository.
  fixes:
    - advice: Sign in to the network or set Acquire::http::Proxy; if only one repository fails, correct its URL in /etc/apt/sources.list.d.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: '  Clearsigned file isn''t valid, got ''NOSPLIT'' (does the network require authentication?)'
      fix: Sign in to the network or set Acquire::http::Proxy; if

- id: pkg/apt-source-malformed
  when:
    output:
      - Malformed (?:entry|line|stanza) (?<line>\d+) in (?:list file|source list|sources file) (?<file>\S+)
      - Type '[^\n]*' is not known on (?:line|stanza) (?<line>\d+) in source list (?<file>\S+)
  rank: root
  cause: Entry {{ line }} of {{ file }} is not a valid source.
  fixes:
    - run: sudoedit {{ file }}
      advice: 'The form is: deb [options] URL suite component'
    - run: "{{ move_aside(file, '.disabled') }} && {{ command }}"
      if: '''.list.d/'' in file'
      advice: Turns off every source in that file.
  examples:
    - command: sudo apt-get install jq
      source: captured, apt 2.6.1
      output: 'E: Malformed entry 1 in list file /home/dev/app/a.list (Suite)'
      fix: sudoedit /home/dev/app/a.list

- id: pkg/apt-source-twice
  when:
    output: Conflicting values set for option (?<option>[\w-]+) regarding source (?<url>\S+)
  rank: root
  cause: One repository is listed twice, with different {{ option }} values.
  fixes:
    - run: grep -rn {{ url | sub('^\\w+://|/$', '') }} /etc/apt/sources.list /etc/apt/sources.list.d
      advice: Remove the duplicate entry, then run apt update.
  examples:
    - command: sudo apt update
      source: documented, apt 2.6.2 source
      output: 'E: Conflicting values set for option Signed-By regarding source https://example.com/repos/code/ stable: /usr/share/keyrings/a.gpg != /etc/apt/keyrings/b.gpg'
      fix: grep -rn example.com/repos/code /etc/apt/sources.list /etc/apt/sources.list.d

- id: pkg/apt-https-method
  when:
    output: The method driver /usr/lib/apt/methods/https could not be found
  cause: This old apt cannot fetch over HTTPS yet.
  fixes:
    - run: '{{ sudo }} apt-get install apt-transport-https ca-certificates && {{ command }}'
  examples:
    - command: sudo apt-get update
      source: captured, apt 2.6
      output: 'E: The method driver /usr/lib/apt/methods/https could not be found.'
      fix: sudo apt-get install apt-transport-https ca-certificates && sudo apt-get update

- id: pkg/apt-needs-gnupg
  when:
    output:
      - gnupg, gnupg2 and gnupg1 do not seem to be installed
      - failed to start (?:the )?dirmngr '/usr/bin/dirmngr'
  cause: Adding a key needs GnuPG, which is not fully installed.
  fixes:
    - run: '{{ sudo }} apt-get update && {{ sudo }} apt-get install -y gnupg dirmngr && {{ command }}'
  examples:
    - command: sudo apt-key add key.asc
      source: documented, apt 2.6.2 source
      output: 'E: gnupg, gnupg2 and gnupg1 do not seem to be installed, but one of them is required for this operation'
      fix: sudo apt-get update && sudo apt-get install -y gnupg dirmngr && sudo apt-key add key.asc

- id: pkg/apt-key-removed
  when:
    output:
      - 'apt-key: (?:command )?not found'
      - 'command not found: apt-key'
  cause: apt-key has been removed from this release.
  fixes:
    - advice: Save the key with gpg --dearmor -o /etc/apt/keyrings/NAME.gpg, and name that file in the source's signed-by option.
  examples:
    - command: sudo apt-key add key.asc
      source: captured, sudo 1.9.13
      output: 'sudo: apt-key: command not found'
      fix: Save the key with gpg --dearmor -o /etc/apt/keyrings/NAME.gpg, and

- id: pkg/apt-key-not-a-key
  when:
    output: 'gpg: no valid OpenPGP data found'
    command: curl|wget
  cause: 'The download was not a key: it failed, or returned a redirect or error page.'
  fixes:
    - advice: Run the download alone with curl -fsSL to see why; check the key's URL, the proxy and ca-certificates.
  examples:
    - command: curl https://example.com/key | sudo gpg --dearmor -o /etc/apt/keyrings/a.gpg
      source: captured, GnuPG 2.2
      output: 'gpg: no valid OpenPGP data found.'
      fix: Run the download alone with curl -fsSL to see

- id: pkg/apt-wrong-architecture
  when:
    output: Failed to fetch \S+/binary-(?<arch>arm64|armhf|i386|amd64|riscv64)/Packages\s+404
  cause: That mirror does not carry {{ arch }} packages.
  fixes:
    - advice: 'Limit its sources with [arch=…] and use ports.ubuntu.com for ARM, or drop the architecture: dpkg --remove-architecture {{ arch }}.'
  examples:
    - command: sudo apt update
      source: captured, apt 2.6
      output: 'E: Failed to fetch http://example.com/debian/dists/stable/main/binary-arm64/Packages  404  File not found [IP: 127.0.0.1 80]'
      fix: Limit its sources with [arch=…] and use ports.ubuntu.com for
