format: 1
title: The OID of a method is printable ASCII
rules: [DEFINE-9]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  It ends in U+00A0.
