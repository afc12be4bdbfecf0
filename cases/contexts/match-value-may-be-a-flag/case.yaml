format: 1
title: A match value may be a flag
rules: [LOOKUP-6, EXPR-3, EXPR-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The condition is true for the first two subjects, false for 01-103 and unknown for 01-104, which
  gives the codes A, A, B and NONE.
