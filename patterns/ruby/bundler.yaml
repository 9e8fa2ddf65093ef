- id: ruby/no-gemfile
  when:
    output: Could not locate Gemfile
  let:
    below: find_down('Gemfile') | reject('eq', 'Gemfile') | map('dirname') | list
    folder: outermost(below)
  cause: There is no Gemfile in this folder or above it.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
    - advice: "Several projects are below this folder: cd to the one you mean ({{ below[:4] | join(', ') }})."
      if: below and not folder
    - advice: Change to the project's folder; in a Dockerfile, COPY the Gemfile into the WORKDIR first. To start a new project, run `bundle init`.
      otherwise: true
  examples:
    - &no-gemfile
      command: bundle install
      source: captured, Bundler 2.3.15
      output: Could not locate Gemfile
      files: { web/Gemfile: "" }
      fix: cd web && bundle install
    - { <<: *no-gemfile, files: { api/Gemfile: '', web/Gemfile: '' }, fix: 'Several projects are below this folder: cd' }
    - { <<: *no-gemfile, files: {}, fix: Change to the project's folder; in a Dockerfile }

- id: ruby/gems-not-installed
  when:
    output:
      - Could not find (?:gem )?[^\n]+ in (?:locally\s+installed\s+gems|any\s+of\s+the\s+sources|cached gems or installed locally|any of the gem sources listed in your Gemfile|the gems available on this machine)
      - Run `bundle install` to install missing gems|Install missing gems with `bundle install`
      - is not yet checked out\. (?:Please run|Run) `bundle install`|\(at [^)\n]+\) is not yet checked out
      - 'Bundler::GemNotFound\)|Bundler::GemNotFound:'
    unless:
      - Fetching (?:gem metadata|source index)
    if: 'command.text is not matching(''^(?:sudo )?bundler?(?: (?:install|update|add|lock)\\b[^&;]*)?$'')'
  cause: Some of the Gemfile's gems are not installed for this Ruby.
  fixes:
    - run: bundle install && {{ command }}
  examples:
    - command: bundle exec rake
      source: captured, Bundler 2.3.15
      output: Could not find gem 'pg' in locally installed gems. (Bundler::GemNotFound)
      fix: bundle install && bundle exec rake
    - command: bundle check
      source: captured, Bundler 2.3.15
      output: |
        Bundler can't satisfy your Gemfile's dependencies.
        Install missing gems with `bundle install`.
      fix: bundle install && bundle check
    - command: bin/rails server
      source: documented, Bundler 2.3.15 source
      output: https://example.com/acme.git (at main) is not yet checked out. Run `bundle install` first.
      fix: bundle install && bin/rails server
  near_misses:
    - command: ./setup.sh
      output: |
        Fetching gem metadata from https://example.com/.
        Could not find gem 'acme' in any of the gem sources listed in your Gemfile.

- id: ruby/gem-not-in-source
  when:
    output: Could not find gem '(?<gem>[\w.-]+)[^'\n]*'(?:\s+with\s+platforms?[^\n]*?)?\s+in\s+(?:rubygems\s+repository|any\s+of\s+the\s+gem\s+sources)
    command: '\bbundler?(?:$| (?:install|update|add|lock))|docker'
  cause: The Gemfile's sources have no {{ gem }} that fits.
  fixes:
    - advice: Change the version of {{ gem }} in the Gemfile to one of those listed above.
      if: output is matching('The source contains')
    - advice: Check the spelling and version of {{ gem }} in the Gemfile (`gem search {{ gem }}`). A private gem needs its own `source` or `git:`.
      otherwise: true
  examples:
    - command: bundle install
      source: captured, Bundler 2.3.15
      output: |
        Could not find gem 'nokogirl' in rubygems repository
        file:///home/dev/app/repo/ or installed locally.
      fix: Check the spelling
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        Could not find gem 'rack (= 9.0)' in rubygems repository https://example.com/ or installed locally.

        The source contains the following gems matching 'rack':
      fix: Change the version of rack in the Gemfile

