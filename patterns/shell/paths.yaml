# A path that is not what the command took it for.

- id: shell/name-has-spaces
  when:
    output:
      - '^(?:\S+: )?cd: (?:too many arguments|string not in pwd: )|^Too many args for cd command'
      - '(?i)no such file or directory|not a directory|can''t open file|extra operand|did not match any file'
    if: name
  let:
    words: command.operands
    all: words | join(' ')
    head: words[:-1] | join(' ')
    tail: words[1:] | join(' ')
    name: >-
      all if words | length > 1 and exists(all) else head if words | length > 2 and exists(head)
      else tail if words | length > 2 and exists(tail) else all if words | length > 1 and command.name == 'cd' and not exists(words[0])
    parts: name | split(' ') | list
  rank: general
  beats: [shell/path-typo, shell/folder-missing, shell/file-elsewhere, shell/unquoted-variable]
  cause: The name {{ name }} has spaces, so it needs quotes.
  fixes:
    - run: '{{ command.drop(parts[1:]).replace(parts[0], path(name)) }}'
  examples:
    - command: cd My Documents
      source: captured, bash 5.2
      output: 'bash: cd: too many arguments'
      files: { My Documents/: '' }
      fix: cd 'My Documents'
    - command: cp tax form.pdf out
      source: captured, GNU coreutils 9.1
      output: "cp: cannot stat 'tax': No such file or directory"
      files: { tax form.pdf: '', out/: '' }
      fix: cp 'tax form.pdf' out

- id: shell/path-typo
  when:
    output: &absent
      - '^(?:\S+: ){1,2}(?:line \d+: |\d+: )?(?:(?:cannot|can''t|failed to|unable to) (?:[a-z]+ ){1,2})?[''‘"]?(?<file>[^:''’"\n]+)[''’"]?(?: for reading)?: (?:Cannot (?:open|stat): )?No such file or directory'
      - '^\S+: no such file or directory: (?<file>.+)$'
      - '^cd: The directory [''“](?<file>.+)[''”] does not exist'
      - '^\S+: \d+: (?:cd: can''t cd to |cannot open |Can''t open )(?<file>[^:\n]+)'
      - '^fish: Unknown command: (?<file>\S*/\S+)$'
      - '^source: Error encountered while sourcing file [''“](?<file>.+)[''”]:\nsource: No such file'
      - '(?:No such file or directory|ENOENT: no such file or directory, \w+):? ''(?<file>[^''\n]+)''$'
      - '^unzip:  cannot find or open (?<file>[^,\n]+),'
      - 'Could not open (?:input )?file:? (?<file>[^:\n]+)'
      - 'No such file or directory -- (?<file>.+) \(LoadError\)'
    if: meant and command.replace(typed, meant)
  let:
    typed: file if command.replace(file, 'x') else relative(file)
    # Only an ending that was left off: .env.production and data.csv.gz are other files.
    longer: glob(file ~ '.*') | only if '.' not in (file | basename) and command.name != 'cd'
    lacks_ending: longer and (longer | basename) is matching('^[^.]+\\.(?:sh|bash|py|[cm]?js|ts|rb|pl|php|md|txt)$')
    meant: closest_path(file) or (relative(longer) if lacks_ending)
  rank: general
  beats: [shell/folder-missing, shell/file-elsewhere]
  cause: There is no {{ file }}; it looks like a slip for {{ meant }}.
  fixes:
    - run: '{{ command.replace(typed, runnable(meant) if command.path == file else path(meant if typed == file else relative(meant))) }}'
  examples:
    - command: cd scr
      source: captured, bash 5.2
      output: 'bash: cd: scr: No such file or directory'
      files: { src/: '' }
      fix: cd src
    - command: cat readme.md
      source: captured, GNU coreutils 9.1
      output: 'cat: readme.md: No such file or directory'
      files: { README.md: '' }
      fix: cat README.md
    - command: ./deploy
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./deploy: No such file or directory'
      files: { deploy.sh*: "#!/bin/sh\n" }
      fix: ./deploy.sh
    - command: rm ntoes.txt
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'ntoes.txt': No such file or directory"
      files: { notes.txt: '' }
      fix: Did you mean notes.txt? Type it yourself
  near_misses:
    - command: cat notes.txt
      output: 'cat: notes.txt: No such file or directory'
      files: { README.md: '' }
    - command: ./install.sh
      exit: 127
      output: 'bash: ./install.sh: No such file or directory'
      files: { uninstall.sh*: "#!/bin/sh\n" }
    - command: source .env
      output: 'bash: .env: No such file or directory'
      files: { .env.production: '' }
    - command: unlink data.csv
      output: "unlink: cannot unlink 'data.csv': No such file or directory"
      files: { data.csv.gz: '' }

