format: 1
title: A codelist item's order is its OrderNumber
rules: [CT-5, DEFINE-20]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  F has 1 and M has 5. The gap stays.
