format: 1
title: From 0.9, a value-level entry's id may hold periods and hyphens
rules: [SUB-12, DEFINE-9, DEFINE-27]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The OIDs of its ItemDef, where clause and comment end in the id as it is written.
