format: 1
title: A column cannot read a record relation directly
rules: [LOOKUP-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSES has no `key`, and LASTMG reads it as a lookup.
