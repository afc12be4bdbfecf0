format: 1
title: A time between two seconds is refused, and not rounded
rules: [PARQUET-9]
profile: parquet
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The second VSTM is one nanosecond past 08:30. No column reads the field, but it is checked on
  reading.
