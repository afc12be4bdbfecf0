format: 1
title: A fixed-width field is parsed into its type like a delimited one
rules: [CSV-18, INPUT-7]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Trimming leaves the inner space of 1 5, which is no int.
