# Old projects, whose dependencies have moved on without them.
- id: node/dependencies-too-new
  when:
    output:
      - 'node_modules/\S+\.d\.[cm]?ts\W+\d+\W\d+\W+error TS\d+:'
      - 'require\(\) of ES Module \S*node_modules/\S+ from \S+ not supported'
      - 'Package subpath \S+ is not defined by "exports" in \S*node_modules/'
      - '^\S*node_modules/\S+\n.*\n.*\n+SyntaxError: '
      - 'npm (?:ERR!|error) code ERESOLVE'
    if: project.old_date and node.manager == 'npm' and not is_locked and command.name not in ['docker', 'podman'] and not adds
  let:
    format: json(node.root ~ '/package-lock.json').lockfileVersion
    # A lockfile in a format that came after the last commit was written here, with today's versions.
    is_locked: >-
      exists(node.root ~ '/npm-shrinkwrap.json') or format and not (format > 1 and project.old_date < '2020-08'
      or format > 2 and project.old_date < '2022-10' or read(node.root ~ '/.gitignore') is matching('(?m)^/?package-lock\\.json'))
    installs: command.name == 'npm' and command.subcommand in ['install', 'i']
    adds: installs and command.operands | length > 1
  rank: root
  cause: No lockfile holds the dependencies back, and they are newer than this project, last changed before {{ project.old_date }}.
  fixes:
    - run: "{{ command.append('--before', project.old_date, '--legacy-peer-deps') }}"
      if: installs and not node.has_modules and not format
    - run: rm -rf {{ path(node.root ~ '/node_modules') }} && npm install --no-package-lock --legacy-peer-deps --before {{ project.old_date }}{% if not installs %} && {{ command }}{% endif %}
      otherwise: true
  examples:
    - command: npx tsc
      source: captured, TypeScript 4.5
      output: "node_modules/@types/node/http.d.ts(241,47): error TS1005: ',' expected."
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n", package-lock.json: '{"lockfileVersion":3}' }
      fix: rm -rf node_modules && npm install --no-package-lock --legacy-peer-deps --before 2021-06-02 && npx tsc
    - command: node app.js
      source: captured, Node 18.20
      output: 'Error [ERR_REQUIRE_ESM]: require() of ES Module /home/dev/app/node_modules/chalk/source/index.js from /home/dev/app/app.js not supported.'
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      fix: rm -rf node_modules && npm install --no-package-lock --legacy-peer-deps --before 2021-06-02 && node app.js
    - command: node app.js
      source: documented, Node 26.10.0 source
      output: 'Error [ERR_PACKAGE_PATH_NOT_EXPORTED]: Package subpath ''./v4'' is not defined by "exports" in /home/dev/app/node_modules/uuid/package.json'
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      fix: rm -rf node_modules && npm install --no-package-lock --legacy-peer-deps --before 2021-06-02 && node app.js
    - command: npm run dev
      source: captured, Node 14.21
      output: |
        /home/dev/app/node_modules/next/dist/server/config.js:1198
                    userConfig.experimental.turbopackMemoryLimit ??= userConfig.experimental.turbo.memoryLimit;
                                                                 ^^^

        SyntaxError: Unexpected token '??='
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      fix: rm -rf node_modules && npm install --no-package-lock --legacy-peer-deps --before 2021-06-02 && npm run dev
    - command: npm install
      source: captured, npm 11.19
      output: npm error code ERESOLVE
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      fix: npm install --before 2021-06-02 --legacy-peer-deps
  near_misses:
    - command: npx tsc
      output: "node_modules/@types/node/http.d.ts(241,47): error TS1005: ',' expected."
      files: { package.json: '{}', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n", package-lock.json: '{"lockfileVersion":1}' }
