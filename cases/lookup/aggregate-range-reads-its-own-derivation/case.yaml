format: 1
title: An aggregate narrows on a derived bound, and on a derivation that reads the row's lookup
rules: [LOOKUP-22, LOOKUP-9]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Two weights of 01-101 are dated on or before 10 March, one of them with a time. 01-102 has no
  reference date, so it matches nothing. Against each subject's first weight, 70 and 60, one and two
  weights are higher.
