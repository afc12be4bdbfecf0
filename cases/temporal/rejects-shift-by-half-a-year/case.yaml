format: 1
title: A calendar amount is an integer
rules: [TIME-14, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  0.5 is a float, although half a year would be six whole months.
