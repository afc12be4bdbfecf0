format: 1
title: A repetition whose least count exceeds its greatest is invalid
rules: [TEXT-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ECMA-262 refuses {3,2}.
