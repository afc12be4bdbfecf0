format: 1
title: A typed field's bare read is reported at the field's own path
rules: [COLUMN-14, CHECK-23]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: engine
lifecycle: draft
explanation: >-
  01-102 has no record in EX, so `absent` answers once. Its path ends in `DOSE.absent`, without the
  `derivation.source` that a column's would have.
informative: >-
  No rule prints the path of a handler.
