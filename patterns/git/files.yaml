- id: git/path-unknown
  when:
    output:
      - '^(?:fatal|error): pathspec ''(?<file>[^'']+)'' did not match any file'
      - '^fatal: no such path ''(?<file>[^'']+)'' in '
      - '^fatal: (?<file>\S+): no such path in the working tree'
      - '^fatal: bad source, source=(?<file>.+), destination='
  let:
    # This word and those after it, which may be one path that the shell has split.
    words: command.operands | join('\n') | capture('(?s)\\n(' ~ (file | escape_regex) ~ '\\n.*)')
    parts: words | split('\n') | list if words
    size: parts and ((2 if exists(parts[:2] | join(' '))) or (3 if exists(parts[:3] | join(' '))) or (4 if exists(parts[:4] | join(' '))) or (parts | length if exists(parts | join(' '))))
    from_root: relative(git.root ~ '/' ~ file) if git.root and exists(git.root ~ '/' ~ file)
    meant: (from_root or (find_down(file) | only) or meant_file(file)) if not exists(file)
  cause: Git {{ 'does not track' if exists(file) else 'finds no' }} {{ file }}.
  fixes:
    - run: "{{ command.drop(parts[1:size]).replace(file, parts[:size] | join(' ')) }}"
      if: size
    - run: "{{ command.replace(file, file | split(',') | select | list or '.') }}"
      if: command.subcommand == 'add' and (file == ',' or ',' in file and exists(file | split(',') | first))
      otherwise: true
    - run: '{{ command.replace(file, meant) }}'
      otherwise: true
    - run: git add {{ file }} && {{ command }}
      if: exists(file) and command.has('commit')
      otherwise: true
    - run: "{{ command.after('rm', '--ignore-unmatch') }}"
      if: command.has('--cached') and command.operands | length > 2
      advice: Passes over the paths that are not tracked.
      otherwise: true
    - run: rm -i {{ file }}
      if: is_file(file) and command.has('rm') and not command.has('--cached')
      risk: destructive
      otherwise: true
  examples:
    - command: git add READM.md
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''READM.md'' did not match any files'
      files: { README.md: '' }
      fix: git add README.md
      proof:
        needs: git
        setup: new_repo; echo more >>README.md
        check: git diff --cached --name-only | grep -qx README.md
        fix: 3
        proved: git 2.47
    - command: git add a my notes.txt
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''my'' did not match any files'
      files: { a: '', my notes.txt: '' }
      fix: git add a 'my notes.txt'
    - command: git blame s/g
      exit: 128
      source: captured, git 2.47
      output: 'fatal: no such path ''s/g'' in HEAD'
      files: { lib/s/g: '' }
      fix: git blame lib/s/g
    - command: git mv READM.md b
      exit: 128
      source: captured, git 2.47
      output: 'fatal: bad source, source=READM.md, destination=b'
      files: { README.md: '' }
      fix: Did you mean README.md? Type it yourself
    - command: git commit -m 'x' u
      source: captured, git 2.47
      output: 'error: pathspec ''u'' did not match any file(s) known to git'
      files: { u: '' }
      fix: git add u && git commit -m 'x' u
    - command: git rm --cached a .env
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''.env'' did not match any files'
      fix: git rm --ignore-unmatch --cached a .env
    - command: git rm u
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''u'' did not match any files'
      files: { u: '' }
      fix: rm -i u
      proof:
        needs: git
        setup: new_repo; echo scratch >u
        input: "y\n"
        check: test ! -e u
        may_change: u
        fix: 6
        proved: git 2.47
    - command: git add a.txt,src/b.js
      exit: 128
      source: captured, git 2.47
      output: "fatal: pathspec 'a.txt,src/b.js' did not match any files"
      files: { a.txt: '', src/b.js: '' }
      fix: git add a.txt src/b.js
    - command: git add ,
      exit: 128
      source: captured, git 2.47
      output: "fatal: pathspec ',' did not match any files"
      fix: git add .
    - { command: git diff README.md src/parsr.ts, exit: 128, source: 'captured, git 2.47', output: 'fatal: src/parsr.ts: no such path in the working tree.', files: { README.md: '', src/parser.ts: '' }, fix: git diff README.md src/parser.ts }
  near_misses:
    - command: git add a
      exit: 128
      output: 'fatal: pathspec ''a'' did not match any files'
    - command: git rm -rf .
      output: "fatal: pathspec '.' did not match any files"

