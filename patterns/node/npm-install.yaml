- id: node/peer-conflict
  when:
    output: 'npm (?:ERR!|error) (?:code ERESOLVE|ERESOLVE (?:unable to resolve dependency tree|could not resolve))'
  let:
    culprit: output | capture('(?s)Could not resolve dependency:.*?peer\\w* \\S+@"[^"]*" from (@?[^@\\s]+)')
  cause: Two packages need incompatible versions of a peer dependency.
  fixes:
    - run: "{{ command.append('--legacy-peer-deps') }}"
      if: command.name == 'npm' and command.subcommand not in ['run', 'create', 'init', 'exec']
    - run: "{{ command.env('npm_config_legacy_peer_deps', 'true') }}"
      if: command.name not in ['docker', 'podman']
      otherwise: true
    - advice: Upgrade {{ culprit or 'the package that asks for the old peer' }} to a version that accepts your peer, or install with --legacy-peer-deps.
  examples:
    - &peer-conflict
      command: npm install
      source: captured, npm 11.19
      output: |
        npm error code ERESOLVE
        npm error ERESOLVE unable to resolve dependency tree
      fix: npm install --legacy-peer-deps
      later_fixes: [Upgrade the package that asks for the old]
      proof:
        needs: [npm, node]
        network: true
        setup: |
          echo '{"dependencies": {"react": "19", "use-sync-external-store": "1.2.0"}}' >package.json
        command: npm install clsx
        check: node -e 'require("clsx")'; node -p 'require("react").version' | grep '^19'; grep -q clsx package.json
        may_change: package.json
        proved: npm 11.19
    - <<: *peer-conflict
      command: npx create-next-app web
      fix: npm_config_legacy_peer_deps=true npx create-next-app web
      later_fixes: []

- id: node/lockfile-out-of-date
  when:
    output: 'can only install packages when your package\.json and package-lock\.json'
  cause: package-lock.json does not match package.json.
  fixes:
    - run: "{{ command.replace('ci', 'install') }}"
      advice: Commit the updated package-lock.json.
    - run: npm install
      otherwise: true
      advice: Commit the updated package-lock.json.
  examples:
    - &lockfile-out-of-date
      command: npm ci
      source: documented, npm 11.21.3 source
      output: npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync. Please update your lock file with `npm install` before continuing.
      fix: npm install
    - { <<: *lockfile-out-of-date, command: make setup, fix: npm install }

- id: node/lockfile-missing
  when:
    output:
      - 'command can only install with an existing package-lock\.json'
      - 'can only install packages with an existing package-lock\.json'
  cause: npm ci needs a package-lock.json, and there is none.
  fixes:
    - run: '{{ node.manager }} install --frozen-lockfile'
      if: node.manager != 'npm'
    - run: cd {{ find_down('package-lock.json') | only | dirname }} && {{ command }}
      if: not node.root
      otherwise: true
    - run: "{{ command.replace('ci', 'install') }}"
      otherwise: true
      advice: Commit the package-lock.json that this writes.
    - run: npm install
      otherwise: true
      advice: Commit the package-lock.json that this writes.
  examples:
    - &lockfile-missing
      command: npm ci
      source: captured, npm 11.19
      output: npm error The `npm ci` command can only install with an existing package-lock.json or
      fix: npm install
    - <<: *lockfile-missing
      files: { package.json: '{}', pnpm-lock.yaml: '' }
      programs: [pnpm]
      fix: pnpm install --frozen-lockfile
    - { <<: *lockfile-missing, files: { web/package-lock.json: '' }, fix: cd web && npm ci }
    - command: make setup
      source: documented, npm 6.14.18 source
      output: npm ERR! cipm can only install packages with an existing package-lock.json or npm-shrinkwrap.json with lockfileVersion >= 1.
      fix: npm install

- id: node/audit-needs-lockfile
  when:
    output: 'npm (?:ERR!|error) (?:code ENOLOCK|audit This command requires an existing lockfile|code EAUDITNOLOCK)'
  cause: npm audit needs a package-lock.json.
  fixes:
    - run: '{{ command.program(node.manager) }}'
      if: node.manager != 'npm'
    - run: npm install --package-lock-only && {{ command }}
      otherwise: true
  examples:
    - &audit-needs-lockfile
      command: npm audit
      source: documented, npm 11.21.3 source
      output: |
        npm error code ENOLOCK
        npm error audit This command requires an existing lockfile.
      fix: npm install --package-lock-only && npm audit
    - { <<: *audit-needs-lockfile, files: { pnpm-lock.yaml: '' }, programs: [pnpm], fix: pnpm audit }

- id: node/audit-fixable
  when:
    output: '^To address (?:all issues|issues that do not require attention), run:\n +npm audit fix$'
    also: '^# npm audit report$'
    command: '\bnpm audit\b'
    if: not command.has('fix')
  cause: Some vulnerable packages have patched releases within the declared ranges.
  fixes:
    - run: npm audit fix && {{ command }}
      advice: Changes package-lock.json.
  examples:
    - command: npm audit --audit-level=high
      source: documented, npm 11.19 source, npm-audit-report/lib/reporters/install.js
      output: |
        # npm audit report

        1 high severity vulnerability

        To address all issues, run:
          npm audit fix
      fix: npm audit fix && npm audit --audit-level=high
  near_misses:
    - command: npm audit
      output: "# npm audit report\n\nTo address all issues (including breaking changes), run:\n  npm audit fix --force"

