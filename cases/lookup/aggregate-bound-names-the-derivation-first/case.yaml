format: 1
title: An aggregate's bound names its derivation before a stored field of that name
rules: [LOOKUP-22, LOOKUP-9]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The derived days are 8, 15 and 22, of which one is on or before day 10. The stored days would give
  two.
