- id: system/disk-full
  when:
    output: '(?:: |\] |\(|, |- |\bENOSPC: )[Nn]o space left on device|\bdatabase or disk is full|There is not enough space on the disk|\bNo space left on device$'
    unless:
      - inotify|file watchers|add_watch|AssertionError|/dev/full|semget|shmget|sem_open
  let:
    temp: 'output is matching(''(?m)(?:/tmp/|temp(?:orary)? file).*(?i:no space)|No space left on device: .?/tmp/'') or command.text is matching(''pip\\d* install'')'
  rank: general
  cause: The disk is full{% if temp %}, perhaps only the temporary folder{% endif %}.
  fixes:
    - run: mkdir -p ~/.cache/tmp && {{ command.env('TMPDIR', home ~ '/.cache/tmp') }}
      if: temp
    - run: df -h && df -i . && du -xh -d 2 . | sort -h | tail
      advice: Free space on the full one, such as old caches, logs or builds.
  examples:
    - &disk-full
      command: cp video.mp4 /mnt/usb
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch 's/e': No space left on device"
      fix: df -h && df -i . && du -xh -d 2 . | sort -h | tail
    - <<: *disk-full
      command: sort big.csv
      source: documented, coreutils 9.1 source
      output: 'sort: write failed: /tmp/sortAb12Cd: No space left on device'
      fix: mkdir -p ~/.cache/tmp && TMPDIR=/home/dev/.cache/tmp sort big.csv
  near_misses:
    - command: cp a /dev/full
      output: "cp: error writing '/dev/full': No space left on device"

- id: system/quota-exceeded
  when:
    output: '(?:: |\] |\()[Dd]is[kc] quota exceeded|\bEDQUOT\b'
    unless:
      - session key|keyring
  rank: general
  cause: Your disk quota is used up.
  fixes:
    - run: quota -s; du -xh -d 2 ~ | sort -h | tail
      advice: Free space by clearing caches such as ~/.cache.
  examples:
    - command: cp data.bin ~/
      source: captured, coreutils 9.1 with the errno injected
      output: "cp: error writing '/home/dev/data.bin': Disk quota exceeded"
      fix: quota -s; du -xh -d 2 ~ | sort -h | tail
  near_misses:
    - command: ./start
      output: 'could not create session key: disk quota exceeded'

- id: system/no-temporary-folder
  when:
    output: 'No usable temporary directory found in|Couldn''t create temporary file /tmp/|cannot create temp file for here-document: (?:Permission denied|No such file)|mktemp: failed to create \w+ via template [‘'']/tmp/.*Permission denied'
  cause: No temporary file could be made, so /tmp is full or has the wrong mode.
  fixes:
    - run: df -h /tmp && ls -ld /tmp
      advice: Free space, or restore its mode with sudo chmod 1777 /tmp.
  examples:
    - command: python3 convert.py
      source: documented, CPython 3.13 source
      output: "FileNotFoundError: [Errno 2] No usable temporary directory found in ['/tmp', '/var/tmp', '/usr/tmp']"
      fix: df -h /tmp && ls -ld /tmp

- id: system/read-only-disk
  when:
    output: '(?:: |\] |\(|EROFS: )[Rr]ead-only file system'
    unless:
      - AssertionError
  rank: general
  cause: That path is on a file system that is mounted read-only.
  fixes:
    - advice: The root of macOS and /usr/bin are sealed, even for sudo. Use a path in your home folder or under /usr/local.
      if: machine.macos
    - advice: Write to a writable path such as /tmp, or mount a volume there without :ro.
      if: machine.container
    - advice: Write somewhere else, or remount it with sudo mount -o remount,rw <mount point>. If it turned read-only by itself, read dmesg and run fsck.
      otherwise: true
  examples:
    - &read-only-disk
      command: touch /usr/x
      source: captured, GNU coreutils 9.1
      output: "touch: cannot touch '/usr/x': Read-only file system"
      fix: remount,rw
    - { <<: *read-only-disk, machine: [macos], fix: sealed }
    - { <<: *read-only-disk, machine: [container], fix: without :ro }
  near_misses:
    - command: python3 check.py
      output: 'AssertionError: [Errno 30] Read-only file system'

