format: 1
title: Before 0.9, a negative zero is read and written with its sign
rules: [PARQUET-3, PARQUET-4, PARQUET-8]
profile: parquet
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  In binary64, 100 * 0 / -4 and 100 * -0 / 4 are both -0. Every double is read and written with all
  its bits.
