format: 1
title: Each way to select from an input without records answers absence
rules: [LOOKUP-24, LOOKUP-9, LOOKUP-15, LOOKUP-16, LOOKUP-17, LOOKUP-26, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  CM has no record. A range, a nearest date, a correlated filter, a window among the donors and a
  pair relation each give their own `absent` text, and the unique check has nothing to repeat.
  SUBJECT has donors, and each of them finds nothing in CM.
