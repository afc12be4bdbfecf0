format: 1
title: LN and LOG10 are right to the last place from the least float to the largest
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The arguments include subnormal floats and neighbours of 1. The expected values are the exact
  logarithms, rounded once.
tolerances:
  NATURAL: {relative: 3.0e-16, reason: The expected values are not those of the pinned libm.}
  COMMON: {relative: 3.0e-16, reason: The expected values are not those of the pinned libm.}
