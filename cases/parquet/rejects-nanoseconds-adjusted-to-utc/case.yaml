format: 1
title: A timestamp adjusted to UTC is refused in every unit
rules: [PARQUET-7]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  TRTSDTM is a whole second in nanoseconds, but names an instant and not a wall clock.
