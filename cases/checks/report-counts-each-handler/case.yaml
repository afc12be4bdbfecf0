format: 1
title: The report counts what each handler answered, with defaults and zeros, unconvertible first
rules: [COLUMN-14, CHECK-24, CHECK-23, COLUMN-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The unconvertible of AGE leads although SEX is declared before it. The mapping answers one missing
  value by default and two unlisted ones, the flag is unknown on the one row without an age, and
  first_available never needs its handler. Only handlers that avert a condition cite a rule.
any_handler_path: true
