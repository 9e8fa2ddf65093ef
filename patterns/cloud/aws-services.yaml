- id: cloud/s3-uri-needed
  when:
    output: 'usage: aws s3 (?:cp|sync|mv|rm|mb|rb)? ?.*<S3Uri>.*\s+Error: Invalid argument type|<S3Uri>\s+Error: Invalid argument type'
  cause: One of the paths must start with s3://.
  fixes:
    - advice: Write the bucket as s3://bucket/key, not as a bare name or an https address.
  examples:
    - command: aws s3 cp a b
      source: captured, aws-cli 2.36
      output: |
        aws: [ERROR]: An error occurred (ParamValidation): usage: aws s3 cp <LocalPath> <S3Uri> or <S3Uri> <LocalPath> or <S3Uri> <S3Uri>
        Error: Invalid argument type
      fix: Write the bucket as s3://bucket/key

- id: cloud/s3-bucket-name
  when:
    output: 'Invalid bucket name "(?<name>[^"\n]*)": Bucket name must match|\(InvalidBucketName\)'
  cause: That is not a bucket name.
  fixes:
    - run: "{{ command.replace(name, name | sub('^s3://|/$', '')) }}"
      if: name is matching('^s3://[^/]+/?$')
    - advice: Give only the name, of 3 to 63 lower-case letters, digits, dots and hyphens, with no s3:// or path. Check that its variable is not empty.
      otherwise: true
  examples:
    - command: aws s3api list-objects --bucket s3://b
      source: captured, aws-cli 2.36
      output: 'Invalid bucket name "s3://b": Bucket name must match the regex "^[a-zA-Z0-9.\-_]{1,255}$"'
      fix: aws s3api list-objects --bucket b

- id: cloud/s3-folder-needs-recursive
  when:
    output: 'upload failed: .*(?:Is a directory|Parameter validation failed:\s+Invalid length for parameter Key, value: 0)'
    program: aws
    if: not command.has('--recursive')
  cause: That is a folder, which aws s3 copies only with --recursive.
  fixes:
    - run: "{{ command.append('--recursive') }}"
      if: command.has('cp') and command.operands[2] not in ['.', './', '~', '~/', home]
      advice: Uploads hidden files too, over objects of the same name.
    - advice: Add --recursive to send all that it holds, hidden files included; --dryrun lists them first.
      otherwise: true
  examples:
    - command: aws s3 cp d s3://b/
      source: captured, aws-cli 2.36
      output: |
        upload failed: d/ to s3://b/ Parameter validation failed:
        Invalid length for parameter Key, value: 0, valid min length: 1
      fix: aws s3 cp d s3://b/ --recursive
    - command: aws s3 mv d s3://b/
      source: documented, the output of the first example
      output: |
        upload failed: d/ to s3://b/ Parameter validation failed:
        Invalid length for parameter Key, value: 0, valid min length: 1
      fix: Add --recursive

- id: cloud/s3-key-missing
  when:
    output: '\((?:404|NoSuchKey)\) when calling the (?:HeadObject|GetObject) operation'
  cause: The bucket has no object with that exact key.
  fixes:
    - advice: Check the key with aws s3 ls. For a folder add --recursive; wildcards work only through --exclude and --include.
  examples:
    - command: aws s3 cp s3://b/logs .
      source: captured, aws-cli 1.46 with a stand-in server
      output: 'fatal error: An error occurred (404) when calling the HeadObject operation: Key "logs" does not exist'
      fix: --recursive

- id: cloud/s3-bucket-missing
  when:
    output: '\(NoSuchBucket\) when calling|NoSuchBucket: The specified bucket does not exist|S3 Bucket does not exist'
  cause: There is no such bucket.
  fixes:
    - advice: Check the name against aws s3 ls and your profile, or create it with aws s3 mb.
  examples:
    - command: aws s3 ls s3://dtaa
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (NoSuchBucket) when calling the ListObjectsV2 operation: The specified bucket does not exist'
      fix: aws s3 mb

- id: cloud/s3-bucket-name-taken
  when:
    output: '\((?<code>BucketAlreadyExists|BucketAlreadyOwnedByYou)\)|The requested bucket name is not available'
  cause: "{% if 'OwnedByYou' in output %}You have that bucket already{% else %}Bucket names are global, and that one is taken{% endif %}."
  fixes:
    - advice: "{% if 'OwnedByYou' in output %}Use it as it is, and skip creating it{% else %}Choose a unique name, such as one that ends in your account or project id{% endif %}."
  examples:
    - command: aws s3api create-bucket --bucket test
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (BucketAlreadyExists) when calling the CreateBucket operation: The requested bucket name is not available.'
      fix: unique name

