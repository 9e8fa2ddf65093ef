# What is typed after pip, or written in a requirements file.

- id: python/requirements-needs-r
  when:
    output: &unavailable
      - 'No matching distribution found for (?<name>[\w./-]+)(?<bound>\S*)'
      - 'Could not find a version that satisfies the requirement (?<name>[\w./-]+)(?<bound>\S*)'
      - 'Because (?<name>[\w.-]+)(?<bound>) was not found in the (?:package registry|cache|provided)'
      - 'Could not find a matching version of package (?<name>[\w.-]+)(?<bound>)'
      - 'Invalid requirement: ''(?<name>[\w./-]+\.(?:txt|in))(?<bound>)'''
    if: file
  let:
    file: >-
      command.operands | select('matching', '\\.(?:txt|in)$|^requirements$') | reject('eq', command.value('-r', '-c', '--requirement')) | first
  beats: [python/no-such-package]
  cause: '{{ file }} is a list of packages, so it needs -r.'
  fixes:
    - run: "{{ command.replace(file, '-r', file if '.' in file else file ~ '.txt') }}"
  examples:
    - command: pip install requirements.txt
      source: captured, pip 23.2
      output: 'ERROR: No matching distribution found for requirements.txt'
      fix: pip install -r requirements.txt
    - command: pip install config/dev.txt
      source: captured, pip 26.3
      output: "ERROR: Invalid requirement: 'config/dev.txt': Expected semicolon (after name with no version specifier) or end"
      fix: pip install -r config/dev.txt

- id: python/installing-stdlib
  when:
    output: *unavailable
    if: lookup('python-stdlib', name | lower) or name in ['urllib2', 'cPickle', 'ConfigParser', 'sqlite']
  beats: [python/no-such-package]
  cause: "{{ name }} is part of Python's standard library, so pip has nothing to install."
  fixes:
    - if: name | lower in ['tkinter', 'turtle']
      run: "{{ install(apt='python3-tk', dnf='python3-tkinter', brew='python-tk', pacman='tk') }}"
    - if: name == 'distutils'
      otherwise: true
      run: "{{ command.replace(name, 'setuptools') or python.add('setuptools') }}"
    - if: command.operands | reject('in', ['install', 'pip', 'add', name]) | list and not command.has('-r')
      otherwise: true
      run: '{{ command.drop(name) }}'
    - otherwise: true
      advice: Just import it, and remove it from the requirements.
  examples:
    - &installing-stdlib
      command: pip install os
      source: captured, pip 23.2
      output: 'ERROR: No matching distribution found for os'
      fix: Just import it, and remove it from the
    - command: pip install tkinter
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for tkinter'
      fix: sudo apt install python3-tk
    - command: pip install distutils
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for distutils'
      fix: pip install setuptools
    - <<: *installing-stdlib
      command: pip install os requests
      fix: pip install requests

- id: python/import-name-is-not-package
  when:
    output: *unavailable
    if: right and (right | lower | replace('_', '-')) != (name | lower | replace('_', '-'))
  let:
    right: python.distribution(name) or dictionary('python/package-names')[name | lower]
  beats: [python/no-such-package, python/version-unavailable]
  cause: On PyPI, {{ name }} is called {{ right }}.
  fixes:
    - run: '{{ command.replace(name, right) }}'
    - otherwise: true
      advice: Replace {{ name }} with {{ right }} in the requirements.
  examples:
    - command: pip install cv2
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for cv2'
      fix: pip install opencv-python
    - command: pip install -r requirements.txt
      source: captured, pip 26.3
      output: 'ERROR: Could not find a version that satisfies the requirement cv2 (from versions: none)'
      fix: Replace cv2 with opencv-python in the requirements.
    - command: uv pip install cv2
      source: captured, uv 0.14
      output: '  cause: Because cv2 was not found in the provided package locations and you require cv2, we can conclude that your requirements are unsatisfiable.'
      fix: uv pip install opencv-python
    - command: poetry add cv2
      source: documented, Poetry 2.5.4 source
      output: Could not find a matching version of package cv2
      fix: poetry add opencv-python

