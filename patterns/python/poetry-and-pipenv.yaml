# Poetry, Pipenv and PDM.

- id: python/poetry-lock-stale
  when:
    output: 'pyproject\.toml changed significantly since poetry\.lock|poetry\.lock is not (?:consistent|up to date) with'
  cause: pyproject.toml has changed since poetry.lock was made.
  fixes:
    - run: poetry lock{% if '--no-update' in output %} --no-update{% endif %} && {{ command }}
  examples:
    - command: poetry install
      source: captured, Poetry 2.5
      output: pyproject.toml changed significantly since poetry.lock was last generated. Run `poetry lock` to fix the lock file.
      fix: poetry lock && poetry install

- id: python/poetry-no-root-package
  when:
    output: 'No file/folder found for package (?<name>\S+)|The current project could not be installed|^\S+ does not contain any element'
  cause: Poetry tried to install the project itself, and found no package of its name.
  fixes:
    - if: command.subcommand in ['install', 'sync']
      run: "{{ command.append('--no-root') }}"
      advice: Or set package-mode = false in pyproject.toml.
    - otherwise: true
      advice: Name the folder in pyproject.toml with packages = [{ include = "NAME" }], or set package-mode = false.
  examples:
    - &poetry-no-root-package
      command: poetry install
      source: captured, Poetry 2.5
      output: 'Error: The current project could not be installed: No file/folder found for package a'
      fix: poetry install --no-root
    - <<: *poetry-no-root-package
      command: poetry build
      fix: 'Name the folder in pyproject.toml with packages = [{'

- id: python/poetry-command-is-plugin
  when:
    output: '[Tt]he (?:requested )?command "?(?<name>shell|export)"? (?:does not exist|is not available)|the (?<other>shell) (?:plugin to install the shell command|command is not installed by default)'
    program: [poetry]
  cause: Since Poetry 2, {{ name or other }} is a plugin.
  fixes:
    - if: (name or other) == 'shell'
      run: eval "$(poetry env activate)"
      fish: eval (poetry env activate)
    - run: poetry self add {{ 'poetry-plugin-' ~ (name or other) }} && {{ command }}
  examples:
    - command: poetry export
      source: captured, Poetry 2.5
      output: The requested command export does not exist.
      fix: poetry self add poetry-plugin-export && poetry export
    - command: poetry shell
      source: captured, Poetry 2.5
      output: 'Since Poetry (2.0.0), the shell command is not installed by default. You can use,'
      fix: 'eval "$(poetry env activate)"'

- id: python/poetry-option-removed
  when:
    output: The (?:option )?"(?<option>--no-dev|--no-update|--dev|--remove-untracked)" (?:option )?does not exist
  cause: This Poetry has no {{ option }}.
  fixes:
    - run: "{{ command.replace(option, '--only', 'main') if option == '--no-dev' else command.replace(option, '--with', 'dev') if option == '--dev' else command.replace(option, '--sync') if option == '--remove-untracked' else command.drop(option) }}"
    - otherwise: true
      advice: Use --only main for --no-dev and --with dev for --dev, and drop --no-update.
  examples:
    - &poetry-option-removed
      command: poetry install --no-dev
      source: captured, Poetry 2.5
      output: The option "--no-dev" does not exist
      fix: poetry install --only main
    - <<: *poetry-option-removed
      command: ./setup.sh
      fix: Use --only main for --no-dev and --with dev for

- id: python/poetry-group-option
  when:
    output: The option "--group" does not exist
    program: poetry
    if: command.subcommand in ['install', 'sync', 'update', 'export', 'show']
  cause: poetry {{ command.subcommand }} takes a group through --with.
  fixes:
    - run: "{{ command.replace('--group', '--with') }}"
  examples:
    - command: poetry install --group docs
      source: documented, as printed in coinse/installamatic
      output: The option "--group" does not exist
      fix: poetry install --with docs

- id: python/poetry-install-takes-no-names
  when:
    output: No arguments expected for "install" command
  cause: poetry install takes no package names; poetry add does.
  fixes:
    - run: "{{ command.replace('install', 'add') }}"
  examples:
    - command: poetry install six
      source: captured, Poetry 2.5
      output: No arguments expected for "install" command, got "six"
      fix: poetry add six

