format: 1
title: Inside a template, an error on an earlier record wins over an earlier column's on a later one
rules: [COLUMN-4, ROW-3]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  Record 1 divides by 0 in PERDAY, and record 2 fails to convert in the earlier column EXDOSE. yamaa
  finishes one record before it starts the next.
informative: >-
  No rule says whether a template works record by record or column by column, so either error may be
  the one reported.