- id: python/placeholder-package
  when:
    output:
      - The '(?<name>sklearn)' PyPI package is deprecated
      - 'You tried to install "(?<name>pytorch)"\. The package named for PyTorch is "torch"'
      - '(?s)Collecting (?<name>MySQL-python|mysql-python|tensorflow-gpu|dotenv|pycrypto|BeautifulSoup|beautifulsoup|PIL)\b[ =\n].*(?:subprocess-exited-with-error|egg_info|Failed building wheel)'
    # It may have been installed well, and another package have failed.
    if: >-
      output is not matching('Collecting ') or name == (output | captures('Collecting ([\\w.-]+)') | last)
      or output is matching('(?i)PyPI package is deprecated|(?:Failed building wheel for |/pip-[\\w-]+/|You tried to install ")' ~ name)
  let:
    right: dictionary('python/dead-packages')[name | lower] or dictionary('python/package-names')[name | lower]
  rank: root
  cause: '{{ name }} is a dead or placeholder package; the one to install is {{ right }}.'
  fixes:
    - run: '{{ command.replace(name, right) }}'
    - otherwise: true
      advice: Replace {{ name }} with {{ right }} in the requirements.
  examples:
    - command: pip install sklearn
      source: captured, sklearn 0.0.post12
      output: "      The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"
      fix: pip install scikit-learn
    - command: pip install -r requirements.txt
      source: captured, pip 26.3
      output: '      Exception: You tried to install "pytorch". The package named for PyTorch is "torch"'
      fix: Replace pytorch with torch in the requirements.
    - command: pip install tensorflow-gpu
      source: captured, pip 26.3
      output: |
        Collecting tensorflow-gpu
          error: subprocess-exited-with-error
      fix: pip install tensorflow
  near_misses:
    - command: pip install -r requirements.txt
      output: |
        Collecting tensorflow-gpu
        Collecting acme
          error: subprocess-exited-with-error

- id: python/requirement-of-another-system
  when:
    output: *unavailable
    if: >-
      name | lower is matching('^(?:pywin32|pypiwin32|pywinpty|windows-curses|pyobjc.*|twisted-iocpsupport|pkg[-_]resources|tensorflow-(?:macos|metal|intel)|python-apt|apturl|cloud-init|command-not-found|distro-info|ubuntu-.*|conda.*|anaconda.*|mkl[-_].*|brlapi|cupshelpers)$')
  beats: [python/no-such-package, python/version-unavailable, python/import-name-is-not-package]
  cause: '{{ name }} was frozen from another system, and cannot be installed here.'
  fixes:
    - advice: Remove {{ name }} from the requirements{% if name is matching('win|iocp') %}, or mark it with ; sys_platform == "win32"{% endif %}.
  examples:
    - command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for pywin32==306'
      fix: Remove pywin32 from the requirements, or mark it

- id: python/torch-build-needs-index
  when:
    output: '(?:No matching distribution found for|there is no version of) torch\w*==[\d.]+\+(?<build>\w+)'
  beats: [python/version-unavailable, python/needs-other-python, python/no-wheel-for-python]
  cause: The +{{ build }} builds of PyTorch are on its own index, not on PyPI.
  fixes:
    - run: "{{ command.append('--extra-index-url', 'https://download.pytorch.org/whl/' ~ build) }}"
  examples:
    - command: pip install torch==2.1.0+cu118
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for torch==2.1.0+cu118'
      fix: pip install torch==2.1.0+cu118 --extra-index-url https://download.pytorch.org/whl/cu118

- id: python/torch-build-as-name
  when:
    output: 'No matching distribution found for (?<name>(?:py)?(?<base>torch(?:vision|audio)?)[-_](?<build>cpu|gpu|cuda))$'
  beats: [python/no-wheel-for-python, python/no-such-package]
  cause: There is no {{ name }}; every build is called {{ base }}, and the index chooses among them.
  fixes:
    - if: build == 'cpu'
      run: "{{ command.replace(name, base).append('--extra-index-url', 'https://download.pytorch.org/whl/cpu') }}"
    - if: build != 'cpu'
      run: '{{ command.replace(name, base) }}'
  examples:
    - &torch-build-as-name
      command: pip install torch-cpu
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for torch-cpu'
      fix: pip install torch --extra-index-url https://download.pytorch.org/whl/cpu
    - { <<: *torch-build-as-name, command: pip install torch-gpu, output: 'ERROR: No matching distribution found for torch-gpu', fix: pip install torch }

