- id: dotnet/no-project
  when:
    output: 'error MSB1003: Specify a project or solution file|Couldn''t find a project to run|Could not find (?:any project|a MSBuild project file) in|No project was found\. Change the current working directory'
  let:
    all: find_down('*.csproj') + find_down('*.fsproj')
    apps: all | reject('matching', '(?i)test') | list
    solution: (find_down('*.sln') + find_down('*.slnx')) | first
    # These change a project's database or secrets, so one of several is not picked for them.
    project_file: "'<project>' if command.subcommand in ['ef', 'user-secrets'] and apps | length > 1 else apps[0]"
  cause: This folder has no project file.
  fixes:
    - run: "{{ command.after(command.subcommand, '--project', apps[0]) if command.subcommand in ['run', 'watch'] else command.append('--project', project_file) }}"
      if: apps and command.subcommand in ['run', 'watch', 'ef', 'user-secrets']
    - run: cd {{ path((solution if 'MSB1003' in output and solution else apps[0] or all[0]) | dirname) }} && {{ command }}
      otherwise: true
    - advice: Change to the folder with the .csproj or .sln, or name it (--project for dotnet run). In a Dockerfile, copy it in first.
      otherwise: true
  examples:
    - &no-project
      command: dotnet run
      source: captured, .NET SDK 10.0
      output: Couldn't find a project to run. Ensure a project exists in /home/dev/app, or pass the path to the project using --project.
      files: { src/Api/Api.csproj: '' }
      fix: dotnet run --project src/Api/Api.csproj
    - &no-project-2
      command: dotnet build
      source: captured, .NET SDK 10.0
      output: 'MSBUILD : error MSB1003: Specify a project or solution file. The current working directory does not contain a project or solution file.'
      fix: Change to the folder
    - <<: *no-project
      command: dotnet ef database update
      files: { Api/Api.csproj: '', Billing/Billing.csproj: '' }
      fix: dotnet ef database update --project <project>
    - { <<: *no-project-2, files: { src/app.sln: '' }, fix: cd src && dotnet build }

- id: dotnet/several-projects
  when:
    output: 'error MSB1011: Specify which project or solution file to use|contains more than one project file|Found more than one project in|More than one project was found in the current working directory'
  let:
    pick: (((glob('*.sln') + glob('*.slnx')) if 'MSB1011' in output else []) + ([] if command.subcommand in ['ef', 'user-secrets'] else glob('*.csproj')) + ['<project>']) | first
  cause: This folder has several project or solution files, so one must be named.
  fixes:
    - run: "{{ command.after(command.subcommand, pick) if 'MSB1011' in output or command.subcommand == 'add' else command.append('--project', pick) }}"
      if: command.name == 'dotnet'
    - advice: Name the .sln or .csproj on the command line.
      otherwise: true
  examples:
    - &several-projects
      command: dotnet build
      source: captured, .NET SDK 10.0
      output: 'MSBUILD : error MSB1011: Specify which project or solution file to use because this folder contains more than one project or solution file.'
      files: { app.sln: '', app.csproj: '' }
      fix: dotnet build app.sln
    - { <<: *several-projects, command: ./build.sh, fix: Name the .sln or .csproj on the command line }

- id: dotnet/project-path-wrong
  when:
    output: 'error MSB1009: Project file does not exist\.\s+Switch: (?<file>.+)|error MSB3202: The project file "(?<listed>[^"\n]+)" was not found|The provided file path does not exist: (?<other>\S+proj)'
  let:
    name: file or listed or other
    found: closest_path(name) or (find_down(name | basename) | only)
  cause: There is no {{ name }}.
  fixes:
    - run: '{{ command.replace(name, found) }}'
    - advice: Correct the path, minding its case, in the command or the .sln (dotnet sln remove). Check that submodules are fetched and that a Dockerfile copies every project.
      otherwise: true
  examples:
    - &project-path-wrong
      command: dotnet build nope.csproj
      source: captured, .NET SDK 10.0
      output: |
        MSBUILD : error MSB1009: Project file does not exist.
        Switch: nope.csproj
      fix: Correct the path
    - { <<: *project-path-wrong, files: { src/nope.csproj: '' }, fix: dotnet build src/nope.csproj }

