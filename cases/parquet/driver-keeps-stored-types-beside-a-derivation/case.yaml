format: 1
title: An intermediate that derives a field drives rows with the types that Parquet stores
rules: [ROW-2, LOOKUP-15, INPUT-5]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the file tells the types of EXDOSE and of its double, so a check without data has no ground
  to refuse the spec. The doses 10 and 25, taken twice a day, make 20 and 50.