- id: python/needs-other-python
  when:
    output:
      - '[Pp]ackage ''(?<name>[^'']+)'' requires a different Python: (?<have>[\d.]+) not in ''(?<wanted>[^'']+)'''
      - '(?<name>\S+) requires Python ''(?<wanted>[^'']+)'' but the running Python is'
      - '(?s)Ignored the following versions that require a different python version: [^\n]*Requires-Python (?<wanted>[^;\n]+)\n.*No matching distribution found for (?<name>\S+)'
    if: >-
      not pinned or output is matching('[:;] ' ~ (pinned | escape_regex) ~ '(?:\\.0)? Requires-Python')
  let:
    pinned: >-
      name | capture('==([\\d.]+)')
    range: >-
      (pinned and output | capture('[:;] ' ~ (pinned | escape_regex) ~ '(?:\\.0)? Requires-Python ([^;\\n]+)')) or wanted
    limit: >-
      range | capture('< ?3\\.(\\d+)')
    version: >-
      ('3.' ~ ((limit | int) - 1)) if limit else range | capture('[>~=]= ?(3\\.\\d+)')
    folder: "'.venv' ~ version if exists('.venv') else '.venv'"
    may_make: version and not exists(folder) and command.text is matching('(?:^|&& )(?:python3? -m )?pip3? install')
  beats: [python/version-unavailable, python/no-such-package, python/no-wheel-for-python]
  cause: '{{ name }} needs another version of Python ({{ range }}).'
  fixes:
    - if: may_make and can_run('uv')
      run: uv venv --seed -p {{ version }} {{ folder }} && {{ python.activate(folder) }} && {{ command }}
    # A shim of pyenv's is there for every version, chosen or not.
    - if: may_make and which('python' ~ version) and '/shims/' not in which('python' ~ version)
      otherwise: true
      run: "{{ 'python' ~ version }} -m venv {{ folder }} && {{ python.activate(folder) }} && {{ command }}"
    - otherwise: true
      advice: Make a virtual environment with a Python that fits{% if version %} (python{{ version }} -m venv .venv, or uv venv -p {{ version }}){% endif %}, or choose a release that supports yours.
  examples:
    - &needs-other-python
      command: pip install .
      source: documented, pip 26.3.1 source
      output: "ERROR: Package 'shop' requires a different Python: 3.9.18 not in '>=3.11'"
      fix: Make a virtual environment with a Python that
    - <<: *needs-other-python
      programs: [python3.11]
      fix: python3.11 -m venv .venv && . .venv/bin/activate && pip install .
    - command: pip install .
      source: documented, pip 9.0.3 source
      output: "shop requires Python '>=3.6' but the running Python is 2.7.18"
      fix: Make a virtual environment with a Python that fits
    - command: pip install numpy==1.21.6
      source: captured, pip 26.3 on Python 3.12
      output: |
        ERROR: Ignored the following versions that require a different python version: 1.21.5 Requires-Python >=3.7,<3.11; 1.21.6 Requires-Python >=3.7,<3.11
        ERROR: No matching distribution found for numpy==1.21.6
      programs: [uv]
      fix: uv venv --seed -p 3.10 .venv && . .venv/bin/activate && pip install numpy==1.21.6

- id: python/version-unavailable
  when:
    output:
      - 'Could not find a version that satisfies the requirement (?<spec>(?<name>[\w.-]+)(?:\[\S+\])?[=<>~!]\S+) (?:\(from [^v][^\n]*?\) )?\(from versions: (?<versions>\d[^)]*)\)'
      - 'Because there is no version of (?<spec>(?<name>[\w.-]+)==\S+) and'
      - 'Because only (?<name>[\w.-]+)(?:<=|==)(?<versions>\d[\d.]*) is\s+available\s+and\s+(?:you\s+require|your\s+project\s+depends\s+on)\s+(?<spec>[\w.-]+>=?[\w.]*\w)'
      - 'depends on (?<spec>(?<name>[\w.-]+) \([^)]+\)) which doesn''t match any versions'
    if: spec is startingwith(name) and '--prerelease=allow' not in output
  let:
    releases: versions | split(', ') | select('matching', '^[\\d.]+$') | list
    pinned: spec | capture('==(\\d+(?:\\.\\d+)*)$') | split('.') | map('int') | list
    is_too_old: pinned and pinned < (releases | first | split('.') | map('int') | list)
    nearest: releases | first if is_too_old else releases | last
    parent: output | capture('requirement \\S*>=\\S+ \\(from ([A-Za-z][\\w.-]*)')
  cause: No release matches {{ spec }} for this Python and platform.
  fixes:
    - run: "{{ command.replace(spec, name ~ '==' ~ nearest if nearest else name) }}"
      advice: This is not the version that you asked for.
    - if: parent
      otherwise: true
      advice: Use a newer Python, which those releases need, or pin {{ parent }} to an older release that asks for less.
    - otherwise: true
      advice: Change the pin in the requirements to a version that exists{% if nearest %}, such as {{ name }}=={{ nearest }}{% endif %}, or use a Python version that it supports.
  examples:
    - command: pip install six==9
      source: documented, pip 26.3.1 source
      output: 'ERROR: Could not find a version that satisfies the requirement six==9 (from versions: 1.15.0, 1.16.0)'
      fix: pip install six==1.16.0
    - command: uv pip install -r requirements.txt
      source: captured, uv 0.14
      output: '  cause: Because there is no version of six==9 and you require six==9, we can conclude that your requirements are unsatisfiable.'
      fix: Change the pin in the requirements to a version
    - command: poetry lock
      source: documented, Poetry 2.5.4 source
      output: "Because app depends on six (9.0) which doesn't match any versions, version solving failed."
      fix: Change the pin in the requirements to a version
    - command: pip install panel
      source: documented, pip 26.3.1 source
      output: 'ERROR: Could not find a version that satisfies the requirement bokeh>=2.0.0 (from panel) (from versions: 1.3.4, 1.4.0)'
      fix: or pin panel to an older release
    - command: pip install six==1.9.0
      source: documented, pip 26.3.1 source
      output: 'ERROR: Could not find a version that satisfies the requirement six==1.9.0 (from versions: 1.15.0, 1.16.0)'
      fix: pip install six==1.15.0
    - command: uv pip install 'widget>=1.0.0'
      source: captured, uv 0.12
      output: |
        error: No solution found when resolving dependencies
          cause: Because only widget==0.1.6 is available and you require widget>=1.0.0, we can conclude that your requirements are unsatisfiable.
      fix: uv pip install widget==0.1.6

