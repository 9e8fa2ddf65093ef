- id: node/import-in-commonjs
  when:
    output: '^SyntaxError: (?:Cannot use import statement outside a module|Unexpected token ''?(?:export|import)''?)$'
    unless: 'Jest encountered|Test suite failed to run'
  let:
    file: output | capture('(?m)^(/\\S+):\\d+$')
  cause: The file uses import or export, but Node is loading it as CommonJS.
  fixes:
    - run: '{{ command.program(tsx) }}'
      if: file is matching('\\.tsx?$') and command.name in ['node', 'ts-node']
      risk: system
    - advice: 'Set "module": "commonjs" in tsconfig.json, or run the file with tsx.'
      if: file is matching('\\.tsx?$')
    - advice: 'This dependency is an ES module: load it with import, or install its last CommonJS version.'
      if: file is matching('/node_modules/')
    - advice: Rename it to .mjs, or use require() in a .cjs file.
      if: file is matching('\\.cjs$')
    - run: npm pkg set type=module && {{ command }}
      if: node.root and absolute(node.root) != home
      otherwise: true
    - run: npm init -y && npm pkg set type=module && {{ command }}
      otherwise: true
      if: not node.root and cwd != home
    - advice: Rename the file to .mjs, which leaves the other files as CommonJS.
      if: file is matching('\\.js$')
  examples:
    - &import-in-commonjs
      command: node a.js
      source: captured, Node 20.20
      output: |
        /home/dev/app/a.js:1
        import x from "fs"
        SyntaxError: Cannot use import statement outside a module
      files: { package.json: '{}' }
      fix: npm pkg set type=module && node a.js
      later_fixes: ['Rename the file to .mjs, which leaves the']
    - <<: *import-in-commonjs
      source: documented, as printed by Node 20.20
      command: npx ts-node a.ts
      output: |
        /home/dev/app/a.ts:1
        import x from "fs"
        SyntaxError: Cannot use import statement outside a module
      fix: npx tsx a.ts
      later_fixes: ['Set "module": "commonjs" in tsconfig.json, or run the']
    - <<: *import-in-commonjs
      source: documented, as printed by Node 20.20
      output: |
        /home/dev/app/node_modules/widget/index.js:1
        import x from "fs"
        SyntaxError: Cannot use import statement outside a module
      fix: 'This dependency is an ES module: load it'
      later_fixes: []
    - <<: *import-in-commonjs
      source: documented, as printed by Node 20.20
      command: node a.cjs
      output: |
        /home/dev/app/a.cjs:1
        import x from "fs"
        SyntaxError: Cannot use import statement outside a module
      fix: Rename it to .mjs, or use require() in
      later_fixes: []
    - { <<: *import-in-commonjs, files: {}, fix: npm init -y && npm pkg set type=module && node a.js, later_fixes: [] }
  near_misses:
    - command: npx jest
      output: |2
          ● Test suite failed to run
        SyntaxError: Cannot use import statement outside a module

