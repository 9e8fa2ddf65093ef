- id: node/engine-unsupported
  when:
    output:
      - 'The engine "node" is incompatible with this module\. Expected version "(?<range>[^"]+)"'
      - 'npm (?:ERR!|error) notsup Required: +\{.*"node":"(?<range>[^"]+)"'
      - 'Your Node version is incompatible with .*\s+Expected version: (?<range>.+)'
      - 'You are using Node\.js [\d.]+\. (?:For Next\.js, Node\.js version|\w+ requires Node\.js version) "?(?<range>[^"\n]+)'
      - '(?:Angular CLI requires a minimum Node\.js version of|This version of pnpm requires at least Node\.js|Create React App requires Node|Playwright requires Node\.js|Please upgrade Node\.js to a supported version:) (?:either )?"?(?<range>[^"\n]+)'
      - '(?i)^\W*(?:error:? |usage error: )?[\w@/. -]+ (?:requires|needs|only supports) (?:at least )?(?:a )?node(?:\.?js)? (?:version )?(?:of )?(?<range>(?:>=? ?|\^|v)?\d\d[^\n]*)'
  let:
    majors: range | captures('(?:^|[^\\d.])(\\d\\d?)') | map('int') | list
    lowest: majors | min
    version: project.version('node') or ((lowest if range is matching('<') else [majors | max, 22] | max if range is matching('>|\\+|higher|later') else majors | max) | string)
  cause: "This needs another version of Node: {{ range | trim('.') }}."
  fixes:
    - run: "{{ switch_version('node', version) }} && {{ command }}"
      if: command.name not in ['docker', 'podman']
    - advice: >-
        {% if command.name in ['docker', 'podman'] %}Use Node {{ version }}: change the base image to node:{{ version }}, or the version that the Dockerfile installs.
        {%- else %}Install and use Node {{ version }}, for example with `nvm install {{ version }}`, then run it again.{% endif %}
      otherwise: true
    - run: "{{ command.append('--ignore-engines') }}"
      if: command.name == 'yarn' and command.subcommand in [none, 'install', 'add']
  examples:
    - &engine-unsupported
      command: yarn install
      source: documented, Yarn 1.22.22 source
      output: 'error vite@7.0.0: The engine "node" is incompatible with this module. Expected version "^20.19.0 || >=22.12.0". Got "18.20.4"'
      fix: Install and use Node 22, for example
      later_fixes: [yarn install --ignore-engines]
    - command: npm run dev
      source: documented, Next.js 14.2.35 source
      output: You are using Node.js 16.20.2. For Next.js, Node.js version >= v18.17.0 is required.
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 22 && npm run dev
    - <<: *engine-unsupported
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 22 && yarn install
      later_fixes: []
    - { <<: *engine-unsupported, command: docker build ., fix: 'Use Node 22: change the base image to', later_fixes: [] }
    - command: npm i --engine-strict
      source: captured, npm 11.19
      output: 'npm error notsup Required: {"node":">=24"}'
      fix: Install and use Node 24, for example with
    - command: pnpm i
      source: captured, pnpm 10.34
      output: |
        Your Node version is incompatible with "/home/dev/app".

        Expected version: >=24
        Got: v20.20.2
      fix: Install and use Node 24, for example with
    - command: ng build
      source: documented, @angular/cli 13.3.11 source
      output: The Angular CLI requires a minimum Node.js version of either v12.20, v14.15, or v16.10.
      fix: Install and use Node 16, for example with
    - command: npx playwright test
      source: documented, playwright-core 1.66.1 source
      output: Playwright requires Node.js 18 or higher.
      fix: Install and use Node 22, for example with

