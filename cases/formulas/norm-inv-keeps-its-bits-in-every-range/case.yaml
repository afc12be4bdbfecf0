format: 1
title: NORM_INV gives the bits of AS 241 in the centre and in both parts of each tail
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
explanation: >-
  The probabilities lie on both sides of each point where the algorithm changes. The expected file
  is yamaa 0.6.2's output. A second engine gives the same bits.
