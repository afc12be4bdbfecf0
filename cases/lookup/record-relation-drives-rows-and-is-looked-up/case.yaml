format: 1
title: One intermediate's derived fields serve a row template, two lookups and an aggregate
rules: [LOOKUP-3, LOOKUP-18, ROW-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSES keeps the three records with a dose, and derives each one's day and amount. FIRSTDOSE finds
  day 2 for 01-101, since the record of day 1 is not in the relation. PRIOR finds the last dose
  before the row's own day. The amounts of 01-101 are 100 and 225.
