- id: node/angular-outside-workspace
  when:
    output:
      - 'This command is not available when running the Angular CLI outside a workspace'
      - 'command requires to be run in an Angular project, but a project definition could not be found'
      - 'Local workspace file \(''angular\.json''\) could not be found'
  let:
    below: find_down('angular.json') | reject('eq', 'angular.json') | map('dirname') | list
    folder: outermost(below)
  cause: There is no angular.json here.
  fixes:
    - run: cd {{ path(folder) }} && {{ command }}
    - advice: "Several projects are below this folder: cd to the one you mean ({{ below[:4] | join(', ') }})."
      if: below and not folder
    - advice: Change to the project's folder, the one with angular.json (cd <folder>).
  examples:
    - command: ng serve
      source: documented, @angular/cli 21.2.33 source
      output: 'Error: This command is not available when running the Angular CLI outside a workspace.'
      files: { web/angular.json: '{}' }
      fix: cd web && ng serve

- id: node/angular-builder-missing
  when:
    output:
      - 'Could not find the ''(?<name>[@\w/-]+):[\w-]+'' builder''s node package'
      - 'Could not find module "(?<name>@angular-devkit/build-angular)" from'
  cause: The builder {{ name }} is not installed.
  fixes:
    - run: '{{ node.sync }} && {{ command }}'
      if: not node.has_modules
    - run: '{{ node.install(name, dev=true) }} && {{ command }}'
      otherwise: true
  examples:
    - command: ng serve
      source: captured, Angular CLI 14.2
      output: "Error: Could not find the '@angular-devkit/build-angular:dev-server' builder's node package."
      fix: npm install && ng serve

- id: node/angular-typescript-range
  when:
    output: 'The Angular Compiler requires TypeScript >=(?<low>[\d.]+) and <(?<high>[\d.]+) but'
  cause: This Angular needs TypeScript from {{ low }} to below {{ high }}.
  fixes:
    - run: "{{ node.add('typescript@>=' ~ low ~ ' <' ~ high, dev=true) }} && {{ command }}"
  examples:
    - command: ng build
      source: documented, @angular/compiler-cli 21.2.28 source
      output: 'Error: The Angular Compiler requires TypeScript >=5.2.0 and <5.5.0 but 5.7.2 was found instead.'
      fix: npm install -D 'typescript@>=5.2.0 <5.5.0' && ng build

- id: node/angular-cli-mismatch
  when:
    output: 'This version of CLI is only compatible with Angular versions'
  cause: The Angular CLI and @angular/core are of different major versions.
  fixes:
    - advice: Give @angular/cli and @angular-devkit/build-angular the major version of @angular/core, or upgrade together with `ng update @angular/core @angular/cli`.
  examples:
    - command: ng serve
      source: documented, Angular CLI source
      output: |
        This version of CLI is only compatible with Angular versions ^20.0.0,
        but Angular version 18.2.14 was found instead.
      fix: Give @angular/cli and @angular-devkit/build-angular the major version

- id: node/angular-prod-flag
  when:
    output: 'Unknown (?:argument: prod|option: ''--prod'')$'
  cause: Angular 14 removed --prod.
  fixes:
    - run: "{{ command.replace('--prod', '--configuration', 'production') }}"
    - advice: Replace --prod with --configuration production in the script.
      otherwise: true
  examples:
    - command: ng build --prod
      source: captured, Angular CLI 14.2
      output: 'Error: Unknown argument: prod'
      fix: ng build --configuration production

- id: node/angular-budget
  when:
    output: 'exceeded maximum budget\. Budget \S+ \w+ was not met|budgets?: .*maximum exceeded for'
    also: '(?i)error\W.*budget'
  cause: The bundle is larger than the budget in angular.json.
  fixes:
    - advice: Raise maximumError under budgets in angular.json, or shrink the bundle with lazy loading.
  examples:
    - command: ng build
      source: documented, @angular/build 21.2.32 source
      output: 'Error: bundle initial exceeded maximum budget. Budget 1.00 MB was not met by 120.50 kB with a total of 1.12 MB.'
      fix: Raise maximumError under budgets in angular.json, or

- id: node/angular-schema
  when:
    output: 'Data path "[^"]*" (?:must|should) (?:NOT have additional properties ?\((?<extra>\w+)\)|have required property ''(?<needed>\w+)'')'
  cause: angular.json does not fit this version of the Angular builder.
  fixes:
    - advice: Rename browserTarget to buildTarget (or the reverse, before Angular 17) in angular.json.
      if: (extra or needed) in ['browserTarget', 'buildTarget']
    - advice: Remove {{ extra }} from angular.json, or migrate it with `ng update @angular/cli --migrate-only`.
      otherwise: true
    - advice: Match the version of @angular-devkit/build-angular to your CLI, or add {{ needed }} to angular.json.
      otherwise: true
  examples:
    - command: ng build
      source: captured, Angular CLI 14.2
      output: '  Data path "" must NOT have additional properties(extractCss).'
      fix: Remove extractCss from angular.json, or migrate it

- id: node/angular-update-dirty
  when:
    output: 'Repository is not clean\. +Please commit or stash any changes before updating'
  cause: ng update wants a clean working tree.
  fixes:
    - advice: Commit or stash your changes first. --allow-dirty skips the check, and mixes the update's edits with yours.
  examples:
    - command: ng update @angular/core
      source: documented, @angular/cli 21.2.33 source
      output: 'Error: Repository is not clean. Please commit or stash any changes before updating.'
      fix: Commit or stash your changes first

- id: node/angular-not-imported
  when:
    output: 'NG800[12]: (?:''(?<name>[^'']+)'' is not a known element|Can''t bind to ''(?<binding>ngModel|formGroup|routerLink|ngForOf|ngIf)'' since)'
  let:
    module: dictionary('node/angular-modules')[binding or ''] or 'the component or module that provides ' ~ name
  cause: The template uses {{ name or binding }}, which is not imported.
  fixes:
    - advice: Add {{ module }} to the imports of the component or its NgModule.
  examples:
    - command: ng build
      source: documented, @angular/compiler-cli 18.2.14 source
      output: "error NG8002: Can't bind to 'ngModel' since it isn't a known property of 'input'."
      fix: Add FormsModule to the imports of the
