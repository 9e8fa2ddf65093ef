- id: node/native-module-other-node
  when:
    output:
      - 'was compiled against a different Node\.js version using'
      - 'Module version mismatch\. Expected \d+, got \d+'
      - 'Module did not self-register'
  let:
    name: output | capture('node_modules/((?:@[^/]+/)?[^/.][^/]*)/(?:build|lib|prebuilds)')
  cause: A native module was built for another version of Node.
  fixes:
    - run: npx @electron/rebuild && {{ command }}
      if: output is matching('(?i)electron') or node.declares('electron')
      risk: system
    - run: "{{ 'pnpm' if node.manager == 'pnpm' else 'npm' }} rebuild {{ name }} && {{ command }}"
    - run: npm rebuild && {{ command }}
      otherwise: true
  examples:
    - command: node app.js
      source: documented, Node 26.10.0 source
      output: |
        Error: The module '/home/dev/app/node_modules/better-sqlite3/build/Release/better_sqlite3.node'
        was compiled against a different Node.js version using
      fix: npm rebuild better-sqlite3 && node app.js

- id: node/native-module-not-built
  when:
    output:
      - 'Could not locate the bindings file\. Tried:'
      - 'Cannot find module ''[^'']*(?:build/(?:Release|Debug)|lib/binding)/[^'']*'''
      - 'No native build was found for platform='
  let:
    name: output | capture('node_modules/((?:@[^/]+/)?[^/.][^/]*)/(?:build|lib)/')
  beats: node/package-missing
  cause: A native module's install script did not run, so its binary is missing.
  fixes:
    - run: pnpm approve-builds && pnpm rebuild && {{ command }}
      if: node.manager == 'pnpm' or output is matching('/\\.pnpm/')
    - run: npm rebuild {{ name }} && {{ command }}
      otherwise: true
    - run: npm rebuild && {{ command }}
      otherwise: true
  examples:
    - command: node app.js
      source: documented, bindings 1.5.0 source
      output: |
        Error: Could not locate the bindings file. Tried:
         → /home/dev/app/node_modules/sqlite3/build/node_sqlite3.node
      fix: npm rebuild sqlite3 && node app.js

- id: node/native-module-other-platform
  when:
    output:
      - '\.node: (?:invalid ELF header|wrong ELF class|Exec format error)'
      - 'dlopen\(\S+\.node.*(?:incompatible architecture|not a mach-o file|not valid mach-o file|wrong architecture)'
      - 'You installed esbuild (?:for|on) another platform than the one you''re currently using'
  cause: node_modules was installed on another operating system or processor.
  fixes:
    - run: npm ci && {{ command }}
      if: node.manager == 'npm' and find_up('package-lock.json') and command.name not in ['docker', 'podman']
    - run: rm -rf node_modules && {{ node.sync }} && {{ command }}
      if: command.name not in ['docker', 'podman']
      otherwise: true
    - advice: With Docker, put node_modules in .dockerignore, keep it out of bind mounts, and install inside the image.
  examples:
    - command: node app.js
      source: captured, Node 22.24
      output: 'Error: /home/dev/app/node_modules/bcrypt/lib/binding/napi-v3/bcrypt_lib.node: invalid ELF header'
      files: {"package.json": "{}", "package-lock.json": "{}"}
      fix: npm ci && node app.js

