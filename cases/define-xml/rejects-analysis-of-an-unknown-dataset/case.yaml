format: 1
title: A result reads datasets of its own section
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section lists only ADSL, and the result names ADAE.
