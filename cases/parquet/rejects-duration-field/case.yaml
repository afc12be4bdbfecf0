format: 1
title: A duration is refused, although it is stored as a bare integer
rules: [PARQUET-7, PARQUET-10]
profile: parquet
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  Only the embedded Arrow schema says that FASTDUR counts seconds.
informative: >-
  PARQUET-7 reads an INT64 without annotation as an int, and PARQUET-10 lets no metadata override
  that. Yet PARQUET-6 and 7 look to the Arrow schema for layouts, and no rule names durations.
