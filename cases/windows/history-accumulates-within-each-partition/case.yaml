format: 1
title: A column adds to its own value on the previous row of its partition
rules: [WINDOW-12, COLUMN-6]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  In visit order, 01-101 has 10, 10 + 20 and 30 + 5, and 01-102 has 7 and 7 + 1. A first visit reads
  no earlier row. The missing dose of 01-103 makes its total missing. The next visit reads that
  missing value, does not look further back, and starts again at 4.
