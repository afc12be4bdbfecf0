format: 1
title: A result cannot select the empty text in validated metadata
rules: [DEFINE-32]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID is text and has no codelist, so the only fault is the empty value. The notes of 0.9.0 name
  the condition.
