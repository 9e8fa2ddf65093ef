- id: db/postgres-not-running
  when:
    output:
      - '(?:connection to server on socket|connections on Unix domain socket) "[^"\n]*\.s\.PGSQL\.\d+"(?:\?| failed: (?:No such file|Connection refused))'
      - 'connection to server at "(?:localhost|127\.0\.0\.1|::1|0\.0\.0\.0)"[^\n]*failed: (?:could not receive data from server: )?Connection refused'
      - Is the server running on host "(?:localhost|127\.0\.0\.1|::1)"
      - (?:ECONNREFUSED|dial tcp|Connection to|Connect call failed \(|Failed to connect to|tcp connect \(|reach database server at) ?[`'\[]?(?:localhost|127\.0\.0\.1|::1)[`'\]]*(?::|, )`?543\d\b
      - (?:connect ENOENT|dial unix) \S*\.s\.PGSQL\.\d+
    unless:
      - \b(?:want|expected):? "[^"\n]*connection refused
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    name: machine.macos and ((glob('/opt/homebrew/opt/postgresql@*') + glob('/usr/local/opt/postgresql@*')) | last | default('postgresql') | basename) or 'postgresql'
    # The other services may be workers or migrations, which nobody asked to start.
    image: >-
      'image:.*\\b(?:postgres|postgresql|postgis|pgvector|timescaledb[\\w-]*)(?:[:@"\']|\\s*$)'
    container: compose_service(image)
  cause: No PostgreSQL server is running at that address.
  fixes:
    - run: docker compose up -d --wait {{ container }} && {{ command }}
      if: compose_file
    - run: '{{ service(''start'', name) }} && {{ command }}'
    - advice: Start the PostgreSQL server, or correct the host and port. Inside a container, use the database's service name in place of localhost.
  examples:
    - command: psql
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory'
      fix: sudo systemctl start postgresql && psql
      later_fixes: [Start the PostgreSQL server]
      proof:
        needs: [psql, pg_ctlcluster]
        apt: postgresql
        system: true
        setup: sudo service postgresql start; sudo -u postgres createuser dev; sudo -u postgres createdb dev; sudo service postgresql stop
        command: psql -Atc 'select 6 * 7'
        check: grep -q '^42' "$FIX_OUTPUT"
        fix: 2
        proved: psql 15
    - command: psql -h localhost
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server at "localhost" (127.0.0.1), port 5432 failed: Connection refused'
      files: {compose.yaml: "services:\n  worker:\n    image: shop\n  db:\n    restart: always\n    image: postgres:16\n"}
      fix: docker compose up -d --wait db && psql -h localhost
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'Error: P1001: Can''t reach database server at `localhost:5432`'
      machine: [macos]
      files: {/opt/homebrew/opt/postgresql@16/: ''}
      fix: brew services start postgresql@16 && npx prisma migrate dev
    - command: python app.py
      source: documented, psycopg2-binary 2.8.6 source
      output: |
        psycopg2.OperationalError: could not connect to server: Connection refused
            Is the server running on host "localhost" (127.0.0.1) and accepting
            TCP/IP connections on port 5432?
      fix: sudo systemctl start postgresql && python app.py
    - command: node app.js
      source: captured, node-postgres 8.23
      output: 'Error: connect ENOENT /home/dev/.s.PGSQL.5432'
      fix: sudo systemctl start postgresql && node app.js
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after connect ECONNREFUSED 127.0.0.1:5432'
    - command: go test ./...
      output: 'db_test.go:12: got nil, want "dial tcp 127.0.0.1:5432: connect: connection refused"'

- id: db/host-unknown
  when:
    output:
      - could not translate host name "(?<host>[^"]+)" to address
      - Unknown (?:MySQL )?server host '(?<host>[^']+)'
      - 'php_network_getaddresses: getaddrinfo for (?<host>\S+) failed'
      - '(?:ENOTFOUND|EAI_AGAIN|dial tcp: lookup|UnknownHostException:) (?<host>db|database|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?|redis)(?:$|[\s:''])'
      - Error -?\d+ connecting to (?<host>[\w.-]+):6379\. (?:Name or service|Temporary failure|nodename)
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: The database host name {{ host | split('@') | last }} does not resolve here.
  fixes:
    - advice: The password holds an @, which ends it early in the URL. Percent-encode it as %40.
      if: '''@'' in host'
    - advice: A Compose service name resolves only inside its network. From this machine set the host (DB_HOST, DATABASE_URL) to 127.0.0.1, or run it with docker compose exec.
      if: '''.'' not in host'
  examples:
    - command: python manage.py migrate
      source: documented, PostgreSQL 15.20 source
      output: 'django.db.utils.OperationalError: could not translate host name "db" to address: Name or service not known'
      fix: A Compose service name resolves only inside its network
    - command: mariadb -h db
      source: captured, MariaDB 10.11
      output: "ERROR 2005 (HY000): Unknown server host 'db' (-3)"
      fix: A Compose service name resolves only inside its network
    - command: php app.php
      source: captured, PHP 8.2
      output: 'PDOException: SQLSTATE[HY000] [2002] php_network_getaddresses: getaddrinfo for db failed: Temporary failure in name resolution'
      fix: A Compose service name resolves only inside its network
    - command: node app.js
      source: captured, node-postgres 8.23
      output: 'Error: getaddrinfo EAI_AGAIN db'
      fix: A Compose service name resolves only inside its network
    - command: python app.py
      source: captured, redis-py 8.2
      output: 'redis.exceptions.ConnectionError: Error -3 connecting to cache:6379. Temporary failure in name resolution.'
      fix: A Compose service name resolves only inside its network
    - command: psql "$DATABASE_URL"
      source: documented, PostgreSQL 15.18 source
      output: 'psql: error: could not translate host name "ss@localhost" to address: Name or service not known'
      fix: The password holds an @
  near_misses:
    - command: psql -h db.example.com
      source: documented, PostgreSQL 15.18 source
      output: 'psql: error: could not translate host name "db.example.com" to address: Name or service not known'

