- id: ruby/gem-folder-not-writable
  when:
    output:
      - You don't have write permissions (?:for|into) the (?<folder>\S+) directory
      - While executing gem \.\.\. \(Errno::E(?:ACCES|PERM)\)
  rank: root
  cause: You may not write to the folder where this Ruby keeps its gems.
  fixes:
    - run: '{{ command.append(''-n'', ''/usr/local/bin'') }}'
      if: command.text is matching('^sudo ') and output is matching('/usr/bin\\b')
    - run: '{{ take_ownership(output | capture(''(/(?:home|Users)/[^/]+/\\.(?:rbenv|rvm|gem|asdf))/'')) }} && {{ command }}'
      otherwise: true
    - run: '{{ command.append(''--user-install'') }}'
      otherwise: true
      if: command.name == 'gem' and command.subcommand in ['install', 'update'] and not command.has('--system')
      advice: Put the bin folder under `gem env user_gemhome` on PATH.
    - advice: Use a Ruby of your own, from rbenv, mise or Homebrew, or export GEM_HOME="$HOME/.gem". If the folder should be yours, chown it.
      otherwise: true
  examples:
    - command: gem install rails
      source: documented, Ruby 4.0.6 source
      output: |
        ERROR:  While executing gem ... (Gem::FilePermissionError)
            You don't have write permissions for the /var/lib/gems/3.1.0 directory.
      fix: gem install rails --user-install

- id: ruby/gem-name-unknown
  when:
    output: Could not find a valid gem '(?<gem>[^']+)' \([^)]*\) in any repository
  let:
    near: 'output | capture(''Possible alternatives: ([\\w-]+)'')'
  cause: No published gem matches {{ gem }} at that version.
  fixes:
    - run: '{{ command.replace(gem, near) }}'
      if: near != gem
    - run: gem search --all --exact {{ gem }}
      otherwise: true
  examples:
    - command: gem install nokogirl
      source: documented, Ruby 4.0.6 source
      output: |
        ERROR:  Could not find a valid gem 'nokogirl' (>= 0) in any repository
        ERROR:  Possible alternatives: nokogiri
      fix: gem install nokogiri

- id: ruby/gem-doc-option
  when:
    output: 'invalid option: --no-(?:ri|rdoc)\b'
  cause: RubyGems 3 replaced --no-ri and --no-rdoc with --no-document.
  fixes:
    - run: '{{ command.drop(''--no-ri'', ''--no-rdoc'').append(''--no-document'') }}'
    - advice: Write --no-document in their place, in the script or in ~/.gemrc.
      otherwise: true
  examples:
    - command: gem install --no-ri rake
      source: captured, Ruby 3.1.2
      output: '    invalid option: --no-ri'
      fix: gem install rake --no-document

- id: ruby/gem-executable-missing
  when:
    output:
      - can't find gem (?<gem>[\w-]+) \([^)]*\) with executable
      - Could not find '(?<gem>[\w-]+)' \((?<range>[^)]*)\) (?:among \d+ total gem|- did find)
    if: gem != 'bundler'
  cause: The gem {{ gem }} is not installed for this Ruby.
  fixes:
    - run: bundle install && {{ command.prefix('bundle', 'exec') }}
      if: find_up('Gemfile') and command.text is not matching('bundle ')
    - run: gem install {{ package('gem', gem) }}{% if range %} -v {{ range }}{% endif %} && {{ command }}
  examples:
    - command: pod install
      source: captured, Ruby 3.1.2
      output: can't find gem cocoapods (>= 0.a) with executable pod (Gem::GemNotFoundException)
      fix: gem install cocoapods && pod install

