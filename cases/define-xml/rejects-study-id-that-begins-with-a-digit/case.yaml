format: 1
title: A study's id does not begin with a digit
rules: [DEFINE-9, SCHEMA-12]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The id is 101ABC. Only the id of a document may begin so, from 0.9.
