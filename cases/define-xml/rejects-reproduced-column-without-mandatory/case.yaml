format: 1
title: A reproduced column states whether it is mandatory
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID does not, and being a key does not decide it.
