format: 1
title: The bound of an int column is a whole number
rules: [SUB-12, VALUE-3]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  9.5 does not convert to int.
