format: 1
title: A handler in an aggregate's derivations is counted once, whatever the number of drivers
rules: [COLUMN-14, COLUMN-5]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: engine
lifecycle: draft
explanation: >-
  Two templates with different drivers build one row each. Only 01-101 has a record in EX, and its
  EXTRT is missing, so the handler answers once.
informative: >-
  No rule prints the path of a handler.
