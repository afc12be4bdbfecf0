format: 1
title: A case branch reads the earlier rows of the very column that it derives
rules: [WINDOW-12, WINDOW-7]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The order is by descending visit. LATEST takes the dose or else its own previous value, so 30
  fills visits 3 and 2 of 01-101. ALTERNATE looks two rows back: visit 2 takes the 30 of visit 4,
  and visit 3 has no such row.
