format: 1
title: Historical metadata cannot say that a column has no data, as 2.0 has no such flag
rules: [DEFINE-30, DEFINE-29]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  AVAL declares has_no_data.
