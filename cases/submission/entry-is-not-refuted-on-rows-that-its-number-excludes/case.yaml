format: 1
title: An entry's origin is not refuted by rows whose literal it does not select
rules: [SUB-13, SUB-19]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Every row has visit 3, which is not below 2, so the entry describes no row. That is only a
  warning.
