format: 1
title: Project functions give the same results in five places
rules: [FUNC-6, ROW-3, ROW-5, LOOKUP-15, LOOKUP-27]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The same expressions are written in a template, a grouped template, a `case` branch, an
  intermediate and a pair relation. Each record is a group of its own and is in one pair, so the
  five blocks of rows are equal. age_group splits AGE at CUTOFF. Records 3 and 5 lack an argument,
  so their result is missing without a call.
