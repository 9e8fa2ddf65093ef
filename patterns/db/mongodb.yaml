- id: db/mongo-not-running
  when:
    output:
      - ECONNREFUSED (?:127\.0\.0\.1|localhost|::1):27017\b
      - '(?:localhost|127\.0\.0\.1):27017: (?:\[Errno \d+\] |connect: )[Cc]onnection refused'
      - couldn't connect to server (?:127\.0\.0\.1|localhost):27017
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    # The other services may be workers or migrations, which nobody asked to start.
    image: >-
      'image:.*\\b(?:mongo|mongodb[\\w-]*)(?:[:@"\']|\\s*$)'
    container: compose_service(image)
  cause: No MongoDB server answers on this machine.
  fixes:
    - run: docker compose up -d --wait {{ container }} && {{ command }}
      if: compose_file
    - run: '{{ service(''start'', ''mongodb-community'' if machine.macos else ''mongod'') }} && {{ command }}'
    - advice: If mongod is running, write 127.0.0.1 in place of localhost in the URI; from a container, use the service name.
  examples:
    - &mongo-not-running
      command: node app.js
      source: captured, MongoDB Node.js driver 4.17
      output: |
        MongoServerSelectionError: connect ECONNREFUSED 127.0.0.1:27017
      fix: sudo systemctl start mongod && node app.js
      later_fixes: [If mongod is running]
    - <<: *mongo-not-running
      files: { compose.yaml: "services:\n  db:\n    image: mongo:8\n" }
      fix: docker compose up -d --wait db && node app.js
      later_fixes: []
    - command: python app.py
      source: captured, PyMongo 4.20
      output: 'pymongo.errors.ServerSelectionTimeoutError: localhost:27017: [Errno 111] Connection refused'
      fix: sudo systemctl start mongod && python app.py
    - command: mongo
      source: documented, iquidus/explorer#478
      output: "Error: couldn't connect to server 127.0.0.1:27017, connection attempt failed: SocketException: Error connecting to 127.0.0.1:27017 :: caused by :: Connection refused :"
      fix: sudo systemctl start mongod && mongo
      later_fixes: [If mongod is running]
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after connect ECONNREFUSED 127.0.0.1:27017'

- id: db/mongo-login-failed
  when:
    output:
      - '(?:Mongo\w*Error|OperationFailure): (?:bad auth ?:? )?(?i:authentication failed)'
      - unable to authenticate using mechanism "SCRAM-SHA
  cause: MongoDB rejected the login, or looked for the user in the wrong database.
  fixes:
    - run: '{{ command.append(''--authenticationDatabase'', ''admin'') }}'
      if: command.name is matching('^mongo') and not command.has('--authenticationDatabase')
    - advice: Check the user and password, and add ?authSource=admin to the URI if the user was created in admin.
  examples:
    - command: mongosh -u root shop
      source: captured, MongoDB 8.3 with its Node.js driver 4.17
      output: 'MongoServerError: Authentication failed.'
      fix: mongosh -u root shop --authenticationDatabase admin
      later_fixes: [Check the user and password]
    - command: mongodump -u root -d shop
      source: documented, MongoDB Go driver 1.8.4 source
      output: 'auth error: sasl conversation error: unable to authenticate using mechanism "SCRAM-SHA-256"'
      fix: mongodump -u root -d shop --authenticationDatabase admin

- id: db/mongo-not-authorised
  when:
    output: (?:Mongo\w*Error|OperationFailure|\(Unauthorized\)):? (?:[Cc]ommand \w+ requires authentication|not authorized on \S+ to execute)
  cause: MongoDB needs a logged-in user with a role on that database.
  fixes:
    - run: "{{ command.append('-u', '<user>', '--authenticationDatabase', 'admin') }}"
      if: command.name is matching('^mongo') and 'requires authentication' in output
    - advice: Log in with -u USER --authenticationDatabase admin (or credentials in the URI); grant missing roles with db.grantRolesToUser().
      otherwise: true
  examples:
    - &mongo-not-authorised
      command: mongosh --eval 'show dbs'
      source: captured, MongoDB 8.3 with its Node.js driver 4.17
      output: |
        MongoServerError: Command listDatabases requires authentication
      fix: mongosh --eval 'show dbs' -u <user> --authenticationDatabase admin
    - { <<: *mongo-not-authorised, command: node app.js, fix: Log in with -u USER --authenticationDatabase admin }

- id: db/mongo-atlas-address
  when:
    output: Could not connect to any servers in your MongoDB Atlas cluster
  cause: Atlas does not admit this IP address, or the cluster is paused.
  fixes:
    - advice: In Atlas, add your current IP address to the access list under Network Access, and check that the cluster is running.
  examples:
    - command: node app.js
      source: documented, mongoose 9.13.6 source
      output: 'MongooseServerSelectionError: Could not connect to any servers in your MongoDB Atlas cluster.'
      fix: In Atlas, add your current IP address to the

- id: db/mongo-srv-lookup
  when:
    output:
      - query(?:Srv|Txt) E[A-Z]+ (?:_mongodb\._tcp\.|\S+mongodb\.net)
      - 'The DNS query name does not exist: _mongodb\._tcp'
  cause: The DNS lookup for the mongodb+srv address failed.
  fixes:
    - advice: Check the cluster's host name and that it is not paused. If your DNS server blocks SRV records, use another, or the plain mongodb:// string.
  examples:
    - command: node app.js
      source: captured, MongoDB Node.js driver 4.17
      output: 'Error: querySrv ENOTFOUND _mongodb._tcp.cluster0.example.com'
      fix: Check the cluster's host name and that it is
    - command: python app.py
      source: documented, dnspython 2.9.2 source
      output: 'pymongo.errors.ConfigurationError: The DNS query name does not exist: _mongodb._tcp.cluster0.example.com.'
      fix: Check the cluster's host name

