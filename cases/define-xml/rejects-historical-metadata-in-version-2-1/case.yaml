format: 1
title: Historical metadata is written only as Define-XML 2.0
rules: [DEFINE-30]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section leaves define_version at its default, 2.1.11.
