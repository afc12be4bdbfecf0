format: 1
title: EXP and NORM_CDF are right in each range of their algorithms
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The arguments run from 0 to past overflow, with both signs. EXP was computed with Java's
  StrictMath, which has the same FreeBSD algorithm as the pinned libm, and NORM_CDF with the erfc of
  Python.
tolerances:
  SHARE: {relative: 1.0e-15, reason: The expected values are not those of the pinned libm.}