- id: node/optional-binary-missing
  when:
    output:
      - 'Cannot find module ''?(?<name>@(?:rollup|rolldown|swc|tailwindcss|nx|parcel|next|biomejs|oxc-parser)/[\w-]*(?:linux|darwin|win32)[\w-]*)'
      - 'npm has a bug related to optional dependencies'
      - 'Cannot find module ''\.\./lightningcss\.[\w-]+\.node'''
      - 'The package "(?<name>@esbuild/[\w-]+|esbuild-[\w-]+)" could not be found, and is needed by esbuild'
      - 'Failed to load (?:native binding|SWC binary for)|No prebuild or local build of @parcel/watcher found'
  let:
    lockfile: read(find_up('package-lock.json')) or ''
    wanted: 'lockfile | capture(''"'' ~ (name | escape_regex) ~ ''": "(\\d[\\w.-]*)"'') if name and (''node_modules/'' ~ name ~ ''"'') not in lockfile'
  rank: root
  cause: The lockfile or node_modules lacks the optional binary package for this platform.
  fixes:
    - run: npm install --no-save {{ name ~ '@' ~ wanted }} && {{ command }}
      if: wanted and node.manager == 'npm' and command.name not in ['docker', 'podman']
    - run: rm -rf node_modules && {{ node.sync }} && {{ command }}
      if: command.name not in ['docker', 'podman']
      otherwise: true
    - advice: If package-lock.json lacks this platform's package, add it to optionalDependencies at its parent's version, and install without --omit=optional.
  examples:
    - command: npm run build
      source: documented, rollup 4.71.1 source
      output: 'Error: Cannot find module @rollup/rollup-linux-x64-gnu. npm has a bug related to optional dependencies (https://github.com/npm/cli/issues/4828).'
      fix: rm -rf node_modules && npm install && npm run build
    - command: npm run build
      source: documented, rollup 4.71.1 source
      output: 'Error: Cannot find module @rollup/rollup-linux-x64-gnu. npm has a bug related to optional dependencies (https://github.com/npm/cli/issues/4828).'
      files: {"package.json": "{}", "package-lock.json": "{\"packages\": {\"node_modules/rollup\": {\"optionalDependencies\": {\"@rollup/rollup-linux-x64-gnu\": \"4.24.0\"}}}}"}
      fix: npm install --no-save @rollup/rollup-linux-x64-gnu@4.24.0 && npm run build

- id: node/sharp-binary-missing
  when:
    output:
      - 'Could not load the "sharp" module using the \S+ runtime'
      - 'Something went wrong installing the "sharp" module'
  rank: root
  cause: sharp's binary for this platform is not installed.
  fixes:
    - run: npm install --include=optional sharp && {{ command }}
      if: node.manager == 'npm'
    - run: "{{ node.add('sharp') }} && {{ command }}"
      otherwise: true
  examples:
    - command: node app.js
      source: documented, sharp 0.33.5 source
      output: 'Error: Could not load the "sharp" module using the linux-x64 runtime'
      fix: npm install --include=optional sharp && node app.js

- id: node/esbuild-version-mismatch
  when:
    output:
      - 'Host version "[\d.]+" does not match binary version "[\d.]+"'
      - 'Error: Expected "[\d.]+" but got "[\d.]+"\n.*validateBinaryVersion'
  cause: esbuild's JavaScript and its binary are of different versions.
  fixes:
    - run: rm -rf node_modules && {% if command.subcommand not in ['install', 'i', 'ci', 'add'] %}{{ node.sync }} && {% endif %}{{ command }}
  examples:
    - command: npm run dev
      source: documented, esbuild 0.28.2 source
      output: '✘ [ERROR] Cannot start service: Host version "0.21.5" does not match binary version "0.19.12"'
      fix: rm -rf node_modules && npm install && npm run dev

- id: node/node-sass-unsupported
  when:
    output:
      - 'Node Sass (?:does not yet support your current environment|could not find a binding for your current environment|version [\d.]+ is incompatible with)'
      - '(?:npm (?:ERR!|error) path|^error|gyp ERR! cwd) \S*node_modules/node-sass\b'
      - 'Cannot download "https://github\.com/sass/node-sass/'
      - 'Cannot find module ''node-sass'''
  rank: root
  cause: node-sass is discontinued, and does not work with this version of Node.
  fixes:
    - run: "{{ command.replace('node-sass', 'sass') }}"
      if: command.subcommand in ['install', 'i', 'add']
    - run: "{{ node.manager }} remove node-sass && {{ node.add('sass', dev=true) }} && {{ command }}"
      otherwise: true
    - run: npm rebuild node-sass && {{ command }}
      if: output is matching('could not find a binding')
  examples:
    - command: npm install
      source: captured, node-sass 6
      output: 'Error: Node Sass does not yet support your current environment: Linux 64-bit with Unsupported runtime (115)'
      fix: npm remove node-sass && npm install -D sass && npm install

