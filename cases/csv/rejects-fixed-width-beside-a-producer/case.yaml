format: 1
title: An input that links its producer is not fixed-width
rules: [CSV-18, INPUT-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  A producer writes delimited text, so `schema` and `fixed_width` exclude each other.
