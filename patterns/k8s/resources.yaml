- id: k8s/namespace-missing
  when:
    output: 'namespaces? \\?"(?<name>[\w-]+)\\?" not found'
    also:
      - 'Error from server|FAILED|Error: |error: failed to create'
    if: not command.has('delete', 'get', 'describe')
    unless:
      # kubectl says this of a command in a pod, whose errors are not this machine's.
      - &in_pod '^command terminated with exit code|^pod \S+ terminated \(Error\)'
  let:
    names: ([name] + output | captures('namespaces "([\\w-]+)" not found')) | unique | list
  cause: The namespace {{ name }} does not exist.
  fixes:
    - run: "{{ command.append('--create-namespace') }}"
      if: command.name == 'helm' and command.value('-n', '--namespace') == name
      advice: If it should exist, check the name and the context.
    - run: '{% for each in names %}{{ kubectl }} create namespace {{ each }} && {% endfor %}{{ command }}'
      if: command.name in ['kubectl', 'oc', 'helm'] and command.has('apply', 'create', 'run', 'install', 'upgrade')
      otherwise: true
      advice: If it should exist, check the name and the context.
    - advice: Check the name and the context, or make it with kubectl create namespace {{ name }}.
      otherwise: true
  examples:
    - &namespace-missing
      command: kubectl apply -f app.yaml
      source: captured, Kubernetes 1.34
      output: 'Error from server (NotFound): error when creating "app.yaml": namespaces "shop" not found'
      fix: kubectl create namespace shop && kubectl apply -f app.yaml
      proof:
        needs: [micromamba, unshare, nsenter, ip, openssl]
        apt: iproute2
        network: true
        setup: |
          micromamba create -qy -r "$(mktemp -d)" -p "${tools:=$(mktemp -d)/env}" -c conda-forge --no-deps kubernetes-server=1.34 kubernetes-client=1.34 etcd
          # The tools have default addresses, so they get a network of their own.
          read -r net < <(unshare -rn sh -c 'ip link set lo up && echo $$ && exec sleep infinity')
          inside="nsenter -t $net -U -n --preserve-credentials"
          cluster=$(mktemp -d); openssl genrsa -out "$cluster/key" 2048
          printf '%s\n' admin,admin,1,system:masters dev,dev,2 >"$cluster/tokens"
          $inside "$tools/bin/etcd" --data-dir "$cluster/etcd" >/dev/null 2>&1 &
          $inside "$tools/bin/kube-apiserver" --etcd-servers http://127.0.0.1:2379 --cert-dir "$cluster" \
            --bind-address 127.0.0.1 --advertise-address 192.0.2.1 --endpoint-reconciler-type none \
            --authorization-mode RBAC --token-auth-file "$cluster/tokens" --service-account-issuer test \
            --service-account-{,signing-}key-file="$cluster/key" >/dev/null 2>&1 &
          kubectl() { $inside "$tools/bin/kubectl" "$@"; }
          kubectl config set-cluster test --server https://127.0.0.1:6443 --insecure-skip-tls-verify
          for user in dev admin; do
            kubectl config set-credentials $user --token $user; kubectl config set-context $user --cluster test --user $user
          done
          kubectl config use-context admin
          until kubectl get --raw /readyz >/dev/null 2>&1; do jobs %+ | grep -q Running; sleep 0.5; done
          for name in shop mail; do echo ---; kubectl -n $name create configmap app --dry-run=client -o yaml; done >app.yaml
        command: kubectl apply -f app.yaml
        check: kubectl -n shop get configmap app; kubectl -n mail get configmap app
        fix: 2
        proved: Kubernetes 1.34
    - <<: *namespace-missing
      command: kubectl apply -f app.yaml --context=dev
      fix: kubectl --context=dev create namespace shop && kubectl apply -f app.yaml --context=dev
    - <<: *namespace-missing
      command: KUBECONFIG="$HOME/dev.yaml" kubectl apply -f app.yaml
      fix: KUBECONFIG="$HOME/dev.yaml" kubectl create namespace shop && KUBECONFIG="$HOME/dev.yaml" kubectl apply -f app.yaml
    - { <<: *namespace-missing, command: ./deploy.sh, fix: Check the name and the context }
    - <<: *namespace-missing
      command: helm install web ./chart -n shop
      fix: helm install web ./chart -n shop --create-namespace
    - <<: *namespace-missing
      output: |
        Error from server (NotFound): error when creating "app.yaml": namespaces "shop" not found
        Error from server (NotFound): error when creating "app.yaml": namespaces "mail" not found
      fix: kubectl create namespace shop && kubectl create namespace mail && kubectl apply -f app.yaml
  near_misses:
    - command: kubectl exec ci -- kubectl apply -f app.yaml
      output: |
        Error from server (NotFound): namespaces "shop" not found
        command terminated with exit code 1

