format: 1
title: A result shares a where OID only with an equal condition
rules: [DEFINE-10, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  WC.SAFE selects YES in the entry of AGE, and N in the result.
