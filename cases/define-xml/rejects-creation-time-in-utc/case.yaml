format: 1
title: Before 0.9, a creation time has no Z
rules: [DEFINE-3]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00Z"
explanation: >-
  The time is marked as UTC, and is not a civil time alone.
