- id: k8s/file-flag-missing
  when:
    output: 'error: Unexpected args: \[(?<file>[^\s\]]+)\]|error: must specify one of -f and -k'
    program: [kubectl, oc]
  cause: kubectl takes each manifest after its own -f.
  fixes:
    - run: '{{ command.replace(file, ''-f'', file) }}'
    - run: '{{ command.append(''-f'', ''<file>'') }}'
      otherwise: true
  examples:
    - command: kubectl apply a.yaml
      source: captured, kubectl 1.34
      output: 'error: Unexpected args: [a.yaml]'
      fix: kubectl apply -f a.yaml
    - command: kubectl apply
      source: captured, kubectl 1.34
      output: 'error: must specify one of -f and -k'
      fix: kubectl apply -f <file>

- id: k8s/manifest-missing
  when:
    output: 'error: the path "(?<file>[^"]+)" does not exist'
  let:
    meant: meant_file(file)
  cause: There is no manifest at {{ file }}.
  fixes:
    - run: '{{ command.replace(file, meant) }}'
      if: kubectl_only_reads or (command.has('apply', 'create') and meant | stem == file | stem)
    - advice: Did you mean {{ meant }}?
      otherwise: true
    - advice: Give -f the manifest's path from this directory; check .yaml against .yml.
      otherwise: true
  examples:
    - &manifest-missing
      command: kubectl apply -f a.yaml
      source: captured, kubectl 1.34
      output: 'error: the path "a.yaml" does not exist'
      files: { k8s/a.yaml: '' }
      fix: Did you mean k8s/a.yaml
    - { <<: *manifest-missing, command: kubectl delete -f a.yaml }
    - { <<: *manifest-missing, command: kubectl diff -f a.yaml, fix: kubectl diff -f k8s/a.yaml }
    - { <<: *manifest-missing, files: {}, fix: Give -f the manifest's path from this directory }

- id: k8s/manifests-in-subfolders
  when:
    output: 'recognized file extensions are \[\.json \.yaml \.yml\]'
  cause: The folder has no manifests at its top level.
  fixes:
    - run: "{{ command.append('--recursive') }}"
      if: kubectl_only_reads
    - advice: Name the subfolder that you mean, or add --recursive to take every one, each environment's included.
      otherwise: true
  examples:
    - &manifests-in-subfolders
      command: kubectl apply -f k8s
      source: documented, kubectl 1.34.3 source
      output: 'error: error reading [k8s]: recognized file extensions are [.json .yaml .yml]'
      fix: --recursive
    - { <<: *manifests-in-subfolders, command: kubectl diff -f k8s, fix: kubectl diff -f k8s --recursive }

- id: k8s/exec-needs-dashes
  when:
    output:
      - 'exec \[POD\] \[COMMAND\] is not supported anymore'
      - 'unknown (?:shorthand )?flag: .*\nSee ''kubectl exec --help'''
    if: not command.has('--')
  rank: root
  let:
    words: command.operands | reject('eq', command.value('-n', '--namespace')) | reject('eq', command.value('-c', '--container')) | reject('eq', command.value('--context')) | list
  cause: kubectl exec needs -- before the command to run.
  fixes:
    - run: '{{ command.replace(words[2], ''--'', words[2]) }}'
  examples:
    - command: kubectl exec web ls
      source: captured, kubectl 1.34
      output: 'error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead'
      fix: kubectl exec web -- ls
    - command: kubectl exec web ls -l
      source: captured, kubectl 1.34
      output: |
        error: unknown shorthand flag: 'l' in -l
        See 'kubectl exec --help' for usage.
      fix: kubectl exec web -- ls -l

- id: k8s/exec-without-command
  when:
    output: you must specify at least one command for the container
  cause: kubectl exec needs a command to run.
  fixes:
    - run: '{{ (command.drop(''--'') or command).append(''--'', ''sh'') }}'
  examples:
    - command: kubectl exec -it web
      source: documented, kubectl 1.34.3 source
      output: 'error: you must specify at least one command for the container'
      fix: kubectl exec -it web -- sh

- id: k8s/removed-flag
  when:
    output: 'unknown flag: (?<flag>--short|--export|--generator|--replicas|--delete-local-data|--show-all)$'
    program: [kubectl]
  rank: root
  cause: This kubectl has no {{ flag }} option here.
  fixes:
    - run: '{{ command.replace(flag, ''--delete-emptydir-data'') }}'
      if: flag == '--delete-local-data'
    - run: '{{ command.replace(''run'', ''create'', ''deployment'') }}'
      if: flag == '--replicas'
    - run: '{{ command.drop_option(flag) if flag == ''--generator'' else command.drop(flag) }}'
      if: flag not in ['--replicas', '--delete-local-data']
  examples:
    - command: kubectl version --short
      source: captured, kubectl 1.34
      output: 'error: unknown flag: --short'
      fix: kubectl version
    - command: kubectl drain node1 --delete-local-data
      source: captured, kubectl 1.34
      output: 'error: unknown flag: --delete-local-data'
      fix: kubectl drain node1 --delete-emptydir-data
    - command: kubectl run web --image nginx --replicas 2
      source: captured, kubectl 1.34
      output: 'error: unknown flag: --replicas'
      fix: kubectl create deployment web --image nginx --replicas 2

- id: k8s/secret-type-missing
  when:
    output: 'unknown flag: --from-\S+\nSee ''kubectl create secret --help'''
  rank: root
  cause: kubectl create secret needs a type before the name.
  fixes:
    - run: '{{ command.after(''secret'', ''generic'') }}'
  examples:
    - command: kubectl create secret foo --from-literal=a=b
      source: captured, kubectl 1.34
      output: |
        error: unknown flag: --from-literal
        See 'kubectl create secret --help' for usage.
      fix: kubectl create secret generic foo --from-literal=a=b

- id: k8s/name-across-namespaces
  when:
    output: a resource cannot be retrieved by name across all namespaces
  cause: A name can be looked up in only one namespace.
  fixes:
    - run: "{{ command.replace(command.operands | last, '--field-selector', 'metadata.name=' ~ (command.operands | last)) }}"
      if: command.operands | length == 3 and command.subcommand == 'get'
    - advice: Give -n NAMESPACE in place of -A.
  examples:
    - &name-across-namespaces
      command: kubectl get pod web -A
      source: documented, kubectl 1.34.3 source
      output: 'error: a resource cannot be retrieved by name across all namespaces'
      fix: kubectl get pod --field-selector metadata.name=web -A
      later_fixes: [Give -n NAMESPACE in place of -A]
    - { <<: *name-across-namespaces, command: kubectl delete pod web -A, fix: Give -n NAMESPACE, later_fixes: [] }

- id: k8s/type-given-twice
  when:
    output: there is no need to specify a resource type as a separate argument
  cause: The type is given twice, alone and as TYPE/NAME.
  fixes:
    - run: '{{ command.drop(command.operands[1]) }}'
      if: "'/' not in command.operands[1] and '/' in command.operands[2] and (not command.has('delete') or command.operands[2] is startingwith(command.operands[1] ~ '/'))"
    - advice: Give the type once, as TYPE NAME or as TYPE/NAME.
      otherwise: true
  examples:
    - &type-given-twice
      command: kubectl describe pod pod/web
      source: documented, kubectl 1.34.3 source
      output: 'error: there is no need to specify a resource type as a separate argument when passing arguments in resource/name form'
      fix: kubectl describe pod/web
    - { <<: *type-given-twice, command: kubectl delete pod deployment/web, fix: Give the type once }

- id: k8s/label-exists
  when:
    output: 'already has a value \(.*\), and --overwrite is false|--overwrite is false but found the following declared annotation'
  cause: The label or annotation already has a value.
  fixes:
    - advice: Add `--overwrite` to replace it. The old value is lost, and selectors that rely on it stop matching.
      if: not command.has('--all', '-l', '--selector')
    - advice: Add --overwrite to replace the value on every object that is selected.
      otherwise: true
  examples:
    - &label-exists
      command: kubectl label node n1 tier=web
      source: documented, kubectl 1.34.3 source
      output: 'error: ''tier'' already has a value (db), and --overwrite is false'
      fix: The old value is lost
    - { <<: *label-exists, command: kubectl label node --all tier=web, fix: Add --overwrite to replace the value }

- id: k8s/forward-port-unusable
  when:
    output: 'Unable to listen on port (?<port>\d+): Listeners failed to create'
  rank: root
  let:
    word: command.args | select('matching', '^' ~ port ~ '(:|$)') | first
    next: free_port(port | int + 8000 if port | int < 1024 else port)
  cause: The local port {{ port }} is in use, or needs root.
  fixes:
    - run: '{{ command.replace(word, next ~ '':'' ~ (word | split('':'') | last)) }}'
      advice: Forwards from a different local port.
    - advice: 'Choose another local port, or stop what holds this one: lsof -i :{{ port }}'
  examples:
    - command: kubectl port-forward svc/web 48080:80
      source: documented, kubectl 1.34.3 source
      output: 'Unable to listen on port 48080: Listeners failed to create with the following errors: [unable to create listener: Error listen tcp4 127.0.0.1:48080: bind: address already in use]'
      fix: kubectl port-forward svc/web 48081:80
      later_fixes: [Choose another local port]

- id: k8s/copy-without-pod
  when:
    output: one of src or dest must be a remote file specification
  cause: One side of kubectl cp must name a pod.
  fixes:
    - advice: Write the pod's side as POD:PATH, such as kubectl cp app.conf web:/tmp/app.conf.
  examples:
    - command: kubectl cp a b
      source: captured, kubectl 1.34
      output: 'error: one of src or dest must be a remote file specification'
      fix: Write the pod's side as POD:PATH, such

- id: k8s/kustomization-missing
  when:
    output: 'unable to find one of ''kustomization\.yaml'''
  cause: That folder has no kustomization.yaml.
  fixes:
    - run: "{{ command.replace(command.value('-k') or (command.operands | last), find_down('kustomization.y*ml') | only | dirname) }}"
      if: "'accumulating' not in output and kubectl_only_reads"
    - advice: Point at the overlay or base folder that holds kustomization.yaml, or use kubectl apply -f for plain manifests.
  examples:
    - &kustomization-missing
      command: kubectl apply -k .
      source: captured, kubectl 1.34
      output: 'error: unable to find one of ''kustomization.yaml'', ''kustomization.yml'' or ''Kustomization'' in directory ''/home/dev/app'''
      fix: Point at the overlay or base folder
    - <<: *kustomization-missing
      command: kubectl delete -k .
      files: {prod/kustomization.yaml: ''}
      fix: Point at the overlay
    - <<: *kustomization-missing
      command: kubectl diff -k .
      files: { base/kustomization.yaml: '' }
      fix: kubectl diff -k base

- id: k8s/kustomize-outside-root
  when:
    output: security; file '[^']+' is not in or below
  cause: kustomize loads no single file from outside the kustomization's folder.
  fixes:
    - advice: Refer to a folder with its own kustomization.yaml. If you trust it to read any file, build with --load-restrictor LoadRestrictionsNone.
  examples:
    - command: kustomize build .
      source: captured, kustomize 5
      output: 'Error: accumulating resources: accumulation err=''accumulating resources from ''../x.yaml'': security; file ''/home/dev/x.yaml'' is not in or below ''/home/dev/app'''''
      fix: --load-restrictor LoadRestrictionsNone

- id: k8s/kustomize-helm-disabled
  when:
    output: must specify --enable-helm
  cause: helmCharts in a kustomization needs --enable-helm.
  fixes:
    - run: '{{ command.append(''--enable-helm'') }}'
      if: command.has('build', 'kustomize')
    - run: kubectl kustomize --enable-helm {{ command.value('-k') }} | {{ command.drop_option('-k').append('-f', '-') }}
      otherwise: true
  examples:
    - &kustomize-helm-disabled
      command: kustomize build .
      source: captured, kustomize 5
      output: '`: must specify --enable-helm'
      fix: kustomize build . --enable-helm
    - { <<: *kustomize-helm-disabled, command: kubectl apply -k ., fix: kubectl kustomize --enable-helm . | kubectl apply -f - }

- id: k8s/object-name-missing
  when:
    output: resource\(s\) were provided, but no name was specified
  cause: The command names a type, but no object.
  fixes:
    - run: '{{ kubectl }} get {{ command.operands[1] }}'
      advice: Add one of these names, or a selector with -l.
  examples:
    - &object-name-missing
      command: kubectl delete pods
      source: documented, kubectl 1.34.3 source
      output: 'error: resource(s) were provided, but no name was specified'
      fix: kubectl get pods
    - <<: *object-name-missing
      command: kubectl --context "$CTX" delete pods -n shop
      fix: kubectl --context "$CTX" -n shop get pods

- id: k8s/container-unknown
  when:
    output: 'error: unable to find container named "(?<name>[^"]+)"'
  cause: The workload has no container {{ name }}.
  fixes:
    - run: '{{ kubectl }} get {{ command.operands | select(''matching'', ''^[\\w.]+/[\\w.-]+$'') | first or ''deployments'' }} -o wide'
      advice: Use the name under CONTAINERS.
  examples:
    - command: kubectl set image deploy/web app=nginx
      source: documented, kubectl 1.34.3 source
      output: 'error: unable to find container named "app"'
      fix: kubectl get deploy/web -o wide

- id: k8s/type-beside-file
  when:
    output: when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well
  let:
    kind: command.args[1] if command.args[1] is matching('^[a-z]+$') and command.args[2] in ['-f', '--filename']
  cause: With -f, the file says which objects are meant, so no type or name may be given.
  fixes:
    - if: kind and command.subcommand in ['get', 'describe']
      run: '{{ command.drop(kind) }}'
    - otherwise: true
      advice: Leave out the type and name to act on every object in the file, or leave out -f to act on one by its name.
  examples:
    - &type-beside-file
      command: kubectl delete pod -f pod.yaml
      source: captured, kubectl 1.32
      output: 'error: when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well'
      fix: Leave out the type and name
    - { <<: *type-beside-file, command: kubectl get pod -f pod.yaml, fix: kubectl get -f pod.yaml }