- id: cloud/s3-location-constraint
  when:
    output: 'IllegalLocationConstraintException|\(InvalidLocationConstraint\)'
    also:
      - CreateBucket
  cause: Outside us-east-1 a new bucket needs a LocationConstraint equal to the region, and in us-east-1 it must have none.
  fixes:
    - run: "{{ command.drop_option('--create-bucket-configuration') }}"
      if: "'LocationConstraint=us-east-1' in command.text"
    - run: "{{ command.option('--create-bucket-configuration', 'LocationConstraint=' ~ command.value('--region')) }}"
      if: command.has('create-bucket') and command.value('--region')
      otherwise: true
    - advice: Pass --create-bucket-configuration LocationConstraint=<region>, or use aws s3 mb --region.
      otherwise: true
  examples:
    - command: aws s3api create-bucket --bucket b --region eu-west-1
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (IllegalLocationConstraintException) when calling the CreateBucket operation: The unspecified location constraint is incompatible for the region specific endpoint this request was sent to.'
      fix: aws s3api create-bucket --bucket b --region eu-west-1 --create-bucket-configuration LocationConstraint=eu-west-1

- id: cloud/s3-wrong-region
  when:
    output: 'the region ''[\w-]+'' is wrong; expecting ''(?<region>[\w-]+)''|must be addressed using the specified endpoint|\(PermanentRedirect\)'
  cause: The bucket is in another region.
  fixes:
    - run: "{{ command.option('--region', region) if command.name == 'aws' else command.env('AWS_REGION', region) }}"
    - advice: Use the bucket's own region, which aws s3api get-bucket-location shows.
      otherwise: true
  examples:
    - command: aws s3 ls s3://b
      source: documented, aws-cli output quoted in public repositories
      output: The authorization header is malformed; the region 'us-east-1' is wrong; expecting 'eu-west-1'
      fix: aws s3 ls s3://b --region eu-west-1

- id: cloud/s3-bucket-not-empty
  when:
    output: '\(BucketNotEmpty\) when calling'
  cause: Only an empty bucket can be deleted.
  fixes:
    - advice: If its contents can go, empty it first with aws s3 rm --recursive (or rb --force). A versioned bucket needs its versions deleted too.
  examples:
    - command: aws s3 rb s3://b
      source: documented, aws-cli output quoted in public repositories
      output: 'remove_bucket failed: s3://b An error occurred (BucketNotEmpty) when calling the DeleteBucket operation: The bucket you tried to delete is not empty'
      fix: empty it first

- id: cloud/s3-acls-disabled
  when:
    output: AccessControlListNotSupported|The bucket does not allow ACLs
    unless:
      - '^\W*with aws_s3'
  cause: The bucket has ACLs turned off, as new ones do.
  fixes:
    - run: "{{ command.drop_option('--acl') }}"
      advice: Grant access with a bucket policy.
    - advice: Remove the ACL from the request, and grant access with a bucket policy.
      otherwise: true
  examples:
    - command: aws s3 cp a s3://b/ --acl public-read
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (AccessControlListNotSupported) when calling the PutObject operation: The bucket does not allow ACLs'
      fix: aws s3 cp a s3://b/

- id: cloud/s3-public-access-blocked
  when:
    output: 'public (?:policies|access control lists \(ACLs\)|ACLs) are (?:blocked|prevented) by the BlockPublic\w+'
  cause: Block Public Access is on for the bucket or account.
  fixes:
    - advice: Serve it through CloudFront or presigned URLs. If it must be public, turn that setting off with aws s3api put-public-access-block.
  examples:
    - command: aws s3api put-bucket-policy
      source: documented, aws-cli output quoted in public repositories
      output: 'is not authorized to perform: s3:PutBucketPolicy on resource: "arn:aws:s3:::b" because public policies are blocked by the BlockPublicPolicy block public access setting.'
      fix: put-public-access-block

- id: cloud/s3-compatible-checksums
  when:
    output: '\((?:XAmzContentSHA256Mismatch|MissingContentLength)\) when calling the (?:PutObject|UploadPart)|x-amz-(?:sdk-)?checksum-\w+''? .*(?:not implemented|received for this API)'
  cause: Newer AWS clients send checksums that other S3 stores do not accept.
  fixes:
    - run: "{{ command.env('AWS_REQUEST_CHECKSUM_CALCULATION', 'when_required') }}"
  examples:
    - command: aws s3 cp a s3://b/
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (MissingContentLength) when calling the PutObject operation: Unknown'
      fix: AWS_REQUEST_CHECKSUM_CALCULATION=when_required aws s3 cp a s3://b/

