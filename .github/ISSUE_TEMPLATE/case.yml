name: Propose a case
description: An implementation could break a rule and still pass every case.
labels: [case]
body:
  - type: input
    id: rule
    attributes:
      label: Rule
      description: The rule's id, such as CSV-9. `yamaa-conformance cases list --rule ID` lists its cases.
    validations:
      required: true
  - type: textarea
    id: behaviour
    attributes:
      label: The behaviour that no case checks
      description: Give a small spec, made-up inputs, and the result that follows from the rule.
    validations:
      required: true
