format: 1
title: Operations on collected dates give the same results in five places
rules: [TIME-2, TIME-7, TIME-8, TIME-9, TIME-13, TIME-18, TIME-19, TIME-22, ROW-3, ROW-5, LOOKUP-15,
        LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. The start of record 2 moves up to TRTSDT, which lies in its month,
  and that of record 3 falls back to it; the flags D and Y say so. TRTSDT is outside the year of
  record 4, and so is ignored. UNK, month 13 and 29FEB2023 get the `invalid` handlers. A partial end
  date gives no date.