- id: python/poetry-python-unsupported
  when:
    output: 'Python version \(?[\d.]+\)? is not (?:allowed|supported) by the project \((?<wanted>[^)]+)\)'
    unless:
      - Using python
  let:
    version: >-
      wanted | capture('(3\\.\\d+)')
  cause: The project needs Python {{ wanted }}.
  fixes:
    - run: poetry env use {{ 'python' ~ version }} && {{ command }}
  examples:
    - command: poetry install
      source: captured, Poetry 2.5
      output: Current Python version (3.11.7) is not allowed by the project (^3.19).
      fix: poetry env use python3.19 && poetry install
  near_misses:
    - command: poetry install
      output: "The currently activated Python version 3.9.18 is not supported by the project (^3.11).\nUsing python3.11 (3.11.7)"

- id: python/poetry-no-solution
  when:
    output: 'version solving failed\.'
    if: >-
      command.name not in ['dart', 'flutter', 'fvm'] and output is not matching('pub get|Flutter|Dart|Bundler|Gemfile')
  let:
    pin: >-
      output | captures('depends on (?:both )?(?:\\S+ \\([^)]+\\) and )?(\\S+ \\([^)]+\\))') | last
  rank: general
  cause: The version constraints conflict.
  fixes:
    - advice: Loosen {{ pin }} in pyproject.toml, or raise the package that it conflicts with, then lock again.
  examples:
    - command: poetry lock
      source: documented, poetry 2.5.3 source
      output: So, because app depends on both flask (3.0.0) and werkzeug (2.0.0), version solving failed.
      fix: 'Loosen werkzeug (2.0.0) in pyproject.toml, or raise the package'

- id: python/poetry-too-old
  when:
    output: 'Additional properties are not allowed \(''(?:group|package-mode|priority|requires-poetry)'' was unexpected|The lock file is not compatible with the current version of Poetry|\[tool\.poetry\] section not found|This project requires Poetry'
  beats: [python/poetry-needs-name]
  cause: This Poetry is older than the project's files.
  fixes:
    - if: exists('~/.local/share/pipx/venvs/poetry') or exists('~/.local/pipx/venvs/poetry')
      run: pipx upgrade poetry && {{ command }}
    - otherwise: true
      run: poetry self update && {{ command }}
  examples:
    - &poetry-too-old
      command: poetry install
      source: documented, Poetry 2.5.4 source
      output: The lock file is not compatible with the current version of Poetry.
      fix: poetry self update && poetry install
    - <<: *poetry-too-old
      files: { ~/.local/share/pipx/venvs/poetry/: '' }
      fix: pipx upgrade poetry && poetry install

- id: python/poetry-needs-name
  when:
    output: (?:is|are) required in package mode
  cause: In package mode, Poetry needs the project's name and version.
  fixes:
    - advice: Add name and version to pyproject.toml, or set package-mode = false under [tool.poetry]. If they are under [project], upgrade to Poetry 2.
  examples:
    - command: poetry install
      source: captured, Poetry 2.5
      output: '  - Either [project.name] or [tool.poetry.name] is required in package mode.'
      fix: Add name and version to pyproject.toml, or set

- id: python/pipfile-lock-stale
  when:
    output: 'Your Pipfile\.lock \(\w+\) is out of date|Pipfile\.lock not found!|(?<pdm>Lockfile hash doesn''t match pyproject\.toml)'
  cause: The lock file is missing or out of date.
  fixes:
    - run: "{{ 'pdm' if pdm else 'pipenv' }} lock && {{ command }}"
      advice: Pinned versions may change.
  examples:
    - command: pipenv sync
      source: captured, pipenv 2026.14
      output: 'ERROR: Pipfile.lock not found! You need to run $ pipenv lock before you can'
      fix: pipenv lock && pipenv sync

- id: python/pipenv-option-removed
  when:
    output: '(?:No such option:?|unrecognized arguments:) ''?(?<option>-r|--requirements|--three|--two|--keep-outdated)\b'
    program: [pipenv]
  cause: Pipenv has dropped {{ option }}.
  fixes:
    - if: option in ['-r', '--requirements']
      run: "{{ command.drop(option).replace('lock', 'requirements') }}"
    - otherwise: true
      run: "{{ command.replace('--three', '--python', '3') or command.drop(option) }}"
  examples:
    - command: pipenv lock -r
      source: captured, pipenv 2026.14
      output: 'pipenv: error: unrecognized arguments: -r'
      fix: pipenv requirements
    - command: pipenv install --three
      source: captured, pipenv 2026.14
      output: 'pipenv: error: unrecognized arguments: --three'
      fix: pipenv install --python 3
