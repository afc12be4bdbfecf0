format: 1
title: A text column of a date or time type holds that form, and is described without a length
rules: [SUB-6, SUB-7, SUB-26, DEFINE-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each value has the form of its column's data type, and missing values are not checked. The
  document names the type, and gives no Length, since the form fixes it.
