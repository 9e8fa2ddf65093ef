- id: cloud/gcloud-not-logged-in
  when:
    output: 'You do not currently have an active account selected|Your current active account \[\S+\] does not have any valid credentials|There was a problem refreshing your current auth tokens|Reauthentication (?:failed|required)[.:]|Anonymous caller does not have storage\.|You are attempting to access protected data with no configured credentials|Your credentials are invalid\. Please run\s+\$ gcloud auth login'
    unless:
      - application-default login
  cause: gcloud is not logged in, or the login has expired.
  fixes:
    - run: gcloud auth login && {{ command }}
  examples:
    - command: gcloud projects list
      source: captured, gcloud 528
      output: 'ERROR: (gcloud.projects.list) You do not currently have an active account selected.'
      fix: gcloud auth login && gcloud projects list
  near_misses:
    - command: python3 app.py
      output: Reauthentication failed. Please run gcloud auth application-default login

- id: cloud/google-default-credentials
  when:
    output: 'Your default credentials were not found|Could not automatically determine credentials|Could not load the default credentials|could not find default credentials|Application Default Credentials are not available|Reauthentication is needed\. Please run|reauth related error \(invalid_rapt\)|google\.auth\.exceptions\.RefreshError: .*invalid_grant: (?:Bad Request|Token has been expired)|\$ gcloud auth application-default login\s+to obtain new'
  cause: Google's libraries have no valid application default credentials, which are apart from gcloud's own login.
  fixes:
    - run: gcloud auth application-default login && {{ command }}
  examples:
    - command: gcloud auth application-default print-access-token
      source: captured, gcloud 528
      output: 'ERROR: (gcloud.auth.application-default.print-access-token) Your default credentials were not found.'
      fix: gcloud auth application-default login && gcloud auth application-default print-access-token

- id: cloud/google-key-file
  when:
    output: 'DefaultCredentialsError: .*File .* (?:was not found|is not a valid json)|(?:error getting credentials using|Unable to read the credential file specified by the|Error reading credential file from environment variable) GOOGLE_APPLICATION_CREDENTIALS|activate-service-account\) (?:Unable to read file|Could not read json file|The \.json key file is not in a valid format)|invalid_grant: Invalid JWT Signature'
  beats: [cloud/gcloud-not-logged-in]
  cause: The service account key file is missing, malformed or revoked.
  fixes:
    - advice: Give {{ '--key-file' if command.name == 'gcloud' else 'GOOGLE_APPLICATION_CREDENTIALS' }} the full path of a valid JSON key (not its contents), or create a new key.
  examples:
    - command: gcloud auth activate-service-account --key-file k.json
      source: captured, gcloud 528
      output: "ERROR: (gcloud.auth.activate-service-account) Unable to read file [k.json]: [Errno 2] No such file or directory: 'k.json'"
      fix: full path

- id: cloud/google-quota-project
  when:
    output: API requires a quota project, which is not set by default|authenticated using end user credentials from the Google Cloud SDK.*not supported
  beats: [cloud/google-api-disabled]
  cause: This API needs a project to bill your user credentials to.
  fixes:
    - run: gcloud auth application-default set-quota-project <project> && {{ command }}
  examples:
    - command: python3 app.py
      source: documented, googleapis/google-auth-library-python#1459
      output: The sheets.googleapis.com API requires a quota project, which is not set by default.
      fix: gcloud auth application-default set-quota-project <project> && python3 app.py

