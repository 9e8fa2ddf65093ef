- id: hashicorp/no-vagrantfile
  when:
    output: A Vagrant environment or target machine is required to run this
  cause: There is no Vagrantfile in this folder or above.
  fixes:
    - run: cd {{ find_down('Vagrantfile') | only | dirname }}{% if command.subcommand in ['status', 'ssh-config'] or command.text == 'vagrant up' %} && {{ command }}{% endif %}
    - advice: cd to the folder with the Vagrantfile, or make one with vagrant init BOX.
  examples:
    - &no-vagrantfile
      command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: |
        A Vagrant environment or target machine is required to run this
        command. Run `vagrant init` to create a new Vagrant environment.
      fix: cd to the folder with the Vagrantfile
    - { <<: *no-vagrantfile, command: vagrant destroy -f, files: { db/Vagrantfile: '' }, fix: cd db }

- id: hashicorp/machine-not-running
  when:
    output: VM must be (?:running to open SSH connection|created before running this command)
  let:
    target: command.args[1] if command.args[1] is matching('^\\w')
  cause: The Vagrant machine is not running.
  fixes:
    - run: vagrant up{% if target %} {{ target }}{% endif %} && {{ command }}
      if: command.name == 'vagrant' and command.subcommand in ['ssh', 'provision', 'rsync']
  examples:
    - &machine-not-running
      command: vagrant ssh
      source: documented, vagrant 2.3.4 source
      output: VM must be running to open SSH connection. Run `vagrant up`
      fix: vagrant up && vagrant ssh
    - { <<: *machine-not-running, command: vagrant ssh web, fix: vagrant up web && vagrant ssh web }

- id: hashicorp/no-provider
  when:
    output:
      - No usable default provider could be found for your system
      - 'The provider ''[\w-]+'' (?:could not be found, but was requested|that was requested to back the machine)'
  cause: Vagrant finds no provider that it supports.
  fixes:
    - advice: Install VirtualBox or the provider's plugin (vagrant plugin install vagrant-libvirt). A new VirtualBox needs a new Vagrant.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: No usable default provider could be found for your system.
      fix: Install VirtualBox or the provider's plugin (vagrant
    - command: vagrant up --provider libvirt
      source: documented, vagrant 2.3.4 source
      output: |
        The provider 'libvirt' could not be found, but was requested to
        back the machine 'default'. Please use a provider that exists.
      fix: Install VirtualBox or the provider's plugin (vagrant

- id: hashicorp/virtualbox-module
  when:
    output: VirtualBox is complaining that the (?:kernel module is not loaded|installation is incomplete)|The vboxdrv kernel module is not loaded
  cause: VirtualBox's kernel module is not loaded.
  fixes:
    - run: '{{ sudo }} /sbin/vboxconfig && {{ command }}'
      advice: It needs the kernel headers, and signing under Secure Boot.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: VirtualBox is complaining that the kernel module is not loaded. Please
      fix: sudo /sbin/vboxconfig && vagrant up

- id: hashicorp/virtualization-off
  when:
    output: VERR_VMX_MSR_ALL_VMX_DISABLED|VERR_VMX_NO_VMX|VERR_SVM_DISABLED
  cause: Hardware virtualization is off or not available.
  fixes:
    - advice: Enable VT-x or AMD-V in the BIOS, or nested virtualization if this is itself a virtual machine.
  examples:
    - command: vagrant up
      source: documented, openebs/openebs#1301
      output: 'VBoxManage: error: VT-x is disabled in the BIOS for all CPU modes (VERR_VMX_MSR_ALL_VMX_DISABLED)'
      fix: Enable VT-x or AMD-V in the BIOS

- id: hashicorp/guest-additions
  when:
    output: unknown filesystem type 'vboxsf'|the filesystem "vboxsf" is not available
  cause: The guest lacks VirtualBox Guest Additions, which shared folders need.
  fixes:
    - advice: Use a box that has them, or run vagrant plugin install vagrant-vbguest and then vagrant reload, which restarts the machine.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: |
        Vagrant was unable to mount VirtualBox shared folders. This is usually
        because the filesystem "vboxsf" is not available.
      fix: vagrant plugin install vagrant-vbguest

- id: hashicorp/host-only-range
  when:
    output: The IP address configured for the host-only network is not within the
  cause: VirtualBox allows host-only addresses only in 192.168.56.0/21.
  fixes:
    - advice: Use an address such as 192.168.56.10 in the Vagrantfile, or allow your range in /etc/vbox/networks.conf.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: |
        The IP address configured for the host-only network is not within the
        allowed ranges.
      fix: Use an address such as 192.168.56.10 in

- id: hashicorp/port-collision
  when:
    output: Vagrant cannot forward the specified ports on this VM
  cause: A forwarded host port is already in use.
  fixes:
    - advice: 'Change host: on the forwarded_port line of the Vagrantfile, or add auto_correct: true.'
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: Vagrant cannot forward the specified ports on this VM, since they
      fix: 'Change host: on the forwarded_port line of'

- id: hashicorp/box-missing
  when:
    output: The box '(?<name>[^']+)' could not be found or
  cause: The box {{ name }} is not in the catalog, or is private.
  fixes:
    - advice: Set config.vm.box to an existing owner/name, such as bento/ubuntu-24.04, or run vagrant cloud auth login.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: |
        The box 'base' could not be found or
        could not be accessed in the remote catalog.
      fix: Set config.vm.box to an existing owner/name, such

- id: hashicorp/plugins-broken
  when:
    output: Vagrant failed to initialize at a very early stage|The plugins failed to (?:load|initialize) (?:properly|correctly)
    also:
      - '(?i)plugin'
  cause: The installed plugins do not fit this version of Vagrant.
  fixes:
    - run: vagrant plugin repair && {{ command }}
    - advice: If that fails, run vagrant plugin expunge --reinstall, which removes every plugin first.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: The plugins failed to initialize correctly. This may be due to manual
      fix: vagrant plugin repair && vagrant up
      later_fixes: [If that fails]

- id: hashicorp/machine-locked
  when:
    output: Vagrant can't use the requested machine because it is locked|another process is already executing an action on the machine
  cause: Another Vagrant process is working on this machine.
  fixes:
    - run: pgrep -fl vagrant
      advice: Wait for it, or end it if it hangs.
  examples:
    - command: vagrant up
      source: documented, vagrant 2.3.4 source
      output: Vagrant can't use the requested machine because it is locked! This
      fix: pgrep -fl vagrant
