format: 1
title: A weight is copied
rules: [VALUE-10]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: reviewed
explanation: Each row of DM gives one row.
tolerances:
  WEIGHT: {absolute: 0.001, reason: The scales print three decimals.}
task:
  goal: Copy each subject's weight.
  inputs: {DM: One row a subject.}
  variables: {WEIGHT: The weight in kilograms.}