- id: node/npm-too-new-for-node
  when:
    output:
      - 'npm (?:ERR!|error) (?:engine|notsup) Not compatible with your version of node/npm: npm@'
      - '(?:ERROR: )?npm (?:v[\d.]+ )?is known not to run on Node\.js'
  beats: node/engine-unsupported
  let:
    version: "'22'"
  cause: This version of npm needs a newer Node.
  fixes: &use-node
    - run: "{{ switch_version('node', version) }} && {{ command }}"
      if: command.name not in ['docker', 'podman']
    - advice: >-
        {% if command.name in ['docker', 'podman'] %}Use Node {{ version }}: change the base image to node:{{ version }}, or the version that the Dockerfile installs.
        {%- else %}Install and use Node {{ version }}, for example with `nvm install {{ version }}`, then run it again.{% endif %}
      otherwise: true
  examples:
    - &npm-too-new-for-node
      command: npm install -g npm@latest
      source: documented, npm 11.21.3 source
      output: 'npm ERR! engine Not compatible with your version of node/npm: npm@11.0.0'
      fix: Install and use Node 22, for example
    - <<: *npm-too-new-for-node
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 22 && npm install -g npm@latest
    - command: npm install
      source: documented, npm 6.14.18 source
      output: 'ERROR: npm is known not to run on Node.js v4.2.1'
      fix: Install and use Node 22, for example with

- id: node/npm-too-old
  when:
    output:
      - 'npm ERR! typeerror Error: Missing required argument #1'
      - 'npm ERR! Error: (?:CERT_UNTRUSTED|UNABLE_TO_GET_ISSUER_CERT_LOCALLY)\nnpm ERR! +at SecurePair'
  let:
    version: project.version('node') or '22'
  rank: general
  cause: This Node and its npm are too old for today's registry.
  fixes: *use-node
  examples:
    - &npm-too-old
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'npm ERR! typeerror Error: Missing required argument #1'
      fix: 'Use Node 22: change the base image to'
    - <<: *npm-too-old
      files: { /home/dev/.nvm/nvm.sh: '' }
      command: npm install
      fix: . ~/.nvm/nvm.sh && nvm install 22 && npm install
    - command: npm install
      source: documented, as printed in STAR-RG/shipwright
      output: |
        npm ERR! Error: CERT_UNTRUSTED
        npm ERR!     at SecurePair.<anonymous> (tls.js:1356:32)
      fix: Install and use Node 22, for example with

- id: node/manager-version-unsupported
  when:
    output:
      - 'Your (?<tool>pnpm) version is incompatible with .*\s+Expected version: \D*(?<major>\d+)'
      - 'The engine "(?<tool>yarn|npm|pnpm)" is incompatible with this module\. Expected version "\D*(?<major>\d+)'
      - 'This project is configured to use v?(?<major>\d+)\S* of (?<tool>pnpm)\. Your current'
  beats: node/engine-unsupported
  cause: The project wants {{ tool }} {{ major }}.
  fixes:
    - run: '{% if corepack_needs_root %}{{ sudo }} {% endif %}corepack enable && {{ command }}'
      if: tool == 'yarn' and major != '1'
    - run: npm install -g {{ tool ~ '@' ~ major }} && {{ command }}
      otherwise: true
  examples:
    - command: pnpm install
      source: documented, pnpm 10.34.10 source
      output: |
        Your pnpm version is incompatible with "/home/dev/app".

        Expected version: >=9
        Got: 8.15.4
      fix: npm install -g pnpm@9 && pnpm install
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: 'error app@1.0.0: The engine "yarn" is incompatible with this module. Expected version ">=4". Got "1.22.22"'
      programs: [corepack]
      fix: sudo corepack enable && yarn install
    - command: pnpm i
      source: captured, pnpm 10.34
      output: ' ERROR  This project is configured to use v9.15.0 of pnpm. Your current pnpm is v10.34.10'
      fix: npm install -g pnpm@9 && pnpm i

