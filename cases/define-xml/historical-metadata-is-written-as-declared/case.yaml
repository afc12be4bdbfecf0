format: 1
title: Historical metadata is a record that binds no data, and its entries inherit from their column
rules: [DEFINE-30, DEFINE-29, DEFINE-27]
profile: submission
releases: ">=0.7,<0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The data contradicts the metadata, and the run succeeds: USUBJID is longer than 3, TEMP is not in
  the codelist, the mandatory AVAL is missing once and is no integer, and the entries overlap.
  KeySequence and Mandatory are as declared, whatever `keys` says. The leaf is the declared link.
  Each entry takes the column's length, format, origin, method and label where it has none, but not
  its key position.
