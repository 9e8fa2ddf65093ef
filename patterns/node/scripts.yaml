- id: node/not-in-project
  when:
    output:
      - 'npm (?:ERR!|error) (?:enoent )?(?:Could not read package\.json: Error: )?ENOENT:? (?:no such file or directory, )?open ''(?<missing>[^'']*)/package\.json'''
      - 'ERR_PNPM_NO_(?:PKG_MANIFEST|IMPORTER_MANIFEST_FOUND)'
      - 'Couldn''t find a package\.json file in'
      - 'Usage Error: No project found in'
      - '(?:Bun could not find a package\.json file|No package\.json, so nothing to)'
      - 'Could not find a config file in the root directory - did you mean to run Jest with a config file\?|Could not find a config file based on provided values'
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

- id: node/local-package-path-wrong
  when:
    output:
      - 'npm (?:ERR!|error) enoent Could not read package\.json: .* open ''(?<folder>[^'']*)/package\.json'''
      - 'Could not install from "(?<folder>[^"]*)" as it does not contain a package\.json file'
    if: command.operands | select('matching', '^\\.{1,2}/') | list or output is matching('Could not install from')
  cause: '{{ relative(folder) }} holds no package.json, so it cannot be installed.'
  fixes:
    - advice: 'Correct the path on the command line, or the file: dependency in package.json and package-lock.json.'
  examples:
    - command: npm i ./nope
      source: captured, npm 11.19
      output: "npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/dev/app/nope/package.json'"
      fix: Correct the path on the command line

- id: node/script-missing
  when:
    output:
      - 'npm (?:ERR!|error) [Mm]issing script: "?(?<name>[^"\s]+)'
      - 'ERR_PNPM_NO_SCRIPT\W+Missing script: (?<name>\S+)'
      - 'ERR_PNPM_NO_SCRIPT_OR_SERVER\W+Missing script (?<name>start)'
      - '(?:^error|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL\W) *Command "(?<name>[^"]+)" not found'
      - 'Usage Error: Couldn''t find a script named "(?<name>[^"]+)"'
      - '^error: (?:Script not found|missing script) "(?<name>[^"]+)"'
  let:
    usual: dictionary('node/script-synonyms')[name] or []
    meant: closest(name, node.scripts) or usual | select('in', node.scripts) | first or node.scripts | select('startingwith', name ~ ':') | list | only or output | capture('Did you mean (?:this\\?\\s+(?:npm (?:ERR!|error))?\\s*npm run |"pnpm (?:run )?)([\\w:.-]+)')
    elsewhere: find_down('package.json') | reject('eq', 'package.json') | list | only
    main: "[node.manifest.main, 'index.js', 'app.js', 'main.js'] | select | select('in', list('.')) | first"
    is_risky: meant is matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)') and meant is not matching('^build')
  cause: package.json has no script named {{ name }}.
  fixes:
    - run: node {{ name }}
      if: name is matching('\\.[cm]?js$') and is_file(name)
    - run: "{{ command.replace(name, meant) if command.has('run', 'run-script') else command.replace(name, 'run', meant) }}"
      if: meant and not is_risky
      otherwise: true
    - advice: 'The nearest script is {{ meant }}, which may do something else: read it in package.json before you run it.'
      if: is_risky
    - run: cd {{ elsewhere | dirname }} && {{ command }}
      if: elsewhere and name in (json(elsewhere).scripts or []) and name is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - run: npx {{ command.args[1:] }}
      if: command.name == 'npm' and command.subcommand == 'run' and node.has_bin(name)
    - run: '{{ node.sync }} && {{ command }}'
      if: node.declares(name) and not node.has_bin(name)
    - run: node {{ main }}
      if: name in ['start', 'dev'] and not meant
    - run: '{{ command.name }} run'
      if: command.name in ['npm', 'pnpm', 'yarn', 'bun']
      otherwise: true
      advice: Lists the scripts that there are.
    - advice: Add it under "scripts" in package.json.
      otherwise: true
  examples:
    - command: npm run biuld
      source: captured, npm 11.19
      output: 'npm error Missing script: "biuld"'
      files: { package.json: '{"scripts":{"build":"tsc"}}' }
      fix: npm run build
    - command: npm start
      source: captured, npm 11.19
      output: 'npm error Missing script: "start"'
      files: { package.json: '{"scripts":{"dev":"vite"}}' }
      fix: npm run dev
    - command: npm run publish
      source: captured, npm 11.19
      output: 'npm error Missing script: "publish"'
      files: {"package.json": "{\"scripts\":{\"unpublish\":\"npm unpublish\"}}"}
      fix: npm run
    - command: npm run db
      source: captured, npm 11.19
      output: 'npm error Missing script: "db"'
      files: {"package.json": "{\"scripts\":{\"db:reset\":\"prisma migrate reset\"}}"}
      fix: The nearest script is db:reset

