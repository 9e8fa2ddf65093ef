- id: k8s/helm-repo-missing
  when:
    output: 'Error: .*\brepo (?<name>[\w.-]+) not found'
    unless:
      # kubectl says this of a command in a pod, whose errors are not this machine's.
      - &in_pod '^command terminated with exit code|^pod \S+ terminated \(Error\)'
  let:
    url: dictionary('cloud/helm-repositories')[name]
  cause: The Helm repository {{ name }} has not been added.
  fixes:
    - run: helm repo add {{ name }} {{ url or '<url>' }} && {{ command }}
  examples:
    - command: helm template r bitnami/redis
      source: captured, Helm 4.2
      output: 'Error: repo bitnami not found'
      fix: helm repo add bitnami https://charts.bitnami.com/bitnami && helm template r bitnami/redis
  near_misses:
    - command: kubectl exec ci -- helm install db bitnami/redis
      output: |
        Error: repo bitnami not found
        command terminated with exit code 1

- id: k8s/helm-no-repositories
  when:
    output: 'Error: no repositories (?:found|configured|to show)'
    unless:
      - *in_pod
  cause: Helm has no repositories yet.
  fixes:
    - run: helm repo add <name> <url> && {{ command }}
  examples:
    - command: helm repo update
      source: captured, Helm 4.2
      output: 'Error: no repositories found. You must add one before updating'
      fix: helm repo add <name> <url> && helm repo update

- id: k8s/helm-dependency-repo
  when:
    output: 'no repository definition for (?<url>https?://[^\s,]+?)[.,]? '
    unless:
      - *in_pod
  cause: A dependency comes from a repository that Helm does not know.
  fixes:
    - run: 'helm repo add {{ url | capture(''//(?:charts\\.|helm\\.)?([\\w-]+)'') }} {{ url }} && {{ command }}'
  examples:
    - command: helm dependency build
      source: documented, Helm 4.2.0 source
      output: 'Error: no repository definition for https://charts.example.com. Please add the missing repos via ''helm repo add'''
      fix: helm repo add example https://charts.example.com && helm dependency build

- id: k8s/helm-index-stale
  when:
    output:
      - 'no cached repo(?:sitory for \S+)? found'
      - 'not found in \S+ index\. \(try ''helm repo update''\)'
      - 'Error: .*failed to download "[^"]+"(?: at version "[^"]*")?(?: \(hint: running|$)'
    unless:
      - *in_pod
  cause: Helm's copy of the repository index lacks this chart or version.
  fixes:
    - run: helm repo update && {{ command }}
    - advice: Check the name and version with helm search repo NAME --versions, and that the repository is added (helm repo add).
  examples:
    - command: helm install db bitnami/redis --version 99.0.0
      source: documented, Helm 4.2.0 source
      output: 'Error: INSTALLATION FAILED: chart "redis" matching 99.0.0 not found in bitnami index. (try ''helm repo update''): no chart version found for redis-99.0.0'
      fix: helm repo update && helm install db bitnami/redis --version 99.0.0
      later_fixes: [Check the name and version with helm]
    - command: helm template a shop/web
      source: captured, Helm 4.2
      output: "Error: no cached repo found. (try 'helm repo update'): open /home/dev/.cache/helm/repository/shop-index.yaml: no such file or directory"
      fix: helm repo update && helm template a shop/web
    - command: helm install db bitnami/redis
      source: documented, Helm 3.9.0 source
      output: 'Error: INSTALLATION FAILED: failed to download "bitnami/redis"'
      fix: helm repo update && helm install db bitnami/redis

