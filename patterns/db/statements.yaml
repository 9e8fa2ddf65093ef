- id: db/postgres-read-only
  when:
    output: cannot execute [A-Z ]+ in a read-only transaction
  cause: This connection is to a replica, or the database is set read-only.
  fixes:
    - advice: Connect to the primary (writer) endpoint. If SELECT pg_is_in_recovery() is false, check default_transaction_read_only and the disk quota.
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  cannot execute INSERT in a read-only transaction'
      fix: Connect to the primary

- id: db/postgres-needs-no-transaction
  when:
    output: (?<statement>[A-Z][A-Z. ]+[A-Z]) cannot (?:run inside a transaction block|be executed within a pipeline)
  cause: '{{ statement }} cannot run inside a transaction.'
  fixes:
    - advice: 'Run it alone, with autocommit on: its own psql -c, disable_ddl_transaction! in Rails, atomic = False in Django.'
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  CREATE INDEX CONCURRENTLY cannot run inside a transaction block'
      fix: with autocommit on

- id: db/postgres-dropping-own-database
  when:
    output: cannot drop the currently open database
  cause: You are connected to the database that you are dropping.
  fixes:
    - advice: 'Connect to another one first: psql -d postgres, or \c postgres.'
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  cannot drop the currently open database'
      fix: psql -d postgres

- id: db/not-null-on-existing-rows
  when:
    output:
      - column "\w+" (?:of relation "\w+" )?contains null values
      - Cannot add a NOT NULL column with default value NULL
  cause: The existing rows have no value for the NOT NULL column.
  fixes:
    - advice: Give it a DEFAULT; or add it as nullable, fill it with UPDATE, then set NOT NULL.
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  column "email" of relation "users" contains null values'
      fix: Give it a DEFAULT
    - command: sqlite3 s.db 'alter table a add b not null'
      exit: 1
      source: captured, SQLite 3.40
      output: 'Error: stepping, Cannot add a NOT NULL column with default value NULL'
      fix: Give it a DEFAULT

- id: db/postgres-input-not-utf-8
  when:
    output: 'invalid byte sequence for encoding "UTF8": (?<byte>0x\w\w)'
  cause: The input is not UTF-8 text.
  fixes:
    - if: byte == '0x00'
      advice: 'It holds NUL bytes: strip them with tr -d ''\000'', or convert it if it is UTF-16.'
    - if: byte == '0xff'
      advice: 'It is probably UTF-16: convert it with iconv -f UTF-16 -t UTF-8.'
      otherwise: true
    - advice: Name its encoding (ENCODING 'WIN1252' in COPY, or PGCLIENTENCODING=WIN1252), or convert it with iconv.
      otherwise: true
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  invalid byte sequence for encoding "UTF8": 0xe9 0x0a'
      fix: Name its encoding
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: documented, PostgreSQL 15.18 source
      output: 'ERROR:  invalid byte sequence for encoding "UTF8": 0x00'
      fix: It holds NUL bytes
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: documented, PostgreSQL 15.18 source
      output: 'ERROR:  invalid byte sequence for encoding "UTF8": 0xff'
      fix: It is probably UTF-16

- id: db/postgres-dump-from-newer
  when:
    output: unrecognized configuration parameter "(?<name>transaction_timeout|default_table_access_method|idle_in_transaction_session_timeout)"
  cause: The dump or client is newer than this server, which lacks {{ name }}.
  fixes:
    - advice: Use the pg_dump and pg_restore of the server's version, or delete the SET {{ name }} line; the error itself is harmless.
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  unrecognized configuration parameter "transaction_timeout"'
      fix: delete the SET transaction_timeout

- id: db/postgres-statement-timeout
  when:
    output: canceling statement due to statement timeout
  cause: The statement ran longer than statement_timeout.
  fixes:
    - advice: Speed up the query, or raise the limit for this session with SET statement_timeout = '10min' (or -c statement_timeout=10min in PGOPTIONS).
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  canceling statement due to statement timeout'
      fix: SET statement_timeout

- id: db/postgres-no-schema
  when:
    output: no schema has been selected to create in
  cause: No schema on the search_path exists and is usable by this role.
  fixes:
    - advice: Run CREATE SCHEMA IF NOT EXISTS public, GRANT USAGE, CREATE ON SCHEMA public to the role, and check SHOW search_path.
  examples:
    - command: psql -v ON_ERROR_STOP=1 -f a.sql
      source: captured, PostgreSQL 15
      output: 'ERROR:  no schema has been selected to create in'
      fix: CREATE SCHEMA IF NOT EXISTS

- id: db/mysql-safe-updates
  when:
    output: You are using safe update mode
  cause: Safe update mode refuses a change without a key in its WHERE.
  fixes:
    - advice: Filter on the primary key, or run SET SQL_SAFE_UPDATES=0 for this session.
  examples:
    - command: mysql app
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1175 (HY000): You are using safe update mode and you tried to update a table without a WHERE that uses a KEY column'
      fix: SQL_SAFE_UPDATES

- id: db/mysql-zero-date
  when:
    output:
      - Invalid default value for '\w*(?:_at|date|time|created|updated|modified)\w*'
      - 'Incorrect date(?:time)? value: ''0000-00-00'
  cause: This server's sql_mode refuses zero dates.
  fixes:
    - advice: Use NULL or CURRENT_TIMESTAMP, or take NO_ZERO_DATE and NO_ZERO_IN_DATE out of the session's sql_mode.
  examples:
    - command: mysql app
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1067 (42000) at line 3: Invalid default value for ''created_at'''
      fix: NO_ZERO_DATE
    - command: mariadb shop < dump.sql
      source: captured, MariaDB 10.11
      output: "ERROR 1292 (22007) at line 1: Incorrect datetime value: '0000-00-00 00:00:00' for column `shop`.`a`.`d` at row 1"
      fix: Use NULL or CURRENT_TIMESTAMP
