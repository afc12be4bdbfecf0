format: 1
title: A count names its dataset's field with the qualifier
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The bare NDOSES reads no field of EX.
