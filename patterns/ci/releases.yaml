- id: ci/semantic-release-token
  when:
    output: '\b(?<code>ENO(?:GH|GL|NPM)TOKEN|EINVALID(?:GH|GL|NPM)TOKEN)\b(?: No | Invalid |'',$)'
  let:
    name: '''NPM_TOKEN'' if ''NPM'' in code else ''GITLAB_TOKEN'' if ''GL'' in code else ''GITHUB_TOKEN'''
  cause: semantic-release has no valid {{ name }}.
  fixes:
    - advice: Set {{ name }} in the release step's environment, to a token that may publish.
  examples:
    - command: npx semantic-release
      source: documented, @semantic-release/github 11.0.6 source
      output: '      code: ''ENOGHTOKEN'','
      fix: Set GITHUB_TOKEN

- id: ci/semantic-release-push
  when:
    output: '\bEGITNOPERMISSION(?: (?:The push|Cannot push)|'',$)'
  rank: root
  cause: semantic-release may not push to the repository.
  fixes:
    - advice: 'Give its token write access (permissions: contents: write in GitHub Actions), and check the repository URL in package.json.'
  examples:
    - command: npx semantic-release
      source: documented, semantic-release 24.2.9 source
      output: EGITNOPERMISSION Cannot push to the Git repository.
      fix: Give its token write access

- id: ci/release-dirty-tree
  when:
    output:
      - git is (?:currently )?in a dirty state
      - '^(?:ERROR Working dir must be clean|✖ Unclean working tree)'
  cause: A release needs a working tree with no uncommitted files.
  fixes:
    - advice: Commit what belongs in the release, and git stash -u the rest or add it to .gitignore; git status lists the files.
    - run: '{{ command.append(''--snapshot'') }}'
      if: command.name == 'goreleaser'
      advice: Builds without publishing.
  examples:
    - command: goreleaser release
      source: documented, goreleaser 2.11.2 source
      output: '  ⨯ release failed after 0s                  error=git is in a dirty state'
      fix: Commit what belongs in the release
      later_fixes: [goreleaser release --snapshot]
    - command: npx release-it
      source: documented, release-it 20.2.1 source
      output: ERROR Working dir must be clean.
      fix: Commit what belongs in the release, and git

- id: ci/goreleaser-untagged
  when:
    output: 'git doesn''t contain any tags|git tag \S+ was not made against commit'
  cause: GoReleaser releases a tagged commit, and this one has no tag.
  fixes:
    - run: git tag <version> && {{ command }}
      advice: 'In CI, check out with fetch-depth: 0.'
    - run: '{{ command.append(''--snapshot'') }}'
      if: command.name == 'goreleaser'
      advice: Builds without publishing.
  examples:
    - command: goreleaser release
      source: documented, goreleaser 2.11.2 source
      output: '  ⨯ release failed after 0s                          error=git tag v0.3.5 was not made against commit cd5b3c9'
      fix: git tag <version> && goreleaser release
      later_fixes: [goreleaser release --snapshot]

- id: ci/goreleaser-token
  when:
    output: missing GITHUB_TOKEN, GITLAB_TOKEN and GITEA_TOKEN
  cause: GoReleaser has no token to publish with.
  fixes:
    - run: GITHUB_TOKEN=$(gh auth token) {{ command }}
      advice: Or build with --snapshot.
  examples:
    - command: goreleaser release
      source: documented, goreleaser 2.11.2 source
      output: '  ⨯ release failed after 0s error=missing GITHUB_TOKEN, GITLAB_TOKEN and GITEA_TOKEN'
      fix: GITHUB_TOKEN=$(gh auth token) goreleaser release

- id: ci/goreleaser-clean
  when:
    output: 'dist is not empty, remove it before running goreleaser|unknown flag: --rm-dist'
  cause: GoReleaser needs --clean, formerly --rm-dist, to empty dist.
  fixes:
    - run: '{{ command.replace(''--rm-dist'', ''--clean'') or command.append(''--clean'') }}'
      if: command.name == 'goreleaser'
    - advice: Pass --clean to goreleaser.
      otherwise: true
  examples:
    - &goreleaser-clean
      command: goreleaser release --rm-dist
      source: captured, GoReleaser 2.11
      output: 'unknown flag: --rm-dist'
      fix: goreleaser release --clean
    - { <<: *goreleaser-clean, command: make release, fix: Pass --clean to goreleaser }

- id: ci/goreleaser-config-version
  when:
    output: 'error=.*only (?:version: \d configuration files are supported|configurations files on\s+version: \d\s+are supported)'
  cause: The configuration's version does not match this GoReleaser.
  fixes:
    - advice: 'Use GoReleaser 2 with version: 2 at the top of .goreleaser.yaml; goreleaser check lists what else must change.'
  examples:
    - command: goreleaser release
      source: documented, goreleaser 2.11.2 source
      output: '  ⨯ release failed after 0s error=only version: 2 configuration files are supported, yours is version: 0, please update your configuration'
      fix: 'Use GoReleaser 2 with version: 2'

- id: ci/changesets-base-missing
  when:
    output: 'Failed to find where HEAD diverged from "?(?<base>[\w/.-]+?)"?\. '
  cause: Changesets cannot find the branch {{ base }} here.
  fixes:
    - run: git fetch origin {{ base ~ ':' ~ base }} && {{ command }}
      advice: 'Check baseBranch in .changeset/config.json; in CI, use fetch-depth: 0.'
  examples:
    - command: npx changeset status
      source: captured, Changesets 2.31
      output: '🦋  error Error: Failed to find where HEAD diverged from "main". Does "main" exist and it''s synced with remote?'
      fix: git fetch origin main:main && npx changeset status

- id: ci/gh-pages-stale-cache
  when:
    output: '[Aa] branch named ''gh-pages'' already exists|Remote url mismatch\.\s+Got "'
    if: command.name != 'git'
  beats: git/branch-exists
  cause: The gh-pages tool's cached clone is out of date.
  fixes:
    - run: npx gh-pages-clean && {{ command }}
  examples:
    - command: npm run deploy
      source: captured, git 2.47
      output: 'fatal: a branch named ''gh-pages'' already exists'
      fix: npx gh-pages-clean && npm run deploy
