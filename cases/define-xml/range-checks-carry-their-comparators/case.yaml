format: 1
title: A range check has the declared comparator, and an ADaM date or datetime its SAS number
rules: [DEFINE-27, SUB-12, SUB-25]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  1 March 2026 is day 24166 from 1960. 00:00:30 on 2 January 1960 is second 86430. The numbers -1
  and 0.50 are written as declared.
