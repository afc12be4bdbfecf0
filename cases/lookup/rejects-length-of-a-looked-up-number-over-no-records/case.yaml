format: 1
title: A text operation's source is typed although it is looked up and there is no record
rules: [TEXT-14, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EXDOSE is declared as an int, and str_length takes text. EXPR-14 checks an operand's declared type
  before any data is read, so the spec is refused although there is no record.
