format: 1
title: A column that holds an aggregate cannot read its driving intermediate
rules: [ROW-2, COLUMN-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  NDOSES reads HEAVY, which drives its rows, and also counts the records of EX. From 0.9.0, ROW-2
  refuses that.
