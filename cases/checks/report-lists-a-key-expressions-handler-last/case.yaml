format: 1
title: The report lists the handler of a lookup's key expression after those of all columns
rules: [COLUMN-14, CHECK-23, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSE reads the lookup before SEX is derived, but key expressions are registered after every
  column. The arm of 01-102 is missing, so the key expression and the read each answer once. The key
  expression belongs to no column.
any_handler_path: true