- id: shell/file-elsewhere
  when:
    output: *absent
    if: found and absolute(found) != cwd and not exists(file) and command.name not in ['rm', 'rmdir', 'shred', 'unlink', 'mkdir', 'touch']
  let:
    bare: relative(file) | sub('^\\./', '')
    above: find_up(bare) if file is not matching('^[/~]') or bare is not matching('^[/.]')
    found: (find_down(bare) | only if bare is not matching('^[/~]|^\\.\\.')) or above
    folder: absolute(found)[:-(bare | length)]
    typed: command.replace(file, 'x')
    is_live: relative(found) is matching('(?i)(?:^|[/._-])(?:prod|production|prd|live|staging)[/._-]')
  rank: general
  cause: '{{ bare }} is not here, but there is {{ relative(found) }}.'
  fixes:
    - if: is_live
      advice: That one is for a deployed environment; if you mean it, cd {{ relative(folder) }} first.
    - if: not is_live and typed and command.path != file
      run: '{{ command.replace(file, path(found)) }}'
    - if: not is_live and (command.path == file or not typed)
      run: cd {{ path(folder) }} && {{ command }}
  examples:
    - command: cd components
      source: captured, bash 5.2
      output: 'bash: cd: components: No such file or directory'
      files: { src/components/: '' }
      fix: cd src/components
    - command: ./serve.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./serve.sh: No such file or directory'
      files: { web/serve.sh*: '' }
      fix: cd web && ./serve.sh
    - command: ./serve.sh
      exit: 127
      source: captured, bash 5.2
      output: 'bash: ./serve.sh: No such file or directory'
      files: { prod/serve.sh*: '' }
      fix: if you mean it

- id: shell/file-from-template
  when:
    output:
      - '[\s''"‘](?<file>[^\s:''"‘’]+)[''"’]?:? (?:[Nn]o such file or directory|not found|does not exist)'
      - '(?:[Nn]o such file or directory|not found)(?:, \w+|:| @ \w+ -)? [''"]?(?<file>[^\s:''"]+)'
    if: sample and not exists(file) and command.name not in ['rm', 'unlink', 'shred', 'mv']
  let:
    stem: file | stem
    sample: >-
      (glob(file ~ '.*') + glob(stem ~ '.*.' ~ (file | extension or 'x')) + glob(stem ~ '-*'))
      | select('matching', '[.-](?:example|sample|template|dist|default)(?:\\.\\w+)?$') | first
  rank: general
  beats: [shell/path-typo, shell/file-elsewhere, shell/folder-missing]
  cause: '{{ file | basename }} has not been made yet from {{ sample | basename }}.'
  fixes:
    - run: cp {{ path(relative(sample)) }} {{ path(relative(file)) }} && {{ command }}
      advice: Check the values in it.
  examples:
    - command: source .env
      source: captured, bash 5.2
      output: 'bash: .env: No such file or directory'
      files: { .env.example: '' }
      fix: cp .env.example .env && source .env

- id: shell/parents-missing
  when:
    output:
      - '^mkdir: (?:cannot|can''t) create directory [''‘].+[''’]: No such file or directory'
      - '^mkdir: [^:\n]+: No such file or directory'
    program: mkdir
    if: not command.has('-p')
  cause: The folders above that one do not exist yet.
  fixes:
    - run: "{{ command.insert('-p') }}"
  examples:
    - command: mkdir a/b/c
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘a/b/c’: No such file or directory'
      fix: mkdir -p a/b/c