- id: cloud/google-no-project
  when:
    output: 'The required property \[project\] is not currently set|The project property (?:must be set to a valid project ID|is set to the empty string)|Project was not passed and could not be determined from the environment|Unable to detect a Project Id in the current environment|Failed to find attribute \[project\]|You are attempting to perform an operation that requires a project id|The \[project\] resource is not properly specified'
  cause: No valid Google Cloud project id is set.
  fixes:
    - run: "{{ command.option('--project', '<project-id>') }}"
      if: command.name == 'gcloud' and not command.has('config', '--')
      advice: gcloud projects list shows the ids, which differ from the names.
    - run: gcloud config set project <project-id>
      if: command.name in ['gcloud', 'gsutil', 'bq'] and not command.has('config')
      advice: Changes the default for every shell.
    - advice: Give a project id from gcloud projects list; ids differ from the names.
      if: command.has('config')
    - run: export GOOGLE_CLOUD_PROJECT=<project-id> && {{ command }}
      otherwise: true
  examples:
    - &google-no-project
      command: gcloud compute instances list --project My_App
      source: captured, gcloud 528
      output: 'ERROR: (gcloud) The project property must be set to a valid project ID, not the project name [My_App]'
      fix: gcloud compute instances list --project <project-id>
      later_fixes: [gcloud config set project <project-id>]
    - <<: *google-no-project
      command: gcloud config set project My_App
      fix: Give a project id from gcloud projects list
      later_fixes: []
    - <<: *google-no-project
      command: ./deploy.sh
      fix: export GOOGLE_CLOUD_PROJECT=<project-id> && ./deploy.sh
      later_fixes: []

- id: cloud/gcloud-no-location
  when:
    output: 'One of \[--(?:location, --)?zone, --region\] must be supplied|Underspecified resource \[.*\]\. Specify (?:one of )?the \[(?:--global, )?--(?<kind>zone|region)|You must specify a region\. Either use the `--region` flag|Failed to find attribute \[(?<other>region|location|zone)\]'
  let:
    option: kind or other or 'region'
  beats: [cloud/aws-no-region]
  cause: gcloud needs to know the zone or region.
  fixes:
    - run: "{{ command.append(('--' ~ option) | flag, '<value>') }}"
  examples:
    - command: gcloud compute ssh web
      source: documented, gcloud 528 source
      output: 'ERROR: (gcloud.compute.ssh) Underspecified resource [web]. Specify the [--zone] flag.'
      fix: gcloud compute ssh web --zone <value>

- id: cloud/google-api-disabled
  when:
    output: 'API \[(?<name>[\w.-]+\.googleapis\.com)\] not enabled on project|has not been used in project \S+ before or it is disabled'
  let:
    api: 'name or (output | capture(''apis/api/([\\w.-]+\\.googleapis\\.com)'')) or ''<api>'''
    target: 'output | capture(''(?:used in|enabled on) project \\[?([\\w-]+)'')'
  beats: [cloud/google-permission-denied]
  cause: That API is not enabled in the project.
  fixes:
    - run: gcloud services enable {{ api }} --project {{ target }} && {{ command }}
  examples:
    - command: gcloud run deploy
      source: documented, gcloud 528 source
      output: API [run.googleapis.com] not enabled on project [demo].
      fix: gcloud services enable run.googleapis.com --project demo && gcloud run deploy

- id: cloud/google-billing
  when:
    output: 'Billing account for project ''?\S+ is not (?:found|open)|[Bb]illing must be enabled for activation|This API method requires billing to be enabled|The billing account for the owning project is disabled|BILLING_DISABLED'
  beats: [cloud/google-permission-denied]
  cause: The project has no active billing account.
  fixes:
    - run: gcloud billing projects link <project> --billing-account <account> && {{ command }}
  examples:
    - command: gcloud services enable run.googleapis.com
      source: documented, kyegomez/zeta#71
      output: "FAILED_PRECONDITION: Billing account for project '123' is not found. Billing must be enabled for activation of service(s)"
      fix: gcloud billing projects link <project> --billing-account <account> && gcloud services enable run.googleapis.com

- id: cloud/google-scopes
  when:
    output: 'Request had insufficient authentication scopes|ACCESS_TOKEN_SCOPE_INSUFFICIENT|Provided scope\(s\) are not authorized'
  beats: [cloud/google-permission-denied]
  cause: The token's scopes do not cover this API.
  fixes:
    - run: gcloud auth login && {{ command }}
      if: command.name in ['gcloud', 'gsutil', 'bq']
    - advice: Add the scope in the code and delete its cached token, or to gcloud auth application-default login --scopes. A VM needs the cloud-platform access scope.
      otherwise: true
  examples:
    - &google-scopes
      command: gcloud sql instances list
      source: documented, gcloud 528 source
      output: 'ERROR: (gcloud.sql.instances.list) PERMISSION_DENIED: Request had insufficient authentication scopes.'
      fix: gcloud auth login && gcloud sql instances list
    - { <<: *google-scopes, command: ./report.sh, fix: Add the scope in the code }

