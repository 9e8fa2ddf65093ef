- id: node/eslint-flat-config-missing
  when:
    output: 'ESLint couldn''t find an eslint\.config\.'
  let:
    old: "['.eslintrc.json', '.eslintrc.js', '.eslintrc.cjs', '.eslintrc.yml', '.eslintrc.yaml', '.eslintrc'] | select('in', list('.')) | first"
  cause: ESLint 9 reads eslint.config.js, and there is none.
  fixes:
    - run: "{{ command.env('ESLINT_USE_FLAT_CONFIG', 'false') }}"
      if: 'old and output is not matching(''ESLint: 1\\d'')'
    - run: npx @eslint/migrate-config {{ old }}
      risk: system
      advice: npx downloads @eslint/migrate-config to run it.
    - run: npm init @eslint/config@latest
      otherwise: true
  examples:
    - &eslint-flat-config-missing
      command: eslint .
      source: captured, ESLint 9.39
      output: ESLint couldn't find an eslint.config.(js|mjs|cjs) file.
      files: { .eslintrc.json: '{}' }
      fix: ESLINT_USE_FLAT_CONFIG=false eslint .
      later_fixes: [npx @eslint/migrate-config .eslintrc.json]
      proof:
        needs: [npm, node]
        network: true
        setup: |
          echo '{}' >package.json; npm install -D eslint@9
          echo '{"rules": {"no-debugger": "warn"}}' >.eslintrc.json
          echo debugger >a.js
        command: npx eslint .
        check: grep -q no-debugger "$FIX_OUTPUT"
        proved: eslint 9
    - { <<: *eslint-flat-config-missing, files: {}, fix: npm init @eslint/config@latest, later_fixes: [] }

- id: node/eslint-config-missing
  when:
    output: 'ESLint couldn''t find a configuration file|No ESLint configuration found'
  cause: The project has no ESLint configuration.
  fixes:
    - run: npm init @eslint/config
  examples:
    - command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: "ESLint couldn't find a configuration file. To set up a configuration file for this project, please run:"
      fix: npm init @eslint/config

- id: node/eslint-plugin-missing
  when:
    output: 'ESLint couldn''t find the plugin "(?<name>[^"]+)"'
  cause: The ESLint plugin {{ name }} is not installed.
  fixes:
    - run: '{{ node.install(name, dev=true) }} && {{ command }}'
  examples:
    - command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: ESLint couldn't find the plugin "eslint-plugin-react".
      fix: npm install -D eslint-plugin-react && npx eslint .

- id: node/eslint-shared-config-missing
  when:
    output: '(?:ESLint couldn''t find the|Failed to load) config "(?<name>[@\w][^":]*)" to extend from'
  let:
    wanted: name | sub('^(@[^/]+)$', '${1}/eslint-config') if name is startingwith('@') else 'eslint-config-' ~ (name | split('/') | first | sub('^eslint-config-', ''))
  cause: The shared ESLint config {{ name }} is not installed.
  fixes:
    - run: '{{ node.install(node.package(wanted), dev=true) }} && {{ command }}'
      if: name is not startingwith('prettier/')
    - advice: Remove {{ name }} from extends; eslint-config-prettier 8 merged it into "prettier".
      otherwise: true
  examples:
    - &eslint-shared-config-missing
      command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: ESLint couldn't find the config "airbnb-base" to extend from. Please check that the name of the config is correct.
      fix: npm install -D eslint-config-airbnb-base && npx eslint .
    - <<: *eslint-shared-config-missing
      output: ESLint couldn't find the config "prettier/react" to extend from. Please check that the name of the config is correct.
      fix: Remove prettier/react from extends; eslint-config-prettier 8 merged it

- id: node/eslint-flag-removed
  when:
    output: 'Invalid option ''--(?<option>[\w-]+)''.*\s+You''re using eslint\.config\.js, some command line flags are no longer available'
    if: option in ['eslintrc', 'no-eslintrc', 'ext', 'ignore-path', 'env', 'rulesdir', 'resolve-plugins-relative-to']
  cause: With eslint.config.js, that flag is gone.
  fixes:
    - run: "{{ command.replace('--no-eslintrc', '--no-config-lookup') }}"
    - run: "{{ command.drop_option('--ext', '--ignore-path', '--env', '--rulesdir', '--resolve-plugins-relative-to') }}"
      otherwise: true
      if: not (command.has('--fix') and command.has('--ignore-path'))
    - advice: Remove --{{ option }} from the lint script, and use files and ignores in eslint.config.js.
      otherwise: true
  examples:
    - command: eslint --no-eslintrc .
      source: captured, ESLint 9.39
      output: |
        Invalid option '--eslintrc' - perhaps you meant '--ext'?
        You're using eslint.config.js, some command line flags are no longer available.
      fix: eslint --no-config-lookup .
    - &eslint-flag-removed-2
      command: eslint --ignore-path .gitignore .
      source: captured, ESLint 9.39
      output: |
        Invalid option '--ignore-path' - perhaps you meant '--ignore-pattern'?
        You're using eslint.config.js, some command line flags are no longer available.
      fix: eslint .
    - { <<: *eslint-flag-removed-2, command: npm run lint, fix: 'Remove --ignore-path from the lint script, and use' }
  near_misses:
    - command: eslint . --quite
      output: |
        Invalid option '--quite' - perhaps you meant '--quiet'?
        You're using eslint.config.js, some command line flags are no longer available. Please see https://eslint.org/docs/latest/use/command-line-interface for details.