- id: k8s/helm-repo-invalid
  when:
    output: looks like "(?<url>[^"]+)" is not a valid chart repository or cannot be reached.*(?:40[34]|invalid reference|object required|error converting YAML|error unmarshaling|missing registry client)
  cause: '{{ url }} serves no chart index.'
  fixes:
    - run: '{{ command.replace(url, ''https://charts.helm.sh/'' ~ (''incubator'' if ''incubator'' in url else ''stable'')) }}'
      if: url is matching('kubernetes-charts.*googleapis')
    - advice: 'An OCI registry is not added as a repository: use it directly, as in helm install NAME {{ url }}/CHART.'
      if: url is matching('^oci:')
    - advice: Use the URL that serves index.yaml, from the chart's README; the repository may have moved.
      otherwise: true
  examples:
    - command: helm repo add stable https://kubernetes-charts.storage.googleapis.com
      source: documented, Helm 4.2.0 source
      output: 'Error: looks like "https://kubernetes-charts.storage.googleapis.com" is not a valid chart repository or cannot be reached: failed to fetch https://kubernetes-charts.storage.googleapis.com/index.yaml : 403 Forbidden'
      fix: helm repo add stable https://charts.helm.sh/stable
    - command: helm repo add shop oci://example.com/charts
      source: captured, Helm 4.2
      output: 'Error: looks like "oci://example.com/charts" is not a valid chart repository or cannot be reached: failed to perform "FetchReference" on source: invalid reference'
      fix: An OCI registry is not added as a repository
    - command: helm repo add shop https://example.com/charts
      source: documented, Helm 4.2.0 source
      output: 'Error: looks like "https://example.com/charts" is not a valid chart repository or cannot be reached: failed to fetch https://example.com/charts/index.yaml : 404 Not Found'
      fix: Use the URL that serves index.yaml

- id: k8s/helm-repo-exists
  when:
    output: 'repository name \((?<name>\S+)\) already exists'
  cause: The repository {{ name }} is already added, with another URL.
  fixes:
    - advice: Add it under another name, or pass --force-update to replace the URL and login that {{ name }} has now (helm repo list).
  examples:
    - command: helm repo add stable https://example.com
      source: documented, Helm 4.2.0 source
      output: 'Error: repository name (stable) already exists, please specify a different name'
      fix: --force-update

- id: k8s/helm-dependencies-missing
  when:
    output: 'found in (?:Chart|requirements)\.yaml, but missing in charts/ directory'
    unless:
      - *in_pod
  rank: root
  let:
    chart: '(command.operands[1:] | select(''matching'', ''^\\.|/'') | reject(''matching'', ''\\.ya?ml$|='') | first) or command.operands[2] or ''.'''
  cause: The chart's dependencies have not been downloaded.
  fixes:
    - run: helm dependency build {{ chart }} && {{ command }}
  examples:
    - command: helm template a c
      source: captured, Helm 4.2
      output: 'Error: an error occurred while checking for chart dependencies. You may need to run ''helm dependency build'' to fetch missing dependencies: found in Chart.yaml, but missing in charts/ directory: redis'
      fix: helm dependency build c && helm template a c

- id: k8s/helm-lock-stale
  when:
    output: '(?:Chart|requirements)\.lock\)? is out of sync with'
  cause: Chart.lock no longer matches the dependencies in Chart.yaml.
  fixes:
    - run: '{{ command.replace(''build'', ''update'') }}'
    - run: helm dependency update <chart> && {{ command }}
      otherwise: true
  examples:
    - &helm-lock-stale
      command: helm dependency build
      source: documented, Helm 4.2.0 source
      output: 'Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml). Please update the dependencies'
      fix: helm dependency update
    - { <<: *helm-lock-stale, command: ./deploy.sh, fix: helm dependency update <chart> && ./deploy.sh }

- id: k8s/helm-chart-missing
  when:
    output:
      - 'Error: (?:\w+ FAILED: )?path "(?<chart>[^"]+)" not found'
      - 'non-absolute URLs should be in form of repo_name/path_to_chart, got: (?<chart>\S+)'
      - 'Chart\.yaml file is missing|unable to detect chart at \S+Chart\.yaml'
  cause: The chart argument is neither a folder with Chart.yaml nor REPO/CHART.
  fixes:
    - run: "{{ command.replace(chart or '.', './' ~ (find_down('Chart.yaml') | only | dirname)) }}"
      if: kubectl_only_reads
    - advice: 'Give the release name and then the chart: the folder that holds Chart.yaml (./chart), or repo/chart.'
  examples:
    - &helm-chart-missing
      command: helm template r ./nope
      source: captured, Helm 4.2
      output: 'Error: path "./nope" not found'
      files: { charts/web/Chart.yaml: '' }
      fix: helm template r ./charts/web
      later_fixes: [Give the release name and then the chart]
    - { <<: *helm-chart-missing, command: helm upgrade web ./nope, fix: Give the release name, later_fixes: [] }
    - command: helm template a chart
      source: captured, Helm 4.2
      output: 'Error: non-absolute URLs should be in form of repo_name/path_to_chart, got: chart'
      fix: Give the release name and then the chart
    - command: helm template a .
      source: captured, Helm 4.2
      output: 'Error: unable to detect chart at /home/dev/app/Chart.yaml: open /home/dev/app/Chart.yaml: no such file or directory'
      files: { web/Chart.yaml: '' }
      fix: helm template a ./web

