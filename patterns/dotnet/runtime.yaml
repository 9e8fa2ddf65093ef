- id: dotnet/sdk-pinned
  when:
    output: 'Requested SDK version: (?<version>[\w.-]+)|A compatible (?:installed )?\.NET (?:Core )?SDK for global\.json version \[(?<other>[\w.-]+)\]'
  let:
    wanted: version or other
  cause: global.json asks for .NET SDK {{ wanted }}, which is not installed.
  fixes:
    - advice: Install that SDK (dotnet-install.sh --jsonfile global.json), or edit global.json to a version from dotnet --list-sdks, or set "rollForward" to "latestMajor".
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: |2
              A compatible .NET SDK was not found.

        Requested SDK version: 7.0.100
        global.json file: /home/dev/app/global.json
      fix: Install that SDK

- id: dotnet/sdk-missing
  when:
    output: 'No \.NET SDKs were found|It was not possible to find any installed \.NET (?:Core )?SDKs|Did you mean to run dotnet SDK commands\?|(?:The folder|the required library|Error:) .*host/fxr\]? does not (?:exist|contain)'
  beats: [dotnet/runtime-not-found]
  cause: This dotnet has no SDK, only a runtime or a broken mix of packages.
  fixes:
    - advice: Install the SDK (dotnet-sdk-8.0 or later), with all dotnet packages from one feed. In Docker, build on the sdk image; to run an app, check the .dll's path.
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: '      No .NET SDKs were found.'
      fix: Install the SDK

- id: dotnet/sdk-too-old
  when:
    output: 'error NETSDK1045: The current \.NET SDK does not support targeting \.NET (?:Core )?(?<version>\d+\.\d+)|error MSB3971: The reference assemblies for "\.NETFramework,Version=v(?<other>[5-9]\.\d)'
  let:
    wanted: version or other
  rank: root
  cause: The project targets .NET {{ wanted }}, which is newer than this SDK.
  fixes:
    - advice: Install the .NET {{ wanted }} SDK (dotnet-sdk-{{ wanted }}) and check that global.json does not pin an older one, or lower TargetFramework.
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: 'error NETSDK1045: The current .NET SDK does not support targeting .NET 99.0.  Either target .NET 10.0 or lower, or use a version of the .NET SDK that supports .NET 99.0.'
      fix: Install the .NET 99.0 SDK

- id: dotnet/framework-missing
  when:
    output: '[Ff]ramework:? ''(?<name>Microsoft\.[\w.]+)'', version ''(?<version>\d+\.\d+)[^''\n]*'''
    also:
      - 'You must install or update \.NET|was not found|not possible to find any compatible framework'
    if: "'WindowsDesktop' not in name"
  let:
    package: ('aspnetcore-runtime-' if 'AspNet' in name else 'dotnet-runtime-') ~ version
    newest: 'output | captures(''(?m)^\\s+(?:- )?(\\d+)\\.\\d+\\.\\S+ at \\['') | map(''int'') | max'
  cause: The app needs the {{ name }} {{ version }} runtime, which is not installed.
  fixes:
    - run: "{{ command.env('DOTNET_ROLL_FORWARD', 'Major') }}"
      if: newest and newest > (version | float)
      advice: Runs it on the newer runtime.
    - advice: Install {{ package }} (or dotnet-install.sh --channel {{ version }}), or retarget the project to a version that you have.
  examples:
    - command: make run
      source: captured, .NET 10.0
      output: |
        You must install or update .NET to run this application.
        Framework: 'Microsoft.NETCore.App', version '6.0.0' (x64)
        The following frameworks were found:
          10.0.0 at [/usr/lib/dotnet/shared/Microsoft.NETCore.App]
      fix: DOTNET_ROLL_FORWARD=Major make run
      later_fixes: [Install dotnet-runtime-6.0 (or dotnet-install.sh --channel 6.0)]

- id: dotnet/runtime-not-found
  when:
    output: 'You must install \.NET to run this application|The required library libhostfxr\.(?:so|dylib) could not be found'
  cause: The app cannot find where .NET is installed.
  fixes:
    - run: export DOTNET_ROOT="$HOME/.dotnet" && {{ command }}
      if: exists('~/.dotnet/dotnet')
    - run: export DOTNET_ROOT="$(dirname "$(realpath "$(which dotnet)")")" && {{ command }}
      if: can_run('dotnet') and not machine.macos
      otherwise: true
    - advice: Install the .NET runtime, or set DOTNET_ROOT to the folder that it is in.
      otherwise: true
  examples:
    - &runtime-not-found
      command: ./app
      source: captured, .NET 10.0
      output: |
        You must install .NET to run this application.
        .NET location: Not found
      exit: 131
      fix: DOTNET_ROOT
    - { <<: *runtime-not-found, files: { ~/.dotnet/dotnet*: '' }, fix: export DOTNET_ROOT="$HOME/.dotnet" && ./app }
    - <<: *runtime-not-found
      programs: [dotnet]
      fix: export DOTNET_ROOT="$(dirname "$(realpath "$(which dotnet)")")" && ./app

