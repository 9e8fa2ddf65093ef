# pytest, unittest, tox, coverage and mypy.

- id: python/pytest-plugin-missing
  when:
    output:
      - 'error: unrecognized arguments:.*? (?<key>--cov|--no-cov|--doctest-rst|--doctest-plus|--forked|-n|--numprocesses|--dist|--html|--timeout|--asyncio-mode|--reuse-db|--ds|--nomigrations|--create-db|--benchmark|--reruns|--alluredir|--json-report|--mypy|--headed|--browser|--snapshot-update|--random-order)'
      - "^E +fixture '(?<key>mocker|benchmark|httpx_mock|requests_mock|freezer|aiohttp_client|qtbot|page|db|rf|admin_client|django_user_model|settings|httpserver|subtests|faker)' not found"
      # pytest gives this failure no E lines, so the match runs on to the summary.
      - '(?<key>async def) functions are not natively supported(?s:.*)'
      - '^ERROR: Unknown config option: (?<key>asyncio_mode|DJANGO_SETTINGS_MODULE|env|timeout)'
      - 'Missing required plugins: (?<named>[\w-]+)'
    also:
      - 'pytest|py\.test|fixture ''|inifile|config option'
    if: key not in ['db', 'settings'] or find_down('manage.py')
  let:
    refused: output | capture('unrecognized arguments:(.*)') | captures(' (--?[a-z][\\w-]*)')
    others: >-
      dictionary('python/pytest-plugins') | items | selectattr('0', 'in', refused or []) | map(attribute='1') | list
    plugin: named or dictionary('python/pytest-plugins')[key] or 'pytest-django'
  cause: That needs the plugin {{ plugin }}.
  fixes:
    - if: key == 'async def' and output is matching('(?m)^plugins:.*asyncio-')
      run: "{{ command.append('--asyncio-mode=auto') }}"
    - if: python.inactive_venv and python.venv_has(plugin | replace('-', '_'))
      otherwise: true
      run: '{{ python.activate(python.venv) }} && {{ command }}'
    - otherwise: true
      run: "{{ python.install(([plugin] + (others or [])) | unique | list, dev=true) }} && {{ python.retry.append('--asyncio-mode=auto') if key == 'async def' and 'mark.asyncio' not in output else python.retry }}"
  examples:
    - command: pytest
      source: captured, pytest 9.2
      output: 'ERROR: Missing required plugins: pytest-cov'
      fix: python3 -m pip install pytest-cov && pytest
    - command: pytest --cov=app
      source: captured, pytest 9.2
      output: |
        pytest: error: unrecognized arguments: --cov=app
      fix: python3 -m pip install pytest-cov && pytest --cov=app
    - &pytest-plugin-missing-3
      command: pytest
      source: captured, pytest 9.2
      output: |
        async def functions are not natively supported.
          - pytest-asyncio
      fix: python3 -m pip install pytest-asyncio && pytest --asyncio-mode=auto
    - command: pytest
      source: captured, pytest 9.2
      output: "E       fixture 'mocker' not found"
      files: { .venv/pyvenv.cfg: '', .venv/lib/python3.11/site-packages/pytest_mock/: '' }
      fix: . .venv/bin/activate && pytest
    - command: pytest
      source: captured, pytest 9.2
      output: 'ERROR: Unknown config option: asyncio_mode'
      fix: python3 -m pip install pytest-asyncio && pytest
    - <<: *pytest-plugin-missing-3
      output: "plugins: asyncio-1.2.0\nasync def functions are not natively supported.\n  - pytest-asyncio"
      fix: pytest --asyncio-mode=auto
    - command: pytest
      source: captured, pytest 9.2
      exit: 4
      output: 'pytest: error: unrecognized arguments: --cov=a -n'
      fix: python3 -m pip install pytest-cov pytest-xdist && pytest
    - command: pytest
      source: captured, pytest 9.2
      output: |
        ============================= test session starts ==============================
        platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
        plugins: asyncio-1.5.0, platformdirs-4.16.0
        test_a.py F                                                              [100%]
        =================================== FAILURES ===================================
        ____________________________________ test_a ____________________________________
        async def functions are not natively supported.
        =========================== short test summary info ============================
        FAILED test_a.py::test_a - Failed: async def functions are not natively suppo...
        ============================== 1 failed in 0.02s ===============================
      fix: pytest --asyncio-mode=auto

