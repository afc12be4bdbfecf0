format: 1
title: Each class belongs to its model, and is written with its subclass as declared
rules: [DEFINE-15, SUB-4, SUB-10]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Three tabulation classes are admitted under SDTM, and six analysis classes under ADaM, with four
  subclasses. Each dataset takes its one column from a parent, so only the names, labels and classes
  differ.
