format: 1
title: A number too large for a double fails in a float field
rules: [INPUT-7, VALUE-6]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  1e308 has a finite double, and 1e400 has none.
