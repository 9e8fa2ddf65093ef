- id: terraform/aws-credentials
  when:
    output: No valid credential sources (?:found|for)|no valid credential sources for (?:Terraform AWS Provider|S3 Backend)
  rank: root
  cause: The AWS provider or backend found no valid credentials.
  fixes:
    - run: '{{ aws_for_profile }} sso login && {{ command }}'
      if: output is matching('SSO')
    - run: '{{ aws_for_profile }} configure && {{ command }}'
      otherwise: true
    - advice: If you have a profile for this account, set AWS_PROFILE to it.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: No valid credential sources found'
      fix: aws configure && terraform plan
      later_fixes: [If you have a profile for this account]
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: |
        │ Error: No valid credential sources found
        │ Error: failed to refresh cached credentials, the SSO session has expired or is invalid
      fix: aws sso login && terraform plan

- id: terraform/aws-region
  when:
    output: 'Error: (?:Invalid AWS Region|Missing region value)|The argument "region" is required, but was not set|The "region" attribute or the "AWS_REGION"'
  cause: No valid AWS region is set.
  fixes:
    - run: "{{ command.env('AWS_REGION', '<region>') }}"
  examples:
    - command: terraform init
      source: captured, Terraform 1.15
      output: '│ Error: Missing region value'
      fix: AWS_REGION=<region> terraform init

- id: terraform/google-credentials
  when:
    output: 'Attempted to load application default credentials since neither|storage\.NewClient\(\) failed: .*could not find default'
  rank: root
  cause: The Google provider found no application default credentials.
  fixes:
    - run: gcloud auth application-default login && {{ command }}
  examples:
    - command: terraform plan
      source: documented, terraform-provider-google 7.33.0 source
      output: '│ Error: Attempted to load application default credentials since neither `credentials` nor `access_token` was set in the provider block.  No credentials loaded.'
      fix: gcloud auth application-default login && terraform plan

- id: terraform/azure-login
  when:
    output: '(?:unable to build authorizer for Resource Manager API|(?i:building AzureRM Client|building ARM Config)|building account: could not acquire access token)'
  rank: root
  cause: The Azure provider has no working login.
  fixes:
    - run: az login && {{ command }}
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: unable to build authorizer for Resource Manager API: could not configure AzureCli Authorizer'
      fix: az login && terraform plan

- id: terraform/azure-subscription
  when:
    output: '`subscription_id` is a required provider property|subscription ID could not be determined and was not specified'
  cause: azurerm 4 needs a subscription id.
  fixes:
    - run: ARM_SUBSCRIPTION_ID=$(az account show --query id -o tsv) {{ command }}
      if: terraform_only_reads
      advice: Plans against the subscription that az has selected.
    - advice: Set subscription_id in the provider block, or ARM_SUBSCRIPTION_ID; az account list shows the ids.
  examples:
    - &azure-subscription
      command: terraform plan
      source: documented, terraform-provider-azurerm 4.74.0 source
      output: '│ Error: `subscription_id` is a required provider property when performing a plan/apply operation'
      fix: ARM_SUBSCRIPTION_ID=$(az account show --query id -o tsv) terraform plan
      later_fixes: [Set subscription_id in the provider block]
    - { <<: *azure-subscription, command: terraform apply -auto-approve, fix: Set subscription_id, later_fixes: [] }

- id: terraform/azure-features
  when:
    output: 'Insufficient features blocks|"features": required field is not set'
  cause: The azurerm provider needs a features block.
  fixes:
    - advice: Add provider "azurerm" { features {} } to the root module.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: '│ Error: Insufficient features blocks'
      fix: Add provider "azurerm" { features {} }

- id: terraform/azure-registration
  when:
    output: '(?i)Error ensuring Resource Providers are registered|Terraform does not have the necessary permissions to register Resource Providers'
  cause: azurerm tries to register resource providers, and you may not.
  fixes:
    - advice: Set resource_provider_registrations = "none" in the provider block (skip_provider_registration = true before version 4).
  examples:
    - command: terraform plan
      source: documented, terraform-provider-azurerm 4.74.0 source
      output: '│ Error: Terraform does not have the necessary permissions to register Resource Providers'
      fix: Set resource_provider_registrations = "none" in the provider

