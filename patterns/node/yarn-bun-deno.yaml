- id: node/yarn-lockfile-out-of-date
  when:
    output:
      - 'Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`'
      - 'The lockfile would have been (?:modified|created) by this install, which is explicitly forbidden'
  cause: yarn.lock does not match package.json.
  fixes:
    - run: "{{ command.drop('--immutable', '--frozen-lockfile') }}"
      if: command.name == 'yarn'
      advice: Commit the updated yarn.lock.
    - run: "{{ command.append('--no-immutable') }}"
      if: command.name == 'yarn' and command.subcommand in [none, 'install'] and output is matching('YN0028')
      otherwise: true
    - run: yarn install
      otherwise: true
      advice: Commit the updated yarn.lock.
      if: command.name not in ['yarn', 'docker', 'podman']
    - advice: Run `yarn install` without the frozen-lockfile setting, and commit the updated yarn.lock.
      otherwise: true
  examples:
    - &yarn-lockfile-out-of-date
      command: yarn install --frozen-lockfile
      source: documented, Yarn 1.22.22 source
      output: error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.
      fix: yarn install
    - command: yarn install
      source: captured, Yarn 4.19
      output: '➤ YN0028: · The lockfile would have been created by this install, which is explicitly forbidden.'
      fix: yarn install --no-immutable
    - { <<: *yarn-lockfile-out-of-date, command: make setup, programs: [yarn], fix: yarn install }
    - <<: *yarn-lockfile-out-of-date
      command: docker build .
      fix: Run `yarn install` without the frozen-lockfile setting, and

- id: node/yarn-install-with-package
  when:
    output: '`install` has been replaced with `add` to add new dependencies'
  cause: Yarn adds packages with add.
  fixes:
    - run: "{{ command.replace('install', 'add').replace('--save-dev', '--dev') or command.replace('install', 'add').drop('--save') or command.replace('install', 'add') }}"
  examples:
    - command: yarn install lodash
      source: documented, Yarn 1.22.22 source
      output: error `install` has been replaced with `add` to add new dependencies. Run "yarn add lodash" instead.
      fix: yarn add lodash

- id: node/yarn-add-global
  when:
    output: '^error Missing list of packages to add to your project'
    if: command.has('-g')
  cause: Yarn has no -g.
  fixes:
    - run: "{{ command.drop('-g').insert('global') }}"
  examples:
    - command: yarn add -g serve
      source: captured, Yarn 1.22
      output: error Missing list of packages to add to your project.
      fix: yarn global add serve

- id: node/yarn-command-of-npm
  when:
    output: '(?:^error Command|Couldn''t find a script named) "(?<name>i|ci|uninstall|update|upgrade|audit|outdated)"'
    if: command.name == 'yarn'
  beats: node/script-missing
  cause: This version of Yarn has no command {{ name }}.
  fixes:
    - run: "{{ command.replace('ci', 'install', '--frozen-lockfile') }}"
      if: name == 'ci'
    - run: "{{ command.replace(name, ('add' if command.operands | length > 1 else 'install') if name == 'i' else dictionary('node/yarn-subcommands')[name]) }}"
  examples:
    - &yarn-command-of-npm
      command: yarn ci
      source: captured, Yarn 1.22
      output: error Command "ci" not found.
      fix: yarn install --frozen-lockfile
    - <<: *yarn-command-of-npm
      source: documented, as printed by Yarn 1.22
      command: yarn uninstall lodash
      output: error Command "uninstall" not found.
      fix: yarn remove lodash

- id: node/yarn-adding-to-root
  when:
    output: 'Running this command will add the dependency to the workspace root rather than the workspace itself'
  cause: This is the workspace root, and Yarn wants to be told where the dependency goes.
  fixes:
    - run: "{{ command.append('-W') }}"
    - run: "{{ command.insert('workspace', '<package>') }}"
  examples:
    - command: yarn add lodash
      source: documented, Yarn 1.22.22 source
      output: error Running this command will add the dependency to the workspace root rather than the workspace itself, which might not be what you want
      fix: yarn add lodash -W
      later_fixes: [yarn workspace <package> add lodash]

- id: node/yarn-is-cmdtest
  when:
    output: 'ERROR: (?:There are no scenarios; must have at least one|\[Errno 2\] No such file or directory: ''(?:install|add|start|build|dev|run)'')'
    command: '\byarn\b'
  rank: root
  cause: This yarn is Debian's cmdtest, not the package manager.
  fixes:
    - advice: Remove it (sudo apt remove cmdtest), then get the real Yarn with `corepack enable` or `npm install -g yarn`.
  examples:
    - command: yarn
      source: captured, cmdtest 0.32
      output: 'ERROR: There are no scenarios; must have at least one.'
      fix: sudo apt remove cmdtest

