format: 1
title: Reproduced metadata is a record that binds no data, and its entries write only what they declare
rules: [DEFINE-30, DEFINE-29, DEFINE-27]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The data contradicts the metadata, and the run succeeds: USUBJID is longer than 3, TEMP is not in
  the codelist, the mandatory AVAL is missing once and is no integer, and the entries overlap.
  KeySequence and Mandatory are as declared, whatever `keys` says. The leaf is the declared link.
  The entry PULSE takes only the name, data type and Mandatory of its column, so its ItemDef is
  empty.
