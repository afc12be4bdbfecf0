format: 1
title: A history runs through the rows that a counted relation builds
rules: [WINDOW-12, LOOKUP-29, TIME-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  01-101 has three cycles, and 01-102 one. Each cycle starts a month after the one before it. 31
  January gives 28 February, and the next cycle reads that date, so it starts on 28 March and not on
  31 March.
