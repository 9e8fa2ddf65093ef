- id: ruby/image-has-other-ruby
  when:
    output: Your Ruby version is (?<have>\S+), but your Gemfile specified (?:[~>=]+ )?(?<version>\d+\.\d+(?:\.\d+)?)
    program: [docker, podman]
  let:
    tag: read(dockerfile) | captures('(?im)^FROM +ruby(:\\S+|\\s)') | unique | only
  rank: root
  beats: ruby/wrong-version
  cause: The Gemfile asks for Ruby {{ version }}, and the base image has {{ have }}.
  fixes:
    # Of the tag's variant only slim or alpine is kept, since the names of releases come and go.
    - if: tag and tag is not matching('\\$|onbuild')
      run: perl -pi{{ backup(dockerfile) }} -e {{ 's/^FROM +ruby\\K(?::\\S+)?(?=\\s)/:' ~ version ~ ('-alpine' if 'alpine' in tag else '-slim' if 'slim' in tag else '') ~ '/i' }} {{ dockerfile }} && {{ command }}
  examples:
    - &image-has-other-ruby
      command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : RUN bundle install
         ---> Running in 0123456789ab
        Your Ruby version is 2.7.8, but your Gemfile specified 2.6.6
        The command '/bin/sh -c bundle install' returned a non-zero code: 18
      files: { Dockerfile: "FROM ruby:2.7-slim-buster\nRUN bundle install\n" }
      fix: perl -pi.bak -e 's/^FROM +ruby\K(?::\S+)?(?=\s)/:2.6.6-slim/i' Dockerfile && docker build .
    - <<: *image-has-other-ruby
      files: { Dockerfile: "FROM ruby:2.7\nRUN bundle install\n" }
      fix: perl -pi.bak -e 's/^FROM +ruby\K(?::\S+)?(?=\s)/:2.6.6/i' Dockerfile && docker build .

- id: ruby/image-needs-older-bundler
  when:
    output: 'Error installing bundler:(?s:.*?)bundler requires Ruby version >= (?<needed>\d\.\d)'
    program: [docker, podman]
    if: read(dockerfile) is matching('gem install\\b[^&;\\n]* bundler(?:\\s|;|$)')
  let:
    last: (output | capture('`gem install bundler -v ([\\d.]+)`')) or dictionary('ruby/last-bundler')[needed]
  rank: root
  beats: ruby/gem-needs-other-ruby
  cause: The newest Bundler needs Ruby {{ needed }}, and the image has an older one.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's/gem install\\b[^&;]* bundler\\K(?=[\\s;])(?! +(?:-v|--version))/:' ~ last ~ '/' }} {{ dockerfile }} && {{ command }}
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : RUN gem install bundler
         ---> Running in 0123456789ab
        ERROR:  Error installing bundler:
          bundler requires Ruby version >= 2.3.0.
        The command '/bin/sh -c gem install bundler' returned a non-zero code: 1
      files: { Dockerfile: "FROM ruby:2.2\nRUN gem install bundler\n" }
      fix: perl -pi.bak -e 's/gem install\b[^&;]* bundler\K(?=[\s;])(?! +(?:-v|--version))/:1.17.3/' Dockerfile && docker build .

- id: ruby/image-has-old-doc-option
  when:
    output: 'invalid option: --no-(?:ri|rdoc)\b'
    program: [docker, podman]
    if: read(dockerfile) is matching('--no-(?:ri|rdoc)\\b')
  beats: ruby/gem-doc-option
  cause: RubyGems 3 replaced --no-ri and --no-rdoc with --no-document.
  fixes:
    - run: perl -pi{{ backup(dockerfile) }} -e {{ 's/--no-(ri|rdoc)\\b( +--no-(ri|rdoc)\\b)?/--no-document/g' }} {{ dockerfile }} && {{ command }}
  examples:
    - command: docker build .
      source: documented, as printed in STAR-RG/shipwright
      output: |
        Step 2/2 : RUN gem install rake --no-ri --no-rdoc
         ---> Running in 0123456789ab
        ERROR:  While executing gem ... (OptionParser::InvalidOption)
            invalid option: --no-ri
        The command '/bin/sh -c gem install rake --no-ri --no-rdoc' returned a non-zero code: 1
      files: { Dockerfile: "FROM ruby:2.7\nRUN gem install rake --no-ri --no-rdoc\n" }
      fix: perl -pi.bak -e 's/--no-(ri|rdoc)\b( +--no-(ri|rdoc)\b)?/--no-document/g' Dockerfile && docker build .