- id: k8s/helm-name-in-use
  when:
    output: cannot re-?use a name that is still in use
  cause: A Helm release of this name already exists.
  fixes:
    - advice: Choose another name, or replace that release's chart and values with helm upgrade --install; helm list shows what it is.
  examples:
    - command: helm install web ./chart
      source: captured, Helm 4.2
      output: 'Error: INSTALLATION FAILED: release name check failed: cannot reuse a name that is still in use'
      fix: helm upgrade --install

- id: k8s/helm-operation-pending
  when:
    output: 'another operation \(install/upgrade/rollback\) is in progress'
  let:
    release: command.operands[1:] | reject('eq', command.value('-n', '--namespace')) | first if command.name == 'helm' else none
  cause: An interrupted Helm run left the release in a pending state.
  fixes:
    - run: '{{ helm }} history {{ release or ''<release>'' }}'
    - advice: Wait if another deploy is running. Otherwise run helm rollback {{ release or 'RELEASE' }} REVISION with the last deployed one, in the same namespace and context.
  examples:
    - &helm-operation-pending
      command: helm upgrade web ./chart -n shop
      source: documented, Helm 4.2.0 source
      output: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
      fix: helm -n shop history web
      later_fixes: [Wait if another deploy is running]
    - <<: *helm-operation-pending
      command: helm upgrade web ./chart --kube-context=prod -n shop
      fix: helm --kube-context=prod -n shop history web
      later_fixes: []

- id: k8s/helm-no-deployed-release
  when:
    output: '"(?<release>[^"]+)" has no deployed releases'
  cause: '{{ release }} is not installed in this namespace, or its first install failed.'
  fixes:
    - run: '{{ helm }} list --all-namespaces'
    - advice: If this is the right namespace and context, add --install. A failed first install may need helm uninstall {{ release }}, which deletes its resources.
  examples:
    - command: helm upgrade web ./chart
      source: documented, Helm 4.2.0 source
      output: 'Error: UPGRADE FAILED: "web" has no deployed releases'
      fix: helm list --all-namespaces
      later_fixes: [If this is the right namespace and context]

- id: k8s/helm-release-not-found
  when:
    output: 'Error: .*release: not found'
  cause: There is no such Helm release in this namespace.
  fixes:
    - run: '{{ helm }} list --all-namespaces'
      advice: Then add -n NAMESPACE.
  examples:
    - command: helm status web
      source: captured, Helm 4.2
      output: 'Error: release: not found'
      fix: helm list --all-namespaces

- id: k8s/helm-name-missing
  when:
    output: must either provide a name or specify --generate-name
  cause: helm install needs a release name before the chart.
  fixes:
    - run: '{{ command.append(''--generate-name'') }}'
    - run: '{{ command.after(''install'', ''<name>'') }}'
  examples:
    - command: helm install bitnami/redis
      source: captured, Helm 4.2
      output: 'Error: INSTALLATION FAILED: must either provide a name or specify --generate-name'
      fix: helm install bitnami/redis --generate-name
      later_fixes: [helm install <name> bitnami/redis]

- id: k8s/helm-name-invalid
  when:
    output: 'release name "(?<name>[^"]+)": invalid release name'
  cause: A release name takes only lowercase letters, digits and hyphens, and comes before the chart.
  fixes:
    - run: "{{ command.replace(name, name | lower | sub('[^a-z0-9]+', '-')) }}"
      if: "'/' not in name and name | length < 54 and command.has('install', 'template')"
    - advice: Give a name of at most 53 characters first, and then the chart.
      otherwise: true
  examples:
    - &helm-name-invalid
      command: helm template My_App c
      source: captured, Helm 4.2
      output: 'Error: release name check failed: release name "My_App": invalid release name, must match regex'
      fix: helm template my-app c
    - { <<: *helm-name-invalid, command: helm upgrade My_App c, fix: Give a name of at most 53 characters first }

