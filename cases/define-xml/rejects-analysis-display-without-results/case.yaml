format: 1
title: A display has at least one result
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The list of results is empty.
