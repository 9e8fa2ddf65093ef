# The interpreter, its extensions and its limits.

- id: php/extension-missing
  when:
    output:
      - 'requires? (?:PHP extension )?ext-(?<name>\w+) .*(?:missing from your|is not present)|requested PHP extension (?:ext-)?(?<old>\w+) .*is missing from your system'
      - '(?:[Tt]he|requires the|You must enable the) "?(?<name>mbstring|dom|xml|curl|gd|intl|zip|openssl|bcmath|mysqli|sodium|iconv|phar)"? (?:PHP )?extension (?:is (?:required|missing|not (?:available|loaded|installed))|in your php)'
      - 'PHPUnit requires the .*but the "(?<name>\w+)"'
      - 'Call to undefined function (?:[\w\\]+\\)?(?<sign>mb_|curl_|imagecreate|mysqli_|simplexml_|bc(?:add|sub|mul|div|comp|mod|pow)|gmp_|pg_|ldap_|xml_parser|intl|idn_|grapheme_)'
      - 'Class [''"](?:[\w\\]+\\)?(?<sign>DOMDocument|XMLWriter|XMLReader|SimpleXMLElement|ZipArchive|NumberFormatter|IntlDateFormatter|Normalizer|mysqli|SQLite3|SoapClient|Imagick|Memcached)[''"] not found'
      - Class ['"](?<sign>Redis)['"] not found
  let:
    signs: dictionary('php/extensions')
    wanted: "name or old or signs[sign] or ('bcmath' if sign is startingwith('bc') else sign | lower)"
    debian: dictionary('php/extension-packages')[wanted] or wanted
    version: 'output | capture(''/etc/php/(\\d\\.\\d+)/'') or '''''
    alpine: output | capture('/etc/php(\\d+)/')
    official: "'/usr/local/etc/php/conf.d' in output"
    bundled: wanted in ['fileinfo', 'openssl', 'sodium', 'iconv', 'phar', 'exif', 'pcntl', 'sockets', 'json', 'ctype', 'tokenizer', 'pdo']
  rank: root
  cause: PHP's {{ wanted }} extension is not installed or not enabled.
  fixes:
    # These need no library of their own.
    - run: docker-php-ext-install {{ wanted }} && {{ command }}
      if: official and wanted in ['bcmath', 'calendar', 'exif', 'mysqli', 'pcntl', 'pdo_mysql']
    - advice: Add RUN docker-php-ext-install {{ wanted }} to the Dockerfile, after its libraries (pecl install for one that PHP does not ship).
      if: official
    - run: "{{ install(apt='php' ~ version ~ '-' ~ debian, apk='php' ~ alpine ~ '-' ~ wanted if alpine else none, dnf='php-' ~ ('mysqlnd' if debian == 'mysql' else debian)) }} && {{ command }}"
      if: not official and not bundled
    - advice: Install that extension with your package manager or pecl, and add extension={{ wanted }} to a file that php --ini lists; php -m confirms it.
      otherwise: true
  examples:
    - &extension-missing
      command: composer install
      exit: 2
      source: captured, Composer 2.5
      output: |2
            - Root composer.json requires PHP extension ext-gd * but it is missing from your system. Install or enable PHP's gd extension.
            - /etc/php/8.2/cli/php.ini
      fix: sudo apt install php8.2-gd && composer install
    - command: php a.php
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught Error: Class "DOMDocument" not found in /home/dev/app/a.php:1'
      fix: sudo apt install php-xml && php a.php
    - <<: *extension-missing
      source: documented, as printed by Composer 2.5
      output: |2
            - Root composer.json requires PHP extension ext-gd * but it is missing from your system. Install or enable PHP's gd extension.
            - /usr/local/etc/php/conf.d/docker-php-ext-sodium.ini
      fix: Add RUN docker-php-ext-install gd to the Dockerfile, after
    - <<: *extension-missing
      source: documented, as printed by Composer 2.5
      output: |2
            - Root composer.json requires PHP extension ext-bcmath * but it is missing from your system. Install or enable PHP's bcmath extension.
            - /etc/php83/php.ini
      machine: [alpine]
      fix: sudo apk add php83-bcmath && composer install
    - command: composer install
      source: documented, composer 2.5.5 source
      output: You must enable the openssl extension in your php.ini to load information from https://example.com
      fix: Install that extension
    - command: phpunit
      source: captured, PHPUnit 9.6
      output: PHPUnit requires the "dom", "json", "libxml", "mbstring", "tokenizer", "xml", "xmlwriter" extensions, but the "dom", "mbstring", "tokenizer", "xml", "xmlwriter" extensions are not available.
      fix: sudo apt install php-xml && phpunit
    - command: php a.php
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught Error: Call to undefined function mb_strlen() in /home/dev/app/a.php:1'
      exit: 255
      fix: sudo apt install php-mbstring && php a.php
    - command: php a.php
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught Error: Class "Redis" not found in /home/dev/app/a.php:1'
      exit: 255
      fix: sudo apt install php-redis && php a.php
    - command: composer install
      exit: 2
      source: documented, Composer 2.5.5 source
      output: |2
            - Root composer.json requires PHP extension ext-bcmath * but it is missing from your system. Install or enable PHP's bcmath extension.
            - /usr/local/etc/php/conf.d/docker-php-ext-sodium.ini
      programs: [docker-php-ext-install]
      machine: [root, container]
      fix: docker-php-ext-install bcmath && composer install

- id: php/pdo-driver-missing
  when:
    output: '(?:PDOException|Exception|driver:|\.php line \d+:)[\s\S]{0,200}could not find driver|^\s*could not find driver'
  let:
    named: '(output | capture(''Connection: (\\w+)'')) or (read(''.env'') | capture(''(?m)^(?:DB_CONNECTION=|DATABASE_URL=.?)(\\w+)''))'
    driver: "'pgsql' if named is matching('pg|postgres') else 'sqlite3' if named is matching('sqlite') else 'mysql' if named is matching('mysql|maria')"
  rank: root
  cause: PHP has no PDO driver for this database.
  fixes:
    - run: "{{ install(apt='php-' ~ driver, dnf='php-' ~ dictionary('php/pdo-dnf-packages')[driver]) }} && {{ command }}"
      if: driver
    - advice: Install php-mysql, php-pgsql or php-sqlite3, and enable pdo_mysql, pdo_pgsql or pdo_sqlite in php.ini (docker-php-ext-install in an image).
      otherwise: true
  examples:
    - command: php artisan migrate
      source: documented, beyondcode/herd-community#751
      output: '  could not find driver (Connection: sqlite, SQL: PRAGMA foreign_keys = ON;)'
      fix: sudo apt install php-sqlite3 && php artisan migrate
    - command: php a.php
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught PDOException: could not find driver in /home/dev/app/a.php:1'
      exit: 255
      fix: Install php-mysql, php-pgsql or php-sqlite3, and enable pdo_mysql

- id: php/extension-not-loadable
  when:
    output: Unable to load dynamic library '(?<name>[^']+)'
  rank: fallback
  cause: 'php.ini loads {{ name | basename }}, which is missing or built for another PHP.'
  fixes:
    - advice: Install it for this PHP version, or remove its extension= line from the files that php --ini lists.
  examples:
    - command: php a.php
      source: captured, PHP 8.2
      output: "PHP Warning:  PHP Startup: Unable to load dynamic library 'nope' (tried: /usr/lib/php/20220829/nope"
      fix: Install it for this PHP version

- id: php/memory-limit
  when:
    output: 'Allowed memory size of \d+ bytes exhausted'
  cause: PHP reached its memory_limit.
  fixes:
    - run: "{{ command.env('COMPOSER_MEMORY_LIMIT', '-1') }}"
      if: command.name in ['composer', 'composer.phar'] or command.has('composer.phar') or output is matching('phar://\\S*composer')
    - run: "{{ command.append('--memory-limit=2G') }}"
      if: command.name == 'phpstan'
    - run: "{{ command.insert('-d', 'memory_limit=2G') }}"
      if: command.name == 'php'
    - advice: Raise memory_limit in php.ini, or run it with php -d memory_limit=2G.
      otherwise: true
  examples:
    - &memory-limit
      command: php a.php
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Allowed memory size of 4194304 bytes exhausted (tried to allocate 9003008 bytes) in /home/dev/app/a.php on line 1'
      fix: php -d memory_limit=2G a.php
    - { <<: *memory-limit, command: composer update, fix: COMPOSER_MEMORY_LIMIT=-1 composer update }
    - { <<: *memory-limit, command: phpstan analyse, fix: phpstan analyse --memory-limit=2G }
    - { <<: *memory-limit, command: make test, fix: 'Raise memory_limit in php.ini, or run it with' }

- id: php/time-limit
  when:
    output: 'Maximum execution time of \d+ seconds? exceeded'
  cause: PHP reached its max_execution_time.
  fixes:
    - advice: Raise max_execution_time in php.ini or call set_time_limit(0), unless the code loops for ever.
  examples:
    - command: php a.php
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Maximum execution time of 1 second exceeded in /home/dev/app/a.php on line 1'
      fix: Raise max_execution_time in php.ini or call set_time_limit(0),

- id: php/removed-feature
  when:
    output:
      - 'Call to undefined function (?:[\w\\]+\\)?(?<name>mysql_|create_function|each\(|ereg|split\(|mcrypt_|get_magic_quotes|money_format)'
      - 'offset access syntax with (?<name>curly) braces is no longer supported|(?<loader>__autoload)\(\) is no longer supported'
  let:
    instead: dictionary('php/removed')[name] or 'spl_autoload_register'
  cause: The code uses something that this PHP has removed.
  fixes:
    - advice: Use {{ instead }} in its place, or update the package that holds it (composer update), or run an older PHP.
  examples:
    - command: php a.php
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Array and string offset access syntax with curly braces is no longer supported in /home/dev/app/a.php on line 1'
      fix: Use square brackets
    - command: php a.php
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught Error: Call to undefined function mysql_connect() in /home/dev/app/a.php:1'
      exit: 255
      fix: Use mysqli or PDO in its place, or

- id: php/dependency-for-other-php
  when:
    output:
      - '(?:Parse error: +syntax error, unexpected|Fatal error: +During inheritance of (?:ArrayAccess|Countable|IteratorAggregate)).* in \S*/vendor/'
      - 'Parse error: +(?:parse|syntax) error, .* in \S*/artisan on line'
  cause: The framework or a package in vendor/ was written for another PHP version than this one.
  fixes:
    - advice: Check php -v and switch to the version that the project needs, or run composer update with this PHP.
  examples:
    - command: php artisan serve
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Parse error:  syntax error, unexpected identifier "B", expecting "=" in /home/dev/app/vendor/x/A.php on line 1'
      fix: Check php -v and switch to the
    - command: php artisan list
      source: documented, as printed in BBK-SDP-2015-emassa01/Project
      output: "Parse error: parse error, expecting `T_STRING' or `T_VARIABLE' or `'$'' in /home/dev/app/artisan on line 31"
      exit: 255
      fix: Check php -v and switch to the version

- id: php/phar-read-only
  when:
    output: 'disabled by the php\.ini setting phar\.readonly'
  cause: PHP may not write phar archives by default.
  fixes:
    - run: "{{ command.insert('-d', 'phar.readonly=0') }}"
      if: command.name == 'php'
    - advice: Run the script that builds it with php -d phar.readonly=0, or turn that off in the file that php --ini lists.
      otherwise: true
  examples:
    - &phar-read-only
      command: php build.php
      exit: 255
      source: captured, PHP 8.2
      output: 'PHP Fatal error:  Uncaught UnexpectedValueException: creating archive "a.phar" disabled by the php.ini setting phar.readonly'
      fix: php -d phar.readonly=0 build.php
    - { <<: *phar-read-only, command: make phar, fix: Run the script that builds }

- id: php/function-disabled
  when:
    output:
      - '(?<name>proc_open|putenv|exec|symlink|shell_exec|pcntl_\w+)\(\) has been disabled for security reasons|The Process class relies on proc_open'
      # PHP 8 treats a disabled function as undefined. These are always built in, so nothing else removes them.
      - 'Call to undefined function (?:[\w\\]+\\)?(?<name>proc_open|putenv|exec|symlink|shell_exec)\(\)'
  cause: php.ini disables {{ name or 'proc_open' }}.
  fixes:
    - advice: Remove it from disable_functions in the php.ini that php --ini shows.
  examples:
    - command: composer install
      source: captured, Composer 2.5
      output: 'PHP Fatal error:  Uncaught Error: Call to undefined function Composer\XdebugHandler\putenv() in /usr/share/php/Composer/XdebugHandler/Process.php:97'
      fix: Remove it from disable_functions in the php.ini
    - command: composer install
      source: documented, symfony/process 5.4.53 source
      output: '  The Process class relies on proc_open, which is not available on your PHP installation.'
      fix: Remove it from disable_functions in the php.ini that

- id: php/coverage-driver
  when:
    output: 'No code coverage driver (?:is )?available|Code coverage driver not available|XDEBUG_MODE=coverage .*has to be set'
  cause: Coverage needs PCOV, or Xdebug in coverage mode.
  fixes:
    - run: "{{ command.env('XDEBUG_MODE', 'coverage') }}"
      if: "'XDEBUG_MODE' in output"
    - advice: Install the pcov or xdebug extension, and run with XDEBUG_MODE=coverage.
  examples:
    - command: vendor/bin/phpunit --coverage-text
      source: documented, php-code-coverage 9.2.26 source
      output: No code coverage driver available
      fix: Install the pcov
    - command: vendor/bin/phpunit --coverage-text
      source: documented, php-code-coverage 9.2.26 source
      output: XDEBUG_MODE=coverage or xdebug.mode=coverage has to be set
      fix: XDEBUG_MODE=coverage vendor/bin/phpunit --coverage-text

- id: php/server-address-incomplete
  when:
    output: '^Invalid address: (?<address>\d+|[a-z][\w.]*|[\d.]+)$'
    program: php
  cause: php -S takes a host and a port.
  fixes:
    - run: "{{ command.replace(address, 'localhost:' ~ address if address is matching('^\\\\d+$') else address ~ ':8000') }}"
  examples:
    - command: php -S 8000
      source: captured, PHP 8.2.37
      output: 'Invalid address: 8000'
      fix: php -S localhost:8000
    - command: php -S localhost
      source: captured, PHP 8.2.37
      output: 'Invalid address: localhost'
      fix: php -S localhost:8000

- id: php/pecl-release-too-new
  when:
    output: '^pecl/(?<name>\w+) requires PHP \(version >= (?<need>[\d.]+).*installed version is (?<have>[\d.]+)\nNo valid packages found'
  cause: The newest {{ name }} needs PHP {{ need }}, and this is {{ have }}.
  fixes:
    - advice: Name a release that supports this PHP, with pecl install {{ name }}-<version> (pecl.php.net/package/{{ name }} lists them), or use a newer PHP.
  examples:
    - command: pecl install xdebug
      source: documented, as printed in lansuite/lansuite
      output: |
        pecl/xdebug requires PHP (version >= 8.0.0), installed version is 7.4.33
        No valid packages found
      fix: 'Name a release that supports this PHP, with pecl'