- id: k8s/already-exists
  when:
    output:
      - 'Error from server \(AlreadyExists\): .*?(?<kind>[\w.]+) "(?<name>[^"]+)" already exists'
      - 'error: failed to create \w+:? (?<kind>\w+) "(?<name>[^"]+)" already exists'
  cause: '{{ name }} already exists; create does not update.'
  fixes:
    - advice: To overwrite it, use kubectl apply in place of create; kubectl diff shows what that would change.
      if: command.has('-f', '--filename', '-k')
    - advice: Choose another name. To overwrite it, add --dry-run=client -o yaml and pipe that to kubectl apply -f - with the same context and namespace.
      if: command.has('create')
      otherwise: true
  examples:
    - command: kubectl create -f app.yaml
      source: captured, Kubernetes 1.34
      output: 'Error from server (AlreadyExists): error when creating "app.yaml": services "web" already exists'
      fix: use kubectl apply in place of create
    - command: kubectl create secret generic db --from-literal=a=b
      source: documented, kubectl 1.34.3 source
      output: 'error: failed to create secret secrets "db" already exists'
      fix: Choose another name

- id: k8s/api-removed
  when:
    output: 'no matches for kind "(?<kind>\w+)" in version "(?<old>(?:extensions|apps|batch|policy|autoscaling|(?:networking|rbac\.authorization|apiextensions|admissionregistration|storage|scheduling|certificates|apiregistration|discovery)\.k8s\.io)/v\d(?:alpha|beta)\d)"'
  beats: [k8s/crd-missing]
  let:
    new: dictionary('cloud/k8s-api-versions')[kind] or (old | replace('extensions/', 'apps/') | replace('apiapps/', 'apiextensions/') | sub('/v.*', '/v1'))
  cause: This cluster no longer serves {{ kind }} as {{ old }}.
  fixes:
    - advice: 'PodSecurityPolicy was removed in 1.25: disable or delete it, or use a newer chart, and use Pod Security admission.'
      if: kind == 'PodSecurityPolicy'
    - advice: 'The stored release is out of date: mend it with the helm mapkubeapis plugin, and use {{ new }}.'
      if: '''current release manifest'' in output'
    - advice: Change apiVersion to {{ new }} and adapt the fields (kubectl convert does both), or use a newer chart.
      otherwise: true
  examples:
    - command: kubectl apply -f app.yaml
      source: captured, Kubernetes 1.34
      output: |
        error: resource mapping not found for name: "web" namespace: "" from "app.yaml": no matches for kind "Deployment" in version "extensions/v1beta1"
        ensure CRDs are installed first
      fix: apps/v1
    - command: kubectl apply -f psp.yaml
      source: documented, kubectl 1.34.3 source
      output: 'error: resource mapping not found for name: "web" namespace: "" from "psp.yaml": no matches for kind "PodSecurityPolicy" in version "policy/v1beta1"'
      fix: PodSecurityPolicy was removed in 1.25
    - command: helm upgrade web ./chart
      source: documented, Helm 4.2.0 source
      output: 'Error: UPGRADE FAILED: current release manifest contains removed kubernetes api(s) for this kubernetes version and it is therefore unable to build the kubernetes objects for performing the diff. error from kubernetes: no matches for kind "Ingress" in version "extensions/v1beta1"'
      fix: The stored release is out of date

- id: k8s/crd-missing
  when:
    output: 'no matches for kind "(?<kind>\w+)" in (?:version|group) "(?<version>[^"]*)"'
  cause: The cluster does not know {{ kind }} in {{ version }}.
  fixes:
    - run: '{{ command.replace(''-f'', ''-k'').replace(command.value(''-f''), command.value(''-f'') if is_dir(command.value(''-f'')) or not (command.value(''-f'') | extension) else (command.value(''-f'') | dirname or ''.'')) }}'
      if: '''kustomize'' in version'
    - advice: Correct apiVersion and kind, which are case-sensitive; kubectl api-resources lists them (a Deployment is apps/v1).
      if: '''.'' not in version'
    - advice: 'Install the CRDs of the operator that provides it first, and check that they serve this version: kubectl get crd.'
      otherwise: true
  examples:
    - command: kubectl apply -f cert.yaml
      source: captured, Kubernetes 1.34
      output: |
        error: resource mapping not found for name: "web" namespace: "" from "cert.yaml": no matches for kind "Certificate" in version "cert-manager.io/v1"
        ensure CRDs are installed first
      fix: Install the CRDs
    - command: kubectl apply -f k8s/kustomization.yaml
      source: documented, kubectl 1.34.3 source
      output: 'error: resource mapping not found for name: "" namespace: "" from "k8s/kustomization.yaml": no matches for kind "Kustomization" in version "kustomize.config.k8s.io/v1beta1"'
      fix: kubectl apply -k k8s
    - command: kubectl apply -f app.yaml
      source: documented, kubectl 1.34.3 source
      output: 'error: resource mapping not found for name: "web" namespace: "" from "app.yaml": no matches for kind "Deployment" in version "v1"'
      fix: Correct apiVersion and kind

- id: k8s/resource-type-unknown
  when:
    output: the server doesn't have a resource type "(?<name>[^"]+)"
  let:
    meant: closest(name, ['pods', 'services', 'deployments', 'nodes', 'namespaces', 'secrets', 'configmaps', 'ingresses', 'statefulsets', 'daemonsets', 'jobs', 'cronjobs', 'events', 'replicasets', 'endpoints'])
  cause: The cluster has no resource type {{ name }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: meant != name and not command.has('delete')
    - run: '{{ command.replace(name, ''deployment/'' ~ name) }}'
      if: command.has('rollout', 'scale') and not meant
    - run: '{{ command.replace(name, ''pod'', name) }}'
      if: '''-'' in name and command.has(''describe'', ''get'', ''edit'') and not meant'
  examples:
    - command: kubectl get deploymnts
      source: documented, kubectl 1.34.3 source
      output: 'error: the server doesn''t have a resource type "deploymnts"'
      fix: kubectl get deployments
      proof:
        needs: [micromamba, unshare, nsenter, ip, openssl]
        apt: iproute2
        network: true
        setup: |
          micromamba create -qy -r "$(mktemp -d)" -p "${tools:=$(mktemp -d)/env}" -c conda-forge --no-deps kubernetes-server=1.34 kubernetes-client=1.34 etcd
          # The tools have default addresses, so they get a network of their own.
          read -r net < <(unshare -rn sh -c 'ip link set lo up && echo $$ && exec sleep infinity')
          inside="nsenter -t $net -U -n --preserve-credentials"
          cluster=$(mktemp -d); openssl genrsa -out "$cluster/key" 2048
          printf '%s\n' admin,admin,1,system:masters dev,dev,2 >"$cluster/tokens"
          $inside "$tools/bin/etcd" --data-dir "$cluster/etcd" >/dev/null 2>&1 &
          $inside "$tools/bin/kube-apiserver" --etcd-servers http://127.0.0.1:2379 --cert-dir "$cluster" \
            --bind-address 127.0.0.1 --advertise-address 192.0.2.1 --endpoint-reconciler-type none \
            --authorization-mode RBAC --token-auth-file "$cluster/tokens" --service-account-issuer test \
            --service-account-{,signing-}key-file="$cluster/key" >/dev/null 2>&1 &
          kubectl() { $inside "$tools/bin/kubectl" "$@"; }
          kubectl config set-cluster test --server https://127.0.0.1:6443 --insecure-skip-tls-verify
          for user in dev admin; do
            kubectl config set-credentials $user --token $user; kubectl config set-context $user --cluster test --user $user
          done
          kubectl config use-context admin
          until kubectl get --raw /readyz >/dev/null 2>&1; do jobs %+ | grep -q Running; sleep 0.5; done
          kubectl create deployment web --image example.com/web
        check: grep -q '^web ' "$FIX_OUTPUT"
        proved: Kubernetes 1.34
    - command: kubectl rollout status web
      source: documented, kubectl 1.34.3 source
      output: 'error: the server doesn''t have a resource type "web"'
      fix: kubectl rollout status deployment/web
    - command: kubectl describe web-1
      source: documented, kubectl 1.34.3 source
      output: 'error: the server doesn''t have a resource type "web-1"'
      fix: kubectl describe pod web-1
  near_misses:
    - command: kubectl get certificates
      source: captured, Kubernetes 1.34
      output: 'error: the server doesn''t have a resource type "certificates"'

