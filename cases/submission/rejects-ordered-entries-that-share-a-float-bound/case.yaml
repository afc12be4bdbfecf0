format: 1
title: Entries that both include the same bound of a float column overlap
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A day of exactly 5 is at most 5 and at least 5.
