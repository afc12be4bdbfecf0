format: 1
title: Decodes are inherited, and feed keys, filters and windows
rules: [EXPR-15, LAYER-6, LOOKUP-6, LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of it. Record 3 has no code and
  gets `missing`. Case is not folded, so alt gets `unmapped`. Each lookup derives the same result
  for its records, and numbers them in its order: missing first, and ties in file order. X_AT is the
  number of the last record whose result equals the row's and passes the filter. It is empty if the
  result is missing or no such record passes.
