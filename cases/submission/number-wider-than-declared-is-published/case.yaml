format: 1
title: A number that is wider than its metadata declares is still published
rules: [SUB-8]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  1234.567 has more digits and more decimals than the length and the format allow. Neither changes
  or refuses a number.
