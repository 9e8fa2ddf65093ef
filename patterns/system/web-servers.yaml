- id: system/web-server-port-taken
  when:
    output: 'bind\(\) to \S*:(?<port>\d+) failed \((?:98|48): |\((?:98|48)\)Address already in use: (?:AH00072: )?make_sock: could not bind to address \S*:(?<other>\d+)'
  let:
    number: port or other
  cause: Port {{ number }} is taken, by another web server or a copy of this one.
  fixes:
    - run: "{{ sudo }} lsof -nP -i {{ ':' ~ number }} -sTCP:LISTEN"
      advice: Stop that service or use another port; if it is this one, reload.
  examples:
    - command: sudo nginx
      source: captured, nginx 1.22
      output: 'nginx: [emerg] bind() to 0.0.0.0:80 failed (98: Address already in use)'
      fix: sudo lsof -nP -i :80 -sTCP:LISTEN

- id: system/web-server-needs-root
  when:
    output: '\[(?:emerg|alert)\] .*(?:open\(\) "/(?:var|run|etc|usr)\S+"|bind\(\) to \S+|mkdir\(\) "\S+") failed \(13: Permission denied\)|\(13\)Permission denied: (?:AH\d+: )?(?:make_sock|\w+: could not open error log)'
  beats: [system/nginx-certificate]
  cause: The server may not open its log, pid file or port as this user.
  fixes:
    - run: '{{ command.sudo() }}'
      if: not machine.root and command.name is matching('nginx|apache|httpd')
    - advice: Use a port above 1023 and paths that this user can write, or the nginx-unprivileged image. Under SELinux, allow the port with semanage port.
      otherwise: true
  examples:
    - &web-server-needs-root
      command: nginx -t
      source: captured, nginx 1.22
      output: '2026/12/26 16:21:25 [emerg] 1057#1057: bind() to 0.0.0.0:80 failed (13: Permission denied)'
      fix: sudo nginx -t
    - { <<: *web-server-needs-root, command: ./start.sh, fix: nginx-unprivileged }

- id: system/nginx-not-running
  when:
    output: '\[error\] .*(?:invalid PID number "" in|open\(\) "\S+\.pid" failed \(2: )|\[alert\] .*kill\(\d+, \d+\) failed \(3: No such process'
  cause: nginx is not running, so there is nothing to signal.
  fixes:
    - run: "{{ service('start', 'nginx') }}"
      if: not command.has('stop', 'quit')
    - run: "{{ command.drop_option('-s') }}"
      if: not command.has('stop', 'quit')
  examples:
    - command: sudo nginx -s reload
      source: captured, nginx 1.22
      output: '2026/12/26 08:49:00 [error] 56#56: invalid PID number "" in "/run/nginx.pid"'
      fix: sudo systemctl start nginx
      later_fixes: [sudo nginx]
  near_misses:
    - command: sudo nginx -s stop
      output: '2026/12/26 08:49:00 [error] 56#56: invalid PID number "" in "/run/nginx.pid"'

- id: system/nginx-wrong-block
  when:
    output: '\[emerg\] .*"(?<name>\w+)" directive is not allowed here in (?<place>\S+)'
  let:
    block: >-
      'directly inside http, outside any server' if name in ['log_format', 'map', 'geo', 'upstream', 'limit_req_zone', 'limit_conn_zone', 'proxy_cache_path']
      else 'inside a server block' if name in ['location', 'listen', 'server_name']
      else 'inside a location block' if name in ['proxy_pass', 'fastcgi_pass', 'alias']
  cause: '{{ name }} is in the wrong block at {{ place }}.'
  fixes:
    - if: block
      advice: Move {{ name }} at {{ place }} so that it stands {{ block }}.
    - otherwise: true
      advice: server and upstream go inside http, and location inside server. A file in conf.d or sites-enabled is inside http already, so it has no http, events or user of its own.
  examples:
    - command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 24#24: "server" directive is not allowed here in /etc/nginx/nginx.conf:1'
      fix: inside http
    - command: sudo nginx -t
      source: documented, as printed in laude-institute/terminal-bench-leaderboard
      output: '[emerg] 24#24: "log_format" directive is not allowed here in /etc/nginx/conf.d/app.conf:4'
      fix: directly inside http

