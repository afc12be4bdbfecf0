format: 1
title: A language scope is one of three
rules: [DEFINE-21, SCHEMA-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section asks for the scope decodes.
