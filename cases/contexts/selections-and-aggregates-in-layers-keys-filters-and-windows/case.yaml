format: 1
title: Inherited selections and aggregates feed keys, filters and windows
rules: [LAYER-6, COLUMN-11, COLUMN-12, LOOKUP-1, LOOKUP-18, LOOKUP-24, FORMULA-24, WINDOW-4,
        WINDOW-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The child keeps the last dose in place of the first, and sums the doses in place of taking the
  largest. Both inherit the filter, which drops the placebo. So 01-103 has no record and gets
  `absent`, while 01-102 has a record whose dose is missing. The lookup finds no level for a missing
  dose. Of the rows that pass the window's filter on LASTDOSE, 5 ranks before 20.
