# Code and libraries of different ages.

- id: python/dependency-too-new
  when:
    output:
      - 'cannot import name ''(?<key>url_quote|url_decode|url_encode|safe_str_cmp|soft_unicode|escape|Markup|contextfilter|environmentfilter|json|_app_ctx_stack|_request_ctx_stack|JSONEncoder|cached_download|DEFAULT_CIPHERS|appengine|_unicodefun|triu|get_terminal_size)'' from ''(?<owner>werkzeug|markupsafe|jinja2|itsdangerous|flask|huggingface_hub|urllib3|click|scipy)\b'
      - module '(?<owner>bcrypt|jinja2)' has no attribute '(?<key>__about__|contextfilter|Markup)'
      - '(?:Client\.)?__init__\(\) got an unexpected keyword argument ''(?<key>proxies|app)'''
      - '^E? *TypeError: Descriptors (?:cannot|can not) (?:not )?be (?<key>created directly)'
      - '(?<key>make_metavar)\(\) missing 1 required positional argument: ''ctx'''
      - 'urllib3 v2(?:\.0)? only supports (?<key>OpenSSL) 1\.1\.1\+, currently the ''ssl'' module is compiled with ''?OpenSSL'
      - got an unexpected keyword argument '(?<key>method_whitelist)'
    if: >-
      key not in ['app', 'proxies'] or output is matching('httpx|starlette|openai|anthropic|groq|Client\\.')
  let:
    pin: dictionary('python/pins-by-name')[key] or dictionary('python/pins-by-module')[owner]
    name: >-
      pin | capture('^(\\w+)')
    user: >-
      output | captures('-packages/(\\w+)') | reject('eq', name) | last
  beats: [python/removed-name, python/name-not-in-this-version]
  cause: "{{ user or 'This code' }} was written for an older {{ name }}."
  fixes:
    - if: key in ['escape', 'Markup'] and not user
      advice: Import {{ key }} from markupsafe instead, or pin {{ pin }}.
    - if: user and key not in ['OpenSSL', '__about__', 'created directly']
      run: "{% if python.manager == 'uv' %}uv sync --upgrade-package{% elif python.manager == 'poetry' %}poetry update{% else %}{{ python.pip }} install --upgrade{% endif %} {{ python.distribution(user) }} && {{ command }}"
    - run: '{{ python.add(pin) }} && {{ python.retry }}'
  examples:
    - command: flask run
      source: captured, Flask 2.0
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/flask/app.py", line 28, in <module>
        ImportError: cannot import name 'url_quote' from 'werkzeug.urls' (/home/dev/app/.venv/lib/python3.11/site-packages/werkzeug/urls.py)
      programs: [pip]
      fix: python3 -m pip install --upgrade Flask && flask run

- id: python/removed-name
  when:
    output:
      - '^E? *AttributeError: module ''(?<owner>[\w.]+)'' has no attribute ''(?<name>\w+)'''
      - '^E? *AttributeError: (?:type object )?''(?<owner>\w+)''(?: object)? has no attribute ''(?<name>\w+)'''
      - '^E? *ImportError: cannot import name ''(?<name>\w+)'' from ''(?<owner>[\w.]+)'''
    if: new
  let:
    new: ('collections.abc.' ~ name) if owner == 'collections' and name is matching('^(?:Mutable\\w+|Mapping|Sequence|Iterable|Iterator|Callable|Set|Hashable|Sized|Container)$') else ('tf.compat.v1.' ~ name) if owner == 'tensorflow' and name in ['Session', 'placeholder', 'ConfigProto', 'get_default_graph', 'reset_default_graph', 'set_random_seed', 'global_variables_initializer', 'get_variable', 'variable_scope', 'GraphDef', 'gfile', 'app', 'logging'] else (name | replace('ugettext', 'gettext') | replace('_text', '_str')) if owner is matching('^django\\.utils') and name is matching('^ugettext|^(?:force|smart)_text') else dictionary('python/removed-names')[owner ~ '.' ~ name]
    user: >-
      output | captures('File "([^"]+)"') | last | capture('-packages/(\\w+)')
  beats: [python/name-not-in-this-version]
  cause: '{{ owner }}.{{ name }} has been removed; its replacement is {{ new }}.'
  fixes:
    - if: user and user not in ['pandas', 'numpy', 'tensorflow', 'django', 'PIL', 'torch'] and user != owner
      run: "{% if python.manager == 'uv' %}uv sync --upgrade-package{% elif python.manager == 'poetry' %}poetry update{% else %}{{ python.pip }} install --upgrade{% endif %} {{ python.distribution(user) or package('pypi', user) }} && {{ command }}"
    - otherwise: true
      advice: Use {{ new }} instead, or install the older version that the code was written for.
  examples:
    - command: python a.py
      source: captured, Python 3.11
      output: |
        AttributeError: module 'collections' has no attribute 'Mapping'
      fix: Use collections.abc.Mapping instead, or install the older version

