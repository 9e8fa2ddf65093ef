- id: k8s/minikube-stopped
  when:
    output:
      - 'The control.plane node \S+ (?:host|apiserver) is not running|The control plane node must be running for this command'
      - 'Profile "(?<profile>[^"]+)" not found\. Run "minikube profile list"'
    unless:
      # kubectl says this of a command in a pod, whose errors are not this machine's.
      - &in_pod '^command terminated with exit code|^pod \S+ terminated \(Error\)'
  cause: The minikube cluster is not running.
  fixes:
    - run: minikube profile list
      if: profile and profile != 'minikube'
    - run: minikube start{% if command.value('-p', '--profile') %} -p {{ command.value('-p', '--profile') }}{% endif %} && {{ command }}
      if: not command.has('stop', 'delete', 'pause')
      otherwise: true
  examples:
    - command: minikube dashboard
      source: documented, minikube 1.38.1 source
      output: '* The control-plane node minikube host is not running: state=Stopped'
      fix: minikube start && minikube dashboard
    - command: minikube -p shop status
      source: documented, minikube 1.38.1 source
      output: '* Profile "shop" not found. Run "minikube profile list" to view all profiles.'
      fix: minikube profile list
  near_misses:
    - command: kubectl exec ci -- minikube ip
      output: |
        * The control-plane node minikube host is not running: state=Stopped
        command terminated with exit code 83

- id: k8s/minikube-as-root
  when:
    output: DRV_AS_ROOT|driver should not be used with root privileges
  cause: minikube's docker driver must not run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - advice: Run it as a normal user in the docker group (sudo usermod -aG docker USER), or use --driver=none.
  examples:
    - command: sudo minikube start
      source: documented, minikube 1.38.1 source
      output: 'X Exiting due to DRV_AS_ROOT: The "docker" driver should not be used with root privileges.'
      fix: minikube start
      later_fixes: [Run it as a normal user]

- id: k8s/minikube-no-driver
  when:
    output: Exiting due to (?:DRV_NOT_DETECTED|DRV_NOT_HEALTHY|DRV_DOCKER_NOT_RUNNING|HOST_VIRT_UNAVAILABLE|DRV_UNSUPPORTED_OS)|Unable to pick a default driver
  cause: minikube found no working driver.
  fixes:
    - run: "{{ command.option('--driver', 'docker') }}"
      if: command.name == 'minikube' and command.has('start') and command.value('--driver') != 'docker'
      advice: Install and start Docker first.
    - advice: Install and start Docker, then run minikube start --driver=docker.
      otherwise: true
  examples:
    - &minikube-no-driver
      command: minikube start
      source: captured, minikube 1.38
      output: 'X Exiting due to DRV_NOT_HEALTHY: Found driver(s) but none were healthy. See above for suggestions how to fix installed drivers.'
      fix: minikube start --driver docker
    - { <<: *minikube-no-driver, command: ./cluster.sh, fix: Install and start Docker }

- id: k8s/minikube-profile-mismatch
  when:
    output: Exiting due to (?:GUEST_DRIVER_MISMATCH|K8S_DOWNGRADE_UNSUPPORTED)
  cause: The existing minikube cluster has another driver or a newer Kubernetes.
  fixes:
    - run: '{{ command.option(''-p'', ''<new-profile>'') }}'
    - advice: To start afresh, run minikube delete on that profile, which loses all that the cluster holds.
  examples:
    - command: minikube start --driver=docker
      source: documented, minikube 1.38.1 source
      output: 'X Exiting due to GUEST_DRIVER_MISMATCH: The existing "minikube" cluster was created using the "virtualbox" driver, which is incompatible with requested "docker" driver.'
      fix: minikube start --driver=docker -p <new-profile>
      later_fixes: [To start afresh]

- id: k8s/minikube-resources
  when:
    output: 'Exiting due to (?:RSRC_INSUFFICIENT_\w+|RSRC_OVER_ALLOC_MEM)|Docker Desktop has only \d+MB memory but you specified'
  cause: minikube asks for more CPUs or memory than it can get, or less than it needs.
  fixes:
    - advice: Give Docker or the VM at least 2 CPUs and 2 GB, and keep --cpus and --memory within what it has.
  examples:
    - command: minikube start
      source: documented, minikube 1.38.1 source
      output: 'X Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1'
      fix: Give Docker or the VM at least