- id: dotnet/icu-missing
  when:
    output: Couldn't find a valid ICU package installed on the system
  cause: .NET needs the ICU library.
  fixes:
    - run: "{{ install(apt='libicu-dev', dnf='libicu', pacman='icu', apk='icu-libs', zypper='libicu') }} && {{ command }}"
    - run: "{{ command.env('DOTNET_SYSTEM_GLOBALIZATION_INVARIANT', '1') }}"
      advice: Runs without cultures.
  examples:
    - command: dotnet --info
      source: documented, .NET runtime 10.0.12 source
      output: Process terminated. Couldn't find a valid ICU package installed on the system.
      exit: 134
      fix: sudo apt install libicu-dev && dotnet --info
      later_fixes: [DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 dotnet --info]

- id: dotnet/cultures-off
  when:
    output: Only the invariant culture is supported in globalization-invariant mode|Globalization Invariant Mode is not supported
  cause: The app runs in invariant mode, but needs cultures.
  fixes:
    - advice: Set InvariantGlobalization to false in the project and DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=false, and install ICU (icu-libs on Alpine).
  examples:
    - command: dotnet run
      source: documented, .NET runtime 10.0.12 source
      output: 'System.Globalization.CultureNotFoundException: Only the invariant culture is supported in globalization-invariant mode.'
      fix: InvariantGlobalization

- id: dotnet/openssl-unusable
  when:
    output: No usable version of (?:the )?libssl was found
  cause: This .NET is too old for the system's OpenSSL 3, or OpenSSL is missing.
  fixes:
    - advice: Move to .NET 6 or later, or install libssl1.1 (libssl3 if there is none at all).
  examples:
    - command: dotnet run
      source: documented, .NET SDK 10.0.401 source
      output: No usable version of libssl was found
      fix: libssl1.1

- id: dotnet/not-a-runnable-dll
  when:
    output: 'The library ''libhostpolicy\.\w+'' required to execute the application was not found'
  cause: That .dll has no runtimeconfig.json beside it.
  fixes:
    - advice: Run the one in bin/ or the dotnet publish folder, not obj/, and copy that whole folder. A class library cannot be run.
  examples:
    - command: dotnet obj/Debug/net10.0/app.dll
      source: captured, .NET 10.0
      output: A fatal error was encountered. The library 'libhostpolicy.so' required to execute the application was not found in '/home/dev/app/obj/Debug/net10.0/'.
      fix: dotnet publish

- id: dotnet/native-library-missing
  when:
    output: 'DllNotFoundException: Unable to load (?:shared library|DLL) ''(?<name>[^''\n]+)'''
  rank: general
  beats: [system/shared-library-missing]
  cause: The native library {{ name }}, or one that it needs, was not found.
  fixes:
    - run: dotnet add package SkiaSharp.NativeAssets.Linux.NoDependencies && {{ command }}
      if: "'SkiaSharp' in name"
    - advice: Install it, or add the NuGet package with its native files for this platform; ldd on the .so shows what else it needs.
      otherwise: true
  examples:
    - command: dotnet run
      source: documented, .NET SDK 10.0.401 source
      output: "System.DllNotFoundException: Unable to load shared library 'libSkiaSharp' or one of its dependencies."
      fix: dotnet add package SkiaSharp.NativeAssets.Linux.NoDependencies && dotnet run
    - command: dotnet run
      source: documented, .NET runtime 10.0.12 source
      output: "System.DllNotFoundException: Unable to load shared library 'libvips' or one of its dependencies."
      fix: Install it, or add the NuGet package

- id: dotnet/dev-certificate
  when:
    output: 'Unable to configure HTTPS endpoint\. No server certificate was specified'
  cause: The HTTPS development certificate is missing or has expired.
  fixes:
    - run: dotnet dev-certs https --trust && {{ command }}
      advice: In a container, mount a certificate or listen on http only.
  examples:
    - command: dotnet run
      source: documented, .NET SDK 10.0.401 source
      output: 'System.InvalidOperationException: Unable to configure HTTPS endpoint. No server certificate was specified, and the default developer certificate could not be found or is out of date.'
      fix: dotnet dev-certs https --trust && dotnet run

- id: dotnet/port-taken
  when:
    output: 'Failed to bind to address (?<scheme>https?)://\S+:(?<port>\d+): address already in use'
  let:
    holder: port_holder(port)
  cause: Port {{ port }} is taken{% if holder %} by {{ holder.name }}{% endif %}.
  fixes:
    - run: "{{ command.append('--urls', scheme ~ '://localhost:' ~ free_port(port)) }}"
      if: command.name == 'dotnet'
    - advice: Stop the process that lsof -i :{{ port }} shows, or set another port with ASPNETCORE_URLS.
      otherwise: true
  examples:
    - &port-taken
      command: dotnet run
      source: documented, .NET SDK 10.0.401 source
      output: 'System.IO.IOException: Failed to bind to address http://127.0.0.1:5000: address already in use.'
      fix: dotnet run --urls http://localhost:5001
    - { <<: *port-taken, command: ./app, fix: Stop the process that lsof -i :5000 shows }

- id: dotnet/home-unwritable
  when:
    output: 'Access to the path ''/\.(?:dotnet|nuget|local)[^''\n]*'' is denied|The user''s home directory could not be determined'
  cause: dotnet has no home folder that it can write.
  fixes:
    # Whoever owns that folder decides which packages the build runs.
    - if: not exists('/tmp/dotnet-home') or is_mine('/tmp/dotnet-home')
      run: "{{ command.env('DOTNET_CLI_HOME', '/tmp/dotnet-home') }}"
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: "System.UnauthorizedAccessException: Access to the path '/.dotnet' is denied."
      fix: DOTNET_CLI_HOME=/tmp/dotnet-home dotnet build
