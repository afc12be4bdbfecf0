format: 1
title: A dataset that travels may not write dots for missing values
rules: [CSV-17, JSON-5]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The transport reads the saved CSV, where a dot would be a value. The declaration is refused
  although no value is missing.