- id: shell/folder-exists
  when:
    output: '^mkdir: (?:cannot create directory [''‘])?(?<folder>[^:’''\n]+)[''’]?: File exists'
    program: mkdir
    if: is_dir(folder) and command.text is matching('&&')
  cause: '{{ folder }} is there already, which stopped the rest of the line.'
  fixes:
    - run: "{{ command.holding(folder).insert('-p') }}"
  examples:
    - command: mkdir build && touch build/stamp
      source: captured, GNU coreutils 9.1
      output: 'mkdir: cannot create directory ‘build’: File exists'
      files: { build/: '' }
      fix: mkdir -p build && touch build/stamp

- id: shell/folder-missing
  when:
    output:
      - '^(?:touch|cp|install|ln): (?:cannot touch|cannot create (?:regular file|directory)|failed to create (?:symbolic|hard) link) [''‘](?<file>.+)[''’]: (?:No such file or directory|Not a directory)'
      - '^mv: cannot move .* to [''‘](?<file>.+)[''’]: (?:No such file or directory|Not a directory)'
      - '^(?:cp|mv): (?:target [''‘](?<whole>.+)[''’](?:: No such file or directory| is not a directory)|directory (?<bsd>.+) does not exist)'
      - '^(?:touch|tee): (?<file>[^:\n]+): No such file or directory'
      - '^\S+: \d+: cannot create (?<file>[^:\n]+): Directory nonexistent'
      - '^warning: An error occurred while redirecting file ''(?<file>.+)''\n.*(?:does not exist|No such file)'
      - '^rsync: (?:\[\w+\] )?mkdir "(?<whole>[^"\n]+)" failed: No such file or directory'
      - '^(?:Warning: Failed to (?:create|open) the file |curl: Failed to open )(?<file>\S+): No such file'
      - '^checkdir:  cannot create extraction directory: (?<whole>.+)\n\s+No such file'
      - '^(?:\S+: (?:line \d+: )?)?(?<target>[^:\n]+): (?:Cannot (?:open|chdir): )?No such file or directory$'
      - '^zsh(?::\d+)?: no such file or directory: (?<target>.+)$'
      - '^FileNotFoundError: \[Errno 2\] No such file or directory: ''(?<written>[^''\n]+)''$'
      - 'Cannot save file into a non-existent directory: ''(?<whole>[^''\n]+)'''
      - 'ENOENT: no such file or directory, open ''(?<written>[^''\n]+)'''
    if: >-
      folder and not exists(folder) and (whole or bsd) is not matching('\\.[A-Za-z]{1,4}$') and not (command.name == 'rsync' and command.text is matching('\\S:'))
      and (not target or into or command.text is matching('(?:>|-[oO] |-\\w*c\\w*f )\\s*["'']?' ~ (target | escape_regex))
      or read(output | capture('(?m)^(\\S+): line')) is matching('>\\s*["'']?' ~ (target | escape_regex)))
      and (not written or output is matching('["''](?:w|a|x)[bt+]?["'']|write_(?:text|bytes)|savefig|writeFile|appendFile|FileHandler|_open\\b'))
  let:
    into: target and command.value('-C', '--directory') == target
    named: file or target or written
    folder: whole or bsd or (named if into else named[:-1] if named is matching('/$') else named | dirname)
  rank: general
  beats: shell/file-elsewhere
  cause: The folder {{ folder }} does not exist yet.
  fixes:
    - run: mkdir -p {{ path(relative(folder)) }} && {{ command }}
  examples:
    - command: cp a.txt backup/2026/
      source: captured, GNU coreutils 9.1
      output: "cp: cannot create regular file 'backup/2026/': No such file or directory"
      fix: mkdir -p backup/2026 && cp a.txt backup/2026/
    - command: date > logs/run.txt
      source: captured, bash 5.2
      output: 'bash: logs/run.txt: No such file or directory'
      fix: mkdir -p logs && date > logs/run.txt
    - command: tar xf t.tar -C out
      exit: 2
      source: captured, GNU tar 1.34
      output: 'tar: out: Cannot open: No such file or directory'
      fix: mkdir -p out && tar xf t.tar -C out

