format: 1
title: An ADaM time is submitted as an integer
rules: [SUB-6, SUB-25]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  TRTSTM declares the data type `time`, but ADaM admits only `integer` for it.
