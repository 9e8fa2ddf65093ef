- id: node/playwright-browser-missing
  when:
    output:
      - '(?:browserType\.launch\w*: )Executable doesn''t exist at \S*?(?:/(?<browser>chromium|firefox|webkit)[\w-]*-\d+/|$)'
      - 'browserType\.launch: Chromium distribution ''(?<browser>chrome|msedge)'' is not found'
    unless: '\.py", line|playwright\._impl|playwright\.ps1'
  cause: Playwright's browser has not been downloaded for this version.
  fixes:
    - run: npx playwright install {{ browser }} && {{ command }}
      if: command.subcommand != 'test' or browser in ['chrome', 'msedge']
    - run: npx playwright install && {{ command }}
      otherwise: true
  examples:
    - &playwright-browser-missing
      command: node p.js
      source: captured, Playwright 1.66
      output: "browserType.launch: Executable doesn't exist at /home/dev/.cache/ms-playwright/chromium_headless_shell-1260/chrome-headless-shell-linux64/chrome-headless-shell"
      fix: npx playwright install chromium && node p.js
    - { <<: *playwright-browser-missing, command: npx playwright test, fix: npx playwright install && npx playwright test }
    - command: node p.js
      source: captured, Playwright 1.66
      output: "browserType.launch: Chromium distribution 'chrome' is not found at /opt/google/chrome/chrome"
      fix: npx playwright install chrome && node p.js
  near_misses:
    - command: python3 p.py
      output: "playwright._impl._errors.Error: browserType.launch: Executable doesn't exist at /home/dev/.cache/ms-playwright/chromium-1260/chrome-linux/chrome"

- id: node/playwright-libraries-missing
  when:
    output:
      - 'Host system is missing dependencies to run browsers'
      - '(?:ms-playwright|playwright-core)/\S+: error while loading shared libraries'
  let:
    is_python: output is matching('\\.py", line|playwright\\._impl') or command.name is matching('^(?:python|pytest)')
  rank: root
  cause: The system lacks libraries that Playwright's browsers need.
  fixes:
    - run: '{{ python.interpreter }} -m playwright install-deps && {{ command }}'
      if: is_python
      risk: system
    - run: npx playwright install-deps && {{ command }}
      otherwise: true
      risk: system
  examples:
    - command: npx playwright test
      source: documented, playwright-core 1.66.1 source
      output: '║ Host system is missing dependencies to run browsers. ║'
      fix: npx playwright install-deps && npx playwright test
    - command: node p.js
      source: documented, microsoft/playwright#598
      output: '/home/dev/app/node_modules/playwright-core/.local-chromium/linux-733125/chrome-linux/chrome: error while loading shared libraries: libnss3.so: cannot open shared object file: No such file or directory'
      fix: npx playwright install-deps && node p.js
    - command: python3 p.py
      source: documented, playwright-core 1.66.1 source
      output: |2
          File "/home/dev/app/p.py", line 4, in <module>
        ║ Host system is missing dependencies to run browsers. ║
      fix: python3 -m playwright install-deps && python3 p.py

- id: node/playwright-server-running
  when:
    output: ':(?<port>\d+)\S* is already used, make sure that nothing is running on the port/url or set reuseExistingServer'
  let:
    holder: port_holder(port)
  cause: The dev server that Playwright would start is already running.
  fixes:
    - run: kill {{ holder.pid }} && {{ command }}
      if: holder and holder.name is matching('^(?:node|bun$|next-)')
    - run: lsof -i :{{ port }}
      otherwise: true
      advice: Stop what this lists, or set webServer.reuseExistingServer.
  examples:
    - &playwright-server-running
      command: npx playwright test
      source: documented, playwright 1.66.1 source
      output: 'Error: http://localhost:3000 is already used, make sure that nothing is running on the port/url or set reuseExistingServer:true in config.webServer.'
      fix: lsof -i :3000
    - <<: *playwright-server-running
      processes: [{ pid: 4242, name: node, port: 3000 }]
      fix: kill 4242 && npx playwright test

- id: node/browser-needs-display
  when:
    output: 'Looks like you launched a headed browser without having a XServer running|Missing X server (?:or \$DISPLAY|to start the headful browser)'
  cause: A browser window was asked for, and there is no display.
  fixes:
    - run: "{{ command.drop('--headed') }}"
    - run: "{{ command.prefix('xvfb-run', '-a') }}"
  examples:
    - &browser-needs-display
      command: npx playwright test --headed
      source: documented, playwright-core 1.66.1 source
      output: '║ Looks like you launched a headed browser without having a XServer running. ║'
      fix: npx playwright test
    - { <<: *browser-needs-display, command: node p.js, programs: [xvfb-run], fix: xvfb-run -a node p.js }

- id: node/puppeteer-browser-missing
  when:
    output: 'Could not find (?:Chrome|Chromium|chrome-headless-shell|expected browser) \((?:ver\.|rev\.|chrome)'
  cause: Puppeteer's browser has not been downloaded.
  fixes:
    - run: npx puppeteer browsers install {{ 'chrome-headless-shell' if output is matching('find chrome-headless') else 'chrome' }} && {{ command }}
  examples:
    - command: node shot.js
      source: documented, puppeteer-core 24.43.1 source
      output: 'Error: Could not find Chrome (ver. 131.0.6778.204). This can occur if either'
      fix: npx puppeteer browsers install chrome && node shot.js

