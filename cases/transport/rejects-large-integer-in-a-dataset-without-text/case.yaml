format: 1
title: A dataset of numbers alone is checked like any other
rules: [XPT-8]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The only column holds 2^53 + 1, which no transport number is.
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
