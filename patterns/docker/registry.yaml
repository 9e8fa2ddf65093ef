- id: docker/credential-helper-missing
  when:
    output: 'docker-credential-(?<helper>[\w.-]+?)(?:"?: executable file not found| not installed or not available in PATH)'
  rank: root
  cause: ~/.docker/config.json names the credential helper {{ helper }}, which cannot be run.
  fixes:
    - run: gcloud auth configure-docker && {{ command }}
      if: helper is matching('^gc') and which('gcloud') and not failed_in_container
    - advice: Install docker-credential-{{ helper }} and put it on PATH, or take it out of credHelpers in ~/.docker/config.json.
      if: helper is matching('^(gc|ecr|acr)')
    - run: perl -0pi{{ backup('~/.docker/config.json') }} -e 's/,\s*"credsStore":\s*"[^"]*"|"credsStore":\s*"[^"]*",?//' ~/.docker/config.json && {{ command }}
      advice: Removes credsStore, so later logins are saved unencrypted.
      if: not failed_in_container and helper is not matching('^(gc|ecr|acr)') and not command.has('login', 'sudo', '--config') and not env('DOCKER_CONFIG') and read('~/.docker/config.json') is matching('"credsStore":\\s*"' ~ helper | escape_regex)
    - advice: Put docker-credential-{{ helper }} on PATH, or remove credsStore from the ~/.docker/config.json of that docker; logins are then saved unencrypted.
      otherwise: true
  examples:
    - &credential-helper-missing
      command: docker pull alpine
      source: captured, Docker Engine 26.1 with CLI 29.5
      files: {/home/dev/.docker/config.json: '{"credsStore": "desktop"}'}
      output: 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``'
      fix: perl -0pi.bak -e 's/,\s*"credsStore":\s*"[^"]*"|"credsStore":\s*"[^"]*",?//' ~/.docker/config.json && docker pull alpine
    - command: docker exec dev docker pull alpine
      source: captured, Docker Engine 26.1 with CLI 29.5
      files: {/home/dev/.docker/config.json: '{"credsStore": "desktop"}'}
      output: 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``'
      fix: remove credsStore from
    - { <<: *credential-helper-missing, output: 'error getting credentials - err: exec: "docker-credential-gcloud": executable file not found in $PATH, out: ``', programs: [gcloud], source: 'documented, in the wording of Docker Engine 26.1 with CLI 29.5', fix: gcloud auth configure-docker && docker pull alpine, later_fixes: ['Install docker-credential-gcloud and put it on PATH, or'] }

- id: docker/credential-store-locked
  when:
    output: '(?i)error (?:getting|storing|saving|listing) credentials.*(?:err: exit status|not implemented|stub received bad data)'
  cause: Docker's credential store (credsStore) is locked or broken.
  fixes:
    - run: security unlock-keychain ~/Library/Keychains/login.keychain-db && {{ command }}
      if: output is matching('(?i)keychain|User interaction is not allowed')
    - advice: Make a key with gpg --generate-key and run pass init with its id, or remove credsStore from ~/.docker/config.json.
      if: output is matching('pass not initialized|store is empty')
    - advice: Remove the credsStore line from ~/.docker/config.json, then run docker login again.
  examples:
    - &credential-store-locked
      command: docker login
      source: documented, Docker CLI 29.5.2 source
      output: 'Error saving credentials: error storing credentials - err: exit status 1, out: `Cannot autolaunch D-Bus without X11 $DISPLAY`'
      fix: Remove the credsStore line from ~/.docker/config.json, then
    - { <<: *credential-store-locked, command: docker pull alpine, output: 'error getting credentials - err: exit status 1, out: `keychain cannot be accessed because the current session does not allow user interaction`', source: 'documented, docker-credential-helpers 0.6.4 source', machine: [macos], fix: security unlock-keychain ~/Library/Keychains/login.keychain-db && docker pull alpine }
    - { <<: *credential-store-locked, output: 'error getting credentials - err: exit status 1, out: `pass not initialized: exit status 1`', source: 'documented, docker-credential-helpers 0.6.4 source', fix: Make a key with gpg --generate-key and run }

