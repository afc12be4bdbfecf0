format: 1
title: An ordered entry's origin is refuted on the rows whose literal it selects
rules: [SUB-13, SUB-19]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Every row has visit 1, which is below 2, and a literal unit, which is not Derived.
