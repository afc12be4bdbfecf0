format: 1
title: Within one column, the earliest failing row decides the error
rules: [COLUMN-8]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  On row 1, 7 / 2 is not an int, and row 2 divides by 0. yamaa converts each value before it
  evaluates the next.
informative: >-
  No rule says whether a column is evaluated whole before it is converted, or which of two failing
  rows is reported.
