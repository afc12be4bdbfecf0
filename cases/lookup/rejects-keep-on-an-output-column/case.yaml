format: 1
title: order_by and keep are refused on a read of an output column
rules: [LOOKUP-10, COLUMN-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID has one value on each row. The notes of 0.9.0 name this refusal.
