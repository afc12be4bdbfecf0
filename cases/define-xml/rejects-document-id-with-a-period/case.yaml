format: 1
title: Before 0.9, a document's id is a plain name
rules: [DEFINE-9, SCHEMA-12]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Table_14-3.01 holds a hyphen and a period.
