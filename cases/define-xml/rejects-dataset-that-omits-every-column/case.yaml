format: 1
title: A reproduced dataset describes at least one column
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  All three columns are omitted, and an ItemGroupDef needs an ItemRef.
