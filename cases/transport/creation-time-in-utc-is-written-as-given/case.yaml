format: 1
title: From 0.9, a creation time may end in Z, which the document and Dataset-JSON keep
rules: [DEFINE-3, JSON-7]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00Z"
explanation: >-
  Both files carry the time with its Z.
