- id: ruby/wrong-version
  when:
    output: Your Ruby version is (?<have>\S+), but your Gemfile specified (?:[~>=]+ )?(?<version>\d+(?:\.\d+)*)
  rank: root
  cause: The Gemfile asks for Ruby {{ version }}, and this is {{ have }}.
  fixes:
    - run: '{{ switch_version(''ruby'', version) }} && bundle install{% if command.text is not matching(''^bundle(?: install)?$'') %} && {{ command }}{% endif %}'
    - advice: Install and select Ruby {{ version }} (rbenv, rvm, mise, or FROM ruby:{{ version }}), then `bundle install`; or change the Gemfile's `ruby` line.
      otherwise: true
  examples:
    - &wrong-version
      command: bundle exec rake
      source: captured, Bundler 2.3.15
      output: Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0 (Bundler::RubyVersionMismatch)
      fix: Install and select Ruby 3.3.0
    - { <<: *wrong-version, programs: [rbenv], fix: rbenv install -s 3.3.0 && rbenv local 3.3.0 && bundle install && bundle exec rake }

- id: ruby/gem-needs-other-ruby
  when:
    output:
      - '(?<gem>[\w-]+?)(?:-\d\S*)? requires [Rr]uby version (?<range>[>=<~]+ \d[\w.]*\w)'
      - Bundler found conflicting requirements for the Ruby(?:.{0,2}) version
      - '(?:depends on|requires) Ruby (?<range>[>=<~]+ \d[\w.]*\w)(?s:.*)current Ruby version is'
      - Bundler could not find compatible versions for gem "ruby.?"
  let:
    last: >-
      output | capture('Try installing it with `gem install \\S+ -v ([\\d.]+)`')
      or (dictionary('ruby/last-bundler')[range | capture('(\\d\\.\\d)')] if gem == 'bundler')
    name: output | capture('Try installing it with `gem install (\\S+) -v') or (gem if last)
  rank: root
  cause: '{{ gem or "A gem" }} does not support this version of Ruby.'
  fixes:
    - run: "{{ command.option('-v', last) }}"
      if: name and command.name == 'gem' and command.operands == ['install', name]
      advice: An older release, the last for this Ruby.
    - run: gem install {{ name }} -v {{ last }} && {{ command }}
      if: name not in command.args and 'Error installing ' ~ name ~ ':' not in output
      advice: An older release, the last for this Ruby.
    - advice: Ask for the last release that supports this Ruby, with gem install {{ name }} -v {{ last }}, or use a newer Ruby.
      if: name
      otherwise: true
    - advice: Switch to a Ruby {{ range or "that the gems support" }} (rbenv, rvm, mise, or another ruby base image), or pin {{ gem or 'them' }} to a release that supports yours.
  examples:
    - &gem-needs-other-ruby
      command: gem install bundler
      source: documented, as printed in nwops/puppet-retrospec
      output: |
        	The last version of bundler (>= 0) to support your Ruby & RubyGems was 2.4.22. Try installing it with `gem install bundler -v 2.4.22`
        	bundler requires Ruby version >= 3.0.0. The current ruby version is 2.7.0.0.
      fix: gem install bundler -v 2.4.22
    - { <<: *gem-needs-other-ruby, command: gem install rails, fix: gem install bundler -v 2.4.22 && gem install rails }
    - command: gem install bundler
      source: documented, as printed in emcniece/docker-boarding
      output: "\tbundler requires Ruby version >= 2.3.0."
      fix: gem install bundler -v 1.17.3
    - command: bundle install
      source: documented, as printed in continental/megamerge
      output: 'Bundler found conflicting requirements for the Ruby  version:'
      fix: Switch to a Ruby that the gems
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: |
        Because rails >= 8.0.0 depends on Ruby >= 3.2.0
        So, because current Ruby version is = 3.1.2,
      fix: Switch to a Ruby >= 3.2.0 (rbenv, rvm, mise, or another
    - command: bundle install
      exit: 6
      source: documented, as printed in STAR-RG/shipwright
      output: 'Bundler could not find compatible versions for gem "ruby":'
      fix: Switch to a Ruby that the gems support
    - command: ./setup.sh
      source: documented, as printed in STAR-RG/shipwright
      output: |
        ERROR:  Error installing bundler:
          bundler requires Ruby version >= 2.3.0.
      fix: Ask for the last release that supports this

- id: ruby/rubygems-too-old
  when:
    output: requires [Rr]uby[Gg]ems version [>=]+ \d
  cause: The gem needs a newer RubyGems.
  fixes:
    - run: gem update --system && {{ command }}
      risk: system
  examples:
    - command: gem install ffi
      source: documented, Ruby 4.0.6 source
      output: ffi requires RubyGems version >= 3.3.22. The current RubyGems version is 3.1.6. Try 'gem update --system' to update RubyGems itself.
      fix: gem update --system && gem install ffi

- id: ruby/rbenv-version-missing
  when:
    output: 'rbenv: version [`''](?:ruby-)?(?<version>[\w.-]+)'' (?:is )?not installed'
  rank: root
  cause: rbenv does not have Ruby {{ version }}.
  fixes:
    - run: rbenv install {{ version }} && {{ command }}
  examples:
    - command: ruby -v
      source: captured, rbenv 1.1.2
      output: 'rbenv: version `3.3.0'' is not installed (set by /home/dev/app/.ruby-version)'
      fix: rbenv install 3.3.0 && ruby -v

- id: ruby/rbenv-command-elsewhere
  when:
    output: 'rbenv: (?<name>[\w-]+): command not found'
  let:
    gem: '(lookup(''tools'', name) or [none]) | last or name'
  rank: root
  cause: '{{ name }} is not installed for the Ruby that rbenv has selected.'
  fixes:
    - run: rbenv local {{ output | capture('Ruby versions:\\s+(\\S+)') }} && {{ command }}
      if: name in ['ruby', 'gem', 'irb'] and not exists('.ruby-version')
    - run: '{{ command.env(''RBENV_VERSION'', output | capture(''Ruby versions:\\s+(\\S+)'')) }}'
      if: name in ['ruby', 'gem', 'irb']
      otherwise: true
    - run: gem install {{ package('gem', gem) }} && {{ command }}
      if: name not in ['ruby', 'gem', 'irb']
  examples:
    - command: pod install
      source: captured, rbenv 1.1.2
      output: |
        rbenv: pod: command not found
        The `pod' command exists in these Ruby versions:
          3.2.2
      fix: gem install cocoapods && pod install
    - &rbenv-command-elsewhere
      command: ruby -v
      source: documented, rbenv 1.1.2 source
      output: |
        rbenv: ruby: command not found
        The `ruby' command exists in these Ruby versions:
          3.2.2
      programs: [rbenv]
      fix: rbenv local 3.2.2 && ruby -v
    - { <<: *rbenv-command-elsewhere, files: { .ruby-version: '' }, fix: RBENV_VERSION=3.2.2 ruby -v }

- id: ruby/ruby-build-missing
  when:
    output: 'rbenv: no such command [`'']install'''
  cause: rbenv needs the ruby-build plugin to install Rubies.
  fixes:
    - run: git clone https://github.com/rbenv/ruby-build.git "$(rbenv root)/plugins/ruby-build" && {{ command }}
      risk: system
  examples:
    - command: rbenv install 3.3.0
      source: captured, rbenv 1.1.2
      output: 'rbenv: no such command `install'''
      fix: git clone https://github.com/rbenv/ruby-build.git "$(rbenv root)/plugins/ruby-build" && rbenv install 3.3.0

- id: ruby/ruby-build-outdated
  when:
    output: 'ruby-build: definition not found: (?<version>\S+)'
  cause: This ruby-build does not know Ruby {{ version }}.
  fixes:
    - run: brew upgrade ruby-build && {{ command }}
      if: machine.macos or output is matching('brew ')
    - run: git -C "$(rbenv root)/plugins/ruby-build" pull && {{ command }}
      otherwise: true
      risk: system
  examples:
    - &ruby-build-outdated
      command: rbenv install 3.4.1
      source: documented, ruby-build 20220426 source
      output: 'ruby-build: definition not found: 3.4.1'
      fix: git -C "$(rbenv root)/plugins/ruby-build" pull && rbenv install 3.4.1
    - { <<: *ruby-build-outdated, machine: [macos], fix: brew upgrade ruby-build && rbenv install 3.4.1 }

- id: ruby/rbenv-not-initialised
  when:
    output: 'rbenv: (?:shell integration not enabled|no such command [`'']shell'')'
  cause: rbenv is not set up in this shell.
  fixes:
    - run: eval "$(rbenv init - {{ shell }})" && {{ command }}
      if: shell != 'fish'
      advice: Put the same line in your shell's start-up file.
    - run: rbenv init - fish | source && {{ command }}
      otherwise: true
  examples:
    - &rbenv-not-initialised
      command: rbenv shell 3.3.0
      source: captured, rbenv 1.1.2
      output: 'rbenv: shell integration not enabled. Run `rbenv init'' for instructions.'
      fix: eval "$(rbenv init - bash)" && rbenv shell 3.3.0
    - { <<: *rbenv-not-initialised, machine: [fish], fix: rbenv init - fish | source && rbenv shell 3.3.0 }

- id: ruby/build-needs-libraries
  when:
    output:
      - The Ruby (?:openssl|readline|zlib|psych|fiddle|yaml) extension was not compiled
      - Ruby install aborted due to missing extensions
  rank: root
  cause: Ruby was built without libraries that it needs.
  fixes:
    - run: '{{ install(apt=''libssl-dev libyaml-dev libreadline-dev zlib1g-dev libffi-dev'', dnf=''openssl-devel libyaml-devel readline-devel zlib-devel libffi-devel'', brew=''openssl@3 libyaml readline'', apk=''openssl-dev yaml-dev readline-dev zlib-dev libffi-dev'', pacman=''openssl libyaml readline zlib libffi'') }} && {{ command }}'
      advice: Ruby before 3.1 needs OpenSSL 1.1.
  examples:
    - command: rbenv install 3.3.0
      source: documented, ruby-build 20220426 source
      output: 'ERROR: Ruby install aborted due to missing extensions'
      fix: sudo apt install libssl-dev libyaml-dev libreadline-dev zlib1g-dev libffi-dev && rbenv install 3.3.0
    - command: rbenv install 3.3.0
      source: documented, ruby-build 20220426 source
      output: The Ruby openssl extension was not compiled.
      fix: sudo apt install libssl-dev libyaml-dev libreadline-dev zlib1g-dev libffi-dev && rbenv install 3.3.0

- id: ruby/built-without-openssl
  when:
    output:
      - OpenSSL is not available\. Install OpenSSL and rebuild Ruby|Unable to require openssl, install OpenSSL and rebuild [Rr]uby
      - cannot load such file -- (?:openssl|zlib)(?:\.so)?(?:$| )|Could not load OpenSSL\.\s+You must recompile Ruby
  rank: root
  beats: [ruby/library-not-installed]
  cause: This Ruby was built without OpenSSL, zlib or libyaml.
  fixes:
    - advice: Install their headers (libssl-dev, zlib1g-dev, libyaml-dev), then rebuild Ruby with `rbenv install -f VERSION` or `rvm reinstall VERSION`.
  examples:
    - command: gem install rails
      source: documented, Ruby 4.0.6 source
      output: '    OpenSSL is not available. Install OpenSSL and rebuild Ruby (preferred) or use non-HTTPS sources'
      fix: rebuild Ruby
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        Could not load OpenSSL.
        You must recompile Ruby with OpenSSL support or change the sources in your Gemfile from 'https' to 'http'.
      fix: Install their headers (libssl-dev, zlib1g-dev, libyaml-dev), then rebuild

- id: ruby/rvm-not-a-function
  when:
    output: RVM is not a function, selecting rubies with
  cause: rvm is not loaded into this shell.
  fixes:
    - run: source ~/.rvm/scripts/rvm && {{ command }}
      advice: Put the same line in your shell's start-up file.
  examples:
    - command: rvm use 3.3.0
      source: documented, rvm/rvm scripts/functions/utility
      output: RVM is not a function, selecting rubies with 'rvm use ...' will not work.
      fix: source ~/.rvm/scripts/rvm && rvm use 3.3.0

- id: ruby/rvm-version-missing
  when:
    output: 'To install do: ''rvm install "?(?<version>[\w.-]+)'
  cause: rvm does not have {{ version }}.
  fixes:
    - run: rvm install {{ version }} && {{ command }}
  examples:
    - command: rvm use 3.3.0
      source: documented, rvm/rvm scripts/functions/selector
      output: 'To install do: ''rvm install "ruby-3.3.0"'''
      programs: [rvm]
      fix: rvm install ruby-3.3.0 && rvm use 3.3.0

- id: ruby/rvm-make-failed
  when:
    output: Error running '__rvm_make
    program: [rvm]
  rank: general
  cause: Ruby did not compile, most often because it found the wrong OpenSSL.
  fixes:
    - run: '{{ command }} --with-openssl-dir="$(brew --prefix openssl@3)"'
      if: machine.macos and command.text is not matching('[ -](?:2\\.|3\\.0)|openssl')
    - advice: 'Read the make.log named above. Ruby before 3.1 needs OpenSSL 1.1: pass its folder with --with-openssl-dir.'
  examples:
    - &rvm-make-failed
      command: rvm install 2.7.8
      source: documented, rvm/rvm scripts/functions/utility_logging
      output: Error running '__rvm_make -j8',
      fix: --with-openssl-dir
    - <<: *rvm-make-failed
      command: rvm install 3.3.0
      machine: [macos]
      fix: rvm install 3.3.0 --with-openssl-dir="$(brew --prefix openssl@3)"

- id: ruby/library-left-default-gems
  when:
    output: cannot load such file -- (?<name>webrick|csv|base64|bigdecimal|mutex_m|drb|observer|abbrev|getoptlong|nkf|kconv|syslog|ostruct|logger|benchmark|fiddle|pstore|matrix|prime|racc|rexml|net/(?:smtp|pop|imap|ftp))(?:/\w+)?(?:$|\s)
  let:
    gem: '''nkf'' if name == ''kconv'' else name | replace(''/'', ''-'')'
  rank: root
  beats: [ruby/library-not-installed]
  cause: Newer Rubies no longer load {{ gem }} unless it is asked for.
  fixes:
    - run: bundle add {{ gem }} && {{ command }}
      if: find_up('Gemfile') or command.text is matching('bundle|rails') or output is matching('bundler|bundled_gems')
    - run: gem install {{ gem }} && {{ command }}
      otherwise: true
  examples:
    - &library-left-default-gems
      command: bundle exec jekyll serve
      source: captured, Ruby 3.1.2
      output: "s.rb:1:in `require': cannot load such file -- webrick (LoadError)"
      fix: bundle add webrick && bundle exec jekyll serve
    - { <<: *library-left-default-gems, command: ruby s.rb, fix: gem install webrick && ruby s.rb }

- id: ruby/method-removed
  when:
    output:
      - undefined method [`'](?<name>exists\?)' for (?:class )?(?:File|Dir)\b
      - undefined method [`'](?<name>(?:un)?escape|encode|decode)' for (?:module )?URI\b
      - undefined method [`'](?<name>new)' for (?:class )?BigDecimal
      - undefined method [`'](?<name>tainted\?|untaint|taint)' for
      - uninitialized constant (?:\S+::)?(?<name>Fixnum|Bignum)\b
  let:
    gem: output | capture('/gems/([a-z][\\w-]*?)-\\d[^/]*/[^\\n]*(?:undefined method|uninitialized constant)')
  cause: Newer Rubies have removed {{ name }}.
  fixes:
    - run: bundle update {{ gem }} && {{ command }}
    - advice: >-
        {{ 'Remove the call' if 'taint' in name else 'Use ' ~ (dictionary('ruby/removed')[name] or 'URI::DEFAULT_PARSER.escape or CGI.escape') }}, update the gem that calls it, or go back to the project's own Ruby version.
  examples:
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: 'app.rb:1:in `<main>'': undefined method `escape'' for URI:Module (NoMethodError)'
      fix: URI::DEFAULT_PARSER.escape
    - command: ruby app.rb
      source: captured, Ruby 4.0.6
      output: "-e:1:in '<main>': undefined method 'exists?' for class File (NoMethodError)"
      fix: Use exist?, update the gem that calls
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: "-e:1:in `<main>': undefined method `new' for BigDecimal:Class (NoMethodError)"
      fix: Use BigDecimal(…), update the gem that calls
    - command: ruby app.rb
      source: captured, Ruby 4.0.6
      output: "-e:1:in '<main>': uninitialized constant Fixnum (NameError)"
      fix: Use Integer, update the gem that calls
    - command: ruby app.rb
      source: captured, Ruby 4.0.6
      output: "-e:1:in '<main>': undefined method 'tainted?' for an instance of String (NoMethodError)"
      fix: Remove the call, update the gem that calls
    - command: bundle exec jekyll build
      source: documented, Ruby 4.0.6 source
      output: "/home/dev/.gem/gems/liquid-4.0.3/lib/liquid/variable.rb:124:in 'taint_check': undefined method 'tainted?' for an instance of String (NoMethodError)"
      fix: bundle update liquid && bundle exec jekyll build

- id: ruby/yaml-aliases
  when:
    output: Psych::(?:BadAlias|AliasesNotEnabled)
  cause: Since Ruby 3.1, YAML.load refuses aliases unless asked.
  fixes:
    - advice: 'Pass `aliases: true` to YAML.load. If a gem makes the call, update it, or put `gem "psych", "< 4"` in the Gemfile.'
  examples:
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: 'to_ruby.rb:430:in `visit_Psych_Nodes_Alias'': Unknown alias: x (Psych::BadAlias)'
      fix: 'aliases: true'

- id: ruby/yaml-class-refused
  when:
    output: 'Tried to load unspecified class: (?<class>[\w:]+\w)'
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|Failed asserting that|Failure/Error: expect|Assert\.\w+\(\) Failure)'
  cause: Safe YAML loading does not permit {{ class }}.
  fixes:
    - advice: 'Pass `permitted_classes: [{{ class }}]` to YAML.load; for a Rails column, add it to config.active_record.yaml_column_permitted_classes.'
  examples:
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: 'class_loader.rb:99:in `find'': Tried to load unspecified class: Date (Psych::DisallowedClass)'
      fix: 'permitted_classes: [Date]'
  near_misses:
    - command: bundle exec rspec
      output: 'Failure/Error: expect(log).to include("Tried to load unspecified class: Date")'
