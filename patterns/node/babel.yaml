- id: node/babel-plugin-missing
  when:
    output:
      - 'Cannot find (?:module|package) ''(?<name>@babel/(?:preset|plugin)-[\w-]+|babel-(?:preset|plugin)-[\w-]+|@babel/core)'''
      - 'Couldn''t find preset "(?<short>[\w-]+)" relative to directory'
  let:
    wanted: name or 'babel-preset-' ~ short
  beats: node/package-missing
  cause: Babel's configuration needs {{ wanted }}, which is not installed.
  fixes:
    - run: '{{ node.install(wanted, dev=true) }} && {{ command }}'
  examples:
    - command: npx babel src
      source: captured, Babel 7.29
      output: "Error: Cannot find package '@babel/preset-env' imported from /home/dev/app/babel-virtual-resolve-base.js"
      fix: npm install -D @babel/preset-env && npx babel src
    - command: npx babel src
      source: documented, babel-core 6.26.3 source
      output: 'Error: Couldn''t find preset "es2015" relative to directory "/home/dev/app"'
      fix: npm install -D babel-preset-es2015 && npx babel src

- id: node/babel-syntax-not-enabled
  when:
    output: 'Support for the experimental syntax ''(?<syntax>[\w-]+)'' isn''t currently enabled'
  let:
    plugin: dictionary('node/babel-plugins')[syntax] or '@babel/preset-env'
  beats: node/jest-cannot-parse
  cause: Babel is not set up for {{ syntax }} syntax.
  fixes:
    - advice: Install {{ plugin }} and add it to babel.config.js (or .babelrc).
  examples:
    - command: npx jest
      source: documented, @babel/core 7.29.21 source
      output: "SyntaxError: /home/dev/app/App.js: Support for the experimental syntax 'jsx' isn't currently enabled (4:5):"
      fix: Install @babel/preset-react and add it to babel.config.js

- id: node/babel-versions-mixed
  when:
    output:
      - 'Requires Babel "[^"]+", but was loaded with "'
      - 'Plugin/Preset files are not allowed to export objects, only functions'
  cause: Packages of different Babel versions are mixed.
  fixes:
    - advice: 'Use Babel 7 throughout: up-to-date @babel/core, @babel/cli and @babel/preset-env in place of babel-core, babel-cli and babel-preset-*.'
  examples:
    - command: npx babel src
      source: documented, @babel/core 7.29.21 source
      output: 'Error: Requires Babel "^7.0.0-0", but was loaded with "6.26.3".'
      fix: 'Use Babel 7 throughout: up-to-date @babel/core, @babel/cli'
    - command: npx babel src
      source: documented, @babel/core 7.12.3 source
      output: 'Error: Plugin/Preset files are not allowed to export objects, only functions. In /home/dev/app/node_modules/babel-preset-react/lib/index.js'
      fix: 'Use Babel 7 throughout: up-to-date @babel/core, @babel/cli and'

- id: node/regenerator-missing
  when:
    output: 'ReferenceError: regeneratorRuntime is not defined'
  cause: Babel turned async code into generators without their runtime.
  fixes:
    - advice: "Give @babel/preset-env modern targets ({ targets: { node: 'current' } }), add @babel/plugin-transform-runtime, or import 'regenerator-runtime/runtime'."
  examples:
    - command: node dist/a.js
      source: captured, Node 22.24
      output: 'ReferenceError: regeneratorRuntime is not defined'
      fix: 'Give @babel/preset-env modern targets ({ targets: {'

- id: node/browserslist-data-old
  when:
    output: 'BrowserslistError: Unknown (?:version \S+ of|browser query)'
  cause: The browser data is too old for this browserslist query, or the query is wrong.
  fixes:
    - run: npx update-browserslist-db@latest && {{ command }}
      risk: system
      advice: npx downloads update-browserslist-db to run it.
  examples:
    - command: npm run build
      source: captured, Browserslist 4.30
      output: 'BrowserslistError: Unknown version 990 of chrome'
      fix: npx update-browserslist-db@latest && npm run build