- id: db/postgres-role-missing
  when:
    output: (?:FATAL:|[Ee]rror:|Error\)|Exception:|pq:|28000:?)\s+role \\?"(?<role>[^"\\]+)\\?" does not exist
    unless:
      - ERROR:\s+role "
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    is_local: >-
      not env('PGHOST') and not env('PGSERVICE')
      and ((output | capture('server at "([^"]+)"')) or command.value('-h', '--host') or 'localhost') is matching('^(?:localhost$|127\\.|::1$|/)')
  cause: PostgreSQL has no role named {{ role }}.
  fixes:
    - run: createuser --createdb {{ role }} && {{ command }}
      if: is_local and (machine.macos or (role != env('USER') and role != 'root' and output is matching('socket "/tmp/')))
    - run: sudo -u postgres createuser --createdb {{ role }} && {{ command }}
      if: is_local
      otherwise: true
    - advice: Connect as a role that exists (-U NAME), or have the server's administrator run createuser {{ role }}.
  examples:
    - &postgres-role-missing
      command: psql -U bob postgres
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server on socket "/home/dev/.s.PGSQL.5432" failed: FATAL:  role "bob" does not exist'
      fix: sudo -u postgres createuser --createdb bob && psql -U bob postgres
      later_fixes: [Connect as a role that exists (-U NAME)]
    - { <<: *postgres-role-missing, machine: [macos], fix: createuser --createdb bob && psql -U bob postgres, later_fixes: [] }
  near_misses:
    - command: psql -f dump.sql
      output: |
        psql:dump.sql:9: ERROR:  role "bob" does not exist
        Error: role "bob" does not exist

- id: db/postgres-dump-owner-missing
  when:
    output: ERROR:\s+role "(?<role>[^"]+)" does not exist
  cause: The SQL names the role {{ role }}, which this server lacks.
  fixes:
    # A restore goes on after an error, so running it again can load the rows twice.
    - run: '{{ command.insert(''--no-owner'', ''--no-privileges'') }}'
      if: command.name == 'pg_restore' and command.has('-c', '--clean', '-1', '--single-transaction') and not command.has('--no-owner', '-O')
    - advice: Create the role with createuser {{ role }}, or give pg_restore --no-owner --no-privileges. Load a dump again only into an empty database.
  examples:
    - &postgres-dump-owner-missing
      command: pg_restore -d shop shop.dump
      source: captured, PostgreSQL 17
      output: 'pg_restore: error: could not execute query: ERROR:  role "shop_prod" does not exist'
      fix: give pg_restore --no-owner --no-privileges
    - <<: *postgres-dump-owner-missing
      command: pg_restore -1 -d shop shop.dump
      fix: pg_restore --no-owner --no-privileges -1 -d shop shop.dump

