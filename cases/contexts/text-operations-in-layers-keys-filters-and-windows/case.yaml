format: 1
title: Text operations are inherited, and feed keys, filters and windows
rules: [TEXT-2, TEXT-4, TEXT-5, TEXT-10, TEXT-11, TEXT-13, TEXT-14, TEXT-15, COLUMN-10, LAYER-6,
        LOOKUP-6, LOOKUP-8, LOOKUP-15, WINDOW-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  base.yaml derives each result X, and its child changes a setting of some of them. Record 3 has no
  values, so it gets each `missing` handler, or stays missing where none is declared. The accented
  letter of record 4 counts as one character and keeps its case. RASH has no sixth character and no
  grade. 2.675 rounds up, and -0.001 loses its sign. Each lookup derives the same result for its
  records, and numbers them in its order: missing first, and ties in file order. X_AT is the number
  of the last record whose result equals the row's and passes the filter. It is empty if the result
  is missing or no such record passes.
