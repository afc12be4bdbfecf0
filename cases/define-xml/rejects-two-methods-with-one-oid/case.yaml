format: 1
title: One declared OID has one definition
rules: [DEFINE-10, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID and AVAL declare MT.COPY with different descriptions.
