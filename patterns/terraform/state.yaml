- id: terraform/state-locked
  when:
    output: Error (?:acquiring the state lock|locking state)
    unless:
      - ResourceNotFoundException|AccessDenied|Unsupported state file format|state snapshot was created by|(?i:permission denied)
  let:
    id: 'output | capture(''\\bID: +(\\S+)'')'
  cause: Another run holds the state lock, or one that was interrupted left it.
  fixes:
    - advice: Wait for the other Terraform process here, or end it (look in jobs and ps); a local lock goes with it.
      if: 'output is matching(''resource temporarily[\\s│]+unavailable'')'
    - run: "{{ command.after(command.subcommand, '-lock-timeout=5m') }}"
      if: command.subcommand in ['plan', 'apply', 'destroy', 'refresh', 'import'] and not command.has('-lock-timeout') and command.text is not matching('auto-approve')
      otherwise: true
    - advice: If no other run is active, CI's included, release it with terraform force-unlock {{ id or 'LOCK_ID' }}.
      if: output is not matching('resource temporarily[\\s│]+unavailable')
  examples:
    - &state-locked
      command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: |
        │ Error: Error acquiring the state lock
        │ Lock Info:
        │   ID:        1a2b3c4d-0000-1111-2222-333344445555
      fix: terraform plan -lock-timeout=5m
      later_fixes: [If no other run is active]
      proof:
        needs: [micromamba, unshare, nsenter, ip, python3, curl]
        apt: iproute2
        network: true
        setup: |
          micromamba create -qy -r "$(mktemp -d)" -p "${tools:=$(mktemp -d)/env}" -c conda-forge opentofu=1.11
          # The tools have default addresses, so they get a network of their own.
          read -r net < <(unshare -rn sh -c 'ip link set lo up && echo $$ && exec sleep infinity')
          inside="nsenter -t $net -U -n --preserve-credentials"
          export CHECKPOINT_DISABLE=1; tofu() { $inside "$tools/bin/tofu" "$@"; }
          cat >~/backend.py <<'END'
          import http.server, os
          class Backend(http.server.BaseHTTPRequestHandler):
              refused = 0
              def answer(self, status, body=b""):
                  self.rfile.read(int(self.headers.get("Content-Length", 0)))
                  self.send_response(status); self.end_headers(); self.wfile.write(body)
              def do_GET(self): self.answer(204)
              def do_UNLOCK(self): self.answer(200)
              def do_LOCK(self):
                  # The other run outlasts two attempts, so a mere repeat of the command would fail too.
                  if os.path.exists("held") and Backend.refused < 2:
                      Backend.refused += 1
                      self.answer(423, b'{"ID": "1a2b3c4d"}')
                  else: self.answer(200)
          http.server.HTTPServer(("127.0.0.1", 8000), Backend).serve_forever()
          END
          $inside python3 ~/backend.py >/dev/null 2>&1 &
          export TF_HTTP_{,LOCK_,UNLOCK_}ADDRESS=http://127.0.0.1:8000/
          $inside curl --noproxy '*' -s --retry 30 --retry-delay 1 --retry-connrefused "$TF_HTTP_ADDRESS"
          printf '%s\n' 'terraform {' 'backend "http" {}' '}' 'resource "terraform_data" "a" {}' >main.tf
          tofu init; touch held
        command: tofu plan
        check: grep -q '1 to add' "$FIX_OUTPUT"
        fix: 2
        proved: OpenTofu 1.11
    - { <<: *state-locked, command: terraform apply -auto-approve, fix: terraform force-unlock, later_fixes: [] }
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: |
        │ Error: Error acquiring the state lock
        │ Error message: resource temporarily unavailable
      fix: Wait for the other Terraform process here
  near_misses:
    - command: terraform plan
      output: |
        │ Error: Error acquiring the state lock
        │ Error message: open .terraform.tfstate.lock.info: permission denied

- id: terraform/lock-table-missing
  when:
    output: 'Error acquiring the state lock[\s\S]*ResourceNotFoundException'
  cause: The backend's DynamoDB lock table does not exist in this region.
  fixes:
    - advice: Create the table with the string key LockID, correct dynamodb_table, or set use_lockfile = true in its place.
  examples:
    - command: terraform init
      source: documented, hashicorp/terraform#24785
      output: |
        Error: Error locking destination state: Error acquiring the state lock: 2 errors occurred:
        	* ResourceNotFoundException: Requested resource not found
      fix: Create the table with the string key

