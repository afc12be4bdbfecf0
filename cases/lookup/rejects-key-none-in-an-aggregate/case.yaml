format: 1
title: An aggregate's key cannot be `none`
rules: [LOOKUP-5, SCHEMA-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  An aggregate's key is a list or a mapping, also in the releases where an intermediate's may be
  `none`.