- id: k8s/container-name-needed
  when:
    output:
      - 'a container name must be specified for pod \S+, choose one of: \[(?<first>[\w-]+)'
      - 'container (?<wrong>\S+) is not valid for pod'
  cause: The pod has several containers, or none of that name.
  fixes:
    - run: '{{ command.after(command.subcommand, ''-c'', first) }}'
    - run: '{{ (command.drop_option(''-c'', ''--container'') or command).append(''--all-containers'') }}'
      if: command.has('logs')
    - advice: Give -c a container name from kubectl describe pod.
      otherwise: true
  examples:
    - command: kubectl logs web-1
      source: documented, Kubernetes 1.34.3 source
      output: 'error: a container name must be specified for pod web-1, choose one of: [app proxy]'
      fix: kubectl logs -c app web-1
      later_fixes: [kubectl logs web-1 --all-containers]
    - command: kubectl exec web-1 -c db -- ls
      source: documented, Kubernetes 1.34.3 source
      output: 'Error from server (BadRequest): container db is not valid for pod web-1'
      fix: Give -c a container name from kubectl describe pod

- id: k8s/pod-completed
  when:
    output: cannot exec into a container in a completed pod
  cause: The pod has finished, so there is nothing to exec into.
  fixes:
    - run: '{{ kubectl }} logs {{ command.operands[1] }}'
      advice: For a shell, use kubectl debug with --copy-to.
  examples:
    - command: kubectl exec job-1 -- ls
      source: documented, kubectl 1.34.3 source
      output: 'error: cannot exec into a container in a completed pod; current phase is Succeeded'
      fix: kubectl logs job-1

