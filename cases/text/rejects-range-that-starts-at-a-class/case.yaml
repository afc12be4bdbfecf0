format: 1
title: A range in a class needs a single character at each end
rules: [TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  With the Unicode flag, ECMA-262 refuses a range from \d.