- id: node/script-without-run
  when:
    output: '^Unknown command: "(?<name>[^"]+)"'
    program: npm
  let:
    meant: closest(name, ['install', 'uninstall', 'update', 'publish', 'audit', 'start', 'test', 'run', 'init', 'outdated', 'version', 'login', 'link', 'config', 'cache', 'rebuild'])
    script: closest(name, node.scripts)
  cause: npm has no command {{ name }}.
  fixes:
    - run: "{{ command.insert('run') }}"
      if: "name in node.scripts or output is matching('npm run ' ~ (name | escape_regex) ~ ' #')"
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
    - advice: If {{ name }} is the package you mean, `npx {{ name }}` downloads and runs it. Check the spelling first.
      if: name is startingwith('create-')
      otherwise: true
    - run: "{{ command.insert('run') }}"
      if: name in ['dev', 'build', 'serve', 'lint', 'watch', 'preview', 'format', 'deploy']
      otherwise: true
  examples:
    - command: npm dev
      source: captured, npm 11.19
      output: |
        Unknown command: "dev"

        Did you mean this?
          npm run dev # run the "dev" package script
      fix: npm run dev

- id: node/flags-eaten-by-npm
  when:
    output:
      - 'npm (?:warn|WARN) Unknown cli config "(?<option>--[\w-]+)"'
      - 'npm (?:ERR!|error) (?:Unknown cli (?:flag|config)s?:?\s+(?:npm error\s+-)?\s*"?)(?<option>--[\w-]+)'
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
  examples:
    - command: npm test
      source: documented, npm 11.21.3 source
      output: 'Error: no test specified'
      files: { package.json: '{"devDependencies":{"jest":"^29"}}' }
      fix: npm pkg set scripts.test=jest && npm test

- id: node/manifest-not-json
  when:
    output:
      - 'npm (?:ERR!|error) code EJSONPARSE'
      - 'SyntaxError: Error parsing \S*package\.json: '
      - '(?:ERR_PNPM_JSON_PARSE|^error (?:An unexpected error occurred: "|SyntaxError: )\S*package\.json: )'
      - 'ERR_INVALID_PACKAGE_CONFIG\]: Invalid package config|^Error: Invalid package config '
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
    - command: npm i
      source: captured, npm 11.19
      output: npm error code EJSONPARSE
      files: { package.json: '{"a":1,}' }
      fix: perl -0pi.bak -e 's/,(\s*[}\]])/$1/g' package.json && npm i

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
    - command: npx tailwindcss init -p
      source: captured, npm 11.19
      output: npm error could not determine executable to run
      fix: npm install -D tailwindcss@3 && npx tailwindcss init -p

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
    - command: npx --no eslint .
      source: documented, npm 11.21.3 source
      output: 'npm error npx canceled due to missing packages and no YES option: ["eslint@9.17.0"]'
      fix: npm install -D eslint && npx --no eslint .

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

- id: node/workspace-not-found
  when:
    output:
      - 'npm (?:ERR!|error) No workspaces found'
      - 'No projects matched the filters'
      - '(?:Unknown workspace "[^"]+"|Workspace ''[^'']+'' not found|No package found with name ''[^'']+'' in workspace)'
  cause: No workspace of the project has that name.
  fixes:
    - advice: Use the "name" from the package's own package.json, and check that its folder is listed in workspaces or pnpm-workspace.yaml.
  examples:
    - command: npm i -w x
      source: captured, npm 11.19
      output: |
        npm error No workspaces found:
        npm error   --workspace=x
      fix: Use the "name" from the package's own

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
