format: 1
title: The argument of a group's reduction is typed although there is no record
rules: [FORMULA-23, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EXDOSE has no declared type and so is text, which SUM does not take. EXPR-14 checks an operand's
  declared type before any data is read, so the spec is refused although there is no record.
