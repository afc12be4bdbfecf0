format: 1
title: A check that may stand alone takes no empty mapping before 0.9
rules: [SCHEMA-15]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `not_missing: {}` says no more than `not_missing`.