- id: system/nginx-unknown-directive
  when:
    output: '\[emerg\] .*unknown directive "(?<name>[^"\n]+)" in (?<place>\S+)'
  cause: This nginx does not know {{ name }}, at {{ place }}.
  fixes:
    - advice: Before 1.25.1, write listen 443 ssl http2; instead.
      if: name == 'http2'
    - advice: Remove ssl on; and write listen 443 ssl; instead.
      if: name == 'ssl'
    - advice: Install the stream module (libnginx-mod-stream, nginx-mod-stream) and load it with load_module.
      if: name == 'stream'
  examples:
    - &nginx-unknown-directive
      command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 38#38: unknown directive "http2" in /etc/nginx/conf.d/app.conf:1'
      fix: listen 443 ssl http2
    - <<: *nginx-unknown-directive
      output: '[emerg] 38#38: unknown directive "stream" in /etc/nginx/nginx.conf:1'
      fix: libnginx-mod-stream
    - <<: *nginx-unknown-directive
      source: documented, nginx 1.22 source
      output: '[emerg] 38#38: unknown directive "ssl" in /etc/nginx/nginx.conf:1'
      fix: Remove ssl on
  near_misses:
    - <<: *nginx-unknown-directive
      output: '[emerg] 38#38: unknown directive "ssl_foo" in /etc/nginx/nginx.conf:1'

- id: system/nginx-duplicate
  when:
    output: '\[emerg\] .*(?:a duplicate default server|duplicate listen options|duplicate (?:upstream|location)|directive is duplicate).* in (?<place>\S+)'
  cause: '{{ place }} repeats what another part of the configuration sets.'
  fixes:
    - run: grep -Rn default_server /etc/nginx
      if: "'default server' in output and '/etc/nginx/' in place"
      advice: Keep one; the link sites-enabled/default can usually go.
    - advice: Keep one of the two. An included file, such as a backup left in sites-enabled or conf.d, often holds the other.
      otherwise: true
  examples:
    - &nginx-duplicate
      command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 30#30: a duplicate default server for 0.0.0.0:80 in /etc/nginx/sites-enabled/default:22'
      fix: grep -Rn default_server /etc/nginx
    - <<: *nginx-duplicate
      source: documented, nginx 1.22 source
      output: '[emerg] 30#30: duplicate upstream "api" in /etc/nginx/conf.d/app.conf:1'
      fix: backup left in sites-enabled

- id: system/nginx-upstream-unknown
  when:
    output: '\[emerg\] .*host not found in upstream "(?<name>[^":\n]+)'
  cause: nginx could not resolve {{ name }} when it started.
  fixes:
    - advice: Check the name, and start that service first on the same network (depends_on), or use resolver with a variable in proxy_pass.
  examples:
    - command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 32#32: host not found in upstream "api" in /etc/nginx/conf.d/app.conf:1'
      fix: depends_on

- id: system/nginx-certificate
  when:
    output: '\[emerg\] .*(?:cannot load certificate|BIO_new_file\(|no "ssl_certificate" is defined|SSL_CTX_use_PrivateKey)|SSLCertificate(?:Key)?File: file ''\S+'' does not exist or is empty'
  cause: The server cannot load its TLS certificate or key.
  fixes:
    - run: '{{ command.sudo() }}'
      if: "'Permission denied' in output and not machine.root"
    - advice: Point the key setting at the key that belongs to the certificate, and put the server's own certificate first in the chain.
      if: "'mismatch' in output"
    - advice: Correct the certificate and key paths. If they are not issued yet, comment out the TLS block, run certbot, and put it back.
      otherwise: true
  examples:
    - &nginx-certificate
      command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 34#34: cannot load certificate "/etc/a.pem": BIO_new_file() failed'
      fix: certificate and key paths
    - <<: *nginx-certificate
      output: '[emerg] 34#34: SSL_CTX_use_PrivateKey("/etc/a.key") failed (SSL: error:05800074:x509 certificate routines::key values mismatch)'
      fix: put the server's own certificate first
    - <<: *nginx-certificate
      command: nginx -t
      source: documented, nginx 1.22 source
      output: '[emerg] 34#34: cannot load certificate "/etc/a.pem": BIO_new_file() failed (SSL: error:8000000D:system library::Permission denied)'
      fix: sudo nginx -t

- id: system/nginx-file-missing
  when:
    output: '\[emerg\] .*(?:open|mkdir)\(\) "(?<file>[^"\n]+)" failed \((?:2|40): '
  cause: The configuration names {{ file }}, which is not there.
  fixes:
    - run: '{{ sudo }} mkdir -p {{ file | dirname }} && {{ command }}'
      if: 'file is matching(''\\.(?:log|pid)$'')'
    - advice: That link is broken. Remove it, or make it again with an absolute target in sites-available.
      if: "'sites-enabled' in file"
    - advice: Create the file, or correct the line that names it. A relative path starts from nginx's prefix, so give -c an absolute one.
      otherwise: true
  examples:
    - &nginx-file-missing
      command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 40#40: open() "/etc/nginx/sites-enabled/app" failed (2: No such file or directory) in /etc/nginx/nginx.conf:60'
      fix: link is broken
    - <<: *nginx-file-missing
      output: '[emerg] 40#40: open() "/var/log/app/access.log" failed (2: No such file or directory)'
      fix: sudo mkdir -p /var/log/app && sudo nginx -t
    - <<: *nginx-file-missing
      output: '[emerg] 40#40: open() "/etc/nginx/snippets/app.conf" failed (2: No such file or directory) in /etc/nginx/nginx.conf:1'
      fix: Create the file