- id: shell/needs-recursive
  when:
    output:
      - '^cp: (?:-r not specified; )?omitting directory'
      - '^cp: .+ is a directory \(not copied\)'
      - '^grep: .+: Is a directory$'
      - '^scp: (?:local )?.+(?:: not a regular file|is not a regular file)$|^\S+: not a regular file$'
      - '^rm: (?:cannot remove .+: Is a directory|.+: is a directory)$'
    program: [cp, grep, scp, rm]
  cause: That is a folder, and {{ command.name }} goes into folders only with -r.
  fixes:
    - if: command.name != 'rm'
      run: "{{ command.insert('-r') }}"
    - if: command.name == 'rm' and command.args | length == 1 and is_dir(command.args[0]) and not list(command.args[0])
      run: "{{ command.program('rmdir') }}"
    # One folder that was named outright is what the person asked to remove. A glob, a home or a repository may not be.
    - if: >-
        command.name == 'rm' and command.operands | length == 1 and command.operands[0] is not matching('[*?$]|^[/~.]')
        and not exists(command.operands[0] ~ '/.git') and cwd != home
      otherwise: true
      run: "{{ command.insert('-r') }}"
    - if: command.name == 'rm'
      otherwise: true
      advice: rm -r removes a folder with all that is in it, for good; look first with ls -A.
  examples:
    - command: cp src backup
      source: captured, GNU coreutils 9.1
      output: "cp: -r not specified; omitting directory 'src'"
      fix: cp -r src backup
    - command: grep TODO src
      exit: 2
      source: captured, GNU grep 3.8
      output: 'grep: src: Is a directory'
      fix: grep -r TODO src
    - command: rm docs
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'docs': Is a directory"
      files: { docs/guide.md: '' }
      fix: rm -r docs
    - command: rm docs
      source: captured, GNU coreutils 9.1
      output: "rm: cannot remove 'docs': Is a directory"
      files: { docs/: '' }
      fix: rmdir docs

- id: shell/folder-not-empty
  when:
    output: '^rmdir: (?:failed to remove [''‘])?(?<folder>[^:’''\n]+)[''’]?: Directory not empty'
  cause: rmdir removes only empty folders, and {{ folder }} has files in it.
  fixes:
    - advice: See what is in it with ls -A. If all of that can go for good, run rm -r {{ folder }}.
  examples:
    - command: rmdir old
      source: captured, GNU coreutils 9.1
      output: "rmdir: failed to remove 'old': Directory not empty"
      fix: If all of that can go for good

- id: shell/read-a-folder
  when:
    output: '^(?:cat: (?<folder>[^:\n]+): Is a directory|(?<paged>\S+) is a directory)$'
    program: [cat, less]
    if: command.operands | length == 1
  cause: '{{ folder or paged }} is a folder.'
  fixes:
    - run: ls {{ path(folder or paged) }}
  examples:
    - command: cat src
      source: captured, GNU coreutils 9.1
      output: 'cat: src: Is a directory'
      fix: ls src

- id: shell/entered-a-file
  when:
    output:
      - 'cd: (?<file>[^:\n]+): Not a directory$'
      - 'cd(?::\d+)?: not a directory: (?<file>.+)$'
      - '^cd: [''“](?<file>.+)[''”] is not a directory'
    if: "'/' in file and is_file(file)"
  cause: '{{ file }} is a file.'
  fixes:
    - run: '{{ command.replace(file, path(file | dirname)) }}'
  examples:
    - command: cd src/main.rs
      source: captured, bash 5.2
      output: 'bash: cd: src/main.rs: Not a directory'
      files: { src/main.rs: '' }
      fix: cd src

- id: shell/name-starts-with-dash
  when:
    output: '^\w+: (?:invalid option|illegal option|unrecognized option|unknown option)'
    command: '\s["'']?(?<name>-[^\s"'']+)'
    if: file
  let:
    file: command.args | select('in', list('.')) | select('matching', '^-') | first
  cause: '{{ file }} starts with a dash, so it was read as options.'
  fixes:
    - run: "{{ command.replace(file, './' ~ file) }}"
  examples:
    - command: cat -x.txt
      source: captured, GNU coreutils 9.1
      output: "cat: invalid option -- 'x'"
      files: { -x.txt: '' }
      fix: cat ./-x.txt

