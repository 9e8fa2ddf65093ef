- id: db/postgres-schema-denied
  when:
    output: permission denied for schema (?<schema>\w+)
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: The role may not use or create objects in the schema {{ schema }}.
  fixes:
    - run: sudo -u postgres psql -d <database> -c 'GRANT USAGE, CREATE ON SCHEMA {{ schema }} TO <role>' && {{ command }}
  examples:
    - command: psql -U app shop -c "create table a(i int)"
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  permission denied for schema public'
      fix: sudo -u postgres psql -d <database> -c 'GRANT USAGE, CREATE ON SCHEMA public TO <role>' && psql -U app shop -c "create table a(i int)"
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after permission denied for schema public'

- id: db/postgres-object-denied
  when:
    output: permission denied for (?<kind>table|relation|sequence|view|database) "?(?<name>\w+)
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: The role has no privileges on the {{ kind }} {{ name }}.
  fixes:
    - advice: 'As its owner or a superuser, run: GRANT ALL ON {{ kind | upper if kind in [''sequence'', ''database''] else ''TABLE'' }} {{ name }} TO <role>; (or only the privileges needed).'
  examples:
    - command: psql -U app shop -c "select * from a"
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  permission denied for table a'
      fix: 'As its owner or a superuser, run: GRANT ALL'

- id: db/postgres-createdb-denied
  when:
    output: permission denied to create (?<what>database|role)
  cause: The role lacks the right to create a {{ what }}.
  fixes:
    - run: sudo -u postgres psql -c 'ALTER ROLE <role> {{ 'CREATEDB' if what == 'database' else 'CREATEROLE' }}' && {{ command }}
  examples:
    - command: createdb -U app x
      source: captured, PostgreSQL 15.18
      output: 'createdb: error: database creation failed: ERROR:  permission denied to create database'
      fix: sudo -u postgres psql -c 'ALTER ROLE <role> CREATEDB' && createdb -U app x

- id: db/postgres-extension-denied
  when:
    output: permission denied to create extension "(?<name>[\w-]+)"
  cause: Only a superuser may create the extension {{ name }}.
  fixes:
    - run: sudo -u postgres psql -d <database> -c 'CREATE EXTENSION IF NOT EXISTS "{{ name }}"' && {{ command }}
  examples:
    - command: psql -U app shop -c "create extension file_fdw"
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  permission denied to create extension "file_fdw"'
      fix: sudo -u postgres psql -d <database> -c 'CREATE EXTENSION IF NOT EXISTS "file_fdw"' && psql -U app shop -c "create extension file_fdw"

- id: db/postgres-not-owner
  when:
    output: must be owner of (?<kind>table|relation|database|schema|extension|sequence|function|view) (?<name>\w+)
  cause: Another role owns the {{ kind }} {{ name }}.
  fixes:
    - run: '{{ command.insert(''--no-owner'', ''--no-comments'') }}'
      if: command.name == 'pg_restore' and command.has('-c', '--clean', '-1', '--single-transaction')
    - advice: Restore with --no-owner --no-comments, into an empty database, since a second run can load the rows twice.
      if: command.name == 'pg_restore'
      otherwise: true
    - advice: 'Connect as the owner, or as a superuser run: ALTER {{ ''TABLE'' if kind == ''relation'' else kind | upper }} {{ name }} OWNER TO <role>;'
      if: kind != 'extension'
  examples:
    - &postgres-not-owner
      command: psql -f migrate.sql
      source: captured, PostgreSQL 17
      output: |
        psql:migrate.sql:1: ERROR:  must be owner of table orders
      fix: Connect as the owner, or as a superuser run
    - <<: *postgres-not-owner
      command: pg_restore -1 -d shop shop.dump
      fix: pg_restore --no-owner --no-comments -1 -d shop shop.dump
    - { <<: *postgres-not-owner, command: pg_restore -d shop shop.dump, fix: Restore with --no-owner --no-comments }

