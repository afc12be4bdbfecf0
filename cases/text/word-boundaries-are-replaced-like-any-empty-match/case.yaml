format: 1
title: Each word boundary is an empty match, and is replaced
rules: [TEXT-8, TEXT-11]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  There is a boundary at both ends of each run of ASCII letters and digits.
