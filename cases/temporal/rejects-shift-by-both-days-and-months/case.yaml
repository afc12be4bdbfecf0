format: 1
title: A date shift takes days, or an amount and a unit, but not both
rules: [TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Beside `days`, the fields `amount` and `unit` are not taken.
