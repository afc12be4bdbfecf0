format: 1
title: A window orders a donor field of ints and floats by exact value
rules: [VALUE-19, VALUE-22, WINDOW-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The int 9007199254740993 exceeds the float 9007199254740992, although both round to the same
  float. So the second record of 01-101 comes first. For 01-102, the float 10.5 exceeds the int 10.
