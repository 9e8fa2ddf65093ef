- id: pkg/nix-feature-disabled
  when:
    output: experimental Nix feature '(?<feature>[\w-]+)' is disabled
  let:
    features: '''nix-command flakes'' if feature in [''nix-command'', ''flakes''] else feature'
  cause: Nix's {{ feature }} feature is not switched on.
  fixes:
    - run: '{{ command.insert(''--extra-experimental-features'', features) }}'
      if: command.name == 'nix'
    - run: mkdir -p ~/.config/nix && {{ append_line('~/.config/nix/nix.conf', 'extra-experimental-features = ' ~ features) }} && {{ command }}
    - advice: Add {{ features }} to extra-experimental-features in the nix.conf of the user who runs it.
      otherwise: true
  examples:
    - &nix-feature-disabled
      command: nix develop
      source: documented, nix 2.8.0 source
      output: 'error: experimental Nix feature ''nix-command'' is disabled; use ''--extra-experimental-features nix-command'' to override'
      fix: nix --extra-experimental-features 'nix-command flakes' develop
      later_fixes: [mkdir -p ~/.config/nix && echo 'extra-experimental-features = nix-command flakes' >> ~/.config/nix/nix.conf && nix develop]
    - { <<: *nix-feature-disabled, command: nix-shell, fix: mkdir -p ~/.config/nix && echo 'extra-experimental-features = nix-command flakes' >> ~/.config/nix/nix.conf && nix-shell, later_fixes: [] }
    - { <<: *nix-feature-disabled, command: ./build.sh, files: { ~/.config/nix/nix.conf: "extra-experimental-features = nix-command flakes\n" }, fix: Add nix-command flakes to extra-experimental-features in the nix.conf, later_fixes: [] }

- id: pkg/nix-package-refused
  when:
    output: Package [‘'][^’']+[’'] in \S+ has an unfree license
  cause: nixpkgs refuses this package by default.
  fixes:
    - run: "{{ (command.after(command.subcommand, '--impure') if command.name == 'nix' else command).env('NIXPKGS_ALLOW_UNFREE', '1') }}"
  examples:
    - command: nix-env -iA nixpkgs.terraform
      source: documented, NixOS/nixpkgs#170463
      output: 'error: Package ‘terraform-1.7.0’ in /nix/store/x-source/default.nix:52 has an unfree license (‘bsl11’), refusing to evaluate.'
      fix: NIXPKGS_ALLOW_UNFREE=1 nix-env -iA nixpkgs.terraform

- id: pkg/nix-file-untracked
  when:
    output: '(?:getting status of|path) ''/nix/store/\w+-source/(?<file>[^'']+)''(?:: No such file| does not exist)'
  cause: A flake sees only files that git tracks, and not {{ file }}.
  fixes:
    - run: git add {{ file }} && {{ command }}
      if: file is matching('(?:\\.nix|\\.lock)$') and file is not matching('(?i)secret|private|password')
    - advice: If it holds no secret, run git add {{ file }}. Every user can read what a flake copies to the Nix store.
      otherwise: true
  examples:
    - &nix-file-untracked
      command: nix build
      source: documented, nix 2.8.0 source
      output: 'error: getting status of ''/nix/store/abc123-source/flake.nix'': No such file or directory'
      fix: git add flake.nix && nix build
    - { <<: *nix-file-untracked, output: 'error: getting status of ''/nix/store/abc123-source/key.txt'': No such file or directory', fix: 'If it holds no secret, run git add' }

- id: pkg/nix-hash-mismatch
  when:
    output: hash mismatch in fixed-output derivation[^\n]*\n\s*(?:specified|wanted):[^\n]*\n\s*got:\s+(?<hash>\S+)
  cause: The fetched source does not have the declared hash.
  fixes:
    - advice: If the source was meant to change, set the hash to {{ hash }}
  examples:
    - command: nix build
      source: documented, nix 2.8.0 source
      output: |
        error: hash mismatch in fixed-output derivation '/nix/store/abc123-source.drv':
                 specified: sha256-AAAA
                    got:    sha256-BBBB
      fix: If the source was meant to change, set the

- id: pkg/nix-no-channel
  when:
    output: file 'nixpkgs' was not found in the Nix search path
  cause: No nixpkgs channel is set up.
  fixes:
    - run: nix-channel --update && {{ command }}
      if: read('~/.nix-channels') is matching('(?m) nixpkgs$')
    - run: nix-channel --add https://nixos.org/channels/nixpkgs-unstable nixpkgs && nix-channel --update && {{ command }}
      otherwise: true
  examples:
    - &nix-no-channel
      command: nix-build
      source: documented, nix 2.8.0 source
      output: 'error: file ''nixpkgs'' was not found in the Nix search path (add it using $NIX_PATH or -I)'
      fix: nix-channel --add https://nixos.org/channels/nixpkgs-unstable nixpkgs && nix-channel --update && nix-build
    - { <<: *nix-no-channel, files: { ~/.nix-channels: "https://example.com/unstable nixpkgs\n" }, fix: nix-channel --update && nix-build }

- id: pkg/nix-daemon-down
  when:
    output: (?:cannot connect to (?:socket|daemon) at|getting status of) '?/nix/var/nix/daemon-socket/socket
  cause: The Nix daemon is not running, or you may not use it.
  fixes:
    - advice: Add your user to the daemon's group (nix-users on Debian) and log in again.
      if: '''Permission denied'' in output'
    - run: sudo launchctl kickstart system/org.nixos.nix-daemon && {{ command }}
      if: machine.macos
    - run: '{{ service(''start'', ''nix-daemon'') }} && {{ command }}'
      otherwise: true
  examples:
    - &nix-daemon-down
      command: nix-build
      source: documented, nix 2.8.0 source
      output: 'error: cannot connect to socket at ''/nix/var/nix/daemon-socket/socket'': Connection refused'
      fix: sudo systemctl start nix-daemon && nix-build
    - { <<: *nix-daemon-down, machine: [macos], fix: sudo launchctl kickstart system/org.nixos.nix-daemon && nix-build }
    - { <<: *nix-daemon-down, output: 'error: cannot connect to socket at ''/nix/var/nix/daemon-socket/socket'': Permission denied', fix: Add your user to the daemon's group }

- id: pkg/snap-classic
  when:
    output: was published using classic\s+confinement
  cause: This snap runs without a sandbox, which must be confirmed.
  fixes:
    - run: '{{ command.append(''--classic'') }}'
      advice: It then has full access to your files.
      risk: system
  examples:
    - command: sudo snap install code
      source: documented, snapd 2.57.6 source
      output: 'error: This revision of snap "code" was published using classic confinement and thus may perform'
      fix: sudo snap install code --classic

- id: pkg/snap-daemon-down
  when:
    output: 'cannot communicate with server: [^\n]*(?:snapd\.socket|localhost/v2/)'
  cause: snapd is not running.
  fixes:
    - advice: 'snapd needs systemd: set systemd=true under [boot] in /etc/wsl.conf and run wsl --shutdown.'
      if: machine.wsl and not machine.systemd
    - run: '{{ sudo }} systemctl enable --now snapd.socket snapd && {{ command }}'
      advice: In a container, use apt instead.
  examples:
    - &snap-daemon-down
      command: sudo snap install jq
      source: documented, snapd 2.57.6 source
      output: 'error: cannot communicate with server: Post "http://localhost/v2/snaps/jq": dial unix /run/snapd.socket: connect: no such file or directory'
      fix: sudo systemctl enable --now snapd.socket snapd && sudo snap install jq
    - { <<: *snap-daemon-down, machine: [wsl, container], fix: 'snapd needs systemd: set systemd=true under [boot] in' }

- id: pkg/snap-not-seeded
  when:
    output: too early for operation, device not yet seeded
  cause: snapd has not finished starting.
  fixes:
    - run: '{{ sudo }} snap wait system seed.loaded && {{ command }}'
  examples:
    - command: sudo snap install jq
      source: documented, snapd 2.57.6 source
      output: 'error: too early for operation, device not yet seeded or device model not acknowledged'
      fix: sudo snap wait system seed.loaded && sudo snap install jq

- id: pkg/snap-classic-link
  when:
    output: classic confinement requires snaps under /snap
  cause: Classic snaps need /snap to exist.
  fixes:
    - run: '{{ sudo }} ln -s /var/lib/snapd/snap /snap && {{ command }}'
  examples:
    - command: sudo snap install code --classic
      source: documented, snapd 2.57.6 source
      output: 'error: cannot install "code": classic confinement requires snaps under /snap or symlink from /snap to /var/lib/snapd/snap'
      fix: sudo ln -s /var/lib/snapd/snap /snap && sudo snap install code --classic

- id: pkg/snap-running
  when:
    output: snap "(?<name>[^"]+)" has running apps
  cause: '{{ name }} cannot be refreshed while it is running.'
  fixes:
    - advice: Quit {{ name }} (pkill {{ name }} if it runs in the background), then refresh again.
  examples:
    - command: sudo snap refresh snap-store
      source: documented, snapd 2.57.6 source
      output: 'error: cannot refresh "snap-store": snap "snap-store" has running apps (ubuntu-software)'
      fix: Quit snap-store (pkill snap-store if it runs in the

- id: pkg/snap-not-stable
  when:
    output: snap "(?<name>[^"]+)" is not available on stable but is available
  cause: '{{ name }} has no stable release.'
  fixes:
    - run: '{{ command.append(''--beta'' if ''--beta'' in output else ''--edge'') }}'
  examples:
    - command: sudo snap install tool
      source: documented, snapd 2.57.6 source
      output: 'error: snap "tool" is not available on stable but is available to install on the following'
      fix: sudo snap install tool --edge

