format: 1
title: A where clause does not order a str column
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  PARAMCD is compared with LT.
