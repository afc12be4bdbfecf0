format: 1
title: A filtered read of the row's own records has no handler row unless it declares absent
rules: [COLUMN-14]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Before 0.9.0, COLUMN-14 counts a default `absent` only for an implicit join or a named
  intermediate. This read is neither.
