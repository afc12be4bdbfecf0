format: 1
title: A where clause does not name an omitted column
rules: [DEFINE-30, SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The entry selects on USUBJID, which has no ItemDef to cite.
