format: 1
title: One declared where OID has one condition
rules: [DEFINE-10, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Both entries declare WC.PULSE, and the second selects TEMP.
