format: 1
title: In Define-XML 2.0, a result may share the where clause of a reproduced entry
rules: [DEFINE-29, DEFINE-30, DEFINE-32, DEFINE-10]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The entry of AGE and the result both declare WC.SAFE with one condition, so it is defined once.
  YES is not in the codelist, which does not bind reproduced metadata. PARAMCD is omitted, so the
  result has no ParameterOID.