- id: git/paths-from-top
  when:
    output:
      - '^(?:fatal|error): pathspec ''(?<file>[^'']+)'' did not match any file'
      - '^fatal: ambiguous argument ''(?<file>[^'']+)'': unknown revision or path'
    program: git
    # From the top, . and .. would take in far more; and a word after checkout may have meant a branch.
    if: >-
      top and not exists(file) and not command.has('-C') and (command.has('--') or not command.has('checkout', 'co'))
      and not command.operands | select('matching', '^\\.\\.?(?:/|$)|^\\*') | list
  let:
    first: file | split('/') | first | escape_regex
    # Git warns of the folder that it looked in, which has the current one twice.
    here: output | capture("could not open directory '(" ~ first ~ "(?:/[^/']+)*?)/" ~ first ~ '/')
    top: >-
      (relative(git.root) if git.root and git.root != cwd and exists(git.root ~ '/' ~ file))
      or (here | sub('[^/]+', '..') if here and file is startingwith(here ~ '/'))
  beats: [git/path-unknown, git/unknown-revision]
  cause: '{{ file }} is written from the top of the repository, and you are in a folder below it.'
  fixes:
    # A commit that follows works from any folder, and would be left out after a cd.
    - run: "{{ command.insert('-C', top) }}"
      if: command.text is matching('^git add [^&;|]+&&\\s*git commit ')
    - run: cd {{ top }} && {{ command }}
      otherwise: true
  examples:
    - &paths-from-top
      command: git add s/f
      exit: 128
      source: captured, git 2.47
      output: |
        warning: could not open directory 's/s/': No such file or directory
        fatal: pathspec 's/f' did not match any files
      fix: cd .. && git add s/f
    - <<: *paths-from-top
      command: git add s/f a && git commit -m x
      fix: git -C .. add s/f a && git commit -m x
    - command: git add a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''a'' did not match any files'
      files:
        /home/dev/app/.git/HEAD: "ref: refs/heads/main\n"
        /home/dev/app/a: ''
        /home/dev/app/s/f: ''
      env: { PWD: /home/dev/app/s }
      fix: cd .. && git add a
    - command: git diff s/f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ambiguous argument ''s/f'': unknown revision or path not in the working tree.'
      files:
        /home/dev/app/.git/HEAD: "ref: refs/heads/main\n"
        /home/dev/app/a: ''
        /home/dev/app/s/f: ''
      env: { PWD: /home/dev/app/s }
      fix: cd .. && git diff s/f
  near_misses:
    - command: git add . s/f
      exit: 128
      output: |
        warning: could not open directory 's/s/': No such file or directory
        fatal: pathspec 's/f' did not match any files
    - command: git checkout a
      output: 'error: pathspec ''a'' did not match any file(s) known to git'
      files:
        /home/dev/app/.git/HEAD: "ref: refs/heads/main\n"
        /home/dev/app/a: ''
        /home/dev/app/s/f: ''
      env: { PWD: /home/dev/app/s }

