format: 1
title: A max_length check gives the document its column's Length
rules: [SUB-8, DEFINE-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  SEX declares no length, and its check allows 2 characters, so its Length is 2.
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
