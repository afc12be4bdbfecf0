format: 1
title: A count of nanoseconds must be a whole second
rules: [PARQUET-9]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The second record lies one nanosecond past a second. A reader that first cut it to microseconds
  would miss that.
