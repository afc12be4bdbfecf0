format: 1
title: A file holds one YAML document
rules: [SCHEMA-3]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A second document follows the spec.
