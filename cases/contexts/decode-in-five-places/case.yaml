format: 1
title: Decodes give the same results in five places
rules: [EXPR-15, ROW-3, ROW-5, LOOKUP-15, LOOKUP-27]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. Record 3 has no code and gets `missing`. Case is not folded, so alt
  gets `unmapped`.
