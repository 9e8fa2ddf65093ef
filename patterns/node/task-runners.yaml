- id: node/turbo-pipeline-renamed
  when:
    output: '[Ff]ound `pipeline` field instead of `tasks`'
  cause: Turborepo 2 renamed pipeline to tasks in turbo.json.
  fixes:
    - run: perl -pi{{ backup('turbo.json') }} -e 's/"pipeline"/"tasks"/' turbo.json && {{ command }}
  examples:
    - command: npx turbo build
      source: captured, Turborepo 2.5
      output: '  x Found `pipeline` field instead of `tasks`.'
      fix: perl -pi.bak -e 's/"pipeline"/"tasks"/' turbo.json && npx turbo build
    - command: npx turbo build
      source: captured, Turborepo 2.3
      output: '  x found `pipeline` field instead of `tasks`'
      fix: perl -pi.bak -e 's/"pipeline"/"tasks"/' turbo.json && npx turbo build

- id: node/turbo-task-missing
  when:
    output: '[Cc]ould not find (?:the following tasks in project: |task `)(?<name>[\w:#@/-]+)'
  let:
    meant: closest(name, json('turbo.json').tasks | list)
  cause: turbo.json defines no task {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: meant is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - advice: 'Add "{{ name }}": {} under tasks in turbo.json{% if meant %}, unless you meant {{ meant }}{% endif %}.'
      otherwise: true
  examples:
    - &turbo-task-missing
      command: npx turbo lint
      source: captured, Turborepo 2.5
      output: |2
          x Missing tasks in project
          `->   x Could not find task `lint` in project
      fix: 'Add "lint": {} under tasks in turbo.json'
    - <<: *turbo-task-missing
      source: documented, as printed by Turborepo 2.5
      command: npx turbo biuld
      output: '  `->   x Could not find task `biuld` in project'
      files: { turbo.json: '{"tasks":{"build":{}}}' }
      fix: npx turbo build

- id: node/nx-state-stale
  when:
    output: 'NX\s+(?:Failed to process project graph|Daemon process terminated and closed the connection|The Nx Daemon is unsupported)'
  cause: Nx's daemon or cached project graph is in a bad state.
  fixes:
    - run: npx nx reset && {{ command }}
  examples:
    - command: npx nx build web
      source: documented, nx 24.1.1 source
      output: ' NX   Failed to process project graph. Run "nx reset" to fix this.'
      fix: npx nx reset && npx nx build web

- id: node/lerna-command-removed
  when:
    output: 'The "(?:bootstrap|add|link)" command was removed by default in v7'
  cause: Lerna 7 leaves installing and linking to the package manager's workspaces.
  fixes:
    - run: '{{ node.sync }}'
  examples:
    - command: npx lerna bootstrap
      source: documented, lerna 7.4.2 source
      output: ERR! bootstrap The "bootstrap" command was removed by default in v7, and is no longer maintained.
      fix: npm install

- id: node/gulp-task-missing
  when:
    output:
      - 'Task never defined: (?<name>\S+)'
      - 'Task ''(?<name>[^'']+)'' is not in your gulpfile'
  cause: The gulpfile has no task {{ name }}.
  fixes:
    - run: npx gulp --tasks
  examples:
    - command: gulp biuld
      source: captured, gulp 4.0
      output: '[16:24:49] Task never defined: biuld - did you mean? build'
      fix: npx gulp --tasks
    - command: gulp biuld
      source: documented, gulp 3.9.1 source
      output: "[10:15:02] Task 'biuld' is not in your gulpfile"
      fix: npx gulp --tasks

- id: node/gulp-3-syntax
  when:
    output: 'AssertionError.*: Task function must be specified'
  cause: The gulpfile lists task dependencies in an array, as gulp 3 did.
  fixes:
    - advice: Change gulp.task('a', ['b'], fn) to gulp.task('a', gulp.series('b', fn)).
  examples:
    - command: gulp
      source: documented, undertaker 2.0.0 source
      output: 'AssertionError [ERR_ASSERTION]: Task function must be specified'
      fix: Change gulp.task('a', ['b'], fn) to gulp.task('a', gulp.series('b'
