format: 1
title: A version of Define-XML after 2.1.11 is refused
rules: [DEFINE-29]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section asks for 2.1.12.
