- id: go/image-too-old
  when:
    output:
      - 'requires go >= (?<version>1\.\d+)\S* \(running go'
      - '(?:invalid go version ''|note: module requires Go )(?<version>1\.\d+)'
    program: [docker, podman]
  let:
    tag: read(dockerfile) | captures('(?im)^FROM +golang:(1\\.\\d+(?:\\.\\d+)?)') | unique | only
  rank: root
  beats: [go/go-too-old, go/go-predates-module]
  cause: The code needs Go {{ version }}, and the base image has {{ tag }}.
  fixes:
    # Of the tag's variant only alpine is kept, since the names of releases come and go.
    - if: tag and tag is not startingwith(version)
      run: perl -pi{{ backup(dockerfile) }} -e {{ 's/^FROM +golang:\\K1[.\\d]+(-alpine)?\\S*/' ~ version ~ '$1/i' }} {{ dockerfile }} && {{ command }}
  examples:
    - &image-too-old
      command: docker build .
      source: documented, go 1.26.3 source
      output: |
        Step 2/2 : RUN go build
         ---> Running in 0123456789ab
        go: go.mod requires go >= 1.23.0 (running go 1.21.13; GOTOOLCHAIN=local)
        The command '/bin/sh -c go build' returned a non-zero code: 1
      files: { Dockerfile: "FROM golang:1.21-alpine\nRUN go build\n" }
      fix: perl -pi.bak -e 's/^FROM +golang:\K1[.\d]+(-alpine)?\S*/1.23$1/i' Dockerfile && docker build .
    - <<: *image-too-old
      source: documented, go 1.19.8 source
      output: |
        Step 2/2 : RUN go build
         ---> Running in 0123456789ab
        go.mod:3: invalid go version '1.23.0': must match format 1.23
        The command '/bin/sh -c go build' returned a non-zero code: 1
      files: { Dockerfile: "FROM golang:1.19\nRUN go build\n" }
      fix: perl -pi.bak -e 's/^FROM +golang:\K1[.\d]+(-alpine)?\S*/1.23$1/i' Dockerfile && docker build .
