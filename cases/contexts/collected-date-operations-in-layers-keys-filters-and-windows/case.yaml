format: 1
title: Operations on collected dates are inherited, and feed keys, filters and windows
rules: [TIME-2, TIME-7, TIME-8, TIME-9, TIME-13, TIME-18, TIME-19, TIME-22, LAYER-6, LOOKUP-6,
        LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. The start of
  record 2 moves up to TRTSDT, which lies in its month, and that of record 3 falls back to it; the
  flags D and Y say so. TRTSDT is outside the year of record 4, and so is ignored. UNK, month 13 and
  29FEB2023 get the `invalid` handlers. A partial end date gives no date. Each lookup derives the
  same result for its records, and numbers them in its order: missing first, and ties in file order.
  X_AT is the number of the last record whose result equals the row's and passes the filter. It is
  empty if the result is missing or no such record passes.
