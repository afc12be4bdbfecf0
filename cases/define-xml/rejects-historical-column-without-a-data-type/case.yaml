format: 1
title: A historical column states its data type
rules: [DEFINE-30]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  AVAL has no data_type, and none is taken from its column type.
