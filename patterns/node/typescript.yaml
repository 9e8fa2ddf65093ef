- id: node/types-missing
  when:
    output: 'Could not find a declaration file for module ''(?<spec>[@\w][^'']*)'''
  let:
    name: node.package(spec)
  cause: '{{ name }} comes without type declarations.'
  fixes:
    - run: "{{ node.install('@types/' ~ (name | sub('^@([^/]+)/', '${1}__')), dev=true) }} && {{ command }}"
  examples:
    - command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "src/a.ts(1,21): error TS7016: Could not find a declaration file for module 'express'. '/home/dev/app/node_modules/express/index.js' implicitly has an 'any' type."
      fix: npm install -D @types/express && npx tsc

- id: node/global-types-missing
  when:
    output:
      - 'Do you need to install type definitions for (?<what>node|a test runner|jQuery|Bun)\?'
      - 'TS2307: Cannot find module ''(?<what>node):[\w/]+'''
      - 'TS2307: Cannot find module ''(?:fs|path|os|http|https|crypto|url|util|child_process|stream|fs/promises|readline)'''
      - 'TS2503: Cannot find namespace ''NodeJS''|TS2304: Cannot find name ''(?:__dirname|__filename|process|require|Buffer)'''
  let:
    name: "{'a test runner': 'mocha' if node.declares('mocha') else 'jest', 'jQuery': 'jquery', 'Bun': 'bun'}[what or ''] or 'node'"
  beats: node/package-missing
  cause: TypeScript has no type definitions for the globals of {{ what or 'node' }}.
  fixes:
    - advice: Add "vitest/globals" to compilerOptions.types in tsconfig.json, or import from 'vitest'.
      if: name == 'jest' and node.declares('vitest')
    - run: "{{ node.install('@types/' ~ name, dev=true) }} && {{ command }}"
      if: not node.installed('@types/' ~ name)
      otherwise: true
    - advice: Add "{{ name }}" to compilerOptions.types in tsconfig.json.
      if: not (name == 'jest' and node.declares('vitest'))
  examples:
    - &global-types-missing
      command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "a.ts(1,1): error TS2580: Cannot find name 'process'. Do you need to install type definitions for node? Try `npm i --save-dev @types/node`."
      fix: npm install -D @types/node && npx tsc
      later_fixes: [Add "node" to compilerOptions.types in tsconfig.json]
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "t.ts(1,38): error TS2307: Cannot find module 'node:fs' or its corresponding type declarations."
      fix: npm install -D @types/node && npx tsc
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "t.ts(1,63): error TS2307: Cannot find module 'path' or its corresponding type declarations."
      fix: npm install -D @types/node && npx tsc
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "t.ts(1,89): error TS2503: Cannot find namespace 'NodeJS'."
      fix: npm install -D @types/node && npx tsc
    - <<: *global-types-missing
      output: "a.test.ts(1,1): error TS2582: Cannot find name 'test'. Do you need to install type definitions for a test runner? Try `npm i --save-dev @types/jest` or `npm i --save-dev @types/mocha`."
      files: { package.json: '{"dependencies":{"vitest":"*"}}' }
      fix: Add "vitest/globals" to compilerOptions.types in tsconfig.json, or import
      later_fixes: []

- id: node/types-entry-missing
  when:
    output: 'Cannot find type definition file for ''(?<name>[^'']+)'''
  cause: The types of {{ name }} are asked for, but are not installed.
  fixes:
    - run: "{{ node.install(node.package(name) if '/' in name else '@types/' ~ name, dev=true) }} && {{ command }}"
      if: not node.installed('@types/' ~ name)
    - advice: Or correct compilerOptions.types and typeRoots in tsconfig.json, and remove stub @types packages.
  examples:
    - command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "error TS2688: Cannot find type definition file for 'node'."
      fix: npm install -D @types/node && npx tsc
      later_fixes: ['Or correct compilerOptions.types and typeRoots in tsconfig.json, and']

