format: 1
title: An input is stale if its count of records changed, even at the same size
rules: [PROJECT-15]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The file still has 30 bytes, but one record where the report counts two.
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