- id: node/gyp-needs-python
  when:
    output: 'gyp ERR! (?:find Python|stack Error: (?:Could not find any Python installation|Can''t find Python executable))'
  cause: node-gyp needs Python to build a native module, and found none.
  fixes:
    - run: "{{ command.env('npm_config_python', which('python3')) }}"
      if: command.name not in ['docker', 'podman']
    - run: "{{ install_program('python3') }} && {{ command }}"
      advice: It needs make and a C++ compiler too.
  examples:
    - command: npm install
      source: documented, npm 11.21.3 source
      output: 'npm error gyp ERR! stack Error: Could not find any Python installation to use'
      fix: sudo apt install python3 && npm install

- id: node/gyp-needs-distutils
  when:
    output: 'No module named ''distutils'''
    also: 'gyp ERR!|node-gyp'
  rank: root
  cause: This node-gyp needs distutils, which Python 3.12 removed.
  fixes:
    - run: "{{ install(apt='python3-setuptools', dnf='python3-setuptools', apk='py3-setuptools', pacman='python-setuptools', brew='python-setuptools') }} && {{ command }}"
    - advice: Or upgrade to node-gyp 10 or later, which comes with npm 10.2.2.
  examples:
    - command: npm install
      source: captured, node-gyp 9.4
      output: |
        npm error ModuleNotFoundError: No module named 'distutils'
        npm error gyp ERR! configure error
      fix: sudo apt install python3-setuptools && npm install

- id: node/gyp-too-old-for-python
  when:
    output:
      - 'ValueError: invalid mode: ''rU'' while trying to load binding\.gyp'
      - 'gyp ERR! stack +import sys; print "%s\.%s\.%s"'
  rank: root
  cause: This node-gyp is too old for your Python.
  fixes:
    - advice: Upgrade node-gyp or the package that brings it, or point it at an older Python with npm_config_python.
  examples:
    - command: npm install
      source: captured, node-gyp 7.1
      output: "npm error ValueError: invalid mode: 'rU' while trying to load binding.gyp"
      fix: Upgrade node-gyp or the package that brings

- id: node/addon-too-old-for-node
  when:
    output: '(?:error: .*(?:\bv8::|namespace ''v8'')|/(?:nan|v8[\w-]*)\.h:\d+:\d+: error:)'
    also: 'gyp ERR!'
  let:
    name: output | capture('gyp ERR! cwd \\S*node_modules/((?:@[^/]+/)?[^/\\s]+)') or 'The native module'
  cause: '{{ name }} does not compile against this version of Node.'
  fixes:
    - run: "{{ node.add(name ~ '@latest') }}"
      if: node.declares(name)
    - advice: Upgrade that package, or use an older LTS version of Node (`nvm install 20`).
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: |
        npm error ../a.cc:2:72: error: no matching function for call to ‘v8::Value::ToString()’
        npm error gyp ERR! cwd /home/dev/app/node_modules/addon
      fix: Upgrade that package, or use an older

- id: node/electron-not-downloaded
  when:
    output: 'Electron failed to install correctly, please delete node_modules/electron'
  cause: Electron's install script did not download its binary.
  fixes:
    - run: node node_modules/electron/install.js && {{ command }}
  examples:
    - command: npm start
      source: documented, electron 41.7.1 source
      output: 'Error: Electron failed to install correctly, please delete node_modules/electron and try installing again'
      fix: node node_modules/electron/install.js && npm start

