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
    - &psycopg2-needs-libpq
      command: pip install psycopg2
      source: captured, pip 23.2 building psycopg2
      output: |
        Error: pg_config executable not found.
      fix: pip install psycopg2-binary
    - <<: *psycopg2-needs-libpq
      command: pip install -r requirements.txt
      fix: sudo apt install libpq-dev && pip install -r requirements.txt
    - <<: *psycopg2-needs-libpq
      command: pip install -r requirements.txt
      machine: [macos]
      fix: 'brew install libpq && PATH="$(brew --prefix libpq)/bin:$PATH" pip install -r requirements.txt'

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
    - &django-driver-missing
      command: python manage.py migrate
      source: documented, Django 5.2.20 source
      output: 'django.core.exceptions.ImproperlyConfigured: Error loading psycopg2 or psycopg module'
      fix: python -m pip install psycopg2-binary && python manage.py migrate
    - <<: *django-driver-missing
      files: { .venv/pyvenv.cfg: '', .venv/lib/python3.11/site-packages/psycopg/: '' }
      fix: . .venv/bin/activate && python manage.py migrate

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
    - &mysqlclient-needs-headers
      command: pip install mysqlclient
      source: captured, pip 23.2 building mysqlclient
      output: |
        Specify MYSQLCLIENT_CFLAGS and MYSQLCLIENT_LDFLAGS env vars manually
      fix: sudo apt install default-libmysqlclient-dev pkg-config && pip install mysqlclient
    - <<: *mysqlclient-needs-headers
      machine: [macos]
      fix: 'brew install mysql-client pkg-config && PKG_CONFIG_PATH="$(brew --prefix mysql-client)/lib/pkgconfig:$PKG_CONFIG_PATH" pip install mysqlclient'

- id: python/build-needs-library
  when:
    output:
      - make sure the (?<key>libxml2) and libxslt development packages are installed
      - The headers or library files could not be found for (?<key>jpeg|zlib)
      - (?<key>gdal|curl|krb5|geos)-config'?(?::| ).*(?:not found|No such file)|(?:No such file or directory|Could not run|path to|Could not find):? '?(?<other>gdal|curl|krb5)-config
  let:
    row: dictionary('python/build-libraries')[key or other]
  rank: root
  cause: No wheel fits, and building from source needs the {{ key or other }} development files.
  fixes:
    - run: '{{ install(apt=row[0], brew=row[1]) or install(row[0]) }} && {{ command }}'
  examples:
    - command: pip install lxml==4.6.1
      source: captured, pip 23.2 building lxml 4.6.1
      output: |
        Error: Please make sure the libxml2 and libxslt development packages are installed.
      fix: sudo apt install libxml2-dev libxslt1-dev && pip install lxml==4.6.1
    - command: pip install Pillow==9.5.0
      source: documented, Pillow 9.5.0 source
      output: 'The headers or library files could not be found for jpeg,'
      fix: sudo apt install libjpeg-dev && pip install Pillow==9.5.0
    - command: pip install gdal==3.4.1
      source: captured, pip 23.2 building GDAL 3.4.1
      output: "      FileNotFoundError: [Errno 2] No such file or directory: 'gdal-config'"
      fix: sudo apt install libgdal-dev && pip install gdal==3.4.1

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
  examples:
    - command: python ocr.py
      source: documented, pytesseract 0.3.13 source
      output: "pytesseract.pytesseract.TesseractNotFoundError: tesseract is not installed or it's not in your PATH. See README file for more information."
      fix: sudo apt install tesseract-ocr && python ocr.py
    - command: python a.py
      source: documented, pdf2image 1.17.1 source
      output: 'pdf2image.exceptions.PDFInfoNotInstalledError: Unable to get page count. Is poppler installed and in PATH?'
      fix: sudo apt install poppler-utils && python a.py
    - command: python a.py
      source: documented, graphviz 0.21 source
      output: "graphviz.backend.execute.ExecutableNotFound: failed to execute PosixPath('dot'), make sure the Graphviz executables are on your systems' PATH"
      fix: sudo apt install graphviz && python a.py
    - command: python a.py
      source: captured, Python 3.11
      output: "FileNotFoundError: [Errno 2] No such file or directory: 'ffprobe'"
      fix: sudo apt install ffmpeg && python a.py
    - command: python a.py
      source: documented, python-magic 0.4.27 source
      output: 'ImportError: failed to find libmagic.  Check your installation'
      fix: sudo apt install libmagic1 && python a.py
    - command: python a.py
      source: documented, pdfkit 1.0.0 source
      output: 'OSError: No wkhtmltopdf executable found: ""'
      fix: sudo apt install wkhtmltopdf && python a.py
    - command: python a.py
      source: documented, cairocffi 1.7.1 source
      output: 'OSError: no library called "cairo-2" was found'
      fix: sudo apt install libcairo2 && python a.py

