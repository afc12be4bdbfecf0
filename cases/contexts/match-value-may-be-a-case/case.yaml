format: 1
title: A match value may be a case
rules: [LOOKUP-6, EXPR-3, EXPR-7]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  01-101 changed arms, and is matched on the actual one. For the others the comparison is false or
  unknown, so they are matched on ARMCD, which 01-104 lacks.
