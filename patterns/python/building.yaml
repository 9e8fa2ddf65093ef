# Packages that are built from source. Missing headers and compilers are in c/.

- id: python/psycopg2-needs-libpq
  when:
    output: 'pg_config executable not found|You need to install postgresql-server-dev-X\.Y'
  let:
    typed: command.operands | select('matching', '^psycopg2(?:[=<>~]|$)') | first
  rank: root
  cause: Building psycopg2 needs PostgreSQL's development files; psycopg2-binary comes ready built.
  fixes:
    - if: typed
      run: "{{ command.replace(typed, typed | replace('psycopg2', 'psycopg2-binary')) }}"
    - if: machine.macos
      run: brew install libpq && PATH="$(brew --prefix libpq)/bin:$PATH" {{ command }}
    - if: not machine.macos
      run: "{{ install('libpq-dev') }} && {{ command }}"
  examples:
    - command: pip install psycopg2
      source: captured, pip 23.2 building psycopg2
      output: |
        Error: pg_config executable not found.
      fix: pip install psycopg2-binary

- id: python/psycopg-needs-binary
  when:
    output: no pq wrapper available
  beats: [python/module-missing]
  cause: psycopg cannot find the PostgreSQL client library.
  fixes:
    - run: "{{ python.add('psycopg[binary]') }} && {{ python.retry }}"
  examples:
    - command: python app.py
      source: documented, psycopg 3.3.11 source
      output: 'ImportError: no pq wrapper available.'
      fix: python -m pip install 'psycopg[binary]' && python app.py

- id: python/django-driver-missing
  when:
    output: 'Error loading (?<driver>psycopg2 or psycopg|psycopg2|MySQLdb) module(?:\.|$|: No module)'
  beats: [python/module-missing]
  cause: Django's database driver is not installed.
  fixes:
    - if: >-
        python.inactive_venv and (python.venv_has('psycopg2') or python.venv_has('psycopg')
        or python.venv_has('MySQLdb'))
      run: '{{ python.activate(python.venv) }} && {{ command }}'
    - otherwise: true
      run: "{{ python.install('mysqlclient' if driver == 'MySQLdb' else 'psycopg2-binary') }} && {{ python.retry }}"
  examples:
    - command: python manage.py migrate
      source: documented, Django source
      output: 'django.core.exceptions.ImproperlyConfigured: Error loading psycopg2 or psycopg module'
      fix: python -m pip install psycopg2-binary && python manage.py migrate

- id: python/mysqlclient-needs-headers
  when:
    output: (?:mysql|mariadb)_config(?::)? (?:command )?not found|Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS
  rank: root
  cause: Building mysqlclient needs pkg-config and MySQL's development files.
  fixes:
    - if: machine.macos
      run: brew install mysql-client pkg-config && PKG_CONFIG_PATH="$(brew --prefix mysql-client)/lib/pkgconfig:$PKG_CONFIG_PATH" {{ command }}
    - otherwise: true
      run: "{{ install(apt='default-libmysqlclient-dev pkg-config', dnf='mariadb-connector-c-devel pkgconf', apk='mariadb-dev pkgconf', pacman='mariadb-libs pkgconf') }} && {{ command }}"
  examples:
    - command: pip install mysqlclient
      source: captured, pip 23.2 building mysqlclient
      output: |
        Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS env vars manually
      fix: sudo apt install default-libmysqlclient-dev pkg-config && pip install mysqlclient

