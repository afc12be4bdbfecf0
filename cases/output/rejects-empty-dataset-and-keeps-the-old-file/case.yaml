format: 1
title: An empty dataset that fails its check does not empty the earlier file
rules: [OUTPUT-7, OUTPUT-8, CHECK-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The input is a header alone, and the spec requires a row. The adsl.csv of an earlier run lies
  beside the spec, and must stay as it is.
