- id: db/flyway-checksum
  when:
    output:
      - Migration checksum mismatch for migration (?:version )?(?<version>\S+)
      - 'Detected applied migration not resolved locally: (?<version>[\w.]*\w)'
  cause: Migration {{ version }} was changed or removed after it was applied.
  fixes:
    - advice: Restore that file and put the change in a new migration. If the edit was meant, run flyway repair to accept it.
  examples:
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: Migration checksum mismatch for migration version 2
      fix: Restore that file and put the change in a
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: 'Detected applied migration not resolved locally: 2.'
      fix: Restore that file and put the change

- id: db/flyway-failed-migration
  when:
    output:
      - Detected failed migration to version (?<version>[\d.]+)
      - contains a failed migration to version (?<version>[\d.]+)
  cause: Migration {{ version }} failed earlier and is still recorded.
  fixes:
    - advice: Undo what it half applied, mend the script, run flyway repair, then migrate again.
  examples:
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: |
        Detected failed migration to version 3 (add orders)
      fix: run flyway repair
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: 'ERROR: Schema `shop` contains a failed migration to version 3 !'
      fix: Undo what it half applied

- id: db/flyway-needs-baseline
  when:
    output: Found non-empty schema\(s\) [^\n]*(?:but no|without) (?:schema history|metadata) table
  cause: The schema has tables but no Flyway history.
  fixes:
    - advice: If this is the right database, run flyway baseline once (spring.flyway.baseline-on-migrate=true). Migrations up to -baselineVersion are then skipped.
  examples:
    - command: flyway migrate
      source: documented, flyway/flyway#3318
      output: |
        Caused by: org.flywaydb.core.api.FlywayException: Found non-empty schema(s) "public" but no schema history table.
      fix: run flyway baseline once

- id: db/flyway-out-of-order
  when:
    output: 'Detected resolved migration not applied to database: (?<version>[\d.]*\d)'
  cause: Migration {{ version }} is older than ones already applied.
  fixes:
    - advice: Give it a later version number, or migrate once with -outOfOrder=true (spring.flyway.out-of-order).
  examples:
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: |
        Detected resolved migration not applied to database: 2.1
      fix: Give it a later version number, or migrate once

- id: db/flyway-duplicate-version
  when:
    output: Found more than one migration with version (?<version>\S+)
  cause: Two migrations have the version {{ version }}.
  fixes:
    - advice: Rename the newer one to the next free version, and clean the build folder, which may hold an old copy.
  examples:
    - command: flyway migrate
      source: documented, Flyway 13.0.0 source
      output: |
        Found more than one migration with version 4
      fix: Rename the newer one to the next free version

- id: db/flyway-database-module
  when:
    output: '(?:FlywayException|ERROR): (?:Unsupported Database: |No (?:Flyway )?database (?:plugin )?found to handle jdbc:)(?<kind>\w+)'
  cause: Flyway's support for {{ kind }} is a separate module.
  fixes:
    - advice: Add the dependency org.flywaydb:{{ 'flyway-mysql' if kind | lower in ['mysql', 'mariadb'] else 'flyway-database-' ~ kind | lower }}, in the same version as flyway-core.
  examples:
    - command: ./mvnw spring-boot:run
      source: documented, flyway/flyway#3909
      output: |
        Caused by: org.flywaydb.core.api.FlywayException: Unsupported Database: PostgreSQL 16.3
      fix: Add the dependency org.flywaydb:flyway-database-postgresql, in the same version as

- id: db/liquibase-locked
  when:
    output: Could not acquire change log lock
  cause: Another Liquibase run holds the lock, or an interrupted one left it behind.
  fixes:
    - run: "{{ command.replace('update', 'list-locks') }}"
      if: command.name == 'liquibase'
      advice: If that run has ended, use release-locks.
    - advice: Wait if a migration is running; liquibase list-locks shows whose it is. If none is, run liquibase release-locks with the same connection options.
      otherwise: true
  examples:
    - &liquibase-locked
      command: liquibase update
      source: captured, Liquibase 4.28
      output: 'Unexpected error running Liquibase: Could not acquire change log lock.  Currently locked by build-1'
      fix: liquibase list-locks
    - { <<: *liquibase-locked, command: ./migrate.sh, fix: Wait if a migration is running }

