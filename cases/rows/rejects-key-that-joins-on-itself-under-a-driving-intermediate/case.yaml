format: 1
title: A key column that joins on itself is a cycle although an intermediate drives the rows
rules: [COLUMN-3, COLUMN-6, NAME-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ADULTS drives the rows, so SC.USUBJID is an implicit join on the key of SC. That key is USUBJID,
  so the column reads itself. The template neither reads the column nor joins on it, and so leaves
  it to column derivation.
