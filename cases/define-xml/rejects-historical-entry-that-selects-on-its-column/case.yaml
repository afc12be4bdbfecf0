format: 1
title: Before 0.9, even a historical entry does not select on its own column
rules: [DEFINE-30, SUB-12]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The entry of PARAMCD selects on PARAMCD.