- id: python/no-wheel-for-python
  when:
    output:
      - 'No matching distribution found for (?<name>torch\w*|tensorflow[\w-]*|mediapipe|onnxruntime[\w-]*|open3d|jaxlib|ray|triton|faiss-\w+|PySide\d|pyside\d|paddlepaddle\S*|tflite.runtime|decord|vtk|bpy)\b'
      - 'Distribution `(?<name>[\w.-]+)==[^`]+` can''t be installed because it doesn''t have'
      - '(?<name>[\w.-]+)\S* has no wheels with a matching'
      - 'Unable to find installation candidates for (?<name>[\w.-]+)'
    unless:
      - 'Retrying \(|Could not fetch URL|from versions: \d'
  let:
    newest: >-
      output | capture('ABI tags?: .*`cp3(\\d+)m?`')
  beats: [python/no-such-package]
  cause: '{{ name }} has no wheel for this Python version and platform.'
  fixes:
    - advice: Use a 64-bit Python version that it supports, often an older one (uv venv --python 3.{{ newest or '12' }}), or choose another release of {{ name }}.
  examples:
    - command: pip install tensorflow
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for tensorflow'
      fix: Use a 64-bit Python version that it supports,
    - command: uv sync
      source: documented, uv 0.14.0 source
      output: "error: Distribution `torch==2.0.0 @ registry+https://example.com/simple` can't be installed because it doesn't have a source distribution or wheel for the current platform"
      fix: 'Use a 64-bit Python version that it supports, often'
    - command: uv pip install tensorflow==2.8.0
      source: captured, uv 0.14
      output: '  cause: Because tensorflow==2.8.0 has no wheels with a matching Python ABI tag (e.g., `cp313`) and you require tensorflow==2.8.0, we can conclude that your requirements are unsatisfiable.'
      fix: 'Use a 64-bit Python version that it supports, often'
    - command: poetry install
      source: documented, Poetry 2.5.4 source
      output: 'Unable to find installation candidates for torch (2.0.0)'
      fix: 'Use a 64-bit Python version that it supports, often'
  near_misses:
    - command: pip install torch
      output: "Could not fetch URL https://example.com/simple/torch/\nERROR: No matching distribution found for torch"

- id: python/no-such-package
  when:
    output: *unavailable
    unless:
      - 'Retrying \(|Could not fetch URL|from versions: \d|network was disabled|ssl module'
  let:
    meant: >-
      closest(name | lower, ['requests', 'numpy', 'pandas', 'matplotlib', 'django', 'flask', 'tensorflow', 'scikit-learn', 'pytest', 'selenium', 'sqlalchemy', 'beautifulsoup4', 'pillow', 'fastapi', 'uvicorn', 'pyyaml', 'python-dotenv', 'opencv-python', 'seaborn', 'pydantic', 'jupyter', 'psycopg2-binary', 'djangorestframework', 'transformers', 'openpyxl', 'virtualenv'])
  rank: general
  cause: The package index has no {{ name }} for this Python.
  fixes:
    # Another index could be a private one, whose names must not come from PyPI.
    - if: command.value('--index-url') is matching('^https://download\\.pytorch\\.org/') and name is not matching('^torch')
      run: "{{ command.replace('--index-url', '--extra-index-url') }}"
    - if: is_file(name ~ '/pyproject.toml') or is_file(name ~ '/setup.py')
      run: "{{ command.replace(name, './' ~ name) }}"
    - if: name in ['upgrade', 'update']
      run: "{{ command.replace(name, '--upgrade') }}"
    - if: name in ['install', 'pip', 'and']
      run: '{{ command.drop(name) }}'
    - if: env('PIP_NO_INDEX') and not find_down(name ~ '-*.whl')
      advice: PIP_NO_INDEX keeps pip from the index. Unset it if {{ name }} is meant to come from there, or name a folder of wheels with --find-links.
    - if: name in ['setuptools', 'wheel'] and 'build dependencies' in output
      run: "{{ command.append('--no-build-isolation') }}"
    - if: meant != name | lower
      otherwise: true
      run: '{{ command.replace(name, meant) }}'
    - if: find_down(name ~ '-*.whl')
      otherwise: true
      run: "{{ command.append('--find-links', find_down(name ~ '-*.whl') | first | dirname) }}"
  examples:
    - command: pip install reqeusts
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for reqeusts'
      fix: pip install requests
    - command: pip install torch rich --index-url https://download.pytorch.org/whl/cpu
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for rich'
      fix: pip install torch rich --extra-index-url https://download.pytorch.org/whl/cpu
    - command: pip install shop
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for shop'
      fix: pip install ./shop
      files: {shop/setup.py: ''}
    - command: pip install shop
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for shop'
      fix: PIP_NO_INDEX keeps pip from the index. Unset it if
      env: {PIP_NO_INDEX: '1'}
    - command: pip install shop
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for shop'
      fix: pip install shop --find-links dist
      files: {dist/shop-1.0-py3-none-any.whl: ''}
    - command: pip install upgrade six
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for upgrade'
      fix: pip install --upgrade six
    - command: pip install six and rich
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for and'
      fix: pip install six rich
    - command: pip install --no-index .
      source: documented, pip 26.3.1 source
      output: |2
          × pip subprocess to install build dependencies did not run successfully.
              ERROR: No matching distribution found for setuptools>=61
      fix: pip install --no-index . --no-build-isolation
  near_misses:
    - command: pip install six
      output: |-
        Could not fetch URL https://example.com/simple/six/
        ERROR: No matching distribution found for six
    - command: pip install shop
      source: documented, pip 26.3.1 source
      output: 'ERROR: No matching distribution found for shop'

