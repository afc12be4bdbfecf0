format: 1
title: A column cannot read a pair relation's side, which has no key
rules: [LOOKUP-3, LOOKUP-27]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  ACTIVE is a side of DOSED, so it declares no `key`, and DOSE reads it as a lookup. It holds one
  record, so an engine that reads it anyway gives the dose of 01-101 to the placebo subject too.
