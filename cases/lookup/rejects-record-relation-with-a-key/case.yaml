format: 1
title: An intermediate that a lookup reads as its dataset declares no key
rules: [LOOKUP-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSES declares a `key`, so it is no record relation.
