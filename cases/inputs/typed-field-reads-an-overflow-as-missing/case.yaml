format: 1
title: Before 0.9, a number too large for a double is missing in a float or int field
rules: [INPUT-7, VALUE-6, VALUE-4]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  1e400 follows the grammar and overflows to infinity, which is missing.
