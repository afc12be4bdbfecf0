format: 1
title: An int in a function file must fit in 64 bits
rules: [FUNC-2, VALUE-5]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The first test gives 2^63, one more than the greatest int.
