format: 1
title: Text with a decimal point is read as a double before it becomes an int
rules: [VALUE-7, VALUE-6, VALUE-3]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  9007199254740993.0 has no double of its own and arrives as 9007199254740992. In the same way
  1.00000000000000001 is the double 1, which is whole.
informative: >-
  VALUE-7 forbids rounding, while VALUE-3 has text parsed as a number first. No rule says whether
  that parse is exact or gives a double.
