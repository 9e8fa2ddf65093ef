- id: terraform/not-initialized
  when:
    output:
      - 'Error: (?:Module not installed|Module source has changed|Missing required provider|Required plugins are not installed|Could not load plugin|Could not satisfy plugin requirements|Inconsistent dependency lock file|Initialization required|Module version requirements have changed)'
      - Backend (?:re)?initialization required|Plugin reinitialization required
      - '(?:HCP Terraform|Terraform Cloud)(?: or Terraform Enterprise)? initialization required'
  let:
    upgrade: output is matching('init -upgrade|version requirements have changed')
  cause: The directory has not been initialized for its current providers, modules or backend.
  fixes:
    - run: "{{ terraform }} init -upgrade{% if 'auto-approve' not in command.text %} && {{ command }}{% endif %}"
      if: upgrade
    - run: '{{ terraform }} init && {{ command }}'
      otherwise: true
  examples:
    - &not-initialized
      command: tofu plan
      source: captured, OpenTofu 1.11
      output: |
        │ Error: Inconsistent dependency lock file
        │   - provider registry.opentofu.org/hashicorp/null: required by this configuration but no version is selected
      fix: tofu init && tofu plan
    - <<: *not-initialized
      command: AWS_PROFILE=dev tofu -chdir=infra plan
      fix: AWS_PROFILE=dev tofu -chdir=infra init && AWS_PROFILE=dev tofu -chdir=infra plan
    - command: terraform plan
      source: captured, Terraform 1.11
      output: |
        │ Error: Backend initialization required, please run "terraform init"
        │ Reason: Initial configuration of the requested backend "local"
      files: { main.tf: "terraform {\n  backend \"local\" {}\n}\n" }
      fix: terraform init && terraform plan
    - command: terraform plan
      source: captured, Terraform 1.11
      output: '│ Error: HCP Terraform or Terraform Enterprise initialization required: please run "terraform init"'
      fix: terraform init && terraform plan
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: |
        │ Error: Inconsistent dependency lock file
        │ To update the locked dependency selections to match a changed configuration, run:
        │   terraform init -upgrade
      fix: terraform init -upgrade && terraform plan

- id: terraform/backend-changed
  when:
    output:
      - 'Error: Backend configuration changed'
      - 'Reason: (?:Backend configuration (?:block has )?changed|Unsetting the previously set backend|Backend type changed)'
  beats: [terraform/not-initialized]
  cause: The backend settings differ from those that this directory was initialized with.
  fixes:
    - advice: Run init -reconfigure to use the new backend's state as it is, as for another environment; or init -migrate-state to copy the old state over it.
  examples:
    - command: tofu init
      source: captured, OpenTofu 1.11
      output: '│ Error: Backend configuration changed'
      fix: init -reconfigure
    - command: terraform plan
      source: captured, Terraform 1.11
      output: |
        │ Error: Backend initialization required: please run "terraform init"
        │ Reason: Backend configuration block has changed
      fix: Run init -reconfigure to use the new

- id: terraform/lock-conflicts-constraint
  when:
    output: 'locked[\s│]+provider[\s│]+\S+[\s│]+\S+[\s│]+does[\s│]+not[\s│]+match[\s│]+configured[\s│]+version'
  beats: [terraform/no-matching-version]
  cause: The lock file pins a provider version that the constraints no longer allow.
  fixes:
    - run: '{{ command.after(''init'', ''-upgrade'') }}'
    - run: "{{ terraform }} init -upgrade{% if 'auto-approve' not in command.text %} && {{ command }}{% endif %}"
      otherwise: true
  examples:
    - &lock-conflicts-constraint
      command: terraform init
      source: documented, Terraform 1.15.5 source
      output: |
        │ Could not retrieve the list of available versions for provider
        │ hashicorp/aws: locked provider registry.terraform.io/hashicorp/aws 4.67.0
        │ does not match configured version constraint ~> 5.0; must use terraform
        │ init -upgrade to allow selection of new versions
      fix: terraform init -upgrade
    - <<: *lock-conflicts-constraint
      command: terraform providers lock
      fix: terraform init -upgrade && terraform providers lock

