format: 1
title: A column and a value-level entry may take any role, and an entry's core decides Mandatory
rules: [DEFINE-18, DEFINE-21, DEFINE-27, SUB-6, SUB-9, SUB-10, SUB-21]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project:
  steps: [submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each entry is named for the role with which it replaces its column's. IDENT is Req, so it alone is
  mandatory, in a column that is not. The data type `text` and the method type `Computation` are the
  defaults, written out.
