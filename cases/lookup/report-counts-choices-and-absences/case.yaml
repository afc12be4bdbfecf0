format: 1
title: The report counts one handling for each row that chose among records or found none
rules: [LOOKUP-14, LOOKUP-24, COLUMN-14, CHECK-23, CHECK-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  01-101 chose among three records, which is one `multiple_matches`. 01-103 found none, which is one
  `absent` although no such value is declared. The single record of 01-102 has a blank treatment and
  counts as neither.
any_handler_path: true