- id: python/requirements-file-missing
  when:
    output:
      - 'Could not open (?:requirements|constraint) file: \[Errno 2\] No such file or directory: ''(?<file>[^'']+)'''
      - '^error: File not found: `?(?<file>[^`\s]+\.(?:txt|in))\b'
    if: not command.has('uninstall')
  let:
    found: >-
      closest_path(file) or (find_down(file | basename) | first) or find_up(file | basename)
      or (glob('*equirements*.txt') | first) or (glob('requirements/*.txt') | first)
  beats: [shell/path-typo, shell/file-elsewhere]
  cause: There is no {{ file }} in this folder.
  fixes:
    - run: '{{ command.replace(file, path(relative(found))) }}'
    - if: python.manager in ['pip', 'conda'] and (exists('pyproject.toml') or exists('setup.py'))
      otherwise: true
      run: "{{ command.drop('-r', file).append('-e', '.') }}"
    - if: python.manager in ['uv', 'poetry', 'pipenv', 'pdm']
      otherwise: true
      run: "{{ python.manager }} {{ 'sync' if python.manager == 'uv' else 'install' }}"
    - if: >-
        output is matching('returned a non-zero code|did not complete successfully')
      otherwise: true
      advice: COPY {{ file | basename }} into the working folder before this step, and keep it out of .dockerignore.
  examples:
    - &requirements-file-missing
      command: pip install -r req.txt
      source: captured, pip 23.2
      output: "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'req.txt'"
      files: { requirements.txt: '' }
      fix: pip install -r requirements.txt
    - <<: *requirements-file-missing
      files: { pyproject.toml: '' }
      fix: pip install -e .
    - command: uv pip install -r requirements.txt
      source: captured, uv 0.4
      output: 'error: File not found: `requirements.txt`'
      files: { uv.lock: '', pyproject.toml: '' }
      fix: uv sync
    - <<: *requirements-file-missing
      command: docker build .
      files: {}
      output: "ERROR: Could not open requirements file: [Errno 2] No such file or directory: 'req.txt'\nThe command '/bin/sh -c pip install -r req.txt' returned a non-zero code: 1"
      fix: 'In the image: COPY req.txt into the working folder'

- id: python/nothing-to-install
  when:
    output: You must give at least one requirement to install|^-[er] option requires (?:1|an) argument
  cause: pip needs to be told what to install.
  fixes:
    - if: command.has('-e')
      run: "{{ command.append('.') }}"
    - if: exists('requirements.txt')
      otherwise: true
      run: "{{ command.append('requirements.txt') if command.has('-r') else command.append('-r', 'requirements.txt') }}"
    - if: exists('pyproject.toml') or exists('setup.py')
      otherwise: true
      run: "{{ command.append('.') }}"
  examples:
    - &nothing-to-install
      command: pip install
      source: captured, pip 23.2
      output: 'ERROR: You must give at least one requirement to install (see "pip help install")'
      files: { requirements.txt: '' }
      fix: pip install -r requirements.txt
    - command: pip install -e
      source: captured, pip 23.2
      output: '-e option requires 1 argument'
      fix: pip install -e .
    - <<: *nothing-to-install
      files: { setup.py: '' }
      fix: pip install .

