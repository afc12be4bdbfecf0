format: 1
title: A result's OID begins with AR.
rules: [DEFINE-9, SCHEMA-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The result declares the OID Table1.
