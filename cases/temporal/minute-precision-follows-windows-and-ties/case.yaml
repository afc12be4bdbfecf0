format: 1
title: A datetime read to the minute keeps its precision through a window, and the first of two equal ones wins
rules: [VALUE-16, VALUE-19, TIME-18, EXPR-10, WINDOW-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  At visit 1 both devices give 08:30:00, but only the first wrote no seconds. `greatest` keeps the
  first of equal sources, so the flag is S in one order and missing in the other. Visit 2 has no
  first reading: both orders take the second, and `locf` carries the reading of visit 1 with its
  precision.
