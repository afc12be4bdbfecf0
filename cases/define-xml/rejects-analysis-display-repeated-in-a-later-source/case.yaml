format: 1
title: A later source cannot replace a display
rules: [DEFINE-32, DEFINE-10]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Both sources declare the id T14.1.1, under different names.