- id: dotnet/msbuild-arguments
  when:
    output: 'error MSB100(?:1: Unknown switch|8: Only one project can be specified|6: Property is not valid)'
  let:
    switch: "output | capture('(?m)^Switch: (.+)')"
  cause: MSBuild did not understand {{ switch or 'an argument' }}.
  fixes:
    - run: "{{ command.drop('--project') }}"
      if: switch == '--project'
    - advice: 'Check the option against --help, and quote paths with spaces. Write a comma or semicolon inside a -p: value as %2C or %3B.'
      otherwise: true
  examples:
    - command: dotnet build --foo
      source: captured, .NET SDK 10.0
      output: |
        MSBUILD : error MSB1001: Unknown switch.
        Switch: --foo
      fix: quote paths
    - command: dotnet build --project app.csproj
      source: documented, .NET SDK 10.0.401 source
      output: |
        MSBUILD : error MSB1001: Unknown switch.
        Switch: --project
      fix: dotnet build app.csproj

- id: dotnet/not-runnable
  when:
    output: "Ensure you have a runnable project type|error CS5001: Program does not contain a static 'Main'|error CS8805: Program using top-level statements must be an executable"
  cause: The project's OutputType does not match its code.
  fixes:
    - advice: Run the app's project with --project, or set OutputType to Exe and give it a Main (Library if it has none). In Docker, copy the sources in beside the .csproj.
  examples:
    - command: dotnet run --project lib
      source: captured, .NET SDK 10.0
      output: |
        Ensure you have a runnable project type.
        The current OutputType is 'Library'.
      fix: OutputType

- id: dotnet/which-framework
  when:
    output: 'Your project targets multiple frameworks\. Specify which|error NETSDK1129: The ''Publish'' target is not supported without specifying a target framework'
  let:
    framework: 'read(glob(''*.csproj'') | first) | captures(''\\b(net\\d+\\.\\d)'') | last'
  cause: The project has several target frameworks, so one must be named.
  fixes:
    - run: "{{ command.after(command.subcommand, '--framework', framework or '<framework>') }}"
  examples:
    - command: dotnet run
      source: documented, .NET SDK 10.0.401 source
      output: Your project targets multiple frameworks. Specify which framework to run using '--framework'.
      files: { a.csproj: '<TargetFrameworks>net6.0;net8.0</TargetFrameworks>' }
      fix: dotnet run --framework net8.0

- id: dotnet/not-built
  when:
    output: 'An error occurred trying to start process ''\S+/bin/\S+'' with working directory .*No such file|The test source file "[^"\n]+" provided was not found|The argument \S+\.dll is invalid|error NETSDK1085|error MSB3030: Could not copy the file'
    if: command.has('--no-build')
  cause: --no-build was given, but this configuration has not been built.
  fixes:
    - run: "{{ command.drop('--no-build') }}"
  examples:
    - command: dotnet run --no-build
      source: captured, .NET SDK 10.0
      output: "Unhandled exception: An error occurred trying to start process '/home/dev/app/bin/Debug/net10.0/app' with working directory '/home/dev/app'. No such file or directory"
      fix: dotnet run

- id: dotnet/duplicate-attributes
  when:
    output: 'error CS0579: Duplicate ''(?:global::)?(?:System\.(?:Reflection|Runtime\.Versioning)\.)?(?:Assembly\w+|TargetFramework\w*)'' attribute'
  rank: root
  cause: Assembly attributes are compiled twice, from a nested project, a stale obj folder or an AssemblyInfo.cs.
  fixes:
    - advice: Delete stray bin and obj folders and move nested projects out of this one's folder. With your own AssemblyInfo.cs, set GenerateAssemblyInfo to false.
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: "/home/dev/app/obj/Debug/net10.0/app.AssemblyInfo.cs(13,12): error CS0579: Duplicate 'System.Reflection.AssemblyCompanyAttribute' attribute [/home/dev/app/app.csproj]"
      fix: GenerateAssemblyInfo

