format: 1
title: A pair relation of two fields may join inputs that have over 1,024 fields together
rules: [LOOKUP-27]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Each input has 520 fields, and the relation exposes only its own derivations. The last item is 519
  at baseline and 520 later.
informative: >-
  No rule of 0.6.2 limits a table's columns. From 0.7.0, LIMIT-2 allows an intermediate table 1,024,
  and does not say whether the sides' fields count.
