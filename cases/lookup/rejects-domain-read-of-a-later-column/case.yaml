format: 1
title: A column that a lookup reads by the domain is declared before the reader
rules: [LOOKUP-8, COLUMN-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  LASTDOSE reads DOSING, whose filter reads EOSDY, which is declared after LASTDOSE.
