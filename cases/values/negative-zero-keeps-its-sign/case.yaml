format: 1
title: A negative zero is written as -0, and equals zero
rules: [VALUE-8, VALUE-19, FORMULA-13]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: engine
lifecycle: draft
explanation: >-
  -0.5 * 0 is the negative zero of binary64, and keeps its sign as a float and as text but not as an
  int. CEIL and TRUNC of -0.5 give a plain 0.
informative: >-
  No rule of these releases says how a negative zero is written, or which functions give one.
