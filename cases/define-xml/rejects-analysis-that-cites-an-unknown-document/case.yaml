format: 1
title: A result cites documents of its section
rules: [DEFINE-32, DEFINE-8]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section declares no document SAP.