- id: db/liquibase-checksum
  when:
    output: \d+ change ?sets check ?sum
  cause: A changeset was edited after it ran.
  fixes:
    - advice: Revert the edit and add a new changeset. If it was meant, add validCheckSum to it or run liquibase clear-checksums.
  examples:
    - command: liquibase update
      source: captured, Liquibase 4.28
      output: |
        Unexpected error running Liquibase: Validation Failed:
             1 changesets check sum
      fix: Revert the edit and add a new changeset. If

- id: db/knex-locked
  when:
    output: Migration table is already locked
  cause: Another Knex migration holds the lock, or an interrupted one left it behind.
  fixes:
    - advice: Wait if a migration is running. If none is, run knex migrate:unlock with the same --env and --knexfile.
  examples:
    - command: npx knex migrate:latest
      source: documented, knex 3.3.0 source
      output: 'Can''t take lock to run migrations: Migration table is already locked'
      fix: run knex migrate:unlock

- id: db/knex-missing-files
  when:
    output: 'The migration directory is corrupt, the following files are missing: (?<files>.+)'
  cause: The database records migrations whose files are gone.
  fixes:
    - advice: Restore {{ files | split(',') | first }} (it may be on another branch), or delete its row from knex_migrations.
  examples:
    - command: npx knex migrate:latest
      source: documented, knex 3.3.0 source
      output: 'Error: The migration directory is corrupt, the following files are missing: 20240101_users.js'
      fix: Restore 20240101_users.js (it may be on another branch), or

- id: db/knex-no-config
  when:
    output:
      - Required configuration option 'client' is missing
      - No configuration file found and no commandline connection parameters passed
  cause: Knex found no configuration for this environment.
  fixes:
    - run: '{{ command.option(''--knexfile'', find_down(''knexfile.*'') | only) }}'
      if: command.name == 'knex' and not glob('knexfile.*')
    - advice: Check that the knexfile has an entry for the current NODE_ENV, with a client; choose them with --env and --knexfile.
  examples:
    - command: npx knex migrate:latest
      source: documented, knex 3.3.0 source
      output: 'Error: knex: Required configuration option ''client'' is missing.'
      fix: Check that the knexfile has an entry for the
    - command: npx knex migrate:latest
      source: captured, knex 3.3
      output: 'Error: No configuration file found and no commandline connection parameters passed'
      files: { db/knexfile.js: '' }
      fix: npx knex migrate:latest --knexfile db/knexfile.js

- id: db/knex-pool-timeout
  when:
    output: 'Knex: Timeout acquiring a connection\. The pool is probably full'
  rank: general
  cause: Knex got no database connection in time.
  fixes:
    - advice: Check that the database host is reachable, that every transaction is committed or rolled back, and that pg is 8.0.3 or later.
  examples:
    - command: npx knex migrate:latest
      source: documented, knex 3.3.0 source
      output: 'KnexTimeoutError: Knex: Timeout acquiring a connection. The pool is probably full. Are you missing a .transacting(trx) call?'
      fix: Check that the database host is reachable, that every

- id: db/node-driver-missing
  when:
    output:
      - Please install (?<name>[\w-]+) package manually
      - package has not been found installed\. [^\n]*npm install (?<name>[\w@/-]+)
      - 'Knex: run\s+\$ npm install (?<name>[\w-]+) --save'
  rank: root
  cause: The database driver {{ name }} is not installed.
  fixes:
    - run: '{{ node.install(name) }} && {{ command }}'
  examples:
    - command: npx sequelize-cli db:migrate
      source: captured, sequelize-cli 6.6
      output: 'ERROR: Please install mysql2 package manually'
      fix: npm install mysql2 && npx sequelize-cli db:migrate
    - command: npm start
      source: documented, TypeORM 1.1.4 source
      output: 'DriverPackageNotInstalledError: Postgres package has not been found installed. Please run "npm install pg".'
      fix: npm install pg && npm start
    - command: npx knex migrate:latest
      source: documented, knex 3.3.0 source
      output: |
        Knex: run
        $ npm install mysql2 --save
      fix: npm install mysql2 && npx knex migrate:latest

