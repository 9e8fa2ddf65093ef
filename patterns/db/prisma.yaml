- id: db/prisma-not-generated
  when:
    output:
      - '@prisma/client did not initialize yet'
      - Cannot find module '(?:[^'\n]*/)?\.prisma/client
      - Module '"@prisma/client"' has no exported member 'PrismaClient'
  cause: The Prisma client has not been generated.
  fixes:
    - run: npx prisma generate && {{ command }}
    - advice: If the generator has an output path, import PrismaClient from there. In CI, run prisma generate before the build.
  examples:
    - command: npm run dev
      source: documented, Prisma 6.19.3 source
      output: 'Error: @prisma/client did not initialize yet. Please run "prisma generate" and try to import it again.'
      fix: npx prisma generate && npm run dev
      later_fixes: [If the generator has an output path]
    - command: node app.js
      source: captured, Prisma 6.19
      output: "Error: Cannot find module '.prisma/client/default'"
      fix: npx prisma generate && node app.js
    - command: npm run dev
      source: documented, prisma/orm#7530
      output: 'script.ts:1:10 - error TS2305: Module ''"@prisma/client"'' has no exported member ''PrismaClient''.'
      fix: npx prisma generate && npm run dev

- id: db/prisma-engine-platform
  when:
    output: (?:could not locate the Query Engine for runtime|Query engine (?:library|binary) for current platform) "(?<target>[\w.-]+)"
  cause: The Prisma client was generated for another platform.
  fixes:
    - run: npx prisma generate && {{ command }}
    - advice: To deploy, add "{{ target }}" to binaryTargets in schema.prisma.
  examples:
    - command: node server.js
      source: documented, Prisma 6.19.3 source
      output: 'PrismaClientInitializationError: Prisma Client could not locate the Query Engine for runtime "debian-openssl-3.0.x".'
      fix: npx prisma generate && node server.js
      later_fixes: ['To deploy, add "debian-openssl-3.0.x" to binaryTargets in schema.prisma']

- id: db/prisma-openssl
  when:
    output: Prisma failed to detect the libssl/openssl version
    also:
      - Error
  cause: Prisma's engines need OpenSSL, which this image lacks.
  fixes:
    - run: "{{ install(apt='openssl', apk='openssl', dnf='openssl') }} && npx prisma generate && {{ command }}"
  examples:
    - command: npx prisma migrate deploy
      source: documented, Prisma 6.19.3 source
      output: |
        prisma:warn Prisma failed to detect the libssl/openssl version to use, and may not work as expected.
        Error: Schema engine error:
      fix: sudo apt install openssl && npx prisma generate && npx prisma migrate deploy

- id: db/url-variable-missing
  when:
    output:
      - 'Environment variable not found: (?<name>\w+)'
      - '(?:Cannot resolve|Missing required) environment variable: (?<name>\w*(?:DATABASE|DIRECT)\w*)'
  cause: '{{ name }} is not set.'
  fixes:
    - run: cp .env.example .env && {{ command }}
      if: name in read('.env.example') and not find_up('.env', '.env.local')
    - advice: Set {{ name }} in .env or export it. Prisma does not read .env.local, and prisma.config.ts needs import "dotenv/config".
  examples:
    - &url-variable-missing
      command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'error: Environment variable not found: DATABASE_URL.'
      fix: Set DATABASE_URL in .env or export it. Prisma does
    - <<: *url-variable-missing
      files: { .env.example: "DATABASE_URL=postgresql://localhost/shop\n" }
      fix: cp .env.example .env && npx prisma migrate dev
    - command: npx prisma generate
      source: documented, Prisma 6.19.3 source
      output: 'PrismaConfigEnvError: Missing required environment variable: DATABASE_URL'
      fix: Set DATABASE_URL in .env or export it

- id: db/prisma-url-protocol
  when:
    output: the URL must start with the protocol `(?<scheme>[^`]+)`
  cause: The database URL does not fit the provider in schema.prisma.
  fixes:
    - advice: Make DATABASE_URL start with {{ scheme }}, with no stray quotes (docker --env-file keeps them), or change the provider.
  examples:
    - command: npx prisma db push
      source: documented, Prisma 6.19.3 source
      output: 'error: Error validating datasource `db`: the URL must start with the protocol `postgresql://` or `postgres://`.'
      fix: Make DATABASE_URL start with postgresql://, with no stray quotes

