format: 1
title: A lookup's filter may still read the record of an intermediate that drives the row
rules: [LOOKUP-8, LOOKUP-7, ROW-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  HEAVY keeps the first three weighings. The dose 140 exceeds both weights of 01-101, and 45 does
  not exceed 90.
informative: >-
  In the rules of 0.9.0, LOOKUP-8 allows the read, but LOOKUP-7 cites a test in which it is refused.