- id: node/require-in-es-module
  when:
    output: 'ReferenceError: (?<name>require|module|exports) is not defined in ES module scope'
  let:
    file: output | capture('file://(/[^\\s:?]+\\.js)\\b')
    typed: command.operands | select('matching', '(?:^|/)' ~ (file | basename | escape_regex) ~ '$') | first
    config: file if file is matching('(?:\\.config|rc)\\.js$') and file is not matching('node_modules')
    renamed: ((typed or config) | stem) ~ '.cjs' if typed or config
    is_taken: renamed and exists(renamed)
  cause: The file uses CommonJS's {{ name }}, but is loaded as an ES module.
  fixes:
    - run: mv {{ typed }} {{ renamed }} && {{ command.replace(typed, renamed) }}
      if: typed and not is_taken and name != 'exports' and read(typed) is not matching('(?m)^(?:import |export |(?:\\S.*)?\\bawait )')
    - run: mv {{ path(config) }} {{ path(renamed) }} && {{ command }}
      if: config and not typed and not is_taken
    - run: perl -0pi{{ backup(typed) }} -e 's/\A(#!.*\n)?/$1import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);\n/' {{ typed }} && {{ command }}
      if: typed and name == 'require' and read(typed) is matching('(?m)^(?:import |export |(?:\\S.*)?\\bawait )')
    - advice: '{{ renamed | basename }} exists already. Use import and export in {{ file | basename }}, or give it another name that ends in .cjs.'
      if: is_taken
    - advice: 'Use import and export in it, rename it to .cjs, or remove "type": "module" from package.json.'
      if: not is_taken
  examples:
    - &require-in-es-module
      command: node a.js
      source: captured, Node 20.20
      output: |
        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/app/a.js:1:1
      fix: mv a.js a.cjs && node a.cjs
      proof:
        needs: node
        setup: |
          echo '{"type": "module"}' >package.json
          echo 'console.log(require("path").join("a", "b"))' >a.js
        command: node a.js
        check: grep -q '^a/b' "$FIX_OUTPUT"
        proved: node 20.20
    - command: node a.mjs
      source: captured, Node 20.20
      output: |
        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/app/a.mjs:1:1
      fix: Use import and export in it, rename
    - command: node a.js
      source: captured, Node 20.20
      output: |
        ReferenceError: require is not defined in ES module scope, you can use import instead
            at file:///home/dev/app/a.js:1:1
      files: {"a.js": "require('fs')", "a.cjs": "// other work"}
      fix: a.cjs exists already
    - <<: *require-in-es-module
      files: { a.js: "import os from 'os'\nrequire('fs')" }
      fix: perl -0pi.bak -e 's/\A(#!.*\n)?/$1import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);\n/' a.js && node a.js
    - <<: *require-in-es-module
      source: documented, as printed by Node 20.20
      command: npm run build
      output: |
        ReferenceError: module is not defined in ES module scope
            at file:///home/dev/app/postcss.config.js:1:1
      fix: mv postcss.config.js postcss.config.cjs && npm run build

- id: node/dirname-in-es-module
  when:
    output: 'ReferenceError: __(?<name>dirname|filename) is not defined'
  let:
    file: output | capture('(?m)^file://(/\\S+):\\d+$')
  cause: ES modules have no __{{ name }}.
  fixes:
    - run: perl -pi{{ backup(file) }} -e 's/\b__(dirname|filename)\b/import.meta.$1/g' {{ path(file) }} && {{ command }}
      if: is_file(file) and file is not matching('/(?:node_modules|dist|build)/') and read(file) is not matching('(?:const|let|var) __')
      advice: Needs Node 20.11 or later.
    - advice: Use import.meta.{{ name }} (Node 20.11 and later), or work it out from fileURLToPath(import.meta.url).
      otherwise: true
  examples:
    - command: node a.mjs
      source: captured, Node 20.20
      output: 'ReferenceError: __dirname is not defined in ES module scope'
      fix: Use import.meta.dirname (Node 20.11 and later), or
    - command: node a.js
      source: captured, Node 20.20
      output: |
        file:///home/dev/app/a.js:1
        ReferenceError: __dirname is not defined in ES module scope
      files:
        a.js: |
          console.log(__dirname)
      fix: perl -pi.bak -e 's/\b__(dirname|filename)\b/import.meta.$1/g' a.js && node a.js

- id: node/module-syntax-in-commonjs
  when:
    output:
      - 'SyntaxError: Cannot use ''import\.meta'' outside a module'
      - 'SyntaxError: await is only valid in async functions and the top level bodies of modules'
      - 'Top-level await is (?:currently )?not supported with the "cjs" output format'
  cause: Top-level await and import.meta need an ES module, and this file is CommonJS.
  fixes:
    - advice: 'Set "type": "module" in package.json or rename the file to .mjs (.mts); inside a function, mark the function async.'
  examples:
    - command: node a.cjs
      source: captured, Node 20.20
      output: 'SyntaxError: await is only valid in async functions and the top level bodies of modules'
      fix: 'Set "type": "module" in package.json or rename'
    - command: node a.cjs
      source: captured, Node 20.20
      output: "SyntaxError: Cannot use 'import.meta' outside a module"
      fix: 'Set "type": "module" in package.json or rename the'
    - command: esbuild a.js --format=cjs
      source: captured, esbuild 0.28
      output: ✘ [ERROR] Top-level await is currently not supported with the "cjs" output format
      fix: 'Set "type": "module" in package.json or rename the'