- id: terraform/no-matching-version
  when:
    output: 'no[\s│]+available[\s│]+releases[\s│]+match[\s│]+the[\s│]+given[\s│]+constraints|Error: Unresolvable module version constraint'
  cause: No release meets all the version constraints together.
  fixes:
    - run: '{{ terraform }} providers'
      advice: Loosen the constraint that conflicts, then init -upgrade.
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: '│ hashicorp/aws: no available releases match the given constraints ~> 4.0, >= 5.0.0'
      fix: terraform providers

- id: terraform/checksum-mismatch
  when:
    output: '(?:doesn''t|does[\s│]+not)[\s│]+match[\s│]+any[\s│]+of[\s│]+the[\s│]+checksums'
  beats: [terraform/not-initialized]
  cause: .terraform.lock.hcl has no checksum for this platform's provider package.
  fixes:
    - run: '{{ terraform }} providers lock && {{ command }}'
      if: command.subcommand == 'init'
      advice: Add -platform=… for each system that uses the lock file.
    - run: '{{ terraform }} providers lock && {{ terraform }} init'
      advice: Add -platform=… for each system that uses the lock file.
      otherwise: true
  examples:
    - &checksum-mismatch
      command: terraform init
      source: documented, Terraform 1.15.5 source
      output: |
        │ Error while installing hashicorp/aws v5.0.0: the current package for
        │ registry.terraform.io/hashicorp/aws 5.0.0 doesn't match any of the
        │ checksums previously recorded in the dependency lock file
      fix: terraform providers lock && terraform init
    - { <<: *checksum-mismatch, command: terraform plan }

- id: terraform/provider-source-missing
  when:
    output: 'does[\s│]+not[\s│]+have[\s│]+a[\s│]+provider[\s│]+named[\s│]+registry\.\w+\.\w+/(?<name>[\w/-]+)'
  let:
    meant: 'output | capture(''Did you intend to use (\\S+?)\\?'')'
  cause: The registry has no provider {{ name }}.
  fixes:
    - advice: Give its source{% if meant %} ({{ meant }}){% endif %} in a required_providers block, in every module that uses it; without one, hashicorp/ is assumed.
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: provider registry registry.terraform.io does not have a provider named registry.terraform.io/hashicorp/cloudflare
      fix: required_providers

