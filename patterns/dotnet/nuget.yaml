- id: dotnet/not-restored
  when:
    output: 'error NETSDK10(?:04|05|47|64|12): |error NETSDK1112: |This project references NuGet package\(s\) that are missing on this computer|Unable to find fallback package folder'
  cause: Packages have not been restored for this project, framework and runtime.
  fixes:
    - run: "{{ command.drop('--no-restore') }}"
    - run: dotnet restore{% if command.value('-r', '--runtime') %} -r {{ command.value('-r', '--runtime') }}{% endif %} && {{ command }}
      otherwise: true
  examples:
    - &not-restored
      command: dotnet build --no-restore
      source: captured, .NET SDK 10.0
      output: "error NETSDK1004: Assets file '/home/dev/app/obj/project.assets.json' not found. Run a NuGet package restore to generate this file."
      fix: dotnet build
    - { <<: *not-restored, command: dotnet build, fix: dotnet restore && dotnet build }

- id: dotnet/package-unknown
  when:
    output: 'NU1101: Unable to find package (?<name>\S+?)\. No packages exist|There are no versions available for the package ''(?<other>[^''\n]+)''|error NU1100: Unable to resolve ''(?<third>[\w.]+)'
  let:
    sources: 'output | capture(''in source\\(s\\): (.+)'')'
  cause: No configured NuGet source has {{ name or other or third }}.
  fixes:
    # A company leaves nuget.org out so that a stranger's package cannot stand in for a private one.
    - advice: If it is a public package and your team allows it, run dotnet nuget add source https://api.nuget.org/v3/index.json -n nuget.org
      if: sources and 'nuget.org' not in sources
    - advice: Check the name, and add its feed (or nuget.org) with dotnet nuget add source. With packageSourceMapping, a pattern must cover it.
  examples:
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: 'error NU1101: Unable to find package Acme.Core. No packages exist with this id in source(s): nuget.org'
      fix: dotnet nuget add source
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: 'error NU1101: Unable to find package Serilog. No packages exist with this id in source(s): company'
      fix: If it is a public package

- id: dotnet/version-unknown
  when:
    output: 'NU110[23]: Unable to find (?:a stable )?package (?<name>\S+) with version|There are no stable versions available'
  let:
    nearest: 'output | capture(''Nearest version: ([\\w.-]+)'')'
  cause: No source has that version of {{ name or 'the package' }}.
  fixes:
    - run: "{{ command.append('--prerelease') }}"
      if: "'no stable versions' in output"
    - advice: Reference a version that exists{% if nearest %}, such as {{ nearest }}{% endif %}, or add the feed that has it. If it is newly published, restore with --no-cache.
      otherwise: true
  examples:
    - command: dotnet restore
      source: captured, .NET SDK 10.0
      output: 'error NU1102: Unable to find package Serilog with version (>= 99.0.0)'
      fix: version that exists
    - command: dotnet add package Acme.Core
      source: documented, .NET SDK 10.0.401 source
      output: 'error: There are no stable versions available, 1.0.0-beta.1 is the best available. Consider adding the --prerelease option'
      fix: dotnet add package Acme.Core --prerelease

- id: dotnet/package-incompatible
  when:
    output: 'NU120[12]: (?<kind>Package|Project) (?<name>\S+) (?:\S+ )?is not compatible with (?<framework>net[\w.-]+)'
  cause: That version of {{ name }} does not support {{ framework }}.
  fixes:
    - run: '{{ command.option(''--version'', (framework | capture(''^net(\\d+)\\.'')) ~ ''.*'') }}'
      if: 'command.has(''add'', ''install'') and name is matching(''^Microsoft\\.|^dotnet-|EntityFramework'') and framework is matching(''^net\\d+\\.'')'
    - advice: "{% if kind == 'Package' %}Use an older version of it that supports {{ framework }} (--version), or raise{% else %}Give both projects the same{% endif %} TargetFramework."
      otherwise: true
  examples:
    - &package-incompatible
      command: dotnet add package Microsoft.EntityFrameworkCore
      source: documented, .NET SDK 10.0.401 source
      output: 'error: NU1202: Package Microsoft.EntityFrameworkCore 10.0.0 is not compatible with net8.0 (.NETCoreApp,Version=v8.0).'
      fix: dotnet add package Microsoft.EntityFrameworkCore --version '8.*'
    - { <<: *package-incompatible, command: dotnet restore, fix: Use an older version }

