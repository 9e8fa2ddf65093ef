- id: system/locale-missing
  when:
    output:
      - 'locale\.Error: unsupported locale setting|locale::facet::_S_create_c_locale name not valid|invalid locale settings; check LANG|invalid LC_ALL, LC_CTYPE or LANG|^ValueError: unknown locale: |needs a UTF-8 native locale|tmux: need UTF-8 locale|configured to use ASCII as encoding for the environment'
      - '(?:setlocale: LC_\w+: cannot change locale.*|perl: warning: Falling back to .*locale.*|locale: Cannot set LC_\w+ to default locale.*|man: can''t set the locale.*)\s*\z'
  let:
    asked: '(output | capture(''\\b([a-z]{2}_[A-Z]{2}\\.(?:UTF-8|utf8))'')) or ((env(''LC_ALL'') or env(''LANG'')) | capture(''^([a-z]{2}_[A-Z]{2}\\.(?:UTF-8|utf8))$''))'
  rank: general
  cause: The locale that LANG or LC_ALL names is not installed.
  fixes:
    - run: export LC_ALL={{ 'en_US.UTF-8' if machine.macos else 'C.UTF-8' }} && {{ command }}
    - run: '{{ sudo }} localedef -i {{ asked | sub(''\\..*'', '''') }} -f UTF-8 {{ asked }} && {{ command }}'
      if: asked and machine.linux
  examples:
    - command: python3 report.py
      source: captured, Python 3.11
      output: 'locale.Error: unsupported locale setting'
      fix: export LC_ALL=C.UTF-8 && python3 report.py
    - command: ./build.sh
      source: captured, bash 5.2
      output: 'bash: warning: setlocale: LC_ALL: cannot change locale (de_DE.UTF-8)'
      fix: export LC_ALL=C.UTF-8 && ./build.sh
      later_fixes: [sudo localedef -i de_DE -f UTF-8 de_DE.UTF-8 && ./build.sh]
  near_misses:
    - command: make test
      output: |
        perl: warning: Falling back to the standard locale ("C").
        3 tests failed

- id: system/terminal-unknown
  when:
    output:
      - 'Error opening terminal: \S+|^''[\w.-]+'': unknown terminal type|tput: unknown terminal|missing or unsuitable terminal: |Cannot find terminfo entry for|setupterm: could not find terminal|terminals database is inaccessible|can''t find terminal definition for|E558: Terminal entry not found|open terminal failed: terminal does not support clear'
      - '(?:TERM environment variable (?:not set|needs set)\.?|tput: No value for \$TERM and no -T specified)\s*\z'
  cause: This machine has no description of your terminal type (TERM).
  fixes:
    - run: export TERM=xterm-256color && {{ command }}
  examples:
    - command: watch ls
      source: captured, procps 4.0
      output: 'Error opening terminal: xterm-kitty.'
      fix: export TERM=xterm-256color && watch ls
    - command: clear
      source: captured, ncurses 6.4
      output: TERM environment variable not set.
      fix: export TERM=xterm-256color && clear

- id: system/no-terminal
  when:
    output: 'open terminal failed: not a terminal|^Must be connected to a terminal|^stty: .*(?:Inappropriate ioctl for device|Not a tty|stdin isn''t a terminal)\s*\z|/dev/tty''?: (?:[Nn]o such device or address|[Dd]evice not configured)|top: failed tty get|^ +The input device is not a TTY|su: must be run from a terminal|Raw mode is not supported on the current process\.stdin'
    unless:
      - '^gpg|^fatal: could not read'
  rank: general
  cause: The program needs a terminal, and has none.
  fixes:
    - run: "{{ command.insert('-b', '-n', '1') }}"
      if: command.name == 'top'
    - advice: Run it in a terminal, or give the answer as an option, most often --yes.
      if: "'prompt' in output"
    - advice: Run it in a terminal (ssh -t, docker exec -it) and not in a pipe, or use its batch or detached mode, such as tmux new -d.
      otherwise: true
  examples:
    - command: tmux
      source: captured, tmux 3.3
      output: 'open terminal failed: not a terminal'
      fix: ssh -t
    - command: top
      source: captured, procps 4.0
      output: 'top: failed tty get'
      fix: top -b -n 1
    - command: acme redeploy
      source: documented, as printed in daviswhitehead/chef-chopsky
      output: "Failed to prompt for confirm\n\nCaused by:\n    The input device is not a TTY"
      fix: '--yes'
  near_misses:
    - command: gpg -d a.gpg
      output: "gpg: cannot open '/dev/tty': No such device or address"
      exit: 2

- id: system/tmux-no-session
  when:
    output: '^no server running on /\S+|^no sessions$|^error connecting to /\S*tmux\S* \(No such file|^can''t find session:? \S+'
    program: tmux
  cause: There is no such tmux session running.
  fixes:
    - run: tmux new-session -A -s {{ command.value('-t') or 'main' }}
      if: command.subcommand is matching('^a(?:t|tt|tta|ttac|ttach|ttach-session)?$')
  examples:
    - command: tmux attach
      source: captured, tmux 3.3
      output: no sessions
      fix: tmux new-session -A -s main
  near_misses:
    - command: tmux ls
      output: no server running on /tmp/tmux-1000/default
    - command: tmux capture-pane -pt work:0
      source: captured, tmux 3.3a
      output: "can't find session: work"

- id: system/tmux-session-exists
  when:
    output: '^duplicate session: (?<name>\S+)'
  cause: The tmux session {{ name }} exists already.
  fixes:
    - run: tmux attach -t {{ name }}
  examples:
    - command: tmux new -s work
      source: captured, tmux 3.3a
      output: 'duplicate session: work'
      fix: tmux attach -t work

- id: system/tmux-nested
  when:
    output: 'sessions should be nested with care, unset \$TMUX to force'
  cause: You are inside tmux already.
  fixes:
    - run: tmux switch-client -t {{ command.value('-t') }}
    - advice: Detach first with the prefix and d, or make the session with tmux new -d and go to it with tmux switch-client.
  examples:
    - command: tmux attach -t work
      source: documented, tmux 3.3 source
      output: sessions should be nested with care, unset $TMUX to force
      fix: tmux switch-client -t work
      later_fixes: [Detach first]

- id: system/tmux-upgraded
  when:
    output: '^protocol version mismatch \(client \d+, server \d+\)|^server exited unexpectedly$|^server version is too old for client'
    program: tmux
  cause: The running tmux server is from another version, or has crashed.
  fixes:
    - advice: Attach with the old binary (/proc/<server pid>/exe attach) to save your work, then end the server and start tmux again.
  examples:
    - command: tmux attach
      source: documented, tmux 3.3 source
      output: protocol version mismatch (client 8, server 7)
      fix: old binary

- id: system/screen-attached
  when:
    output: '\(Attached\)\n(?:.*\n)*There is no screen to be resumed'
  cause: That screen session is still attached elsewhere.
  fixes:
    - run: "{{ command.insert('-d') }}"
  examples:
    - command: screen -r
      source: documented, screen 4.9.0 source
      output: |
        There is a screen on:
                4242.pts-0.box  (Attached)
        There is no screen to be resumed.
      fix: screen -d -r

- id: system/screen-after-su
  when:
    output: 'Cannot open your terminal ''/dev/pts/\d+'' - please check'
  cause: After su, the terminal still belongs to the first user.
  fixes:
    - run: script -q -c {{ command.text }} /dev/null
  examples:
    - command: screen -r
      source: documented, screen 4.9.0 source
      output: Cannot open your terminal '/dev/pts/0' - please check.
      fix: script -q -c 'screen -r' /dev/null

- id: system/no-display
  when:
    output: '(?i)(?:cannot|can''t|unable to|could not|couldn''t|failed to) (?:open|connect to) (?:X11 |X |the )?(?:display|X server)|no display name and no \$DISPLAY|No X11 DISPLAY variable was set|Can''t connect to X11 window server|DISPLAY environment variable is (?:missing|not set)|neither WAYLAND_DISPLAY nor \w+ (?:nor DISPLAY )?is set|Failed to connect to a Wayland server|^KeyError: ''DISPLAY''|Xlib\.error\.Display\w+Error|No available video device|Gtk couldn''t be initialized'
  rank: general
  beats: [system/qt-plugin, advice/variable-not-set]
  cause: There is no graphical display to open a window on.
  fixes:
    - run: "{% if not can_run('xvfb-run') %}{{ install('xvfb') }} && {% endif %}{{ command.prefix('xvfb-run', '-a') }}"
      if: machine.linux and not machine.wsl and not env('DISPLAY') and (machine.container or env('CI') or can_run('xvfb-run'))
      advice: Its windows are not shown; over SSH, ssh -X shows them.
    - advice: Install and start XQuartz, then log in again so that DISPLAY is set.
      if: machine.macos
    - advice: Run wsl --update in Windows for WSLg, and remove any DISPLAY setting from your shell profile.
      if: machine.wsl
    - advice: Over SSH, connect with ssh -X so that DISPLAY is set; on the machine's own desktop, export DISPLAY=:0. With no screen, use xvfb-run or a headless mode.
      otherwise: true
  examples:
    - &no-display
      command: xprop
      source: captured, xprop 1.2
      output: "xprop:  unable to open display ''"
      fix: ssh -X
    - { <<: *no-display, machine: [macos], fix: XQuartz }
    - { <<: *no-display, machine: [wsl], fix: WSLg }
    - { <<: *no-display, machine: [container], fix: sudo apt install xvfb && xvfb-run -a xprop }

- id: system/display-refused
  when:
    output: Authorization required, but no authorization protocol specified|^No protocol specified$|Invalid MIT-MAGIC-COOKIE-1 key|X11 connection rejected because of wrong authentication
    also:
      - (?i)display|X server
  cause: The X server does not accept this user, as happens under sudo or in a container.
  fixes:
    - advice: If you trust it with your screen and keyboard, run xhost +si:localuser:root first, and xhost -si:localuser:root after.
      if: command.text is matching('^sudo |docker|podman')
    - advice: Run it as the desktop's user, or point XAUTHORITY at that user's cookie file, or let the other user in with xhost +si:localuser:<user>.
  examples:
    - command: sudo xdpyinfo
      source: captured, Xvfb 21.1
      output: |
        Authorization required, but no authorization protocol specified

        xdpyinfo:  unable to open display ":0".
      fix: run xhost +si:localuser:root first
      later_fixes: [XAUTHORITY]

- id: system/qt-plugin
  when:
    output: 'Could not (?:load|find) the Qt platform plugin "(?<name>\w+)"'
  rank: general
  cause: Qt's {{ name }} platform plugin, or a library that it needs, could not be loaded.
  fixes:
    - advice: Replace opencv-python with opencv-python-headless, whose Qt does not clash with yours.
      if: "'cv2/qt' in output"
    - run: "{{ install(apt='libxcb-cursor0', dnf='xcb-util-cursor', pacman='xcb-util-cursor') }} && {{ command }}"
      if: name == 'xcb'
    - run: "{{ command.env('QT_QPA_PLATFORM', 'xcb') }}"
      if: name == 'wayland'
    - advice: Run with QT_DEBUG_PLUGINS=1 to see what is missing, and unset any QT_PLUGIN_PATH from another Qt.
      otherwise: true
  examples:
    - &qt-plugin
      command: python3 gui.py
      source: documented, Qt 6.4 source
      output: 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
      fix: sudo apt install libxcb-cursor0 && python3 gui.py
    - <<: *qt-plugin
      output: 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "/home/dev/app/.venv/lib/python3.11/site-packages/cv2/qt/plugins" even though it was found.'
      fix: opencv-python-headless
    - <<: *qt-plugin
      output: 'qt.qpa.plugin: Could not find the Qt platform plugin "wayland" in ""'
      fix: QT_QPA_PLATFORM=xcb python3 gui.py
    - { <<: *qt-plugin, output: 'qt.qpa.plugin: Could not find the Qt platform plugin "cocoa" in ""', fix: QT_DEBUG_PLUGINS=1 }

- id: system/opengl-driver
  when:
    output: 'libGL error: (?:MESA-LOADER: )?failed to (?:load driver|open \w+)|GLXBadFBConfig|couldn''t find RGB GLX visual|GLX: No GLXFBConfigs returned'
  rank: general
  cause: No working OpenGL driver could be loaded.
  fixes:
    - run: conda install -c conda-forge libstdcxx-ng && {{ command }}
      if: env('CONDA_PREFIX')
    - run: "{{ command.env('LIBGL_ALWAYS_SOFTWARE', '1') }}"
      advice: Draws without the GPU, which is slow.
  examples:
    - &opengl-driver
      command: glxgears
      source: documented, Mesa 22.3 source
      output: 'libGL error: failed to load driver: swrast'
      fix: LIBGL_ALWAYS_SOFTWARE=1 glxgears
    - { <<: *opengl-driver, env: { CONDA_PREFIX: /opt/conda }, fix: conda install -c conda-forge libstdcxx-ng && glxgears }

- id: system/x-server-running
  when:
    output: 'Server is already active for display (?<number>\d+)'
  cause: Display :{{ number }} is taken, or its lock file was left behind.
  fixes:
    - run: "{{ command.replace(':' ~ number, ':' ~ (number | int + 1)) }}"
      advice: Point DISPLAY at the new number.
    - advice: Choose another display number (xvfb-run -a does), or remove /tmp/.X{{ number }}-lock if that server is gone.
  examples:
    - command: Xvfb :99
      source: captured, Xvfb 21.1
      output: (EE) Server is already active for display 99
      fix: Xvfb :100
      later_fixes: [another display number]

- id: system/no-session-bus
  when:
    output: 'Cannot autolaunch D-Bus without X11 \$DISPLAY|Failed to execute child process [“"]dbus-launch|"dbus-launch": executable file not found|The name org\.freedesktop\.secrets was not provided'
  rank: general
  cause: There is no D-Bus session or keyring here.
  fixes:
    - run: "{{ install(apt='gnome-keyring', dnf='gnome-keyring', pacman='gnome-keyring') }} && {{ command }}"
      if: "'secrets' in output"
    - run: "{{ command.prefix('dbus-run-session', '--') }}"
      otherwise: true
  examples:
    - command: gsettings set a b c
      source: documented, GLib 2.74 source
      output: Cannot autolaunch D-Bus without X11 $DISPLAY
      fix: dbus-run-session -- gsettings set a b c
    - command: secret-tool lookup a b
      source: documented, dbus 1.14 source
      output: 'secret-tool: The name org.freedesktop.secrets was not provided by any .service files'
      fix: sudo apt install gnome-keyring && secret-tool lookup a b

- id: system/sandbox-namespaces
  when:
    output:
      - 'bwrap: (?:setting up uid map: Permission denied|No permissions? to creat|loopback: Failed RTM_NEWADDR)|unshare: (?:unshare failed|write failed /proc/self/uid_map): Operation not permitted'
  cause: The sandbox cannot start, because unprivileged user namespaces are restricted here.
  fixes:
    - advice: Give the program an AppArmor profile that allows userns (Ubuntu 24.04), or enable kernel.unprivileged_userns_clone. A container must be started with the right to make them.
  examples:
    - command: bwrap --ro-bind / / true
      source: documented, bubblewrap 0.12 source
      output: 'bwrap: setting up uid map: Permission denied'
      fix: AppArmor profile

- id: system/no-browser
  when:
    output:
      - 'xdg-open: no method available for opening|could not locate runnable browser|gio: \S+: Operation not supported'
      - '/xdg-open: (?:line )?\d+: [\w.-]+: (?:command )?not found'
  rank: general
  # xdg-open reports each browser that it tries as not found, and none of them was asked for.
  beats: [shell/program-off-path, shell/program-renamed, shell/program-missing, shell/tool-missing, shell/vendor-program-missing, shell/program-typo]
  cause: There is no browser here to open that with.
  fixes:
    - advice: Open the address by hand, or set BROWSER{% if machine.wsl %} to wslview (from wslu){% endif %}. For a login, use its device-code or --no-browser option.
  examples:
    - command: xdg-open https://example.com
      source: captured, xdg-utils 1.1.3
      output: "xdg-open: no method available for opening 'https://example.com'"
      exit: 3
      fix: BROWSER
    - command: xdg-open https://example.com
      source: captured, xdg-utils 1.1.3
      output: |
        ./usr/bin/xdg-open: 882: www-browser: not found
        ./usr/bin/xdg-open: 882: links2: not found
        ./usr/bin/xdg-open: 882: elinks: not found
        ./usr/bin/xdg-open: 882: links: not found
        ./usr/bin/xdg-open: 882: lynx: not found
        ./usr/bin/xdg-open: 882: w3m: not found
        xdg-open: no method available for opening 'https://example.com'
      exit: 3
      fix: BROWSER
