format: 1
title: Programming code names its language
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  There is code, and no context.
