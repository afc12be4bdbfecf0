format: 1
title: A violated unique check lists only the rows that repeat a combination
rules: [CHECK-10, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Kit 7 is repeated and kit 8 is not, so one of two combinations offends, and 01-102 is not listed.
informative: >-
  The rules do not name the members of DETAILS for a dataset's unique, nor say what its KEYS holds.
