format: 1
title: "YAML numbers at the edges: the least int, a leading zero, and a float that overflows"
rules: [SCHEMA-4, VALUE-4, VALUE-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The least int is a valid literal, 098 is decimal, 98.6 is a float, and 1e999 resolves to infinity
  and so to missing.
