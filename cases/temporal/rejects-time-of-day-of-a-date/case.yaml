format: 1
title: A date has no time of day
rules: [TIME-20, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  ADT is a date, so the operation is refused instead of returning 0 for midnight.
