- id: node/not-in-project
  when:
    output:
      - 'npm (?:ERR!|error) (?:enoent )?(?:Could not read package\.json: Error: )?ENOENT:? (?:no such file or directory, )?open ''(?<missing>[^'']*)/package\.json'''
      - 'ERR_PNPM_NO_(?:PKG_MANIFEST|IMPORTER_MANIFEST_FOUND)'
      - 'Couldn''t find a package\.json file in'
      - 'Usage Error: No project found in'
      - '(?:Bun could not find a package\.json file|No package\.json, so nothing to)'
      - 'Could not find a config file based on provided values'
    if: missing is not matching('node_modules|_cacache|_npx') and not command.operands | select('matching', '^\\.{1,2}/') | list
  let:
    below: find_down('package.json') | reject('eq', 'package.json') | map('dirname') | list
    folder: outermost(below)
  cause: There is no package.json in this directory.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
    - advice: "Several projects are below this folder: cd to the one you mean ({{ below[:4] | join(', ') }})."
      if: below and not folder
    - advice: Change to the project's folder, the one with package.json (cd <folder>), or start a new project here with `npm init -y`.
      otherwise: true
  examples:
    - command: npm run dev
      source: captured, npm 11.19
      output: "npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/dev/app/package.json'"
      files: { web/package.json: '{}' }
      fix: cd web && npm run dev
    - command: npm run dev
      source: captured, npm 11.19
      output: "npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/dev/app/package.json'"
      files: {"api/package.json": "{}", "web/package.json": "{}"}
      fix: Several projects are below
    - command: pnpm install
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_NO_PKG_MANIFEST  No package.json found in /home/dev/app'
      fix: Change to the project's folder, the one with
    - command: yarn build
      source: captured, Yarn 1.22
      output: error Couldn't find a package.json file in "/home/dev/app"
      files: { web/package.json: '{}' }
      fix: cd web && yarn build
    - command: yarn build
      source: captured, Yarn 4.19
      output: 'Usage Error: No project found in /home/dev/app'
      files: { web/package.json: '{}' }
      fix: cd web && yarn build
    - command: bun install
      source: captured, Bun 1.5
      output: 'error: Bun could not find a package.json file to install from'
      files: { web/package.json: '{}' }
      fix: cd web && bun install
    - command: npx jest
      source: captured, Jest 29.7
      output: 'Error: Could not find a config file based on provided values:'
      files: { web/package.json: '{}' }
      fix: cd web && npx jest

