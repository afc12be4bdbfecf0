format: 1
title: A count is an int, even if every float is whole
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  NDOSES is declared a float.
