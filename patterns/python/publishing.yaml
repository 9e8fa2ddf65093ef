# Uploading to a package index.

- id: python/upload-version-exists
  when:
    output: '(?:400|409)[^\n]*(?:\n[^\n]*)?(?:File already exists|filename has already been used|filename was previously used)'
  cause: The index has that version already, and never takes the same file name twice.
  fixes:
    - advice: Bump the version, clear dist/, build and upload again. To send only new files, add --skip-existing.
  examples:
    - command: twine upload dist/*
      source: documented, pypi/warehouse#8167
      output: |
        HTTPError: 400 Client Error: File already exists.
      fix: Bump the version, clear dist/, build and upload

- id: python/upload-needs-token
  when:
    output: Invalid or non-existent authentication information|Username/Password authentication is no longer supported
  cause: PyPI takes only API tokens, and TestPyPI has its own.
  fixes:
    - advice: Use __token__ as the user name and an API token (pypi-...) as the password, in ~/.pypirc or TWINE_PASSWORD.
  examples:
    - command: twine upload dist/*
      source: documented, pypa/twine#1057
      output: '         Invalid or non-existent authentication information.'
      fix: Use __token__ as the user name and an

- id: python/upload-name-taken
  when:
    output: isn't allowed to upload to project|is too similar to an existing project
  cause: That project name on PyPI is someone else's, or is outside your token's scope.
  fixes:
    - advice: Rename the project in pyproject.toml and rebuild, or use a token of one of its owners.
  examples:
    - command: twine upload dist/*
      source: documented, pypa/packaging-problems#642
      output: "         The user 'dev' isn't allowed to upload to project 'app'."
      fix: Rename the project in pyproject.toml and rebuild, or

- id: python/upload-nothing-built
  when:
    output: 'Cannot find file \(or expand pattern\)|No files found to publish|No files to publish\. Run poetry build'
  cause: Nothing has been built to upload.
  fixes:
    - if: command.name in ['uv', 'poetry']
      run: '{{ command.name }} build && {{ command }}'
    - otherwise: true
      run: python3 -m build && {{ command }}
  examples:
    - command: twine upload dist/*
      source: documented, twine 7.0.0 source
      output: "ERROR    InvalidDistribution: Cannot find file (or expand pattern): 'dist/*'"
      fix: python3 -m build && twine upload dist/*
    - command: poetry publish
      source: documented, Poetry 2.5.4 source
      output: No files to publish. Run poetry build first or use the --build option.
      fix: poetry build && poetry publish

- id: python/upload-metadata-too-new
  when:
    output: 'Metadata is missing required fields:\s+Name,\s+Version|unrecognized or malformed field\s+''license-(?:file|expression)''|is not a valid metadata version'
  cause: twine is too old for this package's metadata.
  fixes:
    - run: '{{ python.pip }} install --upgrade twine pkginfo packaging && {{ command }}'
  examples:
    - command: twine check dist/*
      source: captured, twine 5.0
      output: |
        Checking dist/packaging-26.4-py3-none-any.whl: ERROR    InvalidDistribution: Metadata is missing required fields: Name,
                 Version.
      programs: [pip]
      fix: python3 -m pip install --upgrade twine pkginfo packaging && twine check dist/*
