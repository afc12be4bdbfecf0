format: 1
title: An intermediate's unique check does not round an int to compare it with a float
rules: [LOOKUP-17, VALUE-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The int 9007199254740993 and the float 9007199254740992 are unequal, so the two doses of 01-102 do
  not repeat.
