- id: cloud/aws-no-credentials
  when:
    output: 'Unable to locate credentials|Could not load credentials from any providers|Missing credentials in config|Unable to load (?:AWS )?credentials from any (?:of the )?provider|NoCredentialProviders: no valid providers|no EC2 IMDS role found|Aws::(?:Errors|Sigv4::Errors)::MissingCredentialsError|unable to sign request without credentials set|Unable to get IAM security credentials from EC2|Failed to resolve AWS credentials|AWS provider credentials not found|Error retrieving credentials from the instance profile metadata|Need to perform AWS calls for account \d+, but no credentials|Unable to resolve AWS account to use'
  let:
    profiles: '(read(''~/.aws/config'') | captures(''(?m)^\\[profile ([^\\]]+)\\]'')) + (read(''~/.aws/credentials'') | captures(''(?m)^\\[([^\\]]+)\\]'')) | unique | list'
    sole: profiles | unique | list | only
  cause: No AWS credentials were found.
  fixes:
    - run: "{{ command.env('AWS_PROFILE', sole) }}"
      if: sole and sole != 'default' and not env('AWS_PROFILE') and not command.has('--profile') and 'AWS_PROFILE=' not in command.text
    - run: "{{ aws_for_profile }} configure{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
    - advice: With SSO, run aws sso login; or set AWS_PROFILE to a profile that you have.
  examples:
    - &aws-no-credentials
      command: aws s3 ls
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: An error occurred (NoCredentials): Unable to locate credentials. You can configure credentials by running "aws login".'
      fix: aws configure && aws s3 ls
      later_fixes: ['With SSO, run aws sso login']
    - command: aws s3 ls
      source: captured, aws-cli 2.36
      output: Unable to locate credentials.
      files: { ~/.aws/config: "[profile work]\nregion = eu-west-1\n" }
      fix: AWS_PROFILE=work aws s3 ls
    - <<: *aws-no-credentials
      command: AWS_PROFILE=prod aws s3 ls
      fix: AWS_PROFILE=prod aws configure && AWS_PROFILE=prod aws s3 ls
      later_fixes: []

- id: cloud/aws-partial-credentials
  when:
    output: 'Partial credentials found in (?<place>[\w-]+), missing: (?<name>\w+)'
  cause: The AWS credentials in {{ place }} lack {{ name }}.
  fixes:
    - advice: Set {{ name }} too, or unset the other half to use your profile.
      if: place == 'env'
    - run: "{{ aws_for_profile }} configure{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
      otherwise: true
  examples:
    - command: aws s3 ls
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Partial credentials found in env, missing: AWS_SECRET_ACCESS_KEY'
      fix: or unset the other half
    - command: aws s3 ls
      source: captured, aws-cli 1.45
      output: 'Partial credentials found in shared-credentials-file, missing: aws_secret_access_key'
      files: { ~/.aws/credentials: "[default]\naws_access_key_id = AKIAEXAMPLE\n" }
      fix: aws configure && aws s3 ls

- id: cloud/aws-no-region
  when:
    output: 'You must specify a region|(?:Error|ConfigError): (?:Region is missing|Missing region in config)|Unable to (?:load region from any of the providers|find a region via the region provider chain)|MissingRegion: could not find region|Invalid Configuration: Missing Region|Aws::Errors::MissingRegionError|No RegionEndpoint or ServiceURL configured'
  cause: No AWS region is set.
  fixes:
    - run: "{{ command.append('--region', '<region>') }}"
      if: command.name in ['aws', 'sam']
    - run: export AWS_REGION=<region> && export AWS_DEFAULT_REGION="$AWS_REGION" && {{ command }}
      otherwise: true
  examples:
    - &aws-no-region
      command: aws ec2 describe-instances
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: An error occurred (NoRegion): You must specify a region. You can also configure your region by running "aws configure".'
      fix: aws ec2 describe-instances --region <region>
    - <<: *aws-no-region
      command: ./deploy.sh
      fix: export AWS_REGION=<region> && export AWS_DEFAULT_REGION="$AWS_REGION" && ./deploy.sh

