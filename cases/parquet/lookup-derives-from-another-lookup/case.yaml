format: 1
title: Over Parquet inputs, a lookup's derivation reads another lookup
rules: [LOOKUP-16, LOOKUP-26, INPUT-5]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each sample takes its date from its visit. Only the files tell the type of the key VISITNUM, so
  a check without data has no ground to refuse the spec. The ECG of 10 March lies 5 days after
  visit 1 and 2 days before visit 2, whose sample is S2.
