format: 1
title: Reproduced entries keep a declared OID and name, and share a where clause
rules: [DEFINE-30, DEFINE-9, DEFINE-10, DEFINE-27]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The entry of AVAL is IT.PULSE.RESULT, named PULSE, while its SASFieldName stays AVAL. The entry
  of PARAMCD selects on its own column, and takes the generated OID. Both declare WC.PULSE with the
  same condition, so it is defined once.
