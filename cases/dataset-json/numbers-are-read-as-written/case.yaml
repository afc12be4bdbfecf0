format: 1
title: A number is parsed from its own digits, so large integers are exact
rules: [DSJSON-3, VALUE-6, VALUE-7]
profile: dataset-json
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  2^53 + 1 would not survive a reader that takes every JSON number for a float. 2.0 and 1e2 are
  whole, so they are integers.