- id: k8s/no-previous-container
  when:
    output: previous terminated container "[^"]+" in pod "[^"]+" not found
  cause: The container has not restarted, so it has no previous log.
  fixes:
    - run: '{{ command.drop(''-p'', ''--previous'') }}'
  examples:
    - command: kubectl logs -p web-1
      source: documented, kubectl 1.34.3 source
      output: 'Error from server (BadRequest): previous terminated container "app" in pod "web-1" not found'
      fix: kubectl logs web-1

- id: k8s/program-not-in-pod
  when:
    output: 'exec: \\?"(?<name>[^"\\]+)\\?": (?:executable file not found|stat \S+ no such file)'
    also:
      - container process|OCI runtime
    program: [kubectl, oc]
  rank: root
  beats: [docker/program-not-in-image]
  cause: The pod's image has no {{ name }}.
  fixes:
    - run: '{{ command.replace(name, ''sh'') }}'
      if: name is matching('(^|/)(bash|zsh)$')
    - advice: Use kubectl debug -it POD --image=busybox, which adds a container with tools that stays in the pod's spec.
  examples:
    - command: kubectl exec -it web-1 -- bash
      source: captured, runc 1.1 under docker exec
      output: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown'
      fix: kubectl exec -it web-1 -- sh
      later_fixes: [Use kubectl debug -it POD --image=busybox]

- id: k8s/immutable-field
  when:
    output: 'field is immutable|Forbidden: (?:updates to statefulset spec for fields other than|pod updates may not change fields other than|spec is immutable after creation)'
    also:
      - is invalid|Invalid value
  let:
    field: 'output | capture(''is invalid: ([\\w.]+):'') or ''that field'''
    kind: output | capture('(\\w+)(?:\\.[\\w.]+)? \\\\?"[^"]+" is invalid')
    name: output | capture('"([\\w.-]+)\\\\?" is invalid')
  cause: An existing object does not allow a change to {{ field }}.
  fixes:
    - advice: Revert {{ field }}, or delete the object{% if kind and name %} (kubectl delete {{ kind | lower }} {{ name }}{% if kind == 'StatefulSet' %} --cascade=orphan{% endif %}){% endif %} and re-apply it.
  examples:
    - command: kubectl apply -f app.yaml
      source: captured, Kubernetes 1.34
      output: 'The Deployment "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"a":"b","app":"web"}}: field is immutable'
      fix: Revert spec.selector, or delete the object (kubectl delete deployment web)

- id: k8s/annotation-too-long
  when:
    output: 'metadata\.annotations: Too long: (?:must have at most|may not be more than) 262144'
  cause: The object is too large for client-side apply's annotation.
  fixes:
    - run: '{{ command.after(''apply'', ''--server-side'') }}'
    - advice: 'Apply it server-side: kubectl apply --server-side, or ServerSideApply=true in Argo CD.'
      otherwise: true
  examples:
    - &annotation-too-long
      command: kubectl apply -f big.yaml
      source: captured, Kubernetes 1.34
      output: 'The ConfigMap "big" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes'
      fix: kubectl apply --server-side -f big.yaml
    - { <<: *annotation-too-long, command: ./deploy.sh, fix: Apply it server-side }

- id: k8s/stale-resource-version
  when:
    output: the object has been modified; please apply your changes to the latest version
    program: [kubectl, oc, helm]
  cause: The manifest carries an old resourceVersion.
  fixes:
    - advice: Remove metadata.resourceVersion, uid and creationTimestamp from it, and apply again.
  examples:
    - command: kubectl apply -f app.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
      fix: Remove metadata.resourceVersion, uid and creationTimestamp from it

- id: k8s/webhook-unreachable
  when:
    output: 'failed calling (?:admission )?webhook \\?"(?<name>[^"\\]+)'
  cause: The admission webhook {{ name }} does not answer.
  fixes:
    - advice: Wait until its controller's pods are ready, and retry. If it was uninstalled, delete its leftover entry from kubectl get validatingwebhookconfigurations.
  examples:
    - command: kubectl apply -f app.yaml
      source: captured, Kubernetes 1.34
      output: 'Error from server (InternalError): error when creating "app.yaml": Internal error occurred: failed calling webhook "validate.example.com": failed to call webhook: Post "https://127.0.0.1:8443/?timeout=10s": dial tcp 127.0.0.1:8443: connect: connection refused'
      fix: Wait until its controller's pods are ready

- id: k8s/node-port
  when:
    output: 'nodePort: Invalid value: (?<port>\d+): provided port is (?:already allocated|not in the valid range)'
  cause: The nodePort {{ port }} is taken or out of range.
  fixes:
    - advice: Choose a free one from 30000 to 32767 (kubectl get svc -A), or leave nodePort out.
  examples:
    - command: kubectl apply -f svc.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'The Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
      fix: Choose a free one from 30000 to

- id: k8s/name-invalid
  when:
    output: 'Invalid value: "(?<name>[^"]+)": a (?:lowercase RFC 1123|DNS-1123|DNS-1035) (?:subdomain|label) must consist'
  let:
    valid: name | lower | sub('[^a-z0-9]+', '-')
  cause: Kubernetes names take only lowercase letters, digits and hyphens.
  fixes:
    - run: '{{ command.replace(name, valid) }}'
    - advice: Rename {{ name }} to something like {{ valid }}.
  examples:
    - command: kubectl create namespace my_app
      source: documented, Kubernetes 1.34.3 source
      output: 'The Namespace "my_app" is invalid: metadata.name: Invalid value: "my_app": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'''
      fix: kubectl create namespace my-app
      later_fixes: [Rename my_app to something like my-app]

- id: k8s/secret-not-base64
  when:
    output: Secret.*illegal base64 data at input byte
  cause: 'A value under the Secret''s data: is not base64.'
  fixes:
    - advice: Put plain values under stringData:, or encode each with echo -n VALUE | base64.
  examples:
    - command: kubectl apply -f secret.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'Error from server (BadRequest): error when creating "secret.yaml": Secret in version "v1" cannot be handled as a Secret: illegal base64 data at input byte 4'
      fix: Put plain values under stringData:, or encode

- id: k8s/value-not-string
  when:
    output: 'cannot unmarshal (?:number|bool) into Go struct field \S*(?:EnvVar|ConfigMap|ObjectMeta)\S* of type string'
  cause: Environment values, ConfigMap data, labels and annotations must be strings.
  fixes:
    - advice: 'Quote the number or boolean, as in value: "8080". In Helm, use | quote or --set-string.'
  examples:
    - command: kubectl apply -f app.yaml
      source: captured, Kubernetes 1.34
      output: 'Error from server (BadRequest): error when creating "app.yaml": Deployment in version "v1" cannot be handled as a Deployment: json: cannot unmarshal number into Go struct field EnvVar.spec.template.spec.containers.env.value of type string'
      fix: Quote the number or boolean, as in

- id: k8s/not-a-manifest
  when:
    output:
      - 'error validating "(?<file>[^"]*)": error validating data: \[?(?:apiVersion|kind) not set'
      - 'unable to decode "(?<file>[^"]*)": Object ''Kind'' is missing'
  cause: The file has no apiVersion or kind, so it is not a Kubernetes manifest.
  fixes:
    - run: "{{ command.replace('-f', '-k').replace(file, file | dirname) }}"
      if: file is matching('kustomization') and command.has('apply', 'diff', 'get') and command.args | select('eq', '-f') | list | length == 1
    - advice: Add apiVersion and kind, spelt just so. Use kubectl apply -k for a kustomization, and helm for a chart or values file.
  examples:
    - command: kubectl apply -f a.yaml
      source: captured, kubectl 1.34
      output: 'error: error validating "a.yaml": error validating data: [apiVersion not set, kind not set]; if you choose to ignore these errors, turn validation off with --validate=false'
      fix: Add apiVersion and kind, spelt just so
    - &not-a-manifest
      command: kubectl label --local -f k8s/kustomization.yaml a=b
      source: captured, kubectl 1.34
      output: 'error: unable to decode "k8s/kustomization.yaml": Object ''Kind'' is missing in ''{"resources":[]}'''
      files: { k8s/kustomization.yaml: 'resources: []' }
      fix: Add apiVersion and kind
    - { <<: *not-a-manifest, command: kubectl apply -f k8s/kustomization.yaml, fix: kubectl apply -k k8s }

- id: k8s/metrics-missing
  when:
    output:
      - 'Metrics API not available|the server could not find the requested resource \(get services http:heapster'
      - 'unable to handle the request \(get (?:nodes|pods)\.metrics\.k8s\.io\)'
  cause: The cluster has no working metrics-server.
  fixes:
    - run: minikube addons enable metrics-server
      if: "'current-context: minikube' in read('~/.kube/config') and not command.has('--context', '--kubeconfig') and not env('KUBECONFIG') and 'KUBECONFIG=' not in command.text"
    - advice: 'If metrics-server is in kube-system, read its logs. To add it to the cluster: kubectl apply -f https://github.com/kubernetes-sigs/metrics-server/releases/latest/download/components.yaml'
  examples:
    - &metrics-missing
      command: kubectl top nodes
      source: documented, kubectl 1.34.3 source
      output: 'error: Metrics API not available'
      fix: If metrics-server is in kube-system
    - <<: *metrics-missing
      files: { ~/.kube/config: 'current-context: minikube' }
      fix: minikube addons enable metrics-server
    - command: kubectl top nodes
      source: documented, kubectl 1.34.3 source
      output: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)'
      fix: If metrics-server is in kube-system

