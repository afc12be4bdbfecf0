format: 1
title: The only text for a missing value is the dot
rules: [CSV-17]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  `output.missing` is NA.
