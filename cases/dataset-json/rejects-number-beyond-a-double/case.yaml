format: 1
title: A number too large for a double fails to parse
rules: [DSJSON-3, VALUE-6]
profile: dataset-json
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The result of 01-103 is 1e400. It is read by the grammar of numeric text, and has no finite
  double.
