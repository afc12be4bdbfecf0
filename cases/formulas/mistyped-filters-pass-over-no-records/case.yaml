format: 1
title: A filter that compares an int with text does not fail while there is no record
rules: [FORMULA-5]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  FORMULA-5 fails only a comparison of two values that are not missing. Without records, the filters
  of the spec, a window, a source and an aggregate compare nothing.
