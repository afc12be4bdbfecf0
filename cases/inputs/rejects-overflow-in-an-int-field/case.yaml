format: 1
title: A number too large for a double fails in an int field
rules: [INPUT-7, VALUE-6]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  1e400 has no finite double, so it fails to parse and is not read as missing.
