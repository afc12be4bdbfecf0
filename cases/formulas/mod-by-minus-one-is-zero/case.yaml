format: 1
title: Any int modulo -1 or 1 is 0
rules: [FORMULA-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Every whole number is a multiple of -1 and of 1, whether it is odd or even. Modulo -2, an odd
  number leaves 1 with its own sign.
