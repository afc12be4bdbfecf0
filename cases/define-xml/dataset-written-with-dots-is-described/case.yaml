format: 1
title: A document without a transport may describe a dataset that writes dots
rules: [CSV-17, DEFINE-16]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Only a transport or a report makes the submission read the saved file.
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
