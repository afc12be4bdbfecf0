format: 1
title: A document resolves the codelists of reproduced metadata
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  PARAMCD names a codelist that the project lacks.
