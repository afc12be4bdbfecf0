format: 1
title: Operations that select or classify are inherited, and feed keys, filters and windows
rules: [EXPR-7, EXPR-8, EXPR-9, EXPR-10, EXPR-11, EXPR-12, EXPR-13, FORMULA-16, LAYER-6, LOOKUP-6,
        LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. Records 2 and 3
  have no AVAL. A comparison with it is unknown, which gives `otherwise` in a case and `missing` in
  a flag. `greatest` and `least` skip it. ODD is unmapped, 10 lies in the interval that starts at
  10, and 2.675 rounds up. Each lookup derives the same result for its records, and numbers them in
  its order: missing first, and ties in file order. X_AT is the number of the last record whose
  result equals the row's and passes the filter. It is empty if the result is missing or no such
  record passes.