- id: python/pytest-same-basename
  when:
    output: '^import file mismatch:|use a unique basename for your test file modules|ImportPathMismatchError'
  cause: Two test files share a name, or a stale __pycache__ remembers another path.
  fixes:
    - run: "{{ command.append('--import-mode=importlib') }}"
    - advice: Or give the files unique names, add __init__.py to their folders, or delete __pycache__.
  examples:
    - command: pytest
      source: captured, pytest 9.2
      output: 'HINT: remove __pycache__ / .pyc files and/or use a unique basename for your test file modules'
      fix: pytest --import-mode=importlib
      later_fixes: ['Or give the files unique names, add __init__.py to']

- id: python/pytest-path-missing
  when:
    output: '^ERROR: file (?:or directory )?not found: (?<given>\S+)'
  let:
    file: given | split('::') | first
    found: meant_file(file) or (find_down((file | replace('.', '/')) ~ '.py') | only) or find_up(file)
  cause: There is no {{ file }} here.
  fixes:
    - if: found
      run: '{{ command.replace(given, relative(found) ~ given[file | length:]) }}'
    - if: >-
        given is matching('\\.py:[a-zA-Z]')
      otherwise: true
      run: '{{ command.replace(given, given | sub(''\\.py:(\\w)'', ''.py::${1}'')) }}'
  examples:
    - command: pytest test_cart.py::test_sum
      source: documented, pytest 9.2.0 source
      output: 'ERROR: file or directory not found: test_cart.py::test_sum'
      files: { tests/test_cart.py: '' }
      fix: pytest tests/test_cart.py::test_sum
    - command: 'pytest t.py:test_a'
      source: documented, pytest 9.2.0 source
      output: 'ERROR: file or directory not found: t.py:test_a'
      fix: 'pytest t.py::test_a'

- id: python/pytest-test-unknown
  when:
    output: '^ERROR: not found: (?<file>\S+?\.py)::(?<name>\S+)'
    unless:
      - ERROR collecting
  let:
    typed: command.operands | select('matching', '::') | first
    names: >-
      read(typed | split('::') | first) | captures('(?:def|class) ([Tt]est\\w*)')
    last: name | split('::') | last
  cause: '{{ file | basename }} has no test {{ name }}.'
  fixes:
    - run: "{{ command.replace(typed, typed | split('::') | first, '-k', last if last in names else closest(last, names)) }}"
    - otherwise: true
      run: "{{ command.replace(typed, typed | split('::') | first, '--collect-only', '-q') }}"
      advice: Lists the ids that the file has.
  examples:
    - &pytest-test-unknown
      command: pytest t.py::test_totl
      source: captured, pytest 9.2
      output: |
        ERROR: not found: /home/dev/app/t.py::test_totl
      files: { t.py: 'def test_total(): pass' }
      fix: pytest t.py -k test_total
    - <<: *pytest-test-unknown
      files: {}
      fix: pytest t.py --collect-only -q
  near_misses:
    - command: 'pytest t.py::test_a'
      output: "ERROR collecting t.py\nERROR: not found: /home/dev/app/t.py::test_a"

- id: python/no-tests-found
  when:
    output: 'no tests ran in \d|^NO TESTS RAN'
    exit: 5
  let:
    file: (find_down('test_*.py') | first) or (find_down('*_test.py') | first)
    other: (find_down('test*.py') | first) or (find_down('*test*.py') | first) or (glob('test*/*.py') | first)
    is_unittest: "'NO TESTS RAN' in output"
  rank: general
  cause: 'No tests were found: files must be named test_*.py, and functions test_*.'
  fixes:
    - if: is_unittest and file and read(file) is not matching('TestCase')
      run: '{{ python.interpreter }} -m pytest'
    - if: is_unittest and file and '/' in relative(file)
      otherwise: true
      run: "{{ command.replace('unittest', 'unittest', 'discover').append('-s', file | dirname) if not command.has('discover') else command.option('-s', file | dirname) }}"
    - if: other and not file and not command.operands
      otherwise: true
      run: '{{ command.append(path(other)) }}'
  examples:
    - &no-tests-found
      command: python -m unittest
      exit: 5
      source: captured, Python 3.13
      output: |
        NO TESTS RAN
      files: { tests/test_a.py: 'class A(TestCase): pass' }
      fix: python -m unittest discover -s tests
    - <<: *no-tests-found
      files: { test_a.py: 'def test_a(): pass' }
      fix: python -m pytest
    - command: pytest
      source: captured, pytest 9.2
      output: no tests ran in 0.01s
      exit: 5
      files: { tests.py: '' }
      fix: pytest tests.py

