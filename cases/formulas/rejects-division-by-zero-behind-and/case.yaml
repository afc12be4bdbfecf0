format: 1
title: AND evaluates its right side even when the left is FALSE
rules: [FORMULA-15, FORMULA-4]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  BASE <> 0 is FALSE in the second record, yet the division is done and fails. NULLIF is the guard
  that works.
informative: >-
  FORMULA-15 makes a failed operand fail the run, but no rule says whether an operand is evaluated
  once the result is settled.
