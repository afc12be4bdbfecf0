format: 1
title: Origins are checked on a column that only the templates derive
rules: [SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The column has no derivation of its own, and both templates write a literal, which is not Derived.
