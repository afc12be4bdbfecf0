format: 1
title: An intermediate's columns must be fields of its records
rules: [LOOKUP-11]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EX has no field ROUTE.
