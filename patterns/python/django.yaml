# Django's settings, commands and migrations.

- id: python/django-settings-unset
  when:
    output: 'Requested settings?(?: \w+)?, but settings are not configured'
  let:
    manage: find_up('manage.py') or (find_down('manage.py') | first)
    module: >-
      ((read(manage) or '') | capture('DJANGO_SETTINGS_MODULE["\'], *["\']([\\w.]+)'))
      or (find_down('settings.py') | reject('matching', '^tests/.+/|^django/') | map('stem') | map('replace', '/', '.') | first)
    has_no_project: >-
      not module and (is_file('django/__init__.py') or command.text is matching('python[\\d.]* (?:-c|-? ?<<)') or 'File "<stdin>"' in output)
  cause: DJANGO_SETTINGS_MODULE is not set; manage.py sets it for you.
  fixes:
    - if: manage and command.name == 'django-admin'
      run: "{{ command.program('python3', path(relative(manage))) }}"
    - if: has_no_project
      advice: "Begin the script with: import django; from django.conf import settings; settings.configure(INSTALLED_APPS=['django.contrib.auth', 'django.contrib.contenttypes']); django.setup()"
    - otherwise: true
      run: "{{ command.env('DJANGO_SETTINGS_MODULE', module or '<project>.settings') }}"
      advice: A script must also call django.setup().
  examples:
    - &django-settings-unset
      command: django-admin migrate
      source: captured, Django 5.2
      output: 'django.core.exceptions.ImproperlyConfigured: Requested setting DATABASES, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
      files: { manage.py: '' }
      fix: python3 manage.py migrate
    - <<: *django-settings-unset
      command: python seed.py
      files: { manage.py: 'os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")' }
      fix: DJANGO_SETTINGS_MODULE=shop.settings python seed.py
    - command: python -c "from django.contrib.auth.forms import UserCreationForm"
      source: captured, Django 4.2
      output: 'django.core.exceptions.ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
      files: { django/__init__.py: '', tests/auth_tests/settings.py: '' }
      fix: Begin the script with

- id: python/django-settings-misnamed
  when:
    output: 'django/conf/__init__\.py(?s:.*)No module named ''(?<module>[\w.]+)'''
    if: >-
      set and set is matching('^' ~ (module | escape_regex) ~ '(?:\\.|$)') or module is matching('\\bsettings\\b')
  let:
    set: command.value('--settings') or env('DJANGO_SETTINGS_MODULE')
  beats: [python/module-not-on-path, python/module-missing]
  cause: The settings module cannot be imported under that name.
  fixes:
    - if: >-
        env('DJANGO_SETTINGS_MODULE') and command.text is matching('manage\\.py')
        and command.has('check', 'test', 'runserver')
      run: unset DJANGO_SETTINGS_MODULE && {{ command }}
      fish: set -e DJANGO_SETTINGS_MODULE && {{ command }}
    - otherwise: true
      advice: Set DJANGO_SETTINGS_MODULE to the dotted path of the settings file, and run from the folder with manage.py (or put it on PYTHONPATH).
  examples:
    - command: python manage.py check
      source: captured, Django 5.2
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/django/conf/__init__.py", line 166, in __init__
        ModuleNotFoundError: No module named 'old'
      env: { DJANGO_SETTINGS_MODULE: old.settings }
      fix: unset DJANGO_SETTINGS_MODULE && python manage.py check
    - command: python manage.py migrate
      source: captured, Django 5.2
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/django/conf/__init__.py", line 166, in __init__
        ModuleNotFoundError: No module named 'old'
      env: { DJANGO_SETTINGS_MODULE: old.settings }
      fix: Set DJANGO_SETTINGS_MODULE to the dotted path

