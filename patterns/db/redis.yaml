- id: db/redis-not-running
  when:
    output:
      - 'Could not connect to (?:Redis|Valkey) at (?:127\.0\.0\.1|localhost|::1):\d+: Connection refused'
      - '(?:ECONNREFUSED|dial tcp|connecting to(?: Redis on)?|Unable to connect to(?: Redis server:)?|connect\(2\) for) \[?(?:localhost|127\.0\.0\.1|::1)\]?(?:/\S*)?:6379\b'
      - RedisException:?\s+Connection refused
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    port: output | capture('Redis at \\S+:(\\d+):')
    # The other services may be workers or migrations, which nobody asked to start.
    image: >-
      'image:.*\\b(?:redis|redis-stack[\\w-]*|valkey)(?:[:@"\']|\\s*$)'
    container: compose_service(image)
  cause: No Redis server is running at that address.
  fixes:
    - run: docker compose up -d --wait {{ container }} && {{ command }}
      if: compose_file
    - run: '{{ service(''start'', ''redis-server'' if machine.package_manager == ''apt'' else ''redis'') }} && {{ command }}'
      if: port in [none, '6379']
    - run: redis-server {% if port and port != '6379' %}--port {{ port }} {% endif %}--bind 127.0.0.1 --daemonize yes && sleep 1 && {{ command }}
  examples:
    - &redis-not-running
      command: redis-cli ping
      source: captured, Redis 8.8
      output: 'Could not connect to Redis at 127.0.0.1:6379: Connection refused'
      fix: sudo systemctl start redis-server && redis-cli ping
      later_fixes: [redis-server --bind 127.0.0.1 --daemonize yes && sleep 1 && redis-cli ping]
    - <<: *redis-not-running
      files: {compose.yaml: "services:\r\n    cache:\r\n        image: redis\r\n"}
      fix: docker compose up -d --wait cache && redis-cli ping
      later_fixes: []
    - command: python app.py
      source: captured, redis-py 8.2
      output: 'redis.exceptions.ConnectionError: Error 111 connecting to localhost:6379. Connection refused.'
      fix: sudo systemctl start redis-server && python app.py
    - command: php app.php
      source: captured, phpredis 5.3
      output: 'RedisException: Connection refused'
      fix: sudo systemctl start redis-server && php app.php
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after connect ECONNREFUSED 127.0.0.1:6379'

