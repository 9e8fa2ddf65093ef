# conda, mamba and micromamba.

- id: python/conda-not-initialised
  when:
    output: Run 'conda init' before 'conda (?:de)?activate'|Your shell has not been properly configured to use 'conda activate'|Shell not initialized|mamba' is running as a subprocess and can't modify the parent shell
  let:
    tool: command.programs | select('in', ['mamba', 'micromamba']) | first or 'conda'
  cause: "{{ tool }}'s shell hook is not loaded."
  fixes:
    - if: command.name == 'conda'
      run: eval "$(conda shell.{{ shell }} hook)" && {{ command }}
      fish: conda shell.fish hook | source && {{ command }}
    - if: tool != 'conda'
      run: eval "$({{ tool }} shell hook --shell {{ shell }})" && {{ command }}
      fish: '{{ tool }} shell hook --shell fish | source && {{ command }}'
    - otherwise: true
      advice: In the script, put eval "$(conda shell.bash hook)" before conda activate, or use conda run -n NAME.
  examples:
    - &conda-not-initialised
      command: conda activate ml
      source: documented, conda 26.7.3 source
      output: "CondaError: Run 'conda init' before 'conda activate'"
      fix: eval "$(conda shell.bash hook)" && conda activate ml
    - <<: *conda-not-initialised
      command: mamba activate ml
      fix: 'eval "$(mamba shell hook --shell bash)" && mamba activate ml'
    - <<: *conda-not-initialised
      command: ./train.sh
      fix: 'In the script, put eval "$(conda shell.bash hook)" before'

- id: python/conda-environment-missing
  when:
    output: 'Could not find conda environment: (?<name>\S+)|Not a conda environment: \S*/(?<other>\S+)|(?:The given prefix does not exist|Cannot activate, prefix does not exist at): ["'']\S*/(?<prefix>[^"'']+)'
  let:
    wanted: name or other or prefix
    tool: command.programs | select('in', ['mamba', 'micromamba']) | first or 'conda'
    meant: closest(wanted, read('~/.conda/environments.txt') | captures('(?m)/envs/(.+)$'))
  cause: There is no conda environment {{ wanted }}.
  fixes:
    - if: not command.has('remove', 'uninstall')
      run: '{{ command.replace(wanted, meant) }}'
    - if: exists('environment.yml') and not command.has('remove', 'uninstall')
      run: '{{ tool }} env create -n {{ wanted }} -f environment.yml && {{ command }}'
    - if: command.has('install') and command.value('-n', '--name') == wanted
      otherwise: true
      run: '{{ tool }} create -n {{ wanted }} && {{ command }}'
  examples:
    - &conda-environment-missing
      command: conda activate ml
      source: documented, conda 26.7.3 source
      output: 'EnvironmentNameNotFound: Could not find conda environment: ml'
      files: { environment.yml: '' }
      fix: conda env create -n ml -f environment.yml && conda activate ml
    - <<: *conda-environment-missing
      command: conda activate reserch
      output: 'EnvironmentNameNotFound: Could not find conda environment: reserch'
      files: { ~/.conda/environments.txt: "/home/dev/miniconda3/envs/research\n" }
      fix: conda activate research
      proof:
        needs: conda
        setup: |
          export CONDA_ENVS_PATH=~/.conda/envs CONDA_PKGS_DIRS=~/.cache/conda
          conda create -qy --offline -n research
          eval "$(conda shell.bash hook)"
        command: conda activate reserch
        check: test "$CONDA_DEFAULT_ENV" = research
        proved: conda 26.7
    - command: conda install -n ml numpy
      source: documented, conda 26.7.3 source
      output: 'EnvironmentLocationNotFound: Not a conda environment: /opt/conda/envs/ml'
      fix: conda create -n ml && conda install -n ml numpy
  near_misses:
    - <<: *conda-environment-missing
      files: {}

- id: python/conda-environment-exists
  when:
    output: 'CondaValueError: prefix already exists'
  cause: That environment exists already.
  fixes:
    - if: command.has('env')
      run: "{{ command.replace('create', 'update') }}"
      advice: Changes the packages of the environment that is there.
  examples:
    - command: conda env create -f environment.yml
      source: captured, conda 24.11
      output: 'CondaValueError: prefix already exists: /home/dev/miniconda3/envs/ml'
      fix: conda env update -f environment.yml

