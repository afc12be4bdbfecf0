format: 1
title: Of two equal dates, MAX keeps the collected precision of the earlier record
rules: [FORMULA-18, VALUE-16]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Both records of each subject give 2025-03-01. The imputed one comes first for 01-101, which is
  flagged D, and second for 01-102.
informative: >-
  VALUE-19 gives a tie of `greatest` to the first source, and this case assumes the same of MAX. No
  rule says so, and FORMULA-19 calls MAX independent of record order.