- id: node/script-missing
  when:
    output:
      - 'npm (?:ERR!|error) [Mm]issing script: "?(?<name>[^"\s]+)'
      - 'ERR_PNPM_NO_SCRIPT\W+Missing script: (?<name>\S+)'
      - 'ERR_PNPM_NO_SCRIPT_OR_SERVER\W+Missing script (?<name>start)'
      - '(?:^error|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\W) *Command "(?<name>[^"]+)" not found'
      - 'Usage Error: Couldn''t find a script named "(?<name>[^"]+)"'
      - '^error: (?:Script not found|missing script) "(?<name>[^"]+)"'
    # pnpm says the same of a program that is not installed.
    if: command.subcommand != 'exec' and not is_program
  let:
    usual: dictionary('node/script-synonyms')[name] or []
    is_program: "'RECURSIVE_EXEC' in output and not usual and (lookup('npm-packages', name) or dictionary('node/command-packages')[name])"
    hint: output | capture('Did you mean (?:this\\?\\s+(?:npm (?:ERR!|error))?\\s*npm run |"(?:pnpm (?:run )?)?)([\\w:.-]+)')
    meant: closest(name, node.scripts) or usual | select('in', node.scripts) | first or node.scripts | select('startingwith', name ~ ':') | reject('matching', '(?:fix|write)$') | list | only or (hint if hint and ('"pnpm ' not in output or name in hint or hint in usual or closest(name, [hint])))
    elsewhere: find_down('package.json') | reject('eq', 'package.json') | list | only
    above: json(git.root ~ '/package.json').scripts if git.root and absolute(node.root) != absolute(git.root)
    main: "[node.manifest.main, 'index.js', 'app.js', 'main.js'] | select | select('in', list('.')) | first"
    is_risky: meant is matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)') and meant is not matching('^build')
  cause: package.json has no script named {{ name }}.
  fixes:
    - run: "{{ command.append('--if-present') }}"
      if: command.name == 'npm' and command.has('--workspaces', '-ws') and not command.has('--')
    - run: node {{ name }}
      if: name is matching('\\.[cm]?js$') and is_file(name)
    - run: "{{ command.replace(name, meant) if command.has('run', 'run-script') else command.replace(name, 'run', meant) }}"
      if: meant and not is_risky
      otherwise: true
    - advice: 'The nearest script is {{ meant }}, which may do something else: read it in package.json before you run it.'
      if: is_risky
    - run: cd {{ elsewhere | dirname }} && {{ command }}
      if: elsewhere and name in (json(elsewhere).scripts or []) and name is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - run: cd {{ path(git.root) }} && {{ command }}
      if: name in (above or []) and name is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - run: npx {{ command.args[1:] }}
      if: command.name == 'npm' and command.subcommand == 'run' and node.has_bin(name)
    - run: '{{ node.sync }} && {{ command }}'
      if: node.declares(name) and not node.has_bin(name)
    - run: node {{ main }}
      if: name in ['start', 'dev'] and not meant
    - run: "{{ command.drop('run') }}"
      if: command.subcommand == 'run' and name in ['install', 'i', 'ci', 'init', 'audit', 'update', 'outdated']
      otherwise: true
    - run: '{{ node.exec }} tsc --noEmit'
      if: name in ['typecheck', 'type-check', 'check-types', 'tsc'] and is_file('tsconfig.json') and node.has_bin('tsc')
      otherwise: true
    - advice: "Add it under scripts, or use one that is there: {{ node.scripts[:8] | join(', ') }}."
      if: node.scripts and command.name in ['pnpm', 'bun', 'yarn'] and command.subcommand == 'run'
      otherwise: true
  examples:
    - &script-missing
      command: npm run biuld
      source: captured, npm 11.19
      output: 'npm error Missing script: "biuld"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: npm run build
    - command: npm start
      source: captured, npm 11.19
      output: 'npm error Missing script: "start"'
      files: { package.json: '{"scripts":{"dev":"vite"}}' }
      fix: npm run dev
    - command: npm run db
      source: captured, npm 11.19
      output: 'npm error Missing script: "db"'
      files: {"package.json": "{\"scripts\":{\"db:reset\":\"prisma migrate reset\"}}"}
      fix: The nearest script is db:reset
    - command: pnpm run biuld
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_NO_SCRIPT  Missing script: biuld'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: pnpm run build
    - command: pnpm start
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_NO_SCRIPT_OR_SERVER  Missing script start or file server.js'
      files: { package.json: '{}', app.js: '' }
      fix: node app.js
    - command: yarn biuld
      source: captured, Yarn 1.22
      output: error Command "biuld" not found.
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: yarn run build
    - command: yarn biuld
      source: captured, Yarn 4.19
      output: 'Usage Error: Couldn''t find a script named "biuld".'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: yarn run build
    - command: bun run biuld
      source: captured, Bun 1.5
      output: 'error: Script not found "biuld"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: bun run build
    - command: npm run lint --workspaces
      source: captured, npm 11.19
      output: 'npm error Missing script: "lint"'
      fix: npm run lint --workspaces --if-present
    - <<: *script-missing
      source: documented, as printed by npm 11.19
      command: npm run a.js
      output: 'npm error Missing script: "a.js"'
      files: { package.json: '{}', a.js: '' }
      fix: node a.js
    - <<: *script-missing
      source: documented, as printed by npm 11.19
      command: npm run lint
      output: 'npm error Missing script: "lint"'
      files: { package.json: '{}', web/package.json: '{"scripts":{"lint":"eslint"}}' }
      fix: cd web && npm run lint
    - <<: *script-missing
      source: documented, as printed by npm 11.19
      command: npm run vite
      output: 'npm error Missing script: "vite"'
      files: { package.json: '{}', node_modules/.bin/vite*: '' }
      fix: npx vite
    - <<: *script-missing
      source: documented, as printed by npm 11.19
      command: npm run vite
      output: 'npm error Missing script: "vite"'
      files: { package.json: '{"dependencies":{"vite":"*"}}' }
      fix: npm install && npm run vite
    - <<: *script-missing
      source: documented, as printed by npm 11.19
      command: npm run lint
      output: 'npm error Missing script: "lint"'
      env: { PWD: /home/dev/app/web }
      files: { /home/dev/app/.git/HEAD: 'ref: refs/heads/main', /home/dev/app/package.json: '{"scripts":{"lint":"eslint"}}', /home/dev/app/web/package.json: '{}' }
      fix: cd .. && npm run lint
    - command: npm run install
      source: captured, npm 11.19
      output: 'npm error Missing script: "install"'
      fix: npm install
    - command: pnpm typecheck
      exit: 254
      source: captured, pnpm 10.34
      output: |
        undefined
         ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command "typecheck" not found
      files: { package.json: '{}', pnpm-lock.yaml: '', tsconfig.json: '{}', node_modules/.bin/tsc*: '' }
      fix: pnpm exec tsc --noEmit
    - command: yarn dev2
      source: captured, Yarn 1.22
      output: error Command "dev2" not found. Did you mean "dev"?
      fix: yarn run dev
    - command: bun run typecheck
      source: captured, Bun 1.5
      output: 'error: Script not found "typecheck"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: 'use one that is there: build'
  near_misses:
    - command: npm run lint
      output: 'npm error Missing script: "lint"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
    - command: npm run publish
      output: 'npm error Missing script: "publish"'
      files: { package.json: '{"scripts":{"unpublish":"npm unpublish"}}' }
    - command: pnpm fmt
      output: " ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL  Command \"fmt\" not found\n\nDid you mean \"pnpm test\"?"
      files: { package.json: '{"scripts":{"test":"jest"}}' }
    - command: npm run lint
      source: captured, npm 11.19
      output: |
        npm error Missing script: "lint"
        npm error
        npm error Did you mean this?
        npm error   npm link # Symlink a package folder
        npm error
        npm error To see a list of scripts, run:
        npm error   npm run
      files: { package.json: '{"scripts":{"build":"tsc"}}' }

