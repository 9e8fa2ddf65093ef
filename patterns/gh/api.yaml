- id: gh/connection-dropped
  when:
    output:
      - '(?:Get|Post|Put|Patch|Delete) "https://[^"]+": (?:(?:unexpected )?EOF|net/http: TLS handshake timeout|read tcp .*(?:connection reset by peer|timed out))$'
      - 'stream error: stream ID \d+; \w+; received from peer'
    program: gh
  let:
    # Without a method, gh api posts if it is given a field.
    only_reads: >-
      command.operands[1] in ['view', 'list', 'diff', 'checks', 'status', 'watch'] or command.subcommand == 'search'
      or command.subcommand == 'api' and 'mutation' not in command.text
      and (command.has('graphql') and '=@' not in command.text or command.text is not matching('\\s(?:-[XfF]|--(?:method|field|raw-field|input))'))
  rank: root
  cause: The connection to GitHub broke off, which is usually brief.
  fixes:
    # GitHub refuses a second pull request for a branch, so that retry is safe too.
    - run: sleep 5 && {{ command }}
      if: only_reads or command.operands[:2] == ['pr', 'create']
      advice: If it lasts, check your proxy or VPN.
    - advice: See whether the change went through, and if not, run it again. If it keeps failing, check your proxy or VPN.
      otherwise: true
  examples:
    - &connection-dropped
      command: gh pr view 7
      source: documented, as printed in hutusi/amytis
      output: 'Post "https://api.example.com/graphql": EOF'
      fix: sleep 5 && gh pr view 7
    - <<: *connection-dropped
      command: gh issue comment 7 --body Done
      fix: See whether the change went through
    - command: gh pr create --fill
      source: documented, as printed in melagiri/code-insights
      output: 'pull request create failed: stream error: stream ID 3; CANCEL; received from peer'
      fix: sleep 5 && gh pr create --fill

- id: gh/host-unreachable
  when:
    output: '^error connecting to (?<host>\S+)\s+check your internet connection'
  cause: The name {{ host }} could not be looked up.
  fixes:
    - advice: Check DNS, your VPN and HTTPS_PROXY; in a sandbox, allow network access for gh.
  examples:
    - command: gh pr view 7 -R dev/app
      source: captured, gh 2.102
      output: |
        error connecting to example.com
        check your internet connection or https://githubstatus.com
      fix: Check DNS, your VPN and HTTPS_PROXY

- id: gh/review-comment-path
  when:
    output: 'gh: Not Found \(HTTP 404\)'
    command: '/pulls/(?:\d+/comments/\d+(?:[\s''"]|$)|comments/\d+/replies)'
  let:
    endpoint: command.args | select('matching', '/pulls/') | first
  cause: A review comment is at pulls/comments/ID, and its replies are at pulls/NUMBER/comments/ID/replies.
  fixes:
    - run: "{{ command.replace(endpoint, endpoint | sub('/pulls/\\\\d+/', '/pulls/')) }}"
      if: "'/replies' not in endpoint"
    - advice: Put the pull request's number after pulls/, as in {{ endpoint | replace('/pulls/', '/pulls/NUMBER/') }}.
      otherwise: true
  examples:
    - &review-comment-path
      command: gh api repos/dev/app/pulls/7/comments/42
      source: documented, as printed in entireio/cli
      output: 'gh: Not Found (HTTP 404)'
      fix: gh api repos/dev/app/pulls/comments/42
    - <<: *review-comment-path
      command: gh api repos/dev/app/pulls/comments/42/replies -f body=Done
      fix: Put the pull request's number after pulls/
  near_misses:
    - command: gh api repos/dev/app/pulls/7
      output: 'gh: Not Found (HTTP 404)'
