# Composer.

- id: php/not-installed
  when:
    output: '(?:Failed opening required ''|(?:require|include)(?:_once)?\()\S*vendor/autoload(?:_runtime)?\.php|Dependencies are missing\. Try running "composer install"|You (?:need to|must) set up the project dependencies'
  rank: root
  cause: The project's Composer packages are not installed.
  fixes:
    - run: composer install && {{ command }}
      if: not exists('vendor/autoload.php')
    - advice: 'vendor/ is here, so correct the path in the require: build it from __DIR__.'
      otherwise: true
  examples:
    - &not-installed
      command: php artisan serve
      exit: 255
      source: documented, PHP 8.2.37 source
      output: "PHP Fatal error:  Uncaught Error: Failed opening required '/home/dev/app/vendor/autoload.php' (include_path='.:/usr/share/php')"
      fix: composer install && php artisan serve
    - { <<: *not-installed, files: { vendor/autoload.php: '' }, fix: 'vendor/ is here, so correct the path in' }

- id: php/tool-not-installed
  when:
    output: 'vendor/bin/[\w.-]+(?:: No such file or directory|: not found)|(?:no such file or directory|Could not open input file): (?:\./)?vendor/bin/'
    if: not exists('vendor')
  cause: The project's Composer packages are not installed.
  fixes:
    - run: composer install && {{ command }}
  examples:
    - command: vendor/bin/phpunit
      exit: 127
      source: captured, bash 5.2
      output: 'bash: vendor/bin/phpunit: No such file or directory'
      fix: composer install && vendor/bin/phpunit
      proof:
        needs: [composer, php]
        apt: composer
        setup: |
          mkdir tool
          echo '{"name": "acme/tool", "version": "1.0.0", "bin": ["greet"]}' >tool/composer.json
          printf '#!/usr/bin/env php\n<?php echo "hello $argv[1]\\n";\n' >tool/greet
          echo '{"require-dev": {"acme/tool": "*"},
            "repositories": [{"type": "path", "url": "tool"}, {"packagist.org": false}]}' >composer.json
        command: vendor/bin/greet ada
        check: grep -q 'hello ada' "$FIX_OUTPUT"
        proved: composer 2.5

- id: php/wrong-folder
  when:
    output: 'Composer could not find a (?<file>composer\.json) file in|Could not open input file: (?<tool>artisan|bin/console)$'
  let:
    wanted: file or tool
    found: find_up(wanted) or (find_down(wanted) | only)
    folder: found | sub('/?' ~ wanted ~ '$', '')
  cause: There is no {{ wanted }} in this folder.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
      if: found
    - advice: Change to the project's root folder (cd){% if file %}, or start one with composer init{% endif %}.
      otherwise: true
  examples:
    - &wrong-folder
      command: composer install
      source: captured, Composer 2.5
      output: Composer could not find a composer.json file in /home/dev/app
      files: { api/composer.json: '{}' }
      fix: cd api && composer install
    - { <<: *wrong-folder, files: {}, fix: "Change to the project's root folder (cd), or" }

