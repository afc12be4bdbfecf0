format: 1
title: A donor derivation's operand is typed although there is no record
rules: [TIME-2, LOOKUP-15, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EXSTDT is already a date, which to_date does not take. EXPR-14 checks an operand's declared type
  before any data is read, so the spec is refused although there is no record.
