format: 1
title: An ADaM time is displayed as TIME8.
rules: [SUB-25]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  TRTSTM declares TIME5., and the model fixes another format.