- id: system/file-too-large
  when:
    output: 'File size limit exceeded|file size limit exceeded|(?:error writing .*|write failed on .*|Errno 27\]|EFBIG):? [Ff]ile too large'
  rank: general
  cause: The file passed the shell's size limit, or the 4 GB limit of a FAT32 disk.
  fixes:
    - advice: Check ulimit -f and raise it (ulimit -f unlimited). On FAT32, split the file or format the disk as exFAT.
  examples:
    - command: cp disk.img /mnt/usb
      source: captured, coreutils 9.1
      output: "cp: error writing '/mnt/usb/disk.img': File too large"
      fix: ulimit -f unlimited

- id: system/disk-damaged
  when:
    output: "(?:cannot (?:access|stat|remove|open|create)|error (?:reading|writing)|reading directory) .*: (?:Input/output error|Structure needs cleaning|Bad message)$|UNEXPECTED INCONSISTENCY; RUN fsck|mount.*(?:Structure needs cleaning|can't read superblock)"
  rank: general
  cause: The disk or its file system is damaged, or has been disconnected.
  fixes:
    - run: '{{ sudo }} dmesg | tail -n 30'
      if: machine.linux
      advice: Copy off what matters, then unmount it and run fsck; mount a network drive again.
    - advice: Copy off what matters, then run First Aid on it in Disk Utility. Mount a network drive again.
      otherwise: true
  examples:
    - &disk-damaged
      command: ls /mnt/usb
      source: captured, coreutils 9.1 with the errno injected
      output: "ls: reading directory '/mnt/usb': Input/output error"
      fix: sudo dmesg | tail -n 30
    - { <<: *disk-damaged, machine: [macos], fix: First Aid }

- id: system/stale-mount
  when:
    output: '[\s''‘](?<folder>[^\s:''‘’]+)[''’]?: (?:Transport endpoint is not connected|Stale (?:NFS )?file handle)'
    unless:
      - ^(?:ssh|curl|nc):|shutdown|getpeername
  cause: The FUSE or network mount at {{ folder }} has lost its connection.
  fixes:
    - advice: Detach it with `umount -l {{ path(folder) }}`, as root, then mount it again. Writes that had not reached the other end are lost.
      if: "'Transport endpoint' in output"
    - advice: Leave the folder and enter it again. If it stays stale, close what uses the share, then umount it and mount it again.
      otherwise: true
  examples:
    - &stale-mount
      command: ls /mnt/remote
      source: captured, coreutils 9.1 with the errno injected
      output: "ls: cannot access '/mnt/remote': Transport endpoint is not connected"
      fix: umount -l /mnt/remote
    - <<: *stale-mount
      output: "ls: cannot access '/mnt/remote': Stale file handle"
      source: documented, coreutils 9.1 source
      fix: enter it again
  near_misses:
    - command: ./client
      output: 'shutdown socket: Transport endpoint is not connected'

- id: system/mount-busy
  when:
    output:
      - '^umount(?:\.\w+)?: (?<folder>/[^:\n]*): (?:target|device) is busy'
      - '^fusermount3?: failed to unmount (?<folder>/[^:\n]*): Device or resource busy'
      - '^umount\((?<folder>/[^:\n]*)\): Resource busy'
  cause: A process still has a file or its working directory inside {{ folder }}.
  fixes:
    - run: cd ~ && {{ command.replace('.', folder) or command }}
      if: (cwd ~ '/') is matching('^' ~ (folder | escape_regex) ~ '/')
    - run: '{{ sudo }} lsof +f -- {{ folder }}'
      advice: Close what it lists, then unmount again.
  examples:
    - &mount-busy
      command: sudo umount /mnt/usb
      source: captured, util-linux 2.38
      output: 'umount: /mnt/usb: target is busy.'
      exit: 32
      fix: sudo lsof +f -- /mnt/usb
    - command: umount /Volumes/usb
      source: documented, apple-oss-distributions/diskdev_cmds umount.tproj/umount.c
      output: "umount(/Volumes/usb): Resource busy -- try 'diskutil unmount'"
      machine: [macos]
      fix: sudo lsof +f -- /Volumes/usb
    - { <<: *mount-busy, env: { PWD: /mnt/usb }, fix: cd ~ && sudo umount /mnt/usb }
    - command: fusermount3 -u mnt
      source: documented, libfuse 3.14 source
      output: 'fusermount3: failed to unmount /home/dev/app/mnt: Device or resource busy'
      fix: sudo lsof +f -- /home/dev/app/mnt

