format: 1
title: decode takes the answers missing and unmapped, and the report counts them
rules: [EXPR-15, COLUMN-10, COLUMN-14, CHECK-24]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  A value in another case, and a decode itself, equal no item, so records 2 and 3 are unmapped.
  Record 4 has no code. lb.csv has 66 bytes, and the longest PARAM 16.
any_handler_path: true
