format: 1
title: Every reducer is missing over an input without records, and the rows stay
rules: [FORMULA-24, LOOKUP-24, LOOKUP-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  LB is a header alone. Even the count is missing, as is a reduction over a range and a derivation.
