format: 1
title: A reproduced column's order is positive
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  PARAMCD declares 0.