- id: db/postgres-database-missing
  when:
    output: (?:FATAL:|[Ee]rror:|ERROR:|Error\)|Exception:|pq:|3D000:?|\(invalid_catalog_name\)|from database:)\s+database \\?"(?<db>[^"\\;()]+)\\?" does not exist
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    tool: command.name in ['psql', 'pg_restore']
    user: tool and command.value('-U', '--username')
    host: tool and command.value('-h', '--host')
    port: tool and command.value('-p', '--port')
    is_local: >-
      not env('PGHOST') and not env('PGSERVICE')
      and ((output | capture('server at "([^"]+)"')) or command.value('-h', '--host') or 'localhost') is matching('^(?:localhost$|127\\.|::1$|/)')
  cause: The PostgreSQL database {{ db }} does not exist.
  fixes:
    - run: '{{ command.append(''--if-exists'') }}'
      if: command.name == 'dropdb'
    - run: '{{ command.append(''-d'', ''postgres'') }}'
      if: command.name == 'psql' and command.text is not matching('[<|]| -[cf]| --(?:command|file)') and db == (user or env('USER')) and not command.has('-d', '--dbname') and (command.args | select('eq', db) | list | length) == (1 if user else 0)
    - run: "{{ 'mix' if command.name == 'mix' else 'bin/rails' }} {{ 'ecto.create' if command.name == 'mix' else 'db:create' }} && {{ command }}"
      if: command.name in ['mix', 'rails', 'rake'] or 'ActiveRecord::' in output
    - run: createdb {% if host %}-h {{ host }} {% endif %}{% if port %}-p {{ port }} {% endif %}{% if user %}-U {{ user }} {% endif %}{{ db }} && {{ command }}
      if: is_local and command.name not in ['dropdb', 'pg_dump', 'vacuumdb', 'reindexdb']
    - advice: Check the name with psql -l, and that this is the right server. createdb {{ db }} makes a new, empty one.
      otherwise: true
  examples:
    - command: psql
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server on socket "/home/dev/.s.PGSQL.5432" failed: FATAL:  database "dev" does not exist'
      fix: psql -d postgres
      later_fixes: [createdb dev && psql]
    - &postgres-database-missing
      command: psql -h localhost -U app shop
      source: captured, PostgreSQL 17
      output: 'psql: error: connection to server at "localhost" (127.0.0.1), port 5432 failed: FATAL:  database "shop" does not exist'
      fix: createdb -h localhost -U app shop && psql -h localhost -U app shop
    - { <<: *postgres-database-missing, command: pg_dump -h localhost shop, fix: Check the name with psql -l }
    - { <<: *postgres-database-missing, command: dropdb -h localhost shop, fix: dropdb -h localhost shop --if-exists }
    - <<: *postgres-database-missing
      command: bin/rails db:migrate
      fix: bin/rails db:create && bin/rails db:migrate
      later_fixes: [createdb shop && bin/rails db:migrate]

- id: db/postgres-peer-auth
  when:
    output: (?:Peer|Ident) authentication failed for user "(?<user>[^"]+)"
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    client: command.name in ['psql', 'createdb', 'dropdb', 'createuser', 'pg_dump', 'pg_dumpall', 'pg_restore']
  cause: Local sockets admit only the system user named {{ user }}.
  fixes:
    - run: '{{ (command.unsudo() or command).prefix(''sudo'', ''-u'', ''postgres'') }}'
      if: client and user == 'postgres'
    - run: '{{ command.insert(''-h'', ''localhost'') }}'
      if: client and not command.has('-h', '--host')
    - advice: Set the host to localhost in the connection settings to log in by password, or change the method in pg_hba.conf to scram-sha-256 and reload.
  examples:
    - command: psql -U postgres
      source: documented, PostgreSQL 15.20 source
      output: 'psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: FATAL:  Peer authentication failed for user "postgres"'
      fix: sudo -u postgres psql -U postgres
      later_fixes: [psql -h localhost -U postgres, Set the host to localhost]

