format: 1
title: A spec with a model may copy a column that has no submission metadata
rules: [SPEC-9, SUB-20]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The copy of SEX gets a Predecessor origin, although its producer declares no metadata. No value
  changes.
