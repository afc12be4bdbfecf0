format: 1
title: A TIME literal must be a time of day
rules: [FORMULA-3, VALUE-15]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  24:00 is not a time, so the condition does not parse.