- id: db/redis-needs-password
  when:
    output:
      - NOAUTH (?:Authentication required|HELLO must be called)
      - 'redis\.exceptions\.AuthenticationError: (?:Authentication required|HELLO must be called)'
    unless:
      - WRONGPASS
  cause: Redis wants a password.
  fixes:
    - run: '{{ command.insert(''--askpass'') }}'
      if: command.name == 'redis-cli'
    - advice: Put the password in the URL (redis://:password@host:6379) or the client's settings; it is requirepass in redis.conf.
  examples:
    - command: redis-cli -e ping
      source: captured, Redis 8.8
      output: NOAUTH Authentication required.
      fix: redis-cli --askpass -e ping
      later_fixes: [Put the password in the URL (redis://:password@host:6379)]
    - command: python app.py
      source: captured, redis-py 8.2
      output: 'redis.exceptions.AuthenticationError: HELLO must be called with the client already authenticated'
      fix: Put the password in the URL (redis://:password@host:6379)
  near_misses:
    - command: redis-cli -e -a y ping
      output: |
        AUTH failed: WRONGPASS invalid username-password pair or user is disabled.
        NOAUTH Authentication required.

- id: db/redis-wrong-password
  when:
    output:
      - WRONGPASS invalid username-password pair
      - 'AuthenticationError: invalid username-password pair'
  cause: Redis rejected the user name or password.
  fixes:
    - advice: Use the password set by requirepass or the ACL in redis.conf; an ACL user also needs its name (--user, or redis://user:password@host).
  examples:
    - command: redis-cli -e -a y ping
      source: captured, Redis 8.8
      output: 'AUTH failed: WRONGPASS invalid username-password pair or user is disabled.'
      fix: Use the password set by requirepass or the ACL
    - command: python app.py
      source: captured, redis-py 8.2
      output: 'redis.exceptions.AuthenticationError: invalid username-password pair or user is disabled.'
      fix: Use the password set by requirepass

- id: db/redis-has-no-password
  when:
    output: AUTH <password> called without any password configured
  cause: The client sends a password, but this Redis has none.
  fixes:
    - advice: Remove the password from the Redis URL or REDIS_PASSWORD, or set requirepass on the server.
  examples:
    - command: node app.js
      source: documented, Redis 7.0.15 source
      output: 'ReplyError: ERR AUTH <password> called without any password configured for the default user.'
      fix: Remove the password from the Redis URL or REDIS_PASSWORD

- id: db/redis-cannot-save
  when:
    output: MISCONF Redis is configured to save RDB snapshots
  cause: Redis refuses writes because it cannot save its snapshot.
  fixes:
    - advice: Free disk space and check the permissions of the folder from CONFIG GET dir; the Redis log names the failure. Then run BGSAVE.
  examples:
    - command: redis-cli -e set a b
      source: documented, Redis 7.0.15 source
      output: MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.
      fix: Free disk space and check the permissions of the

- id: db/redis-full
  when:
    output: command not allowed when used memory > 'maxmemory'
  cause: Redis has reached its maxmemory limit.
  fixes:
    - advice: Raise the limit with CONFIG SET maxmemory SIZE, or delete keys. Only for a cache, maxmemory-policy allkeys-lru drops old keys by itself.
  examples:
    - command: redis-cli -e set a b
      source: captured, Redis 8.8
      output: OOM command not allowed when used memory > 'maxmemory'.
      fix: CONFIG SET maxmemory

- id: db/redis-replica
  when:
    output: You can't write against a read only (?:replica|slave)
  cause: This Redis server is a read-only replica.
  fixes:
    - advice: Connect to the primary, which INFO replication names. If this should be the primary, run REPLICAOF NO ONE and check who changed it.
  examples:
    - command: node app.js
      source: documented, Redis 7.0.15 source
      output: 'ReplyError: READONLY You can''t write against a read only replica.'
      fix: Connect to the primary, which INFO replication names. If

- id: db/redis-protected-mode
  when:
    output: DENIED Redis is running in protected mode
  cause: Redis without a password accepts only loopback connections.
  fixes:
    - advice: On the server, set a password (requirepass in redis.conf) and a bind address, restart it, and connect with that password.
  examples:
    - command: redis-cli -h cache.example.com ping
      source: documented, Redis 7.0.15 source
      output: DENIED Redis is running in protected mode because protected mode is enabled and no password is set for the default user.
      fix: On the server, set a password (requirepass in redis.conf)

- id: db/redis-cluster-redirect
  when:
    output: '(?:^|\(error\) |Error: )MOVED \d+ \S+:\d+'
  cause: The key lives on another node of a Redis Cluster.
  fixes:
    - run: '{{ command.insert(''-c'') }}'
      if: command.name == 'redis-cli'
    - advice: Use the driver's cluster client, which follows redirects.
      otherwise: true
  examples:
    - &redis-cluster-redirect
      command: redis-cli -e get a
      source: captured, Redis 7.0
      output: |
        MOVED 15495 127.0.0.1:7002
      fix: redis-cli -c -e get a
    - { <<: *redis-cluster-redirect, command: ./report.sh, fix: Use the driver's cluster client }

- id: db/redis-port-taken
  when:
    output: 'Could not create server TCP listening socket \S*:(?<port>\d+): bind: Address already in use'
  rank: root
  cause: Port {{ port }} is taken, most likely by a Redis that is running already.
  fixes:
    - run: redis-cli -p {{ port }} ping
    - advice: If it answers, use that server. A second one needs its own --port and --dir, or it writes over the same dump.rdb.
  examples:
    - command: redis-server
      source: captured, Redis 8.8
      output: '96:M 25 Dec 2026 22:17:01.425 # Warning: Could not create server TCP listening socket *:6379: bind: Address already in use'
      fix: redis-cli -p 6379 ping
      later_fixes: [If it answers]

- id: db/redis-loading
  when:
    output: LOADING Redis is loading the dataset in memory
  cause: Redis is still reading its data from disk.
  fixes:
    - run: sleep 10 && {{ command }}
  examples:
    - command: redis-cli get a
      source: documented, Redis 7.0.15 source
      output: (error) LOADING Redis is loading the dataset in memory
      fix: sleep 10 && redis-cli get a

- id: db/redis-wrong-type
  when:
    output: WRONGTYPE Operation against a key holding the wrong kind of value
    program: redis-cli
  cause: The key holds another type than this command works on.
  fixes:
    - run: "{{ command.replace(command.args[0], 'type') }}"
      if: command.args | length == 2
      advice: Then use GET, HGETALL, LRANGE, SMEMBERS or ZRANGE.
    - advice: 'Ask TYPE for the key, then use its command: GET, HGETALL, LRANGE, SMEMBERS or ZRANGE.'
      otherwise: true
  examples:
    - &redis-wrong-type
      command: redis-cli get a
      source: documented, Redis 7.0.15 source
      output: (error) WRONGTYPE Operation against a key holding the wrong kind of value
      fix: redis-cli type a
    - { <<: *redis-wrong-type, command: redis-cli hget a b, fix: Ask TYPE for the key }