- id: python/not-a-project
  when:
    output:
      - 'is not installable\. (?:Neither ''setup\.py'' nor ''pyproject\.toml''|File ''setup\.py'' not) found'
      - does not appear to be a Python project
      - 'File "setup\.py" (?:or "setup\.cfg" )?not found\. Directory cannot be installed in editable mode'
  let:
    manifest: >-
      (find_down('pyproject.toml') | first) or (find_down('setup.py') | first) or find_up('pyproject.toml', 'setup.py')
  cause: That folder has no pyproject.toml or setup.py that pip can use.
  fixes:
    - if: "'editable mode' in output and (exists('pyproject.toml') or 'pyproject.toml' in output)"
      run: '{{ python.pip }} install --upgrade pip && {{ command }}'
    - if: manifest
      otherwise: true
      run: "{{ command.replace('.', runnable(relative(manifest | dirname))) }}"
    - if: exists('requirements.txt')
      otherwise: true
      run: "{{ command.drop('-e').replace('.', '-r', 'requirements.txt') }}"
    - if: >-
        output is matching('returned a non-zero code|did not complete successfully')
      otherwise: true
      advice: COPY the project's files into the working folder before this step.
  examples:
    - &not-a-project
      command: pip install .
      source: captured, pip 23.2
      output: "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
      files: { api/pyproject.toml: '' }
      fix: pip install ./api
    - command: uv pip install -e .
      source: captured, uv 0.14
      output: 'error: `/home/dev/app` does not appear to be a Python project, as neither `pyproject.toml` nor `setup.py` are present in the directory'
      files: { requirements.txt: '' }
      fix: uv pip install -r requirements.txt
    - command: pip install -e .
      source: documented, pip 20.3.4 source
      output: 'ERROR: File "setup.py" not found. Directory cannot be installed in editable mode: /home/dev/app'
      files: { pyproject.toml: '' }
      fix: python3 -m pip install --upgrade pip && pip install -e .
    - <<: *not-a-project
      command: docker build .
      files: {}
      output: "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found.\nThe command '/bin/sh -c pip install .' returned a non-zero code: 1"
      fix: "In the image: COPY the project's files into the"

- id: python/requirement-malformed
  when:
    output:
      - 'Invalid requirement: [''"](?<spec>[^\n]*?)[''"](?::|$| \(from line)'
      - 'Failed to parse: `(?<spec>[^`]+)`'
  let:
    file: >-
      output | capture('from line \\d+ of ([^)]+)\\)')
    mended: >-
      spec | sub('^([\\w.\\[\\]-]+)(?:=|@|:|===+)v?(\\d)', '${1}==${2}') | sub('^([\\w.-]+)@?\\^(\\d)', '${1}>=${2}') | sub('=>', '>=') | sub(',$|@latest$', '') | sub('^git@([^:]+):', 'git+ssh://git@${1}/')
  cause: pip cannot read the requirement {{ spec }}.
  fixes:
    - if: >-
        file is matching('(?:pyproject\\.toml|setup\\.py)$')
      run: "{{ command.drop('-r').replace(file, '.') }}"
    - if: >-
        file is matching('\\.ya?ml$')
      otherwise: true
      run: conda env create -f {{ path(file) }}
    - if: file is matching('Pipfile')
      otherwise: true
      run: pipenv install
    - if: spec is matching('^[^=]+=[^=]+=[^=]+$')
      otherwise: true
      run: conda create -n <name> --file {{ path(file) }}
    - if: >-
        spec is matching('^[\\w.-]+ ?= ?\\d')
      otherwise: true
      run: 'sed -i{{ backup(file) }} -E ''s/^([A-Za-z0-9_.-]+) ?= ?([0-9])/\1==\2/'' {{ path(file) }} && {{ command }}'
    - if: mended != spec and not file
      otherwise: true
      run: '{{ command.replace(spec, mended) }}'
    - if: spec is matching('^<<<<')
      otherwise: true
      advice: Resolve the merge conflict in {{ file }}.
  examples:
    - command: pip install six=1.0
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: 'six=1.0'"
      fix: pip install six==1.0
    - command: pip install -r pyproject.toml
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: '[project]' (from line 1 of pyproject.toml)"
      fix: pip install .
    - command: pip install -r environment.yml
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: 'name: ml' (from line 1 of environment.yml)"
      fix: conda env create -f environment.yml
    - command: pip install -r Pipfile
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: '[[source]]' (from line 1 of Pipfile)"
      fix: pipenv install
    - command: pip install -r requirements.txt
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: 'six=1.16.0=pyh6c4a22f_0' (from line 1 of requirements.txt)"
      fix: conda create -n <name> --file requirements.txt
    - command: pip install -r requirements.txt
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: 'six=1.0' (from line 1 of requirements.txt)"
      files: { requirements.txt: '' }
      fix: 'sed -i.bak -E ''s/^([A-Za-z0-9_.-]+) ?= ?([0-9])/\1==\2/'' requirements.txt && pip install -r requirements.txt'
    - command: pip install -r requirements.txt
      source: captured, pip 23.2
      output: "ERROR: Invalid requirement: '<<<<<<< HEAD' (from line 1 of requirements.txt)"
      fix: Resolve the merge conflict in requirements.txt.
    - command: uv pip install six=1
      source: captured, uv 0.14
      output: 'error: Failed to parse: `six=1`'
      fix: uv pip install six==1

- id: python/repository-needs-git-prefix
  when:
    output: 'Cannot (?:unpack file|determine archive format of) \S*pip-'
  let:
    url: command.operands | select('matching', '^https?://') | first
  cause: A repository's address needs git+ in front.
  fixes:
    - run: "{{ command.replace(url, 'git+' ~ url) }}"
    - otherwise: true
      advice: Write it as git+https://..., or link to the archive itself.
  examples:
    - &repository-needs-git-prefix
      command: pip install https://example.com/dev/app.git
      source: documented, pip 26.3.1 source
      output: 'ERROR: Cannot determine archive format of /tmp/pip-req-build-k2'
      fix: pip install git+https://example.com/dev/app.git
    - <<: *repository-needs-git-prefix
      command: pip install -r requirements.txt
      fix: 'Write it as git+https://..., or link to the archive'

