- id: docker/download-not-an-archive
  when:
    output:
      - '^gzip: stdin: (?:not in gzip format|unexpected end of file)'
      - '^(?:gzip|gunzip): invalid magic'
      - End-of-central-directory signature not found
      - '^(?:/bin/)?(?:ba)?sh: (?:(?:line )?\d+: )?(?:Syntax error: newline unexpected|404:: (?:command )?not found)'
    also:
      - &step_failed did not complete successfully|returned a non-zero code|executor failed running|building at STEP
      - '(?:RUN|-c) .*\b(?:curl|wget) '
  let:
    stays: output is matching('-c .*\\bcurl ') and output is not matching('-c .*\\bcurl (?:.* )?(?:-[a-zA-Z]*L|--location)')
  cause: What the build downloaded is an error page or a redirect, and not the file.
  fixes:
    - advice: The URL answers 404. Update it to where that version is kept now, or to a current version, and check that no variable in it is empty.
      if: >-
        output is matching('ERROR 404|error:? (?:HTTP/\\S+ )?404|404:: ')
    - run: perl -pi{{ backup(dockerfile) }} -e 's/(^RUN|&&|;|^) *curl \K(?=-|\W?http|\W?\$)/-fL /g' {{ dockerfile }} && {{ command }}
      advice: Follows redirects. If it then stops at an error, the URL is dead.
      if: stays and read(dockerfile) is matching('(?m)(?:^RUN|&&|;|^) *curl (?:-|\\W?http|\\W?\\$)')
      otherwise: true
    - advice: The URL no longer serves that file. Update it or its version, and download with curl -fL, which follows redirects and stops at an error.
      otherwise: true
  examples:
    - &download-not-an-archive
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        gzip: stdin: not in gzip format
        tar: Child returned status 1
        The command '/bin/sh -c curl https://example.com/tool.tgz | tar xz' returned a non-zero code: 2
      fix: The URL no longer serves that file
    - { <<: *download-not-an-archive, output: "2026-01-05 10:00:00 ERROR 404: Not Found.\n\ngzip: stdin: unexpected end of file\nThe command '/bin/sh -c wget -O - https://example.com/tool.tgz | tar xz' returned a non-zero code: 2", fix: The URL answers 404. Update it to where }
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |2
          End-of-central-directory signature not found.  Either this file is not
        The command '/bin/sh -c curl -O https://example.com/tool.zip && unzip tool.zip' returned a non-zero code: 9
      fix: The URL no longer serves that file
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        sh: 2: Syntax error: newline unexpected
        The command '/bin/sh -c curl -sL https://example.com/install | sh' returned a non-zero code: 2
      fix: The URL no longer serves that file
    - <<: *download-not-an-archive
      output: "gzip: invalid magic\ntar: Child returned status 1\nThe command '/bin/sh -c curl https://example.com/tool.tgz | tar xz' returned a non-zero code: 2"
      files: { Dockerfile: "FROM alpine\nRUN curl https://example.com/tool.tgz | tar xz\n" }
      fix: perl -pi.bak -e 's/(^RUN|&&|;|^) *curl \K(?=-|\W?http|\W?\$)/-fL /g' Dockerfile && docker build .

- id: docker/add-url-failed
  when:
    output:
      - 'ADD failed: failed to GET (?<url>\S+) with status (?<status>\d+)'
      - 'solve: .*invalid response status (?<status>\d+)'
    if: status is matching('^4|501')
  beats: jvm/http-repository-blocked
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

- id: docker/installer-redirected
  when:
    output: '^/bin/sh: (?:1: )?\S+/bin/conda: not found'
    also: *step_failed
    if: read(dockerfile) is matching('(?m)curl .*repo\\.continuum\\.io') and read(dockerfile) is not matching('(?m)curl (?:.* )?-[a-zA-Z]*L.*repo\\.continuum\\.io')
  cause: repo.continuum.io only redirects now, so curl saved an empty installer and conda was never installed.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e 's/repo\.continuum\.io/repo.anaconda.com/' {{ dockerfile }} && {{ command }}
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        /bin/sh: 1: /opt/conda/bin/conda: not found
        The command '/bin/sh -c /opt/conda/bin/conda install -y numpy' returned a non-zero code: 127
      files: { Dockerfile: "FROM ubuntu\nRUN curl -o m.sh https://repo.continuum.io/miniconda/Miniconda3-latest-Linux-x86_64.sh && sh m.sh -b -p /opt/conda\n" }
      fix: perl -pi.bak -e 's/repo\.continuum\.io/repo.anaconda.com/' Dockerfile && docker build .

- id: docker/composer-installer-deleted
  when:
    output: '^Could not open input file: composer-setup\.php'
    also: ['^Installer corrupt$', *step_failed]
  beats: php/installer-hash-stale
  cause: The pinned hash is not that of Composer's current installer, so an earlier command deleted it.
  fixes:
    - run: >-
        perl -pi{{ backup(dockerfile) }} -e 's#\x27[0-9a-f]{96}\x27#trim(file_get_contents(\x27https://composer.github.io/installer.sig\x27))# if /hash_file.*composer-setup/'
        {{ dockerfile }} && {{ command }}
      advice: Checks the installer against the hash that Composer publishes.
      if: read(dockerfile) is matching('hash_file.*composer-setup.*\\x27[0-9a-f]{96}\\x27')
    - advice: Write COPY --from=composer:2 /usr/bin/composer /usr/bin/composer in place of the installer's steps.
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Installer corrupt
        Step 4/4 : RUN php composer-setup.php
        Could not open input file: composer-setup.php
        The command '/bin/sh -c php composer-setup.php' returned a non-zero code: 1
      files:
        Dockerfile: |
          FROM php
          RUN php -r "if (hash_file('sha384', 'composer-setup.php') !== '0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef') { unlink('composer-setup.php'); }"
      fix: >-
        perl -pi.bak -e 's#\x27[0-9a-f]{96}\x27#trim(file_get_contents(\x27https://composer.github.io/installer.sig\x27))# if /hash_file.*composer-setup/'
        Dockerfile && docker build .
      later_fixes: [Write COPY --from=composer:2]
