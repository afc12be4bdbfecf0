format: 1
title: LE and GE of one value overlap
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Both entries would select day 5. No row has that day, but overlap is decided without data.