- id: python/pip-has-no-such-command
  when:
    output: '^ERROR: unknown command "(?<typed>upgrade|update|remove|rm|delete|add|i|ls|info|version)"'
    program: [pip]
  let:
    other: dictionary('python/pip-subcommand-habits')[typed]
  cause: pip has no {{ typed }} command.
  fixes:
    - run: "{{ command.replace(typed, other) }}{% if typed in ['upgrade', 'update'] and command.operands | length == 1 %} pip{% endif %}"
  examples:
    - command: pip upgrade six
      source: captured, pip 23.2
      output: 'ERROR: unknown command "upgrade"'
      fix: pip install --upgrade six

- id: python/uninstall-needs-yes
  when:
    output: 'Proceed \([Yy]/n\)\?(?s:.*)EOFError: EOF when reading a line'
  cause: pip asked for confirmation, and has no terminal to read it from.
  fixes:
    - run: "{{ command.after('uninstall', '-y') }}"
    - otherwise: true
      advice: Add -y to pip uninstall.
  examples:
    - &uninstall-needs-yes
      command: pip uninstall six
      source: captured, pip 23.2
      output: |
        Proceed (Y/n)? ERROR: Exception:
        EOFError: EOF when reading a line
      fix: pip uninstall -y six
    - <<: *uninstall-needs-yes
      command: ./clean.sh
      fix: Add -y to pip uninstall.

- id: python/pip-search-gone
  when:
    output: 'PyPI no longer supports ''pip search''|XMLRPC request failed \[code: -32500\]'
  cause: PyPI has switched off pip search.
  fixes:
    - advice: Search on PyPI's website, or list one package's releases with pip index versions NAME.
  examples:
    - command: pip search yaml
      source: documented, pip 26.3.1 source
      output: 'ERROR: XMLRPC request failed [code: -32500]'
      fix: Search on PyPI's website, or list one package's releases

- id: python/pip-option-unknown
  when:
    output:
      - 'no such option: (?<option>--(?:break-system-packages|group|dry-run|report|config-settings|root-user-action|use-feature|no-use-wheel|use-mirrors|process-dependency-links|allow-external|allow-unverified|no-site-packages|install-option|global-option|build-option|no-use-pep517|save|save-dev|dev)|-[yg])$'
      - 'option (?<option>--use-feature): invalid choice'
    also:
      - pip
  let:
    is_new: option in ['--group', '--dry-run', '--report', '--config-settings']
  cause: This version of pip has no {{ option }}.
  fixes:
    - if: is_new
      run: '{{ python.pip }} install --upgrade pip && {{ command }}'
    - otherwise: true
      run: "{{ command.drop_option(option) if option in ['--use-feature', '--install-option', '--global-option', '--build-option', '--allow-external', '--allow-unverified', '--root-user-action'] else command.drop(option) }}"
    - otherwise: true
      advice: Remove {{ option }} from the script or requirements file, or upgrade pip.
  examples:
    - command: pip install --group dev
      source: captured, pip 23.2
      output: |2
          pip install [options] <archive url/path> ...
        no such option: --group
      programs: [pip]
      fix: python3 -m pip install --upgrade pip && pip install --group dev
    - &pip-option-unknown-2
      command: pip install --use-feature=2020-resolver six
      source: captured, pip 26.3
      output: |2
          pip install [options] <archive url/path> ...
        option --use-feature: invalid choice: '2020-resolver' (choose from 'fast-deps')
      fix: pip install six
    - <<: *pip-option-unknown-2
      command: ./setup.sh
      fix: 'Remove --use-feature from the script or requirements file, or'

