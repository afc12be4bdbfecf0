format: 1
title: Among an intermediate's derivations, an imputation's bound may read the current record
rules: [LOOKUP-15, TIME-9]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A derivation of a lookup may read the record that drives the row. The March of 01-101 moves up to
  that subject's TRTSDT, March 10. The bound is outside the April of 01-102, which stays on its
  first day.
