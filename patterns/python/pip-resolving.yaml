# Resolving, downloading and verifying what pip was asked for.

- id: python/dependency-conflict
  when:
    output: ResolutionImpossible|because these package versions have conflicting dependencies
  let:
    pinned: >-
      output | capture('The user requested (?:\\(constraint\\) )?(\\S+)')
    last: >-
      output | captures('The user requested (\\S+)') | last
  cause: The versions asked for conflict with each other.
  fixes:
    - run: >-
        {{ command.replace(last, last | capture('^([\\w.-]+)')) if last is matching('[=<]') }}
      advice: This is not the version that you asked for.
    - otherwise: true
      advice: Loosen or remove the pin{% if pinned %} {{ pinned }}{% else %}s under "The conflict is caused by"{% endif %}, or upgrade the package that needs another version, so that pip can pick compatible ones.
  examples:
    - &dependency-conflict
      command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: |
        ERROR: Cannot install flask==3.0.0 and werkzeug==2.0.0 because these package versions have conflicting dependencies.
            The user requested werkzeug==2.0.0
      fix: Loosen or remove the pin werkzeug==2.0.0, or upgrade
    - <<: *dependency-conflict
      command: pip install flask==3.0.0 werkzeug==2.0.0
      fix: pip install flask==3.0.0 werkzeug

- id: python/resolver-gave-up
  when:
    output: resolution-too-deep|ResolutionTooDeep
  cause: There are too many combinations of versions for pip to try.
  fixes:
    - advice: Add lower bounds (name>=X) to the main requirements, or resolve with uv pip install.
  examples:
    - command: pip install -r requirements.txt
      source: documented, pip 25.1 source
      output: 'error: resolution-too-deep'
      fix: Add lower bounds (name>=X) to the main requirements,

- id: python/installed-version-conflicts
  when:
    output:
      - '^\S+ \S+ (?:has requirement|requires) (?<spec>[\w.-]+[<>=!~][^\s;]*?)(?:;[^\n]*)?, (?:but you have|which is not installed)'
      - '^\S+ \S+ requires (?<spec>[\w.-]+), which is not installed'
      - 'VersionConflict: \(.*Requirement\.parse\(''(?<spec>[^'']+)''\)'
      - '^E? *ImportError: (?<spec>[\w.-]+[<>=!]\S+) is required for a normal functioning of this module'
      - 'requires version ''(?<least>[\d.]+)'' or newer of ''(?<name>[\w-]+)'''
    unless:
      - Successfully installed
  let:
    wanted: spec or name ~ '>=' ~ least
  cause: An installed package needs {{ wanted }}.
  fixes:
    - run: '{{ python.pip }} install {{ wanted }} && {{ command }}'
  examples:
    - command: pip check
      source: captured, pip 23.2
      output: flask 3.0.0 has requirement Werkzeug>=3.0.0, but you have werkzeug 2.0.0.
      programs: [pip]
      fix: python3 -m pip install 'Werkzeug>=3.0.0' && pip check
    - command: pip check
      source: captured, pip 26.3
      output: 'flask 3.0.0 requires jinja2, which is not installed.'
      fix: python3 -m pip install jinja2 && pip check
    - command: python a.py
      source: captured, setuptools 59.6
      output: "pkg_resources.VersionConflict: (six 1.10.0 (/usr/lib/python3/dist-packages), Requirement.parse('six>=1.12'))"
      fix: "python -m pip install 'six>=1.12' && python a.py"
    - command: python a.py
      source: documented, transformers 4.46.0 source
      output: 'ImportError: tokenizers>=0.20,<0.21 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
      fix: "python -m pip install 'tokenizers>=0.20,<0.21' && python a.py"
    - command: python a.py
      source: documented, pandas 3.1.2 source
      output: "ImportError: Pandas requires version '3.1.0' or newer of 'openpyxl' (version '3.0.9' currently installed)."
      fix: "python -m pip install 'openpyxl>=3.1.0' && python a.py"
  near_misses:
    - command: ./setup.sh
      output: "flask 3.0.0 requires jinja2, which is not installed.\nSuccessfully installed six-1.17.0"

- id: python/hash-mismatch
  when:
    output: 'THESE PACKAGES DO NOT MATCH THE HASHES|Hash mismatch for `|Hash for \S+ .*not found in known hashes'
  cause: 'A download does not match its recorded hash: it is damaged, or the lock is out of date.'
  fixes:
    - if: command.name is matching('^pip3?$')
      run: "{{ command.append('--no-cache-dir') }}"
      advice: If it fails again, find out why the file changed.
    - otherwise: true
      advice: Clear the cache and retry. If it fails again, find out why the file changed before you regenerate the lock file's hashes.
  examples:
    - &hash-mismatch
      command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE. If you have updated the package versions, please update the hashes.'
      fix: pip install -r requirements.txt --no-cache-dir
    - <<: *hash-mismatch
      command: pipenv sync
      fix: Clear the cache and retry. If it fails again