- id: terraform/state-digest
  when:
    output: state data in S3 does not have the expected content
  cause: The state's checksum in DynamoDB does not match the file in S3.
  fixes:
    - advice: Retry in a minute. If it stays, check the state file, then set the Digest of the table's -md5 item to the value shown.
  examples:
    - command: terraform init
      source: documented, Terraform 1.15.5 source
      output: 'Error refreshing state: state data in S3 does not have the expected content.'
      fix: Retry in a minute. If it stays

- id: terraform/state-too-new
  when:
    output: 'Error(?: message)?: Unsupported state file format[\s\S]*format[\s│]+version'
  cause: A newer Terraform wrote this state.
  fixes:
    - advice: 'Use the version that wrote it, or a later one: tfenv install VERSION && tfenv use VERSION, and pin it in .terraform-version.'
  examples:
    - command: terraform plan
      source: captured, Terraform 1.15
      output: |
        │ Error: Error acquiring the state lock
        │
        │ Error message: Unsupported state file format: The state file uses format
        │ version 5, which is not supported by Terraform 1.15.5. This state file was
        │ created by Terraform 2.0.0.
      fix: Use the version that wrote it

- id: terraform/provider-too-old
  when:
    output: Resource instance managed by newer provider version
  cause: A newer provider than the selected one wrote this state.
  fixes:
    - run: "{{ terraform }} init -upgrade{% if 'auto-approve' not in command.text %} && {{ command }}{% endif %}"
      advice: Raise the version constraint if it holds the provider back.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Resource instance managed by newer provider version'
      fix: terraform init -upgrade && terraform plan

- id: terraform/state-not-saved
  when:
    output: Failed to persist state to backend
  rank: root
  cause: The new state could not be uploaded, and is in errored.tfstate.
  fixes:
    - advice: Do not apply again yet. Renew your credentials, then run terraform state push errored.tfstate in the same folder and workspace.
  examples:
    - command: terraform apply
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Failed to persist state to backend'
      fix: terraform state push errored.tfstate

- id: terraform/no-state
  when:
    output: No state file was found!
  cause: This directory and workspace have no state.
  fixes:
    - advice: cd to the root module, run terraform init, and check terraform workspace list. There is no state before the first apply.
  examples:
    - command: tofu state list
      source: captured, OpenTofu 1.11
      output: No state file was found!
      fix: cd to the root module, run terraform

- id: terraform/plan-stale
  when:
    output: 'Error: (?:Saved plan is stale|Saved plan does not match the given state)|plan files cannot be transferred between'
  let:
    plan: command.operands | last if command.subcommand == 'apply' else none
  cause: The state or tool has changed since this plan was saved.
  fixes:
    - advice: Run plan -out={{ plan or 'tfplan' }} again with the same variables and targets, review it, and then apply it.
  examples:
    - command: tofu apply p
      source: captured, OpenTofu 1.11
      output: '│ Error: Saved plan is stale'
      fix: again with the same variables

- id: terraform/exists-outside-state
  when:
    output:
      - 'already[\s│]+exists[\s│]+-[\s│]+to[\s│]+be[\s│]+managed[\s│]+via[\s│]+Terraform'
      - 'Error:? (?i:creating).*(?:AlreadyExists|AlreadyOwnedByYou|\.Duplicate|already exists|alreadyExists)'
    also:
      - '(?m)^[│ ]*(?:with|on) \S+'
  let:
    address: 'output | capture(''(?m)^[│ ]*with (\\S+),'')'
    id: '(output | capture(''with the ID[\\s│]+"([^"]+)"'')) or (output | capture(''creating (?:IAM Role|S3 Bucket|IAM User|ECR Repository|CloudWatch Logs Log Group) \\(([^)]+)\\)''))'
  cause: The resource exists already, but is not in this state.
  fixes:
    - advice: "Check the workspace, or rename yours. If no other state manages it, adopt it: terraform import '{{ address or 'ADDRESS' }}' {{ id or 'ID' }}"
  examples:
    - command: terraform apply
      source: documented, aws-ia/terraform-aws-control_tower_account_factory#529
      output: |
        │ Error: creating IAM Role (deploy): EntityAlreadyExists: Role with name deploy already exists.
        │   with aws_iam_role.deploy,
      fix: terraform import
    - command: terraform apply
      source: documented, terraform-provider-azurerm 4.74.0 source
      output: |
        │ Error: a resource with the ID "/subscriptions/1a2b/resourceGroups/web" already exists - to be managed via Terraform this resource needs to be imported into the State.
        │   with azurerm_resource_group.web,
      fix: Check the workspace