- id: node/inline-code-mixes-modules
  when:
    output: 'ReferenceError: require is not defined in ES module scope|SyntaxError: await is only valid in async functions and the top level'
    also: '^(?:file://\S*/)?\[(?:eval\d*|stdin)\]:\d+$'
    program: node
    command: '\bawait\b'
  beats: [node/require-in-es-module, node/module-syntax-in-commonjs]
  cause: Top-level await needs an ES module, which has no require.
  fixes:
    - run: "{{ command.insert('--input-type=module') }}"
      if: command.has('-e', '--eval') and command.text is not matching('\\brequire\\(|--input-type|\\bfunction\\b|=>')
    - advice: Wrap the code in (async () => { … })(), or run it with --input-type=module and await import() for require(). A function that awaits must be async.
      otherwise: true
  examples:
    - command: node -e 'require("fs"); await 1'
      source: captured, Node 20.20
      output: |
        file:///home/dev/app/[eval1]:1
        require("fs"); await 1
        ^

        ReferenceError: require is not defined in ES module scope, you can use import instead
      fix: Wrap the code in
    - command: node -e 'await 1'
      source: captured, Node 20.20 with --input-type=commonjs
      output: |
        [eval]:1
        await 1
        ^^^^^

        SyntaxError: await is only valid in async functions and the top level bodies of modules
      fix: node --input-type=module -e 'await 1'
    - command: "node <<'EOF'\nconst a = await Promise.resolve(1)\nEOF"
      source: captured, Node 20.20 with --input-type=commonjs
      output: |
        [stdin]:1
        SyntaxError: await is only valid in async functions and the top level bodies of modules
      fix: Wrap the code in

- id: node/require-of-es-module
  when:
    output:
      - 'require\(\) of ES Module (?<file>\S+) (?:from \S+ )?not supported'
      - 'No "exports" main defined in (?<file>\S+)'
    # A package may as well have no main entry for import either.
    if: last or 'No "exports" main' not in output
  let:
    name: node_package_at(file)
    last: dictionary('node/last-commonjs')[name]
  cause: '{{ name or file | basename }} is an ES module, which require() cannot load on this Node.'
  fixes:
    - run: "{{ node.add(name ~ '@' ~ last) }} && {{ command }}"
      if: last and output is not matching(' from \\S*node_modules/')
      advice: Goes back to its last CommonJS version.
    - advice: Load it with import or `await import()`, or upgrade to Node 22.12 or later, where require() can load ES modules.
      if: name
    - advice: 'Rename the file to .cjs if it is CommonJS, load it with import(), or remove "type": "module" from package.json.'
      otherwise: true
  examples:
    - &require-of-es-module
      command: node app.js
      source: captured, Node 18.20
      output: 'Error [ERR_REQUIRE_ESM]: require() of ES Module /home/dev/app/node_modules/chalk/source/index.js from /home/dev/app/app.js not supported.'
      fix: npm install chalk@4 && node app.js
      later_fixes: ['Load it with import or `await import()`, or']
    - command: node a.js
      source: captured, Node 20.20
      output: 'Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: No "exports" main defined in /home/dev/app/node_modules/got/package.json'
      fix: npm install got@11 && node a.js
    - <<: *require-of-es-module
      source: documented, as printed by Node 18.20
      output: 'Error [ERR_REQUIRE_ESM]: require() of ES Module /home/dev/app/b.js from /home/dev/app/app.js not supported.'
      fix: Rename the file to .cjs if it is
      later_fixes: []

- id: node/require-of-async-module
  when:
    output: 'Error \[ERR_REQUIRE_ASYNC_MODULE\]'
  cause: require() reached an ES module that awaits at its top level.
  fixes:
    - advice: 'Load it with import. If a tool requires it, make the importing file an ES module (.mjs, or "type": "module" in package.json).'
  examples:
    - command: node a.js
      source: captured, Node 20.20
      output: 'Error [ERR_REQUIRE_ASYNC_MODULE]: require() cannot be used on an ESM graph with top-level await. Use import() instead.'
      fix: make the importing file an ES module

