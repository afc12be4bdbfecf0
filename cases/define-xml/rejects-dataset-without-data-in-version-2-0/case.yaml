format: 1
title: Define-XML 2.0 cannot say that a dataset has no data
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  DM declares has_no_data, with the comment that 2.1 would ask for.