- id: cloud/aws-bad-region
  when:
    output: 'Could not connect to the endpoint URL: "https://[\w.-]*?\.(?<region>[\w-]+)\.amazonaws\.com|Provided region_name ''(?<other>[^''\n]*)'' doesn''t match a supported format|Invalid endpoint: https://[\w.-]+\.(?<third>[^.\n]*)\.amazonaws\.com'
  let:
    name: region or other or third
    zone: 'name | capture(''^([a-z]{2}-[a-z]+-\\d)[a-z]$'')'
    meant: zone or closest(name, ['us-east-1', 'us-east-2', 'us-west-1', 'us-west-2', 'eu-west-1', 'eu-west-2', 'eu-central-1', 'eu-north-1', 'ap-south-1', 'ap-southeast-1', 'ap-southeast-2', 'ap-northeast-1', 'ca-central-1', 'sa-east-1'])
    shaped: 'name is matching(''^[a-z]{2}(?:-gov)?-(?:(?:north|south)(?:east|west)?|east|west|central)-\\d$'')'
    # Only a command that changes nothing is run again in an account or a region that cyx chose.
    looks: &aws_looks >-
      command.name == 'aws' and command.operands[1] is matching('^(ls$|describe-|list-|get-)')
  cause: '{% if shaped %}AWS could not be reached in {{ name }}{% elif zone %}{{ name }} is an availability zone, not a region{% else %}The region is not a valid one{% endif %}.'
  fixes:
    - run: "{{ command.option('--region', meant) }}"
      if: not shaped and command.name == 'aws' and (zone or looks)
    - advice: Check that the region exists and offers this service (aws configure get region), and then your network and proxy.
      if: shaped
    - advice: Set a region code such as us-east-1, with aws configure set region or AWS_REGION.
      otherwise: true
  examples:
    - &aws-bad-region
      command: aws ec2 describe-instances --region us-east-1a
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Could not connect to the endpoint URL: "https://ec2.us-east-1a.amazonaws.com/"'
      fix: aws ec2 describe-instances --region us-east-1
    - { <<: *aws-bad-region, command: ./deploy.sh, fix: Set a region code such as us-east-1 }
    - command: aws ec2 describe-instances
      source: documented, botocore 1.43.11 source
      output: 'Could not connect to the endpoint URL: "https://ec2.eu-west-1.amazonaws.com/"'
      fix: Check that the region exists and offers

- id: cloud/aws-profile-missing
  when:
    output: 'The config profile \((?<name>[^)\n]*)\) could not be found|failed to get shared config profile, (?<other>\S+)|The source_profile "(?<source>[^"\n]+)" referenced in the profile|Profile (?<sdk>\S+) could not be found'
  let:
    profile: name or other or source or sdk
    meant: 'closest(profile, (read(''~/.aws/config'') ~ ''\n'' ~ read(''~/.aws/credentials'')) | captures(''(?m)^\\[(?:profile )?([^\\]]+)\\]'') | unique | list)'
    looks: *aws_looks
  cause: There is no AWS profile {{ profile or 'with an empty name' }}.
  fixes:
    - run: "{{ command.replace(profile, meant) or command.env('AWS_PROFILE', meant) }}"
      if: meant and not source and looks
    - advice: Did you mean the profile {{ meant }}?
      otherwise: true
    - run: aws configure --profile {{ profile }} && {{ command }}
      advice: aws configure list-profiles shows those that exist.
    - advice: Unset AWS_PROFILE and AWS_DEFAULT_PROFILE.
      otherwise: true
  examples:
    - &aws-profile-missing
      command: aws s3 ls --profile x
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: The config profile (x) could not be found'
      fix: aws configure --profile x && aws s3 ls --profile x
    - <<: *aws-profile-missing
      command: aws s3 rm s3://b/a --profile x
      fix: aws configure --profile x && aws s3 rm s3://b/a --profile x
    - &aws-profile-missing-2
      command: aws s3 ls --profile stagign
      source: captured, aws-cli 1.45
      output: The config profile (stagign) could not be found
      files: { ~/.aws/config: "[profile staging]\n" }
      fix: aws s3 ls --profile staging
      later_fixes: [aws configure --profile stagign && aws s3 ls --profile stagign]
    - <<: *aws-profile-missing-2
      command: aws s3 rb s3://b --profile stagign
      fix: Did you mean the profile staging?
      later_fixes: []
    - command: aws s3 ls
      source: captured, aws-cli 1.45
      output: The config profile () could not be found
      env: { AWS_PROFILE: '' }
      fix: Unset AWS_PROFILE and AWS_DEFAULT_PROFILE

