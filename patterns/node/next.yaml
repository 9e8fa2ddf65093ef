- id: node/next-not-built
  when:
    output:
      - 'Could not find a (?:production|valid) build in the ''[^'']+'' directory'
      - 'ENOENT: no such file or directory, open ''\S*\.next/(?:BUILD_ID|prerender-manifest\.json)'''
  cause: next start needs a production build.
  fixes:
    - run: '{{ node.manager }} run build && {{ command }}'
    - run: '{{ node.manager }} run dev'
  examples:
    - command: npm start
      source: documented, Next.js 14.2.35 source
      output: "Error: Could not find a production build in the '.next' directory. Try building your app with 'next build' before starting the production server."
      fix: npm run build && npm start

- id: node/next-cache-stale
  when:
    output:
      - 'Cannot find module ''\./(?:chunks/|vendor-chunks/)?[\w@.+/-]+\.js''\nRequire stack:\n- \S*\.next/'
      - 'ENOENT: no such file or directory, \w+ ''\S*\.next/(?:server|cache|static|routes-manifest|build-manifest)'
      - '^\.next/(?:dev/)?types/\S+\s+(?:Type error|error TS2307): Cannot find module'
  beats: [node/modules-damaged, node/entry-not-built]
  cause: The build cache in .next is stale.
  fixes:
    - run: rm -rf .next && {{ command }}
  examples:
    - command: npm run dev
      source: documented, Next.js output quoted in public repositories
      output: |
        Error: Cannot find module './948.js'
        Require stack:
        - /home/dev/app/.next/server/webpack-runtime.js
      fix: rm -rf .next && npm run dev

- id: node/next-no-pages
  when:
    output: 'Couldn''t find (?:any|a) `pages`(?: or `app`)? directory'
  cause: Next.js found no app or pages folder here.
  fixes:
    - run: cd {{ find_down('next.config.*') | only | dirname }} && {{ command }}
      if: not glob('next.config.*')
    - advice: Run it from the project's root, or create app/ or pages/ there or under src/.
  examples:
    - command: npx next dev
      source: documented, Next.js 14.2.35 source
      output: "Error: > Couldn't find any `pages` or `app` directory. Please create one under the project root"
      fix: Run it from the project's root, or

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

- id: node/next-needs-use-client
  when:
    output:
      - 'You''re importing a (?:component|module) that (?:needs|depends on) `?(?<name>use\w+|createContext)'
      - '(?<name>createContext|use\w+) only works in (?:a )?Client Components?'
      - '(?<name>Event handlers) cannot be passed to Client Component props'
  cause: '{{ name }} cannot be used in a Server Component.'
  fixes:
    - advice: Put 'use client' on the first line of the file that uses it.
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: You're importing a component that needs useState. It only works in a Client Component but none of its parents are marked with "use client"
      fix: Put 'use client' on the first line

- id: node/next-needs-suspense
  when:
    output: 'useSearchParams\(\) should be wrapped in a suspense boundary'
  cause: A prerendered page calls useSearchParams() outside Suspense.
  fixes:
    - advice: Wrap the component that calls it in <Suspense>.
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: ' ⨯ useSearchParams() should be wrapped in a suspense boundary at page "/login".'
      fix: Wrap the component that calls it in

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

- id: node/next-export-limits
  when:
    output:
      - 'Image Optimization using (?:the|Next\.js'') default loader is not compatible with'
      - 'is missing "generateStaticParams\(\)" so it cannot be used with "output: export"'
  cause: A static export has no server for this feature.
  fixes:
    - advice: 'Set images: { unoptimized: true } in next.config.js.'
      if: output is matching('Image Optimization')
    - advice: "Export generateStaticParams() from that page, or remove output: 'export' from next.config.js."
      otherwise: true
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: "Error: Image Optimization using the default loader is not compatible with `{ output: 'export' }`."
      fix: 'Set images: { unoptimized: true } in'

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

- id: node/next-config-typescript
  when:
    output: 'Configuring Next\.js via ''next\.config\.[cm]?ts'' is not supported'
  cause: next.config.ts needs Next.js 15 or later.
  fixes:
    - advice: Rename it to next.config.mjs and remove the types, or upgrade with `npm install next@latest`.
  examples:
    - command: npm run dev
      source: documented, Next.js 14.2.35 source
      output: "Error: Configuring Next.js via 'next.config.ts' is not supported. Please replace the file with 'next.config.js' or 'next.config.mjs'."
      fix: Rename it to next.config.mjs and remove the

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
    - command: npm run build
      source: documented, Next.js 16.5.3 source
      output: ' ⨯ ERROR: This build is using Turbopack, with a `webpack` config and no `turbopack` config.'
      fix: npm run build -- --webpack

- id: node/next-already-running
  when:
    output: 'Unable to acquire lock at \S*\.next/\S*lock, is another instance of next|Another next (?:dev server|build process) is already running'
  cause: Another next process is running in this project.
  fixes:
    - run: kill {{ file_holder('.next/dev/lock').pid }} && {{ command }}
    - advice: Stop the other next dev or next build; if there is none, delete the lock file under .next.
  examples:
    - command: npm run dev
      source: documented, Next.js 16.0.1 source
      output: ' ⨯ Unable to acquire lock at /home/dev/app/.next/dev/lock, is another instance of next dev running?'
      fix: Stop the other next dev or next
    - command: npm run dev
      source: documented, Next.js 16.5.3 source
      output: ' ⨯ Another next dev server is already running.'
      fix: Stop the other next dev or next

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

- id: node/next-global-css
  when:
    output: 'Global CSS cannot be imported from (?:files other than your Custom <App>|within node_modules)'
  cause: The pages router accepts global CSS only in pages/_app.
  fixes:
    - advice: Move the import to pages/_app, or rename the file to *.module.css.
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: Global CSS cannot be imported from files other than your Custom <App>.
      fix: Move the import to pages/_app, or rename

- id: node/next-params-are-promises
  when:
    output: 'does not satisfy the constraint ''PageProps''(?s:.*)Promise<any>'
  cause: In Next.js 15, params and searchParams are promises.
  fixes:
    - run: npx @next/codemod@latest next-async-request-api .
      if: git.has_commits
      risk: system
      advice: Downloads the codemod, which rewrites your sources.
    - advice: Type params as a Promise, and await it; `npx @next/codemod@latest next-async-request-api .` does that throughout.
  examples:
    - command: npm run build
      source: documented, Next.js output quoted in public repositories
      output: |
        Type error: Type '{ params: { id: string; }; }' does not satisfy the constraint 'PageProps'.
            Type '{ id: string; }' is missing the following properties from type 'Promise<any>': then, catch, finally, [Symbol.toStringTag]
      fix: npx @next/codemod@latest next-async-request-api .

- id: node/next-route-in-both-routers
  when:
    output: 'Conflicting app and page files? (?:was|were) found'
  cause: The same route is in both app/ and pages/.
  fixes:
    - advice: Delete or rename one of the two files listed.
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: ' ⨯ Conflicting app and page file was found, please remove the conflicting files to continue:'
      fix: Delete or rename one of the two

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
