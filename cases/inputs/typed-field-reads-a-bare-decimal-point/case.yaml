format: 1
title: A float or int field reads numbers such as .8 and 2.
rules: [INPUT-7, VALUE-6]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each text has a digit on one side of its point. 5. and .6e1 are whole, so they are ints.
