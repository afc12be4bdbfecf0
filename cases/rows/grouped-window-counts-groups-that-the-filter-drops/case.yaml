format: 1
title: A grouped filter runs after a window that it does not read
rules: [ROW-4, COLUMN-4, COLUMN-9]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Every row derivation completes before the filter. The means 71, 90 and 60 rank 2, 3 and 1, and the
  filter then drops the 60.
