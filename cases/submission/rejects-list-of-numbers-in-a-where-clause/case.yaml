format: 1
title: Only a str column is compared with a list of values
rules: [SUB-12]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ADY is an int, and the entry lists a day for it.
