format: 1
title: Operations that select or classify give the same results in five places
rules: [EXPR-7, EXPR-8, EXPR-9, EXPR-10, EXPR-11, EXPR-12, EXPR-13, FORMULA-16, ROW-3, ROW-5,
        LOOKUP-15, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. Records 2 and 3 have no AVAL. A comparison with it is unknown,
  which gives `otherwise` in a case and `missing` in a flag. `greatest` and `least` skip it. ODD is
  unmapped, 10 lies in the interval that starts at 10, and 2.675 rounds up.
