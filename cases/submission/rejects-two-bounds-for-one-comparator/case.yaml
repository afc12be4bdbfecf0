format: 1
title: An ordered where clause has one value
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  GE lists two days.