- id: system/removing-a-mount
  when:
    output: '^(?:rm|rmdir|mv|sed): (?:cannot (?:remove|move|rename)|failed to remove) [''‘]?(?<file>[^''’:\n]+).*: Device or resource busy'
    # Helping these out of the way would wreck the system.
    if: file is not matching('^/(?:etc|usr|var|boot|dev|proc|sys|run|bin|lib|home)?/?$')
  cause: '{{ file }} is a mount point, or is held open on a network disk.'
  fixes:
    - advice: Unmount it first (findmnt shows it), or stop the process that lsof lists. A file mounted into a container can only be overwritten in place, with cat new > file.
  examples:
    - command: rm -r s
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 's': Device or resource busy"
      fix: Unmount it first
  near_misses:
    - { command: rm -rf /etc, output: "rm: cannot remove '/etc': Device or resource busy" }

- id: system/mount-point-missing
  when:
    output:
      - '^mount(?:\.\w+)?: (?:(?<a>/[^:\n]*): mount point does not exist|mount point (?<b>\S+) does not exist)'
      - '^fuse(?:rmount3?)?: (?:bad mount point `|failed to access mountpoint )(?<a>[^'':\n]+)''?: No such file'
  cause: The folder to mount on does not exist yet.
  fixes:
    - run: "{% if absolute(a or b) is not matching('^/(?:home|tmp|Users)/') %}{{ sudo }} {% endif %}mkdir -p {{ a or b }} && {{ command }}"
  examples:
    - command: sudo mount /dev/sdb1 /mnt/usb
      source: captured, util-linux 2.38
      output: 'mount: /mnt/usb: mount point does not exist.'
      exit: 32
      fix: sudo mkdir -p /mnt/usb && sudo mount /dev/sdb1 /mnt/usb
    - command: 'sshfs files: /home/dev/mnt'
      source: documented, libfuse 3.14 source
      output: 'fuse: failed to access mountpoint /home/dev/mnt: No such file or directory'
      fix: 'mkdir -p /home/dev/mnt && sshfs files: /home/dev/mnt'

- id: system/mount-device-missing
  when:
    output: '^mount: .*(?:special device (?<device>\S+) does not exist|can''t find (?:UUID|LABEL)=)'
  cause: There is no such device.
  fixes:
    - run: lsblk -f
      advice: Use the name or UUID that it shows, in /etc/fstab too.
  examples:
    - command: sudo mount /dev/sdz1 /mnt
      source: captured, util-linux 2.38
      output: 'mount: /mnt: special device /dev/sdz1 does not exist.'
      fix: lsblk -f

- id: system/mount-needs-both-ends
  when:
    output: '^mount: .*can''t find (?:\S+ )?in /etc/fstab'
  cause: mount needs both a device and a folder, unless /etc/fstab lists the pair.
  fixes:
    - run: "{{ command.append('<folder>') }}"
      if: 'command.operands[0] is matching(''^/dev/|\\.(?:iso|img)$|:'')'
    - advice: Run mount <device> <folder>; lsblk -f lists the devices.
      otherwise: true
  examples:
    - &mount-needs-both-ends
      command: sudo mount /mnt/usb
      source: captured, util-linux 2.38
      output: "mount: /mnt/usb: can't find in /etc/fstab."
      fix: lsblk -f
    - <<: *mount-needs-both-ends
      command: sudo mount /dev/sdb1
      output: "mount: /dev/sdb1: can't find in /etc/fstab."
      fix: sudo mount /dev/sdb1 <folder>

