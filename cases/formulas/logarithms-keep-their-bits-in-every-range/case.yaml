format: 1
title: LN and LOG10 give the pinned bits from the least float to the largest
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  The arguments include subnormal floats and neighbours of 1. The expected file is yamaa 0.6.2's
  output. A second engine gives the same bits.