- id: python/frozen-local-path
  when:
    output: 'OSError: \[Errno 2\] No such file or directory: ''(?<place>/(?:[^'']*(?:conda-bld|feedstock_root|/croot/|/tmp/build/|AppleInternal|/ci[_/]|C:)[^'']*|tmp/build/[^'']*|croot/[^'']*))'''
  let:
    file: command.value('-r')
  cause: The requirements were frozen with paths (name @ file://...) from another machine.
  fixes:
    # Only the paths of conda's and Apple's builds go: without its path, a package of one's own would come from PyPI.
    - run: sed -i{{ backup(file) }} -E 's# @ file://.*(/work(/dist/.*)?|AppleInternal.*)[[:space:]]*$##' {{ path(file) }} && {{ command }}
    - advice: Export them again on that machine with pip list --format=freeze, which keeps the versions.
  examples:
    - command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/tmp/build/80754af9/idna_1637925883363/work'"
      files: { requirements.txt: '', requirements.txt.bak: '' }
      fix: sed -i.bak2 -E 's# @ file://.*(/work(/dist/.*)?|AppleInternal.*)[[:space:]]*$##' requirements.txt && pip install -r requirements.txt
      later_fixes: [Export them again on that machine with pip list]

- id: python/wheel-unsupported
  when:
    output: '(?<wheel>\S+\.whl) is not a supported wheel on this platform'
  cause: That wheel was built for another Python version or platform.
  fixes:
    - advice: "Get the wheel whose tags match pip debug --verbose, or let pip choose: pip install {{ wheel | basename | split('-') | first }}."
  examples:
    - command: pip install x-1.0-cp27-cp27m-win32.whl
      source: captured, pip 23.2
      output: 'ERROR: x-1.0-cp27-cp27m-win32.whl is not a supported wheel on this platform.'
      fix: Get the wheel whose tags match pip debug

- id: python/wheel-renamed
  when:
    output: '\.whl is not a valid wheel filename|Invalid wheel filename \('
  cause: pip reads a wheel's version and tags from its file name, which has been changed.
  fixes:
    - advice: Rename it back to its original name, such as name-1.0-py3-none-any.whl.
  examples:
    - command: pip install x.whl
      source: captured, pip 23.2
      output: 'ERROR: x.whl is not a valid wheel filename.'
      fix: Rename it back to its original name, such

- id: python/pip-needs-install
  when:
    output:
      - '^no such option: -[reU]$'
      - '^ERROR: unknown command "(?<name>[\w.=-]+)"$'
    program: [pip]
    if: not command.has('install', 'uninstall', 'download', 'wheel', 'freeze') and (not name or python.distribution(name))
  cause: The word install is missing.
  fixes:
    - run: "{{ command.after('pip', 'install') or command.insert('install') }}"
  examples:
    - command: pip -r requirements.txt
      source: captured, pip 26.3
      exit: 2
      output: 'no such option: -r'
      fix: pip install -r requirements.txt
    - command: pip requests
      source: captured, pip 26.3
      output: 'ERROR: unknown command "requests"'
      fix: pip install requests
    - command: python3 -m pip requests
      source: captured, pip 26.3
      output: 'ERROR: unknown command "requests"'
      fix: python3 -m pip install requests

- id: python/requirement-has-spaces
  when:
    output: 'Invalid requirement: ''==(?<version>[\d.]*)'''
  let:
    name: command.text | capture('([\\w.-]+) +==')
    number: version or command.text | capture('== +([\\w.]+)')
  beats: [python/requirement-malformed]
  cause: A name and its version are one word, without spaces.
  fixes:
    - run: "{{ (command.drop('==' ~ version) if version else command.drop('==', number)).replace(name, name ~ '==' ~ number) }}"
  examples:
    - command: pip install requests == 2.0
      source: captured, pip 26.3
      output: 'ERROR: Invalid requirement: ''=='': Expected package name at the start of dependency specifier'
      fix: pip install requests==2.0

- id: python/archive-not-there
  when:
    output: 'Requirement ''(?<file>[^'']+)'' looks like a filename, but the file does not exist'
  let:
    found: >-
      (find_down(file | basename) | only) or (find_down((file | basename | split('-') | first) ~ '-*.' ~ (file | extension)) | only)
  cause: There is no {{ file }}; the project has {{ found }}.
  fixes:
    - run: '{{ command.replace(file, runnable(found)) }}'
  examples:
    - command: pip install dist/a-1.0-py3-none-any.whl
      source: captured, pip 26.3
      output: |
        WARNING: Requirement 'dist/a-1.0-py3-none-any.whl' looks like a filename, but the file does not exist
        Processing ./dist/a-1.0-py3-none-any.whl
        ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/home/dev/app/dist/a-1.0-py3-none-any.whl'
      files: { dist/a-1.1-py3-none-any.whl: '' }
      fix: pip install dist/a-1.1-py3-none-any.whl

- id: python/system-package-given-to-pip
  when:
    output: 'No matching distribution found for (?<name>python3?(?:-(?:pip|venv|dev|tk|distutils))?)(?:==(?<version>3\.\d+)\S*)?$'
  beats: [python/no-such-package, python/version-unavailable]
  cause: '{{ name }} comes from the system, or from uv or conda, and not from pip.'
  fixes:
    - if: "'-' in name and command.has(name)"
      run: "{{ install(apt=name | sub('^python-', 'python3-')) }}"
    - otherwise: true
      advice: Leave {{ name }} out of what pip installs.{% if version %} For that version, make an environment with uv venv -p {{ version }} or conda create -n NAME python={{ version }}.{% endif %}
  examples:
    - command: pip install --no-index python3-pip
      source: captured, pip 26.3
      output: 'ERROR: No matching distribution found for python3-pip'
      fix: sudo apt install python3-pip
    - command: pip install --no-index python==3.10
      source: captured, pip 26.3
      output: 'ERROR: No matching distribution found for python==3.10'
      fix: uv venv -p 3.10
