- id: hashicorp/packer-plugins-missing
  when:
    output: 'Error: Missing plugins|Did you run packer init for this project'
  cause: The template's plugins are not installed.
  fixes:
    - run: packer init {{ command.operands | last }} && {{ command }}
  examples:
    - command: packer build .
      source: captured, packer 1.15
      output: 'Error: Missing plugins'
      fix: packer init . && packer build .

- id: hashicorp/packer-builder-unknown
  when:
    output: 'The (?:source|builder|provisioner|post-processor) (?<name>[a-z]+)[\w-]* is unknown by Packer'
  cause: Packer no longer bundles the {{ name }} plugin.
  fixes:
    - run: packer plugins install github.com/hashicorp/{{ name }} && {{ command }}
      if: name in ['amazon', 'ansible', 'azure', 'docker', 'googlecompute', 'qemu', 'vagrant', 'virtualbox', 'vsphere']
    - advice: Add it to required_plugins, and run packer init.
      otherwise: true
  examples:
    - command: packer build app.json
      source: documented, packer 1.15.1 source
      output: The builder amazon-ebs is unknown by Packer, and is likely part of a plugin that is not installed.
      fix: packer plugins install github.com/hashicorp/amazon && packer build app.json
    - command: packer build app.json
      source: documented, packer 1.15.1 source
      output: The builder hcloud is unknown by Packer, and is likely part of a plugin that is not installed.
      fix: Add it to required_plugins

- id: hashicorp/packer-variable-unset
  when:
    output: 'Error: Unset variable "(?<name>\w+)"'
  cause: The variable {{ name }} has no value.
  fixes:
    - run: "{{ command.after(command.subcommand, '-var', name ~ '=<value>') }}"
  examples:
    - command: packer build .
      source: captured, packer 1.15
      output: 'Error: Unset variable "region"'
      fix: packer build -var 'region=<value>' .