- id: python/pytest-marker-unregistered
  when:
    output: '''(?<name>\w+)'' not found in `markers` configuration option'
  cause: The marker {{ name }} is not registered.
  fixes:
    - if: name in ['asyncio', 'django_db', 'timeout', 'benchmark']
      run: "{{ python.install('pytest-' ~ ('django' if name == 'django_db' else name), dev=true) }} && {{ python.retry }}"
    - otherwise: true
      advice: Add it to markers in pytest.ini or [tool.pytest.ini_options], or correct its spelling.
  examples:
    - command: pytest --strict-markers
      source: captured, pytest 9.2
      output: "'slow' not found in `markers` configuration option"
      fix: Add it to markers in pytest.ini or [tool.pytest.ini_options],
    - command: pytest --strict-markers
      source: captured, pytest 9.2
      output: "'asyncio' not found in `markers` configuration option"
      fix: python3 -m pip install pytest-asyncio && pytest --strict-markers

- id: python/pytest-captures-stdin
  when:
    output: reading from stdin while output is captured
  cause: The test reads from the keyboard while pytest captures input.
  fixes:
    - run: "{{ command.append('-s') }}"
  examples:
    - command: pytest
      source: documented, pytest 9.2.0 source
      output: 'E       OSError: pytest: reading from stdin while output is captured!  Consider using `-s`.'
      fix: pytest -s

- id: python/unittest-start-folder
  when:
    output: "Start directory is not importable: '(?<folder>[^']+)'"
  let:
    found: find_down('test*.py') | first | dirname
  cause: unittest cannot import {{ folder }} as the place to start.
  fixes:
    - if: is_dir(folder)
      run: touch {{ path(relative(folder) ~ '/__init__.py') }} && {{ command }}
    - otherwise: true
      run: '{{ command.replace(folder, found) }}'
  examples:
    - &unittest-start-folder
      command: python -m unittest discover -s nope
      source: captured, Python 3.11
      output: "ImportError: Start directory is not importable: 'nope'"
      files: { tests/test_a.py: '' }
      fix: python -m unittest discover -s tests
    - <<: *unittest-start-folder
      files: { nope/test_a.py: '' }
      fix: touch nope/__init__.py && python -m unittest discover -s nope

- id: python/coverage-has-no-data
  when:
    output: '^No data to (?:report|combine)'
  cause: No coverage has been recorded here.
  fixes:
    - if: glob('.coverage.*')
      run: coverage combine && {{ command }}
    - otherwise: true
      run: coverage run -m pytest && {{ command }}
  examples:
    - &coverage-has-no-data
      command: coverage report
      source: captured, coverage 7.18
      output: No data to report.
      fix: coverage run -m pytest && coverage report
    - <<: *coverage-has-no-data
      files: { .coverage.host.1: '' }
      fix: coverage combine && coverage report

- id: python/mypy-stubs-missing
  when:
    output: 'Hint: "python3 -m pip install (?<name>[\w.-]+)"|Library stubs not installed for "(?<module>\w+)'
  let:
    wanted: >-
      (output | capture('pip install ([\\w.-]+)')) or 'types-' ~ (python.distribution(module) or module)
  cause: mypy needs the type stubs in {{ wanted }}.
  fixes:
    - run: '{{ python.install(wanted, dev=true) }} && {{ python.retry }}'
  examples:
    - command: mypy .
      source: documented, mypy 2.5.0 source
      output: 'a.py:1: error: Library stubs not installed for "yaml"  [import-untyped]'
      fix: python3 -m pip install types-PyYAML && mypy .

- id: python/mypy-module-twice
  when:
    output: Duplicate module named "|Source file found twice under different module names
  cause: mypy maps two files to one module name, or one file to two.
  fixes:
    - if: command.name == 'mypy' and 'build/lib' not in output
      run: "{{ command.insert('--explicit-package-bases') }}"
    - otherwise: true
      advice: Add __init__.py files, pass --explicit-package-bases, or --exclude one copy.
  examples:
    - &mypy-module-twice
      command: mypy a b
      source: documented, mypy 2.5.0 source
      output: 'b/test_x.py: error: Duplicate module named "test_x" (also at "a/test_x.py")'
      fix: mypy --explicit-package-bases a b
    - <<: *mypy-module-twice
      command: ./check.sh
      fix: 'Add __init__.py files, pass --explicit-package-bases, or --exclude one copy.'

- id: python/ruff-needs-check
  when:
    output: "`ruff <path>` has been removed|unrecognized subcommand '[^']*[./][^']*'|unexpected argument '--fix' found"
    program: [ruff]
    if: not command.has('check', 'format')
  cause: ruff needs the subcommand check.
  fixes:
    - run: "{{ command.insert('check') }}"
  examples:
    - command: ruff .
      source: captured, ruff 0.17
      output: |
        error: unrecognized subcommand '.'
      fix: ruff check .

- id: python/pytest-expression-wrong
  when:
    output: '^ERROR: Wrong expression passed to ''(?<option>-[km])'': '
  let:
    typed: command.value(option)
    meant: >-
      typed | sub(' *(?:\\\\?\\|+|,) *', ' or ') | sub(' *&+ *', ' and ') | sub('!', 'not ') | replace('::', ' and ')
  cause: '{{ option }} takes names joined by and, or and not; it is no regex.'
  fixes:
    - if: meant != typed and meant is matching('^[\\w ()]+$')
      run: '{{ command.replace(typed, meant) }}'
    - if: >-
        typed is matching('^\\w+(?: \\w+)+$') and typed is not matching('\\b(?:and|or|not)\\b')
      run: "{{ command.replace(typed, typed | replace(' ', ' or ')) }}"
  examples:
    - command: pytest -k "a|b"
      source: captured, pytest 9.2
      exit: 4
      output: 'ERROR: Wrong expression passed to ''-k'': a|b: at column 2: unexpected character "|"'
      fix: pytest -k 'a or b'
    - command: pytest -k "test_a test_b"
      source: captured, pytest 9.2
      exit: 4
      output: 'ERROR: Wrong expression passed to ''-k'': test_a test_b: at column 8: expected end of input; got identifier'
      fix: pytest -k 'test_a or test_b'

- id: python/pytest-too-old
  when:
    output: 'minversion'' requires pytest-(?<version>[\d.]+), actual'
  cause: The project needs pytest {{ version }} or newer.
  fixes:
    - run: "{{ python.upgrade('pytest') }} && {{ command }}"
  examples:
    - command: pytest
      source: captured, pytest 9.2
      exit: 4
      output: 'ERROR: /home/dev/app/pytest.ini: ''minversion'' requires pytest-99, actual pytest-9.2.0'''
      fix: python3 -m pip install --upgrade pytest && pytest

