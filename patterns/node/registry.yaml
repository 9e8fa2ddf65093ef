- id: node/not-logged-in
  when:
    output:
      - 'npm (?:ERR!|error) code (?:ENEEDAUTH|E401)'
      - 'ERR_PNPM_FETCH_40[13]\b'
      - 'YN00(?:41|33): .*(?:Invalid authentication|No authentication configured)'
      - '^error: GET https?://\S+ - 401$'
  let:
    registry: output | capture('logged in to (https?://\\S+)') or output | capture('(https://npm\\.pkg\\.github\\.com)')
    on_aws: output | capture('https://([\\w-]+\\.d\\.codeartifact\\.[\\w-]+\\.amazonaws\\.com/npm/[\\w.-]+)')
  cause: The registry wants a login, and your token is missing or has expired.
  fixes:
    - run: >-
        aws codeartifact login --tool npm --domain {{ on_aws | capture('^(.+?)-\\d+\\.d\\.') }} --domain-owner {{ on_aws | capture('-(\\d+)\\.d\\.') }}
        --region {{ on_aws | capture('codeartifact\\.([\\w-]+)') }} --repository {{ on_aws | basename }} && {{ command }}
      advice: CodeArtifact's tokens last 12 hours at most. This also makes it npm's default registry.
    - advice: 'Put a GitHub token with read:packages in ~/.npmrc: //npm.pkg.github.com/:_authToken=<token>, or run npm login.'
      if: registry is matching('pkg\\.github')
    - run: yarn npm login && {{ command }}
      if: output is matching('YN00')
    - run: npm login --registry {{ registry }} && {{ command }}
      if: registry is not matching('npmjs')
      otherwise: true
    - run: npm login && {{ command }}
      otherwise: true
  examples:
    - &not-logged-in
      command: npm whoami
      source: captured, npm 11.19
      output: |
        npm error code ENEEDAUTH
        npm error need auth This command requires you to be logged in.
      fix: npm login && npm whoami
    - command: pnpm add private
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_FETCH_401  GET https://example.com/private: Unauthorized - 401'
      fix: npm login && pnpm add private
    - command: yarn add private
      source: captured, Yarn 4.19
      output: '➤ YN0041: Invalid authentication (as an anonymous user)'
      fix: yarn npm login && yarn add private
    - command: bun add private
      source: captured, Bun 1.5
      output: 'error: GET https://example.com/private - 401'
      fix: npm login && bun add private
    - <<: *not-logged-in
      source: documented, as printed by npm 11.19
      command: npm publish
      output: |
        npm error code ENEEDAUTH
        npm error need auth This command requires you to be logged in to https://example.com/
      fix: npm login --registry https://example.com/ && npm publish
    - <<: *not-logged-in
      source: documented, as printed by npm 11.19
      command: npm publish
      output: |
        npm error code ENEEDAUTH
        npm error need auth This command requires you to be logged in to https://npm.pkg.github.com/
      fix: Put a GitHub token with read:packages in ~/.npmrc
    - command: bun add left-pad
      source: documented, as printed in shaheislam/dotfiles
      output: 'error: GET https://acme-111122223333.d.codeartifact.eu-west-1.amazonaws.com/npm/main/left-pad - 401'
      fix: aws codeartifact login --tool npm --domain acme --domain-owner 111122223333 --region eu-west-1 --repository main && bun add left-pad

- id: node/version-already-published
  when:
    output: '(?i)(?:You )?cannot publish over (?:the )?(?:previously published|existing) version'
  beats: node/publish-forbidden
  cause: This version is already published, and cannot be replaced.
  fixes:
    - advice: If there are new changes to release, raise the version (`npm version patch`, minor or major), then publish again.
  examples:
    - command: npm publish
      source: documented, npm 11.21.3 source
      output: 'npm error 403 403 Forbidden - PUT https://example.com/app - You cannot publish over the previously published versions: 1.0.0.'
      fix: npm version patch