- id: dotnet/duplicate-items
  when:
    output: 'error NETSDK1022: Duplicate ''(?<kind>\w+)'' items were included|error NETSDK1152: Found multiple publish output files'
  cause: The same files are included twice.
  fixes:
    - advice: Remove the {{ kind }} Include lines from the project, since the SDK adds them itself, or change Include to Update.
    - advice: Rename or exclude one of the files, or set ErrorOnDuplicatePublishOutputFiles to false.
      otherwise: true
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: "error NETSDK1022: Duplicate 'Compile' items were included."
      fix: Remove the Compile Include
    - command: dotnet publish
      source: documented, .NET SDK 10.0.401 source
      output: 'error NETSDK1152: Found multiple publish output files with the same relative path: a/appsettings.json, b/appsettings.json.'
      fix: Rename or exclude one of the files

- id: dotnet/windows-target
  when:
    output: 'error NETSDK1100: '
  cause: The project targets Windows.
  fixes:
    - run: "{{ command.append('-p:EnableWindowsTargeting=true') }}"
      advice: It builds here, but runs only on Windows.
  examples:
    - command: dotnet build
      source: captured, .NET SDK 10.0
      output: 'error NETSDK1100: To build a project targeting Windows on this operating system, set the EnableWindowsTargeting property to true.'
      fix: dotnet build -p:EnableWindowsTargeting=true

- id: dotnet/framework-references-missing
  when:
    output: 'error MSB3644: The reference assemblies for "?\.NETFramework,Version=v(?<version>[\d.]+)'
  cause: The reference assemblies for .NET Framework {{ version }} are not here.
  fixes:
    - run: dotnet add package Microsoft.NETFramework.ReferenceAssemblies && {{ command }}
      if: version is matching('^[234]')
    - advice: Install the .NET {{ version }} SDK; this one is too old to know that target.
      otherwise: true
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'error MSB3644: The reference assemblies for .NETFramework,Version=v4.7.2 were not found.'
      fix: dotnet add package Microsoft.NETFramework.ReferenceAssemblies && dotnet build
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'error MSB3644: The reference assemblies for .NETFramework,Version=v6.0 were not found.'
      fix: Install the .NET 6.0 SDK

- id: dotnet/needs-visual-studio
  when:
    output: 'error MSB4019: The imported project "[^"\n]*(?:VisualStudio|WebApplication|WindowsDesktop|Xamarin|Microsoft\.Cpp)[^"\n]*" was not found|error MSB4803: The task'
  cause: The project uses build targets that only Visual Studio has.
  fixes:
    - advice: Build it with Visual Studio's MSBuild on Windows, convert it to an SDK-style project, or build only the other projects.
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'error MSB4019: The imported project "/usr/lib/dotnet/sdk/8.0.100/Microsoft/VisualStudio/v17.0/WebApplications/Microsoft.WebApplication.targets" was not found.'
      fix: SDK-style

- id: dotnet/workload-missing
  when:
    output: 'error NETSDK1147: To build this project, the following workloads must be installed|error NETSDK1139: The target platform identifier (?:android|ios|maccatalyst)'
  cause: The project needs a .NET workload that is not installed.
  fixes:
    - run: dotnet workload restore && {{ command }}
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'error NETSDK1147: To build this project, the following workloads must be installed: wasm-tools'
      fix: dotnet workload restore && dotnet build

- id: dotnet/workload-needs-root
  when:
    output: 'Inadequate permissions\. Run the command with elevated privileges'
  cause: This .NET is installed for all users, so its workloads need root.
  fixes:
    - run: '{{ command.sudo() }}'
  examples:
    - command: dotnet workload install maui
      source: documented, .NET SDK 10.0.401 source
      output: Inadequate permissions. Run the command with elevated privileges.
      fix: sudo dotnet workload install maui