- id: python/numpy-alias-removed
  when:
    output:
      - module 'numpy' has no attribute '(?<old>float|int|bool|object|str|complex|typeDict|bool8|trapz|product|in1d)'
      - '`np\.(?<name>\w+)` was removed in the NumPy 2\.0 release\.(?: Use `(?<new>[^`]+)`)?'
      - cannot import name '(?<name>NaN|Inf|float_)' from 'numpy'
  let:
    user: >-
      output | captures('-packages/(\\w+)') | reject('eq', 'numpy') | last
    pin: "'numpy<1.24' if old in ['float', 'int', 'bool', 'object', 'str', 'complex', 'typeDict'] else 'numpy<2'"
    other: new or dictionary('python/numpy-removed')[old or name] or (old and 'the builtin ' ~ old)
  beats: [python/name-not-in-this-version]
  cause: NumPy has removed np.{{ old or name }}.
  fixes:
    - if: user
      run: "{% if python.manager == 'uv' %}uv sync --upgrade-package{% elif python.manager == 'poetry' %}poetry update{% else %}{{ python.pip }} install --upgrade{% endif %} {{ python.distribution(user) }} && {{ command }}"
    - otherwise: true
      advice: Use {{ other or 'its replacement' }} instead, or pin {{ pin }}.
    - run: '{{ python.add(pin) }} && {{ python.retry }}'
  examples:
    - command: python a.py
      source: captured, NumPy 2.4
      output: '`np.NaN` was removed in the NumPy 2.0 release. Use `np.nan` instead.'
      fix: Use np.nan instead, or pin numpy<2.

- id: python/numpy-abi-mismatch
  when:
    output:
      - 'A module that was compiled using NumPy 1\.x cannot be run in|numpy\.dtype size changed, may indicate binary incompatibility|numpy\.core\.multiarray failed to import|_ARRAY_API not found|^E? *RuntimeError: Numpy is not available'
      - '(?<older>module compiled against API version 0x\w+ but this version of numpy is|numpy\.ndarray size changed)'
  rank: root
  cause: A compiled package was built for another major version of NumPy.
  fixes:
    - if: older or 'compiled against API' in output
      run: "{% if python.manager == 'uv' %}uv sync --upgrade-package{% elif python.manager == 'poetry' %}poetry update{% else %}{{ python.pip }} install --upgrade{% endif %} numpy && {{ command }}"
    - otherwise: true
      run: "{{ python.add('numpy<2') }} && {{ python.retry }}"
    - if: not older and 'compiled against API' not in output
      advice: Or upgrade that package to a release built for NumPy 2.
  examples:
    - command: python a.py
      source: captured, pandas 2.0 with NumPy 2.4
      output: 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
      fix: python -m pip install 'numpy<2' && python a.py

