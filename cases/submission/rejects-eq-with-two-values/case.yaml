format: 1
title: EQ takes exactly one value
rules: [SUB-12]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry lists ALT and AST.