- id: shell/link-exists
  when:
    output: '^ln: (?:failed to create symbolic link [''‘])?(?<link>[^:’''\n]+)[''’]?: File exists'
    program: ln
  let:
    words: command.operands
    options: command.args | select('matching', '^-') | list
  cause: '{{ link }} is there already.'
  fixes:
    - if: words | length == 2 and not exists(words[0]) and not is_link(link) and exists(link)
      run: '{{ command.with_args(options + [words[1], words[0]]) }}'
    - if: is_link(link)
      run: "{{ command.replace('-s', '-sfn') or command.insert('-fn') }}"
      advice: The link's old target is forgotten.
    - otherwise: true
      advice: Move {{ link }} away first, or replace it with ln -sfn if nothing in it is needed.
  examples:
    - command: ln -s v2 current
      source: captured, GNU coreutils 9.1
      output: "ln: failed to create symbolic link 'current': File exists"
      files: { v2: '', current: only copy }
      fix: Move current away first
    - command: ln -s current v2
      source: captured, GNU coreutils 9.1
      output: "ln: failed to create symbolic link 'v2': File exists"
      files: { v2: '' }
      fix: ln -s v2 current

- id: shell/hard-link-impossible
  when:
    output: '^ln: .*(?:hard link not allowed for directory|[Cc]ross-device link)'
    program: ln
  cause: A hard link cannot name a folder or cross disks; a symbolic link can.
  fixes:
    - run: "{{ command.replace(command.operands[0], absolute(command.operands[0])).insert('-s') }}"
  examples:
    - command: ln data /tmp/data
      source: captured, GNU coreutils 9.1
      output: 'ln: data: hard link not allowed for directory'
      fix: ln -s /home/dev/app/data /tmp/data

- id: shell/link-loop
  when:
    output: '[\s''‘](?<file>[^\s:''‘’]+)[''’]?: Too many levels of symbolic links'
  cause: '{{ file }} is a symbolic link that leads back to itself.'
  fixes:
    - advice: See where it points with `ls -l {{ file }}`, and make the link again with an absolute target (ln -sfn /full/path {{ file }}).
  examples:
    - command: cat loop
      source: captured, GNU coreutils 9.1
      output: 'cat: loop: Too many levels of symbolic links'
      fix: make the link again

- id: shell/folder-was-deleted
  when:
    output:
      - 'getcwd: cannot access parent directories|getcwd\(\) failed: No such file|Unable to read current working directory: No such file'
      - 'ENOENT: (?:no such file or directory|process\.cwd failed.*), uv_cwd'
      - 'os\.getcwd\(\).*\n(?:.*\^\n)?FileNotFoundError: \[Errno 2\] No such file or directory$'
      - 'The folder you are executing pip from can no longer be found|Could not locate working directory|getwd: no such file or directory|Current directory does not exist'
  rank: root
  cause: The folder that this shell is in was deleted or replaced.
  fixes:
    - run: cd "$PWD" && {{ command }}
      if: is_dir(cwd)
    - run: cd ~
  examples:
    - command: git status
      exit: 128
      source: captured, git 2.47
      output: 'fatal: Unable to read current working directory: No such file or directory'
      fix: cd "$PWD" && git status

- id: shell/windows-path
  when:
    output: '(?i)no such file or directory|does not exist|command not found'
    command: '(?:^|\s)["'']?(?<word>(?:(?<drive>[A-Za-z]):|\.{1,2}|[\w.-]+)\\[\w.][\w.\\-]*)'
    if: (drive and machine.wsl) or exists(unix)
  let:
    slashed: word | replace('\\', '/')
    unix: ('/mnt/' ~ drive | lower ~ slashed[2:]) if drive else slashed
    read_as: word if command.has(word) else word | replace('\\', '')
  cause: Paths here are written with forward slashes.
  fixes:
    - run: '{{ command.replace(read_as, unix) }}'
  examples:
    - command: cd src\app
      source: captured, bash 5.2
      output: 'bash: cd: srcapp: No such file or directory'
      files: { src/app/: '' }
      fix: cd src/app
