- id: cloud/outside-project
  when:
    output: '(?<cdk>--app is required either in command-line, in cdk\.json)|(?<firebase>Not in a Firebase app directory)|(?<sam>Template file not found at \S+template\.ya?ml)|(?<serverless>This command can only be run in a Serverless service directory)|(?<pulumi>no Pulumi\.yaml project file found)|(?<func>Unable to find project root\. Expecting to find one of host\.json)|(?<gae>An app\.yaml \(or appengine-web\.xml\) file is required)|(?<azd>no project exists; to create a new project, run `azd init`)|(?<eb>This directory has not been set up with the EB CLI)'
  let:
    row: "['cdk.json', 'cdk init'] if cdk else ['firebase.json', 'firebase init'] if firebase else ['template.y*ml', 'sam init'] if sam else ['serverless.y*ml', 'serverless'] if serverless else ['Pulumi.yaml', 'pulumi new'] if pulumi else ['host.json', 'func init'] if func else ['app.yaml', 'an editor'] if gae else ['azure.yaml', 'azd init'] if azd else ['.elasticbeanstalk', 'eb init']"
    found: find_down(row[0]) | only
    looks: command.subcommand in ['synth', 'diff', 'ls', 'list', 'build', 'validate', 'preview', 'print', 'status', 'logs', 'start', 'serve', 'emulators:start'] and command.text is not matching('\\b(deploy|destroy|up|remove|delete)\\b')
  cause: This folder has no {{ row[0] | replace('*', 'a') }}.
  fixes:
    - run: cd {{ path(found | dirname) }}{% if looks %} && {{ command }}{% endif %}
    - advice: Change to the project's folder, or make one here with {{ row[1] }}.
      otherwise: true
  examples:
    - &outside-project
      command: cdk synth
      source: captured, aws-cdk 2
      output: --app is required either in command-line, in cdk.json or in ~/.cdk.json
      files: { infra/cdk.json: '{}' }
      fix: cd infra && cdk synth
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Not in a Firebase app directory (could not locate firebase.json)'
      fix: firebase init
    - { <<: *outside-project, command: cdk destroy --force, fix: cd infra }

- id: cloud/platform-not-logged-in
  when:
    output: 'No existing credentials found\. (?:Please|Run)|The specified token is not valid|[Nn]o access token available\. Please login|Invalid credentials provided|Error: not logged in|Not logged in\. Please|You are not authenticated\. Please run|Unauthorized\. Please (?:login|run)|Access token not provided\. Supply an access token|access token is required\. \(hint: run ''doctl auth init''\)|Unable to authenticate you|PULUMI_ACCESS_TOKEN must be set for login|not logged in, run `azd auth login`|You must be authenticated to view this|Authentication required\. NETLIFY_AUTH_TOKEN|Your session has expired\. Please try to re-authenticate'
    program: [vercel, vc, fly, flyctl, heroku, netlify, ntl, wrangler, railway, supabase, doctl, pulumi, azd]
  let:
    login: dictionary('cloud/login-commands')[command.name] or ['login']
  cause: '{{ command.name }} is not logged in, or its token is no longer valid.'
  fixes:
    - run: "{% if command.text is matching('^npx ') %}npx {% endif %}{{ command.name }} {{ login }} && {{ command }}"
  examples:
    - command: vercel
      source: documented, vercel 64.0.2 source
      output: No existing credentials found. Run `vercel deploy --temporary` to create a temporary deployment you can claim later
      fix: vercel login && vercel

- id: cloud/platform-not-linked
  when:
    output: 'Your codebase isn[’'']t linked to a project(?: on Vercel|\. Pass --project)|Could not retrieve Project Settings\. To link your Project|No Project Settings found locally|You don''t appear to be in a folder that is linked to a (?:site|project)|No linked project found|Cannot find project ref\. Have you run supabase link'
  let:
    tool: "'supabase' if 'supabase' in output else 'railway' if 'No linked' in output else 'netlify' if 'appear to be' in output else 'vercel'"
  cause: This folder is not linked to a {{ tool | capitalize }} project.
  fixes:
    - run: "{% if command.text is matching('^npx ') %}npx {% endif %}{{ tool }} {% if 'found locally' in output %}pull{% else %}link{% endif %} && {{ command }}"
  examples:
    - command: vercel env pull
      source: documented, vercel 64.0.2 source
      output: Your codebase isn't linked to a project on Vercel.
      fix: vercel link && vercel env pull
    - command: vercel env pull
      source: documented, vercel 64.0.2 source
      output: "Error: Your codebase isn't linked to a project. Pass --project <name>, or run vercel link to link it."
      fix: vercel link && vercel env pull

