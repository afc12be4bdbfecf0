format: 1
title: A declared OID may not equal a generated one
rules: [DEFINE-10, DEFINE-9]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The second display declares RD.T14.1.1, which the first gets from its id.