- id: cloud/aws-sso-expired
  when:
    output: 'Error loading SSO Token|Error when retrieving token from sso|The SSO session (?:token )?associated with (?:this )?profile\S* (?:has expired|is invalid|was not found)|the SSO session has expired or is invalid|Token is expired\. To refresh this SSO session|refresh cached SSO token failed|UnauthorizedSSOTokenError|when calling the GetRoleCredentials operation: Session token not found'
  beats: [cloud/aws-no-credentials]
  cause: Your AWS SSO session has expired, or was never started.
  fixes:
    - run: "{{ aws_for_profile }} sso login{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
  examples:
    - command: aws s3 ls --profile dev
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Error loading SSO Token: Token for a does not exist'
      fix: aws sso login --profile dev && aws s3 ls --profile dev

- id: cloud/aws-sso-unconfigured
  when:
    output: Missing the following required SSO configuration values|is configured to use SSO but is missing required configuration|The specified sso-session does not exist
  cause: This profile is not set up for SSO.
  fixes:
    - run: "{{ aws_for_profile }} configure sso{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %}"
      advice: If another profile is, name it with --profile.
  examples:
    - command: aws sso login
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: An error occurred (Configuration): Missing the following required SSO configuration values: sso_start_url, sso_region.'
      fix: aws configure sso

