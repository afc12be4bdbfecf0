format: 1
title: A result's reason is one of the published four
rules: [DEFINE-31, DEFINE-26]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SPONSOR DECISION is not among them.