- id: system/mount-helper-missing
  when:
    output: 'unknown filesystem type ''(?<kind>nfs4?|cifs|smbfs|ntfs|exfat)''|you might need a /sbin/mount\.<type> helper program|NFS: mount program didn''t pass remote address|mount: .*cannot mount //\S+ read-only'
  let:
    type: 'kind or command.value(''-t'') or (''cifs'' if command.text is matching('' //'') else ''nfs'' if command.text is matching(''\\w:/''))'
  cause: The mount helper for this kind of file system is not installed.
  fixes:
    - run: "{{ install(apt='nfs-common', dnf='nfs-utils', pacman='nfs-utils', apk='nfs-utils', zypper='nfs-client') }} && {{ command }}"
      if: type is matching('^nfs')
    - run: "{{ install(apt='cifs-utils', dnf='cifs-utils', pacman='cifs-utils', apk='cifs-utils', zypper='cifs-utils') }} && {{ command }}"
      if: type is matching('cifs|smb')
    - run: "{{ install(apt='ntfs-3g', dnf='ntfs-3g', pacman='ntfs-3g', apk='ntfs-3g', zypper='ntfs-3g') }} && {{ command }}"
      if: type == 'ntfs'
    - run: "{{ install(apt='exfat-fuse', dnf='fuse-exfat', pacman='exfat-utils', apk='fuse-exfat') }} && {{ command }}"
      if: type == 'exfat'
  examples:
    - &mount-helper-missing
      command: sudo mount -t nfs files:/srv /mnt
      source: captured, util-linux 2.38
      output: "mount: /mnt: unknown filesystem type 'nfs'."
      fix: sudo apt install nfs-common && sudo mount -t nfs files:/srv /mnt
    - <<: *mount-helper-missing
      command: sudo mount -t cifs //files/srv /mnt
      source: documented, util-linux 2.38.1 source
      output: "mount: /mnt: unknown filesystem type 'cifs'."
      fix: sudo apt install cifs-utils && sudo mount -t cifs //files/srv /mnt
    - <<: *mount-helper-missing
      command: sudo mount -t ntfs /dev/sdb1 /mnt
      source: documented, util-linux 2.38.1 source
      output: "mount: /mnt: unknown filesystem type 'ntfs'."
      fix: sudo apt install ntfs-3g && sudo mount -t ntfs /dev/sdb1 /mnt
    - <<: *mount-helper-missing
      command: sudo mount -t exfat /dev/sdb1 /mnt
      source: documented, util-linux 2.38.1 source
      output: "mount: /mnt: unknown filesystem type 'exfat'."
      fix: sudo apt install exfat-fuse && sudo mount -t exfat /dev/sdb1 /mnt

- id: system/mount-is-a-container-format
  when:
    output: unknown filesystem type '(?<kind>LVM2_member|crypto_LUKS|linux_raid_member|swap|BitLocker|zfs_member)'
  cause: That partition is {{ kind }}, which holds file systems but is not one.
  fixes:
    - run: '{{ sudo }} vgchange -ay && {{ sudo }} lvs'
      if: kind == 'LVM2_member'
      advice: Then mount /dev/<group>/<volume>.
    - run: "{{ sudo }} cryptsetup open {{ command.operands[0] }} unlocked && {{ command.replace(command.operands[0], '/dev/mapper/unlocked') }}"
      if: kind in ['crypto_LUKS', 'BitLocker']
    - advice: Open it with its own tool, which is mdadm --assemble --scan for RAID, zpool import for ZFS and swapon for swap.
      otherwise: true
  examples:
    - &mount-is-a-container-format
      command: sudo mount /dev/sdb2 /mnt
      source: documented, util-linux 2.38.1 source
      output: "mount: /mnt: unknown filesystem type 'LVM2_member'."
      fix: sudo vgchange -ay && sudo lvs
    - <<: *mount-is-a-container-format
      output: "mount: /mnt: unknown filesystem type 'crypto_LUKS'."
      fix: sudo cryptsetup open /dev/sdb2 unlocked && sudo mount /dev/mapper/unlocked /mnt
    - <<: *mount-is-a-container-format
      output: "mount: /mnt: unknown filesystem type 'linux_raid_member'."
      fix: mdadm --assemble