- id: docker/rate-limit
  when:
    output:
      - '(?i)You have reached your (?:unauthenticated )?pull rate limit'
      - 'registry-1\.docker\.io.*429 Too Many Requests'
  rank: root
  cause: Docker Hub's pull rate limit is used up; logged-in users get a higher one.
  fixes:
    - run: '{{ docker }} login && {{ command }}'
    - advice: Pull through a mirror such as mirror.gcr.io, or wait for the limit to reset.
  examples:
    - command: docker pull node
      source: documented, docker/hub-feedback#2464
      output: 'Error response from daemon: toomanyrequests: You have reached your unauthenticated pull rate limit.'
      fix: docker login && docker pull node
      later_fixes: ['Pull through a mirror such as mirror.gcr.io, or']
    - command: docker build .
      source: documented, ScribeMD/docker-cache#829
      output: 'ERROR: failed to copy: httpReadSeeker: failed open: unexpected status code https://registry-1.docker.io/v2/library/node/manifests/sha256:1a2b: 429 Too Many Requests'
      fix: docker login && docker build .

- id: docker/ecr-login
  when:
    output: no basic auth credentials|Your authorization token has expired|401 Unauthorized|403 Forbidden|authorization failed
    if: registry
  beats: [docker/registry-login, docker/pull-denied, docker/push-denied]
  let:
    registry: '(command.text ~ '' '' ~ output) | capture(''(\\d+\\.dkr\\.ecr\\.[\\w-]+\\.amazonaws\\.com)'')'
    region: 'registry | capture(''ecr\\.([\\w-]+)'')'
  cause: Docker is not logged in to Amazon ECR, or the 12-hour token has expired.
  fixes:
    - run: aws ecr get-login-password --region {{ region }} | {{ docker }} login --username AWS --password-stdin {{ registry }} && {{ command }}
  examples:
    - command: docker push 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app
      source: documented, Docker CLI 29.5.2 source
      output: no basic auth credentials
      fix: aws ecr get-login-password --region eu-west-1 | docker login --username AWS --password-stdin 123456789012.dkr.ecr.eu-west-1.amazonaws.com && docker push 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app

- id: docker/ecr-public-token
  when:
    output: 'public\.ecr\.aws.*(?:authorization token has expired|403 Forbidden)'
  beats: [docker/pull-denied, docker/registry-login]
  cause: An expired login to public.ecr.aws is being sent; pulls need none.
  fixes:
    - run: '{{ docker }} logout public.ecr.aws && {{ command }}'
  examples:
    - command: docker pull public.ecr.aws/lambda/python:3.12
      source: documented, aws/aws-sam-cli#2904
      output: 'Error response from daemon: pull access denied for public.ecr.aws/lambda/python, repository does not exist or may require ''docker login'': denied: Your authorization token has expired. Reauthenticate and try again.'
      fix: docker logout public.ecr.aws && docker pull public.ecr.aws/lambda/python:3.12

- id: docker/ecr-repository-missing
  when:
    output: The repository with name '(?<name>[^']+)' does not exist in the registry
  let:
    registry: command.text | capture('(\\d+\\.dkr\\.ecr\\.[\\w-]+)\\.amazonaws\\.com')
  cause: ECR has no repository {{ name }} in this region, and a push does not create one.
  fixes:
    - run: aws ecr create-repository --repository-name {{ name }} --registry-id {{ registry | split('.') | first }} --region {{ registry | split('.') | last }} && {{ command }}
      if: registry and command.has('push', '--push')
    - advice: Check the name, or create it in that account and region with aws ecr create-repository --repository-name {{ name }}.
      otherwise: true
  examples:
    - &ecr-repository-missing
      command: docker push 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app
      source: documented, aws-actions/amazon-ecr-login#166
      output: 'name unknown: The repository with name ''app'' does not exist in the registry with id ''123456789012'''
      fix: aws ecr create-repository --repository-name app --registry-id 123456789012 --region eu-west-1 && docker push 123456789012.dkr.ecr.eu-west-1.amazonaws.com/app
    - { <<: *ecr-repository-missing, command: ./release.sh, fix: 'Check the name, or create it in that' }

