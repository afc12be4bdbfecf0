format: 1
title: An entry's origin is refuted by the template whose literal it selects
rules: [SUB-13, SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry selects the rows of `planned`, whose unit is a literal, which is not Derived. The other
  template cannot build such a row.
