# Code and libraries of different ages.

- id: python/dependency-too-new
  when:
    output: &name-gone
      - 'Error: cannot import name ''(?<name>\w+)'' from ''(?<owner>[\w.]+)'''
      - '^ +from (?<owner>[\w.]+) import .*\nE? *ImportError: cannot import name ''?(?<name>\w+)''?$'
      - '^E? *AttributeError: module ''(?<owner>[\w.]+)'' has no attribute ''(?<name>\w+)'''
      - '^E? *AttributeError: (?:type object )?''(?<owner>(?<class>\w+))''(?: object)? has no attribute ''(?<name>\w+)'''
      - '^E? *(?:ModuleNotFoundError|ImportError): No module named ''(?<owner>[\w.]+)\.(?<name>\w+)''$'
    if: row and not python.checkout(row[0])
  let:
    row: dictionary('python/last-releases')[owner ~ '.' ~ name]
    # The last frame outside the package itself.
    caller: >-
      output | captures('(?m)(?:File "|^)([^"\\n:]+\\.py|<string>|<stdin>)(?:", line|:\\d+: in)')
      | reject('matching', '-packages/(?:pandas|' ~ (owner | split('.') | first) ~ ')/') | last
    user: >-
      caller | capture('-packages/(\\w+)')
    minor: &minor >-
      ((output | capture('python3\\.(\\d+)/')) or (python.version and python.version[2:]) or '12') | int
    installs: row[1] == 'any' or minor <= row[1] | int
    is_small_edit: not user and not project.old_date and (class or caller in ['<string>', '<stdin>'])
  beats: [python/name-not-in-this-version, python/module-missing, python/submodule-missing, python/module-moved]
  cause: "{{ user or 'This code' }} uses {{ owner }}.{{ name }}, which only {{ row[0] }} has."
  fixes:
    # Old releases of compiled packages seldom install on a newer Python.
    - if: >-
        is_file('requirements.txt') and read('requirements.txt') is not matching('(?im)^(?:numpy|scipy|pandas|torch|tensorflow|scikit|pillow|lxml|psycopg|grpc|matplotlib|opencv)')
      run: '{{ python.install_dated }} -r requirements.txt && {{ command }}'
      advice: Installs the versions of {{ project.old_date }}, when the project was last changed.
    - if: is_small_edit or not (installs or user)
      advice: Use {{ row[2] }} instead, or install {{ row[0] }}{% if not installs %} under Python 3.{{ row[1] }}{% endif %}.
    - if: installs
      run: '{{ python.add(row[0]) }} && {{ python.retry }}'
      advice: "{{ 'Or upgrade ' ~ user if user else 'Or use ' ~ row[2] }}."
    - if: user
      run: '{{ python.upgrade(python.distribution(user) or user) }} && {{ command }}'
  examples:
    - &dependency-too-new
      command: flask run
      source: captured, Flask 2.0
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/flask/app.py", line 28, in <module>
        ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/home/dev/app/.venv/lib/python3.11/site-packages/werkzeug/urls.py)
      fix: "python3 -m pip install 'Werkzeug<3' && flask run"
      later_fixes: [python3 -m pip install --upgrade Flask && flask run]
    - <<: *dependency-too-new
      files: { .venv/pyvenv.cfg: '', .venv/bin/python*: '', .venv/bin/pip*: '', .venv/lib/python3.11/site-packages/pip-26.0.dist-info/: '', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n", requirements.txt: "Flask==2.0.1\n" }
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      programs: [uv]
      fix: uv pip install --exclude-newer 2021-06-02 --reinstall -r requirements.txt && flask run
      later_fixes: []
    - command: python a.py
      source: captured, pandas 3.1
      output: "AttributeError: 'DataFrame' object has no attribute 'append'"
      fix: 'Use pd.concat instead, or install pandas<2 under Python 3.11.'
    - command: python a.py
      source: captured, bcrypt 5.1
      output: "AttributeError: module 'bcrypt' has no attribute '__about__'"
      fix: "python -m pip install 'bcrypt<4.1' && python a.py"
    - command: python a.py
      source: captured, scikit-learn 1.9
      output: "ModuleNotFoundError: No module named 'sklearn.cross_validation'"
      fix: 'Use sklearn.model_selection instead, or install scikit-learn<0.20 under Python 3.7.'

- id: python/removed-name
  when:
    output: *name-gone
    if: row
  let:
    row: >-
      ['3.9', 'collections.abc.' ~ name] if owner == 'collections' and name is matching('^(?:Mutable\\w+|Mapping|Sequence|Iterable|Iterator|Callable|Set|Hashable|Sized|Container)$')
      else [none, 'tf.compat.v1.' ~ name] if owner == 'tensorflow' and name in ['Session', 'placeholder', 'ConfigProto', 'get_default_graph', 'reset_default_graph', 'set_random_seed', 'global_variables_initializer', 'get_variable', 'variable_scope', 'GraphDef', 'gfile', 'app', 'logging']
      else dictionary('python/removed-names')[owner ~ '.' ~ name]
    user: >-
      output | captures('File "([^"]+)"') | last | capture('-packages/(\\w+)')
  beats: [python/name-not-in-this-version]
  cause: "{{ user or 'This code' }} uses {{ owner }}.{{ name }}, which has been removed."
  fixes:
    - if: user and user != owner
      run: '{{ python.upgrade(python.distribution(user) or user) }} && {{ command }}'
    - otherwise: true
      advice: Use {{ row[1] }} instead, or run it with {{ 'Python ' ~ row[0] if row[0] else 'TensorFlow 1.15' }}.
  examples:
    - command: python a.py
      source: captured, Python 3.11
      output: "AttributeError: module 'collections' has no attribute 'Mapping'"
      fix: 'Use collections.abc.Mapping instead, or run it with Python 3.9.'
    - command: python a.py
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          File "/usr/local/lib/python3.6/site-packages/kombu/utils/__init__.py", line 19, in <module>
            from uuid import UUID, _uuid_generate_random
        ImportError: cannot import name '_uuid_generate_random'
      fix: python -m pip install --upgrade kombu && python a.py

- id: python/numpy-alias-removed
  when:
    output:
      - module 'numpy' has no attribute '(?<old>float|int|bool|object|str|complex|typeDict|bool8|trapz|product|in1d)'
      - '`np\.(?<name>\w+)` was removed in the NumPy 2\.0 release\.(?: Use `(?<new>np\.\w+)`)?'
      - cannot import name '(?<name>NaN|Inf|float_)' from 'numpy'
      - '^E? *ValueError: Unable to avoid copy while creating an array as requested'
  let:
    caller: output | captures('File "([^"]+)"') | reject('matching', '-packages/numpy/') | last
    user: >-
      caller | capture('-packages/(\\w+)')
    is_builtin: old in ['float', 'int', 'bool', 'object', 'str', 'complex']
    is_early: is_builtin or old == 'typeDict'
    pin: "'numpy<1.24' if is_early else 'numpy<2'"
    other: new or dictionary('python/numpy-removed')[old or name] or (old if is_builtin)
    minor: *minor
  beats: [python/name-not-in-this-version]
  cause: "{{ user or 'This code' }} was written for {{ pin }}."
  fixes:
    # isin keeps the shape that in1d flattened.
    - if: >-
        not user and other and old != 'in1d' and is_mine(caller) and read(caller) is matching('\\bnp\\.' ~ (old or name) ~ '\\b')
      run: perl -pi{{ backup(caller) }} -e 's/\bnp\.{{ old or name }}\b/{{ other }}/g' {{ path(relative(caller)) }} && {{ command }}
    # Those releases do not build on a newer Python.
    - if: minor <= (11 if is_early else 13)
      run: '{{ python.add(pin) }} && {{ python.retry }}'
    - if: user
      run: '{{ python.upgrade(python.distribution(user) or user) }} && {{ command }}'
      advice: If its newest release fails too, use {{ pin }} under Python 3.11.
    - otherwise: true
      advice: Write {{ other or 'its replacement' }} in its place, or install {{ pin }} under Python 3.11 or older.
  examples:
    - command: python a.py
      source: captured, NumPy 2.4
      output: |2
          File "/home/dev/app/a.py", line 2, in <module>
        AttributeError: `np.NaN` was removed in the NumPy 2.0 release. Use `np.nan` instead.
      files: { a.py: "x = np.NaN\n" }
      fix: 'perl -pi.bak -e ''s/\bnp\.NaN\b/np.nan/g'' a.py && python a.py'
      later_fixes: ["python -m pip install 'numpy<2' && python a.py"]
    - command: python a.py
      source: captured, NumPy 2.4
      output: "AttributeError: module 'numpy' has no attribute 'float'."
      fix: 'Write float in its place, or install numpy<1.24 under'
    - command: python a.py
      source: captured, NumPy 2.4
      output: "ImportError: cannot import name 'NaN' from 'numpy' (/home/dev/app/.venv/lib/python3.11/site-packages/numpy/__init__.py)"
      fix: "python -m pip install 'numpy<2' && python a.py"
    - command: python a.py
      source: captured, NumPy 2.4
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/fasttext/FastText.py", line 239, in predict
        ValueError: Unable to avoid copy while creating an array as requested.
      fix: "python -m pip install 'numpy<2' && python a.py"
      later_fixes: [python -m pip install --upgrade fasttext && python a.py]

- id: python/numpy-abi-mismatch
  when:
    output:
      - 'A module that was compiled using NumPy 1\.x cannot be run in|Error: numpy\.dtype size changed, may indicate binary incompatibility|numpy\.core\.multiarray failed to import|_ARRAY_API not found|^E? *RuntimeError: Numpy is not available'
      - 'Error: (?<older>module compiled against API version 0x\w+ but this version of numpy is|numpy\.ndarray size changed)'
  rank: root
  cause: A compiled package was built for another major version of NumPy.
  fixes:
    - if: older or 'compiled against API' in output
      run: "{{ python.upgrade('numpy') }} && {{ command }}"
    - otherwise: true
      run: "{{ python.add('numpy<2') }} && {{ python.retry }}"
      advice: Or upgrade that package to a release built for NumPy 2.
  examples:
    - command: python a.py
      source: captured, pandas 2.0 with NumPy 2.4
      output: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
      fix: python -m pip install 'numpy<2' && python a.py
    - command: python a.py
      source: documented, scikit-image/scikit-image#5270
      output: 'ValueError: numpy.ndarray size changed, may indicate binary incompatibility. Expected 88 from C header, got 80 from PyObject'
      fix: python -m pip install --upgrade numpy && python a.py
  near_misses:
    - command: pytest
      output: '<frozen importlib._bootstrap>:228: RuntimeWarning: numpy.ndarray size changed, may indicate binary incompatibility.'

- id: python/dependency-too-old
  when:
    output:
      - 'cannot import name ''\w+'' from ''(?<name>typing_extensions)'''
      - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.(?<name>protobuf)|Detected (?:incompatible|mismatched) (?<other>Protobuf) Gencode/Runtime'
      - cannot import name '(?:OpenAI|AsyncOpenAI|AzureOpenAI)' from '(?<name>openai)'
      - cannot import name '(?:field_validator|model_validator|ConfigDict|TypeAdapter|RootModel|computed_field)' from '(?<name>pydantic)'
      - cannot import name '(?:mapped_column|DeclarativeBase|async_sessionmaker)' from '(?<name>sqlalchemy)
      - 'module ''lib'' has no attribute ''(?<ssl>X509_V_FLAG_\w+|GEN_EMAIL|OpenSSL_add_all_algorithms)'''
      - but (?<name>Transformers) does not recognize this architecture
      - '(?<forward>ForwardRef)\._evaluate\(\) missing 1 required keyword-only argument'
      - 'TypeError: required field "lineno" missing from (?<alias>alias)'
    if: not alias or output is matching('pytest|conftest') or command.name == 'pytest'
  let:
    wanted: "'pyOpenSSL' if ssl else 'pytest' if alias else 'pydantic' if forward else (name or other) | lower"
  beats: [python/name-not-in-this-version]
  cause: The installed {{ wanted }} is too old for this code.
  fixes:
    - run: "{{ python.upgrade(wanted) }} && {{ command }}"
  examples:
    - command: python a.py
      source: captured, typing_extensions 4.5
      output: "ImportError: cannot import name 'TypeIs' from 'typing_extensions' (/usr/lib/python3/dist-packages/typing_extensions.py)"
      programs: [pip]
      fix: pip install --upgrade typing_extensions && python a.py
    - command: python a.py
      source: captured, protobuf 3.19
      output: "ImportError: cannot import name 'builder' from 'google.protobuf.internal' (/home/dev/app/.venv/lib/python3.11/site-packages/google/protobuf/internal/__init__.py)"
      fix: python -m pip install --upgrade protobuf && python a.py
    - command: python a.py
      source: captured, openai 0.28
      output: "ImportError: cannot import name 'OpenAI' from 'openai' (/home/dev/app/.venv/lib/python3.11/site-packages/openai/__init__.py)"
      fix: python -m pip install --upgrade openai && python a.py
    - command: python a.py
      source: captured, pydantic 1.10
      output: "ImportError: cannot import name 'field_validator' from 'pydantic' (/home/dev/app/.venv/lib/python3.11/site-packages/pydantic/__init__.py)"
      fix: python -m pip install --upgrade pydantic && python a.py
    - command: python a.py
      source: captured, SQLAlchemy 1.4
      output: "ImportError: cannot import name 'mapped_column' from 'sqlalchemy.orm' (/home/dev/app/.venv/lib/python3.11/site-packages/sqlalchemy/orm/__init__.py)"
      fix: python -m pip install --upgrade sqlalchemy && python a.py
    - command: python a.py
      source: captured, pyOpenSSL 19.0
      output: "AttributeError: module 'lib' has no attribute 'GEN_EMAIL'"
      fix: python -m pip install --upgrade pyOpenSSL && python a.py
    - command: python a.py
      source: documented, transformers 4.46.0 source
      output: 'ValueError: The checkpoint you are trying to load has model type `acme` but Transformers does not recognize this architecture.'
      fix: python -m pip install --upgrade transformers && python a.py
    - command: python a.py
      source: captured, Python 3.13
      output: "TypeError: ForwardRef._evaluate() missing 1 required keyword-only argument: 'recursive_guard'"
      fix: python -m pip install --upgrade pydantic && python a.py
    - command: pytest
      source: captured, pytest 6.2.2 on Python 3.11
      output: 'E   TypeError: required field "lineno" missing from alias'
      fix: python3 -m pip install --upgrade pytest && pytest

- id: python/name-not-in-this-version
  when:
    output: '^E? *ImportError: cannot import name ''(?<name>\w+)'' from ''(?<module>[\w.]+)'' \(\S*-packages/'
    unless:
      - Did you mean
  let:
    owner: python.distribution(module) or (module | split('.') | first)
    user: >-
      output | captures('File "([^"]+)"') | last | capture('-packages/(\\w+)')
    top: module | split('.') | first
    own: find_up(top ~ '/__init__.py', 'src/' ~ top ~ '/__init__.py')
  rank: general
  cause: The installed version of {{ owner }} has no {{ name }}.
  fixes:
    - if: own
      run: "{{ python.pip }} install -e {{ path(find_up('pyproject.toml', 'setup.py') | dirname) }} && {{ command }}"
    - if: not own
      run: '{{ python.install_dated }} {{ package("pypi", owner) }} && {{ command }}'
      advice: Installs the version of {{ project.old_date }}, when the project was last changed.
    - if: not own and user and user != top and python.distribution(user)
      run: '{{ python.upgrade([python.distribution(user), owner] | unique | list) }} && {{ command }}'
    - if: not own and python.declares(owner) and output is not matching('<string>|<stdin>')
      otherwise: true
      run: '{{ python.install(owner) }} && {{ python.retry }}'
  examples:
    - &name-not-in-this-version
      command: python a.py
      source: captured, Python 3.11
      output: "ImportError: cannot import name 'Widget' from 'rich.panel' (/usr/lib/python3/dist-packages/rich/panel.py)"
      files: { requirements.txt: rich==13.0.0 }
      fix: python -m pip install -r requirements.txt && python a.py
    - <<: *name-not-in-this-version
      files: { .venv/pyvenv.cfg: '', .venv/bin/python*: '', .venv/bin/pip*: '', .venv/lib/python3.11/site-packages/pip-26.0.dist-info/: '', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      fix: pip install --uploaded-prior-to 2021-06-02 --force-reinstall rich && python a.py
    - <<: *name-not-in-this-version
      files: { rich/__init__.py: '', pyproject.toml: '' }
      fix: python -m pip install -e . && python a.py
    - command: python a.py
      source: documented, CPython 3.11.7 source
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/typer/core.py", line 1, in <module>
        ImportError: cannot import name 'Widget' from 'rich' (/home/dev/app/.venv/lib/python3.11/site-packages/rich/__init__.py)
      fix: python -m pip install --upgrade typer rich && python a.py
  near_misses:
    - command: python a.py
      output: "ImportError: cannot import name 'Panle' from 'rich' (/home/dev/app/.venv/lib/python3.11/site-packages/rich/__init__.py). Did you mean: 'Panel'?"
      files: { requirements.txt: rich }
    - command: python a.py
      output: "ImportError: cannot import name 'Widget' from 'rich' (/home/dev/app/.venv/lib/python3.11/site-packages/rich/__init__.py)"

- id: python/pydantic-settings-moved
  when:
    output: '`BaseSettings` has been moved to the `pydantic-settings` package'
  cause: pydantic 2 moved BaseSettings to pydantic-settings.
  fixes:
    - if: "'-packages/' in (output | captures('File \"([^\"]+)\"') | reject('matching', '/pydantic/') | last or '') or project.old_date"
      run: "{{ python.add('pydantic<2') }} && {{ python.retry }}"
    - run: "{{ python.install('pydantic-settings') }}"
      advice: Then import BaseSettings from pydantic_settings.
  examples:
    - &pydantic-settings-moved
      command: python a.py
      source: captured, pydantic 2.14
      output: 'pydantic.errors.PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.'
      fix: python -m pip install pydantic-settings
    - <<: *pydantic-settings-moved
      files: { .venv/pyvenv.cfg: '', .venv/bin/python*: '', .venv/bin/pip*: '', .venv/lib/python3.11/site-packages/pip-26.0.dist-info/: '', .git/HEAD: "ref: refs/heads/main\n", .git/logs/HEAD: "0 1 Dev <dev@example.com> 1622505600 +0000\tcommit: Add a page\n" }
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      fix: "pip install 'pydantic<2' && python a.py"

- id: python/openai-old-interface
  when:
    output: 'You tried to access openai\.(?<name>\w+), but this is no longer supported in openai>=1'
  cause: The code uses the interface of openai 0.28.
  fixes:
    - run: "{{ python.add('openai==0.28') }} && {{ python.retry }}"
      advice: Or migrate to OpenAI().chat.completions.create(...).
  examples:
    - command: python a.py
      source: documented, openai 3.76.1 source
      output: You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0 - see the README
      fix: python -m pip install openai==0.28 && python a.py

- id: python/call-has-changed
  when:
    output:
      - '(?:load|__init__)\(\) missing 1 required positional argument: ''(?<key>Loader|on_delete)'''
      - 'TypeError: \S+ got an unexpected keyword argument ''(?<key>executable_path|chrome_options|evaluation_strategy|error_bad_lines|method_whitelist|proxies|app)'''
      - 'ObjectNotExecutableError: (?<key>Not an executable) object'
      - Excel (?<key>xlsx) file; not supported
      - (?<key>PdfFileReader|PdfFileWriter) is deprecated and was removed
      - '^E? *TypeError: Descriptors (?:cannot|can not) (?:not )?be (?<key>created directly)'
      - '(?<key>make_metavar)\(\) missing 1 required positional argument: ''ctx'''
      - 'ImportError: urllib3 v2(?:\.0)? only supports (?<key>OpenSSL) 1\.1\.1\+'
    if: >-
      key not in ['app', 'proxies'] or output is matching('httpx|starlette|openai|anthropic|groq|Client\\.')
  let:
    row: dictionary('python/changed-calls')[key]
    is_theirs: >-
      key in ['created directly', 'make_metavar', 'OpenSSL', 'app', 'proxies'] or project.old_date
      or (key in ['Loader', 'method_whitelist'] and (output | captures('File "([^"]+)"') | last) is matching('-packages/'))
  cause: This code was written for {{ row[0] }}.
  fixes:
    - if: not is_theirs or key == 'on_delete'
      advice: '{{ row[1] }}'
    # Django 1 does not run on any Python that is still in use.
    - if: key != 'on_delete'
      run: '{{ python.add(row[0]) }} && {{ python.retry }}'
  examples:
    - command: python a.py
      source: captured, PyYAML 6.0
      output: "TypeError: load() missing 1 required positional argument: 'Loader'"
      fix: 'Use yaml.safe_load(...) in place of yaml.load(...).'
      later_fixes: ["python -m pip install 'PyYAML<5.4' && python a.py"]
    - command: python a.py
      source: captured, httpx 0.29
      output: "TypeError: Client.__init__() got an unexpected keyword argument 'proxies'"
      fix: "python -m pip install 'httpx<0.28' && python a.py"
    - command: python a.py
      source: captured, Selenium 4.51
      output: "TypeError: WebDriver.__init__() got an unexpected keyword argument 'executable_path'"
      fix: 'Pass service=Service(path) to the driver, or no path at'
    - command: python a.py
      source: documented, SQLAlchemy 2.1.10 source
      output: "sqlalchemy.exc.ObjectNotExecutableError: Not an executable object: 'select 1'"
      fix: 'Wrap the SQL in sqlalchemy.text(...), as SQLAlchemy 2 requires.'
    - command: python a.py
      source: documented, xlrd 2.0.2 source
      output: 'xlrd.biffh.XLRDError: Excel xlsx file; not supported'
      fix: "Install openpyxl and pass engine='openpyxl'; xlrd now reads only"
    - command: python a.py
      source: captured, PyPDF2 3.0
      output: 'PyPDF2.errors.DeprecationError: PdfFileReader is deprecated and was removed in PyPDF2 3.0.0. Use PdfReader instead.'
      fix: 'Use PdfReader, with its pages list.'
    - command: python a.py
      source: captured, protobuf 7.37
      output: 'TypeError: Descriptors cannot be created directly.'
      fix: "python -m pip install 'protobuf<3.21' && python a.py"
    - command: python a.py
      source: captured, Click 8.5
      output: "TypeError: Parameter.make_metavar() missing 1 required positional argument: 'ctx'"
      fix: "python -m pip install 'click<8.2' && python a.py"
    - command: python a.py
      source: documented, urllib3 2.8.1 source
      output: "ImportError: urllib3 v2 only supports OpenSSL 1.1.1+, currently the 'ssl' module is compiled with 'OpenSSL 1.0.2k-fips  26 Jan 2017'."
      fix: "python -m pip install 'urllib3<2' && python a.py"

- id: python/pytest-hook-changed
  when:
    output: 'Argument\(s\) \{''(?<name>path|startdir)''\} are declared in the hookimpl but can not be found in the hookspec'
  let:
    plugin: >-
      output | capture("PluginValidationError: Plugin '([^']+)'")
  cause: "{{ plugin or 'A plugin' }} takes the hook argument {{ name }}, which pytest has dropped."
  fixes:
    - run: "{{ python.add('pytest<9', dev=true) }} && {{ python.retry }}"
      advice: Or upgrade the plugin; the arguments are now file_path, collection_path and start_path.
  examples:
    - command: pytest
      source: captured, pytest 9.2
      output: |
        pluggy._manager.PluginValidationError: Plugin '/home/dev/app/conftest.py' for hook 'pytest_ignore_collect'
        hookimpl definition: pytest_ignore_collect(path)
        Argument(s) {'path'} are declared in the hookimpl but can not be found in the hookspec
      fix: "python3 -m pip install 'pytest<9' && pytest"

- id: python/plot-style-renamed
  when:
    output: '^E? *OSError: ''seaborn(?<rest>(?:-[a-u]\w*|-w\w+)*)'' is not a valid package style'
  cause: Matplotlib 3.6 renamed its seaborn styles.
  fixes:
    - advice: Write plt.style.use('seaborn-v0_8{% if rest %}{{ rest }}{% endif %}').
  examples:
    - command: python a.py
      source: captured, Matplotlib 3.11
      output: 'OSError: ''seaborn-whitegrid'' is not a valid package style, path of style file, URL of style file, or library style name (library styles are listed in `style.available`)'
      fix: seaborn-v0_8-whitegrid
