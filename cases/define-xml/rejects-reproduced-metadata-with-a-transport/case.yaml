format: 1
title: Reproduced metadata describes no transport file
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section is 2.0 and Other, but asks for Dataset-JSON.
