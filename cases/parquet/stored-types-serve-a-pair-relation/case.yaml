format: 1
title: A pair relation drives rows with the types that its Parquet inputs store
rules: [LOOKUP-27, ROW-2, INPUT-5]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the files tell the types of the pair's fields, so a check without data has no ground to
  refuse the spec. Subject 01-101 has one event and two medications, which make two pairs. 01-102
  has no medication, and so no row.