- id: docker/google-login
  when:
    output:
      - 'denied: (?:Unauthenticated request|Permission "?''?artifactregistry\.)'
      - 'unauthorized: You don''t have the needed permissions to perform this operation'
  beats: [docker/registry-login, docker/pull-denied]
  let:
    registry: '(command.text ~ '' '' ~ output) | capture(''([\\w-]+-docker\\.pkg\\.dev|(?:\\w+\\.)?gcr\\.io)'')'
  cause: Docker has no Google credentials for this registry, or they lack the role.
  fixes:
    - run: gcloud auth configure-docker {{ registry or '<registry>' }} && {{ command }}
  examples:
    - command: docker push us-docker.pkg.dev/shop/images/app
      source: documented, RafikFarhad/push-to-gcr-github-action#48
      output: 'denied: Unauthenticated request. Unauthenticated requests do not have permission "artifactregistry.repositories.uploadArtifacts" on resource'
      fix: gcloud auth configure-docker us-docker.pkg.dev && docker push us-docker.pkg.dev/shop/images/app
    - command: docker push gcr.io/shop/app
      source: documented, GoogleCloudPlatform/cloud-run-button#247
      output: 'unauthorized: You don''t have the needed permissions to perform this operation, and you may have invalid credentials.'
      fix: gcloud auth configure-docker gcr.io && docker push gcr.io/shop/app

- id: docker/token-scope
  when:
    output: 'denied: (?:permission_denied: (?:write_package|create_package|The token provided)|installation not allowed to)'
  beats: [docker/registry-login]
  cause: The registry token may not push here.
  fixes:
    - advice: 'Run docker login with a token that can write (write:packages on ghcr.io). In Actions, set permissions: packages: write.'
  examples:
    - command: docker push ghcr.io/acme/app
      source: documented, danger/danger-js#1414
      output: 'denied: permission_denied: write_package'
      fix: Run docker login with a token that can

- id: docker/registry-login
  when:
    output:
      - '(?:^|daemon: |": |solve: )(?:unauthorized: (?:authentication required|unauthenticated|access to the requested resource is not authorized|HTTP Basic: Access denied)|no basic auth credentials|denied: (?:denied|access forbidden)$)'
      - '(?:Head|Get) "?https://[^/\s]+/v2/\S+ (?:unauthorized|denied|no basic auth)'
      - 'failed to authorize: failed to fetch (?:anonymous|oauth) token.*(?:401|403)'
      - 'error from registry: (?:unauthorized|denied|authentication required)'
      - 'unexpected status from (?:HEAD|GET) request to https://\S+/v2/\S+ 40[13] '
  let:
    registry: >-
      (output | capture('https://([^/\\s]+)/(?:v2/|token|jwt|oauth2)'))
      or ((command.text ~ (output | captures('(?m)^Step \\d+/\\d+ : FROM( \\S+)') | last or '')) | capture(' ([\\w-]+(?:\\.[\\w-]+)+(?::\\d+)?)/'))
  cause: The registry wants a login, or rejects the saved one.
  fixes:
    - run: az acr login --name {{ registry | split('.') | first }} && {{ command }}
      if: 'registry is matching(''azurecr\\.io$'')'
    - run: gcloud auth configure-docker {{ registry }} && {{ command }}
      if: 'registry is matching(''(pkg\\.dev|gcr\\.io)$'')'
    - run: '{{ docker }} login {{ registry }} && {{ command }}'
      if: 'registry is not matching(''docker\\.io$'')'
    - run: '{{ docker }} login && {{ command }}'
      otherwise: true
    - advice: "For a public image, it is a stale login that gets refused: docker logout {{ registry or 'docker.io' }} forgets it."
      if: not command.has('push', '--push', 'login')
  examples:
    - command: docker pull example.com/app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: Head "http://example.com/v2/app/manifests/latest": no basic auth credentials'
      fix: docker login example.com && docker pull example.com/app
      later_fixes: ['For a public image, it is a stale']
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 1/2 : FROM acme.azurecr.io/base
        Get https://acme.azurecr.io/v2/base/manifests/latest: unauthorized: authentication required
      fix: az acr login --name acme && docker build .
      later_fixes: [docker login acme.azurecr.io && docker build ., 'For a public image, it is a stale']
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://us-docker.pkg.dev/v2/token?scope=pull: 403 Forbidden'
      fix: gcloud auth configure-docker us-docker.pkg.dev && docker build .
      later_fixes: [docker login us-docker.pkg.dev && docker build ., 'For a public image, it is a stale']
    - command: docker compose pull
      source: documented, wolffcatskyy/crowdsec-blocklist-import#60
      output: 'Error response from daemon: error from registry: denied'
      fix: docker login && docker compose pull
    - command: docker pull example.com/app
      source: documented, jbenshetler/mcp-ragex#2
      output: 'Error response from daemon: failed to resolve reference "example.com/app:latest": unexpected status from HEAD request to https://example.com/v2/app/manifests/latest: 403 Forbidden'
      fix: docker login example.com && docker pull example.com/app

