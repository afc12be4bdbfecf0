format: 1
title: A row template cannot read a lookup that needs a column derived after the rows
rules: [LOOKUP-8, LOOKUP-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  EOSDY is an aggregate, so it is derived after all rows are built. The template reads DOSING, whose
  filter needs it.
