format: 1
title: A group of equal dates takes the collected precision of its first record
rules: [ROW-4, VALUE-21]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  Each pair of records completes to one date. The first record of May is complete, and that of June
  lacks its day.
informative: >-
  No rule says which of a group's equal values is its key, where they differ in precision.