- id: node/tsconfig-missing
  when:
    output:
      - 'error TS505[78]: (?:Cannot find a tsconfig\.json file|The specified path does not exist)'
      - 'error TS5081: Cannot find a tsconfig\.json file'
      - '^tsc: The TypeScript Compiler - Version'
      - 'error TS(?:5083|6053): (?:Cannot read file|File) ''[^'']*/tsconfig\.json'''
  let:
    tsc: '[''npx'', ''tsc''] if node.has_bin(''tsc'') or command.text is matching(''\\bnpx tsc\\b'') else ''tsc'' if which(''tsc'')'
  cause: There is no tsconfig.json here.
  fixes:
    - run: cd {{ find_down('tsconfig.json') | reject('eq', 'tsconfig.json') | list | only | dirname }} && {{ command }}
    - run: '{{ tsc }} --init && {{ command }}'
      if: not exists('tsconfig.json')
      otherwise: true
    - advice: Create one with `tsc --init`, or correct the path given to --project, or in extends or references.
      otherwise: true
  examples:
    - command: tsc -p .
      source: captured, TypeScript 5
      output: "error TS5057: Cannot find a tsconfig.json file at the specified directory: '.'."
      fix: tsc --init && tsc -p .
    - command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: 'error TS5081: Cannot find a tsconfig.json file at the current directory: /home/dev/app.'
      files: { web/tsconfig.json: '' }
      fix: cd web && npx tsc
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: |
        Version 5.9.3
        tsc: The TypeScript Compiler - Version 5.9.3
      fix: npx tsc --init && npx tsc
    - command: npm run build
      source: captured, TypeScript 5.9
      output: "error TS5083: Cannot read file '/home/dev/app/tsconfig.json'."
      fix: Create one with `tsc --init`, or correct the

- id: node/tsc-word-for-option
  when:
    output: '^error TS6231: Could not resolve the path ''(?<word>init|build|watch|version)'' with the extensions'
  cause: tsc takes {{ word }} as an option.
  fixes:
    - run: "{{ command.replace(word, ('--' ~ word) | flag) }}"
  examples:
    - command: tsc init
      exit: 2
      source: captured, TypeScript 5.9
      output: "error TS6231: Could not resolve the path 'init' with the extensions: '.ts', '.tsx', '.d.ts', '.cts', '.d.cts', '.mts', '.d.mts'."
      fix: tsc --init

- id: node/tsconfig-base-missing
  when:
    output:
      - 'error TS6053: File ''(?<spec>(?:@[\w.-]+/[\w.-]+|expo|astro)(?:/[^'']*)?)'' not found'
      - 'failed to resolve "extends":"(?<spec>[@\w][^"]*)"'
  beats: node/tsconfig-missing
  cause: tsconfig.json extends {{ spec }}, which is not installed.
  fixes:
    - run: '{{ node.install(node.package(spec), dev=true) }} && {{ command }}'
  examples:
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "tsconfig.json(2,14): error TS6053: File '@tsconfig/node20/tsconfig.json' not found."
      fix: npm install -D @tsconfig/node20 && npx tsc
    - command: npx vite build
      source: documented, vite 5.4.21 source
      output: failed to resolve "extends":"@tsconfig/node20/tsconfig.json" in /home/dev/app/tsconfig.json
      fix: npm install -D @tsconfig/node20 && npx vite build

- id: node/generated-tsconfig-missing
  when:
    output: '(?:Cannot read file|failed to resolve "extends":) ?[''"`]\S*\.(?<tool>svelte-kit|nuxt)/tsconfig[\w.]*\.json'
  beats: node/tsconfig-missing
  cause: .{{ tool }}/tsconfig.json has not been generated yet.
  fixes:
    - run: "{{ node.exec }} {{ ['nuxi', 'prepare'] if tool == 'nuxt' else ['svelte-kit', 'sync'] }} && {{ command }}"
      if: node.has_bin('nuxi' if tool == 'nuxt' else 'svelte-kit')
    - advice: Install the dependencies, then run `{{ 'nuxi prepare' if tool == 'nuxt' else 'svelte-kit sync' }}` through your package manager.
      otherwise: true
  examples:
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "error TS5083: Cannot read file '/home/dev/app/.nuxt/tsconfig.json'."
      files: {"package.json": "{}", "node_modules/.bin/nuxi*": ""}
      fix: npx nuxi prepare && npx tsc
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "error TS5083: Cannot read file '/home/dev/app/.nuxt/tsconfig.json'."
      fix: Install the dependencies