- id: terraform/provider-platform
  when:
    output: 'does[\s│]+not[\s│]+have[\s│]+a[\s│]+package[\s│]+available[\s│]+for[\s│]+your[\s│]+current[\s│]+platform'
  cause: This provider version was not built for your platform.
  fixes:
    - advice: 'The template provider is retired: replace template_file with the templatefile() function, or run the amd64 Terraform under Rosetta.'
      if: '''hashicorp/template'' in output'
    - advice: Allow a newer provider version and run terraform init -upgrade, or run the amd64 build of Terraform.
      otherwise: true
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: |
        │ Provider registry.terraform.io/hashicorp/template v2.2.0 does not have a
        │ package available for your current platform, darwin_arm64.
      fix: templatefile()
    - command: terraform init
      source: documented, Terraform 1.11.4 source
      output: |
        │ Provider registry.terraform.io/hashicorp/aws v2.70.0 does not have a
        │ package available for your current platform, darwin_arm64.
      fix: Allow a newer provider version and run

- id: terraform/legacy-provider-address
  when:
    output: 'Invalid legacy provider address|registry\.terraform\.io/-/\w+'
  let:
    name: 'output | capture(''(?:unqualified[\\s│]+provider[\\s│]+"|io/-/)([\\w-]+)'')'
  cause: The state still has a provider address from before Terraform 0.13.
  fixes:
    - advice: Run terraform state replace-provider registry.terraform.io/-/{{ name }} registry.terraform.io/hashicorp/{{ name }}, if hashicorp is its publisher. It rewrites the state.
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: |
        │ Error: Invalid legacy provider address
        │ This configuration or its associated state refers to the unqualified provider "aws".
      fix: terraform state replace-provider

- id: terraform/core-version
  when:
    output: 'Error: Unsupported (?:Terraform|OpenTofu) Core version'
  rank: root
  let:
    wanted: 'output | capture(''required_version\\s*=\\s*"([^"]+)"'')'
    version: 'wanted | capture(''^(?:=|~>|>=)? ?(\\d+\\.\\d+\\.\\d+)'')'
  cause: required_version{% if wanted %} ({{ wanted }}){% endif %} does not allow the installed version.
  fixes:
    - run: '{{ switch_version(''terraform'', version) }} && {{ command }}'
      if: command.name != 'tofu'
    - advice: Install a matching version, with tfenv install and tfenv use (or tenv, mise), or change required_version.
  examples:
    - command: tofu init
      source: captured, OpenTofu 1.11
      output: |
        │ Error: Unsupported OpenTofu Core version
        │    1: terraform { required_version = "~> 0.13.0" }
      fix: Install a matching version, with tfenv install
    - command: terraform init
      source: captured, Terraform 1.11
      output: |
        │ Error: Unsupported Terraform Core version
        │    1: terraform { required_version = "1.5.7" }
      files: { main.tf: 'terraform { required_version = "1.5.7" }' }
      programs: [tfenv]
      fix: tfenv install 1.5.7 && tfenv use 1.5.7 && terraform init

- id: terraform/tfenv-version-missing
  when:
    output: 'version ''(?<version>[^'']+)'' is not installed \(set by .*terraform-version'
  cause: tfenv has no Terraform version installed for this directory.
  fixes:
    - run: tfenv install {{ version }} && {{ command }}
  examples:
    - command: terraform plan
      source: documented, tfutils/tfenv#176
      output: version '1.5.7' is not installed (set by /home/dev/app/.terraform-version)
      fix: tfenv install 1.5.7 && terraform plan

- id: terraform/registry-unreachable
  when:
    output: 'could[\s│]+not[\s│]+connect[\s│]+to[\s│]+registry\.(?:terraform\.io|opentofu\.org)|Error: Registry service unreachable|Error accessing remote module registry'
    unless:
      - x509|40[13]
  cause: The provider registry cannot be reached.
  fixes:
    - advice: Check DNS and your VPN, set HTTPS_PROXY behind a proxy, or use a provider mirror; then run init again.
  examples:
    - command: terraform init
      source: captured, Terraform 1.15
      output: |
        │ Error: Failed to query available provider packages
        │
        │ Could not retrieve the list of available versions for provider
        │ hashicorp/aws: could not connect to registry.terraform.io: failed to
        │ request discovery document: GET
      fix: Check DNS and your VPN, set HTTPS_PROXY
  near_misses:
    - command: terraform init
      output: '│ could not connect to registry.terraform.io: x509: certificate signed by unknown authority'

- id: terraform/plugin-crashed
  when:
    output: 'Unrecognized remote plugin message|timeout while waiting for plugin to start|Error: (?:Failed to load plugin schemas|Incompatible API version with plugin)'
  rank: general
  cause: A provider's binary does not start here, often as it is for another platform or is damaged.
  fixes:
    - run: chmod -R u+x .terraform/providers && {{ command }}
      if: output is matching('permission[\\s│]+denied') and '-chdir' not in command.text
    - run: "{{ terraform }} init -upgrade{% if 'auto-approve' not in command.text %} && {{ command }}{% endif %}"
      advice: Moves the lock file to newer providers.
    - advice: If it goes on, delete .terraform/providers and run init; on Apple silicon, use the arm64 Terraform.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Failed to load plugin schemas'
      fix: terraform init -upgrade && terraform plan
      later_fixes: [If it goes on]
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: |
        │ Error: Failed to load plugin schemas
        │ failed to instantiate provider "registry.terraform.io/hashicorp/aws" to obtain schema: fork/exec .terraform/providers/terraform-provider-aws: permission denied
      fix: chmod -R u+x .terraform/providers && terraform plan

- id: terraform/module-folder-missing
  when:
    output: 'Error: Unreadable module directory'
  cause: A module's source folder does not exist.
  fixes:
    - run: git submodule update --init --recursive && {{ command }}
      if: exists('.gitmodules')
    - advice: Correct the module's source path, which is relative to the file that calls it.
  examples:
    - &module-folder-missing
      command: tofu init
      source: captured, OpenTofu 1.11
      output: |
        │ Error: Unreadable module directory
        │ Unable to evaluate directory symlink: lstat m: no such file or directory
      fix: Correct the module's source path, which is
    - { <<: *module-folder-missing, files: { .gitmodules: '' }, fix: git submodule update --init --recursive && tofu init }

- id: terraform/module-download
  when:
    output: 'Error: Failed to download module'
  rank: general
  cause: git could not fetch a module's source.
  fixes:
    - advice: 'The ?ref= in the module''s source names no tag or branch there: correct it.'
      if: output is matching('invalid ref|pathspec|Remote branch')
    - advice: 'Check the source URL, and that git clone works on it: load your SSH key (ssh-add) or give git a token.'
      otherwise: true
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Failed to download module'
      fix: git clone works
    - command: terraform init
      source: captured, Terraform 1.11
      output: |
        │ Error: Failed to download module
        │ error: pathspec 'v9' did not match any file(s) known to git
      files: { main.tf: 'module "m" { source = "git::file:///home/dev/m?ref=v9" }' }
      fix: The ?ref= in the module's source names

- id: terraform/cloud-login
  when:
    output:
      - 'Error: Required token could not be found'
      - Failed to read organization "[^"]+" at host
  rank: root
  let:
    host: 'output | capture(''(?:login |at host )([\\w-]+(?:\\.[\\w-]+)+)'')'
  cause: There is no valid API token for HCP Terraform.
  fixes:
    - run: '{{ terraform }} login {{ host }} && {{ command }}'
    - run: '{{ terraform }} login && {{ command }}'
      otherwise: true
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Required token could not be found'
      fix: terraform login && terraform init
    - command: terraform init
      source: documented, Terraform 1.11.4 source
      output: '│ Error: Failed to read organization "shop" at host tfe.example.com'
      fix: terraform login tfe.example.com && terraform init

- id: terraform/backend-variables
  when:
    output: 'Error: Variables not allowed'
  cause: Variables cannot be used in a backend block, a module source, a default or a .tfvars file.
  fixes:
    - advice: Write a literal value. Pass backend settings with terraform init -backend-config=KEY=VALUE, and quote strings in .tfvars and -var.
  examples:
    - command: terraform init
      source: captured, Terraform 1.15
      output: '│ Error: Variables not allowed'
      fix: Write a literal value. Pass backend settings

- id: terraform/state-bucket-missing
  when:
    output:
      - S3 bucket (?:"[^"]+" )?does not exist
      - 'Failed to get existing workspaces: .*(?:bucket doesn''t exist|ContainerNotFound|NoSuchBucket)'
    program: [terraform, tofu, terragrunt]
  rank: root
  cause: The backend's bucket does not exist; Terraform does not create it.
  fixes:
    - advice: Create the bucket first (aws s3 mb s3://NAME), or correct its name, region and account in the backend block.
  examples:
    - command: terraform init
      source: captured, Terraform 1.15 with a stand-in server
      output: '│ Error: Failed to get existing workspaces: S3 bucket "acme-state" does not exist.'
      fix: Create the bucket first (aws s3 mb
    - command: terraform init
      source: documented, Terraform 1.11.4 source
      output: "│ Error: Failed to get existing workspaces: querying Cloud Storage failed: storage: bucket doesn't exist"
      fix: Create the bucket first (aws s3 mb s3://NAME)

- id: terraform/state-bucket-region
  when:
    output: 'BucketRegionError: incorrect region|requested bucket from "[^"]+",[\s│]+actual[\s│]+location'
    program: [terraform, tofu, terragrunt]
  cause: The state bucket is in another region than the backend block says.
  fixes:
    - advice: Set the backend's region to the bucket's, and run terraform init -reconfigure.
  examples:
    - command: terraform init
      source: documented, Terraform 1.11.4 source
      output: '│ Error: requested bucket from "us-east-1", actual location "eu-west-1"'
      fix: Set the backend's region to the bucket's
