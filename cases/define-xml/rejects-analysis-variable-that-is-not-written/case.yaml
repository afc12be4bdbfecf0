format: 1
title: An analysis variable is an output column
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  ADSL declares AGE, but does not list it in output.columns.