- id: python/unittest-given-pytest-id
  when:
    output: '^(?:AttributeError: module \S+ has no attribute|ModuleNotFoundError: No module named) ''[^'']*::'
  let:
    typed: command.operands | select('matching', '::') | first
  cause: unittest names a test with dots only.
  fixes:
    - run: "{{ command.replace(typed, typed | sub('\\\\.py::|::|/', '.')) }}"
  examples:
    - command: python -m unittest test_a.py::T::test_add
      source: captured, Python 3.11
      output: 'AttributeError: module ''test_a'' has no attribute ''py::T::test_add'''
      fix: python -m unittest test_a.T.test_add

- id: python/coverage-needs-run
  when:
    output:
      - '^No file to run: ''(?:[^'']*/)?(?<module>pytest|unittest)'''
      - '^Unknown command: ''(?<script>\S+\.py)''\nUse ''coverage help'
  cause: coverage runs a script with run, and a module with run -m.
  fixes:
    - run: "{{ command.replace(module, '-m', module) if module else command.replace(script, 'run', script) }}"
  examples:
    - command: coverage run pytest
      source: captured, coverage 7.18
      output: 'No file to run: ''/home/dev/app/pytest'''
      fix: coverage run -m pytest
    - command: coverage a.py
      source: captured, coverage 7.18
      output: |
        Unknown command: 'a.py'
        Use 'coverage help' for help.
      fix: coverage run a.py

- id: python/pytest-async-fixture
  when:
    output: 'requested an async fixture ''(?<name>\w+)'', with no plugin(?s:.*)'
    also:
      - '^plugins:.*asyncio-'
    if: not command.value('--asyncio-mode')
  cause: In strict mode, pytest-asyncio leaves alone a fixture such as {{ name }} that is marked with pytest.fixture.
  fixes:
    - run: "{{ command.append('--asyncio-mode=auto') }}"
      advice: Or mark it with pytest_asyncio.fixture.
  examples:
    - command: pytest
      source: captured, pytest 9.2
      output: |
        ============================= test session starts ==============================
        plugins: asyncio-1.5.0, platformdirs-4.16.0
        test_a.py E                                                              [100%]
        ==================================== ERRORS ====================================
        ___________________________ ERROR at setup of test_a ___________________________
        'test_a' requested an async fixture 'f', with no plugin or hook that handled it. This is an error, as pytest does not natively support it.
        =========================== short test summary info ============================
        ERROR test_a.py::test_a - Failed: 'test_a' requested an async fixture 'f', wi...
        =============================== 1 error in 0.02s ===============================
      fix: pytest --asyncio-mode=auto