- id: cloud/google-permission-denied
  when:
    output: 'Permission [''"\\]+(?<a>[a-z]+\.\w+\.\w+)[''"\\]+ denied|does not have (?<b>[a-z]+\.\w+\.\w+) (?:access|permission)|Required [''"](?<c>[a-z]+\.\w+\.\w+)[''"] permission|You must have permission (?<d>iam\.serviceAccounts\.ActAs)|ERROR: \(gcloud\.\S+\) .*(?:PERMISSION_DENIED|does not have permission to access)'
  let:
    needed: 'output | capture(''[\\s\''"]([a-z]+\\.[a-z]\\w+\\.(?:get|list|create|update|delete|set|use|[aA]ct|access|upload|download|enable)\\w*)'')'
  rank: general
  cause: The account lacks {{ needed or 'permission for this' }}.
  fixes:
    - advice: Check the account and project (gcloud config list), then have {{ 'roles/iam.serviceAccountUser' if needed is matching('(?i)actas') else 'a role with it' }} granted by gcloud projects add-iam-policy-binding.
  examples:
    - command: gcloud compute instances list
      source: documented, DataBiosphere/terra-workspace-manager#848
      output: "- Required 'compute.instances.list' permission for 'projects/demo'"
      fix: add-iam-policy-binding

- id: cloud/google-capacity
  when:
    output: 'Quota ''(?<name>[A-Z_0-9]+)'' exceeded\.\s+Limit|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available to fulfill the request'
  rank: general
  cause: "{% if name %}The project's {{ name }} quota is used up{% else %}That zone has no capacity for this machine just now{% endif %}."
  fixes:
    - advice: '{% if name %}Request an increase under IAM & Admin, Quotas, free some, or use another region{% else %}Try another zone or machine type{% endif %}.'
  examples:
    - command: gcloud compute instances create gpu
      source: documented, fastai/course-v3#165
      output: 'Quota ''GPUS_ALL_REGIONS'' exceeded. Limit: 0.0 globally.'
      fix: Request an increase

- id: cloud/gcloud-components-managed
  when:
    output: 'You cannot perform this action because (?:the (?:Google )?Cloud (?:CLI|SDK) component manager\s+is disabled|this (?:Google )?Cloud (?:CLI|SDK) installation is\s+managed by)'
  let:
    packages: 'output | captures(''(google-cloud-(?:cli|sdk)-[\\w-]+|\\bkubectl\\b)'') | unique | list'
  cause: This gcloud came from a package manager, which must install and update its components.
  fixes:
    - run: '{{ install(apt=packages[0], dnf=packages[0]) }}'
      if: packages and command.has('install')
    - advice: Use that package manager, as in apt-get install google-cloud-cli-<component>, or apt-get install --only-upgrade google-cloud-cli.
      otherwise: true
  examples:
    - command: gcloud components update
      source: documented, gcloud 528 source
      output: 'ERROR: (gcloud.components.update) You cannot perform this action because the Google Cloud CLI component manager is disabled for this installation.'
      fix: --only-upgrade
    - command: gcloud components install kubectl
      source: documented, gcloud 528 source
      output: |
        ERROR: (gcloud.components.install) You cannot perform this action because the Google Cloud CLI component manager is disabled for this installation. You can run the following command to achieve the same result for this installation:

        sudo apt-get install kubectl
      fix: sudo apt install kubectl

- id: cloud/gcloud-release-track
  when:
    output: This command is available in one or more alternate release tracks
  cause: That command is only in gcloud's alpha or beta track.
  fixes:
    - run: "{{ command.insert('beta' if 'gcloud beta' in output else 'alpha') }}"
  examples:
    - command: gcloud run worker-pools list
      source: captured, gcloud 528
      output: |
        ERROR: (gcloud.run) Invalid choice: 'worker-pools'.
        This command is available in one or more alternate release tracks.  Try:
          gcloud alpha run worker-pools
          gcloud beta run worker-pools
      fix: gcloud beta run worker-pools list

