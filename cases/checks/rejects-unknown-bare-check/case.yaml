format: 1
title: A bare word among the checks must be one that may stand alone
rules: [CHECK-4, SCHEMA-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  There is no check named `required`.
