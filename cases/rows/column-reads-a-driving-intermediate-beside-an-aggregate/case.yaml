format: 1
title: A column reads its driving intermediate and holds an aggregate
rules: [NAME-4, ROW-2]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  HEAVY keeps the weights 70 and 90, and drives every row. Only 90 exceeds 80, so only 01-102 has
  its two doses counted.
