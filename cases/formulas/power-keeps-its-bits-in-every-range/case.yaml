format: 1
title: POWER gives the pinned bits for special, huge and ordinary exponents
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The pairs include 0 to the 0, negative and subnormal bases, overflow, and bases near 1 with huge
  exponents. The results were computed with Java's StrictMath, which has the same FreeBSD algorithm
  as the pinned libm.
