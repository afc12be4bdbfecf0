format: 1
title: A date's amount needs its unit
rules: [TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `amount` and `unit` replace `days` only together, so a required field is absent.
