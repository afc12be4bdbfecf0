format: 1
title: Validated metadata does not declare omitted, even as false
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SEX writes omitted. It records a received document, and this dataset has the default mode.