- id: python/hashes-incomplete
  when:
    output: Hashes are required in --require-hashes mode|In `?--require-hashes`? mode, all requirements must|cannot be installed when requiring hashes
  cause: Once one requirement has a hash, every dependency needs a pin and a hash.
  fixes:
    - advice: Regenerate the file with pip-compile --generate-hashes --allow-unsafe (or uv pip compile --generate-hashes), under this Python version.
  examples:
    - command: pip install -r requirements.txt
      source: documented, pip 26.3.1 source
      output: 'ERROR: In --require-hashes mode, all requirements must have their versions pinned with ==. These do not:'
      fix: Regenerate the file with pip-compile --generate-hashes --allow-unsafe (or

- id: python/download-timed-out
  when:
    output:
      - 'pip\._vendor\.urllib3\.exceptions\.ReadTimeoutError|Try increasing UV_HTTP_TIMEOUT'
      - '(?s)/pip/.*^urllib3\.exceptions\.ReadTimeoutError'
  cause: The download stalled for longer than the time limit.
  fixes:
    - run: "{{ command.env('UV_HTTP_TIMEOUT', '300') if 'UV_HTTP' in output else command.env('PIP_DEFAULT_TIMEOUT', '300') }}"
  examples:
    - command: pip install torch
      source: captured, pip 23.2
      output: |
        pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPConnectionPool(host='example.com', port=8001): Read timed out.
      fix: PIP_DEFAULT_TIMEOUT=300 pip install torch
    - command: pip3 install torch
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          File "/usr/lib/python3/dist-packages/pip/download.py", line 560, in resp_read
        urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.com', port=443): Read timed out.
      fix: PIP_DEFAULT_TIMEOUT=300 pip3 install torch

- id: python/temporary-folder-full
  when:
    output: 'Could not install packages due to an (?:OS|Environment)Error: \[Errno (?:28|122)\]'
  cause: pip ran out of space, most often in /tmp, where it unpacks packages.
  fixes:
    - run: mkdir -p ~/tmp && {{ command.env('TMPDIR', home ~ '/tmp').append('--no-cache-dir') }}
    - advice: If the disk itself is full, pip cache purge frees some.
  examples:
    - command: pip install torch
      source: documented, pip 26.3.1 source
      output: 'ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device'
      fix: mkdir -p ~/tmp && TMPDIR=/home/dev/tmp pip install torch --no-cache-dir
      later_fixes: ['If the disk itself is full, pip cache purge']

- id: python/index-needs-login
  when:
    output: '401 Error, Credentials not correct for|^User for \S+: |could not be queried due to a lack of valid authentication credentials|Authorization error accessing https?://'
  rank: root
  cause: The package index wants credentials, or yours have expired.
  fixes:
    - if: command.name == 'poetry'
      advice: Set them with poetry config http-basic.<source> <user> <token>.
    - if: command.name == 'uv'
      advice: Set UV_INDEX_<NAME>_USERNAME and UV_INDEX_<NAME>_PASSWORD, or put a token in ~/.netrc.
    - otherwise: true
      advice: Put a fresh token in ~/.netrc or the index URL. pip config list shows which index is used.
  examples:
    - &index-needs-login
      command: pip install acme
      source: documented, pip 26.3.1 source
      output: 'WARNING: 401 Error, Credentials not correct for https://example.com/simple/acme/'
      fix: Put a fresh token in ~/.netrc or the
    - <<: *index-needs-login
      command: poetry install
      fix: Set them with poetry config http-basic.<source> <user> <token>.
    - <<: *index-needs-login
      command: uv sync
      fix: 'Set UV_INDEX_<NAME>_USERNAME and UV_INDEX_<NAME>_PASSWORD, or put a token in'

- id: python/git-not-installed
  when:
    output: Cannot find command '(?<name>git|hg|svn)' - do you have|(?<other>Git) executable not found
  cause: Installing from a repository needs {{ name or 'git' }}.
  fixes:
    - run: "{{ install_program(name or 'git') }} && {{ command }}"
  examples:
    - command: pip install git+https://example.com/a.git
      source: captured, pip 23.2
      output: |
        ERROR: Cannot find command 'git' - do you have 'git' installed and in your PATH?
      fix: sudo apt install git && pip install git+https://example.com/a.git

- id: python/legacy-metadata
  when:
    output: 'Please use pip<24\.1 if you need to use this version'
    also:
      - No matching distribution|ResolutionImpossible|invalid-installed-package
  beats: [python/version-unavailable, python/dependency-conflict]
  cause: That release has invalid metadata, which pip refuses since 24.1.
  fixes:
    - run: "{{ python.pip }} install 'pip<24.1' && {{ command }}"
      advice: Downgrades pip.
  examples:
    - command: pip install omegaconf==2.0.6
      source: documented, pip 26.3.1 source
      output: |
        Please use pip<24.1 if you need to use this version.
        ERROR: No matching distribution found for omegaconf==2.0.6
      programs: [pip]
      fix: python3 -m pip install 'pip<24.1' && pip install omegaconf==2.0.6