- id: node/import-needs-extension
  when:
    output:
      - 'ERR_MODULE_NOT_FOUND\]: Cannot find module ''(?<target>/[^'']+)'' imported from (?<importer>\S+)'
      - 'Directory import ''(?<target>[^'']+)'' is not supported resolving ES modules,? imported from (?<importer>\S+)'
    if: target is not matching('\\.(?:[cm]?[jt]sx?|json)$')
  let:
    suffix: "'/index.js' if output is matching('Directory import') else '.js'"
    name: target | basename
  cause: 'ES modules need the full file name in an import: {{ name }}{{ suffix }}.'
  fixes:
    - run: 'perl -MFile::Basename -pi{{ backup(importer) }} -e ''s#((?:from|import)\s*[\x22\x27])(\.[^\x22\x27]*)#$p = dirname($ARGV) . qq(/$2); $1 . $2 . (-f $p ? q() : -f qq($p.js) ? q(.js) : -f qq($p/index.js) ? q(/index.js) : q())#ge'' {{ path(importer) }} && {{ command }}'
      if: is_file(target ~ suffix) and importer is not matching('/(?:node_modules|dist|build)/') and read(importer) | captures('(?:from|import)\\s*[\\x22\\x27](\\.\\.?/[\\w/-]+)[\\x22\\x27]') | length > 1
      advice: Edits each relative import in that file.
    - run: perl -pi{{ backup(importer) }} -e {{ 's#(/\\Q' ~ name ~ '\\E)(?=[\\x22\\x27])#$1' ~ suffix ~ '#' }} {{ path(importer) }} && {{ command }}
      if: is_file(target ~ suffix) and name is matching('^[\\w.-]+$') and importer is not matching('/(?:node_modules|dist|build)/')
      otherwise: true
    - advice: "Add the extension: import from '…/{{ name }}{{ suffix }}', in TypeScript sources too, or run the file with tsx."
  examples:
    - &import-needs-extension
      command: node a.mjs
      source: captured, Node 20.20
      output: |
        Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/home/dev/app/b' imported from /home/dev/app/a.mjs
        Did you mean to import "./b.js"?
      files: { a.mjs: '', b.js: '' }
      fix: perl -pi.bak -e 's#(/\Qb\E)(?=[\x22\x27])#$1.js#' a.mjs && node a.mjs
    - <<: *import-needs-extension
      files: { a.mjs: "import './b'\nimport './c'", b.js: '' }
      fix: 'perl -MFile::Basename -pi.bak -e ''s#((?:from|import)\s*[\x22\x27])(\.[^\x22\x27]*)#$p = dirname($ARGV) . qq(/$2); $1 . $2 . (-f $p ? q() : -f qq($p.js) ? q(.js) : -f qq($p/index.js) ? q(/index.js) : q())#ge'' a.mjs && node a.mjs'
    - command: node a.mjs
      source: captured, Node 20.20
      output: "Error [ERR_UNSUPPORTED_DIR_IMPORT]: Directory import '/home/dev/app/lib' is not supported resolving ES modules imported from /home/dev/app/a.mjs"
      fix: "Add the extension: import from '…/lib/index.js', in TypeScript"

- id: node/import-names-compiled-file
  when:
    output: 'ERR_MODULE_NOT_FOUND\]: Cannot find module ''[^'']+\.js'' imported from (?<importer>\S+\.m?ts)$'
  let:
    has_tsx: node.has_bin('tsx') or which('tsx')
  cause: The import names a .js file, and this runner does not map it to the .ts source.
  fixes:
    - run: '{{ command.program(tsx) }}'
      if: command.name in ['node', 'ts-node', 'ts-node-esm'] and has_tsx
    - run: '{{ command.program(tsx) }}'
      if: command.name in ['node', 'ts-node', 'ts-node-esm'] and not has_tsx
      risk: system
      advice: npx downloads tsx to run it.
    - advice: Run it with tsx, or compile with tsc first.
  examples:
    - command: node src/a.ts
      source: captured, Node 22.24
      output: "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/home/dev/app/src/b.js' imported from /home/dev/app/src/a.ts"
      fix: npx tsx src/a.ts
      later_fixes: ['Run it with tsx, or compile with tsc']

