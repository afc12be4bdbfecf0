format: 1
title: Two reproduced columns do not share an order
rules: [DEFINE-30]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  PARAMCD and AVAL both declare 1.
