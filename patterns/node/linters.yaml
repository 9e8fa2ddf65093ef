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
    - command: eslint .
      source: captured, ESLint 9.39
      output: ESLint couldn't find an eslint.config.(js|mjs|cjs) file.
      files: { .eslintrc.json: '{}' }
      fix: ESLINT_USE_FLAT_CONFIG=false eslint .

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
    - command: npx eslint .
      source: documented, eslint 8.57.1 source
      output: ESLint couldn't find the config "airbnb-base" to extend from. Please check that the name of the config is correct.
      fix: npm install -D eslint-config-airbnb-base && npx eslint .

- id: node/eslint-flag-removed
  when:
    output: 'Invalid option ''--(?<option>[\w-]+)''.*\s+You''re using eslint\.config\.js, some command line flags are no longer available'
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

- id: node/eslint-file-outside-tsconfig
  when:
    output: 'was not found by the project service|However, (?:that TSConfig does not|none of those TSConfigs) include this file|"parserOptions\.project" has been (?:set|provided) for @typescript-eslint/parser'
  cause: ESLint is linting a file that tsconfig.json does not include.
  fixes:
    - advice: Add the file to "include" in tsconfig.json, or to ESLint's ignores.
  examples:
    - command: npx eslint .
      source: documented, @typescript-eslint/typescript-estree 8.77.0 source
      output: '  0:0  error  Parsing error: /home/dev/app/vite.config.ts was not found by the project service. Consider either including it in the tsconfig.json or including it in allowDefaultProject'
      fix: Add the file to "include" in tsconfig.json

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
    - advice: Check the path and quote globs; ESLint 8 needs --ext .ts,.tsx for TypeScript. --no-error-on-unmatched-pattern allows an empty match.
      otherwise: true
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
  examples:
    - command: npx prettier --write a.toml
      source: documented, prettier 3.10.3 source
      output: '[error] No parser could be inferred for file "/home/dev/app/a.toml".'
      fix: npx prettier --write a.toml --ignore-unknown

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

- id: node/husky-command-missing
  when:
    output: '\.husky/[\w-]+: (?:line )?\d+: (?<tool>[\w-]+): (?:command )?not found'
  cause: The git hook cannot find {{ tool }}.
  fixes:
    - advice: 'Hooks do not load your shell profile: load nvm or set PATH in ~/.config/husky/init.sh.'
      if: tool in ['npx', 'npm', 'node', 'yarn', 'pnpm', 'bun']
    - run: '{{ node.sync }} && {{ command }}'
      if: not node.has_bin(tool)
      otherwise: true
    - advice: Call it as `npx {{ tool }}` in the hook.
      otherwise: true
  examples:
    - command: git commit -m x
      source: captured, bash 5.2
      output: '.husky/pre-commit: line 4: npx: command not found'
      fix: Hooks do not load your shell profile

- id: node/husky-outside-repository
  when:
    output: '(?:husky - )?\.git can''t be found'
  cause: husky is not running at the root of a git repository.
  fixes:
    - run: git init && {{ command }}
      if: not git.root and cwd != home and command.name != 'docker'
    - advice: 'In a subfolder, use "prepare": "cd .. && husky sub/.husky"; in CI or Docker, set HUSKY=0.'
  examples:
    - command: npm install
      source: documented, husky 8.0.3 source
      output: husky - .git can't be found (see https://typicode.github.io/husky/#/?id=custom-directory)
      fix: git init && npm install

- id: node/lint-staged-no-config
  when:
    output: 'No valid configuration found\.'
    also: 'lint-staged|husky|✖'
  cause: lint-staged has no configuration.
  fixes:
    - advice: 'Add a "lint-staged" section to package.json, such as { "*.js": "eslint --fix" }.'
  examples:
    - command: npx lint-staged
      source: captured, lint-staged 15.5
      output: '✖ No valid configuration found.'
      fix: Add a "lint-staged" section to package.json, such
