format: 1
title: A narrow integer field whose values are all null is read as missing
rules: [PARQUET-7, PARQUET-8]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  VISITNUM has 8 bits and no value, so its statistics have no least or greatest one.
