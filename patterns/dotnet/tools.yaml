- id: dotnet/tool-missing
  when:
    output: 'but dotnet-(?<name>\S+) does not exist|No executable found matching command "dotnet-(?<other>[^"\n]+)"'
  let:
    word: name or other
    meant: closest(word, ['build', 'run', 'test', 'restore', 'publish', 'clean', 'new', 'add', 'watch', 'pack', 'tool', 'format', 'nuget', 'workload', 'remove', 'list'])
  cause: dotnet has no command, tool or file called {{ word }}.
  fixes:
    - run: "{{ command.replace(word, find_down(word | basename) | reject('matching', '(?:^|/)obj/') | first) }}"
      if: 'word is matching(''\\.dll$'')'
    - advice: Build or publish first, and give the path of the .dll, which is under bin/.
      if: 'word is matching(''\\.dll$'')'
      otherwise: true
    - run: '{{ command.replace(word, meant) }}'
    - run: dotnet tool restore && {{ command }}
      if: word in read(find_up('.config/dotnet-tools.json', 'dotnet-tools.json'))
      otherwise: true
    - run: export PATH="$PATH:$HOME/.dotnet/tools" && {{ command }}
      if: exists('~/.dotnet/tools/dotnet-' ~ word)
      otherwise: true
    - run: dotnet tool install --global {{ 'dotnet-' ~ word }} && {{ command }}
      if: word in ['ef', 'aspnet-codegenerator', 'counters', 'trace', 'dump', 'script', 'sonarscanner', 'stryker', 'coverage']
      otherwise: true
      advice: ~/.dotnet/tools must be on PATH.
    - advice: Check the spelling, or install the tool with dotnet tool install --global and put ~/.dotnet/tools on PATH.
      otherwise: true
  examples:
    - &tool-missing
      command: dotnet ef migrations list
      source: captured, .NET SDK 10.0
      output: |
        Could not execute because the specified command or file was not found.
          * You intended to execute a .NET program, but dotnet-ef does not exist.
      fix: dotnet tool install --global dotnet-ef && dotnet ef migrations list
    - <<: *tool-missing
      files: { .config/dotnet-tools.json: '{"tools": {"dotnet-ef": {}}}' }
      fix: dotnet tool restore && dotnet ef migrations list
    - <<: *tool-missing
      files: { ~/.dotnet/tools/dotnet-ef*: '' }
      fix: export PATH="$PATH:$HOME/.dotnet/tools" && dotnet ef migrations list
    - &tool-missing-2
      command: dotnet app.dll
      source: documented, .NET SDK 10.0.401 source
      output: '* You intended to execute a .NET program, but dotnet-app.dll does not exist.'
      fix: Build or publish first
    - { <<: *tool-missing-2, files: { bin/Debug/net10.0/app.dll: '' }, fix: dotnet bin/Debug/net10.0/app.dll }
    - command: dotnet biuld
      source: documented, .NET SDK 10.0.401 source
      output: '* You intended to execute a .NET program, but dotnet-biuld does not exist.'
      fix: dotnet build
    - command: dotnet frobnicate
      source: documented, .NET SDK 10.0.401 source
      output: '* You intended to execute a .NET program, but dotnet-frobnicate does not exist.'
      fix: Check the spelling

- id: dotnet/tool-not-restored
  when:
    output: 'Run "dotnet tool restore" to make the "[^"\n]+" command available'
  cause: The project's local tools have not been restored.
  fixes:
    - run: dotnet tool restore && {{ command }}
  examples:
    - command: dotnet ef
      source: documented, .NET SDK 10.0.401 source
      output: Run "dotnet tool restore" to make the "dotnet-ef" command available.
      fix: dotnet tool restore && dotnet ef

- id: dotnet/tool-manifest-missing
  when:
    output: 'Cannot find a manifest file\.'
    program: dotnet
  cause: There is no manifest for local tools here.
  fixes:
    - run: dotnet new tool-manifest && {{ command }}
  examples:
    - command: dotnet tool restore
      source: captured, .NET SDK 10.0
      output: 'Cannot find a manifest file. The list of searched paths:'
      fix: dotnet new tool-manifest && dotnet tool restore

