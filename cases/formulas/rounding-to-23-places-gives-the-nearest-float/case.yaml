format: 1
title: Rounding to 23 places gives the float that is nearest to the rounded decimal
rules: [FORMULA-16]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each amount rounds to a whole number of 1e-23. No float is exactly 1e23, so dividing by one would
  miss the nearest float.
