format: 1
title: A mapping key must be a scalar
rules: [SCHEMA-3, SCHEMA-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The one key of `metadata` is a list, where text is required. No rule says whether that is a
  prohibited feature of YAML or a value of the wrong type.
