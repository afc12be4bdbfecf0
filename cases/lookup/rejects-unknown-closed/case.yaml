format: 1
title: "`closed` takes only both, left, right or neither"
rules: [LOOKUP-9, SCHEMA-12]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  `lower` is not among the four values of `closed`.