- id: python/dependency-too-old
  when:
    output:
      - 'cannot import name ''\w+'' from ''(?<name>typing_extensions)'''
      - 'cannot import name ''(?:builder|runtime_version)'' from ''google\.(?<name>protobuf)|Detected (?:incompatible|mismatched) (?<other>Protobuf) Gencode/Runtime'
      - cannot import name '(?:OpenAI|AsyncOpenAI|AzureOpenAI)' from '(?<name>openai)'
      - cannot import name '(?:field_validator|model_validator|ConfigDict|TypeAdapter|RootModel|computed_field)' from '(?<name>pydantic)'
      - cannot import name '(?:mapped_column|DeclarativeBase|async_sessionmaker)' from '(?<name>sqlalchemy)
      - 'module ''lib'' has no attribute ''(?<ssl>X509_V_FLAG_\w+|OpenSSL_add_all_algorithms)'''
      - but (?<name>Transformers) does not recognize this architecture
      - '(?<forward>ForwardRef)\._evaluate\(\) missing 1 required keyword-only argument'
  let:
    wanted: "'pyOpenSSL' if ssl else 'pydantic' if forward else (name or other) | lower"
  beats: [python/name-not-in-this-version]
  cause: The installed {{ wanted }} is too old for this code.
  fixes:
    - run: "{% if python.manager == 'uv' %}uv sync --upgrade-package{% elif python.manager == 'poetry' %}poetry update{% else %}{{ python.pip }} install --upgrade{% endif %} {{ wanted }} && {{ command }}"
  examples:
    - command: python a.py
      source: captured, typing_extensions 4.5
      output: "ImportError: cannot import name 'TypeIs' from 'typing_extensions' (/usr/lib/python3/dist-packages/typing_extensions.py)"
      programs: [pip]
      fix: pip install --upgrade typing_extensions && python a.py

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
    - if: not own and user and python.distribution(user)
      run: "{{ python.pip }} install --upgrade {{ [python.distribution(user), package('pypi', owner)] | unique | list }} && {{ command }}"
    - otherwise: true
      advice: Upgrade {{ owner }} (pip install --upgrade {{ owner }}) if the name is new, or pin an older version if it was removed.
  examples:
    - command: python a.py
      source: captured, Python 3.11
      output: "ImportError: cannot import name 'Widget' from 'rich.panel' (/usr/lib/python3/dist-packages/rich/panel.py)"
      fix: Upgrade rich (pip install --upgrade rich) if the

- id: python/pydantic-settings-moved
  when:
    output: '`BaseSettings` has been moved to the `pydantic-settings` package'
  cause: pydantic 2 moved BaseSettings to pydantic-settings.
  fixes:
    - run: "{{ python.install('pydantic-settings') }}"
      advice: Then import BaseSettings from pydantic_settings.
  examples:
    - command: python a.py
      source: captured, pydantic 2.14
      output: 'pydantic.errors.PydanticImportError: `BaseSettings` has been moved to the `pydantic-settings` package.'
      fix: python -m pip install pydantic-settings

- id: python/openai-old-interface
  when:
    output: 'You tried to access openai\.(?<name>\w+), but this is no longer supported in openai>=1'
  cause: The code uses the interface of openai 0.28.
  fixes:
    - run: "{{ python.add('openai==0.28') }} && {{ python.retry }}"
    - advice: Or migrate to OpenAI().chat.completions.create(...).
  examples:
    - command: python a.py
      source: documented, openai 3.76.1 source
      output: You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0 - see the README
      fix: python -m pip install openai==0.28 && python a.py

- id: python/call-has-changed
  when:
    output:
      - 'load\(\) missing 1 required positional argument: ''(?<key>Loader)'''
      - '__init__\(\) got an unexpected keyword argument ''(?<key>executable_path|chrome_options|evaluation_strategy)'''
      - ObjectNotExecutableError:? (?<key>Not an executable) object|Textual SQL expression .* should be explicitly declared as (?<other>text)
      - '__init__\(\) missing 1 required positional argument: ''(?<key>on_delete)'''
      - Excel (?<key>xlsx) file; not supported
      - (?<key>PdfFileReader|PdfFileWriter) is deprecated and was removed
      - got an unexpected keyword argument '(?<key>error_bad_lines)'
  cause: A newer release of the library changed this call.
  fixes:
    - advice: "{{ dictionary('python/changed-calls')[key] or 'Wrap the SQL in sqlalchemy.text(...), as SQLAlchemy 2 requires.' }}"
  examples:
    - command: python a.py
      source: captured, PyYAML 6.0
      output: "load() missing 1 required positional argument: 'Loader'"
      fix: Use yaml.safe_load(...) instead of yaml.load(...), or upgrade the
