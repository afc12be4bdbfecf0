format: 1
title: EXP and NORM_CDF give the pinned bits in each range of their algorithms
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  The arguments run from 0 to past overflow, with both signs. The expected file is yamaa 0.6.2's
  output. A second engine gives the same bits.