- id: cloud/aws-resource-not-found
  when:
    output: '\((?:ResourceNotFoundException|Invalid\w+\.NotFound|ClusterNotFoundException|ParameterNotFound|RepositoryNotFoundException|DBInstanceNotFound|AWS\.SimpleQueueService\.NonExistentQueue|QueueDoesNotExist)\) when calling|when calling the \w+ operation: Stack (?:with id )?\S+ does not exist'
  rank: general
  cause: Nothing has that name in this region and account.
  fixes:
    - advice: Check the name, and pass the right --region and --profile; aws configure list shows those in use.
  examples:
    - command: aws eks update-kubeconfig --name prod
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (ResourceNotFoundException) when calling the DescribeCluster operation: No cluster found for name: prod.'
      fix: --region

- id: cloud/aws-throttled
  when:
    output: '\((?:Throttling|ThrottlingException|TooManyRequestsException|RequestLimitExceeded|SlowDown)\) when calling'
  rank: general
  cause: AWS is limiting the rate of your requests.
  fixes:
    - run: "{{ command.env('AWS_RETRY_MODE', 'adaptive').env('AWS_MAX_ATTEMPTS', '10') }}"
  examples:
    - command: ./audit.sh
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (Throttling) when calling the DescribeStacks operation: Rate exceeded'
      fix: AWS_MAX_ATTEMPTS=10 AWS_RETRY_MODE=adaptive ./audit.sh

- id: cloud/aws-quota
  when:
    output: '\((?<code>Vcpu|Address|Vpc|Instance)LimitExceeded\)|\(ServiceQuotaExceededException\)'
  rank: general
  cause: The account has reached a quota in this region.
  fixes:
    - advice: Release what you no longer use, or ask for an increase in Service Quotas.
  examples:
    - command: aws ec2 allocate-address
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (AddressLimitExceeded) when calling the AllocateAddress operation: The maximum number of addresses has been reached.'
      fix: Service Quotas

- id: cloud/ssm-target-offline
  when:
    output: '\(TargetNotConnected(?:Exception)?\)|execute command was not enabled when the task was run'
  cause: The target is not connected to Systems Manager.
  fixes:
    - advice: Run aws ecs update-service --enable-execute-command --force-new-deployment, and give the task role the ssmmessages actions.
      if: "'ExecuteCommand' in output"
    - advice: Check the region, and that the instance runs the SSM agent, has the AmazonSSMManagedInstanceCore policy and can reach the SSM endpoints.
      otherwise: true
  examples:
    - command: aws ssm start-session --target i-1
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (TargetNotConnected) when calling the StartSession operation: i-1 is not connected.'
      fix: SSM agent

- id: cloud/lambda-too-large
  when:
    output: 'Unzipped size must be smaller than \d+ bytes|Request must be smaller than \d+ bytes for the \w+ operation'
  cause: The Lambda package is too large.
  fixes:
    - advice: Upload the zip to S3 and pass --s3-bucket and --s3-key.
      if: "'Request must' in output"
    - advice: Leave out development dependencies and unused files to get under 250 MB, or deploy a container image.
      otherwise: true
  examples:
    - command: sam deploy
      source: documented, aws-cli output quoted in public repositories
      output: Unzipped size must be smaller than 262144000 bytes
      fix: container image

- id: cloud/lambda-busy
  when:
    output: 'The operation cannot be performed at this time\. (?:An update is in progress|The function is currently in the following state: Pending)'
  cause: The function is still applying its last change.
  fixes:
    - run: "{{ aws }} lambda wait function-updated --function-name {{ command.value('--function-name') or '<name>' }} && {{ command }}"
  examples:
    - command: aws lambda publish-version --function-name f
      source: documented, aws-cli output quoted in public repositories
      output: 'The operation cannot be performed at this time. An update is in progress for resource: arn:aws:lambda:us-east-1:123456789012:function:f'
      fix: aws lambda wait function-updated --function-name f && aws lambda publish-version --function-name f
    - command: aws lambda publish-version --function-name f --region eu-west-1
      source: documented, aws-cli output quoted in public repositories
      output: 'The operation cannot be performed at this time. An update is in progress for resource: arn:aws:lambda:us-east-1:123456789012:function:f'
      fix: aws --region eu-west-1 lambda wait function-updated --function-name f && aws lambda publish-version --function-name f --region eu-west-1

- id: cloud/lambda-role-untrusted
  when:
    output: The role defined for the function cannot be assumed by Lambda
  cause: The role does not trust Lambda, or was made seconds ago.
  fixes:
    - advice: Allow lambda.amazonaws.com in the role's trust policy; if it is new, wait ten seconds and retry.
  examples:
    - command: aws lambda create-function
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (InvalidParameterValueException) when calling the CreateFunction operation: The role defined for the function cannot be assumed by Lambda.'
      fix: trust policy

