format: 1
title: One history runs through a partition, whichever input built its rows
rules: [WINDOW-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  In the order of days, 01-101 has 30, 30 - 28, 2 + 10 and 12 - 6 tablets. 01-102 has 20 and 20 - 7.
