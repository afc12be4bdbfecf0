format: 1
title: Window operations are inherited, and feed keys, filters and windows
rules: [WINDOW-3, WINDOW-6, WINDOW-7, WINDOW-8, WINDOW-9, VALUE-22, LAYER-6, LOOKUP-6, LOOKUP-8,
        LOOKUP-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. By date, the
  records of 01-101 are 2, 1, 3 and 6, and those of 01-102 are 4, which has no date, and 5. The
  missing weight of record 3 ranks last, is filled with 72, and is the previous value of record 6.
  Records 1 and 5 lie on the first day of treatment, and are the baselines. Each lookup derives the
  same result for its records, and numbers them in its order: missing first, and ties in file order.
  X_AT is the number of the last record whose result equals the row's and passes the filter. It is
  empty if the result is missing or no such record passes.
