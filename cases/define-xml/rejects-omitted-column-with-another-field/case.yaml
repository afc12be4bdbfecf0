format: 1
title: An omitted column declares nothing else
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID declares a length beside omitted.
