format: 1
title: The limit on padded text counts bytes, not characters
rules: [TEXT-2, LIMIT-1, LIMIT-2]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The accented letter takes two bytes, so a width of 1,048,576 needs one byte too many.
