format: 1
title: Floats are written unrounded, and integers with all 64 bits
rules: [PARQUET-3, PARQUET-4, OUTPUT-6]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  In binary64, 0.1 + 0.2 is 0.30000000000000004. The smallest and largest floats are unchanged by
  adding 0. No RECID but the last would survive a float.