- id: system/share-refused
  when:
    output: '^mount\.nfs4?: access denied by server|^mount error\((?<code>13|95|112)\):'
  cause: The file server refused the mount.
  fixes:
    - advice: Add this machine to /etc/exports on the server and run sudo exportfs -ra there; showmount -e <server> lists what it shares.
      if: not code
    - advice: Give the right login with -o username=<user>,domain=<domain>, or a credentials= file.
      if: code == '13'
    - advice: Name an SMB version that the server speaks, such as -o vers=3.0 or vers=2.1.
      otherwise: true
  examples:
    - command: sudo mount files:/srv /mnt
      source: documented, nfs-utils 2.6.2 source
      output: 'mount.nfs: access denied by server while mounting files:/srv'
      fix: /etc/exports
    - &share-refused-2
      command: sudo mount -t cifs //files/srv /mnt
      source: documented, cifs-utils 7.0 source
      output: 'mount error(13): Permission denied'
      fix: credentials=
    - { <<: *share-refused-2, output: 'mount error(95): Operation not supported', fix: vers=3.0 }

- id: system/ntfs-unclean
  when:
    output: 'Windows is hibernated, refused to mount|The disk contains an unclean file system|The NTFS partition is in an unsafe state|\$MFTMirr does not match'
  cause: Windows did not shut this NTFS disk down fully.
  fixes:
    - advice: Boot Windows, turn off Fast Startup and shut down (chkdsk /f if it is damaged), or mount it with -o ro. sudo ntfsfix <device> clears the dirty flag.
  examples:
    - command: sudo mount /dev/sda3 /mnt
      source: documented, ntfs-3g 2022.10 source
      output: Windows is hibernated, refused to mount.
      fix: Fast Startup

- id: system/fuse-unavailable
  when:
    output: "fuse: device not found, try 'modprobe fuse' first|fuse: failed to open /dev/fuse"
  cause: FUSE is not available here.
  fixes:
    - advice: Start the container with --device /dev/fuse --cap-add SYS_ADMIN.
      if: machine.container
    - run: '{{ sudo }} modprobe fuse && {{ command }}'
      otherwise: true
  examples:
    - &fuse-unavailable
      command: 'sshfs files: mnt'
      source: documented, libfuse 3.14 source
      output: "fuse: device not found, try 'modprobe fuse' first"
      fix: 'sudo modprobe fuse && sshfs files: mnt'
    - { <<: *fuse-unavailable, machine: [container], fix: '--device /dev/fuse' }

- id: system/swap-file-unfit
  when:
    output: '^swapon: (?<file>\S+): (?<why>skipping - it appears to have holes|read swap header failed|swapon failed: Invalid argument)'
  cause: '{{ file }} is not a usable swap area.'
  fixes:
    - advice: If {{ file }} holds nothing that you need, chmod 600 it and run sudo mkswap on it, which overwrites it.
      if: "'header' in why and file is not matching('^/dev/')"
    - advice: Write the file in full with dd if=/dev/zero (on Btrfs, btrfs filesystem mkswapfile), then chmod 600 it and run mkswap.
      otherwise: true
  examples:
    - &swap-file-unfit
      command: sudo swapon /swapfile
      source: captured, util-linux 2.38
      output: 'swapon: /swapfile: skipping - it appears to have holes.'
      fix: dd if=/dev/zero
    - <<: *swap-file-unfit
      source: documented, util-linux 2.38.1 source
      output: 'swapon: /swapfile: read swap header failed'
      fix: holds nothing that you need

