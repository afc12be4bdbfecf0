format: 1
title: The guide of a Define-XML 2.0 document is Final
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The guide is Provisional, and 2.0 has no place for a status.