- id: node/package-not-in-registry
  when:
    output:
      - 'npm (?:ERR!|error) 404 +(?:The requested resource )?''(?<name>@?[^@''\s]+)(?:@[^'']*)?'' (?:is not in (?:this|the npm) registry|could not be found)'
      - 'npm (?:ERR!|error) 404 Not Found - GET \S+?/(?<name>(?:@[^/\s%]+%2[fF])?[^/\s]+)(?: - |$)'
      - 'ERR_PNPM_FETCH_404\W+GET \S+?/(?<name>(?:@[^/\s%]+%2[fF])?[^/\s:]+): Not Found'
      - '^error (?:An unexpected error occurred: "|Error: )https?://\S+?/(?<name>(?:@[^/\s%]+%2[fF])?[^/\s:]+): Not found'
      - '^error: GET https?://\S+?/(?<name>(?:@[^/\s%]+%2[fF])?[^/\s]+) - 404'
      - 'YN0027: (?<name>@?[^@\s]+)@\S+ can''t be resolved.*\n.*YN0035: Package not found'
    unless: '404 Not Found - PUT|\.tgz(?::| -) (?:Not [Ff]ound|404)'
    if: command.subcommand not in ['view', 'info', 'show']
  let:
    package: name | sub('%2[fF]', '/')
    meant: closest(package, ['express', 'react', 'react-dom', 'react-router-dom', 'lodash', 'axios', 'typescript', 'nodemon', 'mongoose', 'webpack', 'eslint', 'prettier', 'dotenv', 'tailwindcss', 'jsonwebtoken', 'bcrypt', 'body-parser', 'create-react-app', 'create-next-app', 'bootstrap', 'moment', 'vitest', 'puppeteer', 'playwright', 'concurrently', 'autoprefixer', 'socket.io', 'sequelize', 'styled-components', '@angular/cli', '@nestjs/cli', '@types/node', '@types/react', '@reduxjs/toolkit', '@babel/core', '@vue/cli'])
  cause: The registry has no package {{ package }}, or hides it from you.
  fixes:
    - run: '{{ command.replace(package, meant) }}'
      if: meant != package
    - advice: '{{ package }} brings its own types, or has none: leave this @types package out.'
      if: package is startingwith('@types/')
      otherwise: true
  examples:
    - &package-not-in-registry
      command: npm install expresss
      source: captured, npm 11.19
      output: |
        npm error 404 Not Found - GET https://example.com/expresss
        npm error 404
        npm error 404  The requested resource 'expresss@*' could not be found or you do not have permission to access it.
      fix: npm install express
    - command: pnpm add expresss
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_FETCH_404  GET https://example.com/expresss: Not Found - 404'
      fix: pnpm add express
    - command: yarn add expresss
      source: captured, Yarn 1.22
      output: 'error Error: https://example.com/expresss: Not found'
      fix: yarn add express
    - command: bun add expresss
      source: captured, Bun 1.5
      output: 'error: GET https://example.com/expresss - 404'
      fix: bun add express
    - command: yarn add expresss
      source: captured, Yarn 4.19
      output: |
        ➤ YN0027: expresss@unknown can't be resolved to a satisfying range
        ➤ YN0035: Package not found
      fix: yarn add express
    - <<: *package-not-in-registry
      source: documented, as printed by npm 11.19
      command: npm install @types/axios
      output: npm error 404  The requested resource '@types/axios@*' could not be found or you do not have permission to access it.
      fix: '@types/axios brings its own types, or has none'
  near_misses:
    - command: npm publish
      output: |
        npm error 404 Not Found - PUT https://example.com/app
        npm error 404  'app@1.0.0' is not in this registry.
    - <<: *package-not-in-registry
      source: documented, as printed by npm 11.19
      command: npm install @acme/ui
      output: npm error 404  The requested resource '@acme/ui@*' could not be found or you do not have permission to access it.

- id: node/version-unpublished
  when:
    output:
      - '(?:npm (?:ERR!|error) 404 Not Found - GET|ERR_PNPM_FETCH_404\W+GET) \S+?/(?<name>(?:@[^/\s]+/)?[^/\s]+)/-/\S+-(?<version>\d+\.\d+\.\d+)\.tgz'
      - '/(?<name>(?:@[^/\s]+/)?[^/\s]+)/-/\S+-(?<version>\d+\.\d+\.\d+)\.tgz: Request failed \\?"404 Not Found'
  cause: The lockfile pins {{ name }} {{ version }}, which the registry no longer has.
  fixes:
    - run: "{{ 'pnpm' if 'ERR_PNPM' in output else 'npm' }} update {{ name }} && {{ command }}"
      if: "'Request failed' not in output and command.name not in ['docker', 'podman']"
    - advice: Delete the entry for {{ name }} from the lockfile, install again without a frozen lockfile, and commit it.
      otherwise: true
  examples:
    - command: npm ci
      source: documented, as printed by npm 11.19
      output: npm error 404 Not Found - GET https://example.com/widget/-/widget-1.0.0.tgz - Not found
      fix: npm update widget && npm ci
    - command: yarn install
      source: documented, as printed in STAR-RG/shipwright
      output: 'error An unexpected error occurred: "https://example.com/widget/-/widget-1.0.0.tgz: Request failed \"404 Not Found\"".'
      fix: Delete the entry for widget from the lockfile

