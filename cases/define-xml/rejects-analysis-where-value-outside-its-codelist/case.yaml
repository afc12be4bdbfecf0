format: 1
title: A text that a result selects is in its column's codelist
rules: [DEFINE-32, SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The codelist of SAFFL has N and Y, and not YES.
