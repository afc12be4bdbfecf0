format: 1
title: A saved dataset is packaged without a second check of its keys
rules: [JSON-5]
profile: submission
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  dm.csv is left by an earlier run. It repeats the key 01-103 and lacks a mandatory SEX, but only
  its columns, types and terminology are checked again.