- id: node/package-unpublished
  when:
    output: 'npm (?:ERR!|error) No (?:valid )?versions available for (?<name>\S+)'
  cause: Every version of {{ name }} has been unpublished.
  fixes:
    - advice: Replace {{ name }} in package.json, or upgrade the package that depends on it; a lockfile shows which one that is.
  examples:
    - command: npm install
      source: documented, npm 6.14.18 source
      output: |
        npm ERR! code ENOVERSIONS
        npm ERR! No valid versions available for widget
      fix: Replace widget in package.json, or upgrade the package

- id: node/version-not-found
  when:
    output:
      - 'No matching version found for (?<name>@?[^@\s]+)@(?<range>\S*[^.\s])'
      - 'Couldn''t find any versions for "(?<name>[^"]+)" that matches "(?<range>[^"]+)"'
      - 'No version matching "(?<range>[^"]+)" found for specifier "(?<name>[^"]+)"'
      - 'YN0082: \W*(?<name>@?[^@\s]+)@npm:(?<range>\S+): No candidates found'
      - 'YN0027: (?<name>@?[^@\s]+)@(?<range>\S+) can''t be resolved.*\n.*YN0016: '
      - 'YN0016: \W*(?<name>@?[^@\s]+)@npm:(?<range>\S+): Registry failed to return tag'
      - 'npm ERR! (?:notarget |Error: )?No compatible version found: (?<name>@?[^@\s]+)@(?<range>.+)'
  cause: No published version of {{ name }} matches {{ range }}.
  fixes:
    - run: "{{ command.replace(name ~ '@' ~ range, name ~ '@latest') }}"
    - run: npm view {{ name }} versions
      advice: Put one of these in package.json.
  examples:
    - command: npm install react@99
      source: documented, npm 11.21.3 source
      output: npm error notarget No matching version found for react@99.
      fix: npm install react@latest
    - command: yarn add widget@9
      source: captured, Yarn 1.22
      output: error Couldn't find any versions for "widget" that matches "9"
      fix: yarn add widget@latest
    - command: bun add widget@9
      source: captured, Bun 1.5
      output: 'error: No version matching "9" found for specifier "widget" (but package exists)'
      fix: bun add widget@latest
    - command: yarn add widget@9
      source: captured, Yarn 4.19
      output: '➤ YN0082: │ widget@npm:9: No candidates found'
      fix: yarn add widget@latest
    - command: yarn add widget@latets
      source: captured, Yarn 4.19
      output: |
        ➤ YN0027: widget@latets can't be resolved to a satisfying range
        ➤ YN0016: Registry failed to return tag "latets"
      fix: yarn add widget@latest
    - command: yarn add widget@latets
      source: documented, as printed in smraddhi18/CROWD
      output: '➤ YN0016: │ widget@npm:latets: Registry failed to return tag "latets"'
      fix: yarn add widget@latest
    - command: npm install
      source: documented, npm 3.10.10 source
      output: 'npm ERR! notarget No compatible version found: widget@^9.0.0'
      fix: npm view widget versions

- id: node/global-folder-not-writable
  when:
    output:
      - 'npm (?:ERR!|error) .*(?:EACCES: permission denied|Missing write access to),? (?:\w+ )?.*''?/(?:usr|opt)/\S*(?:node_modules|bin/)'
      - 'EACCES: permission denied, \w+ ''/usr/(?:local/)?(?:lib/node_modules|bin/|share/\.config/yarn)'
    unless: '/usr/src/|/opt/app|Internal Error: '
  cause: Global packages go in a system folder that you may not write to.
  fixes:
    - run: npm config set prefix ~/.local && {{ command }}
      if: command.name == 'npm'
      advice: Programs then go in ~/.local/bin, which must be on PATH.
    - advice: Or install Node with nvm, which keeps global packages in your home folder.
  examples:
    - &global-folder-not-writable
      command: npm i -g .
      source: captured, npm 11.19
      output: "npm error Error: EACCES: permission denied, symlink '../../../home/dev/app' -> '/usr/lib/node_modules/app'"
      fix: npm config set prefix ~/.local && npm i -g .
      later_fixes: ['Or install Node with nvm, which keeps global']
    - <<: *global-folder-not-writable
      source: documented, as printed by npm 11.19
      command: npm i -g serve
      output: "npm error Error: EACCES: permission denied, mkdir '/usr/local/lib/node_modules/serve'"
      fix: npm config set prefix ~/.local && npm i -g serve
      later_fixes: []
  near_misses:
    - command: npm install
      output: "npm error Error: EACCES: permission denied, mkdir '/usr/src/app/node_modules'"

