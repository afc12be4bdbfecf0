format: 1
title: Dots for missing values are for CSV alone
rules: [CSV-17]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Parquet has nulls of its own.
