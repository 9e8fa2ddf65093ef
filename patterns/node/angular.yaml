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
      otherwise: true
  examples:
    - command: ng serve
      source: documented, @angular/cli 21.2.33 source
      output: 'Error: This command is not available when running the Angular CLI outside a workspace.'
      files: { web/angular.json: '{}' }
      fix: cd web && ng serve
    - command: ng serve
      source: documented, @angular/cli 13.3.11 source
      output: The serve command requires to be run in an Angular project, but a project definition could not be found.
      files: { admin/angular.json: '', web/angular.json: '' }
      fix: 'Several projects are below this folder: cd to'
    - command: ng serve
      source: documented, @angular/cli 6.2.9 source
      output: Local workspace file ('angular.json') could not be found.
      fix: Change to the project's folder, the one with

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
    - command: ng serve
      source: documented, @angular-devkit/core 0.8.9 source
      output: Could not find module "@angular-devkit/build-angular" from "/home/dev/app".
      files: { package.json: '{}', node_modules/: '' }
      fix: npm install -D @angular-devkit/build-angular && ng serve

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
    output: 'This version of CLI is only compatible with Angular versions.*\s+but Angular version (?<major>\d+)'
  cause: The Angular CLI and @angular/core are of different major versions.
  fixes:
    - run: "{{ node.add('@angular/cli@' ~ major, dev=true) }} {{ '@angular-devkit/build-angular@' ~ major }} && {{ command }}"
  examples:
    - command: ng serve
      source: documented, @angular-devkit/build-angular 17.3.17 source
      output: |
        This version of CLI is only compatible with Angular versions ^20.0.0,
        but Angular version 18.2.14 was found instead.
      fix: npm install -D @angular/cli@18 @angular-devkit/build-angular@18 && ng serve

- id: node/angular-prod-flag
  when:
    output: 'Unknown (?:argument: prod|option: ''--prod'')$'
  cause: Angular 14 removed --prod.
  fixes:
    - run: "{{ command.replace('--prod', '--configuration', 'production') }}"
    - advice: Replace --prod with --configuration production in the script.
      otherwise: true
  examples:
    - &angular-prod-flag
      command: ng build --prod
      source: captured, Angular CLI 14.2
      output: 'Error: Unknown argument: prod'
      fix: ng build --configuration production
    - { <<: *angular-prod-flag, command: npm run build, fix: Replace --prod with --configuration production in the script }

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
    output: 'Data path "[^"]*" (?:must|should) NOT have additional properties ?\((?<extra>\w+)\)'
  cause: angular.json does not fit this version of the Angular builder.
  fixes:
    - advice: Remove {{ extra }} from angular.json, or migrate it with `ng update @angular/cli --migrate-only`.
  examples:
    - command: ng build
      source: captured, Angular CLI 14.2
      output: '  Data path "" must NOT have additional properties(extractCss).'
      fix: Remove extractCss from angular.json, or migrate it