- id: node/cache-owned-by-root
  when:
    output:
      - 'Your cache folder contains root-owned files'
      - 'EACCES: permission denied, \w+ ''(?<cache>[^'']*/\.npm)/_'
  let:
    folder: output | capture('chown -R \\d+:\\d+ "([^"]+)"') or cache or '~/.npm'
  beats: node/modules-owned-by-root
  cause: npm's cache holds files that belong to root, left by a run with sudo.
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
    - advice: Make your user the owner of {{ folder }} with chown, or choose another cache with --cache <folder>.
      otherwise: true
  examples:
    - &cache-owned-by-root
      command: npm install
      source: documented, npm 11.21.3 source
      output: |
        npm error Your cache folder contains root-owned files, due to a bug in
        npm error   sudo chown -R 1000:1000 "/home/dev/.npm"
      files: {"/home/dev/.npm/": ""}
      fix: sudo chown -R "$USER" ~/.npm && npm install
    - { <<: *cache-owned-by-root, files: {}, fix: Make your user the owner of /home/dev/.npm with }
    - command: npm install
      source: documented, as printed by npm 11.19
      output: "npm error Error: EACCES: permission denied, mkdir '/home/dev/.npm/_cacache'"
      files: { /home/dev/.npm/: '' }
      fix: sudo chown -R "$USER" ~/.npm && npm install

- id: node/modules-owned-by-root
  when:
    output: 'EACCES: permission denied, \w+ ''(?<folder>/[^'']*?/(?:node_modules|\.next|\.nuxt|\.angular|\.svelte-kit|package-lock\.json))(?:/[^'']*)?'''
    if: folder is not matching('^/(?:usr|opt)/(?:local/|homebrew/)?lib/')
  cause: '{{ folder | basename }} belongs to another user, probably after sudo or a container wrote to it.'
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
    - advice: Check the owner with ls -ld {{ folder if exists(folder) else folder | dirname }}. If it should be yours, take it with chown; otherwise run this as its owner.
      otherwise: true
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: "npm error Error: EACCES: permission denied, mkdir '/home/dev/app/node_modules/lodash'"
      files: { node_modules/: '' }
      fix: sudo chown -R "$USER" node_modules && npm install
    - command: npm install
      source: captured, npm 11.19
      output: "npm error Error: EACCES: permission denied, mkdir '/home/dev/app/node_modules/lodash'"
      fix: take it with chown

- id: node/rename-not-empty
  when:
    output: 'npm (?:ERR!|error) ENOTEMPTY: directory not empty, rename ''[^'']+'' -> ''(?<leftover>[^'']*/node_modules/(?:@[^/'']+/)?\.[^/'']+)'''
  cause: An interrupted install left {{ leftover | basename }} behind.
  fixes:
    - run: rm -rf {{ path(leftover) }} && {{ command }}
  examples:
    - command: npm install
      source: captured, npm 10.9
      output: "npm error ENOTEMPTY: directory not empty, rename '/home/dev/app/node_modules/acorn' -> '/home/dev/app/node_modules/.acorn-Xk3sP1aQ'"
      fix: rm -rf node_modules/.acorn-Xk3sP1aQ && npm install

- id: node/program-already-there
  when:
    output: 'npm (?:ERR!|error) File exists: (?<file>\S*/bin/(?<tool>[^/\s]+))$'
  cause: '{{ file }} is already there, from another installation.'
  fixes:
    - run: corepack disable {{ tool | sub('^pnpx$', 'pnpm') | sub('pkg$', '') }} && {{ command }}
      if: tool in ['pnpm', 'pnpx', 'yarn', 'yarnpkg'] and command.name not in ['docker', 'podman']
    - run: '{{ move_aside(file) }} && {{ command }}'
  examples:
    - &program-already-there
      command: npm install -g nx
      source: captured, npm 11.19
      output: |
        npm error code EEXIST
        npm error File exists: /usr/local/bin/nx
      fix: sudo mv /usr/local/bin/nx /usr/local/bin/nx.bak && npm install -g nx
    - <<: *program-already-there
      source: documented, as printed by npm 11.19
      command: npm install -g pnpm
      output: |
        npm error code EEXIST
        npm error File exists: /usr/local/bin/pnpm
      programs: [corepack]
      fix: corepack disable pnpm && npm install -g pnpm

- id: node/integrity-mismatch
  when:
    output:
      - 'npm (?:ERR!|error) code EINTEGRITY'
      - 'ERR_PNPM_TARBALL_INTEGRITY|[Ii]ntegrity check failed for '
      - 'YN0018: .*The remote archive doesn''t match the expected checksum'
  cause: A download does not match the checksum in the lockfile.
  fixes:
    - run: pnpm store prune && {{ command }}
      if: command.name == 'pnpm'
    - run: yarn cache clean && {{ command }}
      if: command.name == 'yarn'
    - run: npm cache verify && {{ command }}
      otherwise: true
    - advice: 'If it persists, the registry serves other contents than those locked: find out why before you change the checksum.'
  examples:
    - command: npm ci
      source: captured, npm 11.19
      output: npm error code EINTEGRITY
      fix: npm cache verify && npm ci
      later_fixes: ['If it persists, the registry serves other contents']
    - command: pnpm install
      source: documented, pnpm 10.34.10 source
      output: ' ERR_PNPM_TARBALL_INTEGRITY  Got unexpected checksum for "https://example.com/a-1.0.0.tgz".'
      fix: pnpm store prune && pnpm install
    - command: yarn install
      source: documented, Yarn 4.19.0 source
      output: "➤ YN0018: │ a@npm:1.0.0: The remote archive doesn't match the expected checksum"
      fix: yarn cache clean && yarn install

