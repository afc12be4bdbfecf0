format: 1
title: A check's predicate is typed although there is no row
rules: [FORMULA-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The check compares an int with text. By the notes of 0.9.0, a run refuses that before it reads any
  record. yamaa 0.6.2 does so too, but its FORMULA-5 fails only two values that are not missing.
