format: 1
title: Before 0.9, omitted, order and codelists are free keys of metadata
rules: [SUB-2]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  None of the three is a field of submission metadata yet.
