format: 1
title: A handler's value is a scalar, and no list
rules: [COLUMN-10, SCHEMA-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  `missing` takes text, a number, a Boolean or null.
