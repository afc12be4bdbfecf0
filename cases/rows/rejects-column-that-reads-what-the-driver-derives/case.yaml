format: 1
title: Only a row template can read a field that its driving intermediate derives
rules: [ROW-2, COLUMN-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  AVAL is derived in its column and reads GRAMS, which WEIGHED derives. From 0.9.0, ROW-2 refuses
  that.
