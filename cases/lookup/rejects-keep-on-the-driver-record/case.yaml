format: 1
title: order_by and keep are refused on a read of a template row's own record
rules: [LOOKUP-10, COLUMN-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each row is built from one record, so even a filter leaves nothing to select among. The notes of
  0.9.0 name this refusal.
