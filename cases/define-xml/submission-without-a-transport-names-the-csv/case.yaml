format: 1
title: Before 0.7, a submission needs no transport
rules: [DEFINE-4, DEFINE-16]
profile: submission
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The context is Submission by default, and the section has no transport. The leaf names dm.csv.
