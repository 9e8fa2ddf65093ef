- id: node/tailwind-postcss-moved
  when:
    output: 'trying to use `tailwindcss` directly as a PostCSS plugin'
  cause: Tailwind 4 moved its PostCSS plugin to @tailwindcss/postcss.
  fixes:
    - advice: Run `npm install -D @tailwindcss/postcss` and use '@tailwindcss/postcss' in place of tailwindcss in postcss.config.
    - run: "{{ node.add('tailwindcss@3', dev=true) }} && {{ command }}"
  examples:
    - command: npm run dev
      source: documented, tailwindcss 4.3.5 source
      output: "[postcss] It looks like you're trying to use `tailwindcss` directly as a PostCSS plugin. The PostCSS plugin has moved to a separate package"
      fix: Run `npm install -D @tailwindcss/postcss` and use
      later_fixes: [npm install -D tailwindcss@3 && npm run dev]

- id: node/tailwind-utility-unknown
  when:
    output:
      - 'Cannot apply unknown utility class:? `?(?<name>[^`\s]+)'
      - 'The `(?<name>[^`]+)` class does not exist\. If `[^`]+` is a custom class'
  cause: Tailwind does not know the class {{ name }} in this stylesheet.
  fixes:
    - advice: Define it in your theme. In Tailwind 4, use @import "tailwindcss", and put @reference to the main stylesheet in CSS modules and style blocks.
  examples:
    - command: npm run build
      source: documented, tailwindcss 4.3.5 source
      output: 'Error: Cannot apply unknown utility class `border-border`'
      fix: Define it in your theme. In Tailwind
    - command: npm run build
      source: documented, tailwindcss 3.4.19 source
      output: The `border-border` class does not exist. If `border-border` is a custom class, make sure it is defined within a `@layer` directive.
      fix: Define it in your theme. In Tailwind 4

- id: node/postcss-too-old
  when:
    output: 'PostCSS plugin (?<plugin>[\w@/-]+) requires PostCSS 8|Error: true is not a PostCSS plugin'
  cause: A plugin needs PostCSS 8, and the build has PostCSS 7.
  fixes:
    - run: "{{ node.add('postcss@8', dev=true) }} && {{ command }}"
    - advice: If the build tool brings its own PostCSS 7, upgrade it, or use the plugin's older major (autoprefixer@9).
  examples:
    - command: npm run build
      source: captured, PostCSS 7.0
      output: 'Error: PostCSS plugin autoprefixer requires PostCSS 8.'
      fix: npm install -D postcss@8 && npm run build
      later_fixes: [If the build tool brings its own PostCSS]

- id: node/sass-import-missing
  when:
    output: 'Can''t find stylesheet to import|File to import not found or unreadable'
  cause: Sass cannot find an imported stylesheet.
  fixes:
    - advice: Check the path. For a package, install it, drop any leading ~, and add node_modules to loadPaths (--load-path=node_modules).
  examples:
    - command: npx sass a.scss
      source: documented, sass 2.3.0 source
      output: "Error: Can't find stylesheet to import."
      fix: Check the path. For a package, install

- id: node/postcss-config-malformed
  when:
    output: 'Your custom PostCSS configuration must export a `plugins` key|A PostCSS Plugin was passed as a function using require\(\), but it must be provided as a string'
  cause: postcss.config has a form that Next.js does not accept.
  fixes:
    - advice: "Export { plugins: { 'plugin-name': {} } }, with export default in a .mjs file and module.exports in a .js file."
  examples:
    - command: npm run build
      source: documented, Next.js 14.2.35 source
      output: 'Error: Your custom PostCSS configuration must export a `plugins` key.'
      fix: "Export { plugins: { 'plugin-name': {} }"

- id: node/tailwind-3-imports
  when:
    output: 'Missing "\./(?:base|components)" specifier in "tailwindcss" package|Package path \./(?:base|components) is not exported from package \S*tailwindcss'
  beats: [node/subpath-not-exported, node/package-path-gone, node/package-missing]
  cause: Tailwind 4 has no base or components stylesheet.
  fixes:
    - advice: Replace the three @tailwind or @import lines with @import "tailwindcss", or install tailwindcss@3.
  examples:
    - command: npm run dev
      source: captured, Vite 6.4
      output: '[vite:css] [postcss] Missing "./base" specifier in "tailwindcss" package'
      fix: Replace the three @tailwind or @import lines
