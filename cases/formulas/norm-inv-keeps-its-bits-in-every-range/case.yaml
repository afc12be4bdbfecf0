format: 1
title: NORM_INV gives the bits of AS 241 in the centre and in both parts of each tail
rules: [FORMULA-13, VALUE-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The probabilities lie on both sides of each point where the algorithm changes. The results were
  computed with the AS 241 of Python's statistics module.
