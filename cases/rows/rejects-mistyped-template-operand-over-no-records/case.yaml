format: 1
title: An operand that a row template derives is typed although there is no record
rules: [TIME-18, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The column AESTDTC is text, and imputation_flag takes a date or a datetime. EXPR-14 checks an
  operand's declared type before any data is read, so the spec is refused although there is no
  record.