- id: ruby/library-not-installed
  when:
    output: cannot load such file -- (?<name>[a-z][\w/.-]*)
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|Failed asserting that|Failure/Error: expect|Assert\.\w+\(\) Failure)'
  let:
    gem: dictionary('ruby/library-gems')[name | split('/') | first] or (name | split('/') | first)
    local: find_down((name | sub('\\.rb$', '')) ~ '.rb') | first
    helper: name is matching('(?:^|[/_])helper$|\\.rb$')
  rank: general
  cause: Ruby cannot find {{ name }}.
  fixes:
    - run: '{{ command.insert(''-I'', local[:-((name | sub(''\\.rb$'', '''')) | length) - 3] or ''.'') }}'
      if: local and command.name == 'ruby'
    - advice: Load a file of your own with require_relative, or put its folder on the load path (-Itest, -Ilib). For RSpec, `rails g rspec:install` makes the helpers.
      if: local or helper
      otherwise: true
    - run: bundle install && {{ command if command.text is matching('bundle ') else command.prefix('bundle', 'exec') }}
      if: project.declares(gem)
      otherwise: true
    - run: bundle add {{ package('gem', gem) }} && {{ command }}
      if: command.text is matching('bundle exec|rails')
      otherwise: true
    - run: gem install {{ package('gem', gem) }} && {{ command }}
      otherwise: true
  examples:
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: 'kernel_require.rb:85:in `require'': cannot load such file -- nokogiri (LoadError)'
      fix: gem install nokogiri && ruby app.rb

- id: ruby/script-not-found
  when:
    output: 'ruby[\d.]*: No such file or directory -- (?<file>\S+) \(LoadError\)'
  let:
    near: closest_path(file) or (find_down(file | basename) | first)
  cause: There is no file {{ file }} here.
  fixes:
    - run: '{{ command.replace(file, near) }}'
    - advice: Change to the folder that holds {{ file }}, or give its path.
      otherwise: true
  examples:
    - command: ruby app.rb
      source: captured, Ruby 3.1.2
      output: 'ruby: No such file or directory -- app.rb (LoadError)'
      files: { lib/app.rb: "" }
      fix: ruby lib/app.rb

- id: ruby/headers-missing
  when:
    output: mkmf\.rb can't find header files for ruby|cannot load such file -- mkmf
  rank: root
  cause: Ruby's C headers are not installed.
  fixes:
    - run: xcode-select --install
      if: output is matching('Ruby\\.framework')
      risk: system
    - run: '{{ install(''ruby-dev'') }} && {{ command }}'
      otherwise: true
  examples:
    - command: gem install bcrypt
      source: documented, Ruby 4.0.6 source
      output: mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h
      fix: sudo apt install ruby-dev && gem install bcrypt

- id: ruby/extension-needs-library
  when:
    output:
      - '(?<sign>Can''t find the ''libpq-fe\.h|Can''t find the PostgreSQL client library|Unable to find PostgreSQL client library)'
      - '(?<sign>mysql client is missing|mysql\.h is missing|checking for -lmysqlclient\.\.\. no)'
      - '(?<sign>sqlite3\.h is missing|sqlite3 is missing|checking for sqlite3\.h\.\.\. no)'
      - '(?<sign>yaml\.h not found|checking for yaml\.h\.\.\. no)'
      - '(?<sign>Can''t install RMagick|Can''t find Magick-config|Can''t find MagickWand\.h)'
      - '(?<sign>zlib is missing|libxml2 is missing|libxslt is missing|Can''t find libcurl or curl/curl\.h|icu required|freetds is missing)'
  let:
    key: '''libpq-dev'' if sign is matching(''libpq|Postgre'') else ''default-libmysqlclient-dev'' if ''mysql'' in sign else ''libsqlite3-dev'' if ''sqlite'' in sign else ''libyaml-dev'' if ''yaml'' in sign else ''libmagickwand-dev'' if ''Magick'' in sign else ''zlib1g-dev'' if ''zlib'' in sign else ''libxml2-dev'' if ''xml'' in sign else ''libxslt1-dev'' if ''xslt'' in sign else ''libcurl4-openssl-dev'' if ''curl'' in sign else ''libicu-dev'' if ''icu'' in sign else ''freetds-dev'''
  rank: root
  cause: The gem builds against a C library whose headers are not installed.
  fixes:
    - run: brew install libpq && export PATH="$(brew --prefix libpq)/bin:$PATH" && {{ command }}
      if: machine.macos and key == 'libpq-dev'
    - run: '{{ install(key) }} && {{ command }}'
      otherwise: true
    - advice: Install the library's development package ({{ key }} on Debian), then try again.
      otherwise: true
  examples:
    - command: bundle install
      source: documented, pg source
      output: Can't find the 'libpq-fe.h header
      fix: sudo apt install libpq-dev && bundle install

- id: ruby/mysql2-link-paths
  when:
    output: 'ld: library (?:not found for -l|'')(?<name>ssl|zstd|crypto)\b'
    also:
      - mysql2
  rank: root
  cause: The linker cannot see Homebrew's {{ name }} while building mysql2.
  fixes:
    - run: LIBRARY_PATH="$(brew --prefix zstd)/lib:$(brew --prefix openssl)/lib{% if env('LIBRARY_PATH') %}:$LIBRARY_PATH{% endif %}" {{ command }}
  examples:
    - command: bundle install
      source: documented, mysql2 build output quoted in public repositories
      output: |
        linking shared-object mysql2/mysql2.bundle
        ld: library not found for -lzstd
      fix: LIBRARY_PATH="$(brew --prefix zstd)/lib:$(brew --prefix openssl)/lib" bundle install

- id: ruby/extension-build-failed
  when:
    output: An error occurred while installing (?<gem>[\w-]+) \([^)]+\), and Bundler cannot\s+continue
    also:
      - Failed to build gem native extension
  let:
    key: dictionary('ruby/gem-build-packages')[gem]
  rank: fallback
  cause: The C code of {{ gem }} did not build.
  fixes:
    - run: '{{ install(key) }} && {{ command }}'
    - run: bundle update {{ gem }} --conservative
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: |
        Gem::Ext::BuildError: ERROR: Failed to build gem native extension.
        An error occurred while installing nio4r (2.5.2), and Bundler cannot continue.
      fix: bundle update nio4r --conservative

- id: ruby/extension-stale
  when:
    output:
      - '(?:incompatible library version|linked to incompatible \S+) - \S*/gems/(?<gem>[a-z][\w-]*?)-\d'
      - '(?:cannot open shared object file|Library not loaded|incompatible architecture|Symbol not found|symbol not found)(?s:.{0,900}?) - \S*/gems/(?<gem>[a-z][\w-]*?)-\d\S*\.(?:so|bundle)'
  rank: root
  beats: [ruby/library-not-installed]
  cause: '{{ gem }} was built for another Ruby, processor or system library.'
  fixes:
    - run: bundle pristine {{ gem }} && {{ command }}
      if: find_up('Gemfile') or command.text is matching('bundle|rails')
    - run: gem pristine {{ gem }} && {{ command }}
      otherwise: true
  examples:
    - command: bin/rails server
      source: captured, Ruby 3.1.2
      output: 'libmysqlclient.so.20: cannot open shared object file: No such file or directory - /home/dev/.gem/gems/mysql2-0.5.3/lib/mysql2/mysql2.so (LoadError)'
      fix: bundle pristine mysql2 && bin/rails server

- id: ruby/precompiled-gem-unfit
  when:
    output:
      - It looks like you're trying to use Nokogiri as a precompiled native gem
      - cannot load such file -- (?:nokogiri/nokogiri|google/protobuf_c|sqlite3/sqlite3_native|ffi_c)\b
  rank: root
  beats: [ruby/extension-stale, ruby/library-not-installed]
  cause: A precompiled gem does not fit this Ruby or system.
  fixes:
    - run: bundle config set --local force_ruby_platform true && bundle install && {{ command }}
      advice: Builds such gems from source.
  examples:
    - command: bin/rails server
      source: documented, nokogiri 1.13.10 source
      output: "ERROR: It looks like you're trying to use Nokogiri as a precompiled native gem on a system with glibc < 2.17:"
      fix: bundle config set --local force_ruby_platform true && bundle install && bin/rails server

- id: ruby/mime-database-missing
  when:
    output: Could not find MIME type database in the following locations
  rank: root
  cause: mimemagic needs the system's MIME database.
  fixes:
    - run: '{{ install(apt=''shared-mime-info'', dnf=''shared-mime-info'', apk=''shared-mime-info'', pacman=''shared-mime-info'', brew=''shared-mime-info'') }} && {{ command }}'
  examples:
    - command: bundle install
      source: documented, mimemagic output quoted in public repositories
      output: 'Could not find MIME type database in the following locations:'
      fix: sudo apt install shared-mime-info && bundle install

- id: ruby/image-library-missing
  when:
    output:
      - Could not open library '(?:lib)?(?<vips>vips)[^']*'
      - You must have ImageMagick (?:or GraphicsMagick )?installed|ImageMagick/GraphicsMagick is not installed
  cause: The image library that the gem calls is not installed.
  fixes:
    - run: '{{ install(apt=''libvips-dev'', dnf=''vips'', apk=''vips'', pacman=''libvips'', brew=''vips'') if vips else install(''imagemagick'') }} && {{ command }}'
  examples:
    - command: bin/rails test
      source: documented, mini-magick 4.11.0 source
      output: 'MiniMagick::Error: You must have ImageMagick or GraphicsMagick installed'
      fix: sudo apt install imagemagick && bin/rails test

- id: ruby/gem-already-pushed
  when:
    output: Repushing of gem versions is not allowed
  cause: That version of the gem is already published.
  fixes:
    - advice: Raise the version in the gemspec or version.rb, run `gem build` again, and push the new file.
  examples:
    - command: gem push app-1.0.0.gem
      source: documented, RubyGems.org source
      output: Repushing of gem versions is not allowed.
      fix: Raise the version

- id: ruby/ascii-locale
  when:
    output: invalid byte sequence in US-ASCII|invalid multibyte char \(US-ASCII\)|Invalid US-ASCII character|"\\x[0-9A-F]{2}" on US-ASCII|Unicode Normalization not appropriate for (?:ASCII-8BIT|BINARY)|CocoaPods requires your terminal to be using UTF-8|fastlane requires your locale to be set to UTF-8
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|Failed asserting that|Failure/Error: expect|Assert\.\w+\(\) Failure)'
  cause: Ruby is reading UTF-8 text as ASCII, because the locale is not set.
  fixes:
    - run: export LC_ALL={{ 'en_US.UTF-8' if machine.macos or 'CocoaPods' in output else 'C.UTF-8' }} && {{ command }}
  examples:
    - command: jekyll build
      source: documented, Ruby 4.0.6 source
      output: invalid byte sequence in US-ASCII (ArgumentError)
      fix: export LC_ALL=C.UTF-8 && jekyll build
    - command: pod install
      source: documented, Ruby 4.0.6 source
      output: Unicode Normalization not appropriate for ASCII-8BIT (Encoding::CompatibilityError)
      machine: [macos]
      fix: export LC_ALL=en_US.UTF-8 && pod install