- id: node/no-inputs
  when:
    output: 'error TS18003: No inputs were found in config file'
  cause: The include list of tsconfig.json matches no TypeScript file.
  fixes:
    - advice: Point "include" in tsconfig.json at your sources, or create a .ts file there; for JavaScript files, set allowJs.
  examples:
    - command: tsc
      source: captured, TypeScript 5
      output: 'error TS18003: No inputs were found in config file ''/home/dev/app/tsconfig.json''. Specified ''include'' paths were ''["**/*"]'' and ''exclude'' paths were ''[]''.'
      fix: Point "include" in tsconfig.json at your sources

- id: node/project-with-files
  when:
    output: 'error TS5042: Option ''project'' cannot be mixed with source files'
  cause: tsc takes either a project or source files, not both.
  fixes:
    - run: "{{ command.drop_option('-p', '--project') }}"
      if: command.has('--noEmit')
    - advice: To use tsconfig.json, leave out the file names; with lint-staged, run tsc from a function that ignores them.
  examples:
    - command: tsc -p . a.ts
      source: captured, TypeScript 5
      output: "error TS5042: Option 'project' cannot be mixed with source files on a command line."
      fix: leave out the file names
    - command: tsc -p . --noEmit a.ts
      source: captured, TypeScript 5
      output: "error TS5042: Option 'project' cannot be mixed with source files on a command line."
      fix: tsc --noEmit a.ts

- id: node/compiler-too-old
  when:
    output:
      - 'error TS5023: Unknown compiler option ''(?:verbatimModuleSyntax|allowImportingTsExtensions|moduleDetection|erasableSyntaxOnly|noUncheckedSideEffectImports|rewriteRelativeImportExtensions|noImplicitOverride|useUnknownInCatchVariables)'''
      - 'node_modules/\S+\.d\.[cm]?ts\W+\d+\W\d+\W+error TS1(?:005|109|110|128|139|003):'
  cause: This TypeScript is older than your settings or your dependencies' types need.
  fixes:
    - run: "{{ node.add('typescript@5', dev=true) }} && {{ command }}"
    - advice: If TypeScript has to stay, correct that option in tsconfig.json or pin the @types package to an older version.
  examples:
    - command: npx tsc
      source: captured, TypeScript 4.5
      output: "node_modules/@types/node/http.d.ts(241,47): error TS1005: ',' expected."
      fix: npm install -D typescript@5 && npx tsc
      later_fixes: ['If TypeScript has to stay, correct that option']
    - command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "tsconfig.json(3,5): error TS5023: Unknown compiler option 'verbatimModuleSyntax'."
      fix: npm install -D typescript@5 && npx tsc

- id: node/errors-in-dependency-types
  when:
    output: '^(?:\.\./)*node_modules/\S+\.d\.[cm]?ts\W+\d+\W\d+\W+error TS\d+:'
    unless: '^(?:src|app|lib|test|tests)/\S+\W+\d+\W\d+\W+error TS'
  rank: general
  cause: The type errors are in a dependency's declarations, not in your code.
  fixes:
    - run: "{{ command.append('--skipLibCheck') }}"
      if: command.name == 'tsc' and not command.has('-b', '--build')
    - advice: 'Set "skipLibCheck": true in tsconfig.json, and bring typescript and the @types packages to matching versions.'
  examples:
    - &errors-in-dependency-types
      command: npx tsc
      source: captured, TypeScript 5.9
      output: 'node_modules/@types/mocha/index.d.ts(2642,13): error TS2403: Subsequent variable declarations must have the same type.'
      fix: npx tsc --skipLibCheck
    - <<: *errors-in-dependency-types
      command: npm run build
      fix: 'Set "skipLibCheck": true in tsconfig.json, and bring typescript'
  near_misses:
    - command: npx tsc
      output: |
        node_modules/@types/mocha/index.d.ts(2642,13): error TS2403: Subsequent variable declarations must have the same type.
        src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.

