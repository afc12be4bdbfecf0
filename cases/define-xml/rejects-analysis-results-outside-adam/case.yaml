format: 1
title: Only the adam section has analysis results
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The sdtm section writes the field, although as an empty list.