- id: docker/wrong-password
  when:
    output: 'unauthorized: (?:incorrect username or password|please use personal access token)'
  beats: [docker/registry-login]
  cause: The registry rejects this user name or password.
  fixes:
    - run: "{{ command.option('--username' if command.has('--username') else '-u', '<username>') }}"
      if: command.has('login') and not command.has('--password-stdin', '-p', '--password')
      advice: Give the user name, not the email, and an access token.
    - run: '{{ docker }} login && {{ command }}'
      advice: The saved login is stale. Give the user name, not the email, and an access token.
      if: "'docker.io' in output and not command.has('login')"
    - advice: Run docker login for that registry with the user name, not the email, and a personal access token as the password.
      otherwise: true
  examples:
    - &wrong-password
      command: docker login
      source: documented, docker/hub-feedback#2120
      output: 'Error response from daemon: Get "https://registry-1.docker.io/v2/": unauthorized: incorrect username or password'
      fix: docker login -u <username>
    - { <<: *wrong-password, command: docker pull node, fix: docker login && docker pull node }
    - { <<: *wrong-password, command: docker login -u dev --password-stdin, fix: Run docker login for that registry with the }

- id: docker/login-needs-terminal
  when:
    output: '(?i)cannot perform an interactive login from a non.TTY device'
  cause: docker login got no password, and has no terminal to ask on.
  fixes:
    - advice: Pipe the token into docker login -u USER --password-stdin, and check that the variable or command that supplies it is not empty.
  examples:
    - command: docker login -u a
      source: captured, Docker 29.5
      output: 'error: cannot perform an interactive login from a non-TTY device'
      fix: Pipe the token into docker login -u

- id: docker/push-denied
  when:
    output:
      - 'denied: requested access to the resource is denied'
      - push access denied, repository does not exist or may require authorization
    unless:
      - pull access denied|(?:initializing source|reading manifest)
  beats: [docker/pull-denied]
  let:
    image: command.operands | last if command.subcommand == 'push' else none
  cause: You are not logged in, or the image name lacks a namespace that you may push to.
  fixes:
    - advice: Tag it with your registry or user name (docker tag {{ image }} USER/{{ image }}) and push that. A new Docker Hub repository may be public.
      if: image and '/' not in image
    - run: '{{ docker }} login {{ image | capture(''^([^/]+[.:][^/]+)/'') }} && {{ command }}'
    - run: '{{ docker }} login && {{ command }}'
      otherwise: true
      advice: The tag must start with your user name.
  examples:
    - &push-denied
      command: docker push acme/app
      source: documented, Docker CLI 29.5.2 source
      output: 'denied: requested access to the resource is denied'
      fix: docker login && docker push acme/app
    - command: docker push app
      source: documented, Docker CLI 29.5.2 source
      output: 'denied: requested access to the resource is denied'
      fix: Tag it with your registry or user name
    - { <<: *push-denied, command: docker push example.com/acme/app, fix: docker login example.com && docker push example.com/acme/app }
    - command: docker push acme/app
      source: documented, Docker 26.1.5 source
      output: 'push access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed'
      fix: docker login && docker push acme/app
  near_misses:
    - command: docker pull acme/app
      output: 'Error response from daemon: pull access denied for acme/app, repository does not exist or may require ''docker login'': denied: requested access to the resource is denied'

