format: 1
title: Before 0.9, a where clause cannot order a column
rules: [SUB-12]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  LT and GE are not among the comparators.
