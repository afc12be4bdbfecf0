format: 1
title: An integer literal just below -2^63 overflows
rules: [VALUE-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The least int is -9223372036854775808.
