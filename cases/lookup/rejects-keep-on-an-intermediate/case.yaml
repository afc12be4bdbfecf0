format: 1
title: order_by and keep are refused on a read of a named intermediate
rules: [LOOKUP-10, COLUMN-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  LAST has selected its record already. The notes of 0.9.0 name this refusal.
