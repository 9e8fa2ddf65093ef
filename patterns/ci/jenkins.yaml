- id: ci/jenkins-step-unknown
  when:
    output: 'No such DSL method ''(?<step>\w+)'' found among steps'
  let:
    plugin: dictionary('cloud/jenkins-plugins')[step]
  cause: Jenkins does not know {{ step }}.
  fixes:
    - advice: Install the {{ plugin }} plugin under Manage Jenkins > Plugins.
    - advice: Check its spelling, then install the plugin or load the shared library that provides it.
      otherwise: true
  examples:
    - &jenkins-step-unknown
      command: ./build.sh
      source: documented, jenkinsci/cucumber-living-documentation-plugin#9
      output: 'java.lang.NoSuchMethodError: No such DSL method ''readJSON'' found among steps'
      fix: Pipeline Utility Steps
    - { <<: *jenkins-step-unknown, output: 'java.lang.NoSuchMethodError: No such DSL method ''greet'' found among steps', fix: 'Check its spelling, then install the plugin or' }