- id: system/nginx-setting
  when:
    output: '\[emerg\] .*(?:could not build (?:the |optimal )?(?<hash>server_names|types|map|variables)_hash|unknown "(?<variable>\w+)" variable|getpwnam\("(?<user>[^"]+)"\) failed|(?<url>invalid URL prefix)|(?<events>no "events" section))'
  cause: A setting that the nginx configuration depends on is missing.
  fixes:
    - advice: Set {{ hash }}_hash_bucket_size 128; in the http block.
    - advice: Define ${{ variable }} with map or set. nginx does not read environment variables; fill those in with envsubst.
    - advice: Set user to an account that exists, such as www-data, or create {{ user }}.
    - advice: Start the proxy_pass address with http:// or https://.
      if: url
    - advice: Add events {} and wrap the server in http {}, or put this file in conf.d instead.
      if: events
  examples:
    - &nginx-setting
      command: sudo nginx -t
      source: captured, nginx 1.22
      output: '[emerg] 50#50: unknown "connection_upgrade" variable'
      fix: with map or set
    - <<: *nginx-setting
      output: '[emerg] 50#50: could not build server_names_hash, you should increase server_names_hash_bucket_size: 64'
      fix: bucket_size 128; in the http block
    - { <<: *nginx-setting, output: '[emerg] 50#50: getpwnam("web") failed in /etc/nginx/nginx.conf:1', fix: www-data }
    - { <<: *nginx-setting, output: '[emerg] 50#50: invalid URL prefix in /etc/nginx/nginx.conf:1', fix: proxy_pass address }
    - { <<: *nginx-setting, output: '[emerg] 50#50: no "events" section in configuration', fix: wrap the server }

- id: system/apache-module-off
  when:
    output: 'Invalid command ''(?<name>\w+)'', perhaps misspelled or defined by a module not included'
  let:
    prefix: name | capture('^(Rewrite|SSL|Proxy|Header|RequestHeader|Expires|WSGI|Order|Dav|RemoteIP)')
    module: dictionary('system/apache-modules')[prefix] or (prefix | lower if prefix)
  cause: The Apache module that provides {{ name }} is not enabled.
  fixes:
    - run: '{{ sudo }} a2enmod {{ module }} && {{ command }}'
      if: machine.package_manager == 'apt'
    - advice: Check the spelling, and install the module or uncomment its LoadModule line.
      otherwise: true
  examples:
    - &apache-module-off
      command: sudo apachectl configtest
      source: documented, Apache httpd 2.4.72 source
      output: Invalid command 'RewriteEngine', perhaps misspelled or defined by a module not included in the server configuration
      fix: sudo a2enmod rewrite && sudo apachectl configtest
    - { <<: *apache-module-off, machine: [fedora], fix: LoadModule }

- id: system/apache-without-environment
  when:
    output: 'Config variable \$\{APACHE_\w+\} is not defined'
  cause: apache2 was started without the variables in /etc/apache2/envvars.
  fixes:
    - run: "{{ command.program('apache2ctl') }}"
  examples:
    - command: sudo apache2 -t
      source: documented, Apache httpd 2.4.72 source
      output: 'AH00111: Config variable ${APACHE_RUN_DIR} is not defined'
      fix: sudo apache2ctl -t

- id: system/apache-site-unknown
  when:
    output: '^ERROR: (?<kind>Site|Module|Conf) (?<name>\S+) does not exist!'
  cause: Apache has no {{ kind | lower }} called {{ name }}.
  fixes:
    - advice: Install the package that has it, most often libapache2-mod-{{ name }}; /etc/apache2/mods-available lists the names.
      if: kind == 'Module'
    - advice: The file must be in /etc/apache2/{{ 'sites' if kind == 'Site' else 'conf' }}-available and end in .conf; give its name without a path.
      otherwise: true
  examples:
    - &apache-site-unknown
      command: sudo a2ensite app
      source: captured, apache2 2.4
      output: 'ERROR: Site app does not exist!'
      fix: end in .conf
    - <<: *apache-site-unknown
      command: sudo a2enmod wsgi
      source: documented, apache2 2.4 source of a2enmod
      output: 'ERROR: Module wsgi does not exist!'
      fix: libapache2-mod-wsgi
