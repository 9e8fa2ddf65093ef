- id: node/openssl-legacy-hash
  when:
    output:
      - 'error:0308010C:digital envelope routines::unsupported'
      - 'code: ''ERR_OSSL_EVP_UNSUPPORTED'''
  rank: root
  cause: An old build tool (webpack 4) uses a hash that OpenSSL 3 in Node 17 and later turns off.
  fixes:
    - run: "{{ command.env('NODE_OPTIONS', (node_options ~ ' --openssl-legacy-provider') | trim) }}"
      if: command.name not in ['docker', 'podman']
    - advice: Upgrade to webpack 5 or react-scripts 5; until then set NODE_OPTIONS=--openssl-legacy-provider.
  examples:
    - command: npm start
      source: captured, Node 22.24
      output: 'Error: error:0308010C:digital envelope routines::unsupported'
      fix: NODE_OPTIONS=--openssl-legacy-provider npm start
      later_fixes: [Upgrade to webpack 5 or react-scripts 5; until]
    - command: npm start
      source: captured, Node 22.24
      output: 'Error: error:0308010C:digital envelope routines::unsupported'
      env: {"NODE_OPTIONS": "--max-old-space-size=4096"}
      fix: NODE_OPTIONS='--max-old-space-size=4096 --openssl-legacy-provider' npm start
    - command: NODE_OPTIONS=--trace-warnings npm start
      source: captured, Node 22.24
      output: 'Error: error:0308010C:digital envelope routines::unsupported'
      fix: NODE_OPTIONS='--trace-warnings --openssl-legacy-provider' npm start
    - command: node a.js
      source: captured, Node 20.20
      output: "  code: 'ERR_OSSL_EVP_UNSUPPORTED'"
      fix: NODE_OPTIONS=--openssl-legacy-provider node a.js

- id: node/option-not-allowed
  when:
    output: '^\S*(?:node|[Ee]lectron): (?<option>--[\w-]+)\S* is not allowed in NODE_OPTIONS'
  let:
    others: (env('NODE_OPTIONS') or '') | sub((option | escape_regex) ~ '\\S*', '') | trim
  cause: This Node does not accept {{ option }} in NODE_OPTIONS.
  fixes:
    - run: "{{ command.env('NODE_OPTIONS', others) }}"
      if: others and option in env('NODE_OPTIONS') and 'NODE_OPTIONS=' not in command.text
    - run: unset NODE_OPTIONS && {{ command }}
      if: not others and (env('NODE_OPTIONS') or not node.scripts)
      fish: set -e NODE_OPTIONS && {{ command }}
    - advice: Remove {{ option }} from NODE_OPTIONS in package.json or your shell profile, or upgrade Node.
  examples:
    - &option-not-allowed
      command: node -v
      source: captured, Node 20.20
      output: 'node: --foo is not allowed in NODE_OPTIONS'
      exit: 9
      fix: unset NODE_OPTIONS && node -v
      later_fixes: [Remove --foo from NODE_OPTIONS in package.json or your]
    - <<: *option-not-allowed
      env: { NODE_OPTIONS: --foo --trace-warnings }
      fix: NODE_OPTIONS=--trace-warnings node -v
      later_fixes: []