- id: git/path-ignored
  when:
    output: '^The following paths are ignored by one of your \.gitignore files:\s+(?<file>.+)'
  let:
    # Git names the ignored folder, not the paths in it that were typed.
    ignored: output | capture('(?s)\\.gitignore files:\\n(.*?)(?:\\n(?:hint:|Use -f)|\\s*\\z)') | escape_regex | sub('\\n', '|')
    paths: command.operands[1:]
    typed: paths | select('matching', '^(?:\\./)?(?:' ~ ignored ~ ')(?:/|$)') | list
    is_private: >-
      typed | join('\n') is matching('(?im)(?:^|/)(?:\\.|(?:dist|build|target)(?:/|$))|\\.(?:env|pem|key|p12|pfx|jks|db|sqlite3?|sql|tfstate|tfvars)\\b'
      ~ '|node_modules|venv|secret|credential|token|passw|local|config|settings|id_[a-z]+')
    # -f holds for all that is in a folder, so it is offered for single files alone.
    may_force: >-
      typed and not is_private and not is_dir(typed[0]) and typed[1:] == (typed[1:] | select('matching', '\\w\\.\\w+$') | list)
      and command.text is not matching('\\bpush\\b|\\*')
    # Source files below an ignored folder are mostly caught by a rule that was meant for a binary of the same name.
    is_source: >-
      may_force and typed == (typed | select('matching', '/.*\\.(?:go|rs|py|rb|java|tsx?)$') | reject('matching', 'vendor|gen|tmp|scratch|out/|\\.d\\.ts') | list)
  cause: '{{ file }} is ignored by a .gitignore rule.'
  fixes:
    - run: '{{ command.drop(typed) }}'
      if: typed and typed != paths and not is_source
      advice: Goes on without what is ignored.
    - run: "{{ (command.drop(paths | reject('in', typed) | list) or command).after('add', '-f') }}"
      if: may_force
      advice: Adds it all the same; git check-ignore -v shows the rule.
    - run: git check-ignore -v {{ file }}
      advice: It may be kept out on purpose; git add -f overrides the rule.
      # A whole folder, or a file of secrets, is plainly ignored on purpose.
      if: typed and typed == (typed | select('matching', '/.*\\w\\.\\w+$') | reject('matching', '\\.env') | list)
      otherwise: true
  examples:
    - &path-ignored
      command: git add x.log
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        x.log
      fix: git add -f x.log
      proof:
        needs: git
        setup: new_repo; commit_file .gitignore '*.log'; echo kept >x.log
        check: test "$(git diff --cached --name-only)" = x.log
        fix: 2
        proved: git 2.47
    - <<: *path-ignored
      command: git add . x.log
      fix: git add .
      later_fixes: [git add -f x.log]
    - command: git add docs/plans/p.md
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        docs/plans
      fix: git add -f docs/plans/p.md
    - command: git add a dist/o.js
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        dist
      fix: git add a
    - command: git add a cmd/app/main.go
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        cmd/app
      fix: git add -f cmd/app/main.go
    - command: git add dist/o.js
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        dist
      fix: git check-ignore -v dist
  near_misses:
    - command: git add .env
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        .env
    - command: git add web/dist
      output: |
        The following paths are ignored by one of your .gitignore files:
        web/dist

- id: git/path-outside
  when:
    output:
      - '^fatal: .*''(?<file>[^'']+)'' is outside repository'
      - '^fatal: Invalid path ''(?<start>/[^'']+)'': No such file'
  let:
    given: file or (command.operands | select('startingwith', start) | first)
  cause: '{{ given }} is not inside this repository.'
  fixes:
    - run: "{{ command.replace('/', '.') }}"
      if: file == '/' and command.subcommand == 'add'
    - run: '{{ command.replace(given, given[1:]) }}'
      if: given is matching('^/.') and exists(given[1:])
    - advice: Copy it into the repository first, or run git from the repository that holds it (git -C <folder>).
      if: file
      otherwise: true
  examples:
    - command: git add ../b/a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ../b/a: ''../b/a'' is outside repository at ''/home/dev/app'''
      fix: Copy it into the repository first
    - command: git add /
      exit: 128
      source: captured, git 2.47
      output: 'fatal: /: ''/'' is outside repository at ''/home/dev/app'''
      fix: git add .
      proof:
        needs: git
        setup: new_repo; echo new >a
        check: git diff --cached --name-only | grep -qx a
        proved: git 2.47
    - command: git add /s/f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Invalid path ''/s'': No such file or directory'
      files: { s/f: '' }
      fix: git add s/f

- id: git/path-from-root
  when:
    output: '^(?:hint: )?Did you mean ''(?<meant>[^'':]*:[^'']+)'' aka '''
  let:
    typed: command.operands | select('matching', ':') | first
  cause: A path after the colon starts at the repository's root.
  fixes:
    - run: '{{ command.replace(typed, meant) }}'
  examples:
    - command: git show HEAD:f
      exit: 128
      source: captured, git 2.47
      output: |
        fatal: path 'd/f' exists, but not 'f'
        hint: Did you mean 'HEAD:d/f' aka 'HEAD:./f'?
      fix: git show HEAD:d/f

