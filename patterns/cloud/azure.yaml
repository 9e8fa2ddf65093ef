- id: cloud/az-not-logged-in
  when:
    output: 'Please run [''"]az login[''"] to (?:set ?up|access your) account|AADSTS(?:700082|70043|50173|50078|50076|50079|50133|70008)\b|(?:does not exist|not found) in MSAL token cache|Interactive authentication is needed\. Please run|DefaultAzureCredential failed to retrieve a token|DefaultAzureCredential: failed to acquire a token|ChainedTokenCredential authentication failed'
  let:
    tenant: 'output | capture(''az login .*--tenant "?([\\w.-]+)'')'
  cause: You are not logged in to Azure, or the login has expired or needs MFA.
  fixes:
    - run: az login{% if tenant %} --tenant {{ tenant }}{% elif output is matching('AADSTS5007[69]') and command.has('login') %} --tenant <tenant>{% endif %}{% if not command.has('login') %} && {{ command }}{% endif %}
  examples:
    - command: az group list
      source: documented, azure-cli-core 2.91.0 source
      output: "ERROR: Please run 'az login' to setup account."
      fix: az login && az group list

- id: cloud/az-no-subscription
  when:
    output: 'No subscriptions found for \S|The subscription of ''[^''\n]*'' doesn''t exist in cloud|\(SubscriptionNotFound\)|Subscription ''[^''\n]*'' not (?:found|recognized)|\(InvalidSubscriptionId\)|\(InvalidAuthenticationTokenTenant\)'
  cause: This login cannot see the subscription, which may be in another tenant.
  fixes:
    - run: "{{ command.append('--allow-no-subscriptions') }}"
      if: command.has('login') and command.has('--tenant', '-t')
      advice: To manage resources, the account needs a role there.
    - run: az login --tenant <tenant> && az account list --refresh -o table
      advice: Then choose one with az account set --subscription.
  examples:
    - command: az account set -s prod
      source: documented, azure-cli-core 2.91.0 source
      output: The subscription of 'prod' doesn't exist in cloud 'AzureCloud'.
      fix: az login --tenant <tenant> && az account list --refresh -o table
    - command: az login --tenant example.com
      source: documented, azure-cli-core 2.91.0 source
      output: No subscriptions found for dev@example.com.
      fix: az login --tenant example.com --allow-no-subscriptions

- id: cloud/az-client-rejected
  when:
    output: 'AADSTS(?<code>7000215|7000222|700016|90002|900023)\b'
  cause: Microsoft Entra rejected the application's login.
  fixes:
    - advice: Use the secret's value and not its id; if it has expired, make a new one with az ad app credential reset --append.
      if: code in ['7000215', '7000222']
    - advice: Check the tenant id and the application (client) id, which must belong together.
      otherwise: true
  examples:
    - command: az login --service-principal
      source: documented, Azure/login#475
      output: 'AADSTS7000215: Invalid client secret provided.'
      fix: secret's value
    - command: az login --service-principal
      source: documented, Azure/login#561
      output: "AADSTS700016: Application with identifier '1a2b' was not found in the directory 'Example'."
      fix: Check the tenant id and the application (client) id

- id: cloud/az-not-authorized
  when:
    output: 'does not have authorization to perform action ''(?<action>[^''\n]+)''|Insufficient privileges to complete the operation'
  rank: general
  cause: Your Azure identity lacks {{ action or 'a directory role or Graph permission for this' }}.
  fixes:
    - advice: Check the subscription with az account show, have a role with it assigned (az role assignment create), and run az login again.
  examples:
    - command: az group create -n a
      source: documented, Azure/azure-cli#32165
      output: (AuthorizationFailed) The client 'dev@example.com' with object id '1' does not have authorization to perform action 'Microsoft.Resources/subscriptions/resourcegroups/write' over scope
      fix: az role assignment create

- id: cloud/az-data-role
  when:
    output: 'AuthorizationPermissionMismatch|You do not have the required permissions needed to perform this operation|ForbiddenByRbac|does not have (?:secrets|keys|certificates) \w+ permission on key vault|Caller is not authorized to perform action on resource'
  cause: Reading or writing the data needs a role of its own, even for an Owner.
  fixes:
    - advice: Assign yourself {{ 'Key Vault Secrets User or Officer (or an access policy, with az keyvault set-policy)' if output is matching('(?i)vault|Rbac') else 'Storage Blob Data Contributor' }} with az role assignment create, and wait a few minutes.
  examples:
    - command: az storage blob list --auth-mode login
      source: documented, azure-cli 2.91.0 source
      output: You do not have the required permissions needed to perform this operation.
      fix: Storage Blob Data Contributor

