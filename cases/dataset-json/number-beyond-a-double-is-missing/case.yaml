format: 1
title: Before 0.9, a number too large for a double is missing
rules: [DSJSON-3, VALUE-6, VALUE-4]
profile: dataset-json
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The result of 01-103 is 1e999, which overflows to infinity.
