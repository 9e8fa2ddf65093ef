# curl, wget, and the HTTP answers that they report.

- id: net/curl-brackets
  when:
    output: '^curl: \(3\) (?:\[globbing\] )?(?:bad range|nested brace|unmatched (?:close )?(?:brace|bracket)|empty string within braces|unexpected close bracket|illegal character in range)'
  let:
    in_url: 'command.args | select(''matching'', ''^(?:https?://|[\\w.-]+[:/]).*[\\[{]'') | first'
  cause: curl reads [ ] and { } in a URL as a range.
  fixes:
    - run: "{{ command.insert('--globoff') }}"
      if: in_url
    - advice: 'Part of the JSON was taken for a URL: put the whole body in single quotes after -d.'
      otherwise: true
  examples:
    - &curl-brackets
      command: curl 'http://localhost:8000/?a[b]=1'
      exit: 3
      source: captured, curl 7.88
      output: |
        curl: (3) bad range in URL position 26:
        http://localhost:8000/?a[b]=1
      fix: curl --globoff 'http://localhost:8000/?a[b]=1'
    - <<: *curl-brackets
      command: 'curl localhost:8000 -d {a: 1}'
      output: 'curl: (3) unmatched close brace/bracket in URL position 2:'
      fix: single quotes

- id: net/curl-url-malformed
  when:
    output: '^curl: \(3\) (?:URL using bad/illegal format|URL rejected|<url> malformed|Illegal characters found in URL|Port number ended|Host name .* contains bad letter)'
  let:
    spaced: 'command.args | select(''matching'', ''^https?://\\S+ '') | first'
    local: command.operands | select('matching', '^/') | only if command.operands | length == 1
  cause: The URL is malformed, or another argument was taken for one.
  fixes:
    - run: "{{ command.replace(spaced, spaced | replace(' ', '%20')) }}"
    - run: "{{ command.replace(local, 'file://' ~ local) }}"
      if: local and is_file(local)
    - advice: That is a path, and curl takes a URL, such as http://localhost:PORT/path. Read a file with cat.
      if: local
      otherwise: true
    - advice: Quote the URL and each -H and -d value, and encode spaces as %20. Look for an empty variable, or a carriage return in one.
      otherwise: true
  examples:
    - &curl-url-malformed
      command: curl 'http://localhost:8000/a b'
      exit: 3
      source: captured, curl 7.88
      output: 'curl: (3) URL using bad/illegal format or missing URL'
      fix: curl http://localhost:8000/a%20b
    - <<: *curl-url-malformed
      command: curl /home/dev/app/index.js
      files: { index.js: '' }
      fix: curl file:///home/dev/app/index.js
    - { <<: *curl-url-malformed, command: curl /home/dev/app/index.js, fix: That is a path }
    - { <<: *curl-url-malformed, command: curl "$URL", fix: empty variable }

- id: net/scheme-unknown
  when:
    output:
      - '^curl: \(1\) Protocol "?(?<scheme>[^"\n]+?)"? (?:not supported|is disabled)'
      - 'Unsupported scheme [‘''](?<scheme>[^’'']+)[’'']\.$'
  let:
    url: "command.args | select('startingwith', scheme ~ ':') | first"
    meant: "('http' if scheme in ['htp', 'htttp', 'ttp']) or closest(scheme, ['https']) or (scheme | capture('(https?)'))"
  cause: '{{ scheme }} is not a protocol that this program knows.'
  fixes:
    - run: "{{ command.replace(url, url | replace(scheme ~ ':', meant ~ ':')) }}"
      if: meant
    - advice: Remove any stray quote or space before the URL. For sftp or scp, use those programs, or a curl built with libssh2.
      otherwise: true
  examples:
    - &scheme-unknown
      command: curl htps://example.com
      source: captured, curl 7.88
      output: 'curl: (1) Protocol "htps" not supported or disabled in libcurl'
      fix: curl https://example.com
    - command: wget htps://example.com
      source: captured, Wget 1.21
      output: 'htps://example.com: Unsupported scheme ‘htps’.'
      fix: wget https://example.com
    - <<: *scheme-unknown
      command: curl sftp://example.com
      source: documented, curl 7.88.1 source
      output: 'curl: (1) Protocol "sftp" not supported or disabled in libcurl'
      fix: libssh2

- id: net/url-missing
  when:
    output: '^curl: (?:\(2\) )?no URL specified|^wget: missing URL'
  let:
    url: command.value('-o', '-O') | capture('^(https?://.+)')
  cause: No URL reached the program.
  fixes:
    - run: "{{ command.replace('-o', '-O') if command.name == 'curl' else command.drop('-O') }}"
      if: url and not exists(url | basename)
      advice: The URL was taken for the name of the file to save.
    - advice: The variable that should hold the URL is empty; set it first.
      if: "'$' in command.text"
      otherwise: true
  examples:
    - &url-missing
      command: curl -o https://example.com/a.zip
      exit: 2
      source: captured, curl 7.88
      output: 'curl: no URL specified!'
      fix: curl -O https://example.com/a.zip
    - { <<: *url-missing, command: curl $URL, fix: is empty }
  near_misses:
    - command: wget
      output: 'wget: missing URL'