- id: pkg/snap-apparmor
  when:
    output: snap-confine has elevated permissions and is not confined but should be
  cause: AppArmor's profiles for snaps are not loaded.
  fixes:
    - run: '{{ sudo }} systemctl enable --now apparmor snapd.apparmor && {{ command }}'
  examples:
    - command: firefox
      source: documented, snapd 2.57.6 source
      output: snap-confine has elevated permissions and is not confined but should be. Refusing to continue to avoid permission escalation attacks
      fix: sudo systemctl enable --now apparmor snapd.apparmor && firefox

- id: pkg/flatpak-no-remote
  when:
    output:
      - No remote refs found (?:similar to|for) ['"`‘’]
      - Remote ["‘']flathub["’'] not found
      - requires the runtime \S+ which was not found
  cause: No configured remote has it; Flathub may not be added.
  fixes:
    - run: flatpak remote-add {% if command.has('--user') %}--user {% endif %}--if-not-exists flathub https://dl.flathub.org/repo/flathub.flatpakrepo && {{ command }}
  examples:
    - command: flatpak install flathub org.gimp.GIMP
      source: documented, flatpak 1.16.6 source
      output: 'error: No remote refs found for ‘flathub’'
      fix: flatpak remote-add --if-not-exists flathub https://dl.flathub.org/repo/flathub.flatpakrepo && flatpak install flathub org.gimp.GIMP
    - command: flatpak update flathub
      source: documented, flatpak 1.14.10 source
      output: 'error: Remote "flathub" not found'
      fix: flatpak remote-add --if-not-exists flathub https://dl.flathub.org/repo/flathub.flatpakrepo && flatpak update flathub
    - command: flatpak install tool.flatpak
      source: documented, flatpak 1.14.10 source
      output: 'error: The application org.example.Tool/x86_64/stable requires the runtime org.gnome.Platform/x86_64/45 which was not found'
      fix: flatpak remote-add --if-not-exists flathub https://dl.flathub.org/repo/flathub.flatpakrepo && flatpak install tool.flatpak

- id: pkg/flatpak-not-installed
  when:
    output: 'error: (?:app|runtime)/(?<id>[\w.-]+)/\S+ not installed'
  cause: '{{ id }} is not installed.'
  fixes:
    - run: flatpak install flathub {{ id }} && {{ command }}
  examples:
    - command: flatpak run org.gimp.GIMP
      source: captured, Flatpak 1.16
      output: 'error: app/org.gimp.GIMP/x86_64/master not installed'
      fix: flatpak install flathub org.gimp.GIMP && flatpak run org.gimp.GIMP

- id: pkg/flatpak-not-allowed
  when:
    output: Flatpak system operation \w+ not allowed for user
  cause: Your user may not change the system-wide Flatpak installation.
  fixes:
    - run: '{{ command.insert(''--user'') }}'
    - run: '{{ command.sudo() }}'
  examples:
    - command: flatpak install flathub org.gimp.GIMP
      source: documented, flatpak 1.16.6 source
      output: 'error: Flatpak system operation Deploy not allowed for user'
      fix: flatpak --user install flathub org.gimp.GIMP
      later_fixes: [sudo flatpak install flathub org.gimp.GIMP]
