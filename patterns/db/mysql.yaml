- id: db/mysql-not-running
  when:
    output:
      - Can't connect to local (?:MySQL )?server through socket '[^']*' \((?:2|38|46|61|111)\b
      - Can't connect to (?:MySQL )?server on '(?:localhost|127\.0\.0\.1)
      - SQLSTATE\[HY000\] \[2002\] (?:Connection refused|No such file or directory)
      - (?:ECONNREFUSED|dial tcp) \[?(?:localhost|127\.0\.0\.1|::1)\]?:3306\b
      - reach database server at `(?:localhost|127\.0\.0\.1)`?:`?3306
      - Communications link failure\s+The last packet sent successfully to the server was 0 milli
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    name: '''mariadb'' if which(''mariadb'') or machine.package_manager == ''pacman'' else ''mysqld'' if machine.package_manager == ''dnf'' else ''mysql'''
    # The other services may be workers or migrations, which nobody asked to start.
    image: >-
      'image:.*\\b(?:mysql|mysql-server|mariadb)(?:[:@"\']|\\s*$)'
    container: compose_service(image)
  cause: No MySQL server answers at that address.
  fixes:
    - run: docker compose up -d --wait {{ container }} && {{ command }}
      if: compose_file and output is not matching('through socket')
    - run: '{{ service(''start'', name) }} && {{ command }}'
    - advice: If the server runs in Docker, use host 127.0.0.1 from this machine (localhost means a socket), or its service name from another container.
  examples:
    - command: mysql
      source: captured, MySQL 9.5
      output: 'ERROR 2002 (HY000): Can''t connect to local MySQL server through socket ''/tmp/mysql.sock'' (2)'
      fix: sudo systemctl start mysql && mysql
      later_fixes: [If the server runs in Docker]
      proof:
        needs: [mysql, mariadb-install-db]
        apt: mariadb-server
        system: true
        timeout: 180
        command: sudo mysql -Ne 'select 6 * 7'
        check: grep -qw 42 "$FIX_OUTPUT"
        fix: 2
        proved: mariadb 10.11
    - command: python app.py
      source: captured, PyMySQL 1.2
      output: 'pymysql.err.OperationalError: (2003, "Can''t connect to MySQL server on ''127.0.0.1'' ([Errno 111] Connection refused)")'
      files: { compose.yaml: "services:\n  db:\n    image: mysql:8.4\n" }
      fix: docker compose up -d --wait db && python app.py
      later_fixes: [sudo systemctl start mysql && python app.py]
    - command: php app.php
      source: captured, PHP 8.2
      output: 'PDOException: SQLSTATE[HY000] [2002] Connection refused'
      fix: sudo systemctl start mysql && php app.php
    - command: node app.js
      source: captured, mysql 2.18 for Node.js
      output: 'Error: connect ECONNREFUSED 127.0.0.1:3306'
      fix: sudo systemctl start mysql && node app.js
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: "Error: P1001: Can't reach database server at `localhost:3306`"
      fix: sudo systemctl start mysql && npx prisma migrate dev
    - command: java -jar app.jar
      source: documented, influxdata/influxdb-java#490
      output: |
        com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure

        The last packet sent successfully to the server was 0 milliseconds ago. The driver has not received any packets from the server.
      fix: sudo systemctl start mysql && java -jar app.jar
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after connect ECONNREFUSED 127.0.0.1:3306'

- id: db/server-not-running-in-build
  when:
    output: Can't connect to local (?:MySQL )?server through socket|Is the server running locally and accepting|Could not connect to Redis at (?:127\.0\.0\.1|localhost)
    also: 'did not complete successfully|returned a non-zero code'
  beats: [db/mysql-not-running, db/postgres-not-running, db/redis-not-running]
  cause: No database server runs in that step of the image build.
  fixes:
    - advice: A server ends with the RUN that started it. Start it and wait for it in the same RUN, or move this work to the container's start.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        ERROR 2002 (HY000): Can't connect to local MySQL server through socket '/var/run/mysqld/mysqld.sock' (2)
        The command '/bin/sh -c mysql < schema.sql' returned a non-zero code: 1
      fix: A server ends with the RUN that started it

- id: db/mysql-socket-login
  when:
    output:
      - \b1698\b[^\n]*Access denied for user '(?<user>[^']+)'@'localhost'
      - ER_ACCESS_DENIED_NO_PASSWORD_ERROR
  cause: This MySQL account logs in by system user (auth_socket), not by password.
  fixes:
    - run: '{{ (command.drop(''-p'') or command).sudo() }}'
      if: command.name is matching('^(mysql|mariadb)') and user == 'root'
    - advice: Run sudo mysql, then CREATE USER with a password for the app, GRANT it the database, and connect as that user.
  examples:
    - command: mysql -u root -p
      source: documented, MariaDB 10.11.19 source
      output: 'ERROR 1698 (28000): Access denied for user ''root''@''localhost'''
      fix: sudo mysql -u root
      later_fixes: [Run sudo mysql]
    - command: node app.js
      source: documented, mysql 2.18.1 for Node.js source
      output: "Error: ER_ACCESS_DENIED_NO_PASSWORD_ERROR: Access denied for user 'root'@'localhost'"
      fix: Run sudo mysql

- id: db/mysql-no-password
  when:
    output: 'Access denied for user ''(?<user>[^'']*)''@''[^'']+'' \(using password: NO\)'
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: No password was sent for the MySQL user {{ user or 'given' }}.
  fixes:
    - run: '{{ command.insert(''-p'') }}'
      if: command.name is matching('^(mysql|mariadb)') and not command.has('-p')
    - advice: Set the password in the connection settings (DB_PASSWORD, DATABASE_URL), and check that .env is loaded.
  examples:
    - command: mysql -u root
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1045 (28000): Access denied for user ''root''@''localhost'' (using password: NO)'
      fix: mysql -p -u root
      later_fixes: [Set the password in the connection settings (DB_PASSWORD]

- id: db/mysql-wrong-password
  when:
    output: 'Access denied for user ''(?<user>[^'']*)''@''(?<host>[^'']+)'' \(using password: YES\)'
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: MySQL rejected the password for {{ user }} from {{ host }}.
  fixes:
    - run: "{{ command.insert('-u', '<user>') }}"
      if: command.name is matching('^(mysql|mariadb)') and user != 'root' and not command.args | select('matching', '^(-u|--user)') | list
      advice: Without -u, your login name is used.
    - advice: Set DB_USERNAME and DB_PASSWORD in .env to an account that MySQL has, then run php artisan config:clear.
      if: command.has('artisan')
    - advice: Correct the user and password in the connection settings, or reset it from sudo mysql with ALTER USER … IDENTIFIED BY. The account must exist for that host.
      if: not command.has('artisan') and (command.name is not matching('^(mysql|mariadb)') or '-p' not in command.args)
  examples:
    - command: ./backup.sh
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1045 (28000): Access denied for user ''app''@''localhost'' (using password: YES)'
      fix: Correct the user and password in the connection settings
    - command: mysql -p
      source: documented, MySQL 9.6.0 source
      output: "ERROR 1045 (28000): Access denied for user 'dev'@'localhost' (using password: YES)"
      fix: mysql -u <user> -p
    - command: php artisan migrate
      source: documented, MySQL 9.6.0 source
      output: 'SQLSTATE[HY000] [1045] Access denied for user ''app''@''localhost'' (using password: YES)'
      fix: Set DB_USERNAME and DB_PASSWORD
  near_misses:
    - command: mysql -u app -p
      output: "ERROR 1045 (28000): Access denied for user 'app'@'localhost' (using password: YES)"

- id: db/mysql-no-grant
  when:
    output:
      - Access denied for user '(?<user>[^']+)'@'(?<host>[^']+)' to database '(?<db>[^']+)'
      - '[A-Z]+ command denied to user ''(?<user>[^'']+)''@''(?<host>[^'']+)'' for table'
  cause: The MySQL user {{ user }} lacks privileges on that database.
  fixes:
    - run: '{{ command.insert(''--single-transaction'') }}'
      if: output is matching('when using LOCK TABLES')
    - advice: 'As root, run: GRANT ALL PRIVILEGES ON {{ db or ''<database>'' }}.* TO ''{{ user }}''@''{{ host }}'';'
  examples:
    - command: mysql -u app -p shop
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1044 (42000): Access denied for user ''app''@''localhost'' to database ''shop'''
      fix: 'As root, run: GRANT ALL PRIVILEGES ON shop.* TO'
    - command: mariadb -u app shop -e 'delete from a'
      source: captured, MariaDB 10.11
      output: "ERROR 1142 (42000) at line 1: DELETE command denied to user 'app'@'localhost' for table `shop`.`a`"
      fix: As root, run
    - command: mysqldump -u app -p shop
      source: documented, MariaDB 10.11.19 source
      output: 'mysqldump: Got error: 1044: "Access denied for user ''app''@''localhost'' to database ''shop''" when using LOCK TABLES'
      fix: mysqldump --single-transaction -u app -p shop

- id: db/mysql-host-not-allowed
  when:
    output: Host '(?<host>[^']+)' is not allowed to connect to this (?:MySQL|MariaDB) server
  cause: The server has no account for connections from {{ host }}.
  fixes:
    - advice: 'On the server: CREATE USER ''<user>''@''{{ host }}'' IDENTIFIED BY ''<password>''; then GRANT it the database.'
  examples:
    - command: mysql -h db.example.com
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1130 (HY000): Host ''192.0.2.9'' is not allowed to connect to this MySQL server'
      fix: 'On the server: CREATE USER ''<user>''@''192.0.2.9'' IDENTIFIED BY ''<password>'''

- id: db/mysql-host-blocked
  when:
    output: is blocked because of many connection errors
  cause: MySQL blocked this host after too many failed connections.
  fixes:
    - run: mysqladmin -h <server> -u root -p flush-hosts
      advice: Run it from the server or another host.
  examples:
    - command: mysql -h db.example.com
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1129 (HY000): Host ''192.0.2.9'' is blocked because of many connection errors; unblock with ''mysqladmin flush-hosts'''
      fix: mysqladmin -h <server> -u root -p flush-hosts

- id: db/mysql-database-missing
  when:
    output: (?:\b1049\b|ER_BAD_DB_ERROR|Error|Exception|ERROR)[^\n]*Unknown database '(?<db>[^']+)'
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    client: command.name in ['mysql', 'mariadb']
    host: client and command.value('-h', '--host')
    port: client and command.value('-P', '--port')
  cause: The MySQL database {{ db }} does not exist.
  fixes:
    - advice: That word was read as the database name. Write the password right after -p with no space, or give -p alone to be asked.
      if: client and command.value('-p') == db and command.text is not matching('<')
    - run: bin/rails db:create && {{ command }}
      if: command.name in ['rails', 'rake'] or 'ActiveRecord::' in output
    - run: mysql {% if host %}-h {{ host }} {% endif %}{% if port %}-P {{ port }} {% endif %}-u {{ (client and command.value('-u', '--user')) or 'root' }} -p -e 'CREATE DATABASE `{{ db }}`' && {{ command }}
      if: host in [none, false, 'localhost', '127.0.0.1'] and not env('MYSQL_HOST') and command.name is not matching('dump|admin|check|show')
    - advice: Check the name with SHOW DATABASES, and that this is the right server. CREATE DATABASE makes a new, empty one.
      otherwise: true
  examples:
    - command: python app.py
      source: captured, PyMySQL 1.2
      output: |
        pymysql.err.OperationalError: (1049, "Unknown database 'shop'")
      fix: mysql -u root -p -e 'CREATE DATABASE `shop`' && python app.py
    - command: mysql -u root -p secret
      source: documented, MySQL 9.6.0 source
      output: "ERROR 1049 (42000): Unknown database 'secret'"
      fix: That word was read as the database name
    - &mysql-database-missing
      command: mysql -h db.example.com shop
      source: documented, MySQL 9.6.0 source
      output: "ERROR 1049 (42000): Unknown database 'shop'"
      fix: Check the name with SHOW DATABASES
    - { <<: *mysql-database-missing, command: bin/rails db:migrate, fix: bin/rails db:create && bin/rails db:migrate }

- id: db/mysql-no-database-selected
  when:
    output: ERROR 1046 \(3D000\)[^\n]*No database selected
  cause: No database was named for these statements.
  fixes:
    - run: '{{ command.append(''<database>'') }}'
  examples:
    - command: mysql -u root -p < dump.sql
      source: captured, MySQL 9.6
      output: |
        ERROR 1046 (3D000) at line 1: No database selected
      fix: mysql -u root -p <database> < dump.sql

- id: db/mysql-auth-plugin-unsupported
  when:
    output:
      - Client does not support authentication protocol requested by server
      - Authentication plugin '?caching_sha2_password'? (?:cannot be loaded|is not supported)
      - Plugin caching_sha2_password could not be loaded
      - The server requested authentication method unknown to the client
  cause: The client is too old for MySQL 8's caching_sha2_password.
  fixes:
    - advice: Upgrade the driver (mysql2 in place of mysql for Node, mysql-connector-python, PHP 7.4+), or ALTER USER … IDENTIFIED WITH mysql_native_password.
  examples:
    - command: node app.js
      source: documented, MySQL 9.6.0 source
      output: 'Error: ER_NOT_SUPPORTED_AUTH_MODE: Client does not support authentication protocol requested by server; consider upgrading MySQL client'
      fix: Upgrade the driver (mysql2 in place of mysql for
    - command: mysql -u app -p
      source: documented, MySQL 9.6.0 source
      output: "ERROR 2059 (HY000): Authentication plugin 'caching_sha2_password' cannot be loaded"
      fix: Upgrade the driver (mysql2 in place
    - command: mariadb -u app -p
      source: documented, MariaDB 10.11.19 source
      output: 'ERROR 1045 (28000): Plugin caching_sha2_password could not be loaded'
      fix: Upgrade the driver (mysql2 in place
    - command: php app.php
      source: documented, PHP 8.2.37 source
      output: 'PDOException: The server requested authentication method unknown to the client [caching_sha2_password]'
      fix: Upgrade the driver (mysql2 in place

- id: db/mysql-native-password-gone
  when:
    output:
      - (?:Authentication p|P)lugin 'mysql_native_password' (?:is not loaded|cannot be loaded)
      - unknown variable 'default[-_]authentication[-_]plugin=
  cause: mysql_native_password is off in MySQL 8.4 and gone in 9.
  fixes:
    - advice: Drop default-authentication-plugin and ALTER USER … IDENTIFIED WITH caching_sha2_password. On 8.4, --mysql-native-password=ON restores it; or use an 8.x client.
  examples:
    - command: mysql -u root -p < users.sql
      source: captured, MySQL 9.6
      output: |
        ERROR 1524 (HY000) at line 1: Plugin 'mysql_native_password' is not loaded
      fix: Drop default-authentication-plugin and ALTER USER … IDENTIFIED WITH caching_sha2_password
    - command: mysqld --default-authentication-plugin=mysql_native_password
      source: documented, MySQL 9.6.0 source
      output: "[ERROR] [MY-000067] [Server] unknown variable 'default-authentication-plugin=mysql_native_password'."
      fix: Drop default-authentication-plugin and ALTER USER … IDENTIFIED WITH caching_sha2_password

- id: db/mysql-public-key-retrieval
  when:
    output: 'Exception: Public Key Retrieval is not allowed'
  cause: Without TLS, the driver needs the server's public key to log in.
  fixes:
    - advice: Turn TLS on (sslMode=REQUIRED), or for a local server add allowPublicKeyRetrieval=true to the JDBC URL.
  examples:
    - command: ./gradlew bootRun
      source: documented, speedment/speedment#621
      output: 'java.sql.SQLNonTransientConnectionException: Public Key Retrieval is not allowed'
      fix: Turn TLS on (sslMode=REQUIRED), or for a local server

- id: db/mysql-needs-cryptography
  when:
    output: '''cryptography'' package is required for sha256_password or caching_sha2_password'
  cause: PyMySQL needs the cryptography package for this login method.
  fixes:
    - run: '{{ python.install(''cryptography'') }} && {{ command }}'
  examples:
    - command: python app.py
      source: captured, PyMySQL 1.2
      output: 'RuntimeError: ''cryptography'' package is required for sha256_password or caching_sha2_password auth methods'
      programs: [pip]
      fix: pip install cryptography && python app.py

- id: db/mysql-client-expects-tls
  when:
    output: 'TLS/SSL error: (?:SSL is required, but the server does not support it|self-signed certificate in certificate chain|Certificate verification failure)'
  cause: MariaDB 11.4 clients verify TLS by default, and this server does not pass.
  fixes:
    - advice: Give the server's CA with --ssl-ca=FILE. For a local development server, --skip-ssl connects without TLS.
  examples:
    - command: mariadb -h db
      source: documented, MariaDB 10.11.19 source
      output: 'ERROR 2026 (HY000): TLS/SSL error: SSL is required, but the server does not support it'
      fix: Give the server's CA with --ssl-ca=FILE. For a local

- id: db/mysql-tls-required
  when:
    output: Connections using insecure transport are prohibited
  cause: The server accepts only TLS connections.
  fixes:
    - advice: 'Turn TLS on in the client: --ssl-mode=REQUIRED for mysql, or the driver''s ssl option with the provider''s CA.'
  examples:
    - command: mysql -h db.example.com
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 3159 (HY000): Connections using insecure transport are prohibited while --require_secure_transport=ON.'
      fix: 'Turn TLS on in the client: --ssl-mode=REQUIRED for mysql'

- id: db/mysql-packet-too-large
  when:
    output:
      - Got a packet bigger than 'max_allowed_packet' bytes
      - 'ERROR 2006 \(HY000\) at line \d+: (?:MySQL s|S)erver has gone away'
  cause: A statement is larger than max_allowed_packet.
  fixes:
    - advice: As root, run SET GLOBAL max_allowed_packet=1073741824; (or set it in my.cnf), then retry with --max-allowed-packet=1G.
  examples:
    - command: mysql shop < dump.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1153 (08S01) at line 96: Got a packet bigger than ''max_allowed_packet'' bytes'
      fix: As root, run SET GLOBAL max_allowed_packet=1073741824; (or set it
    - command: mariadb shop < big.sql
      source: captured, MariaDB 10.11
      output: 'ERROR 2006 (HY000) at line 1: Server has gone away'
      fix: As root, run SET GLOBAL max_allowed_packet=1073741824

- id: db/mysql-dump-tablespaces
  when:
    output: PROCESS privilege\(s\) for this operation' when trying to dump tablespaces
  cause: Dumping tablespaces needs the PROCESS privilege.
  fixes:
    - run: '{{ command.insert(''--no-tablespaces'') }}'
  examples:
    - command: mysqldump -u app -p shop > shop.sql
      source: documented, MySQL 9.7.1 source
      output: 'mysqldump: Error: ''Access denied; you need (at least one of) the PROCESS privilege(s) for this operation'' when trying to dump tablespaces'
      fix: mysqldump --no-tablespaces -u app -p shop > shop.sql

- id: db/mysql-dump-column-statistics
  when:
    output: Unknown table '(?i:column_statistics)' in information_schema
  cause: mysqldump 8 asks for statistics that this server lacks.
  fixes:
    - run: '{{ command.insert(''--column-statistics=0'') }}'
  examples:
    - command: mysqldump shop
      source: documented, spatie/laravel-backup#1232
      output: |
        mysqldump: Couldn't execute 'SELECT COLUMN_NAME, JSON_EXTRACT(HISTOGRAM, '$."number-of-buckets-specified"') FROM information_schema.COLUMN_STATISTICS WHERE SCHEMA_NAME = 'shop' AND TABLE_NAME = 'failed_jobs';': Unknown table 'COLUMN_STATISTICS' in information_schema (1109)
      fix: mysqldump --column-statistics=0 shop

- id: db/mysql-import-needs-super
  when:
    output:
      - 'at line \d+: Access denied; you need \(at least one of\) the SUPER'
      - The user specified as a definer \([^)]+\) does not exist
      - GTID_PURGED (?:can only be set|cannot be changed)
  cause: The dump sets a DEFINER or GTID state that cannot be applied here.
  fixes:
    - advice: Remove the DEFINER=… clauses and SET @@GLOBAL lines from the dump, or dump again with --set-gtid-purged=OFF.
  examples:
    - command: mysql shop < dump.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1227 (42000) at line 18: Access denied; you need (at least one of) the SUPER privilege(s) for this operation'
      fix: Remove the DEFINER=… clauses and SET @@GLOBAL lines from
    - command: mariadb shop -e 'select * from v'
      source: captured, MariaDB 10.11
      output: "ERROR 1449 (HY000) at line 1: The user specified as a definer ('ghost'@'localhost') does not exist"
      fix: Remove the DEFINER=… clauses and SET @@GLOBAL
    - command: mysql shop < dump.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1839 (HY000) at line 24: @@GLOBAL.GTID_PURGED can only be set when @@GLOBAL.GTID_MODE = ON.'
      fix: Remove the DEFINER=… clauses and SET @@GLOBAL

- id: db/mysql-collation-unknown
  when:
    output: 'Unknown collation: ''(?<name>utf8(?:mb[34])?)(?<rest>_\w+)'''
  let:
    file: command.text | capture('<\\s*([\\w./-]+\\.sql)')
  cause: This server lacks the collation {{ name }}{{ rest }}.
  fixes:
    - run: sed -i{{ backup(file) }} 's/{{ name }}{{ rest }}/{{ name }}_unicode_ci/g' {{ file }} && {{ command }}
    - advice: Replace {{ name }}{{ rest }} with {{ name }}_unicode_ci in the dump or the settings (DB_COLLATION).
      otherwise: true
  examples:
    - &mysql-collation-unknown
      command: mysql shop < dump.sql
      source: captured, MariaDB 10.11
      output: |
        ERROR 1273 (HY000) at line 1: Unknown collation: 'utf8mb4_0900_ai_ci'
      fix: sed -i.bak 's/utf8mb4_0900_ai_ci/utf8mb4_unicode_ci/g' dump.sql && mysql shop < dump.sql
    - <<: *mysql-collation-unknown
      command: ./restore.sh
      fix: Replace utf8mb4_0900_ai_ci with utf8mb4_unicode_ci in the dump

- id: db/mysql-sandbox-line
  when:
    output: 'ERROR at line 1: Unknown command ''\\-'''
  cause: The dump begins with a MariaDB sandbox line that this client cannot read.
  fixes:
    - run: tail -n +2 {{ command.text | capture('<\\s*([\\w./-]+)') }} | {{ command.alone() }}
    - advice: Leave out the dump's first line by piping it through tail -n +2.
      otherwise: true
  examples:
    - &mysql-sandbox-line
      command: mysql shop < dump.sql
      source: captured, MySQL 9.6
      output: 'ERROR at line 1: Unknown command ''\-''.'
      fix: tail -n +2 dump.sql | mysql shop
    - { <<: *mysql-sandbox-line, command: ./restore.sh, fix: Leave out the dump's first line }

- id: db/mysql-dump-not-text
  when:
    output: ASCII '\\0' appeared in the statement, but this is not allowed
  cause: The dump is compressed or UTF-16, not plain SQL.
  fixes:
    - run: gunzip -c {{ command.text | capture('<\\s*([\\w./-]+\\.gz)(?:\\s|$)') }} | {{ command.alone() }}
    - advice: Unpack it first (gunzip -c dump.sql.gz | mysql …), or convert it with iconv -f UTF-16 -t UTF-8.
      otherwise: true
  examples:
    - &mysql-dump-not-text
      command: mysql shop < dump.sql.gz
      source: documented, MySQL 9.7.1 source
      output: 'ERROR: ASCII ''\0'' appeared in the statement, but this is not allowed unless option --binary-mode is enabled'
      fix: gunzip -c dump.sql.gz | mysql shop
    - { <<: *mysql-dump-not-text, command: mysql shop < dump.sql, fix: Unpack it first (gunzip -c dump.sql.gz | mysql …) }

- id: db/mysql-secure-file-priv
  when:
    output: server is running with the --secure-file-priv option so it cannot execute
  cause: The server reads and writes files only in its secure_file_priv folder.
  fixes:
    - advice: Use LOAD DATA LOCAL INFILE, or put the file in the folder shown by SELECT @@secure_file_priv;
  examples:
    - command: mysql shop < load.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1290 (HY000): The MySQL server is running with the --secure-file-priv option so it cannot execute this statement'
      fix: Use LOAD DATA LOCAL INFILE, or put the file

- id: db/mysql-local-infile
  when:
    output:
      - Loading local data is disabled; this must be enabled on both
      - LOAD DATA LOCAL INFILE file request rejected
      - ERROR 1148 \(42000\)[^\n]*The used command is not allowed
  cause: LOAD DATA LOCAL is switched off.
  fixes:
    - advice: As root, run SET GLOBAL local_infile=1; and start the client with --local-infile=1.
  examples:
    - command: mysql shop < load.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 3948 (42000): Loading local data is disabled; this must be enabled on both the client and server sides'
      fix: As root, run SET GLOBAL local_infile=1; and start the
    - command: mysql shop < load.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 2068 (HY000): LOAD DATA LOCAL INFILE file request rejected due to restrictions on access.'
      fix: As root, run SET GLOBAL local_infile=1
    - command: mysql shop < load.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1148 (42000) at line 1: The used command is not allowed with this MySQL version'
      fix: As root, run SET GLOBAL local_infile=1

- id: db/mysql-key-too-long
  when:
    output: Specified key was too long; max key length is (?:767|1000) bytes
  cause: An index on a utf8mb4 column exceeds this server's key limit.
  fixes:
    - advice: Call Schema::defaultStringLength(191) in AppServiceProvider::boot(), then migrate again.
      if: command.has('artisan')
    - advice: Limit the indexed column to 191 characters, or use InnoDB with ROW_FORMAT=DYNAMIC.
      otherwise: true
  examples:
    - &mysql-key-too-long
      command: php artisan migrate
      source: documented, MySQL 9.6.0 source
      output: 'SQLSTATE[42000]: Syntax error or access violation: 1071 Specified key was too long; max key length is 767 bytes'
      fix: Call Schema::defaultStringLength(191) in AppServiceProvider::boot(), then migrate again
    - { <<: *mysql-key-too-long, command: php install.php, fix: Limit the indexed column to 191 characters }

- id: db/mysql-password-policy
  when:
    output: Your password does not satisfy the current policy requirements
  cause: The password is too weak for validate_password.
  fixes:
    - advice: Use at least 8 characters with upper and lower case, a digit and a symbol. SHOW VARIABLES LIKE 'validate_password%'; shows the rules.
  examples:
    - command: mysql < users.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1819 (HY000): Your password does not satisfy the current policy requirements'
      fix: Use at least 8 characters with upper and lower

- id: db/mysql-password-expired
  when:
    output:
      - You must reset your password using ALTER USER
      - Your password has expired\. To log in you must change it
  cause: The MySQL account's password has expired.
  fixes:
    - advice: 'Log in with mysql --connect-expired-password and run: ALTER USER USER() IDENTIFIED BY ''<password>'';'
  examples:
    - command: mysql -u root -p -e 'select 1'
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1820 (HY000): You must reset your password using ALTER USER statement before executing this statement.'
      fix: 'Log in with mysql --connect-expired-password and run: ALTER USER'
    - command: mysql -u root -p -e 'select 1'
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1862 (HY000): Your password has expired. To log in you must change it using a client that supports expired passwords.'
      fix: Log in with mysql --connect-expired-password and run

- id: db/mysql-grant-creates-no-user
  when:
    output:
      - You are not allowed to create a user with GRANT
      - ERROR 1064 [^\n]*near '(?i:IDENTIFIED BY)
  cause: Since MySQL 8, GRANT does not create users or set passwords.
  fixes:
    - advice: Run CREATE USER 'name'@'host' IDENTIFIED BY '…'; first, then GRANT without IDENTIFIED BY.
  examples:
    - command: mysql < users.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1410 (42000): You are not allowed to create a user with GRANT'
      fix: Run CREATE USER 'name'@'host' IDENTIFIED BY '…'; first, then
    - command: mysql < users.sql
      source: documented, MySQL 9.6.0 source
      output: "ERROR 1064 (42000) at line 1: You have an error in your SQL syntax; check the manual that corresponds to your MySQL server version for the right syntax to use near 'IDENTIFIED BY 'secret'' at line 1"
      fix: Run CREATE USER 'name'@'host' IDENTIFIED BY '…'

- id: db/mysql-function-creators
  when:
    output: you \*might\* want to use the less safe log_bin_trust_function_creators
  cause: Binary logging restricts who may create functions and triggers.
  fixes:
    - advice: Declare the function DETERMINISTIC or READS SQL DATA, or have an admin set log_bin_trust_function_creators=1.
  examples:
    - command: mysql shop < dump.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1419 (HY000): You do not have the SUPER privilege and binary logging is enabled (you *might* want to use the less safe log_bin_trust_function_creators variable)'
      fix: Declare the function DETERMINISTIC or READS SQL DATA, or

- id: db/mysql-full-group-by
  when:
    output: this is incompatible with sql_mode=only_full_group_by
  cause: The query selects a column that is neither grouped nor aggregated.
  fixes:
    - advice: Add the column to GROUP BY or wrap it in ANY_VALUE(). For legacy code, take ONLY_FULL_GROUP_BY out of sql_mode.
  examples:
    - command: mysql shop < report.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1055 (42000): Expression #1 of SELECT list is not in GROUP BY clause; this is incompatible with sql_mode=only_full_group_by'
      fix: Add the column to GROUP BY or wrap it

- id: db/mysql-charset-too-narrow
  when:
    output: 'Incorrect string value: ''\\+xF0'
  cause: The column's character set cannot hold emoji.
  fixes:
    - advice: Run ALTER TABLE <table> CONVERT TO CHARACTER SET utf8mb4; and connect with charset utf8mb4.
  examples:
    - command: mysql shop < posts.sql
      source: captured, MySQL 9.6
      output: |
        ERROR 1366 (HY000) at line 1: Incorrect string value: '\xF0\x9F\x98\x80' for column 'body' at row 1
      fix: Run ALTER TABLE <table> CONVERT TO CHARACTER SET utf8mb4

- id: db/mysql-lock-wait
  when:
    output: Lock wait timeout exceeded; try restarting transaction
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  cause: Another open transaction holds the rows.
  fixes:
    - advice: Find it with SHOW PROCESSLIST or information_schema.innodb_trx, commit or KILL it, then retry.
  examples:
    - command: mysql shop < update.sql
      source: documented, MySQL 9.6.0 source
      output: 'ERROR 1205 (HY000): Lock wait timeout exceeded; try restarting transaction'
      fix: Find it with SHOW PROCESSLIST or information_schema.innodb_trx, commit or
