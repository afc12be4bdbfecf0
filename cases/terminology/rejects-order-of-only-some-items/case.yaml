format: 1
title: Every item of a codelist has an order, or none has
rules: [CT-5]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  F has one, and M has none.