- id: node/yarn-global-removed
  when:
    output: 'The ''yarn global'' commands have been removed in 2\.x'
  cause: Modern Yarn has no global installs.
  fixes:
    - run: npm install -g {{ command.operands[2:] }}
  examples:
    - command: yarn global add serve
      source: documented, Yarn 4.19.0 source
      output: "Usage Error: The 'yarn global' commands have been removed in 2.x - consider using 'yarn dlx' or a third-party plugin instead"
      fix: npm install -g serve

- id: node/yarn-inside-other-project
  when:
    output: 'The nearest package directory \([^)]+\) doesn''t seem to be part of the project declared in'
  cause: Yarn found another project above this one, which does not list it as a workspace.
  fixes:
    - run: touch yarn.lock && {{ command }}
    - advice: Or add this folder to that project's workspaces, or remove a stray package.json above.
  examples:
    - command: yarn install
      source: documented, Yarn 4.19.0 source
      output: "Usage Error: The nearest package directory (/home/dev/app) doesn't seem to be part of the project declared in /home/dev."
      fix: touch yarn.lock && yarn install
      later_fixes: [Or add this folder to that project's workspaces]

- id: node/yarn-pnp-undeclared
  when:
    output: 'tried to access (?<name>@?[\w./-]+)(?: \(a peer dependency\))?,? but it isn''t (?:declared in|provided by)'
  cause: Plug'n'Play refuses {{ name }}, because it is not a declared dependency.
  fixes:
    - run: yarn add {{ package('npm', name) }} && {{ command }}
      if: output is matching('[Yy]our application')
    - advice: 'Declare it under packageExtensions in .yarnrc.yml, or set nodeLinker: node-modules there.'
  examples:
    - command: yarn build
      source: documented, Yarn 4.19.0 source
      output: "Error: Your application tried to access lodash, but it isn't declared in your dependencies; this makes the require call ambiguous and unsound."
      fix: yarn add lodash && yarn build
      later_fixes: ['Declare it under packageExtensions in .yarnrc.yml, or set']

- id: node/yarn-release-missing
  when:
    output: '(?:Cannot find module|no such file or directory, \w+) ''\S*\.yarn/releases/yarn-[\w.-]+'''
  beats: node/entry-missing
  cause: .yarnrc.yml points to a Yarn release that is not in .yarn/releases.
  fixes:
    - advice: Remove the yarnPath line from .yarnrc.yml and run `corepack enable`, or restore and commit .yarn/releases.
  examples:
    - command: yarn
      source: captured, Yarn 1.22
      output: "Error: Cannot find module '/home/dev/app/.yarn/releases/yarn-4.1.0.cjs'"
      fix: Remove the yarnPath line from .yarnrc.yml and
    - command: yarn
      source: captured, Yarn 4.19
      output: "Internal Error: ENOENT: no such file or directory, stat '/home/dev/app/.yarn/releases/yarn-4.1.0.cjs'"
      fix: Remove the yarnPath line from .yarnrc.yml and run

- id: node/yarn-classic-option
  when:
    output:
      - 'YN0050: The (?<option>--[\w-]+) option is deprecated'
      - 'Unknown Syntax Error: Unsupported option name \("(?<option>--[\w-]+)"\)'
    if: command.name == 'yarn'
  cause: Modern Yarn has no {{ option }} here.
  fixes:
    - run: yarn workspaces focus --all --production
      if: option in ['--production', '--prod']
    - run: "{{ command.replace(option, dictionary('node/yarn-options')[option]) }}"
      otherwise: true
    - run: '{{ command.drop(option) }}'
      otherwise: true
      if: option in ['--save', '--non-interactive', '--no-progress', '--ignore-engines', '--prefer-offline', '--check-files', '--legacy-peer-deps', '--verbose', '--silent']
    - advice: See `yarn {{ command.subcommand or 'install' }} --help` for what has taken the place of {{ option }}.
      otherwise: true
  examples:
    - command: yarn install --production
      source: documented, Yarn 4.19.0 source
      output: "➤ YN0050: The --production option is deprecated on 'install'; use 'yarn workspaces focus' instead"
      fix: yarn workspaces focus --all --production
    - &yarn-classic-option-2
      command: yarn install --ignore-optional
      source: captured, Yarn 4.19
      output: 'Unknown Syntax Error: Unsupported option name ("--ignore-optional").'
      fix: See `yarn install --help` for what has taken
    - <<: *yarn-classic-option-2
      source: documented, as printed by Yarn 4.19
      command: yarn install --ignore-scripts
      output: 'Unknown Syntax Error: Unsupported option name ("--ignore-scripts").'
      fix: yarn install --mode=skip-build
    - <<: *yarn-classic-option-2
      source: documented, as printed by Yarn 4.19
      command: yarn install --legacy-peer-deps
      output: 'Unknown Syntax Error: Unsupported option name ("--legacy-peer-deps").'
      fix: yarn install

- id: node/yarn-workspaces-not-private
  when:
    output: '^error Workspaces can only be enabled in private projects'
  cause: A Yarn 1 workspace root must be private.
  fixes:
    - run: npm pkg set private=true --json && {{ command }}
  examples:
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: error Workspaces can only be enabled in private projects.
      fix: npm pkg set private=true --json && yarn install

- id: node/yarn-cache-corrupt
  when:
    output:
      - 'Extracting tar content of undefined failed, the file appears to be corrupt'
      - '^error Incorrect integrity when fetching from the cache'
  cause: Yarn's cache holds a damaged download.
  fixes:
    - run: yarn cache clean && {{ command }}
  examples:
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: 'error https://example.com/a-1.0.0.tgz: Extracting tar content of undefined failed, the file appears to be corrupt: "Unexpected end of data"'
      fix: yarn cache clean && yarn install
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: error Incorrect integrity when fetching from the cache for "a".
      fix: yarn cache clean && yarn install

- id: node/bun-lockfile-out-of-date
  when:
    output: 'lockfile had changes, but lockfile is frozen'
  cause: Bun's lockfile does not match package.json.
  fixes:
    - run: "{{ command.drop('--frozen-lockfile') }}"
      advice: Commit the updated lockfile.
    - advice: Run a plain `bun install`, and commit the updated lockfile.
      otherwise: true
  examples:
    - &bun-lockfile-out-of-date
      command: bun install --frozen-lockfile
      source: documented, bun 1.3.11 source
      output: 'error: lockfile had changes, but lockfile is frozen'
      fix: bun install
    - { <<: *bun-lockfile-out-of-date, command: bun ci, fix: 'Run a plain `bun install`, and commit the' }

- id: node/bun-lockfile-newer
  when:
    output: 'Unknown lockfile version|Outdated lockfile version: failed to parse lockfile'
  cause: The lockfile was written by another version of Bun.
  fixes:
    - run: bun upgrade && {{ command }}
  examples:
    - command: bun install
      source: documented, bun 1.3.11 source
      output: 'error: Unknown lockfile version'
      fix: bun upgrade && bun install

- id: node/bun-builtin-shadows-script
  when:
    output: 'error: Missing entrypoints\. What would you like to bundle\?'
  cause: bun build is Bun's bundler, not your build script.
  fixes:
    - run: bun run build
  examples:
    - command: bun build
      source: documented, bun 1.3.11 source
      output: 'error: Missing entrypoints. What would you like to bundle?'
      fix: bun run build

- id: node/bun-build-for-browser
  when:
    output: '^error: Browser build cannot import (?:Node\.js|Bun) builtin'
  cause: bun build bundles for the browser unless it is told otherwise.
  fixes:
    - run: "{{ command.append('--target=bun') }}"
      if: command.name == 'bun' and command.subcommand == 'build'
      advice: Use --target=node if Node is to run it.
  examples:
    - command: bun build f.js --outfile o.js
      source: captured, Bun 1.5
      output: 'error: Browser build cannot import Node.js builtin: "child_process". To use Node.js builtins, set target to ''node'' or ''bun'''
      fix: bun build f.js --outfile o.js --target=bun

- id: node/needs-other-runtime
  when:
    output: 'ReferenceError: (?<runtime>Bun|Deno) is not defined'
  cause: This code is written for {{ runtime }}, and ran in Node.
  fixes:
    - run: "{{ command.program('bun' if runtime == 'Bun' else ['deno', 'run']) }}"
      if: command.name in ['node', 'tsx', 'ts-node']
    - run: "{{ command.insert('--bun') }}"
      if: command.name == 'bun'
      otherwise: true
    - advice: Run it with {{ runtime | lower }}.
      otherwise: true
  examples:
    - &needs-other-runtime
      command: node server.js
      source: captured, Node 22.24
      output: 'ReferenceError: Bun is not defined'
      fix: bun server.js
    - { <<: *needs-other-runtime, command: bun run dev, fix: bun --bun run dev }
    - { <<: *needs-other-runtime, command: npm start, fix: Run it with bun }

- id: node/deno-permission
  when:
    output: 'Requires \w+ access.*, run again with the (?<option>--allow-\w+) flag'
  let:
    what: output | capture('Requires \\w+ access to "([^"]+)"')
  cause: Deno grants no access unless it is asked for with {{ option }}.
  fixes:
    - advice: If the script should have that access, add {{ option }}{% if what %}={{ what }}{% endif %} before the file's name{% if command.subcommand == 'task' %} in deno.json{% endif %}.
  examples:
    - command: deno run main.ts
      source: documented, deno 2.8.0 source
      output: 'error: Uncaught (in promise) NotCapable: Requires net access to "0.0.0.0:8000", run again with the --allow-net flag'
      fix: add --allow-net=0.0.0.0:8000

- id: node/deno-bare-import
  when:
    output: '(?:Relative import path|Import) "(?<spec>[^"]+)" not (?:prefixed with / or \./ or \.\./|a dependency)'
  cause: Deno does not know where {{ spec }} comes from.
  fixes:
    - advice: Write the import as "node:{{ spec }}".
      if: spec in ['fs', 'path', 'os', 'http', 'crypto', 'url', 'util', 'process', 'events', 'stream', 'fs/promises']
    - run: deno add {{ 'jsr' if spec is startingwith('@std/') else 'npm' }}:{{ node.package(spec) if spec is startingwith('@std/') else package('npm', node.package(spec)) }} && {{ command }}
      otherwise: true
  examples:
    - &deno-bare-import
      command: deno run main.ts
      source: documented, deno 2.8.0 source
      output: 'error: Relative import path "express" not prefixed with / or ./ or ../'
      fix: deno add npm:express && deno run main.ts
    - <<: *deno-bare-import
      output: 'error: Relative import path "fs" not prefixed with / or ./ or ../'
      fix: Write the import as "node:fs"
    - command: deno run b.ts
      source: captured, Deno 2.9
      output: 'error: Import "express" not a dependency'
      fix: deno add npm:express && deno run b.ts

- id: node/deno-unstable-api
  when:
    output: '(?:Unstable API ''[^'']+''\. The `|is an unstable API\.\s+hint: Run again with `)(?<option>--unstable[\w-]*)`'
  cause: The code uses an unstable Deno API.
  fixes:
    - run: '{{ command.after(command.subcommand, option | flag) }}'
      if: command.subcommand in ['run', 'test', 'serve']
    - advice: Add {{ option }} to the deno command, or the feature to "unstable" in deno.json.
      otherwise: true
  examples:
    - &deno-unstable-api
      command: deno run main.ts
      source: documented, deno 2.8.0 source
      output: |2
            info: Deno.openKv() is an unstable API.
            hint: Run again with `--unstable-kv` flag to enable this API.
      fix: deno run --unstable-kv main.ts
    - { <<: *deno-unstable-api, command: deno task dev, fix: 'Add --unstable-kv to the deno command, or the' }

- id: node/deno-lockfile
  when:
    output:
      - 'error: The lockfile is out of date\. Run `deno'
      - 'Unsupported lockfile version ''?\d+''?\. Try upgrading Deno'
  cause: deno.lock does not suit this project or this Deno.
  fixes:
    - run: deno upgrade && {{ command }}
      if: output is matching('Unsupported')
    - run: "{{ (command.drop('--frozen') or command).append('--frozen=false') }}"
      if: command.subcommand == 'install'
      otherwise: true
    - run: deno install --frozen=false && {{ command }}
      otherwise: true
  examples:
    - &deno-lockfile
      command: deno install --frozen
      source: documented, deno 2.8.0 source
      output: 'error: The lockfile is out of date. Run `deno install --frozen=false`, or rerun with `--frozen=false` to update it.'
      fix: deno install --frozen=false
    - { <<: *deno-lockfile, command: deno task dev, fix: deno install --frozen=false && deno task dev }
    - command: deno install
      source: captured, Deno 2.9
      output: "    Unsupported lockfile version '9'. Try upgrading Deno or recreating the lockfile"
      fix: deno upgrade && deno install

- id: node/deno-modules-not-installed
  when:
    output: 'Deno expects the node_modules/ directory to be up to date'
  beats: node/package-missing
  cause: The project's npm dependencies are not installed.
  fixes:
    - run: deno install && {{ command }}
  examples:
    - command: deno task dev
      source: documented, deno 2.8.0 source
      output: 'error: Could not resolve "vite", but found it in a package.json. Deno expects the node_modules/ directory to be up to date. Did you forget to run `deno install`?'
      fix: deno install && deno task dev
