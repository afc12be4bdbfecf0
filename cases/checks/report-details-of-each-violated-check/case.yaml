format: 1
title: Each kind of violated check records its offenders and its own details
rules: [CHECK-24, CHECK-25, CHECK-2]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  01-102 breaks every row-wise check and shares site 12 with 01-101. The unique check counts 1
  repeated combination of 2, and the row_count 1 site of 2.
informative: >-
  The rules do not name the members of DETAILS for most kinds of check, nor say what KEYS holds for
  a dataset's unique.