- id: docker/pull-denied
  when:
    output: 'pull access denied for (?<image>[^\s,]+), repository does not exist'
  let:
    registry: 'image | capture(''^([^/]+\\.[^/]+)/'')'
    meant: closest(image, ['nginx', 'postgres', 'ubuntu', 'alpine', 'python', 'node', 'redis', 'mysql', 'mongo', 'debian', 'busybox', 'hello-world', 'golang', 'mariadb', 'rabbitmq', 'httpd'])
  cause: The image {{ image or 'asked for' }} is misspelt, private, or not built yet.
  fixes:
    - run: '{{ command.replace(image, meant) }}'
      if: meant != image
    - run: '{{ docker }} build -t {{ image }} . && {{ command }}'
      if: command.subcommand == 'run' and '/' not in image and exists('Dockerfile')
    - run: '{{ docker }} login {{ registry }} && {{ command }}'
      if: registry != 'docker.io'
  examples:
    - &pull-denied
      command: docker run ngnix
      source: documented, Docker Buildx 0.34.1 source
      output: 'docker: Error response from daemon: pull access denied for ngnix, repository does not exist or may require ''docker login'': denied: requested access to the resource is denied.'
      fix: docker run nginx
    - { <<: *pull-denied, command: docker run app, output: 'docker: Error response from daemon: pull access denied for app, repository does not exist or may require ''docker login''.', files: { Dockerfile: '' }, fix: docker build -t app . && docker run app }
    - { <<: *pull-denied, command: docker pull example.com/app, output: 'docker: Error response from daemon: pull access denied for example.com/app, repository does not exist or may require ''docker login''.', fix: docker login example.com && docker pull example.com/app }
  near_misses:
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: acme/base:1: pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed'

- id: docker/image-moved
  when:
    output:
      - 'manifest for (?<image>\S+) not found'
      - 'pull access denied for (?<image>[^\s,]+), repository does not exist'
      - 'failed to resolve (?:source metadata for|reference) "?(?<image>[^\s"]+?)"?: (?:\S+: not found|pull access denied)'
    if: successor
  beats: docker/pull-denied
  let:
    short: image | sub('^docker\\.io/(?:library/)?', '')
    name: short | split(':') | first
    tag: short | capture(':(.+)$') or 'latest'
    listed: dictionary('pkg/moved-images')[name]
    java: tag | capture('^(?:openjdk-)?(8|11|17|21|25)(?:\\D|$)') or '21'
    successor: >-
      'eclipse-temurin:' ~ java ~ ('-jre' if 'jre' in tag else '-jdk') ~ ('-alpine' if 'alpine' in tag else '') if name in ['java', 'openjdk']
      else short | replace('bitnami/', 'bitnamilegacy/') if name is matching('^bitnami/')
      else 'opensuse/tumbleweed' if short == 'opensuse:tumbleweed'
      else none if name == 'centos' and tag != 'latest'
      else listed if not listed or ':' in listed else listed ~ ':' ~ tag
    typed: command.args | select('in', [image, short, name]) | first
    written: read(dockerfile) | captures('(?im)^FROM +(\\S+)') | select('in', [image, short, name]) | first
  cause: '{{ short }} is no longer published; {{ successor }} took its place.'
  fixes:
    - run: '{{ command.replace(typed, successor) }}'
      if: command.has('pull', 'run')
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's#^FROM +\\K' ~ written ~ '(?!\\S)#' ~ successor ~ '#i' }} {{ dockerfile }} && {{ command }}
      if: written and not typed
    - advice: Write {{ successor }} where the Dockerfile or the Compose file names {{ name }}.
      otherwise: true
  examples:
    - &image-moved
      command: docker pull jenkins
      source: documented, as printed in STAR-RG/shipwright
      output: 'Error response from daemon: manifest for jenkins:latest not found'
      fix: docker pull jenkins/jenkins:lts
    - { <<: *image-moved, command: docker compose up, output: 'Error response from daemon: manifest for bitnami/redis:7.2 not found', fix: Write bitnamilegacy/redis:7.2 where the Dockerfile or the Compose }
    - { <<: *image-moved, command: docker pull microsoft/azure-cli, output: 'docker: Error response from daemon: pull access denied for microsoft/azure-cli, repository does not exist or may require ''docker login''.', fix: docker pull mcr.microsoft.com/azure-cli:latest }
    - command: docker build .
      source: documented, Docker 26.1.5 source
      output: 'ERROR: failed to solve: openjdk:17-jdk-slim: failed to resolve source metadata for docker.io/library/openjdk:17-jdk-slim: docker.io/library/openjdk:17-jdk-slim: not found'
      files: { Dockerfile: "FROM openjdk:17-jdk-slim\n" }
      fix: perl -pi.bak -e 's#^FROM +\Kopenjdk:17-jdk-slim(?!\S)#eclipse-temurin:17-jdk#i' Dockerfile && docker build .

