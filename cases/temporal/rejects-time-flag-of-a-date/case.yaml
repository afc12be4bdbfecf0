format: 1
title: A date has no time imputation flag
rules: [TIME-18, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  part: time reads a datetime. A date is refused instead of being flagged H.
