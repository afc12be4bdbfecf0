format: 1
title: Before 0.9, a section cannot declare its study OID
rules: [DEFINE-9, SCHEMA-13]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  study_oid is no field.