- id: cloud/publish-folder-missing
  when:
    output: 'No Output Directory named "(?<a>[^"\n]+)" found|The deploy directory "?(?<b>[^"\s]+)"? has not been found|Deploy directory ''(?<c>[^''\n]+)'' does not exist|The directory specified by the "assets\.directory" field .*does not exist'
  cause: The folder to publish was not found after the build.
  fixes:
    - advice: Run the build first, and set the output directory (outputDirectory, publish or assets.directory) to the folder that it writes, such as dist.
  examples:
    - command: vercel
      source: documented, @vercel/static-build 28.0.0 source
      output: 'Error: No Output Directory named "public" found after the Build completed.'
      fix: outputDirectory

- id: cloud/vercel-needs-yes
  when:
    output: 'Command `vercel[\w ]*` requires confirmation\. Use option "--yes"'
  cause: Vercel wants confirmation, and cannot ask for it here.
  fixes:
    - run: "{{ command.append('--yes') }}"
      if: exists('.vercel/project.json') and command.subcommand in [none, 'deploy', 'pull', 'build', 'dev']
    - advice: Run it in a terminal, or add --yes. In a folder that is not linked (vercel link), that makes a new project from all that it holds.
      otherwise: true
  examples:
    - &vercel-needs-yes
      command: vercel deploy
      source: documented, vercel 64.0.2 source
      output: 'Error: Command `vercel deploy` requires confirmation. Use option "--yes" to confirm.'
      fix: or add --yes
    - { <<: *vercel-needs-yes, files: { .vercel/project.json: '' }, fix: vercel deploy --yes }

- id: cloud/heroku-which-app
  when:
    output: 'Missing required flag:?\s+(?:›\s+)?(?:-a, --)?app\b|Couldn''t find that app|Multiple apps in git remotes|No app specified'
    program: heroku
  cause: Heroku does not know which app is meant.
  fixes:
    - run: "{{ command.option('-a' if command.has('-a') else '--app', '<app>') }}"
      if: not command.has('--')
      advice: heroku apps lists the names.
    - advice: To give this repository a default app, run heroku git:remote -a APP.
  examples:
    - command: heroku logs
      source: documented, @oclif/core 4.14.0 source
      output: Missing required flag app
      fix: heroku logs --app <app>
      later_fixes: [To give this repository a default app]

- id: cloud/heroku-no-buildpack
  when:
    output: No default language could be detected for this app|App not compatible with buildpack
  rank: root
  cause: Heroku found no manifest for the language at the root of the repository.
  fixes:
    - advice: Commit package.json, requirements.txt or the like at the root of the pushed branch, or choose the right one with heroku buildpacks:set.
  examples:
    - command: git push heroku main
      source: documented, benbalter/jekyll-auth#143
      output: 'remote:  !     No default language could be detected for this app.'
      fix: requirements.txt

- id: cloud/heroku-collectstatic
  when:
    output: 'Error while running ''\$ python \S*manage\.py collectstatic --noinput''|Error: Unable to generate Django static files'
  rank: root
  cause: Django's collectstatic failed during the Heroku build.
  fixes:
    - advice: Set STATIC_ROOT in settings.py and mend the traceback above, or skip the step with heroku config:set DISABLE_COLLECTSTATIC=1.
  examples:
    - command: git push heroku main
      source: documented, benedwards44/sforgcompare#11
      output: "remote:  !     Error while running '$ python manage.py collectstatic --noinput'."
      fix: STATIC_ROOT

- id: cloud/heroku-runtime-unavailable
  when:
    output: 'Requested runtime ''?\(?[\w.-]+\)?''? is not available for this stack|The Ruby version you are trying to install does not exist on this stack|Heroku-\d+ (?:stack )?(?:has reached end-of-life|is no longer supported)'
  rank: root
  cause: That language version and Heroku stack do not go together.
  fixes:
    - advice: Name a supported version (.python-version, runtime.txt or the Gemfile), or change the stack with heroku stack:set, and push again.
  examples:
    - command: git push heroku main
      source: documented, ysfchn/SamFetch#2
      output: 'remote:  !     Requested runtime (python-3.7.2) is not available for this stack (heroku-22).'
      fix: supported version

- id: cloud/heroku-container-stack
  when:
    output: This command is for Docker apps only
  cause: The app is not on Heroku's container stack.
  fixes:
    - advice: If this app should run Docker images from its next release, run heroku stack:set container -a APP.
  examples:
    - command: heroku container:push web
      source: documented, heroku 11.10.0 source
      output: ' ›   Error: This command is for Docker apps only.'
      fix: heroku stack:set container

