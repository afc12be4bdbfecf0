format: 1
title: An intermediate's unique check takes an int and an equal float for one value
rules: [LOOKUP-17, VALUE-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The planned 10 and the given 10.0 are equal, so the combination repeats. The check covers all
  donors, although no row looks up those of 01-102.
