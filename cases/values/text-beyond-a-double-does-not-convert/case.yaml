format: 1
title: A number too large for a double fails to convert, and one too small is zero
rules: [VALUE-6, VALUE-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  1e400 and -1e309 have no finite double, so they fail for both types and are answered with -999.
  1e-400 underflows to 0. .inf is still missing, and no failure.
