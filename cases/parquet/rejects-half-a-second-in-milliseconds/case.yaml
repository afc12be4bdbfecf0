format: 1
title: A count of milliseconds must be a whole second
rules: [PARQUET-9]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The second record counts 1,500 milliseconds, which is neither cut nor rounded.
