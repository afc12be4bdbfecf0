format: 1
title: A section has no analysis results
rules: [DEFINE-26, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The field analysis_results was added in 0.9.
