format: 1
title: A time is not a count of seconds
rules: [FORMULA-12, VALUE-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Arithmetic takes only numbers, and PCTM is a time.