- id: node/publish-scoped-private
  when:
    output: 'npm (?:ERR!|error) (?:code E402|402 Payment Required)'
  cause: Scoped packages are private by default, which needs a paid account.
  fixes:
    - advice: If anyone may read this code, add --access public. To keep it private, publish to your own registry or use a paid account.
  examples:
    - command: npm publish
      source: captured, npm 10.9
      output: |
        npm error code E402
        npm error 402 Payment Required - PUT https://example.com/@acme%2flib
      fix: add --access public

- id: node/publish-needs-code
  when:
    output: 'npm (?:ERR!|error) code EOTP'
  beats: node/publish-forbidden
  cause: The registry wants a one-time password.
  fixes:
    - run: "{{ command.append('--otp', '<code>') }}"
  examples:
    - command: npm publish
      source: captured, npm 10.9
      output: npm error code EOTP
      fix: npm publish --otp <code>

- id: node/publish-forbidden
  when:
    output: '403 Forbidden - PUT \S+'
  cause: You may not publish under that name.
  fixes:
    - run: npm whoami
      advice: If the name is someone else's, publish it as @you/name.
  examples:
    - command: npm publish
      source: captured, npm 10.9
      output: 'npm error 403 403 Forbidden - PUT https://example.com/@acme%2flib'
      fix: npm whoami