- id: terraform/kubernetes-unconfigured
  when:
    output: '"http://localhost/apis?/\S*":[\s│]+dial tcp|invalid configuration: no configuration has[\s│]+been provided'
    program: [terraform, tofu, terragrunt]
  rank: root
  beats: [k8s/no-kubeconfig]
  cause: The kubernetes or helm provider has no cluster settings; it does not read ~/.kube/config itself.
  fixes:
    - run: "{{ command.env('KUBE_CONFIG_PATH', home ~ '/.kube/config') }}"
      if: terraform_only_reads
      advice: Plans against your current context.
    - advice: Set config_path and config_context, or host and token, in the provider block.
  examples:
    - &kubernetes-unconfigured
      command: terraform plan
      source: documented, DNXLabs/terraform-aws-eks-grafana-prometheus#6
      output: '│ Error: Get "http://localhost/api/v1/namespaces/shop": dial tcp 127.0.0.1:80: connect: connection refused'
      fix: KUBE_CONFIG_PATH=/home/dev/.kube/config terraform plan
      later_fixes: [Set config_path and config_context]
    - { <<: *kubernetes-unconfigured, command: terraform destroy, fix: Set config_path, later_fixes: [] }

- id: terraform/helm-provider-3
  when:
    output: Blocks of type "(?:kubernetes|set|set_sensitive)" are not expected here
  cause: Version 3 of the helm provider turned these blocks into attributes.
  fixes:
    - advice: Write kubernetes = { … } and set = [{ … }], or pin the provider to version "~> 2.17".
  examples:
    - command: terraform plan
      source: documented, Terraform 1.11.4 source
      output: │ Blocks of type "kubernetes" are not expected here. Did you mean to define argument "kubernetes"?
      fix: Write kubernetes = { … } and

- id: terraform/bucket-acl
  when:
    output: AccessControlListNotSupported
    program: [terraform, tofu, terragrunt]
  cause: New S3 buckets have ACLs disabled.
  fixes:
    - advice: Remove the ACL, or add aws_s3_bucket_ownership_controls with object_ownership = "BucketOwnerPreferred" before it.
  examples:
    - command: terraform apply
      source: documented, trussworks/terraform-aws-s3-private-bucket#403
      output: '│ Error: error creating S3 bucket ACL for logs: AccessControlListNotSupported: The bucket does not allow ACLs'
      fix: Remove the ACL, or add aws_s3_bucket_ownership_controls with

- id: terraform/role-not-assumable
  when:
    output: 'Error: Cannot assume IAM Role|IAM Role \(\S+\) cannot be assumed'
  cause: Your AWS identity may not assume the provider's role.
  fixes:
    - run: '{{ aws_for_profile }} sts get-caller-identity'
      advice: The role's trust policy must allow this identity sts:AssumeRole.
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Cannot assume IAM Role'
      fix: aws sts get-caller-identity

- id: terraform/aws-profile-missing
  when:
    output: 'failed to get shared config profile, (?<name>\S+)'
    program: [terraform, tofu, terragrunt]
  rank: root
  cause: The AWS profile {{ name }} is not in ~/.aws/config.
  fixes:
    - run: aws configure --profile {{ name }} && {{ command }}
  examples:
    - command: terraform plan
      source: documented, Terraform 1.15.5 source
      output: '│ Error: failed to get shared config profile, prod'
      fix: aws configure --profile prod && terraform plan

- id: terraform/provider-bug
  when:
    output: 'Error: Provider produced inconsistent (?:result after apply|final plan)|Error: Plugin did not respond|Error: The terraform-provider-\S+ plugin crashed'
  cause: The provider misbehaved or crashed; a newer version often mends that.
  fixes:
    - run: '{{ terraform }} init -upgrade'
      advice: Moves the lock file to newer providers; plan before you apply.
  examples:
    - command: terraform apply
      source: documented, Terraform 1.15.5 source
      output: '│ Error: Provider produced inconsistent final plan'
      fix: terraform init -upgrade