- id: node/cache-corrupt
  when:
    output: 'npm (?:ERR!|error) Unexpected end of JSON input while parsing near'
  cause: npm's cache holds a damaged entry.
  fixes:
    - run: npm cache verify && {{ command }}
    - advice: If it persists, `npm cache clean --force` empties the cache; every package must then be downloaded again.
  examples:
    - command: npm install
      source: captured, npm 6.14
      output: 'npm ERR! Unexpected end of JSON input while parsing near ''...odash","version":"1.0'''
      fix: npm cache verify && npm install
      later_fixes: ['`npm cache clean --force` empties the cache']

- id: node/cache-clean-refused
  when:
    output: 'As of npm@5, the npm cache self-heals'
  cause: npm cleans its cache only with --force, as that is seldom needed.
  fixes:
    - run: npm cache verify
    - advice: '`npm cache clean --force` empties it; every package must then be downloaded again.'
  examples:
    - command: npm cache clean
      source: documented, npm 11.21.3 source
      output: npm error As of npm@5, the npm cache self-heals from corruption issues
      fix: npm cache verify
      later_fixes: ['`npm cache clean --force` empties it']

- id: node/tree-unreadable
  when:
    output: 'npm (?:ERR!|error) Cannot read propert(?:y|ies of (?:null|undefined) \(reading) ''(?:matches|edgesOut|pickAlgorithm|package|isDescendantOf|resolve)'''
  cause: npm cannot make sense of node_modules, often because pnpm wrote it.
  fixes:
    - run: "{{ command.program('pnpm') }}"
      if: node.manager == 'pnpm' or is_dir('node_modules/.pnpm')
    - run: rm -rf node_modules && {{ command }}
    - advice: If it persists, look in package-lock.json for an entry without a version, or restore the file from git.
  examples:
    - &tree-unreadable
      command: npm install lodash
      source: documented, tweetback/tweetback#140
      output: npm error Cannot read properties of null (reading 'matches')
      files: { pnpm-lock.yaml: '' }
      fix: pnpm install lodash
    - <<: *tree-unreadable
      files: {}
      fix: rm -rf node_modules && npm install lodash
      later_fixes: ['If it persists, look in package-lock.json']

- id: node/protocol-of-other-manager
  when:
    output: 'Unsupported URL Type "(?<protocol>workspace|catalog|link|patch|portal):"'
  let:
    manager: node.manager if node.manager != 'npm' else 'yarn' if protocol in ['patch', 'portal'] else 'pnpm'
    adding: command.replace(command.subcommand, 'add') if command.subcommand in ['install', 'i'] and command.operands | length > 1
  cause: 'npm does not understand {{ protocol }}: dependencies; this project is for {{ manager }}.'
  fixes:
    - run: '{{ (adding or command).program(manager) }}'
      if: command.name == 'npm' and command.subcommand != 'ci' and (which(manager) or not which('corepack'))
    - run: "{{ adding.program('corepack', manager) }}"
      if: adding
      otherwise: true
    - run: corepack {{ manager }} install
      otherwise: true
  examples:
    - &protocol-of-other-manager
      command: npm install
      source: captured, npm 11.19
      output: 'npm error Unsupported URL Type "workspace:": workspace:*'
      fix: pnpm install
    - { <<: *protocol-of-other-manager, programs: [corepack], fix: corepack pnpm install }
    - { <<: *protocol-of-other-manager, command: npm install jszip, fix: pnpm add jszip }
    - { <<: *protocol-of-other-manager, command: npm install jszip, programs: [corepack], fix: corepack pnpm add jszip }

