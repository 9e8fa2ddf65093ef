- id: node/warnings-fail-in-ci
  when:
    output: 'Treating warnings as errors because process\.env\.CI = true'
  cause: react-scripts fails on warnings when CI is set.
  fixes:
    - run: "{{ command.env('CI', 'false') }}"
  examples:
    - command: npm run build
      source: documented, react-scripts 5.0.1 source
      output: Treating warnings as errors because process.env.CI = true.
      fix: CI=false npm run build

- id: node/react-scripts-preflight
  when:
    output: 'There might be a problem with the project dependency tree'
  cause: Another version of a package that react-scripts needs is installed here or in a folder above.
  fixes:
    - advice: Remove that package from package.json, or the stray node_modules above, and reinstall; SKIP_PREFLIGHT_CHECK=true in .env skips the check.
  examples:
    - command: npm start
      source: documented, react-scripts 4.0.3 source
      output: There might be a problem with the project dependency tree.
      fix: Remove that package from package.json, or the

- id: node/react-scripts-allowed-hosts
  when:
    output: 'options\.allowedHosts\[0\] should be a non-empty string'
  cause: react-scripts 5 fails with a proxy in package.json when the machine has no LAN address.
  fixes:
    - advice: Replace "proxy" in package.json with src/setupProxy.js, or set DANGEROUSLY_DISABLE_HOST_CHECK=true in .env.development.local.
  examples:
    - command: npm start
      source: captured, webpack-dev-server 4.15
      output: ' - options.allowedHosts[0] should be a non-empty string.'
      fix: Replace "proxy" in package.json with src/setupProxy.js, or

- id: node/create-react-app-global
  when:
    output: 'We no longer support global installation of Create React App'
  cause: An old copy of create-react-app is installed or cached.
  fixes:
    - run: npx create-react-app@latest {{ command.args }}
  examples:
    - command: npx create-react-app web
      source: documented, create-react-app 4.0.3 source
      output: We no longer support global installation of Create React App.
      fix: npx create-react-app@latest web

- id: node/router-export-removed
  when:
    output: '(?:export |Attempted import error: )''(?<name>Switch|Redirect|useHistory|withRouter)'' (?:\(imported as ''\w+''\) was not found in|is not exported from) ''react-router'
  cause: React Router 6 removed {{ name }}.
  fixes:
    - advice: Use {{ dictionary('node/react-router-removed')[name] }} in its place, or install react-router-dom@5.
  examples:
    - command: npm start
      source: captured, webpack 5.114
      output: export 'Switch' (imported as 'Switch') was not found in 'react-router-dom'
      fix: Use Routes in its place, or install

- id: node/vue-compiler-mismatch
  when:
    output: 'Vue packages version mismatch:\s+- vue@(?<version>[\d.]+)'
  cause: vue and vue-template-compiler must be of the same version.
  fixes:
    - run: "{{ node.add('vue-template-compiler@' ~ version, dev=true) }} && {{ command }}"
      if: version is startingwith('2')
    - advice: 'Vue 3 does not use vue-template-compiler: remove it, and use vue-loader 17.'
      otherwise: true
  examples:
    - &vue-compiler-mismatch
      command: npm run serve
      source: documented, vue-template-compiler 2.6.14 source
      output: |
        Vue packages version mismatch:

        - vue@2.7.16 (/home/dev/app/node_modules/vue/dist/vue.runtime.common.js)
        - vue-template-compiler@2.6.14 (/home/dev/app/node_modules/vue-template-compiler/package.json)
      fix: npm install -D vue-template-compiler@2.7.16 && npm run serve
    - <<: *vue-compiler-mismatch
      output: |
        Vue packages version mismatch:

        - vue@3.5.13 (/home/dev/app/node_modules/vue/index.js)
      fix: 'Vue 3 does not use vue-template-compiler: remove it'

- id: node/astro-adapter-missing
  when:
    output: '\[NoAdapterInstalled\]|Cannot use server-rendered pages without an adapter'
  cause: Server-rendered pages need an Astro adapter.
  fixes:
    - run: npx astro add node && {{ command }}
  examples:
    - command: npm run build
      source: documented, astro 5.18.2 source
      output: '[NoAdapterInstalled] Cannot use server-rendered pages without an adapter. Please install and configure the appropriate server adapter for your final deployment.'
      fix: npx astro add node && npm run build

- id: node/nest-package-missing
  when:
    output:
      - 'The "(?<name>[@\w/-]+)" package is missing\. Please,? make sure to install'
      - 'No driver \(HTTP\) has been selected.*"(?<name>@nestjs/platform-express)"'
  cause: The optional package {{ name }} is needed here, and is not installed.
  fixes:
    - run: '{{ node.install(name) }} && {{ command }}'
  examples:
    - command: npm run start
      source: documented, @nestjs/common 10.4.22 source
      output: The "class-validator" package is missing. Please, make sure to install it to take advantage of ValidationPipe.
      fix: npm install class-validator && npm run start
    - command: npm run start
      source: documented, @nestjs/core 10.4.22 source
      output: No driver (HTTP) has been selected. In order to take advantage of the default driver, please, ensure to install the "@nestjs/platform-express" package
      fix: npm install @nestjs/platform-express && npm run start

- id: node/decorators-need-reflect
  when:
    output: 'TypeError: Reflect\.(?:getMetadata|defineMetadata|getOwnMetadata) is not a function|requires a reflect polyfill'
  cause: Decorator metadata needs reflect-metadata.
  fixes:
    - advice: Install reflect-metadata, and put import 'reflect-metadata' first in the entry file and the test setup.
  examples:
    - command: node dist/main.js
      source: captured, Node 22.24
      output: 'TypeError: Reflect.getMetadata is not a function'
      fix: Install reflect-metadata, and put import 'reflect-metadata' first

- id: node/react-twice
  when:
    output:
      - 'Incompatible React versions: The "react" and "react-dom" packages must have the exact same version'
      - 'Cannot read properties of undefined \(reading ''ReactCurrent(?:Owner|Dispatcher|BatchConfig)''\)'
  cause: There are two copies of React, or packages made for different versions of it.
  fixes:
    - run: npm ls react react-dom
      advice: Bring them to one version.
  examples:
    - command: npm run build
      source: captured, react-dom 18.3 with React 19
      output: "TypeError: Cannot read properties of undefined (reading 'ReactCurrentDispatcher')"
      fix: npm ls react react-dom
    - command: npm run build
      source: documented, react-dom 19.3.1 source
      output: 'Error: Incompatible React versions: The "react" and "react-dom" packages must have the exact same version. Instead got:'
      fix: npm ls react react-dom

- id: node/electron-run-as-node
  when:
    output: 'Cannot read propert(?:y|ies of undefined \(reading) ''(?:whenReady|requestSingleInstanceLock|isPackaged)'''
  cause: The Electron app was started as plain Node.
  fixes:
    - run: unset ELECTRON_RUN_AS_NODE && {{ command }}
      if: env('ELECTRON_RUN_AS_NODE')
      fish: set -e ELECTRON_RUN_AS_NODE && {{ command }}
    - run: npx electron .
      otherwise: true
  examples:
    - &electron-run-as-node
      command: node main.js
      source: captured, Node 22.24
      output: "TypeError: Cannot read properties of undefined (reading 'whenReady')"
      fix: npx electron .
    - <<: *electron-run-as-node
      command: npm start
      env: { ELECTRON_RUN_AS_NODE: '1' }
      fix: unset ELECTRON_RUN_AS_NODE && npm start