- id: db/sequelize-no-dialect
  when:
    output: Dialect needs to be explicitly supplied as of v4
  cause: Sequelize has no dialect for this environment.
  fixes:
    - advice: Set dialect in the config entry for the current NODE_ENV. If it comes from a variable, load .env in the config file.
  examples:
    - command: npx sequelize-cli db:migrate
      source: documented, sequelize 6.37.8 source
      output: 'ERROR: Dialect needs to be explicitly supplied as of v4.0.0'
      fix: Set dialect in the config entry for the current

- id: db/sequelize-no-config
  when:
    output: Cannot find "[^"]*config\.js(?:on)?"\. Have you run "sequelize init"
  cause: sequelize-cli found no config file here.
  fixes:
    - run: '{{ command.option(''--config'', find_down(''config/config.js*'') | only) }}'
    - advice: Run it from the project's root, pass --config PATH or set it in .sequelizerc; a new project needs sequelize init.
  examples:
    - &sequelize-no-config
      command: npx sequelize-cli db:migrate
      source: documented, sequelize-cli 6.6.5 source
      output: 'ERROR: Cannot find "/home/dev/app/config/config.json". Have you run "sequelize init"?'
      fix: Run it from the project's root, pass --config PATH
    - <<: *sequelize-no-config
      files: { api/config/config.json: '' }
      fix: npx sequelize-cli db:migrate --config api/config/config.json

- id: db/typeorm-data-source
  when:
    output: 'Missing required argument: dataSource'
  cause: TypeORM 0.3 needs the data source file named.
  fixes:
    - run: '{{ command.append(''-d'', (find_down(''data-source.*'') | only) or ''<data-source-file>'') }}'
  examples:
    - command: npx typeorm migration:run
      source: captured, TypeORM 0.3
      output: 'Missing required argument: dataSource'
      fix: npx typeorm migration:run -d <data-source-file>

- id: db/migrate-dirty
  when:
    output: Dirty database version (?<version>\d+)\. Fix and force version
  cause: Migration {{ version }} failed part-way and left the database marked dirty.
  fixes:
    - advice: Undo what it half applied, run migrate force with the last good version (the one before {{ version }}), then migrate up again.
  examples:
    - command: migrate -path db -database "$DATABASE_URL" up
      source: documented, golang-migrate/migrate#337
      output: 'error: Dirty database version 3. Fix and force version.'
      fix: Undo what it half applied, run migrate force with

- id: db/sqlx-migration-changed
  when:
    output: migration (?<version>\d+) was previously applied but (?:has been modified|is missing)
  cause: Migration {{ version }} was changed or removed after it was applied.
  fixes:
    - advice: Restore that file from git and put the change in a new migration. On a throwaway database, sqlx database reset starts over.
  examples:
    - command: sqlx migrate run
      source: documented, sqlx 0.8 source
      output: 'error: migration 20240101120000 was previously applied but has been modified'
      fix: Restore that file from git and put the change

- id: db/diesel-no-migrations
  when:
    output: Unable to find migrations directory in
  cause: Diesel has not been set up in this project.
  fixes:
    - advice: Run it from the project's folder. In a new project, diesel setup makes migrations/ and the database that DATABASE_URL names.
  examples:
    - command: diesel migration run
      source: documented, diesel_migrations 2.4 source
      output: |
        Unable to find migrations directory in "/home/dev/app" or any parent directories.
      fix: diesel setup makes migrations/

