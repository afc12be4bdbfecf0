format: 1
title: An XPT header writes the civil time of a creation time in UTC
rules: [DEFINE-3, XPT-3]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00Z"
explanation: >-
  The header says 15JAN26:09:30:00, and the document keeps the Z.