- id: node/publish-not-found
  when:
    output: '404 Not Found - PUT \S+'
  cause: 'The registry refused the upload: you are not logged in, or the scope is not yours.'
  fixes:
    - run: npm login && {{ command }}
    - advice: Check that the scope's organisation exists and that the token may publish to it.
  examples:
    - command: npm publish
      source: captured, npm 10.9
      output: 'npm error 404 Not Found - PUT https://example.com/@acme%2flib'
      fix: npm login && npm publish
      later_fixes: [Check that the scope's organisation exists and that]

- id: node/publish-private-package
  when:
    output: 'This package has been marked as private'
  cause: package.json marks this package as private.
  fixes:
    - advice: If it is meant to be published, remove the mark with `npm pkg delete private`; in a monorepo, publish from the package's folder.
  examples:
    - command: npm publish
      source: documented, npm 11.21.3 source
      output: npm error This package has been marked as private
      fix: If it is meant to be published

- id: node/publish-prerelease-tag
  when:
    output: 'You must specify a tag using --tag'
  cause: This version needs a dist-tag, so that it does not become latest.
  fixes:
    - run: "{{ command.append('--tag', 'next') }}"
  examples:
    - command: npm publish
      source: documented, npm 11.21.3 source
      output: npm error You must specify a tag using --tag when publishing a prerelease version.
      fix: npm publish --tag next

- id: node/version-needs-clean-tree
  when:
    output:
      - 'npm (?:ERR!|error) Git working directory not clean'
      - 'ERR_PNPM_GIT_UNCLEAN'
  cause: There are uncommitted changes.
  fixes:
    - advice: Commit or stash them first (git status lists them). {{ '--no-git-checks publishes them as they are' if 'PNPM' in output else '--no-git-tag-version changes the version with no commit or tag' }}.
  examples:
    - command: npm version patch
      source: documented, npm 11.21.3 source
      output: npm error Git working directory not clean.
      fix: Commit or stash them first
    - command: pnpm publish
      source: captured, pnpm 10.34
      output: ' ERR_PNPM_GIT_UNCLEAN  Unclean working tree. Commit or stash changes first.'
      fix: Commit or stash them first (git status lists

- id: node/version-argument-invalid
  when:
    output: 'npm (?:ERR!|error) Invalid version: "?(?<word>[^"\s]+)'
  let:
    meant: closest(word, ['patch', 'minor', 'major', 'prerelease']) or (word ~ '.0' if word is matching('^\\d+\\.\\d+$'))
  cause: '{{ word }} is not a version of the form 1.2.3.'
  fixes:
    - run: '{{ command.replace(word, meant) }}'
    - advice: Give a full version such as 1.2.3, in package.json too, or one of patch, minor and major.
      otherwise: true
  examples:
    - &version-argument-invalid
      command: npm version 1.2
      source: captured, npm 11.19
      output: 'npm error Invalid version: 1.2'
      fix: npm version 1.2.0
    - <<: *version-argument-invalid
      source: documented, as printed by npm 11.19
      command: npm version one
      output: 'npm error Invalid version: one'
      fix: Give a full version such as 1.2.3, in

- id: node/download-forbidden
  when:
    output: 'npm (?:ERR!|error) 403 (?:403 )?Forbidden(?: - GET|:) '
  cause: The registry or a proxy refuses to serve that package.
  fixes:
    - advice: Check `npm config get registry` and your token (`npm login`); on a company registry, the version may be blocked by policy.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error 403 403 Forbidden - GET https://example.com/lodash
      fix: Check `npm config get registry` and your

- id: node/registry-certificate
  when:
    output: 'npm (?:ERR!|error) code (?:SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_GET_ISSUER_CERT_LOCALLY|UNABLE_TO_VERIFY_LEAF_SIGNATURE|DEPTH_ZERO_SELF_SIGNED_CERT|CERT_UNTRUSTED)'
  cause: npm does not trust the certificate of the registry, or of a proxy in between.
  fixes:
    - run: npm config set cafile <ca.pem> && {{ command }}
    - run: "{{ command.env('NODE_EXTRA_CA_CERTS', '<ca.pem>') }}"
  examples:
    - command: npm install
      source: documented, npm 6.14.18 source
      output: npm error code SELF_SIGNED_CERT_IN_CHAIN
      fix: npm config set cafile <ca.pem> && npm install
      later_fixes: [NODE_EXTRA_CA_CERTS=<ca.pem> npm install]

- id: node/registry-retired
  when:
    output: 'request to https?://registry\.npm\.taobao\.org\S* failed'
  beats: node/registry-unreachable
  cause: The Taobao mirror has moved to npmmirror.com.
  fixes:
    - advice: Replace registry.npm.taobao.org in .npmrc and the lockfile with a registry that you trust; its successor is registry.npmmirror.com.
  examples:
    - command: npm install
      source: documented, asxez/DDCS#5
      output: 'npm ERR! request to https://registry.npm.taobao.org/vue failed, reason: certificate has expired'
      fix: Replace registry.npm.taobao.org in .npmrc

- id: node/registry-certificate-expired
  when:
    output: 'npm (?:ERR!|error) code CERT_(?:HAS_EXPIRED|NOT_YET_VALID)'
    unless: 'taobao'
  cause: The registry's certificate is out of date, or this machine's clock is wrong.
  fixes:
    - advice: Check `date`. If the clock is right, tell the owner of the registry or proxy (`npm config get registry`) that its certificate needs renewing.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error code CERT_HAS_EXPIRED
      fix: If the clock is right
  near_misses:
    - command: npm install
      output: |
        npm ERR! code CERT_HAS_EXPIRED
        npm ERR! request to https://registry.npm.taobao.org/vue failed, reason: certificate has expired

- id: node/registry-unreachable
  when:
    output: '(?:npm (?:ERR!|error)|ERR_PNPM_META_FETCH_FAIL).*request to (?<url>https?://[^/\s]+)\S* failed, reason: (?:getaddrinfo|connect) E[A-Z_]+ (?<peer>\S+)'
  let:
    host: url | capture('//([^:]+)')
    public: host is matching('^registry\\.(?:npmjs|yarnpkg)\\.')
    proxied: public and peer is matching('^127\\.|^::1|^[a-z]') and host not in peer
  cause: "{{ 'The proxy that npm is set to use' if proxied else 'The registry at ' ~ host }} cannot be reached."
  fixes:
    - advice: Start the proxy or connect to its network. `npm config get https-proxy` and HTTPS_PROXY show which one is set.
      if: proxied
    - advice: Connect to its network or VPN, or correct its address in .npmrc. Do not switch to the public registry, where strangers may own your private names.
      if: not public and not proxied
    - advice: Check your network and DNS. Behind a proxy, run `npm config set https-proxy <url>`.
      otherwise: true
  examples:
    - &registry-unreachable
      command: npm i lodash
      source: captured, npm 11.19
      output: 'npm error request to https://npm.example.com/lodash failed, reason: getaddrinfo EAI_AGAIN npm.example.com'
      fix: Connect to its network or VPN, or
    - <<: *registry-unreachable
      source: documented, as printed by npm 11.19
      output: 'npm error request to https://registry.yarnpkg.com/lodash failed, reason: connect ECONNREFUSED 127.0.0.1:8080'
      fix: Start the proxy or connect to its network
    - <<: *registry-unreachable
      source: documented, as printed by npm 11.19
      output: 'npm error request to https://registry.yarnpkg.com/lodash failed, reason: getaddrinfo EAI_AGAIN registry.yarnpkg.com'
      fix: Check your network and DNS. Behind a proxy

- id: node/registry-slow
  when:
    output:
      - 'npm (?:ERR!|error) code (?:ETIMEDOUT|ECONNRESET|ERR_SOCKET_TIMEOUT|EIDLETIMEOUT|ESOCKETTIMEDOUT)'
      - '^(?:error .*ESOCKETTIMEDOUT|info There appears to be trouble with your network connection)'
  rank: general
  cause: The connection to the registry timed out or was cut.
  fixes:
    - run: "{{ command.append('--network-timeout', '600000') }}"
      if: command.name == 'yarn'
    - run: "{{ command.append('--fetch-retries=5', '--fetch-timeout=600000') }}"
      if: command.name == 'npm'
    - advice: 'Retry, and check the proxy settings: `npm config get proxy` and `npm config get https-proxy`.'
      otherwise: true
  examples:
    - &registry-slow
      command: npm install
      source: captured, npm 11.19
      output: npm error code ECONNRESET
      fix: npm install --fetch-retries=5 --fetch-timeout=600000
    - command: yarn install
      source: documented, Yarn 1.22.22 source
      output: info There appears to be trouble with your network connection. Retrying...
      fix: yarn install --network-timeout 600000
    - { <<: *registry-slow, command: make setup, fix: 'Retry, and check the proxy settings: `npm config' }

- id: node/registry-address-invalid
  when:
    output: 'npm (?:ERR!|error) (?:code ERR_INVALID_URL|Invalid URL$|Only absolute URLs are supported)'
  cause: The registry or proxy setting is not a valid URL.
  fixes:
    - run: npm config get registry proxy https-proxy
      advice: Each, and HTTP_PROXY, needs its http:// or https://.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error code ERR_INVALID_URL
      fix: npm config get registry proxy https-proxy

- id: node/registry-needs-tls
  when:
    output: 'npm (?:ERR!|error) (?:code E426|426 Upgrade Required)'
  cause: The registry no longer accepts plain HTTP.
  fixes:
    - advice: Change http:// to https:// in the registry setting (npm config get registry) and in package-lock.json.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error code E426
      fix: Change http:// to https://

- id: node/registry-proxy-login
  when:
    output: 'npm (?:ERR!|error) (?:code E407|407 Proxy Authentication Required)'
  cause: The proxy wants a user name and password.
  fixes:
    - run: npm config set https-proxy <proxy-url-with-login> && {{ command }}
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error code E407
      fix: npm config set https-proxy <proxy-url-with-login> && npm install

- id: node/registry-failing
  when:
    output: 'npm (?:ERR!|error) code E(?:429|50[0234])$'
  cause: The registry is overloaded or failing.
  fixes:
    - advice: Wait a little and retry; check status.npmjs.org, or your mirror with `npm config get registry`.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: npm error code E503
      fix: Wait a little and retry; check status.npmjs.org