- id: db/table-missing
  when:
    output:
      - (?:[Ee]rror|ERROR|Exception|UndefinedTable|pq)[^\n]*relation \\?"(?<table>[\w.]+)\\?" does not exist
      - (?:1146|ER_NO_SUCH_TABLE|Error|Exception)[^\n]*Table '(?<table>[\w.-]+)' doesn't exist
      - '(?:[Ee]rror|Exception)[^\n]*no such table: (?<table>[\w.]+)'
    unless:
      - 'column \\?"\w+\\?" of relation'
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
    if: command.name not in ['psql', 'mysql', 'mariadb', 'sqlite3'] and command.text is not matching('migrat|upgrade')
  let:
    migrate: >-
      'php artisan migrate' if exists('artisan') or output is matching('Illuminate|\\(Connection: \\w+, ')
      else 'bin/rails db:migrate' if 'ActiveRecord::' in output else 'manage.py migrate' if 'django.db' in output
      else 'alembic upgrade head' if exists('alembic.ini') else 'npx knex migrate:latest' if glob('knexfile.*')
      else 'npx sequelize-cli db:migrate' if 'Sequelize' in output else 'npx drizzle-kit migrate' if glob('drizzle.config.*')
      else 'sqlx migrate run' if 'error returned from database' in output
  rank: general
  cause: The table {{ table }} is missing; the migrations may not have been run.
  fixes:
    - run: "{{ migrate | split(' ') }} && {{ command }}"
      if: migrate and 'no such table' in output and 'manage.py' not in migrate and command.text is not matching('test|spec')
    - advice: Run {{ migrate }}, once you are sure which database it is set to change.
      if: migrate
      otherwise: true
  examples:
    - command: node app.js
      source: captured, node-postgres 8.23
      output: 'error: relation "users" does not exist'
      files: {knexfile.js: ''}
      fix: Run npx knex migrate:latest, once
    - command: python app.py
      source: captured, Python 3.11
      output: 'sqlite3.OperationalError: no such table: users'
      files: { alembic.ini: '' }
      fix: alembic upgrade head && python app.py
    - command: python app.py
      source: captured, PyMySQL 1.2
      output: 'pymysql.err.ProgrammingError: (1146, "Table ''shop.users'' doesn''t exist")'
      files: { alembic.ini: '' }
      fix: Run alembic upgrade head, once
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after Error: no such table: users'
    - { command: node seed.js, output: 'error: column "total" of relation "carts" does not exist' }
    - command: python app.py
      source: captured, PyMySQL 1.2
      output: 'pymysql.err.ProgrammingError: (1146, "Table ''shop.users'' doesn''t exist")'

- id: db/sqlserver-untrusted-certificate
  when:
    output: '(?:provider: (?:SSL|TCP) Provider|ODBC Driver 18 for SQL Server)[^\n]*(?:certificate chain was issued by an authority that is not trusted|certificate verify failed)'
  cause: Newer SQL Server drivers verify the certificate, and this one is self-signed.
  fixes:
    - advice: Install a trusted certificate on the server. For local development, add TrustServerCertificate=True to the connection string (-C for sqlcmd).
  examples:
    - command: sqlcmd -S localhost -U sa
      source: documented, kristijanhusak/vim-dadbod-ui#146
      output: 'Sqlcmd: Error: Microsoft ODBC Driver 18 for SQL Server : SSL Provider: [error:0A000086:SSL routines::certificate verify failed:self-signed certificate].'
      fix: Install a trusted certificate on the server. For local

- id: db/odbc-driver-missing
  when:
    output: 'Can''t open lib ''(?<driver>ODBC Driver (?<version>\d+) for SQL Server)'' : file not found'
  cause: '{{ driver }} is not installed.'
  fixes:
    - advice: Install msodbcsql{{ version }} from Microsoft's repository, or name a driver that odbcinst -q -d lists.
  examples:
    - command: python app.py
      source: captured, pyodbc 5.5
      output: 'pyodbc.Error: (''01000'', "[01000] [unixODBC][Driver Manager]Can''t open lib ''ODBC Driver 17 for SQL Server'' : file not found (0) (SQLDriverConnect)")'
      fix: Install msodbcsql17 from Microsoft's repository, or name a driver