- id: db/postgres-wrong-password
  when:
    output: password authentication failed for user \\?["'](?<user>[^"'\\]+)
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: PostgreSQL rejected the password for {{ user }}.
  fixes:
    - advice: 'Correct the password in DATABASE_URL or PGPASSWORD, or reset it as postgres: ALTER USER {{ user }} PASSWORD ''…''. A Docker volume keeps the password it began with.'
  examples:
    - command: psql -h localhost -U app
      source: documented, PostgreSQL 15.20 source
      output: 'psql: error: connection to server at "localhost" (127.0.0.1), port 5432 failed: FATAL:  password authentication failed for user "app"'
      fix: Correct the password in DATABASE_URL or PGPASSWORD, or reset

- id: db/postgres-no-password
  when:
    output:
      - 'fe_sendauth: no password supplied'
      - 'SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a (?:non-empty )?string'
      - The server requested (?:password|SCRAM)-based authentication, but no password was provided
  cause: PostgreSQL wants a password and the client has none.
  fixes:
    - run: "{{ command.drop('-w', '--no-password') }}"
      if: command.name is matching('^(psql|pg_)')
    - advice: Set the password in the connection settings, PGPASSWORD or ~/.pgpass. If it is in .env, load that file before connecting.
      otherwise: true
  examples:
    - command: node server.js
      source: captured, node-postgres 8.23
      output: 'Error: SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string'
      fix: Set the password in the connection settings, PGPASSWORD or
    - command: psql -w -h 127.0.0.1 -U app postgres
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server at "127.0.0.1", port 5432 failed: fe_sendauth: no password supplied'
      fix: psql -h 127.0.0.1 -U app postgres
    - command: java -jar app.jar
      source: documented, PostgreSQL JDBC 42.5.5 source
      output: 'org.postgresql.util.PSQLException: The server requested SCRAM-based authentication, but no password was provided.'
      fix: Set the password in the connection settings

- id: db/postgres-no-hba-entry
  when:
    output: no pg_hba\.conf entry for (?:replication connection from )?host "(?<host>[^"]+)"
  cause: The server's pg_hba.conf has no rule for this connection.
  fixes:
    - advice: 'Hosted servers demand TLS: add sslmode=require to the URL. On your own, add a host line for {{ host }} to pg_hba.conf and reload.'
      if: output is matching('SSL off|no encryption') and output is not matching('SSL on|SSL encryption')
    - advice: Add a line for {{ host }} to the server's pg_hba.conf, with method scram-sha-256, and reload; on a hosted server, allow that address.
      otherwise: true
  examples:
    - command: node server.js
      source: documented, PostgreSQL 15.20 source
      output: 'error: no pg_hba.conf entry for host "192.0.2.9", user "app", database "shop", no encryption'
      fix: 'Hosted servers demand TLS: add sslmode=require to the URL'
    - command: psql -h db.example.com
      source: documented, PostgreSQL 15.18 source
      output: 'FATAL:  no pg_hba.conf entry for host "192.0.2.9", user "app", database "shop", SSL encryption'
      fix: Add a line for 192.0.2.9 to the server's pg_hba.conf