- id: terraform/already-imported
  when:
    output: 'Error: Resource already managed by (?:Terraform|OpenTofu)'
  cause: That address is already in the state.
  fixes:
    - run: >-
        {{ terraform }} state show {{ output | capture('remote[\\s│]+object[\\s│]+for[\\s│]+(\\S+)\\.\\s') }}
  examples:
    - command: tofu import terraform_data.a x
      source: captured, OpenTofu 1.11
      output: |
        │ Error: Resource already managed by OpenTofu
        │ OpenTofu is already managing a remote object for terraform_data.a. To import to this address you must first remove the existing object from the state.
      fix: tofu state show terraform_data.a

- id: terraform/import-without-block
  when:
    output:
      - resource address "(?<address>.+)" does not exist in the configuration
      - 'Error: (?:Configuration for import target does not exist|Import block target does not exist)'
  cause: An import needs a resource block to import into.
  fixes:
    - advice: Add an empty resource block for {{ address or 'the address' }} first, or use an import block with plan -generate-config-out=generated.tf.
  examples:
    - command: tofu import terraform_data.b x
      source: captured, OpenTofu 1.11
      output: 'Error: resource address "terraform_data.b" does not exist in the configuration.'
      fix: first, or use an import block with
    - command: terraform plan
      source: captured, Terraform 1.11
      output: '│ Error: Configuration for import target does not exist'
      fix: Add an empty resource block for the address first

- id: terraform/import-object-missing
  when:
    output: Cannot import non-existent remote object
  cause: The provider finds no object with that id.
  fixes:
    - advice: Check the id's format in the resource's docs, and the provider's region and account.
  examples:
    - command: terraform import aws_instance.web i-0
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Cannot import non-existent remote object'
      fix: Check the id's format in the resource's

- id: terraform/provider-block-removed
  when:
    output: 'Error: Provider configuration not present'
  cause: The state has resources whose provider block is gone.
  fixes:
    - advice: Put the provider block (with its alias) back until they are destroyed, or drop them with terraform state rm.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Provider configuration not present'
      fix: Put the provider block (with its alias)

- id: terraform/workspace-missing
  when:
    output:
      - Workspace "(?<name>[^"]+)" doesn't exist
      - Currently selected workspace "(?<name>[^"]+)" does not exist
    if: not command.has('delete')
  let:
    meant: closest(name, list('terraform.tfstate.d'))
  cause: There is no workspace {{ name }}.
  fixes:
    - advice: Did you mean {{ meant }}?
      if: command.has('select')
    - advice: Choose another with terraform workspace select, and unset TF_WORKSPACE or remove .terraform/environment.
      if: not command.has('select')
  examples:
    - command: tofu workspace select stagng
      source: captured, OpenTofu 1.11
      output: Workspace "stagng" doesn't exist.
      files: { terraform.tfstate.d/staging/: '' }
      fix: Did you mean staging?
    - command: terraform init
      source: documented, Terraform 1.11.4 source
      output: '│ Error: Currently selected workspace "dev" does not exist'
      fix: Choose another with terraform workspace select

- id: terraform/workspace-exists
  when:
    output: '^Workspace "(?<name>[^"]+)" already exists'
  cause: The workspace {{ name }} already exists.
  fixes:
    - run: '{{ command.replace(''new'', ''select'') }}'
  examples:
    - command: tofu workspace new dev
      source: captured, OpenTofu 1.11
      output: Workspace "dev" already exists
      fix: tofu workspace select dev

- id: terraform/workspace-active
  when:
    output: Workspace "(?<name>[^"]+)" is your active workspace
  cause: The active workspace cannot be deleted.
  fixes:
    - run: '{{ terraform }} workspace select default && {{ command }}'
      advice: Leaves you in the default workspace.
  examples:
    - command: tofu workspace delete dev
      source: captured, OpenTofu 1.11
      output: Workspace "dev" is your active workspace.
      fix: tofu workspace select default && tofu workspace delete dev

- id: terraform/workspace-overridden
  when:
    output: The (?:selected )?workspace is currently overridden using the TF_WORKSPACE
  cause: TF_WORKSPACE overrides the selected workspace.
  fixes:
    - run: unset TF_WORKSPACE && {{ command }}
      fish: set -e TF_WORKSPACE && {{ command }}
  examples:
    - command: terraform workspace select dev
      source: documented, Terraform 1.15.5 source
      output: The selected workspace is currently overridden using the TF_WORKSPACE
      fix: unset TF_WORKSPACE && terraform workspace select dev