- id: dotnet/package-downgrade
  when:
    output: 'error:? NU1605: .*Detected package downgrade: (?<name>\S+) from (?<version>\d[\w.-]*) to|error:? NU1107: Version conflict detected for (?<other>\S+?)\. Install/reference \S+ (?<wanted>\d[\w.-]*) directly'
  cause: Another package needs {{ name or other }} {{ version or wanted }}.
  fixes:
    - run: 'dotnet add {% if output is matching(''(?m)^/\\S+proj : error'') %}{{ relative(output | capture(''(?m)^(/\\S+proj) : error'')) }} {% endif %}package {{ name or other }} --version {{ version or wanted }} && {{ command }}'
  examples:
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: 'error NU1605: Warning As Error: Detected package downgrade: Serilog from 3.1.1 to 2.12.0. Reference the package directly from the project to select a different version.'
      fix: dotnet add package Serilog --version 3.1.1 && dotnet restore

- id: dotnet/feed-needs-login
  when:
    output: 'Response status code does not indicate success: 40[13]'
    also:
      - NU1301|NuGet|nuget|service index
  beats: [dotnet/feed-unreachable]
  cause: The NuGet feed refused your credentials.
  fixes:
    - advice: Pass a valid --api-key that may push this package.
      if: command.has('push')
    - advice: Give it a valid token with dotnet nuget update source <name> -u <user> -p <token>. For Azure Artifacts, install the credential provider and restore with --interactive.
      otherwise: true
  examples:
    - &feed-needs-login
      command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: 'error NU1301: Response status code does not indicate success: 401 (Unauthorized).'
      fix: dotnet nuget update source
    - { <<: *feed-needs-login, command: dotnet nuget push a.nupkg, fix: Pass a valid --api-key that may push this package }

- id: dotnet/feed-unreachable
  when:
    output: 'Unable to load the service index for source (?<source>\S+?)\.?(?:\s|$)|NU1301: The local source ''(?<folder>[^''\n]+)'' doesn''t exist'
  rank: general
  cause: The NuGet source {{ source or folder }} cannot be reached.
  fixes:
    - advice: '{% if folder %}Create that folder{% else %}Check the address, network, proxy and credentials{% endif %}, or find it with dotnet nuget list source and turn it off with dotnet nuget disable source.'
  examples:
    - command: dotnet tool install foo
      source: captured, .NET SDK 10.0
      output: 'Unhandled exception: Unable to load the service index for source https://example.com/v3/index.json.'
      fix: dotnet nuget list source

- id: dotnet/feed-is-http
  when:
    output: 'error:? NU1302: |NuGet requires HTTPS sources'
    unless:
      - warning NU1803
  cause: NuGet refuses sources that use plain HTTP.
  fixes:
    - advice: Change the source to https in nuget.config. For a trusted local feed, add allowInsecureConnections="true" to it.
  examples:
    - command: dotnet restore
      source: captured, .NET SDK 10.0
      output: "error NU1302: You are running the 'restore' operation with an 'HTTP' source: http://example.com/v3/index.json."
      fix: https
  near_misses:
    - command: dotnet restore
      output: "warning NU1803: You are running the 'restore' operation with an 'HTTP' source. NuGet requires HTTPS sources."

- id: dotnet/lock-file-stale
  when:
    output: 'error NU1004: |error NU1403: Package content hash validation failed'
  cause: packages.lock.json does not match the project or the cached packages.
  fixes:
    - if: "'NU1403' in output"
      advice: Run dotnet nuget locals all --clear and restore. If the hash still differs, the feed's package has changed, so check it before --force-evaluate.
    - otherwise: true
      run: dotnet restore --force-evaluate && {{ command }}
      advice: Rewrites the lock file, and moves floating versions.
  examples:
    - command: dotnet restore --locked-mode
      source: captured, .NET SDK 10.0
      output: 'error NU1004: The package references have changed for net10.0.'
      fix: dotnet restore --force-evaluate && dotnet restore --locked-mode
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: 'error NU1403: Package content hash validation failed for Serilog.3.1.1. The package is different than the last restore.'
      fix: Run dotnet nuget locals all --clear and restore

