format: 1
title: Before 0.9, a codelist item has no order
rules: [CT-5, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  order is no field of an item.