- id: k8s/drain-blocked
  when:
    output: '(?i)cannot delete DaemonSet-managed Pods'
  cause: The node runs DaemonSet pods.
  fixes:
    - run: "{{ command.append('--ignore-daemonsets') }}"
      if: "'local storage' not in output"
  examples:
    - command: kubectl drain node1
      source: documented, kubectl 1.34.3 source
      output: 'cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): kube-system/kube-proxy-x1'
      fix: kubectl drain node1 --ignore-daemonsets

- id: k8s/template-applied-raw
  when:
    output: 'error converting YAML to JSON: yaml: invalid map key: map\[interface \{\}\]interface \{\}\{"\.(?:Values|Release|Chart)'
  cause: This is a Helm template, which kubectl cannot read.
  fixes:
    - advice: Install the chart with helm install NAME ./CHART, or pipe helm template into kubectl apply -f -.
  examples:
    - command: kubectl apply -f templates/app.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'error: error parsing templates/app.yaml: error converting YAML to JSON: yaml: invalid map key: map[interface {}]interface {}{".Values.replicas":interface {}(nil)}'
      fix: Install the chart with helm install NAME

- id: k8s/generate-name-with-apply
  when:
    output: cannot use generate name with apply
  cause: An object with generateName can only be created.
  fixes:
    - run: '{{ command.replace(''apply'', ''create'') }}'
  examples:
    - command: kubectl apply -f job.yaml
      source: documented, kubectl 1.34.3 source
      output: 'error: from job-: cannot use generate name with apply'
      fix: kubectl create -f job.yaml

