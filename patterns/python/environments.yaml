# Virtual environments, and pip's place in them.

- id: python/externally-managed
  when:
    output: '^\W*error: externally-managed-environment|This environment is externally managed|The interpreter at \S+ is externally managed'
  let:
    rest: command.args[1:] | reject('in', ['--user', '--system', 'install']) | list
    venv: python.venv or '.venv'
    is_tool: >-
      command.has('install') and rest | length == 1 and lookup('tools', rest[0]) and not python.venv
      and not find_up('pyproject.toml', 'requirements.txt', 'setup.py')
    inside: command.unsudo() or command
    has_place: python.venv or not exists('.venv')
  rank: root
  cause: The system's Python is closed to pip; packages go in a virtual environment.
  fixes:
    - if: command.name == 'uv' and has_place
      run: "{% if not python.venv %}uv venv && {% endif %}{{ command.drop('--system') or command }}"
    - if: is_tool and can_run('pipx')
      otherwise: true
      run: pipx install {{ rest[0] }}
    - if: has_place and command.name != 'uv' and command.text is not matching('^(?:sudo )?/')
      run: "{% if not python.venv %}python3 -m venv .venv && {% endif %}{{ python.activate(venv) }} && {{ inside.drop('--user') or inside }}"
    - if: has_place
      otherwise: true
      run: '{% if not python.venv %}python3 -m venv .venv && {% endif %}{{ python.activate(venv) }} && {{ inside.replace(inside.text | capture(''^(\\S+)''), inside.text | capture(''^(\\S+)'') | basename) }}'
    - otherwise: true
      advice: Make an environment under a free name with python3 -m venv NAME, activate it, and install there.
  examples:
    - command: pip install --user requests
      source: documented, pip 26.3.1 source
      output: 'error: externally-managed-environment'
      fix: python3 -m venv .venv && . .venv/bin/activate && pip install requests
    - command: sudo /usr/bin/pip3 install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: 'error: externally-managed-environment'
      files: { venv/pyvenv.cfg: '' }
      fix: . venv/bin/activate && pip3 install -r requirements.txt
    - command: pip install --user requests
      source: documented, pip 26.3.1 source
      output: 'error: externally-managed-environment'
      files: { .venv/conda-meta/history: '' }
      fix: Make an environment under a free name