- id: node/specifier-invalid
  when:
    output: 'npm (?:ERR!|error) (?:Invalid tag name|Invalid package name) "(?<word>[^"]*)"'
  cause: '{{ word }} is not a valid package name or version.'
  fixes:
    - run: '{{ command.with_args(command.args | map(''sub'', '',$'', '''') | list) }}'
      if: command.args | select('matching', '.,$') | list
    - advice: 'Correct it on the command line or in package.json: write name@1.2.3 or name@^1, with spaces and no commas between packages.'
      otherwise: true
  examples:
    - command: npm i a@^^1
      source: captured, npm 11.19
      output: 'npm error Invalid tag name "^^1" of package "a@^^1": Tags may not have any characters that encodeURIComponent encodes.'
      fix: Correct it on the command line or
    - command: npm i lodash, axios
      source: captured, npm 11.19
      output: 'npm error Invalid tag name "lodash," of package "lodash,": Tags may not have any characters that encodeURIComponent encodes.'
      fix: npm i lodash axios

- id: node/override-conflict
  when:
    output: 'Override for (?<name>@?[^@\s]+)@\S+ conflicts with direct dependency'
  cause: The override for {{ name }} differs from its version in dependencies.
  fixes:
    - run: npm pkg set {{ 'overrides.' ~ name ~ '=$' ~ name }} && {{ command }}
      if: "'.' not in name"
      advice: The override then follows the dependency's version.
  examples:
    - command: npm install
      source: documented, npm 11.21.3 source
      output: npm error Override for react@^18.2.0 conflicts with direct dependency
      fix: npm pkg set 'overrides.react=$react' && npm install

- id: node/wrong-platform
  when:
    output: 'npm (?:ERR!|error) (?:notsup )?Unsupported platform for (?<name>@?[^@\s]+)@'
  cause: '{{ name }} is built for another operating system or processor.'
  fixes:
    - run: npm uninstall {{ name }} && {{ command }}
      if: node.declares(name)
    - advice: Remove {{ name }} from package.json or move it to optionalDependencies, then run npm install.
  examples:
    - &wrong-platform
      command: npm ci
      source: documented, npm 11.21.3 source
      output: 'npm error notsup Unsupported platform for fsevents@2.3.3: wanted {"os":"darwin"} (current: {"os":"linux"})'
      fix: Remove fsevents from package.json or move it
    - <<: *wrong-platform
      files: { package.json: '{"dependencies":{"fsevents":"*"}}' }
      fix: npm uninstall fsevents && npm ci

- id: node/installing-itself
  when:
    output: 'Refusing to install package with name "(?<name>[^"]+)" under a package'
  cause: Your project is itself named {{ name }}.
  fixes:
    - advice: Check that this is the folder you mean. If so, give the project another name (npm pkg set name={{ name }}-app).
  examples:
    - command: npm install express
      source: documented, npm 6.14.18 source
      output: npm ERR! Refusing to install package with name "express" under a package
      fix: give the project another name

- id: node/tracker-exists
  when:
    output: 'npm (?:ERR!|error) Tracker "idealTree" already exists'
  cause: npm is running in the root directory, /.
  fixes:
    - advice: 'Run it in a project folder: in a Dockerfile, put WORKDIR /app before copying package.json and running npm install.'
  examples:
    - command: docker build .
      source: captured, npm 8.19
      output: npm ERR! Tracker "idealTree" already exists
      fix: 'Run it in a project folder: in'

- id: node/internal-failure
  when:
    output: 'npm (?:ERR!|error) (?:cb\(\) never called!|Exit handler never called!)'
  let:
    host: >-
      read(find_up('package-lock.json')) | captures('"resolved": *"https?://(?:[^/@"]*@)?([^/"]+)')
      | reject('matching', 'npmjs|yarnpkg') | first
  rank: general
  cause: npm stopped unexpectedly, usually over a failed download or a damaged cache.
  fixes:
    # npm 10.8 ends so when it cannot reach the lockfile's host, and then the cache is not at fault.
    - advice: package-lock.json downloads from {{ host }}. Check that it can be reached from here, or correct those "resolved" URLs.
    - run: npm cache verify && {{ command }}
      otherwise: true
    - advice: Check that the "resolved" URLs in package-lock.json can be reached, and update npm.
      if: not host
  examples:
    - command: npm ci
      source: documented, npm 11.21.3 source
      output: npm error Exit handler never called!
      fix: npm cache verify && npm ci
      later_fixes: [Check that the "resolved" URLs in package-lock.json can]
    - command: npm ci
      source: captured, npm 10.8
      output: npm error Exit handler never called!
      files: { package-lock.json: '{"packages": {"node_modules/a": {"resolved": "https://npm.example.com/a.tgz"}}}' }
      fix: package-lock.json downloads from npm.example.com
      later_fixes: []

- id: node/offline-not-cached
  when:
    output:
      - 'npm (?:ERR!|error) code ENOTCACHED'
      - 'ERR_PNPM_NO_OFFLINE_(?:META|TARBALL)'
      - 'Can''t make a request in offline mode'
  cause: The package is not in the cache, and offline mode forbids fetching it.
  fixes:
    - run: "{{ command.replace('--offline', '--prefer-offline') }}"
    - run: "{{ command.env('npm_config_offline', 'false') }}"
      otherwise: true
  examples:
    - &offline-not-cached
      command: npm i --offline lodash
      source: captured, npm 11.19
      output: npm error code ENOTCACHED
      fix: npm i --prefer-offline lodash
    - command: pnpm add --offline lodash
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_NO_OFFLINE_META  Failed to resolve lodash@latest in package mirror /home/dev/.cache/pnpm/metadata-v1.3/example.com/lodash.json'
      fix: pnpm add --prefer-offline lodash
    - command: yarn install --offline
      source: documented, Yarn 1.22.22 source
      output: error Can't make a request in offline mode ("https://example.com/a-1.0.0.tgz")
      fix: yarn install --prefer-offline
    - { <<: *offline-not-cached, command: npm i lodash, fix: npm_config_offline=false npm i lodash }

- id: node/config-option-gone
  when:
    output: '`(?<key>[\w.-]+)` is not a valid npm option'
  cause: npm 9 and later refuse to store the unknown option {{ key }}.
  fixes:
    - run: export npm_config_python={{ command.operands | last }}
      if: key == 'python'
    - advice: Leave it out, or write it in .npmrc by hand if another tool reads it there.
      otherwise: true
  examples:
    - command: npm config set python python3
      source: captured, npm 11.19
      output: npm error `python` is not a valid npm option
      fix: export npm_config_python=python3
    - command: npm config set foo 1
      source: captured, npm 11.19
      output: npm error `foo` is not a valid npm option
      fix: Leave it out, or write it in .npmrc

- id: node/auth-config-unscoped
  when:
    output: 'Invalid auth configuration found: `\w+` must be renamed'
  cause: Credentials in .npmrc must now be tied to a registry.
  fixes:
    - run: npm config fix && {{ command }}
  examples:
    - command: npm install
      source: documented, npm 11.21.3 source
      output: 'npm error Invalid auth configuration found: `_auth` must be renamed to `//example.com/:_auth` in user config'
      fix: npm config fix && npm install

- id: node/npmrc-variable-unset
  when:
    output:
      - 'Failed to replace env in config: \$\{(?<name>\w+)\}'
      - 'Usage Error: Environment variable not found \((?<name>\w+)\)'
  rank: root
  cause: The registry settings use the variable {{ name }}, which is not set.
  fixes:
    - run: export {{ name }}=<token> && {{ command }}
  examples:
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: 'error An unexpected error occurred: "Failed to replace env in config: ${NPM_TOKEN}".'
      fix: export NPM_TOKEN=<token> && yarn install
    - command: yarn
      source: captured, Yarn 4.19
      output: 'Usage Error: Environment variable not found (NPM_TOKEN) in /home/dev/app/.yarnrc.yml (in /home/dev/app/.yarnrc.yml)'
      fix: export NPM_TOKEN=<token> && yarn

- id: node/npm-itself-broken
  when:
    output:
      - 'Cannot find module ''[^'']+''\nRequire stack:\n- \S*/(?:node_modules|nodejs)/npm/'
      - 'Cannot find module ''\S*/node_modules/npm/bin/np[mx]-cli\.js'''
  beats: [node/package-missing, node/modules-damaged, node/entry-missing]
  cause: npm's own installation is damaged.
  fixes:
    - advice: "Reinstall Node, which brings npm: `nvm install --lts`, `brew reinstall node`, or your system's nodejs and npm packages."
  examples:
    - command: npm -v
      source: captured, Node 20.20
      output: |
        Error: Cannot find module 'semver/functions/satisfies'
        Require stack:
        - /usr/lib/node_modules/npm/lib/cli/entry.js
      fix: 'Reinstall Node, which brings npm: `nvm install'
    - command: npm -v
      source: captured, Node 20.20
      output: "Error: Cannot find module '/usr/local/lib/node_modules/npm/bin/npm-cli.js'"
      fix: 'Reinstall Node, which brings npm: `nvm install --lts`'

