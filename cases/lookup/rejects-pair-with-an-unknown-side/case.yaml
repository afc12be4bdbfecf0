format: 1
title: Each side of a pair relation must be declared
rules: [LOOKUP-27, NAME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  No input or intermediate is named CM.
