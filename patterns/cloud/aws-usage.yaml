- id: cloud/aws-ecr-get-login
  when:
    output: (?i)invalid choice
    command: '\baws\b.*\becr get-login(?:\s|\)|$)'
  beats: [cloud/aws-unknown-command]
  cause: Version 2 of the AWS CLI replaced ecr get-login with get-login-password.
  fixes:
    - run: '{{ aws }} ecr get-login-password | docker login --username AWS --password-stdin <registry>'
  examples:
    - command: aws ecr get-login
      source: captured, aws-cli 2.36
      output: "aws: [ERROR]: An error occurred (ParamValidation): argument operation: Found invalid choice 'get-login'"
      fix: aws ecr get-login-password | docker login --username AWS --password-stdin <registry>

- id: cloud/aws-unknown-command
  when:
    output: 'argument (?<level>command|subcommand|operation): (?:Found invalid choice ''(?<word>[^''\n]+)''|Invalid choice)'
    program: aws
  let:
    typed: word or command.operands[0 if level == 'command' else 1]
    listed: output | sub('(?s)^.*?valid choices are:', '') | captures('([a-z][a-z0-9-]+)')
    meant: (dictionary('cloud/s3-subcommands')[typed] if command.subcommand == 's3') or (output | capture('(?i)maybe you meant:\\s+\\* (\\S+)')) or closest(typed, listed | reject('eq', typed) | list)
  cause: This AWS CLI has no command {{ typed }}.
  fixes:
    - run: "{{ command.replace('s3', 's3api') }}"
      if: command.subcommand == 's3' and '-' in typed
    - run: '{{ command.replace(typed, meant) }}'
      if: meant is not matching('^(rm|rb|mv|delete|terminate|remove|deregister|stop|reboot|purge|revoke|detach|disable)')
  examples:
    - command: aws s3 list
      source: captured, aws-cli 2.36
      output: "aws: [ERROR]: An error occurred (ParamValidation): argument subcommand: Found invalid choice 'list'"
      fix: aws s3 ls
    - command: aws s3 list-buckets
      source: captured, aws-cli 1.45
      output: 'aws: error: argument subcommand: Invalid choice, valid choices are:'
      fix: aws s3api list-buckets
  near_misses:
    - command: aws s3 frobnicate
      source: captured, aws-cli 1.45
      output: 'aws: error: argument subcommand: Invalid choice, valid choices are:'

- id: cloud/aws-argument-required
  when:
    output: 'the following arguments are required: (?<name>[\w-]+)'
    program: [aws, az]
    if: name not in ['command', 'operation', 'subcommand', '_subcommand', '_command_package', 'paths']
  rank: general
  cause: The command needs {{ name }}.
  fixes:
    - run: "{{ command.append('response.json' if command.subcommand == 'lambda' and not exists('response.json') else '<outfile>') }}"
      if: name == 'outfile'
    - run: "{{ command.append(name | flag, '<value>') }}"
      if: name is matching('^--')
  examples:
    - command: aws lambda invoke --function-name f
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: An error occurred (ParamValidation): the following arguments are required: outfile'
      fix: aws lambda invoke --function-name f response.json
    - command: aws iam get-role
      source: captured, aws-cli 1.45
      output: 'aws: error: the following arguments are required: --role-name'
      fix: aws iam get-role --role-name <value>

- id: cloud/aws-payload-not-base64
  when:
    output: 'Invalid base64: "|Could not parse request body into json: .*(?:Unexpected character \(\(CTRL|Invalid UTF-8)'
    program: aws
    if: not command.has('--cli-binary-format')
  cause: Version 2 of the AWS CLI expects binary parameters in base64.
  fixes:
    - run: "{{ command.append('--cli-binary-format', 'raw-in-base64-out') }}"
  examples:
    - command: aws lambda invoke --function-name f --payload "$event" out
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Invalid base64: "{"a": "b c"}"'
      fix: aws lambda invoke --function-name f --payload "$event" out --cli-binary-format raw-in-base64-out

