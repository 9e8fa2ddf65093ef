- id: k8s/no-kubeconfig
  when:
    output:
      - The connection to the server localhost:8080 was refused
      - '"?http://localhost:8080/(?:api|version|openapi)\S*: dial tcp \S+ connect: connection refused'
      - 'invalid configuration: no configuration has been provided'
      - 'Missing or incomplete configuration info\.'
    unless:
      # kubectl says this of a command in a pod, whose errors are not this machine's.
      - &in_pod '^command terminated with exit code|^pod \S+ terminated \(Error\)'
      - '^│? ?\s*with \S+,$'
  rank: root
  cause: No kubeconfig or current context is set, so the client tried localhost:8080.
  fixes:
    - run: '{{ command.unsudo() }}'
      if: exists('~/.kube/config')
    - run: export KUBECONFIG=/etc/rancher/k3s/k3s.yaml{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: exists('/etc/rancher/k3s/k3s.yaml') and not env('KUBECONFIG')
    - run: mkdir -p ~/.kube && {{ sudo }} install -m 600 -o $USER /etc/kubernetes/admin.conf ~/.kube/config{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: exists('/etc/kubernetes/admin.conf') and not exists('~/.kube/config')
    - run: >-
        kubectl config use-context {{ read('~/.kube/config') | captures('(?m)^    user: .*\\n  name: (\\S+)') | only }}{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: not env('KUBECONFIG')
    - run: minikube start{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: which('minikube')
    - advice: Set KUBECONFIG or put the cluster's file at ~/.kube/config (aws eks update-kubeconfig, gcloud … get-credentials), then kubectl config use-context NAME.
  examples:
    - &no-kubeconfig
      command: kubectl get pods
      source: captured, kubectl 1.34
      output: The connection to the server localhost:8080 was refused - did you specify the right host or port?
      fix: Set KUBECONFIG or put the cluster's file
    - { <<: *no-kubeconfig, command: kubectl delete namespace shop, programs: [minikube], fix: minikube start }
    - { <<: *no-kubeconfig, command: sudo kubectl get pods, files: { ~/.kube/config: '' }, fix: kubectl get pods }
    - <<: *no-kubeconfig
      files: { /etc/rancher/k3s/k3s.yaml: '' }
      fix: export KUBECONFIG=/etc/rancher/k3s/k3s.yaml && kubectl get pods
    - <<: *no-kubeconfig
      files: { /etc/kubernetes/admin.conf: '' }
      fix: mkdir -p ~/.kube && sudo install -m 600 -o $USER /etc/kubernetes/admin.conf ~/.kube/config && kubectl get pods
    - <<: *no-kubeconfig
      files: { ~/.kube/config: "contexts:\n- context:\n    user: dev\n  name: shop\n" }
      fix: kubectl config use-context shop && kubectl get pods
    - command: helm list
      source: captured, Helm 4.2
      output: 'Error: kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused'
      fix: Set KUBECONFIG or put the cluster's file
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
      fix: Set KUBECONFIG or put the cluster's file
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'error: Missing or incomplete configuration info.  Please point to an existing, complete config file:'
      fix: Set KUBECONFIG or put the cluster's file
  near_misses:
    - command: kubectl exec ci -- kubectl get pods
      output: "The connection to the server localhost:8080 was refused\ncommand terminated with exit code 1"
    - command: make plan
      output: |
        │ Error: invalid configuration: no configuration has been provided
        │   with helm_release.web,

- id: k8s/cluster-down
  when:
    output:
      - 'The connection to the server (?<server>\S+) was refused - did you specify'
      - '(?:(?i:Kubernetes cluster unreachable)|couldn''t get current server API group list|failed to download openapi): Get \\?"?https://(?<server>[^/\s]+)/.*connection refused'
    unless:
      - *in_pod
  let:
    context: 'command.value(''--context'', ''--kube-context'') or (none if ''KUBECONFIG='' in command.text else read(command.value(''--kubeconfig'') or env(''KUBECONFIG'') or ''~/.kube/config'') | capture(''(?m)^current-context: (\\S+)''))'
  cause: 'Nothing answers at {{ server }}: the cluster is stopped, or the context is stale.'
  fixes:
    - run: minikube start && {{ command }}
      if: context == 'minikube' or (kubectl_only_reads and server is matching('^192\\.168\\.(49|99|64)\\.\\d+:8443'))
    - run: docker start {{ context[5:] }}-control-plane && {{ command }}
      if: context is matching('^kind-')
    - run: '{{ sudo }} systemctl start k3s && {{ command }}'
      if: exists('/etc/rancher/k3s') and server is matching('^(127\\.0\\.0\\.1|localhost):6443$')
    - advice: Start the cluster (minikube start, Docker Desktop, sudo systemctl restart kubelet or k3s), or choose another from kubectl config get-contexts.
  examples:
    - &cluster-down
      command: kubectl get po
      source: captured, kubectl 1.34
      output: The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?
      fix: Start the cluster (minikube start, Docker Desktop
    - <<: *cluster-down
      command: kubectl --context prod get po
      files: {/home/dev/.kube/config: 'current-context: minikube'}
      fix: Start the cluster
    - { <<: *cluster-down, files: { ~/.kube/config: 'current-context: minikube' }, fix: minikube start && kubectl get po }
    - <<: *cluster-down
      files: { ~/.kube/config: 'current-context: kind-shop' }
      fix: docker start shop-control-plane && kubectl get po
    - { <<: *cluster-down, files: { /etc/rancher/k3s/: '' }, fix: sudo systemctl start k3s && kubectl get po }
    - command: helm list
      source: captured, Helm 4.2
      output: 'Error: kubernetes cluster unreachable: Get "https://127.0.0.1:6443/version": dial tcp 127.0.0.1:6443: connect: connection refused'
      fix: Start the cluster (minikube start

- id: k8s/cluster-unreachable
  when:
    output: '(?:Unable to connect to the server|(?i:Kubernetes cluster unreachable)): .*(?:i/o timeout|no route to host|TLS handshake timeout|no such host|context deadline exceeded|network is unreachable|Client\.Timeout|EOF$)'
    unless:
      - *in_pod
  cause: The API server in the current context cannot be reached.
  fixes:
    - run: minikube start && {{ command }}
      if: output is matching('192\\.168\\.\\d+\\.\\d+:8443') and kubectl_only_reads
    - run: aws eks update-kubeconfig --region {{ output | capture('([\\w-]+)\\.eks\\.amazonaws') }} --name <cluster>{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: "'no such host' in output"
      advice: Makes that cluster the current context.
    - advice: Check kubectl config current-context, your VPN or proxy (NO_PROXY), and the cluster's allowed networks. If it was recreated, fetch its kubeconfig again.
  examples:
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: dial tcp 10.0.0.1:443: i/o timeout'
      fix: Check kubectl config current-context, your VPN or
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: dial tcp 192.168.49.2:8443: connect: no route to host'
      fix: minikube start && kubectl get pods
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: dial tcp: lookup 1a2b.gr7.eu-west-1.eks.amazonaws.com: no such host'
      fix: aws eks update-kubeconfig --region eu-west-1 --name <cluster> && kubectl get pods

- id: k8s/context-unknown
  when:
    output:
      - 'no context exists with the name: "(?<name>[^"]+)"'
      - 'context was not found for specified context: (?<name>[^\s,\]]+)'
      - '(?:error|unreachable): context "(?<name>[^"]+)" does not exist'
      - 'error: current-context (?:is not set|must exist)|no current context is set'
  let:
    known: 'read(env(''KUBECONFIG'') or ''~/.kube/config'') | captures(''(?m)^    user: .*\\n  name: (\\S+)'')'
    meant: closest(name, known) or (known | select('matching', name | escape_regex) | list | only)
  cause: The kubeconfig has no {{ 'context ' ~ name if name else 'current context' }}.
  fixes:
    - run: '{{ command.replace(name, meant) }}'
      if: kubectl_only_reads
    - advice: Did you mean the context {{ meant }}?
      otherwise: true
    - run: kubectl config get-contexts
      advice: Then choose one with kubectl config use-context NAME.
  examples:
    - command: kubectl config use-context prod
      source: captured, kubectl 1.34
      output: 'error: no context exists with the name: "prod"'
      fix: kubectl config get-contexts
    - &context-unknown
      command: kubectl --context prod get po
      source: captured, kubectl 1.34
      output: 'Error in configuration: context was not found for specified context: prod'
      fix: kubectl config get-contexts
    - command: helm --kube-context prod list
      source: captured, Helm 4.2
      output: 'Error: kubernetes cluster unreachable: context "prod" does not exist'
      fix: kubectl config get-contexts
    - command: kubectl config current-context
      source: captured, kubectl 1.34
      output: 'error: current-context is not set'
      fix: kubectl config get-contexts
    - <<: *context-unknown
      files: { ~/.kube/config: "contexts:\n- context:\n    user: dev\n  name: shop-prod\n" }
      fix: kubectl --context shop-prod get po
    - <<: *context-unknown
      command: kubectl --context prod delete po web
      files: { ~/.kube/config: "contexts:\n- context:\n    user: dev\n  name: shop-prod\n" }
      fix: Did you mean the context shop-prod?

- id: k8s/k3s-config-unreadable
  when:
    output: '/etc/rancher/(?<distro>k3s|rke2)/\w+\.yaml: permission denied'
    unless:
      - *in_pod
  rank: root
  beats: [k8s/kubeconfig-unreadable]
  let:
    copy: "'~/.kube/' ~ distro ~ '.yaml'"
  cause: Only root may read {{ distro }}'s kubeconfig.
  fixes:
    - run: mkdir -p ~/.kube && {{ sudo }} install -m 600 -o $USER /etc/rancher/{{ distro }}/{{ distro }}.yaml {{ path(copy) }} && export KUBECONFIG=$HOME/.kube/{{ distro }}.yaml && {{ command }}
      if: not exists(copy)
    - run: '{{ command.sudo() }}'
      if: command.name in ['kubectl', 'k3s']
    - advice: Set KUBECONFIG to your copy, {{ copy }}, if it is of this cluster.
      if: exists(copy)
  examples:
    - &k3s-config-unreadable
      command: kubectl get nodes
      source: documented, kubectl 1.34.3 source
      output: 'error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied'
      fix: mkdir -p ~/.kube && sudo install -m 600 -o $USER /etc/rancher/k3s/k3s.yaml ~/.kube/k3s.yaml && export KUBECONFIG=$HOME/.kube/k3s.yaml && kubectl get nodes
      later_fixes: [sudo kubectl get nodes]
    - <<: *k3s-config-unreadable
      files: { ~/.kube/k3s.yaml: '' }
      fix: sudo kubectl get nodes
      later_fixes: [Set KUBECONFIG to your copy]

- id: k8s/kubeconfig-unreadable
  when:
    output:
      - '(?i)error loading config file "[^"]+": open (?<file>\S+): permission denied'
      - 'open (?<file>\S+/\.kube)/config\.lock: permission denied'
      - 'unable to read client-(?:key|cert) (?<file>\S+/\.minikube)/.*permission denied'
    unless:
      - *in_pod
  rank: root
  cause: '{{ file }} belongs to another user.'
  fixes:
    - run: mkdir -p ~/.kube && {{ sudo }} install -m 600 -o $USER {{ file }} ~/.kube/config && export KUBECONFIG=$HOME/.kube/config && {{ command }}
      if: file is matching('^/etc/') and not exists('~/.kube/config')
    - run: '{{ take_ownership(file) }} && {{ command }}'
    - advice: Use a copy of your own (sudo install -m 600 -o $USER, to a new name) through KUBECONFIG, or chown it if it should be yours.
      otherwise: true
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      files: {~/.kube/config: ''}
      output: 'error: error loading config file "/home/dev/.kube/config": open /home/dev/.kube/config: permission denied'
      fix: sudo chown "$USER" ~/.kube/config && kubectl get po
    - command: kubectl config use-context dev
      source: captured, kubectl 1.34
      output: 'error: open /home/dev/.kube/config.lock: permission denied'
      files: { ~/.kube/: '' }
      fix: sudo chown -R "$USER" ~/.kube && kubectl config use-context dev
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'error: unable to read client-key /root/.minikube/client.key for minikube due to open /root/.minikube/client.key: permission denied'
      fix: Use a copy of your own (sudo
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'error: error loading config file "/etc/kubernetes/admin.conf": open /etc/kubernetes/admin.conf: permission denied'
      fix: mkdir -p ~/.kube && sudo install -m 600 -o $USER /etc/kubernetes/admin.conf ~/.kube/config && export KUBECONFIG=$HOME/.kube/config && kubectl get po

- id: k8s/kubeconfig-broken
  when:
    output: '(?i)error loading config file "(?<file>[^"]+)": (?:yaml:|couldn''t get version/kind|illegal base64|v1\.Config|json:|read \S+ is a directory)'
  rank: root
  cause: '{{ file }} is not a valid kubeconfig.'
  fixes:
    - advice: Move it aside and fetch it again from your cluster, or mend the line named. KUBECONFIG must name a file.
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: 'error: error loading config file "/home/dev/.kube/config": yaml: line 5: did not find expected '','' or ''}'''
      fix: Move it aside and fetch it again

- id: k8s/kubeconfig-locked
  when:
    output: 'open (?<file>\S+config\.lock): file exists'
    unless:
      - *in_pod
  let:
    holder: lock_holder(file, 'kubectl', 'oc', 'kubectx', 'kubens', 'minikube', 'kind', 'k3d', 'eksctl')
  cause: An interrupted command left a lock on the kubeconfig.
  fixes:
    - run: fg
      if: holder and holder.stopped
    - run: "{{ remove_lock(file, 'kubectl', 'oc', 'kubectx', 'kubens', 'minikube', 'kind', 'k3d', 'eksctl') }} && {{ command }}"
    - advice: Wait for the command that is changing the kubeconfig. If none is running, remove {{ file }}.
      otherwise: true
  examples:
    - &kubeconfig-locked
      command: kubectl config use-context dev
      source: captured, Kubernetes 1.34
      output: 'error: open /home/dev/.kube/config.lock: file exists'
      fix: rm -f ~/.kube/config.lock && kubectl config use-context dev
    - <<: *kubeconfig-locked
      files: { ~/.kube/config.lock: '' }
      processes: [{ pid: 412, name: kubectl, file: /home/dev/.kube/config.lock, stopped: true }]
      fix: fg
    - <<: *kubeconfig-locked
      files: { ~/.kube/config.lock: '' }
      processes: [{ pid: 412, name: kubectl, file: /home/dev/.kube/config.lock }]
      fix: Wait for the command that is changing the kubeconfig

- id: k8s/client-certificate-missing
  when:
    output: 'unable to read (?:client-cert|client-key|certificate-authority) (?<file>\S+) for .*no such file'
    unless:
      - *in_pod
  cause: The kubeconfig refers to {{ file }}, which is missing.
  fixes:
    - run: minikube start{% if kubectl_only_reads %} && {{ command }}{% endif %}
      if: "'.minikube' in file"
    - advice: Fetch the kubeconfig again, or embed the files with kubectl config view --flatten on the machine that it came from.
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: '* unable to read client-cert /a/c.crt for a due to open /a/c.crt: no such file or directory'
      fix: Fetch the kubeconfig again, or embed the
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: '* unable to read client-key /home/dev/.minikube/client.key for minikube due to open /home/dev/.minikube/client.key: no such file or directory'
      fix: minikube start && kubectl get po

- id: k8s/unauthorized
  when:
    output:
      - You must be logged in to the server
      - the server has asked for the client to provide credentials
  cause: The cluster rejects your credentials; they have expired or are for another identity.
  fixes:
    - run: oc login
      if: command.name == 'oc'
    - advice: Log in and refresh the kubeconfig (aws eks update-kubeconfig, az aks or gcloud … get-credentials). On EKS, your IAM role needs an access entry.
  examples:
    - &unauthorized
      command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: 'error: You must be logged in to the server (Unauthorized)'
      fix: Log in and refresh the kubeconfig (aws
    - { <<: *unauthorized, command: oc get pods, fix: oc login }
    - command: kubectl get pods
      source: documented, kubectl 1.34.3 source
      output: "couldn't get current server API group list: the server has asked for the client to provide credentials"
      fix: Log in and refresh the kubeconfig (aws eks update-kubeconfig

- id: k8s/forbidden
  when:
    output: 'User \\?"(?<user>[^"\\]+)\\?" cannot (?<verb>\w+) (?:resource|path) \\?"(?<resource>[^"\\]+)'
  cause: RBAC does not let {{ user }} {{ verb }} {{ resource }}.
  fixes:
    - advice: 'No credentials were sent: fetch the kubeconfig again, and check kubectl config current-context.'
      if: user == 'system:anonymous'
  examples:
    - command: kubectl get pods
      source: documented, Kubernetes 1.34.3 source
      output: 'Error from server (Forbidden): forbidden: User "system:anonymous" cannot get path "/api"'
      fix: No credentials were sent
  near_misses:
    - command: kubectl get pods
      source: captured, Kubernetes 1.34
      output: 'Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods" in API group "" in the namespace "default"'

- id: k8s/gke-plugin-missing
  when:
    output:
      - executable gke-gcloud-auth-plugin not found|gke-gcloud-auth-plugin, which is needed for continued use of kubectl, was not found
      - The gcp auth plugin has been removed|no Auth Provider found for name "gcp"
    unless:
      - *in_pod
  rank: root
  cause: kubectl needs gke-gcloud-auth-plugin to log in to GKE.
  fixes:
    - run: gcloud components install gke-gcloud-auth-plugin && gcloud container clusters get-credentials <cluster>
      if: "'has been removed' in output"
      advice: Makes that cluster the current context. Then run it again.
    - run: gcloud components install gke-gcloud-auth-plugin && {{ command }}
      otherwise: true
    - run: '{{ install(apt=''google-cloud-cli-gke-gcloud-auth-plugin'', dnf=''google-cloud-cli-gke-gcloud-auth-plugin'') }} && {{ command }}'
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: 'error: The gcp auth plugin has been removed.'
      fix: gcloud components install gke-gcloud-auth-plugin && gcloud container clusters get-credentials <cluster>
      later_fixes: [sudo apt install google-cloud-cli-gke-gcloud-auth-plugin && kubectl get po]
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: 'Unable to connect to the server: getting credentials: exec: executable gke-gcloud-auth-plugin not found'
      fix: gcloud components install gke-gcloud-auth-plugin && kubectl get po

- id: k8s/kubelogin-missing
  when:
    output: executable kubelogin not found|The azure auth plugin has been removed
  rank: root
  cause: kubectl needs kubelogin to log in to AKS.
  fixes:
    - advice: Install kubelogin (az aks install-cli, which also replaces kubectl), then run kubelogin convert-kubeconfig -l azurecli.
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: 'error: The azure auth plugin has been removed.'
      fix: az aks install-cli

- id: k8s/credential-plugin-missing
  when:
    output: 'getting credentials: exec: (?:executable (?<name>\S+) not found|fork/exec (?<path>\S+): no such file)'
    unless:
      - *in_pod
  cause: The kubeconfig runs {{ name or path }} to log in, and it is not installed.
  fixes:
    - run: aws eks update-kubeconfig --name <cluster>
      if: name == 'aws-iam-authenticator'
      advice: Makes that cluster the current context. Then run it again.
    - run: '{{ install_program(name) }} && {{ command }}'
    - advice: Install it and put it on PATH, or fetch the kubeconfig again on this machine.
  examples:
    - &credential-plugin-missing
      command: kubectl get po
      source: captured, Kubernetes 1.34
      output: 'Unable to connect to the server: getting credentials: exec: executable doctl not found'
      fix: Install it and put it on PATH
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: getting credentials: exec: executable aws-iam-authenticator not found'
      fix: aws eks update-kubeconfig --name <cluster>
    - { <<: *credential-plugin-missing, machine: [macos], fix: brew install doctl && kubectl get po }

- id: k8s/credential-plugin-failed
  when:
    output: 'getting credentials: exec: executable (?<name>\S+) failed with exit code'
  rank: general
  cause: '{{ name | basename }} could not get a token; its login has probably expired.'
  fixes:
    - run: gcloud auth login && {{ command }}
      if: name is matching('gcloud')
    - run: aws sso login && {{ command }}
      if: name is matching('aws')
    - run: az login && {{ command }}
      if: name is matching('kubelogin')
  examples:
    - command: kubectl get po
      source: captured, kubectl 1.34
      output: 'Unable to connect to the server: getting credentials: exec: executable gke-gcloud-auth-plugin failed with exit code 1'
      fix: gcloud auth login && kubectl get po
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: getting credentials: exec: executable aws failed with exit code 255'
      fix: aws sso login && kubectl get po
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: getting credentials: exec: executable kubelogin failed with exit code 1'
      fix: az login && kubectl get po

- id: k8s/exec-api-version
  when:
    output:
      - 'exec plugin: invalid apiVersion "client\.authentication\.k8s\.io/v1alpha1"'
      - 'no kind "ExecCredential" is registered for version|plugin returned version client\.authentication\.k8s\.io/v1alpha1'
    unless:
      - *in_pod
  rank: root
  cause: The kubeconfig or its login plugin uses v1alpha1, which kubectl 1.24 removed.
  fixes:
    - run: aws eks update-kubeconfig --name <cluster>
      advice: Upgrade the AWS CLI first. This changes the current context.
    - run: sed -i{{ backup('~/.kube/config') }} 's|authentication.k8s.io/v1alpha1|authentication.k8s.io/v1beta1|' ~/.kube/config && {{ command }}
      if: not env('KUBECONFIG') and not command.has('--kubeconfig') and 'v1alpha1' in read('~/.kube/config')
  examples:
    - &exec-api-version
      command: kubectl get po
      source: captured, kubectl 1.34
      output: 'error: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
      fix: aws eks update-kubeconfig --name <cluster>
    - <<: *exec-api-version
      files: { ~/.kube/config: 'apiVersion: client.authentication.k8s.io/v1alpha1' }
      later_fixes:
        - sed -i.bak 's|authentication.k8s.io/v1alpha1|authentication.k8s.io/v1beta1|' ~/.kube/config && kubectl get po
    - command: kubectl get po
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: getting credentials: exec plugin is configured to use API version client.authentication.k8s.io/v1beta1, plugin returned version client.authentication.k8s.io/v1alpha1'
      fix: aws eks update-kubeconfig --name <cluster>

- id: k8s/server-certificate
  when:
    output: '(?:Unable to connect to the server|(?i:Kubernetes cluster unreachable)|failed to download openapi): .*x509: certificate (?<why>signed by unknown|has expired|is valid for)'
  rank: root
  cause: The API server's certificate does not match what the kubeconfig trusts.
  fixes:
    - advice: 'It has expired: on the control plane run sudo kubeadm certs renew all (or restart k3s), then copy admin.conf to ~/.kube/config again.'
      if: why == 'has expired'
    - advice: Use an address that the certificate lists, or add yours with --apiserver-cert-extra-sans (kubeadm) or --tls-san (k3s).
      if: why == 'is valid for'
    - advice: 'Fetch the kubeconfig again, as its CA is stale: copy /etc/kubernetes/admin.conf to ~/.kube/config, or use your cloud''s get-credentials.'
      otherwise: true
  examples:
    - command: kubectl get nodes
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority'
      fix: Fetch the kubeconfig again
    - command: kubectl get nodes
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate has expired or is not yet valid'
      fix: It has expired
    - command: kubectl get nodes
      source: documented, kubectl 1.34.3 source
      output: 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate is valid for 10.0.0.1, not 192.0.2.7'
      fix: Use an address that the certificate lists
