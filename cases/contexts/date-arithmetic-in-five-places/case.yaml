format: 1
title: Operations that compute with dates give the same results in five places
rules: [TIME-3, TIME-4, TIME-6, TIME-14, TIME-17, TIME-20, TIME-21, ROW-3, ROW-5, LOOKUP-15,
        LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. January 31 to February 28 is a whole month. Record 2 ends five days
  before it starts, which is no month and study day -5, and its P1M has no fixed length, so it gets
  `invalid`. Record 3 has no values and no results. Record 4 starts on the day before day 0 of the
  epoch.
