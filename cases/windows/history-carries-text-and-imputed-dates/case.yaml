format: 1
title: History carries text, and a date keeps its collected precision
rules: [WINDOW-12, WINDOW-10, TIME-18]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  TRAIL appends each treatment to its own previous value. LASTDT is the imputed date or else its own
  previous value. Visits 2 and 3 carry the date of visit 1, whose day was imputed, so they have its
  flag D.
