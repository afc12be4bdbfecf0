format: 1
title: Under a transport, text needs no declared length
rules: [SUB-7, SUB-24]
profile: submission
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  USUBJID declares none, and its longest value has six bytes.
