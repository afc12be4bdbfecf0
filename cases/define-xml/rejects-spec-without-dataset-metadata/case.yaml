format: 1
title: A described dataset needs its own metadata
rules: [DEFINE-7]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The columns have metadata, and the dataset has none.
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
