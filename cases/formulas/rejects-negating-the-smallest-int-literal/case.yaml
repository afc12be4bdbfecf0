format: 1
title: Negating the smallest int overflows, also when it is a literal
rules: [FORMULA-15, VALUE-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The literal -9223372036854775808 is an int, but its negation is one more than the largest.
