format: 1
title: From 0.7, a section whose context is Submission declares a transport
rules: [DEFINE-4]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The context is Submission by default, and the section has no transport.
