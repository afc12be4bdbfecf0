format: 1
title: Before 0.9, a value-level entry's id is a plain name
rules: [SUB-12, SCHEMA-12]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID.EQ.01-101 holds periods and a hyphen.
