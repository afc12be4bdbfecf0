format: 1
title: Before 0.9, the mode reproduced is refused
rules: [DEFINE-30]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  It is still spelled historical.
