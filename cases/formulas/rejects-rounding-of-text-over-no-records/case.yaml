format: 1
title: The source of a rounding is typed although there is no record
rules: [FORMULA-16, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  LBORRES is text, and rounding takes a number. EXPR-14 checks an operand's declared type before any
  data is read, so the spec is refused although there is no record.