- id: python/venv-package-missing
  when:
    output:
      - virtual environment was not created successfully because ensurepip is not
      - '''-I?m'', ''ensurepip'', ''--upgrade'', ''--default-pip''\]'' returned non-zero'
      - 'python[\d.]*: No module named (?:venv|ensurepip)$'
  let:
    name: >-
      (output | capture('install (python3[\\d.]*-venv)')) or ((command.text | capture('(python3\\.\\d+)'))
      or 'python3') ~ '-venv'
  rank: root
  cause: Debian and Ubuntu ship venv's pip apart, in {{ name }}.
  fixes:
    - run: '{{ install(apt=name) }} && {{ command }}'
    - otherwise: true
      advice: Install {{ name }}, or make the environment with virtualenv.
  examples:
    - command: python3 -m venv .venv
      source: documented, Debian's Python 3.11.2 source
      output: |
        The virtual environment was not created successfully because ensurepip is not
        available.  On Debian/Ubuntu systems, you need to install the python3-venv
            apt install python3.11-venv
      fix: sudo apt install python3.11-venv && python3 -m venv .venv

- id: python/venv-needs-name
  when:
    output: 'venv: error: the following arguments are required: ENV_DIR|virtualenv: error: the following arguments are required: dest'
  cause: The environment needs a folder name.
  fixes:
    - if: not exists('.venv')
      run: "{{ command.append('.venv') }}"
    - otherwise: true
      advice: '.venv is there already: activate it, or add another name for a new environment.'
  examples:
    - command: python -m venv
      source: captured, Python 3.11
      output: 'venv: error: the following arguments are required: ENV_DIR'
      fix: python -m venv .venv
    - command: python -m venv
      source: captured, Python 3.11
      output: 'venv: error: the following arguments are required: ENV_DIR'
      files: { .venv/pyvenv.cfg: '' }
      fix: '.venv is there already'

- id: python/activate-elsewhere
  when:
    output:
      - '(?<file>[^\s:''"]*(?:bin|Scripts|scripts)[/\\]?[Aa]ctivate(?:\.\w+)?)''?: (?:No such file or directory|not found|command not found)'
      - '(?:no such file or directory|cannot open|command not found):? (?<file>\S*(?:bin|Scripts)/?activate(?:\.\w+)?)'
  let:
    name: file | capture('^(.+)/(?:bin|Scripts)/')
  beats: [shell/path-typo, shell/file-elsewhere, shell/windows-path]
  cause: There is no {{ file }}{% if python.venv %}; the environment is {{ python.venv }}{% endif %}.
  fixes:
    - if: >-
        python.venv and shell != 'fish' and command.text is matching('(?:^|&& )(?:source|\\.) ')
      run: "{{ command.replace(file, path(python.venv ~ '/bin/activate')) }}"
    - if: python.venv
      otherwise: true
      run: '{{ python.activate(python.venv) }}'
    - otherwise: true
      run: "{{ python.activate(find_down('pyvenv.cfg') | only | dirname) }}"
    - if: not exists(name) and name is not matching('conda')
      otherwise: true
      run: python3 -m venv {{ name }} && {{ python.activate(name) }}
    - otherwise: true
      advice: Check the path, or make an environment in a new folder with python3 -m venv. One that was made on Windows does not work here.
  examples:
    - command: source venv/bin/activate
      source: captured, bash 5.2
      output: |
        bash: venv/bin/activate: No such file or directory
      files: { .venv/pyvenv.cfg: '' }
      fix: source .venv/bin/activate
    - command: source venv/Scripts/activate
      source: captured, bash 5.2
      output: |
        bash: venv/Scripts/activate: No such file or directory
      fix: python3 -m venv venv && . venv/bin/activate
    - command: source venv/bin/activate
      source: captured, bash 5.2
      output: |
        bash: venv/bin/activate: No such file or directory
      files: { venv/notes.txt: '' }
      fix: in a new folder with python3 -m venv

- id: python/pip-missing
  when:
    output:
      - '(?<exe>\S*[Pp]ython[\d.]*): No module named pip$'
      - '^E? *(?:ModuleNotFoundError|ImportError): No module named ''?pip(?:\._\w+[\w.]*)?''?$'
      - "cannot import name '?main'?(?: from 'pip'.*)?$"
    also:
      - pip
    if: command.text is matching('pip') or exe
  beats: [python/module-missing, python/module-misspelt, python/submodule-missing, python/compiled-part-missing]
  cause: This Python has no working pip.
  fixes:
    - if: "'cannot import name' in output"
      run: "{{ command.program('python3', '-m', 'pip') }}"
    - if: >-
        can_run('uv') and read(python.venv ~ '/pyvenv.cfg') is matching('(?m)^uv = ')
        and command.args == command.operands
      run: uv pip {{ command.subcommand }} {{ command.operands[1:] }}
    - if: exe is matching('^/usr/bin/') and machine.linux
      run: "{{ install('python3-pip') }} && {{ command }}"
    - run: '{{ path(exe) if exe and exists(exe) else python.interpreter }} -m ensurepip --upgrade && {{ command }}'
  examples:
    - command: python -m pip install six
      source: captured, Python 3.11
      output: |
        /home/dev/app/.venv/bin/python: No module named pip
      fix: python -m ensurepip --upgrade && python -m pip install six

- id: python/user-install-in-venv
  when:
    output: 'Can not perform a ''--user'' install|Will not install to the user site because it will lack sys\.path precedence|pip''s `--user` is unsupported'
  cause: '--user has no meaning inside a virtual environment.'
  fixes:
    - run: "{{ command.drop('--user') }}"
    - otherwise: true
      run: "{{ command.env('PIP_USER', '0') }}"
  examples:
    - command: pip install --user six
      source: captured, pip 23.2
      output: "ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv."
      fix: pip install six

- id: python/user-with-target
  when:
    output: Can not combine '--user' and '--(?:target|prefix)'
  cause: pip cannot install both for the user and to another folder.
  fixes:
    - run: "{{ command.drop('--user') or command.append('--no-user') }}"
  examples:
    - command: pip install --user -t lib six
      source: documented, pip source
      output: "ERROR: Can not combine '--user' and '--target'"
      fix: pip install -t lib six

- id: python/pip-requires-venv
  when:
    output: 'Could not find an activated virtualenv \(required\)'
  cause: pip is set to work only inside a virtual environment.
  fixes:
    - if: python.venv or not exists('.venv')
      run: "{% if not python.venv %}python3 -m venv .venv && {% endif %}{{ python.activate(python.venv or '.venv') }} && {{ command }}"
    - otherwise: true
      advice: Make an environment under a free name with python3 -m venv NAME, activate it, and install there.
  examples:
    - command: pip install six
      source: documented, pip source
      output: 'ERROR: Could not find an activated virtualenv (required).'
      fix: python3 -m venv .venv && . .venv/bin/activate && pip install six

- id: python/site-packages-unwritable
  when:
    output:
      - 'Could not install packages due to an (?:OS|Environment)Error: \[Errno (?:13|1|30)\] [\w -]+: ''(?<place>[^'']+)'''
      - (?:Permission denied|could not create):? '(?<place>[^']*(?:site|dist)-packages[^']*)'
      - can't create or remove files in install directory
  let:
    venv: >-
      place | capture('^(.*/\\.?v?env)/')
  beats: [shell/needs-root]
  cause: You cannot write to the folder where this Python keeps its packages.
  fixes:
    - run: '{{ take_ownership(venv) }} && {{ command }}'
    - if: not venv and (python.venv or not exists('.venv'))
      run: "{% if not python.venv %}python3 -m venv .venv && {% endif %}{{ python.activate(python.venv or '.venv') }} && {{ command.unsudo() or command }}"
    - otherwise: true
      advice: Install as the owner of that environment, chown it if it should be yours, or make your own with python3 -m venv.
  examples:
    - command: pip install six
      source: documented, pip source
      output: "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/local/lib/python3.9/site-packages/six.py'"
      fix: python3 -m venv .venv && . .venv/bin/activate && pip install six

- id: python/package-owned-by-system
  when:
    output: 'Cannot uninstall ''?(?<name>[\w.-]+)(?:''\. It is a distutils installed|[^\n]*(?:RECORD file not found|\n.*(?:no RECORD file|distutils installed)))'
  cause: "{{ name }} was installed by the system's package manager, so pip cannot replace it."
  fixes:
    - if: not python.isolated and command.has('install') and (python.venv or not exists('.venv'))
      run: "{% if not python.venv %}python3 -m venv .venv && {% endif %}{{ python.activate(python.venv or '.venv') }} && {{ command.unsudo() or command }}"
    - otherwise: true
      advice: Upgrade or remove it with the package manager that installed it. pip install --ignore-installed writes over that manager's files.
  examples:
    - command: pip install -U blinker
      source: documented, pip source
      output: "ERROR: Cannot uninstall 'blinker'. It is a distutils installed project and thus we cannot accurately determine which files belong to it which would lead to only a partial uninstall."
      fix: python3 -m venv .venv && . .venv/bin/activate && pip install -U blinker

- id: python/interpreter-not-found
  when:
    output:
      - "^RuntimeError: failed to find interpreter for Builtin discover of python_spec='(?<wanted>[^']+)'"
      - 'InterpreterNotFound: (?<wanted>\S+)|could not find python interpreter (?:matching any of the specs|with spec\(s\):) (?<other>\S+)'
      - 'Python (?<wanted>[\d.]+) was not found on your system'
      - 'Could not find the python executable (?<wanted>\S+)'
    unless:
      - pre-commit
  cause: '{{ command.name }} wants Python {{ wanted or other }}, which is not installed.'
  fixes:
    - if: >-
        command.name == 'pipenv' and command.subcommand in ['install', 'sync', 'lock'] and not command.has('--python')
      run: "{{ command.append('--python', which('python3')) }}"
    - if: command.name == 'tox'
      run: "{{ command.option('-e', 'py') }}"
    - advice: Install it (pyenv install or uv python install), or name a Python that you have.
  examples:
    - command: virtualenv -p python3.4 z
      source: captured, virtualenv 21.19
      output: "RuntimeError: failed to find interpreter for Builtin discover of python_spec='python3.4'"
      fix: Install it (pyenv install or uv python install),

- id: python/venv-interpreter-gone
  when:
    output:
      - 'dyld(?:\[\d+\])?: Library not loaded: \S*(?:\.Python|Python\.framework\S*|/Python3?)$'
      - 'Broken (?:symlink at|virtual environment) `[^`]*`|because it is not a (?:valid Python|compatible) environment|failed to locate pyvenv\.cfg|^No pyvenv\.cfg file'
  cause: The virtual environment is broken; the Python it was made from has probably been upgraded or removed.
  fixes:
    # The error may be another environment's, such as a pipx tool's.
    - if: python.venv and (not exists(python.venv ~ '/bin/python') or absolute(python.venv) ~ '/' in output)
      run: "{{ move_aside(python.venv, '.old') }} && {% if python.manager == 'uv' %}uv sync{% else %}python3 -m venv {{ path(python.venv) }}{% endif %}"
      advice: Then install the requirements again.
    - otherwise: true
      advice: Move that environment aside, make it again with python3 -m venv (or uv venv), and install the requirements.
  examples:
    - command: python a.py
      source: documented, pypa/virtualenv#1933
      output: |
        dyld: Library not loaded: @executable_path/../Python3
          Referenced from: /home/dev/app/venv/bin/python
          Reason: image not found
      fix: Move that environment aside
    - command: python a.py
      source: documented, pypa/virtualenv#1933
      output: |
        dyld: Library not loaded: @executable_path/../Python3
          Referenced from: /home/dev/app/venv/bin/python
          Reason: image not found
      files: { venv/pyvenv.cfg: '', venv.old/pyvenv.cfg: '' }
      fix: mv venv venv.old2 && python3 -m venv venv
    - command: python a.py
      source: documented, pypa/virtualenv#1933
      output: |
        dyld: Library not loaded: @executable_path/../Python3
          Referenced from: /home/dev/app/venv/bin/python
          Reason: image not found
      files: { .venv/pyvenv.cfg: '', .venv/bin/python*: '' }
      fix: Move that environment aside
