format: 1
title: Two displays cannot share a name
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  T14.1.1 and T14.1.2 are both named Table 14.1.1.