- id: node/git-dependency-over-ssh
  when:
    output: 'npm (?:ERR!|error) (?:command |/usr/bin/)git .*ls-remote (?:-h -t )?ssh://git@github\.com/'
    also: 'Permission denied \(publickey\)|Host key verification failed|ssh: (?:command )?not found'
  cause: A dependency is fetched from GitHub over SSH, and no key is accepted.
  fixes:
    - run: "{{ command.env('GIT_CONFIG_COUNT', '1').env('GIT_CONFIG_KEY_0', 'url.https://github.com/.insteadOf').env('GIT_CONFIG_VALUE_0', 'ssh://git@github.com/') }}"
      if: not env('GIT_CONFIG_COUNT') and 'GIT_CONFIG_COUNT' not in command.text
    - advice: For a private repository, add your SSH key to GitHub. If you meant a scoped package, write @scope/name with the @.
  examples:
    - command: npm install
      source: documented, birdofpreyru/react-native-fs#4
      output: |
        npm ERR! command git --no-replace-objects ls-remote ssh://git@github.com/acme/lib.git
        npm ERR! git@github.com: Permission denied (publickey).
      fix: GIT_CONFIG_VALUE_0=ssh://git@github.com/ GIT_CONFIG_KEY_0=url.https://github.com/.insteadOf GIT_CONFIG_COUNT=1 npm install
      later_fixes: ['For a private repository, add your SSH key']

- id: node/lockfile-too-new
  when:
    output: 'npm (?:ERR!|error) Cannot read property ''[^'']+'' of undefined'
    command: '\bnpm ci\b'
  cause: npm 6 cannot read a version 3 lockfile.
  fixes:
    - run: "{{ switch_version('node', '22') }} && {{ command }}"
    - advice: Install and use Node 22, for example with `nvm install 22`, then run it again.
      otherwise: true
  examples:
    - &lockfile-too-new
      command: npm ci
      source: captured, npm 6.14
      output: npm ERR! Cannot read property '@babel/core' of undefined
      fix: Install and use Node 22, for example
    - { <<: *lockfile-too-new, files: { /home/dev/.nvm/nvm.sh: '' }, fix: . ~/.nvm/nvm.sh && nvm install 22 && npm ci }

- id: node/tree-does-not-match
  when:
    output: 'npm (?:ERR!|error) code ELSPROBLEMS'
  cause: node_modules does not match package.json.
  fixes:
    - run: npm install && {{ command }}
  examples:
    - command: npm ls
      source: captured, npm 11.19
      output: npm error code ELSPROBLEMS
      fix: npm install && npm ls

- id: node/audit-not-supported
  when:
    output: 'npm (?:ERR!|error) audit endpoint returned an error|npm (?:ERR!|error) code ENOAUDIT'
  cause: The configured registry does not answer audit requests.
  fixes:
    - advice: Pass --no-audit to install, or ask the registry's owner to enable audits. Auditing against the public registry sends it your package names.
  examples:
    - command: npm audit
      source: documented, npm 11.21.3 source
      output: npm error audit endpoint returned an error
      fix: Pass --no-audit to install