- id: node/deno-task-missing
  when:
    output: '^Task not found: (?<name>\S+)\nAvailable tasks:'
  let:
    meant: closest(name, output | captures('(?m)^- (\\S+)'))
  cause: deno.json has no task {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: meant is not matching('(?i)publish|deploy|release|prod|drop|reset|clean|delete')
  examples:
    - command: deno task biuld
      source: captured, Deno 2.9
      output: |
        Task not found: biuld
        Available tasks:
        - build
            echo
      fix: deno task build

- id: node/script-without-run
  when:
    output: '^Unknown command: "(?<name>[^"]+)"'
    program: npm
  let:
    meant: closest(name, ['install', 'uninstall', 'update', 'publish', 'audit', 'start', 'test', 'run', 'init', 'outdated', 'version', 'login', 'link', 'config', 'cache', 'rebuild', 'create', 'exec', 'list', 'pack', 'view', 'dedupe', 'prune'])
    script: closest(name, node.scripts) or (dictionary('node/script-synonyms')[name] or []) | select('in', node.scripts) | first
  cause: npm has no command {{ name }}.
  fixes:
    - run: "{{ command.insert('run') }}"
      if: "name in node.scripts or (name in ['dev', 'build', 'serve', 'lint', 'watch', 'preview'] and not node.root) or output is matching('npm run ' ~ (name | escape_regex) ~ ' #')"
    - run: '{{ command.shift() }}'
      if: name in ['node', 'npx', 'yarn', 'pnpm']
      otherwise: true
    - run: "{{ command.program('node') }}"
      if: name is matching('\\.[cm]?js$') and is_file(name)
      otherwise: true
    - run: npm prefix -g
      if: name == 'bin'
      otherwise: true
    - run: '{{ command.replace(name, meant) }}'
      otherwise: true
      if: meant != 'publish'
    - run: "{{ command.replace(name, 'run', script) }}"
      otherwise: true
      if: script is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - advice: Did you mean npm {{ meant or 'run ' ~ script }}? Type it yourself, as it may not be undone.
      if: meant or script
      otherwise: true
    - run: "{{ command.program('npx') }}"
      if: node.has_bin(name)
      otherwise: true
    - run: "{{ command.program('npx') }}"
      if: name in ['create-react-app', 'create-next-app', 'create-vite', 'create-vue', 'create-astro', 'create-expo-app']
      otherwise: true
      risk: system
      advice: npx downloads {{ name }} to run it.
  examples:
    - &script-without-run
      command: npm dev
      source: captured, npm 11.19
      output: |
        Unknown command: "dev"

        Did you mean this?
          npm run dev # run the "dev" package script
      fix: npm run dev
    - command: npm bin
      source: captured, npm 11.19
      output: 'Unknown command: "bin"'
      fix: npm prefix -g
    - command: npm crate vite
      source: captured, npm 11.19
      output: 'Unknown command: "crate"'
      fix: npm create vite
    - command: npm publsh
      source: captured, npm 11.19
      output: 'Unknown command: "publsh"'
      fix: Did you mean npm publish? Type it yourself
    - <<: *script-without-run
      source: documented, as printed by npm 11.19
      command: npm biuld
      output: 'Unknown command: "biuld"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: npm run build
    - <<: *script-without-run
      source: documented, as printed by npm 11.19
      command: npm vite
      output: 'Unknown command: "vite"'
      files: { package.json: '{}', node_modules/.bin/vite*: '' }
      fix: npx vite
    - <<: *script-without-run
      source: documented, as printed by npm 11.19
      command: npm create-vite
      output: 'Unknown command: "create-vite"'
      fix: npx create-vite
    - command: npm node index.js
      source: captured, npm 11.19
      output: 'Unknown command: "node"'
      fix: node index.js
    - command: npm index.js
      source: captured, npm 11.19
      output: 'Unknown command: "index.js"'
      files: { index.js: '' }
      fix: node index.js
    - command: npm compile
      source: captured, npm 11.19
      output: 'Unknown command: "compile"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: npm run build
  near_misses:
    - command: npm compile
      output: 'Unknown command: "compile"'

- id: node/flags-eaten-by-npm
  when:
    output: 'npm (?:warn|WARN) Unknown cli config "(?<option>--[\w-]+)"'
    if: command.subcommand in ['run', 'test', 'start'] and not command.has('--') and command.operands | length > 0
  let:
    script: command.operands[1] if command.subcommand == 'run' else command.subcommand
  cause: npm took {{ option }} for itself; options for the script go after --.
  fixes:
    - run: "{{ command.after(script, '--') }}"
  examples:
    - command: npm run build --mode=test
      source: captured, npm 11.19
      output: npm warn Unknown cli config "--mode". This will stop working in the next major version of npm.
      fix: npm run build -- --mode=test

- id: node/no-test-script
  when:
    output: '^Error: no test specified$'
  cause: The test script in package.json is still npm's placeholder.
  fixes:
    - run: npm pkg set scripts.test={{ ['vitest', 'jest', 'mocha', 'ava'] | select('in', node.dependencies) | first }} && {{ command }}
    - advice: Set scripts.test in package.json to your test runner, such as `node --test`.
      otherwise: true
  examples:
    - &no-test-script
      command: npm test
      source: documented, npm 11.21.3 source
      output: 'Error: no test specified'
      files: { package.json: '{"devDependencies":{"jest":"^29"}}' }
      fix: npm pkg set scripts.test=jest && npm test
    - { <<: *no-test-script, files: {}, fix: Set scripts.test in package.json to your test runner }

- id: node/manifest-not-json
  when:
    output:
      - 'npm (?:ERR!|error) code EJSONPARSE'
      - 'SyntaxError: Error parsing \S*package\.json: '
      - '(?:ERR_PNPM_JSON_PARSE|^error (?:An unexpected error occurred: "|SyntaxError: )\S*package\.json: )'
      - '^ ERROR .* while parsing .* in \S*package\.json'
  let:
    text: read('package.json')
  rank: root
  cause: package.json is not valid JSON.
  fixes:
    - advice: Resolve the merge conflict markers in package.json, then install again.
      if: output is matching('(?i)merge conflict') or text is matching('(?m)^<<<<<<<')
    - run: perl -0pi{{ backup('package.json') }} -e 's/,(\s*[}\]])/$1/g' package.json && {{ command }}
      if: text is matching(',\\s*[}\\]]')
      otherwise: true
    - advice: 'Correct the syntax of package.json at the position shown: look for a trailing or missing comma, a comment or single quotes.'
      otherwise: true
  examples:
    - &manifest-not-json
      command: npm i
      source: captured, npm 11.19
      output: npm error code EJSONPARSE
      files: { package.json: '{"a":1,}' }
      fix: perl -0pi.bak -e 's/,(\s*[}\]])/$1/g' package.json && npm i
    - <<: *manifest-not-json
      files: { package.json: "<<<<<<< HEAD\n" }
      fix: Resolve the merge conflict markers in package.json, then
    - command: node a.js
      source: captured, Node 20.20
      output: 'SyntaxError: Error parsing /home/dev/app/package.json: Expected double-quoted property name in JSON at position 7'
      fix: Correct the syntax of package.json at the position
    - command: yarn
      source: captured, Yarn 1.22
      output: 'error SyntaxError: /home/dev/app/package.json: Expected double-quoted property name in JSON at position 7'
      fix: Correct the syntax of package.json at the position
    - command: pnpm i
      source: captured, pnpm 10.34
      output: ' ERROR  Expected double-quoted property name in JSON at position 7 while parsing ''{"a":1,}'' in /home/dev/app/package.json'
      fix: Correct the syntax of package.json at the position

- id: node/npx-no-executable
  when:
    output: 'npm (?:ERR!|error) could not determine executable to run'
  let:
    name: command.text | capture('npx +(?:-\\S+ +)*(\\S+)')
    package: dictionary('node/command-packages')[name]
    script: command.text | capture('npx +(?:run +)?(\\S+)')
  cause: The package that npx found has no program to run.
  fixes:
    - run: npm run {{ script }}
      if: script in (node.scripts or [])
    - run: npm install -D tailwindcss@3 && {{ command }}
      if: command.text is matching('tailwindcss\\S* init')
      advice: Tailwind 4 has no init, so this goes back to 3.
      otherwise: true
    - run: "{{ command.replace(name, '@tailwindcss/cli') }}"
      if: name == 'tailwindcss'
      otherwise: true
    - run: '{{ node.sync }} && {{ command }}'
      if: node.declares(package)
      otherwise: true
    - run: '{{ node.add(package, dev=true) }} && {{ command }}'
      otherwise: true
    - advice: 'A stale hook in .git/hooks or .husky calls npx for a tool that is gone: run `npm install`, or remove that hook.'
      if: command.name == 'git'
      otherwise: true
    - advice: "Install the project's dependencies, or name the package that holds the program: npx -p <package> <program>."
      otherwise: true
  examples:
    - &npx-no-executable
      command: npx tailwindcss init -p
      source: captured, npm 11.19
      output: npm error could not determine executable to run
      fix: npm install -D tailwindcss@3 && npx tailwindcss init -p
    - { <<: *npx-no-executable, command: npx run dev, files: { package.json: '{"scripts":{"dev":"vite"}}' }, fix: npm run dev }
    - { <<: *npx-no-executable, command: npx tailwindcss -i a.css, fix: npx @tailwindcss/cli -i a.css }
    - <<: *npx-no-executable
      command: npx nest build
      files: { package.json: '{"dependencies":{"@nestjs/cli":"*"}}' }
      fix: npm install && npx nest build
    - { <<: *npx-no-executable, command: npx nest build, fix: npm install -D @nestjs/cli && npx nest build }
    - { <<: *npx-no-executable, command: git commit -m x, fix: A stale hook in .git/hooks or .husky calls }
    - { <<: *npx-no-executable, command: npx widget, fix: "Install the project's dependencies, or name the package" }

- id: node/npx-wrong-tsc
  when:
    output: 'This is not the tsc command you are looking for'
  cause: TypeScript is not installed, so npx fetched an unrelated package named tsc.
  fixes:
    - run: "{{ node.install('typescript', dev=true) }} && {{ command }}"
  examples:
    - command: npx tsc
      source: documented, tsc 2.0.4 source
      output: This is not the tsc command you are looking for
      fix: npm install -D typescript && npx tsc

- id: node/npx-declined
  when:
    output: 'npx canceled due to missing packages and no YES option: \["(?<name>@?[^@"]+)'
  cause: '{{ name }} is not installed, and npx was told not to fetch it.'
  fixes:
    - run: '{{ node.install(name, dev=true) }} && {{ command }}'
      if: node.declares(name) or lookup('npm-packages', name)
    - advice: Check who publishes it (`npm view {{ name }}`), since a program's name is often not its package's, then install it with npm install -D.
      otherwise: true
  examples:
    - &npx-declined
      command: npx --no eslint .
      source: documented, npm 11.21.3 source
      output: 'npm error npx canceled due to missing packages and no YES option: ["eslint@9.17.0"]'
      fix: npm install -D eslint && npx --no eslint .
    - <<: *npx-declined
      command: npx --no widget
      output: 'npm error npx canceled due to missing packages and no YES option: ["widget@1.0.0"]'
      fix: Check who publishes it (`npm view widget`), since

- id: node/npx-cache-broken
  when:
    output: '(?:ENOTEMPTY|ENOENT|Cannot find (?:module|package)).*(?:\nRequire stack:\n- |[ ''])(?<folder>/\S*/_npx/[0-9a-f]+)/'
  beats: [node/rename-not-empty, node/package-missing]
  cause: npx's cached copy of the package is incomplete.
  fixes:
    - run: rm -rf {{ path(folder) }} && {{ command }}
  examples:
    - command: npx demo
      source: captured, Node 20.20
      output: |
        Error: Cannot find module './c'
        Require stack:
        - /home/dev/.npm/_npx/0867f7e0b525ed2c/node_modules/demo/b.js
      fix: rm -rf ~/.npm/_npx/0867f7e0b525ed2c && npx demo
      proof:
        needs: [npm, node]
        network: true
        setup: |
          npx -y semver@7 1.0.0
          rm ~/.npm/_npx/*/node_modules/semver/index.js
        command: npx -y semver@7 -i minor 1.2.3
        check: grep -q 1.3.0 "$FIX_OUTPUT"
        may_change: ~/.npm/_npx
        proved: npm 11.19

- id: node/workspace-not-found
  when:
    output:
      - 'npm (?:ERR!|error) No workspaces found:?\s+(?:npm (?:ERR!|error) +--workspace=(?<name>\S+))?'
      - 'No projects matched the filters'
      - '^error Unknown workspace "(?<name>[^"]+)"'
      - 'Workspace ''(?<name>[^'']+)'' not found'
      - '^error: No (?:workspace )?packages matched the filter'
  let:
    typed: name or command.value('--filter', '-F')
    folders: (glob('packages/*/package.json') + glob('apps/*/package.json')) | map('dirname') | map('basename') | list
    folder: typed | basename if typed | basename in folders else closest(typed | basename, folders)
    meant: json(glob('*/' ~ folder ~ '/package.json') | first).name if typed and folder
  cause: No workspace of the project has that name.
  fixes:
    - run: '{{ command.replace(typed, meant) }}'
      if: meant != typed
  examples:
    - command: yarn workspace web build
      source: captured, Yarn 1.22
      output: error Unknown workspace "web".
      files: { package.json: '{"workspaces":["packages/*"]}', packages/web/package.json: '{"name":"@acme/web"}' }
      fix: yarn workspace @acme/web build
    - command: yarn workspace web build
      source: captured, Yarn 4.19
      output: "Usage Error: Workspace 'web' not found. Did you mean any of the following:"
      files: { package.json: '{"workspaces":["packages/*"]}', packages/web/package.json: '{"name":"@acme/web"}' }
      fix: yarn workspace @acme/web build
    - command: bun run --filter web build
      source: captured, Bun 1.5
      output: 'error: No workspace packages matched the filter "web"'
      files: { package.json: '{"workspaces":["packages/*"]}', packages/web/package.json: '{"name":"@acme/web"}' }
      fix: bun run --filter @acme/web build
    - command: npm i -w web
      source: captured, npm 11.19
      output: |
        npm error No workspaces found:
        npm error   --workspace=web
      files: { package.json: '{"workspaces":["packages/*"]}', packages/web/package.json: '{"name":"@acme/web"}' }
      fix: npm i -w @acme/web
    - command: pnpm --filter wbe build
      source: captured, pnpm 10.34
      output: No projects matched the filters in "/home/dev/app"
      files: { package.json: '{"workspaces":["packages/*"]}', packages/web/package.json: '{"name":"@acme/web"}' }
      fix: pnpm --filter @acme/web build
  near_misses:
    - command: npm i -w x
      source: captured, npm 11.19
      output: |
        npm error No workspaces found:
        npm error   --workspace=x

- id: node/project-name-invalid
  when:
    output:
      - 'Cannot create a project named "(?<name>[^"]+)" because of npm naming restrictions'
      - 'Could not create a project called "(?<name>[^"]+)" because of npm naming restrictions'
      - 'npm (?:ERR!|error) Invalid name: "(?<name>[^"]+)"'
  let:
    valid: name | lower | sub('[^a-z0-9._-]+', '-') | trim('-._')
  cause: '{{ name }} is not a valid package name: use lower case, without spaces.'
  fixes:
    - run: '{{ command.replace(name, valid) }}'
    - advice: Use {{ valid }} as the name in package.json, or rename the folder to that.
      otherwise: true
  examples:
    - command: npx create-next-app MyApp
      source: documented, create-next-app 16.4.3 source
      output: 'Could not create a project called "MyApp" because of npm naming restrictions:'
      fix: npx create-next-app myapp
    - command: npx create-react-app MyApp
      source: documented, create-react-app 5.1.0 source
      output: 'Cannot create a project named "MyApp" because of npm naming restrictions:'
      fix: npx create-react-app myapp
    - command: npm init -y
      source: documented, npm 6.14.18 source
      output: 'npm ERR! Invalid name: "My App"'
      fix: Use my-app as the name in package.json, or