- id: node/compiler-option-needed
  when:
    output: 'error TS(?<code>17004|6142|1259|2732|1219|1343|1378|2802|2569|5097|1323|1056|18028|2705|2583|2550|2584): '
    also: 'flag is provided|is not set|flag\b|Consider using|[Ee]xperimental|only allowed when|is enabled|only supported when|only available when|target library|--lib'
  let:
    setting: >-
      dictionary('node/tsconfig-settings')[code] or '"target": "es2022" (and "lib" likewise)'
  cause: The code needs a compiler option that is not set.
  fixes:
    - advice: 'tsc ignores tsconfig.json when it is given files: run plain `npx tsc`, with {{ setting }} in compilerOptions.'
      if: command.name == 'tsc' and command.text is matching('\\.tsx?\\b')
    - advice: Set {{ setting }} under compilerOptions in tsconfig.json.
      otherwise: true
  examples:
    - &compiler-option-needed
      command: npx tsc
      source: captured, TypeScript 5.9
      output: "src/App.tsx(3,10): error TS17004: Cannot use JSX unless the '--jsx' flag is provided."
      fix: 'Set "jsx": "react-jsx" under compilerOptions in tsconfig.json'
    - { <<: *compiler-option-needed, command: npx tsc src/App.tsx, fix: tsc ignores tsconfig.json when it is given files }

- id: node/tsc-given-files
  when:
    output: 'error TS(?:17004|6142|1259|2732|1343|1378|2802|5097|1323|18028|2583|2550|4113): |error TS2307: Cannot find module ''[@~]/'
    program: tsc
    if: files and is_file('tsconfig.json') and command.has('--noEmit') and not command.has('--ignoreConfig')
  let:
    files: command.operands | select('matching', '\\.[cm]?tsx?$') | list
  beats: [node/compiler-option-needed, node/path-alias-unresolved, node/errors-in-dependency-types]
  cause: tsc ignores tsconfig.json when it is given files.
  fixes:
    - run: '{{ command.drop(files) }}'
      if: not json('tsconfig.json').references
      advice: Checks the whole project.
    - advice: Leave the files off, and name the project that holds them with -p, or check them all with tsc -b.
      otherwise: true
  examples:
    - &tsc-given-files
      command: npx tsc --noEmit app/page.tsx
      exit: 2
      source: captured, TypeScript 5.9
      output: "app/page.tsx(1,36): error TS17004: Cannot use JSX unless the '--jsx' flag is provided."
      files: { tsconfig.json: '{}' }
      fix: npx tsc --noEmit
    - <<: *tsc-given-files
      files: { tsconfig.json: '{"files":[],"references":[{"path":"./tsconfig.app.json"}]}' }
      fix: name the project that holds them

- id: node/jsx-namespace-moved
  when:
    output: '(?:error TS2503|Type error): Cannot find namespace ''JSX''\.'
    if: not node.manifest or node.declares('react')
  cause: The types of React 19 have no global JSX namespace.
  fixes:
    - advice: Write React.JSX.Element for JSX.Element, or add `import type { JSX } from 'react'` to that file.
  examples:
    - command: npx tsc --noEmit
      exit: 2
      source: captured, TypeScript 5.9 and @types/react 19.3
      output: "src/a.tsx(1,22): error TS2503: Cannot find namespace 'JSX'."
      files: { package.json: '{"dependencies":{"react":"^19"}}' }
      fix: Write React.JSX.Element
  near_misses:
    - command: npx tsc --noEmit
      output: "src/a.tsx(1,22): error TS2503: Cannot find namespace 'JSX'."
      files: { package.json: '{"dependencies":{"solid-js":"^1"}}' }

- id: node/compiler-option-unknown
  when:
    output: 'error TS5025: Unknown compiler option ''(?<option>[^'']+)''\. Did you mean ''(?<meant>\w+)'''
  cause: There is no compiler option {{ option }}.
  fixes:
    - run: "{{ command.replace(option, ('--' ~ meant) | flag) }}"
    - run: perl -pi{{ backup('tsconfig.json') }} -e {{ 's/\\b' ~ option ~ '\\b/' ~ meant ~ '/' }} tsconfig.json && {{ command }}
      if: option is matching('^\\w+$') and ('"' ~ option ~ '"') in read('tsconfig.json')
      otherwise: true
  examples:
    - command: npx tsc --noEmti
      source: captured, TypeScript 5.9
      output: "error TS5025: Unknown compiler option '--noEmti'. Did you mean 'noEmit'?"
      fix: npx tsc --noEmit
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "tsconfig.json(1,60): error TS5025: Unknown compiler option 'outdir'. Did you mean 'outDir'?"
      files: { tsconfig.json: '{"compilerOptions":{"outdir":"x"}}' }
      fix: perl -pi.bak -e 's/\boutdir\b/outDir/' tsconfig.json && npx tsc