- id: python/django-not-set-up
  when:
    output: "AppRegistryNotReady: (?:Apps|Models) aren't loaded yet"
    unless:
      - No module named
  cause: Models were imported before Django was set up.
  fixes:
    - advice: Call django.setup() (or get_asgi_application()) before importing models, or run the code with manage.py shell. Keep model imports out of settings and __init__.py.
  examples:
    - command: python seed.py
      source: captured, Django 5.2
      output: "django.core.exceptions.AppRegistryNotReady: Apps aren't loaded yet."
      fix: Call django.setup() (or get_asgi_application()) before importing models, or
  near_misses:
    - command: python a.py
      output: "ModuleNotFoundError: No module named 'rest_framework'\ndjango.core.exceptions.AppRegistryNotReady: Apps aren't loaded yet."

- id: python/django-app-not-installed
  when:
    output:
      - 'Model class (?<model>[\w.]+) doesn''t declare an explicit app_label'
      - 'No installed app with label ''(?<app>\w+)''|App ''(?<other>\w+)'' could not be found\. Is it in INSTALLED_APPS'
      - 'AUTH_USER_MODEL refers to model ''(?<app>\w+)\.\w+'' that has not been installed'
  let:
    name: >-
      app or other or (model | sub('\\.models.*', ''))
  cause: The app {{ name }} is not in INSTALLED_APPS.
  fixes:
    - advice: Add '{{ name }}' to INSTALLED_APPS in the settings, or check the name.
  examples:
    - command: python manage.py makemigrations shop
      source: captured, Django 5.2
      output: No installed app with label 'shop'.
      fix: Add 'shop' to INSTALLED_APPS in the settings, or
    - command: python manage.py check
      source: documented, Django 5.2.20 source
      output: "RuntimeError: Model class shop.models.Order doesn't declare an explicit app_label and isn't in an application in INSTALLED_APPS."
      fix: "Add 'shop' to INSTALLED_APPS in the settings, or check"
    - command: python manage.py check
      source: documented, Django 5.2.20 source
      output: "django.core.exceptions.ImproperlyConfigured: AUTH_USER_MODEL refers to model 'users.User' that has not been installed"
      fix: "Add 'users' to INSTALLED_APPS in the settings, or check"