- id: k8s/node-tool-missing
  when:
    output: requires (?<name>conntrack|crictl) to be installed in root's path
    unless:
      - *in_pod
  cause: Kubernetes needs {{ name }} on this node.
  fixes:
    - run: "{{ install(apt='cri-tools' if name == 'crictl' else name, dnf=dictionary('cloud/k8s-dnf-packages')[name] or name) }} && {{ command }}"
  examples:
    - command: minikube start --driver=none
      source: documented, minikube 1.38.1 source
      output: 'X Exiting due to GUEST_MISSING_CONNTRACK: Sorry, Kubernetes 1.34.3 requires conntrack to be installed in root''s path'
      fix: sudo apt install conntrack && minikube start --driver=none

- id: k8s/kind-cluster-exists
  when:
    output: 'node\(s\) already exist for a cluster with the name "(?<name>[^"]+)"'
    unless:
      - *in_pod
  cause: The kind cluster {{ name }} already exists.
  fixes:
    - run: kind export kubeconfig --name {{ name }}
      advice: Makes it the current context, as it is.
      if: not command.has('--kubeconfig')
    - advice: To start afresh, run kind delete cluster --name {{ name }}, which loses all that it holds.
  examples:
    - command: kind create cluster
      source: documented, kind 0.31.0 source
      output: 'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"'
      fix: kind export kubeconfig --name kind
      later_fixes: [To start afresh]

- id: k8s/kind-inotify
  when:
    output: could not find a log line that matches "Reached target .*Multi-User System
    unless:
      - *in_pod
  cause: A kind node did not boot, usually because the host ran out of inotify instances.
  fixes:
    - run: '{{ sudo }} sysctl fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288 && {{ command }}'
  examples:
    - command: kind create cluster
      source: documented, kind 0.31.0 source
      output: 'ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"'
      fix: sudo sysctl fs.inotify.max_user_instances=512 fs.inotify.max_user_watches=524288 && kind create cluster

- id: k8s/kubeadm-swap
  when:
    output: '(?i)running with swap on is not supported'
    unless:
      - *in_pod
  cause: The kubelet does not run with swap on.
  fixes:
    - run: '{{ sudo }} swapoff -a && {{ command }}'
      advice: Take the swap line out of /etc/fstab too.
      if: command.name in ['kubeadm', 'kubelet']
    - advice: On the node, run sudo swapoff -a, and take the swap line out of /etc/fstab.
      otherwise: true
  examples:
    - &kubeadm-swap
      command: sudo kubeadm init
      source: documented, Kubernetes 1.34.3 source
      output: '[ERROR Swap]: running with swap on is not supported. Please disable swap'
      fix: sudo swapoff -a && sudo kubeadm init
    - { <<: *kubeadm-swap, command: ./install-node.sh, fix: On the node }

- id: k8s/kubeadm-runtime
  when:
    output: '\[ERROR CRI\]: (?:container runtime is not running|could not connect)|unknown service runtime\.v1(?:alpha2)?\.RuntimeService'
    unless:
      - *in_pod
  rank: root
  cause: containerd is stopped, or its CRI plugin is disabled.
  fixes:
    - run: "{{ sudo }} sed -i{{ backup('/etc/containerd/config.toml') }} '/^disabled_plugins/d' /etc/containerd/config.toml && {{ sudo }} systemctl restart containerd && {{ command }}"
      if: command.name in ['kubeadm', 'crictl'] and read('/etc/containerd/config.toml') is matching('(?m)^disabled_plugins = \\["cri"\\]')
    - advice: On the node, take cri out of disabled_plugins in /etc/containerd/config.toml, and run sudo systemctl restart containerd.
      otherwise: true
  examples:
    - &kubeadm-runtime
      command: sudo kubeadm init
      source: documented, Kubernetes 1.34.3 source
      files: {/etc/containerd/config.toml: 'disabled_plugins = ["cri"]'}
      output: '[ERROR CRI]: container runtime is not running: output: unknown service runtime.v1.RuntimeService'
      fix: sudo sed -i.bak '/^disabled_plugins/d' /etc/containerd/config.toml && sudo systemctl restart containerd && sudo kubeadm init
    - { <<: *kubeadm-runtime, files: {}, fix: On the node }

