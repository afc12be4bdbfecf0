format: 1
title: An analysis variable is a column that the document defines
rules: [DEFINE-32, DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The reproduced metadata omits PARAMCD, so there is no ItemDef to name.
