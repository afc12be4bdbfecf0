format: 1
title: A typed derivation converts to text, a float or a datetime before anything orders it
rules: [LOOKUP-15, LOOKUP-22, VALUE-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  As floats, 10.5 is above 9.25, although its text sorts lower. As text, sequence number 9 is above
  10. A datetime is written with its seconds, which the collected text lacks.