- id: node/symlinks-unsupported
  when:
    output: '(?:npm (?:ERR!|error)|^error) .*(?:EPERM: operation not permitted|ENOTSUP: operation not supported on socket|EPROTO: protocol error|EROFS: read-only file system), symlink'
  cause: This file system has no symbolic links, as with shared folders and exFAT.
  fixes:
    - run: "{{ command.append('--no-bin-links') }}"
    - advice: Or move the project to a native file system.
  examples:
    - command: npm install
      source: documented, npm/npm#12733
      output: "npm ERR! EPROTO: protocol error, symlink '../mime/cli.js' -> '/project/node_modules/.bin/mime'"
      fix: npm install --no-bin-links
      later_fixes: [Or move the project to a native file]

- id: node/modules-is-a-file
  when:
    output: 'npm (?:ERR!|error) .*(?:ENOTDIR: not a directory|ELOOP: too many symbolic links encountered), \w+ ''[^'']*node_modules'
  cause: Something in node_modules is a file or a broken link where a folder belongs.
  fixes:
    - run: rm -rf node_modules && {{ command }}
      if: not command.has('-g', '--global')
    - advice: Remove the path that the error names, then install again.
  examples:
    - command: npm install
      source: captured, npm 10.9
      output: "npm error ENOTDIR: not a directory, rename '/home/dev/app/node_modules/acorn' -> '/home/dev/app/node_modules/.acorn-D472Vgoj'"
      fix: rm -rf node_modules && npm install
      later_fixes: ['Remove the path that the error names, then']

- id: node/tools-owned-by-root
  when:
    output: 'npm (?:ERR!|error) .*EACCES: permission denied, \w+ ''(?<folder>/[^'']*/(?:\.nvm|\.npm-global|\.volta|\.config/configstore))/'
  beats: node/modules-owned-by-root
  cause: Files in {{ folder | basename }} belong to root, left by a run with sudo.
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
    - advice: If {{ folder }} should be yours, take it with chown; otherwise run this as its owner.
      otherwise: true
  examples:
    - &tools-owned-by-root
      command: npm install -g tsx
      source: captured, npm 11.19
      output: "npm error Error: EACCES: permission denied, mkdir '/home/dev/.nvm/versions/node/v22.11.0/lib/node_modules/tsx'"
      files: {"/home/dev/.nvm/": ""}
      fix: sudo chown -R "$USER" ~/.nvm && npm install -g tsx
    - { <<: *tools-owned-by-root, files: {}, fix: 'If /home/dev/.nvm should be yours, take it with' }

- id: node/global-prefix-missing
  when:
    output: 'npm (?:ERR!|error) enoent ENOENT: no such file or directory, lstat ''(?<folder>[^'']+)'''
    if: folder is not matching('node_modules')
  beats: node/not-in-project
  cause: npm's global folder {{ folder }} does not exist.
  fixes:
    - run: mkdir -p {{ path(folder if folder is endingwith('/lib') else folder ~ '/lib') }} && {{ command }}
  examples:
    - command: npm ls -g
      source: captured, npm 11.19
      output: "npm error enoent ENOENT: no such file or directory, lstat '/home/dev/.npm-global'"
      fix: mkdir -p ~/.npm-global/lib && npm ls -g

- id: node/manifest-lacks-version
  when:
    output: 'npm (?:ERR!|error) Invalid package, must have name and version'
  cause: package.json needs a name and a version.
  fixes:
    - run: npm pkg set version=1.0.0 && {{ command }}
      if: node.manifest.name
  examples:
    - command: npm pack
      source: documented, npm 11.21.3 source
      output: npm error Invalid package, must have name and version
      files: { package.json: '{"name":"app"}' }
      fix: npm pkg set version=1.0.0 && npm pack

- id: node/version-unchanged
  when:
    output: 'npm (?:ERR!|error) Version not changed'
  cause: package.json already has that version.
  fixes:
    - run: "{{ command.append('--allow-same-version') }}"
  examples:
    - command: npm version 1.0.0
      source: captured, npm 11.19
      output: npm error Version not changed
      fix: npm version 1.0.0 --allow-same-version

- id: node/bin-not-built
  when:
    output: 'npm ERR! enoent ENOENT: no such file or directory, chmod ''\S*/(?<file>(?:dist|build|lib|out)/[^'']+)'
    if: command.name != 'npm' or command.subcommand == 'link' or command.has('.')
  cause: package.json names {{ file }} as a program, and it has not been built.
  fixes:
    - run: npm run build && {{ command }}
  examples:
    - command: npm link
      source: captured, npm 6.14
      output: "npm ERR! enoent ENOENT: no such file or directory, chmod '/usr/local/lib/node_modules/app/dist/cli.js'"
      exit: 254
      fix: npm run build && npm link

- id: node/bower-as-root
  when:
    output: '^bower +ESUDO '
  cause: Bower refuses to run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run it as another user. `bower --allow-root` skips the check, and the project's hooks then run as root.
      if: command.name == 'bower'
      otherwise: true
    - advice: 'Add --allow-root to the bower command, or put { "allow_root": true } in .bowerrc.'
      otherwise: true
  examples:
    - &bower-as-root
      command: sudo bower install
      source: captured, Bower 1.8
      output: bower ESUDO         Please do not run with sudo
      fix: bower install
    - { <<: *bower-as-root, command: bower install, machine: [root], fix: '`bower --allow-root` skips the check' }
    - { <<: *bower-as-root, command: docker build ., fix: 'Add --allow-root to the bower command, or put' }
