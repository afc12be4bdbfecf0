format: 1
title: An imputation bound must have the declared type
rules: [TIME-1, TIME-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The value completed is a datetime and TRTSDT is a date, which is not read as midnight.
