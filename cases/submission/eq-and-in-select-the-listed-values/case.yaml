format: 1
title: EQ and IN select the rows that hold a listed value
rules: [SUB-12, SUB-11]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  METHOD is mandatory only for AST, which has one. The two entries share no value, so they do not
  overlap.
