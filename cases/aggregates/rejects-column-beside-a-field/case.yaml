format: 1
title: One aggregate cannot reduce both a column and a field of an input
rules: [LOOKUP-18]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  AGE belongs to the output rows, and EX.DOSE to an input.
