format: 1
title: Only a result over reproduced metadata declares a where OID
rules: [DEFINE-32, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The metadata of ADSL is validated.