- id: db/mongo-uri-missing
  when:
    output: Invalid scheme, expected connection string to start with "mongodb://"
  cause: The MongoDB connection string is unset or malformed.
  fixes:
    - advice: Set the URI variable in .env, starting with mongodb:// and with no trailing semicolon, and load it (dotenv, or node --env-file=.env) before connecting.
  examples:
    - command: node app.js
      source: documented, mongodb-connection-string-url 7.0.3 source
      output: 'MongoParseError: Invalid scheme, expected connection string to start with "mongodb://" or "mongodb+srv://"'
      fix: Set the URI variable in .env, starting with mongodb://

- id: db/mongo-removed-option
  when:
    output: 'MongoParseError: options? (?<names>[\w, ]+) (?:is|are) not supported'
  cause: This MongoDB driver no longer has the option {{ names }}.
  fixes:
    - advice: Remove {{ names }} from the options given to connect().
  examples:
    - command: node app.js
      source: captured, MongoDB Node.js driver 4.17
      output: 'MongoParseError: options usecreateindex, usefindandmodify are not supported'
      fix: Remove usecreateindex, usefindandmodify from the options given to connect()

- id: db/mongo-data-directory
  when:
    output:
      - Data directory (?<dir>\S+) not found
      - dbpath \((?<dir>[^)]+)\) does not exist
  cause: mongod's data directory {{ dir }} does not exist.
  fixes:
    - run: mkdir -p ~/data/db && {{ command.option('--dbpath', home ~ '/data/db') }}
      if: dir is matching('^/data/db')
    - run: mkdir -p {{ dir }} && {{ command }}
      otherwise: true
  examples:
    - command: mongod
      source: documented, MongoDB 8.3.7 source
      output: 'NonExistentPath: Data directory /data/db not found. Create the missing directory or specify another path'
      fix: mkdir -p ~/data/db && mongod --dbpath /home/dev/data/db
    - command: mongod --dbpath data
      source: documented, semmypurewal/LearningWebAppDev#71
      output: 'ERROR: dbpath (data) does not exist.'
      fix: mkdir -p data && mongod --dbpath data

- id: db/mongo-already-running
  when:
    output: 'Unable to lock the lock file: \S*mongod\.lock'
  cause: Another mongod is using this data directory.
  fixes:
    - advice: Connect to the running mongod with mongosh, or stop it first; a second one needs its own --dbpath and --port.
  examples:
    - command: mongod
      source: captured, MongoDB 8.3
      output: |
        "msg":"DBException in initAndListen, terminating","attr":{"error":"DBPathInUse: Unable to lock the lock file: /data/db/mongod.lock (Resource temporarily unavailable).
      fix: Connect to the running mongod with mongosh, or stop

- id: db/mongo-stale-socket
  when:
    output: Failed to unlink socket file[^\n]*?(?<file>/tmp/mongodb-\d+\.sock)
  cause: Another user's mongod left its socket file behind.
  fixes:
    # /tmp is writable, but only root may remove another user's file from it.
    - run: '{{ sudo }} {{ remove_lock(file, ''mongod'', ''mongos'') }} && {{ command }}'
    - advice: A mongod is using {{ file }}. Connect to it with mongosh, or give the second one its own --port and --dbpath.
      otherwise: true
  examples:
    - &mongo-stale-socket
      command: mongod
      source: documented, MongoDB 8.3.7 source
      output: Failed to unlink socket file /tmp/mongodb-27017.sock Operation not permitted
      files: {/tmp/mongodb-27017.sock: ''}
      fix: sudo rm -f /tmp/mongodb-27017.sock && mongod
    - { <<: *mongo-stale-socket, processes: [{ pid: 412, name: mongod }], fix: A mongod is using }

- id: db/mongo-needs-replica-set
  when:
    output:
      - Transaction numbers are only allowed on a replica set member
      - requires your MongoDB server to be run as a replica set
  cause: Transactions need a replica set.
  fixes:
    - advice: Start mongod with --replSet rs0, run rs.initiate() once in mongosh, and add replicaSet=rs0 to the URI.
  examples:
    - command: node app.js
      source: documented, MongoDB 8.3.7 source
      output: 'MongoServerError: Transaction numbers are only allowed on a replica set member or mongos'
      fix: Start mongod with --replSet rs0, run rs.initiate() once in
    - command: npm run seed
      source: documented, Prisma 6.19.3 source
      output: Prisma needs to perform transactions, which requires your MongoDB server to be run as a replica set.
      fix: Start mongod with --replSet rs0

- id: db/mongo-needs-avx
  when:
    output: MongoDB 5\.0\+ requires a CPU with AVX support
  cause: MongoDB 5 and later need AVX, which this CPU lacks.
  fixes:
    - advice: Use the mongo:4.4 image, or give the virtual machine the host's CPU type.
  examples:
    - command: docker compose up
      source: documented, ICTU/quality-time#3255
      output: 'WARNING: MongoDB 5.0+ requires a CPU with AVX support, and your current system does not appear to have that!'
      fix: Use the mongo:4.4 image, or give the virtual machine

- id: db/mongo-import-array
  when:
    output: 'Failed: (?:cannot decode array into a|error unmarshaling bytes on document #0: JSON decoder out of sync)'
  cause: The file is one JSON array, not a document per line.
  fixes:
    - run: '{{ command.append(''--jsonArray'') }}'
  examples:
    - command: mongoimport -c users users.json
      source: captured, mongoimport 100.13
      output: |
        2026-12-26T16:27:00.214+0000	Failed: cannot decode array into a primitive.D
      fix: mongoimport -c users users.json --jsonArray
