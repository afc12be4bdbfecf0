format: 1
title: A case may nest five levels deep
rules: [EXPR-3, EXPR-7]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the age 90 passes all five conditions. 70 stops at the fourth, which has no `otherwise`.
informative: >-
  No rule of 0.6.2 says how deep an engine must let expressions nest.