- id: node/sandbox-helper-not-suid
  when:
    output: 'The SUID sandbox helper binary was found, but is not configured correctly.* make sure that (?<file>\S+) is owned by root'
  cause: Chromium's sandbox helper must belong to root, with mode 4755.
  fixes:
    - advice: If you trust {{ file | basename }} to run as root, give it to root (sudo chown root:root), then sudo chmod 4755 it. It is {{ relative(file) }}.
  examples:
    - command: npm start
      source: documented, Chromium 156 source
      output: "The SUID sandbox helper binary was found, but is not configured correctly. Rather than run without sandboxing I'm aborting now. You need to make sure that /home/dev/app/node_modules/electron/dist/chrome-sandbox is owned by root and has mode 4755."
      fix: sudo chmod 4755

- id: node/gyp-needs-xcode
  when:
    output: 'gyp: No Xcode or CLT version detected'
  rank: root
  cause: node-gyp needs Apple's command line tools.
  fixes:
    - run: xcode-select --install
  examples:
    - command: npm install
      source: documented, npm 11.21.3 source
      output: 'gyp: No Xcode or CLT version detected!'
      fix: xcode-select --install

- id: node/gyp-needs-visual-studio
  when:
    output: 'gyp ERR! .*(?:Could not find any Visual Studio installation to use|You need to install the latest version of Visual Studio)'
  rank: root
  cause: node-gyp needs the Visual Studio C++ build tools.
  fixes:
    - advice: Install Visual Studio Build Tools with the "Desktop development with C++" workload, or use an LTS Node that has prebuilt binaries.
  examples:
    - command: npm install
      source: documented, npm 11.21.3 source
      output: 'npm error gyp ERR! stack Error: Could not find any Visual Studio installation to use'
      fix: Install Visual Studio Build Tools with the

- id: node/gyp-headers-unreachable
  when:
    output:
      - 'gyp ERR! stack .*request to \S+-headers\.tar\.gz failed'
      - 'gyp http GET \S+-headers\.tar\.gz\n(?:.*gyp (?:http|WARN) .*\n)*.*gyp ERR! configure error\n.*gyp ERR! stack Error: (?:getaddrinfo|connect) E'
  cause: node-gyp could not download Node's headers.
  fixes:
    - run: "{{ command.env('npm_config_nodedir', which('node') | dirname | dirname) }}"
      if: exists((which('node') | dirname | dirname) ~ '/include/node/node.h')
    - advice: Set npm_config_nodedir to Node's own prefix, or set HTTPS_PROXY and NODE_EXTRA_CA_CERTS.
  examples:
    - command: npm install
      source: captured, node-gyp 9.4
      output: 'npm error gyp ERR! stack FetchError: request to https://example.com/v20.20.2/node-v20.20.2-headers.tar.gz failed, reason: getaddrinfo EAI_AGAIN example.com'
      fix: Set npm_config_nodedir to Node's own prefix, or
    - command: npm install
      source: captured, npm 11.19
      output: |
        npm error gyp http GET https://example.com/v20.20.2/node-v20.20.2-headers.tar.gz
        npm error gyp ERR! configure error
        npm error gyp ERR! stack Error: getaddrinfo EAI_AGAIN example.com
      fix: Set npm_config_nodedir to Node's own prefix, or

- id: node/gyp-build-failed
  when:
    output: 'gyp ERR! cwd \S*node_modules/(?<name>(?:@[^/\s]+/)?[^/\s]+)$'
  rank: fallback
  cause: '{{ name }} has no prebuilt binary for this Node, and failed to compile.'
  fixes:
    - advice: Upgrade {{ name }}, or use an LTS version of Node (`nvm install --lts`) for which it has a binary; compiling needs python3, make and g++.
  examples:
    - command: npm install
      source: captured, npm 11.19
      output: 'npm error gyp ERR! cwd /home/dev/app/node_modules/addon'
      fix: Upgrade addon, or use an LTS version
