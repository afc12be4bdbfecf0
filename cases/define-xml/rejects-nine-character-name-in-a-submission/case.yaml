format: 1
title: In a submission, a column name has at most eight characters
rules: [DEFINE-4, DEFINE-22]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  BIRTHYEAR has nine. The default context is Submission, so it fails although the transport is
  Dataset-JSON, which could carry the name.