- id: docker/platform-missing
  when:
    output:
      - 'no matching manifest for (?<platform>[\w/]+)(?:.* )in the manifest list'
      - no match for platform in manifest
      - no image found in (?:manifest list|image index) for architecture
      - image operating system "(?<system>windows)" cannot be used on this platform
  cause: The image is not published for this platform.
  fixes:
    - advice: It is a Windows image. Build on Windows with Docker set to Windows containers, or name a Linux image.
      if: system
    - advice: Switch Docker Desktop to Linux containers.
      if: platform is matching('^windows')
    - advice: The image is for another CPU, or for Windows. Use a tag that is built for linux/amd64, or name its --platform.
      if: platform is matching('^linux/amd64')
    - run: '{{ command.after(command.subcommand, ''--platform'', ''linux/amd64'') }}'
      if: command.name in ['docker', 'podman'] and command.subcommand in ['run', 'pull', 'build', 'create'] and not command.has('--platform') and platform is not matching('amd64') and not system
    - run: "{{ command.env('DOCKER_DEFAULT_PLATFORM', 'linux/amd64') }}"
      otherwise: true
  examples:
    - &platform-missing
      command: docker pull mysql:5.7
      source: documented, Docker 20.10.24 source
      output: no matching manifest for linux/arm64/v8 in the manifest list entries
      fix: docker pull --platform linux/amd64 mysql:5.7
    - { <<: *platform-missing, output: no matching manifest for windows/amd64 10.0.19045 in the manifest list entries, fix: Switch Docker Desktop to Linux containers }
    - { <<: *platform-missing, output: no matching manifest for linux/amd64 in the manifest list entries, fix: 'The image is for another CPU, or for' }
    - command: docker compose build
      source: documented, Docker 26.1.5 source
      output: 'failed to solve: no match for platform in manifest: not found'
      fix: DOCKER_DEFAULT_PLATFORM=linux/amd64 docker compose build
    - command: podman pull mysql:5.7
      source: documented, Podman 5.4.2 source
      output: 'Error: no image found in image index for architecture "arm64", variant "v8", OS "linux"'
      fix: podman pull --platform linux/amd64 mysql:5.7
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: image operating system "windows" cannot be used on this platform
      fix: It is a Windows image

- id: docker/cached-platform
  when:
    output: 'image with reference (?<image>\S+) was found but (?:does not match|its platform \S+ does not match|does not provide) the specified platform'
  cause: The local copy of {{ image }} is for another platform.
  fixes:
    - advice: Pull or build {{ image }} again with the --platform that you need; that takes the tag from the local copy.
  examples:
    - command: docker compose up
      source: documented, Docker 20.10.24 source
      output: 'Error response from daemon: image with reference redis:7 was found but does not match the specified platform: wanted linux/amd64, actual: linux/arm64'
      fix: again with the --platform

- id: docker/plain-http-registry
  when:
    output: 'https://(?<registry>[^/\s"]+)/v2/.*server gave HTTP response to HTTPS client'
  rank: root
  cause: The registry {{ registry }} speaks plain HTTP, and Docker expects HTTPS.
  fixes:
    - advice: Add {{ registry }} to "insecure-registries" in /etc/docker/daemon.json and restart Docker, or give the registry TLS.
      if: command.name != 'podman'
    - advice: Add a [[registry]] entry with insecure = true to /etc/containers/registries.conf, or give the registry TLS.
      otherwise: true
  examples:
    - &plain-http-registry
      command: docker push example.com:5000/app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Get "https://example.com:5000/v2/": http: server gave HTTP response to HTTPS client'
      fix: insecure-registries
    - { <<: *plain-http-registry, command: podman push example.com:5000/app, fix: 'Add a [[registry]] entry with insecure = true' }

