format: 1
title: A cycle through a lookup is refused
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  NEXT matches on PREVDOSE, and CUMDOSE reads NEXT.