- id: k8s/helm-2-usage
  when:
    output: 'Error: unknown (?:flag: (?<old>--name|--purge|--tls|--tiller-namespace)$|command "(?<verb>init|reset|serve)" for "helm")'
    program: [helm]
  rank: root
  cause: That is Helm 2 usage; Helm 3 has no Tiller and takes the release name as an argument.
  fixes:
    - run: '{{ command.drop_option(''--name'').after(command.subcommand, command.value(''--name'')) }}'
      if: old == '--name'
    - run: '{{ command.drop(old) }}'
      if: old in ['--purge', '--tls']
    - advice: Drop --tiller-namespace, and give the release's own namespace with -n.
      if: old == '--tiller-namespace'
    - advice: 'Skip this step: Helm 3 needs no helm init. Go on with helm repo add and helm install.'
      if: verb
  examples:
    - command: helm install --name a b
      source: captured, Helm 4.2
      output: 'Error: unknown flag: --name'
      fix: helm install a b
    - command: helm delete --purge web
      source: captured, Helm 4.2
      output: 'Error: unknown flag: --purge'
      fix: helm delete web
    - command: helm list --tiller-namespace shop
      source: captured, Helm 4.2
      output: 'Error: unknown flag: --tiller-namespace'
      fix: Drop --tiller-namespace, and give the release's own
    - command: helm init
      source: captured, Helm 4.2
      output: 'Error: unknown command "init" for "helm"'
      fix: Skip this step

- id: k8s/helm-plugin-missing
  when:
    output: unknown command "(?<name>diff|secrets|unittest|cm-push|mapkubeapis|s3)" for "helm"
    unless:
      - *in_pod
  rank: root
  let:
    repo: dictionary('cloud/helm-plugins')[name]
  cause: helm {{ name }} is a plugin, and is not installed.
  fixes:
    - run: helm plugin install https://github.com/{{ repo }} && {{ command }}
      risk: system
  examples:
    - command: helm diff upgrade a b
      source: captured, Helm 4.2
      output: 'Error: unknown command "diff" for "helm"'
      fix: helm plugin install https://github.com/databus23/helm-diff && helm diff upgrade a b

- id: k8s/helm-foreign-resource
  when:
    output: exists and cannot be imported into the current release
  cause: An object in the chart already exists, and this release does not own it.
  fixes:
    - advice: Delete it, or adopt it with --take-ownership (Helm 3.17), or by the label app.kubernetes.io/managed-by=Helm and the meta.helm.sh/release-name annotations.
  examples:
    - command: helm install web ./chart
      source: documented, Helm 4.2.0 source
      output: 'Error: INSTALLATION FAILED: Unable to continue with install: Service "web" in namespace "default" exists and cannot be imported into the current release: invalid ownership metadata'
      fix: Delete it, or adopt it with --take-ownership

- id: k8s/helm-set-syntax
  when:
    output: 'failed parsing --set data: key (?:map )?"(?<key>[^"]*)" has no value'
  cause: --set takes key=value, and splits at commas.
  fixes:
    - advice: 'Escape each comma in a value as \, inside quotes, write a list as {a,b}, or use a values file with -f.'
  examples:
    - command: helm template a c --set a
      source: captured, Helm 4.2
      output: 'Error: failed parsing --set data: key "a" has no value'
      fix: Escape each comma in a value as

