format: 1
title: keep and absent change nothing on a read that has one value to give
rules: [COLUMN-11, COLUMN-12, LOOKUP-10]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each read has one value: that of the row's record, of a column, or of the record that LAST
  selects. Choosing the first of one value gives it, and no record is absent. No rule refuses these
  fields before 0.9.0, whose notes say that they changed nothing.
