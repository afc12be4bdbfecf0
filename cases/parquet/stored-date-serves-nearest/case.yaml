format: 1
title: Nearest measures from a date that a Parquet input stores
rules: [LOOKUP-26, INPUT-5]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the file tells that PCDT is a date, so a check without data has no ground to refuse the
  spec. The ECG of 10 March lies 5 days after sample S1 and 2 days before S2.
