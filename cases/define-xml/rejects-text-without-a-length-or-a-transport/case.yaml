format: 1
title: Without a transport, text declares its length
rules: [SUB-7]
profile: submission
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID has neither a `length` nor a `max_length` check, and no transport measures it.