- id: system/rename-across-disks
  when:
    output: 'EXDEV: cross-device link not permitted|\[Errno 18\] (?:Invalid c|C)ross-device link|rename \S+ \S+: invalid cross-device link|Invalid cross-device link \(os error 18\)'
  rank: general
  cause: A file cannot be renamed from one disk to another, most often out of /tmp.
  fixes:
    - run: mkdir -p .tmp && {{ command.env('TMPDIR', cwd ~ '/.tmp') }}
      if: output is matching('(?i)cross-device link.*/tmp/|/tmp/.*cross-device link')
    - advice: Keep both paths on one disk, or copy and delete instead of renaming (shutil.move in Python).
      otherwise: true
  examples:
    - &rename-across-disks
      command: python3 save.py
      source: captured, Python 3.11
      output: "OSError: [Errno 18] Invalid cross-device link: 'a.csv' -> '/mnt/usb/a.csv'"
      fix: shutil.move
    - <<: *rename-across-disks
      source: documented, CPython 3.11 source
      output: "OSError: [Errno 18] Invalid cross-device link: '/tmp/a.csv' -> 'a.csv'"
      fix: mkdir -p .tmp && TMPDIR=/home/dev/app/.tmp python3 save.py

- id: system/immutable-file
  when:
    output: '^(?:rm|mv|cp|tee|touch): .*[''‘ ](?<file>/[^\s''’:]+)[''’]?: Operation not permitted'
    if: machine.linux and (machine.root or command.text is matching('^sudo '))
  cause: Even root was refused, so {{ file }} is most likely marked immutable.
  fixes:
    - advice: Check with lsattr. Someone protected it on purpose; if that no longer holds, run sudo chattr -i {{ file }}.
  examples:
    - command: sudo rm /etc/resolv.conf
      source: captured, coreutils 9.1 with the errno injected
      output: "rm: cannot remove '/etc/resolv.conf': Operation not permitted"
      fix: run sudo chattr -i /etc/resolv.conf

- id: system/disk-lacks-links
  when:
    output: '(?:failed to create symbolic link|[Cc]annot create symlink|symlink\b).*(?:Operation not (?:supported|permitted)|Protocol error|Function not implemented)|\[Errno (?:95|71|38)\] .*: ''lib'' -> '
  rank: general
  cause: This disk (FAT, exFAT or a shared folder) cannot hold symbolic links.
  fixes:
    - advice: Work in a folder on a Linux file system, such as your home, or copy the files instead (cp -L).
  examples:
    - command: ln -s a b
      source: captured, coreutils 9.1 with the errno injected
      output: "ln: failed to create symbolic link 'b': Operation not supported"
      fix: Linux file system

- id: system/device-in-use
  when:
    output: '(?<device>/dev/\w+) (?:is mounted; will not make a|is apparently in use by the system|contains a mounted filesystem|is mounted\.\s+e2fsck: Cannot continue)|^mount: .*(?<mounted>/dev/\S+) already mounted'
  cause: '{{ device or mounted }} is mounted or in use.'
  fixes:
    - run: lsblk -f {{ device or mounted }}
      advice: Check that it is the disk you mean, and unmount it first.
  examples:
    - command: sudo mkfs.ext4 /dev/sdb1
      source: documented, e2fsprogs 1.47 source
      output: /dev/sdb1 is mounted; will not make a filesystem here!
      fix: lsblk -f /dev/sdb1

- id: system/resize-wrong-tool
  when:
    output: 'resize2fs: Bad magic number in super-block'
  cause: resize2fs grows only ext file systems, and this is most likely XFS or a whole disk.
  fixes:
    - run: lsblk -f
      advice: For XFS run sudo xfs_growfs on the mount point; otherwise name the partition.
  examples:
    - command: sudo resize2fs /dev/xvda1
      source: captured, e2fsprogs 1.47
      output: 'resize2fs: Bad magic number in super-block while trying to open /dev/xvda1'
      fix: lsblk -f

- id: system/dd-size-suffix
  when:
    output: '^dd: invalid number:? [''‘](?<size>\d+[mg])[''’]'
  cause: GNU dd writes size suffixes in capitals.
  fixes:
    - run: '{{ command.replace(size, size | upper) }}'
  examples:
    - command: dd if=/dev/zero of=a bs=1m count=1
      source: captured, GNU coreutils 9.1
      output: 'dd: invalid number: ‘1m’'
      fix: dd if=/dev/zero of=a bs=1M count=1
