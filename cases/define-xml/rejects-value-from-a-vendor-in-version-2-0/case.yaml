format: 1
title: Before 0.9, Define-XML 2.0 refuses a value collected from a vendor
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Collected is written as CRF, which implies the investigator.