- id: cloud/aws-file-prefix
  when:
    output: 'must be a zip file with the fileb:// prefix|text contents could not be decoded\.\s+If this is a binary file, please use the fileb://|MalformedPolicyDocument|MalformedPolicy\)|Template format error: unsupported structure|Error parsing parameter ''[\w-]+'': (?:Invalid JSON|Expected: )'
    if: given
  let:
    given: 'command.value(''--zip-file'') or (command.args | select(''matching'', ''^[^:{]+\\.(?:json|ya?ml|template)$'') | first) or (command.args | select(''matching'', ''^file://'') | first if ''fileb://'' in output)'
  beats: [cloud/aws-bad-json]
  cause: The AWS CLI reads a file only when its name starts with file://, or fileb:// for binary data.
  fixes:
    - run: "{{ command.replace(given, ('fileb://' if 'fileb://' in output else 'file://') ~ (given | sub('^file://', ''))) }}"
  examples:
    - command: aws lambda update-function-code --zip-file f.zip
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: An error occurred (ParamValidation): --zip-file must be a zip file with the fileb:// prefix.'
      fix: aws lambda update-function-code --zip-file fileb://f.zip

- id: cloud/aws-bad-json
  when:
    output: 'Error parsing parameter ''(?<option>[\w-]+)'': (?:Invalid JSON|Expected: )'
  cause: The value of {{ option }} is not valid JSON or shorthand, often because the shell took its quotes.
  fixes:
    - advice: Put the JSON in single quotes, with double quotes inside, or save it in a file and pass file://input.json.
  examples:
    - command: aws dynamodb put-item --item {a:b}
      source: captured, aws-cli 2.36
      output: "aws: [ERROR]: An error occurred (ParamValidation): Error parsing parameter '--item': Invalid JSON: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)"
      fix: single quotes

- id: cloud/aws-bad-query
  when:
    output: 'Bad value for --query|argument --query: invalid jmespath_type value'
  cause: The --query is not valid JMESPath.
  fixes:
    - advice: Quote the whole query, and put text inside it in single quotes, as in --query "Items[?Name=='web-1']". Keys with dashes need double quotes.
  examples:
    - command: aws ec2 describe-instances --query 'a[?b==c-d]'
      source: captured, aws-cli 2.36
      output: "aws: [ERROR]: An error occurred (ParamValidation): Bad value for --query a[?b==c-d]: Bad jmespath expression: Unknown token '-':"
      fix: Quote the whole query

- id: cloud/aws-output-format
  when:
    output: 'Unknown output type: (?<name>\S+)'
  cause: '{{ name }} is not an output format of the AWS CLI.'
  fixes:
    - run: "{{ command.option('--output', 'json') }}"
      if: command.name == 'aws'
    - advice: Correct it for good with aws configure set output json, on the profile in use.
  examples:
    - command: aws sts get-caller-identity
      source: documented, aws-cli 2.36 source
      output: 'Unknown output type: JSON'
      fix: aws sts get-caller-identity --output json
      later_fixes: [Correct it for good with aws configure]

- id: cloud/aws-pager-missing
  when:
    output: 'Unable to redirect output to pager|No such file or directory: ''less''|Could not find executable named ["''](?:groff|mandoc)'
    program: aws
  cause: The AWS CLI needs a pager or groff, which is not installed.
  fixes:
    - run: "{{ install('groff') }} && {{ command }}"
      if: "'groff' in output"
    - run: "{{ command.env('AWS_PAGER', 'cat') }}"
      otherwise: true
  examples:
    - command: aws sts get-caller-identity
      source: documented, aws-cli 2.36 source
      output: 'Unable to redirect output to pager. Received the following error when opening pager:'
      fix: AWS_PAGER=cat aws sts get-caller-identity
    - command: aws s3 help
      source: documented, aws-cli 1.45.11 source
      output: Could not find executable named "groff or mandoc"
      fix: sudo apt install groff && aws s3 help

- id: cloud/aws-endpoint-without-scheme
  when:
    output: 'Invalid endpoint: (?<url>[\w.-]+(?::\d+)?)$|Bad value for --endpoint-url "(?<other>[^"\n]+)": scheme is missing'
  let:
    address: url or other
  cause: The endpoint needs http:// or https:// in front.
  fixes:
    - run: '{{ command.replace(address, (''http://'' if address is matching(''^(localhost|127\\.[\\d.]+)(:|$)'') else ''https://'') ~ address) }}'
  examples:
    - command: aws s3 ls --endpoint-url localhost:4566
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Invalid endpoint: localhost:4566'
      fix: aws s3 ls --endpoint-url http://localhost:4566