- id: node/json-import-attribute
  when:
    output: 'Module "(?<url>[^"]+)" needs an import (?:attribute|assertion) of (?:type "json"|"type: json")'
  let:
    script: command.operands | select('matching', '\\.m?js$') | first
  cause: Importing JSON in an ES module needs an import attribute.
  fixes:
    - run: 'perl -pi{{ backup(script) }} -e ''s/(from\s*\S+\.json[\x22\x27])(?!\s*(with|assert))/$1 with { type: "json" }/'' {{ script }} && {{ command }}'
      if: '''attribute'' in output and script and read(script) is matching(''from\\s*\\S+\\.json'')'
    - advice: "Write import data from './file.json' with { type: 'json' } (assert in place of with before Node 20.10)."
      otherwise: true
  examples:
    - &json-import-attribute
      command: node a.mjs
      source: captured, Node 20.20
      output: 'TypeError [ERR_IMPORT_ASSERTION_TYPE_MISSING]: Module "file:///home/dev/app/package.json" needs an import attribute of type "json"'
      fix: Write import data from './file.json' with {
    - <<: *json-import-attribute
      files: { a.mjs: import p from './package.json' }
      fix: 'perl -pi.bak -e ''s/(from\s*\S+\.json[\x22\x27])(?!\s*(with|assert))/$1 with { type: "json" }/'' a.mjs && node a.mjs'

- id: node/import-assert-removed
  when:
    output: 'SyntaxError: Unexpected identifier ''assert'''
  cause: Node 22 removed import assertions.
  fixes:
    - advice: "Replace assert { type: 'json' } with `with { type: 'json' }` in the import."
  examples:
    - command: node a.mjs
      source: captured, Node 22.24
      output: "SyntaxError: Unexpected identifier 'assert'"
      fix: "Replace assert { type: 'json' } with"

- id: node/typescript-run-by-node
  when:
    output:
      - 'Unknown file extension "\.[cm]?tsx?" for (?<file>\S+)'
      - '^(?<file>/\S+\.[cm]?tsx?):\d+\n.*\n.*\n+SyntaxError: (?:Unexpected (?:token|identifier|strict)|Missing initializer|missing \))'
    unless: 'Jest encountered'
  let:
    script: command.operands | select('matching', '\\.[cm]?tsx?$') | first
    is_check: command.name in ['node', 'tsx'] and command.has('--check', '-c')
    has_tsx: node.has_bin('tsx') or which('tsx')
    plain: (command.drop_option('--loader') or command) if script and not is_check and command.name in ['node', 'ts-node', 'ts-node-esm']
    with_tsx: (plain.drop('--esm', '--transpile-only') or plain).program(tsx)
  beats: node/import-in-commonjs
  cause: Node cannot run this TypeScript file as it is, and ts-node fails on ES modules.
  fixes:
    - run: '{{ node.exec }} tsc --noEmit'
      if: is_check and is_file('tsconfig.json')
      advice: --check reads only JavaScript. This checks the whole project.
    - advice: --check reads only JavaScript, under tsx too. Check TypeScript with tsc --noEmit.
      if: is_check and not is_file('tsconfig.json')
    - run: "{{ command.env('NODE_OPTIONS', (node_options ~ ' --import=tsx') | trim) }}"
      if: command.name == 'mocha' and node.installed('tsx')
    - run: '{{ with_tsx }}'
      if: has_tsx
    - run: '{{ with_tsx }}'
      if: not has_tsx
      risk: system
      advice: npx downloads tsx to run it.
    - advice: 'Run it with tsx in place of node or ts-node (`npm install -D tsx`), or remove "type": "module" from package.json.'
      if: not is_check
  examples:
    - &typescript-run-by-node
      command: node a.ts
      source: captured, Node 20.20
      output: |
        /home/dev/app/a.ts:1
        let a: number=1
             ^

        SyntaxError: Unexpected token ':'
      fix: npx tsx a.ts
      later_fixes: [Run it with tsx in place of node]
    - command: npx ts-node src/a.ts
      source: captured, ts-node 10.9
      output: 'TypeError: Unknown file extension ".ts" for /home/dev/app/src/a.ts'
      fix: npx tsx src/a.ts
    - command: npx ts-node --esm src/a.ts --port 80
      source: captured, ts-node 10.9
      output: 'TypeError: Unknown file extension ".ts" for /home/dev/app/src/a.ts'
      fix: npx tsx src/a.ts --port 80
    - <<: *typescript-run-by-node
      command: npx mocha a.ts
      files: { package.json: '{}', node_modules/tsx/package.json: '{}' }
      fix: NODE_OPTIONS=--import=tsx npx mocha a.ts
      later_fixes: []
    - &check-of-typescript
      command: node --check app/page.tsx
      source: captured, Node 20.20
      output: 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".tsx" for /home/dev/app/app/page.tsx'
      fix: Check TypeScript with tsc --noEmit
    - { <<: *check-of-typescript, files: { package.json: '{}', tsconfig.json: '{}' }, fix: npx tsc --noEmit }
  near_misses:
    - command: npx jest
      output: |
        Jest encountered an unexpected token
        Unknown file extension ".ts" for /home/dev/app/a.ts

