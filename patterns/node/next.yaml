- id: node/next-not-built
  when:
    output: 'Could not find a (?:production|valid) build in the ''[^'']+'' directory'
  cause: next start needs a production build.
  fixes:
    - run: '{{ node.manager }} run build && {{ command }}'
    - run: '{{ node.manager }} run dev'
  examples:
    - command: npm start
      source: documented, Next.js 14.2.35 source
      output: "Error: Could not find a production build in the '.next' directory. Try building your app with 'next build' before starting the production server."
      fix: npm run build && npm start
      later_fixes: [npm run dev]

- id: node/next-cache-stale
  when:
    output: 'Cannot find module ''\./(?:chunks/|vendor-chunks/)?[\w@.+/-]+\.js''\nRequire stack:\n- \S*\.next/'
  beats: [node/modules-damaged, node/entry-not-built]
  cause: The build cache in .next is stale.
  fixes:
    - run: rm -rf .next && {{ command }}
  examples:
    - command: npm run dev
      source: documented, oceanprotocol/market#1611
      output: |
        Error: Cannot find module './948.js'
        Require stack:
        - /home/dev/app/.next/server/webpack-runtime.js
      fix: rm -rf .next && npm run dev

- id: node/next-types-stale
  when:
    output:
      - '^(?<folder>(?:[\w.-]+/)*\.next/(?:dev/)?types)/\S+?(?:\(\d+,\d+\):|:\d+:\d+ -) error TS2307: Cannot find module ''\.\./'
    if: "'..' not in folder"
  rank: root
  cause: The types that Next.js generated still name a route that has been moved or removed.
  fixes:
    - run: rm -rf {{ folder }} && {{ command }}
      advice: next dev and next build write them again.
  examples:
    - command: npx tsc --noEmit
      exit: 2
      source: captured, Next.js 16.5 and TypeScript 5.9
      output: ".next/types/validator.ts(47,39): error TS2307: Cannot find module '../../app/old/page.js' or its corresponding type declarations."
      files: { .next/types/validator.ts: '' }
      fix: rm -rf .next/types && npx tsc --noEmit
      proof:
        needs: [npm, node]
        network: true
        setup: |
          echo '{}' >package.json; npm install -D typescript@5
          echo '{"compilerOptions": {"lib": ["es5"]}, "include": ["*.ts", ".next/types/**/*.ts"]}' >tsconfig.json
          echo 'export const a = 1' >a.ts
          mkdir -p .next/types/app; echo 'kept' >.next/BUILD_ID
          echo 'import * as entry from "../../../app/gone/page.js"' >.next/types/app/page.ts
        command: npx tsc --noEmit --pretty false
        check: npx tsc --noEmit; test -f .next/BUILD_ID
        may_change: .next/types
        proved: tsc 5.9

- id: node/next-built-for-development
  when:
    output:
      - '"NODE_ENV" is set to "\w+", but `next build` creates a production build'
      - '(?s)non-standard "NODE_ENV" value.*(?:<Html> should not be imported|Cannot read properties of null \(reading .useContext.\))'
  cause: next build needs NODE_ENV to be production, or unset.
  fixes:
    - run: "{{ command.env('NODE_ENV', 'production') }}"
      advice: Then take NODE_ENV out of the shell, .env or script that sets it.
  examples:
    - command: npm run build
      source: captured, Next.js 16.5
      output: '> "NODE_ENV" is set to "development", but `next build` creates a production build. Remove NODE_ENV from the environment that runs `next build` (e.g. your shell, Dockerfile or CI settings).'
      fix: NODE_ENV=production npm run build
    - command: npm run build
      source: documented, vercel/next.js#65290
      output: |2
         ⚠ You are using a non-standard "NODE_ENV" value in your environment.
        Error: <Html> should not be imported outside of pages/_document.
      fix: NODE_ENV=production npm run build
  near_misses:
    - { command: npm run build, output: 'Error: <Html> should not be imported outside of pages/_document.' }

- id: node/next-no-pages
  when:
    output: 'Couldn''t find (?:any|a) `pages`(?: or `app`)? directory'
  cause: Next.js found no app or pages folder here.
  fixes:
    - run: cd {{ find_down('next.config.*') | only | dirname }} && {{ command }}
      if: not glob('next.config.*')
  examples:
    - command: npx next dev
      source: documented, Next.js 14.2.35 source
      output: "Error: > Couldn't find any `pages` or `app` directory. Please create one under the project root"
      files: { web/next.config.js: '' }
      fix: cd web && npx next dev

- id: node/next-command-removed
  when:
    output:
      - '(?:`|")?next export(?:`|")? (?:command )?has been removed in favor of'
      - 'Invalid project directory provided, no such directory: \S*/lint$'
  cause: This version of Next.js no longer has that command.
  fixes:
    - run: '{{ node.exec }} eslint .'
      if: output is matching('/lint')
    - advice: "Set output: 'export' in next.config.js, and run only `next build`."
      otherwise: true
  examples:
    - command: npx next export
      source: documented, Next.js 14.2.35 source
      output: " ⨯ `next export` has been removed in favor of 'output: export' in next.config.js."
      fix: "Set output: 'export' in next.config.js, and run"
    - command: npm run lint
      source: documented, Next.js 15.5.31 source
      output: 'Invalid project directory provided, no such directory: /home/dev/app/lint'
      fix: npx eslint .
      proof:
        needs: [npm, node]
        network: true
        setup: |
          export NEXT_TELEMETRY_DISABLED=1
          echo '{"scripts": {"lint": "next lint"}}' >package.json
          npm install --omit=optional next@16 eslint@9
          echo 'export default [{rules: {"no-debugger": "warn"}}]' >eslint.config.mjs
          echo debugger >a.js
        command: npm run lint
        check: grep -q no-debugger "$FIX_OUTPUT"
        proved: next 16

