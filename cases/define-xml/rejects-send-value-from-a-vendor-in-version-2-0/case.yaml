format: 1
title: Define-XML 2.0 has no eDT origin for SEND
rules: [DEFINE-29, DEFINE-25]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  BWORRES is collected from a vendor, and COLLECTED implies the investigator.