- id: cloud/gcloud-command-typo
  when:
    output: 'ERROR: \(gcloud[\w.-]*\) Invalid choice: ''(?<word>[^''\n]+)'''
  let:
    meant: closest(word, output | captures('(?m)^  gcloud (.+)') | join(' ') | split(' ') | unique | reject('eq', word) | list)
  cause: gcloud has no command {{ word }} there.
  fixes:
    - run: '{{ command.replace(word, meant) }}'
      if: meant not in ['delete', 'rm', 'stop', 'reset', 'disable'] and not command.has('delete', 'rm')
  examples:
    - command: gcloud compute instance list
      source: captured, gcloud 528
      output: |
        ERROR: (gcloud.compute) Invalid choice: 'instance'.
        Maybe you meant:
          gcloud compute instances list
      fix: gcloud compute instances list
  near_misses:
    - command: gcloud compute frobnicate
      source: captured, gcloud 528
      output: "ERROR: (gcloud.compute) Invalid choice: 'frobnicate'."

- id: cloud/gcloud-python
  when:
    output: 'gcloud failed to load|gsutil requires Python version|/gcloud: (?:line )?\d+: (?:exec: )?\S+: (?:not found|No such file)|google-cloud-sdk/.*\n(?:.*\n){0,3}ModuleNotFoundError: No module named ''(?:imp|distutils|six\.moves)'''
  beats: [python/module-missing]
  cause: gcloud is running on a Python that is missing or that it does not support.
  fixes:
    - advice: Set CLOUDSDK_PYTHON to a supported Python 3, such as python3.11, then update or reinstall gcloud.
  examples:
    - command: gcloud version
      source: captured, gcloud 528
      output: '/usr/bin/gcloud: 199: exec: /x: not found'
      exit: 127
      fix: CLOUDSDK_PYTHON

- id: cloud/app-engine-missing
  when:
    output: does not contain an App Engine application
  cause: The project has no App Engine application yet.
  fixes:
    - advice: If this is the right project, run gcloud app create --project ID. The region that you choose cannot be changed.
  examples:
    - command: gcloud app deploy
      source: documented, gcloud 528 source
      output: 'ERROR: (gcloud.app.deploy) The current Google Cloud project [demo] does not contain an App Engine application.'
      fix: gcloud app create

- id: cloud/gcs-folder-needs-recursive
  when:
    output: 'Omitting (?:directory|prefix|bucket) "[^"\n]+"\. \(Did you mean to do \w+ -r\?\)|Omitting \S+ because it is a container, and recursion'
  cause: That is a folder, which is copied only with -r.
  fixes:
    - run: "{{ command.after('cp', '-r') }}"
      advice: Copies hidden files too, over objects of the same name.
  examples:
    - command: gsutil cp site gs://b
      source: documented, gsutil 5.34 source
      output: Omitting directory "file://site". (Did you mean to do cp -r?)
      fix: gsutil cp -r site gs://b

- id: cloud/gcloud-property-unknown
  when:
    output: 'Section \[(?<section>\w+)\] has no property \[(?<name>[\w-]+)\]'
  let:
    meant: dictionary('cloud/gcloud-properties')[name] or closest(name, ['project', 'account'])
  cause: gcloud has no property {{ name }} in {{ section }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
  examples:
    - command: gcloud config set projet x
      source: captured, gcloud 528
      output: 'ERROR: (gcloud.config.set) Section [core] has no property [projet].'
      fix: gcloud config set project x

- id: cloud/gcloud-list-syntax
  when:
    output: 'Bad syntax for dict arg: '
  cause: gcloud splits that option at commas, and each part must be KEY=VALUE.
  fixes:
    - advice: For a value with commas, choose another delimiter, as in '^@^A=1,2@B=3', or use --env-vars-file.
  examples:
    - command: gcloud run deploy --set-env-vars A=1,2
      source: documented, gcloud 528 source
      output: 'ERROR: (gcloud.run.deploy) argument --set-env-vars: Bad syntax for dict arg: [2].'
      fix: another delimiter