- id: git/rm-folder
  when:
    output: '^fatal: not removing ''(?<folder>[^'']+)'' recursively without -r'
  cause: '{{ folder }} is a folder.'
  fixes:
    - run: '{{ command.after(''rm'', ''-r'') }}'
  examples:
    - command: git rm d
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not removing ''d'' recursively without -r'
      fix: git rm -r d
      proof:
        needs: git
        setup: new_repo; mkdir d; commit_file d/a; echo draft >d/untracked
        check: test -z "$(git ls-files d)"; test -f d/untracked
        proved: git 2.47

- id: git/rm-changed-file
  when:
    output: '^error: the following files? ha(?:s|ve) (?:local modifications|changes staged in the index|staged content different)'
  cause: The file has changes that are in no commit.
  fixes:
    - run: '{{ command.after(''rm'', ''--cached'') }}'
      if: not command.has('--cached')
      advice: Stops tracking it, and keeps it on disk.
    - advice: git rm -f removes it all the same, and those changes with it.
  examples:
    - command: git rm a
      source: captured, git 2.47
      output: 'error: the following file has local modifications:'
      fix: git rm --cached a
      later_fixes: [git rm -f removes it all the same]
      proof:
        needs: git
        setup: new_repo; commit_file a; echo draft >>a
        check: test -z "$(git ls-files a)"; grep -q draft a
        proved: git 2.47

- id: git/mv-untracked
  when:
    output: '^fatal: (?:not under version control|source directory is empty), source=(?<file>.+), destination=(?<target>.+)'
  cause: Git does not track {{ file }} yet.
  fixes:
    - run: git add {{ command.operands[1] }} && {{ command }}
    - advice: Or move it with plain mv, and leave it untracked.
  examples:
    - command: git mv d/f g
      exit: 128
      source: captured, git 2.47
      output: 'fatal: not under version control, source=d/f, destination=g'
      fix: git add d/f && git mv d/f g
      later_fixes: [Or move it with plain mv]

- id: git/mv-no-folder
  when:
    output: '^fatal: (?:renaming ''[^'']+'' failed: No such file or directory|destination directory does not exist|destination ''[^'']+'' is not a directory)'
    program: git
  let:
    target: command.operands | last
  cause: The folder to move into does not exist.
  fixes:
    - run: mkdir -p {{ target if target is matching('/$') or command.operands | length > 3 else target | dirname }} && {{ command }}
  examples:
    - command: git mv a e/f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: renaming ''a'' failed: No such file or directory'
      fix: mkdir -p e && git mv a e/f
      proof:
        needs: git
        setup: new_repo; commit_file a
        check: test "$(git ls-files a e)" = e/f
        proved: git 2.47

- id: git/clean-needs-force
  when:
    output: '^fatal: clean\.requireForce (?:is|set|defaults)'
  cause: git clean deletes for good, so it must be told to.
  fixes:
    - run: '{{ command.after(''clean'', ''-n'') }}'
      advice: Lists what would go; git clean -f deletes it.
  examples:
    - command: git clean -d
      exit: 128
      source: captured, git 2.47
      output: 'fatal: clean.requireForce is true and -f not given: refusing to clean'
      fix: git clean -n -d
      proof:
        needs: git
        setup: new_repo; echo draft >u
        check: grep -q 'Would remove u' "$FIX_OUTPUT"; test -f u
        proved: git 2.47

- id: git/reset-with-paths
  when:
    output: '^fatal: Cannot do (?<mode>hard|soft) reset with paths'
  let:
    first: command.operands[1]
    revision: >-
      first if command.operands | length > 2 and not exists(first) and (first is matching('^(?:HEAD|@|[0-9a-f]{7,40}$)|[~^]\\d*$')
      or first in (git.branches or []) + (git.remote_branches or []) + (git.tags or []))
    files: command.operands[2 if revision else 1:]
  cause: git reset --{{ mode }} moves the whole branch, not single files.
  fixes:
    - run: git restore --staged {% if revision %}--source {{ revision }} {% endif %}{{ files }}
      if: mode == 'soft'
    - run: git checkout {{ revision or 'HEAD' }} -- {{ files }}
      risk: destructive
      otherwise: true
  examples:
    - command: git reset --hard a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Cannot do hard reset with paths.'
      fix: git checkout HEAD -- a
      proof:
        needs: git
        setup: new_repo; commit_file a first; git tag v1; commit_file a second; echo draft | tee a >>README.md; echo spoilt >a
        command: git reset --hard v1 a
        check: test "$(cat a)" = first; grep -q draft README.md; test "$(git show HEAD:a)" = second
        may_change: a
        fix: 2
        proved: git 2.47
    - command: git reset --soft a
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: Cannot do soft reset with paths.'
      fix: git restore --staged a
    - command: git reset --soft HEAD~1 a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Cannot do soft reset with paths.'
      fix: git restore --staged --source HEAD~1 a