- id: cloud/runtime-retired
  when:
    output: 'The runtime parameter of (?<name>\S+) is no longer supported|Runtime (?<other>[\w. ]+?) (?:was decommissioned on|is end of support and no longer allowed)|Found invalid or discontinued Node\.js Version|Node\.js Version "[\w.]+" is discontinued'
  cause: The platform no longer accepts that runtime version.
  fixes:
    - advice: Set a supported runtime version in the function's configuration, or in engines in package.json, and deploy again.
  examples:
    - command: firebase deploy
      source: documented, firebase-tools source
      output: 'Error: Runtime Node.js 16 was decommissioned on 2025-01-30.'
      fix: supported runtime

- id: cloud/bedrock-model-access
  when:
    output: You don't have access to the model with the specified model ID|with on-demand throughput isn[’']t supported
  cause: Bedrock will not run the model under that id.
  fixes:
    - advice: Use its inference profile id, which has a prefix such as us. or eu.
      if: "'on-demand' in output"
    - advice: Enable the model under Model access in the Bedrock console, in this region.
      otherwise: true
  examples:
    - command: python3 chat.py
      source: documented, aws-cli output quoted in public repositories
      output: "An error occurred (AccessDeniedException) when calling the InvokeModel operation: You don't have access to the model with the specified model ID."
      fix: Model access

- id: cloud/aws-already-exists
  when:
    output: '\((?:EntityAlreadyExists|RepositoryAlreadyExistsException|ResourceExistsException|ParameterAlreadyExists|Invalid\w+\.Duplicate)\) when calling|when calling the Create(?:Function|Table) operation: (?:Function|Table) already exist'
  rank: general
  cause: Something with that name exists already.
  fixes:
    - advice: Choose another name, or add --overwrite to replace the value that it has now.
      if: "'ParameterAlreadyExists' in output"
    - advice: Use or update the one that exists{% if 'CreateFunction' in output %} (aws lambda update-function-code){% elif 'CreateSecret' in output %} (put-secret-value){% endif %}, or choose another name.
      otherwise: true
  examples:
    - command: aws lambda create-function
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (ResourceConflictException) when calling the CreateFunction operation: Function already exist: f'
      fix: update-function-code

- id: cloud/aws-still-in-use
  when:
    output: '\((?:DependencyViolation|DeleteConflict|RepositoryNotEmptyException)\) when calling'
  rank: general
  cause: Other resources still depend on it.
  fixes:
    - advice: Detach or delete those first, such as a role's policies, a group's network interfaces or a repository's images.
  examples:
    - command: aws iam delete-role --role-name a
      source: documented, aws-cli output quoted in public repositories
      output: 'An error occurred (DeleteConflict) when calling the DeleteRole operation: Cannot delete entity, must detach all policies first.'
      fix: Detach or delete

- id: cloud/secret-awaiting-deletion
  when:
    output: a secret with this name is already scheduled for deletion
  cause: A deleted secret keeps its name during the recovery window.
  fixes:
    - run: "{{ aws }} secretsmanager restore-secret --secret-id {{ command.value('--name') or '<name>' }}"
      advice: Brings the old value back into use; then update it.
      if: command.name == 'aws'
    - advice: Choose another name, or bring it back with aws secretsmanager restore-secret.
      otherwise: true
  examples:
    - command: aws secretsmanager create-secret --name db
      source: documented, aws-cli output quoted in public repositories
      output: You can't create this secret because a secret with this name is already scheduled for deletion.
      fix: aws secretsmanager restore-secret --secret-id db
    - command: aws secretsmanager create-secret --name db --profile dev
      source: documented, aws-cli output quoted in public repositories
      output: You can't create this secret because a secret with this name is already scheduled for deletion.
      fix: aws --profile dev secretsmanager restore-secret --secret-id db

- id: cloud/s3-object-archived
  when:
    output: '\(InvalidObjectState\)|Object is of storage class GLACIER'
  cause: The object is archived in Glacier.
  fixes:
    - advice: Restore it with aws s3api restore-object and wait; then copy with --force-glacier-transfer.
  examples:
    - command: aws s3 cp s3://b/a .
      source: documented, aws-cli output quoted in public repositories
      output: "An error occurred (InvalidObjectState) when calling the GetObject operation: The operation is not valid for the object's storage class"
      fix: restore-object

- id: cloud/lambda-import
  when:
    output: 'Runtime\.(?:ImportModuleError|HandlerNotFound)'
  beats: [python/module-missing]
  cause: Lambda cannot load the handler or one of its dependencies.
  fixes:
    - advice: Check that the handler setting is file.function, and package the dependencies at the root of the zip, built for Linux (sam build --use-container).
  examples:
    - command: sam local invoke
      source: documented, awslambdaric 4.2.3 source
      output: '[ERROR] Runtime.ImportModuleError: Unable to import module ''app'': No module named ''requests'''
      fix: handler setting