- id: python/release-too-old-for-python
  when:
    output:
      - module 'pkgutil' has no attribute 'ImpImporter'|module 'configparser' has no attribute 'SafeConfigParser'
      - '(?:longintrepr\.h''?(?:: No such file| file not found)|too few arguments to function .{1,3}_PyLong_AsByteArray|no member named .ob_digit|PyThreadState.*has no member named)'
      - 'Cannot install on Python version [\d.]+; only versions'
      - 'Cannot import (?:build backend )?''setuptools\.build_meta'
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
      advice: Raise the pin{% if name %} of {{ name }}{% endif %} to a newer release that has wheels for your Python, or use an older Python such as 3.11.
    - otherwise: true
      run: '{{ python.interpreter }} -m ensurepip --upgrade && {{ python.interpreter }} -m pip install --upgrade pip setuptools && {{ command }}'
  examples:
    - &release-too-old-for-python
      command: pip install numpy==1.24.0
      source: documented, numpy/numpy#29345
      output: |
        Collecting numpy==1.24.0
        AttributeError: module 'pkgutil' has no attribute 'ImpImporter'
      fix: pip install numpy
    - command: pip install -r requirements.txt
      source: captured, pip 26.3 on Python 3.12
      output: |
        Collecting aiohttp==3.8.1
              aiohttp/_websocket.c:198:12: fatal error: longintrepr.h: No such file or directory
          ERROR: Failed building wheel for aiohttp
      fix: Raise the pin of aiohttp to a newer release
    - command: pip install numba==0.56.4
      source: captured, pip 26.3 on Python 3.12
      output: |
        Collecting numba==0.56.4
              RuntimeError: Cannot install on Python version 3.12.1; only versions >=3.7,<3.11 are supported.
      fix: pip install numba
    - command: pip install -r requirements.txt
      source: captured, pip 26.3 on Python 3.12
      output: |
        Collecting numpy==1.24.0
          × Cannot import build backend 'setuptools.build_meta:__legacy__'.
      fix: Raise the pin of numpy to a newer release
    - command: pip install -r requirements.txt
      source: captured, pip 26.3 on Python 3.12
      output: |
        Collecting pathtools==0.1.2
          Getting requirements to build wheel: finished with status 'error'
              ModuleNotFoundError: No module named 'imp'
      fix: Raise the pin of pathtools to a newer release
    - <<: *release-too-old-for-python
      command: python a.py
      output: "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'"
      fix: python -m ensurepip --upgrade && python -m pip install --upgrade pip setuptools && python a.py

- id: python/pyyaml-and-cython
  when:
    output: "AttributeError: (?:'build_ext' object has no attribute ')?cython_sources"
  let:
    version: >-
      output | capture('(?i)pyyaml(?:-|==)(\\d[\\d.]*\\d)')
  rank: root
  cause: PyYAML 5.4 to 6.0.0 cannot be built with Cython 3.
  fixes:
    - run: "{{ command.replace(command.operands | select('matching', '(?i)^pyyaml') | first, 'PyYAML>=6.0.1') }}"
    - if: command.name is matching('^pip')
      run: "{{ python.pip }} install 'cython<3' setuptools wheel && {{ python.pip }} install --no-build-isolation {{ 'PyYAML==' ~ version }} && {{ command }}"
      advice: Or raise the pin to PyYAML>=6.0.1.
    - otherwise: true
      advice: Pin PyYAML>=6.0.1, or upgrade what requires an older one.
  examples:
    - &pyyaml-and-cython
      command: pip install pyyaml==5.4.1
      source: captured, pip 23.2 building PyYAML 5.4.1
      output: |2
              AttributeError: 'build_ext' object has no attribute 'cython_sources'
      fix: pip install 'PyYAML>=6.0.1'
    - <<: *pyyaml-and-cython
      command: pip install -r requirements.txt
      output: "Collecting PyYAML==5.4.1\n      AttributeError: 'build_ext' object has no attribute 'cython_sources'"
      fix: "python3 -m pip install 'cython<3' setuptools wheel && python3 -m pip install --no-build-isolation PyYAML==5.4.1 && pip install -r requirements.txt"
    - <<: *pyyaml-and-cython
      command: poetry install
      fix: 'Pin PyYAML>=6.0.1, or upgrade what requires an older one.'

