format: 1
title: A value-level entry that selects no row is reported, and fails nothing
rules: [SUB-13, CHECK-24]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No row is an ALT test, so the report has that entry as violated, with a count and total of 1,
  and the dataset is written all the same. That no entry selects the PLAT row is no fault. The
  check for rows that match two entries holds over both rows. The column is a date, since from 0.9
  a report may also hold a check of a number's width.
