format: 1
title: In a submission, a value from the investigator cites a page of the annotated form
rules: [SUB-17, SUB-23, DEFINE-4]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  SEX cites the form but no page of it. The default context is Submission.
