- id: ruby/migrations-pending
  when:
    output:
      - 'ActiveRecord::PendingMigrationError|Migrations are pending[.;]|You have \d+ pending migrations?:'
      - '(?:ActiveRecord::StatementInvalid: |^)Could not find table ''\w+'''
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|Failed asserting that|Failure/Error: expect|Assert\.\w+\(\) Failure)'
    if: "'migrate' not in command.text or 'Could not find table' not in output"
  let:
    stage: command.text | capture('(?:RAILS_ENV=|\\s-e\\s*|--environment[= ])(\\w+)') or env('RAILS_ENV') or output | capture('RAILS_ENV=(\\w+)') or 'development'
    is_local: stage in ['development', 'test'] and not env('DATABASE_URL') and 'DATABASE_URL' not in command.text
  rank: root
  cause: The database is behind the project's migrations.
  fixes:
    - run: bin/rails db:migrate{% if output is matching('RAILS_ENV=test') or command.text is matching('rspec|\\btest\\b') %} RAILS_ENV=test{% endif %} && {{ command }}
      if: is_local
    - advice: Check which database this is, and what is pending (bin/rails db:migrate:status), then run bin/rails db:migrate with the same settings.
      otherwise: true
  examples:
    - command: bundle exec rspec
      source: documented, activerecord 6.1.7 source
      output: 'Migrations are pending. To resolve this issue, run:'
      fix: bin/rails db:migrate RAILS_ENV=test && bundle exec rspec
    - command: RAILS_ENV=production bin/rails server
      source: documented, activerecord 6.1.7 source
      output: 'Migrations are pending. To resolve this issue, run:'
      fix: Check which database this is
    - command: rails test
      source: documented, Rails 6.1.7 source
      output: "ActiveRecord::StatementInvalid: Could not find table 'users'"
      files: { bin/rails*: '' }
      fix: bin/rails db:migrate RAILS_ENV=test && rails test
  near_misses:
    - command: bundle exec rspec
      output: 'Failure/Error: expect(log).to include("Migrations are pending.")'

- id: ruby/database-not-created
  when:
    output:
      - 'ActiveRecord::NoDatabaseError|We could not find your database: '
      - '^rake aborted!\n(?:Mysql2::Error: )?Unknown database '''
    unless:
      - role "[^"]+" does not exist
  let:
    stage: command.text | capture('(?:RAILS_ENV=|\\s-e\\s*|--environment[= ])(\\w+)') or env('RAILS_ENV') or output | capture('database .\\w+_(production)') or 'development'
  cause: The application's database has not been created.
  fixes:
    - run: bin/rails db:create db:migrate && {{ command }}
      if: stage in ['development', 'test'] and not env('DATABASE_URL') and 'DATABASE_URL' not in command.text
    - advice: Check the name in DATABASE_URL or config/database.yml. If it is right, run bin/rails db:create db:migrate with the same settings.
      otherwise: true
  examples:
    - &database-not-created
      command: bin/rails server
      source: documented, activerecord 6.1.7 source
      output: ActiveRecord::NoDatabaseError
      fix: bin/rails db:create db:migrate && bin/rails server
    - <<: *database-not-created
      command: RAILS_ENV=production bin/rails server
      fix: Check the name in DATABASE_URL or config/database.yml
    - command: rake db:migrate
      source: documented, as printed in Anjali-Veer/slambook
      output: |
        rake aborted!
        Unknown database 'shop_development'
      files: { bin/rails*: '' }
      fix: bin/rails db:create db:migrate && rake db:migrate
  near_misses:
    - command: bin/rails server
      output: 'ActiveRecord::NoDatabaseError: FATAL:  role "dev" does not exist'

- id: ruby/database-config-missing
  when:
    output:
      - Could not load database configuration\. No such file
      - '(?:The `(?<name>\w+)` database is not configured for|''?(?<env>\w+)''? database is not configured\. Available)'
  let:
    sample: glob('config/database*.yml.*') | first
  cause: config/database.yml is missing, or has no section for this environment.
  fixes:
    - run: cp {{ sample }} config/database.yml && {{ command }}
      if: not exists('config/database.yml')
    - advice: Give config/database.yml a section for this environment, check the spelling of RAILS_ENV, or set DATABASE_URL.
      otherwise: true
  examples:
    - command: bin/rails db:migrate
      source: documented, railties 6.1.7 source
      output: Could not load database configuration. No such file - ["config/database.yml"]
      files: { config/database.yml.example: "" }
      fix: cp config/database.yml.example config/database.yml && bin/rails db:migrate
    - command: bin/rails server
      source: documented, activerecord 6.1.7 source
      output: The `primary` database is not configured for the `staging` environment.
      fix: Give config/database.yml a section for this environment

