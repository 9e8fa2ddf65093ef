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
    - &headers-missing
      command: gem install bcrypt
      source: documented, Ruby 4.0.6 source
      output: mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h
      fix: sudo apt install ruby-dev && gem install bcrypt
    - <<: *headers-missing
      output: mkmf.rb can't find header files for ruby at /System/Library/Frameworks/Ruby.framework/Versions/2.6/usr/lib/ruby/include/ruby.h
      machine: [macos]
      fix: xcode-select --install

- id: ruby/extension-needs-library
  when:
    # mkmf's last check before it gives up names what is missing; earlier ones may fail harmlessly.
    output:
      - 'checking for (?<header>[\w/.-]+\.h)\.\.\. no\n(?:(?:[^c\n].*)?\n){0,12}\*\*\* extconf\.rb failed'
      - 'checking for (?:\w+\(\) in )?-l(?<library>[\w+-]+)\.\.\. no\n(?:(?:[^c\n].*)?\n){0,12}\*\*\* extconf\.rb failed'
      - "(?<postgres>Can't find the 'libpq-fe\\.h|(?:Can't find the|Unable to find) PostgreSQL client library)"
      - (?<mysql>mysql client) is missing
  let:
    is_postgres: postgres or header == 'libpq-fe.h'
  rank: root
  cause: The gem builds against a C library whose headers are not installed.
  fixes:
    - run: brew install libpq && export PATH="$(brew --prefix libpq)/bin:$PATH" && {{ command }}
      if: machine.macos and is_postgres
    - run: "{{ install_header('libpq-fe.h' if postgres else 'mysql.h' if mysql else header) or install_library(library) }} && {{ command }}"
      otherwise: true
  examples:
    - &extension-needs-library
      command: bundle install
      source: documented, ged/ruby-pg#264
      output: Can't find the 'libpq-fe.h header
      fix: sudo apt install libpq-dev && bundle install
    - <<: *extension-needs-library
      machine: [macos]
      fix: brew install libpq && export PATH="$(brew --prefix libpq)/bin:$PATH" && bundle install
    - command: bundle install
      source: documented, jumanjihouse/wormhole#27
      output: |
        checking for sqlite3.h... no
        sqlite3.h is missing. Try 'port install sqlite3 +universal'
        *** extconf.rb failed ***
      fix: sudo apt install libsqlite3-dev && bundle install
    - command: gem install mysql2
      source: documented, brianmario/mysql2#1203
      output: |
        checking for -lmysqlclient... no
        -----
        mysql client is missing. Check your installation of MySQL or Connector/C, and try again.
        -----
        *** extconf.rb failed ***
      fix: sudo apt install default-libmysqlclient-dev && gem install mysql2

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
      source: documented, brianmario/mysql2#1196
      output: |
        linking shared-object mysql2/mysql2.bundle
        ld: library not found for -lzstd
      fix: LIBRARY_PATH="$(brew --prefix zstd)/lib:$(brew --prefix openssl)/lib" bundle install

- id: ruby/extension-build-failed
  when:
    output:
      - An error occurred while installing (?<gem>[\w-]+) \([^)]+\), and Bundler cannot\s+continue
      - Gem files will remain installed in\s+\S*/gems/(?<gem>[\w-]+?)-\d
    also:
      - Failed to build gem native extension
  let:
    key: dictionary('ruby/gem-build-packages')[gem]
  rank: fallback
  cause: The C code of {{ gem }} did not build.
  fixes:
    - run: '{{ install(key) }} && {{ command }}'
    - run: bundle update {{ gem }} --conservative
      if: "'Bundler cannot' in output or command.name == 'bundle'"
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: |
        Gem::Ext::BuildError: ERROR: Failed to build gem native extension.
        An error occurred while installing nio4r (2.5.2), and Bundler cannot continue.
      fix: bundle update nio4r --conservative
    - command: gem install curb
      source: documented, RubyGems 3.3.15 source
      output: |
        ERROR: Failed to build gem native extension.
        Gem files will remain installed in /home/dev/.gem/gems/curb-1.0.5 for inspection.
      fix: sudo apt install libcurl4-openssl-dev && gem install curb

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
    - command: ruby app.rb
      source: documented, Ruby 4.0.6 source
      output: incompatible library version - /home/dev/.gem/gems/bcrypt-3.1.20/lib/bcrypt_ext.so (LoadError)
      fix: gem pristine bcrypt && ruby app.rb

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
    - command: bin/rails server
      source: documented, Ruby 3.1.2 source
      output: cannot load such file -- nokogiri/nokogiri (LoadError)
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
      source: documented, mimemagicrb/mimemagic#112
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
    - command: bin/rails test
      source: documented, ffi 1.15.5 source
      output: "Could not open library 'libvips.so.42': libvips.so.42: cannot open shared object file: No such file or directory"
      fix: sudo apt install libvips-dev && bin/rails test