- id: node/too-old-for-syntax
  when:
    output:
      - 'SyntaxError: Unexpected token ''?(?:\?\?=?|\?|\|\|=|&&=)''?$'
      - '\?\.[\w(\[].*\n\s*\^\s+SyntaxError: Unexpected token ''?\.''?$'
      - '^\S*node_modules/\S+\n.*\n.*\n+SyntaxError: (?:Unexpected token ''?(?:[.{=]|=>|with|\.\.\.)''?|Unexpected reserved word|Invalid regular expression flags)$'
      - '(?:Cannot find module|No such built-in module:) ''?node:[a-z_/]+'
      - '^SyntaxError: Block-scoped declarations \(let, const, function, class\) not yet supported'
      - '\basync (?:function|\().*\n\s*\^+\s+SyntaxError: Unexpected token (?:function|\()$'
    also: 'node_modules|\?\.[\w(\[]|\?\? |\?\?=|''node:|: node:|Block-scoped|\basync '
    unless: 'Jest encountered|Module parse failed|Module build failed'
  let:
    version: project.version('node') or '22'
  cause: This Node is too old for the JavaScript that the code uses.
  fixes: *use-node
  examples:
    - &too-old-for-syntax
      command: npm run dev
      source: captured, Node 14.21
      output: |
        /home/dev/app/node_modules/next/dist/server/config.js:1198
                    userConfig.experimental.turbopackMemoryLimit ??= userConfig.experimental.turbo.memoryLimit;
                                                                 ^^^

        SyntaxError: Unexpected token '??='
      fix: Install and use Node 22, for example
    - { <<: *too-old-for-syntax, files: { /home/dev/.nvm/nvm.sh: '' }, fix: . ~/.nvm/nvm.sh && nvm install 22 && npm run dev }
    - command: node index.js
      source: documented, nftchef/art-engine#226
      output: |
        if (options?.[name]) {
                    ^
        SyntaxError: Unexpected token '.'
      fix: Install and use Node 22, for example with
    - command: npx widget
      source: documented, readmeio/rdme#482
      output: |
        /home/dev/app/node_modules/widget/bin/widget:23
            if (err?.message) {
                    ^

        SyntaxError: Unexpected token '.'
      fix: Install and use Node 22, for example with
    - command: node a.js
      source: documented, as printed by Node 20.20
      output: 'Error [ERR_UNKNOWN_BUILTIN_MODULE]: No such built-in module: node:quic'
      fix: Install and use Node 22, for example with
    - command: npm install
      source: documented, as printed in STAR-RG/shipwright
      output: 'SyntaxError: Block-scoped declarations (let, const, function, class) not yet supported outside strict mode'
      fix: Install and use Node 22, for example with
    - command: gulp build
      source: documented, as printed in OthmanSEBTI/LOG6309_FinalProject
      output: |
        async function build() {
              ^^^^^^^^

        SyntaxError: Unexpected token function
      fix: Install and use Node 22, for example with
  near_misses:
    - command: npm run build
      output: |
        Module build failed (from ./node_modules/babel-loader/lib/index.js):
        SyntaxError: Unexpected token '??='

- id: node/too-old-for-api
  when:
    output:
      - 'ReferenceError: (?<api>fetch|structuredClone|ReadableStream|TransformStream|AbortController|globalThis|Blob|File|Headers|Request|FormData|BroadcastChannel|CustomEvent|crypto) is not defined'
      - 'TypeError: \S*(?<api>replaceAll|Object\.hasOwn|findLast(?:Index)?|toSorted|toReversed|crypto\.hash|getRandomValues|availableParallelism|Promise\.withResolvers|Object\.groupBy|URL\.canParse|styleText|tracingChannel)\)? is not a function'
      - 'The requested module ''(?:node:)?(?:util|fs|fs/promises|module|events|os)'' does not provide an export named ''(?<api>styleText|parseEnv|parseArgs|constants|register|addAbortListener|availableParallelism|glob)'''
    unless: 'Test Suites:|Test suite failed'
  let:
    version: project.version('node') or '22'
  cause: This Node is too old to have {{ api }}.
  fixes: *use-node
  examples:
    - &too-old-for-api
      command: node a.js
      source: captured, Node 16.20
      output: 'ReferenceError: fetch is not defined'
      fix: Install and use Node 22, for example
    - { <<: *too-old-for-api, files: { /home/dev/.nvm/nvm.sh: '' }, fix: . ~/.nvm/nvm.sh && nvm install 22 && node a.js }
    - command: node a.js
      source: captured, Node 20.20
      output: 'TypeError: Object.groupBy is not a function'
      fix: Install and use Node 22, for example with
    - command: node a.mjs
      source: captured, Node 20.20
      output: "SyntaxError: The requested module 'node:fs/promises' does not provide an export named 'glob'"
      fix: Install and use Node 22, for example with
  near_misses:
    - command: npx jest
      output: |2
          ● Test suite failed to run
            ReferenceError: fetch is not defined

- id: node/too-new-for-gulp-3
  when:
    output: 'ReferenceError: (?:primordials|internalBinding) is not defined'
  cause: gulp 3 or another user of an old graceful-fs cannot run on Node 12 and later.
  fixes:
    - run: npm pkg set overrides.graceful-fs=4.2.11 && npm install && {{ command }}
      if: command.name not in ['docker', 'podman'] and not command.has('-g', '--global')
    - advice: Use Node 10{{ ' (FROM node:10)' if command.name in ['docker', 'podman'] else ' (nvm install 10)' }}, or upgrade the package that brings the old graceful-fs, such as gulp to 4.
  examples:
    - command: gulp
      source: captured, gulp 3.9 on Node 12.22
      output: 'ReferenceError: primordials is not defined'
      fix: npm pkg set overrides.graceful-fs=4.2.11 && npm install && gulp
      later_fixes: ['Use Node 10 (nvm install 10), or upgrade']

- id: node/too-new-for-dependency
  when:
    output:
      - 'Error: No such module: http_parser'
      - 'TypeError: cb\.apply is not a function'
  cause: A dependency uses something that this version of Node has removed.
  fixes:
    - advice: Update the package at the top of the trace, or use Node {{ '10' if 'cb.apply' in output else '22' }}, which still has what it needs.
  examples:
    - command: npm start
      source: captured, Node 24.24
      output: 'Error: No such module: http_parser'
      fix: Update the package at the top of the
    - command: gitbook build
      source: documented, isaacs/node-graceful-fs#192
      output: 'TypeError: cb.apply is not a function'
      fix: Update the package at the top of the

- id: node/glibc-too-old
  when:
    output: '^\S*node: \S+: version `GLIBC_2\.2[5-8]'' not found'
  rank: root
  cause: Node 18 and later need glibc 2.28, which this system does not have.
  fixes:
    - run: "{{ switch_version('node', '16') }} && {{ command }}"
    - advice: Install and use Node 16, for example with `nvm install 16`, then run it again.
      otherwise: true
    - advice: Or upgrade the OS, or use a glibc-217 build from unofficial-builds.nodejs.org.
  examples:
    - &glibc-too-old
      command: node -v
      source: documented, alanhg/others-note#686
      output: "node: /lib64/libc.so.6: version `GLIBC_2.28' not found (required by node)"
      fix: Install and use Node 16, for example
      later_fixes: ['Or upgrade the OS, or use a glibc-217']
    - <<: *glibc-too-old
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 16 && node -v
      later_fixes: []

- id: node/homebrew-library-moved
  when:
    output: 'Library not loaded: \S*/(?:icu4c|libuv|simdjson|simdutf|llhttp|brotli|c-ares)\S*\s+Referenced from: .*/node\b'
  rank: root
  cause: Homebrew upgraded a library that this Node was built against.
  fixes:
    - run: brew reinstall {{ output | capture('/(node@\\d+)/') or 'node' }} && {{ command }}
  examples:
    - command: node -v
      source: documented, donn/nudelta#30
      output: |
        dyld[20859]: Library not loaded: /usr/local/opt/icu4c/lib/libicui18n.64.dylib
          Referenced from: /usr/local/Cellar/node/12.12.0/bin/node
      fix: brew reinstall node && node -v

- id: node/nvm-version-not-installed
  when:
    output: 'N/A: version "(?:\S+ -> )*(?<version>[^"\s]+)" is not yet installed'
  cause: nvm has not installed that version of Node.
  fixes:
    - run: nvm install {{ version }} && {{ command }}
      if: version not in ['N/A', 'default'] and command.subcommand != 'uninstall'
    - run: nvm install --lts
      otherwise: true
      if: command.subcommand != 'uninstall'
  examples:
    - &nvm-version-not-installed
      command: nvm use 22
      source: documented, nvm 0.40.6 source
      output: 'N/A: version "v22" is not yet installed.'
      exit: 3
      fix: nvm install v22 && nvm use 22
    - <<: *nvm-version-not-installed
      command: nvm use default
      output: 'N/A: version "default" is not yet installed.'
      fix: nvm install --lts

- id: node/nvm-no-version-file
  when:
    output: '^No (?:version provided and no )?\.nvmrc file found'
  cause: nvm was given no version, and there is no .nvmrc.
  fixes:
    - run: "{{ command.append(project.version('node') or '--lts') }}"
  examples:
    - command: nvm use
      source: documented, nvm 0.40.6 source
      output: No version provided and no .nvmrc file found
      fix: nvm use --lts

- id: node/nvm-unknown-version
  when:
    output: 'Version ''(?<version>[^'']*)''.* not found - try `nvm ls-remote'
  cause: nvm knows no Node version {{ version }}.
  fixes:
    - run: "{{ command.replace(version, 'node') }}"
      if: version == 'latest'
    - run: "{{ command.replace(version, '--lts') }}"
      if: version is matching('(?i)lts')
  examples:
    - &nvm-unknown-version
      command: nvm install latest
      source: documented, nvm 0.40.6 source
      output: Version 'latest' not found - try `nvm ls-remote` to browse available versions.
      fix: nvm install node
    - <<: *nvm-unknown-version
      command: nvm install lts
      output: Version 'lts' not found - try `nvm ls-remote` to browse available versions.
      fix: nvm install --lts

- id: node/nvm-prefix-variable
  when:
    output: 'nvm is not compatible with the "(?<name>\w+)" environment variable'
  cause: nvm cannot work while {{ name }} is set.
  fixes:
    - run: unset {{ name }} && {{ command }}
      fish: set -e {{ name }} && {{ command }}
  examples:
    - command: nvm use 22
      source: documented, nvm 0.40.6 source
      output: 'nvm is not compatible with the "NPM_CONFIG_PREFIX" environment variable: currently set to "/home/dev/.npm-global"'
      fix: unset NPM_CONFIG_PREFIX && nvm use 22

- id: node/nvm-prefix-setting
  when:
    output: 'has a `globalconfig` and/or a `prefix` setting, which are incompatible with nvm'
  cause: The prefix setting in .npmrc conflicts with nvm.
  fixes:
    - advice: Remove the prefix line from ~/.npmrc (`nvm use --delete-prefix VERSION` does), then install your global packages again.
  examples:
    - command: nvm use 22
      source: documented, nvm 0.40.6 source
      output: |
        has a `globalconfig` and/or a `prefix` setting, which are incompatible with nvm.
      fix: nvm use --delete-prefix

- id: node/fnm-version-not-installed
  when:
    output: 'Requested version (?<version>v?\d[\d.]*)\S* is not currently installed'
  cause: fnm has not installed that version of Node.
  fixes:
    - run: "{{ command.after('use', '--install-if-missing') }}"
      if: command.name == 'fnm'
    - run: fnm install {{ version | trim('.') }} && {{ command }}
      otherwise: true
  examples:
    - &fnm-version-not-installed
      command: fnm use 22
      source: documented, fnm 1.38.1 source
      output: 'error: Requested version v22.x.x is not currently installed'
      fix: fnm use --install-if-missing 22
    - { <<: *fnm-version-not-installed, command: make setup, programs: [fnm], fix: fnm install v22 && make setup }

- id: node/fnm-not-loaded
  when:
    output: 'We can''t find the necessary environment variables to replace the Node version'
  cause: fnm is not set up in this shell.
  fixes:
    - run: eval "$(fnm env)" && {{ command }}
      fish: fnm env | source && {{ command }}
  examples:
    - command: fnm use 22
      source: documented, fnm 1.38.1 source
      output: "error: We can't find the necessary environment variables to replace the Node version."
      fix: eval "$(fnm env)" && fnm use 22

- id: node/corepack-not-enabled
  when:
    output: 'defines "packageManager": "yarn@[^"]+"\. However the current global version of Yarn is'
  cause: The project pins a modern Yarn, and Yarn 1 is running.
  fixes:
    - run: '{% if corepack_needs_root %}{{ sudo }} {% endif %}corepack enable && {{ command }}'
  examples:
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: 'error This project''s package.json defines "packageManager": "yarn@4.5.0". However the current global version of Yarn is 1.22.22.'
      fix: corepack enable && yarn install

- id: node/corepack-old-keys
  when:
    output: 'Cannot find matching keyid: \{"signatures"'
  cause: This Corepack is too old to know the registry's current signing keys.
  fixes:
    - run: npm install -g corepack@latest && {{ command }}
  examples:
    - command: pnpm install
      source: documented, corepack 0.29.4 source
      output: 'Error: Cannot find matching keyid: {"signatures":[{"sig":"fake","keyid":"SHA256:fake"}],"keys":[]}'
      fix: npm install -g corepack@latest && pnpm install

- id: node/corepack-no-signature
  when:
    output: '^(?:Internal )?Error: No compatible signature found in package metadata'
  cause: The registry serves no signatures, so Corepack cannot verify the package manager.
  fixes:
    - advice: Install the manager with `npm install -g` after `corepack disable`, or if you trust this registry, set COREPACK_INTEGRITY_KEYS=0.
  examples:
    - command: pnpm install
      source: documented, corepack 0.34.7 source
      output: 'Error: No compatible signature found in package metadata'
      fix: Install the manager with `npm install -g` after

- id: node/corepack-cannot-link
  when:
    output: 'Internal Error: EACCES: permission denied, (?:symlink|unlink) .*(?:corepack|pnpm|yarn)'
  let:
    folder: home ~ '/.local/bin'
    is_enabling: command.name == 'corepack' and command.subcommand == 'enable'
    comes_first: (':' ~ folder ~ ':') in (':' ~ (env('PATH') or '')) | sub(':/usr/(?:local/)?bin(?::.*)?$', ':')
  cause: Corepack cannot write its links beside the system's Node.
  fixes:
    - run: mkdir -p ~/.local/bin && {{ command.option('--install-directory', folder) }}
      if: is_enabling and comes_first
    - run: mkdir -p ~/.local/bin && export PATH="$HOME/.local/bin:$PATH" && {{ command.option('--install-directory', folder) }}
      if: is_enabling and not comes_first
      advice: Put the export in your shell's start-up file too.
    - run: '{{ command.sudo() }}'
      if: command.name == 'corepack'
    - advice: Run `sudo corepack enable` once, or give it --install-directory with a folder of yours that is on PATH.
      otherwise: true
  examples:
    - &corepack-cannot-link
      command: corepack enable
      source: captured, Corepack 0.24
      output: "Internal Error: EACCES: permission denied, symlink '../lib/node_modules/corepack/dist/pnpm.js' -> '/usr/bin/pnpm'"
      fix: mkdir -p ~/.local/bin && export PATH="$HOME/.local/bin:$PATH" && corepack enable --install-directory /home/dev/.local/bin
      later_fixes: [sudo corepack enable]
    - command: corepack enable && npm test
      source: captured, Corepack 0.24
      output: "Internal Error: EACCES: permission denied, symlink '../lib/node_modules/corepack/dist/pnpm.js' -> '/usr/bin/pnpm'"
      fix: mkdir -p ~/.local/bin && export PATH="$HOME/.local/bin:$PATH" && corepack enable --install-directory /home/dev/.local/bin && npm test
    - command: corepack enable pnpm
      source: captured, Corepack 0.24
      output: "Internal Error: EACCES: permission denied, symlink '../lib/node_modules/corepack/dist/pnpm.js' -> '/usr/bin/pnpm'"
      env: {"PATH": "/home/dev/.local/bin:/usr/bin"}
      fix: mkdir -p ~/.local/bin && corepack enable pnpm --install-directory /home/dev/.local/bin
    - { <<: *corepack-cannot-link, command: npm run setup, fix: 'Run `sudo corepack enable` once, or give it', later_fixes: [] }

- id: node/other-manager-required
  when:
    output:
      - 'This project is configured to use (?<manager>npm|pnpm|yarn|bun)\b'
      - 'Use "(?<manager>npm|pnpm|yarn|bun)(?: install)?" for installation in this project'
  let:
    manifest: output | capture('because (/.+)/package\\.json has a')
  cause: This project uses {{ manager }}.
  fixes:
    - advice: 'The packageManager field in ~/package.json applies to every project in your home folder that has none. Remove it, unless you put it there on purpose.'
      if: manifest == home or manifest is matching('^/(?:Users|home)/[^/]+$')
    - run: "{{ command.replace(command.subcommand, 'add').program(manager) or command.program(manager) }}"
      if: command.subcommand in ['add', 'install', 'i'] and command.operands | length > 1
      otherwise: true
    - run: '{{ command.program(manager) }}'
      if: command.subcommand in ['install', 'i']
      otherwise: true
    - run: "{{ manager }} {{ 'ci' if manager == 'npm' else ['install', '--frozen-lockfile'] }}"
      if: command.subcommand == 'ci'
      otherwise: true
    - run: "{{ command.insert('install').program(manager) }}"
      if: not command.subcommand and not command.has('--version', '-v', '--help', '-h')
      otherwise: true
    - run: '{{ command.program(manager) }}'
      if: manager not in ['npm', 'bun'] or command.subcommand not in node.scripts + ['test', 'build']
      otherwise: true
    - run: "{{ command.insert('run').program(manager) }}"
      otherwise: true
  examples:
    - &other-manager-required
      command: yarn install
      source: documented, corepack 0.34.7 source
      output: 'Usage Error: This project is configured to use pnpm because /home/dev/app/package.json has a "packageManager" field'
      fix: pnpm install
      proof:
        needs: [npm, node]
        network: true
        setup: |
          npm install --prefix ~/tools pnpm@10; PATH=~/tools/node_modules/.bin:$PATH
          export npm_config_update_notifier=false
          echo '{"packageManager": "npm@10.9.0", "dependencies": {"ms": "2"}}' >package.json
        command: pnpm install
        check: test -f package-lock.json; test ! -e pnpm-lock.yaml; node -e 'require("ms")'
        fix: 3
        proved: pnpm 10.34
    - { <<: *other-manager-required, command: yarn add zod, fix: pnpm add zod }
    - { <<: *other-manager-required, command: npm ci, fix: pnpm install --frozen-lockfile }
    - { <<: *other-manager-required, command: yarn, fix: pnpm install }
    - { <<: *other-manager-required, command: yarn build, fix: pnpm build }
    - <<: *other-manager-required
      command: yarn build
      output: 'Usage Error: This project is configured to use npm because /home/dev/app/package.json has a "packageManager" field'
      fix: npm run build
    - command: yarn install
      source: documented, only-allow 1.2.2 source
      output: Use "npm install" for installation in this project
      fix: npm install
    - { <<: *other-manager-required, command: yarn --version, fix: pnpm --version }
    - <<: *other-manager-required
      output: 'Usage Error: This project is configured to use pnpm because /home/dev/package.json has a "packageManager" field'
      fix: applies to every project in your home folder

- id: node/package-manager-field-invalid
  when:
    output:
      - 'Invalid package manager specification in \S+ \('
      - 'No version specified for \w+ in "packageManager"'
      - '(?:[Mm]issing `?(?:devEngines\.)?packageManager\b.* in package\.json|did not find a package manager specified in your root package\.json)'
  cause: package.json needs a packageManager field with an exact version.
  fixes:
    - run: npm pkg set packageManager={{ node.manager }}@$({{ node.manager }} --version) && {{ command }}
      if: output is not matching('specification|No version')
    - advice: 'Set it to an exact version, as in "packageManager": "pnpm@9.15.0".'
      otherwise: true
  examples:
    - command: npx turbo build
      source: captured, Turborepo 2.5
      output: |2
          x Could not resolve workspaces.
          `-> Missing `packageManager` field in package.json
      fix: npm pkg set packageManager=npm@$(npm --version) && npx turbo build
    - command: npx turbo build
      source: captured, Turborepo 2.3
      output: '  `-> missing packageManager field in package.json'
      fix: npm pkg set packageManager=npm@$(npm --version) && npx turbo build
    - command: pnpm -v
      source: captured, Corepack 0.34
      output: Invalid package manager specification in package.json (pnpm@^9); expected a semver version
      fix: Set it to an exact version, as in
    - command: pnpm -v
      source: captured, Corepack 0.34
      output: No version specified for pnpm in "packageManager" of package.json
      fix: Set it to an exact version, as in

- id: node/install-failed-on-wrong-node
  when:
    output: 'npm (?:WARN|warn) EBADENGINE +required: \{ node: ''(?<range>[^'']+)'''
    also: 'npm (?:ERR!|error) (?:command failed|code 1\b)'
  let:
    version: project.version('node') or [range | captures('(?:^|[^\\d.])(\\d\\d?)') | map('int') | max, 22 if '>' in range and '<' not in range else 0] | max | string
  rank: fallback
  cause: The install failed, and a package warned that it needs Node {{ range }}.
  fixes: *use-node
  examples:
    - &install-failed-on-wrong-node
      command: npm install
      source: captured, npm 11.19
      output: |
        npm warn EBADENGINE   required: { node: '>=22' },
        npm error command failed
      fix: Install and use Node 22, for example with
    - <<: *install-failed-on-wrong-node
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 22 && npm install

- id: node/dev-engines
  when:
    output: 'Invalid (?:devEngines\.|engine ")(?<what>runtime|packageManager)'
    also: 'EBADDEVENGINES'
  let:
    major: output | capture('Invalid semver version "\\D*(\\d+)')
    other: output | capture('Invalid name "(\\w+)" does not match')
  cause: package.json's devEngines asks for another {{ 'Node' if what == 'runtime' else 'package manager' }}.
  fixes:
    - run: '{{ command.program(other) }}'
      if: what == 'packageManager'
    - run: "{{ switch_version('node', major) }} && {{ command }}"
      if: what == 'runtime'
    - advice: Use the version that devEngines.{{ what }} in package.json names, for example through nvm.
      otherwise: true
  examples:
    - &dev-engines
      command: npm install
      source: captured, npm 11.19
      output: |
        npm error code EBADDEVENGINES
        npm error EBADDEVENGINES Invalid devEngines.packageManager
        npm error EBADDEVENGINES Invalid name "pnpm" does not match "npm" for "packageManager"
      fix: pnpm install
    - <<: *dev-engines
      source: documented, as printed by npm 11.19
      output: |
        npm error code EBADDEVENGINES
        npm error EBADDEVENGINES Invalid devEngines.runtime
        npm error EBADDEVENGINES Invalid semver version ">=24" does not match "v20.20.2" for "runtime"
      files: { /home/dev/.nvm/nvm.sh: '' }
      fix: . ~/.nvm/nvm.sh && nvm install 24 && npm install
    - <<: *dev-engines
      source: documented, as printed by npm 11.19
      output: |
        npm error code EBADDEVENGINES
        npm error EBADDEVENGINES Invalid devEngines.runtime
        npm error EBADDEVENGINES Invalid semver version ">=24" does not match "v20.20.2" for "runtime"
      fix: Use the version that devEngines.runtime in package.json names

- id: node/corepack-import-callback
  when:
    output: 'ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING'
    also: 'corepack'
  cause: This Corepack or Node is too old for the package manager it downloaded.
  fixes:
    - run: npm install -g corepack@latest && {{ command }}
  examples:
    - command: pnpm -v
      source: documented, nodejs/corepack#860
      output: |
        TypeError [ERR_VM_DYNAMIC_IMPORT_CALLBACK_MISSING]: A dynamic import callback was not specified.
            at Object.<anonymous> (/home/dev/.cache/node/corepack/pnpm/11.5.3/bin/pnpm.cjs:3:1)
      fix: npm install -g corepack@latest && pnpm -v

- id: node/corepack-cannot-download
  when:
    output: 'Error when performing the request to https?://\S+; for troubleshooting help'
  cause: Corepack could not download the package manager; it does not read .npmrc.
  fixes:
    - advice: Set HTTPS_PROXY, NODE_EXTRA_CA_CERTS or COREPACK_NPM_REGISTRY as your network needs, or install the manager with `npm install -g`.
  examples:
    - command: pnpm install
      source: documented, corepack 0.34.7 source
      output: 'Internal Error: Error when performing the request to https://example.com/pnpm/latest; for troubleshooting help, see https://github.com/nodejs/corepack#troubleshooting'
      fix: Set HTTPS_PROXY, NODE_EXTRA_CA_CERTS or COREPACK_NPM_REGISTRY as your
