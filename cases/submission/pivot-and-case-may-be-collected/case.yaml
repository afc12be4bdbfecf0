format: 1
title: An ONLY pivot and a case over input values may be Collected, and a column that is not mandatory may be checked
rules: [SUB-11, SUB-19]
profile: submission
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The pivot copies one stored value. The case reads only the input, and gives literals. Neither
  column is mandatory, so not_missing restates nothing.
