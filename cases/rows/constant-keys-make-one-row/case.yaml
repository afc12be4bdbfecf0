format: 1
title: Keys that are all constant merge every record into one row
rules: [ROW-8, COLUMN-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The three records give the same key combination, so there is one row. They agree on the phase,
  which the first one lacks.
