format: 1
title: Reproduced methods and comments keep a declared OID, and equal ones share a definition
rules: [DEFINE-30, DEFINE-9, DEFINE-10, DEFINE-21]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  USUBJID and AVAL declare the same method as MT.COPY, which is written once, where USUBJID would
  write it: before the method of PARAMCD, whose OID is generated. The dataset and AVAL share
  COM.NOTE in the same way.
