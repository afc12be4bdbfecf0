format: 1
title: An aggregate in any branch of a case keeps a row template from overriding the column
rules: [SPEC-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Every AVAL is positive, so no row takes the branch that holds the aggregate. It still makes REFVAL
  no default, and the diastolic template may not give it a value.