- id: dotnet/runtime-identifier
  when:
    output: 'error NETSDK1083: The specified RuntimeIdentifier ''(?<name>[^''\n]+)'' is not recognized|error NETSDK10(?:31|97): '
  cause: The build needs a valid runtime identifier.
  fixes:
    - run: '{{ command.replace(name, name | sub(''^win\\d+'', ''win'') | sub(''^osx[.\\d]+'', ''osx'') | sub(''^alpine[.\\d]*'', ''linux-musl'') | sub(''^(?:ubuntu|debian|rhel|centos|fedora)[.\\d]*'', ''linux'')) }}'
      if: 'name is matching(''^(?:win\\d|osx\\.|alpine|ubuntu|debian|rhel|centos|fedora)'')'
    - advice: Use a portable one, such as -r linux-x64, osx-arm64 or win-x64.
      otherwise: true
  examples:
    - &runtime-identifier
      command: dotnet publish -r ubuntu.22.04-x64
      source: documented, .NET SDK 10.0.401 source
      output: "error NETSDK1083: The specified RuntimeIdentifier 'ubuntu.22.04-x64' is not recognized."
      fix: dotnet publish -r linux-x64
    - { <<: *runtime-identifier, command: ./publish.sh, fix: Use a portable one }

- id: dotnet/language-version
  when:
    output: 'error CS\d+: Feature ''[^''\n]+'' is not available in C# [\d.]+\. Please use language version ''?(?<version>[\d.]*\d|preview)'
  cause: The code needs C# {{ version }}.
  fixes:
    - advice: Set <LangVersion>{{ version }}</LangVersion> in the project, or raise its TargetFramework.
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: "A.cs(1,1): error CS8400: Feature 'global using directive' is not available in C# 8.0. Please use language version 10.0 or greater."
      fix: LangVersion

- id: dotnet/output-in-use
  when:
    output: 'error MSB302[17]: .*(?:being used by another process|Text file busy)'
  cause: The app is still running, and holds its output files.
  fixes:
    - advice: Stop it (or dotnet watch), run dotnet build-server shutdown, and build again.
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'error MSB3021: Unable to copy file "obj/a.dll" to "bin/a.dll". The process cannot access the file ''bin/a.dll'' because it is being used by another process.'
      fix: Stop it

- id: dotnet/template-would-overwrite
  when:
    output: Creating this template will make changes to existing files
  cause: The template would overwrite files that are here.
  fixes:
    - run: "{{ command.option('--output', '<folder>') }}"
  examples:
    - command: dotnet new console
      source: captured, .NET SDK 10.0
      output: 'Creating this template will make changes to existing files:'
      exit: 73
      fix: dotnet new console --output <folder>

