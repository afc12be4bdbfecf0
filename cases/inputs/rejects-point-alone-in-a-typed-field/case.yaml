format: 1
title: A point alone is neither a number nor a missing value
rules: [INPUT-7, VALUE-6, CSV-15]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  SAS writes a missing number as a point. It has no digit, and only an empty field is missing.
