format: 1
title: nearest needs a source of one temporal type
rules: [LOOKUP-26, EXPR-14]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The derived moment is a date or a datetime, and the record takes the datetime, which has no
  distance to a date.
