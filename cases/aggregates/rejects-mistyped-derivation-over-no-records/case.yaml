format: 1
title: The operand of an aggregate's derivation is typed although there is no record
rules: [TIME-8, LOOKUP-22, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  AESTDY is an int, and impute takes text or a date. EXPR-14 checks an operand's declared type
  before any data is read, so the spec is refused although there is no record.
