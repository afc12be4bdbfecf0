name: Report a fault in the suite
description: A command crashes, gives a wrong verdict or does not do what the docs say.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: |
        Issues are public. Use made-up data, and never attach a study's data or reports about it.
        A fault in an engine belongs with that engine's maintainers.
  - type: input
    id: versions
    attributes:
      label: Versions
      description: The output of `yamaa-conformance --version`, your Python and your operating system.
    validations:
      required: true
  - type: textarea
    id: command
    attributes:
      label: The command and its output
      render: console
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What you expected
      description: If something passed or matched that should not have, say that first.
    validations:
      required: true