- id: git/restore-needs-path
  when:
    output: '^fatal: you must specify path\(s\) to restore'
  cause: git restore needs a path.
  fixes:
    - run: '{{ command.append(''.'') }}'
      if: command.has('--staged') and not command.has('--worktree')
    - run: '{{ command.append(''<file>'') }}'
      otherwise: true
  examples:
    - &restore-needs-path
      command: git restore
      exit: 128
      source: captured, git 2.47
      output: 'fatal: you must specify path(s) to restore'
      fix: git restore <file>
    - <<: *restore-needs-path
      command: git restore --staged
      fix: git restore --staged .

- id: git/line-endings-refused
  when:
    output: '^fatal: (?<had>CRLF|LF) would be replaced by (?:CRLF|LF) in (?<file>.+?)\.?$'
  cause: '{{ file }} has {{ had }} line endings, and core.safecrlf forbids converting them.'
  fixes:
    - run: 'perl -pi -e ''s/\r$//'' {{ file }} && {{ command }}'
      if: had == 'CRLF'
    - run: git config core.autocrlf input && {{ command }}
      if: had == 'LF'
    - run: git config core.safecrlf warn && {{ command }}
  examples:
    - command: git add l
      exit: 128
      source: captured, git 2.39
      output: 'fatal: LF would be replaced by CRLF in l'
      fix: git config core.autocrlf input && git add l
      later_fixes: [git config core.safecrlf warn && git add l]
    - command: git add l
      exit: 128
      source: documented, message strings of git 2.47
      output: 'fatal: CRLF would be replaced by LF in l'
      fix: perl -pi -e 's/\r$//' l && git add l

- id: git/path-invalid-on-windows
  when:
    output: '^error: invalid path ''(?<file>[^'']+)'''
  cause: Windows does not allow the name {{ file }}.
  fixes:
    - advice: Clone it on a Linux file system (inside WSL), or rename the file upstream. git config core.protectNTFS false with a sparse checkout skips it.
  examples:
    - command: git checkout main
      source: documented, message strings of git 2.47
      output: 'error: invalid path ''logs/12:30.txt'''
      fix: Clone it on a Linux file

- id: git/file-unreadable
  when:
    output: '^error: open\("(?<file>[^"]+)"\): Permission denied\s+error: unable to index file'
  cause: Git cannot read {{ file }}.
  fixes:
    - run: chmod u+r {{ file }} && {{ command }}
      if: is_mine(file)
    - run: "{{ append_line(relative((git.root or cwd) ~ '/.gitignore'), file) }} && {{ command }}"
      advice: Leaves it out of git.
  examples:
    - &file-unreadable
      command: git add .
      exit: 128
      source: captured, git 2.47
      output: |
        error: open("data/db.lock"): Permission denied
        error: unable to index file 'data/db.lock'
      fix: echo data/db.lock >> .gitignore && git add .
    - <<: *file-unreadable
      files: { .gitignore: .env }
      fix: printf '\n%s\n' data/db.lock >> .gitignore && git add .
    - <<: *file-unreadable
      files: { data/db.lock: '' }
      fix: chmod u+r data/db.lock && git add .
      later_fixes: [echo data/db.lock >> .gitignore && git add .]

- id: git/path-not-in-commit
  when:
    output: '^fatal: path ''(?<file>[^'']+)'' (?:does not exist in|exists on disk, but not in) ''(?<commit>[^'']+)'''
  let:
    meant: (closest_path(file) or (find_down(file) | only)) if not exists(file)
  cause: '{{ commit }} holds no {{ file }}; such paths start at the top of the repository.'
  fixes:
    - run: '{{ command.replace(commit ~ '':'' ~ file, commit ~ '':./'' ~ meant) if meant }}'
  examples:
    - command: git show HEAD:f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: path ''f'' does not exist in ''HEAD'''
      files: { s/f: '' }
      fix: git show HEAD:./s/f