- id: ruby/locked-version-yanked
  when:
    output:
      - Your bundle is locked to (?<gem>[\w.-]+) \([^)]+\)
      - Fetching gem metadata(?s:.*)Could not find (?<gem>[\w-]+?)-\d\S* in any of the sources$
  cause: The locked version of {{ gem }} is no longer published.
  fixes:
    - run: bundle update rails marcel --conservative
      if: gem == 'mimemagic' and read('Gemfile.lock') is matching('marcel')
    - run: bundle update {{ gem }} --conservative
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: Your bundle is locked to rexml (3.2.1) from rubygems repository https://example.com/ or installed locally, but that version can no longer be found in that source.
      fix: bundle update rexml --conservative
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        Fetching gem metadata from https://example.com/.
        Could not find mimemagic-0.3.5 in any of the sources
      files: { Gemfile.lock: "    marcel (0.3.3)\n" }
      fix: bundle update rails marcel --conservative

- id: ruby/bundler-version-missing
  when:
    output:
      - Could not find 'bundler' \((?:= )?(?<version>\d[\w.]*)\)
      - can't find gem bundler \((?:= (?<version>\d[\w.]*)|[^)]+)\) with executable bundler?
      - You must use Bundler \d+ or greater with this lockfile
      - Activating bundler \((?:~> |= )?(?<version>\d[\w.]*)\) failed
      - Could not find 'bundler' \(>= 0[^)]*\)
  let:
    wanted: version or (read(find_up('Gemfile.lock')) | capture('BUNDLED WITH\\s+(\\S+)'))
  rank: root
  cause: The Bundler version that the project asks for is not installed.
  fixes:
    - run: gem install bundler -v {{ wanted }} && {{ command }}
    - run: gem install bundler -v "$(tail -n 1 Gemfile.lock | tr -d ' ')" && {{ command }}
      otherwise: true
  examples:
    - command: bundle _2.5.9_ install
      source: captured, Bundler 2.3.15
      output: can't find gem bundler (= 2.5.9) with executable bundle (Gem::GemNotFoundException)
      fix: gem install bundler -v 2.5.9 && bundle _2.5.9_ install
    - command: bundle install
      source: documented, as printed in kontena/rails5-demo
      output: Could not find 'bundler' (1.17.3) required by your /home/dev/app/Gemfile.lock. (Gem::GemNotFoundException)
      fix: gem install bundler -v 1.17.3 && bundle install
    - command: bundle install
      exit: 20
      source: documented, as printed in WikiEducationFoundation/WikiEduDashboard
      output: You must use Bundler 2 or greater with this lockfile.
      fix: gem install bundler -v "$(tail -n 1 Gemfile.lock | tr -d ' ')" && bundle install
    - command: bin/bundle install
      source: documented, Bundler 2.3.15 source
      output: 'Activating bundler (~> 2.4) failed:'
      fix: gem install bundler -v 2.4 && bin/bundle install
    - command: bundle install
      source: documented, RubyGems 3.3.15 source
      output: Could not find 'bundler' (>= 0) among 12 total gem(s) (Gem::MissingSpecError)
      files: { Gemfile.lock: "BUNDLED WITH\n   2.4.22\n" }
      fix: gem install bundler -v 2.4.22 && bundle install

