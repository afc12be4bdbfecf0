format: 1
title: A version of Define-XML has three numbers
rules: [DEFINE-29]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section asks for 2.0, and not for 2.0.0.
