format: 1
title: A stored time lies within the day
rules: [PARQUET-9]
profile: parquet
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  86,400,000 milliseconds are 24:00:00, and the last time is 23:59:59.
