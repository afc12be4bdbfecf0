format: 1
title: Dataset-JSON holds a zero without a sign
rules: [VALUE-4, VALUE-8, JSON-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The text -0.0 is held as positive zero, so the CSV and the JSON both have 0.