- id: node/eslint-old-keys-in-flat-config
  when:
    output: 'A config object (?:is using the|has a) "(?<key>\w+)" key(?:, which is not supported in flat config| defined as an array of strings)'
  cause: eslint.config.js uses {{ key }} as .eslintrc did.
  fixes:
    - advice: "{{ dictionary('node/eslint-flat-config')[key] or 'Use the flat config form' }} in its place; `npx @eslint/migrate-config` converts an old file."
  examples:
    - command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: A config object is using the "env" key, which is not supported in flat config system.
      fix: Use languageOptions.globals in its place; `npx @eslint/migrate-config`

- id: node/eslint-flat-config-through-compat
  when:
    output: '^TypeError: Converting circular structure to JSON'
    also: 'property ''plugins'' -> object(?s:.*)^Referenced from:'
  cause: A flat ESLint config is being loaded as an old-style one, through FlatCompat or .eslintrc.
  fixes:
    - advice: Import it in eslint.config.mjs and spread it into the array, in place of compat.extends(). For Next.js 16, import eslint-config-next/core-web-vitals.
  examples:
    - command: npx eslint app
      exit: 2
      source: captured, ESLint 9.39 and eslint-config-next 16.5
      output: |
        TypeError: Converting circular structure to JSON
            --> starting at object with constructor 'Object'
            |     property 'plugins' -> object with constructor 'Object'
            --- property 'react' closes the circle
        Referenced from:
      fix: in place of compat.extends()
  near_misses:
    - { command: node a.js, output: 'TypeError: Converting circular structure to JSON' }

- id: node/eslint-caller-too-old
  when:
    output:
      - 'Unknown options: (?:useEslintrc|extensions|resolvePluginsRelativeTo)'
      - 'TypeError: .*context\.get(?:Scope|Ancestors|DeclaredVariables|Filename|SourceCode) is not a function'
  cause: A plugin or tool is too old for this version of ESLint.
  fixes:
    - advice: Upgrade that plugin or tool, wrap the plugin with fixupPluginRules from @eslint/compat, or go back with `npm install -D eslint@8`.
  examples:
    - command: npx eslint .
      source: captured, ESLint 9.39
      output: 'TypeError: context.getScope is not a function'
      fix: Upgrade that plugin or tool, wrap the
    - command: npm run lint
      source: documented, eslint 8.57.1 source
      output: '- Unknown options: useEslintrc, extensions'
      fix: Upgrade that plugin or tool, wrap the plugin

- id: node/eslint-rule-unknown
  when:
    output:
      - 'Definition for rule ''(?<rule>[^'']+)'' was not found'
      - 'Key "rules": Key "(?<rule>[^"]+)": Could not find'
      - 'specifies rule "(?<rule>[^"]+)", but could not find plugin'
  cause: No loaded plugin has the rule {{ rule }}.
  fixes:
    - advice: Install its plugin and list it under plugins in the ESLint config, or remove the rule if that version dropped it.
  examples:
    - command: npx eslint .
      source: captured, ESLint 8.57
      output: "  1:1  error  Definition for rule 'react-hooks/exhaustive-deps' was not found  react-hooks/exhaustive-deps"
      fix: Install its plugin and list it under
    - command: npx eslint .
      source: captured, ESLint 9.39
      output: 'TypeError: Key "rules": Key "no-foo": Could not find "no-foo" in plugin "@".'
      fix: Install its plugin and list it under plugins
    - command: npx eslint .
      source: captured, ESLint 9.39
      output: A configuration object specifies rule "react/jsx-key", but could not find plugin "react".
      fix: Install its plugin and list it under plugins

- id: node/eslint-plugin-twice
  when:
    output: 'ESLint couldn''t determine the plugin "[^"]+" uniquely|Plugin "[^"]+" was conflicted between'
  cause: Two ESLint configs load different copies of one plugin.
  fixes:
    - advice: 'Set "root": true in the project''s .eslintrc, and remove the duplicate with `npm dedupe`.'
  examples:
    - command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: ESLint couldn't determine the plugin "react" uniquely.
      fix: 'Set "root": true in the project''s .eslintrc'

