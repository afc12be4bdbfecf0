format: 1
title: A column that fails has counted the rows of every template before the failing row
rules: [COLUMN-14, COLUMN-5, ROW-7, CHECK-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The column takes the three adverse events and then the three clinical events, in row order. The
  severity is missing in all adverse events and in the first clinical event, which makes 4. The
  next is UNKNOWN and fails, so the last one is not counted.
any_handler_path: true