- id: node/source-is-commonjs
  when:
    output: 'error TS(?:1286|1295|1479|1470|1309): '
    also: 'CommonJS'
  cause: 'TypeScript takes this file for CommonJS, because package.json has no "type": "module".'
  fixes:
    - run: npm pkg set type=module && {{ command }}
    - advice: To stay with CommonJS, turn off verbatimModuleSyntax, and load ES modules with import().
  examples:
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "a.ts(1,8): error TS1295: ECMAScript imports and exports cannot be written in a CommonJS file under 'verbatimModuleSyntax'."
      fix: npm pkg set type=module && npx tsc
      later_fixes: ['To stay with CommonJS, turn off verbatimModuleSyntax, and']

- id: node/output-overwrites-input
  when:
    output: 'error TS5055: Cannot write file ''[^'']+'' because it would overwrite input file'
  cause: tsc is reading its own output as input.
  fixes:
    - advice: 'Set outDir in tsconfig.json and list that folder under "exclude", or set "noEmit": true.'
  examples:
    - command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "error TS5055: Cannot write file '/home/dev/app/dist/a.d.ts' because it would overwrite input file."
      fix: Set outDir in tsconfig.json and list that

- id: node/references-not-built
  when:
    output: 'error TS6305: Output file ''[^'']+'' has not been built from source file'
  let:
    tsc: '[''npx'', ''tsc''] if node.has_bin(''tsc'') or command.text is matching(''\\bnpx tsc\\b'') else ''tsc'' if which(''tsc'')'
  cause: A referenced project has not been built.
  fixes:
    - run: '{{ tsc }} --build && {{ command }}'
    - advice: Build the references first, with `tsc --build`.
      otherwise: true
  examples:
    - &references-not-built
      command: npx tsc
      source: documented, TypeScript 5.9.3 source
      output: "error TS6305: Output file '/home/dev/app/core/dist/index.d.ts' has not been built from source file '/home/dev/app/core/src/index.ts'."
      fix: npx tsc --build && npx tsc
    - { <<: *references-not-built, command: npm run typecheck, fix: 'Build the references first, with `tsc --build`' }

- id: node/asset-types-missing
  when:
    output:
      - 'Cannot find module ''[^'']+\.(?:svg|png|jpe?g|s?css|vue|webp)'' or its corresponding type declarations'
      - 'Property ''(?:env|glob)'' does not exist on type ''ImportMeta'''
  cause: TypeScript has no declarations for what the bundler provides.
  fixes:
    - advice: With Vite, add "vite/client" to types in tsconfig.json; otherwise declare the files in a .d.ts, as in declare module '*.svg'.
  examples:
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "src/api.ts(1,25): error TS2339: Property 'env' does not exist on type 'ImportMeta'."
      fix: With Vite, add "vite/client" to types in
    - command: npx tsc
      source: captured, TypeScript 5.9
      output: "t.ts(1,82): error TS2307: Cannot find module './a.svg' or its corresponding type declarations."
      fix: With Vite, add "vite/client" to types in tsconfig.json

- id: node/typescript-tool-too-old
  when:
    output: 'Search string not found: "/?(?:supportedTSExtensions|for \(const existingRoot)'
  cause: vue-tsc is too old for this version of TypeScript.
  fixes:
    - run: "{{ node.add('vue-tsc@latest', dev=true) }} && {{ command }}"
  examples:
    - command: npm run build
      source: documented, vue-tsc 1.8.27 source
      output: 'Search string not found: "/supportedTSExtensions = .*(?=;)/"'
      fix: npm install -D vue-tsc@latest && npm run build
