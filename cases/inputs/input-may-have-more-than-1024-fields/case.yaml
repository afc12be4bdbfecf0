format: 1
title: An input may have more than 1,024 fields
rules: [LIMIT-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The input has 1,101 fields, and each item holds its own number.
