format: 1
title: decode gives the decode of the item that equals a text, an integer or a float
rules: [EXPR-15, CT-6, CT-8]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Each list is read by a source of its own type. The float 1.0 equals the item written as 1, and the
  extended item XYZ counts as any other. Record 4 has no values, and without `missing` gets none.
