format: 1
title: A saved dataset that lacks a value of a mandatory entry is not packaged
rules: [JSON-5, SUB-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  dm.csv is left by an earlier run. SEX may be missing, except on the row of 01-101, which a
  mandatory entry selects. It is missing there.
