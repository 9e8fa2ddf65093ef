- id: cloud/stack-needs-capabilities
  when:
    output: 'Requires capabilities ?: \[(?<names>[A-Z_, ]+)\]'
  cause: The template makes IAM resources or uses macros, which you must acknowledge.
  fixes:
    - run: '{{ command.after(''--capabilities'', names | captures(''(\\w+)'')) or command.append(''--capabilities'', names | captures(''(\\w+)'')) }}'
      advice: Lets the template create IAM roles and policies, or run macros.
  examples:
    - command: aws cloudformation deploy --stack-name a
      source: documented, couchbase-partners/amazon-cloud-formation-couchbase#1
      output: 'An error occurred (InsufficientCapabilitiesException) when calling the CreateChangeSet operation: Requires capabilities : [CAPABILITY_IAM]'
      fix: aws cloudformation deploy --stack-name a --capabilities CAPABILITY_IAM

- id: cloud/stack-stuck
  when:
    output: '(?:stack/(?<name>[\w-]+)/\S+ )?is in (?<state>ROLLBACK_COMPLETE|ROLLBACK_FAILED|UPDATE_ROLLBACK_FAILED|DELETE_FAILED|\w+_IN_PROGRESS) state and can ?not be updated'
  let:
    stack: name or command.value('--stack-name') or '<stack>'
  cause: The stack is in {{ state }}, and cannot be updated.
  fixes:
    - advice: Mend what stopped the rollback, then run aws cloudformation continue-update-rollback --stack-name {{ stack }} with the same profile and region.
      if: state == 'UPDATE_ROLLBACK_FAILED'
    - advice: Wait for the running operation to end, then deploy again.
      if: "'PROGRESS' in state"
    - advice: 'It can only be deleted, with what it still holds: aws cloudformation delete-stack --stack-name {{ stack }}, with the same profile and region. Then deploy again.'
      otherwise: true
  examples:
    - command: sam deploy
      source: documented, rails-lambda/lamby#132
      output: Stack:arn:aws:cloudformation:us-east-1:123456789012:stack/api/1a2b is in ROLLBACK_COMPLETE state and can not be updated.
      fix: aws cloudformation delete-stack
    - command: sam deploy
      source: documented, rails-lambda/lamby#132
      output: Stack:arn:aws:cloudformation:us-east-1:123456789012:stack/api/1a2b is in UPDATE_ROLLBACK_FAILED state and can not be updated.
      fix: Mend what stopped the rollback
    - command: sam deploy
      source: documented, rails-lambda/lamby#132
      output: Stack:arn:aws:cloudformation:us-east-1:123456789012:stack/api/1a2b is in UPDATE_IN_PROGRESS state and can not be updated.
      fix: Wait for the running operation to end

- id: cloud/stack-unchanged
  when:
    output: 'No changes to deploy\. Stack \S+ is up to date|No updates are to be performed'
  cause: The stack already matches the template.
  fixes:
    - run: "{{ command.append('--no-fail-on-empty-changeset') }}"
      if: command.has('deploy') and command.name in ['aws', 'sam']
    - advice: Nothing needs doing. In scripts, use aws cloudformation deploy --no-fail-on-empty-changeset.
      otherwise: true
  examples:
    - &stack-unchanged
      command: sam deploy
      source: documented, aws-sam-cli 1.170.0 source
      output: 'Error: No changes to deploy. Stack api is up to date'
      fix: sam deploy --no-fail-on-empty-changeset
    - { <<: *stack-unchanged, command: ./deploy.sh, fix: Nothing needs doing }

