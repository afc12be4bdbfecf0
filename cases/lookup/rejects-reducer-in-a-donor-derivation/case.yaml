format: 1
title: A donor derivation cannot hold a reducer
rules: [LOOKUP-15, FORMULA-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A derivation is evaluated for one record, so MAX has nothing to reduce.
