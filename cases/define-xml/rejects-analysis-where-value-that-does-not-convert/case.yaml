format: 1
title: A value that a result selects converts to its column's type
rules: [DEFINE-32, VALUE-3]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  AGE is an int, and 64.5 is not.
