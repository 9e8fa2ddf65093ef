- id: git/lfs-not-installed
  when:
    output:
      - '^This repository is configured for Git LFS but ''git-lfs'' was not found'
      - 'git-lfs (?:filter-process|smudge|clean).*git-lfs: (?:command )?not found'
  rank: root
  cause: The repository uses Git LFS, which is not installed.
  fixes:
    - run: '{{ install(''git-lfs'') }} && git lfs install && {{ command }}'
  examples:
    - command: git push
      source: captured, git-lfs 3.7
      output: This repository is configured for Git LFS but 'git-lfs' was not found on your path.
      fix: sudo apt install git-lfs && git lfs install && git push
    - command: git add .
      exit: 128
      source: documented, as printed in Genevieve-ZIlo/Demo_1
      output: 'git-lfs filter-process: git-lfs: command not found'
      fix: sudo apt install git-lfs && git lfs install && git add .

- id: git/lfs-quota
  when:
    output: 'batch response: This repository (?:is over its data quota|exceeded its LFS budget)'
  beats: git/lfs-download-failed
  cause: The repository's owner has used up the Git LFS quota.
  fixes:
    - run: '{{ command.env(''GIT_LFS_SKIP_SMUDGE'', ''1'') }}'
      if: not command.has('push', 'lfs')
      advice: Leaves pointers in place of the large files.
    - advice: The owner must raise the LFS budget in the billing settings; until then, get the files from a release or a mirror.
  examples:
    - command: git clone https://example.com/a.git
      exit: 128
      source: documented, BIT-DataLab/LakeBench#16
      output: 'batch response: This repository exceeded its LFS budget.'
      fix: GIT_LFS_SKIP_SMUDGE=1 git clone https://example.com/a.git
      later_fixes: [The owner must raise the LFS budget]

- id: git/lfs-download-failed
  when:
    output: '^\s*(?:npm (?:ERR!|error) )?(?:Error downloading object: .*Smudge error|fatal: .*: smudge filter lfs failed)'
  cause: Git LFS could not download a large file.
  fixes:
    - run: '{{ command.env(''GIT_LFS_SKIP_SMUDGE'', ''1'') }}'
      advice: Skips the large files; git lfs pull fetches them later.
  examples:
    - command: git clone . ../c
      exit: 128
      source: captured, git-lfs 3.7
      output: 'Error downloading object: a.bin (4355a46): Smudge error: Error downloading a.bin'
      fix: GIT_LFS_SKIP_SMUDGE=1 git clone . ../c

- id: git/lfs-objects-not-here
  when:
    output: '^(?:Git )?LFS upload (?:failed|missing objects):\s+\(missing\)'
  cause: Some LFS files of this history were never downloaded here.
  fixes:
    - run: git lfs fetch --all && {{ command }}
  examples:
    - command: git push backup
      source: captured, git-lfs 3.3
      output: |
        Git LFS upload failed:
          (missing) a.bin (4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865)
      fix: git lfs fetch --all && git push backup

- id: git/lfs-hook-exists
  when:
    output: '^Hook already exists: (?<hook>\S+)'
  cause: Another {{ hook }} hook is in the way of Git LFS's.
  fixes:
    - run: git lfs update --manual
      advice: Prints the lines to add; --force would overwrite your hook.
  examples:
    - command: git lfs install
      exit: 2
      source: captured, git-lfs 3.7
      output: 'Hook already exists: pre-push'
      fix: git lfs update --manual

- id: git/lfs-should-be-pointers
  when:
    output: '^Encountered \d+ files?(?:\(s\))? that should have been (?:a )?pointers?'
  cause: Files that LFS tracks were committed as plain files.
  fixes:
    - advice: Run git add --renormalize on the files listed, and commit them.
  examples:
    - command: git pull
      source: documented, git-lfs 3.3.0 source
      output: 'Encountered 2 files that should have been pointers, but weren''t:'
      fix: git add --renormalize
