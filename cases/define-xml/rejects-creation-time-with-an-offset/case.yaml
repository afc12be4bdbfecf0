format: 1
title: A creation time has no numeric offset
rules: [DEFINE-3]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00+00:00"
explanation: >-
  The time ends in +00:00, which is refused although it means UTC.