- id: cloud/aws-token-expired
  when:
    output: 'The security token included in the request is expired|\bExpiredToken(?:Exception)?[):]|The provided token has expired|\(RequestExpired\)|Credentials were refreshed, but the refreshed credentials are still expired|Your session has expired.*aws login'
  cause: Your temporary AWS credentials have expired.
  fixes:
    - advice: Export fresh ones, or unset AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN to use your profile, which may be another account.
      if: env('AWS_SESSION_TOKEN') and not command.has('--profile')
    - run: "{{ aws_for_profile }} login{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
      if: "'aws login' in output"
      otherwise: true
    - run: "{{ aws_for_profile }} sso login{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
      advice: Without SSO, refresh the token or assume the role again.
      otherwise: true
  examples:
    - &aws-token-expired
      command: aws sts get-caller-identity
      source: documented, miquella/vaulted#107
      output: 'An error occurred (ExpiredToken) when calling the GetCallerIdentity operation: The security token included in the request is expired'
      fix: aws sso login && aws sts get-caller-identity
    - { <<: *aws-token-expired, command: aws s3 rb s3://b, env: { AWS_SESSION_TOKEN: expired }, fix: Export fresh ones }
    - command: aws s3 ls
      source: documented, botocore 1.43.11 source
      output: Your session has expired or credentials have changed. Please reauthenticate using 'aws login'.
      fix: aws login && aws s3 ls

- id: cloud/aws-key-rejected
  when:
    output: 'The security token included in the request is invalid|The AWS Access Key Id you provided does not exist in our records|AWS was not able to validate the provided access credentials|The request signature we calculated does not match the signature you provided|The provided token is malformed or otherwise invalid|\(IncompleteSignature\)'
  cause: AWS does not accept this access key, secret or session token.
  fixes:
    - advice: Correct AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN, or unset them to use your profile, which may be another account.
      if: env('AWS_ACCESS_KEY_ID') and not command.has('--profile')
    - run: "{{ aws_for_profile }} configure{% if command.value('--profile') %} --profile {{ command.value('--profile') }}{% endif %} && {{ command }}"
      advice: Replaces the saved keys. Temporary ones need their session token.
      otherwise: true
  examples:
    - &aws-key-rejected
      command: aws sts get-caller-identity
      source: documented, leeroybrun/glacier-vault-remove#51
      output: 'An error occurred (InvalidClientTokenId) when calling the GetCallerIdentity operation: The security token included in the request is invalid.'
      fix: aws configure && aws sts get-caller-identity
    - <<: *aws-key-rejected
      env: { AWS_ACCESS_KEY_ID: AKIAEXAMPLE }
      fix: Correct AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_SESSION_TOKEN

- id: cloud/clock-skew
  when:
    output: 'RequestTimeTooSkewed|Signature (?:expired|not yet current): \d+T|The difference between the request time and the (?:current|server''s) time is too large|Invalid JWT: Token must be a short-lived token|AADSTS700024'
  cause: This machine's clock is wrong, so signed requests are refused.
  fixes:
    - run: '{{ sudo }} sntp -sS time.apple.com && {{ command }}'
      if: machine.macos
    - run: '{{ sudo }} hwclock -s && {{ command }}'
      if: machine.wsl
    - run: '{{ sudo }} timedatectl set-ntp true && {{ command }}'
      otherwise: true
      advice: In a container or VM, sync the host's clock.
  examples:
    - &clock-skew
      command: php upload.php
      source: documented, aws/aws-sdk-php#612
      output: 'RequestTimeTooSkewed (client): The difference between the request time and the current time is too large.'
      fix: sudo timedatectl set-ntp true && php upload.php
    - { <<: *clock-skew, machine: [macos], fix: sudo sntp -sS time.apple.com && php upload.php }
    - { <<: *clock-skew, machine: [wsl], fix: sudo hwclock -s && php upload.php }

- id: cloud/aws-config-unparsable
  when:
    output: 'Unable to parse config file: (?<file>\S+)'
  cause: '{{ file }} is not valid INI.'
  fixes:
    - advice: Edit it so that each setting is key = value under a [profile] header, with no duplicate sections or keys, export words or byte order mark.
  examples:
    - command: aws s3 ls
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Unable to parse config file: /home/dev/.aws/credentials'
      fix: key = value

- id: cloud/aws-role-not-assumable
  when:
    output: '(?:is not authorized|Not authorized) to perform:? sts:(?<action>AssumeRole\w*|TagSession)'
  beats: [cloud/aws-not-authorized]
  cause: The role does not let this identity assume it.
  fixes:
    - advice: Add the caller to the role's trust policy{% if 'WebIdentity' in action %}, with aud and sub conditions that match its token{% else %}, and allow it sts:{{ action }} on the role in its own IAM policy{% endif %}.
  examples:
    - command: aws s3 ls --profile admin
      source: documented, nccgroup/aws-inventory#34
      output: 'An error occurred (AccessDenied) when calling the AssumeRole operation: User: arn:aws:iam::123456789012:user/dev is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::123456789012:role/admin'
      fix: trust policy

- id: cloud/aws-not-authorized
  when:
    output: 'is not authorized to perform:? (?<action>[\w-]+:\w+)|\((?:AccessDenied\w*|UnauthorizedOperation|403|AuthorizationError)\) when calling the (?<operation>\w+) operation'
    unless: explicit deny
  let:
    s3: dictionary('cloud/s3-permissions')
    needed: '(output | capture(''to perform:? ([\\w-]+:\\w+)'')) or s3[operation] or operation'
  rank: general
  cause: This AWS identity is not allowed {{ needed }}.
  fixes:
    - advice: Have {{ needed }} added to its IAM policy (or the resource's), or use another profile; aws sts get-caller-identity shows who you are.
  examples:
    - command: aws s3 ls s3://data
      source: documented, botocore 1.43.11, S3's error codes
      output: 'An error occurred (AccessDenied) when calling the ListObjectsV2 operation: Access Denied'
      fix: s3:ListBucket added to its IAM policy
  near_misses:
    - command: aws s3 ls s3://data
      output: 'An error occurred (AccessDenied) when calling the ListObjectsV2 operation: User: dev is not authorized to perform: s3:ListBucket with an explicit deny in a service control policy'

- id: cloud/aws-credential-process
  when:
    output: Error when retrieving credentials from (?:custom-process|container-role)|error in credential_process
  cause: The helper that supplies this profile's credentials failed.
  fixes:
    - advice: Run the credential_process from ~/.aws/config by hand, and log in to that tool again. In a container, check its task or pod role.
  examples:
    - command: aws s3 ls
      source: documented, aws-cli 2.36.47 source
      output: 'Error when retrieving credentials from custom-process: '
      fix: credential_process

- id: cloud/aws-header-from-key
  when:
    output: 'Invalid header value b?[''"]AWS4-HMAC-SHA256|Authorization header requires ''(?:Credential|Signature)'' parameter|a non-empty Access Key \(AKID\) must be provided|not a valid key=value pair \(missing equal-sign\) in Authorization header'
  beats: [cloud/aws-key-rejected]
  cause: The access key is empty, or has a line break or other stray characters.
  fixes:
    - advice: Set AWS_ACCESS_KEY_ID and the secret again, or run aws configure, with no quotes, spaces or carriage returns.
  examples:
    - command: aws s3 ls
      source: captured, aws-cli 1.46
      output: 'An HTTP Client raised an unhandled exception: Invalid header value b''AWS4-HMAC-SHA256 Credential=AKIAEXAMPLE\r/20261226/us-east-1/s3/aws4_request, SignedHeaders=host;x-amz-content-sha256;x-amz-date, Signature=00a30e88'''
      fix: carriage returns
