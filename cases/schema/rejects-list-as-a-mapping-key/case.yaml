format: 1
title: A mapping key must be a scalar
rules: [SCHEMA-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The one key of `metadata` is a list.
