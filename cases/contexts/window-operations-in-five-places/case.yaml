format: 1
title: Window operations give the same results in five places
rules: [WINDOW-3, WINDOW-6, WINDOW-7, WINDOW-8, WINDOW-9, VALUE-22, ROW-3, ROW-5, LOOKUP-15,
        LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. By date, the records of 01-101 are 2, 1, 3 and 6, and those of
  01-102 are 4, which has no date, and 5. The missing weight of record 3 ranks last, is filled with
  72, and is the previous value of record 6. Records 1 and 5 lie on the first day of treatment, and
  are the baselines.