- id: node/bad-option
  when:
    output: '^\S*node: bad option: (?<option>--?[\w-]+)'
  let:
    since: dictionary('node/option-since')[option]
    meant: closest(option, ['--version', '--inspect', '--inspect-brk', '--watch', '--require', '--env-file', '--max-old-space-size', '--help'])
  cause: This version of Node has no option {{ option }}.
  fixes:
    - run: "{{ switch_version('node', since) }} && {{ command }}"
    - advice: Upgrade to Node {{ since }} or later (`nvm install {{ since }}`), or drop the option.
      otherwise: true
    - run: node --version
      if: option in ['-V', '-version', '--v']
      otherwise: true
    - run: '{{ command.replace(option, meant | flag) }}'
      otherwise: true
  examples:
    - &bad-option
      command: node --env-file=.env app.js
      source: captured, Node 18.20
      output: 'node: bad option: --env-file=.env'
      exit: 9
      fix: Upgrade to Node 20 or later (`nvm
    - <<: *bad-option
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 20 && node --env-file=.env app.js
    - command: node -V
      source: captured, Node 20.20
      output: 'node: bad option: -V'
      exit: 9
      fix: node --version
    - command: node --inpsect
      source: captured, Node 20.20
      output: 'node: bad option: --inpsect'
      exit: 9
      fix: node --inspect

- id: node/env-file-missing
  when:
    output: '^\S*node: (?<file>\S*\.env\S*): not found$'
  let:
    sample: glob(file ~ '.example') | first or glob(file ~ '.sample') | first or glob('.env.example') | first
  cause: The file {{ file }} given to --env-file does not exist.
  fixes:
    - run: cp {{ sample }} {{ file }} && {{ command }}
    - advice: Create {{ file }}, or use --env-file-if-exists.
  examples:
    - command: node --env-file=.env app.js
      source: captured, Node 20.20
      output: 'node: .env: not found'
      exit: 9
      files: { .env.example: '' }
      fix: cp .env.example .env && node --env-file=.env app.js
      later_fixes: ['Create .env, or use --env-file-if-exists']

- id: node/heap-exhausted
  when:
    output:
      - 'FATAL ERROR: .*(?:JavaScript heap out of memory|Allocation failed - process out of memory)'
      - 'Worker terminated due to reaching memory limit: JS heap out of memory'
  let:
    used: output | capture('(?:Mark-[Ss]weep|Mark-Compact|Scavenge)[^\\d\\n]*(\\d+)\\.\\d')
    typed: command.text | capture('max.old.space.size=(\\d+)')
    size: '8192 if (used or 0) | int > 3000 else 4096'
  rank: root
  cause: Node reached the limit of its heap.
  fixes:
    - run: '{{ command.replace(typed, size | string) }}'
      if: typed and typed | int < size
    - run: >-
        {{ command.env('NODE_OPTIONS', ((node_options | sub('--max.old.space.size=\\d+ ?', '') | trim) ~ ' --max-old-space-size=' ~ size) | trim) }}
      if: command.name not in ['docker', 'podman']
    - advice: Raise the limit with NODE_OPTIONS=--max-old-space-size={{ size }}.
      otherwise: true
  examples:
    - &heap-exhausted
      command: npm run build
      source: documented, Node 26.10.0 source
      output: 'FATAL ERROR: Ineffective mark-compacts near heap limit Allocation failed - JavaScript heap out of memory'
      exit: 134
      fix: NODE_OPTIONS=--max-old-space-size=4096 npm run build
    - { <<: *heap-exhausted, command: node --max-old-space-size=512 a.js, fix: node --max-old-space-size=4096 a.js }
    - { <<: *heap-exhausted, command: docker build ., fix: Raise the limit with NODE_OPTIONS=--max-old-space-size=4096 }
    - command: node a.js
      source: captured, Node 20.20
      output: 'Error [ERR_WORKER_OUT_OF_MEMORY]: Worker terminated due to reaching memory limit: JS heap out of memory'
      fix: NODE_OPTIONS=--max-old-space-size=4096 node a.js

- id: node/port-in-use
  when:
    output:
      - 'listen EADDRINUSE:? (?:address already in use )?\S*:(?<port>\d+)'
      - '^(?:Error: )?Port (?<port>\d+) is already in use'
      - 'Something is already running on port (?<port>\d+)'
      - 'Failed to start server\. Is port (?<port>\d+) in use\?'
    unless: '^\s*(?:AssertionError|Expected(?: \w+)?: )'
  let:
    holder: port_holder(port)
    is_node: holder and holder.name is matching('^(?:node|bun$|deno$|next-|ng serve)')
  cause: Port {{ port }} is in use{{ ' by ' ~ holder.name if holder else ' by another process' }}.
  fixes:
    - run: "{{ command.option('--port', free_port(port)) }}"
      if: command.has('--port') or command.name in ['vite', 'ng', 'next']
    - run: "{{ command.env('PORT', free_port(port)) }}"
      if: holder and read(command.operands | last) is matching('env\\.PORT')
    - advice: 'On macOS, AirPlay Receiver holds port {{ port }}: turn it off in System Settings, or use another port.'
      if: machine.macos and port in ['5000', '7000'] and (not holder or holder.name is matching('Control'))
    - run: kill {{ holder.pid }} && {{ command }}
      if: is_node
    - advice: Use another port, such as {{ free_port(port) }}, or stop {{ holder.name }} (kill {{ holder.pid }}) if nothing needs it.
      if: holder and not is_node
    - run: lsof -i :{{ port }}
      if: not holder
      advice: Stop what this lists, or use another port.
    - run: "{{ command.env('PORT', free_port(port)) }}"
  examples:
    - &port-in-use
      command: node server.js
      source: captured, Node 22.24
      output: 'Error: listen EADDRINUSE: address already in use :::3000'
      fix: lsof -i :3000
    - command: node server.js
      source: captured, Node 22.24
      output: 'Error: listen EADDRINUSE: address already in use :::3000'
      processes: [{"pid": 4242, "name": "node", "port": 3000}]
      fix: kill 4242 && node server.js
      proof:
        needs: node
        setup: |
          echo 'const s = require("net").createServer().listen(process.env.PORT || 3000, "127.0.0.1", () => {
            console.log("listening on", String(s.address().port)); process.argv[2] || s.close() })' >server.js
          node server.js stay & holder=$!
          wait_for_port 3000
        command: node server.js
        check: grep -q 'listening on 3001' "$FIX_OUTPUT"; kill -0 $holder
        fix: 2
        proved: node 20.20
    - command: node server.js
      source: captured, Node 22.24
      output: 'Error: listen EADDRINUSE: address already in use :::3000'
      processes: [{"pid": 4242, "name": "postgres", "port": 3000}]
      fix: Use another port, such as 3001
    - command: npx vite --strictPort
      source: documented, vite 5.4.21 source
      output: 'Error: Port 5173 is already in use'
      fix: npx vite --strictPort --port 5174
      proof:
        needs: [node, npm]
        setup: |
          echo '{"scripts": {"dev": "node server.js"}}' >package.json; export npm_config_update_notifier=false
          echo 'const s = require("net").createServer().listen(process.argv[3], "127.0.0.1", () => {
            console.log("listening on", String(s.address().port)); process.env.STAY || s.close() })' >server.js
          STAY=1 node server.js --port 3000 & holder=$!
          wait_for_port 3000
        command: npm run dev -- --port 3000
        check: grep -q 'listening on 3001' "$FIX_OUTPUT"; kill -0 $holder
        proved: node 20.20
    - command: npm start
      source: documented, react-dev-utils 12.0.1 source
      output: Something is already running on port 3000.
      fix: lsof -i :3000
    - command: bun s.js
      source: captured, Bun 1.5
      output: 'error: Failed to start server. Is port 3000 in use?'
      files: { s.js: 'Bun.serve({ port: process.env.PORT })' }
      processes: [{ pid: 4242, name: bun, port: 3000 }]
      fix: PORT=3001 bun s.js
    - <<: *port-in-use
      source: documented, as printed by Node 22.24
      output: 'Error: listen EADDRINUSE: address already in use :::5000'
      machine: [macos]
      fix: 'On macOS, AirPlay Receiver holds port 5000: turn'
  near_misses:
    - command: npm test
      output: |
        Error: listen EADDRINUSE: address already in use :::3000
        AssertionError: expected false to be true

- id: node/privileged-port
  when:
    output: 'listen EACCES:? (?:permission denied )?\S*:(?<port>\d{2,3})$'
  cause: Only root may listen on port {{ port }}.
  fixes:
    - run: "{{ command.option('--port', '8080') }}"
      if: command.has('--port')
    - run: "{{ command.env('PORT', '8080') }}"
      otherwise: true
    - advice: 'Or let Node bind low ports: sudo setcap cap_net_bind_service=+ep on the node binary.'
      if: machine.linux
  examples:
    - &privileged-port
      command: node c.js
      source: captured, Node 20.20
      output: 'Error: listen EACCES: permission denied 0.0.0.0:80'
      fix: PORT=8080 node c.js
      later_fixes: ['Or let Node bind low ports: sudo setcap']
    - { <<: *privileged-port, command: node c.js --port 80, fix: node c.js --port 8080, later_fixes: [] }

- id: node/address-not-local
  when:
    output: 'listen EADDRNOTAVAIL:? (?:address not available )?(?<address>\S+)'
  cause: '{{ address }} is not an address of this machine.'
  fixes:
    - advice: 'Listen on 0.0.0.0 or localhost: correct the host in the code, in .env or in the HOST variable.'
  examples:
    - command: node c.js
      source: captured, Node 22.24
      output: 'Error: listen EADDRNOTAVAIL: address not available 192.0.2.7:3000'
      fix: 'Listen on 0.0.0.0 or localhost: correct the'

- id: node/localhost-is-ipv6
  when:
    output: 'Error: connect ECONNREFUSED ::1:(?<port>\d+)'
    if: port not in ['5432', '3306', '6379', '27017']
  rank: general
  cause: Nothing listens on the IPv6 localhost at port {{ port }}, which Node 17 and later try first.
  fixes:
    - advice: Start the server on port {{ port }}; if it is running, connect to 127.0.0.1 in place of localhost.
  examples:
    - command: node client.js
      source: captured, Node 22.24
      output: 'Error: connect ECONNREFUSED ::1:8080'
      fix: Start the server on port 8080; if

- id: node/watcher-limit
  when:
    output: 'ENOSPC: System limit for number of file watchers reached'
  cause: The system's limit on inotify watchers is used up.
  fixes:
    - run: '{{ sudo }} sysctl -w fs.inotify.max_user_watches=524288 && {{ command }}'
      advice: Put the setting in /etc/sysctl.conf to keep it.
  examples:
    - command: npm run dev
      source: documented, Node 26.10.0 source
      output: "Error: ENOSPC: System limit for number of file watchers reached, watch '/home/dev/app/src'"
      fix: sudo sysctl -w fs.inotify.max_user_watches=524288 && npm run dev

- id: node/watcher-open-files
  when:
    output: 'EMFILE: too many open files, watch'
  cause: The file watcher ran out of file descriptors.
  fixes:
    - run: "{{ install(brew='watchman') }} && {{ command }}"
      if: machine.macos or output is matching('FSEvent|/Users/')
    - run: '{{ sudo }} sysctl -w fs.inotify.max_user_instances=1024 && {{ command }}'
      if: machine.linux
    - run: ulimit -n 10240 && {{ command }}
  examples:
    - &watcher-open-files
      command: npm start
      source: captured, Node 22.24
      output: 'Error: EMFILE: too many open files, watch'
      machine: [macos]
      fix: brew install watchman && npm start
    - <<: *watcher-open-files
      machine: []
      programs: [sysctl]
      fix: sudo sysctl -w fs.inotify.max_user_instances=1024 && npm start
      later_fixes: [ulimit -n 10240 && npm start]

- id: node/spawn-program-missing
  when:
    output:
      - '^(?:npm (?:ERR!|error) )?Error: spawn(?:Sync)? (?<tool>[\w.+-]+) ENOENT'
      - 'npm (?:ERR!|error) syscall spawn (?<tool>git)\b'
      - '^npm ERR! not found: (?<tool>git)$'
  rank: general
  cause: Node tried to run {{ tool }}, which is not on PATH.
  fixes:
    - run: '{{ install_program(tool) }} && {{ command }}'
      if: not which(tool)
    - advice: Install {{ tool }} or put it on PATH. If it is there, the cwd given to spawn does not exist.
      otherwise: true
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: |
        npm error code ENOENT
        npm error syscall spawn git
      fix: sudo apt install git && npm install
    - &spawn-program-missing-2
      command: node a.js
      source: captured, Node 20.20
      output: 'Error: spawn ffmpeg ENOENT'
      fix: sudo apt install ffmpeg && node a.js
    - { <<: *spawn-program-missing-2, programs: [ffmpeg], fix: Install ffmpeg or put it on PATH. If }
    - command: npm install
      source: documented, as printed in STAR-RG/shipwright
      output: |
        npm ERR! code ENOGIT
        npm ERR! not found: git
      fix: sudo apt install git && npm install

- id: node/extra-certificate-authority
  when:
    output: '^\s*code: ''(?:UNABLE_TO_VERIFY_LEAF_SIGNATURE|SELF_SIGNED_CERT_IN_CHAIN|DEPTH_ZERO_SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT(?:_LOCALLY)?)'''
  cause: Node does not trust the authority that signed the server's or proxy's certificate.
  fixes:
    - run: "{{ command.env('NODE_EXTRA_CA_CERTS', '<ca.pem>') }}"
  examples:
    - command: node fetch.js
      source: documented, Node 26.10.0 source
      output: |
        Error: self-signed certificate in certificate chain
          code: 'SELF_SIGNED_CERT_IN_CHAIN'
      fix: NODE_EXTRA_CA_CERTS=<ca.pem> node fetch.js

- id: node/cipher-removed
  when:
    output: 'TypeError: \S*crypto\S*\.create(?<kind>Cipher|Decipher) is not a function'
  cause: Node 22 removed crypto.create{{ kind }}.
  fixes:
    - advice: Use crypto.create{{ kind }}iv with a key and an IV, upgrade the package that calls it, or use Node 20.
  examples:
    - command: node a.js
      source: captured, Node 22.24
      output: 'TypeError: crypto.createCipher is not a function'
      fix: Use crypto.createCipheriv with a key and an

- id: node/private-key-unreadable
  when:
    output: '^Error: error:(?:1E08010C:DECODER routines::unsupported|0909006C:PEM routines:get_name:no start line|0480006C:PEM routines::no start line)'
  cause: The key is not valid PEM, most often because its line breaks became \n in a variable.
  fixes:
    - advice: Restore the newlines, with key.replace(/\\n/g, '\n'), and check that the BEGIN and END lines are there without extra quotes.
  examples:
    - command: node sign.js
      source: captured, Node 22.24
      output: 'Error: error:1E08010C:DECODER routines::unsupported'
      fix: Restore the newlines, with key.replace(/\\n/g, '\n'), and

- id: node/browser-global-on-server
  when:
    output: 'ReferenceError: (?<name>window|document|localStorage|navigator|self) is not defined'
  cause: '{{ name }} exists in a browser, and this code ran in Node.'
  fixes:
    - run: "{{ command.append('--environment=jsdom') }}"
      if: command.name == 'vitest' and node.installed('jsdom')
    - advice: "Run the tests in a DOM: set testEnvironment (Jest) or environment (Vitest) to 'jsdom'."
      if: command.name in ['jest', 'vitest'] or output is matching('(?i)jest|vitest|Test Suites:')
    - advice: 'Use {{ name }} only on the client: in useEffect, behind a typeof window check, or through a dynamic import with ssr: false.'
      if: output is matching('(?i)prerender|\\.next/|ssr|nuxt|gatsby')
  examples:
    - command: npm run build
      source: documented, iaincollins/icarus#64
      output: |
        Error occurred prerendering page "/". Read more: https://nextjs.org/docs/messages/prerender-error
        ReferenceError: window is not defined
      fix: 'Use window only on the client: in'
    - command: npx vitest run
      source: documented, as printed by Jest 29
      output: 'ReferenceError: document is not defined'
      files: { package.json: '{}', node_modules/jsdom/package.json: '{}' }
      fix: npx vitest run --environment=jsdom
      later_fixes: ['Run the tests in a DOM: set testEnvironment']

- id: node/browser-script-run-by-node
  when:
    output: '^ReferenceError: (?<name>prompt|alert|document|window) is not defined'
    program: node
    if: command.name == 'node' and command.operands[0] is matching('\\.js$') and 'node_modules' not in output
  rank: general
  cause: '{{ name }} exists only in a browser.'
  fixes:
    - advice: Run npm install prompt-sync, and put const prompt = require('prompt-sync')() at the top of the file.
      if: name == 'prompt'
    - advice: Load the file from an HTML page with a script tag, and open that page in a browser.
  examples:
    - command: node p.js
      source: captured, Node 20.20
      output: |
        /home/dev/app/p.js:1
        const a=prompt("x")
                ^

        ReferenceError: prompt is not defined
      fix: Run npm install prompt-sync
    - command: node d.js
      source: captured, Node 20.20
      output: |
        /home/dev/app/d.js:1
        document.write(1)
        ^

        ReferenceError: document is not defined
      fix: Load the file from an HTML page

- id: node/express-wildcard-route
  when:
    output: '(?:TypeError|PathError)(?: \[TypeError\])?: (?:Missing parameter name at|Unexpected [?(] at) (?:index )?\d+'
  cause: Express 5 no longer accepts a bare * or ? in a route.
  fixes:
    - advice: Name the wildcard, as in '/*splat' or '/{*splat}', or go back with `npm install express@4`.
  examples:
    - command: node app.js
      source: documented, path-to-regexp 9.0.1 source
      output: 'TypeError: Missing parameter name at 1: https://git.new/pathToRegexpError'
      fix: Name the wildcard, as in '/*splat' or

- id: node/windows-npm-in-wsl
  when:
    output: '/mnt/c/Program Files/nodejs/np[mx]: .*(?:bad interpreter|not found|Syntax error)'
  rank: root
  cause: WSL is running the Windows copy of Node.
  fixes:
    - advice: Install Node inside WSL (`nvm install --lts`), so that it comes before /mnt/c on PATH, and open a new shell.
  examples:
    - command: npm -v
      source: documented, microsoft/WSL#1512
      output: '/mnt/c/Program Files/nodejs/npm: 6: /mnt/c/Program Files/nodejs/npm: Syntax error: word unexpected (expecting "in")'
      fix: Install Node inside WSL (`nvm install --lts`)

- id: node/sqlite-needs-newer-node
  when:
    output: 'No such built-in module: node:sqlite'
  beats: node/too-old-for-syntax
  cause: node:sqlite needs Node 22.13 or later.
  fixes:
    - run: "{{ switch_version('node', '22') }} && {{ command }}"
    - advice: Install and use Node 22, for example with `nvm install 22`, then run it again.
      otherwise: true
  examples:
    - &sqlite-needs-newer-node
      command: node db.js
      source: captured, Node 20.20
      output: 'Error [ERR_UNKNOWN_BUILTIN_MODULE]: No such built-in module: node:sqlite'
      fix: Install and use Node 22, for example
    - <<: *sqlite-needs-newer-node
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 22 && node db.js

- id: node/local-storage-file
  when:
    output: 'Cannot initialize local storage without a `--localstorage-file` path'
  cause: Node 25 has a localStorage of its own, which tools mistake for a browser's.
  fixes:
    - run: "{{ command.env('NODE_OPTIONS', (node_options ~ ' --no-experimental-webstorage') | trim) }}"
  examples:
    - command: npx jest
      source: captured, Node 25.2
      output: 'DOMException [SecurityError]: Cannot initialize local storage without a `--localstorage-file` path'
      fix: NODE_OPTIONS=--no-experimental-webstorage npx jest

- id: node/permission-model
  when:
    output: 'Access to this API has been restricted(?s:.*)permission: ''(?<kind>FileSystemRead|FileSystemWrite|ChildProcess|WorkerThreads)'''
  let:
    option: dictionary('node/permission-options')[kind]
  cause: Node's permission model has not granted {{ kind }}.
  fixes:
    - advice: Add {{ option }} before the script's name.
  examples:
    - command: node --permission a.js
      source: documented, Node 26.10.0 source
      output: |
        Error: Access to this API has been restricted
          permission: 'FileSystemRead',
      fix: Add --allow-fs-read=. before the script's name

- id: node/inspector-port-in-use
  when:
    output: 'Starting inspector on \S+ failed: address already in use'
  cause: Another Node process holds the debugger's port.
  fixes:
    - run: "{{ command.replace('--inspect', '--inspect=0') }}"
    - advice: Stop the other debugged process, or use --inspect=0 for a free port.
      otherwise: true
  examples:
    - &inspector-port-in-use
      command: node --inspect a.js
      source: captured, Node 22.24
      output: 'Starting inspector on 127.0.0.1:9229 failed: address already in use'
      fix: node --inspect=0 a.js
    - { <<: *inspector-port-in-use, command: npm run debug, fix: 'Stop the other debugged process, or use --inspect=0' }

- id: node/header-too-large
  when:
    output: 'Parse Error: Header overflow|code: ''(?:HPE_HEADER_OVERFLOW|UND_ERR_HEADERS_OVERFLOW)'''
  cause: The HTTP headers are larger than Node's limit.
  fixes:
    - run: "{{ command.env('NODE_OPTIONS', (node_options ~ ' --max-http-header-size=65536') | trim) }}"
  examples:
    - command: node a.js
      source: captured, Node 22.24
      output: 'Error: Parse Error: Header overflow'
      fix: NODE_OPTIONS=--max-http-header-size=65536 node a.js

- id: node/file-too-large
  when:
    output: 'Cannot create a string longer than 0x\w+ characters|ERR_FS_FILE_TOO_LARGE\]: File size'
  cause: The file is too large to read in one piece.
  fixes:
    - advice: Read it as a stream, with fs.createReadStream and readline, in place of readFile.
  examples:
    - command: node a.js
      source: documented, Node 26.10.0 source
      output: 'Error: Cannot create a string longer than 0x1fffffe8 characters'
      fix: Read it as a stream, with fs.createReadStream

- id: node/body-too-large
  when:
    output: 'PayloadTooLargeError: request entity too large'
  cause: The request's body is over Express's limit of 100 kB.
  fixes:
    - advice: "Raise it: app.use(express.json({ limit: '10mb' })), and likewise for urlencoded."
  examples:
    - command: node server.js
      source: captured, Express 4.22
      output: 'PayloadTooLargeError: request entity too large'
      fix: "Raise it: app.use(express.json({ limit: '10mb' })), and"

- id: node/setting-undefined
  when:
    output:
      - 'Error: secretOrPrivateKey must have a value|JwtStrategy requires a secret or key'
      - 'The `uri` parameter to `openUri\(\)` must be a string, got "undefined"'
      - 'Error: supabase(?:Url|Key) is required|Neither apiKey nor config\.authenticator provided|OAuth2Strategy requires a clientID option'
  let:
    sample: "['.env.example', '.env.sample', '.env.template'] | select('in', list('.')) | first"
  cause: A setting that should come from an environment variable is undefined.
  fixes:
    - run: cp {{ sample }} .env && {{ command }}
      if: not exists('.env')
    - run: "{{ command.insert('--env-file=.env') }}"
      if: exists('.env') and command.name == 'node'
    - advice: "Set the variable in .env, and load that file before it is read: require('dotenv').config() first, or node --env-file=.env."
  examples:
    - command: node server.js
      source: documented, mongoose 9.13.6 source
      output: 'MongooseError: The `uri` parameter to `openUri()` must be a string, got "undefined". Make sure the first parameter to `mongoose.connect()` or `mongoose.createConnection()` is a string.'
      files: { .env: '' }
      fix: node --env-file=.env server.js
    - command: node server.js
      source: documented, jsonwebtoken 9.0.3 source
      output: 'Error: secretOrPrivateKey must have a value'
      files: { .env.example: '' }
      fix: cp .env.example .env && node server.js
    - command: npm run build
      source: documented, @supabase/supabase-js 2.109.0 source
      output: 'Error: supabaseUrl is required.'
      fix: Set the variable in .env, and load that

- id: node/environment-fails-schema
  when:
    output: '(?i)^(?:\S+ ){0,2}Invalid (?:server |client )?environment variables: [\[{]\n(?:.*\n){0,4}?(?:.*path: \[ ''|(?:\[\w+\])? +)(?-i:(?<name>[A-Z][A-Z0-9_]+))(?:'' \]|: \[)'
  let:
    sample: "['.env.example', '.env.sample', '.env.template'] | select('in', list('.')) | first"
  cause: "{{ name }} is unset, or does not fit the project's schema for its environment."
  fixes:
    - run: cp {{ sample }} .env && {{ command }}
      if: not exists('.env') and not exists('.env.local')
      advice: Check the values in .env.
    - advice: Give {{ name }} and any others listed a valid value, in .env or the CI's secrets, and check that this command loads that file.
  examples:
    - &environment-fails-schema
      command: npm run build
      source: captured, @t3-oss/env-core 0.13
      output: |
        ❌ Invalid environment variables: [
          {
            expected: 'string',
            code: 'invalid_type',
            path: [ 'DATABASE_URL' ],
            message: 'Invalid input: expected string, received undefined'
          }
        ]
      fix: Give DATABASE_URL and any others listed
    - { <<: *environment-fails-schema, files: { .env.example: '' }, fix: cp .env.example .env && npm run build }

- id: node/nodemon-no-script
  when:
    output: 'Usage: nodemon \[(?:nodemon )?options\] \[script\.js\]'
  cause: nodemon found no script to run.
  fixes:
    - run: "{{ command.append(['index.js', 'app.js', 'server.js'] | select('in', list('.')) | first) }}"
      if: command.name == 'nodemon'
  examples:
    - command: npx nodemon
      source: captured, nodemon 3.1
      output: '  Usage: nodemon [nodemon options] [script.js] [args]'
      files: { server.js: '' }
      fix: npx nodemon server.js

- id: node/gc-not-exposed
  when:
    output: 'ReferenceError: gc is not defined|TypeError: global(?:This)?\.gc is not a function'
  cause: gc() exists only when Node starts with --expose-gc.
  fixes:
    - run: '{{ command.insert(''--expose-gc'') }}'
      if: command.name == 'node'
    - advice: Start it with node --expose-gc.
      otherwise: true
  examples:
    - &gc-not-exposed
      command: node a.js
      source: captured, Node 20.20
      output: 'ReferenceError: gc is not defined'
      fix: node --expose-gc a.js
    - { <<: *gc-not-exposed, command: npm run bench, fix: Start it with node --expose-gc }

- id: node/websocket-not-built-in
  when:
    output: '^ReferenceError: WebSocket is not defined'
  cause: WebSocket is built in only from Node 22.
  fixes:
    - run: '{{ command.insert(''--experimental-websocket'') }}'
      if: command.name == 'node' and output is matching('Node\\.js v2[01]\\.')
    - advice: Use Node 22 or later, or npm install ws and import WebSocket from 'ws'.
  examples:
    - command: node a.js
      source: captured, Node 20.20
      output: |
        ReferenceError: WebSocket is not defined
        Node.js v20.20.2
      fix: node --experimental-websocket a.js
      later_fixes: ['Use Node 22 or later, or npm install']
