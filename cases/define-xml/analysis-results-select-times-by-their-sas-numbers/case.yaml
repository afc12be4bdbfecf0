format: 1
title: An analysis where clause writes an ADaM time or datetime as its SAS number
rules: [DEFINE-31, DEFINE-32, DEFINE-27, SUB-25]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  08:30 is second 30600, and 09:00:01 is second 32401. The last minute of 1959 is second -60. The
  bound 65.0 converts to the int column AGE, and is written as declared.