- id: node/tsx-loader-flag
  when:
    output: 'tsx must be loaded with --import instead of --loader'
  cause: Node deprecated --loader, and tsx now needs --import.
  fixes:
    - run: "{{ command.replace('--loader', '--import') }}"
    - advice: Change --loader tsx to --import tsx in the script or NODE_OPTIONS.
      otherwise: true
  examples:
    - &tsx-loader-flag
      command: node --loader tsx a.ts
      source: captured, tsx 4.23
      output: 'Error: tsx must be loaded with --import instead of --loader'
      fix: node --import tsx a.ts
      proof:
        needs: [node, npm]
        network: true
        setup: |
          echo '{}' >package.json; npm install -D tsx
          echo 'const n: number = 6; console.log("got " + n * 7)' >a.ts
        command: node --loader tsx a.ts
        check: grep -q 'got 42' "$FIX_OUTPUT"
        proved: node 20.20
    - { <<: *tsx-loader-flag, command: npm start, fix: Change --loader tsx to --import tsx in the }

- id: node/es-module-default-required
  when:
    output: 'TypeError: (?<name>chalk\.\w+|inquirer\.prompt|ora|fetch|open|got(?:\.\w+)?) is not a function'
    if: node.declares(wanted)
  let:
    wanted: "'node-fetch' if name == 'fetch' else name | split('.') | first"
    last: dictionary('node/last-commonjs')[wanted]
  cause: '{{ wanted }} is an ES module, and require() returns it under .default.'
  fixes:
    - run: "{{ node.add(wanted ~ '@' ~ last) }} && {{ command }}"
    - advice: Or write require('{{ wanted }}').default.
  examples:
    - command: node a.js
      source: captured, Node 22.24
      output: 'TypeError: chalk.green is not a function'
      files: { package.json: '{"dependencies":{"chalk":"^5"}}' }
      fix: npm install chalk@4 && node a.js
      later_fixes: [Or write require('chalk').default]

- id: node/compiled-format-mismatch
  when:
    output: 'ReferenceError: exports is not defined in ES module scope'
    also: '/(?:dist|build|out|lib)/'
  beats: node/require-in-es-module
  cause: 'The code was compiled to CommonJS, but package.json says "type": "module".'
  fixes:
    - advice: 'Set "module": "NodeNext" in tsconfig.json and build again, or remove "type": "module" from package.json.'
  examples:
    - command: node dist/a.js
      source: captured, Node 20.20
      output: |
        ReferenceError: exports is not defined in ES module scope
            at file:///home/dev/app/dist/a.js:2:23
      fix: 'Set "module": "NodeNext" in tsconfig.json and build'

- id: node/url-import
  when:
    output: 'Only (?:file and data URLs|URLs with a scheme in:? file.*) are supported by the default ESM loader.*Received protocol ''(?<scheme>\w+):'''
  cause: 'Node cannot import from a {{ scheme }}: address.'
  fixes:
    - run: "{{ command.program('bun') }}"
      if: scheme == 'bun' and command.name == 'node'
    - advice: Install the package from npm and import it by name, or run the file with Deno.
      if: scheme in ['http', 'https', 'npm', 'jsr']
      otherwise: true
  examples:
    - &url-import
      command: node a.mjs
      source: documented, Node 26.10.0 source
      output: "Error [ERR_UNSUPPORTED_ESM_URL_SCHEME]: Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol 'https:'"
      fix: Install the package from npm and import
    - <<: *url-import
      output: "Error [ERR_UNSUPPORTED_ESM_URL_SCHEME]: Only URLs with a scheme in: file, data, and node are supported by the default ESM loader. Received protocol 'bun:'"
      programs: [bun]
      fix: bun a.mjs

