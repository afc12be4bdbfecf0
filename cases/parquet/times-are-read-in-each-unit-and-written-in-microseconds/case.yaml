format: 1
title: Parquet holds a time as a count from midnight, with no zone
rules: [PARQUET-1, PARQUET-2, PARQUET-7, PARQUET-9]
profile: parquet
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The three fields count milliseconds, microseconds and nanoseconds, and each reads as a time, so
  they compare with one another. 30615 seconds are 08:30:15. Every output field is an INT64 Time in
  microseconds, not adjusted to UTC.
