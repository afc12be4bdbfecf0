format: 1
title: A lookup's range reads the pair that built the row, whichever is declared first
rules: [LOOKUP-9, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Day 3 lies in the first window, and day 20 in the second.
informative: >-
  LOOKUP-5 and LOOKUP-9 let a key or a range read the driver of the row, but not a named
  intermediate that drives it. A pair relation is both. yamaa allows the read, except from a lookup
  that is declared before the pair, or that a column reads beside an aggregate.
