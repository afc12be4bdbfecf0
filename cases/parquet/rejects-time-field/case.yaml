format: 1
title: No column type holds a Parquet time before 0.9
rules: [PARQUET-7]
profile: parquet
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  VSTM is a Time in microseconds, which the closed mapping lacks.