- id: dotnet/template-unknown
  when:
    output: 'No templates (?:or subcommands )?found matching: ''(?<name>[^''\n]+)'''
  let:
    meant: closest(name, ['console', 'classlib', 'web', 'webapi', 'webapp', 'mvc', 'blazor', 'worker', 'xunit', 'nunit', 'mstest', 'sln', 'gitignore'])
  cause: No installed template is called {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
    - run: dotnet new search {{ name }}
      advice: Then add its package with dotnet new install.
  examples:
    - command: dotnet new consol
      source: documented, .NET SDK 10.0.401 source
      output: "No templates or subcommands found matching: 'consol'."
      fix: dotnet new console
      later_fixes: [dotnet new search consol]

- id: dotnet/template-framework
  when:
    output: '''(?<given>net[\w.]+)'' is not a valid value for (?:-f|--framework)\. The possible values are:\s+(?<known>net[\w.]+)'
  cause: This SDK's templates do not offer {{ given }}.
  fixes:
    - run: '{{ command.replace(given, known) }}'
  examples:
    - command: dotnet new console -f net5.0
      source: captured, .NET SDK 10.0
      output: |2
           'net5.0' is not a valid value for -f. The possible values are:
              net10.0   - Target net10.0
      exit: 127
      fix: dotnet new console -f net10.0

- id: dotnet/secrets-not-initialised
  when:
    output: Could not find the global property 'UserSecretsId'
  cause: The project has no user secrets id yet.
  fixes:
    - run: dotnet user-secrets init{% if command.value('--project', '-p') %} --project {{ command.value('--project', '-p') }}{% endif %} && {{ command }}
  examples:
    - command: dotnet user-secrets set a b
      source: captured, .NET SDK 10.0
      output: Could not find the global property 'UserSecretsId' in MSBuild project '/home/dev/app/app.csproj'.
      fix: dotnet user-secrets init && dotnet user-secrets set a b

- id: dotnet/tests-not-found
  when:
    output: 'No test is available in \S+|Unable to find \S*testhost\.dll|Could not find testhost'
  cause: The test project lacks the test SDK or its framework's adapter.
  fixes:
    - advice: Add Microsoft.NET.Test.Sdk and the adapter (xunit.runner.visualstudio, NUnit3TestAdapter or MSTest.TestAdapter) with dotnet add package.
  examples:
    - command: dotnet test
      source: documented, .NET SDK 10.0.401 source
      output: No test is available in /home/dev/app/bin/Debug/net8.0/t.dll. Make sure that test discoverer & executors are registered
      fix: Microsoft.NET.Test.Sdk

- id: dotnet/sdk-not-resolved
  when:
    output: 'error MSB4236: The SDK ''(?<name>[^''\n]+)'' specified could not be found'
  rank: general
  cause: MSBuild cannot find the project SDK {{ name }}.
  fixes:
    - advice: Build with dotnet build and not Mono's msbuild, unset MSBuildSDKsPath, and check global.json. An SDK from NuGet needs a version, as Name/1.2.3.
  examples:
    - command: msbuild
      source: documented, actions/runner-images issue 6678
      output: "error MSB4236: The SDK 'Microsoft.NET.Sdk.Worker' specified could not be found."
      fix: dotnet build

- id: dotnet/several-entry-points
  when:
    output: 'error CS8802: Only one compilation unit can have top-level statements|error CS0017: Program has more than one entry point'
  cause: The project compiles two programs, often because another project sits inside its folder.
  fixes:
    - advice: Move the other program or project out of this folder, or choose one with StartupObject. In a test project, set GenerateProgramFile to false.
  examples:
    - command: dotnet build
      source: documented, .NET SDK 10.0.401 source
      output: 'Tool/Program.cs(1,1): error CS8802: Only one compilation unit can have top-level statements.'
      fix: out of this folder

- id: dotnet/solution-output
  when:
    output: 'error NETSDK1194: '
  cause: --output cannot be used with a solution.
  fixes:
    - advice: Name one project instead of the solution, or use --artifacts-path.
  examples:
    - command: dotnet publish -o out
      source: documented, .NET SDK 10.0.401 source
      output: 'error NETSDK1194: The "--output" option isn''t supported when building a solution.'
      fix: Name one project

- id: dotnet/output-owned-by-root
  when:
    output: 'Access to the path ''(?<folder>/[^''\n]*?/(?:obj|bin|\.nuget|\.dotnet|NuGetScratch\w*))(?:/[^''\n]*)?'' is denied'
    if: folder is not matching('^/usr/')
  cause: '{{ folder }} belongs to another user, often after a build with sudo or in Docker.'
  fixes:
    - run: '{{ take_ownership(folder) }} && {{ command }}'
    - otherwise: true
      advice: If it should be yours, take it back with chown; otherwise build in a folder of your own.
  examples:
    - &output-owned-by-root
      command: dotnet build
      source: captured, .NET SDK 10.0
      output: "error : Access to the path '/home/dev/app/obj/5c10c98e-8e91-42ba-b3a7-3560f9062960.tmp' is denied. [/home/dev/app/app.csproj]"
      files:
        obj/: ''
      fix: sudo chown -R "$USER" obj && dotnet build
    - { <<: *output-owned-by-root, files: {}, fix: If it should be yours }
