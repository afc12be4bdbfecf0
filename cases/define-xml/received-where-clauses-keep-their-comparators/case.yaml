format: 1
title: A reproduced where clause may list one value with IN or NOTIN, an empty value, or a number
rules: [DEFINE-30, DEFINE-27, SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  IN and NOTIN are written with their single value. The empty value is a CheckValue with empty
  text. The list on the float column AVAL is written as declared.
