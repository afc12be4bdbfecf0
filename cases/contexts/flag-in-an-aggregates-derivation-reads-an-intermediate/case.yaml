format: 1
title: Among an aggregate's derivations, a flag may read an intermediate that keeps one record
rules: [LOOKUP-22, EXPR-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each dose is compared with the first dose of its subject. Two doses of 01-101 are above 10, and
  none of 01-102 is above 30.