- id: db/postgres-server-without-tls
  when:
    output:
      - server does not support SSL, but SSL was required
      - 'pq: SSL is not enabled on the server'
      - 'The server does not support SSL(?: connections|\.)'
      - tls error[ :(]+server refused TLS connection
  cause: The client demands TLS, which this PostgreSQL server does not offer.
  fixes:
    - advice: For a local server, add ?sslmode=disable to the connection URL (or drop the ssl option). For a remote one, set ssl = on in postgresql.conf.
  examples:
    - command: psql "postgresql://localhost/shop?sslmode=require"
      source: captured, PostgreSQL 15.18
      output: 'psql: error: connection to server at "localhost" (127.0.0.1), port 5432 failed: server does not support SSL, but SSL was required'
      fix: For a local server, add ?sslmode=disable to the connection
    - command: ./server
      source: documented, lib/pq 1.10.7 source
      output: 'pq: SSL is not enabled on the server'
      fix: For a local server
    - command: node app.js
      source: captured, node-postgres 8.23
      output: 'Error: The server does not support SSL connections'
      fix: For a local server
    - command: ./server
      source: documented, jackc/pgconn 1.11.0 source
      output: 'failed to connect to `host=localhost user=app database=shop`: tls error (server refused TLS connection)'
      fix: For a local server

- id: db/postgres-tls-required
  when:
    output: (?:FATAL|ERROR|error):\s+(?:SSL(?:/TLS)? (?:connection is )?required|connection is insecure \(try using)
  cause: The server accepts only TLS connections.
  fixes:
    - run: '{{ command.env(''PGSSLMODE'', ''require'') }}'
  examples:
    - command: psql -h db.example.com
      source: documented, MicrosoftDocs/azure-docs#49915
      output: |
        FATAL:  SSL connection is required. Please specify SSL options and retry.
      fix: PGSSLMODE=require psql -h db.example.com

- id: db/postgres-client-too-old
  when:
    output:
      - SCRAM authentication requires libpq version 10
      - (?:authentication method|[Tt]he authentication type) 10 (?:is )?not supported
  cause: The PostgreSQL driver is too old for SCRAM passwords.
  fixes:
    - advice: Upgrade libpq or the driver (psycopg2-binary 2.9.6 or later, JDBC 42.2 or later), then reconnect.
  examples:
    - command: python app.py
      source: documented, dsmrreader/dsmr-reader#1624
      output: 'psycopg2.OperationalError: SCRAM authentication requires libpq version 10 or above'
      fix: Upgrade libpq or the driver (psycopg2-binary 2.9.6 or later
    - command: java -jar app.jar
      source: documented, PostgreSQL JDBC 42.5.5 source
      output: 'org.postgresql.util.PSQLException: The authentication type 10 is not supported.'
      fix: Upgrade libpq or the driver (psycopg2-binary 2.9.6 or later

- id: db/too-many-connections
  when:
    output:
      - (?:FATAL|[Ee]rror|pq|53300):\s+(?:sorry, too many clients already|remaining connection slots are reserved|too many connections for (?:role|database))
      - (?:\b1040\b|ER_CON_COUNT_ERROR|Exception:|Error:)[^\n]*Too many connections
      - ERR max number of clients reached
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: The database has no free connection slots.
  fixes:
    - advice: Close idle or leaked connections and shrink the pool size, or raise max_connections (maxclients in Redis) and restart the server.
  examples:
    - command: psql
      source: documented, PostgreSQL 15.20 source
      output: 'psql: error: FATAL:  sorry, too many clients already'
      fix: Close idle or leaked connections and shrink the pool
    - command: mysql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1040 (HY000): Too many connections'
      fix: Close idle or leaked connections and shrink
    - command: redis-cli -e ping
      source: documented, Redis 7.0.15 source
      output: ERR max number of clients reached
      fix: Close idle or leaked connections and shrink

- id: db/postgres-starting
  when:
    output: the database system is (?:starting up|in recovery mode|not yet accepting connections)
    unless:
      - database system is ready to accept
  cause: PostgreSQL is still starting or recovering.
  fixes:
    - run: sleep 10 && {{ command }}
  examples:
    - command: psql
      source: documented, PostgreSQL 15.20 source
      output: 'psql: error: FATAL:  the database system is starting up'
      fix: sleep 10 && psql
  near_misses:
    - command: docker compose up
      output: |
        FATAL:  the database system is starting up
        LOG:  database system is ready to accept connections

- id: db/postgres-role-cannot-log-in
  when:
    output: role "(?<role>[^"]+)" is not permitted to log in
  cause: The role {{ role }} was made without LOGIN.
  fixes:
    - advice: 'Connect as another role. If this one is meant to log in, have a superuser run: ALTER ROLE "{{ role }}" LOGIN;'
  examples:
    - command: psql -U app
      source: documented, PostgreSQL 15.20 source
      output: 'psql: error: FATAL:  role "app" is not permitted to log in'
      fix: ALTER ROLE "app" LOGIN

- id: db/postgres-url-parameter
  when:
    output:
      - 'invalid URI query parameter: "(?<name>[^"]+)"'
      - invalid connection option "(?<name>schema|pgbouncer|connection_limit|supa)"
  let:
    url: command.args | select('matching', '^postgres.*\\?' ~ (name | escape_regex) ~ '=[^&]*$') | first
  cause: libpq does not know the URL parameter {{ name }}.
  fixes:
    - run: '{{ command.replace(url, url | sub(''\\?.*'', '''')) }}'
    - advice: Remove {{ name }}=… from the connection URL for this tool; it is meant for another driver, such as Prisma's.
      otherwise: true
  examples:
    - command: psql "postgresql://localhost/shop?schema=public"
      source: captured, PostgreSQL 15.18
      output: 'psql: error: invalid URI query parameter: "schema"'
      fix: psql postgresql://localhost/shop
    - command: psql 'host=localhost schema=public'
      source: captured, PostgreSQL 15.18
      output: 'psql: error: invalid connection option "schema"'
      fix: Remove schema=… from the connection URL for this tool

- id: db/url-password-unescaped
  when:
    output:
      - 'invalid percent-encoded token: "'
      - Username and password must be escaped according to RFC 3986
      - 'Mongo\w+: (?:Password|Username) contains unescaped characters'
      - invalid port number in database URL
      - 'net/url: invalid userinfo'
  cause: A special character in the password breaks the database URL.
  fixes:
    - advice: 'Percent-encode the password in the URL: @ is %40, # is %23, / is %2F, : is %3A and % is %25.'
  examples:
    - command: psql "postgresql://a:b%x@localhost/shop"
      source: captured, PostgreSQL 15.18
      output: 'psql: error: invalid percent-encoded token: "b%x"'
      fix: 'Percent-encode the password in the URL: @ is %40, # is %23, / is %2F, : is %3A and % is %25.'
    - command: python app.py
      source: captured, PyMongo 4.20
      output: 'pymongo.errors.InvalidURI: Username and password must be escaped according to RFC 3986, use urllib.parse.quote_plus'
      fix: Percent-encode the password in the URL
    - command: node app.js
      source: captured, mongodb-connection-string-url 7.0
      output: 'MongoParseError: Password contains unescaped characters'
      fix: Percent-encode the password in the URL
    - command: npx prisma db push
      source: documented, Prisma 6.19.3 source
      output: 'Error: P1013: The provided database string is invalid. invalid port number in database URL.'
      fix: Percent-encode the password in the URL
    - command: ./server
      source: documented, Go's net/url source
      output: 'parse "postgres://app:a^b@localhost/shop": net/url: invalid userinfo'
      fix: Percent-encode the password in the URL

- id: db/postgres-port-is-not-password
  when:
    output: invalid integer value "[^"]*" for connection option "port"
  cause: The port is not a number; in psql, -p is the port.
  fixes:
    - run: '{{ command.drop_option(''-p'') }}'
    - advice: 'Check the port in the connection URL, and percent-encode any / or # in its password.'
      otherwise: true
  examples:
    - &postgres-port-is-not-password
      command: psql shop -p secret
      source: captured, PostgreSQL 15.18
      output: 'psql: error: invalid integer value "secret" for connection option "port"'
      fix: psql shop
    - { <<: *postgres-port-is-not-password, command: psql "$DATABASE_URL", fix: Check the port in the connection URL }

- id: db/postgres-password-file-mode
  when:
    output: password file "(?<file>[^"]+)" has group or world access
  rank: root
  cause: PostgreSQL ignores a password file that others can read.
  fixes:
    - run: chmod 600 {{ path(file) }} && {{ command }}
  examples:
    - command: psql -w -h localhost
      source: documented, PostgreSQL 15.20 source
      output: 'WARNING: password file "/home/dev/.pgpass" has group or world access; permissions should be u=rw (0600) or less'
      fix: chmod 600 ~/.pgpass && psql -w -h localhost

- id: db/postgres-client-package
  when:
    output: You must install at least one postgresql-client-<version> package
  cause: Only the wrapper for PostgreSQL's tools is installed.
  fixes:
    - run: '{{ install(''postgresql-client'') }} && {{ command }}'
  examples:
    - command: psql
      source: documented, postgresql-common 248 source
      output: 'Error: You must install at least one postgresql-client-<version> package'
      fix: sudo apt install postgresql-client && psql

- id: db/postgres-query-needs-c
  when:
    output: 'FATAL:  database "(?i:select|show|insert|create|\\\w+) [^"\n]*" does not exist'
    program: psql
  let:
    sql: command.operands | select('matching', ' ') | first
  beats: [db/postgres-database-missing]
  cause: psql took the query for the name of a database.
  fixes:
    - run: "{{ command.replace(sql, '-c', sql) }}"
  examples:
    - command: psql 'select 1'
      source: captured, PostgreSQL 15
      output: 'psql: error: connection to server on socket "/tmp/.s.PGSQL.5432" failed: FATAL:  database "select 1" does not exist'
      exit: 2
      fix: psql -c 'select 1'
