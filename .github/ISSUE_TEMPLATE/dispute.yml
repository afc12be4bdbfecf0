name: Dispute a case
description: A case demands something that yamaa's rules do not.
title: "Dispute: AREA/NAME"
labels: [dispute]
body:
  - type: markdown
    attributes:
      value: |
        CONTRIBUTING.md gives the grounds for a dispute, and what happens next. To change a rule
        itself, go to yamaa's own repository.
  - type: input
    id: case
    attributes:
      label: Case
      description: The case's id, or several ids if one argument covers them all.
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: The suite's version, the release of yamaa, and your implementation and its version.
    validations:
      required: true
  - type: dropdown
    id: ground
    attributes:
      label: Ground
      options:
        - The expected result contradicts a rule
        - The rules allow another result too
        - The case depends on one implementation or platform
        - The case's own files have a mistake
    validations:
      required: true
  - type: textarea
    id: argument
    attributes:
      label: Argument
      description: Link to each rule, and say which result follows from it.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: Report
      description: Paste `failures/ADAPTER/CASE/report.md` from your run's reports, if you have it.
