format: 1
title: A document needs the guides of its section
rules: [DEFINE-28]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The section names a document, and no `standards`.
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
