format: 1
title: Text declares its length, even if a transport will measure it
rules: [SUB-7]
profile: submission
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID has neither a `length` nor a `max_length` check.
