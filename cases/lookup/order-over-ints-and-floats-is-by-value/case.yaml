format: 1
title: An untyped derivation that is an int for some donors and a float for others orders by value
rules: [LOOKUP-15, VALUE-19, VALUE-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The doses are 2.5 as given, 10 as planned and 7.5 as given. The largest is the second.