- id: php/php-version
  when:
    output:
      - 'requires php (?<need>\S+(?: \|\|? \S+)*) (?:->|but) your (?i:php) version \((?<have>[\d.]+)'
      - Your Composer dependencies require a PHP version "(?<need>[^"]+)"
  cause: The packages need PHP {{ need }}{% if have %}, and this is {{ have }}{% endif %}.
  fixes:
    - advice: Switch to a PHP version that fits (check php -v), or run composer update to choose packages that suit this one.
  examples:
    - command: composer install
      exit: 2
      source: captured, Composer 2.5
      output: '    - Root composer.json requires php ^7.4 but your php version (8.2.37) does not satisfy that requirement.'
      fix: Switch to a PHP version that fits
    - command: php artisan serve
      source: documented, composer 2.5.5 source
      output: Your Composer dependencies require a PHP version ">= 8.3.0". You are running 8.2.37.
      exit: 255
      fix: Switch to a PHP version that fits (check

- id: php/lock-out-of-date
  when:
    output: '(?:Required|Required \(in require-dev\)) package "[^"]+" is (?:not present )?in the lock file'
  let:
    names: 'output | captures(''package "([^"]+)" is (?:not present )?in the lock'')'
  cause: composer.json has changed since composer.lock was written.
  fixes:
    - run: composer update {{ names }}
  examples:
    - command: composer install
      exit: 4
      source: captured, Composer 2.5
      output: '- Required package "a/c" is not present in the lock file.'
      fix: composer update a/c

- id: php/held-by-lock
  when:
    output: 'but the package is fixed to \S+ \(lock file version\) by a partial update'
  cause: The lock file holds a dependency at a version that does not fit.
  fixes:
    - run: "{{ command.append('--with-all-dependencies') }}"
      if: not command.has('-W', '--with-all-dependencies')
    - advice: Or run composer update, which moves every package in composer.lock to its newest allowed version.
  examples:
    - command: composer require a/c
      exit: 2
      source: captured, Composer 2.5
      output: '    - a/c 1.0.0 requires a/b ^2 -> found a/b[2.0.0] but the package is fixed to 1.0.0 (lock file version) by a partial update and that version does not match.'
      fix: composer require a/c --with-all-dependencies
      later_fixes: ['Or run composer update, which moves every package']

- id: php/versions-conflict
  when:
    output: 'Your requirements could not be resolved to an installable set of packages|Your lock file does not contain a compatible set of packages'
  let:
    held: 'output | capture(''found (\\S+?)\\[[^\\]]*\\] but (?:it|these) (?:conflicts? with your root|does not match the constraint|were not loaded)'')'
  rank: general
  cause: The version constraints{% if held %} on {{ held }}{% endif %} cannot all be met.
  fixes:
    - advice: Check php -v and the extensions against what composer.lock needs. composer update chooses every version anew to suit this machine.
      if: "'lock file does not contain' in output"
    - advice: Choose a version of the package that supports what you have, or change the constraint in composer.json and run composer update -W. composer why-not PACKAGE VERSION shows what blocks it.
  examples:
    - &versions-conflict
      command: composer update
      exit: 2
      source: captured, Composer 2.5
      output: |
        Your requirements could not be resolved to an installable set of packages.
            - a/c 1.0.0 requires a/b ^2 -> found a/b[2.0.0] but it conflicts with your root composer.json require (1.0.0).
      fix: Choose a version
    - <<: *versions-conflict
      source: documented, as printed by Composer 2.5
      command: composer install
      output: Your lock file does not contain a compatible set of packages. Please run composer update.
      fix: Check php -v and the extensions against what

- id: php/not-stable
  when:
    output: 'Could not find a version of package (?<name>\S+) matching your|found (?<found>[\w./-]+)\[[^\]]*\] but it does not match your minimum-stability'
  cause: '{{ name or found }} has no release as stable as the project asks.'
  fixes:
    - run: "{{ command.replace(name or found, (name or found) ~ ':@dev') }}"
    - advice: Require it with @dev or @beta, or set minimum-stability to dev with prefer-stable in composer.json.
  examples:
    - command: composer require a/d
      source: captured, Composer 2.5
      output: '  Could not find a version of package a/d matching your minimum-stability (st'
      fix: composer require a/d:@dev
      later_fixes: ['Require it with @dev or @beta, or set']

- id: php/blocked-by-advisory
  when:
    output: not loaded, because they are affected by security advisories
  cause: Every version that fits has a known vulnerability, so Composer blocks it.
  fixes:
    - advice: Raise the constraint to a patched version. To accept the risk, list the advisory under config.audit.ignore in composer.json.
  examples:
    - command: composer update
      exit: 2
      source: documented, composer 2.5.5 source
      output: '    - Root composer.json requires a/b ^1, found a/b[1.0.0] but these were not loaded, because they are affected by security advisories.'
      fix: Raise the constraint to a patched version.

- id: php/install-takes-no-names
  when:
    output: Invalid argument .* Use "composer require .*" instead
  cause: composer install takes no package names.
  fixes:
    - run: "{{ command.replace('install', 'require') }}"
  examples:
    - command: composer install a/b
      source: captured, Composer 2.5
      output: Invalid argument a/b. Use "composer require a/b" instead to add packages to your composer.json.
      fix: composer require a/b

- id: php/plugin-blocked
  when:
    output: '(?<name>[\w.-]+/[\w.-]+) (?:\(installed globally\) )?contains a Composer plugin which is'
  cause: Composer runs the plugin {{ name }} only once you allow it.
  fixes:
    - advice: "If you trust it to run code: composer {% if 'installed globally' in output %}global {% endif %}config --no-plugins allow-plugins.{{ name }} true"
  examples:
    - command: composer install
      source: documented, composer 2.5.5 source
      output: '  composer/installers contains a Composer plugin which is blocked by your allow-plugins config.'
      fix: allow-plugins.composer/installers true

- id: php/composer-version
  when:
    output: 'requires composer-(?:plugin|runtime)-api (?<need>\S+)|Support for Composer 1 (?:is deprecated|has been|will be)|You are using Composer 1 which is deprecated'
  rank: root
  cause: This Composer's version does not fit.
  fixes:
    - advice: 'The plugin is for Composer 1: update it to a version that supports Composer 2 (composer update --no-plugins), or remove it.'
      if: 'need is matching(''^\\D*1'')'
    - run: composer self-update --2 && {{ command }}
      otherwise: true
  examples:
    - &composer-version
      command: composer install
      exit: 2
      source: captured, Composer 2.5
      output: '    - a/b 1.0.0 requires composer-plugin-api ^1.0 -> found composer-plugin-api[2.3.0] but it does not match the constraint.'
      fix: The plugin is for Composer 1
    - <<: *composer-version
      source: documented, as printed by Composer 2.5
      output: '    - a/b 1.0.0 requires composer-runtime-api ^2.2 -> found composer-runtime-api[2.0.0] but it does not match the constraint.'
      fix: composer self-update --2 && composer install

- id: php/unzip-missing
  when:
    output: The zip extension and unzip(?:/7z)? commands? are both missing
  rank: root
  cause: Composer has nothing to unpack archives with.
  fixes:
    - run: "{{ install('unzip') }} && {{ command }}"
  examples:
    - command: composer install
      source: documented, composer 2.5.5 source
      output: '    Failed to download a/b from dist: The zip extension and unzip/7z commands are both missing, skipping.'
      fix: sudo apt install unzip && composer install

- id: php/needs-token
  when:
    output:
      - 'Could not authenticate against github\.com|Your github oauth token for github\.com contains invalid|GitHub API limit \(\d+ calls/hr\) is exhausted'
      - 'The ''"?https://(?<host>[^/'']+)[^'']*'' URL required authentication|Invalid credentials (?:\(HTTP 40\d\) )?for ''https://(?<refused>[^/'']+)'
  cause: Composer has no valid login for {{ host or refused or 'GitHub' }}.
  fixes:
    - run: composer config --global {{ 'http-basic.' ~ (host or refused) }} <user> <token> && {{ command }}
      if: host or refused
    - run: composer config --global github-oauth.github.com <token> && {{ command }}
      otherwise: true
  examples:
    - command: composer install
      source: documented, composer 2.5.5 source
      output: '  Could not authenticate against github.com'
      fix: composer config --global github-oauth.github.com <token> && composer install
    - command: composer install
      source: documented, composer 2.5.5 source
      output: "  The 'https://example.com/packages.json' URL required authentication (HTTP 401)."
      fix: composer config --global http-basic.example.com <user> <token> && composer install

- id: php/process-timeout
  when:
    output: The process .* exceeded the timeout of 300 seconds
  cause: Composer stops a script or download after 300 seconds.
  fixes:
    - run: "{{ command.env('COMPOSER_PROCESS_TIMEOUT', '0') }}"
  examples:
    - command: composer serve
      source: documented, symfony/process 5.4 source
      output: '  The process "php -S localhost:8000" exceeded the timeout of 300 seconds.'
      fix: COMPOSER_PROCESS_TIMEOUT=0 composer serve

- id: php/manifest-invalid
  when:
    output: '"\S*composer\.(?<kind>json|lock)" does not (?:contain valid JSON|match the expected JSON schema)|is invalid, it should (?:not contain uppercase|have a vendor name)'
  cause: composer.{{ kind or 'json' }} is not valid.
  fixes:
    - advice: If it has merge markers, take one side (git checkout --theirs composer.lock) and run composer update --lock.
      if: kind == 'lock'
    - advice: Mend what the message points at, such as a trailing comma or a name that is not lowercase vendor/package; composer validate checks it.
      otherwise: true
  examples:
    - &manifest-invalid
      command: composer install
      source: captured, Composer 2.5
      output: '  "./composer.json" does not contain valid JSON'
      fix: Mend what the message points at
    - <<: *manifest-invalid
      source: documented, as printed by Composer 2.5
      output: '  "./composer.lock" does not contain valid JSON'
      fix: If it has merge markers, take one side

- id: php/folder-not-writable
  when:
    output: '(?<folder>/\S+?/(?:vendor|\.composer|composer))\S* does not exist and could not be created|file_put_contents\((?<file>\S*composer\.(?:json|lock))\): [Ff]ailed to open stream: Permission denied|(?<manifest>\S*composer\.json) is not writable'
  cause: Composer may not write here, often after a run with sudo.
  fixes:
    - run: '{{ take_ownership(folder or file or manifest) }} && {{ command }}'
    - advice: Make your user the owner of the project and of Composer's home (chown), and do not run it with sudo.
  examples:
    - &folder-not-writable
      command: composer install
      source: documented, composer 2.5.5 source
      output: '  /home/dev/app/vendor does not exist and could not be created.'
      fix: Make your user the owner
    - { <<: *folder-not-writable, files: { vendor/: '' }, fix: sudo chown -R "$USER" vendor && composer install }

- id: php/autoload-stale
  when:
    output: '(?:Class|Interface|Trait) [''"](?<name>[A-Z]\w*\\[\w\\]+|\w+Seeder)[''"] not found|Target class \[(?<seeder>[\w\\]*Seeder)\] does not exist|include\(\S*vendor/composer/\.\./\S+\): [Ff]ailed to open stream'
    # A name that PHP has looked for beside the controller lacks its `use` line.
    unless: 'Class [''"]App\\Http\\Controllers\\'
  rank: general
  cause: The autoloader cannot find {{ name or seeder or 'a class' }}.
  fixes:
    # Laravel lists providers in these caches, which dump-autoload leaves, and artisan cannot start to clear them.
    - run: >-
        {% for it in ['packages', 'services', 'config'] if is_file('bootstrap/cache/' ~ it ~ '.php')
        %}{{ move_aside('bootstrap/cache/' ~ it ~ '.php') }} && {% endfor %}composer install && {{ command }}
      if: name is matching('ServiceProvider$') and exists('bootstrap/cache')
      advice: If the package was removed, take its provider out of the config.
    - run: composer dump-autoload && {{ command }}
    - advice: Otherwise check its namespace, file name and use line, or composer require its package.
  examples:
    - command: php artisan db:seed
      source: documented, Laravel 8.83 source
      output: '  Target class [UserSeeder] does not exist.'
      fix: composer dump-autoload && php artisan db:seed
      later_fixes: ['Otherwise check its namespace, file name and use']
    - command: php artisan serve
      source: documented, as printed by PHP 8.2
      output: 'PHP Fatal error:  Uncaught Error: Class "Acme\Debug\DebugServiceProvider" not found in /home/dev/app/a.php:1'
      files: { bootstrap/cache/packages.php: '' }
      programs: [composer]
      fix: mv bootstrap/cache/packages.php bootstrap/cache/packages.php.bak && composer install && php artisan serve
      later_fixes: [composer dump-autoload && php artisan serve, Otherwise check its namespace]
      proof:
        needs: [composer, php]
        apt: [composer, php-laravel-framework]
        system: true
        network: true
        setup: |
          mkdir -p app config bootstrap/cache storage/logs
          echo '{"repositories": [{"packagist.org": false}]}' >composer.json
          echo '<?php return ["env" => "local", "providers" => []];' >config/app.php
          echo '<?php return ["acme/gone" => ["providers" => ["Acme\\GoneServiceProvider"]]];' >bootstrap/cache/packages.php
          echo '*' >bootstrap/cache/.gitignore
          cat >artisan <<'END'
          <?php
          require 'Illuminate/autoload.php';
          use Illuminate\Foundation as F;
          class Kernel extends F\Console\Kernel {
            protected function commands() { $this->command('greet', fn () => $this->line('hello')); }
          }
          $app = new F\Application(__DIR__);
          $app->singleton(Illuminate\Contracts\Debug\ExceptionHandler::class, F\Exceptions\Handler::class);
          exit($app->make(Kernel::class)->handle(new Symfony\Component\Console\Input\ArgvInput, new Symfony\Component\Console\Output\ConsoleOutput));
          END
        command: php artisan greet
        check: grep -q '^hello' "$FIX_OUTPUT"
        proved: Laravel 8.83
  near_misses:
    - command: php artisan serve
      output: 'PHP Fatal error:  Uncaught Error: Class "App\Http\Controllers\User" not found'

- id: php/installer-hash-stale
  when:
    output: '^Installer corrupt$'
    also: 'composer-setup\.php'
  cause: The pinned hash is not that of Composer's current installer, so the installer was deleted.
  fixes:
    - advice: 'Take the current hash from composer.github.io/installer.sig, or in a Dockerfile use COPY --from=composer:2 /usr/bin/composer /usr/bin/composer.'
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Installer corrupt
        Could not open input file: composer-setup.php
      fix: Take the current hash from composer.github.io/installer.sig, or in

- id: php/classmap-folder-missing
  when:
    output: 'Could not scan for classes inside "(?<folder>[^"]+)"'
  cause: The classmap in composer.json lists {{ folder }}, which is not there.
  fixes:
    - run: mkdir -p {{ folder }} && {{ command }}
      if: folder is not matching('vendor/|\\.php$|^/') and command.name not in ['docker', 'podman']
    - advice: Copy {{ folder }} in before composer install (check .dockerignore), or install with --no-autoloader and run composer dump-autoload later.
      if: command.name in ['docker', 'podman']
  examples:
    - &classmap-folder-missing
      command: composer install
      source: documented, composer 2.5.5 source
      output: '  Could not scan for classes inside "database/seeds" which does not appear to be a file nor a folder'
      fix: mkdir -p database/seeds && composer install
    - <<: *classmap-folder-missing
      command: docker build .
      fix: Copy database/seeds in before composer install (check .dockerignore)

- id: php/plugins-as-root
  when:
    output: 'Aborting as no plugin should be loaded if running as super user is not explicitly allowed'
  cause: Composer does not load plugins as root unless it is told to.
  fixes:
    - run: '{{ command.unsudo() }}'
    - run: "{{ command.env('COMPOSER_ALLOW_SUPERUSER', '1') }}"
      otherwise: true
      advice: Plugins and scripts then run as root.
  examples:
    - &plugins-as-root
      command: sudo composer install
      source: documented, composer 2.5.5 source
      output: Aborting as no plugin should be loaded if running as super user is not explicitly allowed
      fix: composer install
    - { <<: *plugins-as-root, command: composer install, machine: [root], fix: COMPOSER_ALLOW_SUPERUSER=1 composer install }
