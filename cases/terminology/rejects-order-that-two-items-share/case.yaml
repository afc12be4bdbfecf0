format: 1
title: Two items of a codelist do not share an order
rules: [CT-5]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  F and M both have 1.