- id: k8s/helm-value-missing
  when:
    output: 'at <(?<value>\$?\.Values\.[\w.]+)>:\s+nil pointer evaluating interface'
  cause: The chart reads {{ value }}, whose parent is not in the values.
  fixes:
    - run: '{{ command.append(''--set'', (value | sub(''^\\$?\\.Values\\.'', '''')) ~ ''=<value>'') }}'
      if: command.name == 'helm' and not command.has('--reuse-values')
      advice: Or define it in values.yaml.
    - advice: Define it in values.yaml, or pass it with -f or --set. After --reuse-values, try --reset-then-reuse-values.
      otherwise: true
  examples:
    - &helm-value-missing
      command: helm template web ./chart
      source: captured, Helm 4.2
      output: |
        Error: web/templates/a.yaml:1:13
          executing "web/templates/a.yaml" at <.Values.ingress.enabled>:
            nil pointer evaluating interface {}.enabled
      fix: helm template web ./chart --set 'ingress.enabled=<value>'
    - { <<: *helm-value-missing, command: helm upgrade web ./chart --reuse-values, fix: Define it in values.yaml }

- id: k8s/helm-kube-version
  when:
    output: 'chart requires kubeVersion: (?<range>.+) which is incompatible with Kubernetes'
  cause: The chart needs Kubernetes {{ range }}.
  fixes:
    - advice: Choose a chart --version that supports this cluster, or upgrade it. For helm template, pass --kube-version.
  examples:
    - command: helm install web ./chart
      source: documented, Helm 4.2.0 source
      output: 'Error: INSTALLATION FAILED: chart requires kubeVersion: >=1.28.0-0 which is incompatible with Kubernetes v1.24.0'
      fix: Choose a chart --version that supports this

- id: k8s/helm-values-missing
  when:
    output: '^Error: (?:\w+ FAILED: )?open (?<file>\S+\.ya?ml): no such file'
    program: [helm]
    if: command.has(file) or ('=' ~ file) in command.text
  cause: The values file {{ file }} does not exist.
  fixes:
    - run: '{{ command.replace(file, meant_file(file)) }}'
      if: kubectl_only_reads
    - advice: Give -f the path from this directory, not from the chart.
  examples:
    - &helm-values-missing
      command: helm template a c -f no.yaml
      source: captured, Helm 4.2
      output: 'Error: open no.yaml: no such file or directory'
      fix: Give -f the path from this directory
    - { <<: *helm-values-missing, files: { c/no.yaml: '' }, fix: helm template a c -f c/no.yaml }

- id: k8s/helm-value-required
  when:
    output: 'execution error at \((?<place>[^)]+)\): (?<message>.*(?i:required|must be (?:set|provided|specified)|must (?:provide|set|specify)).*)'
  cause: The chart requires a value that is not set.
  fixes:
    - run: "{{ command.append('--set', '<key>=<value>') }}"
  examples:
    - command: helm template web ./chart
      source: captured, Helm 4.2
      output: 'Error: execution error at (web/templates/a.yaml:1:6): password is required'
      fix: helm template web ./chart --set '<key>=<value>'

- id: k8s/helm-release-too-large
  when:
    output: 'Secret "sh\.helm\.release\S+" is invalid: data: Too long|create: failed to create: Request entity too large|chart file "[^"]+" is larger than the maximum file size'
  cause: The chart holds files that make the release too large.
  fixes:
    - advice: List what does not belong in it (.git, archives, binaries) in .helmignore.
  examples:
    - command: helm install web .
      source: captured, Helm 4.2
      output: 'Error: INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.web.v1" is invalid: data: Too long: may not be more than 1048576 bytes'
      fix: List what does not belong in it

- id: k8s/helm-template-undefined
  when:
    output: no template "(?<name>[^"]+)" associated with template
    unless:
      - *in_pod
  let:
    chart: command.operands | last
  cause: The chart defines no template {{ name }}.
  fixes:
    - run: helm dependency build {{ chart }} && {{ command }}
      if: name is matching('^common\\.')
    - advice: Make the name match a define in templates/_helpers.tpl; if a library chart holds it, run helm dependency update.
      otherwise: true
  examples:
    - command: helm install web .
      source: captured, Helm 4.2
      output: |
        Error: INSTALLATION FAILED: web/templates/a.yaml:1:6
          executing "web/templates/a.yaml" at <include "web.name" .>:
            error calling include:
        template: no template "web.name" associated with template "gotpl"
      fix: _helpers.tpl
    - command: helm template web .
      source: captured, Helm 4.2
      output: 'template: no template "common.names.name" associated with template "gotpl"'
      files: { Chart.yaml: "name: web\nversion: 1.0.0\n", templates/a.yaml: '{{ include "common.names.name" . }}' }
      fix: helm dependency build . && helm template web .
