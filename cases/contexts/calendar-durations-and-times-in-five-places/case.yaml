format: 1
title: Calendar durations and times give the same results in five places
rules: [TIME-23, TIME-24, ROW-3, ROW-5, LOOKUP-15, LOOKUP-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. January 31 to February 28 is a whole month, and December 31 to
  March 1 is two months and a day. Record 2 ends before it starts. Record 3 has no values and no
  results.
