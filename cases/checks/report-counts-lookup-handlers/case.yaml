format: 1
title: The report counts the rows on which keep had a choice and those that found no record
rules: [COLUMN-14, CHECK-24, COLUMN-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only 01-101 has more than one weight, so keep is counted once. 01-103 and 01-104 have none, so
  absent is counted twice.
any_handler_path: true
