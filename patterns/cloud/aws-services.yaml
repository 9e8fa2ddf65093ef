- id: cloud/s3-uri-needed
  when:
    output: 'usage: aws s3 (?:cp|sync|mv|rm|mb|rb)? ?.*<S3Uri>.*\s+Error: Invalid argument type|<S3Uri>\s+Error: Invalid argument type'
  cause: One of the paths must start with s3://.
  fixes:
    - run: "{{ command.replace(command.operands[3], 's3://' ~ command.operands[3]) }}"
      if: command.operands[1] in ['cp', 'sync'] and command.operands | length == 4 and exists(command.operands[2]) and command.operands[3] is matching('^[a-z0-9][a-z0-9-]+(/|$)') and not exists(command.operands[3] | split('/') | first) and not command.has('--delete')
    - advice: Write the bucket as s3://bucket/key, not as a bare name or an https address.
      otherwise: true
  examples:
    - &s3-uri-needed
      command: aws s3 cp a b
      source: captured, aws-cli 2.36
      output: |
        aws: [ERROR]: An error occurred (ParamValidation): usage: aws s3 cp <LocalPath> <S3Uri> or <S3Uri> <LocalPath> or <S3Uri> <S3Uri>
        Error: Invalid argument type
      fix: Write the bucket as s3://bucket/key
    - <<: *s3-uri-needed
      command: aws s3 cp report.csv shop-data/2026/
      files: { report.csv: '' }
      fix: aws s3 cp report.csv s3://shop-data/2026/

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
    - &s3-bucket-name
      command: aws s3api list-objects --bucket s3://b
      source: captured, aws-cli 2.36
      output: 'Invalid bucket name "s3://b": Bucket name must match the regex "^[a-zA-Z0-9.\-_]{1,255}$"'
      fix: aws s3api list-objects --bucket b
    - { <<: *s3-bucket-name, command: ./backup.sh, fix: Give only the name }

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
    - &s3-folder-needs-recursive
      command: aws s3 cp d s3://b/
      source: captured, aws-cli 2.36
      output: |
        upload failed: d/ to s3://b/ Parameter validation failed:
        Invalid length for parameter Key, value: 0, valid min length: 1
      fix: aws s3 cp d s3://b/ --recursive
    - { <<: *s3-folder-needs-recursive, command: aws s3 mv d s3://b/, fix: Add --recursive }

- id: cloud/s3-key-missing
  when:
    output: '\((?:404|NoSuchKey)\) when calling the (?:HeadObject|GetObject) operation'
  let:
    uri: command.args | select('matching', '^s3://') | first
  cause: The bucket has no object with that exact key.
  fixes:
    - run: '{{ aws }} s3 ls {{ uri | sub(''\\*.*'', '''') }}'
      if: command.name == 'aws'
      advice: PRE marks a folder, which needs --recursive.
    - advice: Check the key with aws s3 ls. For a folder add --recursive; wildcards work only through --exclude and --include.
      otherwise: true
  examples:
    - &s3-key-missing
      command: aws s3 cp s3://b/logs .
      source: captured, aws-cli 1.46 with a stand-in server
      output: 'fatal error: An error occurred (404) when calling the HeadObject operation: Key "logs" does not exist'
      fix: aws s3 ls s3://b/logs
    - { <<: *s3-key-missing, command: ./restore.sh, fix: Check the key with aws s3 ls }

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
    - &s3-location-constraint
      command: aws s3api create-bucket --bucket b --region eu-west-1
      source: captured, botocore 1.43 with moto 5.2 as the server
      output: 'An error occurred (IllegalLocationConstraintException) when calling the CreateBucket operation: The unspecified location constraint is incompatible for the region specific endpoint this request was sent to.'
      fix: aws s3api create-bucket --bucket b --region eu-west-1 --create-bucket-configuration LocationConstraint=eu-west-1
    - <<: *s3-location-constraint
      command: aws s3api create-bucket --bucket b
      fix: Pass --create-bucket-configuration LocationConstraint=<region>
    - command: aws s3api create-bucket --bucket b --create-bucket-configuration LocationConstraint=us-east-1
      source: documented, botocore 1.43.11, S3's error codes
      output: 'An error occurred (InvalidLocationConstraint) when calling the CreateBucket operation: The specified location constraint is not valid.'
      fix: aws s3api create-bucket --bucket b

- id: cloud/s3-wrong-region
  when:
    output: 'must be addressed using the specified endpoint|\(PermanentRedirect\)'
  let:
    bucket: command.value('--bucket') or (command.text | capture('s3://([\\w.-]+)')) or '<bucket>'
  cause: The bucket is in another region.
  fixes:
    - run: '{{ aws }} s3api get-bucket-location --bucket {{ bucket }}'
      advice: Use that region; null stands for us-east-1.
  examples:
    - command: aws s3 ls s3://b
      source: documented, botocore 1.43.11, S3's error codes
      output: 'An error occurred (PermanentRedirect) when calling the ListObjectsV2 operation: The bucket you are attempting to access must be addressed using the specified endpoint.'
      fix: aws s3api get-bucket-location --bucket b

- id: cloud/s3-bucket-not-empty
  when:
    output: '\(BucketNotEmpty\) when calling'
  cause: Only an empty bucket can be deleted.
  fixes:
    - advice: If its contents can go, empty it first with aws s3 rm --recursive (or rb --force). A versioned bucket needs its versions deleted too.
  examples:
    - command: aws s3 rb s3://b
      source: captured, botocore 1.43 with moto 5.2 as the server
      output: 'An error occurred (BucketNotEmpty) when calling the DeleteBucket operation: The bucket you tried to delete is not empty'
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
    - &s3-acls-disabled
      command: aws s3 cp a s3://b/ --acl public-read
      source: documented, terraform-aws-modules/terraform-aws-s3-bucket#242
      output: 'An error occurred (AccessControlListNotSupported) when calling the PutObject operation: The bucket does not allow ACLs'
      fix: aws s3 cp a s3://b/
    - { <<: *s3-acls-disabled, command: python3 upload.py, fix: Remove the ACL from the request }
  near_misses:
    - command: make apply
      output: |
        │ Error: creating S3 bucket ACL for logs: AccessControlListNotSupported: The bucket does not allow ACLs
        │   with aws_s3_bucket_acl.logs,

- id: cloud/s3-compatible-checksums
  when:
    output: '\((?:XAmzContentSHA256Mismatch|MissingContentLength)\) when calling the (?:PutObject|UploadPart)|x-amz-(?:sdk-)?checksum-\w+''? .*(?:not implemented|received for this API)'
  cause: Newer AWS clients send checksums that other S3 stores do not accept.
  fixes:
    - run: "{{ command.env('AWS_REQUEST_CHECKSUM_CALCULATION', 'when_required') }}"
  examples:
    - command: aws s3 cp a s3://b/
      source: documented, botocore 1.43.11, S3's error codes
      output: 'An error occurred (MissingContentLength) when calling the PutObject operation: You must provide the Content-Length HTTP header.'
      fix: AWS_REQUEST_CHECKSUM_CALCULATION=when_required aws s3 cp a s3://b/

- id: cloud/aws-throttled
  when:
    output: '\((?:Throttling|ThrottlingException|TooManyRequestsException|RequestLimitExceeded|SlowDown)\) when calling'
  rank: general
  cause: AWS is limiting the rate of your requests.
  fixes:
    - run: "{{ command.env('AWS_RETRY_MODE', 'adaptive').env('AWS_MAX_ATTEMPTS', '10') }}"
  examples:
    - command: ./audit.sh
      source: documented, Kotaimen/awscfncli#3
      output: 'An error occurred (Throttling) when calling the DescribeStackEvents operation (reached max retries: 4): Rate exceeded'
      fix: AWS_MAX_ATTEMPTS=10 AWS_RETRY_MODE=adaptive ./audit.sh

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
      source: documented, serverless/serverless#6792
      output: Unzipped size must be smaller than 262144000 bytes
      fix: container image
    - command: aws lambda update-function-code --function-name f --zip-file fileb://f.zip
      source: documented, serverless/serverless#10179
      output: Request must be smaller than 69905067 bytes for the UpdateFunctionCode operation
      fix: Upload the zip to S3 and pass

- id: cloud/lambda-busy
  when:
    output: 'The operation cannot be performed at this time\. (?:An update is in progress|The function is currently in the following state: Pending)'
  cause: The function is still applying its last change.
  fixes:
    - run: "{{ aws }} lambda wait function-updated --function-name {{ command.value('--function-name') or '<name>' }} && {{ command }}"
  examples:
    - &lambda-busy
      command: aws lambda publish-version --function-name f
      source: documented, mariamrf/py-lambda-action#24
      output: 'The operation cannot be performed at this time. An update is in progress for resource: arn:aws:lambda:us-east-1:123456789012:function:f'
      fix: aws lambda wait function-updated --function-name f && aws lambda publish-version --function-name f
    - <<: *lambda-busy
      command: aws lambda publish-version --function-name f --region eu-west-1
      fix: aws --region eu-west-1 lambda wait function-updated --function-name f && aws lambda publish-version --function-name f --region eu-west-1

- id: cloud/lambda-role-untrusted
  when:
    output: The role defined for the function cannot be assumed by Lambda
  cause: The role does not trust Lambda, or was made seconds ago.
  fixes:
    - advice: Allow lambda.amazonaws.com in the role's trust policy; if it is new, wait ten seconds and retry.
  examples:
    - command: aws lambda create-function
      source: documented, moto 5.2.1 source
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
      source: documented, firebase-tools 15.38.1 source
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
      source: documented, strands-agents/harness-sdk#38
      output: "An error occurred (AccessDeniedException) when calling the InvokeModel operation: You don't have access to the model with the specified model ID."
      fix: Model access
    - command: python3 chat.py
      source: documented, strands-agents/harness-sdk#38
      output: 'An error occurred (ValidationException) when calling the ConverseStream operation: Invocation of model ID amazon.nova-pro-v1:0 with on-demand throughput isn’t supported.'
      fix: Use its inference profile id

- id: cloud/s3-object-archived
  when:
    output: '\(InvalidObjectState\)|Object is of storage class GLACIER'
  cause: The object is archived in Glacier.
  fixes:
    - advice: Restore it with aws s3api restore-object and wait; then copy with --force-glacier-transfer.
  examples:
    - command: aws s3 cp s3://b/a .
      source: captured, botocore 1.43 with moto 5.2 as the server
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