- id: python/django-secret-key-empty
  when:
    output: The SECRET_KEY setting must not be empty
  cause: SECRET_KEY is empty, usually because its environment variable or .env file is missing.
  fixes:
    - if: exists('.env.example') and not find_up('.env')
      run: cp .env.example .env && {{ command }}
    - advice: Set SECRET_KEY in the environment or .env (openssl rand -hex 32 makes one), and check DJANGO_SETTINGS_MODULE.
  examples:
    - &django-secret-key-empty
      command: python manage.py runserver
      source: documented, Django 5.2.20 source
      output: 'django.core.exceptions.ImproperlyConfigured: The SECRET_KEY setting must not be empty.'
      fix: Set SECRET_KEY in the environment or .env (openssl
    - <<: *django-secret-key-empty
      files: { .env.example: '' }
      fix: cp .env.example .env && python manage.py runserver

- id: python/django-setting-needed
  when:
    output: 'without having set the (?<name>STATIC_ROOT) setting|You must set settings\.(?<hosts>ALLOWED_HOSTS) if DEBUG is False|You may need to add ''(?<host>[^'']+)'' to ALLOWED_HOSTS|settings\.DATABASES is improperly configured'
  cause: A setting that this needs is missing.
  fixes:
    - if: name
      advice: Set STATIC_ROOT = BASE_DIR / 'staticfiles' in the settings. It names a new folder, outside version control, for the collected copies.
    - if: host or hosts
      advice: Add '{{ host or 'localhost' }}' to ALLOWED_HOSTS in the settings{% if hosts %}, or set DEBUG = True for development{% endif %}.
    - otherwise: true
      advice: Give DATABASES['default'] an ENGINE and NAME in the settings, or set DATABASE_URL if they are read from it.
  examples:
    - command: python manage.py runserver
      source: captured, Django 5.2
      output: 'CommandError: You must set settings.ALLOWED_HOSTS if DEBUG is False.'
      fix: Add 'localhost' to ALLOWED_HOSTS in the settings, or
    - command: python manage.py collectstatic
      source: documented, Django 5.2.20 source
      output: "django.core.exceptions.ImproperlyConfigured: You're using the staticfiles app without having set the STATIC_ROOT setting to a filesystem path."
      fix: "Set STATIC_ROOT = BASE_DIR / 'staticfiles' in the settings."
    - command: python manage.py migrate
      source: documented, Django 5.2.20 source
      output: 'django.core.exceptions.ImproperlyConfigured: settings.DATABASES is improperly configured. Please supply the ENGINE value.'
      fix: "Give DATABASES['default'] an ENGINE and NAME in the settings"

- id: python/django-migrations-conflict
  when:
    output: Conflicting migrations detected; multiple leaf nodes
  cause: Two branches each added a migration to the same app.
  fixes:
    - run: '{{ python.interpreter }} manage.py makemigrations --merge && {{ command }}'
  examples:
    - command: python manage.py migrate
      source: captured, Django 5.2
      output: 'CommandError: Conflicting migrations detected; multiple leaf nodes in the migration graph: (0002_a, 0002_b in shop).'
      fix: python manage.py makemigrations --merge && python manage.py migrate

- id: python/django-migration-missing
  when:
    output: 'Migration (?<child>\S+) dependencies reference nonexistent parent node \(''(?<app>\w+)'', ''(?<name>\w+)''\)'
  cause: The migration {{ app }}/{{ name }} is missing, and {{ child }} depends on it.
  fixes:
    - advice: Restore that file from git (or upgrade the package that has it), or correct dependencies in {{ child }}.
  examples:
    - command: python manage.py migrate
      source: captured, Django 5.2
      output: "django.db.migrations.exceptions.NodeNotFoundError: Migration shop.0002_b dependencies reference nonexistent parent node ('shop', '0001_initial')"
      fix: Restore that file from git (or upgrade the

- id: python/django-history-inconsistent
  when:
    output: 'InconsistentMigrationHistory: Migration (?<applied>\S+) is applied before its dependency (?<needed>\S+)'
  cause: The database has {{ applied }} but not {{ needed }}, as when a custom user model comes late.
  fixes:
    - advice: For a development database, back it up, recreate it and migrate again. Otherwise apply {{ needed }} by hand (sqlmigrate) and record it in django_migrations.
  examples:
    - command: python manage.py migrate
      source: documented, django 5.2.20 source
      output: "django.db.migrations.exceptions.InconsistentMigrationHistory: Migration admin.0001_initial is applied before its dependency users.0001_initial on database 'default'."
      fix: For a development database, back it up, recreate

- id: python/django-needs-makemigrations
  when:
    output:
      - 'Dependency on app with no migrations: (?<app>\w+)|App ''(?<other>\w+)'' does not have migrations'
      - '^Migrations for ''(?<checked>\w+)'':'
    if: not checked or command.has('--check')
  cause: The app {{ app or other or checked }} has model changes without migrations.
  fixes:
    - run: '{{ python.interpreter }} manage.py makemigrations {{ app or other or checked }} && {{ command }}'
  examples:
    - command: python manage.py makemigrations --check
      source: captured, Django 5.2
      output: "Migrations for 'shop':"
      fix: python manage.py makemigrations shop && python manage.py makemigrations --check
    - command: python manage.py migrate
      source: documented, Django 5.2.20 source
      output: 'ValueError: Dependency on app with no migrations: users'
      fix: python manage.py makemigrations users && python manage.py migrate

- id: python/django-schema-behind
  when:
    output:
      - '^E? *django\.db\.utils\.\w+Error: .*(?:no such column|has no column named|column \S+ (?:of relation \S+ )?does not exist|Unknown column)'
      - '^You have \d+ unapplied migration\(s\)'
    unless:
      - already in use
    if: not command.has('migrate', 'makemigrations', 'runserver')
  cause: The database is behind the models.
  fixes:
    - advice: Run manage.py {% if 'unapplied' not in output %}makemigrations, read what it writes, then run manage.py {% endif %}migrate, once you are sure which database the settings name. migrate --plan shows the steps.
  examples:
    - command: python manage.py createsuperuser
      source: captured, Django 5.2
      output: 'You have 18 unapplied migration(s). Your project may not work properly until you apply the migrations for app(s): admin, auth, contenttypes, sessions.'
      fix: Run manage.py migrate, once you are sure which database
    - command: python manage.py test
      source: captured, Django 5.2
      output: 'django.db.utils.OperationalError: no such column: shop_order.total'
      fix: 'Run manage.py makemigrations, read what it writes, then run'
  near_misses:
    - command: make run
      output: "You have 18 unapplied migration(s).\nError: That port is already in use."

- id: python/django-not-migrated
  when:
    output: 'no such table: (?<table>\w+)|relation "(?<other>\w+)" does not exist|Table ''\w+\.(?<mysql>\w+)'' doesn''t exist'
    command: 'manage\.py|django-admin'
  let:
    app: (table or other or mysql) | split('_') | first
    manage: >-
      (command.text | capture('(\\S*manage\\.py)')) or 'manage.py'
    # Any other database, or other settings, may be production's.
    is_local: >-
      table and is_file(manage | sub('manage\\.py$', 'db.sqlite3')) and not env('DJANGO_SETTINGS_MODULE')
      and not env('DATABASE_URL') and command.text is not matching('--settings|--database|\\b[A-Z_]+=')
    is_new: is_file(app ~ '/models.py') and not glob(app ~ '/migrations/0*.py')
  beats: [db/table-missing]
  cause: The table {{ table or other or mysql }} has not been created by a migration yet.
  fixes:
    - if: command.has('migrate', 'makemigrations')
      advice: 'Something queries it at import time: move that query into a function, or migrate with --skip-checks.'
    - if: is_local and is_new
      otherwise: true
      run: '{{ python.interpreter }} {{ manage }} makemigrations {{ app }} && {{ python.interpreter }} {{ manage }} migrate && {{ command }}'
    - if: is_local
      otherwise: true
      run: '{{ python.interpreter }} {{ manage }} migrate && {{ command }}'
    - otherwise: true
      advice: Run manage.py {% if is_new %}makemigrations {{ app }}, then manage.py {% endif %}migrate, once you are sure which database the settings name. migrate --plan shows the steps.
  examples:
    - &django-not-migrated
      command: python manage.py shell -c 'import seed'
      source: captured, Django 5.2
      output: |
        django.db.utils.OperationalError: no such table: shop_order
      files: { shop/models.py: '', db.sqlite3: '' }
      fix: python manage.py makemigrations shop && python manage.py migrate && python manage.py shell -c 'import seed'
    - command: python manage.py shell -c 'import seed'
      source: captured, Django 5.2
      output: |
        django.db.utils.OperationalError: no such table: shop_order
      files: { shop/models.py: '', db.sqlite3: '' }
      env: { DJANGO_SETTINGS_MODULE: shop.production }
      fix: Run manage.py makemigrations shop, then manage.py migrate
    - <<: *django-not-migrated
      command: python manage.py migrate
      fix: 'Something queries it at import time: move that query'
    - <<: *django-not-migrated
      files: { db.sqlite3: '' }
      fix: "python manage.py migrate && python manage.py shell -c 'import seed'"

- id: python/django-template-app-missing
  when:
    output: 'TemplateDoesNotExist: (?<app>rest_framework|debug_toolbar|django_filters|drf-yasg|drf_spectacular|bootstrap[45])/'
  let:
    name: app | replace('-', '_') | sub('^boot', 'crispy_boot')
  cause: That template comes from {{ name }}, which is not in INSTALLED_APPS.
  fixes:
    - advice: Add '{{ name }}' to INSTALLED_APPS, installing it first if need be.
  examples:
    - command: python manage.py test
      source: captured, Django 5.2
      output: |
        django.template.exceptions.TemplateDoesNotExist: rest_framework/api.html
      fix: Add 'rest_framework' to INSTALLED_APPS, installing it first if

- id: python/django-table-exists
  when:
    output: '^django\.db\.utils\.\w+Error: .*(?:table|relation|Table) \S+ already exists'
    if: command.has('migrate')
  cause: The table is there already, but its migration is not recorded.
  fixes:
    - advice: If the schema already matches that migration, record it with migrate --fake-initial, or migrate APP NAME --fake. Check with sqlmigrate first.
  examples:
    - command: python manage.py migrate
      source: captured, Django 5.2
      output: 'django.db.utils.OperationalError: table "shop_a" already exists'
      fix: record it with migrate --fake-initial

- id: python/django-name-unusable
  when:
    output: "CommandError: '(?<name>[^']+)' (?:is not a valid (?:project|app) name|(?<taken>conflicts with the name of an existing Python module))"
  cause: '{{ name }} cannot be the name of a new Python package.'
  fixes:
    - run: '{{ command.replace(name, name ~ ''_site'' if taken else name | sub(''\\W'', ''_'') | sub(''^(\\d)'', ''app_${1}'')) }}'
  examples:
    - command: django-admin startproject my-site
      source: captured, Django 5.2
      output: "CommandError: 'my-site' is not a valid project name. Please make sure the name is a valid identifier."
      fix: django-admin startproject my_site

- id: python/django-command-unknown
  when:
    output: '^Unknown command: ''(?<name>\w+)''(?<hint>\. Did you mean \w+\?)?\nType ''\S+ help'' for usage'
    if: not hint or second and name ~ second in hint
  let:
    second: command.text | capture(' ' ~ name ~ ' (\\w+)')
    app: dictionary('python/django-command-apps')[name]
  cause: Django has no command {{ name }} in the installed apps.
  fixes:
    - if: second and name ~ second in ['makemigrations', 'runserver', 'collectstatic', 'createsuperuser', 'startapp', 'startproject', 'showmigrations']
      run: '{{ command.drop(second).replace(name, name ~ second) }}'
    - run: "{{ command.replace(name, dictionary('python/django-command-habits')[name]) }}"
    - if: command.name == 'django-admin' and exists('manage.py')
      otherwise: true
      run: "{{ command.program('python3', 'manage.py') }}"
    - otherwise: true
      advice: Add {{ app or 'the app that provides it' }} to INSTALLED_APPS. Your own commands go in APP/management/commands/.
  examples:
    - command: python manage.py syncdb
      source: captured, Django 5.2
      output: |
        Unknown command: 'syncdb'
        Type 'manage.py help' for usage.
      fix: python manage.py migrate
    - &django-command-unknown-2
      command: python manage.py shell_plus
      source: documented, Django 5.2.20 source
      output: |
        Unknown command: 'shell_plus'
        Type 'manage.py help' for usage.
      fix: Add django_extensions to INSTALLED_APPS. Your own commands go in
    - <<: *django-command-unknown-2
      command: django-admin shell_plus
      files: { manage.py: '' }
      fix: python3 manage.py shell_plus
    - command: python manage.py make migrations
      source: captured, Django 5.2
      output: |
        Unknown command: 'make'
        Type 'manage.py help' for usage.
      fix: python manage.py makemigrations
    - command: python manage.py collect static
      source: captured, Django 5.2
      output: |
        Unknown command: 'collect'. Did you mean collectstatic?
        Type 'manage.py help' for usage.
      fix: python manage.py collectstatic

- id: python/django-address-needs-port
  when:
    output: 'CommandError: "(?<given>[^"]+)" is not a valid port number or address:port pair'
  cause: runserver takes a port, or address:port.
  fixes:
    - run: '{{ command.replace(given, (given | sub(''^https?://|/$'', '''')) if given is matching('':\\d+/?$'') and given is matching(''^http'') else given[1:] if given is matching(''^:'') else given ~ '':8000'') }}'
  examples:
    - command: python manage.py runserver 0.0.0.0
      source: captured, Django 5.2
      output: 'CommandError: "0.0.0.0" is not a valid port number or address:port pair.'
      fix: python manage.py runserver 0.0.0.0:8000

- id: python/django-static-not-collected
  when:
    output: Missing staticfiles manifest entry for '
  cause: The static files have not been collected, or that file is not among them.
  fixes:
    - run: '{{ python.interpreter }} manage.py collectstatic && {{ command }}'
  examples:
    - command: python manage.py test
      source: documented, Django 5.2.20 source
      output: "ValueError: Missing staticfiles manifest entry for 'css/site.css'"
      fix: python manage.py collectstatic && python manage.py test

- id: python/django-needs-gettext
  when:
    output: 'Can''t find (?:msguniq|msgfmt|xgettext|msgmerge)\. Make sure you have GNU gettext'
  cause: Translations need GNU gettext.
  fixes:
    - run: "{{ install('gettext') }} && {{ command }}"
  examples:
    - command: python manage.py compilemessages
      source: documented, Django 5.2.20 source
      output: "CommandError: Can't find msgfmt. Make sure you have GNU gettext tools 0.19 or newer installed."
      fix: sudo apt install gettext && python manage.py compilemessages

- id: python/settings-variable-missing
  when:
    output:
      - 'UndefinedValueError: (?<name>\w+) not found\. Declare it as envvar'
      - 'ImproperlyConfigured: Set the (?<name>\w+) environment variable'
      - '\d validation errors? for \w*(?:Settings|Config)\n(?<name>\w+)\n +[Ff]ield required'
  let:
    sample: "['.env.example', '.env.sample', '.env.template', '.env.dist'] | select('in', list('.')) | first"
    text: read('.env' if exists('.env') else sample) or ''
    has_it: text is matching('(?im)^(?:export )?' ~ name ~ '=')
    # The shell runs the file, so a value with a space, & or $( would be taken for a command.
    is_plain: >-
      text is matching('\\A(?:(?:#.*|(?:export )?\\w+=(?:[\\w./:@,+%=?-]*|\'[^\'\\n]*\'|"[^"$`\\\\\\n]*"))?(?:\\n|\\z))*\\z')
  cause: The environment variable {{ name | upper }} is not set.
  fixes:
    - if: not find_up('.env') and has_it and is_plain
      run: cp {{ sample }} .env && (set -a && . ./.env && {{ command }})
      fish: cp {{ sample }} .env && {{ command }}
      advice: Check the values in .env.
    - if: is_file('.env') and has_it and is_plain
      run: (set -a && . ./.env && {{ command }})
      fish: bash -c 'set -a && . ./.env && eval "$0"' {{ command.text }}
    - if: has_it
      otherwise: true
      advice: Export {{ name | upper }}, or have the program load it from .env{% if not exists('.env') %}, for which {{ sample }} is the model{% endif %}.
    - otherwise: true
      run: "{{ command.env(name | upper, '<value>') }}"
  examples:
    - command: python main.py
      source: captured, pydantic 2.14
      output: |
        1 validation error for Settings
        db_url
          Field required [type=missing, input_value={}, input_type=dict]
      fix: DB_URL=<value> python main.py
    - command: python main.py
      source: captured, pydantic 2.14
      output: |
        1 validation error for Settings
        db_url
          Field required [type=missing, input_value={}, input_type=dict]
      files: { .env: "# Local\nDB_URL=sqlite:///a.db\n" }
      fix: '(set -a && . ./.env && python main.py)'
    - command: python main.py
      source: captured, pydantic 2.14
      output: |
        1 validation error for Settings
        db_url
          Field required [type=missing, input_value={}, input_type=dict]
      files: { .env: "DB_URL=a&b c\n" }
      fix: Export DB_URL
    - command: python a.py
      source: documented, python-decouple 3.8 source
      output: 'decouple.UndefinedValueError: SECRET_KEY not found. Declare it as envvar or define a default value.'
      files: { .env.example: "SECRET_KEY=dev\n" }
      fix: 'cp .env.example .env && (set -a && . ./.env && python a.py)'
    - command: python a.py
      source: documented, django-environ 0.14.0 source
      output: 'django.core.exceptions.ImproperlyConfigured: Set the DATABASE_URL environment variable'
      fix: DATABASE_URL=<value> python a.py

- id: python/django-own-tests
  when:
    output:
      - 'Requested settings?(?: \w+)?, but settings are not configured|AppRegistryNotReady: '
      - 'Model class tests\.[\w.]+ doesn''t declare an explicit app_label'
      - 'Test label path \S+ does not exist'
      - 'No module named ''?(?:pytest|admin_scripts)\b|\bpytest: (?:command )?not found'
    if: labels and (in_checkout or "'admin_scripts'" in output or output is matching('File "(?:/testbed|[^"]*/django)/django/') and output is not matching('-packages/django/'))
  let:
    in_checkout: is_file('tests/runtests.py') and is_file('django/__init__.py')
    typed: command.operands | select('matching', '^tests[./]\\w|^[\\w/]+\\.py::') | reject('matching', 'runtests|^tests/\\w+\\.py$') | list
    labels: >-
      typed | map('sub', '^tests[./]|\\.py\\b|/$', '') | map('sub', '/|::', '.') | list
  rank: root
  cause: Django's own tests are run by tests/runtests.py, with dotted names that start inside tests/.
  fixes:
    - if: "'runtests.py' in command.text"
      run: '{{ command.replace(typed | only, labels) }}'
    - if: "'runtests.py' not in command.text"
      run: PYTHONPATH=. {{ python.interpreter }} tests/runtests.py {{ labels }}
  examples:
    - command: python -m unittest tests.basic.tests
      source: captured, Django 4.2
      output: 'django.core.exceptions.ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
      files: { tests/runtests.py: '', django/__init__.py: '' }
      fix: PYTHONPATH=. python tests/runtests.py basic.tests
    - command: PYTHONPATH=. python tests/runtests.py tests.basic.tests --parallel 1
      source: captured, Django 4.2
      output: 'RuntimeError: Model class tests.basic.models.Article doesn''t declare an explicit app_label and isn''t in an application in INSTALLED_APPS.'
      files: { tests/runtests.py: '', django/__init__.py: '' }
      fix: PYTHONPATH=. python tests/runtests.py basic.tests --parallel 1
    - command: PYTHONPATH=. python tests/runtests.py basic/tests.py::ModelTest --parallel 1
      source: captured, Django 4.2
      output: 'RuntimeError: Test label path basic/tests.py::ModelTest does not exist'
      files: { tests/runtests.py: '', django/__init__.py: '' }
      fix: PYTHONPATH=. python tests/runtests.py basic.tests.ModelTest --parallel 1
    - command: python -m unittest tests.user_commands.tests
      source: captured, Django 4.2
      output: 'ModuleNotFoundError: No module named ''admin_scripts'''
      files: { tests/runtests.py: '', django/__init__.py: '' }
      fix: PYTHONPATH=. python tests/runtests.py user_commands.tests
    - command: python -m pytest -q tests/basic/tests.py::ModelTest
      source: captured, Django 4.2
      output: 'django.core.exceptions.ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
      files: { tests/runtests.py: '', django/__init__.py: '' }
      fix: PYTHONPATH=. python tests/runtests.py basic.tests.ModelTest
  near_misses:
    - command: python -m unittest tests.basic.tests
      output: 'django.core.exceptions.ImproperlyConfigured: Requested setting INSTALLED_APPS, but settings are not configured. You must either define the environment variable DJANGO_SETTINGS_MODULE or call settings.configure() before accessing settings.'
      files: { manage.py: '' }

- id: python/django-destination-missing
  when:
    output: 'CommandError: Destination directory ''(?<folder>[^'']+)'' does not exist, please create it first'
  cause: Django makes the folder only when none is named.
  fixes:
    - run: mkdir -p {{ path(relative(folder)) }} && {{ command }}
  examples:
    - command: django-admin startproject s web
      source: captured, Django 5.2
      output: 'CommandError: Destination directory ''/home/dev/app/web'' does not exist, please create it first.'
      fix: mkdir -p web && django-admin startproject s web
