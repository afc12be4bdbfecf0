format: 1
title: From 0.9, a document's id may hold periods and hyphens, and begin with a digit
rules: [DEFINE-9, DEFINE-13]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each leaf is LF. and the id, and the comment cites both by the same spelling.
