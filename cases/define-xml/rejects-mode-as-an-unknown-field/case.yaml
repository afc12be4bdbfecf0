format: 1
title: Before 0.7, dataset metadata has no mode
rules: [SUB-4, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  mode is no field.