- id: ruby/adapter-gem-missing
  when:
    output: Error loading the '(?<adapter>\w+)' Active Record adapter|Specified '(?<adapter2>\w+)' for database adapter, but the gem is not loaded
  let:
    gem: '''pg'' if (adapter or adapter2) == ''postgresql'' else (adapter or adapter2)'
    range: output | capture('can.t activate \\S+ \\(([^)]+)\\)')
  rank: root
  cause: Active Record cannot load the {{ gem }} gem that it needs.
  fixes:
    - advice: Put `gem "{{ gem }}", "{{ range | replace(', ', '", "') if range }}"` in the Gemfile, then run `bundle install`.
      if: range
    - run: bundle add {{ gem }} && {{ command }}
      otherwise: true
  examples:
    - &adapter-gem-missing
      command: bin/rails server
      source: documented, activerecord 6.1.7 source
      output: Error loading the 'postgresql' Active Record adapter. Missing a gem it depends on? pg is not part of the bundle. Add it to your Gemfile.
      fix: bundle add pg && bin/rails server
    - <<: *adapter-gem-missing
      output: Error loading the 'sqlite3' Active Record adapter. Missing a gem it depends on? can't activate sqlite3 (~> 1.4), already activated sqlite3-2.0.1.
      fix: Put `gem "sqlite3", "~> 1.4"` in the Gemfile

- id: ruby/server-already-running
  when:
    output: 'A server is already running(?: \(pid: (?<pid>\d+), file: (?<file>\S+)\)|\. Check (?<old>\S+?\.pid))'
  let:
    pid_file: file or old
    holder: lock_holder(pid_file, 'puma')
  cause: Another Rails server is running, or one left its pid file behind.
  fixes:
    - run: fg
      if: holder and holder.stopped
    - run: "{{ remove_lock(pid_file, 'puma') }} && {{ command }}"
      otherwise: true
    - advice: Use the server that is running, or stop it (Ctrl-C in its terminal, or kill {{ holder.pid }}) and start again.
      if: holder and holder.name is matching('ruby|puma|rails|bundle')
      otherwise: true
    - advice: Stop the other server, which may be in a container. Only if there is none, delete {{ pid_file }}.
      otherwise: true
  examples:
    - command: bin/rails server
      source: documented, rack 2.2.22 source
      output: A server is already running. Check /home/dev/app/tmp/pids/server.pid.
      files: {"tmp/pids/server.pid": "4242"}
      fix: rm -f tmp/pids/server.pid && bin/rails server
    - command: bin/rails server
      source: documented, rack 2.2.22 source
      output: A server is already running. Check /home/dev/app/tmp/pids/server.pid.
      files: {"tmp/pids/server.pid": "4242"}
      processes: [{"pid": 4242, "name": "ruby"}]
      fix: kill 4242
    - command: bin/rails server
      source: documented, rack 2.2.22 source
      output: A server is already running. Check /home/dev/app/tmp/pids/server.pid.
      files: {"tmp/pids/server.pid": "4242"}
      processes: [{"pid": 4242, "name": "ruby", "stopped": true}]
      fix: fg
    - command: bin/rails server
      source: documented, rack 2.2.22 source
      output: A server is already running. Check /home/dev/app/tmp/pids/server.pid.
      files: {"tmp/pids/server.pid": "4242"}
      processes: [{"pid": 4242, "name": "postgres"}]
      fix: Stop the other server

- id: ruby/secret-key-base-missing
  when:
    output: Missing `?secret_key_base`? for '(?<name>\w+)' environment
  cause: The {{ name }} environment has no secret_key_base.
  fixes:
    - run: '{{ command.env(''SECRET_KEY_BASE'', ''unused'') }}'
      if: command.has('assets:precompile')
    - advice: Set SECRET_KEY_BASE (`bin/rails secret` makes one), or supply RAILS_MASTER_KEY. For assets:precompile alone, SECRET_KEY_BASE_DUMMY=1 will do.
  examples:
    - &secret-key-base-missing
      command: bin/rails server -e production
      source: documented, railties 6.1.7 source
      output: Missing `secret_key_base` for 'production' environment, set this string with `bin/rails credentials:edit` (ArgumentError)
      fix: Set SECRET_KEY_BASE
    - { <<: *secret-key-base-missing, command: bin/rails assets:precompile, fix: SECRET_KEY_BASE=unused bin/rails assets:precompile }

- id: ruby/credentials-editor
  when:
    output: No \$(?:VISUAL or \$)?EDITOR to open file in
  cause: Rails needs an editor for the credentials.
  fixes:
    - run: '{{ command.env(''EDITOR'', ''nano'' if which(''nano'') else ''vi'') }}'
  examples:
    - command: bin/rails credentials:edit
      source: documented, railties 6.1.7 source
      output: 'No $EDITOR to open file in. Assign one like this:'
      fix: EDITOR=vi bin/rails credentials:edit

- id: ruby/javascript-runtime-missing
  when:
    output: Could not find a JavaScript runtime
  cause: ExecJS needs Node.js.
  fixes:
    - run: '{{ install_program(''node'') }} && {{ command }}'
  examples:
    - command: bin/rails server
      source: documented, execjs 2.8.1 source
      output: Could not find a JavaScript runtime. See https://github.com/rails/execjs for a list of available runtimes. (ExecJS::RuntimeUnavailable)
      fix: sudo apt install nodejs && bin/rails server

- id: ruby/logger-not-required
  when:
    output: uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger
  rank: root
  cause: Active Support before 7.1 relies on concurrent-ruby to load logger, which 1.3.5 stopped doing.
  fixes:
    - run: "{{ command.env('RUBYOPT', ((env('RUBYOPT') or '') ~ ' -rlogger') | trim) }}"
      if: "'RUBYOPT=' not in command.text"
    - advice: For good, put `require "logger"` in config/boot.rb, or pin concurrent-ruby to 1.3.4.
  examples:
    - command: bin/rails server
      source: documented, rails/rails#54576
      output: uninitialized constant ActiveSupport::LoggerThreadSafeLevel::Logger (NameError)
      fix: RUBYOPT=-rlogger bin/rails server
      later_fixes: ['For good, put `require "logger"` in config/boot.rb']

- id: ruby/webpacker-not-installed
  when:
    output: Webpacker configuration file not found
  cause: Webpacker has not been set up in this application.
  fixes:
    - run: bin/rails webpacker:install && {{ command }}
  examples:
    - command: bin/rails server
      source: documented, webpacker 5.4.3 source
      output: Webpacker configuration file not found /home/dev/app/config/webpacker.yml. Please run rails webpacker:install
      fix: bin/rails webpacker:install && bin/rails server

- id: ruby/packs-not-built
  when:
    output:
      - '(?:Webpacker|Shakapacker) can''t find \S+ in \S+manifest\.json'
      - Your Yarn packages are out of date
  cause: The JavaScript packages are not installed or not compiled.
  fixes:
    - run: yarn install --check-files && {{ command }}
      if: output is matching('Yarn packages')
    - run: yarn install && bin/rails {{ 'shakapacker' if 'Shakapacker' in output else 'webpacker' }}:compile && {{ command }}
      otherwise: true
  examples:
    - command: bin/rails test
      source: documented, webpacker 5.4.3 source
      output: 'Webpacker can''t find application.js in /home/dev/app/public/packs/manifest.json. Possible causes:'
      fix: yarn install && bin/rails webpacker:compile && bin/rails test
    - command: bin/rails server
      source: documented, as printed in indentlabs/notebook
      output: '  Your Yarn packages are out of date!'
      fix: yarn install --check-files && bin/rails server

- id: ruby/asset-missing
  when:
    output:
      - The asset ["'](?<asset>[^"']+)["'] (?:is not present in the asset pipeline|was not found in the load path)
      - Asset `(?<asset>[^`]+)` was not declared to be precompiled
  cause: The asset {{ asset }} has not been built or declared.
  fixes:
    - run: bin/rails {{ 'tailwindcss:build' if 'tailwind' in asset else 'assets:precompile' }} && {{ command }}
      if: output is not matching('not declared')
    - advice: Check that it is under app/assets, and linked in app/assets/config/manifest.js.
  examples:
    - command: bin/rails test
      source: documented, sprockets-rails 3.4.1 source
      output: The asset "tailwind.css" is not present in the asset pipeline.
      fix: bin/rails tailwindcss:build && bin/rails test
    - command: bin/rails test
      source: documented, sprockets-rails 3.4.1 source
      output: Asset `admin.css` was not declared to be precompiled in production.
      fix: Check that it is under app/assets, and linked

- id: ruby/sprockets-manifest-missing
  when:
    output: Expected to find a manifest file in `app/assets/config/manifest\.js`
  cause: Sprockets 4 needs app/assets/config/manifest.js.
  fixes:
    - run: mkdir -p app/assets/config && touch app/assets/config/manifest.js && {{ command }}
      advice: List the assets there, as in `//= link_tree ../images`.
  examples:
    - command: bin/rails server
      source: documented, sprockets-rails 3.4.1 source
      output: Expected to find a manifest file in `app/assets/config/manifest.js`
      fix: mkdir -p app/assets/config && touch app/assets/config/manifest.js && bin/rails server

- id: ruby/database-environment
  when:
    output: ActiveRecord::(?:NoEnvironmentInSchemaError|EnvironmentMismatchError)|Environment data not found in the schema
  cause: The database is not marked as belonging to this environment.
  fixes:
    - advice: Check in config/database.yml and DATABASE_URL that this database may be wiped. If so, run bin/rails db:environment:set RAILS_ENV={{ (output | capture('db:environment:set RAILS_ENV=(\\w+)')) or 'development' }}.
  examples:
    - command: bin/rails db:reset
      source: documented, activerecord 6.1.7 source
      output: 'Environment data not found in the schema. To resolve this issue, run:'
      fix: db:environment:set RAILS_ENV=development

- id: ruby/outside-rails-app
  when:
    output: '^\s*rails new APP_PATH \[options\]|You must specify a command:\s+new\s'
    command: '\brails (?:s|server|c|console|g|generate|db:\S+|routes|test)\b'
  let:
    below: find_down('config.ru') | reject('eq', 'config.ru') | map('dirname') | list
    folder: outermost(below)
  cause: This folder is not a Rails application.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
    - advice: "Several projects are below this folder: cd to the one you mean ({{ below[:4] | join(', ') }})."
      if: below and not folder
    - advice: 'Change to the application''s folder. If you are in it, bin/rails is missing: `bundle exec rake app:update:bin` restores it.'
      otherwise: true
  examples:
    - &outside-rails-app
      command: rails server
      source: documented, railties 6.1.7 source
      output: |
        Usage:
          rails new APP_PATH [options]
      fix: Change to the application's folder
    - { <<: *outside-rails-app, files: { web/config.ru: '' }, fix: cd web && rails server }
    - { <<: *outside-rails-app, files: { api/config.ru: '', web/config.ru: '' }, fix: 'Several projects are below this folder: cd' }

- id: ruby/timezone-data-missing
  when:
    output: TZInfo::DataSourceNotFound|tzinfo-data is not present
  cause: The system has no time zone data.
  fixes:
    - run: '{{ install(apt=''tzdata'', apk=''tzdata'', dnf=''tzdata'', pacman=''tzdata'') }} && {{ command }}'
    - run: bundle add tzinfo-data && {{ command }}
  examples:
    - command: bin/rails server
      source: documented, activesupport 6.1.7 source
      output: tzinfo-data is not present. Please add gem 'tzinfo-data' to your Gemfile and run bundle install (TZInfo::DataSourceNotFound)
      fix: sudo apt install tzdata && bin/rails server
      programs: [bundle]
      later_fixes: [bundle add tzinfo-data && bin/rails server]

- id: ruby/generator-unknown
  when:
    output: "^Could not find generator '?(?<name>[\\w:]+)"
  let:
    meant: >-
      'migration' if name is matching('^migrat') else closest(name, ['model', 'controller', 'scaffold', 'resource', 'migration', 'mailer', 'job', 'helper', 'task'])
    gem: name | capture('^(\\w+):install$') | sub('^rspec$', 'rspec-rails')
  cause: Rails has no generator {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - if: gem and not project.declares(gem)
      otherwise: true
      run: bundle add {{ package('gem', gem) }} && {{ command }}
  examples:
    - command: rails g migrate AddAge
      source: documented, railties 6.1.7 source
      output: Could not find generator 'migrate'.
      fix: rails g migration AddAge
    - command: rails g rspec:install
      source: documented, railties 6.1.7 source
      output: Could not find generator 'rspec:install'.
      fix: bundle add rspec-rails && rails g rspec:install

- id: ruby/rails-2-script
  when:
    output: 'script/(?<name>generate|server|console|destroy|dbconsole|runner)(?:: No such file or directory| \(LoadError\)|$)'
    if: typed and not exists(typed) and (exists('bin/rails') or exists('script/rails') or not is_dir('script'))
  let:
    typed: ([command.path] + command.args) | select('matching', '^(?:\\./)?script/' ~ name ~ '$') | first
  rank: root
  cause: Since Rails 3, script/{{ name }} is rails {{ name }}.
  fixes:
    - run: "{{ command.program('rails', name) if command.path == typed else command.replace(typed, name).program('rails') }}"
  examples:
    - command: script/server
      exit: 127
      source: captured, bash 5.2
      output: 'bash: script/server: No such file or directory'
      files: { bin/rails: '' }
      programs: [rails]
      fix: rails server