- id: dotnet/tool-already-installed
  when:
    output: 'Tool ''[^''\n]+'' (?:\(version \S+\) )?is already installed'
    program: dotnet
  cause: That tool is installed already.
  fixes:
    - run: "{{ command.replace('install', 'update') }}"
  examples:
    - command: dotnet tool install -g dotnet-ef
      source: documented, .NET SDK 10.0.401 source
      output: Tool 'dotnet-ef' (version '9.0.0') is already installed.
      fix: dotnet tool update -g dotnet-ef

- id: dotnet/tool-too-new
  when:
    output: 'Settings file ''DotnetToolSettings\.xml'' was not found in the package'
  cause: The latest version of the tool needs a newer SDK, or the package is not a tool.
  fixes:
    - run: "{{ command.option('--version', '<version>') }}"
      advice: Choose one whose major version matches dotnet --version.
  examples:
    - command: dotnet tool install -g dotnet-ef
      source: documented, .NET SDK 10.0.401 source
      output: "The settings file in the tool's NuGet package is invalid: Settings file 'DotnetToolSettings.xml' was not found in the package."
      fix: dotnet tool install -g dotnet-ef --version <version>

- id: dotnet/ef-design-missing
  when:
    output: 'Your startup project ''[^''\n]+'' doesn''t reference Microsoft\.EntityFrameworkCore\.Design'
  cause: The EF tools need the Design package in the startup project.
  fixes:
    - run: dotnet add {% if command.value('-s', '--startup-project') %}{{ command.value('-s', '--startup-project') }} {% endif %}package Microsoft.EntityFrameworkCore.Design && {{ command }}
  examples:
    - command: dotnet ef database update
      source: documented, dotnet/efcore, src/ef/Properties/Resources.resx
      output: Your startup project 'Api' doesn't reference Microsoft.EntityFrameworkCore.Design.
      fix: dotnet add package Microsoft.EntityFrameworkCore.Design && dotnet ef database update

- id: dotnet/ef-which-context
  when:
    output: More than one DbContext was found
  cause: The project has several DbContexts, so one must be named.
  fixes:
    - run: "{{ command.append('--context', '<name>') }}"
      advice: dotnet ef dbcontext list shows them.
  examples:
    - command: dotnet ef database update
      source: documented, dotnet/efcore#7297
      output: More than one DbContext was found. Specify which one to use.
      fix: dotnet ef database update --context <name>

- id: dotnet/ef-cannot-create-context
  when:
    output: 'Unable to create (?:an object|a ''DbContext'') of type ''|No DbContext was found in assembly|Your target project ''[^''\n]+'' doesn''t match your migrations assembly'
    unless:
      - requires a primary key|No suitable constructor
  rank: general
  cause: The EF tools could not find or build the DbContext from that project.
  fixes:
    - advice: Pass --project for the project with the DbContext and --startup-project for the app that registers it, or add an IDesignTimeDbContextFactory.
  examples:
    - command: dotnet ef migrations add Init
      source: documented, aheroglu/clean-architecture-starter#1
      output: "Unable to create a 'DbContext' of type 'AppDbContext'."
      fix: --startup-project
  near_misses:
    - command: dotnet ef migrations add Init
      output: Unable to create a 'DbContext' of type 'AppDb'. The entity type 'Order' requires a primary key to be defined.

- id: dotnet/ef-pending-changes
  when:
    output: 'The model for context ''[^''\n]+'' has pending changes'
  cause: The model has changed since the last migration.
  fixes:
    # The update is left to the person, since a generated migration can drop columns.
    - if: command.args[:3] == ['ef', 'database', 'update'] and command.args[3] is not matching('^[^-]') and not command.has('--connection')
      run: "{{ command.replace('database', 'migrations').replace('update', 'add', '<name>') }}"
      advice: Read the migration before you update the database.
    - otherwise: true
      advice: Run dotnet ef migrations add <name>, and read the migration before you apply it.
  examples:
    - &ef-pending-changes
      command: dotnet ef database update
      source: documented, dotnet/efcore, src/EFCore.Relational/Properties/RelationalStrings.resx
      output: The model for context 'AppDb' has pending changes. Add a new migration before updating the database.
      fix: dotnet ef migrations add <name>
    - { <<: *ef-pending-changes, command: dotnet run, fix: Run dotnet ef migrations add <name> }
