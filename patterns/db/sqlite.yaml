- id: db/sqlite-cannot-open
  when:
    output:
      - (?:[Ee]rror|Exception|SQLITE_CANTOPEN|SQLSTATE)[^\n]*[Uu]nable to open (?:the )?database file
      - Cannot open database because the directory does not exist
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    file: output | capture('unable to open database "([^"]+)"')
    folder: file and (file | dirname)
  cause: SQLite cannot create or open the database file.
  fixes:
    - run: mkdir -p {{ folder }} && {{ command }}
      if: folder and not exists(folder)
    - advice: Create the database's folder (mkdir -p) and check that you can write to it. A relative path starts from the current directory.
  examples:
    - command: sqlite3 a/b/c.db "create table a(i)"
      source: captured, SQLite 3.40
      output: 'Error: unable to open database "a/b/c.db": unable to open database file'
      fix: mkdir -p a/b && sqlite3 a/b/c.db "create table a(i)"
      later_fixes: [Create the database's folder (mkdir -p)]
    - command: node app.js
      source: documented, better-sqlite3 12.11.1 source
      output: 'TypeError: Cannot open database because the directory does not exist'
      fix: Create the database's folder (mkdir -p)
  near_misses:
    - command: pytest
      output: 'E   AssertionError: expected a retry after OperationalError: unable to open database file'

- id: db/sqlite-locked
  when:
    output: (?:[Ee]rror|Exception|SQLITE_BUSY|SQLSTATE)[^\n]*database (?:file )?is locked
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    holder: command.name == 'sqlite3' and file_holder(command.operands | first)
  cause: Another connection holds a lock on the SQLite database.
  fixes:
    - advice: Close the other process that has it open ({% if holder %}{{ holder.name }}, pid {{ holder.pid }}{% else %}fuser or lsof on the file shows it{% endif %}) and retry. For concurrent use, set a busy timeout and PRAGMA journal_mode=WAL.
  examples:
    - command: python app.py
      source: captured, Python 3.11
      output: |
        sqlite3.OperationalError: database is locked
      fix: Close the other process that has it open (fuser

- id: db/sqlite-read-only
  when:
    output: (?:[Ee]rror|Exception|SQLITE_READONLY|SQLSTATE)[^\n]*attempt to write a readonly database
    unless:
      - '^\s*(?:E\s+)?(?:AssertionError|assert |Expected(?: \w+)?: |Failure/Error: expect)'
  let:
    file: (command.operands | first) if command.name == 'sqlite3' else ((find_down('*.db') + find_down('*.sqlite3') + find_down('*.sqlite')) | only)
  cause: The SQLite file, or its folder, is not writable.
  fixes:
    - run: chmod u+w {{ file }} {{ (file | dirname) or '.' }} && {{ command }}
      if: is_file(file) and is_mine(file) and is_mine((file | dirname) or '.') and not command.has('-readonly', '--readonly') and (command.name == 'sqlite3' or not is_writable(file))
    - advice: Give your user write permission on both the database file and its folder (chown or chmod u+w); SQLite puts its journal beside the file.
  examples:
    - &sqlite-read-only
      command: sqlite3 r.db "insert into a values(1)"
      source: captured, SQLite 3.40
      output: 'Error: stepping, attempt to write a readonly database (8)'
      fix: Give your user write permission on both the database
    - { <<: *sqlite-read-only, files: { r.db: '' }, fix: chmod u+w r.db . && sqlite3 r.db "insert into a values(1)" }

- id: db/sqlite-not-a-database
  when:
    output: (?:[Ee]rror|Exception|SQLITE_NOTADB)[^\n]*file is (?:encrypted or is )?not a database
  let:
    file: command.name == 'sqlite3' and (command.operands | first)
  cause: The file is not an SQLite database.
  fixes:
    - run: git lfs pull && {{ command }}
      if: file and file_type(file) == 'lfs-pointer'
    - run: gunzip -k {{ file }} && {{ command.replace(file, file | stem) }}
      if: file is matching('\\.gz$') and not exists(file | stem)
    - run: sqlite3 {{ file | stem }}.db < {{ file }} && {{ command.replace(file, (file | stem) ~ '.db') }}
      if: file is matching('\\.sql$') and not exists((file | stem) ~ '.db')
    - advice: 'Check it with the file command: an SQL dump must be loaded (sqlite3 new.db < dump), an archive unpacked, and an encrypted one opened with sqlcipher.'
  examples:
    - &sqlite-not-a-database
      command: sqlite3 s.sql .tables
      source: captured, SQLite 3.40
      output: 'Error: file is not a database'
      fix: sqlite3 s.db < s.sql && sqlite3 s.db .tables
      later_fixes: [Check it with the file command]
    - { <<: *sqlite-not-a-database, files: { s.db: '' }, fix: an SQL dump must be loaded, later_fixes: [] }
    - <<: *sqlite-not-a-database
      command: sqlite3 s.db .tables
      files: { s.db: "version https://git-lfs.github.com/spec/v1\n" }
      fix: git lfs pull && sqlite3 s.db .tables
      later_fixes: []
    - <<: *sqlite-not-a-database
      command: sqlite3 s.db.gz .tables
      fix: gunzip -k s.db.gz && sqlite3 s.db .tables
      later_fixes: []

- id: db/sqlite-malformed
  when:
    output: (?:[Ee]rror|Exception|SQLITE_CORRUPT)[^\n]*database disk image is malformed
  let:
    file: command.name == 'sqlite3' and (command.operands | first)
  cause: The SQLite database is corrupt.
  fixes:
    - run: "{{ command.replace(command.operands[1], '.recover') }} | sqlite3 {{ file }}.recovered"
      if: file and command.operands | length == 2 and not exists(file ~ '.recovered')
      advice: Copies what can be read; prefer a backup.
    - advice: 'Restore a backup, or copy what can be read to a new file: sqlite3 FILE .recover | sqlite3 NEW.db'
      otherwise: true
  examples:
    - &sqlite-malformed
      command: sqlite3 app.db 'select * from a'
      source: documented, SQLite 3.40.1 source
      output: 'Error: database disk image is malformed'
      fix: sqlite3 app.db .recover | sqlite3 app.db.recovered
    - { <<: *sqlite-malformed, command: ./report.sh, fix: Restore a backup }

- id: db/sqlite-wrong-file
  when:
    output: '[Ee]rror[^\n]*no such table: (?<table>\w+)'
    program: sqlite3
    if: file_type(file) in ['empty', none] or schema
  let:
    file: command.operands | first
    other: (find_down('*.db') + find_down('*.sqlite3') + find_down('*.sqlite')) | reject('eq', file) | list | only
    schema: (find_down('schema.sql') + find_down('init.sql')) | first
  cause: '{{ file }} has no table {{ table }}; sqlite3 makes an empty file for a wrong path.'
  fixes:
    - run: '{{ command.replace(file, other) }}'
      if: file_type(other) == 'sqlite' and file_type(file) != 'sqlite' and command.operands[1:] | join(' ') is matching('(?i)^select [^;]*;?$')
    # A schema often begins by dropping its tables.
    - run: sqlite3 {{ file }} < {{ schema }} && {{ command }}
      if: file_type(file) in ['empty', none] and schema and table in read(schema)
    - if: file_type(file) == 'empty'
      advice: Check the database's path, and list its tables with .tables; a new database needs its schema loaded first.
  examples:
    - &sqlite-wrong-file
      command: sqlite3 n.db "select * from a"
      source: captured, SQLite 3.40
      output: 'Error: in prepare, no such table: a'
      files: {n.db: '', schema.sql: create table a(i);}
      fix: sqlite3 n.db < schema.sql && sqlite3 n.db "select * from a"
      later_fixes: [Check the database's path]
    - <<: *sqlite-wrong-file
      files: { n.db: '', data/app.db: "SQLite format 3\u0000" }
      fix: sqlite3 data/app.db "select * from a"
      later_fixes: []
  near_misses:
    - command: sqlite3 n.db "select * from a"
      output: 'Error: in prepare, no such table: a'
      files: { n.db: "SQLite format 3\u0000", schema.sql: drop table b; create table a(i); }

- id: db/sqlite-not-sql
  when:
    output: '[Ee]rror[^\n]*near "[^"]+": syntax error'
    program: sqlite3
  let:
    typed: command.operands | last
    table: typed | capture('(?i)^(?:desc(?:ribe)?|show columns from|\\\\d) +(\\w+);?$')
  cause: sqlite3 read {{ typed }} as SQL of its own dialect.
  fixes:
    - if: typed is matching('(?i)^show tables;?$')
      run: "{{ command.replace(typed, '.tables') }}"
    - if: table
      run: "{{ command.replace(typed, '.schema ' ~ table) }}"
    - if: typed is matching('\\.sql$') and is_file(typed) and command.operands | length == 2
      run: '{{ command.drop(typed) }} < {{ typed }}'
  examples:
    - command: sqlite3 a.db "show tables"
      source: captured, SQLite 3.40
      output: |
        Error: in prepare, near "show": syntax error
          show tables
          ^--- error here
      fix: sqlite3 a.db .tables
    - command: sqlite3 a.db "describe users"
      source: captured, SQLite 3.40
      output: |
        Error: in prepare, near "describe": syntax error
          describe users
          ^--- error here
      fix: sqlite3 a.db '.schema users'
    - command: sqlite3 a.db a.sql
      source: captured, SQLite 3.40
      output: |
        Error: in prepare, near "a": syntax error
          a.sql
          ^--- error here
      files: { a.sql: '' }
      fix: sqlite3 a.db < a.sql