- id: db/prisma-schema-not-found
  when:
    output: Could not find (?:a schema\.prisma file|Prisma Schema) that is required for this command
  cause: Prisma found no schema from this directory.
  fixes:
    - run: '{{ command.option(''--schema'', find_down(''schema.prisma'') | only) }}'
    - advice: Run it from the folder that holds prisma/, or pass --schema PATH. In a Dockerfile, COPY prisma before this step; a new project needs prisma init.
  examples:
    - command: npx prisma generate
      source: documented, Prisma 6.19.3 source
      output: 'Error: Could not find Prisma Schema that is required for this command.'
      files: {api/prisma/schema.prisma: ''}
      fix: npx prisma generate --schema api/prisma/schema.prisma
      later_fixes: [Run it from the folder that holds prisma/]

- id: db/prisma-login-failed
  when:
    output:
      - Authentication failed against (?:the )?database server
      - User (?:`[^`]*` )?was denied access on the database
  cause: The database rejected the credentials in DATABASE_URL.
  fixes:
    - advice: Correct the user and password in DATABASE_URL (.env), percent-encoding special characters, and check that no other server has that port.
  examples:
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'Error: P1000: Authentication failed against database server at `localhost`, the provided database credentials for `app` are not valid.'
      fix: Correct the user and password in DATABASE_URL (.env), percent-encoding
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'Error: P1010: User was denied access on the database `shop`'
      fix: Correct the user and password in DATABASE_URL (.env)

- id: db/prisma-schema-behind
  when:
    output:
      - The (?:table|column) `[^`]+` does not exist in the current database
      - P1003:? Database `?\S+ does not exist
  cause: The database is behind the Prisma schema.
  fixes:
    - advice: Run npx prisma migrate deploy, once you are sure which database DATABASE_URL names. A new schema change needs migrate dev, which can reset it.
      if: is_dir('prisma/migrations')
    - advice: Run npx prisma db push, once you are sure which database DATABASE_URL names, or start a history with prisma migrate dev, which can reset it.
      otherwise: true
  examples:
    - &prisma-schema-behind
      command: npm run seed
      source: documented, Prisma 6.19.3 source
      output: The table `public.User` does not exist in the current database.
      fix: Run npx prisma db push
    - { <<: *prisma-schema-behind, files: { prisma/migrations/: '' }, fix: Run npx prisma migrate deploy }
    - command: npx prisma migrate status
      source: documented, Prisma 6.19.3 source
      output: 'Error: P1003: Database `shop` does not exist'
      fix: Run npx prisma db push

- id: db/prisma-failed-migration
  when:
    output:
      - migrate found failed migrations in the target database
      - A migration failed to apply\. New migrations cannot be applied
  let:
    name: '(output | capture(''The `([^`]+)` migration started'')) or (output | capture(''Migration name: (\\S+)'')) or ''<migration>'''
  cause: A failed migration blocks the later ones.
  fixes:
    - advice: Mend its SQL, undo what it half applied, then run prisma migrate resolve --rolled-back {{ name }} and deploy again.
  examples:
    - command: npx prisma migrate deploy
      source: documented, Prisma 6.19.3 source
      output: |
        Error: P3009
        migrate found failed migrations in the target database, new migrations will not be applied.
        The `20240101120000_init` migration started at 2024-01-01 12:00:00 UTC failed
      fix: prisma migrate resolve --rolled-back 20240101120000_init
    - command: npx prisma migrate deploy
      source: documented, prisma/web#2938
      output: |
        A migration failed to apply. New migrations cannot be applied before the error is recovered from.

        Migration name: 20240101120000_init
      fix: Mend its SQL

- id: db/prisma-needs-baseline
  when:
    output: The database schema (?:for `[^`]+` )?is not empty\. Read more about how to baseline
  let:
    first_sql: glob('prisma/migrations/*/migration.sql') | sort | first
  cause: The database has tables but no migration history.
  fixes:
    - advice: If this is the right database and its tables match, run prisma migrate resolve --applied {{ (first_sql | dirname | basename) if first_sql else '<migration>' }}, which skips that migration for good.
  examples:
    - command: npx prisma migrate deploy
      source: documented, Prisma 6.19.3 source
      output: |
        Error: P3005
        The database schema is not empty. Read more about how to baseline an existing production database
      fix: prisma migrate resolve --applied <migration>

- id: db/prisma-drift
  when:
    output:
      - 'Drift detected: Your database schema is not in sync'
      - The migration `[^`]+` was modified after it was applied
  cause: The database no longer matches the migration history.
  fixes:
    - advice: Restore edited migrations, or record manual changes with prisma migrate diff and migrate resolve. prisma migrate reset mends it but erases all data.
  examples:
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'Drift detected: Your database schema is not in sync with your migration history.'
      fix: Restore edited migrations, or record manual changes with prisma
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: The migration `20240101120000_init` was modified after it was applied.
      fix: Restore edited migrations

- id: db/prisma-shadow-database
  when:
    output: Prisma Migrate could not create the shadow database
  rank: root
  cause: migrate dev needs the right to create a temporary database.
  fixes:
    - advice: Give the user that right (ALTER USER … CREATEDB, or GRANT CREATE in MySQL), or set shadowDatabaseUrl to a second, empty database.
  examples:
    - command: npx prisma migrate dev
      source: documented, prisma/orm#13275
      output: |
        Error: P3014
        Prisma Migrate could not create the shadow database. Please make sure the database user has permission to create databases.
      fix: Give the user that right (ALTER USER … CREATEDB

- id: db/prisma-non-interactive
  when:
    output: Prisma Migrate has detected that the environment is non-interactive
  cause: migrate dev needs a terminal; migrate deploy does not.
  fixes:
    - advice: Run it in a terminal. In a script, prisma migrate deploy applies the existing migrations without asking, and writes no new one.
  examples:
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: 'Error: Prisma Migrate has detected that the environment is non-interactive, which is not supported.'
      fix: prisma migrate deploy applies

- id: db/prisma-provider-changed
  when:
    output: does not match the one specified in the migration_lock\.toml
  cause: The migrations were written for another kind of database.
  fixes:
    - advice: Change the provider back. To switch for good, move prisma/migrations aside and run prisma migrate dev on a new, empty database, since it can reset one.
  examples:
    - command: npx prisma migrate dev
      source: documented, Prisma 6.19.3 source
      output: The datasource provider `postgresql` specified in your schema does not match the one specified in the migration_lock.toml, `sqlite`.
      fix: move prisma/migrations aside

- id: db/prisma-url-moved
  when:
    output: The datasource property `(?:url|directUrl)` is no longer supported in schema files
  cause: Prisma 7 no longer reads the URL from schema.prisma.
  fixes:
    - advice: Move it to datasource.url in prisma.config.ts and give PrismaClient an adapter, or stay on prisma@6.
  examples:
    - command: npx prisma generate
      source: documented, prisma-schema-wasm 8.1 source
      output: 'error: The datasource property `url` is no longer supported in schema files.'
      fix: Move it to datasource.url in prisma.config.ts and give PrismaClient

- id: db/prisma-pool-timeout
  when:
    output: Timed out fetching a new connection from the connection pool
  cause: All of Prisma's pooled connections are busy.
  fixes:
    - advice: Share one PrismaClient and run fewer queries at once, or raise connection_limit and pool_timeout in DATABASE_URL.
  examples:
    - command: npm run seed
      source: documented, prisma/orm#24891
      output: Timed out fetching a new connection from the connection pool.
      fix: Share one PrismaClient and run fewer queries at once

- id: db/prisma-push-loses-data
  when:
    output: Use the --accept-data-loss flag to ignore the data loss warnings
  cause: The new schema would drop or change data that the database holds.
  fixes:
    - advice: To keep the data, write the change with prisma migrate dev --create-only and edit its SQL, or keep a renamed column with @map. Back up before you accept the loss.
  examples:
    - command: npx prisma db push
      source: documented, Prisma 6.19.3 source
      output: 'Error: Use the --accept-data-loss flag to ignore the data loss warnings like prisma db push --accept-data-loss'
      fix: To keep the data