- id: net/url-needs-scheme
  when:
    output: '(?:MissingSchema: Invalid URL|No connection adapters were found for|ValueError: unknown url type:) [''"]|Request URL is missing an ''http://'' or ''https://'' protocol|unsupported protocol scheme ""|MalformedURLException: no protocol|first path segment in URL cannot contain colon'
  cause: The URL has no scheme, or the setting that should hold it is empty.
  fixes:
    - advice: Start the URL with http:// or https://, and check the variable or setting that it comes from.
  examples:
    - command: './client'
      source: documented, go 1.26.3 source
      output: 'Get "example.com/api": unsupported protocol scheme ""'
      fix: Start the URL with http:// or https://,

- id: net/curl-no-file-name
  when:
    output: '^curl: Remote file ?name has no length'
  cause: '-O names the file after the URL, which ends in no name.'
  fixes:
    - run: "{{ command.replace('-O', '-o', '<file>') }}"
    - advice: Name the file yourself, with -o FILE in place of -O.
      otherwise: true
  examples:
    - &curl-no-file-name
      command: curl -O https://example.com/
      exit: 23
      source: documented, curl 7.88.1 source
      output: 'curl: Remote file name has no length!'
      fix: curl -o <file> https://example.com/
    - { <<: *curl-no-file-name, command: curl -LO https://example.com/, fix: Name the file yourself }

- id: net/cannot-save
  when:
    output: '^curl: \(23\) (?:Fail|client returned ERROR on write)|^Cannot write to [‘''].*[’''] \((?:Permission denied|Read-only|No such file|Success)'
    unless: 'command not found|: not found'
    # After a pipe, it only follows from the next command's own error.
    if: command.programs | length == 1 and '|' not in command.text and not failed_in_container
  rank: general
  cause: The download could not be written.
  fixes:
    - advice: Save it in a folder that you may write to and that has space, then move it with sudo if need be.
  examples:
    - &cannot-save
      command: curl -o /usr/x http://localhost:8000
      exit: 23
      source: captured, curl 7.88
      output: 'curl: (23) Failure writing output to destination'
      fix: Save it in a folder
  near_misses:
    - command: curl localhost:8000 | jqq
      output: |
        bash: jqq: command not found
        curl: (23) Failure writing output to destination
      exit: 127
    - { command: curl localhost:8000 | ./load, exit: 23, output: 'curl: (23) Failure writing output to destination' }

- id: net/curl-upload-missing
  when:
    output: '^curl: \(26\) (?:Failed to open/read local data|couldn''t open file|read function returned)|^curl: (?:Can''t|cannot) open ''|^curl: option \S+ error encountered when reading a file'
  let:
    file: 'command.value(''-T'') or (command.args | join('' '') | capture(''(?:^|[ =])@([^\\s;]+)''))'
    word: command.args | select('matching', '(?:^|@)' ~ (file | escape_regex) ~ '(?:;|$)') | only if file
    meant: absolute(file)
  cause: curl cannot read the file to send.
  fixes:
    - run: '{{ command.replace(word, word | replace(file, meant)) }}'
      if: word and file is matching('^~/') and exists(file)
      advice: The shell does not expand ~ after @.
    - advice: 'Check the path after @ or -T. It is relative to this folder, and ~ is not expanded there: use $HOME.'
      otherwise: true
  examples:
    - &curl-upload-missing
      command: curl -F f=@no.png http://localhost:8000
      exit: 26
      source: captured, curl 7.88
      output: 'curl: (26) Failed to open/read local data from file/application'
      fix: Check the path after @ or -T.
    - <<: *curl-upload-missing
      command: curl -F f=@~/a.png http://localhost:8000
      files: { ~/a.png: '' }
      fix: curl -F f=@/home/dev/a.png http://localhost:8000

- id: net/curl-too-old
  when:
    output:
      - '^curl: option (?<option>--json|--fail-with-body|--retry-all-errors|--retry-connrefused|--no-progress-meter|--output-dir|--aws-sigv4|--data-raw|--url-query): is unknown'
      - '^curl: option (?<option>\S+): the installed libcurl version (?:doesn''t|does not) support'
  cause: This curl is too old for {{ option }}, or was built without it.
  fixes:
    - run: "{{ command.replace('--json', '-H', 'Content-Type: application/json', '-d') }}"
      if: option == '--json'
    - run: "{{ command.replace(option, dictionary('system/curl-older-options')[option] | flag) }}"
    - advice: Install a newer curl, or leave out {{ option }}.
  examples:
    - &curl-too-old
      command: curl --http3 http://localhost:8000
      exit: 2
      source: captured, curl 7.88
      output: "curl: option --http3: the installed libcurl version doesn't support this"
      fix: Install a newer curl
    - <<: *curl-too-old
      command: curl --json @a.json http://localhost:8000
      source: documented, curl 7.88.1 source
      output: 'curl: option --json: is unknown'
      fix: "curl -H 'Content-Type: application/json' -d @a.json http://localhost:8000"
    - <<: *curl-too-old
      command: curl --fail-with-body http://localhost:8000
      source: documented, curl 7.88.1 source
      output: 'curl: option --fail-with-body: is unknown'
      fix: curl --fail http://localhost:8000

- id: net/curl-binary-output
  when:
    output: '^Warning: Binary output can mess up your terminal'
  let:
    name: command.operands | select('matching', '://') | first | capture('://.+/([^/?#]+)(?:[?#].*)?$')
  cause: The answer is binary, and curl will not print it to a terminal.
  fixes:
    - run: "{{ command.insert('-O') }}"
      if: name and not exists(name)
    - run: "{{ command.append('--output', '<file>') }}"
      otherwise: true
    - run: "{{ command.insert('--compressed') }}"
  examples:
    - command: curl https://example.com/a.zip
      exit: 23
      source: documented, curl 7.88.1 source
      output: 'Warning: Binary output can mess up your terminal. Use "--output -" to tell'
      fix: curl -O https://example.com/a.zip
      later_fixes: [curl --compressed https://example.com/a.zip]
    - command: curl https://example.com/a.zip
      exit: 23
      source: documented, curl 7.88.1 source
      output: 'Warning: Binary output can mess up your terminal. Use "--output -" to tell'
      files: { a.zip: mine }
      fix: curl https://example.com/a.zip --output <file>

- id: net/not-http
  when:
    output: 'Received HTTP/0\.9 when not allowed|^curl: \(8\) Weird server reply|malformed HTTP response "\\x'
  cause: What answers on that port does not speak plain HTTP.
  fixes:
    - advice: Check the port; use https:// if it speaks TLS, or the service's own client. curl --http0.9 shows the raw reply.
  examples:
    - command: curl http://localhost:8000/raw
      source: captured, curl 7.88
      output: 'curl: (1) Received HTTP/0.9 when not allowed'
      fix: Check the port; use https:// if it

- id: net/http2-broken
  when:
    output: '^curl: \((?:92|16)\) .*HTTP/?2'
  rank: general
  cause: The server or a proxy broke off the HTTP/2 stream.
  fixes:
    - run: "{{ command.insert('--http1.1') }}"
      if: command.name == 'curl'
    - advice: Try again, with --http1.1 given to curl.
      otherwise: true
  examples:
    - &http2-broken
      command: curl https://example.com
      exit: 92
      source: captured, curl 7.88
      output: 'curl: (92) HTTP/2 stream 1 was not closed cleanly: PROTOCOL_ERROR (err 1)'
      fix: curl --http1.1 https://example.com
    - { <<: *http2-broken, command: ./install.sh, fix: given to curl }

- id: net/download-cut-off
  when:
    output: '^curl: \(18\) (?:transfer closed|end of response with)'
  rank: general
  cause: The connection closed before the download was complete.
  fixes:
    - run: "{{ command.insert('-C', '-', '--retry', '5') }}"
      if: 'command.name == ''curl'' and command.text is matching('' -\\w*[oO]\\b'')'
    - advice: Try again, saving to a file with curl -C - -o FILE so that it can resume.
      otherwise: true
  examples:
    - &download-cut-off
      command: curl -O http://localhost:8000/short
      exit: 18
      source: captured, curl 7.88
      output: 'curl: (18) transfer closed with 99 bytes remaining to read'
      fix: curl -C - --retry 5 -O http://localhost:8000/short
    - { <<: *download-cut-off, command: ./install.sh, fix: so that it can resume }

- id: net/cannot-resume
  when:
    output: '^curl: \(33\) HTTP server does(?:n''t| not) seem to support byte ranges'
  cause: The server cannot resume a download.
  fixes:
    - run: "{{ command.drop_option('-C', '--continue-at') }}"
    - advice: Delete the partial file, and download it from the start.
      otherwise: true
  examples:
    - &cannot-resume
      command: curl -C 5 -o x http://localhost:8000
      exit: 33
      source: captured, curl 7.88
      output: "curl: (33) HTTP server doesn't seem to support byte ranges. Cannot resume."
      fix: curl -o x http://localhost:8000
    - { <<: *cannot-resume, command: ./install.sh, fix: partial file }

- id: net/http-needs-login
  when:
    output: '^curl: \((?:22|56)\) The requested URL returned error: (?<status>40[13])|^[\d: -]+ERROR 403: |^Username/Password Authentication Failed'
  rank: general
  cause: The server wants credentials, or refuses the ones that were sent.
  fixes:
    - advice: The file is no longer public at that URL. Update it to where the publisher keeps that version now, or pass a token as a build secret.
      if: failed_in_container and '403' in output
    - advice: "Send a valid token (-H 'Authorization: Bearer …') or login (curl -u, wget --user). Quote a signed URL and check its expiry; some sites need a browser's User-Agent."
  examples:
    - command: curl -f http://localhost:8000/401
      exit: 22
      source: captured, curl 7.88
      output: 'curl: (22) The requested URL returned error: 401'
      fix: "Send a valid token (-H 'Authorization: Bearer"
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        2026-01-05 10:00:00 ERROR 403: Forbidden.
        The command '/bin/sh -c wget https://example.com/tool.tgz' returned a non-zero code: 8
      fix: no longer public at that URL

- id: net/http-rate-limit
  when:
    output: 'The requested URL returned error: 429|ERROR 429: |HTTP Error 429: |429 Client Error: Too Many'
  rank: fallback
  cause: The server is limiting how often you may ask.
  fixes:
    - run: "{{ command.insert('--retry', '5') }}"
      if: 'command.name == ''curl'' and command.text is not matching('' (?:--retry|--request|--data|--json|--form|-\\w*[XdFT])'')'
      advice: Waits longer after each try.
    - advice: Wait and retry with backoff (curl --retry 5), or authenticate for a higher limit.
  examples:
    - command: curl -f https://example.com
      exit: 22
      source: documented, curl 7.88.1 source
      output: 'curl: (22) The requested URL returned error: 429'
      fix: curl --retry 5 -f https://example.com
      later_fixes: [Wait and retry]

- id: net/http-server-down
  when:
    output: '^curl: \(22\) The requested URL returned error: 50[234]|^[\d: -]+ERROR 50[234]: '
  rank: fallback
  cause: The server behind the gateway is down or overloaded.
  fixes:
    - run: "{{ command.insert('--retry', '5') }}"
      if: 'command.name == ''curl'' and command.text is not matching('' (?:--retry|--request|--data|--json|--form|-\\w*[XdFT])'')'
      advice: Waits longer after each try.
    - advice: Try again later (curl --retry 5). If it is yours, check that the upstream is running, and its log.
  examples:
    - command: curl -f https://example.com
      exit: 22
      source: documented, curl 7.88.1 source
      output: 'curl: (22) The requested URL returned error: 502'
      fix: curl --retry 5 -f https://example.com
      later_fixes: [Try again later]

- id: net/curl-time-limit
  when:
    output: 'curl: \(28\) Operation timed out after \d+ milliseconds with \d+ out of \d+ bytes received'
    program: curl
  let:
    limit: command.value('-m', '--max-time')
  cause: The download was still under way when its time limit ran out.
  fixes:
    - run: "{{ command.drop_option('-m', '--max-time') }}"
      if: limit and command.text is not matching(' (?:--request|--data|--json|--form|--upload|-\\w*[XdFT])')
  examples:
    - command: curl --max-time 1 -o data.bin http://localhost:8098/data.bin
      exit: 28
      source: captured, curl 7.88
      output: 'curl: (28) Operation timed out after 1000 milliseconds with 10 out of 1000 bytes received'
      fix: curl -o data.bin http://localhost:8098/data.bin

- id: net/curl-time-with-unit
  when:
    output: '^curl: option (?<option>-m|--max-time|--connect-timeout|--retry-delay): expected a proper numerical parameter'
  let:
    given: command.value(option)
  cause: '{{ option }} takes seconds, with no unit.'
  fixes:
    - run: "{{ command.option(option, given | sub('s$', '')) }}"
      if: given is matching('^\\d+s$')
  examples:
    - command: curl -m 1s http://localhost:8099/
      exit: 2
      source: captured, curl 7.88
      output: 'curl: option -m: expected a proper numerical parameter'
      fix: curl -m 1 http://localhost:8099/

- id: net/wget-output-option
  when:
    output: "^wget: option '--output' is ambiguous"
  cause: wget names the file to save with -O; --output is curl's option.
  fixes:
    - run: "{{ command.replace('--output', '-O') }}"
      if: not exists(command.value('--output'))
  examples:
    - command: wget --output a http://localhost:8099/
      exit: 2
      source: captured, Wget 1.21
      output: "wget: option '--output' is ambiguous; possibilities: '--output-document' '--output-file'"
      fix: wget -O a http://localhost:8099/
