format: 1
title: Without unmapped, decode fails on a value that no item has
rules: [EXPR-15, COLUMN-10]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The list has no item AST.
