format: 1
title: With the language scope none, no translated text has a language
rules: [DEFINE-21]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  No Description or Decode has xml:lang.
