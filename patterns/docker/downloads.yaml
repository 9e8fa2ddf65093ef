- id: docker/download-not-an-archive
  when:
    output:
      - '^gzip: stdin: (?:not in gzip format|unexpected end of file)'
      - End-of-central-directory signature not found
      - '^(?:/bin/)?(?:ba)?sh: (?:(?:line )?\d+: )?(?:Syntax error: newline unexpected|404:: (?:command )?not found)'
    also:
      - &step_failed did not complete successfully|returned a non-zero code|executor failed running|building at STEP
      - '(?:RUN|-c) .*\b(?:curl|wget) '
  cause: What the build downloaded is an error page or a redirect, and not the file.
  fixes:
    - advice: The URL answers 404. Update it to where that version is kept now, or to a current version, and check that no variable in it is empty.
      if: >-
        output is matching('ERROR 404|error:? (?:HTTP/\\S+ )?404|404:: ')
    - advice: Download with curl -fL, which follows redirects and stops at an error. If that fails, the URL is dead; update it or its version.
      otherwise: true
  examples:
    - &download-not-an-archive
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        gzip: stdin: not in gzip format
        tar: Child returned status 1
        The command '/bin/sh -c curl https://example.com/tool.tgz | tar xz' returned a non-zero code: 2
      fix: Download with curl -fL, which follows redirects and
    - { <<: *download-not-an-archive, output: "2026-01-05 10:00:00 ERROR 404: Not Found.\n\ngzip: stdin: unexpected end of file\nThe command '/bin/sh -c wget -O - https://example.com/tool.tgz | tar xz' returned a non-zero code: 2", fix: The URL answers 404. Update it to where }
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          End-of-central-directory signature not found.  Either this file is not
        The command '/bin/sh -c curl -O https://example.com/tool.zip && unzip tool.zip' returned a non-zero code: 9
      fix: Download with curl -fL, which follows redirects and
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        sh: 2: Syntax error: newline unexpected
        The command '/bin/sh -c curl -sL https://example.com/install | sh' returned a non-zero code: 2
      fix: Download with curl -fL, which follows redirects and

- id: docker/download-refused
  when:
    output: '-c .*\bwget [^&;|]*(?:-[a-zA-Z]*q|--quiet).*(?:non-zero|exit) code: 8$'
  rank: fallback
  cause: wget's status 8 means that the server answered with an error, usually 404.
  fixes:
    - advice: Update the URL to where that version is kept now, or to a current version. Without -q, wget shows the answer.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'The command ''/bin/sh -c wget -q https://example.com/tool-1.0.tgz'' returned a non-zero code: 8'
      fix: Update the URL to where that version is

- id: docker/add-url-failed
  when:
    output:
      - 'ADD failed: failed to GET (?<url>\S+) with status (?<status>\d+)'
      - 'solve: .*invalid response status (?<status>\d+)'
    if: status is matching('^4|501')
  let:
    host: url | capture('^http://([\\w.-]+)/')
  cause: The server answered ADD with status {{ status }}.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's#http://' ~ host ~ '/#https://' ~ host ~ '/#g' }} {{ dockerfile }} && {{ command }}
      if: host and 'HTTPS Required' in output and ('http://' ~ host) in read(dockerfile)
    - advice: Update the URL in the Dockerfile to where that version is kept now, or to a current version.
      otherwise: true
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'ADD failed: failed to GET http://example.com/tool.war with status 501 HTTPS Required: 501 HTTPS Required.'
      files: { Dockerfile: "FROM tomcat\nADD http://example.com/tool.war /srv/\n" }
      fix: perl -pi.bak -e 's#http://example.com/#https://example.com/#g' Dockerfile && docker build .
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: failed to load cache key: invalid response status 404'
      fix: Update the URL in the Dockerfile to where

- id: docker/checksum-stale
  when:
    output: 'sum: WARNING: \d+ (?:of \d+ )?computed checksums? did NOT match'
    also: *step_failed
  cause: The download no longer has the checksum that the build expects.
  fixes:
    - advice: Check that the URL still serves the file and names a fixed version, then take the new checksum from its publisher.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        tool.tgz: FAILED
        sha256sum: WARNING: 1 computed checksum did NOT match
        The command '/bin/sh -c sha256sum -c tool.sha256' returned a non-zero code: 1
      fix: Check that the URL still serves the file

- id: docker/keyserver-retired
  when:
    output: 'gpg: keyserver receive failed'
    also: *step_failed
    if: read(dockerfile) is matching('sks-keyservers\\.net|keys\\.gnupg\\.net|pgp\\.mit\\.edu')
  rank: root
  cause: The Dockerfile asks a keyserver that has shut down or seldom answers.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/[\w.-]*(sks-keyservers\.net|keys\.gnupg\.net|pgp\.mit\.edu)/keyserver.ubuntu.com/g' {{ dockerfile }} && {{ command }}
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        gpg: keyserver receive failed: No data
        The command '/bin/sh -c gpg --keyserver ha.pool.sks-keyservers.net --recv-keys 0123456789ABCDEF' returned a non-zero code: 2
      files: { Dockerfile: "FROM debian\nRUN gpg --keyserver ha.pool.sks-keyservers.net --recv-keys 0123456789ABCDEF\n" }
      fix: perl -pi.bak -e 's/[\w.-]*(sks-keyservers\.net|keys\.gnupg\.net|pgp\.mit\.edu)/keyserver.ubuntu.com/g' Dockerfile && docker build .
