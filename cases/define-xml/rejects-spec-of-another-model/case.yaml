format: 1
title: A section lists only specs of its own model
rules: [SUB-3]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The sdtm section lists a SEND spec.
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
