format: 1
title: A least and an exact count mean the same beside an empty iteration
rules: [TEXT-9, TEXT-10]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  x{2,} needs two of x, and [0-9]{2} takes only two digits.