- id: ruby/bundler-too-new
  when:
    output:
      - Bundler could not find compatible versions for gem "bundler"
      - the current Bundler version \([\d.]+\) does not satisfy
  let:
    wanted: output | capture('bundler \\(?(?:~> |= )(\\d[\\d.]*\\d)')
    version: '''1.17.3'' if output is matching(''bundler [^\\n]*(?:~> 1\\.|< 2\\b)'') else wanted if wanted is matching(''^\\d+\\.\\d+\\.\\d+$'')'
  beats: [ruby/versions-conflict]
  cause: A gem in the bundle needs another version of Bundler.
  fixes:
    - run: gem install bundler -v {{ version }} && {{ command.insert('_' ~ version ~ '_') }}
      if: command.name in ['bundle', 'bundler']
    - advice: Install the Bundler that it asks for (`gem install bundler -v {{ version or 'X' }}`), and run it as `bundle _{{ version or 'X' }}_ install`.
      otherwise: true
  examples:
    - command: bundle install
      source: documented, bundler 2.3.15 source
      output: |
        Bundler could not find compatible versions for gem "bundler":
            rails (= 4.2.11) was resolved to 4.2.11, which depends on
              bundler (>= 1.3.0, < 2.0)
      fix: gem install bundler -v 1.17.3 && bundle _1.17.3_ install
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: Because the current Bundler version (4.0.6) does not satisfy bundler ~> 2.0
      fix: Install the Bundler that it asks for

- id: ruby/bundler-too-old
  when:
    output:
      - undefined method [`']untaint' for
      - uninitialized constant DidYouMean::SPELL_CHECKERS
    also:
      - '[Bb]undler'
    unless:
      - /liquid-\d
  rank: root
  cause: The Bundler in use is too old for this Ruby.
  fixes:
    - run: gem install bundler && bundle _"$(gem list -e bundler | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)"_ update --bundler && {{ command }}
  examples:
    - command: bundle install
      source: documented, coderobe/VBiosFinder#54
      output: '/home/dev/.gem/gems/bundler-1.16.1/lib/bundler/shared_helpers.rb:266:in `search_up'': undefined method `untaint'' for "/home/dev/app":String (NoMethodError)'
      fix: gem install bundler && bundle _"$(gem list -e bundler | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)"_ update --bundler && bundle install
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: '/home/dev/.gem/gems/bundler-2.2.3/lib/bundler/vendor/thor/lib/thor/error.rb:105: uninitialized constant DidYouMean::SPELL_CHECKERS (NameError)'
      fix: gem install bundler && bundle _"$(gem list -e bundler | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)"_ update --bundler && bundle install
  near_misses:
    - command: bundle exec jekyll build
      output: "/home/dev/.gem/gems/liquid-4.0.3/lib/liquid/variable.rb:124: undefined method `untaint' for nil\n\tfrom bundler/cli.rb:3"

- id: ruby/already-activated
  when:
    output: You have already activated (?<gem>[\w-]+) (?<have>\S+), but your Gemfile requires
  cause: '{{ gem }} {{ have }} was loaded before Bundler could choose the locked version.'
  fixes:
    - run: '{{ command.prefix(''bundle'', ''exec'') }}'
      if: command.text is not matching('bundle ') and output is not matching('is a default gem')
    - run: bundle update {{ gem }} --conservative && {{ command }}
  examples:
    - &already-activated
      command: rake test
      source: documented, Ruby 4.0.6 source
      output: 'Gem::LoadError: You have already activated rake 13.2.1, but your Gemfile requires rake 13.0.6. Prepending `bundle exec` to your command may solve this.'
      fix: bundle exec rake test
    - { <<: *already-activated, command: bundle exec rake test, fix: bundle update rake --conservative && bundle exec rake test }

- id: ruby/platform-not-locked
  when:
    output: Your bundle only supports platforms \[[^\]]*\]\s+but\s+your\s+local\s+platform\s+is\s+(?<platform>[\w-]+)
  cause: Gemfile.lock does not list the platform {{ platform }}.
  fixes:
    - run: bundle lock --add-platform {{ platform }} && {{ command }}
      if: command.name in ['bundle', 'bundler', 'rails', 'rake']
    - run: bundle lock --add-platform {{ platform }}
      otherwise: true
      advice: Commit Gemfile.lock, then try again.
  examples:
    - &platform-not-locked
      command: bundle install
      source: documented, Ruby 4.0.6 source
      output: Your bundle only supports platforms ["arm64-darwin-22"] but your local platform is x86_64-linux. Add the current platform to the lockfile with
      fix: bundle lock --add-platform x86_64-linux && bundle install
    - { <<: *platform-not-locked, command: ./deploy.sh, fix: bundle lock --add-platform x86_64-linux }

- id: ruby/lockfile-frozen
  when:
    output:
      - You are trying to install in deployment mode after changing
      - '(?:lockfile|Gemfile\.lock) can''t be\s+updated\s+because\s+frozen\s+mode\s+is\s+set'
      - The (?:--deployment flag|--frozen flag|deployment setting|frozen setting) requires a (?:Gemfile\.lock|lockfile)
  cause: Gemfile.lock does not match the Gemfile, and Bundler may not change it in frozen mode.
  fixes:
    - advice: Run `bundle install` where you develop, and commit Gemfile.lock. If that is here, first `bundle config unset frozen` (and deployment).
  examples:
    - command: bundle install --deployment
      source: captured, Bundler 2.3.15
      output: The --deployment flag requires a Gemfile.lock. Please make sure you have checked
      fix: and commit Gemfile.lock
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        You are trying to install in deployment mode after changing
        your Gemfile. Run `bundle install` elsewhere and add the
      fix: Run `bundle install` where you develop, and commit
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: The dependencies in your gemfile changed, but the lockfile can't be updated because frozen mode is set
      fix: Run `bundle install` where you develop, and commit

- id: ruby/lockfile-conflict
  when:
    output: Your (?:Gemfile\.lock|lockfile) contains merge conflicts
  rank: root
  cause: Gemfile.lock still has merge conflict markers.
  fixes:
    - advice: Take one side (`git checkout HEAD -- Gemfile.lock`) and run `bundle install`; the other side's gem updates must then be made again.
  examples:
    - command: bundle install
      source: captured, Bundler 2.3.15
      output: Your Gemfile.lock contains merge conflicts. (Bundler::LockfileError)
      fix: git checkout HEAD -- Gemfile.lock

- id: ruby/locked-at-other-version
  when:
    output:
      - The bundle currently has (?<gem>[\w-]+) locked at
      - Bundler could not find compatible versions for gem "(?<gem>[\w-]+)":\s+In snapshot
  beats: [ruby/versions-conflict]
  cause: Gemfile.lock holds {{ gem }} at a version that the Gemfile no longer allows.
  fixes:
    - run: bundle update {{ gem }}
  examples:
    - command: bundle install
      source: documented, bundler 2.3.15 source
      output: The bundle currently has rack locked at 2.2.8.
      fix: bundle update rack
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        Bundler could not find compatible versions for gem "rack":
          In snapshot (Gemfile.lock):
      fix: bundle update rack

- id: ruby/versions-conflict
  when:
    output:
      - Bundler could not find compatible versions for gem "[\w-]+"
      - '^Could not find compatible versions$'
  cause: The Gemfile's version constraints cannot all be met.
  fixes:
    - advice: Loosen, in the Gemfile, the constraint on the gems that the message names, then run `bundle update` with just those names.
  examples:
    - command: bundle install
      source: documented, bundler 2.3.15 source
      output: 'Bundler could not find compatible versions for gem "railties":'
      fix: Loosen
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: Could not find compatible versions
      fix: Loosen, in the Gemfile, the constraint on

- id: ruby/gem-listed-twice
  when:
    output: You cannot specify the same gem twice[^\n]*\nYou specified(?::| that) (?<gem>[\w-]+)
  cause: The Gemfile lists {{ gem }} twice, with different requirements.
  fixes:
    - run: grep -n {{ gem }} Gemfile
      advice: Keep one of these lines.
  examples:
    - command: bundle install
      source: captured, Bundler 2.3.15
      output: |
        [!] There was an error parsing `Gemfile`: You cannot specify the same gem twice with different version requirements.
        You specified: rake (= 1) and rake (= 2). Bundler cannot continue.
      fix: grep -n rake Gemfile

- id: ruby/gemfile-platform-unknown
  when:
    output: '`windows` is not a valid platform'
  cause: This Bundler is too old to know the platform `windows`.
  fixes:
    - run: gem install bundler && bundle update --bundler
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: '[!] There was an error parsing `Gemfile`: `windows` is not a valid platform. The available options are: [:ruby, :mri]'
      fix: gem install bundler && bundle update --bundler

- id: ruby/executable-not-in-bundle
  when:
    output:
      - 'bundler: command not found: (?<name>[\w-]+)'
      - can't find executable \S+ for gem (?<name>[\w-]+)\. \S+ is not currently included in the bundle
      - '(?<name>[\w-]+) is not part of the bundle\. Add it to (?:your )?Gemfile'
  let:
    gem: dictionary('ruby/command-gems')[name] or name
    absent: exists('Gemfile') and read('Gemfile.lock') is not matching('(?m)^ +' ~ gem ~ '\\b') and not project.declares(gem)
    meant: closest(name, ['rspec', 'rake', 'rails', 'rubocop', 'jekyll', 'rackup', 'sidekiq', 'fastlane'])
  cause: The bundle does not provide {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: meant != name
    - run: bundle install && {{ command }}
      if: not absent and meant in [none, name] and output is matching('command not found')
    - run: bundle add {{ package('gem', gem) }} && {{ command }}
      if: meant == name or gem != name or lookup('tools', name) or 'command not found' not in output
  examples:
    - command: bundle exec rspec
      source: captured, Bundler 2.3.15
      output: |
        bundler: command not found: rspec
        Install missing gem executables with `bundle install`
      fix: bundle install && bundle exec rspec
    - command: bundle exec rake
      source: captured, Bundler 2.3.15
      output: can't find executable rake for gem rake. rake is not currently included in the bundle, perhaps you meant to add it to your Gemfile? (Gem::Exception)
      fix: bundle add rake && bundle exec rake
    - command: bundle exec ruby app.rb
      source: captured, Bundler 2.3.15
      output: rack is not part of the bundle. Add it to your Gemfile. (Gem::LoadError)
      fix: bundle add rack && bundle exec ruby app.rb
    - command: bundle exec rpsec
      exit: 127
      source: documented, Bundler 2.3.15 source
      output: 'bundler: command not found: rpsec'
      fix: bundle exec rspec

- id: ruby/bundle-not-writable
  when:
    output:
      - Bundler::(?:PermissionError|SudoNotPermittedError)
      - There was an error while trying to (?:write to|create) `[^`]+`\.\s+It\s+is\s+likely\s+that\s+you\s+need\s+to\s+grant
      - Your user account isn't allowed to install to the system RubyGems|Bundler requires sudo access to install
  let:
    place: output | capture('(?:write to|create)\\s+`([^`]+)`')
    own: place | capture('^(.*Gemfile\\.lock$|.*?/\\.bundle\\b|.*?/vendor/(?:bundle|cache)\\b)')
  rank: root
  cause: Bundler may not write where it keeps its files.
  fixes:
    - run: '{{ take_ownership(own) }} && {{ command }}'
    - advice: Check the owner with ls -ld {{ own }}. If it should be yours, take it with chown; otherwise run this as its owner.
      otherwise: true
    - run: bundle config set --local path vendor/bundle && {{ command }}
      otherwise: true
      if: read('.bundle/config') is not matching('BUNDLE_PATH')
    - advice: Point BUNDLE_PATH in .bundle/config at a folder of yours, or take the present one with chown.
      otherwise: true
  examples:
    - &bundle-not-writable
      command: bundle install
      source: documented, Ruby 4.0.6 source
      output: 'Bundler::PermissionError: There was an error while trying to write to `/var/lib/gems/3.1.0/cache/rack-3.0.8.gem`. It is likely that you need to grant write permissions for that path.'
      fix: bundle config set --local path vendor/bundle && bundle install
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: Your user account isn't allowed to install to the system RubyGems.
      files: { .bundle/config: "BUNDLE_PATH: /opt/gems\n" }
      fix: Point BUNDLE_PATH in .bundle/config at a folder
    - <<: *bundle-not-writable
      output: 'Bundler::PermissionError: There was an error while trying to write to `/home/dev/app/Gemfile.lock`. It is likely that you need to grant write permissions for that path.'
      files: { Gemfile.lock: '' }
      fix: sudo chown "$USER" Gemfile.lock && bundle install
    - <<: *bundle-not-writable
      output: 'Bundler::PermissionError: There was an error while trying to write to `/srv/app/Gemfile.lock`. It is likely that you need to grant write permissions for that path.'
      fix: Check the owner with ls -ld /srv/app/Gemfile.lock

- id: ruby/source-needs-login
  when:
    output: '(?:Authentication is required|Bad username or password) for (?:https?://)?(?:[^@\s]+@)?(?<host>[\w.-]+\w)'
    also:
      - bundle config|Please double-check your credentials
  cause: The gem server {{ host }} did not get a valid login.
  fixes:
    - run: bundle config set --global {{ host }} <user>:<token> && {{ command }}
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: |
        Authentication is required for gems.example.com.
        Please supply credentials for this source. You can do this by running:
         bundle config set --global gems.example.com username:password
      fix: bundle config set --global gems.example.com <user>:<token> && bundle install

- id: ruby/bundler-flag-removed
  when:
    output: The `--(?<name>path|without|with|deployment|frozen|clean)` flag has been removed
  let:
    value: command.value('--' ~ name) if name in ['path', 'without', 'with'] else 'true'
  cause: Bundler now takes --{{ name }} as a setting.
  fixes:
    - run: bundle config set --local {{ name }} {{ value }} && {{ command.drop('--' ~ name) if value == 'true' else command.drop_option('--' ~ name) }}
  examples:
    - command: bundle install --path vendor/bundle
      source: documented, Ruby 4.0.6 source
      output: The `--path` flag has been removed because it relied on being remembered across bundler invocations, which bundler no longer does.
      fix: bundle config set --local path vendor/bundle && bundle install

- id: ruby/gem-checksum
  when:
    output:
      - Bundler cannot continue installing (?<gem>[\w-]+)[^\n]*\n\s*The checksum for the downloaded
      - Bundler found mismatched checksums
  cause: A downloaded gem does not match its recorded checksum.
  fixes:
    - advice: Delete the cached .gem file that the message names, and install again. If it still differs, do not trust that source.
  examples:
    - command: bundle install
      source: documented, Ruby 4.0.6 source
      output: Bundler found mismatched checksums. This is a potential security risk.
      fix: Delete the cached
    - command: bundle install
      source: documented, Bundler 2.3.15 source
      output: |
        Bundler cannot continue installing rack (3.0.8).
        The checksum for the downloaded `rack-3.0.8.gem` does not match the checksum given by the server.
      fix: Delete the cached .gem file that the message

- id: ruby/install-takes-no-names
  when:
    output: '^ERROR: "bundler? install" was called with arguments \["[a-z]'
  cause: bundle install takes no gem names.
  fixes:
    - run: "{{ command.replace('install', 'add') }}"
      if: find_up('Gemfile') and not project.declares(command.operands[1])
    - run: '{{ command.drop(command.operands[1:]) }}'
      if: find_up('Gemfile')
      otherwise: true
    - run: "{{ command.program('gem') }}"
      otherwise: true
  examples:
    - &install-takes-no-names
      command: bundle install rails
      exit: 15
      source: captured, Bundler 2.3.15
      output: |
        ERROR: "bundle install" was called with arguments ["rails"]
        Usage: "bundle install [OPTIONS]"
      files: { Gemfile: '' }
      fix: bundle add rails
    - { <<: *install-takes-no-names, files: { Gemfile: "gem 'rails'\n" }, fix: bundle install }
    - { <<: *install-takes-no-names, files: {}, fix: gem install rails }

- id: ruby/exec-left-off
  when:
    output: '^Could not find command "(?<name>rails|rake|rspec|rubocop|jekyll|ruby|rackup|puma|sidekiq|pod|fastlane|cap)"\.'
    program: [bundle, bundler]
  rank: root
  cause: Bundler runs a gem's program with bundle exec.
  fixes:
    - run: "{{ command.insert('exec') }}"
  examples:
    - command: bundle rails s
      exit: 15
      source: captured, Bundler 2.3.15
      output: Could not find command "rails".
      fix: bundle exec rails s
