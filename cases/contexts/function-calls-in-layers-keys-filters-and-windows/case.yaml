format: 1
title: Project functions are inherited, and feed keys, filters and windows
rules: [FUNC-6, LAYER-6, LOOKUP-6, LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of it. age_group splits AGE at
  CUTOFF. Records 3 and 5 lack an argument, so their result is missing without a call. Each lookup
  derives the same result for its records, and numbers them in its order: missing first, and ties in
  file order. X_AT is the number of the last record whose result equals the row's and passes the
  filter. It is empty if the result is missing or no such record passes.
