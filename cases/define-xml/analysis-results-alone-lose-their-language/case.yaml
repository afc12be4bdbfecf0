format: 1
title: A section may leave xml:lang out of its analysis results alone
rules: [DEFINE-21, DEFINE-31]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  No text inside arm:AnalysisResultDisplays has a language. The join comment is defined outside that
  element, and keeps it. ADVS lists no variable and no where clause, so its element is empty.
