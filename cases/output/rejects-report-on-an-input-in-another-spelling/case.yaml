format: 1
title: A report may not replace an input, however its path is spelled
rules: [OUTPUT-9, FILE-6]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The report's path resolves to input/dm.csv, which the spec reads. This refusal writes no file, not
  even the report.
