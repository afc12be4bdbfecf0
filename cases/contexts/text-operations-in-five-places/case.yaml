format: 1
title: Text operations give the same results in five places
rules: [TEXT-2, TEXT-4, TEXT-5, TEXT-10, TEXT-11, TEXT-13, TEXT-14, TEXT-15, COLUMN-10, ROW-3,
        ROW-5, LOOKUP-15, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. Record 3 has no values, so it gets each `missing` handler, or stays
  missing where none is declared. The accented letter of record 4 counts as one character and keeps
  its case. RASH has no sixth character and no grade. 2.675 rounds up, and -0.001 loses its sign.
