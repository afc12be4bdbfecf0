format: 1
title: duration_text does not round to tens of seconds
rules: [TIME-21]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `decimals` must not be negative.
