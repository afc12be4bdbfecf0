format: 1
title: A display's results have different ids
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Both results have the id AGE.
