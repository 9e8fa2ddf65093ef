- id: ci/jenkins-step-unknown
  when:
    output:
      - 'No such DSL method ''(?<step>\w+)'' found among steps'
      - Invalid agent type "(?<step>docker|dockerfile|kubernetes)" specified
      - 'No such property: (?<step>docker) for class: groovy\.lang\.Binding'
  let:
    plugin: dictionary('cloud/jenkins-plugins')[step]
  cause: Jenkins does not know {{ step }}.
  fixes:
    - advice: Install the {{ plugin }} plugin under Manage Jenkins > Plugins.
    - advice: Check its spelling, then install the plugin or load the shared library that provides it.
      otherwise: true
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: 'java.lang.NoSuchMethodError: No such DSL method ''readJSON'' found among steps'
      fix: Pipeline Utility Steps

- id: ci/jenkins-script-approval
  when:
    output: 'Scripts not permitted to use (?:method|staticMethod|new|field|staticField) '
  cause: Jenkins's sandbox blocks that call.
  fixes:
    - advice: Have an administrator approve it under Manage Jenkins > In-process Script Approval, or use a pipeline step in its place.
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: Scripts not permitted to use new java.io.File java.lang.String
      fix: Have an administrator approve it under

- id: ci/jenkins-crumb
  when:
    output: No valid crumb was included in the request
  cause: Jenkins wants a CSRF crumb with a password, but not with an API token.
  fixes:
    - advice: Authenticate with an API token (curl -u <user>:<token>), or send the Jenkins-Crumb header from /crumbIssuer/api/json with its cookie.
  examples:
    - command: curl -f -X POST https://example.com/job/a/build
      exit: 22
      source: documented, Jenkins output quoted in public repositories
      output: <title>Error 403 No valid crumb was included in the request</title>
      fix: Authenticate with an API token (curl

- id: ci/jenkins-java-version
  when:
    output:
      - 'Running with Java (?<have>\d+) from .*which is (?:older than the minimum required version \(Java (?<want>\d+)\)|not yet fully supported)'
      - 'Jenkins requires Java versions \[[\d, ]+\] but you are running with Java (?<have>[\d.]+)'
  cause: This Jenkins does not run on Java {{ have }}.
  fixes:
    - advice: Install Java {{ want or 'of a version that it lists' }}, and select it with JAVA_HOME or update-alternatives --config java.
  examples:
    - command: java -jar jenkins.war
      source: documented, Jenkins output quoted in public repositories
      output: Running with Java 11 from /usr/lib/jvm/java-11, which is older than the minimum required version (Java 17).
      fix: Install Java 17

- id: ci/jenkins-credentials-id
  when:
    output: 'ERROR: Could not find credentials entry with ID ''(?<name>[^'']+)'''
  cause: Jenkins has no credentials with the id {{ name }}.
  fixes:
    - advice: Add them under Manage Jenkins > Credentials, in a scope that the job can see, or correct credentialsId.
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: 'ERROR: Could not find credentials entry with ID ''deploy'''
      fix: Add them under Manage Jenkins >

- id: ci/jenkins-branch-missing
  when:
    output: 'ERROR: Couldn''t find any revision to build'
  cause: The job's branch does not exist in the repository.
  fixes:
    - advice: Correct the job's Branch Specifier, as from */master to */main.
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: 'ERROR: Couldn''t find any revision to build. Verify the repository and branch configuration for this job.'
      fix: Correct the job's Branch Specifier, as

- id: ci/jenkins-tool-unconfigured
  when:
    output: Tool type "(?<kind>[^"]+)" does not have an install of "(?<name>[^"]+)" configured
  cause: Jenkins has no {{ kind }} installation called {{ name }}.
  fixes:
    - advice: Add one of that name under Manage Jenkins > Tools, or use an existing name in tools { }.
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: 'WorkflowScript: 4: Tool type "maven" does not have an install of "M3" configured - did you mean "null"?'
      fix: Add one of that name under

- id: ci/jenkins-needs-node
  when:
    output: 'Required context class hudson\.(?:FilePath|Launcher) is missing'
  cause: That step needs a workspace, and is running outside any agent.
  fixes:
    - advice: Wrap it in node { }, or give the stage an agent. In a post block, look for an earlier error that kept the agent from starting.
  examples:
    - command: ./build.sh
      source: documented, Jenkins output quoted in public repositories
      output: 'org.jenkinsci.plugins.workflow.steps.MissingContextVariableException: Required context class hudson.FilePath is missing'
      fix: Wrap it in node { }
