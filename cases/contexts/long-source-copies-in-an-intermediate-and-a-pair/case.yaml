format: 1
title: A source in its long form copies a field of a donor or of a pair's side
rules: [EXPR-4, LOOKUP-15, LOOKUP-27]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each source copies a field of the record at hand, so every dose comes through unchanged, the
  missing one included.
