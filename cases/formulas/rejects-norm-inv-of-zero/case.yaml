format: 1
title: NORM_INV of exactly 0 stops the run
rules: [FORMULA-13, FORMULA-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A probability must lie strictly between 0 and 1.
