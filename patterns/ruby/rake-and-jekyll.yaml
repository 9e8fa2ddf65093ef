- id: ruby/no-rakefile
  when:
    output: No Rakefile found \(looking for
  let:
    below: find_down('Rakefile') | reject('eq', 'Rakefile') | map('dirname') | list
    folder: outermost(below)
  cause: There is no Rakefile in this folder or above it.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
    - advice: "Several projects are below this folder: cd to the one you mean ({{ below[:4] | join(', ') }})."
      if: below and not folder
  examples:
    - &no-rakefile
      command: rake
      source: captured, rake 13.0
      output: 'No Rakefile found (looking for: rakefile, Rakefile, rakefile.rb, Rakefile.rb)'
      files: { web/Rakefile: '' }
      fix: cd web && rake
    - { <<: *no-rakefile, files: { api/Rakefile: '', web/Rakefile: '' }, fix: 'Several projects are below this folder: cd' }
  near_misses:
    - command: rake
      output: 'No Rakefile found (looking for: rakefile, Rakefile, rakefile.rb, Rakefile.rb)'

- id: ruby/task-unknown
  when:
    output:
      - Don't know how to build task '(?<task>[^']+)'
      - Unrecognized command "(?<task>[^"]+)" \(Rails::Command
  let:
    near: output | capture('Did you mean\\?\\s+(\\S+)')
  cause: There is no task {{ task }}.
  fixes:
    - run: '{{ command.replace(task, near) }}'
      if: near is not matching('(?i)publish|deploy|release|prod|(?:^|[:_-])(?:drop|reset|purge|destroy|delete|remove|wipe|nuke|clean|clear|clobber|truncate|rollback|revert|undo|down|seed|push|load|setup|redo|replant)')
    - advice: 'The nearest task is {{ near }}, which may change or remove data: type it yourself if you mean it.'
      otherwise: true
    - run: '{{ ''bin/rails'' if command.name == ''rails'' else ''rake'' }} --tasks'
      otherwise: true
  examples:
    - &task-unknown
      command: rake biuld
      source: captured, rake 13.0
      output: |
        Don't know how to build task 'biuld' (See the list of available tasks with `rake --tasks`)
        Did you mean?  build
      fix: rake build
    - command: bin/rails db:dorp
      source: documented, rails/rails#47211
      output: |
        Unrecognized command "db:dorp" (Rails::Command::UnrecognizedCommandError)
        Did you mean?  db:drop
      fix: The nearest task is db:drop, which may
    - <<: *task-unknown
      output: Don't know how to build task 'biuld' (See the list of available tasks with `rake --tasks`)
      fix: rake --tasks

- id: ruby/jekyll-plugin-missing
  when:
    output:
      - Yikes! It looks like you don't have (?<gem>[\w-]+) or one of its dependencies installed
      - The (?<gem>[\w-]+) theme could not be found
  beats: [ruby/library-not-installed]
  cause: The site uses {{ gem }}, which is not in its bundle.
  fixes:
    - run: bundle add {{ package('gem', gem) }} && {{ command if command.text is matching('bundle ') else command.prefix('bundle', 'exec') }}
      if: not project.declares(gem)
    - run: bundle install && {{ command if command.text is matching('bundle ') else command.prefix('bundle', 'exec') }}
      otherwise: true
  examples:
    - command: bundle exec jekyll serve
      source: documented, jekyll 4.3.1 source
      output: '  Dependency Error: Yikes! It looks like you don''t have jekyll-feed or one of its dependencies installed.'
      fix: bundle add jekyll-feed && bundle exec jekyll serve
    - command: jekyll build
      source: documented, jekyll 4.3.1 source
      output: The minima theme could not be found.
      files: { Gemfile: "gem \"minima\"\n" }
      fix: bundle install && bundle exec jekyll build

- id: ruby/jekyll-unknown-tag
  when:
    output: Liquid syntax error[^\n]*Unknown tag '(?<tag>\w+)'
  let:
    gem: dictionary('ruby/jekyll-plugins')[tag]
  cause: No plugin provides the Liquid tag {{ tag }}.
  fixes:
    - advice: Add {{ gem }} to the Gemfile and to `plugins:` in _config.yml, then run `bundle install`.
    - advice: Add its plugin to the Gemfile and _config.yml. If it is sample code, wrap it in raw and endraw tags.
      otherwise: true
  examples:
    - &jekyll-unknown-tag
      command: jekyll build
      source: captured, Liquid 5.4
      output: "Liquid syntax error (line 1): Unknown tag 'seo' (Liquid::SyntaxError)"
      fix: jekyll-seo-tag
    - <<: *jekyll-unknown-tag
      source: documented, Liquid 5.4 source
      output: "Liquid syntax error (line 1): Unknown tag 'tabs' (Liquid::SyntaxError)"
      fix: Add its plugin to the Gemfile and _config.yml

- id: ruby/rspec-constant-missing
  when:
    output: uninitialized constant (?<name>Rails|FactoryBot|ApplicationRecord)\b
    also:
      - An error occurred while loading \S+_spec\.rb
  cause: The spec runs without Rails loaded.
  fixes:
    - advice: Put `require "rails_helper"` at the top of the spec, or `--require rails_helper` in .rspec.
  examples:
    - command: rspec
      source: captured, RSpec 3.12
      output: |
        An error occurred while loading ./spec/user_spec.rb.
          uninitialized constant Rails
      fix: rails_helper
