format: 1
title: A bare match value is a column, and never a field of the driver
rules: [LOOKUP-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  RAW stores SITEID, but no column has that name. The rule names this fault `unknown_field`,
  although a formula with the same name would be `unresolvable_name`.
