format: 1
title: A file that declares UTF-8 must be UTF-8
rules: [SPEC-8]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent was saved as Latin-1, in which the micro sign is the single byte B5. That is no UTF-8
  sequence.