- id: cloud/fly-no-app
  when:
    output: 'the config for your app is missing an app name|[Cc]ould not find App\b|we couldn''t find a fly\.toml nor an app specified'
    program: [fly, flyctl]
  cause: There is no fly.toml here, or its app does not exist in your account.
  fixes:
    - run: cd {{ path(find_down('fly.toml') | only | dirname) }}{% if command.subcommand in ['status', 'logs'] %} && {{ command }}{% endif %}
      if: not exists('fly.toml') and not command.has('-a', '--app', '-c', '--config')
    - advice: Name the app with -a (fly apps list shows them), or create it with fly launch.
  examples:
    - &fly-no-app
      command: fly deploy
      source: documented, flyctl 0.4.87 source
      output: 'Error: the config for your app is missing an app name, add an app field to the fly.toml file or specify with the -a flag'
      fix: fly launch
    - { <<: *fly-no-app, files: { api/fly.toml: '' }, fix: cd api }

- id: cloud/wrangler-needs-token
  when:
    output: 'it''s necessary to set a CLOUDFLARE_API_TOKEN environment variable|Authentication error \[code: 10000\]|Unable to authenticate request \[code: 10001\]|Invalid access token \[code: 9109\]'
  cause: Wrangler has no Cloudflare login that allows this.
  fixes:
    - run: "{% if command.text is matching('^npx ') %}npx {% endif %}wrangler login && {{ command }}"
      if: command.name == 'wrangler' and not env('CLOUDFLARE_API_TOKEN')
      advice: In CI, set CLOUDFLARE_API_TOKEN instead.
    - advice: Set CLOUDFLARE_API_TOKEN to a token made from the Edit Cloudflare Workers template, and check account_id with wrangler whoami.
      otherwise: true
  examples:
    - &wrangler-needs-token
      command: wrangler deploy i.js
      source: captured, wrangler 4.86
      output: ✘ [ERROR] In a non-interactive environment, it's necessary to set a CLOUDFLARE_API_TOKEN environment variable for wrangler to work.
      fix: wrangler login && wrangler deploy i.js
    - { <<: *wrangler-needs-token, command: ./deploy.sh, fix: Set CLOUDFLARE_API_TOKEN to a token made }

- id: cloud/wrangler-which-account
  when:
    output: More than one account available but unable to select one
  cause: Your Cloudflare login has several accounts.
  fixes:
    - run: export CLOUDFLARE_ACCOUNT_ID=<id> && {{ command }}
  examples:
    - command: wrangler deploy
      source: documented, wrangler 4.86 source
      output: ✘ [ERROR] More than one account available but unable to select one in non-interactive mode.
      fix: export CLOUDFLARE_ACCOUNT_ID=<id> && wrangler deploy

- id: cloud/wrangler-nothing-to-deploy
  when:
    output: "Missing entry-point(?: to Worker script|: The entry-point should be)|Could not detect a directory containing static files|It looks like you've run a Workers-specific command in a Pages project"
  cause: Wrangler does not know what to deploy.
  fixes:
    - run: "{{ command.insert('pages') }}"
      if: "'Pages project' in output"
    - advice: Run it in the Worker's folder, or set main (or assets.directory for a static site) in wrangler.jsonc or wrangler.toml.
      otherwise: true
  examples:
    - command: wrangler deploy
      source: captured, wrangler 4.86
      output: ✘ [ERROR] Could not detect a directory containing static files (e.g. html, css and js) for the project
      fix: set main
    - command: wrangler deploy
      source: documented, wrangler 4.86 source
      output: ✘ [ERROR] It looks like you've run a Workers-specific command in a Pages project.
      fix: wrangler pages deploy

- id: cloud/wrangler-renamed
  when:
    output: 'Unknown arguments?: .*?(?<old>publish|kv:(?<part>\w+))'
    program: wrangler
  cause: Wrangler 4 has dropped the name {{ old }}.
  fixes:
    - run: "{{ command.replace(old, 'kv', part) if part else command.replace(old, 'deploy') }}"
  examples:
    - command: wrangler kv:key list
      source: captured, wrangler 4.86
      output: '✘ [ERROR] Unknown arguments: kv:key, list'
      fix: wrangler kv key list

