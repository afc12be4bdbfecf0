format: 1
title: Reproduced columns are listed in their declared order, with their declared numbers
rules: [DEFINE-30, DEFINE-18]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  AVAL has 2 and PARAMCD 10, so AVAL comes first, and the gap stays. The ItemDefs and the dataset
  keep the order of output.columns. The omitted USUBJID needs no order.
