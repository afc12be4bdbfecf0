format: 1
title: A field declared time must hold times, even if nothing reads it
rules: [INPUT-7, VALUE-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Midnight is 00:00, so 24:00 in the second record does not parse.