- id: cloud/wrangler-compatibility
  when:
    output: 'A compatibility_date is required when (?:publishing|uploading)|(?:[Aa]dd|enable) the "?`?nodejs_compat"?`? (?:compatibility )?flag|No such module "node:'
  cause: The Worker's configuration lacks a compatibility setting.
  fixes:
    - advice: Set compatibility_date to today's date in wrangler.toml{% if 'is required' not in output %}, and add nodejs_compat to compatibility_flags{% endif %}.
  examples:
    - command: wrangler deploy
      source: documented, wrangler 4.86 source
      output: ✘ [ERROR] A compatibility_date is required when publishing.
      fix: compatibility_date

- id: cloud/pulumi-no-stack
  when:
    output: 'no stack selected; please use `pulumi stack select`|no stack named ''(?<name>[^''\n]+)'' found'
  cause: No existing Pulumi stack is selected.
  fixes:
    - run: pulumi{% if command.value('-C', '--cwd') %} -C {{ command.value('-C', '--cwd') }}{% endif %} stack ls
    - advice: Name one with --stack or pulumi stack select, or make one with pulumi stack init.
  examples:
    - command: pulumi up --stack prod
      source: documented, @pulumi/pulumi 3.248.0 source
      output: "error: no stack named 'prod' found"
      fix: pulumi stack ls
      later_fixes: [Name one with --stack or pulumi stack select]

- id: cloud/pulumi-config-missing
  when:
    output: 'Missing required configuration variable ''(?<name>[^''\n]+)'''
  cause: The stack needs {{ name }}.
  fixes:
    - run: pulumi config set {{ name }} <value>{% if command.value('-s', '--stack') %} --stack {{ command.value('-s', '--stack') }}{% endif %}{% if command.value('-C', '--cwd') %} -C {{ command.value('-C', '--cwd') }}{% endif %} && {{ command }}
      advice: Add --secret for a password, or it is saved as plain text.
  examples:
    - command: pulumi up
      source: documented, @pulumi/pulumi 3.248.0 source
      output: Missing required configuration variable 'app:domain'
      fix: pulumi config set app:domain <value> && pulumi up

- id: cloud/pulumi-locked
  when:
    output: 'Another update is currently in progress|the stack is currently locked by \d+ lock'
    program: pulumi
  cause: Another update holds the stack, or one was interrupted.
  fixes:
    - advice: Wait for it. If none is running, release the stack with pulumi cancel, then pulumi refresh.
  examples:
    - command: pulumi up
      source: documented, @pulumi/pulumi 3.248.0 source
      output: 'error: [409] Conflict: Another update is currently in progress.'
      fix: pulumi cancel

- id: cloud/wrangler-database-unbound
  when:
    output: 'Couldn''t find a D1 DB with the name or binding ''(?<name>[^''\n]+)'''
  cause: Wrangler's configuration has no database {{ name }}.
  fixes:
    - advice: Add it under d1_databases with the id from wrangler d1 list, or pass the --env that has it.
  examples:
    - command: wrangler d1 execute app
      source: documented, wrangler 4.86 source
      output: ✘ [ERROR] Couldn't find a D1 DB with the name or binding 'app' in your wrangler.toml file.
      fix: d1_databases

- id: cloud/heroku-git-login
  when:
    output: '(?:Authentication failed|could not read Username) for ''https://git\.heroku\.com'
  rank: root
  cause: Heroku's git takes the CLI's token, not your password.
  fixes:
    - run: heroku login && {{ command }}
  examples:
    - command: git push heroku main
      source: documented, actions/heroku#10
      output: "fatal: could not read Username for 'https://git.heroku.com': No such device or address"
      fix: heroku login && git push heroku main

- id: cloud/heroku-remote-missing
  when:
    output: "'heroku' does not appear to be a git repository"
  rank: root
  cause: This repository has no heroku remote.
  fixes:
    - run: heroku git:remote -a <app> && {{ command }}
  examples:
    - command: git push heroku main
      source: documented, git 2.39.5 source
      output: "fatal: 'heroku' does not appear to be a git repository"
      fix: heroku git:remote -a <app> && git push heroku main

- id: cloud/wrangler-which-project
  when:
    output: 'Must specify a project name(?: in non-interactive mode)?\.'
    program: wrangler
  cause: Wrangler cannot ask which Pages project is meant.
  fixes:
    - run: "{{ command.append('--project-name', '<project>') }}"
      advice: wrangler pages project list shows the names.
  examples:
    - command: wrangler pages deploy dist
      source: documented, Wrangler 4.86.0 source
      output: Must specify a project name.
      fix: wrangler pages deploy dist --project-name <project>
