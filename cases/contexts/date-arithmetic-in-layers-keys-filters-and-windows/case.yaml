format: 1
title: Operations that compute with dates are inherited, and feed keys, filters and windows
rules: [TIME-3, TIME-4, TIME-6, TIME-14, TIME-17, TIME-20, TIME-21, LAYER-6, LOOKUP-6, LOOKUP-8,
        LOOKUP-15, WINDOW-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. January 31 to
  February 28 is a whole month. Record 2 ends five days before it starts, which is no month and
  study day -5, and its P1M has no fixed length, so it gets `invalid`. Record 3 has no values and no
  results. Record 4 starts on the day before day 0 of the epoch. Each lookup derives the same result
  for its records, and numbers them in its order: missing first, and ties in file order. X_AT is the
  number of the last record whose result equals the row's and passes the filter. It is empty if the
  result is missing or no such record passes.