- id: dotnet/central-versions
  when:
    output: 'error:? NU10(?:08|10): '
  cause: The solution keeps its package versions in Directory.Packages.props.
  fixes:
    - advice: Give each package a PackageVersion there, and remove Version from its PackageReference.
  examples:
    - command: dotnet restore
      source: captured, .NET SDK 10.0
      output: 'error NU1008: The following PackageReference items cannot define a value for Version: Acme.Lib.'
      fix: PackageVersion

- id: dotnet/package-vulnerable
  when:
    output: 'error NU190[1-4]: .*Package ''(?<name>[^''\n]+)'' \S+ has a known'
  cause: '{{ name }} has a known vulnerability, and warnings are errors here.'
  fixes:
    - run: dotnet add package {{ name }} && {{ command }}
      advice: Takes its latest version, which may be a new major one.
  examples:
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: "error NU1903: Package 'System.Text.Json' 8.0.0 has a known high severity vulnerability"
      fix: dotnet add package System.Text.Json && dotnet restore

- id: dotnet/version-already-pushed
  when:
    output: 'Response status code does not indicate success: 409'
    command: nuget push
  cause: The feed has that version already.
  fixes:
    - run: "{{ command.append('--skip-duplicate') }}"
      advice: Publishes nothing for it; a change needs a higher Version.
  examples:
    - command: dotnet nuget push a.nupkg
      source: documented, .NET SDK 10.0.401 source
      output: 'error: Response status code does not indicate success: 409 (Conflict).'
      fix: dotnet nuget push a.nupkg --skip-duplicate

- id: dotnet/namespace-needs-package
  when:
    output: "error CS0246: The type or namespace name '(?<name>Newtonsoft|Serilog|Dapper|AutoMapper|MediatR|FluentValidation|FluentAssertions|Moq|Npgsql|Polly|RestSharp|CsvHelper|NLog)' could not be found|error CS0234: The type or namespace name '(?<part>EntityFrameworkCore)' does not exist in the namespace 'Microsoft'|does not contain a definition for 'Use(?<provider>SqlServer|Sqlite|Npgsql|InMemoryDatabase)'"
  let:
    package: dictionary('dotnet/packages')[name or part or provider] or name or 'Npgsql.EntityFrameworkCore.PostgreSQL'
  rank: general
  cause: The project does not reference the package {{ package }}.
  fixes:
    - run: dotnet add package {{ package }} && {{ command }}
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: "Program.cs(1,7): error CS0246: The type or namespace name 'Newtonsoft' could not be found (are you missing a using directive or an assembly reference?)"
      fix: dotnet add package Newtonsoft.Json && dotnet build

- id: dotnet/config-invalid
  when:
    output: 'NuGet\.Config is not valid XML\. Path: ''(?<file>[^''\n]+)'''
  cause: '{{ file }} is not valid XML.'
  fixes:
    - advice: Mend it, or move it aside; NuGet writes a new user config when there is none.
  examples:
    - command: dotnet restore
      source: documented, .NET SDK 10.0.401 source
      output: "error : NuGet.Config is not valid XML. Path: '/home/dev/.nuget/NuGet/NuGet.Config'."
      fix: move it aside

- id: dotnet/password-encryption
  when:
    output: 'Password encryption is not supported on \.NET Core for this platform'
  cause: NuGet can encrypt passwords only on Windows.
  fixes:
    - advice: Set NuGetPackageSourceCredentials_<name> in the environment, or pass --store-password-in-clear-text, which saves the token readable in nuget.config.
  examples:
    - command: dotnet nuget add source https://example.com -u a -p b
      source: documented, .NET SDK 10.0.401 source
      output: 'error: Password encryption is not supported on .NET Core for this platform.'
      fix: --store-password-in-clear-text