- id: node/next-lint-option-removed
  when:
    output: '^error: unknown option ''--(?:fix|file|dir|max-warnings|quiet)'''
    program: next
    command: '\bnext lint\b'
  cause: Next.js 16 has no lint command; ESLint is run by itself.
  fixes:
    - run: "{{ node.exec }} eslint {{ command.args[1:] | reject('in', ['--file', '--dir']) | list }}"
  examples:
    - command: npx next lint --file app/page.tsx
      source: captured, Next.js 16.5
      output: "error: unknown option '--file'"
      fix: npx eslint app/page.tsx
    - command: npx next lint --fix
      source: captured, Next.js 16.5
      output: "error: unknown option '--fix'"
      fix: npx eslint --fix

- id: node/next-route-is-dynamic
  when:
    output: 'Dynamic server usage: (?:Route \S+|Page) couldn''t be rendered statically'
  cause: The route reads the request, so it cannot be prerendered.
  fixes:
    - advice: Add export const dynamic = 'force-dynamic' to the route or page.
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: "Error: Dynamic server usage: Route /api/me couldn't be rendered statically because it used `headers`."
      fix: Add export const dynamic = 'force-dynamic' to

- id: node/next-image-host
  when:
    output: 'hostname "(?<host>[^"]+)" is not configured under images in your `next\.config'
  cause: next/image may not load from {{ host }}.
  fixes:
    - advice: "Add { hostname: '{{ host }}' } to images.remotePatterns in next.config.js, and restart."
  examples:
    - command: npm run dev
      source: documented, Next.js 14.2.35 source
      output: 'Error: Invalid src prop (https://example.com/a.png) on `next/image`, hostname "example.com" is not configured under images in your `next.config.js`'
      fix: "Add { hostname: 'example.com' } to images.remotePatterns"

- id: node/next-turbopack-with-webpack-config
  when:
    output: 'This build is using Turbopack, with a `webpack` config and no `turbopack` config'
  cause: Next.js 16 builds with Turbopack, and the project has a webpack config.
  fixes:
    - run: "{{ command.append('--webpack') }}"
      if: command.name != 'npm'
    - run: "{{ command.append('--', '--webpack') }}"
      otherwise: true
  examples:
    - &next-turbopack-with-webpack-config
      command: npm run build
      source: documented, Next.js 16.5.3 source
      output: ' ⨯ ERROR: This build is using Turbopack, with a `webpack` config and no `turbopack` config.'
      fix: npm run build -- --webpack
    - { <<: *next-turbopack-with-webpack-config, command: npx next build, fix: npx next build --webpack }

- id: node/next-already-running
  when:
    output: 'Unable to acquire lock at \S*\.next/\S*lock, is another instance of next|Another next (?:dev server|build process) is already running'
  cause: Another next process is running in this project.
  fixes:
    - run: kill {{ file_holder('.next/dev/lock').pid }} && {{ command }}
    - advice: Stop the other next dev or next build; if there is none, delete the lock file under .next.
  examples:
    - &next-already-running
      command: npm run dev
      source: documented, Next.js 16.0.1 source
      output: ' ⨯ Unable to acquire lock at /home/dev/app/.next/dev/lock, is another instance of next dev running?'
      fix: Stop the other next dev or next
    - command: npm run dev
      source: documented, Next.js 16.5.3 source
      output: ' ⨯ Another next dev server is already running.'
      fix: Stop the other next dev or next
    - <<: *next-already-running
      files: { .next/dev/lock: '' }
      processes: [{ pid: 4242, name: node, file: /home/dev/app/.next/dev/lock }]
      fix: kill 4242 && npm run dev

- id: node/next-fonts-offline
  when:
    output: 'Failed to fetch (?:font )?`[^`]+` from Google Fonts'
  cause: next/font downloads from Google Fonts during the build, and could not.
  fixes:
    - advice: Give the build network access (set HTTPS_PROXY behind a proxy), or keep the font in the project with next/font/local.
  examples:
    - command: npm run build
      source: documented, Next.js 15.5.31 source
      output: Failed to fetch `Inter` from Google Fonts.
      fix: Give the build network access (set HTTPS_PROXY

- id: node/next-typescript-packages
  when:
    output: 'It looks like you''re trying to use TypeScript but do not have (?:the required package|typescript installed)'
  cause: The project has TypeScript files, but not the packages to check them.
  fixes:
    - run: "{{ node.add('typescript', dev=true) }} @types/react @types/node && {{ command }}"
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: It looks like you're trying to use TypeScript but do not have the required package(s) installed.
      fix: npm install -D typescript @types/react @types/node && npm run build

- id: node/next-start-with-other-output
  when:
    output: '"next start" does not work with "output: (?<mode>standalone|export)" configuration'
    if: mode == 'export' or output is not matching('Ready in')
  cause: "next start does not serve a build with output: '{{ mode }}'."
  fixes:
    - run: npx serve out
      if: mode == 'export'
      risk: system
    - run: node .next/standalone/server.js
      otherwise: true
  examples:
    - command: npm start
      source: documented, Next.js 14.2.35 source
      output: 'Error: "next start" does not work with "output: export" configuration. Use "npx serve@latest out" instead.'
      fix: npx serve out
    - command: npm start
      source: documented, Next.js 15.5.31 source
      output: ' ⚠ "next start" does not work with "output: standalone" configuration.'
      fix: node .next/standalone/server.js