- id: k8s/service-account-missing
  when:
    output: 'error looking up service account (?<namespace>[\w-]+)/(?<name>[\w.-]+): serviceaccount \S+ not found'
    unless:
      - *in_pod
  cause: The service account {{ name }} does not exist in {{ namespace }}.
  fixes:
    - run: '{{ kubectl }} create serviceaccount {{ name }} -n {{ namespace }} && {{ command }}'
      if: command.name in ['kubectl', 'oc']
    - advice: Correct the name, or make it with kubectl create serviceaccount {{ name }} -n {{ namespace }}.
      otherwise: true
  examples:
    - &service-account-missing
      command: kubectl apply -f pod.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'Error from server (Forbidden): pods "web" is forbidden: error looking up service account shop/deploy: serviceaccount "deploy" not found'
      fix: kubectl create serviceaccount deploy -n shop && kubectl apply -f pod.yaml
    - { <<: *service-account-missing, command: ./deploy.sh, fix: Correct the name }

- id: k8s/volume-not-resizable
  when:
    output: 'only dynamically provisioned pvc can be resized|storage: Forbidden: field can not be less than'
  cause: This claim cannot be resized that way.
  fixes:
    - advice: 'A claim can only grow, and only if its StorageClass has allowVolumeExpansion: true. Otherwise copy the data to a new claim.'
  examples:
    - command: kubectl apply -f pvc.yaml
      source: documented, Kubernetes 1.34.3 source
      output: 'persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
      fix: A claim can only grow, and only
