format: 1
title: A FLOAT field is read as the double that each value names
rules: [PARQUET-7, PARQUET-8]
profile: parquet
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  In 32 bits 80.25 is exact, and 0.1 is 0.100000001490116119384765625, whose shortest text as a
  double is 0.10000000149011612. Sums are then taken in 64 bits, so 2^24 + 1 is exact. Infinity is
  missing.
