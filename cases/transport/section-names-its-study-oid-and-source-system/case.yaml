format: 1
title: A declared study OID and source system are written in the document and in Dataset-JSON
rules: [DEFINE-9, DEFINE-12, JSON-7]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The study OID has no prefix. The source system is declared, so its name counts, unlike the name
  that an engine gives itself.