- id: node/eslint-needs-type-information
  when:
    output: 'You have used a rule which requires (?:type information|parserServices to be generated)'
  cause: A rule needs type information, and the parser has no project.
  fixes:
    - advice: Set parserOptions.projectService (or project) to true in the ESLint config, and use disableTypeChecked for JavaScript files.
  examples:
    - command: npx eslint .
      source: documented, @typescript-eslint/utils 8.77.0 source
      output: "Error: Error while loading rule '@typescript-eslint/await-thenable': You have used a rule which requires type information, but don't have parserOptions set to generate type information for this file."
      fix: Set parserOptions.projectService (or project) to true in

- id: node/eslint-parses-old-syntax
  when:
    output: 'Parsing error: (?:The keyword ''(?:import|const|export|let|class)'' is reserved|''import'' and ''export'' may appear only with ''sourceType: module'')'
  cause: ESLint is parsing the code as an ES5 script.
  fixes:
    - advice: "Set ecmaVersion: 'latest' and sourceType: 'module' under parserOptions (languageOptions in eslint.config.js)."
  examples:
    - command: npx eslint .
      source: captured, ESLint 8.57
      output: "  1:1  error  Parsing error: The keyword 'import' is reserved"
      fix: "Set ecmaVersion: 'latest' and sourceType: 'module' under"

- id: node/lint-pattern-matches-nothing
  when:
    output: 'No files matching the pattern (?:were found: )?"(?<pattern>[^"]+)"'
  cause: No file matches {{ pattern }}.
  fixes:
    - run: '{{ command.replace(pattern, closest_path(pattern)) }}'
  examples:
    - command: prettier --check scr
      source: documented, prettier 3.10.3 source
      output: '[error] No files matching the pattern were found: "scr".'
      files: { src/: '' }
      fix: prettier --check src

- id: node/prettier-no-parser
  when:
    output: 'No parser could be inferred for file'
  cause: Prettier does not know this file type.
  fixes:
    - run: "{{ command.append('--ignore-unknown') }}"
      if: command.name == 'prettier'
    - advice: Add --ignore-unknown to the prettier command, or install the plugin for the file type.
      otherwise: true
  examples:
    - &prettier-no-parser
      command: npx prettier --write a.toml
      source: documented, prettier 3.10.3 source
      output: '[error] No parser could be inferred for file "/home/dev/app/a.toml".'
      fix: npx prettier --write a.toml --ignore-unknown
    - { <<: *prettier-no-parser, command: npm run format, fix: 'Add --ignore-unknown to the prettier command, or install' }

- id: node/prettier-plugin-too-old
  when:
    output: 'TypeError: prettier\.resolveConfig\.sync is not a function'
  cause: This eslint-plugin-prettier is too old for Prettier 3.
  fixes:
    - run: "{{ node.add('eslint-plugin-prettier@latest', dev=true) }} && {{ command }}"
  examples:
    - command: npx eslint .
      source: captured, eslint-plugin-prettier 4
      output: 'TypeError: prettier.resolveConfig.sync is not a function'
      fix: npm install -D eslint-plugin-prettier@latest && npx eslint .

- id: node/biome-config-old
  when:
    output: 'Run the command biome migrate to migrate the configuration file'
    also: '[×✖] Found an unknown key'
  cause: biome.json was written for an older Biome.
  fixes:
    - run: '{{ node.exec }} biome migrate --write && {{ command }}'
  examples:
    - command: npx biome check
      source: captured, Biome 2.6
      output: |2
          i Run the command biome migrate to migrate the configuration file.

          × Found an unknown key `organizeImports`.
      fix: npx biome migrate --write && npx biome check

- id: node/biome-apply-renamed
  when:
    output: 'no such flag: `--apply`'
  cause: Biome 2 renamed --apply to --write.
  fixes:
    - run: "{{ command.replace('--apply', '--write') }}"
    - advice: Change --apply to --write in the script or hook that runs Biome.
      otherwise: true
  examples:
    - &biome-apply-renamed
      command: npx biome check --apply src
      source: captured, Biome 2.6
      output: 'Error: no such flag: `--apply`, did you mean `--only`?'
      fix: npx biome check --write src
    - { <<: *biome-apply-renamed, command: npm run lint, fix: Change --apply to --write in the script or }

- id: node/biome-checks-by-default
  when:
    output: '^Error: `--check` is not expected in this context'
    command: '\bbiome\b'
  cause: Biome only checks unless it is given --write.
  fixes:
    - run: "{{ command.drop('--check') }}"
  examples:
    - command: biome format --check .
      source: captured, Biome 2.6.12
      output: 'Error: `--check` is not expected in this context'
      fix: biome format .
