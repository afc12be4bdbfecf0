format: 1
title: The payload of case is a list, and has no long form
rules: [EXPR-7, SCHEMA-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The branches stand directly under `case`, and not under a field.
