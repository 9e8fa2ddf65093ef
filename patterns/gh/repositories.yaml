- id: gh/no-remote
  when:
    output: '^\s*[Nn]o git remotes found'
  cause: This repository has no remote.
  fixes:
    - run: git remote add origin <url> && {{ command }}
    - advice: gh repo create --source . --private --push makes a repository on GitHub, and pushes to it.
      if: command.name == 'gh'
  examples:
    - command: gh pr list
      source: captured, gh 2.102
      output: no git remotes found
      fix: git remote add origin <url> && gh pr list
      later_fixes: [gh repo create --source . --private --push makes]

- id: gh/no-default-repository
  when:
    output: 'No default remote repository has been set|multiple remotes detected\. please specify which repo'
  cause: There are several remotes, and gh does not know which to use.
  fixes:
    - run: gh repo set-default {{ git.config('remote.upstream.url') or git.config('remote.origin.url') or '<repository>' }} && {{ command }}
  examples:
    - command: gh pr list
      source: documented, message strings of gh 2.102
      output: 'X No default remote repository has been set. To learn more about the default repository, run: gh repo set-default --help'
      fix: gh repo set-default <repository> && gh pr list

- id: gh/repository-not-found
  when:
    output: Could not resolve to a Repository with the name '(?<name>[^']+)'
  let:
    own: git.config('remote.origin.url') | capture('[:/]([\\w.-]+/[\\w.-]+?)(?:\\.git)?/?$')
    is_like_own: own and own != name and (own | basename == name | basename or closest(name, [own]))
  cause: '{{ name }} does not exist, or this account cannot see it.'
  fixes:
    - run: '{{ command.replace(name, own) }}'
      if: is_like_own and command.operands[0] != 'repo'
    - run: gh repo view --json nameWithOwner
      if: git.root and own != name and command.subcommand == 'api'
      advice: Prints this repository's real owner and name.
      otherwise: true
  examples:
    - command: gh pr view 7 --repo acme/ap
      source: documented, gh 2.102.0 source
      output: 'GraphQL: Could not resolve to a Repository with the name ''acme/ap''. (repository)'
      fix: gh pr view 7 --repo dev/ap
      files:
        .git/HEAD: |
          ref: refs/heads/main
        .git/refs/heads/main: |
          1111111111111111111111111111111111111111
        .git/config: "[remote \"origin\"]\n\turl = git@example.com:dev/ap.git\n"
    - command: gh api graphql -F query=@q.graphql
      source: documented, gh 2.102.0 source
      output: 'GraphQL: Could not resolve to a Repository with the name ''acme/ap''. (repository)'
      fix: gh repo view --json nameWithOwner
      files:
        .git/HEAD: |
          ref: refs/heads/main
        .git/refs/heads/main: |
          1111111111111111111111111111111111111111
  near_misses:
    - command: gh repo clone acme/ap
      source: documented, gh 2.102.0 source
      output: 'GraphQL: Could not resolve to a Repository with the name ''acme/ap''. (repository)'

- id: gh/repository-needs-owner
  when:
    output: 'expected the "\[HOST/\]OWNER/REPO" format, got "(?<name>[^"]*)"'
  cause: A repository is named as OWNER/REPO.
  fixes:
    - run: "{{ command.replace(name, '<owner/repo>') }}"
      advice: gh repo list shows yours.
  examples:
    - command: gh pr list -R a
      source: captured, gh 2.102
      output: expected the "[HOST/]OWNER/REPO" format, got "a"
      fix: gh pr list -R '<owner/repo>'

- id: gh/repository-name-taken
  when:
    output: 'Name already exists on this account \(createRepository\)'
  cause: You already have a repository of that name.
  fixes:
    - run: git remote add origin <url> && git push -u origin HEAD
      advice: Uses the existing one; or choose another name.
  examples:
    - command: gh repo create app --private
      source: documented, cli/cli#14266
      output: 'GraphQL: Name already exists on this account (createRepository)'
      fix: git remote add origin <url> && git push -u origin HEAD

- id: gh/remote-name-taken
  when:
    output: Unable to add remote "(?<name>[^"]+)"
  cause: The repository was created, but a remote called {{ name }} exists already.
  fixes:
    - run: 'git remote set-url {{ name }} {{ output | capture(''(https://\\S+)'') or ''<url>'' }}{% if command.has(''--push'') %} && git push -u {{ name }} HEAD{% endif %}'
      advice: Replaces the address that it has now.
  examples:
    - command: gh repo create app --private --source .
      source: documented, message strings of gh 2.102
      output: X Unable to add remote "origin"
      fix: git remote set-url origin <url>

- id: gh/source-not-a-repository
  when:
    output: 'is not a git repository\. Run `git (?:-C "[^"]*" )?init` to initialize it'
  cause: The source folder is not a git repository yet.
  fixes:
    - run: git init && {{ command }}
      if: command.value('--source', '-s') == '.' and cwd != home and not command.has('--push')
    - advice: In that folder, run git init, git add the files to publish, and git commit. Put any secrets in .gitignore first.
      otherwise: true
  examples:
    - &source-not-a-repository
      command: gh repo create app --private --source .
      source: documented, message strings of gh 2.102
      output: current directory is not a git repository. Run `git -C "." init` to initialize it
      fix: git init && gh repo create app --private --source .
    - <<: *source-not-a-repository
      command: gh repo create app --public --source . --push
      fix: git add the files to publish

- id: gh/release-tag-unpushed
  when:
    output: 'tag (?<tag>\S+) exists locally but has not been pushed to'
  cause: The tag {{ tag }} has not been pushed.
  fixes:
    - run: git push origin {{ tag }} && {{ command }}
  examples:
    - command: gh release create v1.0
      source: documented, message strings of gh 2.102
      output: tag v1.0 exists locally but has not been pushed to dev/app, please push it before continuing or specify the `--target` flag to create a new tag
      fix: git push origin v1.0 && gh release create v1.0

- id: gh/release-exists
  when:
    output: 'Release\.tag_name already exists|a release with the same tag name already exists'
  cause: That tag has a release already.
  fixes:
    - run: gh release upload {{ command.operands[2] }} <file>
      if: command.name == 'gh'
      advice: Adds to it; gh release edit changes it, or use a new tag.
    - advice: Use a new tag, or delete that release first with gh release delete.
      otherwise: true
  examples:
    - &release-exists
      command: gh release create v1.0
      source: documented, GloriousEggroll/proton-ge-custom#275
      output: |
        HTTP 422: Validation Failed (https://api.example.com/repos/dev/app/releases)
        Release.tag_name already exists
      fix: gh release upload v1.0 <file>
    - <<: *release-exists
      command: ./release.sh
      fix: Use a new tag

- id: gh/asset-exists
  when:
    output: '^asset under the same name already exists'
  cause: The release already has a file of that name.
  fixes:
    - advice: Rename the file, or add --clobber to replace the one that is published.
  examples:
    - command: gh release upload v1.0 a.zip
      source: documented, message strings of gh 2.102
      output: 'asset under the same name already exists: [a.zip]'
      fix: add --clobber

- id: gh/run-in-progress
  when:
    output: '^run (?<run>\d+) is still in progress; logs will be available'
  cause: The run has not finished.
  fixes:
    - run: gh run watch {{ run }} && {{ command }}
  examples:
    - command: gh run view 12 --log
      source: documented, message strings of gh 2.102
      output: run 12 is still in progress; logs will be available when it is complete
      fix: gh run watch 12 && gh run view 12 --log
