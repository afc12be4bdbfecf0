format: 1
title: In a submission, each published term carries its NCI code
rules: [DEFINE-4]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  NY is drawn from CDISC/NCI, and its item Y has no `alias`. The default context is Submission.
