# Patterns for the errors of the tests' `fail` program.
- id: test/widget
  when:
    output: '^made-up error: widget (?<name>.+)$'
  cause: Widget {{ name }} is broken.
  fixes:
    - run: touch {{ name }}
    - run: touch second
    - run: touch third
      risk: destructive

- id: test/retry
  when:
    output: '^made-up error: retry$'
  cause: It needs another go.
  fixes:
    - run: touch ready && {{ command }}

- id: test/blank
  when:
    output: '^made-up error: blank$'
  cause: Nobody knows the address.
  fixes:
    - run: echo é <email> sent

- id: test/state
  when:
    output: '^made-up error: state$'
  cause: The shell is in the wrong state.
  fixes:
    - run: export COLOUR=green && cd bin && source ../settings
      risk: safe

- id: test/chain
  when:
    output: '^made-up error: chain$'
  cause: One thing leads to another.
  fixes:
    - run: fail retry
      risk: safe

- id: test/advice
  when:
    output: '^made-up error: advice$'
  cause: The cable is out.
  fixes:
    - advice: Plug it in.
