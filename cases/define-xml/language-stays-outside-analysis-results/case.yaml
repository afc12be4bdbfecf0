format: 1
title: The language scope outside_analysis_results keeps the language of all other text
rules: [DEFINE-21]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section has no analysis results, so every text has xml:lang.