- id: db/postgres-extension-missing
  when:
    output:
      - extension "(?<name>[\w-]+)" is not available
      - (?i:c)ould not open extension control file "[^"]*/(?<name>[\w-]+)\.control"
  let:
    major: output | capture('/usr/share/postgresql/(\\d+)/')
    part: dictionary('db/postgres-extension-packages')[name]
  cause: The extension {{ name }} is not installed on the database server.
  fixes:
    - run: '{{ install(apt=''postgresql-'' ~ major ~ ''-'' ~ part) }} && {{ command }}'
      advice: Only if the server runs on this machine.
      if: major and part
    - advice: Install the {{ name }} package for the server's PostgreSQL version (postgresql-contrib has the standard ones), or use a Docker image that includes it.
  examples:
    - command: psql shop -c "create extension postgis"
      source: captured, PostgreSQL 15.18
      output: |
        ERROR:  extension "postgis" is not available
        DETAIL:  Could not open extension control file "/usr/share/postgresql/15/extension/postgis.control": No such file or directory.
      fix: sudo apt install postgresql-15-postgis-3 && psql shop -c "create extension postgis"
      later_fixes: [Install the postgis package for the server's]

- id: db/postgres-extension-not-enabled
  when:
    output:
      - function (?:\w+\.)?(?<name>uuid_generate_v[14]|gen_random_uuid|gen_salt|digest|similarity|unaccent)\([^)\n]*\) does not exist
      - (?:type|operator class) "(?:public\.)?(?<name>vector|geometry|geography|citext|hstore|ltree|gin_trgm_ops)" does not exist
  let:
    ext: dictionary('db/postgres-extensions')[name] or name
  cause: '{{ name }} comes from an extension that this database has not enabled.'
  fixes:
    - run: '{{ command.insert(''-c'', ''CREATE EXTENSION IF NOT EXISTS "'' ~ ext ~ ''"'') }}'
      if: command.name == 'psql' and command.args | select('eq', '-c') | list | length == 1 and not command.has('-f', '--file')
    - advice: 'Run this in the database first, or in a migration: CREATE EXTENSION IF NOT EXISTS "{{ ext }}";'
      otherwise: true
  examples:
    - command: psql shop -c "select uuid_generate_v4()"
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  function uuid_generate_v4() does not exist'
      fix: psql -c 'CREATE EXTENSION IF NOT EXISTS "uuid-ossp"' shop -c "select uuid_generate_v4()"
    - command: psql shop -f schema.sql
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  type "vector" does not exist'
      fix: Run this in the database first

- id: db/postgres-database-in-use
  when:
    output: database "(?<db>[^"]+)" is being accessed by other users
  cause: Other sessions are connected to {{ db }}.
  fixes:
    - advice: Stop the app or client that is connected; pg_stat_activity lists them. {{ 'dropdb --force' if command.name == 'dropdb' else 'pg_terminate_backend(pid)' }} cuts them off, with any work that is under way.
  examples:
    - command: dropdb shop
      source: captured, PostgreSQL 15.18
      output: 'dropdb: error: database removal failed: ERROR:  database "shop" is being accessed by other users'
      fix: dropdb --force cuts them off

- id: db/postgres-role-has-objects
  when:
    output: role "(?<role>[^"]+)" cannot be dropped because some objects depend on it
  cause: '{{ role }} still owns objects or holds privileges.'
  fixes:
    - advice: 'In each database run: REASSIGN OWNED BY {{ role }} TO postgres; DROP OWNED BY {{ role }}; then drop the role.'
  examples:
    - command: dropuser app
      source: documented, PostgreSQL 15.20 source
      output: 'dropuser: error: removal of role "app" failed: ERROR:  role "app" cannot be dropped because some objects depend on it'
      fix: 'In each database run: REASSIGN OWNED BY app TO'

- id: db/postgres-collation-changed
  when:
    output: (?:template )?database "(?<db>[^"]+)" has a collation version mismatch
    also:
      - ERROR:\s+template database
  cause: The system's collation library changed since {{ db }} was made.
  fixes:
    - if: db == 'template1' and not command.value('-h', '--host') and not env('PGHOST')
      run: sudo -u postgres psql -d {{ db }} -c 'REINDEX DATABASE "{{ db }}"' -c 'ALTER DATABASE "{{ db }}" REFRESH COLLATION VERSION' && {{ command }}
    - advice: 'As a superuser in {{ db }}, run: REINDEX DATABASE "{{ db }}"; ALTER DATABASE "{{ db }}" REFRESH COLLATION VERSION; The first blocks writes.'
      otherwise: true
  examples:
    - &postgres-collation-changed
      command: createdb shop
      source: documented, PostgreSQL 15.20 source
      output: 'createdb: error: database creation failed: ERROR:  template database "template1" has a collation version mismatch'
      fix: sudo -u postgres psql -d template1 -c 'REINDEX DATABASE "template1"' -c 'ALTER DATABASE "template1" REFRESH COLLATION VERSION' && createdb shop
    - { <<: *postgres-collation-changed, command: createdb -h db.example.com shop, fix: As a superuser in template1 }

