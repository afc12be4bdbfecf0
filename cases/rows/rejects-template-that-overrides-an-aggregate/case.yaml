format: 1
title: A template cannot override a column that an aggregate derives
rules: [SPEC-6]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  COUNT reads other rows, so its column is no default.
