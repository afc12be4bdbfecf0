format: 1
title: A zero is written as positive zero, whether it was stored or computed
rules: [VALUE-4, VALUE-8, PARQUET-3]
profile: parquet
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  In binary64, 100 * 0 / -5 is -0, and the second CHG is stored as -0. Both become positive zero.
