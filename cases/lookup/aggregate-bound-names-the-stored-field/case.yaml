format: 1
title: An aggregate's bound names a stored field, not a derivation of that name, before 0.9
rules: [LOOKUP-22, LOOKUP-9]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The stored days 1 and 8 are on or before day 10. The derivation LBDY takes no part in the range.