- id: cloud/aws-local-endpoint-down
  when:
    output: 'Could not connect to the endpoint URL: "https?://(?:localhost|127\.0\.0\.1)[\w.]*:(?<port>\d+)'
  cause: Nothing is listening on local port {{ port }}.
  fixes:
    - advice: Start {{ dictionary('cloud/aws-emulators')[port] or 'the local emulator' }}, or drop the endpoint URL to reach AWS. From a container, use the service's name and not localhost.
  examples:
    - command: aws s3 ls --endpoint-url http://localhost:4566
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Could not connect to the endpoint URL: "http://localhost:4566/"'
      fix: localstack start

- id: cloud/aws-cli-broken
  when:
    output: 'cannot import name ''\w+'' from ''(?:botocore|awscli|s3transfer)[\w.]*''|No module named ''?awscli|KeyError: ''opsworkscm''|module ''lib'' has no attribute ''X509_V_FLAG'
    program: aws
  beats: [python/module-missing]
  cause: The AWS CLI's Python packages do not match each other.
  fixes:
    - advice: Uninstall the pip or apt awscli, and install the self-contained AWS CLI v2. Or upgrade awscli and botocore together.
  examples:
    - command: aws s3 ls
      source: documented, aws-solutions/aws-control-tower-customizations#34
      output: "ImportError: cannot import name 'docevents' from 'botocore.docs.bcdoc'"
      fix: AWS CLI v2

- id: cloud/session-manager-plugin
  when:
    output: SessionManagerPlugin is not found
  cause: The Session Manager plugin is a separate install.
  fixes:
    - run: brew install --cask session-manager-plugin && {{ command }}
      if: machine.macos
    - advice: Install session-manager-plugin from AWS's deb or rpm package.
      otherwise: true
  examples:
    - &session-manager-plugin
      command: aws ssm start-session --target i-1
      source: documented, aws-cli 2.36 source
      output: SessionManagerPlugin is not found. Please refer to SessionManager Documentation here
      fix: Install session-manager-plugin
    - <<: *session-manager-plugin
      machine: [macos]
      fix: brew install --cask session-manager-plugin && aws ssm start-session --target i-1

- id: cloud/aws-unknown-options
  when:
    output: 'Unknown options: (?<word>[^\s,]+)'
    program: aws
  rank: general
  cause: The AWS CLI could not place {{ word }}.
  fixes:
    - run: '{{ command.drop(word) }}'
      if: word in ['--no-include-email', '--recursive', '-r', '-R'] and command.has('sync', 'get-login-password')
    - run: "{{ command.replace(word, '--recursive') }}"
      if: word in ['-r', '-R']
      otherwise: true
    - advice: Check the option with the command's help. If it is right, upgrade to the latest AWS CLI v2.
      if: word is matching('^-')
      otherwise: true
    - advice: Quote values with spaces, and give each its option name. aws s3 takes one source, so replace a wildcard with --recursive --exclude '*' --include '<pattern>'.
      otherwise: true
  examples:
    - command: aws ec2 describe-instances --instance-idz a
      source: captured, aws-cli 2.36
      output: 'aws: [ERROR]: Unknown options: --instance-idz, a'
      fix: Check the option
    - command: aws s3 sync d s3://b --recursive
      source: captured, aws-cli 1.45
      output: 'Unknown options: --recursive'
      fix: aws s3 sync d s3://b
    - command: aws s3 cp d s3://b -r
      source: captured, aws-cli 1.45
      output: 'Unknown options: -r'
      fix: aws s3 cp d s3://b --recursive
    - command: aws s3 cp a.txt b.txt s3://b
      source: captured, aws-cli 1.45
      output: 'Unknown options: s3://b'
      fix: Quote values with spaces

- id: cloud/aws-shorthand-type
  when:
    output: 'Invalid type for parameter (?<name>\S+), value: .*valid types: <(?:class|type) ''(?<wanted>\w+)''>'
    program: aws
  cause: '{{ name }} has the wrong shape; it must be a {{ wanted }}.'
  fixes:
    - advice: Pass it as JSON in single quotes (--generate-cli-skeleton shows the shape). Shorthand splits at commas, and DynamoDB values need a type, as in {"S":"text"}.
  examples:
    - command: aws dynamodb get-item --key '{"id":"1"}'
      source: documented, aws-cli 2.36.47 source
      output: "Invalid type for parameter Key.id, value: 1, type: <class 'str'>, valid types: <class 'dict'>"
      fix: as JSON