- id: db/postgres-template-encoding
  when:
    output: new (?:encoding|collation|LC_CTYPE) \([^)]+\) is incompatible with the \w+ of the template database
  cause: template1 has another encoding or locale than the one asked for.
  fixes:
    - run: '{{ command.insert(''-T'', ''template0'') }}'
      if: command.name == 'createdb'
    - advice: 'Create the database from template0: add TEMPLATE template0, or template: template0 in database.yml.'
      otherwise: true
  examples:
    - &postgres-template-encoding
      command: createdb -E UTF8 shop
      source: documented, PostgreSQL 15.20 source
      output: 'createdb: error: database creation failed: ERROR:  new encoding (UTF8) is incompatible with the encoding of the template database (SQL_ASCII)'
      fix: createdb -T template0 -E UTF8 shop
    - { <<: *postgres-template-encoding, command: ./setup.sh, fix: Create the database from template0 }

- id: db/postgres-mysql-habit
  when:
    output: unrecognized configuration parameter "(?<what>databases|tables)"
  cause: PostgreSQL has no SHOW {{ what | upper }}.
  fixes:
    - run: '{{ command.option(''-c'', ''\\l'' if what == ''databases'' else ''\\dt'') }}'
      if: command.has('-c')
    - advice: In psql, \l lists databases and \dt lists tables.
      otherwise: true
  examples:
    - &postgres-mysql-habit
      command: psql shop -c "show databases"
      source: captured, PostgreSQL 15.18
      output: 'ERROR:  unrecognized configuration parameter "databases"'
      fix: psql shop -c '\l'
    - { <<: *postgres-mysql-habit, command: psql shop -f list.sql, fix: 'In psql, \l lists databases and \dt lists tables' }

- id: db/postgres-pooler-prepared
  when:
    output: prepared statement \\?"(?:s\d+|__asyncpg_stmt_\w+|S_\d+|a\d+)\\?" (?:already exists|does not exist)
  cause: A transaction pooler such as PgBouncer does not keep prepared statements.
  fixes:
    - advice: Turn prepared statements off (pgbouncer=true in Prisma's URL, statement_cache_size=0 in asyncpg), and run migrations on a direct connection.
  examples:
    - command: npx prisma db push
      source: documented, prisma/orm#6480
      output: |
        Error querying the database: db error: ERROR: prepared statement "s0" already exists
      fix: Turn prepared statements off (pgbouncer=true in Prisma's URL, statement_cache_size=0

- id: db/postgres-name-unknown
  when:
    output: '^ERROR:  (?<kind>column|relation) "?(?<name>[\w.]+)"? (?:of relation "\w+" )?does not exist\nLINE \d+: (?<line>.*)'
    command: '\bpsql\b'
  let:
    sql: command.value('-c', '--command') or command.args | select('matching', '(?i)^\\s*(?:select|insert|update|with) ') | first
    word: name | split('.') | last
    spelt: line | capture('(?i)(?:^|[^"\\w])(' ~ word ~ ')\\b')
    hint: output | capture('Perhaps you meant to reference the column "(?:\\w+\\.)?(\\w+)"')
    meant: hint if hint and hint | lower == hint else '"' ~ (hint or spelt) ~ '"' if hint or kind == 'relation' and spelt and spelt != word
    only_reads: sql is matching('(?i)^\\s*select [^;]*;?\\s*$') and command.text is not matching('psql(?s:.*)&&')
  rank: general
  cause: The database has no {{ kind }} {{ name }}{% if spelt and spelt != word %}; a name without double quotes is read in lower case{% endif %}.
  fixes:
    - if: only_reads and meant and spelt
      run: "{{ command.replace(sql, sql | sub('\\\\b' ~ spelt ~ '\\\\b', meant)) }}"
    - if: kind == 'column' and line is matching('(?i)(?:=|like) *"' ~ word ~ '"')
      otherwise: true
      advice: Put the value {{ word }} in single quotes. Double quotes name a column.
  examples:
    - command: psql -c 'select createdAt from users'
      source: captured, PostgreSQL 15
      output: |
        ERROR:  column "createdat" does not exist
        LINE 1: select createdAt from users
                       ^
        HINT:  Perhaps you meant to reference the column "users.createdAt".
      fix: psql -c 'select "createdAt" from users'
    - command: psql -c 'select * from Post'
      source: captured, PostgreSQL 15
      output: |
        ERROR:  relation "post" does not exist
        LINE 1: select * from Post
      fix: psql -c 'select * from "Post"'
    - command: psql -c 'select * from users where name = "ann"'
      source: captured, PostgreSQL 15
      output: |
        ERROR:  column "ann" does not exist
        LINE 1: select * from users where name = "ann"
      fix: in single quotes
  near_misses:
    - command: psql -c 'select age from users'
      source: captured, PostgreSQL 15
      output: |
        ERROR:  column "age" does not exist
        LINE 1: select age from users