- id: node/asset-imported-in-node
  when:
    output: 'Unknown file extension "(?<extension>\.(?:s?css|less|svg|png|vue|svelte|jsx))" for (?<file>\S+)'
  let:
    name: node_package_at(file)
    has_tsx: node.has_bin('tsx') or which('tsx')
  cause: Node cannot import {{ extension }} files without a bundler.
  fixes:
    - run: '{{ command.program(tsx) }}'
      if: extension == '.jsx' and command.name == 'node' and has_tsx
    - run: '{{ command.program(tsx) }}'
      if: extension == '.jsx' and command.name == 'node' and not has_tsx
      risk: system
      advice: npx downloads tsx to run it.
    - advice: 'Let the bundler handle {{ name }}: list it in ssr.noExternal (Vite), test.server.deps.inline (Vitest) or transpilePackages (Next.js).'
      otherwise: true
    - advice: Run the project through its dev script, such as `npm run dev`, not with node.
      otherwise: true
  examples:
    - &asset-imported-in-node
      command: npx vitest run
      source: documented, Node 26.10.0 source
      output: 'TypeError: Unknown file extension ".css" for /home/dev/app/node_modules/katex/dist/katex.min.css'
      fix: 'Let the bundler handle katex: list it'
    - <<: *asset-imported-in-node
      command: node a.jsx
      output: 'TypeError: Unknown file extension ".jsx" for /home/dev/app/a.jsx'
      fix: npx tsx a.jsx
    - <<: *asset-imported-in-node
      command: node a.jsx
      output: 'TypeError: Unknown file extension ".jsx" for /home/dev/app/a.jsx'
      programs: [tsx]
      fix: tsx a.jsx
    - <<: *asset-imported-in-node
      command: node main.js
      output: 'TypeError: Unknown file extension ".css" for /home/dev/app/a.css'
      fix: Run the project through its dev script, such

- id: node/jsx-run-by-node
  when:
    output: '^(?<file>(?:file://)?/\S+):\d+\n.*<[\w!/].*\n.*\n+SyntaxError: Unexpected token ''?<''?$'
    if: command.name in ['node', 'nodemon'] and file is not matching('node_modules')
  cause: Node cannot run JSX or HTML.
  fixes:
    - advice: Start the app with its dev script (`npm run dev` or `npm start`); run a single JSX file with `npx tsx`, and open HTML in a browser.
  examples:
    - command: node App.js
      source: captured, Node 20.20
      output: |
        /home/dev/app/App.js:2
          return <div/>
                 ^

        SyntaxError: Unexpected token '<'
      fix: Start the app with its dev script

- id: node/bin-is-shell-script
  when:
    output: 'basedir=\$\(dirname .*\n.*\n+SyntaxError: missing \) after argument list'
  cause: The file in node_modules/.bin is a shell script here, and Node was asked to run it.
  fixes:
    - advice: Give node the package's real script, such as node_modules/jest/bin/jest.js, or run it with npx.
  examples:
    - command: node node_modules/.bin/jest
      source: captured, Node 20.20
      output: |
        basedir=$(dirname "$(echo "$0" | sed -e 's,\\,/,g')")
                  ^^^^^^^

        SyntaxError: missing ) after argument list
      fix: Give node the package's real script, such

- id: node/required-default-export
  when:
    output: '^TypeError: (?:require\(\.\.\.\)|(?<name>chalk|fetch|ora|inquirer|got|open|boxen))(?:\.\w+)? is not a function'
    if: package and (json('node_modules/' ~ package ~ '/package.json').type == 'module' or name in ['chalk', 'ora']) and 'file://' not in output
  let:
    package: ('node-fetch' if name == 'fetch' else name) or output | capture('require\\(.([\\w@/-]+).\\)')
  cause: '{{ name or package }} is an ES module, so require() puts its export under .default.'
  fixes:
    - advice: Write require('{{ package }}').default, load it with import, or install its last CommonJS version{% if package == 'chalk' %} (chalk@4){% endif %}.
  examples:
    - command: node a.js
      source: captured, Node 20.20
      output: |
        require("chalk").red("a")
        TypeError: require(...).red is not a function
      files:
        node_modules/chalk/package.json: '{"type":"module"}'
      fix: require('chalk').default
