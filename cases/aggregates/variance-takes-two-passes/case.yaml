format: 1
title: VARIANCE adds squared deviations from the ordered mean
rules: [FORMULA-19, FORMULA-15, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A large offset does not harm the first variance, 30, as it would a sum of squares. A squared
  deviation that overflows gives missing.
