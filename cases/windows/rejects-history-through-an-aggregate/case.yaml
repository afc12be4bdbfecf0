format: 1
title: A cycle through an aggregate is refused
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE reduces PREVDOSE over all rows of the subject, and PREVDOSE reads CUMDOSE.
