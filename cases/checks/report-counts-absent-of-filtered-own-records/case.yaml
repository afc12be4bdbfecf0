format: 1
title: A declared absent is counted where a filter keeps none of the row's own records
rules: [COLUMN-14, NAME-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only 01-102 has no tobacco record, so `absent` answers once. The missing value of 01-103 is no
  absence.
any_handler_path: true
