- id: cloud/firebase-not-logged-in
  when:
    output: 'Failed to authenticate, have you run firebase login|Your credentials are no longer valid\. Please run firebase login|Command requires authentication, please run firebase login'
  cause: The Firebase CLI is not logged in, or the login has expired.
  fixes:
    - run: firebase login{% if 'no longer' in output %} --reauth{% endif %} && {{ command }}
  examples:
    - command: firebase use x
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Failed to authenticate, have you run firebase login?'
      fix: firebase login && firebase use x

- id: cloud/firebase-no-project
  when:
    output: 'No currently active project\.|No project active, but project aliases are available'
  cause: No Firebase project is selected.
  fixes:
    - run: firebase use --add
      advice: Then run it again.
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: No currently active project.'
      fix: firebase use --add

- id: cloud/firebase-project-unreachable
  when:
    output: 'Failed to get Firebase project \S+|Invalid project selection, please verify project|Failed to list Firebase projects|HTTP Error: 401, Request had invalid authentication credentials'
  cause: The login is stale, or cannot see that Firebase project.
  fixes:
    - run: firebase login --reauth && firebase projects:list
      advice: Choose one of those ids with firebase use.
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Failed to get Firebase project demo. Please make sure the project exists and your account has permission to access it.'
      fix: firebase login --reauth && firebase projects:list

- id: cloud/firebase-blaze
  when:
    output: 'must be on the Blaze \(pay-as-you-go\) plan'
  cause: That feature needs the Blaze plan.
  fixes:
    - advice: Upgrade the project to Blaze in the Firebase console, or leave functions out with firebase deploy --only hosting.
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Your project demo must be on the Blaze (pay-as-you-go) plan to complete this command.'
      fix: Upgrade the project

- id: cloud/firebase-emulator-port
  when:
    output: 'Could not start (?<name>[\w ]+), port taken'
  let:
    port: 'output | capture(''Port (\\d+) is not open'')'
  cause: The port of the {{ name }} is taken, often by an emulator left running.
  fixes:
    - run: lsof -i :{{ port or '<port>' }}
      advice: End that process, or set another port in firebase.json.
  examples:
    - command: firebase emulators:start
      source: documented, firebase-tools 15.38.1 source
      output: |
        firestore: Port 8080 is not open on localhost, could not start Firestore Emulator.
        Error: Could not start Firestore Emulator, port taken.
      fix: lsof -i :8080

- id: cloud/firebase-emulator-java
  when:
    output: 'Could not spawn `java -version`|firebase-tools no longer supports Java versions? before (?<version>\d+)|Process `java -version` has exited with code'
  cause: The Firebase emulators need a recent Java.
  fixes:
    - advice: Put a JDK {{ version or '21' }} or later first on PATH (openjdk-{{ version or '21' }}-jre-headless, or brew's openjdk), and check with java -version.
  examples:
    - command: firebase emulators:start
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: firebase-tools no longer supports Java version before 21.'
      fix: Put a JDK 21 or later first

- id: cloud/firebase-not-set-up
  when:
    output: 'Cannot understand what targets to deploy|No emulators to start, run|Deploy target (?<target>\S+) not configured for project'
  cause: firebase.json has nothing set up for that.
  fixes:
    - run: firebase target:apply hosting {{ target }} <site>{% if command.value('-P', '--project') %} --project {{ command.value('-P', '--project') }}{% endif %} && {{ command }}
    - run: firebase init emulators && {{ command }}
      if: "'No emulators' in output"
    - advice: Set the feature up with firebase init, and write --only as one list without spaces, such as hosting,functions.
      otherwise: true
  examples:
    - command: firebase emulators:start
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: No emulators to start, run firebase init emulators to get started.'
      fix: firebase init emulators && firebase emulators:start
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Deploy target web not configured for project demo.'
      fix: firebase target:apply hosting web <site> && firebase deploy
    - command: firebase deploy --only hosting, functions
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Cannot understand what targets to deploy/serve.'
      fix: Set the feature up with firebase init

- id: cloud/firebase-experiment
  when:
    output: 'because the experiment (?<name>\w+) is not enabled'
  cause: The {{ name }} experiment is off.
  fixes:
    - run: firebase experiments:enable {{ name }} && {{ command }}
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Cannot deploy a web framework from source because the experiment webframeworks is not enabled.'
      fix: firebase experiments:enable webframeworks && firebase deploy

- id: cloud/firebase-functions-sdk
  when:
    output: Failed to find location of Firebase Functions SDK
  cause: The dependencies in functions/ are not installed.
  fixes:
    - run: python3 -m venv functions/venv && functions/venv/bin/pip install -r functions/requirements.txt && {{ command }}
      if: output is matching('venv')
    - run: npm --prefix functions install && {{ command }}
      otherwise: true
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Failed to find location of Firebase Functions SDK.'
      fix: npm --prefix functions install && firebase deploy
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Failed to find location of Firebase Functions SDK: Missing virtual environment at venv directory.'
      fix: python3 -m venv functions/venv && functions/venv/bin/pip install -r functions/requirements.txt && firebase deploy

- id: cloud/firebase-public-folder
  when:
    output: 'Specified "?public"? directory "?''?(?<folder>[^''"\s]+)''?"? does not exist|Directory ''(?<other>[^''\n]+)'' for Hosting does not exist'
  cause: The folder {{ folder or other }} has not been built.
  fixes:
    - run: npm run build && {{ command }}
      advice: hosting.public in firebase.json must name the build's folder.
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: Directory ''dist'' for Hosting does not exist.'
      fix: npm run build && firebase deploy

- id: cloud/firebase-discovery-timeout
  when:
    output: 'Cannot determine backend specification\. Timeout after'
  cause: The functions' code took too long to load.
  fixes:
    - run: "{{ command.env('FUNCTIONS_DISCOVERY_TIMEOUT', '60') }}"
  examples:
    - command: firebase deploy
      source: documented, firebase-tools 15.38.1 source
      output: 'Error: User code failed to load. Cannot determine backend specification. Timeout after 10000ms'
      fix: FUNCTIONS_DISCOVERY_TIMEOUT=60 firebase deploy
