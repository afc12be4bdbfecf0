format: 1
title: A whole second is the same datetime in milliseconds and in nanoseconds
rules: [PARQUET-7, PARQUET-9, PARQUET-2]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  RANDDTM counts milliseconds, which reach the whole calendar. TRTSDTM counts nanoseconds, whose
  first and last whole seconds are in the third and fourth records. Equal moments compare as equal.