- id: python/conda-package-missing
  when:
    output:
      - '(?:PackagesNotFound\w*Error: The following packages are (?<remove>missing from the target|)[^\n]*|ResolvePackageNotFound:)\s+- (?<spec>\S+)'
      - '(?<spec>[\w.-]+)[^\n]{0,40} does not exist \(perhaps a typo or a missing channel\)'
    if: not remove
  cause: The channels in use have no {{ spec }} for this platform.
  fixes:
    - if: spec is matching('=[^=]+=') or 'ResolvePackageNotFound' in output
      advice: 'The file pins builds of another platform: export it again with conda env export --no-builds (or --from-history), or remove those pins.'
    - if: command.text is not matching('conda-forge| env ')
      otherwise: true
      run: "{{ command.append('-c', 'conda-forge') }}"
    - otherwise: true
      advice: Check its name and version with conda search, or install it with pip.
  examples:
    - command: conda install pydub
      source: documented, conda 26.7.3 source
      output: |
        PackagesNotFoundError: The following packages are not available from current channels:
          - pydub
      fix: conda install pydub -c conda-forge
    - command: conda install -c conda-forge scipy=1.9.0
      source: documented, as printed in laude-institute/terminal-bench-leaderboard
      output: '└─ scipy =1.9.0 * does not exist (perhaps a typo or a missing channel).'
      fix: 'Check its name and version with conda search, or'
    - command: conda env create
      source: documented, as printed in STAR-RG/shipwright
      output: |
        ResolvePackageNotFound:
          - libcxx=4.0.1=hcfea43d_1
      fix: 'The file pins builds of another platform: export it'

