format: 1
title: A literal argument must fit in 64 bits
rules: [FUNC-5]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The cut-off is 2^63, one more than the greatest int.
