- id: git/path-unknown
  when:
    output:
      - '^(?:fatal|error): pathspec ''(?<file>[^'']+)'' did not match any file'
      - '^fatal: no such path ''(?<file>[^'']+)'' in '
      - '^fatal: bad source, source=(?<file>.+), destination='
  let:
    whole: command.operands[1:] | join(' ')
    meant: (meant_file(file)) if not exists(file)
    from_root: relative(git.root ~ '/' ~ file) if git.root and not exists(file) and exists(git.root ~ '/' ~ file)
  cause: Git {{ 'does not track' if exists(file) else 'finds no' }} {{ file }}.
  fixes:
    - run: '{{ command.drop(command.operands[2:]).replace(command.operands[1], whole) }}'
      if: whole != file and exists(whole)
    - run: '{{ command.replace(file, from_root or meant) }}'
      otherwise: true
    - run: git add {{ file }} && {{ command }}
      if: exists(file) and command.has('commit')
      otherwise: true
    - run: '{{ command.after(''rm'', ''--ignore-unmatch'') }}'
      if: command.has('--cached')
      advice: It is not tracked, so there is nothing to untrack.
      otherwise: true
    - run: rm -ri {{ file }}
      if: exists(file) and command.has('rm')
      risk: destructive
      otherwise: true
    - run: git status --short
      advice: Check the spelling, the case and the folder.
      otherwise: true
  examples:
    - command: git add READM.md
      exit: 128
      source: captured, git 2.47
      output: 'fatal: pathspec ''READM.md'' did not match any files'
      files:
        README.md: ''
      fix: git add README.md

- id: git/path-ignored
  when:
    output: '^The following paths are ignored by one of your \.gitignore files:\s+(?<file>.+)'
  let:
    is_private: 'file is matching(''(?i)(?:^|/)\\.|\\.(?:env|pem|key|p12|pfx|jks|db|sqlite3?|sql|tfstate|tfvars)\\b|node_modules|venv|secret|credential|token|passw|local|config|settings|id_[a-z]+'')'
    # -f holds for every path, so beside . or * it would add all that is ignored.
    is_alone: command.operands[1:] == [file] and not is_dir(file)
  cause: '{{ file }} is ignored by a .gitignore rule.'
  fixes:
    - run: '{{ command.after(''add'', ''-f'') }}'
      if: is_alone and not is_private and command.text is not matching('\\bpush\\b')
      advice: Adds it all the same; git check-ignore -v shows the rule.
    - run: git check-ignore -v {{ file }}
      advice: It may be kept out on purpose; git add -f overrides the rule.
      otherwise: true
  examples:
    - command: git add x.log
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        x.log
      fix: git add -f x.log
    - command: git add . x.log
      source: captured, git 2.47
      output: |
        The following paths are ignored by one of your .gitignore files:
        x.log
      fix: git check-ignore -v x.log

- id: git/path-outside
  when:
    output: '^fatal: .*''(?<file>[^'']+)'' is outside repository'
  cause: '{{ file }} is not inside this repository.'
  fixes:
    - run: '{{ command.replace(file, file[1:]) }}'
      if: file is matching('^/') and exists(file[1:])
    - advice: Copy it into the repository first, or run git from the repository that holds it (git -C <folder>).
      otherwise: true
  examples:
    - command: git add ../b/a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: ../b/a: ''../b/a'' is outside repository at ''/home/dev/app'''
      fix: Copy it into the repository first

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

- id: git/mv-target-exists
  when:
    output: '^fatal: destination exists, source=.+, destination=(?<target>.+)'
  cause: '{{ target }} exists already.'
  fixes:
    - advice: Choose another name, or overwrite {{ target }} with git mv -f.
  examples:
    - command: git mv a d/f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: destination exists, source=a, destination=d/f'
      fix: overwrite d/f with git mv -f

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

- id: git/reset-with-paths
  when:
    output: '^fatal: Cannot do (?<mode>hard|soft) reset with paths'
  let:
    files: command.operands[1:] | reject('matching', '^HEAD') | list
  cause: git reset --{{ mode }} moves the whole branch, not single files.
  fixes:
    - run: git restore --staged {{ files }}
      if: mode == 'soft'
    - run: git checkout {{ command.operands[1] if command.operands[1] is matching('^HEAD') else 'HEAD' }} -- {{ files }}
      risk: destructive
      otherwise: true
  examples:
    - command: git reset --hard a
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Cannot do hard reset with paths.'
      fix: git checkout HEAD -- a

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
    - command: git restore
      exit: 128
      source: captured, git 2.47
      output: 'fatal: you must specify path(s) to restore'
      fix: git restore <file>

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

- id: git/path-too-long
  when:
    output: '^(?:error|fatal): (?:unable to (?:create file|stat)|cannot create directory at|open\().*: Filename too long'
  cause: A path is longer than Git for Windows allows by default.
  fixes:
    - run: git config --global core.longpaths true && {{ command }}
      risk: system
  examples:
    - command: git checkout main
      source: documented, Git for Windows output quoted in public repositories
      output: 'error: unable to create file src/a/b.java: Filename too long'
      fix: git config --global core.longpaths true && git checkout main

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
    - advice: Make it readable with chmod or chown, or list it in .gitignore.
      otherwise: true
  examples:
    - command: git add .
      exit: 128
      source: captured, git 2.47
      output: |
        error: open("data/db.lock"): Permission denied
        error: unable to index file 'data/db.lock'
      fix: echo data/db.lock >> .gitignore && git add .
    - command: git add .
      exit: 128
      source: captured, git 2.47
      output: |
        error: open("data/db.lock"): Permission denied
        error: unable to index file 'data/db.lock'
      files:
        .gitignore: .env
      fix: printf '\n%s\n' data/db.lock >> .gitignore && git add .

- id: git/path-not-in-commit
  when:
    output: '^fatal: path ''(?<file>[^'']+)'' (?:does not exist in|exists on disk, but not in) ''(?<commit>[^'']+)'''
  let:
    meant: (closest_path(file) or (find_down(file) | only)) if not exists(file)
  cause: '{{ commit }} holds no {{ file }}; such paths start at the top of the repository.'
  fixes:
    - run: '{{ command.replace(commit ~ '':'' ~ file, commit ~ '':./'' ~ meant) if meant }}'
    - run: git ls-tree -r --name-only {{ commit }}
      advice: Lists the paths that it holds.
      otherwise: true
  examples:
    - command: git show HEAD:f
      exit: 128
      source: captured, git 2.47
      output: 'fatal: path ''f'' does not exist in ''HEAD'''
      files:
        s/f: ''
      fix: git show HEAD:./s/f
