format: 1
title: ONLY of a formula computes its value, and so is not Collected
rules: [SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A pivot is ONLY of exactly one variable. This one doubles the dose inside the reduction.
