format: 1
title: Times group the records of a template, and are joined, padded, lagged and written as dots
rules: [VALUE-17, VALUE-21, FORMULA-18, TEXT-2, EXPR-9, CSV-17]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  08:00 and 08:00:00 are one planned time, so three samples form its row. Two of them spell the same
  second in two ways, and that time is counted and joined once. The sample planned for 12:00 was not
  drawn, so its row has no time to join, and falls back on the planned time. The first row has no
  row before it.