- id: python/conda-unsatisfiable
  when:
    output: UnsatisfiableError|Could not solve for environment specs
  rank: general
  cause: The packages asked for conflict with each other, or with this environment's Python.
  fixes:
    - if: "'Platform: osx-arm64' in output and 'nothing provides' in output"
      advice: Part of it may have no build for Apple silicon. Make an Intel environment for it, with conda create --platform osx-64 -n NAME and the same channels and packages.
    - advice: Create a new environment with them (conda create -n NAME -c conda-forge python=3.11 ...), or loosen the version pins.
  examples:
    - command: conda install tensorflow
      source: captured, conda 26.7
      output: |
        LibMambaUnsatisfiableError: Encountered problems while solving:
        Could not solve for environment specs
      fix: Create a new environment with them (conda create
    - command: conda install -c bioconda aligner
      source: documented, as printed in AwaJ02/LIFE748-assessment-2
      output: |
        Platform: osx-arm64
        LibMambaUnsatisfiableError: Encountered problems while solving:
          - nothing provides boost >=1.60.0 needed by aligner-1.0-py27_0
      fix: conda create --platform osx-64

- id: python/conda-terms-not-accepted
  when:
    output: CondaToSNonInteractiveError|Terms of Service have not been accepted for the following channels
  cause: Anaconda's default channels need their terms of service accepted.
  fixes:
    - if: command.name == 'conda' and command.subcommand in ['create', 'install'] and not command.has('-c', '--channel')
      run: "{{ command.append('--override-channels', '-c', 'conda-forge') }}"
      advice: Takes the packages from conda-forge. If you agree to the terms, run conda tos accept instead.
    - otherwise: true
      advice: If you agree to them, run conda tos accept. Otherwise use --override-channels -c conda-forge.
  examples:
    - &conda-terms-not-accepted
      command: conda create -n ml python
      source: documented, deepfakes/faceswap#1495
      output: 'CondaToSNonInteractiveError: Terms of Service have not been accepted for the following channels. Please accept or remove them before proceeding:'
      fix: conda create -n ml python --override-channels -c conda-forge
    - <<: *conda-terms-not-accepted
      command: conda env create
      fix: 'If you agree to them, run conda tos accept.'

- id: python/conda-not-writable
  when:
    output: 'EnvironmentNotWritableError|NoWritable(?:Envs|Pkgs)DirError|NotWritableError: The current user does not have write'
  cause: That conda installation belongs to another user.
  fixes:
    - advice: Make an environment of your own with conda create -p ~/envs/NAME, or chown the installation if it should be yours.
  examples:
    - command: conda install numpy
      source: documented, conda 26.7.3 source
      output: 'EnvironmentNotWritableError: The current user does not have write permissions to the target environment.'
      fix: Make an environment of your own with conda

- id: python/conda-cache-damaged
  when:
    output: 'CondaVerificationError|InvalidArchiveError|appears to be corrupted\. The path'
  cause: A package in conda's cache is damaged.
  fixes:
    - run: conda clean --packages --tarballs && {{ command }}
  examples:
    - command: conda install numpy
      source: captured, conda 26.7
      output: |
        CondaVerificationError: The package for numpy located at /home/dev/miniconda3/pkgs/numpy-1.26.4-0
        appears to be corrupted. The path 'a.txt'
      fix: conda clean --packages --tarballs && conda install numpy

- id: python/conda-solver-missing
  when:
    output: 'You have chosen a non-default solver backend \(libmamba\) but it was not recognized|Error while loading conda entry point: conda-libmamba-solver'
  cause: conda's libmamba solver is missing or broken.
  fixes:
    - run: conda install -n base --solver=classic conda-libmamba-solver libmamba libarchive && {{ command }}
  examples:
    - command: conda install numpy
      source: documented, conda 26.7.3 source
      output: 'CondaValueError: You have chosen a non-default solver backend (libmamba) but it was not recognized. Choose one of: classic'
      fix: conda install -n base --solver=classic conda-libmamba-solver libmamba libarchive && conda install numpy

- id: python/conda-yaml-needs-env
  when:
    output: "CondaValueError: could not parse 'name: "
  let:
    file: command.value('--file', '-f')
  cause: An environment file goes with conda env create.
  fixes:
    - if: file is matching('\\.ya?ml$') and command.subcommand == 'create'
      run: "{{ command.replace('create', 'env', 'create') }}"
    - if: file is matching('\\.ya?ml$') and command.subcommand != 'create'
      advice: Add its packages to an environment with conda env update -n NAME -f {{ file }}.
  examples:
    - &conda-yaml-needs-env
      command: conda create --file environment.yml
      source: captured, conda 24.11
      output: "CondaValueError: could not parse 'name: ml' in: environment.yml"
      fix: conda env create --file environment.yml
    - command: conda create -n lab --file environment.yml
      source: captured, conda 24.11
      output: "CondaValueError: could not parse 'name: ml' in: environment.yml"
      fix: conda env create -n lab --file environment.yml
    - <<: *conda-yaml-needs-env
      command: conda install --file environment.yml
      fix: Add its packages to an environment with conda env

- id: python/conda-channel-invalid
  when:
    output: 'UnavailableInvalidChannel: .*channel (?<name>\S+)'
  cause: The channel {{ name }} does not exist or is closed to you.
  fixes:
    - run: "{{ command.replace(name, closest(name, ['conda-forge', 'bioconda', 'pytorch', 'nvidia', 'defaults'])) }}"
  examples:
    - command: conda install -c conda-froge numpy
      source: documented, conda 26.7.3 source
      output: 'UnavailableInvalidChannel: HTTP 404 NOT FOUND for channel conda-froge <https://example.com/conda-froge>'
      fix: conda install -c conda-forge numpy
  near_misses:
    - command: conda install numpy
      source: documented, conda 26.7.3 source
      output: 'UnavailableInvalidChannel: HTTP 404 NOT FOUND for channel conda-froge <https://example.com/conda-froge>'

- id: python/conda-needs-name
  when:
    output: 'one of the arguments -n/--name -p/--prefix is required'
    program: [conda, mamba]
  let:
    first: command.operands[1]
    is_name: first is matching('^[\\w-]+$') and first != 'python' and not python.distribution(first)
  cause: A new environment is named with -n.
  fixes:
    - if: command.subcommand == 'create'
      run: "{{ command.replace(first, '-n', first) if is_name else command.after('create', '-n', '<name>') }}"
  examples:
    - command: conda create myenv
      source: captured, conda 26.7
      exit: 2
      output: 'ArgumentError: one of the arguments -n/--name -p/--prefix is required'
      fix: conda create -n myenv
    - command: conda create python=3.10
      source: captured, conda 26.7
      exit: 2
      output: 'ArgumentError: one of the arguments -n/--name -p/--prefix is required'
      fix: conda create -n <name> python=3.10

- id: python/conda-usage
  when:
    output:
      - '^conda: error: unrecognized arguments: (?<word>\S+)'
      - '^conda(?: env)?: error: argument \S+ invalid choice: ''(?<word>envs|activate|deactivate)'''
    program: [conda]
  beats: [advice/choice-typo]
  cause: conda does not take {{ word }} there.
  fixes:
    - if: word in ['--envs', 'envs']
      run: conda env list
    - if: word == '-r'
      run: "{{ command.replace('-r', '--file') }}"
    - if: word in ['activate', 'deactivate'] and command.subcommand == 'env'
      run: "{{ command.drop('env') }}"
    - if: command.args == ['env', 'remove', word]
      run: "{{ command.replace(word, '-n', word) }}"
  examples:
    - command: conda list --envs
      source: captured, conda 26.7
      exit: 2
      output: 'conda: error: unrecognized arguments: --envs'
      fix: conda env list
    - command: conda install -r requirements.txt
      source: captured, conda 26.7
      exit: 2
      output: 'conda: error: unrecognized arguments: -r'
      fix: conda install --file requirements.txt
    - command: conda env activate x
      source: captured, conda 26.7
      exit: 2
      output: 'conda env: error: argument command: invalid choice: ''activate'' (choose from config, create, export, list, remove, update)'
      fix: conda activate x
    - command: conda env remove myenv
      source: captured, conda 26.7
      exit: 2
      output: 'conda: error: unrecognized arguments: myenv'
      fix: conda env remove -n myenv

- id: python/conda-file-elsewhere
  when:
    output: 'EnvironmentFileNotFound: ''(?<file>[^'']+)'' file not found'
  let:
    found: (find_down(file | basename) | only) or (find_down('env*.y*ml') | only)
  cause: There is no {{ file | basename }} here; the project has {{ found }}.
  fixes:
    - run: "{{ command.option('--file' if command.has('--file') else '-f', found) }}"
  examples:
    - command: conda env create -f environment.yml
      source: captured, conda 26.7
      output: 'EnvironmentFileNotFound: ''/home/dev/app/environment.yml'' file not found'
      files: { environment.yaml: '' }
      fix: conda env create -f environment.yaml
