format: 1
title: Only COUNT takes all records of a relation
rules: [FORMULA-1, FORMULA-18]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The grammar has `EX.*` only as the argument of COUNT.