- id: cloud/az-provider-unregistered
  when:
    output: 'The subscription is not registered to use namespace ''(?<name>[\w.]+)'''
  cause: The subscription has not registered {{ name }}.
  fixes:
    - run: az provider register --namespace {{ name }}{% if command.value('--subscription') %} --subscription {{ command.value('--subscription') }}{% endif %} --wait && {{ command }}
      if: command.name == 'az'
    - advice: Run az provider register --namespace {{ name }} --subscription ID for the subscription in use.
      otherwise: true
  examples:
    - &az-provider-unregistered
      command: az aks create -n a
      source: documented, Azure/Commercial-Marketplace-SaaS-Accelerator#852
      output: (MissingSubscriptionRegistration) The subscription is not registered to use namespace 'Microsoft.ContainerService'.
      fix: az provider register --namespace Microsoft.ContainerService --wait && az aks create -n a
    - <<: *az-provider-unregistered
      command: ./deploy.sh
      fix: Run az provider register --namespace Microsoft.ContainerService --subscription

- id: cloud/az-group-missing
  when:
    output: 'Resource group ''(?<name>[^''\n]+)'' could not be found'
  cause: This subscription has no resource group {{ name }}.
  fixes:
    - run: az group create --name {{ name }} --location {{ command.value('--location', '-l') or '<location>' }}{% if command.value('--subscription') %} --subscription {{ command.value('--subscription') }}{% endif %} && {{ command }}
      if: command.has('create', 'up') and command.name == 'az'
      advice: If it should exist, check the name and the subscription.
    - run: az group list -o table{% if command.value('--subscription') %} --subscription {{ command.value('--subscription') }}{% endif %}
      advice: If it is not there, switch with az account set.
      otherwise: true
  examples:
    - &az-group-missing
      command: az vm list -g web
      source: documented, pulumi/pulumi#3891
      output: (ResourceGroupNotFound) Resource group 'web' could not be found.
      fix: az group list -o table
    - <<: *az-group-missing
      command: az vm create -g web -l westus --subscription dev
      fix: az group create --name web --location westus --subscription dev && az vm create -g web -l westus --subscription dev

- id: cloud/az-unknown-command
  when:
    output: '''(?<word>[\w-]+)'' is misspelled or not recognized by the system|az: ''(?<other>[\w-]+)'' is not in the ''[\w -]+'' command group|The command requires the extension (?<extension>[\w-]+)'
  let:
    meant: 'output | capture(''(?:Did you mean|most similar choices? to \\S+ (?:is|are):)\\s+\''?([\\w-]+)'')'
  rank: general
  cause: This az does not have that command.
  fixes:
    - run: az extension add --name {{ extension }} && {{ command }}
    - run: '{{ command.replace(word or other, meant) }}'
      if: meant not in ['delete', 'remove', 'purge', 'stop', 'deallocate', 'restart'] and not command.has('delete', 'remove', 'purge')
  examples:
    - command: az ml job list
      source: documented, azure-cli-core 2.91.0 source
      output: The command requires the extension ml. Unable to prompt for extension install confirmation as no tty available.
      fix: az extension add --name ml && az ml job list
    - command: az group lst
      source: documented, azure-cli-core 2.91.0 source
      output: |
        'lst' is misspelled or not recognized by the system.
        Did you mean 'list' ?
      fix: az group list
  near_misses:
    - command: az frobnicate
      source: documented, azure-cli-core 2.91.0 source
      output: "'frobnicate' is misspelled or not recognized by the system."

- id: cloud/az-ssh-key-missing
  when:
    output: An RSA key file or key value must be supplied to SSH Key Value
  cause: Azure needs an SSH public key for this.
  fixes:
    - run: "{{ command.append('--generate-ssh-keys') }}"
  examples:
    - command: az vm create -n a
      source: documented, azure-cli 2.91.0 source
      output: An RSA key file or key value must be supplied to SSH Key Value. You can use --generate-ssh-keys to let CLI generate one for you
      fix: az vm create -n a --generate-ssh-keys

- id: cloud/az-storage-account-unnamed
  when:
    output: Missing credentials to access storage service|Storage account .* credentials.*--account-name
  cause: The command needs a storage account and a way to log in to it.
  fixes:
    - run: "{{ command.option('--auth-mode', 'login').option('--account-name', command.value('--account-name') or '<account>') }}"
  examples:
    - command: az storage blob list -c a
      source: documented, azure-cli 2.91.0 source
      output: 'Missing credentials to access storage service. The following variations are accepted:'
      fix: az storage blob list -c a --auth-mode login --account-name <account>

- id: cloud/az-broken
  when:
    output: 'The command failed with an unexpected error\. Here is the traceback:\s+(?:ERROR: )?(?:No module named|cannot import name|module ''\S+'' has no attribute)|No module named ''?azure\.cli'
  beats: [python/module-missing]
  cause: The Azure CLI's own Python packages or extensions do not match.
  fixes:
    - advice: Run az upgrade, or reinstall the CLI from Microsoft's package. If the traceback is in cliextensions, update or remove that extension.
  examples:
    - command: az group list
      source: documented, azure-cli-core 2.91.0 source
      output: |
        The command failed with an unexpected error. Here is the traceback:
        No module named 'azure.mgmt.resource'
      fix: az upgrade
