format: 1
title: "With `key: none` every record is a candidate for every row"
rules: [LOOKUP-5, LOOKUP-10, LOOKUP-24, LOOKUP-26]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  TRIAL has one record, which every subject reads. Of the two cuts, `keep: last` gives FINAL. UPCOMING
  takes the first cut on or after the subject's date, which 01-103 lacks and 01-102 has passed.
  CLOSEST takes the cut nearest to that date. No record passes the filter of LOCK, and EMPTY has no
  records, so each answers absence.