- id: node/puppeteer-download-failed
  when:
    output:
      - 'ERROR: Failed to (?:set up|download) (?:Chrom\w+|chrome\S*) \S+! Set "PUPPETEER_SKIP_(?:CHROMIUM_)?DOWNLOAD"'
      - 'The chromium binary is not available for arm64'
  cause: Puppeteer could not download its browser.
  fixes:
    - run: "{{ command.env('PUPPETEER_SKIP_DOWNLOAD', 'true') }}"
      advice: Then set PUPPETEER_EXECUTABLE_PATH to an installed Chrome.
  examples:
    - command: npm install
      source: documented, puppeteer 23.11.1 source
      output: 'ERROR: Failed to set up chrome v131.0.6778.204! Set "PUPPETEER_SKIP_DOWNLOAD" env variable to skip download.'
      fix: PUPPETEER_SKIP_DOWNLOAD=true npm install
    - command: npm install
      source: documented, puppeteer 13.7.0 source
      output: The chromium binary is not available for arm64.
      fix: PUPPETEER_SKIP_DOWNLOAD=true npm install

- id: node/browser-sandbox-unavailable
  when:
    output: 'Running as root without --no-sandbox is not supported|No usable sandbox!'
  cause: Chrome's sandbox cannot start as root, or without user namespaces.
  fixes:
    - advice: Run as an ordinary user with user namespaces allowed; for trusted pages in a container, pass --no-sandbox in the launch args.
  examples:
    - command: node shot.js
      source: documented, Chromium 156 source
      output: 'Running as root without --no-sandbox is not supported. See https://crbug.com/638180.'
      fix: Run as an ordinary user with user

- id: node/karma-browser-missing
  when:
    output: 'No binary for (?:Chrome|Chromium)\w* browser on your platform'
  cause: Karma cannot find Chrome.
  fixes:
    - run: "{{ command.env('CHROME_BIN', which('chromium') or which('chromium-browser') or which('google-chrome')) }}"
    - advice: Install Chrome or Chromium, and set CHROME_BIN to its path.
      otherwise: true
  examples:
    - &karma-browser-missing
      command: ng test
      source: documented, karma 6.4.4 source
      output: 'ERROR [launcher]: No binary for ChromeHeadless browser on your platform.'
      fix: Install Chrome or Chromium, and set CHROME_BIN
    - { <<: *karma-browser-missing, programs: [chromium], fix: CHROME_BIN=/usr/bin/chromium ng test }

- id: node/cypress-binary-missing
  when:
    output: 'The cypress npm package is installed, but the Cypress binary is missing|No version of Cypress is installed in'
  cause: The Cypress binary has not been downloaded.
  fixes:
    - run: npx cypress install && {{ command }}
  examples:
    - command: npx cypress run
      source: documented, cypress 15.21.2 source
      output: 'No version of Cypress is installed in: /home/dev/.cache/Cypress/13.17.0/Cypress'
      fix: npx cypress install && npx cypress run

- id: node/cypress-needs-xvfb
  when:
    output: 'Your system is missing the dependency: Xvfb'
  cause: Cypress needs Xvfb on a machine without a display.
  fixes:
    - run: "{{ install(apt='xvfb', dnf='xorg-x11-server-Xvfb', pacman='xorg-server-xvfb', apk='xvfb') }} && {{ command }}"
  examples:
    - command: npx cypress run
      source: documented, cypress 15.21.2 source
      output: 'Your system is missing the dependency: Xvfb'
      fix: sudo apt install xvfb && npx cypress run

- id: node/cypress-verify-timeout
  when:
    output: 'Cypress verification timed out'
  cause: Cypress took too long to start for the first time.
  fixes:
    - run: "{{ command.env('CYPRESS_VERIFY_TIMEOUT', '120000') }}"
  examples:
    - command: npx cypress run
      source: documented, cypress 13.17.0 source
      output: Cypress verification timed out.
      fix: CYPRESS_VERIFY_TIMEOUT=120000 npx cypress run

- id: node/chromedriver-mismatch
  when:
    output: 'This version of ChromeDriver only supports Chrome version \d+\s+Current browser version is (?<major>\d+)'
    if: node.declares('chromedriver')
  cause: The chromedriver package does not match Chrome {{ major }}.
  fixes:
    - run: "{{ node.add('chromedriver@' ~ major, dev=true) }} && {{ command }}"
  examples:
    - command: npm test
      source: documented, ChromeDriver 156 source
      output: |
        This version of ChromeDriver only supports Chrome version 120
        Current browser version is 131.0.6778.85
      files: { package.json: '{"devDependencies":{"chromedriver":"^120"}}' }
      fix: npm install -D chromedriver@131 && npm test

- id: node/playwright-project-unknown
  when:
    output: 'Project\(s\) "(?<name>[^"]+)" not found\. Available (?:named )?projects: (?<known>.+)'
  cause: playwright.config has no project {{ name }}.
  fixes:
    - run: '{{ command.replace(name, closest(name, known | captures(''"([^"]+)"''))) }}'
  examples:
    - command: npx playwright test --project=chromum
      source: documented, playwright 1.66.1 source
      output: 'Error: Project(s) "chromum" not found. Available projects: "chromium", "firefox"'
      fix: npx playwright test --project=chromium

- id: node/playwright-has-no-init
  when:
    output: '^error: unknown command ''init'''
    program: playwright
  cause: Playwright sets a project up through the package create-playwright.
  fixes:
    - run: '{{ node.manager or "npm" }} create playwright'
  examples:
    - command: npx playwright init
      source: captured, Playwright 1.66
      output: "error: unknown command 'init'"
      fix: npm create playwright
