format: 1
title: Validated metadata does not declare that a column has no data
rules: [SUB-28, DEFINE-30]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SEX declares has_no_data, which is measured and not declared.