- id: k8s/kubeadm-leftovers
  when:
    output: '\[ERROR (?:FileAvailable--etc-kubernetes|DirAvailable--var-lib-etcd|Port-10250\])'
  cause: This node still has the files or services of an earlier kubeadm run.
  fixes:
    - advice: If this node is in no cluster that you need, run sudo kubeadm reset, which wipes its state and its etcd data.
  examples:
    - command: sudo kubeadm init
      source: documented, kubeadm 1.34.3 source
      output: '[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists'
      fix: sudo kubeadm reset

- id: k8s/kubeadm-kernel-settings
  when:
    output: '\[ERROR FileContent--proc-sys-net-(?:bridge|ipv4)'
    unless:
      - *in_pod
  cause: IP forwarding or bridge filtering is off on this node.
  fixes:
    - run: '{{ sudo }} modprobe br_netfilter && {{ sudo }} sysctl net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1 && {{ command }}'
  examples:
    - command: sudo kubeadm init
      source: documented, kubeadm 1.34.3 source
      output: '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
      fix: sudo modprobe br_netfilter && sudo sysctl net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1 && sudo kubeadm init

- id: k8s/kubeadm-not-root
  when:
    output: '\[ERROR IsPrivilegedUser\]'
  cause: kubeadm must run as root.
  fixes:
    - run: '{{ command.sudo() }}'
  examples:
    - command: kubeadm init
      source: captured, kubeadm 1.34
      output: '[ERROR IsPrivilegedUser]: user is not running as root'
      fix: sudo kubeadm init

- id: k8s/kubeadm-token-expired
  when:
    output: 'could not find a JWS signature in the cluster-info ConfigMap|token id "\w+" is invalid for this cluster'
  cause: The join token has expired.
  fixes:
    - advice: On the control plane, run kubeadm token create --print-join-command, and use what it prints.
  examples:
    - command: sudo kubeadm join 10.0.0.1:6443
      source: documented, Kubernetes 1.34.3 source
      output: 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"'
      fix: On the control plane, run kubeadm token

- id: k8s/kubeadm-many-runtimes
  when:
    output: '(?i)found multiple CRI (?:endpoints|sockets)'
  cause: This node has several container runtimes.
  fixes:
    - run: "{{ command.append('--cri-socket', 'unix:///var/run/containerd/containerd.sock') }}"
      if: not command.has('reset')
      advice: Assumes that the cluster is to use containerd.
    - advice: Name the runtime that this cluster uses with --cri-socket.
      otherwise: true
  examples:
    - &kubeadm-many-runtimes
      command: sudo kubeadm init
      source: documented, Kubernetes 1.34.3 source
      output: Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the 'criSocket' field in the kubeadm configuration file
      fix: sudo kubeadm init --cri-socket unix:///var/run/containerd/containerd.sock
    - { <<: *kubeadm-many-runtimes, command: sudo kubeadm reset, fix: Name the runtime that this cluster uses with --cri-socket }

- id: k8s/kubelet-unhealthy
  when:
    output: It seems like the kubelet isn't running or healthy|The kubelet is not healthy after
  rank: general
  cause: The kubelet did not come up, often over swap or a cgroup driver mismatch.
  fixes:
    - run: minikube{% if command.value('-p', '--profile') %} -p {{ command.value('-p', '--profile') }}{% endif %} logs --problems
      if: command.name == 'minikube'
    - run: '{{ sudo }} journalctl -u kubelet -n 40 --no-pager'
      otherwise: true
      advice: Check swapoff -a, and SystemdCgroup = true for containerd.
  examples:
    - &kubelet-unhealthy
      command: sudo kubeadm init
      source: documented, kubeadm 1.34.3 source
      output: '[kubelet-check] The kubelet is not healthy after 4m0s'
      fix: sudo journalctl -u kubelet -n 40 --no-pager
    - { <<: *kubelet-unhealthy, command: minikube start, fix: minikube logs --problems }
