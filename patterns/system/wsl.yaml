- id: system/wsl-interop-off
  when:
    output: '\.exe: (?:cannot execute binary file|[Ee]xec format error)|exec format error: \S+\.exe|run-detectors: unable to find an interpreter for \S+\.exe|UtilConnectToInteropServer|UtilAcceptVsock'
    if: machine.wsl or output is matching('/mnt/c/|WSL|Util')
  beats: [shell/wrong-binary-format]
  cause: WSL cannot start Windows programs at the moment.
  fixes:
    - advice: Run wsl --shutdown in Windows. If it comes back, write :WSLInterop:M::MZ::/init:PF to /usr/lib/binfmt.d/WSLInterop.conf and restart systemd-binfmt.
  examples:
    - command: code .
      source: captured, bash 5.2 on Debian
      output: '/mnt/c/Programs/Code.exe: cannot execute binary file: Exec format error'
      exit: 126
      fix: wsl --shutdown

- id: system/wsl-windows-drive
  when:
    output: (?:chmod|chown|utime|futime|symlink|Cannot utime|changing permissions|preserving times).*Operation not permitted
    if: machine.wsl and (cwd is matching('^/mnt/[a-z]/') or output is matching('/mnt/[a-z]/'))
  beats: [shell/not-the-owner]
  cause: Windows drives are mounted without Linux permissions.
  fixes:
    - advice: Move the project under ~, or add options = "metadata" under [automount] in /etc/wsl.conf and run wsl --shutdown.
  examples:
    - command: chmod 600 /mnt/c/key
      source: captured, coreutils 9.1 on Debian
      output: "chmod: changing permissions of '/mnt/c/key': Operation not permitted"
      machine: [wsl]
      fix: metadata

- id: system/wsl-ran-windows-tool
  when:
    output:
      - '/mnt/c/[^:\n]+: (?:/bin/(?:ba)?sh\^M: bad interpreter|bad interpreter: /bin/(?:ba)?sh\^M|cannot execute: required file not found)'
    if: "'/' not in command.path"
  beats: [shell/windows-line-endings]
  cause: The Windows copy of this tool ran, because it is on WSL's PATH.
  fixes:
    - advice: Install the tool inside WSL and open a new shell, so that it comes before /mnt/c on PATH (or set appendWindowsPath=false in /etc/wsl.conf).
  examples:
    - command: mvn package
      source: captured, bash 5.2 on Debian
      output: 'bash: line 1: /mnt/c/mvn: cannot execute: required file not found'
      exit: 127
      fix: inside WSL
    - command: mvn package
      source: captured, zsh 5.9 on Debian
      output: 'zsh:1: /mnt/c/mvn: bad interpreter: /bin/sh^M: no such file or directory'
      exit: 127
      fix: inside WSL

- id: system/wsl-cannot-start
  when:
    output: '(?:WslRegisterDistribution failed with error|Error(?: code)?): (?<code>0x80370102|0x8007019e|0x800701bc|0x80370114)|HCS_E_(?:HYPERV_NOT_INSTALLED|SERVICE_NOT_AVAILABLE)|WSL 2 requires an update to its kernel component|WSL_E_WSL_OPTIONAL_COMPONENT_REQUIRED'
  cause: A Windows component that WSL needs is off or out of date.
  fixes:
    - advice: Run wsl --update in Windows.
      if: code == '0x800701bc' or 'kernel component' in output
    - advice: Run wsl --install --no-distribution as administrator to enable Virtual Machine Platform, turn on virtualization in the BIOS, and reboot.
      otherwise: true
  examples:
    - &wsl-cannot-start
      command: wsl.exe --install
      source: 'documented, microsoft/WSL#5405'
      output: 'WslRegisterDistribution failed with error: 0x80370102'
      fix: Virtual Machine Platform
    - <<: *wsl-cannot-start
      source: 'documented, microsoft/WSL#5393'
      output: 'WslRegisterDistribution failed with error: 0x800701bc'
      fix: wsl --update

- id: system/wsl-version-1
  when:
    output: 'Exec format error|Function not implemented|cannot read realtime clock: Invalid argument|WSL 1 is not supported'
    if: '''WSL 1'' in output or ''realtime clock'' in output or (machine.wsl and read(''/proc/version'') is matching(''4\\.4\\.0-\\d+-Microsoft''))'
  beats: [shell/wrong-binary-format]
  cause: This distribution runs on WSL 1, which lacks parts of Linux.
  fixes:
    - advice: In Windows, run wsl --set-version <distribution> 2.
  examples:
    - command: sleep 1
      source: documented, coreutils 9.1 source
      output: 'sleep: cannot read realtime clock: Invalid argument'
      fix: --set-version
