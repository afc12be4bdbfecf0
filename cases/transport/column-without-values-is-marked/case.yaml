format: 1
title: From 0.7, a column or an entry that holds no value is marked as having no data
rules: [SUB-28, SUB-24, DEFINE-18, DEFINE-27]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  VSSTRESN and VSSTAT are missing in every row. The entry TEMP selects only a missing result, and
  RESP selects no row. Empty text is one byte wide. These four ItemRefs have def:HasNoData. VSORRES
  and PULSE hold one value, so they have not.