- id: python/build-needs-library
  when:
    output:
      - make sure the (?<key>libxml2) and libxslt development packages are installed
      - The headers or library files could not be found for (?<key>jpeg|zlib)
      - (?<key>gdal|curl|krb5|geos)-config'?(?::| ).*(?:not found|No such file)|(?:No such file or directory|Could not run|path to|Could not find):? '?(?<other>gdal|curl|krb5)-config
      - Dependency ["'](?<key>OpenBLAS)["'] not found|[Nn]o (?<other>lapack|BLAS)/(?:blas|LAPACK) (?:resources|libraries) found
  let:
    row: dictionary('python/build-libraries')[key or other] or ['libopenblas-dev', 'openblas']
  rank: root
  cause: No wheel fits, and building from source needs the {{ key or other }} development files.
  fixes:
    - run: '{{ install(apt=row[0], brew=row[1]) or install(row[0]) }} && {{ command }}'
    - otherwise: true
      advice: Install them, or choose a newer release that has a wheel.
  examples:
    - command: pip install lxml==4.6.1
      source: captured, pip 23.2 building lxml 4.6.1
      output: |
        Error: Please make sure the libxml2 and libxslt development packages are installed.
      fix: sudo apt install libxml2-dev libxslt1-dev && pip install lxml==4.6.1

- id: python/runtime-program-missing
  when:
    output:
      - (?<key>tesseract) is not installed or it's not in your PATH
      - Is (?<key>poppler) installed and in PATH
      - 'failed to execute (?:PosixPath\(|\[)?''(?<key>dot)'''
      - "No such file or directory: '(?<key>ffmpeg|ffprobe)'"
      - failed to find (?<key>libmagic)|Unable to find (?<other>zbar) shared library
      - No (?<key>wkhtmltopdf) executable found|(?<other>PortAudio) library not found
      - '(?:cannot load library|OSError: no library called) [''"](?:lib)?(?<key>gobject|pango|cairo|sndfile)'
  let:
    row: dictionary('python/runtime-packages')[key or other]
  cause: The Python package is only a wrapper, and needs the system's {{ row[1] }}.
  fixes:
    - run: '{{ install(apt=row[0], brew=row[1]) or install(row[0]) }} && {{ command }}'
    - otherwise: true
      advice: Install {{ row[1] }} with the system's package manager.
  examples:
    - command: python ocr.py
      source: documented, pytesseract 0.3.13 source
      output: "pytesseract.pytesseract.TesseractNotFoundError: tesseract is not installed or it's not in your PATH. See README file for more information."
      fix: sudo apt install tesseract-ocr && python ocr.py

- id: python/release-too-old-for-python
  when:
    output:
      - module 'pkgutil' has no attribute 'ImpImporter'|module 'configparser' has no attribute 'SafeConfigParser'
      - '(?:longintrepr\.h''?(?:: No such file| file not found)|too few arguments to function .{1,3}_PyLong_AsByteArray|no member named .ob_digit|PyThreadState.*has no member named)'
      - 'Cannot install on Python version [\d.]+; only versions'
      - 'Cannot import ''setuptools\.build_meta'''
      - '(?s)(?:Getting requirements to build|Preparing metadata|Failed to build).*No module named ''(?:distutils[\w.]*|imp)'''
  let:
    building: >-
      output is matching('Collecting |Getting requirements|Building wheel|Failed to (?:download
      and )?build|Preparing metadata|Installing build')
    name: >-
      (output | capture("Failed (?:building wheel for|to build) [`']?([\\w.-]+)"))
      or (output | captures('Collecting ([\\w.-]+)') | last)
    typed: command.operands | select('matching', '(?i)^' ~ name ~ '[=<~]') | first
  rank: root
  cause: '{% if building %}That release{% if name %} of {{ name }}{% endif %}{% else %}The installed pip or setuptools{% endif %} is too old for this Python.'
  fixes:
    - if: typed
      run: '{{ command.replace(typed, name) }}'
    - if: building
      advice: Upgrade its pin to a newer release that has wheels for your Python, or use an older Python such as 3.11.
    - otherwise: true
      run: '{{ python.interpreter }} -m ensurepip --upgrade && {{ python.interpreter }} -m pip install --upgrade pip setuptools && {{ command }}'
  examples:
    - command: pip install numpy==1.24.0
      source: documented, numpy/numpy#29345
      output: |
        Collecting numpy==1.24.0
        AttributeError: module 'pkgutil' has no attribute 'ImpImporter'
      fix: pip install numpy

- id: python/pyyaml-and-cython
  when:
    output: "AttributeError: (?:'build_ext' object has no attribute ')?cython_sources"
  rank: root
  cause: PyYAML 5.4 to 6.0.0 cannot be built with Cython 3.
  fixes:
    - run: "{{ command.replace(command.operands | select('matching', '(?i)^pyyaml') | first, 'PyYAML>=6.0.1') }}"
    - advice: Pin PyYAML>=6.0.1, or upgrade what requires it. Or pip install "cython<3" wheel, then install with --no-build-isolation.
  examples:
    - command: pip install pyyaml==5.4.1
      source: captured, pip 23.2 building PyYAML 5.4.1
      output: |2
              AttributeError: 'build_ext' object has no attribute 'cython_sources'
      fix: pip install 'PyYAML>=6.0.1'

- id: python/setuptools-too-new
  when:
    output:
      - 'use_2to3 is invalid|''(?:extras|install|tests)_requires?'' must be a (?:dictionary|string)|Invalid dash-separated key|No module named ''setuptools\.(?:command\.test|extern[\w.]*)''|canonicalize_version\(\) got an unexpected keyword argument ''strip_trailing_zero'''
      - (?s)(?:Getting requirements to build|Preparing metadata|Failed to build).*No module named 'pkg_resources'
  let:
    bound: >-
      'setuptools<58' if '2to3' in output else 'setuptools<66' if 'must be a' in output
      else 'setuptools<71' if output is matching('command\\.test|extern|canonicalize') else 'setuptools<78'
  rank: root
  cause: This package's build relies on something that newer setuptools dropped.
  fixes:
    - if: command.has('install') and command.text is matching('pip[3 ]')
      run: "{{ python.pip }} install {{ bound }} wheel && {{ command.append('--no-build-isolation') }}"
      advice: Downgrades setuptools.
    - otherwise: true
      advice: Upgrade the package, or build it with {{ bound }} and --no-build-isolation.
  examples:
    - command: pip install anyjson
      source: captured, setuptools 84.2
      output: '      error in anyjson setup command: use_2to3 is invalid.'
      programs: [pip]
      fix: python3 -m pip install 'setuptools<58' wheel && pip install anyjson --no-build-isolation

- id: python/build-imports-undeclared
  when:
    output: (?s)(?:Getting requirements to build|Preparing metadata|egg_info|Failed to build|not supporting PEP 517).*No module named '(?<module>torch|numpy|Cython|pybind11|setuptools|wheel|packaging|skbuild|setuptools_rust|pip|versioneer)'
  rank: root
  cause: The package's setup.py imports {{ module }}, which its build environment does not have.
  fixes:
    - if: command.name is matching('^(?:pip|uv$)')
      run: "{{ python.pip }} install {{ python.distribution(module) or module }} {{ ['wheel'] if module == 'setuptools' else ['setuptools', 'wheel'] }} && {{ command.append('--no-build-isolation') if not command.has('--no-build-isolation') else command }}"
    - otherwise: true
      advice: Install {{ module }} first, then the package with pip install --no-build-isolation.
  examples:
    - command: pip install flash-attn
      source: documented, Dao-AILab/flash-attention#1920
      output: |2
          Getting requirements to build wheel ... error
              ModuleNotFoundError: No module named 'torch'
      programs: [pip]
      fix: python3 -m pip install torch setuptools wheel && pip install flash-attn --no-build-isolation

- id: python/wheel-not-installed
  when:
    output: invalid command 'bdist_wheel'
  rank: root
  cause: Building a wheel needs the wheel package, or a newer setuptools.
  fixes:
    - run: '{{ python.pip }} install --upgrade wheel setuptools && {{ command }}'
  examples:
    - command: python setup.py bdist_wheel
      source: captured, setuptools 65.5
      output: |
        error: invalid command 'bdist_wheel'
      programs: [pip]
      fix: pip install --upgrade wheel setuptools && python setup.py bdist_wheel

- id: python/setup-py-command
  when:
    output: "^error: no commands supplied|^error: invalid command '(?<name>test|upload|register)'"
    also:
      - 'setup\.py'
  cause: setup.py is no longer meant to be run by hand.
  fixes:
    - if: name == 'test'
      run: '{{ python.interpreter }} -m pytest'
    - if: name in ['upload', 'register']
      advice: Build with python3 -m build, then send the new files with twine upload. It goes to the public PyPI unless -r names another index.
    - otherwise: true
      run: '{{ python.pip }} install .'
  examples:
    - command: python setup.py
      source: captured, setuptools 84.2
      output: |
        usage: setup.py [global_opts] cmd1 [cmd1_opts] [cmd2 [cmd2_opts] ...]
        error: no commands supplied
      programs: [pip]
      fix: pip install .

- id: python/editable-unsupported
  when:
    output: '(?:build backend is missing|does not support) the ''build_editable'' hook|editable mode currently requires a setup(?:\.py|tools).based build'
  beats: [python/not-a-project]
  cause: Editable installs from pyproject.toml need pip 21.3 and setuptools 64, or newer.
  fixes:
    - run: '{{ python.pip }} install --upgrade pip setuptools && {{ command }}'
  examples:
    - command: pip install -e .
      source: captured, pip 21.0
      output: (A "pyproject.toml" file was found, but editable mode currently requires a setup.py based build.)
      programs: [pip]
      fix: python3 -m pip install --upgrade pip setuptools && pip install -e .

- id: python/flat-layout-ambiguous
  when:
    output: 'Multiple top-level (?<kind>packages|modules) discovered in a flat-layout: (?<found>\[.*\])'
  rank: root
  cause: setuptools cannot tell which {{ kind }} to ship.
  fixes:
    - advice: List them in pyproject.toml, under [tool.setuptools] {{ 'packages' if kind == 'packages' else 'py-modules' }} = [...] or [tool.setuptools.packages.find], or move the code to a src layout.
  examples:
    - command: pip install -e .
      source: documented, setuptools 84.2.1 source
      output: "      error: Multiple top-level packages discovered in a flat-layout: ['app', 'data']."
      fix: List them in pyproject.toml, under [tool.setuptools] packages =

- id: python/backend-finds-no-package
  when:
    output: Unable to determine which files to ship inside the wheel|Expected a Python module at:? `?src
  rank: root
  cause: No package folder matches the project's name.
  fixes:
    - advice: 'Rename the folder to match, or name it in pyproject.toml: {% if ''ship'' in output %}[tool.hatch.build.targets.wheel] packages = ["src/NAME"]{% else %}[tool.uv.build-backend] module-name{% endif %}. For an application, set [tool.uv] package = false.'
  examples:
    - command: uv sync
      source: documented, hatchling 1.33.0 source
      output: '      ValueError: Unable to determine which files to ship inside the wheel using the following heuristics:'
      fix: Rename the folder to match, or name it

- id: python/readme-missing
  when:
    output:
      - 'Readme (?:file does not exist: |path `)(?<file>[^\s`]+)'
      - 'No such file or directory: ''(?:[^'']*/)?(?<file>README\.\w+)'''
    if: command.text is matching('pip|poetry|uv |build|hatch|pdm')
  rank: root
  cause: The package's metadata names {{ file | basename }}, which is not there.
  fixes:
    - if: (exists('pyproject.toml') or exists('setup.py')) and not exists(file | basename) and command.name != 'docker'
      run: touch {{ file | basename }} && {{ command }}
    - otherwise: true
      advice: Create it (in a Dockerfile, COPY it before installing), or remove the readme line from pyproject.toml.
  examples:
    - command: pip install .
      source: documented, hatchling 1.33.0 source
      output: '      OSError: Readme file does not exist: README.md'
      files: { pyproject.toml: '' }
      fix: touch README.md && pip install .

- id: python/version-needs-git
  when:
    output: setuptools-scm was unable to detect version
  rank: root
  cause: The version comes from git tags, and this copy has no .git folder or tags.
  fixes:
    - if: command.has('install', 'sync', 'run')
      run: "{{ command.env('SETUPTOOLS_SCM_PRETEND_VERSION', '0.0.0') }}"
      advice: It is installed as version 0.0.0.
    - otherwise: true
      advice: Set SETUPTOOLS_SCM_PRETEND_VERSION to the real version, or build from a git clone that has its tags.
  examples:
    - command: pip install .
      source: documented, setuptools-scm 8.1.0 source
      output: '      LookupError: setuptools-scm was unable to detect version for /home/dev/app.'
      fix: SETUPTOOLS_SCM_PRETEND_VERSION=0.0.0 pip install .
    - command: python -m build
      source: documented, setuptools-scm 8.1.0 source
      output: '      LookupError: setuptools-scm was unable to detect version for /home/dev/app.'
      fix: Set SETUPTOOLS_SCM_PRETEND_VERSION to the real version

- id: python/pyproject-not-toml
  when:
    output:
      - 'TOMLDecodeError: (?<why>.+\(at line \d+, column \d+\))'
      - 'pyproject\.toml: (?<why>.+\(at line \d+, column \d+\))'
      - 'Failed to parse:? `pyproject\.toml`\s+.*(?<why>TOML parse error at line \d+, column \d+)'
      - 'Invalid TOML file \S*pyproject\.toml: (?<why>.+)'
    if: "'pyproject' in output"
  cause: pyproject.toml is not valid TOML.
  fixes:
    - advice: 'Correct its syntax: {{ why }}.'
  examples:
    - command: pytest
      source: captured, pytest 9.2
      output: |
        ERROR: /home/dev/app/pyproject.toml: Invalid value (at line 2, column 8)
      fix: 'Correct its syntax: Invalid value (at line 2,'

- id: python/pyproject-invalid
  when:
    output: 'configuration error: `(?<key>project[\w.\[\]{}-]*)` (?<rule>must .*)'
  cause: In pyproject.toml, {{ key }} {{ rule | sub(':$', '') }}.
  fixes:
    - if: key == 'project.license'
      advice: A license string needs setuptools>=77; upgrade it, or write license = {text = "MIT"}.
    - otherwise: true
      advice: Correct that field in pyproject.toml.
  examples:
    - command: pip install .
      source: documented, setuptools source
      output: '      configuration error: `project.license` must be valid exactly by one definition (2 matches found):'
      fix: A license string needs setuptools>=77; upgrade it, or

- id: python/source-build-failed
  when:
    output: 'Failed building wheel for (?<name>[\w.-]+)|Failed to build `(?<other>[\w.-]+)=='
  rank: fallback
  cause: '{{ name or other }} has no wheel for this Python and platform, and building it from source failed.'
  fixes:
    - advice: Upgrade it to a release that has a wheel, or use an older Python version that it supports.
  examples:
    - command: pip install greenlet==1.1.0
      source: documented, pip 26.3.1 source
      output: '  ERROR: Failed building wheel for greenlet'
      fix: Upgrade it to a release that has a