- id: docker/registry-certificate
  when:
    output: 'https://(?<registry>[^/\s"]+)/v2/.*x509: certificate signed by unknown authority'
  cause: Docker does not trust the authority that signed {{ registry }}'s certificate.
  fixes:
    - advice: Save the CA certificate (yours or your proxy's) as /etc/docker/certs.d/{{ registry }}/ca.crt, and restart Docker.
  examples:
    - command: docker pull example.com/app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: Get "https://example.com/v2/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      fix: Save the CA certificate (yours or your

- id: docker/registry-unreachable
  when:
    output: '(?:daemon: |failed to do request: |^)(?:Get|Head) "?https://(?<registry>[^/\s]+)/v2/.*(?:Client\.Timeout exceeded|TLS handshake timeout|i/o timeout|context deadline exceeded|no such host|server misbehaving|proxyconnect|(?i:temporary failure in name resolution)|network is unreachable)'
  cause: The Docker daemon cannot reach the registry; it does not use your shell's proxy.
  fixes:
    - advice: '{{ registry }} does not answer. If it is private, join its network or VPN; if it has shut down, take the image from another registry.'
      if: registry is not matching('docker\\.io$|ghcr\\.io$|gcr\\.io$|quay\\.io$') and output is not matching('network is unreachable|(?i:temporary failure)')
    - advice: Check the host name and the DNS servers in /etc/resolv.conf, then restart Docker. Behind a proxy, set "proxies" in daemon.json.
      if: '''lookup '' in output'
    - advice: Set the daemon's proxy (HTTPS_PROXY, or "proxies" in /etc/docker/daemon.json) or a registry-mirrors entry, check DNS, and restart Docker.
  examples:
    - command: docker pull example.com/app
      source: captured, Docker Engine 26.1 with CLI 29.5
      output: 'Error response from daemon: Get "https://example.com/v2/": dial tcp: lookup example.com on 10.0.0.53:53: dial udp 10.0.0.53:53: connect: network is unreachable'
      fix: Check the host name and the DNS servers
      later_fixes: [Set the daemon's proxy]
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: 'Get https://example.com/v2/: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
      fix: example.com does not answer. If it is private

- id: docker/push-untagged
  when:
    output:
      - 'An image does not exist locally with the tag: (?<image>\S+)'
      - '^tag does not exist: (?<image>\S+)'
  cause: No local image is tagged {{ image }}.
  fixes:
    - run: '{{ docker }} tag <local-image> {{ command.operands | last }} && {{ command }}'
  examples:
    - command: docker push acme/app:1.0
      source: documented, Docker 20.10.24 source
      output: 'An image does not exist locally with the tag: acme/app'
      fix: docker tag <local-image> acme/app:1.0 && docker push acme/app:1.0
    - command: docker push acme/app:1.0
      source: documented, Docker 26.1.5 source
      output: 'tag does not exist: acme/app:1.0'
      fix: docker tag <local-image> acme/app:1.0 && docker push acme/app:1.0

- id: docker/old-image-format
  when:
    output:
      - Docker Image Format v1,? and Docker Image manifest version 2, schema 1 support (?:is disabled|has been removed)
      - 'media type "application/vnd\.docker\.distribution\.manifest\.v1\+prettyjws" is no longer supported'
  cause: The image uses the schema 1 format, which Docker no longer pulls.
  fixes:
    - advice: Use a newer tag of the image, or convert it with skopeo copy --format v2s2.
  examples:
    - command: docker pull ubuntu:10.04
      source: documented, Docker 26.1.5 source
      output: '[DEPRECATION NOTICE] Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default and will be removed in an upcoming release.'
      fix: Use a newer tag of the image
    - command: docker pull ubuntu:10.04
      source: documented, Docker Compose 5.5.1 source
      output: 'Error response from daemon: not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.0'
      fix: Use a newer tag of the image, or

- id: docker/download-corrupt
  when:
    output: filesystem layer verification failed for digest|failed commit on ref "[^"]+".*unexpected commit digest
  cause: A layer was damaged as it downloaded.
  fixes:
    - run: '{{ command }}'
      advice: If it repeats, check the proxy or registry mirror.
  examples:
    - command: docker pull node
      source: documented, Docker 20.10.24 source
      output: filesystem layer verification failed for digest sha256:1a2b3c
      fix: docker pull node
