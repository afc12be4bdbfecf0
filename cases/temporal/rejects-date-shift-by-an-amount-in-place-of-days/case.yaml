format: 1
title: Before 0.9, a date shift takes days, and no amount in their place
rules: [TIME-1]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `days` is required, and `amount` and `unit` are not taken. No rule orders the two faults, so both
  conditions pass.
