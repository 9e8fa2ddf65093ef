- id: terraform/file-function-path
  when:
    output: 'no[\s│]+file[\s│]+exists[\s│]+at[\s│]+"?(?<file>[^\s";]+)'
    also:
      - Invalid function argument|Error in function call
  cause: The configuration reads {{ file }}, which does not exist.
  fixes:
    - advice: Create it before the run, or correct the path; start it with ${path.module}/ for a file beside the module.
  examples:
    - command: terraform plan
      source: captured, Terraform 1.15
      output: |
        │ Error: Invalid function argument
        │
        │ Invalid value for "path" parameter: no file exists at "init.sh"; this
        │ function works only with files that are distributed as part of the
      fix: Create it before the run, or correct

- id: terraform/terragrunt-no-config
  when:
    output: '(?:You attempted to run terragrunt in a folder that does not contain a terragrunt\.hcl|open \S*terragrunt\.hcl: no such file)'
  cause: This folder has no terragrunt.hcl.
  fixes:
    - advice: cd into a unit's folder, or use terragrunt run --all to run those below.
  examples:
    - command: terragrunt plan
      source: documented, terragrunt 1.0.6 source
      output: ERROR  You attempted to run terragrunt in a folder that does not contain a terragrunt.hcl file. Please add a terragrunt.hcl file and try again.
      fix: cd into a unit's folder, or use

- id: terraform/terragrunt-no-outputs
  when:
    output: 'is a dependency of \S+ but detected no outputs'
  cause: A dependency has not been applied, so it has no outputs.
  fixes:
    - advice: Apply that unit first, or add mock_outputs to the dependency block.
  examples:
    - command: terragrunt plan
      source: documented, terragrunt 1.0.6 source
      output: ERROR  ../vpc/terragrunt.hcl is a dependency of ./terragrunt.hcl but detected no outputs. Either the target module has not been applied yet, or the module has no outputs.
      fix: Apply that unit first, or add mock_outputs

- id: terraform/terragrunt-parent-missing
  when:
    output: 'Could not find a (?<file>\S+) in any of the parent folders'
  cause: find_in_parent_folders finds no {{ file }} above this unit.
  fixes:
    - advice: Pass the root file's real name, as in find_in_parent_folders("root.hcl"), and run from a unit below it.
  examples:
    - command: terragrunt plan
      source: documented, terragrunt 1.0.6 source
      output: 'ParentFileNotFoundError: Could not find a terragrunt.hcl in any of the parent folders of /home/dev/app/terragrunt.hcl.'
      fix: Pass the root file's real name, as

- id: terraform/terragrunt-renamed
  when:
    output: 'unknown command: "run-all"'
    program: [terragrunt]
  rank: root
  cause: Terragrunt replaced run-all with run --all.
  fixes:
    - run: "{{ command.replace('run-all', 'run', '--all') }}"
  examples:
    - command: terragrunt run-all plan
      source: captured, terragrunt 1.0
      output: 'ERROR  unknown command: "run-all". Terragrunt no longer forwards unknown commands by default.'
      fix: terragrunt run --all plan

- id: terraform/provider-schema-mismatch
  when:
    output: 'The provider[\s│]+\S+[\s│]+does[\s│]+not[\s│]+support[\s│]+(?:resource[\s│]+type|data[\s│]+source)[\s│]+"(?<name>\w+)"'
  rank: general
  cause: The locked provider version has no {{ name }}.
  fixes:
    - advice: Check the spelling. If it is a new one, raise the provider's version and run terraform init -upgrade.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: |
        │ Error: Invalid resource type
        │ The provider hashicorp/aws does not support resource type "aws_s3_bucket_acl".
      fix: Check the spelling. If it is a

- id: terraform/for-each-list
  when:
    output: 'must[\s│]+be[\s│]+a[\s│]+map,[\s│]+or[\s│]+set[\s│]+of[\s│]+strings,[\s│]+and[\s│]+you[\s│]+have[\s│]+provided[\s│]+a[\s│]+value[\s│]+of[\s│]+type[\s│]+(?:list|tuple)'
  cause: for_each takes a map or a set, not a list.
  fixes:
    - advice: 'Wrap it in toset(…), or build a map: { for x in list : x.name => x }.'
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: |
        │ The given "for_each" argument value is unsuitable: the "for_each" argument
        │ must be a map, or set of strings, and you have provided a value of type tuple.
      fix: Wrap it in toset(…), or build a

- id: terraform/module-with-own-provider
  when:
    output: 'Error: Module (?:is incompatible with count, for_each, and depends_on|does not support (?:count|for_each|depends_on))'
  cause: A module with its own provider block cannot take count, for_each or depends_on.
  fixes:
    - advice: Move the provider block to the root module, and pass it in with providers = { … }.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Module is incompatible with count, for_each, and depends_on'
      fix: Move the provider block