- id: python/setuptools-too-new
  when:
    output:
      - 'use_2to3 is invalid|''(?:extras|install|tests)_requires?'' must be a (?:dictionary|string)|Invalid dash-separated key|No module named ''setuptools\.(?:command\.test|extern[\w.]*)''|canonicalize_version\(\) got an unexpected keyword argument ''strip_trailing_zero'''
      - (?s)(?:Getting requirements to build|Preparing metadata|Failed to build).*No module named 'pkg_resources'
      - '(?s)(?:setup\.py", line |Getting requirements to build).*(?:cannot import name ''?Feature\b|No module named ''setuptools\.dep_util'')'
  let:
    bound: >-
      'setuptools<46' if output is matching('name .?Feature') else 'setuptools<70' if 'dep_util' in output else 'setuptools<58' if '2to3' in output else 'setuptools<66' if 'must be a' in output
      else 'setuptools<71' if output is matching('command\\.test|extern|canonicalize') else 'setuptools<78'
  rank: root
  beats: [python/dependency-too-new]
  cause: This package's build relies on something that newer setuptools dropped.
  fixes:
    - if: command.args == ['install', '-r', command.value('-r')]
      run: "{{ python.install_dated }} -r {{ command.value('-r') }}"
      advice: Builds with the tools of {{ project.old_date }}, when the project was last changed.
    # This pip builds with the environment's own setuptools.
    - if: "'python setup.py egg_info' in output"
      run: '{{ python.pip }} install {{ bound }} && {{ command }}'
      advice: Downgrades setuptools; or raise that package's pin.
    - otherwise: true
      if: command.has('install') and command.text is matching('pip[3 ]')
      run: "{{ python.pip }} install {{ bound }} wheel && {{ command.append('--no-build-isolation') }}"
      advice: Downgrades setuptools.
    - otherwise: true
      advice: Raise the pin of {{ (output | captures('/pip-(?:install|build)-\\w+/([A-Za-z][A-Za-z0-9.-]*)') | last) or 'the package' }}, or build it with {{ bound }} and --no-build-isolation.
  examples:
    - &setuptools-too-new
      command: pip install anyjson
      source: captured, setuptools 84.2
      output: '      error in anyjson setup command: use_2to3 is invalid.'
      programs: [pip]
      fix: python3 -m pip install 'setuptools<58' wheel && pip install anyjson --no-build-isolation
    - <<: *setuptools-too-new
      command: pip install -r requirements.txt
      files: { .venv/pyvenv.cfg: '', .venv/bin/python*: '', .venv/bin/pip*: '', .venv/lib/python3.11/site-packages/pip-26.0.dist-info/: '', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      fix: pip install --uploaded-prior-to 2021-06-02 --force-reinstall -r requirements.txt
    - command: pip install openai-whisper==20240930
      source: captured, pip 26.3 building openai-whisper 20240930
      output: |2
          Getting requirements to build wheel: finished with status 'error'
              ModuleNotFoundError: No module named 'pkg_resources'
      fix: "python3 -m pip install 'setuptools<78' wheel && pip install openai-whisper==20240930 --no-build-isolation"
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          File "/tmp/pip-install-a1b2/MarkupSafe/setup.py", line 6, in <module>
        ImportError: cannot import name 'Feature'
        The command '/bin/sh -c pip install -r requirements.txt' returned a non-zero code: 1
      fix: 'In the image: Raise the pin of MarkupSafe, or'
    - command: pip install MarkupSafe==1.0
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          File "/tmp/pip-install-a1b2/MarkupSafe/setup.py", line 6, in <module>
        ImportError: cannot import name 'Feature'
        ERROR: Command errored out with exit status 1: python setup.py egg_info Check the logs for full command output.
      fix: python3 -m pip install 'setuptools<46' && pip install MarkupSafe==1.0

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
    - &build-imports-undeclared
      command: pip install flash-attn
      source: documented, Dao-AILab/flash-attention#1920
      output: |2
          Getting requirements to build wheel ... error
              ModuleNotFoundError: No module named 'torch'
      programs: [pip]
      fix: python3 -m pip install torch setuptools wheel && pip install flash-attn --no-build-isolation
    - <<: *build-imports-undeclared
      command: poetry install
      fix: 'Install torch first, then the package with pip install'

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
    - command: python setup.py test
      source: captured, setuptools 84.2
      output: |
        usage: setup.py [global_opts] cmd1 [cmd1_opts] [cmd2 [cmd2_opts] ...]
        error: invalid command 'test'
      fix: python -m pytest
    - command: python setup.py upload
      source: captured, setuptools 84.2
      output: |
        usage: setup.py [global_opts] cmd1 [cmd1_opts] [cmd2 [cmd2_opts] ...]
        error: invalid command 'upload'
      fix: 'Build with python3 -m build, then send the new'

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
    - command: pip install ./lib
      source: captured, pip 26.3
      output: "      FileNotFoundError: [Errno 2] No such file or directory: 'README.md'"
      fix: 'Create it (in a Dockerfile, COPY it before installing)'

- id: python/version-needs-git
  when:
    output: setuptools-scm was unable to detect version
  rank: root
  cause: The version comes from git tags, and this copy has no .git folder or tags.
  fixes:
    - if: command.has('install', 'sync', 'run') or output is matching('sh -c .*(?:pip3? install|uv sync)')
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

- id: python/source-build-failed
  when:
    output:
      - 'Failed building wheel for (?<name>[\w.-]+)|Failed to build `(?<other>[\w.-]+)=='
      - '^error: metadata-generation-failed'
    if: wanted and not python.checkout(wanted)
  let:
    wanted: >-
      name or other or (output | captures('(?m)^ *(?:Collecting|Obtaining|Processing) (\\S+)') | last | capture('^([\\w.-]+)(?:==|<|~=)'))
    typed: command.operands | select('matching', '(?i)^' ~ wanted ~ '[=<~]') | first
  rank: fallback
  cause: That release of {{ wanted }} has no wheel for this Python and platform, and building it from source failed.
  fixes:
    - run: '{{ command.replace(typed, wanted) }}'
      advice: This is not the version that you asked for; for that, use a Python of its time.
    - otherwise: true
      advice: Move {{ wanted }} to a release that has a wheel (pip install --only-binary {{ wanted }} finds one), or use a Python of its time.
  examples:
    - command: pip install greenlet==1.1.0
      source: documented, pip 26.3.1 source
      output: '  ERROR: Failed building wheel for greenlet'
      fix: pip install greenlet
    - command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: |
        Collecting scipy==1.4.1
        error: metadata-generation-failed
      fix: Move scipy to a release that has a wheel

- id: python/psycopg2-too-old
  when:
    output: 'Error: could not determine PostgreSQL version from ''\d\d'
  let:
    typed: command.operands | select('matching', '^psycopg2[=<~]') | first
  rank: root
  cause: That release of psycopg2 cannot read the version numbers of PostgreSQL 10 and later.
  fixes:
    - run: "{{ command.replace(typed, 'psycopg2-binary') }}"
    - otherwise: true
      advice: Raise its pin in the requirements to psycopg2>=2.8, or use psycopg2-binary.
  examples:
    - &psycopg2-too-old
      command: pip install psycopg2==2.6
      source: documented, as printed in STAR-RG/shipwright
      output: "Error: could not determine PostgreSQL version from '12.3'"
      fix: pip install psycopg2-binary
    - <<: *psycopg2-too-old
      command: pip install -r requirements.txt
      fix: 'Raise its pin in the requirements to psycopg2>=2.8, or'

- id: python/license-needs-newer-setuptools
  when:
    output: 'configuration error: `project\.license` must be valid exactly by one definition'
  rank: root
  cause: A license that is a plain string needs setuptools 77, and so Python 3.9.
  fixes:
    - advice: Require setuptools>=77 under [build-system] and upgrade it, or write license = {text = "MIT"}.
  examples:
    - command: pip install .
      source: captured, setuptools 75.3
      output: 'configuration error: `project.license` must be valid exactly by one definition (2 matches found):'
      fix: 'Require setuptools>=77 under [build-system] and upgrade it, or write'
