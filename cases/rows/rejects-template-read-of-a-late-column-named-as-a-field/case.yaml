format: 1
title: A bare name is the column even if the driver has such a field, and a template cannot wait for it
rules: [COLUMN-4, NAME-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  SEQ is a column that a window derives after all rows are built. The field RAW.SEQ does not stand
  in for it.
