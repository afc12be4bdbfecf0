format: 1
title: An integer literal beyond 64 bits is refused inside a formula too
rules: [VALUE-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  2^63 is one more than the greatest int, although the quotient would be a float.