- id: cloud/stack-parameters-missing
  when:
    output: 'Parameters: \[(?<names>[\w, ]+)\] must have values'
  cause: The template needs values for {{ names }}.
  fixes:
    - run: "{{ command.append('--parameter-overrides', names ~ '=<value>') }}"
      if: command.name in ['aws', 'sam'] and command.has('deploy') and not command.has('--parameter-overrides') and ',' not in names and not exists('samconfig.toml')
    - advice: Pass them with --parameter-overrides Name=value (--parameters for create-stack and cdk), or give them defaults.
      otherwise: true
  examples:
    - &stack-parameters-missing
      command: sam deploy
      source: documented, aws-cli 1.45.11 examples
      output: 'An error occurred (ValidationError) when calling the CreateChangeSet operation: Parameters: [Stage] must have values'
      fix: sam deploy --parameter-overrides 'Stage=<value>'
    - { <<: *stack-parameters-missing, command: cdk deploy, fix: Pass them with --parameter-overrides Name=value (--parameters }

- id: cloud/stack-needs-bucket
  when:
    output: S3 Bucket not specified, use '?--s3-bucket|Templates with a size greater than 51,200 bytes must be deployed|requires? (?:an? )?S3 bucket.*--resolve-s3
  cause: The deployment needs an S3 bucket for its files.
  fixes:
    - run: "{{ command.append('--resolve-s3') if command.name == 'sam' else command.append('--s3-bucket', '<bucket>') }}"
  examples:
    - command: sam deploy
      source: documented, aws-sam-cli 1.170.0 source
      output: S3 Bucket not specified, use '--s3-bucket' to specify a bucket name, or use '--resolve-s3' to create a managed default bucket
      fix: sam deploy --resolve-s3

- id: cloud/cdk-not-bootstrapped
  when:
    output: 'Has the environment been bootstrapped\?|requires bootstrap stack version|This stack uses assets, so the toolkit stack must be deployed|Is account \d+ bootstrapped\?'
  rank: root
  cause: This account and region have not been bootstrapped for this version of the CDK.
  fixes:
    - run: "{% if 'npx' in command.text or not can_run('cdk') %}npx {% endif %}cdk bootstrap{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
      if: command.name in ['cdk', 'aws-cdk'] and not command.has('-c', '--context', '-a', '--app') and command.text is not matching('\\b(AWS|CDK)_\\w+=')
    - advice: Run cdk bootstrap aws://ACCOUNT/REGION with the same profile and variables.
      otherwise: true
  examples:
    - &cdk-not-bootstrapped
      command: cdk deploy
      source: documented, aws-cdk 2 source
      output: SSM parameter /cdk-bootstrap/hnb659fds/version not found in aws://123456789012/us-east-1. Has the environment been bootstrapped? Please run 'cdk bootstrap'
      fix: cdk bootstrap && cdk deploy
    - { <<: *cdk-not-bootstrapped, command: AWS_PROFILE=dev cdk deploy, fix: Run cdk bootstrap aws://ACCOUNT/REGION }

- id: cloud/cdk-cli-too-old
  when:
    output: Cloud assembly schema version mismatch|This CDK CLI is not compatible with the CDK library
  cause: The CDK CLI is older than the app's CDK library.
  fixes:
    - run: "{{ node.add('aws-cdk@latest', dev=true) }} && {{ command if 'npx' in command.text or command.name != 'cdk' else command.prefix('npx') }}"
      if: node.declares('aws-cdk')
    - run: npm install -g aws-cdk@latest && {{ command }}
  examples:
    - &cdk-cli-too-old
      command: cdk synth
      source: documented, aws-cdk 2 source
      output: This CDK CLI is not compatible with the CDK library used by your application. Please upgrade the CLI to the latest version.
      fix: npm install -g aws-cdk@latest && cdk synth
    - <<: *cdk-cli-too-old
      files: { package.json: '{"devDependencies": {"aws-cdk": "2.100.0"}}' }
      fix: npm install -D aws-cdk@latest && npx cdk synth

- id: cloud/cdk-which-stack
  when:
    output: 'Since this app includes more than a single stack, specify which stacks to use|No stacks match the name\(s\)'
  cause: The CDK needs to be told which of the app's stacks to use.
  fixes:
    - run: "{{ command.append('--all') }}"
      if: "'more than a single' in output and command.has('diff', 'synth')"
    - run: "{% if 'npx' in command.text or not can_run('cdk') %}npx {% endif %}cdk list"
      advice: Name one of these, or pass --all for every one.
      otherwise: true
  examples:
    - &cdk-which-stack
      command: cdk deploy
      source: documented, aws-cdk 2 source
      output: Since this app includes more than a single stack, specify which stacks to use (wildcards are supported) or specify `--all`
      fix: cdk list
    - { <<: *cdk-which-stack, command: cdk diff, fix: cdk diff --all }

- id: cloud/cdk-approval
  when:
    output: 'but terminal \(TTY\) is not attached so we are unable to get a confirmation'
  cause: The CDK wants approval, and has no terminal to ask on.
  fixes:
    - advice: Review cdk diff, then run it in a terminal or pass {{ '--force' if command.has('destroy') else '--require-approval never' }}.
  examples:
    - command: cdk deploy
      source: documented, aws-cdk 2 source
      output: Stack includes security-sensitive updates, but terminal (TTY) is not attached so we are unable to get a confirmation from the user
      fix: --require-approval never

- id: cloud/cdk-init-not-empty
  when:
    output: '`cdk init` cannot be run in a non-empty directory'
  cause: cdk init needs an empty folder.
  fixes:
    - run: mkdir infra && cd infra && {{ command }}
  examples:
    - command: cdk init app -l typescript
      source: captured, aws-cdk 2
      output: 'Failed to validate directory /home/dev/app: `cdk init` cannot be run in a non-empty directory!'
      fix: mkdir infra && cd infra && cdk init app -l typescript

- id: cloud/cdk-lookup-needs-env
  when:
    output: 'Cannot retrieve value from context provider \S+ since account/region are not specified'
  cause: Lookups need the stack to have an account and a region.
  fixes:
    - advice: Pass env to the stack, with the account from CDK_DEFAULT_ACCOUNT and the region from CDK_DEFAULT_REGION.
  examples:
    - command: cdk synth
      source: documented, aws-cdk-lib 2.278.0 source
      output: Cannot retrieve value from context provider vpc-provider since account/region are not specified at the stack level.
      fix: Pass env

- id: cloud/cdk-output-locked
  when:
    output: 'Other CLIs \(PID=[\d,]+\) are currently reading from|Another CLI \(PID=\d+\) is currently synthing to'
  cause: Another cdk command is using cdk.out.
  fixes:
    - run: "{{ command.append('--output', 'cdk.out.2') }}"
  examples:
    - command: cdk diff
      source: documented, aws-cdk 2 source
      output: Another CLI (PID=812) is currently synthing to cdk.out. Invoke the CLI in sequence, or use '--output' to synth into different directories.
      fix: cdk diff --output cdk.out.2

- id: cloud/sam-needs-docker
  when:
    output: 'Running AWS SAM projects locally requires (?:Docker|a container runtime)|Docker is unreachable\. Docker needs to be running'
  cause: SAM cannot reach Docker.
  fixes:
    - advice: Start Docker. If it is running, set DOCKER_HOST to the socket that docker context ls shows.
  examples:
    - command: sam local invoke
      source: documented, aws-sam-cli 1.170.0 source
      output: 'Error: Running AWS SAM projects locally requires Docker. Have you got it installed and running?'
      fix: Start Docker

- id: cloud/sam-runtime-missing
  when:
    output: 'Binary validation failed for (?<tool>\w+)|Path resolution for runtime: \S+ of binary: (?<other>\w+) was not successful'
  cause: The {{ tool or other }} version that the template names is not on PATH.
  fixes:
    - run: "{{ command.append('--use-container') }}"
  examples:
    - command: sam build
      source: documented, aws-lambda-builders 1.68.0 source
      output: 'Error: PythonPipBuilder:Validation - Binary validation failed for python, searched for python in following locations'
      fix: sam build --use-container

- id: cloud/sam-not-configured
  when:
    output: Missing option '--stack-name', 'sam deploy --guided' can|Missing option '--image-repositor
  cause: This deployment has no saved settings yet.
  fixes:
    - run: "{{ command.append('--guided') }}"
  examples:
    - command: sam deploy
      source: documented, aws-sam-cli 1.170.0 source
      output: "Error: Missing option '--stack-name', 'sam deploy --guided' can be used to provide and save needed parameters for future deploys."
      fix: sam deploy --guided

- id: cloud/sam-esbuild
  when:
    output: 'Esbuild Failed: [Cc]annot find esbuild'
  cause: SAM builds TypeScript with esbuild, which is not installed.
  fixes:
    - run: npm install -g esbuild && {{ command }}
  examples:
    - command: sam build
      source: documented, aws-lambda-builders 1.68.0 source
      output: 'Esbuild Failed: Cannot find esbuild. esbuild must be installed on the host machine to use this feature.'
      fix: npm install -g esbuild && sam build

- id: cloud/serverless-plugin-missing
  when:
    output: 'Serverless plugin "(?<name>[@\w/.-]+)" not found'
  cause: The plugin {{ name }} is not installed.
  fixes:
    - run: '{{ node.install(name, dev=true) }} && {{ command }}'
  examples:
    - command: serverless deploy
      source: documented, serverless 3.40.0 source
      output: Serverless plugin "serverless-offline" not found.
      files: { package.json: '{}' }
      fix: npm install -D serverless-offline && serverless deploy

- id: cloud/serverless-version
  when:
    output: 'The Serverless version \(\S+\) does not satisfy the "frameworkVersion" \(\D*(?<major>\d+)'
  cause: serverless.yml asks for version {{ major }} of the framework.
  fixes:
    - run: "{{ command.program('npx', 'serverless@' ~ major) }}"
  examples:
    - command: serverless deploy
      source: documented, serverless 3.40.0 source
      output: The Serverless version (3.40.0) does not satisfy the "frameworkVersion" (2) in serverless.yml
      fix: npx serverless@2 deploy

- id: cloud/sam-not-built
  when:
    output: 'No images found to deploy, try running sam build|Unable to upload artifact (?<name>\S+) referenced by \w+ parameter'
  cause: The template refers to code or an image that has not been built.
  fixes:
    - run: sam build && {{ command }}
      if: command.name == 'sam'
    - advice: Build it first, and check the path, which is relative to the template.
      otherwise: true
  examples:
    - &sam-not-built
      command: sam deploy
      source: documented, aws/aws-sam-cli issue 6720
      output: 'Error: No images found to deploy, try running sam build'
      fix: sam build && sam deploy
    - { <<: *sam-not-built, command: ./deploy.sh, fix: Build it first }

- id: cloud/cdk-wrong-account
  when:
    output: 'Need to perform AWS calls for account (?<wanted>\d+), but the current credentials are for (?<have>\d+)'
  cause: The stack is for account {{ wanted }}, but you are logged in to {{ have }}.
  fixes:
    - run: "{{ command.option('--profile', '<profile>') }}"
  examples:
    - command: cdk deploy
      source: documented, aws-cdk 2.1149.0 source
      output: Need to perform AWS calls for account 111111111111, but the current credentials are for 222222222222
      fix: cdk deploy --profile <profile>

- id: cloud/cdk-bootstrap-bucket-gone
  when:
    output: 'No bucket named ''cdk-[\w-]+''\. Is account'
  beats: [cloud/cdk-not-bootstrapped]
  cause: The CDK's asset bucket is missing.
  fixes:
    - advice: Run cdk bootstrap. If it reports no changes, the bucket was deleted by hand; create it again under the same name.
  examples:
    - command: cdk deploy
      source: documented, aws-cdk 2.1149.0 source
      output: No bucket named 'cdk-hnb659fds-assets-123456789012-us-east-1'. Is account 123456789012 bootstrapped?
      fix: cdk bootstrap
