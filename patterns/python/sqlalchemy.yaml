# SQLAlchemy and Alembic.

- id: python/alembic-no-config
  when:
    output: 'No ''script_location'' key found in configuration|No config file ''\S+'' found'
  let:
    found: (find_down('alembic.ini') | only) or find_up('alembic.ini')
  cause: There is no alembic.ini in this folder.
  fixes:
    - if: >-
        found is matching('(?:migrations|alembic)/alembic\\.ini$')
      run: "{{ command.insert('-c', path(found)) }}"
    - if: found
      otherwise: true
      run: cd {{ path(relative(found | dirname)) }} && {{ command }}
  examples:
    - &alembic-no-config
      command: alembic upgrade head
      source: captured, Alembic 1.20
      output: "FAILED: No 'script_location' key found in configuration."
      files: { api/alembic.ini: '' }
      fix: cd api && alembic upgrade head
    - <<: *alembic-no-config
      files: { migrations/alembic.ini: '' }
      fix: alembic -c migrations/alembic.ini upgrade head

- id: python/alembic-not-initialised
  when:
    output: 'Path doesn''t exist: ''?\S+?''?\.\s+Please use the ''init'' command'
  cause: The migrations folder is not here.
  fixes:
    - if: command.name == 'flask'
      run: flask db init && {{ command }}
  examples:
    - command: flask db migrate
      source: captured, Flask-Migrate 4.1
      output: |
        Error: Path doesn't exist: migrations.  Please use the 'init' command to create a new scripts folder.
      fix: flask db init && flask db migrate

- id: python/alembic-database-behind
  when:
    output: '(?:FAILED|Error): Target database is not up to date'
  cause: The database lacks earlier migrations, which must be applied first.
  fixes:
    - advice: Run {{ 'flask db upgrade' if command.name == 'flask' else 'alembic upgrade head' }} first, once you are sure which database it is set to change.
  examples:
    - command: alembic revision --autogenerate
      source: captured, Alembic 1.20
      output: 'FAILED: Target database is not up to date.'
      fix: Run alembic upgrade head first

- id: python/alembic-multiple-heads
  when:
    output: Multiple head revisions are present|Multiple heads are present|The script directory has multiple heads
  cause: Two branches each added a migration.
  fixes:
    - if: command.text is not matching(' (?:-[cndA]|--(?:config|name|directory|app))\\b')
      run: "{{ command.with_args('db', 'merge', 'heads', '-m', 'merge') if command.name == 'flask' else command.with_args('merge', 'heads', '-m', 'merge') if command.name == 'alembic' }} && {{ command }}"
    - otherwise: true
      advice: Join them with alembic merge heads.
  examples:
    - &alembic-multiple-heads
      command: alembic upgrade head
      source: captured, Alembic 1.20
      output: "FAILED: Multiple head revisions are present for given argument 'head'; please specify a specific target revision, '<branchname>@head' to narrow to a specific head, or 'heads' for all heads"
      fix: alembic merge heads -m merge && alembic upgrade head
    - <<: *alembic-multiple-heads
      command: ./deploy.sh
      fix: Join them with alembic merge heads.

- id: python/alembic-revision-unknown
  when:
    output: Can't locate revision identified by '(?<revision>[^']+)'
  cause: No migration file has the revision {{ revision }}.
  fixes:
    - advice: 'Restore it from the branch that added it. If it is gone for good, point alembic_version at the revision that matches the schema: alembic stamp --purge REVISION.'
  examples:
    - command: alembic upgrade head
      source: captured, Alembic 1.20
      output: "FAILED: Can't locate revision identified by 'a'"
      fix: Restore it from the branch that added it.

- id: python/alembic-needs-revision
  when:
    output: 'alembic upgrade: error: the following arguments are required: revision'
  cause: alembic upgrade needs a target.
  fixes:
    - run: "{{ command.append('head') }}"
  examples:
    - command: alembic upgrade
      source: captured, Alembic 1.20
      output: 'alembic upgrade: error: the following arguments are required: revision'
      fix: alembic upgrade head

- id: python/alembic-sqlite-alter
  when:
    output: No support for ALTER of constraints in SQLite dialect
  cause: SQLite cannot alter constraints in place.
  fixes:
    - advice: Use op.batch_alter_table in the migration, and set render_as_batch=True in env.py.
  examples:
    - command: alembic upgrade head
      source: documented, alembic 1.20.1 source
      output: 'NotImplementedError: No support for ALTER of constraints in SQLite dialect.'
      fix: Use op.batch_alter_table in the migration, and set render_as_batch=True

- id: python/alembic-no-metadata
  when:
    output: does not provide a MetaData object
  cause: env.py does not tell Alembic about the models.
  fixes:
    - advice: In env.py, import the models and set target_metadata = Base.metadata.
  examples:
    - command: alembic revision --autogenerate
      source: captured, Alembic 1.20
      output: "FAILED: Can't proceed with --autogenerate option; environment script /home/dev/app/al/env.py does not provide a MetaData object or sequence of objects to the context."
      fix: In env.py, import the models and set target_metadata

- id: python/sqlalchemy-dialect-unknown
  when:
    output: 'Can''t load plugin: sqlalchemy\.dialects:(?<name>[\w.]+)'
  cause: SQLAlchemy has no dialect {{ name }}.
  fixes:
    - if: >-
        name is matching('^postgres(?:\\.|$)')
      advice: Start the database URL with postgresql:// instead of postgres://.
    - if: name == 'driver'
      advice: Replace the placeholder sqlalchemy.url in alembic.ini with your database's URL.
  examples:
    - command: alembic upgrade head
      source: captured, SQLAlchemy 2.1
      output: "sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:driver"
      fix: Replace the placeholder sqlalchemy.url in alembic.ini with your
    - command: python a.py
      source: captured, SQLAlchemy 2.1
      output: "sqlalchemy.exc.NoSuchModuleError: Can't load plugin: sqlalchemy.dialects:postgres"
      fix: 'Start the database URL with postgresql:// instead of postgres://.'

- id: python/sqlalchemy-url-invalid
  when:
    output: Could not parse (?:SQLAlchemy|rfc1738) URL from|Expected string or URL object, got None
  cause: The database URL is empty or malformed.
  fixes:
    - advice: Set DATABASE_URL (or sqlalchemy.url) to dialect://user:password@host/name, without quotes, and check that .env is loaded.
  examples:
    - command: python app.py
      source: captured, SQLAlchemy 2.1
      output: Expected string or URL object, got None
      fix: Set DATABASE_URL (or sqlalchemy.url) to dialect://user:password@host/name, without quotes,

- id: python/sqlalchemy-needs-async-driver
  when:
    output: The asyncio extension requires an async driver to be used
  cause: An async engine needs an async driver in its URL.
  fixes:
    - advice: Use postgresql+asyncpg://, sqlite+aiosqlite:// or mysql+aiomysql://, and install that driver.
  examples:
    - command: python app.py
      source: documented, SQLAlchemy 2.1.10 source
      output: "sqlalchemy.exc.InvalidRequestError: The asyncio extension requires an async driver to be used. The loaded 'psycopg2' is not async."
      fix: Use postgresql+asyncpg://, sqlite+aiosqlite:// or mysql+aiomysql://, and install that
