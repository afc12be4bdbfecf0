format: 1
title: Calendar durations and times are inherited, and feed keys, filters and windows
rules: [TIME-23, TIME-24, LAYER-6, LOOKUP-6, LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. January 31 to
  February 28 is a whole month, and December 31 to March 1 is two months and a day. Record 2 ends
  before it starts. Record 3 has no values and no results. Each lookup derives the same result for
  its records, and numbers them in its order: missing first, and ties in file order. X_AT is the
  number of the last record whose result equals the row's and passes the filter. It is empty if the
  result is missing or no such record passes.
