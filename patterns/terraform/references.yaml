- id: terraform/name-misspelt
  when:
    output: '"(?<name>[\w-]+)"(?:[\s│]+has[\s│]+not[\s│]+been[\s│]+declared|[\s│]+is[\s│]+not[\s│]+expected[\s│]+here|[\s│]+are[\s│]+not[\s│]+expected[\s│]+here)?\.[\s│]+Did[\s│]+you[\s│]+mean[\s│]+"(?<meant>[\w-]+)"\?'
    if: output | captures('(Error):') | length == 1
    also: 'Error: (?:Reference to undeclared|Unsupported (?:argument|attribute|block type)|Call to unknown function|Invalid (?:resource type|data source))'
  let:
    prefix: '''var.'' if ''undeclared input variable'' in output else ''local.'' if ''undeclared local value'' in output else ''module.'' if ''undeclared module'' in output else '''''
    file: output | capture('on (\\S+) line \\d+')
    line: output | capture('on \\S+ line (\\d+)')
  cause: '{{ prefix ~ name }} looks like a slip for {{ prefix ~ meant }}.'
  fixes:
    - run: perl -pi{{ backup(file) }} -e 's/\b{{ prefix ~ name }}\b/{{ prefix ~ meant }}/ if $. == {{ line }}' {{ file }}{% if terraform_only_reads %} && {{ command }}{% endif %}
      if: name in read(file) and '.terraform/' not in file
  examples:
    - command: terraform validate
      source: captured, Terraform 1.11
      output: |
        │ Error: Reference to undeclared local value
        │   on main.tf line 2, in output "a":
        │ A local value with the name "regoin" has not been declared. Did you mean
        │ "region"?
      files: { main.tf: "locals { region = 1 }\noutput \"a\" { value = local.regoin }\n" }
      fix: perl -pi.bak -e 's/\blocal.regoin\b/local.region/ if $. == 2' main.tf && terraform validate
