format: 1
title: What the profile leaves out cannot be declared
rules: [DEFINE-26]
profile: submission
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The section declares analysis result displays. They have no field, and are not ignored.
